//! Random levels that can be won, since the goal is put where a random play got to.

use std::collections::HashSet;

use fastrand::Rng;
use surefoot::{Point, Rect, Terrain};
use surefoot_demo::Demo;
use surefoot_kit::{Buttons, Game, Level, Status};

use crate::sketch::Sketch;

type Rows = Vec<Vec<u8>>;

pub(crate) fn winnable(seed: u64) -> Level<'static> {
    let rng = &mut Rng::with_seed(seed);
    let sketch = scenery(rng);
    let (inputs, body) = wander(&sketch.level(), rng);
    let side = [1, sketch.tile / 2, sketch.tile][rng.usize(..3)].into();
    let (x, y) = ((body.left + body.right) / 2, (body.top + body.bottom) / 2);
    let goal = [x - side / 2, y - side / 2, side, side];
    let level = sketch.with("goal", goal, &[]).level();

    let mut game = Demo::start(&level);
    let wins = |buttons| game.step(&level, buttons) == Status::Won;
    assert!(inputs.into_iter().any(wins), "seed {seed} is not winnable");
    level
}

/// A level with no goal.
fn scenery(rng: &mut Rng) -> Sketch {
    let mut rows = [hills, cave, tower, rubble][rng.usize(..4)](rng);
    let mut floors = floors(&rows);
    // The start is in the lowest, leftmost fifth.
    floors.sort_by_key(|&(x, y)| x + rows.len() - y);
    let (x, y) = floors.remove(rng.usize(..=floors.len() / 5));
    rows[y][x] = b'P';
    rng.shuffle(&mut floors);
    for (mark, most) in [(b'm', 14), (b'^', 10), (b'c', 3), (b'C', 3), (b'B', 8)] {
        let count = rng.usize(..=most).min(floors.len()) * usize::from(rng.u8(..3) > 0);
        floors.drain(..count).for_each(|(x, y)| rows[y][x] = mark);
    }
    for (x, y) in floors.into_iter().take(rng.usize(..6)) {
        let length = rng.usize(3..10);
        let air = (0..=y).rev().take_while(|&y| rows[y][x] == b'.');
        let ladder: Vec<_> = air.take(length).collect();
        for &y in &ladder {
            rows[y][x] = if Some(&y) == ladder.last() {
                b'T'
            } else {
                b'H'
            };
        }
    }

    let tile = [8, 12, 16, 16, 18, 24, 32, 64][rng.usize(..8)];
    let mut sketch = Sketch::of(rows, tile).tuned(&tuning(rng, tile.into()));
    let (tile, columns, rows) = (i32::from(tile), sketch.rows[0].len(), sketch.rows.len());
    for _ in 0..rng.usize(..7) {
        let (x, y) = (rng.i32(0..columns as i32), rng.i32(2..rows as i32));
        let travel = |rng: &mut Rng| f64::from(rng.i32(-8..=8) * tile * rng.i32(0..2));
        let values = [
            ("dx", travel(rng)),
            ("dy", travel(rng)),
            ("speed", (0.4 + 1.6 * rng.f64()) * f64::from(tile) / 16.0),
            ("one_way", f64::from(rng.u8(..2))),
        ];
        let rect = [x * tile, y * tile, rng.i32(2..5) * tile, tile / 2];
        sketch = sketch.with("lift", rect, &values);
    }
    sketch
}

fn tuning(rng: &mut Rng, tile: f64) -> Vec<(&'static str, f64)> {
    let scale = tile / 16.0;
    let mut between = |least: f64, most: f64| (least + (most - least) * rng.f64()) * scale;
    let height = between(8.0, 26.0).round();
    let mut values = vec![
        ("player_width", between(6.0, 15.0).round()),
        ("player_height", height),
        ("run_speed", between(1.2, 4.0)),
        ("run_acceleration", between(0.06, 0.8)),
        ("gravity", between(0.17, 0.4)),
        ("jump_speed", between(4.5, 7.0)),
        ("max_fall", between(3.0, 10.0)),
        ("dash_speed", between(4.0, 7.0)),
        ("wall_slide_speed", between(0.5, 2.0)),
        ("crouch_height", between(4.0, 7.0).round()),
        ("wall_jumps", f64::from(rng.u8(1..5))),
        ("coyote_ticks", f64::from(rng.u8(..4))),
    ];
    let share = rng.u8(..4);
    values.retain(|_| rng.u8(..4) < share);
    values
}

