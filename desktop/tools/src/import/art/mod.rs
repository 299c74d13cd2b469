//! Makes a level's art: blends its layers cell by cell, scales the cells, and gives them a palette.
//!
//! Each `sheet` is a layer that shows something. The `blender` decides which to blend, and the
//! `painter` paints each different stack of their `pictures` once.

mod aseprite;
mod backdrop;
mod blender;
mod canvas;
pub(super) mod decode;
mod painter;
mod palette;
pub(super) mod pictures;
mod plain;
mod sheet;
mod timeline;

use surefoot::Size;
use surefoot_kit::{Depth, Rgb};

use self::blender::Blender;
use self::painter::Painter;
use self::pictures::Look;
use self::sheet::Sheet;
use super::collision::Collision;
use super::document::Document;
use super::limits::Work;
use super::report::{Report, Result};
use super::roles::Collider;
use crate::pack::ArtData;

/// The background of a map that names none.
const SKY: Rgb = [168, 212, 240];
/// Cells up to this size are kept pixel for pixel.
const LARGEST_KEPT: i32 = 32;
/// Art of more bytes than this takes most of a small board's flash.
const HEAVY: usize = 1 << 20;

/// `scale` is the longer side of a cell on screen, if the designer chose it.
pub(super) fn build(
    document: &Document,
    colliders: &[Collider],
    collision: &Collision,
    scale: Option<i32>,
    work: &mut Work,
    report: &mut Report,
) -> Result<ArtData> {
    let sheets = Sheet::all(document, colliders, &collision.area, work, report)?;
    let looks = pictures::load(document, &sheets, report)?;
    let is_bare = looks.iter().all(|look| matches!(look, Look::Missing));
    // The plain colours are chosen to stand out against the sky.
    let background = document.background.filter(|_| !is_bare).unwrap_or(SKY);
    let size = screen_size(document.cell, scale);
    let mut blender = Blender::new(
        Painter::new(document, collision, looks, size),
        background,
        work,
    );
    if is_bare {
        report.warn(
            &document.place,
            "the map has no art to show, so it is drawn from its collision",
        );
        blender.add_plain_layer()?;
    } else {
        let behind = sheets.iter().rposition(|sheet| !sheet.is_in_front());
        let (behind, in_front) = sheets.split_at(behind.map_or(0, |last| last + 1));
        blender.add(behind, Depth::Behind, report)?;
        blender.add(in_front, Depth::InFront, report)?;
    }

    let Blender {
        painter,
        mut layers,
        ..
    } = blender;
    let (tiles, animations) = painter.finish(&mut layers);
    let indexed = palette::index(&tiles);
    let art = ArtData {
        tile_size: Size::new(size[0] as u16, size[1] as u16),
        background,
        palette: indexed.palette,
        tiles: indexed.tiles,
        animations,
        layers,
    };
    report_losses(document, &art, indexed.colours, report);
    Ok(art)
}

/// The size of a cell on screen. A whole ratio is preferred, because it keeps lines even.
fn screen_size(cell: [i32; 2], scale: Option<i32>) -> [i32; 2] {
    let longer = cell[0].max(cell[1]);
    let target = match (scale, longer) {
        (Some(chosen), _) => chosen,
        (None, ..=LARGEST_KEPT) => longer,
        (None, _) => (16..=24).find(|side| longer % side == 0).unwrap_or(20),
    };
    cell.map(|side| ((side * target + longer / 2) / longer).max(1))
}

fn report_losses(document: &Document, art: &ArtData, colours: usize, report: &mut Report) {
    let (Size { width, height }, [from_width, from_height]) = (art.tile_size, document.cell);
    if [width, height].map(i32::from) != document.cell {
        let message = format!(
            "art is scaled from {from_width} x {from_height} to {width} x {height} px a cell"
        );
        report.note(&document.place, message);
    }
    if colours > art.palette.len() {
        let message = format!(
            "art is reduced from {colours} colours to {}",
            art.palette.len()
        );
        report.note(&document.place, message);
    }
    let bytes: usize = art.tiles.iter().map(Vec::len).sum();
    if bytes > HEAVY {
        let message = format!(
            "art takes {} KB of flash; a smaller `scale` in the rules file takes less",
            bytes / 1024
        );
        report.note(&document.place, message);
    }
}
