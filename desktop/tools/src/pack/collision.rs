//! Writing a level's collision.

use std::collections::HashMap;

use surefoot::{Effect, Fx, Material};
use surefoot_kit::format::{EMPTY_CELL, SOLID_CELL, effect, material, shape, tag};

use super::bytes::{Renumbering, Writer, next_number};
use super::{LevelData, ShapeData, TileData};

/// Writes the tiles, and gives each cell's number among them.
pub(super) fn write(level: &LevelData, out: &mut Writer) -> Result<Vec<u16>, String> {
    let size = [level.columns as usize, level.rows as usize];
    let mut numbers = HashMap::from([(TileData::EMPTY, EMPTY_CELL), (TileData::SOLID, SOLID_CELL)]);
    let (mut records, mut masks) = (Writer::default(), Vec::new());
    let cells = Renumbering::new(level.tiles.len()).apply(size, &level.cells, |index| {
        let tile = &level.tiles[index];
        if let Some(&number) = numbers.get(tile) {
            return Ok(number);
        }
        let number = next_number(numbers.len())?;
        write_tile(tile, &mut records, &mut masks)?;
        numbers.insert(tile.clone(), number);
        Ok(number)
    })?;
    out.section(tag::TILES, &records.0)
        .section(tag::MASKS, masks.as_flattened());
    Ok(cells)
}

fn write_tile(tile: &TileData, out: &mut Writer, masks: &mut Vec<[u8; 2]>) -> Result<(), String> {
    let material = match tile.material {
        Material::Empty => material::EMPTY,
        Material::Solid => material::SOLID,
        Material::Ledge => material::LEDGE,
        Material::FacingDown => material::FACING_DOWN,
        Material::FacingLeft => material::FACING_LEFT,
        Material::FacingRight => material::FACING_RIGHT,
    };
    let (effect, amount) = match tile.effect {
        Effect::None => (effect::NONE, Fx::ZERO),
        Effect::Water => (effect::WATER, Fx::ZERO),
        Effect::Ladder => (effect::LADDER, Fx::ZERO),
        Effect::Hazard => (effect::HAZARD, Fx::ZERO),
        Effect::Conveyor(speed) => (effect::CONVEYOR, speed),
        Effect::Ice(grip) => (effect::ICE, grip),
    };
    let mut fields = Writer::default();
    let shape = match tile.shape {
        ShapeData::Full => shape::FULL,
        ShapeData::Block {
            left,
            top,
            right,
            bottom,
        } => {
            fields.bytes(&[left, top, right, bottom]);
            shape::BLOCK
        }
        ShapeData::Slope { left, right } => {
            fields.u16(left).u16(right);
            shape::SLOPE
        }
        ShapeData::Mask(ref columns) => {
            let count = columns.len();
            if count > 256 {
                return Err(format!(
                    "a mask has {count} columns, but no tile has more than 256"
                ));
            }
            fields.index(masks.len()).u16(count as u16);
            masks.extend(columns);
            shape::MASK
        }
    };
    fields.0.resize(6, 0);
    out.bytes(&[material, shape, tile.turn.to_bits(), tile.tag])
        .bytes(&fields.0)
        .bytes(&[tile.blocks.to_bits(), effect])
        .i32(amount.to_bits());
    Ok(())
}
