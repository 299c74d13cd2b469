//! Writing one layer of art.

use std::ops::Range;

use surefoot::Point;
use surefoot_kit::format::{EMPTY_CELL, MIN_PERIOD, depth, layer_kind, shown_in, tag};
use surefoot_kit::{Depth, ShownIn};

use super::bytes::Writer;
use super::cells::Cells;
use super::{LayerData, LayerKind, LevelData};

/// A layer's first cell, and its columns and rows.
pub(super) fn extent(layer: &LayerData, level: &LevelData) -> (Point, [usize; 2]) {
    match layer.kind {
        LayerKind::Backdrop { cells, .. } => {
            let size = [cells.width(), cells.height()];
            (cells.corner(), size.map(|side| side.max(0) as usize))
        }
        _ => (level.origin, [level.columns as usize, level.rows as usize]),
    }
}

/// Writes the smallest rectangle that holds the layer's tiles, or nothing if it has none.
pub(super) fn write(
    layer: &LayerData,
    cells: &[u16],
    level: &LevelData,
    out: &mut Writer,
) -> Result<(), String> {
    let (first, [width, _]) = extent(layer, level);
    let Some((columns, rows)) = used_part(cells, width) else {
        return Ok(());
    };
    let used_rows = cells.chunks(width).take(rows.end).skip(rows.start);
    let cropped: Vec<&[u16]> = used_rows.map(|row| &row[columns.clone()]).collect();
    let cropped = Cells {
        columns: columns.len(),
        numbers: &cropped.concat(),
    };
    let depth = match layer.depth {
        Depth::Behind => depth::BEHIND,
        Depth::InFront => depth::IN_FRONT,
    };
    let shown_in = match layer.shown_in {
        ShownIn::All => shown_in::ALL,
        ShownIn::Unedited => shown_in::UNEDITED,
        ShownIn::Edited => shown_in::EDITED,
    };
    let mut payload = Writer::default();
    write_kind(layer.kind, payload.bytes(&[depth, shown_in]))?;
    payload
        .i32(first.x + columns.start as i32)
        .i32(first.y + rows.start as i32)
        .bytes(&cropped.compact());
    out.section(tag::LAYER, &payload.0);
    Ok(())
}

fn write_kind(kind: LayerKind, out: &mut Writer) -> Result<(), String> {
    let (code, axes) = match &kind {
        LayerKind::Scenery => (layer_kind::SCENERY, &[][..]),
        LayerKind::Terrain => (layer_kind::TERRAIN, &[][..]),
        LayerKind::Backdrop { scrolling, .. } => (layer_kind::BACKDROP, &scrolling[..]),
    };
    out.bytes(&[code]);
    for axis in axes {
        let period = axis.period;
        if (1..MIN_PERIOD).contains(&period) {
            return Err(format!(
                "it repeats every {period} px, but the least is {MIN_PERIOD}"
            ));
        }
        out.i32(axis.parallax.to_bits())
            .i32(axis.offset)
            .u16(period);
    }
    Ok(())
}

fn used_part(cells: &[u16], width: usize) -> Option<(Range<usize>, Range<usize>)> {
    let used = |&cell: &u16| cell != EMPTY_CELL;
    let top = cells.iter().position(used)? / width;
    let bottom = cells.iter().rposition(used)? / width;
    let rows = cells.chunks(width);
    let left = rows
        .clone()
        .filter_map(|row| row.iter().position(used))
        .min()?;
    let right = rows.filter_map(|row| row.iter().rposition(used)).max()?;
    Some((left..right + 1, top..bottom + 1))
}
