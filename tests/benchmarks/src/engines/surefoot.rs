use surefoot::{Body, Fx, Patrol, Point, Solid, Terrain, TileMap, Velocity};

use super::{Engine, Pose};
use crate::scene::{BODY, GRAVITY, JUMP, LIFT, LIFTS, List, M0PLUS_BODIES, MAX_FALL, Scene};

pub struct Surefoot<'a> {
    map: TileMap<'a>,
    bodies: List<Body, M0PLUS_BODIES>,
    lifts: List<Solid, LIFTS>,
    tick: usize,
}

impl<'a> Engine<'a> for Surefoot<'a> {
    const NAME: &'static str = "surefoot";

    fn new(scene: &'a Scene) -> Self {
        let lift = |&corner: &Point| Solid::new(corner, LIFT);
        Self {
            map: scene.map(),
            bodies: bodies_of(scene),
            lifts: scene.lifts.iter().map(lift).collect(),
            tick: 0,
        }
    }

    fn tick(&mut self, jumps: impl FnMut() -> bool) {
        if self.lifts.is_empty() {
            return move_bodies(&mut self.bodies, &self.map, jumps);
        }
        let velocity = Velocity::new(Fx::from_int(Scene::lift_speed(self.tick)), Fx::ZERO);
        for lift in &mut self.lifts {
            lift.set_velocity(velocity);
            lift.step();
        }
        self.tick += 1;
        let world = self.map.with_solids(&self.lifts).indexed::<LIFTS>();
        move_bodies(
            &mut self.bodies,
            &world.expect("the index suits the lifts"),
            jumps,
        );
    }

    fn poses(&self) -> impl Iterator<Item = Pose> {
        self.bodies.iter().map(Pose::from)
    }
}

impl From<&Body> for Pose {
    fn from(body: &Body) -> Self {
        Self {
            corner: body.rect().corner(),
            is_grounded: body.is_grounded(),
        }
    }
}

pub fn bodies_of(scene: &Scene) -> List<Body, M0PLUS_BODIES> {
    let body = |&(corner, speed): &(Point, f32)| {
        let mut body = Body::new(corner, BODY);
        body.velocity.x = fixed(speed);
        body
    };
    scene.starts.iter().map(body).collect()
}

pub fn move_bodies(bodies: &mut [Body], terrain: &impl Terrain, mut jumps: impl FnMut() -> bool) {
    for body in bodies {
        let speed = body.velocity.x;
        body.velocity.y = if jumps() && body.is_grounded() {
            const { fixed(JUMP) }
        } else {
            (body.velocity.y + const { fixed(GRAVITY) }).min(const { fixed(MAX_FALL) })
        };
        if body.step(terrain).hit_wall() {
            body.velocity.x = -speed;
        }
    }
}

/// The same bodies as monsters, which never jump.
pub struct Patrols<'a>(Surefoot<'a>);

impl<'a> Engine<'a> for Patrols<'a> {
    const NAME: &'static str = Surefoot::NAME;

    fn new(scene: &'a Scene) -> Self {
        Self(Surefoot::new(scene))
    }

    fn tick(&mut self, _: impl FnMut() -> bool) {
        for monster in &mut self.0.bodies {
            Patrol::DEFAULT.step(monster, &self.0.map);
        }
    }

    fn poses(&self) -> impl Iterator<Item = Pose> {
        self.0.poses()
    }
}

/// The scene's lifts, for a terrain with no index.
pub struct Lifts {
    solids: List<Solid, LIFTS>,
    tick: usize,
}

impl Lifts {
    pub fn new(scene: &Scene) -> Self {
        let lift = |&corner: &Point| Solid::new(corner, LIFT);
        Self {
            solids: scene.lifts.iter().map(lift).collect(),
            tick: 0,
        }
    }

    pub fn step(&mut self) -> &[Solid] {
        let velocity = Velocity::new(Fx::from_int(Scene::lift_speed(self.tick)), Fx::ZERO);
        for lift in &mut self.solids {
            lift.set_velocity(velocity);
            lift.step();
        }
        self.tick += 1;
        &self.solids
    }
}

pub const fn fixed(value: f32) -> Fx {
    Fx::from_bits((value * 65536.0) as i32)
}
