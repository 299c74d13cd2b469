//! One line of a replay, read and written.

use core::fmt;

use surefoot::{Point, Tuning, TuningError, WORLD_LIMIT};

use super::{Event, FORMAT_VERSION, MAX_TICKS, checks};
use crate::Buttons;
use crate::pack::tuned;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line<'a> {
    Blank,
    Format(u32),
    Game(&'a str),
    GameVersion(u32),
    Physics(u32),
    Level(u32),
    Layout(u32),
    Run {
        ticks: u32,
        buttons: Buttons,
    },
    Hash(u32),
    /// The digits of some ticks' [`checks`](super::checks).
    Checks(&'a str),
    /// What happens between ticks. Ticks are read as runs.
    Event(Event<'a>),
}

/// What is wrong with a line of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem<'a> {
    /// This word stands where a button should.
    UnknownButton(&'a str),
    /// The line starts with this word, which is no count of ticks and no keyword.
    NoTickCount(&'a str),
    /// A keyword is followed by the wrong thing.
    BadValue {
        /// The keyword.
        keyword: &'a str,
        /// What it takes.
        expected: &'static str,
    },
    /// The tuning value of this name is set to a number that it does not take.
    BadTuning(&'a str, TuningError),
    /// The replay has this format version, from a later release.
    NewerFormat(u32),
    /// With this line the replay passes [`MAX_TICKS`].
    TooLong,
}

impl<'a> Line<'a> {
    pub(super) fn read(line: &'a str) -> Result<Self, Problem<'a>> {
        let content = line.split_once('#').map_or(line, |(content, _)| content);
        let content = content.trim_matches(is_separator);
        let (first, rest) = content.split_once(is_separator).unwrap_or((content, ""));
        let rest = rest.trim_start_matches(is_separator);

        if first.is_empty() {
            Ok(Self::Blank)
        } else if first.bytes().all(|byte| byte.is_ascii_digit()) {
            let ticks = first.parse().map_err(|_| Problem::TooLong)?;
            read_buttons(rest).map(|buttons| Self::Run { ticks, buttons })
        } else {
            Self::read_keyword(first, rest)
        }
    }

    fn read_keyword(keyword: &'a str, value: &'a str) -> Result<Self, Problem<'a>> {
        let is = |known: &str| keyword.eq_ignore_ascii_case(known);
        let bad = |expected| Problem::BadValue { keyword, expected };
        let version = || value.parse().map_err(|_| bad("a version number"));
        let checksum = || {
            let number = u32::from_str_radix(value, 16).ok();
            number
                .filter(|_| value.len() == 8)
                .ok_or(bad("eight hexadecimal digits"))
        };

        if is("surefoot-replay") {
            match version()? {
                known @ ..=FORMAT_VERSION => Ok(Self::Format(known)),
                newer => Err(Problem::NewerFormat(newer)),
            }
        } else if is("game") {
            Ok(Self::Game(value))
        } else if is("game-version") {
            version().map(Self::GameVersion)
        } else if is("physics") {
            version().map(Self::Physics)
        } else if is("level") {
            checksum().map(Self::Level)
        } else if is("layout") {
            checksum().map(Self::Layout)
        } else if is("hash") {
            checksum().map(Self::Hash)
        } else if is("checks") {
            let sound = checks::are_sound(value).then_some(Self::Checks(value));
            sound.ok_or(bad("four hexadecimal digits for each tick"))
        } else if is("restart") {
            let alone = value.is_empty().then_some(Self::Event(Event::Restarted));
            alone.ok_or(bad("a line of its own"))
        } else if is("place") {
            let expected = "the x and y of the player's feet, as in `place 40 96`";
            read_place(value).map(Self::Event).ok_or(bad(expected))
        } else if is("set") {
            let setting = two_words(value).and_then(|(name, it)| Some((name, it.parse().ok()?)));
            let (name, value) = setting.ok_or(bad(
                "a name and a plain number from -32767 to 32767, as in `set gravity 0.3`",
            ))?;
            tuned(Tuning::default(), name, value).map_err(|it| Problem::BadTuning(name, it))?;
            Ok(Self::Event(Event::Set(name, value)))
        } else {
            Err(Problem::NoTickCount(keyword))
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn two_words(text: &str) -> Option<(&str, &str)> {
    let mut words = words(text);
    let pair = words.next().zip(words.next());
    pair.filter(|_| words.next().is_none())
}

fn read_place(text: &str) -> Option<Event<'static>> {
    let reach = -WORLD_LIMIT..=WORLD_LIMIT;
    let coordinate = |word: &str| word.parse().ok().filter(|it| reach.contains(it));
    let (x, y) = two_words(text)?;
    Some(Event::Placed(Point::new(coordinate(x)?, coordinate(y)?)))
}

fn read_buttons(text: &str) -> Result<Buttons, Problem<'_>> {
    words(text).try_fold(Buttons::NONE, |held, word| {
        Ok(held | Buttons::named(word).ok_or(Problem::UnknownButton(word))?)
    })
}

/// A byte order mark counts as space, so that files joined end to end read too.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '+' | '\u{feff}')
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Blank => Ok(()),
            Self::Format(version) => write!(f, "surefoot-replay {version}"),
            Self::Game(id) => write!(f, "game {id}"),
            Self::GameVersion(version) => write!(f, "game-version {version}"),
            Self::Physics(version) => write!(f, "physics {version}"),
            Self::Level(checksum) => write!(f, "level {checksum:08x}"),
            Self::Layout(checksum) => write!(f, "layout {checksum:08x}"),
            Self::Run { ticks, buttons } if buttons == Buttons::NONE => write!(f, "{ticks}"),
            Self::Run { ticks, buttons } => write!(f, "{ticks} {buttons}"),
            Self::Hash(hash) => write!(f, "hash {hash:08x}"),
            Self::Checks(digits) => write!(f, "checks {digits}"),
            Self::Event(event) => event.fmt(f),
        }
    }
}

/// The event as a line of a replay.
impl fmt::Display for Event<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Stepped(buttons) => Line::Run { ticks: 1, buttons }.fmt(f),
            Self::Restarted => f.write_str("restart"),
            Self::Placed(Point { x, y }) => write!(f, "place {x} {y}"),
            Self::Set(name, value) => write!(f, "set {name} {value}"),
        }
    }
}

impl fmt::Display for Problem<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownButton(word) => write!(f, "{} is not a button", Quoted(word)),
            Self::NoTickCount(word) => write!(
                f,
                "a line starts with a whole number of ticks, as in `60 right`, but found {}",
                Quoted(word)
            ),
            Self::BadValue { keyword, expected } => write!(f, "`{keyword}` takes {expected}"),
            Self::BadTuning(name, error) => write!(f, "`{name}` {error}"),
            Self::NewerFormat(version) => write!(
                f,
                "this replay has format {version}, and this release reads up to \
                 {FORMAT_VERSION}; it needs a newer Surefoot"
            ),
            Self::TooLong => write!(f, "a replay can hold at most {MAX_TICKS} ticks"),
        }
    }
}

/// The start of a word, fit to print even when it comes from a file that is not text.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("`")?;
        for character in self.0.chars().take(32) {
            let printable = if character.is_control() {
                '?'
            } else {
                character
            };
            write!(f, "{printable}")?;
        }
        f.write_str("`")
    }
}
