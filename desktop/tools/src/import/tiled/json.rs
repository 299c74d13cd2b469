//! Reads .tmj, .tsj, .tj and .json files into the tree that their XML would give.
//!
//! Most values have the same name in both. This is a list of where they differ.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::element::Node;
use crate::import::limits;
use crate::import::report::Result;
use crate::import::source::Source;

/// An object's values, not yet parsed. Each is a slice of the file, so its line is known.
type Members<'a> = BTreeMap<String, &'a RawValue>;

pub(super) fn parse(source: &Source) -> Result<Node<'_>> {
    check_size(source)?;
    let text = source.text().trim();
    let members: Members = source.json(text)?;
    // Early versions did not write the file's type.
    let signs = [
        ("layers", "map"),
        ("object", "template"),
        ("tilewidth", "tileset"),
    ];
    let sign = signs.iter().find(|(key, _)| members.contains_key(*key));
    Translator { source }.fill(sign.map_or("", |sign| sign.1), text, members)
}

/// Each level of nesting is parsed on its own, so the limits are checked first, in one pass.
fn check_size(source: &Source) -> Result<()> {
    let (mut depth, mut values, mut in_string, mut in_cells) = (0_usize, 0, false, false);
    let mut bytes = source.text().bytes().enumerate();
    while let Some((offset, byte)) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => drop(bytes.next()),
            (b'{', false) => {
                Node::check_depth(depth, offset, source)?;
                (depth, values) = (depth + 1, values + 1);
            }
            (b'[', false) => {
                let key = source.text()[..offset].trim_end().trim_end_matches(':');
                in_cells = key.trim_end().ends_with("\"data\"");
            }
            (b']', false) => in_cells = false,
            (b',', false) if !in_cells => values += 1,
            (b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    limits::VALUES.check(values, &source.file)
}

#[derive(Clone, Copy)]
struct Translator<'a> {
    source: &'a Source,
}

impl<'a> Translator<'a> {
    fn empty(self, tag: &'static str, text: &str) -> Node<'a> {
        Node {
            tag: tag.into(),
            offset: self.source.offset_of(text),
            ..Node::default()
        }
    }

    fn node(self, tag: &'static str, text: &'a str) -> Result<Node<'a>> {
        self.fill(tag, text, self.source.json(text)?)
    }

