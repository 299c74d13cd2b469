//! Times the mover beside its peers, on the same scenes with the same driver.

mod cycles;

use std::io;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};

#[derive(Parser)]
#[command(name = "tests/bench", bin_name = "tests/bench")]
struct Options {
    #[command(flatten)]
    choice: Choice,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
struct Choice {
    /// Print one JSON object a result
    #[arg(long, global = true)]
    json: bool,
    /// Seeds the map, the starts and the jumps
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    /// Run only the scenes whose names contain this
    #[arg(long, global = true, default_value = "")]
    scene: String,
}

impl Choice {
    fn has(&self, scene: &str) -> bool {
        scene.contains(&self.scene)
    }
}

#[derive(Subcommand)]
enum Command {
    /// Only count cycles on the emulated Cortex-M0+, which needs no peers
    Cycles(cycles::Options),
    /// Fail unless the cycle counts are those in tests/benchmarks/cycles.txt
    Check,
    /// Write the cycle counts to that file
    Renew,
}

fn main() -> Result<()> {
    let Options { choice, command } = Options::parse();
    let out = &mut io::stdout();
    match command {
        Some(Command::Cycles(options)) => cycles::report(&choice, &options, out),
        Some(Command::Check) => cycles::guard::check(),
        Some(Command::Renew) => cycles::guard::renew(),
        None => cycles::report(&choice, &cycles::Options::default(), out),
    }
}
