//! The workbench, with no window: keys, the mouse and time go in, and pixels come out.
//!
//! `session` holds the play, its past and its recording, and `view` draws. This file decides
//! what each key does.

mod clock;
mod keyboard;
mod keys;
mod new_files;
mod notice;
mod pointer;
mod saving;
mod session;
mod slider;
#[cfg(test)]
mod tests;
mod view;
mod watcher;
mod world;

use std::path::PathBuf;
use std::time::Duration;

pub use minifb::Key;
use surefoot::{Fx, Point, Rect};
use surefoot_kit::{Buttons, Game, TICKS_PER_SECOND};
use surefoot_tools::{Error, Levels, ReplayFile};

use crate::report;
use clock::Clock;
use keyboard::Keyboard;
use keys::Action;
use notice::Notice;
pub use pointer::Pointer;
use saving::ReplayCheck;
pub use session::Destination;
use session::{Edition, Session};
use slider::Slider;
pub use view::Canvas;
use view::{Target, Targets};
pub(crate) use watcher::Watcher;
use world::JumpArc;

/// How many times slower than life each press of the key makes the game.
const SLOWNESSES: [u64; 3] = [1, 4, 16];
/// Rewinding doubles its speed each second that it is held, up to this.
const FASTEST_REWIND: u64 = 64;

/// A game on the workbench.
pub struct Workbench<'a, G> {
    session: Session<'a, G>,
    /// Where replays and screenshots are saved.
    folder: PathBuf,
    checks: Vec<ReplayCheck>,

    keyboard: Keyboard,
    pointer: Pointer,
    /// What the last picture had to click on, and what the left button went down on.
    targets: Targets,
    grabbed: Option<(Rect, Target)>,
    is_open: bool,

    clock: Clock,
    /// Sixtieths of a second of real time: in all, and since rewinding began.
    beats: u64,
    beats_rewound: u64,
    is_paused: bool,
    slowness: usize,

    has_overlay: bool,
    /// Window pixels to a level pixel in the magnifier.
    zoom: i32,
    is_tuning: bool,
    chosen: usize,
    /// It is drawn from the place that it was worked out for, and kept while that stays the same.
    arc: Option<(Point, JumpArc)>,
    toward: Buttons,

    /// The latest notice, and the beat at which it was given.
    notice: Option<(Notice, u64)>,
    /// Why the level's files cannot be loaded as they are.
    failed_reload: Option<Notice>,
    has_just_kept: bool,
}

impl<'a, G: Game> Workbench<'a, G> {
    /// Starts the level of this `name`, or the first. What the user saves goes in `folder`.
    ///
    /// # Errors
    /// If the level or the replay cannot be played, or the recording cannot be made.
    pub fn open(
        levels: Levels,
        name: Option<&str>,
        replay: Option<&'a ReplayFile>,
        recording: Destination,
        folder: PathBuf,
    ) -> Result<Self, Error> {
        if G::SCREEN.width == 0 || G::SCREEN.height == 0 {
            return Err(Error::new("the game's screen is empty"));
        }
        let session = Session::<G>::new(Edition::of::<G>(levels, name)?, replay, recording)?;
        let zoom = view::first_zoom(session.play().game().player().size());
        Ok(Self {
            session,
            folder,
            checks: Vec::new(),
            keyboard: Keyboard::default(),
            pointer: Pointer::default(),
            targets: Targets::default(),
            grabbed: None,
            is_open: true,
            clock: Clock::default(),
            beats: 0,
            beats_rewound: 0,
            is_paused: false,
            slowness: 0,
            has_overlay: false,
            zoom,
            is_tuning: false,
            chosen: 0,
            arc: None,
            toward: Buttons::RIGHT,
            notice: None,
            failed_reload: None,
            has_just_kept: false,
        })
    }

    /// Takes a key's press or release.
    ///
    /// # Errors
    /// If the recording cannot be written.
    pub fn key(&mut self, key: Key, down: bool) -> Result<(), Error> {
        let action = self.keyboard.set(key, down);
        action.map_or(Ok(()), |action| self.act(action))
    }

    /// Lets real time pass.
    ///
    /// # Errors
    /// If the recording cannot be written.
    pub fn advance(&mut self, time: Duration) -> Result<(), Error> {
        for _ in 0..self.clock.advance(time) {
            self.beat()?;
        }
        while let Some(index) = self.checks.iter().position(ReplayCheck::is_done) {
            let verdict = self.checks.remove(index).verdict();
            self.tell(Ok(verdict));
        }
        Ok(())
    }

    /// Ends the recording.
    ///
    /// # Errors
    /// If it cannot be written, or the replay that was shown did not repeat.
    pub fn finish(self) -> Result<(), Error> {
        for check in self.checks {
            report(check.verdict().text);
        }
        self.session.finish()
    }

    /// How many ticks can be rewound.
    pub fn reach(&self) -> u64 {
        self.session.time() - self.session.span().0
    }

    pub(crate) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(crate) fn title(&self) -> String {
        format!("{} - {}", self.session.edition().level().name(), G::ID)
    }

    pub(crate) fn until_next_beat(&self) -> Duration {
        self.clock.until_next_tick()
    }

    pub(crate) fn release_keys(&mut self) {
        self.keyboard.release_all();
    }

