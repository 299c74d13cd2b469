//! Questions about a world, which change nothing.

mod cast;
mod footing;
mod line;
mod sensors;
mod spatial_index;

pub use cast::{Cast, cast_ray};
pub use footing::Footing;
pub(crate) use line::Line;
pub use sensors::Sensors;
pub use spatial_index::SpatialIndex;
