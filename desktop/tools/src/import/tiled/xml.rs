//! Reads .tmx, .tsx and .tx files into a tree.

use std::borrow::Cow;
use std::fmt::Display;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::element::Node;
use crate::import::limits;
use crate::import::report::Result;
use crate::import::source::{Source, excerpt};

pub(super) fn parse(source: &Source) -> Result<Node<'_>> {
    let damaged = |offset: usize, cause: &dyn Display| {
        let place = source.place_at(offset);
        let cause = excerpt(&cause.to_string());
        place.error(format!("this is not XML, or it is damaged: {cause}"))
    };
    let mut reader = Reader::from_str(source.text());
    reader.config_mut().expand_empty_elements = true;
    let (mut open, mut values) = (Vec::<Node>::new(), limits::VALUES);
    loop {
        let offset = reader.buffer_position() as usize;
        let event = reader.read_event();
        let text = match event.map_err(|error| damaged(reader.error_position() as usize, &error))? {
            Event::Start(start) => {
                Node::check_depth(open.len(), offset, source)?;
                let node = node(&start, offset).map_err(|error| damaged(offset, &error))?;
                if !open.last().is_some_and(|parent| is_cell(parent, &node)) {
                    values.spend(1 + node.attributes.len(), &source.place_at(offset))?;
                }
                open.push(node);
                continue;
            }
            Event::End(_) => {
                let mut closed = open.pop().expect("the reader pairs each end with a start");
                closed.children.shrink_to_fit();
                match open.last_mut() {
                    Some(parent) => adopt(parent, closed),
                    None => return Ok(closed),
                }
                continue;
            }
            Event::Text(text) => text.into_inner(),
            Event::CData(text) => text.into_inner(),
            Event::GeneralRef(_) => {
                let written = &source.text()[offset..reader.buffer_position() as usize];
                unescape(written).map_err(|error| damaged(offset, &error))?
            }
            Event::Eof => {
                let end = source.text().trim_end().len();
                return Err(damaged(end, &"it ends too soon"));
            }
            _ => continue,
        };
        match open.last_mut() {
            Some(parent) if parent.content.is_empty() => parent.content = text,
            Some(parent) if !text.trim().is_empty() => parent.content.to_mut().push_str(&text),
            _ => {}
        }
    }
}

fn node(start: &BytesStart, offset: usize) -> quick_xml::Result<Node<'static>> {
    let owned = |text: &str| Cow::Owned(text.to_owned());
    let mut attributes = Vec::new();
    for attribute in start.attributes().take(limits::VALUES.most()) {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
        attributes.push((owned(attribute.key.as_ref()), owned(&value)));
    }
    Ok(Node {
        tag: owned(start.name().as_ref()),
        attributes,
        offset,
        ..Node::default()
    })
}

/// A layer may have an element for each of a million cells, so those are kept as CSV.
fn is_cell(parent: &Node, child: &Node) -> bool {
    child.tag == "tile" && (parent.tag == "data" || parent.tag == "chunk")
}

fn adopt<'a>(parent: &mut Node<'a>, child: Node<'a>) {
    if is_cell(parent, &child) {
        let cells = parent.content.to_mut();
        cells.push_str(child.get("gid").map_or("0", |gid| gid));
        cells.push(',');
    } else {
        parent.children.push(child);
    }
}
