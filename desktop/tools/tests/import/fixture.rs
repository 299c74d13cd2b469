//! Writes maps to a folder, and shows levels as text.

use std::fs;
use std::path::PathBuf;

use image::{Rgba, RgbaImage};
use surefoot::{Effect, Material, Tile};
use surefoot_tools::pack::{self, LevelData, TileData};
use surefoot_tools::{ImportError, Imported};
use tempfile::TempDir;

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::with_prefix("a lével ").unwrap())
    }

    pub(crate) fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn with_image(
        self,
        name: &str,
        [width, height]: [u32; 2],
        pixel: impl Fn(u32, u32) -> [u8; 4],
    ) -> Self {
        RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y)))
            .save(self.0.path().join(name))
            .unwrap();
        self
    }

    /// Imports a map, and checks that whatever imports can also be packed.
    pub(crate) fn import(&self, map: impl AsRef<[u8]>) -> Result<Imported, ImportError> {
        let path = self.0.path().join("map.tmx");
        fs::write(&path, map).unwrap();
        let imported = surefoot_tools::import(path)?;
        pack::write(&imported.levels).unwrap();
        Ok(imported)
    }

    pub(crate) fn level(&self, map: impl AsRef<[u8]>) -> LevelData {
        self.import(map).unwrap().levels.remove(0)
    }
}

pub(crate) fn level(map: &str) -> LevelData {
    Folder::new().level(map)
}

/// The message that a map is refused with.
pub(crate) fn error(map: &str) -> String {
    Folder::new()
        .import(map)
        .map(|_| ())
        .unwrap_err()
        .to_string()
}

pub(crate) fn findings(imported: &Imported) -> String {
    imported
        .findings
        .iter()
        .map(|finding| format!("{finding}\n"))
        .collect()
}

#[track_caller]
pub(crate) fn assert_says(text: &str, parts: &[&str]) {
    assert!(
        parts.iter().all(|part| text.contains(part)),
        "{parts:?} are not all in: {text}"
    );
}

pub(crate) const START: &str =
    r#"<objectgroup name="actors"><object type="start" x="4" y="0"/></objectgroup>"#;

/// A map with square cells and a start. `body` begins on line 2.
pub(crate) fn map(size: [u32; 2], cell: u32, body: &str) -> String {
    bare_map(size, cell, &format!("{body}{START}"))
}

pub(crate) fn bare_map([columns, rows]: [u32; 2], cell: u32, body: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"{columns}\" height=\"{rows}\" tilewidth=\"{cell}\" \
         tileheight=\"{cell}\">\n{body}\n</map>\n"
    )
}

/// An embedded tileset of nine tiles.
pub(crate) fn tileset(cell: u32, body: &str) -> String {
    format!(
        r#"<tileset firstgid="1" name="set" tilewidth="{cell}" tileheight="{cell}" tilecount="9">{body}</tileset>"#
    )
}

/// A tile layer, from rows of ids that are parted by `/`.
pub(crate) fn layer(name: &str, rows: &str) -> String {
    let height = rows.split('/').count();
    let csv = rows.replace('/', ",");
    let width = csv.split(',').count() / height;
    format!(
        r#"<layer name="{name}" width="{width}" height="{height}"><data encoding="csv">{csv}</data></layer>"#
    )
}

pub(crate) fn properties(pairs: &[(&str, &str)]) -> String {
    let property =
        |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    format!(
        "<properties>{}</properties>",
        pairs.iter().map(property).collect::<String>()
    )
}

pub(crate) fn tile(level: &LevelData, column: u32, row: u32) -> &TileData {
    &level.tiles[level.cells[(row * level.columns + column) as usize] as usize]
}

/// Each pixel of the level's collision, as `#` for solid and `-` for one-way.
pub(crate) fn pixels(level: &LevelData) -> Vec<String> {
    let size = level.grid.tile_size();
    let (width, height) = (u32::from(size.width), u32::from(size.height));
    let pixel = |x: u32, y: u32| {
        let tile = tile(level, x / width, y / height).as_tile();
        match (
            tile.covers(level.grid, (x % width) as i32, (y % height) as i32),
            tile.material,
        ) {
            (true, Material::Solid) => '#',
            (true, material) if material.face().is_some() => '-',
            _ => '.',
        }
    };
    (0..level.rows * height)
        .map(|y| (0..level.columns * width).map(|x| pixel(x, y)).collect())
        .collect()
}

/// Each cell: `#` solid, `/` a slope, `p` another part, `-` one-way, `H` ladder, `x` hazard, `~` water.
pub(crate) fn cells(level: &LevelData) -> Vec<String> {
    let row = |row| {
        (0..level.columns)
            .map(|column| symbol(level, tile(level, column, row)))
            .collect()
    };
    (0..level.rows).map(row).collect()
}

fn symbol(level: &LevelData, tile: &TileData) -> char {
    match (tile.material, tile.effect) {
        (Material::Solid, _) => solid_symbol(level, tile.as_tile()),
        (_, Effect::Ladder) => 'H',
        (material, _) if material.face().is_some() => '-',
        (_, Effect::Hazard) => 'x',
        (_, Effect::Water) => '~',
        _ => '.',
    }
}

fn solid_symbol(level: &LevelData, tile: Tile) -> char {
    let size = level.grid.tile_size();
    let (width, height) = (i32::from(size.width), i32::from(size.height));
    let column = |x| {
        (0..height)
            .filter(|&y| tile.covers(level.grid, x, y))
            .count() as i32
    };
    let heights: Vec<i32> = (0..width).map(column).collect();
    let steps = heights.windows(2).filter(|pair| pair[0] != pair[1]).count() as i32;
    if heights.iter().sum::<i32>() * 100 >= width * height * 98 {
        '#'
    } else if steps >= width / 4 {
        '/'
    } else {
        'p'
    }
}
