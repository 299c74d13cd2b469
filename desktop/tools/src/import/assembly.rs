//! Makes levels of documents: their collision, start, objects and art.

use std::ops::Range;

use surefoot::{Grid, Point, WORLD_LIMIT};

use super::document::{Document, Room};
use super::plane::Area;
use super::report::{ImportError, Report};
use super::roles::{self, Collider};
use super::rules::Rules;
use super::survey::{self, Survey};
use super::{art, collision, limits, objects, properties, start};
use crate::pack::LevelData;

/// A level of each of a file's documents.
pub(super) fn levels(
    documents: &[Document],
    rules: &Rules,
    report: &mut Report,
) -> Result<Vec<(LevelData, Survey)>, ImportError> {
    let name = |document: &Document| (documents.len() > 1).then(|| document.name.clone());
    let mut assigned = Vec::new();
    for document in documents {
        report.level = name(document);
        assigned.push((document, roles::assign(document, report)?));
    }
    roles::require_ground(&assigned)?;
    let mut levels = Vec::new();
    for (document, colliders) in &assigned {
        report.level = name(document);
        levels.push(level(
            document,
            colliders,
            rules.scale(&document.name),
            report,
        )?);
    }
    Ok(levels)
}

fn level(
    document: &Document,
    colliders: &[Collider],
    scale: Option<i32>,
    report: &mut Report,
) -> Result<(LevelData, Survey), ImportError> {
    let grid = grid(document)?;
    let (properties, tuning) = properties::of_map(document, report)?;
    let area = area(document, colliders)?;
    let collision = collision::build(document, colliders, grid, &area, report)?;
    let (starts, objects) = objects::collect(document, report)?;
    let (mut starts, player) = (
        start::by_room(document, starts, report),
        tuning.player_size(),
    );
    let marked = starts.remove(0);
    let start = match marked {
        Some(marked) => {
            let feet = start::freed(document, &collision, marked, player, report);
            roles::weigh_start(document, colliders, (&collision, &area), feet)?;
            feet
        }
        None => start::choose(document, &collision, player, report)?,
    };
    let entrance = |(room, marked): (&Room, _)| {
        let feet = start::entrance(document, &collision, (room, marked), player, report);
        (room.name.clone(), feet)
    };
    let entrances = document
        .rooms
        .iter()
        .skip(1)
        .zip(starts)
        .map(entrance)
        .collect();
    let art = art::build(document, colliders, &collision, scale, report)?;
    let survey = Survey {
        place: document.place.clone(),
        extent: None,
        start: marked.map(|(_, feet)| feet),
        layers: colliders.iter().map(survey::layer).collect(),
        sources: collision.layers,
    };
    let level = LevelData {
        name: document.name.clone(),
        grid,
        origin: Point::new(area.x.start, area.y.start),
        columns: area.x.len() as u32,
        rows: area.y.len() as u32,
        tiles: collision.tiles,
        cells: collision.cells,
        start,
        entrances,
        objects,
        properties,
        art,
    };
    Ok((level, survey))
}

pub(super) fn grid(document: &Document) -> Result<Grid, ImportError> {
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
