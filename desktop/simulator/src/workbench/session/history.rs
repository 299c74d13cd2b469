//! The recent past, as snapshots with the events between them.
//!
//! Any moment is found by playing on from the snapshot before it. Time is counted in ticks since the
//! window opened, and the moment at a time comes after all that happened before the next tick.

use std::collections::VecDeque;
use std::rc::Rc;

use surefoot::Point;
use surefoot_kit::replay::Event;
use surefoot_kit::{Buttons, Game, Play, Snapshot, TICKS_PER_SECOND};

use super::Edition;
use super::recording::Mark;

/// The oldest stretches are forgotten beyond this many bytes.
const BUDGET: usize = 48 << 20;
/// A game with a large state gets fewer snapshots, so that this many ticks fit.
const LEAST_REACH: usize = 20 * 60 * TICKS_PER_SECOND as usize;

/// A play at one time.
#[derive(Clone)]
pub(super) struct Moment<G> {
    pub(super) time: u64,
    /// Which recording it belongs to. Each reload that changes play begins another.
    pub(super) take: u32,
    pub(super) edition: Rc<Edition>,
    pub(super) snapshot: Snapshot<G>,
}

impl<G: Game> Moment<G> {
    pub(super) fn play(&self) -> Play<'_, G> {
        Play::resume(self.edition.level(), self.snapshot.clone())
    }
}

/// Where the player was after a tick, and what was held in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Footprint {
    pub(crate) feet: Point,
    pub(crate) is_grounded: bool,
    pub(crate) buttons: Buttons,
}

pub(super) struct Stretch<'a, G> {
    pub(super) start: Moment<G>,
    /// The recording, as it was at the start.
    pub(super) mark: Mark,
    pub(super) events: Vec<Event<'a>>,
    /// One for each tick among the events.
    trail: Vec<Footprint>,
    bytes: usize,
}

impl<'a, G> Stretch<'a, G> {
    /// Its events up to the moment at `time`.
    fn events_until(&self, time: u64) -> &[Event<'a>] {
        let ticks = self.events.iter().enumerate();
        let mut ticks = ticks.filter(|(_, event)| matches!(event, Event::Stepped(_)));
        let next_tick = ticks.nth((time - self.start.time) as usize);
        &self.events[..next_tick.map_or(self.events.len(), |(index, _)| index)]
    }
}

/// It always holds a stretch.
pub(super) struct History<'a, G>(VecDeque<Stretch<'a, G>>);

impl<'a, G: Game> History<'a, G> {
    const EVENTS_IN_A_STRETCH: usize =
        TICKS_PER_SECOND as usize + size_of::<G>() * LEAST_REACH / BUDGET;

    pub(super) fn new(start: Moment<G>, mark: Mark) -> Self {
        let mut history = Self(VecDeque::new());
        history.begin_stretch(start, mark);
        history
    }

    /// The first time that is remembered, and the last.
    pub(super) fn span(&self) -> (u64, u64) {
        let last = self.last();
        let end = last.start.time + last.trail.len() as u64;
        (self.0[0].start.time, end)
    }

    pub(super) fn needs_stretch(&self) -> bool {
        self.last().events.len() >= Self::EVENTS_IN_A_STRETCH
    }

    pub(super) fn begin_stretch(&mut self, start: Moment<G>, mark: Mark) {
        let room = Self::EVENTS_IN_A_STRETCH;
        let entries = room * size_of::<(Event<'_>, Footprint)>();
        // From here on, the past alone keeps the level that came before.
        if let Some(last) = self.0.back_mut()
            && !Rc::ptr_eq(&last.start.edition, &start.edition)
        {
            last.bytes += last.start.edition.pack().len();
        }
        self.0.push_back(Stretch {
            start,
            mark,
            events: Vec::with_capacity(room),
            trail: Vec::with_capacity(room),
            bytes: size_of::<Stretch<'_, G>>() + entries,
        });
        let mut bytes: usize = self.0.iter().map(|stretch| stretch.bytes).sum();
        while bytes > BUDGET && self.0.len() > 1 {
            bytes -= self.0.pop_front().map_or(0, |stretch| stretch.bytes);
        }
    }

    /// Adds what has just happened to `play`.
    pub(super) fn push(&mut self, event: Event<'a>, play: &Play<'_, G>) {
        let last = self.0.len() - 1;
        let (stretch, player) = (&mut self.0[last], play.game().player());
        stretch.events.push(event);
        if let Event::Stepped(buttons) = event {
            stretch.trail.push(Footprint {
                feet: player.feet(),
                is_grounded: player.is_grounded(),
                buttons,
            });
        }
    }

    /// The moment at a time within the [span](Self::span).
    pub(super) fn moment(&self, time: u64) -> Moment<G> {
        let stretch = &self.0[self.index_of(time)];
        let mut play = stretch.start.play();
        for event in stretch.events_until(time) {
            event.apply(&mut play).expect("it happened once already");
        }
        Moment {
            time,
            take: stretch.start.take,
            edition: Rc::clone(&stretch.start.edition),
            snapshot: play.suspend(),
        }
    }

    /// Forgets what came after `time`, and gives the stretch that leads up to it.
    pub(super) fn cut(&mut self, time: u64) -> &Stretch<'a, G> {
        let index = self.index_of(time);
        self.0.truncate(index + 1);
        let stretch = &mut self.0[index];
        stretch.events.truncate(stretch.events_until(time).len());
        stretch.trail.truncate((time - stretch.start.time) as usize);
        stretch
    }

    /// The ticks up to `time`, from the latest back.
    pub(super) fn trail(&self, time: u64) -> impl Iterator<Item = Footprint> {
        let stretches = self.0.range(..=self.index_of(time)).rev();
        stretches.flat_map(move |stretch| {
            let ticks = (time - stretch.start.time) as usize;
            stretch.trail.iter().take(ticks).rev().copied()
        })
    }

    /// The times at which a level was reloaded.
    pub(super) fn reloads(&self) -> impl Iterator<Item = u64> {
        let pairs = self.0.iter().zip(self.0.iter().skip(1));
        let changes = pairs.filter(|(one, next)| one.start.take != next.start.take);
        changes.map(|(_, next)| next.start.time)
    }

    /// Puts `new` in place of `old`, which plays the same.
    pub(super) fn repaint(&mut self, old: &Rc<Edition>, new: &Rc<Edition>) {
        let editions = self.0.iter_mut().map(|stretch| &mut stretch.start.edition);
        for edition in editions.filter(|edition| Rc::ptr_eq(edition, old)) {
            *edition = Rc::clone(new);
        }
    }

    fn index_of(&self, time: u64) -> usize {
        self.0.partition_point(|stretch| stretch.start.time <= time) - 1
    }

    fn last(&self) -> &Stretch<'a, G> {
        &self.0[self.0.len() - 1]
    }
}