/// Ground that rises and falls, with pits, pools and platforms.
fn hills(rng: &mut Rng) -> Rows {
    let (columns, height) = (rng.usize(60..240), rng.usize(16..32));
    let mut rows = vec![vec![b'.'; columns]; height];
    let (mut x, mut ground) = (0, height - 4);
    while x < columns {
        let (kind, length) = (if x == 0 { 0 } else { rng.u8(..10) }, rng.usize(2..6));
        if kind == 1 {
            ground = (ground + rng.usize(..7))
                .saturating_sub(3)
                .clamp(5, height - 3);
        }
        let surface = [b'#', b'#', b'#', b'#', b'i', b'>'][rng.usize(..6)];
        for x in x..(x + length).min(columns) {
            let (top, mark, depth) = match kind {
                2 => continue,
                3 if ground > 6 => (ground - 1, b'/', 1),
                4 if ground < height - 3 => (ground, b'\\', 1),
                5 => (ground, b'~', 5.min(height - 1 - ground)),
                _ => (ground, surface, 1),
            };
            for (y, row) in rows[top..].iter_mut().enumerate() {
                row[x] = if y < depth { mark } else { b'#' };
            }
            ground = top + usize::from(mark == b'\\');
        }
        x += length;
    }
    scatter(&mut rows, rng, columns / 4, b"==#_");
    rows
}

/// Tunnels dug by a walk, some of them flooded.
fn cave(rng: &mut Rng) -> Rows {
    let (columns, height) = (rng.usize(40..120), rng.usize(24..60));
    let mut rows = vec![vec![b'#'; columns]; height];
    let (mut x, mut y) = (2_usize, height - 6);
    for _ in 0..columns * height / 40 {
        let (across, down) = [
            (1, 0),
            (1, 0),
            (-1, 0),
            (0, -1),
            (0, 1),
            (1, -1),
            (-1, -1),
            (-1, 1),
        ][rng.usize(..8)];
        let (side, mark) = (rng.usize(2..5), if rng.u8(..9) == 0 { b'~' } else { b'.' });
        for _ in 0..rng.usize(2..9) {
            x = x.saturating_add_signed(across).clamp(1, columns - 5);
            y = y.saturating_add_signed(down).clamp(1, height - 5);
            rows[y..y + side]
                .iter_mut()
                .for_each(|row| row[x..x + side].fill(mark));
        }
    }
    rows[height - 3][1..5].fill(b'.');
    rows[height - 2][1..5].fill(b'#');
    scatter(&mut rows, rng, columns * height / 50, b"=");
    rows
}

/// Storeys with a gap or two each, so that the way up leads back and forth.
fn tower(rng: &mut Rng) -> Rows {
    let (columns, storey) = (rng.usize(16..70), rng.usize(3..6));
    let height = storey * rng.usize(5..16) + 1;
    let mut rows = vec![vec![b'.'; columns]; height];
    for y in (storey..height).step_by(storey) {
        rows[y].fill(b'#');
        for _ in 0..rng.usize(1..3) * usize::from(y < height - 1) {
            let x = rng.usize(..columns - 3);
            rows[y][x..x + 3].fill([b'.', b'='][rng.usize(..2)]);
            rows[y + storey / 2 + 1][x + rng.usize(..3)] = b'=';
        }
    }
    rows
}

