//! Fills the Tiled model from the tree of a map, tileset or template.

use std::rc::Rc;

use super::element::{self, Element, coordinate};
use super::label::label;
use super::model::{
    Chunk, Content, Data, Layer, Map, Object, Shape, SizedImage, Template, Tile, Tileset,
    TilesetSource, TilesetUse,
};
use super::project::Project;
use crate::import::document::{Image, Style};
use crate::import::limits::{self, Contents};
use crate::import::plane::Pair;
use crate::import::report::Result;
use crate::import::source::{Source, locate};

pub(super) fn read_map(source: &Source, project: &Project) -> Result<Map> {
    element::parse(source, project, "map", |map| {
        let orientation = map.text("orientation").to_lowercase();
        if !["", "orthogonal"].contains(&orientation.as_str()) {
            return Err(map.error(format!(
                "this map is {orientation}; only orthogonal maps are read"
            )));
        }
        let (infinite, mut contents) = (map.flag("infinite")?.unwrap_or(false), Contents::NEW);
        Ok(Map {
            label: label(map)?,
            render_order: map.text("renderorder").to_lowercase(),
            size: [map.required("width")?, map.required("height")?],
            tile_size: [map.required("tilewidth")?, map.required("tileheight")?],
            infinite,
            background: map.colour("backgroundcolor")?,
            parallax_origin: pair(map, ["parallaxoriginx", "parallaxoriginy"], 0.0)?,
            tilesets: tileset_uses(map)?,
            layers: layers(map, 0, infinite, &mut contents)?,
        })
    })
}

pub(super) fn read_tileset(source: &Source, project: &Project) -> Result<Tileset> {
    element::parse(source, project, "tileset", tileset)
}

pub(super) fn read_template(source: &Source, project: &Project) -> Result<Template> {
    element::parse(source, project, "template", |template| {
        let missing = || template.error("this template has no object".into());
        let object = object(template.child("object").ok_or_else(missing)?)?;
        if object.template.is_some() {
            return Err(object
                .label
                .place
                .error("a template cannot itself use a template"));
        }
        Ok(Template {
            tilesets: tileset_uses(template)?,
            object,
        })
    })
}

fn pair(element: Element, [x, y]: [&str; 2], default: f64) -> Result<Pair> {
    Ok([
        element.number(x)?.unwrap_or(default),
        element.number(y)?.unwrap_or(default),
    ])
}

fn size(element: Element) -> Result<Option<[u32; 2]>> {
    Ok(element
        .whole("width")?
        .zip(element.whole("height")?)
        .map(<[u32; 2]>::from))
}

fn tileset_uses(parent: Element) -> Result<Vec<TilesetUse>> {
    let read = |element: Element| {
        let source = match element.text("source") {
            "" => TilesetSource::Embedded(Rc::new(tileset(element)?)),
            path => TilesetSource::External(locate(&element.place(), path)),
        };
        Ok(TilesetUse {
            first_gid: element.required("firstgid")?,
            source,
            place: element.place(),
        })
    };
    parent.all("tileset").map(read).collect()
}

fn tileset(set: Element) -> Result<Tileset> {
    let offset = set
        .child("tileoffset")
        .map(|offset| pair(offset, ["x", "y"], 0.0));
    let tiles = set
        .all("tile")
        .map(|element| Ok((element.required("id")?, tile(element)?)));
    Ok(Tileset {
        label: label(set)?,
        tile_size: [set.required("tilewidth")?, set.required("tileheight")?],
        tile_count: set.whole("tilecount")?,
        columns: set.whole("columns")?,
        margin: set.whole("margin")?.unwrap_or(0),
        spacing: set.whole("spacing")?.unwrap_or(0),
        offset: offset.transpose()?.unwrap_or_default(),
        object_alignment: set.text("objectalignment").to_lowercase(),
        fits_grid: set.text("tilerendersize") == "grid",
        keeps_aspect: set.text("fillmode") == "preserve-aspect-fit",
        sheet: image(set)?,
        tiles: tiles.collect::<Result<_>>()?,
    })
}

fn tile(tile: Element) -> Result<Tile> {
    let shapes = tile
        .all("objectgroup")
        .flat_map(|group| group.all("object"));
    limits::OBJECTS.check(shapes.clone().count(), &tile.place())?;
    let frames = tile.all("animation").flat_map(|list| list.all("frame"));
    let frame = |frame: Element| Ok((frame.required("tileid")?, frame.required("duration")?));
    Ok(Tile {
        label: label(tile)?,
        image: image(tile)?,
        corner: [tile.whole("x")?.unwrap_or(0), tile.whole("y")?.unwrap_or(0)],
        size: size(tile)?,
        shapes: shapes.map(object).collect::<Result<_>>()?,
        frames: frames.map(frame).collect::<Result<_>>()?,
    })
}

fn image(parent: Element) -> Result<Option<SizedImage>> {
    let Some(element) = parent
        .child("image")
        .filter(|image| !image.text("source").is_empty())
    else {
        return Ok(None);
    };
    let image = Image {
        file: locate(&element.place(), element.text("source")),
        transparent: element
            .colour("trans")?
            .map(|[red, green, blue, _]| [red, green, blue]),
        place: element.place(),
    };
    Ok(Some(SizedImage {
        image,
        size: size(element)?,
    }))
}

