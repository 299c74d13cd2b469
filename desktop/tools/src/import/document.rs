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
    pub editor: Editor,
    /// A cell's width and height in pixels.
    pub cell: [i32; 2],
    /// The level's cells, or `None` if it is as large as what it holds.
    pub bounds: Option<Area>,
    pub background: Option<[u8; 3]>,
    /// Layers with parallax are at their own offsets when the view's centre is here.
    pub parallax_origin: Pair,
    /// Where it lies among its file's other levels, if they make a world.
    pub site: Option<Site>,
    /// The levels that were joined to make it, its own first. A lone level has none.
    pub rooms: Vec<Room>,
    pub properties: Vec<Property>,
    /// The tiles in use.
    pub tiles: Vec<Tile>,
    /// From back to front.
    pub layers: Vec<Layer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Editor {
    Tiled,
    Ldtk,
}

/// A level's place in a world.
pub(super) struct Site {
    /// Its world's number and its depth there. Only levels on one plane can touch.
    pub plane: (usize, i32),
    /// In the world's coordinates.
    pub pixels: Area,
}

/// One of the levels in a joined document.
pub(super) struct Room {
    pub name: String,
    pub pixels: Area,
}

/// A named value, as text whatever type the editor gave it. An LDtk tag is one that is "true".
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
    /// The name of the layer that it is, or is in. Tiles and their shapes have none.
    pub layer: String,
    pub properties: Vec<Property>,
    pub place: Place,
}

