//! What cannot be won gets no route, and what can is never called impossible.

use fastrand::Rng;
use surefoot_demo::{Demo, PACK};
use surefoot_kit::{Buttons, Game, Level, Pack, Provable};
use surefoot_tools::prove::{Argument, Limit, Verdict, prove};

use crate::sketch::Sketch;
use crate::{replayed, route, verdict, within};

const SEALED: Verdict = Verdict::Impossible(Argument::Fill);

/// A closed corridor, with `middle` between the player and the goal.
fn corridor(middle: &str) -> Sketch {
    let wall = "#".repeat(middle.len() + 4);
    Sketch::new(&format!("{wall} P.{middle}.G {wall}"))
}

#[test]
fn a_sealed_goal_is_impossible() {
    let too_tall = Sketch::new("##### ..#.. P...G #####").tuned(&[("player_height", 17.0)]);
    let too_wide = Sketch::new("#### P... ##.# .G.. ####").tuned(&[("player_width", 17.0)]);
    let boxed = Sketch::new(".....###. .P...#G#. #########");
    let behind_ramp = corridor("/#");
    let checkpoint_too = corridor("#.C");
    for sketch in [
        corridor("#"),
        too_tall,
        too_wide,
        boxed,
        behind_ramp,
        checkpoint_too,
    ] {
        assert_eq!(verdict(sketch.level(), 100_000), SEALED);
    }
}

/// Each is won only by a way that a careless fill would miss.
#[test]
fn the_fill_allows_for_all_that_the_game_can_do() {
    let low_gap = || Sketch::new("##### ..#.. P...G #####").tuned(&[("player_height", 20.0)]);
    let boss = Sketch::new(
        "######### ......#.. ......#.. ......#.. ......#.. ......#.. P..M..D.G #########",
    );
    let ways = [
        ("a breakable block", corridor("B")),
        ("a door", boss),
        ("a fence for monsters", corridor("f")),
        ("a one-way", Sketch::new("### .G. #=# .P. ###")),
        ("crouching", low_gap().tuned(&[("crouch_height", 16.0)])),
        ("an exact fit", low_gap().tuned(&[("player_height", 16.0)])),
        (
            "a gap over a half block",
            corridor("_").tuned(&[("player_height", 8.0)]),
        ),
        ("over the top of the map", Sketch::new("P.#.G #####")),
        (
            "out of a wall",
            Sketch::new("##### ###.G #####").with("start", [40, 32, 0, 0], &[]),
        ),
        (
            "a flag that shows through the floor",
            Sketch::new("###### P...^. ###### .....G ######").with(
                "checkpoint",
                [16, 16, 16, 48],
                &[],
            ),
        ),
    ];
    for (way, sketch) in ways {
        let verdict = verdict(sketch.level(), 5_000_000);
        assert!(matches!(verdict, Verdict::Route(_)), "{way}: {verdict}");
    }
}

/// Wherever a random play goes, the fill must have gone. A budget of one tick leaves only the fill.
#[test]
fn no_goal_that_a_random_play_touches_is_sealed() {
    let mut sealed = 0;
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let sketch = clutter(rng);
        let is_sealed = |x, y| {
            let level = sketch.clone().with("goal", [x, y, 1, 1], &[]).level();
            verdict(level, 1) == SEALED
        };
        for [x, y] in extremes(&sketch.level(), rng) {
            assert!(!is_sealed(x, y), "seed {seed}: x {x}, y {y}");
        }
        sealed += u32::from(is_sealed(rng.i32(0..160), rng.i32(0..128)));
    }
    assert!(sealed > 20, "only {sealed} levels had anything sealed off");
}

/// A dense little level, which may start the player, a checkpoint or a lift inside anything.
fn clutter(rng: &mut Rng) -> Sketch {
    let marks = b".........#########/\\ab=_|||{fB^~cC";
    let mut mark = || marks[rng.usize(..marks.len())];
    let rows = (0..8).map(|_| (0..10).map(|_| mark()).collect());
    let mut sketch = Sketch::of(rows.collect(), 16).tuned(&[
        ("player_width", rng.u8(2..20).into()),
        ("player_height", rng.u8(2..24).into()),
        ("crouch_height", rng.u8(0..10).into()),
        ("step_height", rng.u8(0..9).into()),
        ("push_out", rng.u8(0..40).into()),
    ]);
    sketch.rows[0].fill(b'#');
    sketch = sketch.with("start", [rng.i32(16..144), rng.i32(32..112), 0, 0], &[]);
    let travel = ["dx", "dy"].map(|name| (name, rng.i8(-90..90).into()));
    sketch.with("lift", [rng.i32(0..140), rng.i32(0..120), 24, 12], &travel)
}

