//! A project's tilesets: where each tile is, and what is written on it.

use std::collections::HashMap;

use super::{fields, model};
use crate::import::document::{Image, Label, Picture, Property, Tile, TileId};
use crate::import::limits;
use crate::import::report::{Place, Result};
use crate::import::source::{self, Source};

pub(super) struct Tilesets<'a>(HashMap<i64, Tileset<'a>>);

pub(super) struct Tileset<'a> {
    definition: &'a model::Tileset<'a>,
    pub name: &'a str,
    pub place: Place,
    pub image: Option<Image>,
    /// Enum tags and custom data, by tile id.
    properties: HashMap<u32, Vec<Property>>,
}

impl<'a> Tilesets<'a> {
    pub(super) fn new(definitions: &'a [model::Tileset], source: &Source) -> Result<Self> {
        let read = |definition: &'a model::Tileset| {
            Ok((definition.uid, Tileset::new(definition, source)?))
        };
        definitions
            .iter()
            .map(read)
            .collect::<Result<_>>()
            .map(Self)
    }

    pub(super) fn get(&self, uid: Option<i64>) -> Option<&Tileset<'a>> {
        self.0.get(&uid?)
    }
}

impl<'a> Tileset<'a> {
    fn new(definition: &'a model::Tileset, source: &Source) -> Result<Self> {
        let (name, size) = (&definition.identifier.text, definition.tile_grid_size);
        let place = source.place_of(definition.identifier.written);
        if !(1..=limits::IMAGE_SIDE).contains(&size) {
            return Err(place.error(format!(
                "the tiles of {name:?} are {size} px, but must be from 1 to {}",
                limits::IMAGE_SIDE
            )));
        }
        let mut properties: HashMap<_, Vec<_>> = HashMap::new();
        for model::EnumTag {
            enum_value_id,
            tile_ids,
        } in definition.enum_tags.iter().flatten()
        {
            let tag = fields::tag(&enum_value_id.text, &source.place_of(enum_value_id.written));
            for &id in tile_ids {
                properties.entry(id).or_default().push(tag.clone());
            }
        }
        for model::CustomData { tile_id, data } in definition.custom_data.iter().flatten() {
            let found = fields::custom_data(&data.text, &source.place_of(data.written));
            properties.entry(*tile_id).or_default().extend(found);
        }
        let image = definition.rel_path.as_ref().map(|path| Image {
            file: source::locate(&place, path),
            transparent: None,
            place: place.clone(),
        });
        Ok(Self {
            definition,
            name,
            place,
            image,
            properties,
        })
    }

    pub(super) fn tile_size(&self) -> u32 {
        self.definition.tile_grid_size
    }

    /// The id of the tile with this top left corner. A part of a tile at the edge counts as one.
    fn number_at(&self, corner: [u32; 2]) -> u32 {
        let set = self.definition;
        let step = set.tile_grid_size.saturating_add(set.spacing);
        let columns = set
            .px_wid
            .saturating_sub(set.padding.saturating_mul(2))
            .div_ceil(step);
        let [column, row] = corner.map(|pixel| pixel.saturating_sub(set.padding) / step);
        row.saturating_mul(columns).saturating_add(column)
    }

    pub(super) fn id_at(&self, corner: [u32; 2]) -> TileId {
        TileId::InTileset {
            tileset: self.name.into(),
            id: self.number_at(corner),
        }
    }

    pub(super) fn picture(&self, corner: [u32; 2], pattern: Option<[u32; 2]>) -> Option<Picture> {
        let image = self.image.clone()?;
        Some(Picture {
            image,
            corner,
            pattern,
        })
    }

    pub(super) fn tile(&self, id: TileId, corner: [u32; 2]) -> Tile {
        let number = self.number_at(corner);
        Tile {
            label: Label {
                name: format!("tile {number} of {:?}", self.name),
                properties: self.properties.get(&number).cloned().unwrap_or_default(),
                ..Label::blank(&self.place)
            },
            picture: self.picture(corner, None),
            ..Tile::blank(id, [self.tile_size().into(); 2], &self.place)
        }
    }
}
