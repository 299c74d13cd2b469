//! The kinds of cell that a check tells apart, each with its character and its colour.

use surefoot::{Effect, Material, Rect, Terrain, Tile};
use surefoot_kit::{Level, Rgb};

use super::profile::Profiles;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Kind {
    pub symbol: char,
    pub name: &'static str,
    pub colour: Rgb,
}

const fn kind(symbol: char, name: &'static str, colour: Rgb) -> Kind {
    Kind {
        symbol,
        name,
        colour,
    }
}

pub(super) const SOLID: Kind = kind('#', "solid", [255, 48, 224]);
const SLOPE: Kind = kind('/', "slope", SOLID.colour);
const PARTIAL: Kind = kind('p', "partial", SOLID.colour);
pub(super) const ONE_WAY: Kind = kind('-', "one-way", [255, 232, 48]);
pub(super) const LADDER: Kind = kind('H', "ladder", [255, 144, 24]);
pub(super) const HAZARD: Kind = kind('x', "hazard", [248, 40, 40]);
pub(super) const WATER: Kind = kind('~', "water", [40, 88, 255]);

pub(super) const KINDS: [Kind; 7] = [SOLID, SLOPE, PARTIAL, ONE_WAY, LADDER, HAZARD, WATER];

/// The kind of what does not block.
pub(super) fn of_effect(effect: Effect) -> Option<Kind> {
    match effect {
        Effect::Ladder => Some(LADDER),
        Effect::Hazard => Some(HAZARD),
        Effect::Water => Some(WATER),
        _ => None,
    }
}

fn of_tile<'a>(tile: Tile<'a>, profiles: &mut Profiles<'a>) -> Option<Kind> {
    match tile.material {
        Material::Empty => of_effect(tile.effect),
        Material::Solid => Some(match profiles.of(tile) {
            profile if profile.is_full => SOLID,
            profile if profile.is_slanted => SLOPE,
            _ => PARTIAL,
        }),
        // The top of each ladder is a one-way.
        _ if tile.effect == Effect::Ladder => Some(LADDER),
        _ => Some(ONE_WAY),
    }
}

/// A character for each of these cells, row by row.
pub(super) fn grid(level: &Level<'_>, cells: Rect) -> Vec<String> {
    let mut profiles = Profiles::new(level.grid());
    let row = |row| {
        let tiles = (cells.left..cells.right).map(|column| level.tile(column, row));
        let kinds = tiles.map(|tile| of_tile(tile, &mut profiles));
        kinds.map(|kind| kind.map_or('.', |it| it.symbol)).collect()
    };
    (cells.top..cells.bottom).map(row).collect()
}
