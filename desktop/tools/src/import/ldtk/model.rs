//! The parts of an LDtk project that are read. What some versions lack or leave null is optional.

use serde::Deserialize;
use serde::de::{Deserializer, Error};
use serde_json::Value;
use serde_json::value::RawValue;

/// An identifier, and the slice of the file that holds it, which gives its owner a line.
pub(super) struct Name<'a> {
    pub text: String,
    pub written: &'a str,
}

impl<'de: 'a, 'a> Deserialize<'de> for Name<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = <&RawValue>::deserialize(deserializer)?.get();
        let text =
            serde_json::from_str(written).map_err(|_| Error::custom("a name is not text"))?;
        Ok(Self { text, written })
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct Project<'a> {
    pub defs: Definitions<'a>,
    pub default_grid_size: Option<i32>,
    pub default_level_bg_color: Option<String>,
    pub world_layout: Option<String>,
    /// A project has either levels, or worlds that hold them.
    pub levels: Option<Vec<Level<'a>>>,
    pub worlds: Option<Vec<World<'a>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct World<'a> {
    pub identifier: String,
    pub world_layout: Option<String>,
    pub levels: Vec<Level<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Definitions<'a> {
    pub layers: Vec<LayerDefinition>,
    pub entities: Vec<EntityDefinition>,
    pub tilesets: Vec<Tileset<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub uid: i64,
    pub identifier: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub grid_size: i32,
    pub int_grid_values: Vec<IntGridValue>,
    pub int_grid_values_groups: Vec<IntGridGroup>,
    pub auto_source_layer_def_uid: Option<i64>,
    pub tileset_def_uid: Option<i64>,
    /// Before LDtk 1.0, auto layers named their tileset here.
    pub auto_tileset_def_uid: Option<i64>,
    pub tile_pivot_x: f64,
    pub tile_pivot_y: f64,
    pub parallax_factor_x: f64,
    pub parallax_factor_y: f64,
    pub parallax_scaling: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct IntGridValue {
    /// Before LDtk 0.8, values counted along the list.
    pub value: Option<u32>,
    pub identifier: Option<String>,
    pub color: Option<String>,
    pub group_uid: Option<i64>,
}

#[derive(Deserialize)]
pub(super) struct IntGridGroup {
    pub uid: i64,
    pub identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct EntityDefinition {
    pub uid: i64,
    pub width: f64,
    pub height: f64,
    pub pivot_x: f64,
    pub pivot_y: f64,
    pub tags: Vec<String>,
    pub tile_render_mode: Option<String>,
    pub tile_opacity: Option<f32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct Tileset<'a> {
    pub uid: i64,
    pub identifier: Name<'a>,
    /// LDtk's own icons have no file.
    pub rel_path: Option<String>,
    #[serde(default)]
    pub px_wid: u32,
    pub tile_grid_size: u32,
    #[serde(default)]
    pub spacing: u32,
    #[serde(default)]
    pub padding: u32,
    pub enum_tags: Option<Vec<EnumTag<'a>>>,
    pub custom_data: Option<Vec<CustomData<'a>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct EnumTag<'a> {
    pub enum_value_id: Name<'a>,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct CustomData<'a> {
    pub tile_id: u32,
    pub data: Name<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct Level<'a> {
    pub identifier: Name<'a>,
    #[serde(default)]
    pub world_x: i32,
    #[serde(default)]
    pub world_y: i32,
    #[serde(default)]
    pub world_depth: i32,
    pub px_wid: i32,
    pub px_hei: i32,
    #[serde(rename = "__bgColor")]
    pub background: Option<String>,
    pub bg_rel_path: Option<String>,
    pub bg_pos: Option<String>,
    #[serde(rename = "__bgPos")]
    pub backdrop: Option<Backdrop>,
    pub external_rel_path: Option<String>,
    pub field_instances: Option<Vec<Field<'a>>>,
    /// From front to back.
    pub layer_instances: Option<Vec<Layer<'a>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Backdrop {
    pub top_left_px: [f64; 2],
    pub scale: [f64; 2],
    pub crop_rect: [f64; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct Layer<'a> {
    #[serde(rename = "__identifier")]
    pub identifier: Name<'a>,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    #[serde(rename = "__cHei")]
    pub rows: u32,
    #[serde(rename = "__gridSize")]
    pub grid: u16,
    #[serde(rename = "__opacity")]
    pub opacity: Option<f32>,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub offset_x: i32,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub offset_y: i32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: Option<i64>,
    pub visible: Option<bool>,
    pub int_grid_csv: Option<Vec<u32>>,
    /// Before LDtk 0.8, only the cells that have a value were listed.
    pub int_grid: Option<Vec<ListedValue>>,
    #[serde(default)]
    pub auto_layer_tiles: Vec<Tile>,
    #[serde(default)]
    pub grid_tiles: Vec<Tile>,
    #[serde(default)]
    pub entity_instances: Vec<Entity<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ListedValue {
    pub coord_id: u32,
    /// One less than the value.
    pub v: i32,
}

/// A level may hold millions, so it is kept small.
#[derive(Deserialize)]
pub(super) struct Tile {
    pub px: [i32; 2],
    pub src: [u16; 2],
    #[serde(rename = "f", default)]
    pub flips: u8,
    #[serde(rename = "a", default = "opaque")]
    pub opacity: f32,
}

fn opaque() -> f32 {
    1.0
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct Entity<'a> {
    #[serde(rename = "__identifier")]
    pub identifier: Name<'a>,
    #[serde(rename = "__grid", default)]
    pub cell: [f64; 2],
    #[serde(rename = "__pivot")]
    pub pivot: Option<[f64; 2]>,
    #[serde(rename = "__tile")]
    pub tile: Option<TilesetPart>,
    pub def_uid: Option<i64>,
    /// Where its pivot is.
    pub px: [f64; 2],
    pub width: Option<f64>,
    pub height: Option<f64>,
    #[serde(default)]
    pub field_instances: Vec<Field<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct TilesetPart {
    pub tileset_uid: i64,
    x: u32,
    y: u32,
    w: u32,
    h: u32,
    /// Before LDtk 1.0, the four were a list.
    src_rect: Option<[u32; 4]>,
}

impl TilesetPart {
    /// Its top left corner, and its size.
    pub(super) fn rectangle(&self) -> [[u32; 2]; 2] {
        let [x, y, width, height] = self.src_rect.unwrap_or([self.x, self.y, self.w, self.h]);
        [[x, y], [width, height]]
    }
}

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub(super) struct Field<'a> {
    #[serde(rename = "__identifier")]
    pub identifier: Name<'a>,
    #[serde(rename = "__value", default)]
    pub value: Value,
}
