//! Turns the levels into a pack, and the art into sprites.

const LEVELS: &[&str] = &[
    "levels/meadow.tmx",
    "levels/caves.tmx",
    "levels/works.tmx",
    "levels/loops.tmx",
    "levels/swarm.tmx",
];

/// Each image, with the names of its frames from left to right.
const STRIPS: &[(&str, &str)] = &[
    (
        "art/goat.png",
        "STAND NOD BLINK BOUND REACH GATHER PUSH JUMP FALL CHEER",
    ),
    (
        "art/goat-moves.png",
        "CROUCH CLIMB_1 CLIMB_2 SWIM_1 SWIM_2 WALL_SLIDE DASH SHOVE SPIT HURT",
    ),
    (
        "art/monster.png",
        "BEETLE_1 BEETLE_2 BEETLE_3 BEETLE_4 SQUASHED",
    ),
    (
        "art/ball.png",
        "BALL_1 BALL_2 BALL_3 BALL_4 BALL_5 BALL_6 BALL_7 BALL_8",
    ),
    ("art/spring.png", "SPRING SPRING_OUT SPRING_BACK"),
    ("art/mite.png", "MITE_1 MITE_2 MITE_3 MITE_4"),
    ("art/boss.png", "BOSS_1 BOSS_2 BOSS_3 BOSS_4 BOSS_HURT"),
    ("art/coin.png", "COIN_1 COIN_2 COIN_3 COIN_4"),
    (
        "art/checkpoint.png",
        "FURLED PENNANT_1 PENNANT_2 PENNANT_3 PENNANT_4",
    ),
    ("art/goal.png", "FLAG_1 FLAG_2 FLAG_3 FLAG_4"),
    ("art/seed.png", "SEED_1 SEED_2"),
    ("art/puff.png", "PUFF_1 PUFF_2 PUFF_3 PUFF_4"),
    ("art/debris.png", "DEBRIS_1 DEBRIS_2 DEBRIS_3 DEBRIS_4"),
    ("art/crate.png", "CRATE"),
    ("art/lift-solid.png", "LIFT_LEFT LIFT_MIDDLE LIFT_RIGHT"),
    (
        "art/lift-one-way.png",
        "PLANK_LEFT PLANK_MIDDLE PLANK_RIGHT",
    ),
    (
        "art/lift-crusher.png",
        "CRUSHER_LEFT CRUSHER_MIDDLE CRUSHER_RIGHT",
    ),
    ("art/icons.png", "COIN_ICON SKULL_ICON BOSS_ICON"),
    (
        "art/digits.png",
        "ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE SLASH",
    ),
    ("art/banner.png", "BANNER"),
    ("art/ending.png", "ENDING"),
];

fn main() {
    surefoot_tools::build_assets(LEVELS, STRIPS);
}
