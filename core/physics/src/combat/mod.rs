//! Shots, and what they strike.

mod hit_boxes;
mod projectile;

pub use hit_boxes::{HitBox, HitBoxes, Strike};
pub use projectile::{Flight, Projectile};
