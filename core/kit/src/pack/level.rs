//! One level of a pack.

use core::fmt;

use surefoot::{Fx, Grid, Momentum, Point, Rect, Size, Sketch, Terrain, Tile, Tuning};

use super::art::Art;
use super::bytes::{Reader, Sections, require};
use super::collision::Collision;
use super::format::{MAX_ART_TILE, tag};
use super::objects::{Objects, in_reach};
use super::{Object, PackError, Settings};

/// A level's terrain, objects and art, read in place from its [`Pack`](super::Pack).
///
/// Positions are in the level file's own pixels, whatever size its art has on screen.
/// Beyond the map it is solid to the left and right at every height, and empty above and below.
///
/// [`tuning`](Self::tuning) and [`object`](Self::object) search nothing, so a game can call them
/// each tick. [`property`](Self::property) compares names.
#[derive(Clone, Copy)]
// In this order, a small chip reaches what each step needs in one instruction.
#[repr(C)]
pub struct Level<'a> {
    grid: Grid,
    collision: Collision<'a>,
    name: &'a str,
    checksum: u32,
    start: Point,
    pub(crate) tuning: Tuning,
    pub(crate) settings: Settings,
    objects: Objects<'a>,
    pub(super) sections: Sections<'a>,
    pub(crate) art: Art<'a>,
}

