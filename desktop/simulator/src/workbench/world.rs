//! Questions about the world of any game, asked through its public hooks.

use std::fmt::Debug;

use surefoot::{Point, Rect, Side, Terrain, WORLD_LIMIT};
use surefoot_kit::{Buttons, Game, Inspector, Play, Status, TICKS_PER_SECOND, View};

/// How many tiles away the player may be put, when there is no room where it was asked for.
const REACH_FOR_ROOM: i32 = 8;
const LONGEST_JUMP: u32 = 4 * TICKS_PER_SECOND;
/// A player that is still on the ground after this many ticks cannot jump.
const LONGEST_TAKE_OFF: u32 = TICKS_PER_SECOND / 3;

/// The values that the game shows, by name.
pub(super) type Values = Vec<(String, String)>;

/// Lends `look` all that the player collides with.
pub(super) fn inspect<G: Game, T>(
    play: &Play<'_, G>,
    mut look: impl FnMut(&dyn Terrain) -> T,
) -> (T, Values) {
    struct Visit<'a, T> {
        look: &'a mut dyn FnMut(&dyn Terrain) -> T,
        seen: Option<T>,
        values: Values,
    }
    impl<T> Inspector for Visit<'_, T> {
        fn terrain(&mut self, terrain: &dyn Terrain) {
            self.seen = Some((self.look)(terrain));
        }

        fn value(&mut self, name: &str, value: &dyn Debug) {
            self.values.push((name.into(), format!("{value:?}")));
        }
    }
    let mut visit = Visit {
        look: &mut look,
        seen: None,
        values: Vec::new(),
    };
    play.game().inspect(play.level(), &mut visit);
    let Visit { seen, values, .. } = visit;
    (seen.unwrap_or_else(|| look(play.level())), values)
}

/// The nearest place in line with `feet` where the player is within the map and clear of its walls.
pub(super) fn room_near<G: Game>(mut play: Play<'_, G>, feet: Point) -> Point {
    let bounds = play.level().bounds();
    let x = feet.x.clamp(bounds.left, bounds.right);
    let feet = Point::new(x, feet.y.clamp(-WORLD_LIMIT, bounds.bottom));
    play.place_player(feet);
    let player = *play.game().player();
    let reach = REACH_FOR_ROOM * i32::from(play.level().grid().tile_size().height);
    let (nudge, _) = inspect(&play, |terrain| {
        let ways = |by: i32| [(0, -by), (-by, 0), (by, 0), (0, by)];
        let mut nudges = (0..reach).flat_map(ways).map(|(x, y)| Point::new(x, y));
        nudges.find(|&nudge| {
            let (mut body, to) = (player, feet + nudge);
            body.teleport(player.rect().corner() + nudge);
            (-WORLD_LIMIT..=bounds.bottom).contains(&to.y) && body.is_free(&terrain)
        })
    });
    feet + nudge.unwrap_or(Point::ZERO)
}

/// The level pixel that `view` shows at a point of the screen.
pub(super) fn level_point(view: &View, screen: Point) -> Point {
    // The last level pixel that starts at or before it, by halving: a view has no inverse.
    let find = |axis: fn(Point) -> i32| {
        let steps = (0..=WORLD_LIMIT.ilog2() + 1).rev().map(|power| 1 << power);
        steps.fold(-WORLD_LIMIT, |found, step: i32| {
            let next = (found + step).min(WORLD_LIMIT);
            let is_before = axis(view.point(Point::new(next, next))) <= axis(screen);
            if is_before { next } else { found }
        })
    };
    Point::new(find(|point| point.x), find(|point| point.y))
}

/// Where the player's feet go in a full jump, found by playing a copy of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct JumpArc {
    pub(super) path: Vec<Point>,
    /// The player at the end of it.
    pub(super) landing: Rect,
    down: Side,
}

impl JumpArc {
    /// `toward` is held all the way. `held` is what the last tick had.
    pub(super) fn of<G: Game>(mut play: Play<'_, G>, toward: Buttons, held: Buttons) -> Self {
        if held.contains(Buttons::JUMP) && play.game().player().is_grounded() {
            play.step(Buttons::NONE);
        }
        let down = play.game().player().down();
        let (mut path, mut has_left) = (vec![play.game().player().feet()], false);
        for tick in 0..LONGEST_JUMP {
            play.step(toward | Buttons::JUMP);
            let player = play.game().player();
            path.push(player.feet());
            let has_landed = player.is_grounded() && (has_left || tick == LONGEST_TAKE_OFF);
            if has_landed || play.status() != Status::Playing {
                break;
            }
            has_left |= !player.is_grounded();
        }
        let landing = play.game().player().rect();
        Self {
            path,
            landing,
            down,
        }
    }

    /// How far it rises above its start, and how far across it ends, in pixels.
    pub(super) fn reach(&self) -> Point {
        let upright = self.path.iter().map(|&feet| {
            let Point { x, y } = feet - self.path[0];
            let (across, down) = if self.down.is_horizontal() {
                (y, x)
            } else {
                (x, y)
            };
            Point::new(across.abs(), -down * self.down.sign())
        });
        upright.fold(Point::ZERO, |reach, at| Point::new(at.x, at.y.max(reach.y)))
    }
}
