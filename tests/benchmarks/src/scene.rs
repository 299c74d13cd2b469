//! The seeded maps and starts that every engine gets.

use core::iter::{once, repeat_n};
use core::ops::RangeInclusive;

use fastrand::Rng;
use surefoot::{Grid, Point, Rect, Size, TileMap};

pub const TILE: i32 = 16;
pub const BODY: Size = Size::new(12, 14);
pub const GRAVITY: f32 = 0.25;
pub const MAX_FALL: f32 = 8.0;
pub const JUMP: f32 = -5.5;
pub const LIFT: Size = Size::new(48, 8);
pub const LIFTS: usize = 32;
pub const M0PLUS_BODIES: usize = 400;
/// Fewer, since each takes the emulator much longer.
pub const M0PLUS_CONTROLLERS: usize = 40;

const COLUMNS: usize = 256;
const STOREYS: usize = 7;
/// Ticks in each direction, at a pixel a tick.
const LIFT_TRAVEL: usize = 32;
/// Rows from one floor to the next.
const STOREY: usize = 9;
const CORRIDORS: usize = 9;
/// The same, between corridors. Both styles make a map of the same size.
const CORRIDOR: usize = 7;
const HAZARDS: usize = 100;

/// The Cortex-M0+ has no heap, so there a list has a capacity.
#[cfg(target_os = "none")]
pub type List<T, const ON_M0PLUS: usize> = heapless::Vec<T, ON_M0PLUS>;
#[cfg(not(target_os = "none"))]
pub type List<T, const ON_M0PLUS: usize> = Vec<T>;

/// What a scene holds, whatever its seed.
#[derive(Clone, Copy)]
pub struct Plan {
    pub name: &'static str,
    pub style: Style,
    pub has_hills: bool,
    pub has_hazards: bool,
    pub body: Size,
    pub lifts: usize,
    /// Solids that no body comes near, for the one engine that asks.
    pub distant_solids: usize,
    pub motion: Motion,
    pub columns: usize,
    pub storeys: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Tall rooms, with walls between them.
    Rooms,
    /// Low and as long as the map, with blocks to jump over.
    Corridors,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Walk,
    Run,
    Fast,
    /// As `Patrol::DEFAULT`, which only Surefoot has.
    Patrol,
    /// As a `Player` that looks for hazards and a goal.
    Triggers,
    /// As a `Runner`.
    Momentum,
}

impl Plan {
    pub const FLAT_WALK: Self = Self::new("flat-walk", false, 0, Motion::Walk);
    pub const FLAT_FAST: Self = Self::new("flat-fast", false, 0, Motion::Fast);
    pub const LIFTS_WALK: Self = Self::new("lifts-walk", false, LIFTS, Motion::Walk);
    pub const HILLS_WALK: Self = Self::new("hills-walk", true, 0, Motion::Walk);
    pub const HILLS_FAST: Self = Self::new("hills-fast", true, 0, Motion::Fast);
    pub const HILLS_PATROL: Self = Self::new("hills-patrol", true, 0, Motion::Patrol);
    pub const ALL: [Self; 6] = [
        Self::FLAT_WALK,
        Self::FLAT_FAST,
        Self::LIFTS_WALK,
        Self::HILLS_WALK,
        Self::HILLS_FAST,
        Self::HILLS_PATROL,
    ];

    pub const REACH_FLAT: Self = Self {
        style: Style::Corridors,
        storeys: CORRIDORS,
        ..Self::new("reach-flat", false, 0, Motion::Walk)
    };
    pub const REACH_HILLS: Self = Self {
        has_hills: true,
        ..Self::REACH_FLAT.named("reach-hills")
    };
    pub const REACH_TRIGGERS: Self = Self {
        has_hazards: true,
        lifts: 2,
        motion: Motion::Triggers,
        ..Self::REACH_HILLS.named("reach-player-triggers")
    };
    pub const REACH_RUNNER: Self = Self {
        motion: Motion::Momentum,
        ..Self::REACH_HILLS.named("reach-runner")
    };

    pub const ON_M0PLUS: [Self; 8] = [
        Self::FLAT_WALK,
        Self::FLAT_FAST,
        Self::LIFTS_WALK,
        Self::HILLS_WALK,
        Self::HILLS_FAST,
        Self::HILLS_PATROL,
        Self::REACH_TRIGGERS,
        Self::REACH_RUNNER,
    ];