    /// Takes a new reading of the level's files. If it is no good, the old level goes on.
    pub(crate) fn reload(&mut self, reading: Result<Levels, Error>) -> Result<(), Error> {
        let old = self.session.edition();
        let edition = reading.and_then(|levels| {
            let new = Edition::of::<G>(levels, Some(old.level().name()))?;
            // The importer makes do without an image, but here that means one that is being saved.
            let unread = new
                .new_warnings(old)
                .find(|it| it.starts_with("cannot read"));
            unread.map(Error::new).map_or(Ok(new), Err)
        });
        let edition = match edition {
            Ok(edition) => edition,
            Err(error) => {
                let notice = Notice::problem(format!("Not reloaded: {error}"));
                report(&notice.text);
                (self.failed_reload, self.notice) = (Some(notice), None);
                return Ok(());
            }
        };
        let warning = edition.new_warnings(old).next().map(str::to_owned);
        let news = match self.session.reload(edition)? {
            true => "Reloaded. The recording starts again from here.",
            false => "Reloaded.",
        };
        (self.failed_reload, self.arc) = (None, None);
        // Keeping the tuning causes a reload, which must not hide where it was kept.
        if std::mem::take(&mut self.has_just_kept) && warning.is_none() {
            return Ok(());
        }
        self.tell(Ok(match warning {
            Some(warning) => Notice::problem(format!("{news} Warning: {warning}")),
            None => Notice::news(news),
        }));
        Ok(())
    }

    fn beat(&mut self) -> Result<(), Error> {
        self.beats += 1;
        if self.is_rewinding() {
            let seconds = self.beats_rewound / u64::from(TICKS_PER_SECOND);
            let speed = 2_u64.saturating_pow(seconds as u32).min(FASTEST_REWIND);
            self.session.seek(self.session.time().saturating_sub(speed));
            self.beats_rewound += 1;
            self.keyboard.forget_taps();
            return Ok(());
        }
        self.beats_rewound = 0;
        if !self.is_paused && self.beats.is_multiple_of(SLOWNESSES[self.slowness]) {
            self.session.tick(self.keyboard.next_tick())?;
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), Error> {
        match action {
            Action::Hold(way @ (Buttons::LEFT | Buttons::RIGHT)) => {
                (self.toward, self.arc) = (way, None);
            }
            Action::Hold(_) | Action::Rewind => {}
            Action::Pause => {
                self.is_paused = !self.is_paused;
                if !self.is_paused {
                    self.keyboard.forget_taps();
                }
            }
            Action::Step(way) => self.step(way)?,
            Action::Slow => self.slowness = (self.slowness + 1) % SLOWNESSES.len(),
            Action::Restart => self.session.restart()?,
            Action::Overlay => self.has_overlay = !self.has_overlay,
            Action::Zoom(by) => self.zoom = view::zoomed(self.zoom, by),
            Action::GoToPointer => {
                if let Some(feet) = self.pointed_at() {
                    self.session.place(feet)?;
                    self.arc = None;
                }
            }
            Action::Tuning => (self.is_tuning, self.arc) = (!self.is_tuning, None),
            // A slider that cannot be seen is not moved.
            Action::Choose(_) | Action::Adjust(_) | Action::Revert if !self.is_tuning => {}
            Action::Choose(by) => {
                let last = self.sliders().len().saturating_sub(1);
                self.chosen = self.chosen.saturating_add_signed(by as isize).min(last);
            }
            Action::Adjust(stops) => self.tune(|slider| slider.moved(stops)),
            Action::Revert => self.tune(|slider| slider.saved),
            Action::Keep => {
                let outcome = self.keep_tuning();
                self.tell(outcome);
            }
            Action::SaveReplay => {
                let outcome = self.save_replay();
                self.tell(outcome);
            }
            Action::Screenshot => self.tell(self.save_screenshot()),
            Action::Quit => self.is_open = false,
        }
        Ok(())
    }

    /// Forward from the past shows what happened next, unless a button says otherwise.
    fn step(&mut self, way: i32) -> Result<(), Error> {
        self.is_paused = true;
        let time = self.session.time();
        if way > 0 {
            let keys = self.keyboard.next_tick();
            if keys != Buttons::NONE || time == self.session.span().1 {
                return self.session.tick(keys);
            }
        }
        self.session.seek(time.saturating_add_signed(way.into()));
        Ok(())
    }

    fn sliders(&self) -> Vec<Slider> {
        let sliders = self.session.sliders().into_iter();
        let sliders = sliders.map(|(tunable, saved)| Slider { tunable, saved });
        sliders.collect()
    }

    /// Moves the chosen slider.
    fn tune(&mut self, value: impl FnOnce(&Slider) -> Fx) {
        if let Some(slider) = self.sliders().get(self.chosen) {
            self.arc = None;
            if let Err(error) = self.session.tune(slider.tunable.name, value(slider)) {
                self.tell(Err(error));
            }
        }
    }

    /// Works out the jump from where the player stands. In the air, the one that it is in stays.
    fn update_arc(&mut self) {
        let player = *self.session.play().game().player();
        let has_moved = |from: Point| from != player.feet() && player.is_grounded();
        if self.arc.as_ref().is_none_or(|&(from, _)| has_moved(from)) {
            let held = self.session.trail().next().map(|tick| tick.buttons);
            let held = held.unwrap_or(Buttons::NONE);
            let arc = JumpArc::of(self.session.preview(), self.toward, held);
            self.arc = Some((player.feet(), arc));
        }
    }
}
