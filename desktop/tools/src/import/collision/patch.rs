//! Cuts shapes into the parts that fall in each cell.

use std::collections::BTreeMap;

use super::raster::{self, Run};
use crate::import::plane::Area;
use crate::import::roles::{Part, Traits};
use crate::import::vocabulary::Role;

/// What one shape puts in one cell.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Patch {
    pub layer: usize,
    pub role: Role,
    pub traits: Traits,
    /// A column, and the first and last rows filled in it.
    pub runs: Vec<[u8; 3]>,
}

/// A part's patches within `clip`, each with the cells that have it.
pub(super) fn cut(
    part: &Part,
    layer: usize,
    clip: &Area,
    [width, height]: [i32; 2],
) -> Vec<(Area, Patch)> {
    let runs = match part.role {
        Role::OneWay => raster::surface(&part.outline, clip, part.traits.facing),
        _ => raster::runs(&part.outline, clip),
    };
    let end_rows = |run: &Run| [run.y.start, run.y.end - 1].map(|y| y.div_euclid(height));
    let mut patches = Vec::new();
    for runs in runs.chunk_by(|a, b| a.x.div_euclid(width) == b.x.div_euclid(width)) {
        // Down a column, the patch changes only at and after a row in which a run ends.
        let changes = runs
            .iter()
            .flat_map(end_rows)
            .flat_map(|row| [row, row + 1]);
        let mut stretches = BTreeMap::new();
        changes.for_each(|row| drop(stretches.insert(row, Vec::new())));
        for run in runs {
            let [first, last] = end_rows(run);
            for (row, inside) in stretches.range_mut(first..=last) {
                let within = |y: i32| (y - row * height).clamp(0, height - 1);
                let ends = [
                    run.x.rem_euclid(width),
                    within(run.y.start),
                    within(run.y.end - 1),
                ];
                inside.push(ends.map(|pixel| pixel as u8));
            }
        }
        let column = runs[0].x.div_euclid(width);
        let ends = Vec::from_iter(stretches.keys().skip(1).copied());
        for ((start, runs), end) in stretches.into_iter().zip(ends) {
            if !runs.is_empty() {
                let cells = Area {
                    x: column..column + 1,
                    y: start..end,
                };
                patches.push((
                    cells,
                    Patch {
                        layer,
                        role: part.role,
                        traits: part.traits,
                        runs,
                    },
                ));
            }
        }
    }
    patches
}
