//! Makes a level's art: blends its layers cell by cell, scales the cells, and gives them a palette.

mod canvas;
mod palette;
mod pictures;
mod plain;

use image::RgbaImage;
use surefoot::Size;
use surefoot_kit::{Depth, Rgb, ShownIn};

use self::canvas::Canvas;
use super::collision::Collision;
use super::document::{Content, Document, Layer, Object, Pose};
use super::limits::{self, Budget};
use super::mosaic::{Mosaic, Numbering};
use super::objects;
use super::plane::{Area, Transform};
use super::report::{Report, Result};
use super::roles::{Collider, labels};
use super::vocabulary::Words;
use crate::pack::{ArtData, LayerData};

/// The background of a map that names none.
const SKY: Rgb = [168, 212, 240];
/// Cells up to this size are kept pixel for pixel.
const LARGEST_KEPT: i32 = 32;
/// Blended layers draw faster than separate ones, but each different blend takes flash. Layers
/// that would make more tiles than this are kept apart.
const MOST_BLENDS: usize = 2048;

pub(super) fn build(
    document: &Document,
    colliders: &[Collider],
    collision: &Collision,
    report: &mut Report,
) -> Result<ArtData> {
    let sheets: Vec<Sheet> = colliders.iter().filter_map(Sheet::of).collect();
    let (mut wanted, mut budget) = (vec![false; document.tiles.len()], Budget::default());
    for sheet in &sheets {
        sheet.poses.iter().for_each(|pose| wanted[pose.tile] = true);
        budget.spend(
            sheet
                .reach(document, &collision.area)
                .map(|(.., cells)| cells.count())
                .sum(),
            sheet.layer,
        )?;
        let label = &sheet.layer.label;
        if sheet.layer.style.parallax != [1.0; 2] {
            report.warn(
                &label.place,
                format!("layer {:?} is drawn without its parallax", label.name),
            );
        }
    }
    let pictures = pictures::load(document, &wanted, report);
    let mut studio = Studio {
        document,
        collision,
        size: screen_size(document.cell),
        background: document.background.unwrap_or(SKY),
        pictures,
        tiles: Numbering::default(),
        layers: Vec::new(),
    };
    if studio.pictures.iter().all(Option::is_none) {
        report.warn(
            &document.place,
            "the map has no art to show, so it is drawn from its collision",
        );
        // The plain colours are chosen to stand out against this one.
        studio.background = SKY;
        studio.add_plain_layer();
    } else {
        // A pack has no translucency, so a translucent layer stays behind, where it can be blended.
        let in_front = |sheet: &Sheet| {
            sheet.layer.style.tint[3] == 1.0
                && labels(sheet.layer).any(|label| Words::on(label).is_in_front())
        };
        let behind = sheets
            .iter()
            .rposition(|sheet| !in_front(sheet))
            .map_or(0, |last| last + 1);
        studio.add_layers(&sheets[..behind], Depth::Behind, ShownIn::All, report);
        studio.add_layers(&sheets[behind..], Depth::InFront, ShownIn::All, report);
    }

    let Studio {
        size,
        background,
        tiles,
        layers,
        ..
    } = studio;
    let palette::Indexed {
        palette,
        tiles,
        colours,
    } = palette::index(&tiles.values);
    let ([width, height], [from_width, from_height]) =
        (size.map(|side| side as u16), document.cell);
    if from_width.max(from_height) > LARGEST_KEPT {
        let message = format!(
            "art is scaled from {from_width} x {from_height} to {width} x {height} px a cell"
        );
        report.note(&document.place, message);
    }
    if colours > palette.len() {
        report.note(
            &document.place,
            format!("art is reduced from {colours} colours to {}", palette.len()),
        );
    }
    Ok(ArtData {
        tile_size: Size::new(width, height),
        background,
        palette,
        tiles,
        layers,
    })
}

