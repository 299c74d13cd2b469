//! Settles the one tile that a cell gets when several shapes and roles meet in it.

use surefoot::{Effect as Tag, Material};

use super::Patch;
use super::fit::{Bitmap, extent, fit};
use crate::import::vocabulary::Role;
use crate::pack::TileData;

const GAPS_FILLED: &str = "the shape has gaps both across and down, which a mask cannot \
    hold, so they are filled";
const LEDGE_MERGED: &str = "a cell cannot be both solid and one-way, so the one-way part is \
    made solid, or dropped where it is above or below the solid part";
const LEDGE_HIDDEN: &str =
    "a cell cannot hold one one-way surface under another, so the lower is dropped";
const TAG_DROPPED: &str =
    "a cell has only one of hazard, ladder and water, so the first of those is kept";

/// The tile for a cell with these patches, and what it could not keep of them.
pub(super) fn merge(patches: &[&Patch], size: [i32; 2]) -> (TileData, Option<&'static str>) {
    let pixels = |role: Role| {
        let mut bitmap = Bitmap::new(size);
        for &[x, top, bottom] in patches
            .iter()
            .filter(|patch| patch.role == role)
            .flat_map(|patch| &patch.runs)
        {
            bitmap.fill(x.into(), top.into()..usize::from(bottom) + 1);
        }
        bitmap
    };
    let (mut solid, mut ledge) = (pixels(Role::Solid), pixels(Role::OneWay));
    if solid.is_full() {
        return (TileData::SOLID, None);
    }
    let tags = [
        (Role::Hazard, Tag::Hazard),
        (Role::Ladder, Tag::Ladder),
        (Role::Water, Tag::Water),
    ];
    let mut tags = tags
        .into_iter()
        .filter(|&(role, _)| patches.iter().any(|patch| patch.role == role));
    let tag = tags.next();
    let mut loss = tags.next().map(|_| TAG_DROPPED);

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
    } else if !ledge.is_empty() {
        // Only a ledge's top counts, and filled to the floor it can be a whole cell or a slope.
        for column in ledge.columns_mut().filter(|column| column.contains(&true)) {
            let surfaces = extent(column);
            if column[surfaces.clone()].contains(&false) {
                loss = Some(LEDGE_HIDDEN);
            }
            column[surfaces.start..].fill(true);
        }
        (Material::Ledge, ledge)
    } else if let Some((role, _)) = tag {
        (Material::Empty, pixels(role))
    } else {
        return (TileData::EMPTY, None);
    };
    let fit = fit(&shape);
    let role = tag.map_or(Tag::None, |(_, tag)| tag);
    let loss = loss.or((!fit.exact).then_some(GAPS_FILLED));
    (
        TileData {
            material,
            shape: fit.shape,
            turn: fit.turn,
            effect: role,
            ..TileData::SOLID
        },
        loss,
    )
}
