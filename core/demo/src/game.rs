//! The whole state, and the order of a tick.

use core::fmt::Display;

use serde::{Deserialize, Serialize};
use surefoot::{Body, Point, Size, Terrain};
use surefoot_kit::{Buttons, Camera, Frame, Game, Inspector, Level, Status, Tunable, View};

use crate::blocks::{Blocks, Wake};
use crate::boss::Bosses;
use crate::course::Course;
use crate::devices::{Devices, Passage};
use crate::draw;
use crate::goat::{Goat, Life};
use crate::limits::Excess;
use crate::machines::Machines;
use crate::monsters::Monsters;
use crate::objects::feet;
use crate::particles::{Particles, Shape};
use crate::rules::Rules;
use crate::seeds::Seeds;
use crate::workbench;

/// The whole state of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demo {
    pub(crate) rules: Rules,
    pub(crate) excess: Option<Excess>,
    pub(crate) goat: Goat,
    pub(crate) course: Course,
    pub(crate) devices: Devices,
    pub(crate) blocks: Blocks,
    pub(crate) machines: Machines,
    pub(crate) monsters: Monsters,
    pub(crate) bosses: Bosses,
    pub(crate) seeds: Seeds,
    pub(crate) particles: Particles,
    pub(crate) camera: Camera,
    /// Drives the animations, and wraps as they do.
    pub(crate) clock: u32,
    pub(crate) has_begun: bool,
}

const _: () = assert!(size_of::<Demo>() <= 29 * 1024);

impl Game for Demo {
    const ID: &'static str = "surefoot-demo";
    const SCREEN: Size = Size::new(240, 240);

    fn why_unplayable(level: &Level<'_>) -> Option<impl Display> {
        Excess::of(level)
    }

    /// The monsters arrive with the first tick. They are most of the state, and a value that is
    /// filled in and then returned is on the stack twice.
    fn start(level: &Level<'_>) -> Self {
        let rules = Rules::of(level);
        let mut machines = Machines::default();
        machines.reset(level);
        Self {
            excess: Excess::of(level),
            goat: Goat::new(level.start(), &rules),
            course: Course::new(level),
            devices: Devices::new(level),
            blocks: Blocks::default(),
            machines,
            bosses: Bosses::new(level, &rules),
            seeds: Seeds::default(),
            particles: Particles::default(),
            camera: Camera::new(level, Self::SCREEN, level.start()),
            clock: 0,
            has_begun: false,
            rules,
            monsters: Monsters::NONE,
        }
    }

    fn step(&mut self, level: &Level<'_>, buttons: Buttons) -> Status {
        if !core::mem::replace(&mut self.has_begun, true) {
            self.monsters.reset(level, &self.rules);
        }
        self.clock = self.clock.wrapping_add(1);
        self.particles.step();

        self.move_world(level);
        let status = match self.goat.life {
            Life::Alive => self.play(level, buttons),
            Life::Dying => self.mourn(level),
            Life::Won => Status::Won,
        };
        self.fly_seeds(level);
        if self.bosses.topple(&mut self.particles) {
            self.blocks.open_doors(level, &mut self.particles);
        }
        // Its own feet leap to another side of it when it takes to a wall.
        self.camera.follow(level, feet(self.player().rect()));
        status
    }

    fn draw(&self, level: &Level<'_>, frame: &mut Frame<'_>) {
        draw::picture(self, level, frame);
    }

    fn draw_overlay(&self, level: &Level<'_>, frame: &mut Frame<'_>) {
        draw::overlay(self, level, frame);
    }

    fn player(&self) -> &Body {
        self.goat.body()
    }

    fn view(&self, level: &Level<'_>) -> View {
        self.camera.view(level).at_tick(self.clock)
    }

    fn place_player(&mut self, level: &Level<'_>, feet: Point) {
        workbench::place_player(self, level, feet);
    }

    fn tunables(level: &Level<'_>) -> impl Iterator<Item = Tunable> {
        workbench::tunables(level)
    }

    fn retune(&mut self, _before: &Level<'_>, level: &Level<'_>) {
        workbench::retune(self, level);
    }

