//! Springs, and the switchers that let a loop cross itself.

use core::cell::Cell;

use serde::{Deserialize, Serialize};
use surefoot::{Body, Fx, Rect, Side, Spring, Switcher, fx};
use surefoot_kit::{Level, Object};

use crate::limits::{SPRINGS, SWITCHERS};
use crate::markers::{Marker, Markers};
use crate::objects::{centre, is_on};
use crate::scale::Scale;
use crate::world::World;

const SPRING_SPEED: Fx = fx!(10);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Devices {
    pub(crate) springs: Markers<SPRINGS>,
    pub(crate) switchers: Markers<SWITCHERS>,
    /// The last springs to throw the goat, and the clock when they did. It is only drawn.
    fired: (Springs, u32),
}

/// Some of a level's springs, as a bit for each place in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Springs(u64);

const _: () = assert!(SPRINGS <= u64::BITS as usize);

impl Springs {
    fn with(self, place: usize) -> Self {
        Self(self.0 | 1 << place)
    }

    fn has(self, place: usize) -> bool {
        self == self.with(place)
    }

    fn places(self) -> impl Iterator<Item = usize> {
        let end = (u64::BITS - self.0.leading_zeros()) as usize;
        (0..end).filter(move |&place| self.has(place))
    }
}

/// The springs of one tick. The two halves of a move share it.
#[derive(Default)]
pub(crate) struct Passage {
    touched: Cell<Springs>,
    fired: Cell<Springs>,
}

impl Devices {
    pub(crate) fn new(level: &Level<'_>) -> Self {
        Self {
            springs: Markers::new(level, Marker::Spring),
            switchers: Markers::new(level, Marker::Switcher),
            fired: Default::default(),
        }
    }

    /// The goat passes through `area`.
    pub(crate) fn pass(&self, level: &Level<'_>, area: Rect, passage: &Passage) {
        for (place, _) in self.springs.within(level, area) {
            passage.touched.set(passage.touched.get().with(place));
        }
    }

    /// The goat ends a stride that it began at `from`.
    pub(crate) fn meet(
        &self,
        level: &Level<'_>,
        world: &World<'_>,
        body: &mut Body,
        from: Rect,
        passage: &Passage,
    ) {
        // The nearest first, so that of several the last one crossed decides.
        let crossed = from.union(body.rect());
        let next = |last: Option<(i32, usize)>| {
            let near = self.switchers.within(level, crossed);
            near.map(|(place, area)| (distance(from, area), place))
                .filter(|&key| Some(key) > last)
                .min()
        };
        for (_, place) in core::iter::successors(next(None), |&last| next(Some(last))) {
            if let Some(switcher) = self.switcher(level, place) {
                switcher.act_on(body, from, world);
            }
        }
        for place in passage.touched.take().places() {
            if let Some(spring) = self.spring(level, place) {
                spring.act_on(body, spring.area);
                passage.fired.set(passage.fired.get().with(place));
            }
        }
    }

    /// The goat ends its move.
    pub(crate) fn finish(&mut self, passage: Passage, clock: u32) {
        if passage.fired.get() != Springs::default() {
            self.fired = (passage.fired.get(), clock);
        }
    }

    /// How long ago the spring at `place` fired, if none has since.
    pub(crate) fn ticks_since_fired(&self, place: usize, clock: u32) -> Option<u32> {
        let (springs, then) = self.fired;
        springs.has(place).then(|| clock.wrapping_sub(then))
    }

    pub(crate) fn spring(&self, level: &Level<'_>, place: usize) -> Option<Spring> {
        let (object, area) = self.springs.get(level, place)?;
        let usual = Scale::of(level).speed(SPRING_SPEED);
        Some(Spring {
            area,
            facing: side(&object, "facing").unwrap_or(Side::Up),
            speed: object.property("speed").unwrap_or(usual),
        })
    }

    fn switcher(&self, level: &Level<'_>, place: usize) -> Option<Switcher> {
        let (object, area) = self.switchers.get(level, place)?;
        Some(Switcher {
            area,
            back: side(&object, "back").unwrap_or(Side::Left),
            grounded: is_on(object.property("grounded")),
        })
    }
}

/// A side reaches the game as its place among the words for them.
fn side(object: &Object<'_>, name: &str) -> Option<Side> {
    let place = usize::try_from(object.property(name)?.trunc()).ok()?;
    [Side::Up, Side::Down, Side::Left, Side::Right]
        .get(place)
        .copied()
}

/// From the middle of `from` to the line along the middle of `area`.
fn distance(from: Rect, area: Rect) -> i32 {
    let (point, middle) = (centre(from), centre(area));
    match area.height() >= area.width() {
        true => (point.x - middle.x).abs(),
        false => (point.y - middle.y).abs(),
    }
}
