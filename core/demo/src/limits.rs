//! How much a level may hold. The state has no heap and must fit a handheld's RAM, and no level may
//! make a tick endless.
//!
//! A level is counted here, once, and an [`Excess`] is reported. So the stores just stop when full.

use core::fmt;

use serde::{Deserialize, Serialize};
use surefoot::{Point, Size, Terrain};
use surefoot_kit::Level;

use crate::objects::objects;
use crate::{blocks, monsters};

pub(crate) const MONSTERS: usize = 448;
pub(crate) const BOSSES: usize = 4;
pub(crate) const MACHINES: usize = 40;
pub(crate) const COINS: usize = 500;
pub(crate) const FLAGS: usize = 32;
pub(crate) const SPRINGS: usize = 64;
pub(crate) const SWITCHERS: usize = 128;
pub(crate) const BLOCKS: usize = 128;
/// Along a side of the player or a crate. A move takes time for each cell under the body.
const BODY_TILES: u16 = 32;

/// What is limited, to how many, and how to count it.
type Limit = (&'static str, usize, fn(&Level<'_>) -> usize);

static LIMITS: [Limit; 11] = [
    ("objects", u16::MAX as usize, |level| {
        level.objects().count()
    }),
    ("monsters", MONSTERS, monsters::count),
    ("bosses", BOSSES, |level| count(level, "boss")),
    ("lifts and crates", MACHINES, |level| {
        count(level, "lift") + count(level, "crate")
    }),
    ("coins", COINS, |level| count(level, "coin")),
    ("checkpoints", FLAGS, |level| count(level, "checkpoint")),
    ("goals", FLAGS, |level| count(level, "goal")),
    ("springs", SPRINGS, |level| count(level, "spring")),
    ("switchers", SWITCHERS, |level| count(level, "switcher")),
    ("breakable and door cells", BLOCKS, blocks::count),
    (
        "tiles to a side of the player or a crate",
        BODY_TILES as usize,
        longest_side,
    ),
];

fn count(level: &Level<'_>, class: &'static str) -> usize {
    objects(level, class).count()
}

/// The player and the crates are cut to this size.
pub(crate) fn largest_body(level: &Level<'_>) -> Size {
    let tile = level.grid().tile_size();
    Size::new(tile.width * BODY_TILES, tile.height * BODY_TILES)
}

/// In tiles, of the player and the crates as the level has them.
fn longest_side(level: &Level<'_>) -> usize {
    let (tuning, grid) = (level.tuning(), level.grid());
    let height = tuning.player_height.max(tuning.crouch_height);
    let player = Point::new(tuning.player_width.into(), height.into());
    let crates =
        objects(level, "crate").map(|(_, it)| Point::new(it.rect.width(), it.rect.height()));
    let last_cells = crates
        .chain([player])
        .map(|size| grid.cell_at(size - Point::new(1, 1)));
    last_cells.fold(0, |most, cell| most.max(cell.x).max(cell.y)) as usize + 1
}

/// A level has more of something than the game can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Excess {
    limit: u8,
    found: u32,
}

impl Excess {
    /// The first limit that `level` is past.
    pub(crate) fn of(level: &Level<'_>) -> Option<Self> {
        (0..).zip(&LIMITS).find_map(|(limit, &(_, most, count))| {
            let found = count(level);
            (found > most).then(|| Self {
                limit,
                found: found.try_into().unwrap_or(u32::MAX),
            })
        })
    }
}

impl fmt::Display for Excess {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (what, most, _) = LIMITS.get(usize::from(self.limit)).ok_or(fmt::Error)?;
        write!(
            formatter,
            "it has {} {what}, but the game holds {most}",
            self.found
        )
    }
}
