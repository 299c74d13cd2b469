//! The layers that show something, and the cells that their tiles touch.

use super::backdrop::in_sight;
use crate::import::document::{Content, Document, Kind, Layer, Object, Pose};
use crate::import::limits::Work;
use crate::import::objects;
use crate::import::plane::{Area, Pair};
use crate::import::report::{Report, Result};
use crate::import::roles::{Collider, labels};
use crate::import::vocabulary::Words;

/// The parallax of a layer that scrolls with the level.
pub(super) const FIXED: Pair = [1.0; 2];

/// A layer that shows something.
#[derive(Clone)]
pub(super) struct Sheet<'a> {
    pub layer: &'a Layer,
    pub poses: Vec<Pose>,
    /// It pictures the collision.
    pub is_terrain: bool,
    pub parallax: Pair,
    /// Whether its one picture repeats across, and down.
    pub repeats: [bool; 2],
}

impl<'a> Sheet<'a> {
    /// The sheets of a level whose cells are `area`, from back to front.
    pub(super) fn all(
        document: &Document,
        colliders: &[Collider<'a>],
        area: &Area,
        work: &mut Work,
        report: &mut Report,
    ) -> Result<Vec<Self>> {
        let mut sheets = Vec::new();
        for collider in colliders {
            let Some(sheet) = Self::of(collider, colliders) else {
                continue;
            };
            let Layer { label, style, .. } = sheet.layer;
            if sheet.parallax != style.parallax {
                let message = format!(
                    "layer {:?} collides, so it is drawn without its parallax",
                    label.name
                );
                report.warn(&label.place, message);
            }
            // A repeat with parallax is stored once, however far it reaches.
            if sheet.parallax == FIXED || !sheet.is_repeated() {
                let seen = in_sight(document, area, sheet.parallax);
                let cells = sheet
                    .reach(document, &seen)
                    .map(|(.., cells)| cells.count());
                work.picture_cells
                    .spend_on(cells.fold(0, usize::saturating_add), label)?;
            }
            sheets.push(sheet);
        }
        Ok(sheets)
    }

    fn of(collider: &Collider<'a>, colliders: &[Collider]) -> Option<Self> {
        let layer = collider.layer;
        let is_scenery =
            |object: &&Object| object.visible && objects::class(layer, object).is_none();
        let poses: Vec<Pose> = match &layer.content {
            Content::Tiles { cells, .. } if cells.is_empty() => Vec::new(),
            Content::Tiles { poses, .. } => poses.clone(),
            Content::Objects(all) => all
                .iter()
                .filter(is_scenery)
                .filter_map(|object| object.pose)
                .collect(),
        };
        let is_source = |other: &Collider| match &layer.kind {
            Kind::AutoTiles { source } => {
                other.layer.kind == Kind::IntGrid && other.layer.label.name == *source
            }
            _ => false,
        };
        let parallax = match collider.collides() {
            true => FIXED,
            false => layer.style.parallax,
        };
        let follows_ground = |other: &Collider| is_source(other) && other.collides();
        let shown = layer.style.visible && layer.style.tint[3] > 0.0;
        (shown && !poses.is_empty()).then(|| Self {
            layer,
            poses,
            is_terrain: collider.collides() || colliders.iter().any(follows_ground),
            parallax,
            repeats: match layer.kind {
                Kind::Image { repeats } => repeats,
                _ => [false; 2],
            },
        })
    }

    /// A translucent layer stays behind the actors, where it can be blended.
    pub(super) fn is_in_front(&self) -> bool {
        self.layer.style.tint[3] == 1.0
            && labels(self.layer).any(|label| Words::on(label).is_in_front())
    }

    pub(super) fn is_repeated(&self) -> bool {
        self.repeats.contains(&true)
    }

    /// Each use of a pose in drawing order: its index, the cell it is relative to, and the cells
    /// of `area` that it touches.
    pub(super) fn reach(
        &self,
        document: &Document,
        area: &Area,
    ) -> impl Iterator<Item = (u32, [i32; 2], Area)> {
        let frame = |pose| {
            let own = document.frame(pose).pixels().to_cells(document.cell);
            Area {
                x: if self.repeats[0] {
                    area.x.clone()
                } else {
                    own.x
                },
                y: if self.repeats[1] {
                    area.y.clone()
                } else {
                    own.y
                },
            }
        };
        let frames: Vec<Area> = self.poses.iter().map(frame).collect();
        let cells = self.layer.cells();
        let objects = if cells.is_empty() { frames.len() } else { 0 };
        let placed = cells.iter().map(|placed| (placed.pose, placed.cell));
        placed
            .chain((0..objects as u32).map(|pose| (pose, [0; 2])))
            .map(move |(pose, cell)| {
                let touched = frames[pose as usize].shifted(cell);
                (pose, cell, touched.intersection(area))
            })
    }
}
