//! Gathering levels, with their replays.
//!
//! The hidden methods are open to the simulator, and no part of the API.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use surefoot_kit::format::MAGIC;
use surefoot_kit::{Game, Level, Pack, Play};

use crate::{Error, Finding, ReplayFile, files, headless, import_with_rules, pack};

/// Levels from editors' files, pack files and the built-in pack, to be played or packed.
#[derive(Clone, Debug, Default)]
pub struct Levels {
    entries: Vec<Entry>,
    /// What the importer inferred, changed or left out.
    pub findings: Vec<Finding>,
    /// The files that they depend on. A rules file or an image among them may be absent.
    pub files: Vec<PathBuf>,
    /// The rules file for them all, in place of the one beside each.
    rules: Option<PathBuf>,
}

#[derive(Clone, Debug)]
struct Entry {
    name: String,
    /// If it is a world, the names of its other rooms.
    rooms: Vec<String>,
    /// What messages call the place that it came from.
    source: PathBuf,
    /// A pack that is known to open, and the level's place in it.
    pack: Arc<[u8]>,
    index: usize,
    replays: Vec<ReplayFile>,
    rules: Option<PathBuf>,
}

impl Levels {
    /// No levels yet. Those that are added are read with this rules file, if one is given.
    pub fn with_rules(rules: Option<PathBuf>) -> Self {
        Self {
            rules,
            ..Self::default()
        }
    }

    /// All the levels of the built-in pack.
    pub fn built_in(pack: Pack<'_>) -> Self {
        Self {
            entries: Entry::all(pack, Path::new("the built-in levels")),
            ..Self::default()
        }
    }

    /// Adds the file at `name` or, if there is none, the level of that name in `built_in`.
    ///
    /// # Errors
    /// If there is no such level, or as [`add_file`](Self::add_file) fails.
    pub fn add(&mut self, name: &Path, built_in: Pack<'_>) -> Result<(), Error> {
        if name.is_file() {
            return self.add_file(name);
        }
        let built_in = Self::built_in(built_in);
        let entry = name.to_str().and_then(|name| built_in.find(name));
        let entry = entry.ok_or_else(|| {
            let cause = match name {
                _ if name.is_dir() => "this is a folder, not a level".into(),
                _ if name.exists() => "this is a device or a pipe, not a level".into(),
                _ if name.extension().is_some() => "there is no such file".into(),
                _ => format!(
                    "there is no such file or built-in level (built in: {})",
                    built_in.names()
                ),
            };
            Error::in_file(name, cause)
        })?;
        self.refuse_rules(name)?;
        self.push(entry.clone())
    }

    /// Adds the levels of a pack file, or an editor's file and the `.replay` of its name beside it.
    ///
    /// # Errors
    /// If the file is damaged, or a level has the name of one that is here already.
    pub fn add_file(&mut self, path: &Path) -> Result<(), Error> {
        let (mut replays, mut rules, is_packed) = (Vec::new(), None, is_pack(path));
        let bytes = if is_packed {
            self.refuse_rules(path)?;
            self.files.push(path.to_owned());
            files::read(path)?
        } else {
            let imported = import_with_rules(path, self.rules.as_deref()).map_err(Error::new)?;
            rules = Some(imported.rules);
            self.findings.extend(imported.findings);
            self.files.extend(imported.files);
            let beside = path.with_extension("replay");
            if beside.exists() {
                replays.push(ReplayFile::read(&beside)?);
                self.files.push(beside);
            }
            pack::write(&imported.levels).map_err(|error| Error::in_file(path, error))?
        };
        let pack = Pack::open(&bytes).map_err(|error| Error::in_file(path, error))?;
        for mut entry in Entry::all(pack, path) {
            entry
                .replays
                .iter_mut()
                .for_each(|it| it.is_frozen = is_packed);
            entry.replays.append(&mut replays);
            entry.rules.clone_from(&rules);
            self.push(entry)?;
        }
        Ok(())
    }

