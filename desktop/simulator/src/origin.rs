//! Where `cargo install` got this program, so that its firmware, and a new game's Surefoot, can come
//! from the same source.

use std::path::Path;
use std::{env, fs};

use serde_json::Value;
use surefoot_tools::Error;

/// The options that name a source to `cargo install`, such as `git` and `rev`, with their values.
pub(crate) type Origin = Vec<(&'static str, String)>;

/// A program that was built in a folder, or installed from one, has none.
pub(crate) fn of_this_program() -> Option<Origin> {
    let program = env::current_exe().and_then(fs::canonicalize).ok()?;
    let ledger = fs::read(program.parent()?.parent()?.join(".crates2.json")).ok()?;
    let ledger: Value = serde_json::from_slice(&ledger).ok()?;
    let name = Value::from(program.file_name()?.to_str()?);
    let has_program = |bins: &Vec<Value>| bins.contains(&name);
    let mut installs = ledger["installs"].as_object()?.iter();
    let (id, _) = installs.find(|(_, it)| it["bins"].as_array().is_some_and(has_program))?;
    read(id)
}

/// Checks that a program with no origin still has the package in `folder`.
pub(crate) fn check_source(folder: &Path) -> Result<(), Error> {
    let cause = "this program needs its source, which is no longer here; install it again with \
                 `cargo install`, and run it from where cargo puts it";
    let is_there = folder.join("Cargo.toml").is_file();
    is_there.then_some(()).ok_or(Error::in_file(folder, cause))
}

/// Reads cargo's `NAME VERSION (KIND+URL)`.
fn read(id: &str) -> Option<Origin> {
    let (package, source) = id.strip_suffix(')')?.split_once(" (")?;
    let version = ("version", format!("={}", package.split_once(' ')?.1));
    match source.split_once('+')? {
        ("git", place) => {
            let (url, revision) = place.rsplit_once('#')?;
            let url = url.split_once('?').map_or(url, |(url, _branch)| url);
            Some(vec![("git", url.into()), ("rev", revision.into())])
        }
        ("registry", "https://github.com/rust-lang/crates.io-index") => Some(vec![version]),
        ("registry", url) => Some(vec![version, ("index", url.into())]),
        ("sparse", _) => Some(vec![version, ("index", source.into())]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(source: &str) -> Option<Origin> {
        read(&format!("game 1.2.3 ({source})"))
    }

    #[test]
    fn the_origin_is_the_very_revision_or_version_that_was_installed() {
        let git = of("git+file:///game?branch=next#0a1b2c").unwrap();
        assert_eq!(
            git,
            [("git", "file:///game".into()), ("rev", "0a1b2c".into())]
        );
        let published = of("registry+https://github.com/rust-lang/crates.io-index").unwrap();
        assert_eq!(published, [("version", "=1.2.3".into())]);
        assert_eq!(of("path+file:///game"), None);
    }
}
