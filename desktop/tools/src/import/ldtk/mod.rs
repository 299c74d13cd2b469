//! Reads an LDtk project: a [`Document`] for each level of each world.

mod entity;
mod fields;
mod layer;
mod level;
mod model;
mod tiles;

use std::collections::{HashMap, HashSet};

use self::level::Reader;
use self::model::{LayerDefinition, Level, Project, World};
use self::tiles::Tilesets;
use super::document::{Document, Site};
use super::limits::{self, Contents};
use super::plane::Area;
use super::report::{Report, Result};
use super::source::{self, Source};
use super::vocabulary::{Mark, Words};

pub(super) fn read(source: &Source, report: &mut Report) -> Result<Vec<Document>> {
    let mut project: Project = source.json(source.text())?;
    let mut worlds = project.worlds.take().unwrap_or_default();
    worlds.push(World {
        identifier: String::new(),
        world_layout: project.world_layout.take(),
        levels: project.levels.take().unwrap_or_default(),
    });
    let mut uses: HashMap<String, usize> = HashMap::new();
    for level in worlds.iter().flat_map(|world| &world.levels) {
        *uses
            .entry(level.identifier.text.to_lowercase())
            .or_default() += 1;
    }
    limits::LEVELS.check(uses.values().sum(), &source.file)?;
    let tilesets = Tilesets::new(&project.defs.tilesets, source)?;
    let cell = cell(&project, source)?;
    let (mut documents, mut names, mut contents) = (Vec::new(), HashSet::new(), Contents::NEW);
    for (number, world) in worlds.into_iter().enumerate() {
        let mut end = [0; 2];
        for level in world.levels {
            let place = source.place_of(level.identifier.written);
            let layout = world.world_layout.as_deref();
            let site = Site {
                plane: (number, level.world_depth),
                pixels: lay_out(&level, layout, &mut end).ok_or_else(|| {
                    place.error(format!(
                        "level {:?} is {} x {} px, which is too small, too large or too far out",
                        level.identifier.text, level.px_wid, level.px_hei
                    ))
                })?,
            };
            let own_file = (level.external_rel_path.as_ref())
                .filter(|_| level.layer_instances.is_none())
                .map(|path| Source::read(&source::locate(&place, path), "level", &place, report))
                .transpose()?;
            let mut name = level.identifier.text.clone();
            if uses[&name.to_lowercase()] > 1 {
                name = format!("{}.{name}", world.identifier);
            }
            if !names.insert(name.clone()) {
                return Err(place.error(format!("two levels are named {name:?}")));
            }
            contents.layers = limits::LAYERS;
            let level = match &own_file {
                Some(file) => file.json(file.text())?,
                None => level,
            };
            let reader = Reader {
                project: &project,
                project_file: &source.file,
                tilesets: &tilesets,
                source: own_file.as_ref().unwrap_or(source),
                report,
                cell,
                size: [site.pixels.x.len() as f64, site.pixels.y.len() as f64],
                contents: &mut contents,
                tiles: Vec::new(),
                known_tiles: HashMap::new(),
            };
            let mut document = reader.level(level, name, &site)?;
            document.site = layout.map(|_| site);
            documents.push(document);
        }
    }
    if documents.is_empty() {
        return Err(source.file.error("this LDtk project has no levels"));
    }
    Ok(documents)
}

/// Each layer has its own grid. The levels take that of the layer most likely to be the ground.
fn cell(project: &Project, source: &Source) -> Result<i32> {
    let rank = |layer: &&LayerDefinition| {
        let mark = Words::of(&layer.identifier).mark();
        let kinds = ["IntGrid", "Tiles", "AutoLayer"];
        let kind = kinds.iter().position(|kind| *kind == layer.kind);
        let likeliness = match mark {
            Some(Mark::Scenery) => 3,
            Some(Mark::Is(role)) if !role.bears() => 2,
            None => 1,
            Some(_) => 0,
        };
        (kind.unwrap_or(kinds.len()), likeliness)
    };
    let ground = project.defs.layers.iter().min_by_key(rank);
    let size = ground.map(|layer| layer.grid_size);
    match size.or(project.default_grid_size).unwrap_or(16) {
        size @ 4..=256 => Ok(size),
        size => {
            let layer = ground.map_or(String::new(), |it| format!(" of layer {:?}", it.identifier));
            let message = format!("the grid{layer} is {size} px, but must be from 4 to 256");
            Err(source.file.error(message))
        }
    }
}

/// A level's pixels in its world. A linear world puts it where the one before it had its `end`.
fn lay_out(level: &Level, layout: Option<&str>, end: &mut [i32; 2]) -> Option<Area> {
    let [x, y] = match layout {
        Some("LinearHorizontal") => [end[0], 0],
        Some("LinearVertical") => [0, end[1]],
        _ => [level.world_x, level.world_y],
    };
    let in_reach = |value: &i32| f64::from(*value).abs() <= limits::COORDINATE;
    if level.px_wid < 1
        || level.px_hei < 1
        || ![x, y, level.px_wid, level.px_hei].iter().all(in_reach)
    {
        return None;
    }
    *end = [x + level.px_wid, y + level.px_hei];
    Some(Area {
        x: x..end[0],
        y: y..end[1],
    })
}
