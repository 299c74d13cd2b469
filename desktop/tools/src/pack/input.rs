//! What goes into a pack: plain, owned descriptions of levels.

use std::collections::BTreeMap;

use surefoot::{Effect, Fx, Grid, Layers, Material, Point, Rect, Shape, Size, Tile, Turn};
use surefoot_kit::{Depth, Rgb, Scrolling, ShownIn};

/// Numbers by name.
pub type Properties = BTreeMap<String, Fx>;

/// One level, ready to be packed. Positions are in level pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelData {
    /// Its name, which no other level in the pack may have.
    pub name: String,
    /// The size of a cell in level pixels.
    pub grid: Grid,
    /// The column and row of the map's top left cell.
    pub origin: Point,
    /// The map's width in cells.
    pub columns: u32,
    /// The map's height in cells.
    pub rows: u32,
    /// The collision tiles, in any order. Repeated and unused ones cost nothing.
    pub tiles: Vec<TileData>,
    /// For each cell, row by row, an index into `tiles`.
    pub cells: Vec<u32>,
    /// Where the player's feet start.
    pub start: Point,
    /// If it is a world of joined rooms, the name and start of each of the others.
    pub entrances: Vec<(String, Point)>,
    /// The things placed in it.
    pub objects: Vec<ObjectData>,
    /// The map's own numbers, tuning among them.
    pub properties: Properties,
    /// How it looks.
    pub art: ArtData,
}

/// A collision tile that owns its shape.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileData {
    /// What it blocks.
    pub material: Material,
    /// The part of its cell that it fills.
    pub shape: ShapeData,
    /// How the shape is flipped or turned.
    pub turn: Turn,
    /// The layers of the bodies that it blocks.
    pub blocks: Layers,
    /// What else it does.
    pub effect: Effect,
    /// Bits for the game, such as [`BREAKABLE`](surefoot_kit::BREAKABLE).
    pub tag: u8,
}

impl TileData {
    /// Air.
    pub const EMPTY: Self = Self::full(Material::Empty);
    /// Plain ground.
    pub const SOLID: Self = Self::full(Material::Solid);

    /// A whole cell of one material, with no effect.
    pub const fn full(material: Material) -> Self {
        Self {
            material,
            shape: ShapeData::Full,
            turn: Turn::NONE,
            blocks: Layers::ALL,
            effect: Effect::None,
            tag: 0,
        }
    }

    /// The tile as the physics sees it.
    pub fn as_tile(&self) -> Tile<'_> {
        let shape = match self.shape {
            ShapeData::Full => Shape::Full,
            ShapeData::Block {
                left,
                top,
                right,
                bottom,
            } => Shape::Block {
                left,
                top,
                right,
                bottom,
            },
            ShapeData::Slope { left, right } => Shape::Slope { left, right },
            ShapeData::Mask(ref columns) => Shape::Mask(columns),
        };
        Tile {
            material: self.material,
            shape,
            turn: self.turn,
            blocks: self.blocks,
            effect: self.effect,
            tag: self.tag,
        }
    }
}

impl From<Tile<'_>> for TileData {
    fn from(tile: Tile<'_>) -> Self {
        let shape = match tile.shape {
            Shape::Full => ShapeData::Full,
            Shape::Block {
                left,
                top,
                right,
                bottom,
            } => ShapeData::Block {
                left,
                top,
                right,
                bottom,
            },
            Shape::Slope { left, right } => ShapeData::Slope { left, right },
            Shape::Mask(columns) => ShapeData::Mask(columns.to_vec()),
        };
        Self {
            material: tile.material,
            shape,
            turn: tile.turn,
            blocks: tile.blocks,
            effect: tile.effect,
            tag: tile.tag,
        }
    }
}

/// A [`Shape`] that owns its mask.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ShapeData {
    /// The whole cell.
    Full,
    /// A rectangle, set in from each side of the cell.
    Block {
        /// Empty pixels to its left.
        left: u8,
        /// Empty pixels above it.
        top: u8,
        /// Empty pixels to its right.
        right: u8,
        /// Empty pixels below it.
        bottom: u8,
    },
    /// A floor that runs straight between two heights.
    Slope {
        /// The height at the cell's left edge.
        left: u16,
        /// The height at the cell's right edge.
        right: u16,
    },
    /// For each column, the empty pixels above and below.
    Mask(Vec<[u8; 2]>),
}

/// Something placed in a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ObjectData {
    /// What it is, such as `"goal"`.
    pub class: String,
    /// Where it is. A point has no width or height.
    pub rect: Rect,
    /// The points of its path, if it is one.
    pub points: Vec<Point>,
    /// Its own numbers.
    pub properties: Properties,
}

/// How a level looks. Pixels and cells both count from 1, and keep 0 for nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArtData {
    /// The size of a cell on screen, from 1 to 256 px a side.
    pub tile_size: Size,
    /// The colour behind every layer.
    pub background: Rgb,
    /// Up to [`Palette::LEVEL_COLOURS`](surefoot_kit::Palette::LEVEL_COLOURS) colours.
    pub palette: Vec<Rgb>,
    /// Each tile's pixels, row by row: 0 is transparent, and `n` is `palette[n - 1]`.
    /// Repeated, unused and wholly transparent tiles cost nothing.
    pub tiles: Vec<Vec<u8>>,
    /// The frames of each animated tile, which loop.
    pub animations: Vec<Vec<FrameData>>,
    /// The layers, from back to front.
    pub layers: Vec<LayerData>,
}

impl ArtData {
    /// No art: a black background, with each cell this large on screen.
    pub fn blank(tile_size: Size) -> Self {
        Self {
            tile_size,
            background: [0; 3],
            palette: vec![],
            tiles: vec![],
            animations: vec![],
            layers: vec![],
        }
    }
}

/// One frame of an animated tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FrameData {
    /// What it shows: 0 is nothing, and `n` is `tiles[n - 1]`.
    pub tile: u32,
    /// How long it lasts.
    pub milliseconds: u32,
}

/// One layer of art.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LayerData {
    /// Which side of the actors it is drawn on.
    pub depth: Depth,
    /// The cells in which it is drawn.
    pub shown_in: ShownIn,
    /// How it answers to edits and to scrolling.
    pub kind: LayerKind,
    /// For each cell, row by row: 0 is no tile, and `n` is `tiles[n - 1]`. The numbers go on
    /// through `animations`.
    pub cells: Vec<u32>,
}

/// What a layer of art is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerKind {
    /// It has the map's cells, and edits leave it alone.
    Scenery,
    /// It has the map's cells and pictures the collision, so edits change it.
    Terrain,
    /// It has parallax or repeats, and is drawn whatever the edits.
    Backdrop {
        /// Its own columns and rows.
        cells: Rect,
        /// How it scrolls across, and down.
        scrolling: [Scrolling; 2],
    },
}
