//! The panel that shows the player: a magnifier, and its numbers below.

use surefoot::{Contact, Effect, Obstacle, Point, Rect, Sensors, Side, Velocity};
use surefoot_kit::Game;

use super::canvas::{LETTER, LINE, rect, width_of};
use super::magnifier::{Lens, sensor_ink};
use super::{Painter, Target, ink};
use crate::workbench::slider::to_float;
use crate::workbench::world;

const LABEL_WIDTH: i32 = 11 * LETTER;
const GAP: i32 = 8;
/// Position, fraction, velocity, size and status; then a heading and four contacts.
const FIXED_LINES: i32 = 10;
const SMALLEST_MAGNIFIER: i32 = 96;

impl<G: Game> Painter<'_, '_, G> {
    pub(super) fn inspector(&mut self, panel: Rect) {
        let player = *self.play.game().player();
        let ((contacts, sensors), mut values) = world::inspect(&self.play, |terrain| {
            let contacts = Side::ALL.map(|side| (side, player.contact(&terrain, side)));
            let offset = player.assists.step_height.into();
            (contacts, Sensors::read(&player, &terrain, offset))
        });
        if player.down() != Side::Down {
            let note = format!("{:?}: velocity and sides turn too", player.down());
            values.push(("gravity".into(), note));
        }
        let below = (FIXED_LINES + values.len() as i32) * LINE + 2 * GAP;
        let height = (panel.height() - below).max(SMALLEST_MAGNIFIER);
        self.magnifier(rect(panel.left, panel.top, panel.width(), height));

        let (area, status) = (player.rect(), self.play.status().name());
        let fractions =
            |Velocity { x, y }| format!("x {:<+10.4} y {:+.4}", to_float(x), to_float(y));
        let footing = if player.is_grounded() {
            "grounded"
        } else {
            "in the air"
        };
        let own = [
            ("position", format!("x {:<10} y {}", area.left, area.top)),
            ("fraction", fractions(player.remainder())),
            ("velocity", fractions(player.velocity)),
            (
                "size",
                format!("w {:<10} h {}", area.width(), area.height()),
            ),
            ("status", format!("{status}, {footing}")),
        ];
        let games = values
            .iter()
            .map(|(name, value)| (name.as_str(), value.clone()));

        self.canvas.within(panel, |canvas| {
            let mut at = Point::new(panel.left, panel.top + height + GAP);
            for (name, value) in own.into_iter().chain(games) {
                let end = canvas.text(name, at, ink::LABEL);
                let left = (at.x + LABEL_WIDTH).max(end.x + LETTER);
                canvas.text(&value, Point::new(left, at.y), ink::TEXT);
                at.y += LINE;
            }
            at.y += GAP;
            canvas.bold("Contacts", at, ink::LABEL);
            let heading = Point::new(panel.right - width_of("Sensors") - GAP, at.y);
            canvas.bold("Sensors", heading, ink::LABEL);
            let figure = rect(heading.x + 10, at.y + LINE + 11, 29, 37);
            canvas.outline(figure, ink::BLUE);
            for (place, is_lit) in around(figure).into_iter().zip(sensors) {
                canvas.dot(place, 7, sensor_ink(is_lit));
            }
            for (side, contact) in contacts {
                at.y += LINE;
                canvas.text(&format!("{side:?}").to_lowercase(), at, ink::LABEL);
                let (text, colour) =
                    contact.map_or(("-".into(), ink::FAINT), |it| (describe(it), ink::GREEN));
                canvas.text(&text, Point::new(at.x + LABEL_WIDTH, at.y), colour);
            }
        });
    }

    fn magnifier(&mut self, area: Rect) {
        let (bench, player) = (self.bench, *self.play.game().player());
        let (body, zoom) = (player.rect(), bench.zoom);
        let is_on_picture = matches!(
            bench.targets.at(bench.pointer.at),
            Some((_, Target::Picture))
        );
        let pointed_at = bench.pointed_at();
        let centre = match pointed_at {
            Some(point) if bench.pointer.right && is_on_picture => point,
            // When the player is too large to see whole, its feet matter most.
            _ if (body.height() + 4) * zoom > area.height() => player.feet(),
            _ => Point::new((body.left + body.right) >> 1, (body.top + body.bottom) >> 1),
        };
        let lens = Lens::new(area, centre, zoom);
        world::inspect(&self.play, |terrain| {
            self.canvas
                .within(area, |canvas| lens.draw(terrain, &player, canvas));
        });
        self.paths(area, |point| lens.window_point(point));
        self.targets.push((area, Target::Magnifier(lens)));

        let pointer = pointed_at.map(|Point { x, y }| format!("  pointer {x}, {y}"));
        let caption = format!("{zoom}\u{d7}{}", pointer.unwrap_or_default());
        let plate = rect(area.left, area.top, width_of(&caption) + GAP, LINE + 2);
        self.canvas.fill(plate, ink::WELL);
        self.canvas
            .text(&caption, area.corner() + Point::new(4, 2), ink::LABEL);
    }
}

/// Where the sensors go around a figure of the player.
fn around(figure: Rect) -> Sensors<Point> {
    let Rect {
        left,
        top,
        right,
        bottom,
    } = figure.grown(5, 5);
    let (x, y) = ((left + right) / 2, (top + bottom) / 2);
    let column = |x| [y - 13, y, y + 13].map(|y| Point::new(x, y));
    Sensors {
        foot: Point::new(x, bottom - 1),
        head: Point::new(x, top),
        left: column(left),
        right: column(right - 1),
    }
}

fn describe(contact: Contact) -> String {
    let effect = match contact.effect {
        Effect::None => "",
        Effect::Water => " water",
        Effect::Ladder => " ladder",
        Effect::Hazard => " hazard",
        Effect::Conveyor(_) => " conveyor",
        Effect::Ice(_) => " ice",
    };
    match contact.obstacle {
        Obstacle::Tile(Point { x, y }) => format!("tile {x}, {y}{effect}"),
        Obstacle::Solid(index) => format!("solid {index}{effect}"),
    }
}
