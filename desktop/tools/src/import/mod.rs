//! Turns an editor's file into levels that can be packed.
//!
//! One of the `editors` is read into an editor-neutral `document`, on which the `rules` are
//! written. `roles` decides what in it collides, by the `vocabulary`. `collision`, `objects` and
//! `art` then each make their part, in `assembly`.

mod art;
mod assembly;
mod bounds;
mod collision;
mod document;
mod editors;
mod ldtk;
mod limits;
mod mosaic;
mod objects;
mod plane;
mod properties;
mod report;
mod roles;
mod rules;
mod source;
mod spelling;
mod start;
mod survey;
mod tiled;
mod vocabulary;
mod world;

use std::path::{Path, PathBuf};

use surefoot::Rect;

use self::document::Document;
pub use self::report::{Finding, ImportError, Place, Severity};
pub(crate) use self::report::{Report, whereabouts};
use self::rules::Rules;
pub use self::rules::save_properties;
pub(crate) use self::survey::Survey;
use crate::pack::LevelData;

/// What [`import`] made of a file.
#[derive(Clone, Debug)]
pub struct Imported {
    /// The file's levels, ready for [`pack::write`](crate::pack::write).
    pub levels: Vec<LevelData>,
    /// What was inferred, changed or left out. Show these to the user.
    pub findings: Vec<Finding>,
    /// Every file that the levels depend on, with the rules file and images even if they are absent.
    pub files: Vec<PathBuf>,
    /// The rules file, which need not exist.
    pub rules: PathBuf,
}

/// Reads a Tiled map or an LDtk project, with the files that it uses and any `surefoot.toml`
/// beside it.
///
/// ```
/// # std::env::set_current_dir("../../core/demo")?;
/// let imported = surefoot_tools::import("levels/meadow.tmx")?;
/// for finding in &imported.findings {
///     eprintln!("{finding}");
/// }
/// let pack = surefoot_tools::pack::write(&imported.levels)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a file is damaged or past a limit, or it is not clear what the ground is.
pub fn import(path: impl AsRef<Path>) -> Result<Imported, ImportError> {
    import_with_rules(path.as_ref(), None)
}

/// Does what [`import`] does, with this rules file if one is given.
///
/// # Errors
/// As for [`import`].
pub fn import_with_rules(path: &Path, rules: Option<&Path>) -> Result<Imported, ImportError> {
    let mut file = File::read(path, rules)?;
    file.join_worlds();
    let levels = file.levels()?.into_iter().map(|(level, _)| level);
    Ok(Imported {
        levels: levels.collect(),
        findings: file.report.findings(None),
        files: file.report.files,
        rules: file.rules.path,
    })
}

/// A file's levels as it lays them out, and as they are played.
pub(crate) struct Surveyed {
    /// Each level alone.
    pub alone: Vec<(LevelData, Survey)>,
    pub report: Report,
    /// The levels with those of a world joined, if there is a world.
    pub joined: Option<Vec<LevelData>>,
}

pub(crate) fn survey(path: &Path, rules: Option<&Path>) -> Result<Surveyed, ImportError> {
    let mut file = File::read(path, rules)?;
    let mut alone = file.levels()?;
    for ((_, survey), &extent) in alone.iter_mut().zip(&file.extents) {
        survey.extent = extent;
    }
    file.join_worlds();
    let report = std::mem::take(&mut file.report);
    let is_joined = file.documents.len() < alone.len();
    let joined = is_joined.then(|| file.levels()).transpose()?;
    Ok(Surveyed {
        alone,
        report,
        joined: joined.map(|levels| levels.into_iter().map(|(level, _)| level).collect()),
    })
}

/// An editor's file, with its rules written on it.
struct File {
    documents: Vec<Document>,
    extents: Vec<Option<Rect>>,
    rules: Rules,
    report: Report,
    /// The misspelt words and rules, of which a doubt often comes.
    slips: Vec<Finding>,
}

impl File {
    fn read(path: &Path, rules: Option<&Path>) -> Result<Self, ImportError> {
        let mut report = Report::default();
        let mut documents = editors::read(path, &mut report)?;
        for document in &documents {
            bounds::grid(document)?;
            document.labels().try_for_each(limits::admit_names)?;
        }
        let of_reading = report.findings(None).len();
        let extents = documents.iter().map(survey::extent).collect();
        let rules = Rules::read(path, rules, &mut report)?;
        rules.apply(&mut documents, &mut report)?;
        let has_several = documents.len() > 1;
        for document in &mut documents {
            report.level = has_several.then(|| document.name.clone());
            spelling::review(document, &mut report);
            roles::choose_intgrid(document, &mut report);
        }
        let mut slips = report.findings(None).split_off(of_reading);
        slips.retain(|finding| finding.severity == Severity::Warning);
        Ok(Self {
            slips,
            documents,
            extents,
            rules,
            report,
        })
    }

    fn join_worlds(&mut self) {
        let documents = std::mem::take(&mut self.documents);
        self.documents = world::join(documents, &mut self.report);
    }

    fn levels(&mut self) -> Result<Vec<(LevelData, Survey)>, ImportError> {
        assembly::levels(&self.documents, &self.rules, &mut self.report).map_err(|mut error| {
            if !error.cure.is_empty() {
                (error.message).extend(self.slips.iter().map(|slip| format!("\n{slip}")));
            }
            error
        })
    }
}
