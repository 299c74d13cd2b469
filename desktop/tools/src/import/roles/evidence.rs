//! Asks whether what is marked is likely to be the real ground, and stops if it is not.

use surefoot::{Material, Point, Terrain};

use super::reading::Reading;
use super::tile::tile_mark;
use super::{Collider, labels, suggest};
use crate::import::document::{Document, Kind, Label};
use crate::import::plane::Area;
use crate::import::report::{Report, Result};
use crate::import::vocabulary::{Mark, Words, declared_mark};

/// How many cells below a start its ground is looked for.
const DROP: i32 = 4;

/// Names that are ground in some games, and scenery in others.
const GROUND_LIKE: &[&str] = &[
    "block", "brick", "pipe", "obstacle", "bridge", "ledge", "barrier", "ramp",
];

/// Whether what has no role in a layer could be ground, for all that its designer has said.
fn is_undecided(collider: &Collider) -> bool {
    let layer = collider.layer;
    matches!(layer.kind, Kind::Placed | Kind::IntGrid)
        && layer.style.parallax == [1.0; 2]
        && declared_mark(&layer.label).is_none()
        && !labels(layer)
            .map(Words::on)
            .any(|it| it.is_backdrop() || it.are_for_things())
}

/// Stops if none of a file's levels has anything to stand on.
pub(in crate::import) fn require_ground(levels: &[(&Document, Vec<Collider>)]) -> Result<()> {
    let all = || levels.iter().flat_map(|(_, colliders)| colliders);
    if all().any(|collider| collider.footing() > 0) {
        return Ok(());
    }
    let fullest = |it: &&(_, Vec<Collider>)| it.1.iter().map(Collider::unmarked).sum::<usize>();
    let Some((document, colliders)) = levels.iter().max_by_key(fullest) else {
        return Ok(());
    };
    let names = document.layers.iter().map(|layer| &*layer.label.name);
    let names = Vec::from_iter(names.filter(|name| !name.is_empty()).take(24));
    let message = format!(
        "nothing in the layers {names:?} is marked as ground; a layer named \"solid\" would be, \
         as would tiles with collision shapes outside the background and foreground"
    );
    let mut candidates = Vec::from_iter(colliders.iter().filter(|it| it.unmarked() > 0));
    // Shapes and hidden tiles are not there to be looked at.
    let rank = |it: &Collider| {
        let is_unseen = it.unread > 2 || !it.layer.style.visible;
        (is_undecided(it), is_unseen, it.unmarked())
    };
    candidates.sort_by_cached_key(|it| std::cmp::Reverse(rank(it)));
    let cure = suggest::ground(document, &candidates);
    Err(document.place.error(message).cured_by(cure))
}

/// Stops if little is marked, and the real ground may well be a layer that is not.
pub(super) fn weigh(readings: &[Reading], colliders: &[Collider]) -> Result<()> {
    let footing: usize = colliders.iter().map(Collider::footing).sum();
    let firm = colliders.iter().any(|collider| collider.firm);
    let is_rival = |collider: &&Collider| match firm {
        true => collider.overruled > footing,
        false => collider.unmarked() > footing,
    };
    let rivals = colliders.iter().filter(|it| is_undecided(it));
    let mut rivals = Vec::from_iter(rivals.filter(is_rival));
    rivals.sort_by_key(|rival| std::cmp::Reverse(rival.unmarked()));
    let (Some(rival), 1..) = (rivals.first(), footing) else {
        return Ok(());
    };
    let marked = readings.iter().zip(colliders);
    let marked = Vec::from_iter(marked.filter(|(_, it)| it.footing() > 0).map(|it| it.0));
    let names = Vec::from_iter(marked.iter().map(|it| &it.layer.label.name));
    let Label { name, place, .. } = &rival.layer.label;
    let message = format!(
        "it is not clear what the ground is: only {footing} cells or objects, in {names:?}, are \
         marked to stand on, while layer {name:?} has {} that would not collide",
        rival.unmarked()
    );
    let vague = marked
        .iter()
        .filter(|it| it.mark == Some(Mark::Collides) && !it.explicit);
    let cure = vague.fold(
        suggest::ground(readings[0].document, &rivals),
        |cure, it| cure.and(suggest::platforms(&it.nearest.name, it.layer)),
    );
    Err(place.error(message).cured_by(cure))
}

