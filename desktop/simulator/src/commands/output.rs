//! Where a command may write.

use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use surefoot_tools::Error;

use crate::report;

/// Refuses an output that has no place to go, or that the command reads: `--png meadow.png` is an
/// easy thing to type beside a tileset of that name.
pub(crate) fn check_output<'a>(
    output: &Path,
    mut inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), Error> {
    let folder = output.parent().filter(|it| !it.as_os_str().is_empty());
    let is_folder = output.is_dir() || output.to_string_lossy().ends_with(path::is_separator);
    if is_folder || folder.is_some_and(|folder| !folder.is_dir()) {
        let cause = "cannot write it: name a file in a folder that exists";
        return Err(Error::in_file(output, cause));
    }
    if inputs.any(|input| is_same_file(input, output)) {
        let cause = "this command reads that file, so it will not write over it";
        return Err(Error::in_file(output, cause));
    }
    Ok(())
}

/// Whether two paths lead to one file, which need not exist yet. A device is no file.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    let resolve = |path: &Path| {
        let path = path::absolute(path).ok()?;
        let in_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        path.canonicalize().ok().or_else(in_folder)
    };
    !is_device(one) && resolve(one).is_some_and(|one| Some(one) == resolve(other))
}

/// Whether it is something that is only written to, such as `/dev/null` or a pipe.
pub(crate) fn is_device(path: &Path) -> bool {
    is_standard_output(path) || (path.exists() && !path.is_file() && !path.is_dir())
}

pub(crate) fn is_standard_output(path: &Path) -> bool {
    ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"]
        .map(Path::new)
        .contains(&path)
}

/// Prints a result, on standard error if one of the command's `files` has taken standard output.
pub(crate) fn print_beside(files: &[&Option<PathBuf>], text: &str) -> Result<(), Error> {
    if files
        .iter()
        .copied()
        .flatten()
        .any(|file| is_standard_output(file))
    {
        report(text);
        return Ok(());
    }
    print(text)
}

/// Writes a result to standard output. A reader that has gone is no failure.
fn print(text: &str) -> Result<(), Error> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format_args!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}