    const fn new(name: &'static str, has_hills: bool, lifts: usize, motion: Motion) -> Self {
        Self {
            name,
            style: Style::Rooms,
            has_hills,
            has_hazards: false,
            body: BODY,
            lifts,
            distant_solids: 0,
            motion,
            columns: COLUMNS,
            storeys: STOREYS,
        }
    }

    pub const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub const fn rows(&self) -> usize {
        self.storeys * self.storey() + 1
    }

    pub const fn m0plus_bodies(&self) -> usize {
        match self.motion {
            Motion::Triggers | Motion::Momentum => M0PLUS_CONTROLLERS,
            _ => M0PLUS_BODIES,
        }
    }

    const fn storey(&self) -> usize {
        match self.style {
            Style::Rooms => STOREY,
            Style::Corridors => CORRIDOR,
        }
    }
}

pub struct Scene {
    pub plan: Plan,
    pub seed: u64,
    /// [`TileMap`]'s symbols, a line a row.
    pub art: List<u8, { (COLUMNS + 1) * (STOREYS * STOREY + 1) }>,
    /// The columns and rows of each hill.
    pub hills: List<Rect, { STOREYS * COLUMNS / 6 }>,
    /// Each body's top left corner and sideways speed.
    pub starts: List<(Point, f32), M0PLUS_BODIES>,
    /// Each lift's top left corner.
    pub lifts: List<Point, LIFTS>,
}

impl Scene {
    pub fn new(plan: Plan, seed: u64, bodies: usize) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let mut scene = Self::bare(plan, seed);
        for storey in 1..=plan.storeys {
            scene.furnish(storey * plan.storey(), rng);
        }
        scene.starts = (0..bodies).map(|_| scene.pick_start(rng)).collect();
        scene.lifts = (0..plan.lifts).map(|_| scene.pick_lane(rng)).collect();
        if plan.has_hazards {
            (0..HAZARDS).for_each(|_| scene.lay_hazard(rng));
        }
        scene
    }

    /// Every lift's sideways speed on a tick.
    pub fn lift_speed(tick: usize) -> i32 {
        if (tick / LIFT_TRAVEL).is_multiple_of(2) {
            1
        } else {
            -1
        }
    }

    pub fn map(&self) -> TileMap<'_> {
        let art = str::from_utf8(&self.art).expect("the symbols are ASCII");
        TileMap::from_ascii(Grid::DEFAULT, art).expect("the generator draws a rectangle")
    }

    /// Where a cell is in `art`.
    pub fn index(&self, column: usize, row: usize) -> usize {
        row * (self.plan.columns + 1) + column
    }

    /// Only the border and the floors.
    fn bare(plan: Plan, seed: u64) -> Self {
        let line = |row: usize| {
            let inner = if row.is_multiple_of(plan.storey()) {
                b'#'
            } else {
                b'.'
            };
            once(b'#')
                .chain(repeat_n(inner, plan.columns - 2))
                .chain(*b"#\n")
        };
        Self {
            plan,
            seed,
            art: (0..plan.rows()).flat_map(line).collect(),
            hills: Default::default(),
            starts: Default::default(),
            lifts: Default::default(),
        }
    }

    fn furnish(&mut self, floor: usize, rng: &mut Rng) {
        let mut end = 1;
        loop {
            let left = end + pick(rng, 3..=8);
            let feature = Feature::pick(self.plan.style, rng);
            let (width, height) = feature.size();
            end = left + width;
            if end + 2 > self.plan.columns {
                return;
            }
            if let Feature::Hill { .. } = feature {
                if !self.plan.has_hills {
                    continue;
                }
                let corner = Point::new(left as i32, (floor - height) as i32);
                let size = Size::new(width as u16, height as u16);
                self.hills.extend([Rect::new(corner, size)]);
            }
            for level in 0..height {
                for across in 0..width {
                    let cell = self.index(left + across, floor - 1 - level);
                    self.art[cell] = feature.symbol(across, level);
                }
            }
        }
    }

    fn pick_start(&self, rng: &mut Rng) -> (Point, f32) {
        let speed = match self.plan.motion {
            Motion::Run => 6.0,
            Motion::Fast => 40.0,
            _ => 1.5,
        };
        let Size { width, height } = self.plan.body;
        let [columns, rows] =
            [width, height].map(|side| usize::from(side + 2).div_ceil(TILE as usize));
        loop {
            let column = pick(rng, 0..=self.plan.columns - 1);
            let row = pick(rng, 0..=self.plan.rows() - 1);
            // The border ends each search before the art does.
            let is_clear =
                |row| (column..column + columns).all(|at| self.art[self.index(at, row)] == b'.');
            if (row..row + rows).all(is_clear) {
                let corner = Point::new(column as i32 * TILE + 2, row as i32 * TILE + 2);
                return (corner, if rng.bool() { speed } else { -speed });
            }
        }
    }

    /// A place for a lift, two tiles above a floor, with room to move and to spare at both ends.
    fn pick_lane(&self, rng: &mut Rng) -> Point {
        loop {
            let column = pick(rng, 1..=self.plan.columns - 9);
            let row = self.plan.storey() * pick(rng, 1..=self.plan.storeys) - 2;
            let is_clear = |row| self.art[self.index(column, row)..].starts_with(&[b'.'; 7]);
            if is_clear(row - 1) && is_clear(row) {
                return Point::new((column as i32 + 1) * TILE, row as i32 * TILE);
            }
        }
    }

    /// In an empty cell on a floor.
    fn lay_hazard(&mut self, rng: &mut Rng) {
        loop {
            let column = pick(rng, 1..=self.plan.columns - 2);
            let row = self.plan.storey() * pick(rng, 1..=self.plan.storeys) - 1;
            let cell = self.index(column, row);
            if self.art[cell] == b'.' {
                self.art[cell] = b'^';
                return;
            }
        }
    }
}

