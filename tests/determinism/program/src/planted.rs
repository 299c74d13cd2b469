//! Faults that depend on the target, for the test that the suite finds them.

use surefoot::{Body, Fx};

/// Changes a speed by its last bit: on one tick if the target is big-endian, and on another if its
/// pointers are narrow.
pub(crate) fn disturb(body: &mut Body, tick: u32) {
    let slip = match tick {
        1234 => i32::from_ne_bytes([0, 0, 0, 1]) & 1,
        4321 => (u32::MAX as usize).checked_add(1).is_none().into(),
        _ => 0,
    };
    body.velocity.x += Fx::from_bits(slip);
}
