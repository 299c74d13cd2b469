//! What lies under the game: the timeline, the notice and the keys.

use surefoot::{Point, Rect};
use surefoot_kit::{Buttons, Game, TICKS_PER_SECOND};

use super::canvas::{LETTER, LINE, rect, width_of};
use super::{Painter, Target, ink};
use crate::workbench::keys::{self, Action, Hint};

const TIMELINE: i32 = 26;
const NOTICE_LINES: i32 = 3;
const KEY_ROW: i32 = 22;
pub(super) const HEIGHT: i32 = TIMELINE + NOTICE_LINES * LINE + 3 * KEY_ROW + 6;

impl<G: Game> Painter<'_, '_, G> {
    pub(super) fn footer(&mut self, area: Rect) {
        self.timeline(rect(area.left, area.top, area.width(), TIMELINE));
        let panel = if self.bench.is_tuning {
            keys::TUNING
        } else {
            keys::INSPECTING
        };
        let mut at = Point::new(area.left, area.top + TIMELINE + 2);
        for hints in [keys::GAME, keys::TIME, panel] {
            self.legend(hints, at);
            at.y += KEY_ROW;
        }
        self.notice(rect(at.x, at.y + 1, area.width(), NOTICE_LINES * LINE));
    }

    fn timeline(&mut self, area: Rect) {
        let session = &self.bench.session;
        let ((first, last), now) = (session.span(), session.time());
        let clock = |ticks: u64| {
            let seconds = ticks / u64::from(TICKS_PER_SECOND);
            format!("{}:{:02}", seconds / 60, seconds % 60)
        };
        let times = format!("{} / {}", clock(now), clock(last));
        let at = Point::new(area.right - width_of(&times), area.top + 7);
        self.canvas.text(&times, at, ink::LABEL);

        let length = at.x - 2 * LETTER - area.left;
        let track = rect(area.left, area.top + 12, length, 3);
        let along = |time: u64| ((time - first) * length as u64 / (last - first).max(1)) as i32;
        let colour = if now < last { ink::AMBER } else { ink::BLUE };
        self.canvas.fill(track, ink::RAISED);
        self.canvas
            .fill(rect(track.left, track.top, along(now), 3), colour);
        for time in session.reloads() {
            self.canvas.fill(
                rect(track.left + along(time), track.top - 3, 2, 9),
                ink::TEXT,
            );
        }
        self.canvas
            .dot(track.corner() + Point::new(along(now), 1), 9, colour);
        self.targets.push((track.grown(0, 9), Target::Timeline));
    }

    /// A row of keys, in which those in use are lit.
    fn legend(&mut self, hints: &[Hint], mut at: Point) {
        let bench = self.bench;
        let last_tick = bench.session.trail().next();
        let held = last_tick.map_or(Buttons::NONE, |tick| tick.buttons);
        for hint in hints {
            for &(label, _, action) in hint.caps {
                let is_lit = match action {
                    Action::Hold(button) => held.contains(button),
                    Action::Pause => bench.is_paused,
                    Action::Slow => bench.slowness > 0,
                    Action::Overlay => bench.has_overlay,
                    _ => bench.keyboard.is_held(action),
                };
                let (face, letters) = if is_lit {
                    (ink::BLUE, ink::WELL)
                } else {
                    (ink::RAISED, ink::TEXT)
                };
                let cap = rect(at.x, at.y, width_of(label) + 10, 18);
                self.canvas.panel(cap, face);
                self.canvas.bold(label, at + Point::new(5, 2), letters);
                self.targets.push((cap, Target::Key(action)));
                at.x = cap.right + 2;
            }
            at.x = self
                .canvas
                .text(hint.effect, at + Point::new(4, 2), ink::LABEL)
                .x
                + 2 * LETTER;
        }
    }

    fn notice(&mut self, area: Rect) {
        let Some(notice) = self.bench.current_notice() else {
            return;
        };
        let colour = if notice.is_problem {
            ink::RED
        } else {
            ink::GREEN
        };
        let columns = (area.width() / LETTER) as usize;
        let text = notice.text.replace('\n', " ");
        let lines = textwrap::wrap(&text, columns)
            .into_iter()
            .take(NOTICE_LINES as usize);
        for (top, line) in (area.top..).step_by(LINE as usize).zip(lines) {
            self.canvas.text(&line, Point::new(area.left, top), colour);
        }
    }
}
