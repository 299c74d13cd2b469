//! Cuts sheets into pieces of one cell, and paints stacks of pieces as art tiles.

use std::rc::Rc;

use surefoot_kit::Rgb;

use super::canvas::{Canvas, Flat};
use super::pictures::Look;
use super::plain;
use super::sheet::{FIXED, Sheet};
use super::timeline::{Timeline, common_factor};
use crate::import::collision::Collision;
use crate::import::document::{Document, Kind, Pose};
use crate::import::limits;
use crate::import::mosaic::{Mosaic, Numbering};
use crate::import::plane::{Area, Transform};
use crate::pack::{FrameData, LayerData};

/// Marks an animation's number until the tiles, which come first, are counted.
const ANIMATED: u32 = 1 << 31;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    /// The part of a sheet's pose that falls this many cells from the pose's own.
    Picture {
        sheet: u32,
        pose: u32,
        cells: [i32; 2],
    },
    /// One colour all over. The many cells of a wide fill are then all the same.
    Fill([u8; 4]),
    /// The plain look of a collision tile.
    Plain(u32),
}

pub(super) struct Painter<'a> {
    pub document: &'a Document,
    pub collision: &'a Collision,
    /// A cell's size on screen.
    pub size: [i32; 2],
    looks: Vec<Look>,
    tiles: Numbering<Rc<[Flat]>>,
    animations: Numbering<Vec<FrameData>>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(
        document: &'a Document,
        collision: &'a Collision,
        looks: Vec<Look>,
        size: [i32; 2],
    ) -> Self {
        Self {
            document,
            collision,
            size,
            looks,
            tiles: Numbering::default(),
            animations: Numbering::default(),
        }
    }

    /// How many more tiles and animations a pack can number.
    pub(super) fn room(&self) -> usize {
        limits::TILES.saturating_sub(self.tiles.values.len() + self.animations.values.len())
    }

    /// Cuts sheets into the cells of an area, unless that makes too many pieces.
    pub(super) fn lay_out(&self, sheets: &[Sheet], area: &Area) -> Option<Mosaic<Piece>> {
        let mut mosaic = Mosaic::new(area);
        for (index, sheet) in (0..).zip(sheets) {
            let may_be_ground =
                sheet.parallax == FIXED && !matches!(sheet.layer.kind, Kind::Image { .. });
            for (pose, [x, y], touched) in sheet.reach(self.document, area) {
                let posed = &sheet.poses[pose as usize];
                for cell in touched.positions() {
                    let cells = [cell[0] - x, cell[1] - y];
                    let piece = match (&self.looks[posed.tile], area.index(cell)) {
                        (Look::Missing, Some(at)) if may_be_ground => {
                            Piece::Plain(self.collision.cells[at])
                        }
                        (Look::Missing, _) => continue,
                        (&Look::Colour(colour), _) if self.fills(posed, cells) => {
                            Piece::Fill(tinted(colour, tint(sheet, posed)))
                        }
                        _ => Piece::Picture {
                            sheet: index,
                            pose,
                            cells: self.first_alike(sheet, posed, cells),
                        },
                    };
                    mosaic.lay(cell, piece)?;
                }
            }
        }
        Some(mosaic)
    }

    /// Whether a pose covers all of a cell.
    fn fills(&self, pose: &Pose, cells: [i32; 2]) -> bool {
        let [right, bottom] = self.document.cell.map(|side| f64::from(side) - 0.5);
        let size = self.document.tiles[pose.tile].size;
        self.to_tile(pose, cells).is_some_and(|to_tile| {
            [[0.5, 0.5], [right, 0.5], [0.5, bottom], [right, bottom]]
                .map(|corner| to_tile.apply(corner))
                .iter()
                .all(|[x, y]| (0.0..size[0]).contains(x) && (0.0..size[1]).contains(y))
        })
    }

    /// A picture that repeats every `n` pixels looks the same every `n` cells, or sooner.
    fn first_alike(&self, sheet: &Sheet, pose: &Pose, cells: [i32; 2]) -> [i32; 2] {
        if !sheet.is_repeated() {
            return cells;
        }
        let [across, down] = [[1.0, 0.0], [0.0, 1.0]].map(|step| pose.transform.apply(step));
        let origin = pose.transform.apply([0.0; 2]);
        let zoom = [across[0] - origin[0], down[1] - origin[1]];
        [0, 1].map(|axis| {
            let length = self.document.tiles[pose.tile].size[axis] * zoom[axis];
            let whole = length.round();
            if !sheet.repeats[axis] || whole < 1.0 || (length - whole).abs() > 1e-6 {
                return cells[axis];
            }
            let cell = self.document.cell[axis] as u64;
            let alike = whole as u64 / common_factor(whole as u64, cell);
            i64::from(cells[axis]).rem_euclid(alike as i64) as i32
        })
    }

    /// The map from a cell's pixels to those of a pose's tile.
    fn to_tile(&self, pose: &Pose, cells: [i32; 2]) -> Option<Transform> {
        let corner =
            [0, 1].map(|axis| f64::from(cells[axis]) * f64::from(self.document.cell[axis]));
        let undo = pose.transform.inverse()?;
        Some(Transform::IDENTITY.shift(corner).then(undo))
    }

    pub(super) fn timeline(&self, pieces: &[Piece], sheets: &[Sheet]) -> Timeline {
        let lengths = |piece: &Piece| match *piece {
            Piece::Picture { sheet, pose, .. } => {
                self.looks[sheets[sheet as usize].poses[pose as usize].tile].lengths()
            }
            _ => &[],
        };
        Timeline::of(&pieces.iter().map(lengths).collect::<Vec<_>>())
    }

    /// Gives the number for a cell that holds these pieces. `under` is the colour behind them, if
    /// it is known.
    pub(super) fn paint(&mut self, pieces: &[Piece], sheets: &[Sheet], under: Option<Rgb>) -> u32 {
        let Timeline { moments, steps, .. } = self.timeline(pieces, sheets);
        let tile = |frames: &Vec<usize>| {
            let mut canvas = Canvas::new(self.document.cell);
            for (&piece, &frame) in pieces.iter().zip(frames) {
                self.draw(piece, frame, sheets, &mut canvas);
            }
            let pixels = canvas.scaled(self.size).flatten(under);
            self.tiles.number(pixels.into()) + 1
        };
        let tiles: Vec<u32> = moments.iter().map(tile).collect();
        if tiles.iter().all(|&tile| tile == tiles[0]) {
            return tiles[0];
        }
        let frame = |&(moment, milliseconds): &(u32, u32)| FrameData {
            tile: tiles[moment as usize],
            milliseconds,
        };
        self.animations.number(steps.iter().map(frame).collect()) | ANIMATED
    }

    fn draw(&self, piece: Piece, frame: usize, sheets: &[Sheet], canvas: &mut Canvas) {
        match piece {
            Piece::Plain(tile) => {
                let Collision { tiles, grid, .. } = self.collision;
                plain::draw(&tiles[tile as usize], *grid, canvas);
            }
            Piece::Fill(colour) => canvas.paint([1.0; 4], |_| Some(colour)),
            Piece::Picture { sheet, pose, cells } => {
                let sheet = &sheets[sheet as usize];
                let pose = &sheet.poses[pose as usize];
                let Some(to_tile) = self.to_tile(pose, cells) else {
                    return;
                };
                let size = self.document.tiles[pose.tile].size;
                let sample = self.looks[pose.tile].sampler(frame, size);
                canvas.paint(tint(sheet, pose), |[x, y]| {
                    let mut at = to_tile.apply([f64::from(x) + 0.5, f64::from(y) + 0.5]);
                    for axis in 0..2 {
                        if sheet.repeats[axis] {
                            at[axis] -= (at[axis] / size[axis]).floor() * size[axis];
                        } else if !(0.0..size[axis]).contains(&at[axis]) {
                            return None;
                        }
                    }
                    sample(at)
                });
            }
        }
    }

    /// Gives the tiles and the animations, and settles the animations' numbers in `layers`.
    pub(super) fn finish(self, layers: &mut [LayerData]) -> (Vec<Rc<[Flat]>>, Vec<Vec<FrameData>>) {
        let first = self.tiles.values.len() as u32 + 1;
        let cells = layers.iter_mut().flat_map(|layer| &mut layer.cells);
        for cell in cells.filter(|cell| **cell >= ANIMATED) {
            *cell = first + (*cell - ANIMATED);
        }
        (self.tiles.values, self.animations.values)
    }
}

fn tint(sheet: &Sheet, pose: &Pose) -> [f32; 4] {
    let [red, green, blue, opacity] = sheet.layer.style.tint;
    [red, green, blue, opacity * pose.opacity]
}

fn tinted([red, green, blue]: Rgb, tint: [f32; 4]) -> [u8; 4] {
    let colour = [red, green, blue, u8::MAX];
    [0, 1, 2, 3].map(|channel| (f32::from(colour[channel]) * tint[channel]).round() as u8)
}
