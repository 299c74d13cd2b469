//! Finds the rule for each layer, tile and object, and writes it on them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::RangeInclusive;

use super::shapes::{Shape, around_opaque};
use super::{Rule, Subject, fold};
use crate::import::art::pictures::{Look, load_wanted};
use crate::import::document::{Content, Document, Kind, Label, Layer, Object, Tile, TileId};
use crate::import::limits;
use crate::import::plane::{Figure, Outline};
use crate::import::report::{ImportError, Report, Result};
use crate::import::vocabulary::{NO_ROLE, switch};

/// The rules of each section that bears on a level, the most particular section first.
pub(super) struct Restater<'a>(pub Vec<&'a [Rule]>);

/// A document's tiles, to which a copy is added for each rule that changes one.
struct Tiles<'a> {
    tiles: &'a mut Vec<Tile>,
    copies: HashMap<(usize, *const Rule, bool), usize>,
    /// The copies that stand for objects, and those that take their shape from their art.
    objects: HashSet<usize>,
    traced: HashSet<usize>,
}

impl<'a> Restater<'a> {
    /// Gives the indices of the tiles that now stand for objects.
    pub(super) fn restate(
        &self,
        document: &mut Document,
        report: &mut Report,
    ) -> Result<HashSet<usize>> {
        if self.0.iter().all(|rules| rules.is_empty()) {
            return Ok(HashSet::new());
        }
        let mut by_tile = Vec::new();
        for tile in &mut document.tiles {
            for shape in &mut tile.shapes {
                if let Some(rule) = self.for_label(&shape.label, true) {
                    rule.meaning.write_on(&mut shape.label);
                }
            }
            let by_label = self.for_label(&tile.label, false);
            by_tile.push(self.for_id(&tile.id).or(by_label));
        }
        self.refuse_ambiguous_ids(&document.tiles)?;
        let mut tiles = Tiles {
            tiles: &mut document.tiles,
            copies: HashMap::new(),
            objects: HashSet::new(),
            traced: HashSet::new(),
        };
        for layer in &mut document.layers {
            let of_layer = self.restate_layer(layer);
            match &mut layer.content {
                Content::Tiles { poses, .. } => {
                    for pose in poses {
                        pose.tile = tiles.restated(pose.tile, by_tile[pose.tile], of_layer)?;
                    }
                }
                Content::Objects(objects) => {
                    for object in objects {
                        // A tile object has its tile's class, unless it was given another.
                        let of_tile = object.pose.and_then(|pose| {
                            let class = &tiles.tiles[pose.tile].label.class;
                            by_tile[pose.tile].filter(|_| *class == object.label.class)
                        });
                        let own = self.for_label(&object.label, true).or(of_tile);
                        restate_object(object, own, of_layer, &mut tiles)?;
                    }
                }
            }
        }
        let Tiles {
            objects, traced, ..
        } = tiles;
        trace(document, &traced, report)?;
        Ok(objects)
    }

