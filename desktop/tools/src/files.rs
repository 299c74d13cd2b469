//! Reading and writing whole files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::Error;

/// Room for a replay at the tick limit with every tick on a line of its own.
const MAX_MEBIBYTES: u64 = 512;

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    read_bytes(path).map_err(|cause| Error::in_file(path, cause))
}

/// A file's bytes, or the cause of their not being read.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, String> {
    let limit = MAX_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    let length = File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read it: {error}"))?;
    if length as u64 > limit {
        return Err(format!(
            "it is larger than the limit of {MAX_MEBIBYTES} MiB"
        ));
    }
    Ok(bytes)
}

/// Writes a file so that it holds either what it held before or all of `bytes`.
///
/// # Errors
/// If the file cannot be written. Nothing is then left behind.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let written = match fs::metadata(path) {
        // A device or a pipe must be written to, and never replaced.
        Ok(metadata) if !metadata.is_file() => fs::write(path, bytes),
        Ok(_) => fs::canonicalize(path).and_then(|linked| replace(&linked, bytes)),
        Err(_) => replace(path, bytes),
    };
    written.map_err(|error| Error::in_file(path, format_args!("cannot write it: {error}")))
}

/// Creates an empty file for each extension, named `stem` and the first number that none of them
/// has yet, such as `cave-3.png`. No file is ever replaced.
///
/// # Errors
/// If a file cannot be created. Nothing is then left behind.
pub fn create_numbered<const N: usize>(
    stem: &Path,
    extensions: [&str; N],
) -> Result<[(PathBuf, File); N], Error> {
    let mut options = File::options();
    options.read(true).write(true).create_new(true);
    let mut number = 0_u64;
    loop {
        number += 1;
        let mut created = Vec::new();
        let outcome = extensions.iter().try_for_each(|extension| {
            let mut path = stem.to_owned();
            path.as_mut_os_string()
                .push(format!("-{number}.{extension}"));
            let file = options.open(&path).map_err(|error| (path.clone(), error))?;
            created.push((path, file));
            Ok(())
        });
        let Err((path, error)): Result<(), (PathBuf, io::Error)> = outcome else {
            return Ok(created.try_into().expect("there is one for each extension"));
        };
        created
            .into_iter()
            .for_each(|(path, _)| _ = fs::remove_file(path));
        if error.kind() != io::ErrorKind::AlreadyExists {
            return Err(Error::in_file(
                &path,
                format_args!("cannot write it: {error}"),
            ));
        }
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    // Made by `File`, it gets the usual permissions and not those of a private temporary file.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
