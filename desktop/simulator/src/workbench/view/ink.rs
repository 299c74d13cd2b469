//! The workbench's colours.

use embedded_graphics::pixelcolor::Rgb888;

pub(super) const DESK: Rgb888 = Rgb888::new(22, 24, 31);
pub(super) const WELL: Rgb888 = Rgb888::new(13, 14, 19);
pub(super) const RAISED: Rgb888 = Rgb888::new(48, 53, 68);
pub(super) const FAINT: Rgb888 = Rgb888::new(92, 99, 120);
pub(super) const LABEL: Rgb888 = Rgb888::new(150, 158, 178);
pub(super) const TEXT: Rgb888 = Rgb888::new(232, 235, 242);

pub(super) const BLUE: Rgb888 = Rgb888::new(98, 170, 255);
pub(super) const GREEN: Rgb888 = Rgb888::new(96, 222, 132);
pub(super) const AMBER: Rgb888 = Rgb888::new(255, 198, 72);
pub(super) const RED: Rgb888 = Rgb888::new(255, 118, 110);
pub(super) const PINK: Rgb888 = Rgb888::new(255, 84, 190);

pub(super) const GROUND: Rgb888 = Rgb888::new(74, 82, 104);
pub(super) const SOLID: Rgb888 = Rgb888::new(126, 104, 84);
pub(super) const WATER: Rgb888 = Rgb888::new(26, 56, 112);
pub(super) const LADDER: Rgb888 = Rgb888::new(104, 66, 26);
pub(super) const HAZARD: Rgb888 = Rgb888::new(164, 48, 52);
pub(super) const ICE: Rgb888 = Rgb888::new(92, 160, 178);
pub(super) const CONVEYOR: Rgb888 = Rgb888::new(116, 78, 168);