    /// Writes rules on a layer and its groups, and gives the nearest.
    fn restate_layer(&self, layer: &mut Layer) -> Option<&'a Rule> {
        // These have the name of the IntGrid that they picture, and a rule is meant for that.
        if matches!(&layer.kind, Kind::AutoTiles { source } if *source == layer.label.name) {
            return None;
        }
        let mut nearest = None;
        for label in [&layer.label].into_iter().chain(&layer.groups) {
            let name = fold(&label.name);
            let by_name = self.find(|rule| {
                (matches!(rule.subject, Subject::Layer) && rule.name.folded == name).then_some(0)
            });
            nearest = nearest.or(by_name.or(self.for_label(label, false)));
        }
        let meaning = &nearest?.meaning;
        match meaning.is_object {
            true => layer.label.class = NO_ROLE.into(),
            false => meaning.write_on(&mut layer.label),
        }
        nearest
    }

    /// The rule that `rank` puts lowest, within the most particular section that has one.
    fn find(&self, rank: impl Fn(&Rule) -> Option<u64>) -> Option<&'a Rule> {
        let mut found = None;
        for rules in &self.0 {
            let matches = rules.iter().filter_map(|rule| Some((rank(rule)?, rule)));
            let matches = matches.inspect(|(_, rule)| rule.is_used.set(true));
            found = found.or(matches.min_by_key(|&(rank, _)| rank));
        }
        found.map(|(_, rule)| rule)
    }

    /// The rule for a label's class, or else its name if `by_name`, or else one of its properties.
    fn for_label(&self, label: &Label, by_name: bool) -> Option<&'a Rule> {
        let (class, name) = (fold(&label.class), by_name.then(|| fold(&label.name)));
        let properties = label.properties.iter();
        let properties = Vec::from_iter(properties.map(|it| (fold(&it.name), fold(&it.value))));
        self.find(|rule| match &rule.subject {
            Subject::Class if rule.name.folded == class => Some(0),
            Subject::Class if Some(&rule.name.folded) == name.as_ref() => Some(1),
            Subject::Property(name, wanted) => {
                let (_, value) = properties.iter().find(|(other, _)| other == name)?;
                match wanted {
                    Some(wanted) => (wanted == value).then_some(2),
                    None => (switch(value) != Some(false)).then_some(3),
                }
            }
            _ => None,
        })
    }

    /// The rule that names the fewest tiles, so that one tile can be excepted from a range.
    fn for_id(&self, id: &TileId) -> Option<&'a Rule> {
        self.find(|rule| rank_for_id(rule, id))
    }

    fn refuse_ambiguous_ids(&self, tiles: &[Tile]) -> Result<()> {
        let rules = self.0.iter().copied().flatten();
        for rule in rules.filter(|rule| matches!(rule.subject, Subject::Tiles(None, _))) {
            let matched = tiles
                .iter()
                .filter(|it| rank_for_id(rule, &it.id).is_some());
            let sets = BTreeSet::from_iter(matched.filter_map(|tile| tile.id.tileset()));
            if let (Some(first), 2..) = (sets.first(), sets.len()) {
                return Err(rule.name.place.error(format!(
                    "the tilesets {sets:?} all have such tiles; put this rule under a heading that \
                     names one, such as [tiles.{}]",
                    super::quoted(first)
                )));
            }
        }
        Ok(())
    }
}

fn rank_for_id(rule: &Rule, id: &TileId) -> Option<u64> {
    let (within, ranges, owner, number) = match (&rule.subject, id) {
        (Subject::Tiles(within, ranges), TileId::InTileset { tileset, id }) => {
            (within, ranges, tileset, id)
        }
        (Subject::Values(within, ranges), TileId::IntGrid { layer, value, name }) => {
            if ranges.is_empty() {
                let is_there = within.as_ref().is_none_or(|it| it.folded == fold(layer));
                return (is_there && rule.name.folded == fold(name)).then_some(0);
            }
            (within, ranges, layer, value)
        }
        _ => return None,
    };
    let count = |range: &RangeInclusive<u32>| u64::from(range.end() - range.start()) + 1;
    let is_match = ranges.iter().any(|range| range.contains(number))
        && within.as_ref().is_none_or(|it| it.folded == fold(owner));
    is_match.then(|| 2 * ranges.iter().map(count).sum::<u64>() + u64::from(within.is_none()))
}

/// A layer's role is written on the layer, but only its contents can hold a shape or be objects.
fn is_handed_down(rule: &Rule, label: &Label) -> bool {
    match rule.meaning.is_object {
        true => label.class.is_empty(),
        false => rule.meaning.shape.is_some(),
    }
}

