//! One short play from a remembered state, and what it saw that the search has not.

use surefoot::{Fx, Rect};
use surefoot_kit::{Buttons, Provable, Status};

use super::archive::{History, Member, Sighting, hash};
use super::random_buttons::RandomButtons;
use super::{Purpose, Search};
use crate::prove::inputs::Run;
use crate::prove::problem::{Place, centre};

/// How long an attempt goes on after the last new group that it met, and at most.
const PATIENCE: u32 = 48;
const LONGEST: u32 = 480;
/// The fewest ticks between sightings.
const STRIDE: u32 = 4;
/// Buttons held for longer than this are a wait.
const LONG_WAIT: u32 = 60;
/// A player that has not come back by now never will, so the level would be started again.
const LONGEST_DEATH: u32 = 600;
/// A player that stays off the ground this long swims, climbs or flies, which is a footing too.
const AFLOAT: u32 = 90;

const CHANGE_COST: u32 = 6;
const DEATH_COST: u32 = 600;

/// The side of a fact's neighbourhood, as a power of two of places.
const NEIGHBOURHOOD: u32 = 2;

/// What an attempt brings back. Times are ticks from its start.
#[derive(Default)]
pub(super) struct Findings {
    pub(super) runs: Vec<Run>,
    pub(super) ticks: u32,
    pub(super) sightings: Vec<(u32, Sighting)>,
    /// It won, or reached one of the search's exits, on its last tick.
    pub(super) has_arrived: bool,
    pub(super) places: Vec<Place>,
    /// From one footing to the next, and when.
    pub(super) moves: Vec<(u32, Place, Place)>,
    pub(super) last_footing: Place,
    pub(super) coins: Vec<Rect>,
    /// When, the squared gap, and the player's rectangle.
    pub(super) closest: Option<(u32, u64, Rect)>,
}

pub(super) struct Attempt<'s, 'p, G> {
    search: &'s Search<'p, G>,
    game: Box<G>,
    history: History,
    held: Buttons,
    place: Option<Place>,
    /// Where and when it died, until it is back.
    death: Option<(Place, u32)>,
    outlives_death: bool,
    /// When it was last worth going on.
    interested_at: u32,
    is_over: bool,
    findings: Findings,
}

impl<'s, 'p, G: Provable> Attempt<'s, 'p, G> {
    pub(super) fn new(search: &'s Search<'p, G>, from: Member, game: Box<G>) -> Self {
        Self {
            search,
            game,
            history: from.history,
            held: search.tree.buttons(from.node),
            place: None,
            death: None,
            outlives_death: true,
            interested_at: 0,
            is_over: false,
            findings: Findings::default(),
        }
    }

    /// Plays at random for as long as that turns up something new.
    pub(super) fn improvise(mut self, mut random: RandomButtons<'_>) -> Findings {
        self.outlives_death = random.chance(self.search.outliving);
        let first = random.first(self.held, self.game.player().is_grounded());
        self.play(first);
        self.interested_at = self
            .interested_at
            .max(first.ticks.saturating_sub(PATIENCE / 2));
        while !self.is_over && (self.death.is_some() || self.is_patient()) {
            self.play(random.next(self.held));
        }
        self.finish()
    }

    /// Plays `runs`.
    pub(super) fn follow(mut self, runs: &[Run]) -> Findings {
        self.look(false);
        runs.iter().for_each(|&run| self.play(run));
        self.finish()
    }

    fn finish(mut self) -> Findings {
        self.findings.last_footing = self.history.footing;
        self.findings
    }

    fn is_patient(&self) -> bool {
        let waited = self.findings.ticks - self.interested_at;
        waited < PATIENCE && self.findings.ticks < LONGEST
    }

    fn play(&mut self, run: Run) {
        let stride = STRIDE.next_multiple_of(self.search.hold);
        self.history.cost += CHANGE_COST * u32::from(run.buttons != self.held);
        self.held = run.buttons;
        self.findings.runs.push(run);
        for tick in 1..=run.ticks {
            if self.is_over {
                return;
            }
            self.step();
            let is_alive = !self.is_over && self.death.is_none();
            if is_alive && (tick == run.ticks || tick.is_multiple_of(stride)) {
                self.look(tick == run.ticks && tick > LONG_WAIT);
            }
        }
    }