impl<'a> Level<'a> {
    pub(super) const SECTIONS: &'static [[u8; 4]] = &[
        tag::NAME,
        tag::HEAD,
        tag::ORIGIN,
        tag::CELLS,
        tag::TILES,
        tag::MASKS,
        tag::OBJECTS,
        tag::POINTS,
        tag::PROPERTIES,
        tag::TEXT,
        tag::COLOURS,
        tag::ART,
        tag::LAYER,
        tag::ANIMATIONS,
        tag::FRAMES,
    ];

    pub(super) fn parse(sections: Sections<'a>, pixels: &'a [u8]) -> Result<Self, PackError> {
        let (checksum, name) = sections.parse(tag::NAME, |bytes| {
            let mut reader = Reader(bytes);
            Some((reader.u32()?, str::from_utf8(reader.0).ok()?))
        })?;
        let (grid, art_tile, start) = sections.parse(tag::HEAD, |bytes| {
            let mut reader = Reader(bytes);
            Some((
                Grid::new(reader.u16()?, reader.u16()?)?,
                Size::new(reader.u16()?, reader.u16()?),
                Point::new(reader.i32()?, reader.i32()?),
            ))
        })?;
        let objects = Objects::parse(sections)?;
        let mut tuning = Tuning::for_tile(grid.tile_size().height);
        for (name, value) in objects.level_properties.iter() {
            // The writer refuses bad tuning, so what fails here is one of the game's own properties.
            tuning.set(name, value).ok();
        }
        Ok(Self {
            collision: Collision::parse(sections, grid)?,
            grid,
            name,
            checksum,
            start,
            tuning,
            settings: Settings::default(),
            objects,
            sections,
            art: Art::parse(sections, art_tile, pixels)?,
        })
    }

    pub(super) fn validate(&self) -> Result<(), PackError> {
        let Size { width, height } = self.art.tile_size;
        let drawable = |side| (1..=MAX_ART_TILE).contains(&side);
        require(tag::HEAD, drawable(width) && drawable(height))?;
        require(tag::HEAD, in_reach(self.start.x) && in_reach(self.start.y))?;
        let fits = |first: i32, cells: u32, side: u16| {
            let edges = [first, first.saturating_add_unsigned(cells)];
            cells > 0
                && edges
                    .iter()
                    .all(|edge| in_reach(edge.saturating_mul(side.into())))
        };
        let (Collision { origin, cells, .. }, tile) = (self.collision, self.grid.tile_size());
        require(tag::CELLS, fits(origin.x, cells.columns, tile.width))?;
        require(tag::CELLS, fits(origin.y, cells.rows, tile.height))?;
        require(
            tag::REPLAY,
            self.replays().count() == self.sections.all(tag::REPLAY).count(),
        )?;
        require(
            tag::ENTRANCE,
            self.entrances().count() == self.sections.all(tag::ENTRANCE).count(),
        )?;
        self.collision.validate()?;
        self.objects.validate()?;
        self.art.validate()
    }

    /// The name that it was packed under.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// Identifies all that affects play. Renaming or repainting a level leaves it the same, but
    /// scaling its art does not, since that moves the camera.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }

    /// The map's extent. Only an infinite map's top left corner can be other than (0, 0).
    pub fn bounds(&self) -> Rect {
        let Collision { origin, cells, .. } = self.collision;
        let tile = self.grid.tile_size();
        let (width, height) = (i32::from(tile.width), i32::from(tile.height));
        Rect {
            left: origin.x * width,
            top: origin.y * height,
            right: (origin.x + cells.columns as i32) * width,
            bottom: (origin.y + cells.rows as i32) * height,
        }
    }

    /// The text of each replay that was packed with it, for
    /// [`Replay::read`](crate::replay::Replay::read).
    pub fn replays(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let payloads = self.sections.all(tag::REPLAY);
        payloads.filter_map(|text| str::from_utf8(text).ok())
    }

    /// Where the player's feet start.
    pub fn start(&self) -> Point {
        self.start
    }

    /// If it is a world of joined rooms, the same level as it is entered in each of the others:
    /// with that room's name, and a start and checksum of its own.
    pub fn entrances(&self) -> impl Iterator<Item = Self> + Clone + use<'a> {
        let level = *self;
        self.sections.all(tag::ENTRANCE).filter_map(move |bytes| {
            let mut reader = Reader(bytes);
            let (checksum, start) = (reader.u32()?, Point::new(reader.i32()?, reader.i32()?));
            let name = str::from_utf8(reader.0).ok()?;
            (in_reach(start.x) && in_reach(start.y)).then_some(Self {
                name,
                checksum,
                start,
                ..level
            })
        })
    }

    /// The objects, in the order they were packed.
    pub fn objects(&self) -> impl Iterator<Item = Object<'a>> + Clone + use<'a> {
        self.objects.iter()
    }

    /// The object at this index among [`objects`](Self::objects), found without a search.
    pub fn object(&self, index: usize) -> Option<Object<'a>> {
        self.objects.get(index)
    }

    /// The number that the designer gave the map under this name.
    pub fn property(&self, name: &str) -> Option<Fx> {
        let packed = || self.objects.level_properties.get(name);
        self.settings.get(name).or_else(packed)
    }

    /// The tuning that suits the height of its tiles, changed by any properties that name a value.
    #[inline]
    pub fn tuning(&self) -> Tuning {
        self.tuning
    }

    /// The same for a [`Runner`](surefoot::Runner), if the map's `controller` is `momentum`. It
    /// looks up every name, so keep what it gives.
    pub fn momentum(&self) -> Option<Momentum> {
        self.property("controller")
            .filter(|&choice| choice == Fx::ONE)?;
        let mut momentum = Momentum::for_tile(self.grid.tile_size().height);
        for name in Momentum::NAMES {
            if let Some(value) = self.property(name) {
                // The writer and `set_property` refuse a value that is out of range.
                momentum.set(name, value).ok();
            }
        }
        Some(momentum)
    }

    /// The size of one cell on screen.
    pub fn art_tile(&self) -> Size {
        self.art.tile_size
    }
}

impl Terrain for Level<'_> {
    #[inline(always)]
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        self.collision.tile(column, row)
    }

    #[inline(always)]
    fn sketch(&self, column: i32, row: i32) -> Sketch {
        self.collision.sketch(column, row, &self.grid)
    }

    #[inline(always)]
    fn sketch_corners(&self, cells: &Rect) -> Option<[Sketch; 4]> {
        self.collision.sketch_corners(cells, &self.grid)
    }

    #[inline(always)]
    fn grid(&self) -> Grid {
        self.grid
    }
}

impl fmt::Debug for Level<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Level")
            .field("name", &self.name)
            .field("bounds", &self.bounds())
            .finish_non_exhaustive()
    }
}
