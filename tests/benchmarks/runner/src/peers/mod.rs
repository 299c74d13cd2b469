//! What Surefoot is timed beside: two libraries, and two resolvers that a game might write for itself.

mod ascii_map;
pub mod grid_walk;
#[cfg(feature = "peers")]
mod macroquad;
mod plain_f32;
#[cfg(feature = "peers")]
mod rapier;
mod sensor_points;
#[cfg(test)]
mod tests;
mod walker;

use surefoot_benchmarks::engines::{Patrols, Surefoot};
use surefoot_benchmarks::scene::{Motion, Scene};

pub use self::ascii_map::AsciiMap;
#[cfg(feature = "peers")]
pub use self::macroquad::Macroquad;
pub use self::plain_f32::PlainF32;
pub use self::sensor_points::SensorPoints;
use crate::race::Entrant;

/// Surefoot, and then each peer that has what the scene needs.
pub fn entrants(scene: &Scene) -> Vec<Entrant<'_>> {
    if scene.plan.motion == Motion::Patrol {
        return vec![Entrant::new::<Patrols>(scene)];
    }
    let (is_flat, is_still) = (!scene.plan.has_hills, scene.lifts.is_empty());
    let all = [
        Some(Entrant::new::<Surefoot>(scene)),
        (is_flat && is_still).then(|| Entrant::new::<PlainF32>(scene)),
        is_still.then(|| Entrant::new::<SensorPoints>(scene)),
        #[cfg(feature = "peers")]
        is_flat.then(|| Entrant::new::<Macroquad>(scene)),
        #[cfg(feature = "peers")]
        is_still.then(|| Entrant::new::<rapier::Rapier>(scene)),
    ];
    all.into_iter().flatten().collect()
}
