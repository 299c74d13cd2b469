//! A new game's Cargo.toml.

use std::fs;
use std::path::Path;

use glob::{MatchOptions, Pattern};
use surefoot_tools::Error;
use toml_edit::{DocumentMut, InlineTable, Item, Table, value};

use crate::origin::{self, Origin};

/// It has another name, or `cargo package` would leave the whole template out.
const TEMPLATE: &str = include_str!("../../../template/manifest.toml");

/// Each crate that the game depends on, and its folder in a checkout.
const CRATES: &[(&str, &str)] = &[
    ("surefoot", "core/physics"),
    ("surefoot-desktop", "desktop/simulator"),
    ("surefoot-handheld", "handheld"),
    ("surefoot-kit", "core/kit"),
    ("surefoot-tools", "desktop/tools"),
];

/// The folder's name, as cargo will take it. Keywords are safe, since no code uses this name.
pub(super) fn package_name(folder: &Path) -> String {
    let name = slug::slugify(folder.file_name().unwrap_or_default().to_string_lossy());
    let is_ours = CRATES.iter().any(|&(ours, _)| ours == name);
    if is_ours || !name.starts_with(char::is_alphabetic) {
        slug::slugify(format!("game {name}"))
    } else {
        name
    }
}

/// For the game `name` in `folder`. With no `origin`, Surefoot comes from this program's checkout.
pub(super) fn write(name: &str, folder: &Path, origin: Option<Origin>) -> Result<String, Error> {
    let mut manifest: DocumentMut = TEMPLATE.parse().map_err(Error::new)?;
    manifest["package"]["name"] = value(name);
    for (name, place) in CRATES {
        let source = origin.clone().map_or_else(|| in_checkout(place), Ok)?;
        set_source(&mut manifest, name, &source);
    }
    // A root of its own would break a workspace that counts the folder as a member.
    if folder
        .ancestors()
        .any(|root| is_member(folder, root) == Some(true))
    {
        manifest.remove("workspace");
        manifest.remove("profile");
    }
    Ok(manifest.to_string())
}

fn in_checkout(place: &str) -> Result<Origin, Error> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    let folder = root.unwrap_or(Path::new("")).join(place);
    origin::check_source(&folder)?;
    Ok(vec![("path", folder.display().to_string())])
}

/// Puts `source` first in each dependency on the crate `name`.
fn set_source(table: &mut Table, name: &str, source: &Origin) {
    for (key, item) in table.iter_mut() {
        if let Some(table) = item.as_table_mut() {
            set_source(table, name, source);
        } else if key == name
            && let Some(rest) = item.as_inline_table()
        {
            let mut dependency = InlineTable::from_iter(source.iter().map(|(option, it)| {
                // The one option that a manifest spells differently.
                (option.replace("index", "registry-index"), it)
            }));
            dependency.extend(rest.clone());
            dependency.fmt();
            *item = value(dependency);
        }
    }
}

/// Whether the workspace at `root`, if there is one, has a pattern of members that takes `folder`.
fn is_member(folder: &Path, root: &Path) -> Option<bool> {
    let manifest = fs::read_to_string(root.join("Cargo.toml")).ok()?;
    let manifest: DocumentMut = manifest.parse().ok()?;
    let (workspace, place) = (manifest.get("workspace")?, folder.strip_prefix(root).ok()?);
    let list = |key| {
        let entries = workspace.get(key).and_then(Item::as_array);
        let entries = entries.into_iter().flatten().filter_map(|it| it.as_str());
        entries.map(|it| it.trim_start_matches("./").trim_end_matches('/'))
    };
    let options = MatchOptions {
        require_literal_separator: true,
        ..MatchOptions::new()
    };
    let mut patterns = list("members").flat_map(Pattern::new);
    let is_listed = patterns.any(|pattern| pattern.matches_path_with(place, options));
    Some(is_listed && !list("exclude").any(|excluded| place.starts_with(excluded)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_crate_comes_from_the_origin_whatever_its_text_holds() {
        let text = "C:\\it's \"here\"\n[x]\u{7f}'''";
        for (option, key) in [
            ("path", "path"),
            ("rev", "rev"),
            ("index", "registry-index"),
        ] {
            let origin = vec![(option, text.to_owned())];
            let manifest = write("name", Path::new(""), Some(origin)).unwrap();
            let manifest: DocumentMut = manifest.parse().unwrap();
            let desktop = &manifest["target"][r#"cfg(not(target_os = "none"))"#]["dependencies"];
            for dependency in [
                &manifest["dependencies"]["surefoot"],
                &manifest["dependencies"]["surefoot-handheld"],
                &manifest["dependencies"]["surefoot-kit"],
                &desktop["surefoot-desktop"],
                &manifest["build-dependencies"]["surefoot-tools"],
                &manifest["dev-dependencies"]["surefoot-tools"],
            ] {
                assert_eq!(dependency[key].as_str(), Some(text));
            }
        }
    }
}
