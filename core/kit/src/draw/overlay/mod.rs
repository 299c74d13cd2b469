//! The collision overlay: what the physics sees, drawn over the art.

mod tiles;

use embedded_graphics::prelude::{self as graphics, Dimensions, PointsIter};
use embedded_graphics::primitives::Line;
use surefoot::{Body, Effect, Fx, HitBoxes, Layers, Point, Rect, Sensors, Side, Terrain};

use super::{Colour, Frame, View};
use crate::BREAKABLE;

/// The velocity line reaches to where the body would be after this many ticks.
const VELOCITY_TICKS: i32 = 8;
const ONE_WAY: Colour = Colour::YELLOW;

/// Draws a terrain's tiles and solids, and one body in full, over a frame.
///
/// | Colour | Shows |
/// |---|---|
/// | magenta | the outline of solid ground |
/// | brown, grey | ground that is breakable, or blocks only some layers |
/// | yellow | the surface of a one-way, with an arrow if it does not face up |
/// | orange, blue, red | the outline of a ladder, water, a hazard |
/// | cyan, purple | ice, and a conveyor with an arrow |
/// | white | the body |
/// | green | each side of it that touches something, and each sensor that is lit |
/// | dark grey | each sensor that is not |
/// | cyan | where its velocity takes it in 8 ticks |
pub fn draw_overlay(terrain: &impl Terrain, view: &View, body: &Body, frame: &mut Frame<'_>) {
    tiles::draw(terrain, view, frame);
    for solid in terrain.solids() {
        let rect = solid.rect();
        if let Some(colour) = ink(solid.effect, !solid.is_one_way(), solid.blocks, solid.tag) {
            draw_outline(view, rect, colour, frame);
        }
        if let Some(face) = solid.material().face() {
            frame.fill_rect(edge(view.rect(rect), face), ONE_WAY);
        }
    }

    let offset = body.assists.step_height.into();
    let places = Sensors::around(body, terrain, offset).into_iter();
    let sensors = places.zip(Sensors::read(body, terrain, offset));
    for (place, is_lit) in sensors.filter(|(place, _)| !place.is_empty()) {
        let colour = if is_lit {
            Colour::GREEN
        } else {
            Colour::DARK_GREY
        };
        frame.fill_rect(view.rect(place), colour);
    }
    draw_outline(view, body.rect(), Colour::WHITE, frame);
    for side in Side::ALL {
        if body.touches(terrain, side) {
            frame.fill_rect(
                edge(view.rect(body.rect()), body.world_side(side)),
                Colour::GREEN,
            );
        }
    }
    draw_velocity(view, body, frame);
}

/// Outlines a body in white, with a green base if it is grounded. It looks at no terrain, so it
/// suits a crowd.
pub fn draw_body(view: &View, body: &Body, frame: &mut Frame<'_>) {
    draw_outline(view, body.rect(), Colour::WHITE, frame);
    if body.is_grounded() {
        frame.fill_rect(edge(view.rect(body.rect()), body.down()), Colour::GREEN);
    }
}

/// Outlines the hit boxes of a body. The outer one is light grey. An inner one is blue if its
/// damage ratio is under 1, orange at 1, and red above.
pub fn draw_hit_boxes(
    view: &View,
    boxes: &HitBoxes<'_>,
    body: &Body,
    facing: Side,
    frame: &mut Frame<'_>,
) {
    let mut draw =
        |rect, colour| draw_outline(view, HitBoxes::place(rect, body, facing), colour, frame);
    draw(boxes.outer, Colour::LIGHT_GREY);
    for part in boxes.inner {
        let colour = match part.damage_ratio {
            ratio if ratio < Fx::ONE => Colour::BLUE,
            ratio if ratio > Fx::ONE => Colour::RED,
            _ => Colour::ORANGE,
        };
        draw(part.rect, colour);
    }
}

/// Outlines any rectangle of the level, such as a projectile or a trigger.
pub fn draw_outline(view: &View, rect: Rect, colour: Colour, frame: &mut Frame<'_>) {
    let rect = view.rect(rect);
    for side in Side::ALL {
        frame.fill_rect(edge(rect, side), colour);
    }
}

/// The colour that outlines a tile or a solid, if any does.
fn ink(effect: Effect, is_solid: bool, blocks: Layers, tag: u8) -> Option<Colour> {
    Some(match effect {
        Effect::Hazard => Colour::RED,
        Effect::Ice(_) => Colour::CYAN,
        Effect::Conveyor(_) => Colour::PURPLE,
        _ if tag & BREAKABLE != 0 => Colour::BROWN,
        _ if blocks != Layers::ALL => Colour::GREY,
        _ if is_solid => Colour::MAGENTA,
        Effect::Ladder => Colour::ORANGE,
        Effect::Water => Colour::BLUE,
        Effect::None => return None,
    })
}

fn edge(mut rect: Rect, side: Side) -> Rect {
    match side {
        Side::Left => rect.right = rect.left + 1,
        Side::Right => rect.left = rect.right - 1,
        Side::Up => rect.bottom = rect.top + 1,
        Side::Down => rect.top = rect.bottom - 1,
    }
    rect
}

fn draw_velocity(view: &View, body: &Body, frame: &mut Frame<'_>) {
    let rect = view.rect(body.rect());
    let travel = |speed: Fx| (speed * Fx::from_int(VELOCITY_TICKS)).trunc();
    let velocity = body.world_velocity();
    let (x, y) = (travel(velocity.x), travel(velocity.y));
    // Scaling rounds down, so scale the magnitudes to treat both directions alike.
    let length = view.scale(Point::new(x.abs(), y.abs()));
    let start = graphics::Point::new(rect.left + rect.width() / 2, rect.top + rect.height() / 2);
    let end = start + graphics::Point::new(length.x * x.signum(), length.y * y.signum());
    if start != end {
        // A fast body's line is far longer than the screen, so stop where it leaves.
        let screen = frame.bounding_box();
        let points = Line::new(start, end)
            .points()
            .take_while(|&at| screen.contains(at));
        points.for_each(|at| frame.set(Point::new(at.x, at.y), Colour::CYAN));
    }
}
