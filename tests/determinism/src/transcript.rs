//! What the program reports on the host, which every other build must repeat.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Result, bail, ensure};
use surefoot_determinism_program::{Case, Report, play};

/// The reports of a run, by scenario.
#[derive(Clone)]
pub struct Transcript {
    pub(crate) scenarios: Vec<Scenario>,
    /// How often each case of each kind came up.
    cases: BTreeMap<&'static str, Vec<u32>>,
}

/// A physics scenario, or the replay of a level.
#[derive(Clone)]
pub(crate) struct Scenario {
    pub(crate) name: String,
    pub(crate) is_replay: bool,
    /// Each report with its tick. The first names the scenario, at tick 0.
    pub(crate) reports: Vec<(u32, Report)>,
}

impl Transcript {
    /// Runs the program in this process.
    pub fn record() -> Self {
        let mut scenarios = Vec::<Scenario>::new();
        let mut cases = BTreeMap::new();
        let mut tick = 0;
        let mut keep = |report| {
            let mut start = |name, is_replay| {
                tick = 0;
                scenarios.push(Scenario {
                    name,
                    is_replay,
                    reports: Vec::new(),
                });
            };
            match report {
                Report::Scenario(name) => start(name.into(), false),
                Report::Replay(level, number) => start(format!("{level}/{number}"), true),
                Report::State(_) => tick += 1,
                Report::Frame(_) | Report::Snapshot(_) => {}
            }
            let scenario = scenarios.last_mut().expect("a scenario comes first");
            scenario.reports.push((tick, report));
        };
        play(&mut keep, &mut |Case { kind, index, count }| {
            cases.entry(kind).or_insert_with(|| vec![0; count])[index] += 1;
        });
        Self { scenarios, cases }
    }

    /// The physics scenarios alone.
    pub fn without_replays(&self) -> Self {
        let mut physics = self.clone();
        physics.scenarios.retain(|scenario| !scenario.is_replay);
        physics
    }

    /// How many ticks were played.
    pub fn ticks(&self) -> usize {
        self.count(|report| matches!(report, Report::State(_)))
    }

    /// How many frames were drawn.
    pub fn frames(&self) -> usize {
        self.count(|report| matches!(report, Report::Frame(_)))
    }

    fn count(&self, wanted: fn(Report) -> bool) -> usize {
        let reports = self.scenarios.iter().flat_map(|scenario| &scenario.reports);
        reports.filter(|(_, report)| wanted(*report)).count()
    }

    /// The cases that the scenarios look for and never meet.
    pub fn unmet_cases(&self) -> Vec<String> {
        let mut unmet = Vec::new();
        for (kind, counts) in &self.cases {
            let missing = (0..counts.len()).filter(|&index| counts[index] == 0);
            unmet.extend(missing.map(|index| format!("{kind}: case {index}")));
        }
        unmet
    }

    /// Checks that another build wrote the same lines.
    ///
    /// # Errors
    /// With the scenario and the first tick that differs.
    pub fn compare(&self, output: &str) -> Result<()> {
        let mut lines = output.lines();
        for Scenario { name, reports, .. } in &self.scenarios {
            for (tick, report) in reports {
                let line = lines.next().unwrap_or("nothing more");
                ensure!(
                    line == report.to_string(),
                    "differs in {name} at tick {tick}: expected `{report}`, got `{line}`"
                );
            }
        }
        if let Some(line) = lines.next() {
            bail!("differs after the last tick: got `{line}`");
        }
        Ok(())
    }
}

/// The lines that a target writes.
impl fmt::Display for Transcript {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reports = self.scenarios.iter().flat_map(|scenario| &scenario.reports);
        reports.try_for_each(|(_, report)| writeln!(formatter, "{report}"))
    }
}
