//! What a game tells the prover, which searches for inputs that win a level.

use serde::Serialize;
use surefoot::{Point, Rect, Size, Tuning};

use crate::{Buttons, Game, Level};

/// A [`Game`] that `surefoot prove` can search. Every method has a default, so
/// `impl Provable for MyGame {}` is a start. The player's position is [`Game::player`].
///
/// Most methods are hints, and a poor hint only slows the search. Three are promises, on which a
/// verdict of "impossible" rests: [`inputs`](Self::inputs), [`state_key`](Self::state_key) and
/// [`body_limits`](Self::body_limits). Their defaults are true of every game.
pub trait Provable: Game + Send + Sync {
    /// Where the level is won: its objects of class `goal`, unless you say otherwise. The search
    /// heads for them, but only [`Game::step`] decides a win. A game that can be won anywhere gives
    /// the level's bounds.
    fn goals(level: &Level<'_>) -> impl Iterator<Item = Rect> {
        let goals = level.objects().filter(|object| object.class == "goal");
        goals.map(|goal| goal.rect.grown(1, 1))
    }

    /// Whether the search should spend time on `buttons`. By default it leaves out `menu`, and
    /// opposite directions together.
    fn is_worth_trying(buttons: Buttons) -> bool {
        !buttons.contains(Buttons::MENU) && !buttons.has_opposites()
    }

    /// How far the play has come in ways that the player's position does not show, such as keys
    /// held or a boss's wounds. More is better, and each value makes every place worth a new visit.
    fn progress(&self) -> u32 {
        0
    }

    /// Notes what else sets this state apart, each as three numbers of your choice, such as a
    /// crate's index, column and row. This is the key for merging like states: two are alike if
    /// their facts, progress, and the player's place and speed are. A state with a fact that is new
    /// in its neighbourhood is explored further, so keep facts coarse.
    fn facts(&self, _level: &Level<'_>, _note: impl FnMut([i32; 3])) {}

    /// Whether the player has taken the object of class `coin` whose rectangle is `coin`. It is
    /// asked after each tick spent near one. By default, touching is taking.
    fn has_taken(&self, _level: &Level<'_>, coin: Rect) -> bool {
        self.player().rect().overlaps(coin.grown(1, 1))
    }

    /// A promise that on `level`, any other input does just what one of these does. The default is
    /// all 256. To leave out the buttons that your game never reads, give the
    /// [`combinations`](Buttons::combinations) of the rest.
    fn inputs(_level: &Level<'_>) -> impl Iterator<Item = Buttons> {
        Buttons::ALL.combinations()
    }

    /// A promise that two states of one level with the same key are won by the same inputs.
    /// The default is the whole state. Leave out clocks, cameras and scores that play never reads,
    /// or there are too many states to try them all.
    fn state_key(&self) -> impl Serialize {
        self
    }

    /// Consent to a flood fill, which can show that walls seal every goal off. The default is none.
    ///
    /// It is a promise that winning takes touching one of the [`goals`](Self::goals), and that the
    /// player passes through solid tiles that block every layer only as the [`BodyLimits`] and each
    /// `bypass` allow.
    fn body_limits(_level: &Level<'_>, _bypass: impl FnMut(Bypass)) -> Option<BodyLimits> {
        None
    }
}

/// The most that a player's body can get away with, anywhere in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BodyLimits {
    /// A rectangle, standing at its feet, that it always fills.
    pub smallest: Size,
    /// A rectangle, standing at its feet, that it always fits in.
    pub largest: Size,
    /// How far it can be moved at once along an axis, whatever lies between.
    pub push_out: u8,
}

impl BodyLimits {
    /// That of a [`Player`](surefoot::Player) with this tuning.
    pub fn of(tuning: &Tuning) -> Self {
        let standing = tuning.player_height;
        let crouching = match tuning.crouch_height {
            0 => standing,
            height => height,
        };
        Self {
            smallest: Size::new(tuning.player_width, standing.min(crouching)),
            largest: Size::new(tuning.player_width, standing.max(crouching)),
            push_out: tuning.assists.push_out,
        }
    }
}

/// A way past a level's walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bypass {
    /// The cell at this column and row may stop blocking, as a door does.
    Opening(Point),
    /// A checkpoint, or a teleport.
    Warp {
        /// What the player must have touched.
        from: Rect,
        /// Where its feet may then be put.
        to: Point,
    },
}
