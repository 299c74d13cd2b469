//! Builds the levels and the art into the game.

/// In the order of play.
const LEVELS: &[&str] = &["levels/first.tmx"];

/// Each image, with the names of its frames from left to right.
const SPRITES: &[(&str, &str)] = &[
    ("art/hero.png", "STAND STRIDE LEAP"),
    ("art/objects.png", "COIN FLAG"),
    ("art/lift.png", "LIFT"),
];

fn main() {
    surefoot_tools::build_assets(LEVELS, SPRITES);
}
