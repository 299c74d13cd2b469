//! What the player passes through during a tick, so that no speed skips a goal or a hazard.
//!
//! A straight line from start to end will not do: within one fast tick a body can land, or run
//! over a hill. So a long move is retraced by the mover itself, in short strides.

use surefoot::{Body, Controls, Player, Rect, Terrain, Tile, Tuning, fx};

/// The longest move on either axis, in pixels, that is taken as one stride.
const STRIDE: i32 = 8;

/// Plays one tick, and gives the first thing that `find` finds in the areas passed through.
pub(crate) fn step<T>(
    player: &mut Player,
    terrain: &impl Terrain,
    tuning: &Tuning,
    controls: Controls,
    find: impl Fn(Rect) -> Option<T>,
) -> Option<T> {
    let before = *player;
    let moved = player.step(terrain, tuning, controls);
    let (start, end) = (before.body.rect(), player.body.rect());
    let asked = end.corner() - start.corner() + moved.unspent;
    let length = asked.x.abs().max(asked.y.abs());
    if length <= STRIDE {
        return along_stride(start, end, &find);
    }

    // Terrain zeroes the speeds that it stops. With none, the controller's choice is left to read.
    let mut unhindered = before;
    unhindered.step(&Air, tuning, controls);
    let mut tracer = before.body;
    (tracer.velocity, tracer.assists) = (unhindered.body.velocity, unhindered.body.assists);
    retrace(tracer, terrain, length, &find).or_else(|| find(end))
}

/// Spends one tick of `body`'s velocity, which is about `length` pixels, a stride at a time.
fn retrace<T>(
    mut body: Body,
    terrain: &impl Terrain,
    length: i32,
    find: impl Fn(Rect) -> Option<T>,
) -> Option<T> {
    let mut strides = 1;
    while strides * STRIDE < length {
        strides *= 2;
        body.velocity.x *= fx!(0.5);
        body.velocity.y *= fx!(0.5);
    }
    (0..strides).find_map(|_| {
        let from = body.rect();
        body.step(terrain);
        along_stride(from, body.rect(), &find)
    })
}

/// The mover goes X then Y. One box around both ends would take in a corner that it never visits.
fn along_stride<T>(from: Rect, to: Rect, find: impl Fn(Rect) -> Option<T>) -> Option<T> {
    let turn = Rect {
        left: to.left,
        right: to.right,
        ..from
    };
    find(from.union(turn)).or_else(|| find(turn.union(to)))
}

struct Air;

impl Terrain for Air {
    fn tile(&self, _column: i32, _row: i32) -> Tile<'_> {
        Tile::EMPTY
    }
}
