//! One sitting: a play, its past, the replay that drives it and the recording of it.
//!
//! Whatever changes the play is an [`Event`] of a replay and goes through [`Session::happen`], so the
//! recording always repeats. The one exception is a new level, which begins a new *take*: a
//! recording that starts by placing the player.
//!
//! Rewinding only looks at the past, with the level and tuning that it had. When play goes on from
//! there, the future is dropped, and the latest level and the sliders are brought in again.

mod archive;
mod edition;
mod history;
mod recording;
mod showing;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::rc::Rc;

use surefoot::{Fx, Point};
use surefoot_kit::replay::{Event, MAX_TICKS};
use surefoot_kit::{Buttons, Game, Level, Play, Status, Tunable};
use surefoot_tools::{Error, ReplayFile};

use super::world;
pub(crate) use edition::Edition;
pub(crate) use history::Footprint;
use history::{History, Moment};
pub use recording::Destination;
use recording::Recording;
pub(crate) use showing::Showing;

pub(crate) struct Session<'a, G> {
    /// The level as it was last read, and the take that is being recorded on it.
    edition: Rc<Edition>,
    take: u32,
    /// What is on screen.
    now: Moment<G>,
    history: History<'a, G>,
    recording: Recording,
    /// The sliders that have been moved.
    tuned: BTreeMap<&'static str, Fx>,
    /// The properties that this take has set.
    set_in_take: BTreeSet<&'a str>,
    pub(crate) showing: Option<Showing<'a>>,
}

impl<'a, G: Game> Session<'a, G> {
    pub(crate) fn new(
        edition: Edition,
        replay: Option<&'a ReplayFile>,
        destination: Destination,
    ) -> Result<Self, Error> {
        let edition = Rc::new(edition);
        let showing = replay.map(|file| Showing::new::<G>(file, &edition.level()));
        let showing = showing.transpose()?;
        let now = Self::start_of(&edition, 0, 0);
        let recording = Recording::create(destination, &now.play())?;
        Ok(Self {
            history: History::new(now.clone(), recording.mark.clone()),
            edition,
            take: 0,
            now,
            recording,
            tuned: BTreeMap::new(),
            set_in_take: BTreeSet::new(),
            showing,
        })
    }

