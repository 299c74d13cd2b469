//! Files with a number in their names, such as `cave-3.png`, so that none is ever replaced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use surefoot_tools::Error;

/// Writes a file for each extension, named `stem` and the first number that none of them has yet.
/// A failure leaves none of them.
pub(super) fn save<const N: usize>(
    stem: &Path,
    files: [(&str, &[u8]); N],
) -> Result<[PathBuf; N], Error> {
    let mut number = 0_u64;
    loop {
        number += 1;
        let paths = files.map(|(extension, _)| {
            let mut path = stem.to_owned();
            path.as_mut_os_string()
                .push(format!("-{number}.{extension}"));
            path
        });
        let mut created = Vec::new();
        let written = paths.iter().zip(files).try_for_each(|(path, (_, bytes))| {
            let mut file = File::create_new(path).map_err(|error| (path, error))?;
            created.push(path);
            let written = file.write_all(bytes).and_then(|()| file.sync_all());
            written.map_err(|error| (path, error))
        });
        let Err((path, error)) = written else {
            return Ok(paths);
        };
        created.iter().for_each(|path| _ = fs::remove_file(path));
        if error.kind() != ErrorKind::AlreadyExists {
            return Err(cannot_write(path, error));
        }
    }
}

/// A game's or a level's name, made safe as the start of a file's.
pub(super) fn file_name(name: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || letter == '-';
    let letters = name.trim_start_matches('-').chars().take(48);
    letters
        .map(|it| if is_plain(it) { it } else { '_' })
        .collect()
}

pub(super) fn cannot_write(path: &Path, error: io::Error) -> Error {
    Error::in_file(path, format_args!("cannot write it: {error}"))
}
