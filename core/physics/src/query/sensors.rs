//! Eight points around a body, and what each one touches.

use crate::mover::Probe;
use crate::{Body, Rect, Side, Terrain};

/// One value for each of eight sensors just outside a body: its foot, its head and three a side.
///
/// The mover needs none of them. They are for game logic: a free top sensor over a blocked middle
/// one is a ledge to grab, and a free foot on a grounded body is a teetering pose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Sensors<T = bool> {
    /// Under the centre. On a slope it is on the ground there, which is lower than the feet.
    pub foot: T,
    /// Over the centre.
    pub head: T,
    /// Top, middle and bottom.
    pub left: [T; 3],
    /// Top, middle and bottom.
    pub right: [T; 3],
}

impl Sensors<Rect> {
    /// Where the sensors are. Each is a pixel, or two at the foot and head of an even width.
    ///
    /// The top and bottom side sensors are `sloping_offset` rows in from the corners, so that a
    /// slope is not taken for a wall; the body's step height is enough. In the air, the bottom ones
    /// are at the corners.
    pub fn around(body: &Body, terrain: &impl Terrain, sloping_offset: u16) -> Self {
        if !body.is_in_world() {
            return Self::default();
        }
        let (rect, back) = (body.own_rect(), body.turn().inverse());
        let last = rect.height() - 1;
        let inset = i32::from(sloping_offset).min(last >> 1);
        let rows = [
            inset,
            last >> 1,
            if body.is_grounded() {
                last - inset
            } else {
                last
            },
        ];
        let beside =
            |side| rows.map(|row| back.of(rect.beyond(side, 1).edge(Side::Up, 1).offset(0, row)));
        let seat = body
            .ground_under_centre(terrain)
            .map_or(0, |ground| body.turn().of(ground).y - rect.bottom);
        let centre = body.turn().of(body.centre_line());
        Self {
            foot: back.of(centre.beyond(Side::Down, 1).offset(0, seat)),
            head: back.of(centre.beyond(Side::Up, 1)),
            left: beside(Side::Left),
            right: beside(Side::Right),
        }
    }
}

impl Sensors {
    /// Which of the sensors [`around`](Sensors::around) the body are on something solid. The foot
    /// feels one-way platforms too.
    pub fn read(body: &Body, terrain: &impl Terrain, sloping_offset: u16) -> Self {
        let Some(probe) = Probe::of(body, terrain) else {
            return Self::default();
        };
        let Sensors {
            foot,
            head,
            left,
            right,
        } = Sensors::around(body, terrain, sloping_offset);
        let feels = |sensor| !probe.is_free(body.turn().of(sensor));
        Self {
            foot: probe.has_ground(body.turn().of(foot)),
            head: feels(head),
            left: left.map(feels),
            right: right.map(feels),
        }
    }
}

impl<T> IntoIterator for Sensors<T> {
    type Item = T;
    type IntoIter = core::array::IntoIter<T, 8>;

    /// The foot, the head, the left side and the right.
    fn into_iter(self) -> Self::IntoIter {
        let Self {
            foot,
            head,
            left: [a, b, c],
            right: [d, e, f],
        } = self;
        [foot, head, a, b, c, d, e, f].into_iter()
    }
}
