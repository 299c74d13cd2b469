//! Chooses the reader for a file.

use std::path::Path;

use super::document::Document;
use super::report::{Report, Result};
use super::tiled;

/// Each level of a file alone, in the file's own order. There is at least one.
pub(super) fn read(path: &Path, report: &mut Report) -> Result<Vec<Document>> {
    Ok(vec![tiled::read(path, report)?])
}
