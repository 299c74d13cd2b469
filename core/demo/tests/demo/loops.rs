//! The level `loops`, and a loop drawn with polygons.

use std::f64::consts::PI;
use std::{fs, path::Path};

use surefoot::{Point, Side};
use surefoot_demo::{Demo, PACK};
use surefoot_kit::replay::{Playback, Replay};
use surefoot_kit::{Buttons, Game, Level, Pack, Play, Status};

use crate::scene::Scene;

const ROUND_TO_THE_RIGHT: [Side; 4] = [Side::Right, Side::Up, Side::Left, Side::Down];
const ROUND_TO_THE_LEFT: [Side; 4] = [Side::Left, Side::Up, Side::Right, Side::Down];

fn loops() -> Level<'static> {
    Pack::open(PACK).unwrap().level("loops").unwrap()
}

/// Holds `buttons` until the goat has come to `x`, without leaving the ground. Gives each new down.
fn downs_until(scene: &mut Scene, buttons: Buttons, x: i32) -> Vec<Side> {
    let (side, mut downs) = (scene.feet().x < x, vec![Side::Down]);
    for _ in 0..1000 {
        assert_eq!(scene.hold(buttons, 1), Status::Playing);
        assert!(scene.game.player().is_grounded(), "at {:?}", scene.feet());
        downs.push(scene.game.player().down());
        if (scene.feet().x < x) != side {
            downs.dedup();
            return downs.split_off(1);
        }
    }
    panic!("it stopped at {:?}", scene.feet());
}

#[test]
fn holding_right_from_the_start_goes_round_the_first_loop_and_on() {
    let mut scene = Scene::on(loops());
    assert_eq!(
        downs_until(&mut scene, Buttons::RIGHT, 900),
        ROUND_TO_THE_RIGHT
    );
    assert_eq!(scene.hold(Buttons::RIGHT, 600), Status::Playing);
    assert_eq!(
        scene.feet(),
        Point::new(1882, 384),
        "only a roll passes the wall"
    );
}

#[test]
fn both_loops_can_be_run_backward() {
    for (from, to) in [(Point::new(860, 288), 380), (Point::new(1860, 384), 1400)] {
        let mut scene = Scene::on(loops());
        scene.game.place_player(&scene.level, from);
        assert_eq!(
            downs_until(&mut scene, Buttons::LEFT, to),
            ROUND_TO_THE_LEFT
        );
    }
}

#[test]
fn the_replay_runs_both_loops_and_the_camera_keeps_up_smoothly() {
    let level = loops();
    let mut play = Play::<Demo>::new(level);
    let mut playback = Playback::new(Replay::read(level.replays().next().unwrap()).unwrap());
    let (mut downs, mut before) = (Vec::new(), play.game().clone());
    while playback.advance(&mut play).unwrap().is_some() {
        let (game, view) = (play.game(), play.game().view(&level));
        let moved = game.player().rect().corner() - before.player().rect().corner();
        let scrolled = view.scroll() - before.view(&level).scroll();
        let on_screen = view.rect(game.player().rect());
        assert!(
            on_screen.left >= 0
                && on_screen.right <= 240
                && on_screen.top >= 0
                && on_screen.bottom <= 240
        );
        // The look ahead adds a pixel, and levelling a few.
        assert!(scrolled.x.abs() <= moved.x.abs() + 1 && scrolled.y.abs() <= moved.y.abs().max(4));
        downs.push(game.player().down());
        before = game.clone();
    }
    downs.dedup();
    assert_eq!(downs[1..9], [ROUND_TO_THE_RIGHT; 2].concat());
}

/// The floor is on a line of the grid, and nothing else is.
#[test]
fn a_loop_of_polygons_is_run_both_ways_wherever_its_centre_is() {
    for x in 500..516 {
        run_polygons_both_ways(x, 57.0, 6);
        run_polygons_both_ways(x, 44.0, 32);
    }
}

fn run_polygons_both_ways(x: i32, radius: f64, run_speed: i32) {
    let band = |from: i32, to: i32, blocks: &str| {
        let at = |step: i32, distance: f64| {
            let (sin, cos) = (f64::from(step) * PI / 24.0).sin_cos();
            format!("{:.2},{:.2} ", distance * sin, distance * cos)
        };
        let inner = (from..=to).map(|step| at(step, radius));
        let outer = (from..=to).rev().map(|step| at(step, radius + 10.0));
        let points: String = inner.chain(outer).collect();
        format!(
            r#"<object type="solid" x="{x}" y="{}"><properties>{blocks}</properties><polygon points="{}"/></object>"#,
            160.0 - radius,
            points.trim()
        )
    };
    let path = |word| format!(r#"<property name="blocks" value="{word}"/>"#);
    let switcher = |x, y, height| {
        format!(r#"<object type="switcher" x="{x}" y="{y}" width="8" height="{height}"/>"#)
    };
    let objects = [
        band(0, 12, &path("front")),
        band(12, 36, ""),
        band(36, 48, &path("Back")),
        switcher(420, 0, 160),
        switcher(x - 4, 40, 60),
        switcher(590, 0, 160),
    ];
    let map = format!(
        r#"<map orientation="orthogonal" width="64" height="12" tilewidth="16" tileheight="16">
        <properties><property name="controller" value="momentum"/>
        <property name="run_speed" value="{run_speed}"/><property name="run_acceleration" value="1"/></properties>
        <objectgroup name="things">{}<object type="start" x="20" y="160"/>
        <object type="solid" x="0" y="160" width="1024" height="32"/></objectgroup></map>"#,
        objects.concat()
    );
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("polygons.tmx");
    fs::write(&file, map).unwrap();
    let levels = surefoot_tools::import(&file).unwrap().levels;
    let pack = surefoot_tools::pack::write(&levels).unwrap().leak();
    let mut scene = Scene::on(Pack::open(pack).unwrap().first());
    assert_eq!(
        downs_until(&mut scene, Buttons::RIGHT, 1000),
        ROUND_TO_THE_RIGHT
    );
    assert_eq!(
        downs_until(&mut scene, Buttons::LEFT, 100),
        ROUND_TO_THE_LEFT
    );
}
