//! What the mouse does.

use surefoot::Point;
use surefoot_kit::Game;
use surefoot_tools::Error;

use super::keys::Action;
use super::view::Target;
use super::{Workbench, world};

/// The state of the mouse.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    /// Where it is, from the window's top left corner.
    pub at: Point,
    /// Whether its left button is down.
    pub left: bool,
    /// Whether its right button is down.
    pub right: bool,
    /// How many notches its wheel has turned away from its user since the last time.
    pub wheel: i32,
}

impl<G: Game> Workbench<'_, G> {
    /// Takes the state of the mouse.
    ///
    /// # Errors
    /// If the recording cannot be written.
    pub fn point(&mut self, pointer: Pointer) -> Result<(), Error> {
        let before = std::mem::replace(&mut self.pointer, pointer);
        match pointer.wheel {
            0 => {}
            notches if self.is_tuning => self.act(Action::Choose(-notches))?,
            notches => self.act(Action::Zoom(notches))?,
        }
        if !pointer.left {
            self.grabbed = None;
            return Ok(());
        }
        let is_press = !before.left;
        if is_press {
            self.grabbed = self.targets.at(pointer.at);
        } else if pointer.at == before.at {
            return Ok(());
        }
        let Some((area, target)) = self.grabbed else {
            return Ok(());
        };
        let share = f64::from(pointer.at.x - area.left) / f64::from((area.width() - 1).max(1));
        let share = share.clamp(0.0, 1.0);
        match target {
            Target::Timeline => {
                let (first, last) = self.session.span();
                let time = first + ((last - first) as f64 * share).round() as u64;
                self.is_paused = true;
                self.session.seek(time);
            }
            Target::Slider(index) => {
                self.chosen = index;
                self.tune(|slider| slider.at(share));
            }
            _ if !is_press => {}
            Target::Row(index) => self.chosen = index,
            Target::Key(action) => self.act(action)?,
            Target::Picture | Target::Magnifier(_) => self.act(Action::GoToPointer)?,
        }
        Ok(())
    }

    /// The level pixel under the pointer.
    pub(super) fn pointed_at(&self) -> Option<Point> {
        let (area, target) = self.targets.at(self.pointer.at)?;
        let within = self.pointer.at - area.corner();
        match target {
            Target::Magnifier(lens) => Some(lens.level_point(self.pointer.at)),
            Target::Picture => {
                let x = within.x * i32::from(G::SCREEN.width) / area.width();
                let y = within.y * i32::from(G::SCREEN.height) / area.height();
                let play = self.session.play();
                let view = play.game().view(play.level());
                Some(world::level_point(&view, Point::new(x, y)))
            }
            _ => None,
        }
    }

    pub(super) fn is_rewinding(&self) -> bool {
        let is_clicked = matches!(self.grabbed, Some((_, Target::Key(Action::Rewind))));
        is_clicked || self.keyboard.is_held(Action::Rewind)
    }
}
