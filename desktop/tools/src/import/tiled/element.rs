//! A Tiled file as a tree in the shape of its XML, whose attributes parse to values or to errors
//! that give the line. JSON is put in the same shape, so what a file means is decided only once.

use std::borrow::Cow;

use super::project::Project;
use super::{json, xml};
use crate::import::limits;
use crate::import::report::{ImportError, Place, Result};
use crate::import::source::{self, Source};

/// Elements within elements: the deepest groups, and what a layer in them can hold.
const DEPTH: usize = 2 * limits::NESTING;

#[derive(Default)]
pub(super) struct Node<'a> {
    pub tag: Cow<'a, str>,
    pub attributes: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    pub children: Vec<Self>,
    /// The text between its tags.
    pub content: Cow<'a, str>,
    /// Where it begins in its file.
    pub offset: usize,
}

impl<'a> Node<'a> {
    pub(super) fn get(&self, name: &str) -> Option<&Cow<'a, str>> {
        let found = self.attributes.iter().find(|(key, _)| key == name);
        found.map(|(_, value)| value)
    }

    /// Refuses a node that is `depth` deep, before a reader goes further down.
    pub(super) fn check_depth(depth: usize, offset: usize, source: &Source) -> Result<()> {
        if depth > DEPTH {
            let message = format!("this is nested more than {DEPTH} deep");
            return Err(source.place_at(offset).error(message));
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    node: &'a Node<'a>,
    source: &'a Source,
    pub project: &'a Project,
}

/// Parses a file, which must hold a map, tileset or template as `tag` says, and hands it to `read`.
pub(super) fn parse<T>(
    source: &Source,
    project: &Project,
    tag: &str,
    read: impl FnOnce(Element) -> Result<T>,
) -> Result<T> {
    let node = &match source.is_json() {
        true => json::parse(source)?,
        false => xml::parse(source)?,
    };
    let root = Element {
        node,
        source,
        project,
    };
    match root.tag() {
        found if found == tag => read(root),
        found @ ("tileset" | "template") if tag == "map" => {
            Err(root.error(format!("this is a Tiled {found}; open a map that uses it")))
        }
        found @ ("map" | "tileset" | "template") => {
            Err(root.error(format!("this is a Tiled {found}, where a {tag} is needed")))
        }
        _ => Err(root.error(format!("this is not a Tiled {tag}"))),
    }
}

impl<'a> Element<'a> {
    pub(super) fn tag(self) -> &'a str {
        &self.node.tag
    }

    pub(super) fn place(self) -> Place {
        self.source.place_at(self.node.offset)
    }

    pub(super) fn error(self, message: String) -> ImportError {
        self.place().error(message)
    }

    pub(super) fn children(self) -> impl Iterator<Item = Self> + Clone {
        let nodes = self.node.children.iter();
        nodes.map(move |node| Self { node, ..self })
    }

    pub(super) fn all(self, tag: &'static str) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(move |child| child.tag() == tag)
    }

    pub(super) fn child(self, tag: &'static str) -> Option<Self> {
        self.all(tag).next()
    }

    pub(super) fn content(self) -> &'a str {
        &self.node.content
    }

    /// An attribute's text, which is empty if it is absent.
    pub(super) fn text(self, name: &str) -> &'a str {
        self.node.get(name).map_or("", |value| value)
    }

    /// An optional attribute, read by `parse`. `expected` describes what that accepts.
    pub(super) fn value<T>(
        self,
        name: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let text = self.text(name).trim();
        if text.is_empty() {
            return Ok(None);
        }
        parse(text).map(Some).ok_or_else(|| {
            let (tag, text) = (self.tag(), source::excerpt(text));
            self.error(format!(
                "this {tag} has {name}={text:?}, which is not {expected}"
            ))
        })
    }

    /// Some exporters write 16 as 16.0.
    pub(super) fn whole<T: TryFrom<i64>>(self, name: &str) -> Result<Option<T>> {
        self.value(name, "a whole number in range", |text| {
            let number = text.parse().ok().filter(|it: &f64| it.fract() == 0.0)?;
            T::try_from(number as i64).ok()
        })
    }

    pub(super) fn required<T: TryFrom<i64>>(self, name: &str) -> Result<T> {
        self.whole(name)?
            .ok_or_else(|| self.error(format!("this {} has no {name}", self.tag())))
    }

    pub(super) fn number(self, name: &str) -> Result<Option<f64>> {
        self.value(name, "a number in range", coordinate)
    }

    pub(super) fn flag(self, name: &str) -> Result<Option<bool>> {
        self.value(name, "0 or 1", |text| match text.to_lowercase().as_str() {
            "0" | "false" => Some(false),
            "1" | "true" => Some(true),
            _ => None,
        })
    }

    pub(super) fn colour(self, name: &str) -> Result<Option<[u8; 4]>> {
        self.value(name, "a colour", source::colour)
    }
}

pub(super) fn coordinate(text: &str) -> Option<f64> {
    text.parse()
        .ok()
        .filter(|value: &f64| value.abs() <= limits::COORDINATE)
}
