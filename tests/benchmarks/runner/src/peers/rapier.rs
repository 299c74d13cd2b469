//! Rapier's character controller, in the quickest form found: few, large, convex colliders, and
//! bodies that are not in the world at all.

use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::{
    Collider, ColliderBuilder, Cuboid, PhysicsWorld, Pose as Place, QueryFilter, Vector,
};
use surefoot::Rect;
use surefoot_benchmarks::engines::{Engine, Pose};
use surefoot_benchmarks::scene::{BODY, GRAVITY, JUMP, MAX_FALL, Scene, TILE};

/// In metres, of which a tile is one.
const PIXEL: f32 = 1.0 / TILE as f32;
const HALF_BODY: Vector = Vector::new(
    BODY.width as f32 * PIXEL / 2.0,
    BODY.height as f32 * PIXEL / 2.0,
);
const STEEPEST: f32 = 50_f32.to_radians();
/// The `user_data` of a one-way platform.
const ONE_WAY: u128 = 1;

pub struct Rapier {
    world: PhysicsWorld,
    controller: KinematicCharacterController,
    bodies: Vec<Character>,
}

struct Character {
    centre: Vector,
    /// In pixels a tick.
    velocity: Vector,
    is_grounded: bool,
}

impl Engine<'_> for Rapier {
    const NAME: &'static str = "rapier2d";

    fn new(scene: &Scene) -> Self {
        let mut world = PhysicsWorld::new();
        for collider in colliders(scene) {
            world.colliders.insert(collider);
        }
        // This builds the tree that queries use.
        world.step();
        let bodies = scene.starts.iter().map(|&(corner, speed)| Character {
            centre: Vector::new(corner.x as f32, corner.y as f32) * PIXEL + HALF_BODY,
            velocity: Vector::new(speed, 0.0),
            is_grounded: false,
        });
        Self {
            world,
            controller: KinematicCharacterController {
                up: Vector::NEG_Y,
                max_slope_climb_angle: STEEPEST,
                min_slope_slide_angle: STEEPEST,
                ..Default::default()
            },
            bodies: bodies.collect(),
        }
    }

    fn tick(&mut self, mut jumps: impl FnMut() -> bool) {
        let (shape, wall) = (Cuboid::new(HALF_BODY), STEEPEST.sin());
        for body in &mut self.bodies {
            body.velocity.y = match (jumps(), body.is_grounded) {
                (true, true) => JUMP,
                (false, true) => 0.0,
                (_, false) => (body.velocity.y + GRAVITY).min(MAX_FALL),
            };
            let (velocity, feet) = (body.velocity, body.centre.y + HALF_BODY.y);
            let blocks = |_, collider: &Collider| {
                collider.user_data != ONE_WAY
                    || (velocity.y >= 0.0 && feet <= collider.translation().y - 0.5 + PIXEL / 2.0)
            };
            let queries = self
                .world
                .query_pipeline()
                .with_filter(QueryFilter::new().predicate(&blocks));
            let place = Place::from_translation(body.centre);
            let moved = self.controller.move_shape(
                1.0 / 60.0,
                &queries,
                &shape,
                &place,
                velocity * PIXEL,
                |collision| {
                    let normal = collision.hit.normal1;
                    if normal.x * velocity.x.signum() < -wall {
                        body.velocity.x = -velocity.x;
                    } else if normal.y > wall {
                        body.velocity.y = velocity.y.max(0.0);
                    }
                },
            );
            body.centre += moved.translation;
            body.is_grounded = moved.grounded && velocity.y >= 0.0;
        }
    }

    fn poses(&self) -> impl Iterator<Item = Pose> {
        self.bodies.iter().map(|body| {
            let corner = (body.centre - HALF_BODY) / PIXEL;
            Pose::near(corner.x, corner.y, body.is_grounded)
        })
    }
}

/// One trapezium a hill, and a cuboid for each run of the other cells, across or else down.
fn colliders(scene: &Scene) -> Vec<ColliderBuilder> {
    let (mut art, mut colliders) = (scene.art.clone(), Vec::new());
    let mut erase = |art: &mut [u8], cells: Rect, collider| {
        for row in cells.top..cells.bottom {
            art[scene.index(cells.left as usize, row as usize)..][..cells.width() as usize]
                .fill(b'.');
        }
        colliders.push(collider);
    };
    for &hill in &scene.hills {
        let is_steep = art[scene.index(hill.left as usize, hill.bottom as usize - 1)] == b'/';
        let run = hill.height() * if is_steep { 1 } else { 2 };
        let Rect {
            left,
            top,
            right,
            bottom,
        } = hill;
        let corners = [
            (left, bottom),
            (left + run, top),
            (right - run, top),
            (right, bottom),
        ];
        let hull =
            ColliderBuilder::convex_hull(&corners.map(|(x, y)| Vector::new(x as f32, y as f32)));
        erase(&mut art, hill, hull.expect("a hill has an area"));
    }
    let stride = scene.index(0, 1);
    while let Some(cell) = art.iter().position(|symbol| b"#=".contains(symbol)) {
        let run = |step| {
            art[cell..]
                .iter()
                .step_by(step)
                .take_while(|&&it| it == art[cell])
                .count() as i32
        };
        let (width, height) = if run(1) > 1 {
            (run(1), 1)
        } else {
            (1, run(stride))
        };
        let (left, top) = ((cell % stride) as i32, (cell / stride) as i32);
        let half = Vector::new(width as f32, height as f32) / 2.0;
        let cuboid = ColliderBuilder::cuboid(half.x, half.y)
            .translation(Vector::new(left as f32, top as f32) + half)
            .user_data(if art[cell] == b'=' { ONE_WAY } else { 0 });
        erase(
            &mut art,
            Rect {
                left,
                top,
                right: left + width,
                bottom: top + height,
            },
            cuboid,
        );
    }
    colliders
}