/// Loose tiles of every kind.
fn rubble(rng: &mut Rng) -> Rows {
    let (columns, height) = (rng.usize(30..120), rng.usize(14..44));
    let mut rows = vec![vec![b'.'; columns]; height];
    rows[height - 1].fill(b'#');
    let count = columns * height / rng.usize(10..30);
    scatter(&mut rows, rng, count, b"####==/\\ab~~^i>_{f|H");
    rows[height - 2][..2].fill(b'.');
    rows
}

/// Short runs of tiles, in the air.
fn scatter(rows: &mut Rows, rng: &mut Rng, count: usize, marks: &[u8]) {
    for _ in 0..count {
        let (x, y) = (rng.usize(2..rows[0].len()), rng.usize(2..rows.len()));
        let (mark, length) = (marks[rng.usize(..marks.len())], rng.usize(1..5));
        let run = rows[y][x..].iter_mut().take(length);
        run.filter(|cell| **cell == b'.')
            .for_each(|cell| *cell = mark);
    }
}

/// The cells of air that have a floor.
fn floors(rows: &Rows) -> Vec<(usize, usize)> {
    let cells = (1..rows.len()).flat_map(|y| (0..rows[0].len()).map(move |x| (x, y - 1)));
    let has_floor =
        |&(x, y): &(usize, usize)| rows[y][x] == b'.' && b"#i>".contains(&rows[y + 1][x]);
    cells.filter(has_floor).collect()
}

/// Plays at random for 5 to 15 minutes, changing buttons on any tick. Gives the inputs up to where
/// the player was farthest, highest, or last somewhere new, and its rectangle there.
///
/// Two plays in three keep going back to shortly before that point, and so get much farther.
fn wander(level: &Level<'_>, rng: &mut Rng) -> (Vec<Buttons>, Rect) {
    let (mut game, mut inputs) = (Demo::start(level), Vec::new());
    let (aim, ticks, goes_back) = (rng.u8(..4), rng.i64(18_000..54_000), rng.u8(..3) > 0);
    let (mut best, mut record) = ((vec![Buttons::NONE], game.player().rect()), i64::MIN);
    let (mut heading, mut buttons) = (Buttons::RIGHT, Buttons::NONE);
    let mut seen = HashSet::new();
    for tick in 0..ticks {
        if rng.u16(..300) == 0 {
            heading = [Buttons::LEFT, Buttons::RIGHT, Buttons::RIGHT][rng.usize(..3)];
        }
        if rng.u8(..14) == 0 {
            buttons = any_buttons(rng, heading);
        }
        if goes_back && tick % 600 == 599 {
            inputs.clone_from(&best.0);
            inputs.truncate(inputs.len().saturating_sub(rng.usize(..120)));
            game = Demo::start(level);
            inputs.iter().for_each(|&held| _ = game.step(level, held));
        }
        game.step(level, buttons);
        inputs.push(buttons);
        let (feet, body) = (game.player().feet(), game.player().rect());
        let Point { x, y } = feet - level.start();
        let score = match aim {
            0 if seen.insert(level.grid().cell_at(feet)) => tick,
            0 => i64::MIN,
            1 => -i64::from(y),
            _ => i64::from(x).pow(2) + i64::from(y).pow(2),
        };
        if score > record && level.bounds().intersection(body) == body {
            (best, record) = ((inputs.clone(), body), score);
        }
    }
    best
}

fn any_buttons(rng: &mut Rng, heading: Buttons) -> Buttons {
    let strays = [Buttons::NONE, Buttons::LEFT, Buttons::RIGHT];
    let mut buttons = strays.get(rng.usize(..6)).copied().unwrap_or(heading);
    let others = [
        Buttons::JUMP,
        Buttons::UP,
        Buttons::DOWN,
        Buttons::FIRE,
        Buttons::DASH,
    ];
    for (button, tenths) in others.into_iter().zip([5, 2, 1, 2, 2]) {
        if rng.u8(..10) < tenths {
            buttons |= button;
        }
    }
    buttons
}
