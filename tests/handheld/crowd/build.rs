//! Builds the level into the game, with art borrowed from the demo and the starter.

const SPRITES: &[(&str, &str)] = &[
    (
        "../../../core/demo/art/mite.png",
        "MITE_1 MITE_2 MITE_3 MITE_4",
    ),
    (
        "../../../desktop/simulator/template/art/hero.png",
        "STAND STRIDE LEAP",
    ),
];

fn main() {
    surefoot_tools::build_assets(&["hills.tmx"], SPRITES);
}
