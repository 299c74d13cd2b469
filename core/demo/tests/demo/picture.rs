//! What is drawn.

use surefoot_demo::Demo;
use surefoot_kit::{Colour, Frame, Game, Palette, Status};

use crate::scene::{Plan, Scene};

fn sprite_pixels(scene: &Scene) -> usize {
    let colours = Palette::FIRST_GAME_COLOUR..Palette::FIRST_LEVEL_COLOUR;
    scene
        .pixels()
        .into_iter()
        .filter(|index| colours.contains(index))
        .count()
}

#[test]
fn sprites_are_as_large_on_screen_whatever_the_size_of_the_tiles() {
    let pixels = |picture, side| {
        let mut scene = Plan::with_tiles(picture, side).start();
        scene.wait(1);
        sprite_pixels(&scene)
    };
    let picture = "P.o.C..c..G. ############";
    assert!(pixels(picture, 16) > pixels("P. ##", 16) + 500);
    for side in [4, 8, 18, 70, 256] {
        assert_eq!(pixels(picture, side), pixels(picture, 16), "at {side} px");
    }
}

#[test]
fn a_win_shows_the_banner_or_in_the_last_level_the_ending() {
    let added = |ending| {
        let mut scene = Plan::new("P.G ###").tuned(&[("ending", ending)]).start();
        let before = sprite_pixels(&scene);
        assert_eq!(scene.run_right(), Status::Won);
        sprite_pixels(&scene) - before
    };
    assert!(added(0) > 1000);
    assert!(added(1) > 2 * added(0));
}

#[test]
fn the_overlay_shows_the_bosss_hit_boxes() {
    let colours = |picture| {
        let mut pixels = vec![0; 240 * 240];
        let scene = Plan::new(picture).start();
        scene.game.draw_overlay(
            &scene.level,
            &mut Frame::new(&mut pixels, Demo::SCREEN).unwrap(),
        );
        [Colour::RED, Colour::ORANGE, Colour::BLUE].map(|colour| pixels.contains(&colour.0))
    };
    assert_eq!(colours("P...M.. #######"), [true; 3]);
    assert_eq!(colours("P...... #######"), [false; 3]);
}
