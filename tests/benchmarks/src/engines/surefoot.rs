use surefoot::fixed::types::I16F16;
use surefoot::{Body, Fx, Point, Solid, Terrain, TileMap, Velocity};

use super::Engine;
use crate::scene::{BODY, GRAVITY, JUMP, LIFT, MAX_FALL, Scene};

pub struct Surefoot<'a> {
    map: TileMap<'a>,
    bodies: Vec<Body>,
    lifts: Vec<Solid>,
    tick: usize,
}

impl<'a> Engine<'a> for Surefoot<'a> {
    const NAME: &'static str = "surefoot";

    fn new(scene: &'a Scene) -> Self {
        let body = |&(corner, speed): &(Point, f32)| {
            let mut body = Body::new(corner, BODY);
            body.velocity.x = fixed(speed);
            body
        };
        Self {
            map: scene.map(),
            bodies: scene.starts.iter().map(body).collect(),
            lifts: scene
                .lifts
                .iter()
                .map(|&corner| Solid::new(corner, LIFT))
                .collect(),
            tick: 0,
        }
    }

    fn tick(&mut self, jumps: impl FnMut() -> bool) {
        if self.lifts.is_empty() {
            return move_bodies(&mut self.bodies, &self.map, jumps);
        }
        for lift in &mut self.lifts {
            lift.set_velocity(Velocity::new(fixed(Scene::lift_speed(self.tick)), Fx::ZERO));
            lift.step();
        }
        self.tick += 1;
        move_bodies(&mut self.bodies, &self.map.with_solids(&self.lifts), jumps);
    }

    fn corners(&self) -> impl Iterator<Item = Point> {
        self.bodies.iter().map(|body| body.rect().corner())
    }
}

fn move_bodies(bodies: &mut [Body], terrain: &impl Terrain, mut jumps: impl FnMut() -> bool) {
    let [gravity, max_fall, jump] = [GRAVITY, MAX_FALL, JUMP].map(fixed);
    for body in bodies {
        let speed = body.velocity.x;
        body.velocity.y = if jumps() && body.is_grounded() {
            jump
        } else {
            (body.velocity.y + gravity).min(max_fall)
        };
        if body.step(terrain).hit_wall() {
            body.velocity.x = -speed;
        }
    }
}

fn fixed(value: f32) -> Fx {
    Fx::from_fixed(I16F16::from_num(value))
}
