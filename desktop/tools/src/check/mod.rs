//! Shows a designer how a level is understood, and what may be wrong with it.

mod faults;
mod legend;
mod picture;
mod profile;
mod text;

use std::path::{Path, PathBuf};

use serde::Serialize;
use surefoot::{Point, Rect, Terrain};
use surefoot_kit::{Game, Level, Pack};

use crate::import::{self, Report, Survey};
use crate::levels::{accepted, is_pack, levels_of};
use crate::pack::{self, LevelData};
use crate::{Error, Finding, Levels, Place};

/// How the levels of one file are understood. Those of an LDtk world are each taken alone.
///
/// ```
/// # std::env::set_current_dir("../../core/demo")?;
/// use surefoot_tools::{Check, Severity};
///
/// let check = Check::new("levels/meadow.tmx".as_ref(), None, None)?;
/// for finding in check.findings() {
///     assert_eq!(finding.severity, Severity::Note, "{finding}");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Check {
    /// The files that the levels depend on.
    pub files: Vec<PathBuf>,
    path: PathBuf,
    pack: Vec<u8>,
    /// The levels as they are played, if a world joins some.
    joined: Option<Vec<u8>>,
    /// What the editor's file says of each level. A pack has none.
    origins: Vec<(LevelData, Survey)>,
    of_import: Report,
    only: Option<String>,
}

/// One level, and what is known of where it came from.
struct Subject<'a> {
    level: Level<'a>,
    origin: Option<&'a (LevelData, Survey)>,
    place: Place,
}

impl Check {
    /// Reads an editor's file, with these `rules` or else those beside it; or a pack file; or the
    /// level of that name in `built_in`.
    ///
    /// # Errors
    /// If it cannot be read, or does not say enough to be understood.
    pub fn new(
        path: &Path,
        rules: Option<&Path>,
        built_in: Option<Pack<'_>>,
    ) -> Result<Self, Error> {
        let packed =
            |levels: &[LevelData]| pack::write(levels).map_err(|it| Error::in_file(path, it));
        if path.is_file() && !is_pack(path) {
            let surveyed = import::survey(path, rules).map_err(Error::new)?;
            let (levels, surveys): (Vec<_>, Vec<_>) = surveyed.alone.into_iter().unzip();
            return Ok(Self {
                files: surveyed.report.files.clone(),
                path: path.to_owned(),
                pack: packed(&levels)?,
                joined: surveyed.joined.as_deref().map(packed).transpose()?,
                origins: levels.into_iter().zip(surveys).collect(),
                of_import: surveyed.report,
                only: None,
            });
        }
        let mut levels = Levels::with_rules(rules.map(Into::into));
        match built_in {
            Some(built_in) => levels.add(path, built_in)?,
            None => levels.add_file(path)?,
        }
        Ok(Self {
            pack: levels.to_pack()?,
            files: levels.files,
            path: path.to_owned(),
            joined: None,
            origins: Vec::new(),
            of_import: Report::default(),
            only: None,
        })
    }

    /// Shows only the level of this name.
    ///
    /// # Errors
    /// If there is no such level.
    pub fn keep_only(&mut self, name: &str) -> Result<(), Error> {
        let levels = levels_of(&self.pack).into_iter().flat_map(rooms);
        let names = Vec::from_iter(levels.map(|it| it.name()));
        let found = names.iter().find(|it| it.eq_ignore_ascii_case(name));
        let unknown = || {
            format!(
                "there is no level {name:?} among these: {}",
                names.join(", ")
            )
        };
        self.only = Some(found.ok_or_else(|| Error::new(unknown()))?.to_string());
        Ok(())
    }

    /// Asks the game `G` whether it can play the levels.
    ///
    /// # Errors
    /// If it [cannot play](Game::why_unplayable) one.
    pub fn require_playable<G: Game>(&self) -> Result<(), Error> {
        let levels = levels_of(self.joined.as_ref().unwrap_or(&self.pack));
        levels
            .into_iter()
            .try_for_each(|it| accepted::<G>(it).map(drop))
    }

