//! A level's files on disk, and what must be true of importing them.

use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};

use libfuzzer_sys::Corpus;
use surefoot_kit::Pack;
use surefoot_tools::{Check, pack};
use tempfile::TempDir;

/// A temporary folder that holds a level, the files that it names, and `tiles.png`.
pub struct Folder {
    root: TempDir,
    level: PathBuf,
}

impl Folder {
    /// Unpacks an input. It is the level, then any other files, each after a line `--- NAME`.
    pub fn new(input: &[u8]) -> Self {
        let root = TempDir::new().unwrap();
        // The search for a Tiled project goes upward, and ends at this one.
        fs::write(root.path().join("last.tiled-project"), "{}").unwrap();
        let inner = root.path().join("levels");
        fs::create_dir(&inner).unwrap();
        let level = inner.join("level");
        fs::write(inner.join("tiles.png"), include_bytes!("tiles.png")).unwrap();

        let text = confined(&String::from_utf8_lossy(input));
        let mut parts = text.split("\n--- ");
        fs::write(&level, parts.next().unwrap()).unwrap();
        let is_plain = |name: &str| {
            (2..40).contains(&name.len())
                && name
                    .chars()
                    .all(|it| it.is_alphanumeric() || "-.".contains(it))
        };
        for (name, contents) in parts.filter_map(|part| part.split_once('\n')) {
            if is_plain(name) {
                fs::write(inner.join(name), contents).unwrap();
            }
        }
        Self { root, level }
    }

    /// A path for a file of the caller's own.
    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    /// The level must be refused, or else give a valid pack and an account by `check`.
    ///
    /// Only an input that imports is kept to be mutated, since one that is refused mostly stays so.
    pub fn import(&self, rules: Option<&Path>) -> Corpus {
        let imported = match surefoot_tools::import_with_rules(&self.level, rules) {
            Ok(imported) => imported,
            Err(error) => {
                black_box(error.to_string());
                return Corpus::Reject;
            }
        };
        let inside = |file: &PathBuf| file.starts_with(self.root.path());
        assert!(imported.files.iter().all(inside), "{:?}", imported.files);
        let bytes = pack::write(&imported.levels).expect("what imports can be packed");
        Pack::open(&bytes).expect("what is packed is valid");

        // A check imports the level again, so most inputs are spared it.
        if bytes.len().is_multiple_of(3)
            && let Ok(check) = Check::new(&self.level, rules, None)
        {
            black_box((check.to_text(), check.to_json()));
        }
        Corpus::Keep
    }
}

/// Spoils each way to write a path that leads out of the folder: a slash at the start of a string,
/// two dots, and the escapes that could spell those.
fn confined(text: &str) -> String {
    let pairs = [
        ("\\", "^"),
        ("^n", "\\n"),
        ("^\"", "\\\""),
        ("&#", "&_"),
        ("\"/", "\" /"),
        ("'/", "' /"),
        ("..", "._"),
    ];
    let spoil = |text: String, (from, to)| text.replace(from, to);
    pairs.into_iter().fold(text.to_owned(), spoil)
}
