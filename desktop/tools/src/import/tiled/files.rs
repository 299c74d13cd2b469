//! Opens the tilesets and templates that a map names, each once and only when needed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::model::{Template, Tileset, TilesetSource, TilesetUse};
use super::parse;
use super::project::Project;
use crate::import::report::{Place, Report, Result};
use crate::import::source::Source;

pub(super) struct Files {
    project: Project,
    tilesets: HashMap<PathBuf, Rc<Tileset>>,
    templates: HashMap<PathBuf, Rc<Template>>,
}

impl Files {
    pub(super) fn new(project: Project) -> Self {
        Self {
            project,
            tilesets: HashMap::new(),
            templates: HashMap::new(),
        }
    }

    pub(super) fn tileset(
        &mut self,
        used: &TilesetUse,
        report: &mut Report,
    ) -> Result<Rc<Tileset>> {
        match &used.source {
            TilesetSource::Embedded(tileset) => Ok(tileset.clone()),
            TilesetSource::External(path) => cached(&mut self.tilesets, path, || {
                parse::read_tileset(
                    &Source::read(path, "tileset", &used.place, report)?,
                    &self.project,
                )
            }),
        }
    }

    pub(super) fn template(
        &mut self,
        path: &Path,
        named_at: &Place,
        report: &mut Report,
    ) -> Result<Rc<Template>> {
        cached(&mut self.templates, path, || {
            parse::read_template(
                &Source::read(path, "template", named_at, report)?,
                &self.project,
            )
        })
    }
}

fn cached<T>(
    cache: &mut HashMap<PathBuf, Rc<T>>,
    path: &Path,
    read: impl FnOnce() -> Result<T>,
) -> Result<Rc<T>> {
    if !cache.contains_key(path) {
        cache.insert(path.into(), Rc::new(read()?));
    }
    Ok(cache[path].clone())
}
