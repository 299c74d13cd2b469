//! Playing the pack's replays on this chip, and comparing its states with the recorded ones.

use core::fmt;

use surefoot_kit::replay::{Playback, PlaybackError, ReadError, Replay};
use surefoot_kit::{Buttons, Colour, Game, Level, Pack, Play};

use super::notice::Notice;
use super::{Console, Device, clipped};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Verdict<'a> {
    /// Counts only replays that hold a hash, and their ticks up to the last one.
    Pass {
        replays: u32,
        ticks: u32,
        left_out: LeftOut,
    },
    NothingChecked(LeftOut),
    Differs(&'a str, PlaybackError),
    Unreadable(&'a str, ReadError<'a>),
    Stopped,
}

/// How many replays were recorded in another game, and so say nothing about this chip.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct LeftOut(pub(super) u32);

// Out of line, or its game state would stay on the stack while a level is played.
#[inline(never)]
pub(super) fn run<G: Game>(console: &mut Console<impl Device>, pack: &Pack<'_>) {
    let replays = pack
        .levels()
        .flat_map(|level| level.replays().map(move |text| (level, text)));
    let verdict = check::<G>(replays, |play| show_progress(console, play));
    let (heading, colour) = match verdict {
        Verdict::Pass { .. } => ("PASS", Colour::GREEN),
        Verdict::Differs(..) | Verdict::Unreadable(..) => ("FAIL", Colour::RED),
        Verdict::NothingChecked(_) | Verdict::Stopped => ("Not tested", Colour::ORANGE),
    };
    console.note(format_args!("self-test {heading}: {verdict}"));
    let notice = Notice {
        heading,
        colour,
        text: &clipped(&verdict),
        hint: "A: back",
    };
    notice.show(console, u32::MAX);
}

/// Plays each replay on its level for as long as `go_on`, which is asked every tick, allows.
pub(super) fn check<'a, G: Game>(
    replays: impl IntoIterator<Item = (Level<'a>, &'a str)>,
    mut go_on: impl FnMut(&Play<'_, G>) -> bool,
) -> Verdict<'a> {
    let (mut checked, mut ticks) = (0, 0_u32);
    let mut left_out = LeftOut(0);
    for (level, text) in replays {
        let mut playback = match Replay::read(text) {
            Ok(replay) if replay.game().is_some_and(|game| game != G::ID) => {
                left_out.0 += 1;
                continue;
            }
            Ok(replay) => Playback::new(replay),
            Err(error) => return Verdict::Unreadable(level.name(), error),
        };
        let mut play = Play::<G>::new(level);
        loop {
            match playback.advance(&mut play) {
                Ok(Some(_)) if go_on(&play) => {}
                Ok(Some(_)) => return Verdict::Stopped,
                Ok(None) => break,
                Err(error) => return Verdict::Differs(level.name(), error),
            }
        }
        if let Some(matched @ 1..) = playback.matched() {
            (checked, ticks) = (checked + 1, ticks.saturating_add(matched));
        }
    }
    match checked {
        0 => Verdict::NothingChecked(left_out),
        replays => Verdict::Pass {
            replays,
            ticks,
            left_out,
        },
    }
}

/// The replay runs flat out, and comes up for the buttons and the screen when a tick is due.
fn show_progress<G: Game>(console: &mut Console<impl Device>, play: &Play<'_, G>) -> bool {
    if !console.device.tick_is_due() {
        return true;
    }
    console.tick();
    console.device.show(|frame| {
        let notice = Notice {
            heading: "Testing",
            colour: Colour::CYAN,
            text: &clipped(&format_args!(
                "{}\ntick {}",
                play.level().name(),
                play.tick()
            )),
            hint: "B: stop",
        };
        notice.draw(frame);
    });
    !console.pressed(Buttons::FIRE)
}

impl fmt::Display for Verdict<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass {
                replays,
                ticks,
                left_out,
            } => {
                let plural = plural(*replays);
                write!(
                    f,
                    "Every state hash matched, through {ticks} ticks of {replays} replay{plural}.{left_out}"
                )
            }
            Self::NothingChecked(left_out) => write!(
                f,
                "The pack holds no replay of this game with a state hash.{left_out}"
            ),
            Self::Differs(level, error) => write!(f, "{level:.56}: {error}"),
            Self::Unreadable(level, error) => write!(f, "{level:.56}: its replay, {error}"),
            Self::Stopped => f.write_str("Stopped before the end."),
        }
    }
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => Ok(()),
            count => write!(
                f,
                " Left out: {count} replay{} of another game.",
                plural(count)
            ),
        }
    }
}

fn plural(count: u32) -> &'static str {
    if count == 1 { "" } else { "s" }
}
