use macroquad::math::{Vec2, vec2};
use macroquad_platformer::{Actor, Solid, Tile, World};
use surefoot::Point;
use surefoot_benchmarks::engines::{Engine, Pose};
use surefoot_benchmarks::play::{LIVELY_ODDS, USUAL_ODDS};
use surefoot_benchmarks::scene::{GRAVITY, JUMP, LIFT, MAX_FALL, Scene, Style, TILE};

pub struct Macroquad {
    world: World,
    bodies: Vec<(Actor, Vec2)>,
    lifts: Vec<Solid>,
    tick: usize,
    /// Not a constant: with a second copy of the loop, `move_v` is not inlined and both are slower.
    jump_odds: u32,
}

impl Engine<'_> for Macroquad {
    const NAME: &'static str = "macroquad-platformer";

    fn new(scene: &Scene) -> Self {
        let tiles = scene.art.iter().filter_map(|symbol| match symbol {
            b'\n' => None,
            b'.' => Some(Tile::Empty),
            b'=' => Some(Tile::JumpThrough),
            _ => Some(Tile::Solid),
        });
        let mut world = World::new();
        world.add_static_tiled_layer(
            tiles.collect(),
            TILE as f32,
            TILE as f32,
            scene.plan.columns,
            1,
        );
        let body = |&(corner, speed): &(Point, f32)| {
            let corner = vec2(corner.x as f32, corner.y as f32);
            (
                world.add_actor(
                    corner,
                    scene.plan.body.width.into(),
                    scene.plan.body.height.into(),
                ),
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
            jump_odds: match scene.plan.style {
                Style::Rooms => USUAL_ODDS,
                Style::Corridors => LIVELY_ODDS,
            },
        }
    }

    fn jump_odds(&self) -> u32 {
        self.jump_odds
    }

    fn tick(&mut self, mut jumps: impl FnMut() -> bool) {
        let world = &mut self.world;
        for &lift in &self.lifts {
            world.solid_move(lift, Scene::lift_speed(self.tick) as f32, 0.0);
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

    fn poses(&self) -> impl Iterator<Item = Pose> {
        self.bodies.iter().map(|&(actor, _)| {
            let corner = self.world.actor_pos(actor);
            Pose::near(
                corner.x,
                corner.y,
                self.world.collide_check(actor, corner + Vec2::Y),
            )
        })
    }
}
