//! A proof, drawn over its level.

use rustc_hash::FxHashSet;
use surefoot::{Point, Rect};
use surefoot_kit::{Level, Play, Provable, Rgb, Status};

use super::problem::centre;
use super::{Inputs, Proof, Verdict};
use crate::LevelPicture;

const REACHED: Rgb = [255, 200, 0];
const PATH: Rgb = [255, 255, 255];
const SHADOW: Rgb = [0, 0, 0];
const GOAL: Rgb = [0, 255, 90];
const MISSED: Rgb = [255, 0, 255];
const TRAP: Rgb = [255, 40, 40];

impl Proof {
    /// The bytes of a PNG file of `level`, with the route or the closest approach, the places
    /// reached, the coins never taken and the possible traps.
    pub fn to_png<G: Provable>(&self, level: Level<'_>) -> Vec<u8> {
        let mut picture = LevelPicture::new(&level);
        let mut legend = Vec::new();
        let mut mark = |picture: &mut LevelPicture, areas: &[Rect], colour, meaning| {
            for area in areas {
                picture.outline(area.grown(3, 3), SHADOW);
                picture.outline(area.grown(2, 2), colour);
            }
            legend.extend(areas.first().map(|_| (colour, meaning)));
        };
        if let Some(survey) = &self.survey {
            tint(&mut picture, &survey.places);
            let traps = Vec::from_iter(survey.traps.iter().map(|trap| trap.area));
            mark(&mut picture, &traps, TRAP, "possible trap");
            let missed = "coin that the search never took";
            mark(&mut picture, &survey.missed_coins, MISSED, missed);
        }
        mark(
            &mut picture,
            &Vec::from_iter(G::goals(&level)),
            GOAL,
            "goal",
        );
        if let Verdict::Route(route) = &self.verdict {
            draw_path::<G>(&mut picture, level, &route.inputs);
            legend.push((PATH, "route"));
        } else if let Some(closest) = &self.closest {
            draw_path::<G>(&mut picture, level, &closest.inputs);
            mark(&mut picture, &[closest.player], PATH, "closest approach");
        }
        legend.extend(self.survey.iter().map(|survey| match survey.is_settled {
            true => (REACHED, "reached, until nothing new turned up"),
            false => (REACHED, "reached, before the search was cut short"),
        }));
        picture.to_png(&legend)
    }
}

/// The places are cells of one grid.
fn tint(picture: &mut LevelPicture, places: &[Rect]) {
    let Some(first) = places.first() else { return };
    let cell = |at: Point| {
        (
            at.x.div_euclid(first.width()),
            at.y.div_euclid(first.height()),
        )
    };
    let cells: FxHashSet<_> = places.iter().map(|place| cell(place.corner())).collect();
    picture.tint(|at| cells.contains(&cell(at)).then_some(REACHED));
}

/// The line of the player's centre, broken where it comes back from a death.
fn draw_path<G: Provable>(picture: &mut LevelPicture, level: Level<'_>, inputs: &Inputs) {
    let mut play = Box::new(Play::<G>::new(level));
    let (mut lines, mut is_dead) = (Vec::new(), false);
    for buttons in inputs.buttons() {
        let from = centre(play.game().player().rect());
        play.step(buttons);
        let to = centre(play.game().player().rect());
        lines.extend((!is_dead).then_some((from, to)));
        is_dead = play.status() == Status::Dead || (is_dead && from == to);
    }
    // A shadow shows it against any art.
    for (colour, offset) in [(SHADOW, Point::new(1, 1)), (PATH, Point::ZERO)] {
        for &(from, to) in &lines {
            picture.line(from + offset, to + offset, colour);
        }
    }
}
