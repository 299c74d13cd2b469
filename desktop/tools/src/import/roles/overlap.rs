//! Tells a layer called "Ground" that is the ground from one that is only a picture of it.
//!
//! Many maps paint such a layer, and draw the real collision over it in another. Making the
//! picture solid too would square off their slopes and close their one-ways.

use foldhash::HashSet;

use super::reading::Reading;
use super::tile::tile_mark;
use super::{Collider, Part};
use crate::import::collision::raster;
use crate::import::document::{Label, Layer};
use crate::import::plane::{Area, Transform};
use crate::import::report::{Report, Result};
use crate::import::rules::Cure;

/// With this share of its surface under a collision layer, a layer is a picture.
const PICTURE: f64 = 0.6;
/// With less than this, the collision layer only adds to it.
const GROUND: f64 = 0.3;

pub(super) fn prefer_collision_layers(
    readings: &[Reading],
    colliders: &mut [Collider],
    area: &Area,
    report: &mut Report,
) -> Result<()> {
    let is_named_only = |it: &Reading| {
        it.is_ground() && !it.explicit && !it.words.has(&["ice", "conveyor", "breakable"])
    };
    let sources = readings
        .iter()
        .zip(&*colliders)
        .filter(|it| it.0.is_collision_layer());
    let sources = Vec::from_iter(sources.map(|it| it.1));
    let pictures = readings.iter().filter(|it| is_named_only(it));
    let reach = pictures
        .map(|it| extent(it.layer))
        .fold(Area::default(), Area::union);
    let (Some(source), false) = (sources.first(), reach.is_empty()) else {
        return Ok(());
    };
    let (source, document) = (&source.layer.label.name, readings[0].document);
    let is_covered = covered(&sources, reach.intersection(area), document.cell);

    for (reading, collider) in readings
        .iter()
        .zip(colliders)
        .filter(|it| is_named_only(it.0))
    {
        let is_plain = Vec::from_iter(reading.posed_tiles().map(|it| tile_mark(it).is_none()));
        let cells = reading.layer.cells().iter().filter(|placed| {
            is_plain[placed.pose as usize] && !collider.by_pose[placed.pose as usize].is_empty()
        });
        let cells: HashSet<[i32; 2]> = cells.map(|placed| placed.cell).collect();
        let surface = Vec::from_iter(cells.iter().filter(|[x, y]| !cells.contains(&[*x, y - 1])));
        // Grass often stands a little above the collision.
        let is_under = |&&&[x, y]: &&&[i32; 2]| is_covered([x, y]) || is_covered([x, y + 1]);
        let share = surface.iter().filter(is_under).count() as f64 / surface.len().max(1) as f64;
        let fills_map =
            (document.bounds.as_ref()).is_some_and(|map| cells.len() * 10 > map.count() * 9);
        let Label { name, place, .. } = &reading.layer.label;
        if share >= PICTURE || fills_map {
            let plain = collider.by_pose.iter_mut().zip(is_plain).filter(|it| it.1);
            plain.for_each(|(parts, _)| parts.clear());
            let message = format!(
                "layer {name:?} is read as a picture of the collision in layer {source:?}; give it \
                 the role \"solid\" if it collides too"
            );
            report.note(place, message);
        } else if share >= GROUND {
            let message = format!(
                "it is not clear whether layer {name:?} is ground, or only a picture of the \
                 collision in layer {source:?}, which covers {:.0}% of its surface",
                share * 100.0
            );
            let remark = "or \"none\", if it is only a picture";
            let cure = Cure::default().rule("layers", name, "\"solid\"", remark);
            return Err(place.error(message).cured_by(cure));
        }
    }
    Ok(())
}

fn extent(layer: &Layer) -> Area {
    let cells = layer.cells().iter().map(|placed| Area::at(placed.cell));
    cells.fold(Area::default(), Area::union)
}

/// Whether these layers have something to stand on in a cell, which must be within `reach`.
pub(super) fn covered(
    colliders: &[&Collider],
    reach: Area,
    cell: [i32; 2],
) -> impl Fn([i32; 2]) -> bool + use<> {
    // Each cell is sampled at this many points a side.
    const SAMPLES: i32 = 2;
    let to_samples =
        Transform::IDENTITY.scale(cell.map(|side| f64::from(SAMPLES) / f64::from(side)));
    let bears = |part: &&Part| part.role.bears();
    let mut covered = vec![false; reach.count()];
    let mut cover = |cell| {
        if let Some(index) = reach.index(cell) {
            covered[index] = true;
        }
    };
    for collider in colliders {
        for placed in collider.layer.cells() {
            for part in collider.by_pose[placed.pose as usize].iter().filter(bears) {
                let cells = part.outline.pixels().to_cells(cell).shifted(placed.cell);
                cells.positions().for_each(&mut cover);
            }
        }
        for part in collider.loose.iter().filter(bears) {
            let outline = part.outline.transformed(to_samples);
            for run in raster::runs(&outline, &reach.to_pixels([SAMPLES; 2])) {
                run.y
                    .for_each(|y| cover([run.x, y].map(|it| it.div_euclid(SAMPLES))));
            }
        }
    }
    move |cell| reach.index(cell).is_some_and(|index| covered[index])
}
