//! The start and the goal that a rules file gives.

use super::entry::Entry;
use crate::import::document::{Document, Label, Layer, Object, Style};
use crate::import::plane::{Outline, Pair, Transform};
use crate::import::report::Result;
use crate::import::roles::known_class;

pub(super) struct Marker {
    label: Label,
    corner: Pair,
    size: Pair,
    is_in_cells: bool,
}

impl Marker {
    pub(super) fn read(class: &str, entry: &Entry) -> Result<Self> {
        let inner = entry.entries().unwrap_or_default();
        let (numbers, is_in_cells) = match &inner[..] {
            [cell] if cell.name.folded == "cell" => (cell.numbers(), true),
            _ => (entry.numbers(), false),
        };
        let (corner, size) = match numbers.as_deref() {
            Some(&[x, y]) => ([x, y], [f64::from(is_in_cells); 2]),
            Some(&[x, y, width, height]) if width.min(height) >= 0.0 => ([x, y], [width, height]),
            _ => {
                let must = "[x, y] or [x, y, width, height] in px, or { cell = [column, row] }";
                return Err(entry.fault(must));
            }
        };
        let label = Label {
            class: class.into(),
            ..Label::blank(&entry.name.place)
        };
        Ok(Self {
            label,
            corner,
            size,
            is_in_cells,
        })
    }

    /// Makes it the document's only object of its class.
    pub(super) fn replace_those_in(&self, document: &mut Document) {
        for layer in &mut document.layers {
            let is_kept = |object| known_class(layer, object) != Some(&self.label.class);
            let mut kept = Vec::from_iter(layer.objects().iter().map(is_kept)).into_iter();
            if let Some(objects) = layer.objects_mut() {
                objects.retain(|_| kept.next() == Some(true));
            }
        }
        let unit = document
            .cell
            .map(|side| if self.is_in_cells { side } else { 1 });
        let transform = Transform::IDENTITY
            .shift(self.corner)
            .scale(unit.map(f64::from));
        let object = Object::plain(
            self.label.clone(),
            Outline::rectangle(self.size).transformed(transform),
        );
        let label = Label::blank(&self.label.place);
        let layer = Layer::of_objects(label, Style::PLAIN, vec![object]);
        document.layers.push(layer);
    }
}
