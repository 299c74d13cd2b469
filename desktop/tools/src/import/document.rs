//! A level as any editor describes it, before anything in it has a meaning.
//!
//! Format readers fill this in. They settle everything that is particular to an editor (tile
//! ids, anchors, flips, groups, templates), so later stages see only names, shapes and pictures.

use std::path::PathBuf;

use super::plane::{Area, Outline, Pair, Transform};
use super::report::Place;

/// One level.
pub(super) struct Document {
    pub name: String,
    pub place: Place,
    /// A cell's width and height in pixels.
    pub cell: [i32; 2],
    /// The level's cells, or `None` if it is as large as what it holds.
    pub bounds: Option<Area>,
    pub background: Option<[u8; 3]>,
    pub properties: Vec<Property>,
    /// The tiles in use.
    pub tiles: Vec<Tile>,
    /// From back to front.
    pub layers: Vec<Layer>,
}

/// A named value, as text whatever type the editor gave it.
#[derive(Clone, Debug)]
pub(super) struct Property {
    pub name: String,
    pub value: String,
    pub place: Place,
}

/// What a designer wrote on a layer, tile or object.
#[derive(Clone, Debug)]
pub(super) struct Label {
    pub name: String,
    pub class: String,
    pub properties: Vec<Property>,
    pub place: Place,
}

impl Label {
    pub(super) fn blank(place: &Place) -> Self {
        Self {
            name: String::new(),
            class: String::new(),
            properties: Vec::new(),
            place: place.clone(),
        }
    }
}

pub(super) struct Tile {
    pub label: Label,
    pub size: Pair,
    /// Collision shapes, in the tile's own pixels.
    pub shapes: Vec<Object>,
    pub picture: Option<Picture>,
}

/// Where a tile's pixels are.
pub(super) struct Picture {
    pub image: Image,
    /// The tile's top left in the image.
    pub corner: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Image {
    pub file: PathBuf,
    /// A colour that stands for no colour.
    pub transparent: Option<[u8; 3]>,
    /// Where the image is named.
    pub place: Place,
}

pub(super) struct Layer {
    pub label: Label,
    /// The groups that hold it, from the inside out.
    pub groups: Vec<Label>,
    pub style: Style,
    pub content: Content,
}

/// How a layer is shown.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub visible: bool,
    /// Multiplies red, green, blue and opacity.
    pub tint: [f32; 4],
    /// Already applied to the layer's poses and outlines.
    pub offset: Pair,
    pub parallax: Pair,
}

pub(super) enum Content {
    /// Cells in drawing order. Each pose is relative to its cell's top left.
    Tiles {
        poses: Vec<Pose>,
        cells: Vec<Placed>,
    },
    /// Objects in drawing order.
    Objects(Vec<Object>),
}

/// A tile, and the map from its own pixels to where it is put.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    /// An index into [`Document::tiles`].
    pub tile: usize,
    pub transform: Transform,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub cell: [i32; 2],
    /// An index into the layer's poses.
    pub pose: u32,
}

pub(super) struct Object {
    pub label: Label,
    pub outline: Outline,
    /// The points of a polyline, or of a polygon with the first repeated. Other shapes have none.
    pub path: Vec<Pair>,
    /// The tile that it shows, if it is a tile object.
    pub pose: Option<Pose>,
    pub visible: bool,
}

impl Document {
    /// Where a layer's offset puts its cell (0, 0).
    pub(super) fn first_cell(&self, layer: &Layer) -> Outline {
        Outline::rectangle(self.cell.map(f64::from))
            .transformed(Transform::IDENTITY.shift(layer.style.offset))
    }

    /// The box that a posed tile fills.
    pub(super) fn frame(&self, pose: &Pose) -> Outline {
        Outline::rectangle(self.tiles[pose.tile].size).transformed(pose.transform)
    }
}

impl Layer {
    /// The layer's objects, if it has any.
    pub(super) fn objects(&self) -> &[Object] {
        match &self.content {
            Content::Objects(objects) => objects,
            Content::Tiles { .. } => &[],
        }
    }

    /// The layer's cells, if it has any.
    pub(super) fn cells(&self) -> &[Placed] {
        match &self.content {
            Content::Tiles { cells, .. } => cells,
            Content::Objects(_) => &[],
        }
    }
}
