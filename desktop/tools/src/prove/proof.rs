//! What the prover found, and how to say it.

use std::fmt;

use surefoot::Rect;
use surefoot_kit::TICKS_PER_SECOND;

use super::Inputs;

/// All that the prover found out about a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// Whether the level can be won.
    pub verdict: Verdict,
    /// The play that came nearest to a goal, where there is no route.
    pub closest: Option<Approach>,
    /// Where the prover has been. There is none if a route was found and no survey was asked for.
    pub survey: Option<Survey>,
    /// How many ticks were played in all.
    pub ticks: u64,
}

/// Whether a level can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can.
    Route(Route),
    /// It cannot, by this argument.
    Impossible(Argument),
    /// The search reached this limit first, which shows nothing either way.
    NotFound(Limit),
}

/// Inputs that have won the level from a fresh start, on their last tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// What to press.
    pub inputs: Inputs,
    /// The buttons change only at multiples of this many ticks.
    pub hold: u32,
    /// How often the player dies on the way.
    pub deaths: u32,
}

/// Why a level cannot be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The optimistic flood fill touches no goal.
    Fill,
    /// Every input was tried on every tick, and no state wins.
    Exhaustion {
        /// How many different states there are.
        states: u64,
    },
}

/// What ended a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// [`Options::time`](super::Options::time).
    Time,
    /// [`Options::ticks`](super::Options::ticks).
    Ticks,
    /// [`Options::memory`](super::Options::memory).
    Memory,
}

/// A play that ends as near to a goal as any did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Approach {
    /// What to press.
    pub inputs: Inputs,
    /// Where the player then is.
    pub player: Rect,
    /// How many pixels that is from touching a goal, in a straight line.
    pub gap: u32,
}

/// Where the prover's plays went. What they missed may still be within reach.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// Areas, each about as large as the player, that its feet have been in.
    pub places: Vec<Rect>,
    /// The coins that no play took.
    pub missed_coins: Vec<Rect>,
    /// They are looked for only where there is a route.
    pub traps: Vec<Trap>,
    /// It went on until nothing new turned up, and was not stopped by a limit.
    pub is_settled: bool,
}

/// A place that the player can get to, and from which no way on was found, even by dying.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trap {
    /// What to press to get there.
    pub inputs: Inputs,
    /// Where the player then is.
    pub player: Rect,
    /// The box around all the places where it can then stand.
    pub area: Rect,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Route(route) => write!(f, "route found: {route}"),
            Self::Impossible(argument) => write!(f, "impossible: {argument}"),
            Self::NotFound(limit) => write!(
                f,
                "not found: {limit}, which does not show that there is no route"
            ),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ticks = self.inputs.ticks();
        write!(
            f,
            "{} ({:.1} s), {} of buttons, hold {}",
            counted(ticks as usize, "tick"),
            f64::from(ticks) / f64::from(TICKS_PER_SECOND),
            counted(self.inputs.changes(), "change"),
            self.hold,
        )?;
        match self.deaths {
            0 => Ok(()),
            deaths => write!(f, ", {} on the way", counted(deaths as usize, "death")),
        }
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fill => f.write_str(
                "an optimistic flood fill reaches no goal, so walls seal it off \
                 even from a player that could fly",
            ),
            Self::Exhaustion { states } => write!(
                f,
                "all {states} exact states were exhausted, under every input on every tick, \
                 and none wins"
            ),
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Time => f.write_str("the time ran out"),
            Self::Ticks => f.write_str("the budget of ticks ran out"),
            Self::Memory => f.write_str("the memory cap was reached"),
        }
    }
}

impl fmt::Display for Approach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Rect { left, top, .. }, tick) = (self.player, self.inputs.ticks());
        let gap = self.gap;
        write!(
            f,
            "closest approach: {gap} px from a goal, at x {left}, y {top}, on tick {tick}"
        )
    }
}

impl fmt::Display for Trap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rect { left, top, .. } = self.player;
        write!(
            f,
            "possible trap: no way on was found from x {left}, y {top}"
        )
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = match self.is_settled {
            true => "until nothing new turned up",
            false => "and was cut short, so it may have missed much",
        };
        write!(
            f,
            "the search reached {} {end}",
            counted(self.places.len(), "place")
        )?;
        if self.missed_coins.is_empty() {
            return Ok(());
        }
        write!(
            f,
            "; it never took {}",
            counted(self.missed_coins.len(), "coin")
        )
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