impl Label {
    pub(super) fn blank(place: &Place) -> Self {
        Self {
            name: String::new(),
            class: String::new(),
            layer: String::new(),
            properties: Vec::new(),
            place: place.clone(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Tile {
    pub id: TileId,
    pub label: Label,
    pub size: Pair,
    /// Collision shapes, in the tile's own pixels.
    pub shapes: Vec<Object>,
    /// If it is animated, that of its first frame.
    pub picture: Option<Picture>,
    /// What fills it in place of a picture: an IntGrid value's colour, or a level's background.
    pub colour: Option<[u8; 3]>,
    /// Its frames, or none if it is still.
    pub animation: Vec<Frame>,
}

impl Tile {
    /// A tile that says and shows nothing.
    pub(super) fn blank(id: TileId, size: Pair, place: &Place) -> Self {
        Self {
            id,
            label: Label::blank(place),
            size,
            shapes: Vec::new(),
            picture: None,
            colour: None,
            animation: Vec::new(),
        }
    }
}

/// Which tile it is, in the terms that its editor shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum TileId {
    /// A tile of a tileset, by the tileset's name and its id there.
    InTileset { tileset: String, id: u32 },
    /// A value of an IntGrid layer. Its name, which may be empty, is also the tile's class.
    IntGrid {
        layer: String,
        value: u32,
        name: String,
    },
    /// A picture that is only shown, such as an image layer's, by a description of it.
    Scenery(String),
    /// Another tile, as the rule at this place changes it.
    Restated(Box<TileId>, Place),
}

impl TileId {
    pub(super) fn tileset(&self) -> Option<&str> {
        match self {
            Self::InTileset { tileset, .. } => Some(tileset),
            _ => None,
        }
    }
}

/// One step of a tile's animation. It is stretched to the tile's size.
#[derive(Clone)]
pub(super) struct Frame {
    pub picture: Picture,
    /// Its size in its image.
    pub size: [u32; 2],
    pub milliseconds: u32,
}

/// Where a tile's pixels are.
#[derive(Clone)]
pub(super) struct Picture {
    pub image: Image,
    /// The tile's top left in the image.
    pub corner: [u32; 2],
    /// The size of the part of the image that repeats to fill the tile, if one does.
    pub pattern: Option<[u32; 2]>,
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
    pub kind: Kind,
    pub style: Style,
    pub content: Content,
}

/// How a layer's content came to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// The designer put each tile or object there.
    Placed,
    /// Each tile is an IntGrid value. It is visible only if no tiles are made from it.
    IntGrid,
    /// The editor's rules made the tiles from the IntGrid layer of this name. They are art, even
    /// if their layer has that same name, unless a tile's own tags say otherwise.
    AutoTiles { source: String },
    /// One tile object of class "decoration" shows an image, repeated along x and y if so marked.
    Image { repeats: [bool; 2] },
    /// Walls and pits around a joined world's rooms. They are not the designer's ground.
    Fence,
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

impl Style {
    pub(super) const PLAIN: Self = Self {
        visible: true,
        tint: [1.0; 4],
        offset: [0.0; 2],
        parallax: [1.0; 2],
    };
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
    /// From 0 to 1. It multiplies the layer's.
    pub opacity: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub cell: [i32; 2],
    /// An index into the layer's poses.
    pub pose: u32,
}

#[derive(Clone)]
pub(super) struct Object {
    pub label: Label,
    pub outline: Outline,
    /// The points of a polyline, or of a polygon with the first repeated. Other shapes have none.
    pub path: Vec<Pair>,
    /// The tile that it shows, if it is a tile object.
    pub pose: Option<Pose>,
    pub visible: bool,
}

impl Object {
    /// A shape with no picture.
    pub(super) fn plain(label: Label, outline: Outline) -> Self {
        Self {
            label,
            outline,
            path: Vec::new(),
            pose: None,
            visible: true,
        }
    }

    /// How many corners and properties it has.
    pub(super) fn details(&self) -> usize {
        self.outline.points.len() + self.label.properties.len()
    }
}

impl Document {
    /// The labels of all its layers, groups, objects, tiles and shapes.
    pub(super) fn labels(&self) -> impl Iterator<Item = &Label> {
        let layers = self.layers.iter().flat_map(|layer| {
            let objects = layer.objects().iter().map(|object| &object.label);
            objects.chain(&layer.groups).chain([&layer.label])
        });
        layers.chain(self.tiles.iter().flat_map(Tile::labels))
    }

    /// Where a layer's offset puts its cell (0, 0).
    pub(super) fn first_cell(&self, layer: &Layer) -> Outline {
        Outline::rectangle(self.cell.map(f64::from))
            .transformed(Transform::IDENTITY.shift(layer.style.offset))
    }

    /// What a tile with no shapes fills, in cell (0, 0) of a tile layer.
    pub(super) fn footprint(&self, layer: &Layer, pose: &Pose) -> Outline {
        match self.editor {
            Editor::Tiled => self.first_cell(layer),
            // Each layer has a grid of its own, which its tiles fit.
            Editor::Ldtk => self.frame(pose),
        }
    }

    /// The box that a posed tile fills.
    pub(super) fn frame(&self, pose: &Pose) -> Outline {
        Outline::rectangle(self.tiles[pose.tile].size).transformed(pose.transform)
    }
}

impl Tile {
    /// Its label, then those of its shapes.
    pub(super) fn labels(&self) -> impl Iterator<Item = &Label> {
        let shapes = self.shapes.iter().map(|shape| &shape.label);
        [&self.label].into_iter().chain(shapes)
    }
}

impl Layer {
    /// A layer that only shows one tile, of this size.
    pub(super) fn of_scenery(
        label: Label,
        kind: Kind,
        tile: usize,
        size: Pair,
        transform: Transform,
    ) -> Self {
        let object = Object {
            label: Label {
                class: "decoration".into(),
                layer: label.name.clone(),
                ..Label::blank(&label.place)
            },
            outline: Outline::rectangle(size).transformed(transform),
            path: Vec::new(),
            pose: Some(Pose {
                tile,
                transform,
                opacity: 1.0,
            }),
            visible: true,
        };
        Self {
            kind,
            ..Self::of_objects(label, Style::PLAIN, vec![object])
        }
    }

    pub(super) fn of_objects(label: Label, style: Style, objects: Vec<Object>) -> Self {
        Self {
            label,
            groups: Vec::new(),
            kind: Kind::Placed,
            style,
            content: Content::Objects(objects),
        }
    }

    pub(super) fn objects_mut(&mut self) -> Option<&mut Vec<Object>> {
        match &mut self.content {
            Content::Objects(objects) => Some(objects),
            Content::Tiles { .. } => None,
        }
    }

    /// The poses of its cells, if it is a tile layer.
    pub(super) fn poses(&self) -> &[Pose] {
        match &self.content {
            Content::Tiles { poses, .. } => poses,
            Content::Objects(_) => &[],
        }
    }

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
