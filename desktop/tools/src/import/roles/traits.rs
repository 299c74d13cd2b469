//! What a piece of ground does beside its role: ice, conveyors, facing, layers and breaking.

use surefoot::{Effect, Fx, Layers, SPEED_LIMIT, Side, fx};

use crate::import::document::{Label, Property};
use crate::import::plane::{Pair, Transform};
use crate::import::properties::{self, Allowed};
use crate::import::report::Result;
use crate::import::vocabulary::{Role, Words};

const GRIP: Fx = fx!(0.125);
const SPEED: Fx = Fx::ONE;

/// The words that `blocks` takes.
const STATES: [(&str, Layers); 4] = [
    ("front", Layers::FRONT),
    ("back", Layers::BACK),
    ("upright", Layers::UPRIGHT),
    ("rolling", Layers::ROLLING),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::import) struct Traits {
    pub effect: Effect,
    /// The side from which a one-way blocks.
    pub facing: Side,
    pub blocks: Layers,
    pub is_breakable: bool,
}

impl Traits {
    /// Reads them from `words`, and from the first of `labels` that has each property. The
    /// directions that those give are the tile's own, so they go through its `transform`.
    pub(super) fn read(
        role: Role,
        words: &Words,
        labels: &[&Label],
        transform: Transform,
    ) -> Result<Self> {
        let property = |name| {
            let mut labels = labels.iter().filter(|_| role.bears());
            labels.find_map(|label| properties::find(&label.properties, name))
        };
        let number = |name, allowed| {
            property(name)
                .map(|it| properties::read(it, allowed))
                .transpose()
        };
        let effect = match role {
            Role::Hazard => Effect::Hazard,
            Role::Ladder => Effect::Ladder,
            Role::Water => Effect::Water,
            Role::OneWay if words.names(Role::Ladder) => Effect::Ladder,
            _ if words.has(&["conveyor"]) => {
                let unstated = if words.has(&["left"]) { -SPEED } else { SPEED };
                let speed = number("speed", Allowed::Number(-SPEED_LIMIT, SPEED_LIMIT))?
                    .unwrap_or(unstated);
                let is_mirrored = turned([1.0, 0.0], transform) == Side::Left;
                Effect::Conveyor(if is_mirrored { -speed } else { speed })
            }
            _ if words.has(&["ice"]) => {
                Effect::Ice(number("grip", Allowed::Number(0, 1))?.unwrap_or(GRIP))
            }
            Role::OneWay if words.names(Role::Water) => Effect::Water,
            _ => Effect::None,
        };
        let facing = match property("facing").filter(|_| role == Role::OneWay) {
            Some(property) => turned(direction(property)?, transform),
            None => Side::Up,
        };
        let blocks = property("blocks").map(layers).transpose()?;
        Ok(Self {
            effect,
            facing,
            blocks: blocks.unwrap_or(Layers::ALL),
            is_breakable: role.bears() && words.has(&["breakable"]),
        })
    }
}

/// A mask, or words that must all be true of a body for it to be blocked.
fn layers(property: &Property) -> Result<Layers> {
    if let Ok(bits) = properties::read(property, Allowed::Whole(0, u8::MAX.into())) {
        return Ok(Layers::from_bits(bits.trunc() as u8));
    }
    let state = |word: &str| STATES.iter().find(|row| row.0.eq_ignore_ascii_case(word));
    let words = property
        .value
        .split(|letter: char| !letter.is_alphanumeric());
    let states = words
        .filter(|word| !word.is_empty())
        .map(|word| Some(state(word)?.1));
    let all = states.reduce(|all, next| Some(all? & next?)).flatten();
    all.filter(|&all| all != Layers::NONE).ok_or_else(|| {
        let why = "must be a whole number from 0 to 255; or front or back, upright or rolling, \
            or one of each pair";
        properties::fault(property, why)
    })
}

fn direction(property: &Property) -> Result<Pair> {
    let place = properties::read(property, properties::FACING)?.trunc() as usize;
    Ok([[0.0, -1.0], [0.0, 1.0], [-1.0, 0.0], [1.0, 0.0]][place])
}

/// The side that a direction points nearest to after `transform`.
fn turned(direction: Pair, transform: Transform) -> Side {
    let (from, to) = (transform.apply([0.0; 2]), transform.apply(direction));
    let (x, y) = (to[0] - from[0], to[1] - from[1]);
    match (x.abs() > y.abs(), x < 0.0, y < 0.0) {
        (true, true, _) => Side::Left,
        (true, false, _) => Side::Right,
        (false, _, true) => Side::Up,
        (false, _, false) => Side::Down,
    }
}
