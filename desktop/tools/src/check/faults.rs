//! What is read rightly, but will not play as its designer hopes.

use std::collections::BTreeMap;

use surefoot::{Fx, Material, Point, Side, Terrain};

use super::Subject;
use super::profile::Profiles;
use crate::import::whereabouts;
use crate::{Finding, Place, Severity};

pub(super) fn find(subject: &Subject) -> Vec<Finding> {
    let warning = |(place, message)| Finding {
        severity: Severity::Warning,
        place,
        message,
    };
    steep_slopes(subject).into_iter().map(warning).collect()
}

/// The name and place of the layer that a cell's collision comes from.
fn source<'a>(subject: &'a Subject, cell: Point) -> Option<(&'a str, &'a Place)> {
    let (level, survey) = subject.origin?;
    let Point { x, y } =
        Some(cell - level.origin).filter(|_| subject.all_cells().contains(cell))?;
    let tile = level.cells[y as usize * level.columns as usize + x as usize];
    let layer = &survey.layers[(*survey.sources.get(tile as usize)?)?];
    Some((&layer.name, &layer.place))
}

/// One finding for each layer that has slopes which the player would slide down.
fn steep_slopes(subject: &Subject) -> Vec<(Place, String)> {
    let level = &subject.level;
    // The momentum controller runs up walls.
    if level.property("controller") == Some(Fx::ONE) {
        return Vec::new();
    }
    let step = i32::from(level.tuning().assists.step_height);
    let (mut profiles, cells) = (Profiles::new(level.grid()), subject.all_cells());
    let mut layers = BTreeMap::new();
    for y in cells.top..cells.bottom {
        for x in cells.left..cells.right {
            let tile = level.tile(x, y);
            let is_floor =
                tile.material == Material::Solid || tile.material.face() == Some(Side::Up);
            let steepness = if is_floor {
                profiles.of(tile).steepness
            } else {
                0
            };
            if steepness > step {
                let (layer, place) = source(subject, Point::new(x, y)).unzip();
                let (.., count, most) = layers.entry(layer).or_insert((place, [x, y], 0, 0));
                (*count, *most) = (*count + 1, steepness.max(*most));
            }
        }
    }
    let finding = |(layer, (place, cell, count, most)): (_, (Option<&Place>, _, _, i32))| {
        let message = format!(
            "{}: the slope is too steep to walk up; it rises as much as {most} px in 1, and \
             step_height is {step}",
            whereabouts(layer, cell, count)
        );
        (place.unwrap_or(&subject.place).clone(), message)
    };
    layers.into_iter().map(finding).collect()
}
