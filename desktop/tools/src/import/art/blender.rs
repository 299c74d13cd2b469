//! Decides which sheets are blended into one layer. A blend draws faster than its parts and gets
//! translucency right, but each different blend takes flash.

use surefoot_kit::{Depth, Rgb, ShownIn};

use super::backdrop::Backdrop;
use super::painter::{Painter, Piece};
use super::sheet::{FIXED, Sheet};
use crate::import::limits::{self, Budget, Work};
use crate::import::mosaic::Stack;
use crate::import::plane::Area;
use crate::import::report::{Place, Report, Result};
use crate::pack::{LayerData, LayerKind};

/// A blend may always take this many tiles, if they fit in this many bytes. It may take more only
/// if its parts would too.
const BLEND_TILES: usize = 2048;
const BLEND_BYTES: usize = 512 * 1024;

pub(super) struct Blender<'a> {
    pub painter: Painter<'a>,
    pub layers: Vec<LayerData>,
    background: Rgb,
    work: &'a mut Work,
    art: Budget,
}

/// Where a new layer goes.
#[derive(Clone, Copy)]
struct Slot {
    depth: Depth,
    shown_in: ShownIn,
}

/// A layer before it is painted.
struct Plan {
    stacks: Vec<Stack<Piece>>,
    /// An index into `stacks` for each cell.
    cells: Vec<u32>,
    /// The most tiles that it makes, and how many pieces are painted for them.
    tiles: usize,
    pieces: usize,
    /// Whether all of its animations move.
    is_whole: bool,
}

impl<'a> Blender<'a> {
    pub(super) fn new(painter: Painter<'a>, background: Rgb, work: &'a mut Work) -> Self {
        Self {
            painter,
            layers: Vec::new(),
            background,
            work,
            art: limits::ART,
        }
    }

    pub(super) fn add_plain_layer(&mut self) -> Result<()> {
        let (collision, under) = (self.painter.collision, Some(self.background));
        let count = collision.tiles.len();
        self.afford(count, count, &self.painter.document.place)?;
        let tiles: Vec<u32> = (0..count as u32)
            .map(|tile| self.painter.paint(&[Piece::Plain(tile)], &[], under))
            .collect();
        let cells = collision.cells.iter().map(|&cell| tiles[cell as usize]);
        self.layers.push(LayerData {
            depth: Depth::Behind,
            shown_in: ShownIn::All,
            kind: LayerKind::Terrain,
            cells: cells.collect(),
        });
        Ok(())
    }

    /// Counts the cost of painting some tiles, which have so many pieces among them.
    fn afford(&mut self, tiles: usize, pieces: usize, place: &Place) -> Result<()> {
        let pixels = |[width, height]: [i32; 2]| (width * height) as usize;
        self.art.spend(tiles * pixels(self.painter.size), place)?;
        self.work
            .painted
            .spend(pieces * pixels(self.painter.document.cell), place)
    }

    pub(super) fn add(
        &mut self,
        sheets: &[Sheet],
        depth: Depth,
        report: &mut Report,
    ) -> Result<()> {
        // A repeat with no parallax can be painted out along the level, and so join a blend.
        let move_as_one = |a: &Sheet, b: &Sheet| {
            a.parallax == b.parallax
                && (a.parallax == FIXED || !a.is_repeated() && !b.is_repeated())
        };
        let shown_in = ShownIn::All;
        for sheets in sheets.chunk_by(move_as_one) {
            self.add_blended(sheets, Slot { depth, shown_in }, report)?;
        }
        Ok(())
    }

    /// Adds sheets that move as one, in as few layers as flash allows.
    fn add_blended(&mut self, sheets: &[Sheet], slot: Slot, report: &mut Report) -> Result<()> {
        if self.add_as_one(sheets, slot, report)? {
            return Ok(());
        }
        if let [Sheet { layer, .. }] = sheets {
            let message = format!(
                "layer {:?} is not drawn: it is too large, or the art would have over {} \
                 different cells",
                layer.label.name,
                limits::TILES
            );
            report.warn(&layer.label.place, message);
            return Ok(());
        }
        // What repeats is the likely cause, and is cheap alone.
        let after_repeats = sheets.iter().rposition(Sheet::is_repeated);
        let middle =
            after_repeats.map_or(sheets.len() / 2, |last| (last + 1).min(sheets.len() - 1));
        let (back, front) = sheets.split_at(middle);
        self.add_blended(back, slot, report)?;
        self.add_blended(front, slot, report)
    }

    /// Gives false, and adds nothing, if the sheets make too many tiles as one layer.
    fn add_as_one(&mut self, sheets: &[Sheet], slot: Slot, report: &mut Report) -> Result<bool> {
        let Painter {
            document,
            collision,
            size,
            ..
        } = self.painter;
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
        let is_added = self.add_layer(sheets, &collision.area, kind, whole, report)?;
        for part in parts.filter(|_| is_added) {
            self.add_blended(part, apart, report)?;
        }
        Ok(is_added)
    }

    /// The different cells of sheets that are laid on an area, unless there are too many.
    fn plan(&self, sheets: &[Sheet], area: &Area) -> Option<Plan> {
        if area.count() as u64 > limits::CELLS {
            return None;
        }
        let mosaic = self.painter.lay_out(sheets, area)?;
        let [width, height] = self.painter.size;
        let always = BLEND_TILES.min(BLEND_BYTES / (width * height) as usize);
        let limit = self.painter.room().min(match sheets {
            [_] => usize::MAX,
            _ if sheets.iter().any(Sheet::is_repeated) => always,
            _ => always.max(mosaic.different_pieces()),
        });
        let (stacks, cells) = mosaic.finish(limit)?;
        let (mut tiles, mut pieces, mut is_whole) = (0, 0, true);
        for stack in &stacks {
            let timeline = self.painter.timeline(&stack.pieces, sheets);
            tiles += timeline.tiles();
            pieces += timeline.moments.len() * stack.pieces.len();
            is_whole &= timeline.is_whole;
            if tiles > limit || !is_whole && sheets.len() > 1 {
                return None;
            }
        }
        Some(Plan {
            stacks,
            cells,
            tiles,
            pieces,
            is_whole,
        })
    }

    fn add_layer(
        &mut self,
        sheets: &[Sheet],
        area: &Area,
        kind: LayerKind,
        Slot { depth, shown_in }: Slot,
        report: &mut Report,
    ) -> Result<bool> {
        let Some(mut plan) = self.plan(sheets, area) else {
            return Ok(false);
        };
        let label = &sheets[0].layer.label;
        self.work.art_cells.spend_on(plan.cells.len(), label)?;
        self.afford(plan.tiles, plan.pieces, &label.place)?;
        if !plan.is_whole {
            let message = format!(
                "in layer {:?}, animations overlap that seldom come round together, so only the \
                 top one moves there",
                label.name
            );
            report.warn(&label.place, message);
        }

        let is_apart =
            |below: &LayerData| (below.shown_in, shown_in) == (ShownIn::Unedited, ShownIn::Edited);
        let is_lowest = depth == Depth::Behind && self.layers.iter().all(is_apart);
        let under = is_lowest.then_some(self.background);
        let numbers: Vec<u32> = plan
            .stacks
            .iter()
            .map(|stack| self.painter.paint(&stack.pieces, sheets, under))
            .collect();
        for cell in &mut plan.cells {
            *cell = numbers[*cell as usize];
        }
        self.layers.push(LayerData {
            depth,
            shown_in,
            kind,
            cells: plan.cells,
        });
        Ok(true)
    }
}
