//! A replay's text, checked once and then read in place.

use core::fmt;

use super::line::{Line, Problem};
use super::{Event, MAX_TICKS};

/// The text of a replay, in which every line is known to be good.
#[derive(Clone, Copy, Debug)]
pub struct Replay<'a> {
    text: &'a str,
    ticks: u32,
}

impl<'a> Replay<'a> {
    /// Checks `text`.
    ///
    /// ```
    /// use surefoot_kit::replay::Replay;
    ///
    /// assert_eq!(Replay::read("60 right\n10 Right + Jump").unwrap().ticks(), 70);
    /// assert_eq!(Replay::read("60 right\n10 jmup").unwrap_err().line, 2);
    /// ```
    ///
    /// # Errors
    /// At the first line that cannot be read, or that passes [`MAX_TICKS`].
    pub fn read(text: &'a str) -> Result<Self, ReadError<'a>> {
        let mut total: u32 = 0;
        for (index, line) in RawLines(text).enumerate() {
            let here = |problem| ReadError {
                line: index + 1,
                problem,
            };
            if let Line::Run { ticks, .. } = Line::read(line).map_err(here)? {
                total = total.saturating_add(ticks);
            }
            if total > MAX_TICKS {
                return Err(here(Problem::TooLong));
            }
        }
        Ok(Self { text, ticks: total })
    }

    /// How many ticks of input it holds.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The [`ID`](crate::Game::ID) of the game that it was recorded in, if it says.
    pub fn game(&self) -> Option<&'a str> {
        self.lines().find_map(|line| match line {
            Line::Game(id) => Some(id),
            _ => None,
        })
    }

    /// The name in each of its `set` lines.
    pub fn properties(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.lines().filter_map(|line| match line {
            Line::Event(Event::Set(name, _)) => Some(name),
            _ => None,
        })
    }

    pub(super) fn raw_lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        RawLines(self.text)
    }

    pub(super) fn lines(&self) -> Lines<'a> {
        Lines(RawLines(self.text))
    }
}

/// A line of a replay that cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError<'a> {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub problem: Problem<'a>,
}

impl fmt::Display for ReadError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.problem)
    }
}

impl core::error::Error for ReadError<'_> {}

/// The lines of a checked replay, but for blank ones.
#[derive(Clone, Debug)]
pub(super) struct Lines<'a>(RawLines<'a>);

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        self.0
            .find_map(|raw| Line::read(raw).ok().filter(|line| *line != Line::Blank))
    }
}

/// Lines that end in LF, CRLF or CR.
#[derive(Clone, Debug)]
struct RawLines<'a>(&'a str);

impl<'a> Iterator for RawLines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = Some(self.0).filter(|text| !text.is_empty())?;
        let (line, rest) = text.split_at_checked(text.find(['\r', '\n']).unwrap_or(text.len()))?;
        let rest = rest.strip_prefix('\r').unwrap_or(rest);
        self.0 = rest.strip_prefix('\n').unwrap_or(rest);
        Some(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn runs(text: &str) -> impl Iterator<Item = Line<'_>> {
        Replay::read(text).unwrap().lines()
    }

    fn refusal(text: &str) -> (usize, Problem<'_>) {
        let error = Replay::read(text).unwrap_err();
        (error.line, error.problem)
    }

    #[test]
    fn text_as_people_type_it_reads_like_clean_text() {
        let clean = "60 right\n10 right jump\n30\n";
        assert_eq!(runs(clean).count(), 3);
        for typed in [
            "60 RIGHT\n10 Jump Right\n30",
            "\u{feff}60 right\r\n10 right jump\r\n30\r\n",
            "60 right\r10 right jump\r30\r",
            "\t60\tright\n\n 10  right,jump \n\n30\n\n",
            "60,right,\n10 right + jump\n30,,\n",
            "# a start\n60 right# run\n10\u{a0}right+jump # leap\n030",
        ] {
            assert!(runs(typed).eq(runs(clean)), "{typed:?}");
        }
    }

    #[test]
    fn a_bad_line_is_named_under_any_line_ending() {
        for text in ["1\n\n5 rihgt", "1\r\n\r\n5 rihgt", "1\r\r5 rihgt"] {
            assert_eq!(refusal(text), (3, Problem::UnknownButton("rihgt")));
        }
    }

    #[test]
    fn a_count_that_is_no_whole_number_is_refused() {
        assert_eq!(refusal("right 60"), (1, Problem::NoTickCount("right")));
        assert_eq!(refusal("-5 left"), (1, Problem::NoTickCount("-5")));
        assert_eq!(refusal("1.5 left"), (1, Problem::NoTickCount("1.5")));
        assert_eq!(refusal("1,000 left"), (1, Problem::UnknownButton("000")));
    }

    #[test]
    fn a_place_or_a_setting_that_makes_no_sense_is_refused() {
        for text in [
            "place 1",
            "place 1 2 3",
            "place 1 2000000000",
            "set a",
            "set a 0,3",
        ] {
            assert!(matches!(refusal(text), (1, Problem::BadValue { .. })));
        }
    }

    #[test]
    fn a_value_that_either_controller_refuses_is_refused() {
        let (_, problem) = refusal("set gravity -1");
        assert!(matches!(problem, Problem::BadTuning("gravity", _)));
        let (_, problem) = refusal("set slip_ticks 0.5");
        assert!(matches!(problem, Problem::BadTuning("slip_ticks", _)));
    }

    #[test]
    fn a_hash_cut_short_is_refused() {
        assert!(matches!(
            refusal("hash 9c1f"),
            (1, Problem::BadValue { .. })
        ));
    }

    #[test]
    fn checks_that_are_not_whole_are_refused() {
        for text in ["checks", "checks 9c1f03", "checks 9c1g", "checks 9cé"] {
            assert!(matches!(refusal(text), (1, Problem::BadValue { .. })));
        }
    }

    #[test]
    fn a_later_format_is_named_before_its_new_words() {
        let later = "surefoot-replay 2\nplayers 2";
        assert_eq!(refusal(later), (1, Problem::NewerFormat(2)));
    }

    #[test]
    fn the_tick_limit_is_exact() {
        assert_eq!(Replay::read("9999999\n1").unwrap().ticks(), MAX_TICKS);
        assert_eq!(refusal("9999999\n2"), (2, Problem::TooLong));
        assert_eq!(refusal("1\n4294967295"), (2, Problem::TooLong));
        assert_eq!(refusal("99999999999999999999"), (1, Problem::TooLong));
    }
}