fn restate_object(
    object: &mut Object,
    own: Option<&Rule>,
    of_layer: Option<&Rule>,
    tiles: &mut Tiles,
) -> Result<()> {
    let handed_down = of_layer.filter(|rule| is_handed_down(rule, &object.label));
    let Some(rule) = own.or(handed_down) else {
        return Ok(());
    };
    if own.is_some() || rule.meaning.is_object {
        rule.meaning.write_on(&mut object.label);
    }
    if let Some(pose) = &mut object.pose {
        pose.tile = tiles.restated(pose.tile, own, handed_down)?;
    } else if let (Some(shape), Figure::Rectangle) = (rule.meaning.shape, object.outline.figure) {
        object.outline = (shape.cut_from(&object.outline)).ok_or_else(|| too_high(rule))?;
    }
    Ok(())
}

fn too_high(rule: &Rule) -> ImportError {
    let message = "this slope is higher than a tile or rectangle that it is given to";
    rule.name.place.error(message)
}

impl Tiles<'_> {
    /// The tile that is `original` under its `own` rule and that of its layer.
    fn restated(
        &mut self,
        original: usize,
        own: Option<&Rule>,
        of_layer: Option<&Rule>,
    ) -> Result<usize> {
        let mut index = original;
        if let Some(rule) = own {
            index = self.copy(index, rule, true)?;
        }
        let is_settled = own.is_some_and(|it| it.meaning.is_object || it.meaning.shape.is_some());
        let label = &self.tiles[index].label;
        match of_layer.filter(|rule| !is_settled && is_handed_down(rule, label)) {
            Some(rule) => self.copy(index, rule, rule.meaning.is_object),
            None => Ok(index),
        }
    }

    /// A copy of a tile, with a rule's shape and, if it `is_named` by the rule, its class.
    fn copy(&mut self, original: usize, rule: &Rule, is_named: bool) -> Result<usize> {
        let key = (original, std::ptr::from_ref(rule), is_named);
        if let Some(&index) = self.copies.get(&key) {
            return Ok(index);
        }
        let (mut tile, index) = (self.tiles[original].clone(), self.tiles.len());
        tile.id = TileId::Restated(Box::new(tile.id), rule.name.place.clone());
        let blank = Label::blank(&rule.name.place);
        if is_named {
            rule.meaning.write_on(&mut tile.label);
            (tile.shapes.iter_mut()).for_each(|shape| shape.label = blank.clone());
            self.objects.extend(rule.meaning.is_object.then_some(index));
        }
        if let Some(shape) = rule.meaning.shape {
            let outline = shape.cut_from(&Outline::rectangle(tile.size));
            tile.shapes = vec![Object::plain(blank, outline.ok_or_else(|| too_high(rule))?)];
            (self.traced).extend(matches!(shape, Shape::Pixels).then_some(index));
        }
        self.tiles.push(tile);
        self.copies.insert(key, index);
        Ok(index)
    }
}

/// Gives each of the `traced` tiles the shape of its art.
fn trace(document: &mut Document, traced: &HashSet<usize>, report: &mut Report) -> Result<()> {
    let wanted = (0..document.tiles.len()).map(|index| traced.contains(&index));
    let looks = load_wanted(document, wanted.collect(), report)?;
    let mut budget = limits::PAINTED;
    let tiles = document.tiles.iter_mut().zip(looks).enumerate();
    for (_, (tile, look)) in tiles.filter(|(index, _)| traced.contains(index)) {
        let label = tile.shapes[0].label.clone();
        if matches!(look, Look::Missing) {
            let message = format!(
                "{} has no image that can be read, to take a shape from",
                tile.label.name
            );
            return Err(label.place.error(message));
        }
        budget.spend(
            (tile.size[0].max(1.0) * tile.size[1].max(1.0)) as usize,
            &label.place,
        )?;
        let outlines = around_opaque(tile.size, look.sampler(0, tile.size));
        let shape = |outline| Object::plain(label.clone(), outline);
        tile.shapes = outlines.into_iter().map(shape).collect();
        if tile.shapes.is_empty() {
            tile.label.class = NO_ROLE.into();
        }
    }
    Ok(())
}