/// The size of a cell on screen. A whole ratio is preferred, because it keeps lines even.
fn screen_size(cell: [i32; 2]) -> [usize; 2] {
    let longer = cell[0].max(cell[1]);
    let target = match longer {
        ..=LARGEST_KEPT => longer,
        _ => (16..=24).find(|side| longer % side == 0).unwrap_or(20),
    };
    cell.map(|side| ((side * target + longer / 2) / longer).max(1) as usize)
}

/// A layer that shows something.
struct Sheet<'a> {
    layer: &'a Layer,
    poses: Vec<Pose>,
    is_terrain: bool,
}

impl<'a> Sheet<'a> {
    fn of(collider: &Collider<'a>) -> Option<Self> {
        let layer = collider.layer;
        let is_scenery =
            |object: &&Object| object.visible && objects::class(layer, object).is_none();
        let poses: Vec<Pose> = match &layer.content {
            Content::Tiles { cells, .. } if cells.is_empty() => Vec::new(),
            Content::Tiles { poses, .. } => poses.clone(),
            Content::Objects(all) => all
                .iter()
                .filter(is_scenery)
                .filter_map(|object| object.pose)
                .collect(),
        };
        let shown = layer.style.visible && layer.style.tint[3] > 0.0;
        (shown && !poses.is_empty()).then_some(Self {
            layer,
            poses,
            is_terrain: collider.collides(),
        })
    }

    /// Each use of a pose in drawing order: its index, the cell it is relative to, and the cells
    /// of `area` that it touches.
    fn reach(
        &self,
        document: &Document,
        area: &Area,
    ) -> impl Iterator<Item = (u32, [i32; 2], Area)> {
        let frame = |pose| document.frame(pose).pixels().to_cells(document.cell);
        let frames: Vec<Area> = self.poses.iter().map(frame).collect();
        let objects = if self.layer.cells().is_empty() {
            self.poses.len() as u32
        } else {
            0
        };
        let placed = self
            .layer
            .cells()
            .iter()
            .map(|placed| (placed.pose, placed.cell));
        placed
            .chain((0..objects).map(|pose| (pose, [0; 2])))
            .map(move |(pose, cell)| {
                (
                    pose,
                    cell,
                    frames[pose as usize].shifted(cell).intersection(area),
                )
            })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Piece {
    /// The part of a sheet's pose that falls this many cells from the pose's own.
    Picture {
        sheet: u32,
        pose: u32,
        cells: [i32; 2],
    },
    /// The plain look of a collision tile.
    Plain(u32),
}

struct Studio<'a> {
    document: &'a Document,
    collision: &'a Collision,
    size: [usize; 2],
    background: Rgb,
    pictures: Vec<Option<RgbaImage>>,
    tiles: Numbering<Vec<Option<Rgb>>>,
    layers: Vec<LayerData>,
}

impl Studio<'_> {
    fn add_plain_layer(&mut self) {
        let stacks = (0..self.collision.tiles.len() as u32).map(|tile| vec![Piece::Plain(tile)]);
        self.add_layer(
            stacks,
            self.collision.cells.clone(),
            &[],
            Depth::Behind,
            ShownIn::All,
        );
    }

