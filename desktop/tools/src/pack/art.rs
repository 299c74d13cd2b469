//! Writing a level's art.

use foldhash::{HashMap, HashMapExt};
use surefoot::Size;
use surefoot_kit::Palette;
use surefoot_kit::format::{EMPTY_CELL, MAX_ART_TILE, OPAQUE, tag};

use super::animations::Animations;
use super::bytes::{Renumbering, Writer, next_number};
use super::{ArtData, LevelData, layer};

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
    let (mut numbers, mut entries) = (HashMap::new(), Writer::default());
    let mut number_tile = |number: usize| {
        let tile = match number.checked_sub(1).map(|index| art.tiles.get(index)) {
            Some(Some(tile)) if tile.iter().any(|&pixel| pixel != 0) => tile,
            Some(None) => return Err(format!("there is no tile {number}")),
            _ => return Ok(EMPTY_CELL),
        };
        let entry = pixels.entry(tile);
        if let Some(&number) = numbers.get(&entry) {
            return Ok(number);
        }
        let number = next_number(numbers.len() + 1)?;
        numbers.insert(entry, number);
        entries.u32(entry);
        Ok(number)
    };
    // Animations are numbered after the tiles. Until those are counted, they count down from the top.
    let (mut animations, mut animated) = (Animations::default(), 0);
    let mut assign = |number: usize| match number.checked_sub(art.tiles.len() + 1) {
        None => number_tile(number),
        Some(index) => {
            animations.add(&art.animations[index], &mut number_tile)?;
            animated += 1;
            Ok(!next_number(animated - 1)?)
        }
    };
    let mut renumbering = Renumbering::new(1 + art.tiles.len() + art.animations.len());
    let blame = |index: usize| move |problem| format!("art layer {}: {problem}", index + 1);
    let mut layers = Vec::new();
    for (index, layer) in art.layers.iter().enumerate() {
        let (_, size) = layer::extent(layer, level);
        let cells = renumbering.apply(size, &layer.cells, &mut assign);
        layers.push(cells.map_err(blame(index))?);
    }
    next_number(numbers.len() + animated)?;
    let tiles = numbers.len() as u16;
    for (index, (layer, mut cells)) in art.layers.iter().zip(layers).enumerate() {
        for cell in cells.iter_mut().filter(|cell| **cell > tiles) {
            *cell = tiles + 1 + !*cell;
        }
        layer::write(layer, &cells, level, out).map_err(blame(index))?;
    }
    animations.write(out);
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
