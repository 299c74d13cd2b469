//! A level's collision, start and objects, over its art.

use surefoot::{Body, Effect, Material, Point, Terrain, Tile};
use surefoot_kit::{BREAKABLE, Level, Rgb};

use super::legend::{self, HAZARD, LADDER, ONE_WAY, SOLID, WATER};
use crate::LevelPicture;

const SPECIAL: Rgb = [48, 232, 240];
const START: Rgb = [40, 232, 80];
const GOAL: Rgb = [136, 64, 208];
const OBJECT: Rgb = [255, 255, 255];

pub(super) fn draw(level: &Level<'_>) -> Vec<u8> {
    let mut picture = LevelPicture::new(level);
    picture.tint(|point| colour_at(level, point));
    for object in level.objects() {
        picture.outline(
            object.rect,
            if object.class == "goal" { GOAL } else { OBJECT },
        );
    }
    let player = Body::standing_at(level.start(), level.tuning().player_size());
    picture.outline(player.rect(), START);
    let mut keys =
        Vec::from([SOLID, ONE_WAY, LADDER, HAZARD, WATER].map(|it| (it.colour, it.name)));
    keys.extend([
        (SPECIAL, "ice, conveyor or breakable"),
        (START, "start"),
        (GOAL, "goal"),
        (OBJECT, "other object"),
    ]);
    picture.to_png(&keys)
}

fn colour_at(level: &Level<'_>, point: Point) -> Option<Rgb> {
    let grid = level.grid();
    let cell = grid.cell_at(point);
    let (tile, at) = (
        level.tile(cell.x, cell.y),
        point - grid.cell_rect(cell).corner(),
    );
    let shape = Tile {
        material: Material::Solid,
        ..tile
    };
    let covers = |at: Point| shape.covers(grid, at.x, at.y);
    let effect = legend::of_effect(tile.effect).map(|kind| kind.colour);
    let is_special =
        tile.tag & BREAKABLE != 0 || matches!(tile.effect, Effect::Ice(_) | Effect::Conveyor(_));
    // Only the surface of a one-way counts, so only a band along it is shown.
    let depth = (i32::from(grid.tile_size().height) / 4).max(2);
    let is_ground = covers(at)
        && tile
            .material
            .face()
            .is_none_or(|side| match side.is_horizontal() {
                true => !covers(at + Point::new(side.sign() * depth, 0)),
                false => !covers(at + Point::new(0, side.sign() * depth)),
            });
    match tile.material {
        Material::Empty => effect.filter(|_| is_ground),
        _ if !is_ground => effect,
        _ if is_special => Some(SPECIAL),
        Material::Solid => Some(SOLID.colour),
        _ => Some(ONE_WAY.colour),
    }
}
