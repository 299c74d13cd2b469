//! Decides which sheets are blended into one layer. A blend draws faster than its parts and gets
//! translucency right, but each different blend takes flash.

use surefoot_kit::{Depth, Rgb, ShownIn};

use super::backdrop::Backdrop;
use super::easel::{Easel, Piece};
use super::sheet::{FIXED, Sheet};
use crate::import::limits;
use crate::import::plane::Area;
use crate::import::report::Report;
use crate::pack::{LayerData, LayerKind};

/// A blend may always take this many tiles, if they fit in this many bytes. It may take more only
/// if its parts would too.
const BLEND_TILES: usize = 2048;
const BLEND_BYTES: usize = 512 * 1024;

pub(super) struct Studio<'a> {
    pub easel: Easel<'a>,
    pub layers: Vec<LayerData>,
    background: Rgb,
}

/// Where a new layer goes.
#[derive(Clone, Copy)]
struct Slot {
    depth: Depth,
    shown_in: ShownIn,
}

impl<'a> Studio<'a> {
    pub(super) fn new(easel: Easel<'a>, background: Rgb) -> Self {
        Self {
            easel,
            layers: Vec::new(),
            background,
        }
    }

    pub(super) fn add_plain_layer(&mut self) {
        let (collision, under) = (self.easel.collision, Some(self.background));
        let tiles: Vec<u32> = (0..collision.tiles.len() as u32)
            .map(|tile| self.easel.paint(&[Piece::Plain(tile)], &[], under))
            .collect();
        let cells = collision.cells.iter().map(|&cell| tiles[cell as usize]);
        self.layers.push(LayerData {
            depth: Depth::Behind,
            shown_in: ShownIn::All,
            kind: LayerKind::Terrain,
            cells: cells.collect(),
        });
    }

    pub(super) fn add(&mut self, sheets: &[Sheet], depth: Depth, report: &mut Report) {
        // A repeat with no parallax can be painted out along the level, and so join a blend.
        let move_as_one = |a: &Sheet, b: &Sheet| {
            a.parallax == b.parallax
                && (a.parallax == FIXED || !a.is_repeated() && !b.is_repeated())
        };
        let shown_in = ShownIn::All;
        for sheets in sheets.chunk_by(move_as_one) {
            self.add_blended(sheets, Slot { depth, shown_in }, report);
        }
    }

    /// Adds sheets that move as one, in as few layers as flash allows.
    fn add_blended(&mut self, sheets: &[Sheet], slot: Slot, report: &mut Report) {
        if self.add_as_one(sheets, slot, report).is_some() {
            return;
        }
        if let [Sheet { layer, .. }] = sheets {
            let message = format!(
                "layer {:?} is not drawn: it is too large, or the art would have over {} \
                 different cells",
                layer.label.name,
                limits::TILES
            );
            return report.warn(&layer.label.place, message);
        }
        // What repeats is the likely cause, and is cheap alone.
        let after_repeats = sheets.iter().rposition(Sheet::is_repeated);
        let middle =
            after_repeats.map_or(sheets.len() / 2, |last| (last + 1).min(sheets.len() - 1));
        let (back, front) = sheets.split_at(middle);
        self.add_blended(back, slot, report);
        self.add_blended(front, slot, report);
    }

    /// Gives `None`, and adds nothing, if the sheets make too many tiles as one layer.
    fn add_as_one(&mut self, sheets: &[Sheet], slot: Slot, report: &mut Report) -> Option<()> {
        let Easel {
            document,
            collision,
            size,
            ..
        } = self.easel;
        let repeats_alone = matches!(sheets, [only] if only.is_repeated());
        if sheets[0].parallax != FIXED || repeats_alone && slot.shown_in == ShownIn::All {
            let Backdrop { sheets, area, kind } =
                Backdrop::new(sheets, document, &collision.area, size);
            return self.add_layer(&sheets, &area, kind, slot, report);
        }
        let kind = match sheets.iter().all(|sheet| sheet.is_terrain) {
            true => LayerKind::Terrain,
            false => LayerKind::Scenery,
        };
        let parts = sheets.chunk_by(|a, b| a.is_terrain == b.is_terrain);
        if parts.clone().count() == 1 {
            return self.add_layer(sheets, &collision.area, kind, slot, report);
        }
        // An edit changes terrain and leaves scenery, so a blend of both is followed by its
        // parts, for the cells that have one.
        let [whole, apart] =
            [ShownIn::Unedited, ShownIn::Edited].map(|shown_in| Slot { shown_in, ..slot });
        self.add_layer(sheets, &collision.area, kind, whole, report)?;
        parts.for_each(|part| self.add_blended(part, apart, report));
        Some(())
    }

    fn add_layer(
        &mut self,
        sheets: &[Sheet],
        area: &Area,
        kind: LayerKind,
        Slot { depth, shown_in }: Slot,
        report: &mut Report,
    ) -> Option<()> {
        if area.count() as u64 > limits::CELLS {
            return None;
        }
        let mosaic = self.easel.lay_out(sheets, area);
        let [width, height] = self.easel.size;
        let always = BLEND_TILES.min(BLEND_BYTES / (width * height) as usize);
        let limit = self.easel.room().min(match sheets {
            [_] => usize::MAX,
            _ if sheets.iter().any(Sheet::is_repeated) => always,
            _ => always.max(mosaic.different_pieces()),
        });
        let (stacks, mut cells) = mosaic.finish(limit)?;
        let timelines = stacks
            .iter()
            .map(|stack| self.easel.timeline(&stack.pieces, sheets));
        let (tiles, is_whole) = timelines.fold((0, true), |(tiles, is_whole), timeline| {
            (tiles + timeline.tiles(), is_whole && timeline.is_whole)
        });
        match sheets {
            _ if tiles > limit => return None,
            _ if is_whole => {}
            [Sheet { layer, .. }] => {
                let message = format!(
                    "in layer {:?}, animations overlap that seldom come round together, so only \
                     the top one moves there",
                    layer.label.name
                );
                report.warn(&layer.label.place, message);
            }
            _ => return None,
        }

        let is_apart =
            |below: &LayerData| (below.shown_in, shown_in) == (ShownIn::Unedited, ShownIn::Edited);
        let is_lowest = depth == Depth::Behind && self.layers.iter().all(is_apart);
        let under = is_lowest.then_some(self.background);
        let numbers: Vec<u32> = stacks
            .iter()
            .map(|stack| self.easel.paint(&stack.pieces, sheets, under))
            .collect();
        for cell in &mut cells {
            *cell = numbers[*cell as usize];
        }
        self.layers.push(LayerData {
            depth,
            shown_in,
            kind,
            cells,
        });
        Some(())
    }
}
