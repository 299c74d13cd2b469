//! Each engine, driven as its own users would drive it.

mod macroquad;
mod surefoot;

use ::surefoot::Point;

pub use self::macroquad::Macroquad;
pub use self::surefoot::Surefoot;
use crate::scene::Scene;

pub trait Engine<'a> {
    const NAME: &'static str;

    fn new(scene: &'a Scene) -> Self;

    /// Moves every body once. It walks, falls and turns at walls. `jumps` is asked once for each
    /// body, which obeys if it is on the ground.
    fn tick(&mut self, jumps: impl FnMut() -> bool);

    /// Each body's top left pixel.
    fn corners(&self) -> impl Iterator<Item = Point>;
}
