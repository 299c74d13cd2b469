//! Finds the words that were meant to be Surefoot's, and the properties that it does not read.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::document::{Document, Label, Layer};
use super::properties::names_on;
use super::report::{Place, Report, whereabouts};
use super::vocabulary::{ROLE_WORDS, Words, claim, class_names, declared_mark, switch};

/// Words that are worth a warning when misspelt, beside the roles and the classes.
const OTHER_WORDS: [&str; 8] = [
    "collision",
    "collides",
    "ground",
    "terrain",
    "platform",
    "background",
    "foreground",
    "player",
];

/// Real words that are a slip away from one of ours.
const NO_SLIPS: &str = "black block breakage chokepoint collided collusion conveyed crane crated \
    crater crave craze create declaration decorative fading lander larder mobster planer played \
    prayer seed smart sold spend sprig sprint star stark stat steed string switched wader wafer \
    wager waiter walter waver";

/// The one of `known` that `name` is a slip of the fingers for. A game has words of its own, so
/// this asks for more than nearness: "goat" is no slip for "goal", though "gaol" is.
pub(super) fn slip_for<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let joined = |name: &str| String::from_iter(Words::of(name).iter());
    let name = joined(name);
    let singular = name.strip_suffix('s').unwrap_or(&name);
    let is_it = |word: &str| word == name || word == singular;
    if NO_SLIPS.split(' ').any(is_it) || known.iter().any(|word| is_it(&joined(word))) {
        return None;
    }
    let is_slip = |typed: &str, meant: &str| {
        let letters = |word: &str| BTreeSet::from_iter(word.chars());
        typed.chars().next() == meant.chars().next()
            && match strsim::damerau_levenshtein(typed, meant) {
                1 => meant.len() > 4 || (meant.len() == 4 && letters(typed) == letters(meant)),
                2 => meant.len() > 8,
                _ => false,
            }
    };
    let is_meant = |word: &&str| {
        [&name, singular]
            .iter()
            .any(|it| is_slip(it, &joined(word)))
    };
    known.iter().copied().find(is_meant)
}

/// Something that is said of a name, with where it first is and how many times.
struct Sighting<'a> {
    place: &'a Place,
    layer: &'a str,
    cell: Option<[i32; 2]>,
    count: usize,
}

/// Warns of each slip in a document's names, and notes the properties that are left unread.
pub(super) fn review(document: &Document, report: &mut Report) {
    let known = [&ROLE_WORDS[..], &class_names(), &OTHER_WORDS].concat();
    let (mut sightings, mut said) = (BTreeMap::new(), HashMap::new());
    for layer in &document.layers {
        for (label, is_named, cell, count) in labels_in(document, layer) {
            // Thousands of objects often have one label.
            let name = if is_named { &*label.name } else { "" };
            let properties = label
                .properties
                .iter()
                .map(|it| (&it.name, switch(&it.value)));
            let key = (&label.class, name, Vec::from_iter(properties));
            let remarks = said
                .entry(key)
                .or_insert_with(|| on_label(label, name, &known));
            for remark in remarks.iter().cloned() {
                let first = Sighting {
                    place: &label.place,
                    layer: &layer.label.name,
                    cell,
                    count: 0,
                };
                sightings.entry(remark).or_insert(first).count += count;
            }
        }
    }
    for ((remark, is_slip), it) in sightings {
        let message = match it.cell {
            Some(cell) => format!("{}: {remark}", whereabouts(Some(it.layer), cell, it.count)),
            None => format!("layer {:?}: {remark}", it.layer),
        };
        match is_slip {
            true => report.warn(it.place, message),
            false => report.note(it.place, message),
        }
    }
}

/// Each label in a layer, whether its name counts, its first cell, and how often it is there.
fn labels_in<'a>(
    document: &'a Document,
    layer: &'a Layer,
) -> Vec<(&'a Label, bool, Option<[i32; 2]>, usize)> {
    let mut uses = BTreeMap::new();
    let mut by_pose = vec![(None, 0); layer.poses().len()];
    for placed in layer.cells() {
        let (first, count) = &mut by_pose[placed.pose as usize];
        (*first, *count) = (first.or(Some(placed.cell)), *count + 1);
    }
    for (pose, (first, count)) in layer.poses().iter().zip(by_pose).filter(|it| it.1.1 > 0) {
        uses.entry(pose.tile).or_insert((first, 0)).1 += count;
    }
    let first = layer.cells().first().map(|placed| placed.cell);
    let own = super::roles::labels(layer).map(|label| (label, label.class.is_empty(), first, 1));
    let tiles = uses.into_iter().flat_map(|(tile, (cell, count))| {
        (document.tiles[tile].labels()).map(move |label| (label, false, cell, count))
    });
    let objects = layer.objects().iter().map(|object| {
        let cells = object.outline.pixels().to_cells(document.cell);
        let cell = Some([cells.x.start, cells.y.start]);
        (&object.label, object.label.class.is_empty(), cell, 1)
    });
    own.chain(tiles).chain(objects).collect()
}

fn on_label(label: &Label, name: &str, known: &[&'static str]) -> Vec<(String, bool)> {
    let mut remarks = Vec::new();
    let mut slip = |kind: &str, text: &str, meant: Option<&str>| {
        let remark = |it| format!("the {kind} {text:?} means nothing here; did you mean {it:?}?");
        remarks.extend(meant.map(|meant| (remark(meant), true)));
    };
    slip("class", &label.class, slip_within(&label.class, known));
    slip("name", name, slip_within(name, known));
    let class = Words::of(&label.class).class().or(Words::of(name).class());
    let is_ours = class.is_some() || declared_mark(label).is_some();
    let own = is_ours.then(|| names_on(class.unwrap_or_default()));
    let mut unread = Vec::new();
    for property in label.properties.iter().filter(|it| claim(it).is_none()) {
        let (name, value) = (&property.name, &property.value);
        let meant = slip_for(name, own.as_deref().unwrap_or_default());
        slip("property", name, meant.or(slip_for(name, known)));
        let words = Words::of(name);
        if words.has_only(&[&["type", "kind", "class", "role", "collision"]]) {
            slip("value", value, slip_for(value, known));
        } else if words.is_explicit() && class.is_none() && switch(value) != Some(false) {
            unread.push(format!(
                "the property {name:?} is left unread; a rule can give it a role"
            ));
        }
    }
    remarks.extend(unread.into_iter().map(|remark| (remark, false)));
    remarks
}

/// The known word that a name, or one or two of its words, is a slip for.
fn slip_within(name: &str, known: &[&'static str]) -> Option<&'static str> {
    let words = Words::of(name);
    let words = Vec::from_iter(words.iter());
    let runs = words.windows(1).chain(words.windows(2));
    let is_understood = |run: &[&str]| {
        let words = Words::of(&run.join(" "));
        words.mark().is_some() || words.class().is_some()
    };
    runs.filter(|run| !is_understood(run))
        .find_map(|run| slip_for(&run.concat(), known))
}
