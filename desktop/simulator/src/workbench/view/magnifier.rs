//! What the player collides with, one level pixel at a time, whatever the scale of the art.

use embedded_graphics::pixelcolor::Rgb888;
use surefoot::{Body, Effect, Material, Point, Rect, Sensors, Shape, Size, Terrain, Tile};

use super::canvas::{Canvas, rect};
use super::ink;

const ZOOMS: [i32; 10] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
/// From this zoom on, lines divide the pixels.
const RULED_ZOOM: i32 = 6;

/// The zoom at which a player of this size takes about a third of the magnifier.
pub(crate) fn first_zoom(player: Size) -> i32 {
    let fits = |zoom: &i32| zoom * i32::from(player.width.max(player.height)) <= 100;
    ZOOMS.into_iter().rfind(fits).unwrap_or(1)
}

pub(crate) fn zoomed(zoom: i32, by: i32) -> i32 {
    let index = ZOOMS.partition_point(|&other| other < zoom);
    ZOOMS[index
        .saturating_add_signed(by as isize)
        .min(ZOOMS.len() - 1)]
}

/// How level pixels lie in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lens {
    pub(super) area: Rect,
    /// The level pixel in the area's top left corner.
    first: Point,
    zoom: i32,
}

impl Lens {
    pub(super) fn new(area: Rect, centre: Point, zoom: i32) -> Self {
        let first = centre - Point::new(area.width() / zoom / 2, area.height() / zoom / 2);
        Self { area, first, zoom }
    }

    pub(crate) fn level_point(&self, window: Point) -> Point {
        let Point { x, y } = window - self.area.corner();
        self.first + Point::new(x / self.zoom, y / self.zoom)
    }

    /// The top left corner of a level pixel.
    pub(super) fn window_point(&self, level: Point) -> Point {
        let Point { x, y } = level - self.first;
        let scale = |distance: i32| distance.clamp(-1 << 20, 1 << 20) * self.zoom;
        self.area.corner() + Point::new(scale(x), scale(y))
    }

    fn window_rect(&self, level: Rect) -> Rect {
        let near = self.window_point(level.corner());
        let size = self.window_point(Point::new(level.right, level.bottom)) - near;
        rect(near.x, near.y, size.x, size.y)
    }

    fn visible(&self) -> Rect {
        let [width, height] = [self.area.width(), self.area.height()].map(|it| it / self.zoom + 1);
        rect(self.first.x, self.first.y, width, height)
    }

    pub(super) fn draw(&self, terrain: &dyn Terrain, player: &Body, canvas: &mut Canvas) {
        canvas.fill(self.area, ink::WELL);
        for cell in terrain.grid().cells_in(self.visible()) {
            self.draw_cell(terrain, cell, canvas);
        }
        for solid in terrain.solids() {
            let (area, colour) = (solid.rect(), effect_ink(solid.effect).unwrap_or(ink::SOLID));
            canvas.fill(self.window_rect(area), colour);
            if solid.is_one_way() {
                let surface = rect(area.left, area.top, area.width(), 1);
                canvas.fill(self.window_rect(surface), ink::AMBER);
            }
        }

        let body = self.window_rect(player.rect());
        canvas.tint(body, ink::BLUE);
        let offset = player.assists.step_height.into();
        let places = Sensors::around(player, &terrain, offset).into_iter();
        for (place, is_lit) in places.zip(Sensors::read(player, &terrain, offset)) {
            canvas.fill(self.window_rect(place), sensor_ink(is_lit));
        }
        self.draw_rulings(terrain, canvas);
        canvas.outline(body, ink::BLUE);
    }

    fn draw_cell(&self, terrain: &dyn Terrain, cell: Point, canvas: &mut Canvas) {
        let (grid, tile) = (terrain.grid(), terrain.tile(cell.x, cell.y));
        let whole = grid.cell_rect(cell);
        let shown = whole.intersection(self.visible());
        let mut paint = |tile: Tile<'_>, colour| {
            if tile.shape == Shape::Full && tile.material.face().is_none() {
                return canvas.fill(self.window_rect(shown), colour);
            }
            for y in shown.top..shown.bottom {
                let covers = |&x: &i32| tile.covers(grid, x - whole.left, y - whole.top);
                for x in (shown.left..shown.right).filter(covers) {
                    canvas.fill(self.window_rect(rect(x, y, 1, 1)), colour);
                }
            }
        };
        let (material, blocks) = (Material::Empty, tile.material != Material::Empty);
        if blocks && tile.effect == Effect::Water {
            paint(Tile::WATER, ink::WATER);
        } else if let Some(colour) = effect_ink(tile.effect) {
            paint(Tile { material, ..tile }, colour);
        }
        if tile.material.face().is_some() {
            paint(tile, ink::AMBER);
        } else if blocks && matches!(tile.effect, Effect::None | Effect::Water) {
            paint(tile, ink::GROUND);
        }
    }

    /// Lines between the cells and, when there is room, between the pixels.
    fn draw_rulings(&self, terrain: &dyn Terrain, canvas: &mut Canvas) {
        let (visible, area, tile) = (self.visible(), self.area, terrain.grid().tile_size());
        let mut rule = |line: Rect, at: i32, cell: u16| {
            if at.rem_euclid(cell.into()) == 0 {
                canvas.tint(line, ink::LABEL);
            } else if self.zoom >= RULED_ZOOM {
                canvas.tint(line, ink::RAISED);
            }
        };
        for x in visible.left..visible.right {
            let left = self.window_point(Point::new(x, 0)).x;
            rule(rect(left, area.top, 1, area.height()), x, tile.width);
        }
        for y in visible.top..visible.bottom {
            let top = self.window_point(Point::new(0, y)).y;
            rule(rect(area.left, top, area.width(), 1), y, tile.height);
        }
    }
}

pub(super) fn sensor_ink(is_lit: bool) -> Rgb888 {
    if is_lit { ink::GREEN } else { ink::FAINT }
}

fn effect_ink(effect: Effect) -> Option<Rgb888> {
    match effect {
        Effect::None => None,
        Effect::Water => Some(ink::WATER),
        Effect::Ladder => Some(ink::LADDER),
        Effect::Hazard => Some(ink::HAZARD),
        Effect::Ice(_) => Some(ink::ICE),
        Effect::Conveyor(_) => Some(ink::CONVEYOR),
    }
}
