//! The pack writer: [`LevelData`] in, the bytes that [`surefoot_kit::Pack`] reads out.

mod animations;
mod art;
mod bytes;
mod cells;
mod collision;
mod input;
mod layer;
mod merge;
mod objects;

use std::collections::HashSet;
use std::fmt;

use surefoot::{Point, WORLD_LIMIT};
use surefoot_kit::format::{self, HEADER_LENGTH, MAGIC, MAX_CELLS, VERSION, tag};

use art::Pixels;
use bytes::Writer;
use cells::Cells;
pub use input::{
    ArtData, FrameData, LayerData, LayerKind, LevelData, ObjectData, Properties, ShapeData,
    TileData,
};
pub(crate) use merge::{Part, merge};

/// Something that a pack cannot hold. Its message says what and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteError(String);

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WriteError {}

/// Packs one or more levels. The same levels always give the same bytes.
///
/// # Errors
/// If there is no level, two have one name, or one is past a limit of the format.
pub fn write(levels: &[LevelData]) -> Result<Vec<u8>, WriteError> {
    let (mut body, mut pixels, mut names) = (Writer::default(), Pixels::default(), HashSet::new());
    for level in levels {
        let name = &level.name;
        if !names.insert(name) {
            return Err(WriteError(format!("two levels are named {name:?}")));
        }
        let sections = write_level(level, &mut pixels)
            .map_err(|problem| WriteError(format!("level {name:?}: {problem}")))?;
        body.section(tag::LEVEL, &sections.0);
    }
    seal(body, &pixels.bytes)
}

/// Adds the pixels and the header to the levels' sections.
fn seal(mut body: Writer, pixels: &[u8]) -> Result<Vec<u8>, WriteError> {
    if body.0.is_empty() {
        return Err(WriteError("a pack needs at least one level".into()));
    }
    body.section(tag::PIXELS, pixels);

    // An art tile's entry keeps its top bit for a flag, so offsets have 31 bits.
    let length = i32::try_from(HEADER_LENGTH + body.0.len())
        .map_err(|_| WriteError("a pack must be smaller than 2 GiB".into()))?;
    let mut pack = Writer::default();
    pack.bytes(&MAGIC)
        .u32(VERSION)
        .i32(length)
        .u32(format::crc(&body.0))
        .bytes(&body.0);
    Ok(pack.0)
}

fn write_level<'a>(level: &'a LevelData, pixels: &mut Pixels<'a>) -> Result<Writer, String> {
    let (mut out, mut rest) = (Writer::default(), Writer::default());
    write_head(level, &mut out)?;
    let cells = Cells {
        columns: level.columns as usize,
        numbers: &collision::write(level, &mut rest)?,
    };
    objects::write(level, &mut rest)?;
    // This is all that affects play, with the art's scale, which moves the camera. The cells count
    // as plain rows, so that a better choice of blocks will not make old replays stale.
    let mut play = out.clone();
    let checksum = format::crc(&play.section(tag::CELLS, &cells.plain()).bytes(&rest.0).0);
    out.section(tag::CELLS, &cells.compact()).bytes(&rest.0);
    out.section(
        tag::NAME,
        &Writer::default()
            .u32(checksum)
            .bytes(level.name.as_bytes())
            .0,
    );
    for (name, start) in &level.entrances {
        check_reach([start.x.into(), start.y.into()], || {
            format!("the start of {name:?}")
        })?;
        let checksum = format::crc(&Writer::default().u32(checksum).i32(start.x).i32(start.y).0);
        let mut entrance = Writer::default();
        entrance.u32(checksum).i32(start.x).i32(start.y);
        out.section(tag::ENTRANCE, &entrance.bytes(name.as_bytes()).0);
    }
    art::write(level, pixels, &mut out)?;
    Ok(out)
}

fn write_head(level: &LevelData, out: &mut Writer) -> Result<(), String> {
    let LevelData {
        grid,
        origin,
        columns,
        rows,
        start,
        ..
    } = *level;
    if columns == 0 || rows == 0 {
        return Err(format!("a map of {columns}×{rows} has no cells"));
    }
    let width = i64::from(columns) * i64::from(grid.tile_size().width);
    let height = i64::from(rows) * i64::from(grid.tile_size().height);
    let left = i64::from(origin.x) * i64::from(grid.tile_size().width);
    let top = i64::from(origin.y) * i64::from(grid.tile_size().height);
    check_reach([left, top, left + width, top + height], || {
        format!("a map of {width}×{height} px")
    })?;
    if u64::from(columns) * u64::from(rows) > u64::from(MAX_CELLS) {
        return Err(format!(
            "a map of {columns}×{rows} has more than {MAX_CELLS} cells"
        ));
    }
    check_reach([start.x.into(), start.y.into()], || {
        format!("the start at ({}, {})", start.x, start.y)
    })?;
    let mut head = Writer::default();
    head.u16(grid.tile_size().width)
        .u16(grid.tile_size().height);
    head.u16(level.art.tile_size.width)
        .u16(level.art.tile_size.height);
    out.section(tag::HEAD, &head.i32(start.x).i32(start.y).0);
    if origin != Point::ZERO {
        out.section(
            tag::ORIGIN,
            &Writer::default().i32(origin.x).i32(origin.y).0,
        );
    }
    Ok(())
}

fn check_reach<const N: usize>(
    coordinates: [i64; N],
    what: impl FnOnce() -> String,
) -> Result<(), String> {
    if coordinates
        .iter()
        .any(|coordinate| coordinate.abs() > i64::from(WORLD_LIMIT))
    {
        return Err(format!(
            "{} reaches past the limit of {WORLD_LIMIT} px",
            what()
        ));
    }
    Ok(())
}