    fn step(&mut self) {
        let problem = self.search.problem;
        let status = self.game.step(&problem.level, self.held);
        self.findings.ticks += 1;
        self.history.cost += 1;
        let (body, now) = (*self.game.player(), self.findings.ticks);
        let place = problem.place(body.feet());
        if self.death.is_none() {
            self.note_surroundings(place, body.rect());
        }
        match (status, self.death) {
            (Status::Won, _) => (self.findings.has_arrived, self.is_over) = (true, true),
            (Status::Dead, None) => {
                self.history.cost += DEATH_COST;
                (self.death, self.is_over) = (Some((place, now)), !self.outlives_death);
            }
            (Status::Playing, Some((grave, _))) if place != grave => {
                (self.death, self.interested_at, self.history.aloft) = (None, now, 0);
            }
            (_, Some((_, when))) if now - when >= LONGEST_DEATH => {
                self.stand(problem.place(problem.start.player().feet()));
                self.is_over = true;
            }
            (_, Some(_)) => {}
            (Status::Playing, None) => {
                self.history.aloft = (self.history.aloft + 1) * u32::from(!body.is_grounded());
                if self.has_footing() {
                    self.stand(place);
                }
            }
        }
    }

    fn has_footing(&self) -> bool {
        !(1..AFLOAT).contains(&self.history.aloft)
    }

    fn stand(&mut self, place: Place) {
        let from = std::mem::replace(&mut self.history.footing, place);
        if from == place {
            return;
        }
        if !self.search.coverage.moves.contains(&(from, place)) {
            self.findings.moves.push((self.findings.ticks, from, place));
        }
        if let Purpose::Escape(exits) = self.search.purpose
            && exits.contains(&place)
        {
            (self.findings.has_arrived, self.is_over) = (true, true);
        }
    }

    fn note_surroundings(&mut self, place: Place, body: Rect) {
        let Search {
            problem, coverage, ..
        } = self.search;
        let findings = &mut self.findings;
        if self.place.replace(place) != Some(place) && !coverage.places.contains(&place) {
            findings.places.push(place);
        }
        for coin in coverage.coins_near(body) {
            if !findings.coins.contains(&coin) && self.game.has_taken(&problem.level, coin) {
                findings.coins.push(coin);
            }
        }
        let gap = problem.squared_gap(body);
        if gap
            < findings
                .closest
                .map_or(coverage.squared_gap, |closest| closest.1)
        {
            findings.closest = Some((findings.ticks, gap, body));
        }
    }

    /// Offers the state to the group of its place, and to that of each of its facts.
    fn look(&mut self, has_waited: bool) {
        let (problem, body) = (self.search.problem, *self.game.player());
        let (feet, has_footing) = (body.feet(), self.has_footing());
        let (column, row) = problem.place(feet);
        let progress = match self.search.purpose {
            Purpose::Win | Purpose::Escape(_) => self.game.progress(),
            // Or a survey would go over the whole level again after each blow to a boss.
            Purpose::Survey => 0,
        };
        let size = problem.place_size;
        let pace = gear(body.velocity.x, size.width);
        let rise = gear(body.velocity.y, size.height * 2).min(0);

        let mut facts = Vec::new();
        self.game.facts(&problem.level, |fact| facts.push(fact));
        let sighting = Sighting {
            group: hash((progress, column, row, has_footing, pace, rise)),
            feet,
            detail: hash((body.velocity.x.trunc(), body.velocity.y.trunc(), &facts)),
            history: self.history,
            progress,
            distance: problem.distances.to_goal(centre(body.rect())),
            toll: if has_footing { 1 } else { 6 },
            has_waited,
        };
        self.offer(sighting);
        let around = (column >> NEIGHBOURHOOD, row >> NEIGHBOURHOOD, has_footing);
        for fact in facts {
            self.offer(Sighting {
                group: hash((fact, progress, around)),
                toll: sighting.toll * 2,
                has_waited: false,
                ..sighting
            });
        }
    }

    fn offer(&mut self, sighting: Sighting) {
        let (archive, findings) = (&self.search.archive, &mut self.findings);
        if !archive.wants(&sighting) {
            return;
        }
        let mut recent = findings.sightings.iter().rev().take(32);
        if !archive.has(sighting.group) && !recent.any(|(_, it)| it.group == sighting.group) {
            self.interested_at = findings.ticks;
        }
        findings.sightings.push((findings.ticks, sighting));
    }
}

/// A speed in steps of an eighth of `length` a tick, which widen after the sixth.
fn gear(speed: Fx, length: u16) -> i32 {
    let eighths = (speed.abs().to_bits() >> 13) / i32::from(length);
    eighths.min((eighths * 6).isqrt()) * speed.signum()
}
