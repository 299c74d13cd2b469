//! Makes levels of documents: their collision, start, objects and art.

use surefoot::Point;

use super::document::{Document, Room};
use super::limits::Work;
use super::report::{ImportError, Report};
use super::roles::{self, Collider};
use super::rules::Rules;
use super::survey::{self, Survey};
use super::{art, bounds, collision, objects, properties, start};
use crate::pack::LevelData;

/// A level of each of a file's documents.
pub(super) fn levels(
    documents: &[Document],
    rules: &Rules,
    report: &mut Report,
) -> Result<Vec<(LevelData, Survey)>, ImportError> {
    let name = |document: &Document| (documents.len() > 1).then(|| document.name.clone());
    let (mut assigned, mut work) = (Vec::new(), Work::NEW);
    for document in documents {
        report.level = name(document);
        assigned.push((document, roles::assign(document, &mut work, report)?));
    }
    roles::require_ground(&assigned)?;
    let mut levels = Vec::new();
    for (document, colliders) in &assigned {
        report.level = name(document);
        levels.push(level(
            document,
            colliders,
            rules.scale(&document.name),
            &mut work,
            report,
        )?);
    }
    Ok(levels)
}

fn level(
    document: &Document,
    colliders: &[Collider],
    scale: Option<i32>,
    work: &mut Work,
    report: &mut Report,
) -> Result<(LevelData, Survey), ImportError> {
    let grid = bounds::grid(document)?;
    let (properties, tuning) = properties::of_map(document, report)?;
    let area = bounds::area(document, colliders)?;
    let collision = collision::build(document, colliders, grid, &area, work, report)?;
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
    let art = art::build(document, colliders, &collision, scale, work, report)?;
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
