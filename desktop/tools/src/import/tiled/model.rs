//! A Tiled map as its files state it, whatever their syntax. Nothing is resolved yet.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use crate::import::document::{Image, Label, Style};
use crate::import::plane::Pair;
use crate::import::report::Place;

pub(super) struct Map {
    pub label: Label,
    pub render_order: String,
    pub size: [i32; 2],
    pub tile_size: [i32; 2],
    pub infinite: bool,
    pub background: Option<[u8; 4]>,
    pub parallax_origin: Pair,
    pub tilesets: Vec<TilesetUse>,
    pub layers: Vec<Layer>,
}

/// A tileset, and the global id that its first tile has in one map or template.
pub(super) struct TilesetUse {
    pub first_gid: u32,
    pub source: TilesetSource,
    pub place: Place,
}

pub(super) enum TilesetSource {
    Embedded(Rc<Tileset>),
    External(PathBuf),
}

pub(super) struct Tileset {
    pub label: Label,
    pub tile_size: [u32; 2],
    pub tile_count: Option<u32>,
    pub columns: Option<u32>,
    pub margin: u32,
    pub spacing: u32,
    pub offset: Pair,
    pub object_alignment: String,
    /// Tiles are drawn at the size of the map's cells, not at their own.
    pub fits_grid: bool,
    /// A resized tile keeps its proportions.
    pub keeps_aspect: bool,
    /// The sheet that tiles are cut from. A collection of images has none.
    pub sheet: Option<SizedImage>,
    pub tiles: HashMap<u32, Tile>,
}

pub(super) struct SizedImage {
    pub image: Image,
    pub size: Option<[u32; 2]>,
}

pub(super) struct Tile {
    pub label: Label,
    pub image: Option<SizedImage>,
    /// The part of its own image that it shows.
    pub corner: [u32; 2],
    pub size: Option<[u32; 2]>,
    pub shapes: Vec<Object>,
    /// Each frame's tile id and milliseconds.
    pub frames: Vec<(u32, u32)>,
}

pub(super) struct Layer {
    pub label: Label,
    pub style: Style,
    pub content: Content,
}

pub(super) enum Content {
    Tiles(Vec<Chunk>),
    Objects {
        objects: Vec<Object>,
        sorted_by_y: bool,
    },
    Image {
        image: Option<SizedImage>,
        repeats: [bool; 2],
    },
    Group(Vec<Layer>),
}

/// A block of cells. A layer of a finite map has one.
pub(super) struct Chunk {
    pub corner: [i32; 2],
    pub size: [u32; 2],
    pub data: Data,
    pub place: Place,
}

pub(super) enum Data {
    Csv(String),
    Base64 { text: String, compression: String },
}

/// What is `None` or empty here comes from the template, if there is one.
pub(super) struct Object {
    pub label: Label,
    pub template: Option<PathBuf>,
    pub position: Pair,
    pub size: [Option<f64>; 2],
    pub rotation: Option<f64>,
    pub gid: Option<u32>,
    pub visible: Option<bool>,
    pub shape: Option<Shape>,
}

pub(super) enum Shape {
    Point,
    Ellipse,
    Capsule,
    Polygon(Vec<Pair>),
    Polyline(Vec<Pair>),
    Text,
}

pub(super) struct Template {
    pub tilesets: Vec<TilesetUse>,
    pub object: Object,
}
