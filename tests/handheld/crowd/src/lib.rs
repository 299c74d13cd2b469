//! A player among 2,000 monsters on hills. Every one patrols on every tick, on screen or not.

#![no_std]

use heapless::Vec;
use serde::{Serialize, Serializer};
use surefoot::{Body, Fx, Patrol, Player, Point, Side, Size, Terrain, Tile};
use surefoot_kit::{Buttons, Camera, Frame, Game, Level, Sprite, Status, View};

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

const MONSTERS: usize = 2000;
/// How many come in one tick. Landing costs more than walking, and all at once would drop a frame.
const WAVE: usize = 250;
const MONSTERS_A_CELL: i32 = 7;
const MONSTER: Size = Size::new(8, 8);
const WALK: [Sprite<'static>; 4] = [
    sprites::MITE_1,
    sprites::MITE_2,
    sprites::MITE_3,
    sprites::MITE_4,
];

/// The game.
#[derive(Clone, Serialize)]
pub struct Crowd {
    player: Player,
    camera: Camera,
    #[serde(serialize_with = "digest")]
    monsters: Vec<Body, MONSTERS>,
}

impl Crowd {
    /// All of them.
    pub fn monsters(&self) -> &[Body] {
        &self.monsters
    }

    /// Those that are drawn. The level's art is not scaled, so its pixels are the screen's.
    pub fn on_screen(&self, view: &View) -> impl Iterator<Item = &Body> {
        let (corner, size) = (view.scroll(), Self::SCREEN);
        // One comparison an axis: what lies before the screen wraps round to beyond it.
        let shows = |offset: i32, side: u16, screen: u16| {
            ((offset + i32::from(side)) as u32) < u32::from(screen + side)
        };
        self.monsters.iter().filter(move |monster| {
            let Point { x, y } = monster.corner();
            shows(x - corner.x, MONSTER.width, size.width)
                && shows(y - corner.y, MONSTER.height, size.height)
        })
    }
}

impl Game for Crowd {
    const ID: &'static str = "crowd";
    const SCREEN: Size = surefoot_handheld::SCREEN;

    /// A state that is filled here is then copied to its place, and the stack has no room for two.
    /// So the monsters come in the first ticks.
    fn start(level: &Level<'_>) -> Self {
        Self {
            player: Player::new(level.start(), &level.tuning()),
            camera: Camera::new(level, Self::SCREEN, level.start()),
            monsters: Vec::new(),
        }
    }

    fn step(&mut self, level: &Level<'_>, buttons: Buttons) -> Status {
        self.player.step(level, &level.tuning(), buttons.into());
        self.camera.follow(level, self.player.body.feet());
        patrol(&mut self.monsters, level);
        if !self.monsters.is_full() {
            let wave = spread(level).skip(self.monsters.len()).take(WAVE);
            self.monsters.extend(wave);
        }
        Status::Playing
    }

    fn draw(&self, level: &Level<'_>, frame: &mut Frame<'_>) {
        let view = self.view(level);
        frame.palette_mut().set_game_colours(&sprites::COLOURS);
        level.draw_behind(&view, frame);
        for monster in self.on_screen(&view) {
            let corner = monster.corner();
            let sprite = WALK[(corner.x >> 1) as usize % WALK.len()];
            let faces_left = Patrol::facing(monster) == Side::Left;
            frame.blit(sprite.mirrored(faces_left), corner - view.scroll());
        }
        let sprite = sprites::STAND.mirrored(self.player.facing() == Side::Left);
        frame.blit_scaled(sprite, view.rect(self.player.body.rect()));
        level.draw_in_front(&view, frame);
    }

    fn player(&self) -> &Body {
        &self.player.body
    }

    fn place_player(&mut self, level: &Level<'_>, feet: Point) {
        self.player = Player::new(feet, &level.tuning());
        self.camera = Camera::new(level, Self::SCREEN, feet);
    }

    fn view(&self, level: &Level<'_>) -> View {
        self.camera.view(level)
    }
}

/// Out of line, so that the loop has the registers to itself.
#[inline(never)]
fn patrol(monsters: &mut [Body], level: &Level<'_>) {
    for monster in monsters {
        Patrol::DEFAULT.step(monster, level);
    }
}

/// Stands some monsters in each empty cell that has a block under it, until there are enough.
fn spread(level: &Level<'_>) -> impl Iterator<Item = Body> {
    let grid = level.grid();
    let floors = grid.cells_in(level.bounds()).filter(|cell| {
        level.tile(cell.x, cell.y + 1) == Tile::SOLID && level.tile(cell.x, cell.y) == Tile::EMPTY
    });
    let groups = floors.flat_map(move |cell| {
        let floor = grid.cell_rect(cell);
        (0..MONSTERS_A_CELL).map(move |place| {
            let feet = Point::new(
                floor.left + i32::from(MONSTER.width) / 2 + place,
                floor.bottom,
            );
            let mut monster = Body::standing_at(feet, MONSTER);
            monster.velocity.x = Fx::from_int(place & 1);
            monster
        })
    });
    groups.take(MONSTERS)
}

/// The firmware hashes the state once a second, and a byte at a time these would take a whole frame.
/// So all that a patrol changes is first folded into one word.
fn digest<S: Serializer>(monsters: &[Body], serializer: S) -> Result<S::Ok, S::Error> {
    let mut sum = 0_i32;
    let mut add = |word: i32| sum = (sum.rotate_left(5) ^ word).wrapping_mul(0x0100_0193);
    for monster in monsters {
        let corner = monster.corner();
        add(corner.x);
        add(corner.y);
        for motion in [monster.velocity, monster.remainder()] {
            add(motion.x.to_bits());
            add(motion.y.to_bits());
        }
        add(monster.is_grounded().into());
    }
    serializer.serialize_i32(sum)
}
