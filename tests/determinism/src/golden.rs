//! The committed hashes, which show when results change on every target at once.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use surefoot::PHYSICS_VERSION;
use surefoot_determinism_program::Report;
use surefoot_kit::format::crc;

use crate::Transcript;

const TICKS_PER_STRETCH: u32 = 2000;
const HEADING: &str = "# Hashes of the determinism suite. `tests/run golden` renews them.";

/// A hash for each stretch of each scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct Golden {
    physics_version: u16,
    stretches: Vec<Stretch>,
}

#[derive(Clone, Debug, PartialEq)]
struct Stretch {
    /// What was hashed: `physics`, or a replay's `states` or `frames`.
    kind: String,
    scenario: String,
    ticks: String,
    hash: String,
}

impl Golden {
    /// Where the committed hashes are.
    pub const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/golden.txt");

    /// Reads the committed hashes.
    ///
    /// # Errors
    /// If the file is missing or damaged.
    pub fn committed() -> Result<Self> {
        let read = || std::fs::read_to_string(Self::PATH)?.parse();
        read().with_context(|| format!("cannot read {}", Self::PATH))
    }

    /// The hashes of a run.
    pub fn of(transcript: &Transcript) -> Self {
        let stretch_of = |tick: u32| tick.div_ceil(TICKS_PER_STRETCH);
        let mut stretches = Vec::new();
        for scenario in &transcript.scenarios {
            for reports in scenario.reports[1..].chunk_by(|a, b| stretch_of(a.0) == stretch_of(b.0))
            {
                let (mut states, mut frames) = (Vec::new(), Vec::new());
                for (_, report) in reports {
                    match report {
                        Report::State(hash) => states.extend(hash.to_le_bytes()),
                        Report::Frame(hash) => frames.extend(hash.to_le_bytes()),
                        Report::Scenario(_) | Report::Replay(..) | Report::Snapshot(_) => {}
                    }
                }
                let kind = if scenario.is_replay {
                    "states"
                } else {
                    "physics"
                };
                let hashed = [(kind, states), ("frames", frames)].into_iter();
                stretches.extend(hashed.filter(|(_, bytes)| !bytes.is_empty()).map(
                    |(kind, bytes)| Stretch {
                        kind: kind.into(),
                        scenario: scenario.name.clone(),
                        ticks: format!("{}-{}", reports[0].0, reports[reports.len() - 1].0),
                        hash: format!("{:08x}", crc(&bytes)),
                    },
                ));
            }
        }
        Self {
            physics_version: PHYSICS_VERSION,
            stretches,
        }
    }

    /// Checks that `new` is the same.
    ///
    /// # Errors
    /// With the first stretch that changed.
    pub fn check(&self, new: &Self) -> Result<()> {
        let change = match self.lost_in(new).chain(new.lost_in(self)).next() {
            Some(stretch) => format!("first in {stretch}"),
            None if self.physics_version != new.physics_version => "in PHYSICS_VERSION".into(),
            None => return Ok(()),
        };
        bail!("differs from the golden hashes, {change}. If that is meant, run `tests/run golden`")
    }

    /// Checks that `new` may replace these hashes: a physics scenario's results change only with a
    /// higher physics version, or if that scenario was itself `edited`.
    ///
    /// # Errors
    /// With the first stretch that changed without such a reason.
    pub fn permit(&self, new: &Self, edited: &[String]) -> Result<()> {
        let (was, is) = (self.physics_version, new.physics_version);
        ensure!(is >= was, "PHYSICS_VERSION fell from {was} to {is}");
        let unexplained = |stretch: &&Stretch| {
            is == was && stretch.kind == "physics" && !edited.contains(&stretch.scenario)
        };
        if let Some(stretch) = self.lost_in(new).find(unexplained) {
            let name = &stretch.scenario;
            bail!(
                "results changed, first in {stretch}, and PHYSICS_VERSION is still {is}. Raise it. \
                 If you edited that scenario and not the physics, say so: `tests/run golden {name}`"
            );
        }
        Ok(())
    }

    fn lost_in<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Stretch> {
        let stretches = self.stretches.iter();
        stretches.filter(|stretch| !other.stretches.contains(stretch))
    }
}

impl fmt::Display for Stretch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            kind,
            scenario,
            ticks,
            ..
        } = self;
        write!(formatter, "the {kind} of {scenario}, ticks {ticks}")
    }
}

impl fmt::Display for Golden {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            formatter,
            "{HEADING}\nPHYSICS_VERSION {}",
            self.physics_version
        )?;
        for Stretch {
            kind,
            scenario,
            ticks,
            hash,
        } in &self.stretches
        {
            writeln!(formatter, "{kind:<7} {scenario:<12} {ticks:>11}  {hash}")?;
        }
        Ok(())
    }
}

impl FromStr for Golden {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (mut version, mut stretches) = (None, Vec::new());
        for (line, number) in text.lines().zip(1..) {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [] | ["#", ..] => {}
                ["PHYSICS_VERSION", value] => version = value.parse().ok(),
                // A level's name may have spaces in it.
                [kind, ref scenario @ .., ticks, hash] => stretches.push(Stretch {
                    kind: kind.into(),
                    scenario: scenario.join(" "),
                    ticks: ticks.into(),
                    hash: hash.into(),
                }),
                _ => bail!("line {number} is not a stretch: {line}"),
            }
        }
        let physics_version = version.context("it gives no PHYSICS_VERSION")?;
        Ok(Self {
            physics_version,
            stretches,
        })
    }
}
