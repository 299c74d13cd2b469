//! A terrain that owns any tiles, and the changes to it that must not change how bodies move.

use surefoot::{
    Effect, Grid, Layers, Material, Point, Rect, Shape, Side, Size, Solid, Terrain, Tile, Turn,
    Velocity,
};

use super::bitmap::Bitmap;

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(crate) grid: Grid,
    /// The columns and rows that `tiles` fills.
    pub(crate) cells: Rect,
    pub(crate) tiles: Vec<Tile<'static>>,
    /// Outside is solid.
    pub(crate) walled: bool,
    pub(crate) solids: Vec<Solid>,
}

impl World {
    pub(crate) fn from_fn(
        grid: Grid,
        cells: Rect,
        walled: bool,
        mut tile: impl FnMut(i32, i32) -> Tile<'static>,
    ) -> Self {
        let places = (cells.top..cells.bottom)
            .flat_map(|row| (cells.left..cells.right).map(move |column| (column, row)));
        Self {
            grid,
            cells,
            walled,
            solids: Vec::new(),
            tiles: places.map(|(column, row)| tile(column, row)).collect(),
        }
    }

    pub(crate) fn bounds(&self) -> Rect {
        let last = Point::new(self.cells.right - 1, self.cells.bottom - 1);
        self.grid
            .cell_rect(self.cells.corner())
            .union(self.grid.cell_rect(last))
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let index = || (row - self.cells.top) * self.cells.width() + column - self.cells.left;
        self.cells
            .contains(Point::new(column, row))
            .then(|| index() as usize)
    }

    pub(crate) fn at(&self, column: i32, row: i32) -> Tile<'static> {
        let outside = if self.walled {
            Tile::SOLID
        } else {
            Tile::EMPTY
        };
        self.index(column, row)
            .map_or(outside, |index| self.tiles[index])
    }

    pub(crate) fn set(&mut self, column: i32, row: i32, tile: Tile<'static>) {
        if let Some(index) = self.index(column, row) {
            self.tiles[index] = tile;
        }
    }

    /// The tiles, reflected in x = 0.
    pub(crate) fn mirrored(&self) -> Self {
        let cells = mirrored_rect(self.cells);
        Self::from_fn(self.grid, cells, self.walled, |column, row| {
            mirrored_tile(self.at(-1 - column, row))
        })
    }

    pub(crate) fn shifted(&self, cells: Point) -> Self {
        Self {
            cells: self.cells.moved_by(cells),
            ..self.clone()
        }
    }

    /// The same pixels in tiles of half the size, as masks. The tile's sides must be even.
    pub(crate) fn subdivided(&self) -> Self {
        let size = self.grid.tile_size();
        let grid = Grid::new(size.width / 2, size.height / 2).unwrap();
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.cells;
        let cells = Rect {
            left: 2 * left,
            top: 2 * top,
            right: 2 * right,
            bottom: 2 * bottom,
        };
        let pixels = Bitmap::new(self);
        Self::from_fn(grid, cells, self.walled, |column, row| {
            let (whole, rect) = (
                self.at(column >> 1, row >> 1),
                grid.cell_rect(Point::new(column, row)),
            );
            let by_rows = match whole.material {
                Material::Solid => whole.turn.to_bits() & 4 != 0,
                material => matches!(material, Material::FacingLeft | Material::FacingRight),
            };
            let is_filled = |x, y| pixels.at(x, y, Layers::ALL) != Material::Empty;
            let Tile { shape, turn, .. } = mask(rect, by_rows, is_filled);
            Tile {
                shape,
                turn,
                ..whole
            }
        })
    }

    /// The tiles, turned a quarter clockwise about the origin.
    pub(crate) fn rotated(&self) -> Self {
        let size = self.grid.tile_size();
        let grid = Grid::new(size.height, size.width).unwrap();
        Self::from_fn(
            grid,
            rotated_rect(self.cells),
            self.walled,
            |column, row| {
                let tile = self.at(row, -1 - column).turned(Turn::CLOCKWISE);
                tile.material
                    .face()
                    .map_or(tile, |face| tile.facing(rotated_side(face)))
            },
        )
    }
}

