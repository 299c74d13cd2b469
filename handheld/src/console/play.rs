//! Playing a level, with the menus for a pause and for a win.

use surefoot_kit::{Buttons, Frame, Game, Level, Pack, Play, Status, TICKS_PER_SECOND};

use super::menu::Menu;
use super::{Console, Device, Message, clipped};

/// A win is left in view this long, which also keeps a last jump from choosing from the menu.
const CELEBRATION_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Leave {
    Again,
    Next,
    ToLevels,
}

/// Plays on from the level at `index`, and gives the index of the last one played.
pub(super) fn from<G: Game>(
    console: &mut Console<impl Device>,
    pack: &Pack<'_>,
    mut index: usize,
) -> usize {
    let count = pack.levels().count();
    while let Some(level) = pack.levels().nth(index) {
        match play::<G>(console, level, index + 1 < count) {
            Leave::Again => {}
            Leave::Next => index += 1,
            Leave::ToLevels => break,
        }
    }
    index
}

fn play<G: Game>(console: &mut Console<impl Device>, level: Level<'_>, has_next: bool) -> Leave {
    let mut play = Play::<G>::new(level);
    console.journal.begin(&play);
    // A large level is slow to start, and its first ticks must not race to make that up.
    console.device.start_afresh();
    console.note(format_args!("play {}", level.name()));
    loop {
        run(console, &mut play);
        console.journal.flush(&play);
        if play.status() == Status::Won {
            console.journal.end();
            return won(console, &play, has_next);
        }
        if let Some(leave) = pause(console, &play) {
            console.journal.end();
            // The next play may begin before another tick.
            console.journal.send(&mut console.device);
            return leave;
        }
    }
}

/// Plays until the level is won or the menu button is pressed.
fn run<G: Game>(console: &mut Console<impl Device>, play: &mut Play<'_, G>) {
    // The press that left a menu is not meant for the game.
    let mut ignored = Buttons::JUMP | Buttons::FIRE;
    console.tick();
    while play.status() != Status::Won && !console.pressed(Buttons::MENU) {
        ignored = only(|button| ignored.contains(button) && console.kept(button));
        let buttons = only(|button| console.held.contains(button) && !ignored.contains(button));
        play.step(buttons);
        console.journal.record(buttons, play);

        let drawn = show(console, play, |_| {});
        console.tick();
        let (tick, busy) = (play.tick(), console.device.busy());
        console.device.log(Message::Frame { tick, busy, drawn });
    }
}

/// The game's buttons that pass a test. The menu button is the firmware's own.
fn only(test: impl Fn(Buttons) -> bool) -> Buttons {
    let buttons = Buttons::NAMED.iter().map(|&(_, button)| button);
    let passed = buttons.filter(|&button| button != Buttons::MENU && test(button));
    passed.fold(Buttons::NONE, |all, button| all | button)
}

/// Gives `None` to play on.
fn pause<G: Game>(console: &mut Console<impl Device>, play: &Play<'_, G>) -> Option<Leave> {
    let mut menu = Menu::new(5, 0);
    loop {
        console.tick();
        if console.pressed(Buttons::MENU) || console.pressed(Buttons::FIRE) {
            return None;
        }
        match menu.steer(console) {
            None => {}
            Some(0) => return None,
            Some(1) => return Some(Leave::Again),
            Some(2) => console.shows_overlay ^= true,
            Some(3) => console.shows_frame_time ^= true,
            Some(_) => return Some(Leave::ToLevels),
        }
        let switch = |on| if on { "on" } else { "off" };
        let entries = [
            ("Resume", ""),
            ("Restart", ""),
            ("Overlay", switch(console.shows_overlay)),
            ("Frame time", switch(console.shows_frame_time)),
            ("Levels", ""),
        ];
        let remark = if console.journal.is_recording() {
            ""
        } else {
            "recording stopped"
        };
        show(console, play, |frame| {
            menu.draw(("Paused", remark), entries, frame)
        });
    }
}

fn won<G: Game>(console: &mut Console<impl Device>, play: &Play<'_, G>, has_next: bool) -> Leave {
    console.note(format_args!("won at tick {}", play.tick()));
    for _ in 0..CELEBRATION_TICKS {
        show(console, play, |_| {});
        console.tick();
    }
    let all = [
        ("Next level", Leave::Next),
        ("Play again", Leave::Again),
        ("Levels", Leave::ToLevels),
    ];
    let entries = &all[usize::from(!has_next)..];
    let (seconds, ticks) = (
        play.tick() / TICKS_PER_SECOND,
        play.tick() % TICKS_PER_SECOND,
    );
    let time = clipped(&format_args!(
        "{seconds}.{:02} s",
        ticks * 100 / TICKS_PER_SECOND
    ));
    let mut menu = Menu::new(entries.len(), 0);
    loop {
        let labels = entries.iter().map(|&(label, _)| (label, ""));
        show(console, play, |frame| {
            menu.draw(("Level won", &time), labels, frame)
        });
        console.tick();
        if let Some(chosen) = menu.steer(console) {
            return entries[chosen].1;
        }
    }
}

/// Shows the game, whatever is switched on over it, and `on_top`.
fn show<G: Game>(
    console: &mut Console<impl Device>,
    play: &Play<'_, G>,
    on_top: impl FnOnce(&mut Frame<'_>),
) -> bool {
    let (game, level) = (play.game(), play.level());
    let overlay = console.shows_overlay;
    let frame_time = console.shows_frame_time.then_some(console.frame_time);
    console.device.show(|frame| {
        game.draw(level, frame);
        if overlay {
            game.draw_overlay(level, frame);
        }
        if let Some(frame_time) = frame_time {
            frame_time.draw(frame);
        }
        on_top(frame);
    })
}
