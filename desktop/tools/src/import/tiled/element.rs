//! XML elements whose attributes parse to values, or to errors that give the line.

use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};

use crate::import::limits;
use crate::import::report::{ImportError, Place, Result};

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    node: Node<'a, 'a>,
    file: &'a Place,
    /// The offset of each line break. The parser's own look-up rescans the text at each call.
    breaks: &'a [usize],
}

/// Parses `text` and hands its root element, which must be a `<tag>`, to `read`.
pub(super) fn parse<T>(
    text: &str,
    file: &Place,
    tag: &str,
    read: impl FnOnce(Element) -> Result<T>,
) -> Result<T> {
    // Early versions of Tiled wrote a DOCTYPE.
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let breaks: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let xml = text.trim_start();
    let blank_lines = breaks.partition_point(|&offset| offset < text.len() - xml.len());
    let document = Document::parse_with_options(xml, options).map_err(|error| {
        let line = match error {
            roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => {
                text.lines().count()
            }
            _ => error.pos().row as usize + blank_lines,
        };
        Place {
            line: Some(line),
            ..file.clone()
        }
        .error(format!(
            "this is not the XML of a Tiled {tag}, or it is damaged: {error}"
        ))
    })?;
    let breaks: Vec<usize> = breaks
        .iter()
        .map(|offset| (offset + 1).saturating_sub(text.len() - xml.len()))
        .collect();
    let root = Element {
        node: document.root_element(),
        file,
        breaks: &breaks,
    };
    if root.tag() != tag {
        return Err(root.error(format!(
            "expected a Tiled <{tag}>, but found <{}>",
            root.tag()
        )));
    }
    read(root)
}

impl<'a> Element<'a> {
    pub(super) fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub(super) fn place(self) -> Place {
        let line = self
            .breaks
            .partition_point(|&offset| offset <= self.node.range().start)
            + 1;
        Place {
            line: Some(line),
            ..self.file.clone()
        }
    }

    pub(super) fn error(self, message: String) -> ImportError {
        self.place().error(message)
    }

    pub(super) fn children(self) -> impl Iterator<Item = Self> {
        self.node
            .children()
            .filter(Node::is_element)
            .map(move |node| Self { node, ..self })
    }

    pub(super) fn all(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.tag() == tag)
    }

    pub(super) fn child(self, tag: &'static str) -> Option<Self> {
        self.all(tag).next()
    }

    /// The text between its tags.
    pub(super) fn content(self) -> String {
        self.node
            .children()
            .filter(Node::is_text)
            .filter_map(|node| node.text())
            .collect()
    }

    /// An attribute's text, which is empty if it is absent.
    pub(super) fn text(self, name: &str) -> &'a str {
        self.node.attribute(name).unwrap_or_default()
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
            self.error(format!(
                "<{}> has {name}={text:?}, which is not {expected}",
                self.tag()
            ))
        })
    }

    pub(super) fn whole<T: FromStr>(self, name: &str) -> Result<Option<T>> {
        self.value(name, "a whole number in range", |text| text.parse().ok())
    }

    pub(super) fn required<T: FromStr>(self, name: &str) -> Result<T> {
        self.whole(name)?
            .ok_or_else(|| self.error(format!("<{}> has no {name}", self.tag())))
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

    /// Reads `#RRGGBB` or `#AARRGGBB` as red, green, blue and opacity.
    pub(super) fn colour(self, name: &str) -> Result<Option<[u8; 4]>> {
        self.value(name, "a colour", |text| {
            let digits = text.trim_start_matches('#');
            let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
            match digits.len() {
                6 => Some([red, green, blue, u8::MAX]),
                8 => Some([red, green, blue, alpha]),
                _ => None,
            }
        })
    }
}

pub(super) fn coordinate(text: &str) -> Option<f64> {
    text.parse()
        .ok()
        .filter(|value: &f64| value.abs() <= limits::COORDINATE)
}