    pub(crate) fn play(&self) -> Play<'_, G> {
        self.now.play()
    }

    pub(crate) fn edition(&self) -> &Edition {
        &self.edition
    }

    pub(crate) fn time(&self) -> u64 {
        self.now.time
    }

    /// The earliest and latest times that can be gone to.
    pub(crate) fn span(&self) -> (u64, u64) {
        self.history.span()
    }

    pub(crate) fn reloads(&self) -> impl Iterator<Item = u64> {
        self.history.reloads()
    }

    /// The ticks up to now, from the latest back.
    pub(crate) fn trail(&self) -> impl Iterator<Item = Footprint> {
        self.history.trail(self.now.time)
    }

    /// Goes as near to a time as is remembered.
    pub(crate) fn seek(&mut self, time: u64) {
        let (first, last) = self.span();
        if time.clamp(first, last) != self.now.time {
            self.now = self.history.moment(time.clamp(first, last));
        }
    }

    /// Plays one tick: from the replay while it lasts and nobody takes over, and then from `keys`.
    pub(crate) fn tick(&mut self, keys: Buttons) -> Result<(), Error> {
        if keys == Buttons::NONE && self.show_tick()? {
            return Ok(());
        }
        // After a win, nothing happens that would be worth dropping the future for.
        if self.play().status() == Status::Won {
            return Ok(());
        }
        self.take_over()?;
        self.happen(Event::Stepped(keys))
    }

    /// Starts the level again, and the replay with it.
    pub(crate) fn restart(&mut self) -> Result<(), Error> {
        self.take_over()?;
        // What the replay has set goes back, and what the sliders say stays.
        for (name, value) in self.values_before_take() {
            if !self.tuned.contains_key(name) {
                self.happen(Event::Set(name, value))?;
            }
        }
        self.showing
            .iter_mut()
            .for_each(|it| it.start_again(self.now.time));
        self.happen(Event::Restarted)
    }

    /// Moves the player's feet to a point, or as near as there is room.
    pub(crate) fn place(&mut self, feet: Point) -> Result<(), Error> {
        self.take_over()?;
        self.happen(Event::Placed(world::room_near(self.play(), feet)))
    }

    /// The latest level, with what the replay and the sliders have set.
    fn tuned_level(&self) -> Level<'_> {
        let mut level = match self.now.take == self.take {
            true => *self.play().level(),
            false => self.edition.level(),
        };
        for (name, &value) in &self.tuned {
            // `tune` has tried each of them.
            _ = level.set_property(name, value);
        }
        level
    }

    /// Each slider, and the value that the level's files give it.
    pub(crate) fn sliders(&self) -> Vec<(Tunable, Fx)> {
        let (level, tuned) = (self.edition.level(), self.tuned_level());
        let saved: Vec<_> = G::tunables(&level).collect();
        let with_saved = |slider: Tunable| {
            let saved = saved.iter().find(|saved| saved.name == slider.name);
            (slider, saved.unwrap_or(&slider).value)
        };
        G::tunables(&tuned).map(with_saved).collect()
    }

    /// Moves a slider. The play takes the value when it goes on.
    pub(crate) fn tune(&mut self, name: &'static str, value: Fx) -> Result<(), Error> {
        let tried = self.tuned_level().set_property(name, value);
        tried.map_err(|error| Error::new(format_args!("{name}: {error}")))?;
        self.tuned.insert(name, value);
        Ok(())
    }

    /// The play as it would be if it went on from here.
    pub(crate) fn preview(&self) -> Play<'_, G> {
        let mut play = self.play();
        for event in self.pending_tuning() {
            _ = event.apply(&mut play);
        }
        play
    }

    /// Changes to another reading of the level. Gives whether it plays differently.
    pub(crate) fn reload(&mut self, edition: Edition) -> Result<bool, Error> {
        let edition = Rc::new(edition);
        let (old, new) = (Rc::clone(&self.edition), edition.level());
        if new.checksum() == old.level().checksum() {
            self.history.repaint(&old, &edition);
            self.now = self.history.moment(self.now.time);
            self.edition = edition;
            return Ok(false);
        }
        // Where the files have changed a value, they have the last word.
        let value = |level, name| value_of::<G>(level, name);
        let old = old.level();
        self.tuned.retain(|name, tuned| {
            value(&new, *name) == value(&old, *name) && value(&new, *name) != Some(*tuned)
        });
        self.begin_take(edition).map(|()| true)
    }

    /// The take as a replay, to its end however far back the screen is.
    ///
    /// It opens by setting what it will tune to the level's own values. So it still repeats once the
    /// tuned ones have been kept.
    pub(crate) fn replay(&mut self) -> Result<String, Error> {
        self.write_to_the_end()?;
        let mut text = self.recording.text()?;
        let values = self.values_before_take().into_iter();
        let lines = values.map(|(name, value)| format!("{}\n", Event::Set(name, value)));
        text.insert_str(self.recording.mark.header, &lines.collect::<String>());
        Ok(text)
    }

    /// The replay from before the last reload and its level's name, if nothing was played since.
    pub(crate) fn take_before_reload(&self) -> Option<(PathBuf, String)> {
        self.recording.last_played().cloned()
    }

    /// Says where play from before a reload is, if there was any.
    pub(crate) fn earlier_play(&self) -> Option<String> {
        self.recording.earlier_play()
    }

    /// Ends the recording, and fails if the replay did not repeat.
    pub(crate) fn finish(mut self) -> Result<(), Error> {
        self.write_to_the_end()?;
        self.recording.finish(self.span().1 > 0)?;
        self.showing.take().map_or(Ok(()), Showing::verdict)
    }

    /// Plays a tick of the replay, if it has one and the user has changed nothing.
    fn show_tick(&mut self) -> Result<bool, Error> {
        let time = self.now.time;
        if self
            .showing
            .as_ref()
            .is_some_and(|it| time < it.shown_until)
        {
            let is_untuned = self.pending_tuning().is_empty();
            self.seek(time + u64::from(is_untuned));
            return Ok(is_untuned);
        }
        while self.now.time == time && self.pending_tuning().is_empty() {
            let edition = Rc::clone(&self.now.edition);
            let Some(showing) = self.showing.as_mut().filter(|it| it.is_running()) else {
                break;
            };
            let mut play = Play::resume(edition.level(), self.now.snapshot.clone());
            let Some(event) = showing.advance(&mut play, time) else {
                break;
            };
            if let Event::Set(name, _) = event {
                self.tuned.remove(name);
            }
            self.note(event, play)?;
            self.write_to_the_end()?;
        }
        Ok(self.now.time > time)
    }

    /// Makes the moment on screen the end of the play, on the latest level and tuning.
    fn take_over(&mut self) -> Result<(), Error> {
        if self.now.take != self.take || self.play().tick() == MAX_TICKS {
            return self.begin_take(Rc::clone(&self.edition));
        }
        self.showing
            .iter_mut()
            .for_each(|it| it.stop(self.now.time));
        if self.now.time < self.span().1 {
            let stretch = self.history.cut(self.now.time);
            self.recording.mark = stretch.mark.clone();
            let mut play = stretch.start.play();
            for &event in &stretch.events {
                event.apply(&mut play).map_err(Error::new)?;
                self.recording.note(event, &play)?;
            }
        }
        let mut tuning = self.pending_tuning().into_iter();
        tuning.try_for_each(|event| self.happen(event))
    }

    fn begin_take(&mut self, edition: Rc<Edition>) -> Result<(), Error> {
        let feet = self.play().game().player().feet();
        self.write_to_the_end()?;
        self.recording
            .begin_take::<G>(&self.edition, edition.level())?;
        self.set_in_take.clear();
        self.take += 1;
        self.now = Self::start_of(&edition, self.now.time, self.take);
        self.edition = edition;
        self.history.cut(self.now.time);
        self.begin_stretch();
        self.place(feet)?;
        self.recording.is_played = false;
        Ok(())
    }

    fn happen(&mut self, event: Event<'a>) -> Result<(), Error> {
        let edition = Rc::clone(&self.now.edition);
        let mut play = Play::resume(edition.level(), self.now.snapshot.clone());
        self.recording.write(&play, Some(event))?;
        event.apply(&mut play).map_err(Error::new)?;
        self.note(event, play)
    }

    /// Makes `play`, to which `event` has just happened, the present.
    fn note(&mut self, event: Event<'a>, play: Play<'_, G>) -> Result<(), Error> {
        self.recording.note(event, &play)?;
        self.history.push(event, &play);
        self.now.snapshot = play.suspend();
        match event {
            Event::Stepped(_) => self.now.time += 1,
            Event::Set(name, _) => _ = self.set_in_take.insert(name),
            Event::Restarted | Event::Placed(_) => {}
        }
        if self.history.needs_stretch() {
            self.begin_stretch();
        }
        Ok(())
    }

    fn begin_stretch(&mut self) {
        let (start, mark) = (self.now.clone(), self.recording.mark.clone());
        self.history.begin_stretch(start, mark);
    }

    fn write_to_the_end(&mut self) -> Result<(), Error> {
        let end = self.span().1;
        let ahead = (self.now.time < end).then(|| self.history.moment(end));
        let play = ahead.as_ref().unwrap_or(&self.now).play();
        self.recording.write(&play, None)
    }

    /// What the sliders say, and the play has yet to take.
    fn pending_tuning(&self) -> Vec<Event<'a>> {
        let level = *self.play().level();
        let tuned = self.tuned.iter();
        let pending = tuned.filter(|&(name, &value)| level.property(name) != Some(value));
        let events = pending.map(|(&name, &value)| Event::Set(name, value));
        events.collect()
    }

    /// The level's own value of each property that this take has set.
    fn values_before_take(&self) -> Vec<(&'a str, Fx)> {
        let level = self.edition.level();
        let with_value = |&name: &&'a str| Some((name, value_of::<G>(&level, name)?));
        self.set_in_take.iter().filter_map(with_value).collect()
    }

    fn start_of(edition: &Rc<Edition>, time: u64, take: u32) -> Moment<G> {
        Moment {
            time,
            take,
            edition: Rc::clone(edition),
            snapshot: Play::new(edition.level()).suspend(),
        }
    }
}

fn value_of<G: Game>(level: &Level<'_>, name: &str) -> Option<Fx> {
    let slider = G::tunables(level).find(|slider| slider.name == name);
    level.property(name).or(slider.map(|slider| slider.value))
}
