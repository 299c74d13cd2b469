//! Times the mover beside its peers, on the same scenes with the same driver.

mod combat;
mod driver;
mod engines;
mod faults;
mod scene;

use std::io::{self, Write};

use clap::Parser;

use crate::driver::Entrant;
use crate::engines::{Macroquad, Surefoot};
use crate::scene::Scene;

/// Times the mover beside its peers, in nanoseconds a body-step.
#[derive(Parser)]
#[command(name = "tests/bench")]
struct Options {
    /// Print one JSON object a result
    #[arg(long)]
    json: bool,
    /// Seeds the map, the starts and the jumps
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many bodies move at once
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    bodies: u32,
    /// Run only the scenes whose names contain this
    #[arg(long, default_value = "")]
    scene: String,
}

fn main() -> io::Result<()> {
    match report(&Options::parse(), &mut io::stdout()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn report(options: &Options, out: &mut impl Write) -> io::Result<()> {
    if !options.json {
        writeln!(
            out,
            "{:<14}{:<22}{:>8}{:>8}{:>9}{:>9}",
            "scene", "engine", "ns", "ratio", "inside", "through"
        )?;
    }
    let scenes = Scene::all(options.seed, options.bodies as usize);
    for scene in scenes
        .iter()
        .filter(|scene| scene.name.contains(&options.scene))
    {
        let entrants = [
            Entrant::new::<Surefoot>(scene),
            Entrant::new::<Macroquad>(scene),
        ];
        let times = driver::race(&entrants);
        for (entrant, ns) in entrants.iter().zip(&times) {
            let (name, engine, faults) = (scene.name, entrant.name, entrant.faults());
            let (inside, through) = (faults.inside, faults.through);
            if options.json {
                writeln!(
                    out,
                    r#"{{"scene":"{name}","engine":"{engine}","ns":{ns:.1},"inside":{inside},"through":{through}}}"#
                )?;
            } else {
                let ratio = ns / times[0];
                writeln!(
                    out,
                    "{name:<14}{engine:<22}{ns:>8.1}{ratio:>8.1}{inside:>9}{through:>9}"
                )?;
            }
        }
    }

    let hills = scenes.iter().find(|scene| scene.name == "hills-walk");
    if let Some(hills) = hills.filter(|_| "hills-patrol hills-combat".contains(&options.scene)) {
        let times = combat::time(hills);
        for (name, ns) in times {
            if options.json {
                writeln!(
                    out,
                    r#"{{"scene":"{name}","engine":"surefoot","ns":{ns:.1}}}"#
                )?;
            } else {
                writeln!(
                    out,
                    "{name:<14}{:<22}{ns:>8.1}{:>8.1}",
                    "surefoot",
                    ns / times[0].1
                )?;
            }
        }
    }
    Ok(())
}
