use macroquad::math::{Vec2, vec2};
use macroquad_platformer::{Actor, Solid, Tile, World};
use surefoot::Point;

use super::Engine;
use crate::scene::{BODY, COLUMNS, GRAVITY, JUMP, LIFT, MAX_FALL, Scene, TILE};

/// It has no slopes, so its hills are steps.
pub struct Macroquad {
    world: World,
    bodies: Vec<(Actor, Vec2)>,
    lifts: Vec<Solid>,
    tick: usize,
}

impl Engine<'_> for Macroquad {
    const NAME: &'static str = "macroquad-platformer";

    fn new(scene: &Scene) -> Self {
        let tiles = scene
            .art
            .lines()
            .flat_map(str::chars)
            .map(|symbol| match symbol {
                '.' => Tile::Empty,
                '=' => Tile::JumpThrough,
                _ => Tile::Solid,
            });
        let mut world = World::new();
        world.add_static_tiled_layer(tiles.collect(), TILE as f32, TILE as f32, COLUMNS, 1);
        let body = |&(corner, speed): &(Point, f32)| {
            let corner = vec2(corner.x as f32, corner.y as f32);
            (
                world.add_actor(corner, BODY.width.into(), BODY.height.into()),
                vec2(speed, 0.0),
            )
        };
        let bodies = scene.starts.iter().map(body).collect();
        let lift = |corner: &Point| {
            world.add_solid(
                vec2(corner.x as f32, corner.y as f32),
                LIFT.width.into(),
                LIFT.height.into(),
            )
        };
        let lifts = scene.lifts.iter().map(lift).collect();
        Self {
            world,
            bodies,
            lifts,
            tick: 0,
        }
    }

    fn tick(&mut self, mut jumps: impl FnMut() -> bool) {
        let world = &mut self.world;
        for &lift in &self.lifts {
            world.solid_move(lift, Scene::lift_speed(self.tick), 0.0);
        }
        self.tick += 1;
        for (actor, velocity) in &mut self.bodies {
            // On the ground, this one check is quicker than a blocked `move_v`.
            let grounded =
                velocity.y >= 0.0 && world.collide_check(*actor, world.actor_pos(*actor) + Vec2::Y);
            velocity.y = match (jumps(), grounded) {
                (true, true) => JUMP,
                (false, true) => 0.0,
                (_, false) => (velocity.y + GRAVITY).min(MAX_FALL),
            };
            if !world.move_h(*actor, velocity.x) {
                velocity.x = -velocity.x;
            }
            if (!grounded || velocity.y < 0.0) && !world.move_v(*actor, velocity.y) {
                velocity.y = 0.0;
            }
        }
    }

    fn corners(&self) -> impl Iterator<Item = Point> {
        let corner = |(actor, _): &(Actor, Vec2)| self.world.actor_pos(*actor);
        self.bodies
            .iter()
            .map(corner)
            .map(|at| Point::new(at.x as i32, at.y as i32))
    }
}
