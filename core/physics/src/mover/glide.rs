//! Whole ticks in which no rule has anything to do, recognised from the tiles' pixels.

use super::Probe;
use crate::{Assists, Body, Material, Point, Rect, Side, Terrain};

/// Where a body ends that flies close by things, or walks a ramp or the edge of a floor.
///
/// The argument is [`cruise`](super::cruise)'s, made with the same tools as a [run](super::runs).
#[inline(never)]
pub(super) fn glide(
    body: &Body,
    terrain: &impl Terrain,
    assists: &Assists,
    travel: Point,
) -> Option<Point> {
    let probe = Probe::new(terrain, *assists, body.layers);
    let rect = Rect::at(
        body.corner.x,
        body.corner.y,
        body.size.width.into(),
        body.size.height.into(),
    );
    let reach = i32::from(assists.step_height.max(assists.ledge_grace));
    // Whether the way to `end` is free, with no ledge near the feet, nor anything `below` them.
    let is_clear = |end: Rect, below: i32| {
        let swept = rect.union(end);
        let solids = Rect {
            bottom: swept.bottom + below,
            ..swept
        };
        let ledges = Rect {
            top: rect.bottom.min(end.bottom) - reach,
            ..solids
        };
        probe.is_clear(solids.union(ledges), |tile, _| {
            Some(if tile.material == Material::Ledge {
                ledges
            } else {
                solids
            })
        })
    };

    if !body.grounded {
        let end = rect.offset(travel.x, travel.y);
        return is_clear(end, 1).then_some(end.corner());
    }
    let toward = if travel.x < 0 {
        Side::Left
    } else {
        Side::Right
    };
    let (distance, level_end) = (travel.x.abs(), rect.offset(travel.x, 0));
    if let Some(end) = probe.ramp_run(rect, toward, distance) {
        // A ramp's low end may be a brink, from which the body would tip.
        return (end.left == level_end.left && assists.edge_slide == 0).then_some(end.corner());
    }
    // A pixel that is underfoot at both ends is underfoot all the way.
    let always_underfoot = probe
        .inset(rect)?
        .intersection(probe.inset(level_end)?)
        .beyond(Side::Down, 1);
    let is_held = probe.has_ground(always_underfoot);
    (assists.edge_slide == 0 && is_held && is_clear(level_end, 0)).then_some(level_end.corner())
}
