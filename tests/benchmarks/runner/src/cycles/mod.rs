//! The engine `surefoot-m0plus`: the same scenes in emulated cycles, which repeat exactly.

pub mod guard;
mod program;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use clap::{Args, ValueEnum, value_parser};
use surefoot_benchmarks::play::TIMED_TICKS;
use surefoot_benchmarks::scene::Plan;

use self::program::{Program, Tick, Trace};
use crate::Choice;

const ENGINE: &str = "surefoot-m0plus";
const CYCLES_A_MILLISECOND: f64 = 125_000.0;

#[derive(Args)]
pub struct Counting {
    /// How many ticks are counted, after the warm-up
    #[arg(long, default_value_t = TIMED_TICKS as u16, value_parser = value_parser!(u16).range(1..))]
    ticks: u16,
    /// Also print where the cycles went
    #[arg(long, value_name = "BY", conflicts_with = "json")]
    profile: Option<Profile>,
}

impl Default for Counting {
    fn default() -> Self {
        Self {
            ticks: TIMED_TICKS as u16,
            profile: None,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Profile {
    Function,
    Instruction,
}

/// Cycles are for one body, so that all three compare.
struct Figures {
    mean: f64,
    worst_tick: f64,
    worst_warm_up_tick: f64,
    /// The most that any tick read.
    flash_bytes: u64,
}

impl Figures {
    fn of(trace: &Trace) -> Self {
        let each = |tick: &Tick| tick.cycles as f64 / trace.bodies as f64;
        let worst = |ticks: &[Tick]| ticks.iter().map(each).fold(0.0, f64::max);
        let all_ticks = trace.warm_up.iter().chain(&trace.timed);
        Self {
            mean: trace.timed.iter().map(each).sum::<f64>() / trace.timed.len() as f64,
            worst_tick: worst(&trace.timed),
            worst_warm_up_tick: worst(&trace.warm_up),
            flash_bytes: all_ticks.map(|tick| tick.flash_bytes).max().unwrap_or(0),
        }
    }
}

pub fn report(choice: &Choice, counting: &Counting, out: &mut impl Write) -> Result<()> {
    let plans = Plan::ON_M0PLUS.iter().enumerate();
    let plans: Vec<_> = plans.filter(|(_, plan)| choice.has(plan.name)).collect();
    if plans.is_empty() {
        return Ok(());
    }
    let program = Program::build()?;
    if !choice.json {
        writeln!(
            out,
            "\n{ENGINE}: emulated cycles a body-step, at 125 MHz\n\
             scene                   bodies     mean  worst tick  worst in warm-up  ms a tick  flash bytes a tick"
        )?;
    }
    for (index, &Plan { name, .. }) in plans {
        let trace = program.play(index, choice.seed, counting.ticks.into())?;
        let Figures {
            mean,
            worst_tick,
            worst_warm_up_tick,
            flash_bytes,
        } = Figures::of(&trace);
        let bodies = trace.bodies;
        if choice.json {
            writeln!(
                out,
                r#"{{"scene":"{name}","engine":"{ENGINE}","cycles":{mean:.1},"worst_tick":{worst_tick:.1},"worst_warm_up_tick":{worst_warm_up_tick:.1},"flash_bytes":{flash_bytes},"bodies":{bodies}}}"#
            )?;
        } else {
            let ms = mean * bodies as f64 / CYCLES_A_MILLISECOND;
            writeln!(
                out,
                "{name:<24}{bodies:>6}{mean:>9.1}{worst_tick:>12.1}{worst_warm_up_tick:>18.1}{ms:>11.2}{flash_bytes:>20}"
            )?;
        }
        if let Some(by) = counting.profile {
            profile(&program, &trace, by, out)?;
        }
    }
    Ok(())
}

fn profile(program: &Program, trace: &Trace, by: Profile, out: &mut impl Write) -> Result<()> {
    let mut totals = BTreeMap::<_, (u64, u64)>::new();
    for instruction in &trace.instructions {
        let functions = &program.functions;
        let after = functions.partition_point(|(start, _)| *start <= instruction.address);
        let (start, name) = &functions[after - 1];
        let place = match by {
            Profile::Function => *start,
            Profile::Instruction => instruction.address,
        };
        let (cycles, entries) = totals.entry((place, name)).or_default();
        *cycles += instruction.cycles;
        if instruction.address == place {
            *entries = instruction.times;
        }
    }
    let mut totals = Vec::from_iter(totals);
    if let Profile::Function = by {
        totals.sort_by_key(|&(_, (cycles, _))| Reverse(cycles));
    }
    let each = |count: u64| count as f64 / (trace.timed.len() * trace.bodies) as f64;
    writeln!(out, "      cycles   entries  address")?;
    for ((place, name), (cycles, entries)) in totals {
        let (cycles, entries) = (each(cycles), each(entries));
        writeln!(out, "{cycles:>12.2}{entries:>10.3}  {place:#x}  {name}")?;
    }
    Ok(())
}