fn layers(
    parent: Element,
    depth: usize,
    infinite: bool,
    contents: &mut Contents,
) -> Result<Vec<Layer>> {
    if depth > limits::NESTING {
        return Err(parent.error(format!(
            "groups are nested more than {} deep",
            limits::NESTING
        )));
    }
    let mut found = Vec::new();
    for layer in parent.children() {
        let content = match layer.tag() {
            "layer" => {
                let mut chunks = chunks(layer)?;
                chunks.retain(|chunk| !(infinite && chunk.data.is_blank()));
                for Chunk {
                    corner,
                    size,
                    place,
                    ..
                } in &chunks
                {
                    contents.admit_cells(*corner, *size, layer.text("name"), place)?;
                }
                Content::Tiles(chunks)
            }
            "objectgroup" => {
                contents
                    .objects
                    .spend(layer.all("object").count(), &layer.place())?;
                Content::Objects {
                    objects: layer.all("object").map(object).collect::<Result<_>>()?,
                    sorted_by_y: layer.text("draworder") != "index",
                }
            }
            "imagelayer" => Content::Image {
                image: image(layer)?,
                repeats: [layer.flag("repeatx")?, layer.flag("repeaty")?]
                    .map(|flag| flag == Some(true)),
            },
            "group" => Content::Group(layers(layer, depth + 1, infinite, contents)?),
            _ => continue,
        };
        contents.layers.spend(1, &layer.place())?;
        found.push(Layer {
            label: label(layer)?,
            style: style(layer)?,
            content,
        });
    }
    Ok(found)
}

fn style(layer: Element) -> Result<Style> {
    let tint = layer.colour("tintcolor")?.unwrap_or([u8::MAX; 4]);
    let mut tint = tint.map(|channel| f32::from(channel) / 255.0);
    tint[3] *= layer.number("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0) as f32;
    // Before Tiled 0.15, an image layer had a position where it now has an offset.
    let is_early = layer.tag() == "imagelayer"
        && layer.text("offsetx").is_empty()
        && layer.text("offsety").is_empty();
    let offset = if is_early {
        ["x", "y"]
    } else {
        ["offsetx", "offsety"]
    };
    Ok(Style {
        visible: layer.flag("visible")?.unwrap_or(true),
        tint,
        offset: pair(layer, offset, 0.0)?,
        parallax: pair(layer, ["parallaxx", "parallaxy"], 1.0)?,
    })
}

fn chunks(layer: Element) -> Result<Vec<Chunk>> {
    let Some(data) = layer.child("data") else {
        return Err(layer.error(format!("layer {:?} has no data", layer.text("name"))));
    };
    let chunk = |frame: Element, body: Element| {
        let cells = match data.text("encoding").to_lowercase().as_str() {
            "" | "csv" => Data::Csv(body.content().into()),
            "base64" => Data::Base64 {
                text: body.content().into(),
                compression: data.text("compression").to_lowercase(),
            },
            other => return Err(data.error(format!("the encoding {other:?} is not csv or base64"))),
        };
        Ok(Chunk {
            corner: [
                frame.whole("startx")?.or(frame.whole("x")?).unwrap_or(0),
                frame.whole("starty")?.or(frame.whole("y")?).unwrap_or(0),
            ],
            size: [frame.required("width")?, frame.required("height")?],
            data: cells,
            place: body.place(),
        })
    };
    match data.child("chunk") {
        Some(_) => data
            .all("chunk")
            .map(|element| chunk(element, element))
            .collect(),
        None => Ok(vec![chunk(layer, data)?]),
    }
}

fn object(object: Element) -> Result<Object> {
    let mut shape = None;
    for child in object.children() {
        shape = Some(match child.tag() {
            "properties" => continue,
            "point" => Shape::Point,
            "ellipse" => Shape::Ellipse,
            "capsule" => Shape::Capsule,
            "polygon" => Shape::Polygon(points(child)?),
            "polyline" => Shape::Polyline(points(child)?),
            "text" => Shape::Text,
            other => return Err(child.error(format!("<{other}> is not a shape that can be read"))),
        });
    }
    let template = Some(object.text("template")).filter(|path| !path.is_empty());
    Ok(Object {
        label: label(object)?,
        template: template.map(|path| locate(&object.place(), path)),
        position: pair(object, ["x", "y"], 0.0)?,
        size: [object.number("width")?, object.number("height")?],
        rotation: object.number("rotation")?,
        gid: object.whole("gid")?.filter(|&gid| gid != 0),
        visible: object.flag("visible")?,
        shape,
    })
}

fn points(path: Element) -> Result<Vec<Pair>> {
    let point = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some([coordinate(x)?, coordinate(y)?])
    };
    let points = path.value("points", "a list of x,y pairs in range", |text| {
        text.split_whitespace().map(point).collect()
    })?;
    Ok(points.unwrap_or_default())
}
