//! Layers that have parallax or repeat. They have cells of their own, which the kit scrolls.

use std::ops::Range;

use surefoot::{Fx, Rect};
use surefoot_kit::Scrolling;
use surefoot_kit::format::MIN_PERIOD;

use super::sheet::{FIXED, Sheet};
use crate::import::document::Document;
use crate::import::limits;
use crate::import::plane::{Area, Pair};
use crate::pack::LayerKind;

/// Parallax brings into sight what lies beyond the level's edge. So much is kept as a screen of
/// twice this many cells could show.
const HALF_SCREEN: f64 = 40.0;
/// A small picture is stored several times over, since each copy on screen has its overhead.
const SHORTEST_PERIOD: f64 = 2.0 * MIN_PERIOD as f64;

/// The cells of a layer with this parallax that can be seen from within a level's `area`.
pub(super) fn in_sight(document: &Document, area: &Area, parallax: Pair) -> Area {
    let span = |axis: usize, level: &Range<i32>| {
        let (factor, cell) = (parallax[axis], f64::from(document.cell[axis]));
        let origin = document.parallax_origin[axis] / cell;
        let [a, b] =
            [level.start, level.end].map(|edge| f64::from(edge) * factor + origin * (1.0 - factor));
        let margin = if factor == 1.0 { 0.0 } else { HALF_SCREEN };
        let near = |cells: f64| cells.clamp(-limits::COORDINATE, limits::COORDINATE) as i32;
        near((a.min(b) - margin).floor())..near((a.max(b) + margin).ceil())
    };
    Area {
        x: span(0, &area.x),
        y: span(1, &area.y),
    }
}

/// Sheets on the cells that they will be stored in.
pub(super) struct Backdrop<'a> {
    pub sheets: Vec<Sheet<'a>>,
    pub area: Area,
    pub kind: LayerKind,
}

impl<'a> Backdrop<'a> {
    /// For sheets of one parallax, or one sheet that repeats. `size` is a cell's on screen.
    pub(super) fn new(
        sheets: &[Sheet<'a>],
        document: &Document,
        level: &Area,
        size: [i32; 2],
    ) -> Self {
        let mut sheets = sheets.to_vec();
        let (parallax, repeats) = (sheets[0].parallax, sheets[0].repeats);
        let seen = in_sight(document, level, parallax);
        let touched = sheets.iter().flat_map(|sheet| sheet.reach(document, &seen));
        let mut area = touched.fold(Area::default(), |all, (.., cells)| all.union(cells));

        let scrolling = [0, 1].map(|axis| {
            let zoom = f64::from(size[axis]) / f64::from(document.cell[axis]);
            let mut offset = document.parallax_origin[axis] * (1.0 - parallax[axis]);
            let mut period = 0;
            if repeats[axis] {
                // The picture moves to pixel 0, and stretches so that its period is whole pixels.
                let pose = &mut sheets[0].poses[0];
                let [start, end] = document.frame(pose).bounds().map(|corner| corner[axis]);
                let length = (end - start) * zoom;
                let exact = length * (SHORTEST_PERIOD / length).ceil();
                period = exact.round() as u16;
                let (mut shift, mut stretch) = ([0.0; 2], FIXED);
                (shift[axis], stretch[axis]) = (-start, f64::from(period) / exact);
                pose.transform = pose.transform.shift(shift).scale(stretch);
                offset -= start;
                *[&mut area.x, &mut area.y][axis] = 0..period.div_ceil(size[axis] as u16).into();
            }
            Scrolling {
                parallax: Fx::from_bits((parallax[axis] * 65536.0).round() as i32),
                offset: (offset * zoom).round() as i32,
                period,
            }
        });
        let cells = Rect {
            left: area.x.start,
            top: area.y.start,
            right: area.x.end,
            bottom: area.y.end,
        };
        Self {
            sheets,
            area,
            kind: LayerKind::Backdrop { cells, scrolling },
        }
    }
}