/// Something that stands on a floor. Sizes are in cells.
#[derive(Clone, Copy)]
enum Feature {
    Wall {
        width: usize,
        height: usize,
    },
    Shelf {
        symbol: u8,
        width: usize,
        height: usize,
    },
    Hill {
        up: &'static [u8],
        down: &'static [u8],
        height: usize,
        top: usize,
    },
}

impl Feature {
    fn pick(style: Style, rng: &mut Rng) -> Self {
        let shelf = |rng: &mut Rng, symbol| Self::Shelf {
            symbol,
            width: pick(rng, 2..=5),
            height: pick(rng, 2..=3),
        };
        let hill = |rng: &mut Rng, up, down| Self::Hill {
            up,
            down,
            height: pick(rng, 1..=2),
            top: pick(rng, 1..=3),
        };
        match rng.u8(..10) {
            0..=1 if style == Style::Corridors => Self::Wall {
                width: pick(rng, 1..=3),
                height: pick(rng, 1..=2),
            },
            0 => Self::Wall {
                width: 1,
                height: STOREY - 1,
            },
            1 => Self::Wall {
                width: 1,
                height: pick(rng, 1..=2),
            },
            2..=4 => shelf(rng, b'='),
            5 => shelf(rng, b'#'),
            6..=7 => hill(rng, b"/", b"\\"),
            _ => hill(rng, b"([", b"])"),
        }
    }

    fn size(self) -> (usize, usize) {
        match self {
            Self::Wall { width, height } | Self::Shelf { width, height, .. } => (width, height),
            Self::Hill {
                up, height, top, ..
            } => (top + 2 * height * up.len(), height),
        }
    }

    /// Levels count up from the floor.
    fn symbol(self, across: usize, level: usize) -> u8 {
        match self {
            Self::Wall { .. } => b'#',
            Self::Shelf { symbol, height, .. } if level + 1 == height => symbol,
            Self::Shelf { .. } => b'.',
            Self::Hill { up, down, .. } => {
                let air = level * up.len();
                let earth = self.size().0 - 2 * (air + up.len());
                let line = repeat_n(&b'.', air).chain(up).chain(repeat_n(&b'#', earth));
                *line.chain(down).nth(across).unwrap_or(&b'.')
            }
        }
    }
}

/// Unlike `Rng::usize`, it picks the same on every target.
fn pick(rng: &mut Rng, range: RangeInclusive<usize>) -> usize {
    rng.u32(*range.start() as u32..=*range.end() as u32) as usize
}