    /// The level or the room of a world that has this name or, given none, the first level.
    ///
    /// # Errors
    /// If there is no such level.
    pub fn choose(&self, name: Option<&str>) -> Result<Level<'_>, Error> {
        let entry = name.map_or(self.entries.first(), |name| self.holding(name));
        let entered = |entry| {
            let level = Entry::level(entry);
            let is_named =
                |it: &Level| name.is_some_and(|name| it.name().eq_ignore_ascii_case(name));
            level.entrances().find(is_named).unwrap_or(level)
        };
        entry.map(entered).ok_or_else(|| {
            let (name, names) = (name.unwrap_or_default(), self.names());
            Error::new(format!("there is no level {name:?} among these: {names}"))
        })
    }

    /// The bytes of the pack that holds the level of this name.
    #[doc(hidden)]
    pub fn pack_of(&self, name: &str) -> Option<&[u8]> {
        self.holding(name).map(|entry| &*entry.pack)
    }

    /// Every level, in the order added.
    pub fn all(&self) -> Vec<Level<'_>> {
        let of_one_pack = self
            .entries
            .chunk_by(Entry::shares_pack)
            .flat_map(|entries| {
                let levels = levels_of(&entries[0].pack);
                entries.iter().map(move |entry| levels[entry.index])
            });
        of_one_pack.collect()
    }

    /// The rules file of the named level, which need not exist. A level from a pack has none.
    #[doc(hidden)]
    pub fn rules_file(&self, name: &str) -> Option<&Path> {
        self.holding(name)?.rules.as_deref()
    }

    /// The level that [`choose`](Self::choose) gives, to be played in the game `G`.
    ///
    /// # Errors
    /// If there is no such level, or the game [cannot play](Game::why_unplayable) it.
    pub fn choose_for<G: Game>(&self, name: Option<&str>) -> Result<Level<'_>, Error> {
        self.choose(name).and_then(accepted::<G>)
    }

    /// Plays each replay in the game `G`, and gives it the hash of every tick.
    ///
    /// One from a pack file may have hashes that no longer match, so that old packs stay of use.
    /// Gives a warning for each of those.
    ///
    /// # Errors
    /// If the game [cannot play](Game::why_unplayable) a level, or a replay cannot be read, or
    /// any other has hashes that no longer match.
    #[doc(hidden)]
    pub fn record_replays<G: Game>(&mut self) -> Result<Vec<String>, Error> {
        let mut warnings = Vec::new();
        for entries in self.entries.chunk_by_mut(Entry::shares_pack) {
            let pack = Arc::clone(&entries[0].pack);
            let levels = levels_of(&pack);
            for entry in entries {
                let level = accepted::<G>(levels[entry.index])?;
                for replay in &mut entry.replays {
                    match headless::run(&mut Play::<G>::new(level), replay) {
                        Err(error) if replay.is_frozen => {
                            warnings.push(format!("warning: {error}; it gets new hashes"));
                        }
                        played => played?,
                    }
                    *replay = replay.rehashed::<G>(level)?;
                }
            }
        }
        Ok(warnings)
    }

    /// Keeps the replays whose game, if they name one, is `wanted`, and says where the rest were.
    #[doc(hidden)]
    pub fn keep_replays_of(&mut self, wanted: impl Fn(Option<&str>) -> bool) -> Vec<PathBuf> {
        let is_foreign = |file: &mut ReplayFile| {
            let replay = file.replay();
            replay.is_ok_and(|replay| !wanted(replay.game()))
        };
        let mut dropped = Vec::new();
        for entry in &mut self.entries {
            dropped.extend(entry.replays.extract_if(.., is_foreign));
        }
        dropped.iter().map(|file| file.path().to_owned()).collect()
    }

    /// One pack of all the levels, with their replays as they now are.
    ///
    /// # Errors
    /// If a replay cannot be read, there is no level, or the pack would be too large.
    pub fn to_pack(&self) -> Result<Vec<u8>, Error> {
        let mut parts = Vec::new();
        for entry in &self.entries {
            for file in &entry.replays {
                file.replay()?;
            }
            parts.push(pack::Part {
                pack: &entry.pack,
                index: entry.index,
                replays: entry.replays.iter().map(ReplayFile::text).collect(),
            });
        }
        pack::merge(&parts).map_err(Error::new)
    }

    /// The levels' names, with commas between them.
    #[doc(hidden)]
    pub fn names(&self) -> String {
        let rooms = self.entries.iter().flat_map(|entry| &entry.rooms);
        Vec::from_iter(self.all_names().chain(rooms.map(String::as_str))).join(", ")
    }

    pub(crate) fn all_names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| &*entry.name)
    }

    fn refuse_rules(&self, packed: &Path) -> Result<(), Error> {
        let cause =
            "this level is packed already, so rules cannot change it; name its editor's file";
        (self.rules.as_ref()).map_or(Ok(()), |_| Err(Error::in_file(packed, cause)))
    }

    fn find(&self, name: &str) -> Option<&Entry> {
        let is_named = |entry: &&Entry| entry.name.eq_ignore_ascii_case(name);
        self.entries.iter().find(is_named)
    }

    /// The level that has this name, or else has a room of this name.
    fn holding(&self, name: &str) -> Option<&Entry> {
        let has_room = |entry: &&Entry| entry.rooms.iter().any(|it| it.eq_ignore_ascii_case(name));
        self.find(name).or(self.entries.iter().find(has_room))
    }

    fn push(&mut self, entry: Entry) -> Result<(), Error> {
        if let Some(first) = self.find(&entry.name) {
            return Err(Error::new(format!(
                "two levels are named {:?}, from {} and from {}; rename one or leave it out",
                entry.name,
                first.source.display(),
                entry.source.display()
            )));
        }
        self.entries.push(entry);
        Ok(())
    }
}

impl Entry {
    fn level(&self) -> Level<'_> {
        levels_of(&self.pack)[self.index]
    }

    /// Opening a pack reads all of it, so that is done once for all its levels.
    fn shares_pack(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.pack, &other.pack)
    }

    fn all(pack: Pack<'_>, source: &Path) -> Vec<Self> {
        let bytes = Arc::from(pack.bytes());
        let entry = |(index, level): (usize, Level<'_>)| {
            let place = format!("{} (the replay of {})", source.display(), level.name());
            let stored = |text: &str| ReplayFile::new(place.clone().into(), text.into());
            Self {
                name: level.name().to_owned(),
                rooms: level.entrances().map(|it| it.name().to_owned()).collect(),
                source: source.to_owned(),
                pack: Arc::clone(&bytes),
                index,
                replays: level.replays().map(stored).collect(),
                rules: None,
            }
        };
        pack.levels().enumerate().map(entry).collect()
    }
}

pub(crate) fn levels_of(pack: &[u8]) -> Vec<Level<'_>> {
    let pack = Pack::open(pack).expect("the pack opened when it was added");
    pack.levels().collect()
}

/// A pack may have any name. One whose start is damaged is still known by the usual extension.
pub(crate) fn is_pack(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    (read.is_ok() && start == MAGIC) || path.extension().is_some_and(|end| end == "pack")
}

pub(crate) fn accepted<G: Game>(level: Level<'_>) -> Result<Level<'_>, Error> {
    let name = level.name();
    G::why_unplayable(&level).map_or(Ok(level), |cause| {
        Err(Error::new(format!(
            "the level {name:?} cannot be played: {cause}"
        )))
    })
}
