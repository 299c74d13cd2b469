//! Writing a level's art.

use std::collections::HashMap;
use std::ops::Range;

use surefoot::Size;
use surefoot_kit::format::{EMPTY_CELL, MAX_ART_TILE, OPAQUE, depth, shown_in, tag};
use surefoot_kit::{Depth, Palette, ShownIn};

use super::bytes::{Renumbering, Writer, next_number};
use super::{ArtData, LayerData, LevelData};

/// The pixels of a pack's art tiles. Tiles with the same pixels share them, across levels too.
#[derive(Default)]
pub(super) struct Pixels<'a> {
    pub(super) bytes: Vec<u8>,
    entries: HashMap<&'a [u8], u32>,
}

impl<'a> Pixels<'a> {
    /// The entry that points a level to this tile.
    fn entry(&mut self, tile: &'a [u8]) -> u32 {
        *self.entries.entry(tile).or_insert_with(|| {
            let offset = self.bytes.len() as u32;
            let in_frame = |&pixel: &u8| match pixel {
                0 => 0,
                _ => pixel - 1 + Palette::FIRST_LEVEL_COLOUR,
            };
            self.bytes.extend(tile.iter().map(in_frame));
            if tile.contains(&0) {
                offset
            } else {
                offset | OPAQUE
            }
        })
    }
}

pub(super) fn write<'a>(
    level: &'a LevelData,
    pixels: &mut Pixels<'a>,
    out: &mut Writer,
) -> Result<(), String> {
    let art = &level.art;
    check(art)?;
    let mut renumbering = Renumbering::new(art.tiles.len() + 1);
    let (mut numbers, mut entries) = (HashMap::new(), Writer::default());
    let mut assign = |index: usize| {
        let tile = index
            .checked_sub(1)
            .map_or(&[][..], |index| &art.tiles[index]);
        if tile.iter().all(|&pixel| pixel == 0) {
            return Ok(EMPTY_CELL);
        }
        let entry = pixels.entry(tile);
        if let Some(&number) = numbers.get(&entry) {
            return Ok(number);
        }
        let number = next_number(numbers.len() + 1)?;
        numbers.insert(entry, number);
        entries.u32(entry);
        Ok(number)
    };
    for (index, layer) in art.layers.iter().enumerate() {
        let cells = renumbering.apply(level, &layer.cells, &mut assign);
        let cells = cells.map_err(|problem| format!("art layer {}: {problem}", index + 1))?;
        write_layer(layer, &cells, level, out);
    }
    let colours = [&art.background, art.palette.as_flattened()].concat();
    out.section(tag::COLOURS, &colours)
        .section(tag::ART, &entries.0);
    Ok(())
}

fn check(art: &ArtData) -> Result<(), String> {
    let Size { width, height } = art.tile_size;
    if ![width, height]
        .iter()
        .all(|side| (1..=MAX_ART_TILE).contains(side))
    {
        return Err(format!(
            "art tiles are {width}×{height} px, but a side must be from 1 to {MAX_ART_TILE}"
        ));
    }
    let (colours, limit) = (art.palette.len(), Palette::LEVEL_COLOURS);
    if colours > limit {
        return Err(format!(
            "the palette has {colours} colours, but the most is {limit}"
        ));
    }
    for (number, tile) in (1..).zip(&art.tiles) {
        let count = tile.len();
        if count != usize::from(width) * usize::from(height) {
            return Err(format!(
                "art tile {number} has {count} pixels, not {width}×{height}"
            ));
        }
        if let Some(pixel) = tile.iter().find(|&&pixel| usize::from(pixel) > colours) {
            return Err(format!(
                "art tile {number} uses colour {pixel}, but the palette has {colours}"
            ));
        }
    }
    Ok(())
}

/// Writes the smallest rectangle that holds the layer's tiles, or nothing if it has none.
fn write_layer(layer: &LayerData, cells: &[u16], level: &LevelData, out: &mut Writer) {
    let map_columns = level.columns as usize;
    let Some((columns, rows)) = used_part(cells, map_columns) else {
        return;
    };
    let used_rows = cells.chunks(map_columns).take(rows.end).skip(rows.start);
    let cropped: Vec<u16> = used_rows
        .flat_map(|row| &row[columns.clone()])
        .copied()
        .collect();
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
    payload
        .bytes(&[depth, shown_in, layer.is_terrain.into()])
        .i32(level.origin.x + columns.start as i32)
        .i32(level.origin.y + rows.start as i32);
    out.section(
        tag::LAYER,
        &payload.cells(columns.len(), rows.len(), &cropped).0,
    );
}

fn used_part(cells: &[u16], map_columns: usize) -> Option<(Range<usize>, Range<usize>)> {
    let used = |&cell: &u16| cell != EMPTY_CELL;
    let rows = cells.chunks(map_columns);
    let left = rows
        .clone()
        .filter_map(|row| row.iter().position(used))
        .min()?;
    let right = rows.filter_map(|row| row.iter().rposition(used)).max()?;
    let top = cells.iter().position(used)? / map_columns;
    let bottom = cells.iter().rposition(used)? / map_columns;
    Some((left..right + 1, top..bottom + 1))
}