/// The pixels of `cell` as a solid mask, of its rows or its columns.
pub(crate) fn mask(
    cell: Rect,
    by_rows: bool,
    is_filled: impl Fn(i32, i32) -> bool,
) -> Tile<'static> {
    let (lines, length) = match by_rows {
        true => (cell.height(), cell.width()),
        false => (cell.width(), cell.height()),
    };
    let run = |line: i32| {
        let filled = |&along: &i32| {
            let (x, y) = if by_rows {
                (along, line)
            } else {
                (line, along)
            };
            is_filled(cell.left + x, cell.top + y)
        };
        let ends = (0..length).find(filled).zip((0..length).rfind(filled));
        ends.map_or([255; 2], |(first, last)| {
            [first as u8, (length - 1 - last) as u8]
        })
    };
    let tile = Tile::mask((0..lines).map(run).collect::<Vec<_>>().leak());
    tile.turned(if by_rows { Turn::TRANSPOSE } else { Turn::NONE })
}

pub(crate) fn mirrored_rect(rect: Rect) -> Rect {
    Rect {
        left: -rect.right,
        right: -rect.left,
        ..rect
    }
}

pub(crate) fn rotated_rect(rect: Rect) -> Rect {
    Rect {
        left: -rect.bottom,
        top: rect.left,
        right: -rect.top,
        bottom: rect.right,
    }
}

pub(crate) fn rotated_side(side: Side) -> Side {
    match side {
        Side::Right => Side::Down,
        Side::Down => Side::Left,
        Side::Left => Side::Up,
        Side::Up => Side::Right,
    }
}

pub(crate) fn size_of(rect: Rect) -> Size {
    Size::new(rect.width() as u16, rect.height() as u16)
}

impl Terrain for World {
    fn tile(&self, column: i32, row: i32) -> Tile<'_> {
        self.at(column, row)
    }

    fn grid(&self) -> Grid {
        self.grid
    }

    fn solids(&self) -> &[Solid] {
        &self.solids
    }
}

/// Plain slopes stay plain, as a designer's would.
fn mirrored_tile(tile: Tile<'_>) -> Tile<'_> {
    let tile = match tile.effect {
        Effect::Conveyor(speed) => tile.with_effect(Effect::Conveyor(-speed)),
        _ => tile,
    };
    let material = match tile.material {
        Material::FacingLeft => Material::FacingRight,
        Material::FacingRight => Material::FacingLeft,
        material => material,
    };
    match (tile.shape, tile.turn) {
        (Shape::Slope { left, right }, Turn::NONE) => Tile {
            material,
            shape: Shape::Slope {
                left: right,
                right: left,
            },
            ..tile
        },
        _ => Tile {
            material,
            ..tile.turned(Turn::FLIP_X)
        },
    }
}

pub(crate) fn mirrored_solid(solid: &Solid) -> Solid {
    let Velocity { x, y } = solid.velocity();
    let face = |face: Side| {
        if face.is_horizontal() {
            face.opposite()
        } else {
            face
        }
    };
    twin_of(solid, mirrored_rect, face, Velocity::new(-x, y))
}

pub(crate) fn rotated_solid(solid: &Solid) -> Solid {
    let Velocity { x, y } = solid.velocity();
    twin_of(solid, rotated_rect, rotated_side, Velocity::new(-y, x))
}

pub(crate) fn moved_solid(solid: &Solid, by: Point) -> Solid {
    twin_of(
        solid,
        |rect| rect.moved_by(by),
        |face| face,
        solid.velocity(),
    )
}

/// A solid that has made the same move, between the places that `place` gives for its two ends.
fn twin_of(
    solid: &Solid,
    place: impl Fn(Rect) -> Rect,
    face: impl Fn(Side) -> Side,
    velocity: Velocity,
) -> Solid {
    let start = place(solid.rect().moved_by(Point::ZERO - solid.travel()));
    let mut twin = Solid::new(start.corner(), size_of(start));
    twin.move_to(place(solid.rect()).corner());
    twin.set_velocity(velocity);
    twin.blocks = solid.blocks;
    solid
        .material()
        .face()
        .map_or(twin, |side| twin.facing(face(side)))
}
