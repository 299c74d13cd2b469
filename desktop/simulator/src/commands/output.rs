//! Where a command may write.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use surefoot_tools::Error;

/// Refuses an output that has no place to go, or that the command reads: `--png meadow.png` is an
/// easy thing to type beside a tileset of that name.
pub(crate) fn check_output<'a>(
    output: &Path,
    inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), Error> {
    let folder = output.parent().filter(|it| !it.as_os_str().is_empty());
    let is_folder = output.is_dir() || output.to_string_lossy().ends_with(path::is_separator);
    if is_folder || folder.is_some_and(|folder| !folder.is_dir()) {
        let cause = "cannot write it: name a file in a folder that exists";
        return Err(Error::in_file(output, cause));
    }
    let mut inputs = inputs.flat_map(fs::canonicalize);
    if fs::canonicalize(output).is_ok_and(|output| inputs.any(|input| input == output)) {
        let cause = "this command reads that file, so it will not write over it";
        return Err(Error::in_file(output, cause));
    }
    Ok(())
}

/// Writes a result to standard output. A reader that has gone is no failure.
pub(crate) fn print(text: &str) -> Result<(), Error> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format_args!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}
