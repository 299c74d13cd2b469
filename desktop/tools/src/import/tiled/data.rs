//! Decodes a block of cells to global tile ids.

use std::io::{self, Read};

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::model::{Chunk, Data};
use crate::import::report::{Place, Result};
use crate::import::source::excerpt;

/// The ids of a chunk's cells, row by row. Its size has been checked against the limits.
pub(super) fn gids(chunk: Chunk, layer: &str) -> Result<Vec<u32>> {
    let [width, height] = chunk.size;
    let count = width as usize * height as usize;
    let gids = match chunk.data {
        Data::Csv(text) => csv(&text, count, &chunk.place, layer)?,
        Data::Base64 { text, compression } => {
            // One cell more than is due shows that there are too many, without inflating them all.
            let bytes = inflate(&text, &compression, 4 * (count as u64 + 1)).map_err(|error| {
                chunk.place.error(format!(
                    "the data of layer {layer:?} cannot be read: {error}"
                ))
            })?;
            bytes
                .as_chunks()
                .0
                .iter()
                .map(|&gid| u32::from_le_bytes(gid))
                .collect()
        }
    };
    if gids.len() != count {
        let found = if gids.len() > count {
            "more".into()
        } else {
            format!("only {}", gids.len())
        };
        return Err(chunk.place.error(format!(
            "layer {layer:?} should have {width} x {height} = {count} cells here, but has {found}"
        )));
    }
    Ok(gids)
}

fn csv(text: &str, count: usize, start: &Place, layer: &str) -> Result<Vec<u32>> {
    let mut gids = Vec::new();
    for (offset, line) in text.lines().enumerate() {
        let room = (count + 1).saturating_sub(gids.len());
        for field in line
            .trim()
            .trim_start_matches(',')
            .split_terminator(',')
            .take(room)
        {
            let field = field.trim();
            gids.push(field.parse().map_err(|_| {
                Place {
                    line: start.line.map(|line| line + offset),
                    ..start.clone()
                }
                .error(format!(
                    "layer {layer:?} holds {:?}, which is not a tile id",
                    excerpt(field)
                ))
            })?);
        }
    }
    Ok(gids)
}

fn inflate(text: &str, compression: &str, limit: u64) -> io::Result<Vec<u8>> {
    let text: String = text.split_whitespace().collect();
    let packed = base64::prelude::BASE64_STANDARD
        .decode(text)
        .map_err(io::Error::other)?;
    let packed = packed.as_slice();
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).map_err(io::Error::other)?),
        other => {
            return Err(io::Error::other(format!(
                "{other:?} is not zlib, gzip or zstd"
            )));
        }
    };
    let mut bytes = Vec::new();
    reader.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Data {
    /// Tiled writes an empty layer of an infinite map as data with no chunks and no cells.
    pub(super) fn is_blank(&self) -> bool {
        match self {
            Self::Csv(text) | Self::Base64 { text, .. } => text.trim().is_empty(),
        }
    }
}
