//! A monster in a snapshot. The state hash reads every byte, and hundreds of monsters are most of
//! the state, so this leaves out what all monsters share. It is half the length of a whole body.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use surefoot::{Body, Fx, Point, Size, Velocity};

use super::Monster;
use crate::world::MONSTERS;

#[derive(Serialize, Deserialize)]
struct Saved {
    corner: Point,
    side: u8,
    flags: u8,
    across: Motion,
    /// There is none on the ground.
    down: Option<Motion>,
}

/// A speed, and the fraction of a pixel gathered.
type Motion = (Fx, Fx);

const TINY: u8 = 1;
const TURNS_AT_LEDGES: u8 = 2;

impl Serialize for Monster {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let body = &self.body;
        let saved = Saved {
            corner: body.corner(),
            side: body.size().width as u8,
            flags: (u8::from(self.is_tiny) * TINY)
                | (u8::from(self.turns_at_ledges) * TURNS_AT_LEDGES),
            across: (body.velocity.x, body.remainder().x),
            down: (!body.is_grounded()).then_some((body.velocity.y, body.remainder().y)),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Monster {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Saved::deserialize(deserializer)?;
        let (across, down) = (saved.across, saved.down.unwrap_or_default());
        let size = Size::new(saved.side.into(), saved.side.into());
        let mut body = Body::new(saved.corner, size);
        body.layers = MONSTERS;
        body.velocity = Velocity::new(across.0, down.0);
        body.restore(Velocity::new(across.1, down.1), saved.down.is_none());
        Ok(Self {
            body,
            is_tiny: saved.flags & TINY != 0,
            turns_at_ledges: saved.flags & TURNS_AT_LEDGES != 0,
        })
    }
}