/// Stops if a start is just above the surface of a layer with no role, and over nothing else.
pub(in crate::import) fn weigh_start(
    document: &Document,
    colliders: &[Collider],
    (terrain, area): (&impl Terrain, &Area),
    feet: Point,
) -> Result<()> {
    let Point { x, y } = terrain.grid().cell_at(feet - Point::new(0, 1));
    let is_ground = |[x, y]: [i32; 2]| terrain.tile(x, y).material != Material::Empty;
    let below = Area {
        x: x - 1..x + 2,
        y: y.max(area.y.start)..area.y.end,
    };
    if below.positions().any(is_ground) {
        return Ok(());
    }
    let is_underfoot = |collider: &&Collider| {
        let column = collider
            .layer
            .cells()
            .iter()
            .filter(|it| it.cell[0] == x && it.cell[1] >= y);
        column.min_by_key(|it| it.cell[1]).is_some_and(|it| {
            (y + 1..=y + DROP).contains(&it.cell[1])
                && collider.by_pose[it.pose as usize].is_empty()
        })
    };
    let Some(rival) = colliders
        .iter()
        .filter(|it| is_undecided(it))
        .find(is_underfoot)
    else {
        return Ok(());
    };
    let Label { name, place, .. } = &rival.layer.label;
    let message = format!(
        "it is not clear what the ground is: the start, at cell ({x}, {y}), is over tiles of layer \
         {name:?} that have no role, and the player would fall through them out of the map"
    );
    Err(place
        .error(message)
        .cured_by(suggest::ground(document, &[rival])))
}

/// Names each layer that is solid only by its name, and each that says nothing of what is in it.
pub(super) fn tell_of_guesses(readings: &[Reading], colliders: &[Collider], report: &mut Report) {
    let has_named_ground = readings.iter().any(Reading::is_ground);
    for (reading, collider) in readings.iter().zip(colliders) {
        let Label { name, place, .. } = &collider.layer.label;
        let mut tiles = reading.posed_tiles().zip(&collider.by_pose);
        let is_by_name = reading.is_ground()
            && !reading.explicit
            && tiles.any(|(tile, parts)| tile_mark(tile).is_none() && !parts.is_empty());
        let is_unread = reading.mark.is_none() && is_undecided(collider) && collider.unmarked() > 0;
        let mut tiles = reading.posed_tiles().zip(&collider.by_pose);
        let is_by_shape = reading.mark.is_none()
            && tiles.any(|(tile, parts)| declared_mark(&tile.label).is_none() && !parts.is_empty());
        if is_unread && !collider.collides() && reading.words.has(GROUND_LIKE) {
            let message = format!(
                "layer {name:?} has no role, though it sounds like ground; give it the role \
                 \"solid\" if it is, or \"none\""
            );
            report.warn(place, message);
            continue;
        }
        if is_by_shape && has_named_ground {
            let message = format!(
                "layer {name:?} has no role, so its tiles' collision shapes are read as solid; if \
                 they are hit boxes, give it a role such as \"hazard\", \"coin\" or \"none\""
            );
            report.warn(place, message);
        }
        let is_the_games = reading.mark == Some(Mark::Scenery)
            && reading.words.is_for_the_game()
            && !collider.collides();
        let message = if is_the_games {
            format!("layer {name:?} is for the game to move or use, so it does not collide")
        } else if is_by_name && reading.mark == Some(Mark::Collides) {
            format!(
                "layer {name:?} is read as solid, by its name; if the player can jump up through \
                 it, give it the role \"one_way\""
            )
        } else if is_by_name {
            format!("layer {name:?} is read as solid, by its name")
        } else if !is_unread {
            continue;
        } else if collider.unread > 0 {
            format!("the shapes with no class in layer {name:?} are left unread")
        } else if collider.collides() {
            format!("in layer {name:?}, only the tiles that are marked collide")
        } else {
            format!("layer {name:?} has no role, so nothing in it collides")
        };
        report.note(place, message);
    }
}
