//! Replays on disk, with errors that name the file, the line and the word that was meant.

use std::path::{Path, PathBuf};

use surefoot::Tuning;
use surefoot_kit::replay::{PlaybackError, Problem, Replay, rehash};
use surefoot_kit::{Buttons, Game, Level};

use crate::{Error, files};

/// Room for a recording of the most ticks that a replay may hold.
const MAX_MEBIBYTES: u64 = 64;

/// The text of a replay file.
#[derive(Clone, Debug)]
pub struct ReplayFile {
    path: PathBuf,
    text: String,
    /// It came out of a pack file, so nobody can refresh it.
    pub(crate) is_frozen: bool,
}

impl ReplayFile {
    /// Reads the file at `path`, as UTF-8 or as the UTF-16 that its byte order mark names.
    ///
    /// # Errors
    /// If the file cannot be read, or is empty, as one that is half saved often is.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let text =
            files::read_text(path, MAX_MEBIBYTES).map_err(|it| files::cannot_read(path, it))?;
        if text.is_empty() {
            let cause = "this file is empty; a replay has lines such as `60 right`";
            return Err(Error::in_file(path, cause));
        }
        Ok(Self::new(path.to_owned(), text))
    }

    pub(crate) fn new(path: PathBuf, text: String) -> Self {
        Self {
            path,
            text,
            is_frozen: false,
        }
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
        let mut text = String::new();
        rehash::<G>(self.replay_for::<G>(&level)?, level, &mut text)
            .map_err(|error| Error::in_file(&self.path, error))?;
        Ok(Self::new(self.path.clone(), text))
    }

    /// Where it was read from.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The replay in it, unless a line cannot be read.
    pub(crate) fn replay(&self) -> Result<Replay<'_>, Error> {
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
    /// If a line cannot be read, or it sets a value that is neither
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

    /// Says why it stopped playing, and what can be done.
    pub(crate) fn failure(&self, error: PlaybackError) -> Error {
        let advice = match error {
            PlaybackError::Mismatch(_) if !self.is_frozen => {
                "; if that is meant, `run --rehash` gives it new hashes"
            }
            _ => "",
        };
        Error::in_file(&self.path, format_args!("{error}{advice}"))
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
