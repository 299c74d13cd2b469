use surefoot::fixed::types::I16F16;
use surefoot::{Body, Fx, Point, TileMap};

use super::Engine;
use crate::scene::{BODY, GRAVITY, JUMP, MAX_FALL, Scene};

pub struct Surefoot<'a> {
    map: TileMap<'a>,
    bodies: Vec<Body>,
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
        }
    }

    fn tick(&mut self, mut jumps: impl FnMut() -> bool) {
        let [gravity, max_fall, jump] = [GRAVITY, MAX_FALL, JUMP].map(fixed);
        for body in &mut self.bodies {
            let speed = body.velocity.x;
            body.velocity.y = if jumps() && body.is_grounded() {
                jump
            } else {
                (body.velocity.y + gravity).min(max_fall)
            };
            if body.step(&self.map).hit_wall() {
                body.velocity.x = -speed;
            }
        }
    }

    fn corners(&self) -> impl Iterator<Item = Point> {
        self.bodies.iter().map(|body| body.rect().corner())
    }
}

fn fixed(value: f32) -> Fx {
    Fx::from_fixed(I16F16::from_num(value))
}