    /// What the importer inferred, changed or left out of the levels shown, then their faults.
    pub fn findings(&self) -> Vec<Finding> {
        let has_several = levels_of(&self.pack).len() > 1;
        let mut findings = self.of_import.findings(self.only.as_deref());
        for subject in self.subjects() {
            for mut finding in faults::find(&subject) {
                if has_several {
                    finding
                        .message
                        .insert_str(0, &format!("level {:?}: ", subject.level.name()));
                }
                findings.push(finding);
            }
        }
        findings
    }

    /// An account of each level for a person to read.
    pub fn to_text(&self) -> String {
        let accounts = Vec::from_iter(self.subjects().iter().map(text::account));
        format!("{}\n{}", accounts.join("\n"), text::legend())
    }

    /// Each level's name, tile size, size in cells, start and grid, and the findings.
    pub fn to_json(&self) -> String {
        let levels = self.subjects().into_iter().map(|subject| {
            let (tile, cells) = (subject.level.grid().tile_size(), subject.cells());
            JsonLevel {
                name: subject.level.name().into(),
                tile: [tile.width, tile.height],
                size: [cells.width(), cells.height()],
                origin: [cells.left, cells.top],
                start: subject.marked_start().map(|feet| [feet.x, feet.y]),
                grid: legend::grid(&subject.level, cells),
            }
        });
        let findings = self.findings().into_iter().map(|finding| JsonFinding {
            severity: finding.severity.to_string(),
            file: finding.place.file.display().to_string(),
            line: finding.place.line,
            message: finding.message,
        });
        let json = Json {
            levels: levels.collect(),
            findings: findings.collect(),
        };
        serde_json::to_string_pretty(&json).expect("it holds only numbers and text")
    }

    /// The bytes of a PNG file of the first level shown, with its collision over its art.
    pub fn to_png(&self) -> Vec<u8> {
        picture::draw(&self.subjects()[0].level)
    }

    fn subjects(&self) -> Vec<Subject<'_>> {
        let levels = levels_of(&self.pack).into_iter().enumerate();
        let shown = levels.filter_map(|(index, level)| {
            let is_shown = |it: &Level| self.only.as_ref().is_none_or(|only| only == it.name());
            Some((index, rooms(level).find(is_shown)?))
        });
        let subject = |(index, level)| {
            let origin: Option<&(_, Survey)> = self.origins.get(index);
            Subject {
                level,
                origin,
                place: origin.map_or(Place::file(&self.path), |it| it.1.place.clone()),
            }
        };
        shown.map(subject).collect()
    }
}

/// A level, then the same from each of its other rooms, if it is a packed world.
fn rooms(level: Level<'_>) -> impl Iterator<Item = Level<'_>> {
    [level].into_iter().chain(level.entrances())
}

impl Subject<'_> {
    fn survey(&self) -> Option<&Survey> {
        self.origin.map(|(_, survey)| survey)
    }

    /// All of the level's columns and rows.
    fn all_cells(&self) -> Rect {
        let (grid, bounds) = (self.level.grid(), self.level.bounds());
        let first = grid.cell_at(bounds.corner());
        let end = grid.cell_at(Point::new(bounds.right, bounds.bottom));
        Rect {
            left: first.x,
            top: first.y,
            right: end.x,
            bottom: end.y,
        }
    }

    /// Those that its file has.
    fn cells(&self) -> Rect {
        let extent = self.survey().and_then(|survey| survey.extent);
        extent.unwrap_or(self.all_cells())
    }

    /// A pack does not say whether its start was marked or chosen.
    fn marked_start(&self) -> Option<Point> {
        self.survey()
            .map_or(Some(self.level.start()), |survey| survey.start)
    }
}

#[derive(Serialize)]
struct Json {
    levels: Vec<JsonLevel>,
    findings: Vec<JsonFinding>,
}

#[derive(Serialize)]
struct JsonLevel {
    name: String,
    tile: [u16; 2],
    size: [i32; 2],
    origin: [i32; 2],
    start: Option<[i32; 2]>,
    grid: Vec<String>,
}

#[derive(Serialize)]
struct JsonFinding {
    severity: String,
    file: String,
    line: Option<usize>,
    message: String,
}
