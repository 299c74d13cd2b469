//! What a Surefoot game needs to run, bit for bit, on a desktop and on a handheld.
//!
//! A game is a state that implements [`Game`]. Each tick it gets a [`Level`] from a [`Pack`] and
//! the [`Buttons`] held, and now and then it draws on a [`Frame`]. Nothing here allocates.
//!
//! ```
//! use surefoot::{Body, Player, Point, Size};
//! use surefoot_kit::{Buttons, Camera, Colour, Frame, Game, Level, Status, View};
//!
//! #[derive(Clone, serde::Serialize)]
//! struct Runabout {
//!     player: Player,
//!     camera: Camera,
//! }
//!
//! impl Game for Runabout {
//!     const ID: &'static str = "runabout";
//!     const SCREEN: Size = Size::new(240, 240);
//!
//!     fn start(level: &Level<'_>) -> Self {
//!         Self {
//!             player: Player::new(level.start(), &level.tuning()),
//!             camera: Camera::new(level, Self::SCREEN, level.start()),
//!         }
//!     }
//!
//!     fn step(&mut self, level: &Level<'_>, buttons: Buttons) -> Status {
//!         self.player.step(level, &level.tuning(), buttons.into());
//!         self.camera.follow(level, self.player.body.feet());
//!         Status::Playing
//!     }
//!
//!     fn draw(&self, level: &Level<'_>, frame: &mut Frame<'_>) {
//!         let view = self.view(level);
//!         level.draw_behind(&view, frame);
//!         frame.fill_rect(view.rect(self.player.body.rect()), Colour::WHITE);
//!         level.draw_in_front(&view, frame);
//!     }
//!
//!     fn player(&self) -> &Body {
//!         &self.player.body
//!     }
//!
//!     fn place_player(&mut self, level: &Level<'_>, feet: Point) {
//!         self.player = Player::new(feet, &level.tuning());
//!         self.camera = Camera::new(level, Self::SCREEN, feet);
//!     }
//!
//!     fn view(&self, level: &Level<'_>) -> View {
//!         self.camera.view(level)
//!     }
//! }
//! ```
//!
//! | For | Use |
//! |---|---|
//! | Levels | [`Pack`], [`Level`], [`Object`] |
//! | The picture | [`Frame`], [`Sprite`], [`Palette`], [`Camera`], [`View`] |
//! | Running a game yourself | [`Play`], [`replay`], [`state_hash`] |
//! | The workbench and the overlay | [`Tunable`], [`Inspector`], [`draw_overlay`] |
//! | The prover | [`Provable`] |

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]
#![cfg_attr(
    not(test),
    deny(clippy::expect_used, clippy::panic, clippy::unwrap_used)
)]

mod buttons;
mod draw;
pub mod firmware;
mod game;
mod hash;
mod inspector;
mod pack;
mod play;
mod provable;
pub mod replay;
mod tunable;

pub use buttons::Buttons;
pub use draw::{
    Camera, Colour, Frame, Palette, Rgb, Sprite, View, draw_body, draw_hit_boxes, draw_outline,
    draw_overlay,
};
pub use game::{Game, Status, TICKS_PER_SECOND};
pub use hash::{Unhashable, state_hash};
pub use inspector::Inspector;
#[doc(hidden)]
pub use pack::format;
pub use pack::{
    BREAKABLE, Depth, Level, Object, Pack, PackError, PropertyError, Scrolling, ShownIn,
};
pub use play::{Play, Snapshot};
pub use provable::{BodyLimits, Bypass, Provable};
pub use tunable::Tunable;
