//! The panel that tunes the game.

use surefoot::{Point, Rect};
use surefoot_kit::Game;

use super::canvas::{LETTER, LINE, rect, width_of};
use super::{Painter, Target, ink};
use crate::workbench::slider::{Slider, to_float};

const ROW: i32 = 20;
const NAME_WIDTH: i32 = 19 * LETTER;
const VALUE_WIDTH: i32 = 9 * LETTER;
const HEADING: i32 = LINE + 12;

impl<G: Game> Painter<'_, '_, G> {
    pub(super) fn sliders(&mut self, panel: Rect) {
        if let Some((_, arc)) = &self.bench.arc {
            let (reach, ticks) = (arc.reach(), arc.path.len() - 1);
            let at = self
                .canvas
                .text("jump ", panel.corner() + Point::new(4, 4), ink::LABEL);
            let figures = format!("{} px up, {} px across, {ticks} ticks", reach.y, reach.x);
            self.canvas.text(&figures, at, ink::AMBER);
        }
        // The list turns by pages, so that a row never slides from under the pointer.
        let sliders = self.bench.sliders();
        let room = ((panel.height() - HEADING - LINE) / ROW) as usize;
        let first = self.bench.chosen.min(sliders.len().saturating_sub(1)) / room * room;
        let rows = sliders.iter().enumerate().skip(first).take(room);
        for (top, (index, slider)) in (panel.top + HEADING..).step_by(ROW as usize).zip(rows) {
            self.slider(rect(panel.left, top, panel.width(), ROW), index, slider);
        }
        if sliders.len() > room {
            let (page, pages) = (first / room + 1, sliders.len().div_ceil(room));
            let text = format!("page {page} of {pages}: scroll or click for more");
            let line = rect(panel.left, panel.bottom - LINE, panel.width(), LINE);
            self.canvas
                .text(&text, line.corner() + Point::new(4, 2), ink::FAINT);
            self.targets.push((line, Target::Row(page % pages * room)));
        }
    }

    fn slider(&mut self, row: Rect, index: usize, slider: &Slider) {
        let (canvas, tunable) = (&mut *self.canvas, slider.tunable);
        let is_chosen = index == self.bench.chosen;
        if is_chosen {
            canvas.panel(row, ink::RAISED);
        }
        let (colour, figures) = match slider.is_changed() {
            true => (ink::AMBER, ink::AMBER),
            false => (ink::BLUE, ink::TEXT),
        };
        let at = row.corner() + Point::new(4, 3);
        let label = if is_chosen { ink::TEXT } else { ink::LABEL };
        let room = rect(row.left, row.top, NAME_WIDTH - 4, ROW);
        canvas.within(room, |canvas| canvas.text(tunable.name, at, label));
        let value = format!("{:.4}", to_float(tunable.value));
        let value = value.trim_end_matches('0').trim_end_matches('.');
        canvas.text(
            value,
            Point::new(row.right - 4 - width_of(value), at.y),
            figures,
        );

        let length = row.width() - NAME_WIDTH - VALUE_WIDTH;
        let track = rect(row.left + NAME_WIDTH, row.top + ROW / 2 - 1, length, 3);
        let along = |value| (slider.share(value) * f64::from(length - 1)).round() as i32;
        canvas.fill(track, if is_chosen { ink::FAINT } else { ink::RAISED });
        canvas.fill(rect(track.left, track.top, along(tunable.value), 3), colour);
        canvas.fill(
            rect(track.left + along(slider.saved), track.top - 3, 1, 9),
            ink::LABEL,
        );
        canvas.dot(
            track.corner() + Point::new(along(tunable.value), 1),
            9,
            colour,
        );
        self.targets.push((row, Target::Row(index)));
        self.targets
            .push((track.grown(0, ROW / 2 - 2), Target::Slider(index)));
    }
}
