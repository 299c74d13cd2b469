//! One level of a pack.

use core::fmt;

use surefoot::{Fx, Grid, Point, Rect, Size, Terrain, Tile, Tuning, WORLD_LIMIT};

use super::art::Art;
use super::bytes::{Reader, Sections, require};
use super::collision::Collision;
use super::format::{MAX_ART_TILE, tag};
use super::objects::{Objects, in_reach};
use super::{Object, PackError};

/// A level's terrain, objects and art, read in place from its [`Pack`](super::Pack).
///
/// Positions are in the level file's own pixels, whatever size its art has on screen.
/// Beyond the map it is solid to the left and right at every height, and empty above and below.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    collision: Collision<'a>,
    grid: Grid,
    name: &'a str,
    checksum: u32,
    start: Point,
    objects: Objects<'a>,
    pub(crate) art: Art<'a>,
}

impl<'a> Level<'a> {
    pub(super) const SECTIONS: &'static [[u8; 4]] = &[
        tag::NAME,
        tag::HEAD,
        tag::CELLS,
        tag::TILES,
        tag::MASKS,
        tag::OBJECTS,
        tag::PROPERTIES,
        tag::TEXT,
        tag::COLOURS,
        tag::ART,
        tag::LAYER,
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
        Ok(Self {
            collision: Collision::parse(sections)?,
            grid,
            name,
            checksum,
            start,
            objects: Objects::parse(sections)?,
            art: Art::parse(sections, art_tile, pixels)?,
        })
    }

    pub(super) fn validate(&self) -> Result<(), PackError> {
        let Size { width, height } = self.art.tile_size;
        let drawable = |side| (1..=MAX_ART_TILE).contains(&side);
        require(tag::HEAD, drawable(width) && drawable(height))?;
        require(tag::HEAD, in_reach(self.start.x) && in_reach(self.start.y))?;
        let fits = |cells: u32, side: u16| {
            (1..=WORLD_LIMIT as u32).contains(&cells.saturating_mul(side.into()))
        };
        let cells = &self.collision.cells;
        require(tag::CELLS, fits(cells.columns, self.grid.tile_size().width))?;
        require(tag::CELLS, fits(cells.rows, self.grid.tile_size().height))?;
        self.collision.validate()?;
        self.objects.validate()?;
        self.art.validate()
    }

    /// The name that it was packed under.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// Identifies all that affects play. Renaming or repainting a level leaves it the same.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }

    /// The map's extent. Its top left corner is the origin.
    pub fn bounds(&self) -> Rect {
        let cells = &self.collision.cells;
        Rect {
            left: 0,
            top: 0,
            right: cells.columns as i32 * i32::from(self.grid.tile_size().width),
            bottom: cells.rows as i32 * i32::from(self.grid.tile_size().height),
        }
    }

    /// Where the player's feet start.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The objects, in the order they were packed.
    pub fn objects(&self) -> impl Iterator<Item = Object<'a>> + Clone + use<'a> {
        self.objects.iter()
    }

    /// The number that the designer gave the map under this name.
    pub fn property(&self, name: &str) -> Option<Fx> {
        self.objects.level_properties.get(name)
    }

    /// The tuning that suits the height of its tiles, changed by any properties that name a value.
    pub fn tuning(&self) -> Tuning {
        let mut tuning = Tuning::for_tile(self.grid.tile_size().height);
        for (name, value) in self.objects.level_properties.iter() {
            // The writer refuses bad tuning, so what fails here is one of the game's own properties.
            tuning.set(name, value).ok();
        }
        tuning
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
