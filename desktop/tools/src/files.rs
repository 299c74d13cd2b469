//! Reading and writing whole files.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::iter::successors;
use std::path::{Path, PathBuf};

use crate::Error;

/// The most that is read of a pack or a firmware.
const MAX_MEBIBYTES: u64 = 512;
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    read_up_to(path, MAX_MEBIBYTES).map_err(|error| cannot_read(path, error))
}

/// A file's text, from UTF-8 or the UTF-16 that its byte order mark names.
pub(crate) fn read_text(path: &Path, mebibytes: u64) -> io::Result<String> {
    match String::from_utf8(read_up_to(path, mebibytes)?) {
        // A large file is not held twice.
        Ok(mut text) => {
            text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
            Ok(text)
        }
        // Each byte that is not text would become three.
        Err(error) if error.as_bytes().len() as u64 > (mebibytes << 20) / 4 => {
            Err(io::Error::other(error))
        }
        Err(error) => Ok(encoding_rs::UTF_8.decode(error.as_bytes()).0.into_owned()),
    }
}

pub(crate) fn cannot_read(path: &Path, error: io::Error) -> Error {
    Error::in_file(path, format_args!("cannot read it: {error}"))
}

fn read_up_to(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    let (file, limit, mut bytes) = (File::open(path)?, mebibytes << 20, Vec::new());
    // A pipe tells its length only by being read.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        let cause = format!("it is larger than the limit of {mebibytes} MiB");
        return Err(io::Error::other(cause));
    }
    Ok(bytes)
}

/// Writes a file so that it holds either what it held before or all of `bytes`.
///
/// The file keeps its permissions, and a link to it stays a link. A device or a pipe is written
/// to, and its reader may leave early.
///
/// # Errors
/// If the file cannot be written. Nothing is then left behind.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    match write(path, bytes) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::in_file(
            path,
            format_args!("cannot write it: {error}"),
        )),
        _ => Ok(()),
    }
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let links = Vec::from_iter(successors(Some(path.to_owned()), follow).take(MAX_LINKS));
    let target = &links[links.len() - 1];
    // Opening it changes nothing, and refuses a file that is read-only.
    let mut old = match File::options().append(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return replace(target, bytes, None),
        opened => opened?,
    };
    // `/dev/stdout` leads through one of these, to a file that the shell holds open.
    let is_descriptor = |link: &PathBuf| link.starts_with("/dev/fd") || link.starts_with("/proc");
    let metadata = old.metadata()?;
    if !metadata.is_file() || links.iter().any(is_descriptor) {
        return old.write_all(bytes);
    }
    drop(old);
    replace(target, bytes, Some(metadata.permissions()))
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    // Made by `File`, it gets the usual permissions and not those of a private temporary file.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        // Some file systems, such as FAT, have none to set.
        _ = file.as_file().set_permissions(permissions);
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
