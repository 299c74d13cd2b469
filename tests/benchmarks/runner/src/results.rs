//! The times of one run, printed as they come, and what they say of the targets.

use std::io::{self, Write};

use crate::referee::Faults;

const SUREFOOT: &str = "surefoot";

/// A scene, a peer, and how many times Surefoot's time that peer's must be.
const TARGETS: [(&str, &str, f64); 7] = [
    ("flat-walk", "macroquad-platformer", 5.0),
    ("flat-walk", "plain-f32", 1.0),
    ("flat-fast", "macroquad-platformer", 15.0),
    ("lifts-walk", "macroquad-platformer", 10.0),
    ("hills-walk", "rapier2d", 75.0),
    ("hills-walk", "sensor-points", 1.0 / 1.3),
    ("hills-fast", "rapier2d", 20.0),
];

pub struct Timing {
    pub scene: String,
    pub engine: &'static str,
    /// Nanoseconds a body-step.
    pub ns: f64,
    pub faults: Option<Faults>,
    pub share: Option<Share>,
}

/// A time as a share of another in the same race.
pub struct Share {
    pub of_scene: &'static str,
    pub of_engine: &'static str,
    pub value: f64,
    /// The most that it may be.
    pub target: Option<f64>,
}

impl Share {
    fn json(&self) -> String {
        let Self {
            of_scene,
            of_engine,
            value,
            target,
        } = self;
        let target = target.map_or(String::new(), |target| {
            format!(r#","target":{target},"met":{}"#, *value <= target)
        });
        format!(r#","of_scene":"{of_scene}","of_engine":"{of_engine}","share":{value:.3}{target}"#)
    }

    fn columns(&self) -> String {
        let Self {
            of_scene,
            of_engine,
            value,
            target,
        } = self;
        let target = target.map_or(String::new(), |target| {
            format!("{target:>8.2}  {}", verdict(*value <= target))
        });
        format!("{of_engine:<22}{of_scene:<16}{value:>7.3}{target}")
    }
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "SHORT" }
}

impl Timing {
    /// Of a scene that is Surefoot's alone, and has no referee.
    pub fn alone(scene: String, ns: f64) -> Self {
        Self {
            scene,
            engine: SUREFOOT,
            ns,
            faults: None,
            share: None,
        }
    }

    pub fn is_surefoots(&self) -> bool {
        self.engine == SUREFOOT
    }

    fn line(&self, is_json: bool) -> String {
        let Self {
            scene,
            engine,
            ns,
            faults,
            share,
        } = self;
        let share = share.as_ref().map_or(String::new(), Share::json);
        let counts = faults.map(|it| (it.inside, it.through, it.off_ground));
        let counts = counts.map_or(
            String::new(),
            |(inside, through, off_ground)| match is_json {
                true => {
                    format!(r#","inside":{inside},"through":{through},"off_ground":{off_ground}"#)
                }
                false => format!("{inside:>8}{through:>9}{off_ground:>12}"),
            },
        );
        match is_json {
            true => {
                format!(r#"{{"scene":"{scene}","engine":"{engine}","ns":{ns:.2}{counts}{share}}}"#)
            }
            false => format!("{scene:<24}{engine:<22}{ns:>8.1}{counts}"),
        }
    }
}

pub struct Results {
    pub timings: Vec<Timing>,
    is_json: bool,
}

impl Results {
    pub fn new(is_json: bool) -> Self {
        Self {
            timings: Vec::new(),
            is_json,
        }
    }

    pub fn add(&mut self, timing: Timing, out: &mut impl Write) -> io::Result<()> {
        if self.timings.is_empty() && !self.is_json {
            writeln!(
                out,
                "Nanoseconds a body-step, and how many bodies had each fault\n\
                 scene                   engine                      ns  inside  through  off ground"
            )?;
        }
        writeln!(out, "{}", timing.line(self.is_json))?;
        self.timings.push(timing);
        Ok(())
    }

    pub fn print_shares(&self, out: &mut impl Write) -> io::Result<()> {
        let mut heading = "\nSurefoot's time as a share of another's\nscene                   against               in                share  target\n";
        for Timing { scene, share, .. } in &self.timings {
            if let Some(share) = share {
                let heading = std::mem::take(&mut heading);
                writeln!(out, "{heading}{scene:<24}{}", share.columns())?;
            }
        }
        Ok(())
    }

    /// Leaves out the targets whose scenes were not run.
    pub fn print_ratios(&self, out: &mut impl Write) -> io::Result<()> {
        let ns = |scene: &str, engine: &str| {
            let mut timings = self.timings.iter();
            Some(
                timings
                    .find(|it| it.scene == scene && it.engine == engine)?
                    .ns,
            )
        };
        let mut heading = "\nThe peer's time over Surefoot's\nscene          peer                     ratio  target\n";
        for (scene, peer, target) in TARGETS {
            if let Some((theirs, ours)) = ns(scene, peer).zip(ns(scene, SUREFOOT)) {
                let (heading, ratio) = (std::mem::take(&mut heading), theirs / ours);
                let verdict = verdict(ratio >= target);
                writeln!(
                    out,
                    "{heading}{scene:<15}{peer:<22}{ratio:>8.2}{target:>8.2}  {verdict}"
                )?;
            }
        }
        Ok(())
    }
}
