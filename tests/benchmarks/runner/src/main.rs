//! Times the mover beside its peers, on the same scenes with the same driver.

mod chart;
mod combat;
mod cycles;
mod features;
mod peers;
mod race;
mod reach;
mod referee;
mod results;
mod scaling;

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, Subcommand, value_parser};
use surefoot_benchmarks::scene::{Plan, Scene};

use crate::results::{Results, Timing};

const COMBAT: &str = "hills-combat";

/// Times the mover beside its peers, and counts its cycles on an emulated Cortex-M0+.
#[derive(Parser)]
#[command(
    name = "tests/bench",
    bin_name = "tests/bench",
    args_conflicts_with_subcommands = true
)]
struct Options {
    #[command(flatten)]
    choice: Choice,
    /// How many bodies move at once, except on the Cortex-M0+
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    bodies: u32,
    /// Leave the Cortex-M0+ out
    #[arg(long)]
    host_only: bool,
    /// Also draw the times, as an SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
struct Choice {
    /// Print one JSON object a result
    #[arg(long)]
    json: bool,
    /// Seeds the map, the starts and the jumps
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Run only the scenes whose names contain this
    #[arg(long, default_value = "")]
    scene: String,
}

impl Choice {
    fn has(&self, scene: &str) -> bool {
        scene.contains(&self.scene)
    }

    fn ensure_found(&self, is_found: bool) -> Result<()> {
        ensure!(is_found, "no scene's name contains `{}`", self.scene);
        Ok(())
    }
}

#[derive(Subcommand)]
enum Command {
    /// Only count cycles on the emulated Cortex-M0+, which needs no peers
    Cycles {
        #[command(flatten)]
        choice: Choice,
        #[command(flatten)]
        counting: cycles::Counting,
    },
    /// Fail unless the cycle counts are those in tests/benchmarks/cycles.txt
    Check,
    /// Write the cycle counts to that file
    Renew,
}

fn main() -> ExitCode {
    let (options, out) = (Options::parse(), &mut io::stdout());
    let result = match &options.command {
        Some(Command::Cycles { choice, counting }) => count_only(choice, counting, out),
        Some(Command::Check) => cycles::guard::check(),
        Some(Command::Renew) => cycles::guard::renew(),
        None => run_all(&options, out),
    };
    let is_unread = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(is_unread) => {
            eprintln!("tests/bench: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn count_only(choice: &Choice, counting: &cycles::Counting, out: &mut impl Write) -> Result<()> {
    choice.ensure_found(Plan::ON_M0PLUS.iter().any(|plan| choice.has(plan.name)))?;
    cycles::report(choice, counting, out)
}

fn run_all(options: &Options, out: &mut impl Write) -> Result<()> {
    let (choice, bodies) = (&options.choice, options.bodies as usize);
    let mut results = Results::new(choice.json);
    for plan in Plan::ALL.into_iter().filter(|plan| choice.has(plan.name)) {
        let scene = Scene::new(plan, choice.seed, bodies);
        let entrants = peers::entrants(&scene);
        for (entrant, ns) in entrants.iter().zip(race::race(&entrants)) {
            let (scene, engine, faults) = (plan.name.into(), entrant.name, Some(entrant.faults()));
            results.add(
                Timing {
                    scene,
                    engine,
                    ns,
                    faults,
                    share: None,
                },
                out,
            )?;
        }
    }
    if choice.has(COMBAT) {
        let ns = combat::time(&Scene::new(Plan::HILLS_PATROL, choice.seed, bodies));
        results.add(Timing::alone(COMBAT.into(), ns), out)?;
    }
    for timing in scaling::time(choice, bodies) {
        results.add(timing, out)?;
    }
    let chart = chart::svg(&results.timings);
    for timing in reach::time(choice, bodies) {
        results.add(timing, out)?;
    }
    for (name, ns) in features::time(choice.seed, |name| choice.has(name)) {
        results.add(Timing::alone(name, ns), out)?;
    }
    choice.ensure_found(!results.timings.is_empty())?;

    if !options.host_only {
        cycles::report(choice, &cycles::Counting::default(), out)?;
    }
    if !choice.json {
        results.print_ratios(out)?;
        results.print_shares(out)?;
    }
    if let Some(path) = &options.chart {
        fs::write(path, chart).with_context(|| path.display().to_string())?;
    }
    Ok(())
}
