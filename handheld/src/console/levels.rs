//! The first screen: the pack's levels, with a view of the selected one.

use surefoot::Size;
use surefoot_kit::{Camera, Colour, Frame, Game, Level, Pack};

use super::menu::Menu;
use super::{Console, Device, text};
use crate::SCREEN;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Level(usize),
    SelfTest,
}

pub(super) fn choose<G: Game>(
    console: &mut Console<impl Device>,
    pack: &Pack<'_>,
    selected: usize,
) -> Choice {
    console.note("menu");
    let count = pack.levels().count();
    let mut menu = Menu::new(count + 1, selected);
    let mut page = Page::new(pack, &menu);
    loop {
        console.tick();
        let before = menu.selected();
        match menu.steer(console) {
            Some(level) if level < count => return Choice::Level(level),
            Some(_) => return Choice::SelfTest,
            None if menu.selected() != before => page = Page::new(pack, &menu),
            None => {}
        }
        console.device.show(|frame| {
            match &page.level {
                Some(level) => draw_preview(level, menu.top(), frame),
                None => draw_self_test_help(frame),
            }
            let levels = page.names.iter().map(|&name| (name, ""));
            menu.draw(
                (G::ID, "A: start"),
                levels.chain([("Self-test", "")]),
                frame,
            );
        });
    }
}

/// What the menu shows of the pack. Finding a level walks the pack, so this is kept between frames.
struct Page<'a> {
    names: heapless::Vec<&'a str, { Menu::MOST_ROWS }>,
    level: Option<Level<'a>>,
}

impl<'a> Page<'a> {
    fn new(pack: &Pack<'a>, menu: &Menu) -> Self {
        let shown = menu.shown();
        let levels: heapless::Vec<_, { Menu::MOST_ROWS }> =
            pack.levels().take(shown.end).skip(shown.start).collect();
        Self {
            names: levels.iter().map(Level::name).collect(),
            level: levels.get(menu.selected() - shown.start).copied(),
        }
    }
}

/// The level's start, framed for the part of the screen that the menu leaves.
fn draw_preview(level: &Level<'_>, height: i32, frame: &mut Frame<'_>) {
    let window = Size::new(SCREEN.width, height as u16);
    let view = Camera::new(level, window, level.start()).view(level);
    level.draw_behind(&view, frame);
    level.draw_in_front(&view, frame);
}

fn draw_self_test_help(frame: &mut Frame<'_>) {
    frame.fill(Colour::DARK_GREY);
    let help = "Plays the pack's replays, and checks that this board reaches the very states that were recorded.";
    text::paragraph(help, 26, Colour::WHITE, frame);
}