    fn inspect(&self, level: &Level<'_>, inspector: &mut dyn Inspector) {
        workbench::inspect(self, level, inspector);
    }
}

impl Demo {
    /// Lifts and crates go first, so that every body can answer their moves. Then the monsters.
    fn move_world(&mut self, level: &Level<'_>) {
        let Self {
            rules, particles, ..
        } = self;
        let tiles = self.blocks.over(level);
        self.machines.step(level, &tiles, rules, particles);

        let solids = self.machines.solids();
        let (awake, bottom) = (rules.activation(self.goat.body()), level.bounds().bottom);
        self.monsters
            .step(&tiles, solids, rules, awake, bottom, particles);
        self.bosses
            .step(&tiles.with_solids(solids), rules, awake, bottom);
    }

    /// The goat moves, acts, and meets its fate.
    fn play(&mut self, level: &Level<'_>, buttons: Buttons) -> Status {
        let Self {
            rules,
            goat,
            course,
            devices,
            particles,
            ..
        } = self;
        let tiles = self.blocks.over(level);
        let world = tiles.with_solids(self.machines.solids());

        // The first goal or hazard on its way decides, and nothing beyond that is touched.
        let mut status = Status::Playing;
        let (passage, mut wake) = (Passage::default(), Wake::default());
        let was_rolling = goat.controller.is_rolling();
        let may_roll = was_rolling || buttons.contains(Buttons::DOWN);
        let passes = &mut |area| {
            if status == Status::Playing {
                status = course.pass(level, &world, area, particles);
                devices.pass(level, area, &passage);
                if may_roll {
                    wake.pass(&world, area);
                }
            }
        };
        let meets = &mut |body: &mut Body, from| devices.meet(level, &world, body, from, &passage);
        let moved = goat.step(&world, rules, buttons, passes, meets);
        devices.finish(passage, self.clock);

        self.machines.push(rules, &moved);
        let has_rolled = was_rolling || goat.controller.is_rolling();
        let rolled_through = wake.0.iter().copied().filter(|_| has_rolled);
        for area in rolled_through.chain(goat.rammed(&moved)) {
            self.blocks.smash(level, area, particles);
        }
        if buttons.contains(Buttons::FIRE) {
            self.seeds.spit(&goat.controller, rules.scale);
        }
        if goat.has_landed() {
            particles.add(Shape::Dust, goat.body().feet());
        }

        let is_touched = self.monsters.meet(goat, rules, particles) | self.bosses.meet(goat, rules);
        let has_fallen = goat.body().rect().top >= level.bounds().bottom;
        if status == Status::Won {
            goat.begin(Life::Won);
        } else if status == Status::Dead
            || moved.crushed
            || has_fallen
            || (is_touched && goat.grace == 0)
        {
            goat.begin(Life::Dying);
            course.deaths = course.deaths.saturating_add(1);
            return Status::Dead;
        }
        status
    }

    /// Once a death has been shown, all that the player may have spoilt is put back.
    fn mourn(&mut self, level: &Level<'_>) -> Status {
        if self.goat.fade() {
            self.goat = Goat::respawned(self.course.respawn, &self.rules);
            self.camera = Camera::new(level, Self::SCREEN, self.course.respawn);
            self.machines.reset(level);
            self.monsters.reset(level, &self.rules);
            self.bosses.reset();
            self.blocks = Blocks::default();
            if self.bosses.are_beaten {
                self.blocks.open_doors(level, &mut self.particles);
            }
            (self.seeds, self.particles) = Default::default();
            self.particles.add(Shape::Puff, self.course.respawn);
        }
        Status::Playing
    }

    /// Seeds go last, because their targets are tested where they stand.
    fn fly_seeds(&mut self, level: &Level<'_>) {
        let Self {
            monsters,
            bosses,
            particles,
            ..
        } = self;
        let tiles = self.blocks.over(level);
        let world = tiles.with_solids(self.machines.solids());
        for area in self
            .seeds
            .step(&world, self.rules.scale, monsters, bosses, particles)
        {
            self.blocks.smash(level, area, particles);
        }
    }
}
