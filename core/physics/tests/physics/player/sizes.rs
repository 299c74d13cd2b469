//! The default feel works on tiles of every size.

use surefoot::{Controls, Grid, Player, PlayerState, Point, TileMap, Tuning};

use super::{DOWN, IDLE, JUMP, RIGHT, UP};

const SIZES: [i32; 9] = [4, 5, 7, 8, 16, 21, 70, 255, 256];

struct Play {
    map: TileMap<'static>,
    tuning: Tuning,
    player: Player,
}

impl Play {
    /// The player stands in the middle of the cell marked `P`.
    fn new(art: &'static str, size: i32) -> Self {
        let grid = Grid::new(size as u16, size as u16).unwrap();
        let map = TileMap::from_ascii(grid, art).unwrap();
        let cell = grid.cell_rect(map.cells_of('P').next().unwrap());
        let tuning = Tuning::for_tile(size as u16);
        let player = Player::new(Point::new(cell.left + size / 2, cell.bottom), &tuning);
        Self {
            map,
            tuning,
            player,
        }
    }

    /// Returns the state, and the height of the feet.
    fn hold(&mut self, controls: Controls, ticks: u32) -> (PlayerState, i32) {
        for _ in 0..ticks {
            self.player.step(&self.map, &self.tuning, controls);
        }
        (self.player.state(), self.player.body.feet().y)
    }
}

#[test]
fn a_hatch_is_climbed_both_ways_from_anywhere_that_the_ladder_is_grabbed() {
    for size in SIZES {
        for offset in [0, size / 2, size - 1] {
            let mut play = Play::new("...\n#T#\n.H.\nPH.\n###", size);
            let shift = Point::new(size - size / 2 + offset, 0);
            for (way, row) in [(UP, 1), (DOWN, 4)] {
                let (body, x) = (&mut play.player.body, size / 2 + shift.x);
                body.teleport(body.rect().corner() + Point::new(x - body.feet().x, 0));
                play.hold(IDLE, 1);
                let end = play.hold(way, 100);
                assert_eq!(end, (PlayerState::Standing, row * size), "{size}, {offset}");
            }
        }
    }
}

#[test]
fn a_player_floats_steadily_and_leaps_onto_a_bank_that_is_a_tile_high() {
    for size in SIZES {
        let mut play = Play::new(
            "######\n#....#\n#P..##\n#~~~##\n#~~~##\n#~~~##\n######",
            size,
        );
        let (_, level) = play.hold(IDLE, 600);
        for _ in 0..200 {
            let (state, feet) = play.hold(IDLE, 1);
            assert_eq!(state, PlayerState::Swimming, "{size}");
            assert!((feet - level).abs() <= 2, "{size}");
        }
        play.hold(RIGHT, 60);
        play.hold(
            Controls {
                right: true,
                ..JUMP
            },
            30,
        );
        assert_eq!(
            play.hold(RIGHT, 60),
            (PlayerState::Standing, 2 * size),
            "{size}"
        );
    }
}

#[test]
fn a_swimmer_walks_out_up_a_beach() {
    for size in SIZES {
        let mut play = Play::new(".P.....#\n#~~([###\n########", size);
        play.hold(IDLE, 100);
        assert_eq!(
            play.hold(RIGHT, 200),
            (PlayerState::Standing, size),
            "{size}"
        );
    }
}

#[test]
fn a_dash_follows_a_hill_without_leaving_it() {
    for size in SIZES {
        let mut play = Play::new("P/\\([])....\n###########", size);
        play.tuning.dash_speed = play.tuning.max_fall;
        play.tuning.dash_ticks = 20;
        play.hold(IDLE, 1);
        for _ in 0..20 {
            let (state, _) = play.hold(Controls { dash: true, ..IDLE }, 1);
            assert!(
                state == PlayerState::Dashing && play.player.body.is_grounded(),
                "{size}"
            );
        }
        assert!(play.player.body.feet().x > 7 * size, "{size}");
    }
}
