//! Settles the one tile that a cell gets when several shapes and roles meet in it.

use surefoot::{Assists, Effect, Layers, Material};
use surefoot_kit::BREAKABLE;

use super::fit::{Bitmap, fit};
use super::patch::Patch;
use crate::import::vocabulary::Role;
use crate::pack::TileData;

const GAPS_FILLED: &str = "the shape has gaps both across and down, which a mask cannot \
    hold, so they are filled";
const LEDGE_MERGED: &str = "a cell cannot be both solid and one-way, so the one-way part is \
    made solid, or dropped where it is above or below the solid part";
const LEDGE_HIDDEN: &str =
    "a cell cannot hold one one-way surface under another, so the lower is dropped";
const FACING_DROPPED: &str = "a cell's one-ways must face the same way, so the first is kept";
const LAYERS_DROPPED: &str = "a cell's shapes must block the same layers, so those that block \
    the most are kept";
const PATHS_JOINED: &str = "a cell cannot hold both paths, so its shapes block the front and the \
    back; at the foot of a loop, put the floor on the line between two cells";
const EFFECT_DROPPED: &str = "a cell has only one of hazard, ladder, conveyor, ice and water, so \
    the first of those is kept";

/// The tile for a cell with these patches, and what it could not keep of them.
pub(super) fn merge(patches: &[&Patch], size: [i32; 2]) -> (TileData, Option<&'static str>) {
    let mut patches = patches.to_vec();
    let mut loss = None;
    drop_sliver(&mut patches, size);

    let ground = patches.iter().filter(|patch| patch.role.bears());
    let mut layers = ground.map(|patch| patch.traits.blocks);
    let widest = layers
        .clone()
        .max_by_key(|layers| layers.to_bits().count_ones());
    let mut blocks = widest.unwrap_or(Layers::ALL);
    // The parts of a loop meet end to end, so dropping one would leave a hole in the track.
    let is_path = |layers| [Layers::ALL, Layers::FRONT, Layers::BACK].contains(&layers);
    if layers.clone().any(|other| other != blocks) && layers.all(is_path) {
        (blocks, loss) = (Layers::ALL, Some(PATHS_JOINED));
    } else if drop_any(&mut patches, |patch| {
        patch.role.bears() && patch.traits.blocks != blocks
    }) {
        loss = Some(LAYERS_DROPPED);
    }
    let one_way = patches.iter().find(|patch| patch.role == Role::OneWay);
    let facing = one_way.map(|patch| patch.traits.facing);
    if drop_any(&mut patches, |patch| {
        patch.role == Role::OneWay && Some(patch.traits.facing) != facing
    }) {
        loss = Some(FACING_DROPPED);
    }

    let mut solid = pixels(&patches, size, |patch| patch.role == Role::Solid);
    if solid.is_full() && blocks == Layers::ALL {
        // Nothing can reach what else is in the cell.
        patches.retain(|patch| patch.role == Role::Solid);
        loss = None;
    }
    let mut ledge = pixels(&patches, size, |patch| patch.role == Role::OneWay);
    let effects = patches.iter().map(|patch| patch.traits.effect);
    let effect = effects.clone().max_by_key(precedence).unwrap_or_default();
    // Spikes on the bed of a pool are too usual to be worth a warning.
    let is_lost = |other| {
        other != Effect::None
            && other != effect
            && (effect, other) != (Effect::Hazard, Effect::Water)
    };
    if effects.clone().any(is_lost) {
        loss = Some(EFFECT_DROPPED);
    }

    let (material, shape) = if !solid.is_empty() {
        for (solid, ledge) in solid.columns_mut().zip(ledge.columns()) {
            if ledge
                .iter()
                .zip(&*solid)
                .any(|(&ledge, &solid)| ledge && !solid)
            {
                loss = Some(LEDGE_MERGED);
            }
            if !solid.contains(&true) {
                solid.copy_from_slice(ledge);
            }
        }
        (Material::Solid, solid)
    } else if let Some(facing) = facing {
        // Only a one-way's surface counts, and filled in behind it can be a whole cell or a slope.
        if !ledge.fill_behind(facing) {
            loss = Some(LEDGE_HIDDEN);
        }
        (Material::facing(facing), ledge)
    } else if effect != Effect::None {
        (
            Material::Empty,
            pixels(&patches, size, |patch| patch.traits.effect == effect),
        )
    } else {
        return (TileData::EMPTY, None);
    };
    let fit = fit(&shape);
    let is_breakable = patches.iter().any(|patch| patch.traits.is_breakable);
    let tile = TileData {
        material,
        shape: fit.shape,
        turn: fit.turn,
        blocks,
        effect,
        tag: if is_breakable { BREAKABLE } else { 0 },
    };
    (tile, loss.or((!fit.exact).then_some(GAPS_FILLED)))
}

/// The two paths of a loop taper to nothing at its foot. Where both ends are in one cell, blocking
/// both paths would put a bump in the track, and leaving out the smaller end makes only a step.
fn drop_sliver(patches: &mut Vec<&Patch>, size: [i32; 2]) {
    let is_on = |path| move |patch: &Patch| patch.role.bears() && patch.traits.blocks == path;
    let paths = [Layers::FRONT, Layers::BACK];
    if !paths
        .iter()
        .all(|&path| patches.iter().any(|patch| is_on(path)(patch)))
    {
        return;
    }
    let measure = |path| {
        let shape = pixels(patches, size, is_on(path));
        let heights = shape
            .columns()
            .map(|column| column.iter().filter(|&&is_set| is_set).count());
        heights.fold((0, 0), |(tallest, area), height| {
            (height.max(tallest), area + height)
        })
    };
    let smaller = paths
        .map(|path| (measure(path), path))
        .into_iter()
        .min_by_key(|&(size, _)| size);
    if let Some(((tallest, _), path)) = smaller
        && tallest <= usize::from(Assists::DEFAULT.step_height)
    {
        drop_any(patches, is_on(path));
    }
}

/// Removes the patches that are `unwanted`, and says whether there were any.
fn drop_any(patches: &mut Vec<&Patch>, unwanted: impl Fn(&Patch) -> bool) -> bool {
    patches.extract_if(.., |patch| unwanted(patch)).count() > 0
}

fn pixels(patches: &[&Patch], size: [i32; 2], wanted: impl Fn(&Patch) -> bool) -> Bitmap {
    let mut bitmap = Bitmap::new(size);
    let patches = patches.iter().filter(|patch| wanted(patch));
    for &[x, top, bottom] in patches.flat_map(|patch| &patch.runs) {
        bitmap.fill(x.into(), top.into()..usize::from(bottom) + 1);
    }
    bitmap
}

fn precedence(effect: &Effect) -> u8 {
    match effect {
        Effect::None => 0,
        Effect::Water => 1,
        Effect::Ice(_) => 2,
        Effect::Conveyor(_) => 3,
        Effect::Ladder => 4,
        Effect::Hazard => 5,
    }
}
