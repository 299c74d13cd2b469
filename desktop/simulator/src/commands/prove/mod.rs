//! `prove`: whether levels can be finished.

mod files;
mod report;

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use surefoot_kit::{Level, Pack, Provable};
use surefoot_tools::Error;
use surefoot_tools::prove::{self, Options, Proof, Verdict};

use super::{LevelOptions, print_beside};
use files::Files;

const IMPOSSIBLE: u8 = 1;
const NOT_FOUND: u8 = 3;

/// Unless a picture is wanted, the survey gets no more of the time than this.
const QUICK_SURVEY: Duration = Duration::from_millis(500);

#[derive(Debug, Args)]
pub(crate) struct ProveArguments {
    /// The levels to prove [default: all those built in]
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Prove only the level of this name among them
    #[arg(long = "level", value_name = "NAME")]
    name: Option<String>,
    /// Where to write the route's replay, or a folder for it [default: LEVEL.route.replay]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Draw the level with the route, the places reached and the coins never reached
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Change the buttons only every so many ticks [default: 6, then 3, then 1]
    #[arg(long, value_name = "TICKS", value_parser = clap::value_parser!(u32).range(1..=600))]
    hold: Option<u32>,
    /// Give up on a level after this many seconds
    #[arg(long, value_name = "N", default_value = "20", value_parser = seconds)]
    seconds: Duration,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: LevelOptions,
}

pub(crate) fn prove<G: Provable>(
    arguments: &ProveArguments,
    built_in: Pack<'_>,
) -> Result<ExitCode, Error> {
    let loaded = arguments.options.load(&arguments.levels, built_in)?;
    let levels = match &arguments.name {
        Some(name) => vec![loaded.choose(Some(name))?],
        None => loaded.all(),
    };
    // Every mistake that can be known now is told now, and not after a long search.
    let mut jobs = Vec::new();
    for level in &levels {
        prove::check::<G>(level)?;
        let files = Files::new(arguments, level.name(), levels.len() > 1);
        files.check(&loaded.files)?;
        jobs.push((*level, files));
    }

    let print = |text: &str| print_beside(&[&arguments.out, &arguments.png], text);
    let (mut code, mut objects) = (0, Vec::new());
    for (level, files) in jobs {
        let began = Instant::now();
        let proof = prove_in_view::<G>(level, arguments)?;
        let seconds = began.elapsed().as_secs_f64();
        let written = files.write::<G>(level, &proof)?;
        match arguments.json {
            true => objects.push(report::json(level.name(), &proof, &written, seconds)),
            false => print(&report::text(level.name(), &proof, &written, seconds))?,
        }
        code = match proof.verdict {
            Verdict::Impossible(_) => IMPOSSIBLE,
            Verdict::NotFound(_) if code != IMPOSSIBLE => NOT_FOUND,
            _ => code,
        };
    }
    if arguments.json {
        print(&json!({ "levels": objects }).to_string())?;
    }
    Ok(ExitCode::from(code))
}

/// The bar shows the time used, and only if standard error is a terminal.
fn prove_in_view<G: Provable>(
    level: Level<'_>,
    arguments: &ProveArguments,
) -> Result<Proof, Error> {
    let options = Options {
        hold: arguments.hold.and_then(NonZeroU32::new),
        time: arguments.seconds,
        ticks: u64::MAX,
        survey: match arguments.png {
            Some(_) => arguments.seconds,
            None => QUICK_SURVEY,
        },
        ..Options::default()
    };
    let style = ProgressStyle::with_template("{prefix} {bar:30} {elapsed} {wide_msg}");
    let bar = ProgressBar::new(arguments.seconds.as_millis() as u64)
        .with_style(style.map_err(Error::new)?)
        .with_prefix(level.name().to_owned())
        .with_finish(ProgressFinish::AndClear);
    prove::prove_with_progress::<G>(level, &options, |progress| {
        bar.set_position(bar.elapsed().as_millis() as u64);
        bar.set_message(progress.to_string());
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text
        .parse()
        .ok()
        .filter(|&seconds| seconds > 0.0 && seconds <= 1e6);
    number
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds above 0, up to a million")
}