    fn nodes(self, tag: &'static str, text: &'a str) -> Result<Vec<Node<'a>>> {
        let items: Vec<&RawValue> = self.source.json(text)?;
        items
            .iter()
            .map(|item| self.node(tag, item.get()))
            .collect()
    }

    fn fill(self, tag: &'static str, text: &'a str, members: Members<'a>) -> Result<Node<'a>> {
        let mut node = self.empty(tag, text);
        for (key, value) in &members {
            match (key.as_str(), value.get()) {
                // JavaScript writes a number that has gone wrong as null, and 0 would hide that.
                ("x" | "y" | "width" | "height", "null") if tag == "object" => {
                    self.member(&mut node, key, "null")?;
                }
                (_, "null") | ("data" | "chunks" | "tiles" | "tileproperties", _) => {}
                (key, value) => self.member(&mut node, key, value)?,
            }
        }
        let member = |key: &str| Some(members.get(key)?.get()).filter(|&text| text != "null");
        match tag {
            "layer" => self.layer(&mut node, member("data"), member("chunks"))?,
            "chunk" => node.content = self.cells(member("data").unwrap_or_default())?,
            "tileset" => self.tiles(&mut node, member("tiles"), member("tileproperties"))?,
            _ => {}
        }
        // Only objects and tiles use "type" for their class.
        if tag != "object" && tag != "tile" {
            node.attributes.retain(|(key, _)| key != "type");
        }
        if node.get("image").is_some() {
            let names = [
                ("image", "source"),
                ("imagewidth", "width"),
                ("imageheight", "height"),
                ("transparentcolor", "trans"),
            ];
            node.children.push(Node {
                attributes: copies(&node, &names),
                ..self.empty("image", member("image").unwrap_or(text))
            });
        }
        Ok(node)
    }

    fn member(self, node: &mut Node<'a>, key: &str, value: &'a str) -> Result<()> {
        let children = &mut node.children;
        match key {
            "layers" => children.extend(self.nodes("layer", value)?),
            "tilesets" => children.extend(self.nodes("tileset", value)?),
            "objects" => children.extend(self.nodes("object", value)?),
            "tileset" => children.push(self.node("tileset", value)?),
            "object" => children.push(self.node("object", value)?),
            "objectgroup" => children.push(self.node("objectgroup", value)?),
            "tileoffset" => children.push(self.node("tileoffset", value)?),
            "properties" => children.push(self.properties(value)?),
            "animation" => children.push(Node {
                children: self.nodes("frame", value)?,
                ..self.empty("animation", value)
            }),
            "polygon" => children.push(self.path("polygon", value)?),
            "polyline" => children.push(self.path("polyline", value)?),
            "point" if value == "true" => children.push(self.empty("point", value)),
            "ellipse" if value == "true" => children.push(self.empty("ellipse", value)),
            "capsule" if value == "true" => children.push(self.empty("capsule", value)),
            "text" => children.push(self.empty("text", value)),
            _ => node
                .attributes
                .push((key.to_owned().into(), self.scalar(value)?)),
        }
        Ok(())
    }

    /// A string's text, or anything else as it is written.
    fn scalar(self, text: &'a str) -> Result<Cow<'a, str>> {
        Ok(match text.starts_with('"') {
            true => Cow::Owned(self.source.json(text)?),
            false => Cow::Borrowed(text),
        })
    }

    fn layer(
        self,
        layer: &mut Node<'a>,
        data: Option<&'a str>,
        chunks: Option<&'a str>,
    ) -> Result<()> {
        match layer.get("type").cloned() {
            Some(kind) if kind != "tilelayer" => layer.tag = kind,
            _ => {
                let Some(text) = data.or(chunks) else {
                    return Ok(());
                };
                let names = ["encoding", "compression"].map(|name| (name, name));
                let mut cells = self.empty("data", text);
                cells.attributes = copies(layer, &names);
                match data {
                    Some(data) => cells.content = self.cells(data)?,
                    None => cells.children = self.nodes("chunk", text)?,
                }
                layer.children.push(cells);
            }
        }
        Ok(())
    }

    /// Base64 is a string, and what is between an array's brackets is CSV.
    fn cells(self, text: &'a str) -> Result<Cow<'a, str>> {
        match text
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
        {
            Some(csv) => Ok(csv.into()),
            None => self.scalar(text),
        }
    }

    fn path(self, tag: &'static str, text: &'a str) -> Result<Node<'a>> {
        let pair = |point: &Node| {
            let [x, y] = ["x", "y"].map(|axis| point.get(axis).map_or("", |value| value));
            format!("{x},{y} ")
        };
        let points: String = self.nodes("point", text)?.iter().map(pair).collect();
        Ok(Node {
            attributes: vec![("points".into(), points.into())],
            ..self.empty(tag, text)
        })
    }

    /// Before Tiled 1.2, tiles were an object keyed by id, with their properties in another.
    fn tiles(
        self,
        set: &mut Node<'a>,
        tiles: Option<&'a str>,
        properties: Option<&'a str>,
    ) -> Result<()> {
        let by_id = |text: Option<&'a str>| match text.filter(|text| text.starts_with('{')) {
            Some(text) => self.source.json::<Members>(text),
            None => Ok(Members::new()),
        };
        if let Some(list) = tiles.filter(|text| !text.starts_with('{')) {
            set.children.extend(self.nodes("tile", list)?);
        }
        let mut found = BTreeMap::new();
        for (id, tile) in by_id(tiles)? {
            found.insert(id, self.node("tile", tile.get())?);
        }
        for (id, list) in by_id(properties)? {
            let tile = found
                .entry(id)
                .or_insert_with(|| self.empty("tile", list.get()));
            tile.children.push(self.properties(list.get())?);
        }
        for (id, mut tile) in found {
            tile.attributes.push(("id".into(), id.into()));
            set.children.push(tile);
        }
        Ok(())
    }

    /// A list of properties, or an object that maps names to values: a class's members are written
    /// that way, as all properties were before Tiled 1.2.
    fn properties(self, text: &'a str) -> Result<Node<'a>> {
        let mut list = self.empty("properties", text);
        if text.starts_with('{') {
            for (name, value) in self.source.json::<Members>(text)? {
                let mut property = self.empty("property", value.get());
                property.attributes.push(("name".into(), name.into()));
                list.children.push(self.with_value(property, value.get())?);
            }
            return Ok(list);
        }
        for item in self.source.json::<Vec<&RawValue>>(text)? {
            let mut members: Members = self.source.json(item.get())?;
            let value = members.remove("value").map_or("", RawValue::get);
            let property = self.fill("property", item.get(), members)?;
            list.children.push(self.with_value(property, value)?);
        }
        Ok(list)
    }

    fn with_value(self, mut property: Node<'a>, value: &'a str) -> Result<Node<'a>> {
        match value.starts_with('{') {
            true => property.children.push(self.properties(value)?),
            false => property.content = self.scalar(value)?,
        }
        Ok(property)
    }
}

/// Those of a node's attributes that are named first in each pair, under the second name.
fn copies<'a>(
    node: &Node<'a>,
    names: &[(&str, &'static str)],
) -> Vec<(Cow<'a, str>, Cow<'a, str>)> {
    let copy = |&(from, to): &(&str, &'static str)| Some((to.into(), node.get(from)?.clone()));
    names.iter().filter_map(copy).collect()
}
