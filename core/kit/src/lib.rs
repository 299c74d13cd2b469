//! What a Surefoot game needs to run, bit for bit, on a desktop and on a handheld.

#![no_std]

mod buttons;
mod draw;
pub mod firmware;
mod game;
mod hash;
mod pack;
mod provable;
pub mod replay;
mod status;
mod workbench;

pub use buttons::Buttons;
pub use draw::{
    Camera, Colour, Frame, Palette, Rgb, Sprite, View, draw_body, draw_hit_boxes, draw_outline,
    draw_overlay,
};
pub use game::{Game, Play, Snapshot, TICKS_PER_SECOND};
pub use hash::{Unhashable, state_hash};
pub use pack::{
    BREAKABLE, Depth, Level, Object, Pack, PackError, Scrolling, SetError, ShownIn, format,
};
pub use provable::{Leeway, Loophole, Provable};
pub use status::Status;
pub use workbench::{Inspector, Tunable};
