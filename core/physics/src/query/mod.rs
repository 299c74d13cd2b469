//! Questions about a world, which change nothing.

mod cast;
mod footing;
mod ground;
mod line;
mod ray;
mod sensors;
mod spatial_index;
mod touch;

pub use cast::Cast;
pub use footing::Footing;
pub(crate) use line::Line;
pub use ray::cast_ray;
pub use sensors::Sensors;
pub use spatial_index::SpatialIndex;
