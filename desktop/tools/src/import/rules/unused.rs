//! Tells of the rules and sections that match nothing, which are most often misspelt.

use std::collections::BTreeSet;

use super::{Name, Rule, Rules, Subject, advice, fold};
use crate::import::document::Document;
use crate::import::report::Report;
use crate::import::roles::labels;

impl Rules {
    pub(super) fn report_unused(&self, documents: &[Document], known: &Known, report: &mut Report) {
        let levels: Vec<&str> = documents.iter().map(|it| &*it.name).collect();
        let mut sections = vec![(&self.shared, self.has_other_levels)];
        for (name, section) in &self.levels {
            let mut here = levels
                .iter()
                .map(|it| fold(it))
                .chain(self.file_names.clone());
            if here.any(|level| level == name.folded) {
                sections.push((section, false));
            } else if !self.neighbours.contains(&name.folded) {
                let (written, advice) = (&name.written, advice(name, &levels));
                let message = format!("no level here is called {written:?}{advice}");
                report.warn(&name.place, message);
            }
        }
        let file = documents[0].place.file.display();
        for (section, may_be_for_another) in sections {
            for rule in section.rules.iter().filter(|rule| !rule.is_used.get()) {
                let (what, name, candidates) = known.sought_by(rule);
                let advice = advice(name, &candidates);
                let message = format!("this rule matches nothing: {file} has no {what}{advice}");
                match may_be_for_another && advice.is_empty() {
                    true => report.note(&rule.name.place, message),
                    false => report.warn(&rule.name.place, message),
                }
            }
        }
    }
}

/// The names in a file that a rule could have meant.
#[derive(Default)]
pub(super) struct Known {
    layers: BTreeSet<String>,
    classes: BTreeSet<String>,
    properties: BTreeSet<String>,
    tilesets: BTreeSet<String>,
}

impl Known {
    pub(super) fn in_documents(documents: &[Document]) -> Self {
        let mut known = Self::default();
        for document in documents {
            let layers = document.layers.iter().flat_map(labels);
            known.layers.extend(layers.map(|it| it.name.clone()));
            let tilesets = document.tiles.iter().filter_map(|tile| tile.id.tileset());
            known.tilesets.extend(tilesets.map(Into::into));
            for label in document.labels() {
                known
                    .classes
                    .extend([&label.class, &label.name].map(Clone::clone));
                for it in &label.properties {
                    let pair = format!("{}={}", it.name, it.value);
                    known.properties.extend([it.name.clone(), pair]);
                }
            }
        }
        known
    }

    /// What an unused rule looks for, its name for that, and the names that there are.
    fn sought_by<'a>(&'a self, rule: &'a Rule) -> (String, &'a Name, Vec<&'a str>) {
        let lacks =
            |names: &BTreeSet<String>, name: &Name| names.iter().all(|it| fold(it) != name.folded);
        let (kind, name, names) = match &rule.subject {
            Subject::Layer => ("layer", &rule.name, &self.layers),
            Subject::Class => ("class or object", &rule.name, &self.classes),
            Subject::Property(..) => ("property", &rule.name, &self.properties),
            Subject::Tiles(Some(set), _) if lacks(&self.tilesets, set) => {
                ("tile from a tileset", set, &self.tilesets)
            }
            Subject::Values(Some(layer), _) if lacks(&self.layers, layer) => {
                ("layer", layer, &self.layers)
            }
            Subject::Tiles(..) => ("tile with the id", &rule.name, const { &BTreeSet::new() }),
            Subject::Values(..) => ("IntGrid value", &rule.name, &self.classes),
        };
        let names = names.iter().map(String::as_str).collect();
        (format!("{kind} {:?}", name.written), name, names)
    }
}
