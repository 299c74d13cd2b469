//! The picture of the workbench: the game on the left, a panel beside it, and time and keys below.

mod canvas;
mod footer;
mod ink;
mod inspector;
mod magnifier;
mod sliders;
mod stage;

use surefoot::{Point, Rect, Size};
use surefoot_kit::{Game, Play, Status};

use super::keys::Action;
use super::{SLOWNESSES, Workbench};
pub use canvas::Canvas;
use canvas::{LETTER, rect, width_of};
use magnifier::Lens;
pub(super) use magnifier::{first_zoom, zoomed};

const MARGIN: i32 = 12;
const HEADER: i32 = 34;
const PANEL_WIDTH: i32 = 336;
/// What surrounds the game's part of the window.
const SURROUND: Point = Point::new(3 * MARGIN + PANEL_WIDTH, HEADER + footer::HEIGHT);
/// The game's part is at first no smaller than this, and no larger than suits a 1366×768 laptop.
const FIRST_STAGE: [Point; 2] = [Point::new(480, 480), Point::new(960, 520)];
/// A smaller window shows the top left of this.
const SMALLEST: Size = Size::new(640, 480);

/// Something to click on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Picture,
    Magnifier(Lens),
    Timeline,
    Key(Action),
    Row(usize),
    Slider(usize),
}

#[derive(Debug, Default)]
pub(super) struct Targets(pub(super) Vec<(Rect, Target)>);

impl Targets {
    /// The one on top at a point.
    pub(super) fn at(&self, point: Point) -> Option<(Rect, Target)> {
        self.0
            .iter()
            .rfind(|(area, _)| area.contains(point))
            .copied()
    }
}

/// One picture in the making.
struct Painter<'a, 'b, G> {
    bench: &'a Workbench<'b, G>,
    play: Play<'a, G>,
    canvas: &'a mut Canvas,
    targets: Vec<(Rect, Target)>,
}

impl<G: Game> Workbench<'_, G> {
    /// The size for its window to open at.
    pub fn first_size() -> Size {
        let [least, most] = FIRST_STAGE;
        let picture = stage::fit(G::SCREEN, most);
        let size = Point::new(picture.x.max(least.x), picture.y.max(least.y)) + SURROUND;
        Size::new(size.x as u16, size.y as u16)
    }

    /// Draws it for a window of this size.
    pub fn draw(&mut self, canvas: &mut Canvas, size: Size) {
        if self.is_tuning {
            self.update_arc();
        }
        let size = Size::new(
            size.width.max(SMALLEST.width),
            size.height.max(SMALLEST.height),
        );
        let (width, height) = (i32::from(size.width), i32::from(size.height));
        let stage = rect(MARGIN, HEADER, width - SURROUND.x, height - SURROUND.y);
        let panel = rect(stage.right + MARGIN, HEADER, PANEL_WIDTH, stage.height());
        canvas.begin(size, ink::DESK);

        let mut painter = Painter {
            bench: self,
            play: self.session.play(),
            canvas,
            targets: Vec::new(),
        };
        painter.header(stage, panel);
        painter.stage(stage);
        match self.is_tuning {
            true => painter.sliders(panel),
            false => painter.inspector(panel),
        }
        painter.footer(rect(
            MARGIN,
            stage.bottom,
            width - 2 * MARGIN,
            footer::HEIGHT,
        ));
        let targets = painter.targets;
        self.targets = Targets(targets);
    }
}

impl<G: Game> Painter<'_, '_, G> {
    fn header(&mut self, stage: Rect, panel: Rect) {
        let (top, bench) = (11, self.bench);
        let (mode, colour) = self.mode();
        let badge = rect(stage.left, top - 3, width_of(&mode) + 2 * LETTER, 19);
        self.canvas.panel(badge, colour);
        self.canvas
            .bold(&mode, Point::new(badge.left + LETTER, top), ink::WELL);

        let tick = format!("tick {}", self.play.tick());
        let at = Point::new(stage.right - width_of(&tick), top);
        self.canvas.text(&tick, at, ink::LABEL);
        let left = badge.right + MARGIN;
        let (room, name) = (
            rect(left, 0, at.x - LETTER - left, HEADER),
            self.play.level().name(),
        );
        self.canvas
            .within(room, |it| it.bold(name, Point::new(left, top), ink::TEXT));

        let half = panel.width() / 2;
        for (index, (name, is_tuning)) in (0..).zip([("Inspector", false), ("Tuning", true)]) {
            let tab = rect(panel.left + index * half, 0, half, HEADER - 4);
            let at = Point::new(tab.left + (half - width_of(name)) / 2, top);
            let underline = rect(tab.left, tab.bottom - 2, half, 2);
            if is_tuning == bench.is_tuning {
                self.canvas.bold(name, at, ink::TEXT);
                self.canvas.fill(underline, ink::BLUE);
            } else {
                self.canvas.text(name, at, ink::LABEL);
                self.canvas.fill(underline, ink::RAISED);
                self.targets.push((tab, Target::Key(Action::Tuning)));
            }
        }
    }

    fn mode(&self) -> (String, embedded_graphics::pixelcolor::Rgb888) {
        let (bench, session) = (self.bench, &self.bench.session);
        let showing = session.showing.as_ref();
        let (mode, colour) = if bench.is_rewinding() {
            ("REWINDING", ink::AMBER)
        } else if bench.is_paused {
            ("PAUSED", ink::AMBER)
        } else if showing.is_some_and(|it| it.covers(session.time())) {
            ("REPLAY", ink::BLUE)
        } else if self.play.status() == Status::Won {
            ("WON", ink::BLUE)
        } else {
            ("PLAYING", ink::GREEN)
        };
        match SLOWNESSES[bench.slowness] {
            1 => (mode.into(), colour),
            slowness => (format!("{mode} 1/{slowness}"), colour),
        }
    }

    /// Marks the recent ticks, and the jump while it is being tuned.
    fn paths(&mut self, area: Rect, to_window: impl Fn(Point) -> Point) {
        const TRAIL_TICKS: usize = 120;
        let bench = self.bench;
        self.canvas.within(area, |canvas| {
            for (age, tick) in bench.session.trail().take(TRAIL_TICKS).enumerate() {
                let colour = if tick.is_grounded {
                    ink::GREEN
                } else {
                    ink::PINK
                };
                let (at, side) = (
                    to_window(tick.feet),
                    if age < TRAIL_TICKS / 2 { 3 } else { 2 },
                );
                // A shadow keeps it in sight on art of its own colour.
                canvas.fill(rect(at.x, at.y, side, side), ink::WELL);
                canvas.fill(rect(at.x - 1, at.y - 1, side, side), colour);
            }
            let Some((_, arc)) = bench.arc.as_ref().filter(|_| bench.is_tuning) else {
                return;
            };
            let path: Vec<_> = arc.path.iter().map(|&feet| to_window(feet)).collect();
            for pair in path.windows(2) {
                canvas.line(pair[0], pair[1], ink::WELL);
            }
            for (diameter, colour) in [(6, ink::WELL), (4, ink::AMBER)] {
                path.iter().for_each(|&at| canvas.dot(at, diameter, colour));
            }
            let near = to_window(arc.landing.corner());
            let size = to_window(Point::new(arc.landing.right, arc.landing.bottom)) - near;
            let landing = rect(near.x, near.y, size.x, size.y);
            canvas.outline(landing.grown(1, 1), ink::WELL);
            canvas.outline(landing, ink::AMBER);
        });
    }
}
