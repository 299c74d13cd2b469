//! Gathering the levels that a command names, with their replays.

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
            let cause = if name.is_dir() {
                "this is a folder, not a level"
            } else {
                "there is no such file or built-in level"
            };
            Error::in_file(name, format!("{cause} (built in: {})", built_in.names()))
        })?;
        self.refuse_rules(name)?;
        self.push(entry.clone())
    }

    /// Adds the levels of a pack file, or an editor's file and the `.replay` of its name beside it.
    ///
    /// # Errors
    /// If the file is damaged, or a level has the name of one that is here already.
    pub fn add_file(&mut self, path: &Path) -> Result<(), Error> {
        let (mut replays, mut rules) = (Vec::new(), None);
        let bytes = if is_pack(path) {
            self.refuse_rules(path)?;
            self.files.push(path.to_owned());
            files::read(path)?
        } else {
            let imported = import_with_rules(path, self.rules.as_deref()).map_err(Error::new)?;
            rules = Some(imported.rules);
            self.findings.extend(imported.findings);
            self.files.extend(imported.files);
            let beside = path.with_extension("replay");
            if beside.is_file() {
                replays.push(ReplayFile::read(&beside)?);
                self.files.push(beside);
            }
            pack::write(&imported.levels).map_err(|error| Error::in_file(path, error))?
        };
        let pack = Pack::open(&bytes).map_err(|error| Error::in_file(path, error))?;
        Entry::all(pack, path)
            .into_iter()
            .try_for_each(|mut entry| {
                entry.replays.append(&mut replays);
                entry.rules.clone_from(&rules);
                self.push(entry)
            })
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
    pub fn pack_of(&self, name: &str) -> Option<&[u8]> {
        self.holding(name).map(|entry| &*entry.pack)
    }

    /// Every level, in the order added.
    pub fn all(&self) -> Vec<Level<'_>> {
        self.entries.iter().map(Entry::level).collect()
    }

    /// The rules file of the named level, which need not exist. A level from a pack has none.
    pub fn rules_file(&self, name: &str) -> Option<&Path> {
        self.holding(name)?.rules.as_deref()
    }

    /// The level that [`choose`](Self::choose) gives, to be played in the game `G`.
    ///
    /// # Errors
    /// If there is no such level, or the game has an [objection](Game::objection) to it.
    pub fn choose_for<G: Game>(&self, name: Option<&str>) -> Result<Level<'_>, Error> {
        self.choose(name).and_then(accepted::<G>)
    }

    /// Plays each replay in the game `G`, and gives it the hash of every tick.
    ///
    /// # Errors
    /// If the game has an [objection](Game::objection) to a level, or a replay cannot be read or
    /// has hashes of its own that no longer match.
    pub fn record_replays<G: Game>(&mut self) -> Result<(), Error> {
        // Opening a pack reads all of it, so do that once for all its levels.
        let same_pack = |one: &Entry, other: &Entry| Arc::ptr_eq(&one.pack, &other.pack);
        for entries in self.entries.chunk_by_mut(same_pack) {
            let pack = Arc::clone(&entries[0].pack);
            let levels = levels_of(&pack);
            for entry in entries {
                let level = accepted::<G>(levels[entry.index])?;
                for replay in &mut entry.replays {
                    *replay = record::<G>(replay, level)?;
                }
            }
        }
        Ok(())
    }

    /// Keeps the replays whose game, if they name one, is `wanted`, and says where the rest were.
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

    fn all(pack: Pack<'_>, source: &Path) -> Vec<Self> {
        let bytes = Arc::from(pack.bytes());
        let entry = |(index, level): (usize, Level<'_>)| {
            let place = format!("{} (the replay of {})", source.display(), level.name());
            let stored = |text| ReplayFile::stored(place.clone().into(), text);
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

fn record<G: Game>(replay: &ReplayFile, level: Level<'_>) -> Result<ReplayFile, Error> {
    let recorded = replay.rehashed::<G>(level)?;
    headless::run(&mut Play::<G>::new(level), replay, None).map_err(|error| {
        Error::new(format!(
            "{error}; if that is meant, refresh the replay with `run --rehash`"
        ))
    })?;
    Ok(recorded)
}

/// A pack may have any name. One whose start is damaged is still known by the usual extension.
pub(crate) fn is_pack(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    (read.is_ok() && start == MAGIC) || path.extension().is_some_and(|end| end == "pack")
}

pub(crate) fn accepted<G: Game>(level: Level<'_>) -> Result<Level<'_>, Error> {
    let name = level.name();
    G::objection(&level).map_or(Ok(level), |cause| {
        Err(Error::new(format!(
            "the level {name:?} cannot be played: {cause}"
        )))
    })
}
