//! The picture: an indexed frame, and what draws into it.

mod camera;
mod frame;
mod layers;
mod overlay;
mod palette;
mod sprite;
mod view;

pub use camera::Camera;
pub use frame::Frame;
pub use overlay::{draw_body, draw_hit_boxes, draw_outline, draw_overlay};
pub use palette::{Colour, Palette, Rgb};
pub use sprite::Sprite;
pub use view::View;
