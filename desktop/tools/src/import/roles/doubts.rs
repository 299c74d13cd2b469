//! The errors that rules can cure, gathered so that one edit of the rules file cures them all.

use std::cmp::Ordering::{Greater, Less};
use std::collections::BTreeMap;

use super::{Collider, overlap};
use crate::import::plane::Area;
use crate::import::report::{ImportError, Result};
use crate::import::rules::Cure;

const SLOPES: &str =
    "\"slope_up\", \"slope_down\", \"ceiling_up\" or \"ceiling_down\", from left to right";

#[derive(Default)]
pub(super) struct Doubts {
    first: Option<ImportError>,
    /// The cells of each slope that has no direction, by the heading and key of a rule for it.
    slopes: BTreeMap<(String, String), Vec<Area>>,
}

impl Doubts {
    pub(super) fn add(&mut self, error: ImportError) {
        match &mut self.first {
            Some(first) => first.cure = std::mem::take(&mut first.cure).and(error.cure),
            None => self.first = Some(error),
        }
    }

    /// Its rule is left until the ground around its `places` is known.
    pub(super) fn add_slope(
        &mut self,
        error: ImportError,
        rule: (String, String),
        places: impl IntoIterator<Item = Area>,
    ) {
        self.add(error);
        self.slopes.entry(rule).or_default().extend(places);
    }

    pub(super) fn settle(self, colliders: &[Collider], area: &Area, cell: [i32; 2]) -> Result<()> {
        let Some(mut error) = self.first else {
            return Ok(());
        };
        let probes = self.slopes.values().flatten().flat_map(beside);
        let reach = probes.map(Area::at).fold(Area::default(), Area::union);
        let is_ground =
            overlap::covered(&Vec::from_iter(colliders), reach.intersection(area), cell);
        let mut cure = Cure::default();
        for ((heading, key), places) in &self.slopes {
            cure = match direction(places, &is_ground) {
                Some(word) => {
                    let remark = format!("by the ground beside it; it can be {SLOPES}");
                    cure.rule(heading, key, &format!("{word:?}"), &remark)
                }
                None => cure.question(heading, key, SLOPES),
            };
        }
        error.cure = cure.and(error.cure);
        Err(error)
    }
}

/// The cells just left of, right of, above and below the middles of an area's sides.
fn beside(Area { x, y }: &Area) -> [[i32; 2]; 4] {
    let (column, row) = (x.start.midpoint(x.end - 1), y.start.midpoint(y.end - 1));
    [
        [x.start - 1, row],
        [x.end, row],
        [column, y.start - 1],
        [column, y.end],
    ]
}

/// A slope's two straight sides mostly lie against the ground.
fn direction(places: &[Area], is_ground: impl Fn([i32; 2]) -> bool) -> Option<&'static str> {
    let [left, right, above, below] = [0, 1, 2, 3].map(|side| {
        let cells = places.iter().map(|place| beside(place)[side]);
        cells.filter(|&cell| is_ground(cell)).count()
    });
    match (right.cmp(&left), below.cmp(&above)) {
        (Greater, Greater) => Some("slope_up"),
        (Less, Greater) => Some("slope_down"),
        (Less, Less) => Some("ceiling_up"),
        (Greater, Less) => Some("ceiling_down"),
        _ => None,
    }
}
