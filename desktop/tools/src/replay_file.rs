//! Replays on disk, with errors that name the file, the line and the word that was meant.

use std::path::{Path, PathBuf};

use surefoot::Tuning;
use surefoot_kit::replay::{Problem, Replay, rehash};
use surefoot_kit::{Buttons, Game, Level};

use crate::{Error, files};

/// The text of a replay file.
#[derive(Clone, Debug)]
pub struct ReplayFile {
    path: PathBuf,
    text: String,
}

impl ReplayFile {
    /// Reads the file at `path`, as UTF-8 or as the UTF-16 that its byte order mark names.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let bytes = files::read(path)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        Ok(Self {
            path: path.to_owned(),
            text: text.into_owned(),
        })
    }

    /// A replay that is stored in the pack at `path`.
    pub(crate) fn stored(path: PathBuf, text: &str) -> Self {
        let text = text.to_owned();
        Self { path, text }
    }

    /// Its text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same inputs and comments, with the hashes that the game `G` has on `level`.
    ///
    /// # Errors
    /// If the replay cannot be read, or the game's state cannot be hashed.
    pub fn rehashed<G: Game>(&self, level: Level<'_>) -> Result<Self, Error> {
        let (path, mut text) = (self.path.clone(), String::new());
        rehash::<G>(self.replay_for::<G>(&level)?, level, &mut text).map_err(Error::new)?;
        Ok(Self { path, text })
    }

    /// Where it was read from.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The replay in it.
    ///
    /// # Errors
    /// At the first line that cannot be read.
    pub fn replay(&self) -> Result<Replay<'_>, Error> {
        Replay::read(&self.text).map_err(|error| {
            let advice = match error.problem {
                Problem::UnknownButton(word) => {
                    suggest(word, "buttons", &Buttons::NAMED.map(|(name, _)| name))
                }
                _ => String::new(),
            };
            let (path, line, problem) = (self.path.display(), error.line, error.problem);
            Error::new(format_args!("{path}:{line}: {problem}{advice}"))
        })
    }

    /// The replay in it, to be played on `level` in the game `G`.
    ///
    /// # Errors
    /// As [`replay`](Self::replay) fails, or if it sets a value that is neither
    /// [tunable](Game::tunables) nor one of the map's properties.
    pub fn replay_for<G: Game>(&self, level: &Level<'_>) -> Result<Replay<'_>, Error> {
        let replay = self.replay()?;
        let names: Vec<_> = G::tunables(level).map(|tunable| tunable.name).collect();
        let is_known = |name: &str| {
            names.contains(&name) || Tuning::NAMES.contains(&name) || level.property(name).is_some()
        };
        match replay.properties().find(|name| !is_known(name)) {
            None => Ok(replay),
            Some(name) => {
                let advice = suggest(name, "values", &names);
                let cause = format_args!("`set {name:.32}`: this game has no such value{advice}");
                Err(Error::in_file(&self.path, cause))
            }
        }
    }
}

fn suggest(word: &str, kind: &str, names: &[&str]) -> String {
    let word: String = word.chars().take(32).flat_map(char::to_lowercase).collect();
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&word, name);
    let nearest = names
        .iter()
        .max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    match nearest.filter(|name| likeness(name) >= 0.5) {
        Some(name) => format!("; did you mean `{name}`?"),
        None => format!("; the {kind} are {}", names.join(", ")),
    }
}
