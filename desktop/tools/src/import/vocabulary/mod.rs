//! What the words in names, classes and properties mean.

mod claims;

use heck::ToSnakeCase;

use self::claims::claims;
pub(super) use self::claims::{claim, declared_mark, is_said_to_collide, switch};
use super::document::Label;

/// What a part of a level does to a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Solid,
    OneWay,
    Ladder,
    Water,
    Hazard,
}

impl Role {
    /// Whether it can be stood on.
    pub(super) fn bears(self) -> bool {
        matches!(self, Self::Solid | Self::OneWay)
    }
}

/// The class of what has no role.
pub(super) const NO_ROLE: &str = "decoration";
/// The plain word for each role. A layer that has one as its class is that, whatever its name.
pub(super) const ROLE_WORDS: [&str; 9] = [
    "solid",
    "one_way",
    "ladder",
    "water",
    "hazard",
    "ice",
    "conveyor",
    "breakable",
    NO_ROLE,
];

/// What a name says about collision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// It has none.
    Scenery,
    /// It has some, which is solid unless its layer names another role.
    Collides,
    Is(Role),
}

impl Mark {
    pub(super) fn bears(self) -> bool {
        matches!(self, Self::Collides | Self::Is(Role::Solid | Role::OneWay))
    }
}

/// The object classes that Surefoot gives a meaning, each with the words that stand for it.
const CLASSES: [(&str, &[&str]); 11] = [
    (
        "start",
        &[
            "start",
            "spawn",
            "spawnpoint",
            "player",
            "playerstart",
            "playerspawn",
            "hero",
        ],
    ),
    ("goal", &["goal"]),
    ("checkpoint", &["checkpoint"]),
    ("coin", &["coin"]),
    ("monster", &["monster"]),
    ("crate", &["crate"]),
    ("lift", &["lift"]),
    ("door", &["door"]),
    ("boss", &["boss", "bosses"]),
    ("spring", &["spring"]),
    ("switcher", &["switcher"]),
];
/// Words that may go with those without changing what they name, as "enemy" would in "enemy spawn".
const FILLERS: &[&str] = &[
    "the",
    "main",
    "level",
    "point",
    "position",
    "pos",
    "location",
    "area",
    "zone",
    "entity",
    "character",
];

/// Words that may follow the one that says what a piece of ground is.
const PLACEMENTS: &[&str] = &[
    "left", "right", "top", "bottom", "middle", "corner", "edge", "tile", "block", "box", "shape",
    "area", "object", "belt",
];

/// Words that are about collision and nothing else, unlike "ground", which may name a picture.
const EXPLICIT: &[&str] = &[
    "solid",
    "collision",
    "collide",
    "collider",
    "collidable",
    "blocked",
    "impassable",
];
const DENIALS: &[&str] = &["no", "non", "not", "nonsolid", "nocollision", "nocollide"];
/// "Moving platform", "platform path" and "enemy wall" are the game's business, not terrain.
const GAME_WORDS: &[&str] = &[
    "moving", "path", "route", "location", "enemy", "monster", "npc", "camera",
];
/// In a layer of these, a tile's shape is a hit box and not ground.
const THINGS: &[&str] = &[
    "coin",
    "gem",
    "item",
    "pickup",
    "collectible",
    "collectable",
    "powerup",
    "enemy",
    "enemies",
    "monster",
    "trigger",
];
const BACKDROPS: &[&str] = &[
    "background",
    "backdrop",
    "back",
    "bg",
    "decoration",
    "decor",
    "deco",
    "parallax",
    "scenery",
];
const FOREGROUNDS: &[&str] = &["foreground", "fg"];
/// "Ground details" are painted over the ground.
const DRESSING: &[&str] = &["detail", "prop", "overlay", "shadow", "trim"];
/// These are hazards only as a layer's whole name: a "trap door" or a "death counter" is none.
const HARMS: &[&str] = &[
    "danger",
    "dangerous",
    "death",
    "trap",
    "damage",
    "hurt",
    "harmful",
    "donttouch",
];
/// The first row with a word in a name decides, so "one-way platform" is not solid.
const MARKS: [(Mark, &[&str]); 7] = [
    (
        Mark::Is(Role::Hazard),
        &[
            "hazard",
            "spike",
            "lava",
            "kill",
            "killzone",
            "lethal",
            "deadly",
            "deathzone",
        ],
    ),
    (
        Mark::Is(Role::OneWay),
        &[
            "oneway",
            "semisolid",
            "unisolid",
            "jumpthrough",
            "jumpthru",
            "dropthrough",
            "fallthrough",
            "passthrough",
        ],
    ),
    (Mark::Is(Role::Ladder), &["ladder", "climbable"]),
    (Mark::Is(Role::Water), &["water"]),
    (
        Mark::Is(Role::Solid),
        &[
            "solid",
            "wall",
            "ground",
            "terrain",
            "floor",
            "ceiling",
            "ice",
            "conveyor",
            "breakable",
        ],
    ),
    (Mark::Collides, EXPLICIT),
    (Mark::Collides, &["platform", "slope"]),
];

/// A name split into lower-case words, whatever its style of spelling. Digits are dropped.
pub(super) struct Words(Vec<String>);

impl Words {
    pub(super) fn of(name: &str) -> Self {
        let name = name.replace(['\'', '’'], "").to_snake_case();
        let words = name.split(|letter: char| !letter.is_alphabetic());
        Self(
            words
                .filter(|word| !word.is_empty())
                .map(Into::into)
                .collect(),
        )
    }

    /// The words of a label's class and name.
    pub(super) fn on(label: &Label) -> Self {
        Self::of(&format!("{} {}", label.class, label.name))
    }

