//! Reads the first frame of an Aseprite file.
//!
//! The library believes each size that a file states, inflates without a limit, and panics on some
//! damage. So it is given only the chunks that make the picture, once their sizes are checked.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Once;
use std::{panic, thread};

use asefile::{AsepriteFile, AsepriteParseError};
use flate2::read::ZlibDecoder;
use image::RgbaImage;

use super::decode::Fault;
use crate::import::limits::{FILE_MEBIBYTES, IMAGE_PIXELS};

/// The file's header, and that of its first frame.
const HEADERS: usize = 128 + 16;
const CEL: usize = 0x2005;
const TILESET: usize = 0x2023;
/// Palettes in their three forms, and layers.
const OTHER_CHUNKS: [usize; 4] = [0x0004, 0x0011, 0x2019, 0x2004];

pub(super) fn is_it(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("aseprite") || extension.eq_ignore_ascii_case("ase")
}

pub(super) fn measure(path: &Path) -> Result<[u32; 2], Fault> {
    let mut header = [0; 12];
    File::open(path)?.read_exact(&mut header)?;
    match number(&header, 4, 2)? {
        0xA5E0 => Ok([
            number(&header, 8, 2)? as u32,
            number(&header, 10, 2)? as u32,
        ]),
        _ => Err(Fault::Damaged),
    }
}

pub(super) fn read(path: &Path) -> Result<RgbaImage, Fault> {
    let mut file = Vec::new();
    File::open(path)?
        .take(FILE_MEBIBYTES << 20)
        .read_to_end(&mut file)?;
    let file = first_frame(&file)?;
    let frame = catch_quietly(|| AsepriteFile::read(&*file).map(|it| it.frame(0).image()));
    let frame = frame.ok_or(Fault::Damaged)?.map_err(|error| match error {
        AsepriteParseError::UnsupportedFeature(feature) => Fault::Unreadable(feature),
        _ => Fault::Damaged,
    })?;
    let (width, height) = frame.dimensions();
    RgbaImage::from_raw(width, height, frame.into_raw()).ok_or(Fault::Damaged)
}

/// The little-endian number of `length` bytes that is `at` an offset.
fn number(bytes: &[u8], at: usize, length: usize) -> Result<usize, Fault> {
    let digits = bytes.get(at..at + length).ok_or(Fault::Damaged)?.iter();
    Ok(digits.rfold(0, |high, &low| high << 8 | usize::from(low)))
}

/// A file of one frame, with only the chunks that it is drawn from.
fn first_frame(file: &[u8]) -> Result<Vec<u8>, Fault> {
    let frame = file.get(HEADERS..number(file, 128, 4)?.saturating_add(128));
    let (mut rest, mut kept) = (frame.ok_or(Fault::Damaged)?, file[..HEADERS].to_vec());
    let (mut count, mut all_pixels) = (0_u32, 0_u64);
    while !rest.is_empty() {
        let chunk;
        (chunk, rest) = rest
            .split_at_checked(number(rest, 0, 4)?)
            .ok_or(Fault::Damaged)?;
        let kind = number(chunk, 4, 2)?;
        let (pixels, packed) = pixels_in(kind, &chunk[6..])?;
        all_pixels = all_pixels.saturating_add(pixels);
        // The library holds each cel twice.
        if all_pixels > IMAGE_PIXELS / 2 {
            return Err(Fault::TooLarge);
        }
        if let Some(packed) = packed {
            let mut inflated = ZlibDecoder::new(packed).take(4 * pixels + 1);
            if io::copy(&mut inflated, &mut io::sink())? > 4 * pixels {
                return Err(Fault::Damaged);
            }
        }
        if kind == CEL || kind == TILESET || OTHER_CHUNKS.contains(&kind) {
            kept.extend(chunk);
            count += 1;
        }
    }
    let frames = number(file, 6, 2)?.min(1) as u16;
    kept[6..8].copy_from_slice(&frames.to_le_bytes());
    kept[134..136].fill(0);
    kept[140..HEADERS].copy_from_slice(&count.to_le_bytes());
    Ok(kept)
}

/// How many pixels or cells a chunk says that it has, and their bytes if they are compressed.
fn pixels_in(kind: usize, body: &[u8]) -> Result<(u64, Option<&[u8]>), Fault> {
    let word = |at| number(body, at, 2);
    let area = |at| Ok::<_, Fault>(word(at)? as u64 * word(at + 2)? as u64);
    Ok(match kind {
        // A cel is plain, linked, compressed or a tile map.
        CEL => match word(7)? {
            0 => (area(16)?, None),
            2 => (area(16)?, body.get(20..)),
            3 => (area(16)?, body.get(48..)),
            _ => (0, None),
        },
        // Its tiles follow its name, any link to another file, and their length.
        TILESET if word(4)? & 2 != 0 => {
            let start = 34 + word(32)? + 8 * (word(4)? & 1) + 4;
            (number(body, 8, 4)? as u64 * area(12)?, body.get(start..))
        }
        _ => (0, None),
    })
}

/// Gives `None` if `work` panics, and prints nothing. Other panics are reported as before.
fn catch_quietly<T: Send>(work: impl FnOnce() -> T + Send) -> Option<T> {
    const QUIET: &str = "surefoot image decoder";
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() != Some(QUIET) {
                report(panic);
            }
        }));
    });
    let quiet = thread::Builder::new().name(QUIET.into());
    thread::scope(|scope| quiet.spawn_scoped(scope, work).ok()?.join().ok())
}
