//! Turns an editor's file into levels that can be packed.
//!
//! A format reader (`tiled`) makes an editor-neutral `document`. `roles` decides what in it
//! collides, by the `vocabulary`. `collision`, `objects` and `art` then each make their part.

mod art;
mod collision;
mod document;
mod editors;
mod ldtk;
mod limits;
mod mosaic;
mod objects;
mod plane;
mod properties;
mod report;
mod roles;
mod source;
mod tiled;
mod vocabulary;
mod world;

use std::ops::Range;
use std::path::{Path, PathBuf};

use surefoot::{Grid, Point, WORLD_LIMIT};

use self::document::Document;
use self::plane::Area;
use self::report::Report;
pub use self::report::{Finding, ImportError, Place, Severity};
use self::roles::Collider;
use crate::pack::LevelData;

/// What [`import`] made of a file.
#[derive(Clone, Debug)]
pub struct Imported {
    /// The file's levels, ready for [`pack::write`](crate::pack::write).
    pub levels: Vec<LevelData>,
    /// What was inferred, changed or left out. Show these to the user.
    pub findings: Vec<Finding>,
    /// Every file that the levels depend on, missing images included.
    pub files: Vec<PathBuf>,
}

/// Reads a Tiled map (.tmx), with the tilesets, templates and images that it uses.
///
/// It fails, rather than guess, when it cannot tell what the ground is.
///
/// ```no_run
/// let imported = surefoot_tools::import("levels/meadow.tmx")?;
/// for finding in &imported.findings {
///     eprintln!("{finding}");
/// }
/// let pack = surefoot_tools::pack::write(&imported.levels)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn import(path: impl AsRef<Path>) -> Result<Imported, ImportError> {
    let mut report = Report::default();
    let mut documents = editors::read(path.as_ref(), &mut report)?;
    documents
        .iter_mut()
        .try_for_each(objects::take_from_tile_layers)?;
    let levels = world::join(documents, has_start)
        .iter()
        .map(|document| level(document, &mut report))
        .collect::<Result<_, _>>()?;
    Ok(Imported {
        levels,
        findings: report.findings,
        files: report.files,
    })
}

fn has_start(document: &Document) -> bool {
    document.layers.iter().any(|layer| {
        let is_start = |object| roles::known_class(layer, object) == Some("start");
        layer.objects().iter().any(is_start)
    })
}

fn level(document: &Document, report: &mut Report) -> Result<LevelData, ImportError> {
    let grid = grid(document)?;
    let (properties, tuning) = properties::of_map(document, report)?;
    let colliders = roles::assign(document, report)?;
    let area = area(document, &colliders)?;
    let collision = collision::build(document, &colliders, grid, &area, report)?;
    let (start, objects) = objects::collect(document, &collision, tuning.player_size(), report)?;
    let art = art::build(document, &colliders, &collision, None, report)?;
    Ok(LevelData {
        name: document.name.clone(),
        grid,
        origin: Point::new(area.x.start, area.y.start),
        columns: area.x.len() as u32,
        rows: area.y.len() as u32,
        tiles: collision.tiles,
        cells: collision.cells,
        start,
        objects,
        properties,
        art,
    })
}

fn grid(document: &Document) -> Result<Grid, ImportError> {
    let [width, height] = document.cell;
    let sides = u16::try_from(width).ok().zip(u16::try_from(height).ok());
    sides
        .and_then(|(width, height)| Grid::new(width, height))
        .ok_or_else(|| {
            document.place.error(format!(
                "tiles are {width} x {height} px, but each side must be from 4 to 256"
            ))
        })
}

/// The level's cells, in the file's own coordinates.
fn area(document: &Document, colliders: &[Collider]) -> Result<Area, ImportError> {
    let fits = |area: &Area| {
        let reach = |cells: &Range<i32>, size: i32| {
            let farthest = cells.start.unsigned_abs().max(cells.end.unsigned_abs());
            u64::from(farthest) * size as u64 <= WORLD_LIMIT as u64
        };
        reach(&area.x, document.cell[0])
            && reach(&area.y, document.cell[1])
            && (1..=limits::CELLS).contains(&(area.x.len() as u64 * area.y.len() as u64))
    };
    let area = document.bounds.clone().unwrap_or_else(|| {
        let used = used_cells(document, colliders);
        // Reaching back to the file's origin puts the left wall where a finite map has it.
        let anchored = Area {
            x: used.x.start.min(0)..used.x.end,
            y: used.y.start.min(0)..used.y.end,
        };
        if fits(&anchored) { anchored } else { used }
    });
    if !fits(&area) {
        return Err(document.place.error(format!(
            "the map is {} x {} cells, but must have from 1 to {} cells, and lie within \
             {WORLD_LIMIT} px of the origin",
            area.x.len(),
            area.y.len(),
            limits::CELLS
        )));
    }
    Ok(area)
}

/// The cells that hold a tile, a shape to stand on or an object for the game.
fn used_cells(document: &Document, colliders: &[Collider]) -> Area {
    let mut used = Area::default();
    for Collider { layer, loose, .. } in colliders {
        let shapes = loose
            .iter()
            .filter(|part| part.role.bears())
            .map(|part| &part.outline);
        let things = layer
            .objects()
            .iter()
            .filter(|object| objects::class(layer, object).is_some());
        let outlines = shapes.chain(things.map(|object| &object.outline));
        used = outlines
            .map(|outline| outline.pixels().to_cells(document.cell))
            .fold(used, Area::union);
        let cell = document.first_cell(layer).pixels().to_cells(document.cell);
        used = layer
            .cells()
            .iter()
            .map(|placed| cell.shifted(placed.cell))
            .fold(used, Area::union);
    }
    used
}
