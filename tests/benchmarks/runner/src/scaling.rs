//! `hills-walk` with more bodies, a larger map or distant solids, for Surefoot alone.

use surefoot::{Body, IndexedSolids, Point, Solid, Terrain, TileMap};
use surefoot_benchmarks::engines::{Engine, Pose, Surefoot, bodies_of, move_bodies};
use surefoot_benchmarks::scene::{LIFT, Plan, Scene, TILE};

use crate::Choice;
use crate::race::{Entrant, race};
use crate::results::Timing;

const BODIES: [usize; 4] = [400, 2000, 20_000, 200_000];
/// About how many times the usual area, with the columns and storeys that make it.
const MAPS: [(usize, usize, usize); 3] = [(1, 256, 7), (10, 816, 22), (100, 2560, 71)];
const SOLIDS: [usize; 4] = [0, 100, 1000, MOST_SOLIDS];
const MOST_SOLIDS: usize = 10_000;

struct Step {
    name: String,
    plan: Plan,
    bodies: usize,
    enter: fn(&Scene) -> Entrant<'_>,
}

pub fn time(choice: &Choice, bodies: usize) -> Vec<Timing> {
    let step = |name| Step {
        name,
        plan: Plan::HILLS_WALK,
        bodies,
        enter: |scene| Entrant::new::<Surefoot>(scene),
    };
    let crowd = |bodies| Step {
        bodies,
        ..step(format!("bodies-{bodies}"))
    };
    let map = |(times, columns, storeys)| Step {
        plan: Plan {
            columns,
            storeys,
            ..Plan::HILLS_WALK
        },
        ..step(format!("map-{times}x"))
    };
    let among = |distant_solids| Step {
        plan: Plan {
            distant_solids,
            ..Plan::HILLS_WALK
        },
        enter: |scene| Entrant::new::<AmongSolids<false>>(scene),
        ..step(format!("solids-{distant_solids}"))
    };
    let mut solids = Vec::from(SOLIDS.map(among));
    solids.push(Step {
        name: format!("solids-{MOST_SOLIDS}-reindexed"),
        enter: |scene| Entrant::new::<AmongSolids<true>>(scene),
        ..among(MOST_SOLIDS)
    });
    let all = [BODIES.map(crowd).into(), MAPS.map(map).into(), solids];
    all.into_iter()
        .flat_map(|steps| series(choice, steps))
        .collect()
}

/// A series is one race, so that its steps compare.
fn series(choice: &Choice, mut steps: Vec<Step>) -> Vec<Timing> {
    steps.retain(|step| choice.has(&step.name));
    let scene = |step: &Step| Scene::new(step.plan, choice.seed, step.bodies);
    let scenes: Vec<_> = steps.iter().map(scene).collect();
    let entrants = steps
        .iter()
        .zip(&scenes)
        .map(|(step, scene)| (step.enter)(scene));
    let times = race(&Vec::from_iter(entrants));
    steps
        .into_iter()
        .zip(times)
        .map(|(step, ns)| Timing::alone(step.name, ns))
        .collect()
}

/// Its solids stand still, in rows below the map and as wide as it. So one index will do, unless
/// it is told to make one a tick, as a game must whose solids move.
struct AmongSolids<'a, const REINDEXES: bool> {
    map: &'a TileMap<'a>,
    solids: &'a [Solid],
    world: IndexedSolids<'a, TileMap<'a>, MOST_SOLIDS>,
    bodies: Vec<Body>,
}

impl<'a, const REINDEXES: bool> Engine<'a> for AmongSolids<'a, REINDEXES> {
    const NAME: &'static str = Surefoot::NAME;

    fn new(scene: &'a Scene) -> Self {
        const SPACING: usize = 4;
        let in_a_row = scene.plan.columns / SPACING;
        let solid = |number: usize| {
            let column = number % in_a_row * SPACING;
            let row = scene.plan.rows() + (1 + number / in_a_row) * SPACING;
            Solid::new(Point::new(column as i32 * TILE, row as i32 * TILE), LIFT)
        };
        // Leaked, since the index borrows both.
        let map = Box::leak(Box::new(scene.map()));
        let solids = Vec::from_iter((0..scene.plan.distant_solids).map(solid)).leak();
        Self {
            map,
            solids,
            world: index(map, solids),
            bodies: bodies_of(scene),
        }
    }

    fn tick(&mut self, jumps: impl FnMut() -> bool) {
        if REINDEXES {
            self.world = index(self.map, self.solids);
        }
        move_bodies(&mut self.bodies, &self.world, jumps);
    }

    fn poses(&self) -> impl Iterator<Item = Pose> {
        self.bodies.iter().map(Pose::from)
    }
}

fn index<'a>(
    map: &'a TileMap<'a>,
    solids: &'a [Solid],
) -> IndexedSolids<'a, TileMap<'a>, MOST_SOLIDS> {
    map.with_solids(solids)
        .indexed()
        .expect("the index suits the solids")
}
