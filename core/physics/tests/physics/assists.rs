//! What each assist does, to the pixel.

use surefoot::{Assists, Fx, Point, Side, fx};

use crate::support::scene::Scene;

#[test]
fn step_height_is_the_tallest_kerb_walked() {
    for (step_height, climbs) in [(7, false), (8, true)] {
        let mut scene = Scene::new("P__.\n####")
            .with_assists(|assists| assists.step_height = step_height)
            .landed();
        scene.walk(fx!(1), 20);
        assert_eq!(scene.rect().bottom, if climbs { 8 } else { 16 });
    }
}

#[test]
fn corner_correction_shifts_a_head_round_a_corner_but_never_against_the_run() {
    let jump = |overlap: i32, speed: Fx| {
        let mut scene = Scene::new("#.\n..")
            .at(16 - overlap, 32)
            .with_assists(|assists| assists.corner_correction = 3);
        (
            scene.launch(speed, fx!(-5)).hit_ceiling(),
            scene.rect().corner(),
        )
    };
    assert_eq!(jump(3, Fx::ZERO), (false, Point::new(16, 13)));
    assert_eq!(jump(4, Fx::ZERO), (true, Point::new(12, 16)));
    assert_eq!(jump(1, fx!(-0.5)), (true, Point::new(15, 16)));
}

#[test]
fn corner_correction_does_not_choose_between_equal_sides() {
    let mut scene = Scene::new("#\n.")
        .at(2, 32)
        .with_assists(|assists| assists.corner_correction = 20);
    assert!(scene.launch(Fx::ZERO, fx!(-5)).hit_ceiling());
}

#[test]
fn ledge_inset_lets_a_body_fall_past_the_corner_of_a_one_way_only() {
    for (tile, overlap, lands) in [("=", 3, false), ("=", 4, true), ("#", 1, true)] {
        let mut scene = Scene::new(tile)
            .at(16 - overlap, -4)
            .with_assists(|assists| assists.ledge_inset = 3);
        assert_eq!(scene.launch(Fx::ZERO, fx!(8)).landed(), lands);
    }
}

#[test]
fn ledge_grace_lands_a_jump_that_falls_just_short() {
    for (short, lands) in [(3, true), (4, false)] {
        let mut scene = Scene::new("=")
            .at(2, short + 1)
            .with_assists(|assists| assists.ledge_grace = 3);
        scene.launch(Fx::ZERO, fx!(-1));
        assert_eq!(scene.rect().bottom, short, "no help while rising");
        assert_eq!(scene.launch(Fx::ZERO, fx!(0.25)).landed(), lands);
        assert_eq!(scene.rect().bottom, if lands { 0 } else { short });
    }
}

#[test]
fn ledge_grace_does_not_undo_a_drop() {
    let mut scene = Scene::new("P\n=\n.\n#")
        .with_assists(|assists| assists.ledge_grace = 3)
        .landed();
    scene.body.assists.drop_through = true;
    scene.tick(Fx::ZERO);
    scene.body.assists.drop_through = false;
    assert_eq!(scene.landed().rect().bottom, 48);
}

#[test]
fn edge_slide_drops_a_body_once_its_centre_is_over_air() {
    for tile in ['#', '='] {
        for (held, edge_slide, falls) in [(6, 1, false), (5, 1, true), (1, 0, false)] {
            let mut scene = Scene::new(&format!("{tile}.\n##"))
                .at(16 - held, 0)
                .with_assists(|assists| assists.edge_slide = edge_slide);
            scene.walk(Fx::ZERO, 40);
            assert_eq!(scene.rect().bottom, if falls { 16 } else { 0 });
            assert!(scene.is_at_rest(Fx::ZERO));
        }
    }
}

#[test]
fn edge_slide_leaves_slopes_and_bridged_gaps_alone() {
    let slide = |assists: &mut Assists| assists.edge_slide = 1;
    assert!(
        Scene::new("./\n/#")
            .at(10, 0)
            .with_assists(slide)
            .landed()
            .is_at_rest(Fx::ZERO)
    );
    assert!(
        Scene::new(".P.\n#.#")
            .with_body(20, 14)
            .with_assists(slide)
            .landed()
            .is_at_rest(Fx::ZERO)
    );
}

#[test]
fn edge_slide_does_not_rock_a_body_over_a_gap_just_too_narrow_for_it() {
    let scene = Scene::new("#.#").with_body(17, 14).at(13, 0);
    let mut scene = scene.with_assists(|assists| assists.edge_slide = 1);
    scene.walk(Fx::ZERO, 10);
    assert!(scene.is_at_rest(Fx::ZERO));
}

#[test]
fn a_preview_and_a_call_with_other_assists_leave_the_body_as_it_was() {
    let Scene { map, mut body, .. } = Scene::new("P_\n##").landed();
    body.velocity.x = fx!(10);
    let (after, moved) = body.preview(&map);
    assert!(
        moved.hit_wall() && after.faces_wall(&map, Side::Right) && !body.touches(&map, Side::Right)
    );
    assert!(
        !body
            .step_with(
                &map,
                Assists {
                    step_height: 8,
                    ..body.assists
                }
            )
            .hit_wall()
    );
    assert_eq!(
        (body.feet(), body.assists),
        (Point::new(18, 8), Assists::DEFAULT)
    );
}
