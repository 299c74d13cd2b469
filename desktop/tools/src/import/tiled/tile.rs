//! Resolves a global tile id to a tile of the document.

use std::rc::Rc;

use super::model::{Tileset, TilesetUse};
use super::{Reader, tileset};
use crate::import::document::{Frame, Label, Object, Tile, TileId};
use crate::import::limits;
use crate::import::report::{Place, Result};

impl Reader<'_> {
    /// Finds the tile with a global id, and adds it to the document if it is new. `user` says
    /// what has it, at `place`.
    pub(super) fn tile(
        &mut self,
        gid: u32,
        tilesets: &[TilesetUse],
        place: &Place,
        user: &str,
    ) -> Result<(usize, Rc<Tileset>)> {
        let gid = gid & tileset::ID_BITS;
        let unknown = || place.error(format!("{user} uses tile {gid}, which no tileset has"));
        let used = tilesets.iter().filter(|used| used.first_gid <= gid);
        let used = used.max_by_key(|used| used.first_gid).ok_or_else(unknown)?;
        let (set, id) = (self.files.tileset(used, self.report)?, gid - used.first_gid);
        let key = (Rc::as_ptr(&set), id);
        if !self.known_tiles.contains_key(&key) {
            // Tiled opens a map whose tileset has shrunk, and keeps such tiles in it.
            if !set.has_tile(id) {
                let name = &set.label.name;
                let message = format!("{user} uses tile {id} of {name:?}, which has no such tile");
                self.report.warn(place, message);
            }
            let tile = self.new_tile(&set, id)?;
            self.known_tiles.insert(key, self.tiles.len());
            self.tiles.push(tile);
            limits::TILES_IN_USE.check(self.tiles.len(), place)?;
        }
        let index = self.known_tiles[&key];
        let Tile { label, shapes, .. } = &self.tiles[index];
        let details = shapes.iter().map(Object::details).sum::<usize>();
        self.details
            .spend(1 + label.properties.len() + details, place)?;
        Ok((index, set))
    }

    fn new_tile(&mut self, set: &Tileset, id: u32) -> Result<Tile> {
        let Label {
            name: set_name,
            place: set_place,
            ..
        } = &set.label;
        let name = format!("tile {id} of {set_name:?}");
        let size @ [width, height] = set.size_of(id);
        if !size
            .iter()
            .all(|side| (1..=limits::IMAGE_SIDE).contains(side))
        {
            return Err(set_place.error(format!(
                "{name} is {width} x {height} px, but each side must be from 1 to {}",
                limits::IMAGE_SIDE
            )));
        }
        let entry = set.tiles.get(&id);
        let frames = entry.map_or(&[][..], |tile| &tile.frames);
        let picture = set.picture(frames.first().map_or(id, |&(first, _)| first));
        let frame = |&(id, milliseconds): &(u32, u32)| {
            Some(Frame {
                picture: set.picture(id)?,
                size: set.size_of(id),
                milliseconds,
            })
        };
        if picture.is_none() && set.has_tile(id) {
            let message = format!("tileset {set_name:?} has no image, so its tiles look plain");
            self.report.warn(set_place, message);
        }
        let label = Label {
            name,
            ..entry.map_or(Label::blank(set_place), |tile| tile.label.clone())
        };
        let shapes = entry.iter().flat_map(|tile| &tile.shapes);
        // Shapes get no tilesets, which keeps a tile from holding itself.
        let shapes = shapes
            .map(|shape| self.object(shape, &[], [0.0; 2]))
            .collect::<Result<_>>()?;
        Ok(Tile {
            label,
            size: size.map(f64::from),
            shapes,
            picture,
            id: TileId::InTileset {
                tileset: set_name.clone(),
                id,
            },
            colour: None,
            animation: frames.iter().filter_map(frame).collect(),
        })
    }
}
