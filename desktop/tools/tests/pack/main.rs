//! The pack writer against the kit's reader, renderer, camera and overlay.

mod blocks;
mod camera;
mod costs;
mod damage;
mod drawing;
mod motion;
mod overlay;
mod refusals;
mod round_trip;
mod samples;
mod sketches;