    /// Blends sheets into as few layers as [`MOST_BLENDS`] allows. An edit changes terrain and
    /// leaves scenery, so a blend of both is followed by its parts, for the cells that have one.
    fn add_layers(
        &mut self,
        sheets: &[Sheet],
        depth: Depth,
        shown_in: ShownIn,
        report: &mut Report,
    ) {
        let Some(first) = sheets.first() else { return };
        let room = limits::TILES.saturating_sub(self.tiles.values.len());
        let limit = if sheets.len() == 1 {
            room
        } else {
            room.min(MOST_BLENDS)
        };
        match self.lay_out(sheets).finish(limit) {
            Some((stacks, cells)) => {
                let stacks = stacks.into_iter().map(|stack| stack.pieces);
                let parts = sheets.chunk_by(|a, b| a.is_terrain == b.is_terrain);
                if parts.clone().count() == 1 {
                    return self.add_layer(stacks, cells, sheets, depth, shown_in);
                }
                self.add_layer(stacks, cells, sheets, depth, ShownIn::Unedited);
                parts.for_each(|part| self.add_layers(part, depth, ShownIn::Edited, report));
            }
            None if sheets.len() > 1 => {
                let (back, front) = sheets.split_at(sheets.len() / 2);
                self.add_layers(back, depth, shown_in, report);
                self.add_layers(front, depth, shown_in, report);
            }
            None => {
                let (label, limit) = (&first.layer.label, limits::TILES);
                report.warn(
                    &label.place,
                    format!(
                        "layer {:?} is not drawn: the art would have over {limit} different cells",
                        label.name
                    ),
                );
            }
        }
    }

    fn lay_out(&self, sheets: &[Sheet]) -> Mosaic<Piece> {
        let area = &self.collision.area;
        let mut mosaic = Mosaic::new(area);
        for (sheet, shown) in (0..).zip(sheets) {
            for (pose, [x, y], cells) in shown.reach(self.document, area) {
                let has_picture = self.pictures[shown.poses[pose as usize].tile].is_some();
                for cell in cells.positions() {
                    let piece = match area.index(cell) {
                        Some(index) if !has_picture => Piece::Plain(self.collision.cells[index]),
                        _ => Piece::Picture {
                            sheet,
                            pose,
                            cells: [cell[0] - x, cell[1] - y],
                        },
                    };
                    mosaic.lay(cell, piece);
                }
            }
        }
        mosaic
    }

    /// Adds a layer whose `cells` are indices into `stacks`.
    fn add_layer(
        &mut self,
        stacks: impl Iterator<Item = Vec<Piece>>,
        mut cells: Vec<u32>,
        sheets: &[Sheet],
        depth: Depth,
        shown_in: ShownIn,
    ) {
        let is_apart =
            |below: &LayerData| (below.shown_in, shown_in) == (ShownIn::Unedited, ShownIn::Edited);
        let is_lowest = depth == Depth::Behind && self.layers.iter().all(is_apart);
        let backdrop = is_lowest.then_some(self.background);
        let mut tile = |pieces: Vec<Piece>| {
            let pixels = self
                .blend(&pieces, sheets)
                .scaled(self.size)
                .flatten(backdrop);
            self.tiles.number(pixels) + 1
        };
        let tiles: Vec<u32> = stacks.map(&mut tile).collect();
        cells
            .iter_mut()
            .for_each(|cell| *cell = tiles[*cell as usize]);
        self.layers.push(LayerData {
            depth,
            shown_in,
            is_terrain: sheets.iter().all(|sheet| sheet.is_terrain),
            cells,
        });
    }

    fn blend(&self, pieces: &[Piece], sheets: &[Sheet]) -> Canvas {
        let size = self.document.cell;
        let mut canvas = Canvas::new(size);
        for &piece in pieces {
            match piece {
                Piece::Plain(tile) => {
                    plain::draw(
                        &self.collision.tiles[tile as usize],
                        self.collision.grid,
                        &mut canvas,
                    );
                }
                Piece::Picture { sheet, pose, cells } => {
                    let Sheet { layer, poses, .. } = &sheets[sheet as usize];
                    let Pose {
                        tile, transform, ..
                    } = poses[pose as usize];
                    if let (Some(picture), Some(undo)) = (&self.pictures[tile], transform.inverse())
                    {
                        let corner = [0, 1].map(|axis| f64::from(cells[axis] * size[axis]));
                        canvas.draw(
                            picture,
                            Transform::IDENTITY.shift(corner).then(undo),
                            layer.style.tint,
                        );
                    }
                }
            }
        }
        canvas
    }
}
