//! The shapes that a rule can give a tile or a rectangle.

use super::entry::Entry;
use crate::import::plane::{Figure, Outline, Pair};
use crate::import::report::Result;

/// A pixel of art is ground if it is at least this opaque.
const OPAQUE: u8 = 128;

#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// All of the tile, whatever shapes are drawn on it.
    Full,
    /// The opaque pixels of the tile's art.
    Pixels,
    /// All but one corner of its box, counting clockwise from the top left.
    Without(usize),
    /// A floor, by its heights at the left and right, in pixels above its bottom.
    Heights(Pair),
}

impl Shape {
    /// Each is named for the way that its surface runs from left to right.
    pub(super) const SLOPES: [(&str, Self); 4] = [
        ("slope_up", Self::Without(0)),
        ("slope_down", Self::Without(1)),
        ("ceiling_up", Self::Without(2)),
        ("ceiling_down", Self::Without(3)),
    ];

    pub(super) fn read(entry: &Entry) -> Result<Self> {
        let others = [("pixels", Self::Pixels), ("full", Self::Full)];
        let shapes = [&others[..], &Self::SLOPES].concat();
        let word = entry.word_among(&Vec::from_iter(shapes.iter().map(|it| it.0)))?;
        Ok(shapes
            .iter()
            .find(|it| it.0 == word)
            .map_or(Self::Full, |it| it.1))
    }

    pub(super) fn read_slope(entry: &Entry) -> Result<Self> {
        match entry.numbers().as_deref() {
            Some(&[left, right]) if left.min(right) >= 0.0 => Ok(Self::Heights([left, right])),
            _ => Err(entry.fault("the heights in px at the left and right, as in [0, 8]")),
        }
    }

    /// The part of a rectangle that it fills, unless it is higher than the rectangle.
    pub(super) fn cut_from(self, rectangle: &Outline) -> Option<Outline> {
        let mut corners = rectangle.points.clone();
        match self {
            _ if rectangle.figure != Figure::Rectangle => return Some(rectangle.clone()),
            Self::Full | Self::Pixels => return Some(rectangle.clone()),
            Self::Without(corner) => drop(corners.remove(corner)),
            Self::Heights(heights) => {
                for ((top, bottom), height) in [(0, 3), (1, 2)].into_iter().zip(heights) {
                    let side = [0, 1].map(|axis| corners[top][axis] - corners[bottom][axis]);
                    let share = height / side[0].hypot(side[1]);
                    if share > 1.0 {
                        return None;
                    }
                    corners[top] = [0, 1].map(|axis| corners[bottom][axis] + side[axis] * share);
                }
            }
        }
        Some(Outline::path(corners, true))
    }
}

/// Polygons around a picture's opaque pixels, from the highest to the lowest in each column.
pub(super) fn around_opaque(
    size: Pair,
    colour_at: impl Fn(Pair) -> Option<[u8; 4]>,
) -> Vec<Outline> {
    let [width, height] = size.map(|side| side as u32);
    let is_opaque = |pixel: [u32; 2]| {
        colour_at(pixel.map(|it| f64::from(it) + 0.5)).is_some_and(|colour| colour[3] >= OPAQUE)
    };
    let extent = |x: u32| {
        let mut rows = (0..height).filter(|&y| is_opaque([x, y]));
        let top = rows.next()?;
        Some([x, top, rows.next_back().unwrap_or(top) + 1])
    };
    let columns: Vec<[u32; 3]> = (0..width).filter_map(extent).collect();
    let polygon = |columns: &[[u32; 3]]| {
        let tops = columns.iter().flat_map(|&[x, y, _]| [[x, y], [x + 1, y]]);
        let bottoms = columns.iter().flat_map(|&[x, _, y]| [[x, y], [x + 1, y]]);
        let corners = tops.chain(bottoms.rev());
        Outline::path(corners.map(|it| it.map(f64::from)).collect(), true)
    };
    let spans = columns.chunk_by(|left, right| left[0] + 1 == right[0]);
    spans.map(polygon).collect()
}
