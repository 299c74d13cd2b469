//! Opens a map and the tilesets and templates that it names, each once and only when needed.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::model::{Map, Template, Tileset, TilesetSource, TilesetUse};
use super::xml;
use crate::import::limits;
use crate::import::report::{Place, Report, Result};

#[derive(Default)]
pub(super) struct Files {
    tilesets: HashMap<PathBuf, Rc<Tileset>>,
    templates: HashMap<PathBuf, Rc<Template>>,
}

impl Files {
    pub(super) fn map(path: &Path, report: &mut Report) -> Result<Map> {
        let file = Place::file(path);
        xml::read_map(&text(path, "map", &file, report)?, &file)
    }

    pub(super) fn tileset(
        &mut self,
        used: &TilesetUse,
        report: &mut Report,
    ) -> Result<Rc<Tileset>> {
        match &used.source {
            TilesetSource::Embedded(tileset) => Ok(tileset.clone()),
            TilesetSource::External(path) => cached(&mut self.tilesets, path, || {
                xml::read_tileset(
                    &text(path, "tileset", &used.place, report)?,
                    &Place::file(path),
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
            xml::read_template(
                &text(path, "template", named_at, report)?,
                &Place::file(path),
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

fn text(path: &Path, kind: &str, named_at: &Place, report: &mut Report) -> Result<String> {
    report.depend_on(path);
    let what = match *named_at.file == *path {
        true => format!("this {kind}"),
        false => format!("the {kind} {}", path.display()),
    };
    let bytes =
        bytes(path).map_err(|error| named_at.error(format!("cannot read {what}: {error}")))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if text.trim_start().starts_with('{') {
        return Err(named_at.error(format!(
            "{what} is JSON, and only Tiled's XML files (.tmx, .tsx, .tx) are read; \
             in Tiled, save it as XML"
        )));
    }
    Ok(text.into_owned())
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limits::FILE_BYTES {
        return Err(io::Error::other(format!(
            "it is over {} MiB",
            limits::FILE_BYTES >> 20
        )));
    }
    let mut bytes = Vec::new();
    file.take(limits::FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