/// The farthest pixel to each side that the player fills in a random play.
fn extremes(level: &Level<'_>, rng: &mut Rng) -> [[i32; 2]; 4] {
    let (mut game, mut corners) = (Demo::start(level), Vec::new());
    let inputs = Vec::from_iter(Buttons::ALL.combinations());
    for _ in 0..200 {
        let buttons = inputs[rng.usize(..inputs.len())];
        for _ in 0..rng.u8(1..24) {
            game.step(level, buttons);
            let body = game.player().rect();
            corners.extend([[body.left, body.top], [body.right - 1, body.bottom - 1]]);
        }
    }
    [[1, 0], [-1, 0], [0, 1], [0, -1]].map(|[x, y]| {
        let reach = |corner: &&[i32; 2]| corner[0] * x + corner[1] * y;
        *corners.iter().max_by_key(reach).unwrap()
    })
}

#[test]
fn a_wall_one_pixel_too_high_gets_no_route_and_the_highest_possible_does() {
    let yard = Sketch::new(&format!(
        "{} P........... ############",
        "............ ".repeat(7)
    ));
    let (level, floor) = (yard.level(), 128);
    let mut game = Demo::start(&level);
    game.step(&level, Buttons::NONE);
    let heights = (0..60).map(|_| {
        game.step(&level, Buttons::JUMP);
        floor - game.player().feet().y
    });
    // In the air, a body is lifted onto an edge that it misses by no more than a step.
    let highest = heights.max().unwrap() + i32::from(level.tuning().assists.step_height);
    let walled = |height| {
        let wall = yard
            .clone()
            .with("lift", [64, floor - height, 32, height], &[]);
        wall.with("goal", [176, 112, 16, 16], &[]).level()
    };

    route(walled(highest), &within(3_000_000));
    let level = walled(highest + 1);
    let proof = prove::<Demo>(level, &within(1_500_000)).unwrap();
    assert_eq!(proof.verdict, Verdict::NotFound(Limit::Ticks));
    let closest = proof.closest.unwrap();
    assert_eq!((closest.player.right, closest.gap), (64, 113));
    assert_eq!(
        replayed(level, &closest.inputs).game().player().rect(),
        closest.player
    );
}

#[test]
fn a_small_room_is_exhausted_in_spite_of_the_clock_and_the_camera() {
    let level = Sketch::new(".... P..# ####")
        .tuned(&[("jump_speed", 0.0), ("run_acceleration", 2.0)])
        .with("goal", [60, 0, 4, 4], &[]);
    let verdict = verdict(level.level(), 5_000_000);
    assert!(
        matches!(verdict, Verdict::Impossible(Argument::Exhaustion { .. })),
        "{verdict}"
    );
}

/// Exhaustion rests on this. A dash or a seed that is left out leaves a trace, but no effect.
#[test]
fn the_inputs_that_the_game_leaves_out_move_the_player_as_plainer_ones_do() {
    let unarmed = Sketch::new("P..H.. ###=## ..~~.. ######").level();
    for level in Pack::open(PACK).unwrap().levels().chain([unarmed]) {
        let (mut game, mut rng) = (Demo::start(&level), Rng::with_seed(0));
        let kept = Vec::from_iter(Demo::inputs(&level));
        for _ in 0..20 {
            let after = |buttons| {
                let mut game = game.clone();
                (game.step(&level, buttons), *game.player())
            };
            let outcomes = Vec::from_iter(kept.iter().copied().map(after));
            for buttons in Buttons::ALL.combinations().filter(|_| rng.u8(..8) == 0) {
                assert!(outcomes.contains(&after(buttons)), "{buttons:?}");
            }
            let buttons = kept[rng.usize(..kept.len())];
            (0..20).for_each(|_| _ = game.step(&level, buttons));
        }
    }
}
