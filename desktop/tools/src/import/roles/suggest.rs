//! The rules that would settle each kind of doubt. A guess comes with its alternatives.

use std::collections::{BTreeMap, BTreeSet};

use super::Collider;
use crate::import::document::{Document, Kind, Label, Layer, TileId};
use crate::import::rules::{Cure, id_ranges, quoted};
use crate::import::vocabulary::{Words, claim, switch};

const SOLID: &str = "\"solid\"";
const PIXELS: &str = "{ shape = \"pixels\" }";
/// Words by which games mark their ground, but which are too loose to be taken without asking.
const HINTS: &[&str] = &[
    "static", "block", "blocking", "obstacle", "physics", "hard", "barrier",
];
/// The most classes and properties that are offered.
const MOST_OFFERS: usize = 4;

/// For a tile that is called a slope.
pub(super) fn traced(heading: &str, id: u32) -> Cure {
    let remark = "the shape of its art; or \"slope_up\", \"slope_down\", { slope = [0, 8] }";
    Cure::default().rule(heading, &id.to_string(), PIXELS, remark)
}

/// For a layer such as "Platforms" that is not the main ground.
pub(super) fn platforms(name: &str, layer: &Layer) -> Cure {
    let cells = BTreeSet::from_iter(layer.cells().iter().map(|it| it.cell));
    let stacked = cells.iter().filter(|&&[x, y]| cells.contains(&[x, y + 1]));
    let (value, remark) = match 4 * stacked.count() < cells.len() {
        true => (
            "\"one_way\"",
            "as it is thin and apart from the ground; or \"solid\"",
        ),
        false => (
            SOLID,
            "or \"one_way\", if the player can jump up through it",
        ),
    };
    Cure::default().rule("layers", name, value, remark)
}

/// The heading and the number by which a rule names a tile.
pub(super) fn address(id: &TileId) -> (String, u32) {
    match id {
        TileId::InTileset { tileset, id } => (format!("tiles.{}", quoted(tileset)), *id),
        TileId::IntGrid { layer, value, .. } => (format!("intgrid.{}", quoted(layer)), *value),
        TileId::Restated(original, _) => address(original),
        TileId::Scenery(_) => ("tiles".into(), 0),
    }
}

/// For an object layer of pictures, of which some or all are ground.
pub(super) fn pictures(layer: &Layer) -> Cure {
    let (by_label, has_guess) = by_labels(layer.objects().iter().map(|it| &it.label));
    let (cure, name) = (Cure::default(), &layer.label.name);
    let remark = format!("the whole box of each picture; or {PIXELS}, or \"none\"");
    match has_guess {
        true => by_label.and(cure.offer("layers", name, SOLID)),
        false => cure.rule("layers", name, SOLID, &remark).and(by_label),
    }
}

/// For layers that may be the ground, the likeliest first.
pub(super) fn ground(document: &Document, candidates: &[&Collider]) -> Cure {
    let layers = || candidates.iter().map(|it| it.layer);
    let tiles = |layer: &Layer| {
        let used = BTreeSet::from_iter(layer.cells().iter().map(|it| it.pose as usize));
        Vec::from_iter(
            used.iter()
                .map(|&pose| &document.tiles[layer.poses()[pose].tile]),
        )
    };
    let objects = document.layers.iter().flat_map(Layer::objects);
    let labels = layers().flat_map(tiles).map(|it| &it.label);
    let (by_label, has_guess) = by_labels(labels.chain(objects.map(|it| &it.label)));

    let mut cure = Cure::default();
    for (index, layer) in layers().enumerate() {
        let name = &layer.label.name;
        let has_art = layer.kind != Kind::IntGrid && !layer.cells().is_empty();
        let pixels = format!("or {PIXELS}, to collide only where the art is opaque; ");
        let remark = format!(
            "{}or \"one_way\", or \"none\"",
            if has_art { &pixels } else { "" }
        );
        cure = match index == 0 && !has_guess {
            true => cure.rule("layers", name, SOLID, &remark),
            false => cure.offer("layers", name, SOLID),
        };
    }
    // If the layer mixes ground and scenery, these lists are there to be cut down.
    let mut ids = BTreeMap::<_, BTreeSet<_>>::new();
    for (heading, id) in layers().take(1).flat_map(tiles).map(|it| address(&it.id)) {
        ids.entry(heading).or_default().insert(id);
    }
    let cure = if has_guess {
        by_label.and(cure)
    } else {
        cure.and(by_label)
    };
    ids.into_iter().fold(cure, |cure, (heading, ids)| {
        cure.offer(&heading, &id_ranges(ids), SOLID)
    })
}

/// Offers the commonest classes and properties that mean nothing yet, and says whether one of
/// them is likely enough to be the guess.
fn by_labels<'a>(labels: impl Iterator<Item = &'a Label>) -> (Cure, bool) {
    let mut counts = BTreeMap::<_, usize>::new();
    for label in labels {
        let words = Words::of(&label.class);
        let is_free = !label.class.is_empty() && words.mark().is_none() && words.class().is_none();
        let class = is_free.then(|| ("classes", label.class.clone()));
        let properties = label.properties.iter().filter(|it| claim(it).is_none());
        let properties = properties.filter_map(|it| match switch(&it.value) {
            _ if it.value.len() > 24 || it.value.parse::<f64>().is_ok() => None,
            Some(false) if Words::of(&it.name).has(&["walkable", "passable"]) => {
                Some(("properties", format!("{}={}", it.name, it.value)))
            }
            Some(false) => None,
            None if !it.value.is_empty() => {
                Some(("properties", format!("{}={}", it.name, it.value)))
            }
            _ => Some(("properties", it.name.clone())),
        });
        for key in properties.chain(class) {
            *counts.entry(key).or_default() += 1;
        }
    }
    let is_hint = |key: &str| Words::of(key).has(HINTS) || key.ends_with("=false");
    let mut keys = Vec::from_iter(counts);
    keys.sort_by_key(|((_, key), count)| (!is_hint(key), std::cmp::Reverse(*count)));
    let has_guess = keys.first().is_some_and(|((_, key), _)| is_hint(key));
    let mut cure = Cure::default();
    for (index, ((heading, key), _)) in keys.iter().take(MOST_OFFERS).enumerate() {
        cure = match index == 0 && has_guess {
            true => cure.rule(heading, key, SOLID, "if this is what marks the ground"),
            false => cure.offer(heading, key, SOLID),
        };
    }
    (cure, has_guess)
}