    /// The words that say what a layer is: its class alone, if that is plain.
    pub(super) fn defining(label: &Label) -> Self {
        match has_plain_class(label) {
            true => Self::of(&label.class),
            false => Self::on(label),
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// These words and those.
    pub(super) fn and(mut self, other: &Self) -> Self {
        self.0.extend_from_slice(&other.0);
        self
    }

    /// These words, and those by which a label's class and properties declare collision.
    pub(super) fn and_declared(mut self, label: &Label) -> Self {
        self.0.extend(Self::of(&label.class).0);
        let affirmed = claims(label).filter(|&(_, mark)| mark != Mark::Scenery);
        self.0.extend(affirmed.flat_map(|(words, _)| words.0));
        self
    }

    /// Whether they name this role, whatever else they name.
    pub(super) fn names(&self, role: Role) -> bool {
        let mut marks = MARKS.iter();
        marks.any(|(mark, words)| *mark == Mark::Is(role) && self.has(words))
    }

    /// Whether one of these is in the name, as a word or as two in a row, singular or plural.
    pub(super) fn has(&self, wanted: &[&str]) -> bool {
        self.0.iter().any(|word| is_among(word, wanted))
            || self
                .0
                .windows(2)
                .any(|pair| is_among(&pair.concat(), wanted))
    }

    /// Whether the name is made of these words alone.
    pub(super) fn has_only(&self, allowed: &[&[&str]]) -> bool {
        self.0
            .iter()
            .all(|word| allowed.iter().any(|words| is_among(word, words)))
    }

    pub(super) fn is_explicit(&self) -> bool {
        self.has(EXPLICIT)
    }

    pub(super) fn is_for_the_game(&self) -> bool {
        self.has(GAME_WORDS)
    }

    pub(super) fn are_for_things(&self) -> bool {
        self.has(THINGS)
    }

    pub(super) fn is_backdrop(&self) -> bool {
        self.has(BACKDROPS) || self.has(&["sky", "cloud"])
    }

    pub(super) fn is_in_front(&self) -> bool {
        self.has(FOREGROUNDS) || self.has(&["front"])
    }

    pub(super) fn mark(&self) -> Option<Mark> {
        let mark = MARKS
            .iter()
            .find(|(_, words)| self.has(words))
            .map(|&(mark, _)| mark);
        let denied = mark.is_some() && (self.has(DENIALS) || self.is_for_the_game());
        let scenery = (self.has(BACKDROPS) || self.has(FOREGROUNDS)) && !self.is_explicit();
        if denied || scenery {
            Some(Mark::Scenery)
        } else {
            mark
        }
    }

    /// The mark of a layer's or a group's name.
    pub(super) fn layer_mark(&self) -> Option<Mark> {
        let beside = &["dont", "touch", "layer", "tile", "zone", "area", "object"];
        match self.mark() {
            Some(mark) if mark.bears() && self.has(DRESSING) && !self.is_explicit() => {
                Some(Mark::Scenery)
            }
            None if self.has(HARMS) && self.has_only(&[HARMS, beside]) => {
                Some(Mark::Is(Role::Hazard))
            }
            mark => mark,
        }
    }

    /// The mark of a name for one thing, where the last word says what it is: a "stone floor" is
    /// ground, but a "floor switch" is not.
    pub(super) fn thing_mark(&self) -> Option<Mark> {
        let head = self.0.iter().rfind(|word| !is_among(word, PLACEMENTS));
        let is_ground = head.is_some_and(|head| Self::of(head).mark().is_some());
        self.mark().filter(|mark| match mark {
            Mark::Collides | Mark::Is(Role::Solid) => {
                is_ground || self.is_explicit() || self.has(&["slope"])
            }
            _ => true,
        })
    }

    /// Whether an object of this class is terrain or scenery, and so not handed to the game.
    pub(super) fn is_fixture(&self) -> bool {
        self.thing_mark().is_some() && !self.is_for_the_game()
    }

    /// The class of a tile that is an object wherever it is put. A door's tiles are the wall
    /// that it opens, so they are not.
    pub(super) fn actor_class(&self) -> Option<&'static str> {
        self.class().filter(|&class| class != "door")
    }

    /// The object class of Surefoot's own that the name stands for.
    pub(super) fn class(&self) -> Option<&'static str> {
        let names = |words| {
            self.has(words)
                && (self.has_only(&[words, FILLERS]) || is_among(&self.0.concat(), words))
        };
        CLASSES
            .iter()
            .find(|(_, words)| names(words))
            .map(|&(class, _)| class)
    }
}

pub(super) fn class_names() -> Vec<&'static str> {
    CLASSES.iter().map(|&(class, _)| class).collect()
}

pub(super) fn has_plain_class(label: &Label) -> bool {
    ROLE_WORDS.contains(&&*label.class)
}

/// The plain word for a role that has this other word, as "hazard" is for "spikes".
pub(super) fn role_word(word: &str) -> Option<&'static str> {
    let plain = ROLE_WORDS
        .into_iter()
        .find(|plain| is_among(word, &[plain]));
    let (mark, _) = MARKS.iter().find(|(_, words)| is_among(word, words))?;
    plain.or(ROLE_WORDS
        .into_iter()
        .find(|plain| Words::of(plain).mark() == Some(*mark)))
}

/// A plural counts, and so does a name such as "wallslayer" that has nothing between its words.
fn is_among(word: &str, words: &[&str]) -> bool {
    let stem = word.strip_suffix("layer").unwrap_or(word);
    let singular = stem.strip_suffix('s').unwrap_or(stem);
    [word, stem, singular].iter().any(|it| words.contains(it))
}
