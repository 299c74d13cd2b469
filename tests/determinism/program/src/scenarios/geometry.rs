//! Points, rectangles, grids and turns, out to the ends of `i32`.

use surefoot::{Point, Rect, Size, Turn};

use crate::log::Log;
use crate::random::Random;
use crate::world;

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let [here, there] = [(); 2].map(|()| Point::new(random.extreme(), random.extreme()));
    let [first, second] =
        [here, there].map(|corner| Rect::new(corner, random.size(Size::new(u16::MAX, u16::MAX))));
    let (both, around) = (first.intersection(second), first.union(second));
    log.observe([here + there, here - there]);
    log.observe([both, around]);
    log.observe([around.width(), around.height()]);
    log.observe([
        first.overlaps(second),
        first.contains(there),
        first.is_empty(),
    ]);

    let grid = world::grid(random);
    log.observe(grid.cell_at(here));
    log.observe(grid.cell_rect(there));
    let area = Rect::new(here, random.size(Size::new(40, 40)));
    grid.cells_in(area).for_each(|cell| log.observe(cell));

    let [turn, next] = [(); 2].map(|()| Turn::from_bits(random.range(0..=255) as u8));
    log.observe(i32::from(turn.then(next).to_bits()));
    log.end_tick();

    log.event("rectangles that overlap", first.overlaps(second));
    log.event("a width that saturates", around.width() == i32::MAX);
    log.event(
        "an area beyond a grid's reach",
        grid.cells_in(area).next().is_none(),
    );
    log.case(
        "a pair of turns",
        usize::from(turn.to_bits() * 8 + next.to_bits()),
        64,
    );
}
