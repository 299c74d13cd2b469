use surefoot::{Body, HitBox, HitBoxes, Point, Rect, Side, Size, Solid, Terrain, fx};
use surefoot_kit::{Level, View, draw_body, draw_hit_boxes, draw_overlay};

use crate::samples::{assert_draws, empty, level, open};

fn view(level: &Level<'_>, x: i32, y: i32) -> View {
    View::new(level.grid(), level.art_tile(), Point::new(x, y))
}

/// A body that is out of sight.
const AWAY: Body = Body::new(Point::new(0, -900), Size::new(4, 4));

#[test]
fn the_overlay_outlines_joined_tiles_and_effects_at_any_scale() {
    let expected = "
        #----HHHH~~~~^^^^#
        #....H..H~..~^..^#
        #....H..H~..~^..^#
        #....HHHH~~~~^^^^#
        #...........#####.
        #..........#......
        #.........#.......
        #........#........
        .########.........
        ..................
        ..................
        .################.";
    for scale in [1, 16] {
        let level = open(&level("-H~^ ../# ####", 4 * scale, 4));
        assert_draws(expected, |frame| {
            draw_overlay(&level, &view(&level, -1, 0), &AWAY, frame)
        });
    }
}

#[test]
fn the_overlay_shows_each_kind_of_ground_and_which_way_it_goes() {
    let level = open(&level("TICBM <>_..", 8, 8));
    let expected = "
        --------vvvvvvvvCCCCCCCCBBBBBBBBMMMMMMMM
        H......Hv......vC......CB......BM......M
        H......Hv......vC......CB......BM......M
        H......Hv......vC....C.CB......BM......M
        H......Hv......vC...C..CB......BM......M
        H......Hv......vC....C.CB......BM......M
        H......Hv......vC......CB......BM......M
        HHHHHHHHvvvvvvvvCCCCCCCCBBBBBBBBMMMMMMMM
        -..............-........................
        -..............-........................
        -..............-........................
        -....-.....-...-...-.-..................
        -...-.......-..-....-...................
        -....-.....-...-........................
        -..............-........................
        -..............---------................";
    assert_draws(expected, |frame| {
        draw_overlay(&level, &view(&level, 0, 0), &AWAY, frame)
    });
}

#[test]
fn the_overlay_shows_solids_and_a_bodys_contacts_sensors_and_velocity() {
    let level = open(&empty(2, 2, 16, 16));
    let solids = [
        Solid::new(Point::new(0, 4), Size::new(3, 4)),
        Solid::new(Point::new(3, 8), Size::new(8, 2)).one_way(),
    ];
    let mut body = Body::new(Point::new(3, 1), Size::new(5, 7));
    body.velocity.x = fx!(0.125);
    let expected = "
        .....o.....
        ...GWWWW...
        ...G...W...
        ..oG...Wo..
        ##GG.vvWo..
        #.#G...W...
        #.#G...W...
        ##GGGGGGo..
        ...--G-----
        ...........";
    let world = level.with_solids(&solids);
    assert_draws(expected, |frame| {
        draw_overlay(&world, &view(&level, 0, 0), &body, frame)
    });
}

#[test]
fn hit_boxes_are_coloured_by_ratio_and_face_as_the_body_does() {
    let level = open(&empty(1, 1, 16, 16));
    let (view, body) = (view(&level, 0, 0), Body::new(Point::ZERO, Size::new(6, 3)));
    let part = |x, damage_ratio| HitBox {
        rect: Rect::new(Point::new(x, 1), Size::new(1, 1)),
        damage_ratio,
    };
    let inner = [part(1, fx!(0)), part(2, fx!(1)), part(3, fx!(3))];
    let boxes = HitBoxes {
        outer: body.rect(),
        inner: &inner,
    };
    assert_draws("WWWWWW W....W WWWWWW", |frame| {
        draw_body(&view, &body, frame)
    });
    for (facing, expected) in [
        (Side::Right, "LLLLLL L~H^.L LLLLLL"),
        (Side::Left, "LLLLLL L.^H~L LLLLLL"),
    ] {
        assert_draws(expected, |frame| {
            draw_hit_boxes(&view, &boxes, &body, facing, frame)
        });
    }
}
