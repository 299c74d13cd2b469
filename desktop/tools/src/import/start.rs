//! Where the player starts: at the mark, as near to it as is open, or else on safe ground.

use surefoot::{Body, Effect, Material, Point, Rect, Side, Size, Terrain};

use super::collision::Collision;
use super::document::{Document, Room};
use super::limits;
use super::objects::Start;
use super::plane::Area;
use super::report::{ImportError, Report, whereabouts};
use super::rules::Cure;

/// A start that is this many pixels into the floor was put on it by eye.
const SUNK: i32 = 2;

/// The surest start in each room of a world, or in the whole of a lone level.
pub(super) fn by_room<'a>(
    document: &Document,
    starts: Vec<Start<'a>>,
    report: &mut Report,
) -> Vec<Option<Start<'a>>> {
    let mut chosen: Vec<Option<Start>> = vec![None; document.rooms.len().max(1)];
    for (label, feet) in starts {
        let holds = |room: &Room| room.pixels.index([feet.x, feet.y - 1]).is_some();
        match &mut chosen[document.rooms.iter().position(holds).unwrap_or(0)] {
            Some((first, _)) => {
                let message = format!("this start is not used; the one at {} is", first.place);
                report.warn(&label.place, message);
            }
            none => *none = Some((label, feet)),
        }
    }
    chosen
}

fn middle(Area { x, y }: &Area) -> Point {
    Point::new(x.start.midpoint(x.end), y.start.midpoint(y.end))
}

pub(super) fn choose(
    document: &Document,
    collision: &Collision,
    player: Size,
    report: &mut Report,
) -> Result<Point, ImportError> {
    let home = document
        .rooms
        .first()
        .map(|room| room.pixels.to_cells(document.cell));
    let cells = home.unwrap_or(collision.area.clone());
    let middle = middle(&cells.to_pixels(document.cell));
    let (place, advice) = (&document.place, "add a point object of class \"start\"");
    let unfit = "no start is marked, and the player fits on no ground";
    match safe_start(collision, &cells, player) {
        Some(start) => {
            let (x, y) = (start.x, start.y);
            let at = match report.level {
                Some(_) => "on the leftmost safe ground".into(),
                None => format!("at ({x}, {y})"),
            };
            let message =
                format!("no start is marked, so play from here starts {at}; to choose, {advice}");
            report.note(place, message);
            Ok(start)
        }
        // One level that is a shaft, or is not drawn yet, must not stop the file's others.
        None if report.level.is_some() => {
            report.note(
                place,
                format!("{unfit}, so play from here starts in the middle"),
            );
            Ok(middle)
        }
        None => {
            let point = format!("[{}, {}]", middle.x, middle.y);
            let remark = "the player's feet, in px; this line goes above every heading";
            let cure = Cure::default().rule("", "start", &point, remark);
            Err(place.error(format!("{unfit}; {advice}")).cured_by(cure))
        }
    }
}

/// Where play begins in one of a world's other rooms.
pub(super) fn entrance(
    document: &Document,
    collision: &Collision,
    (room, marked): (&Room, Option<Start>),
    player: Size,
    report: &mut Report,
) -> Point {
    let marked = marked.map(|start| freed(document, collision, start, player, report));
    let safe = || safe_start(collision, &room.pixels.to_cells(document.cell), player);
    marked.or_else(safe).unwrap_or(middle(&room.pixels))
}

/// A marked start or, with a warning if the player would be stuck there, the nearest open place.
pub(super) fn freed(
    document: &Document,
    collision: &Collision,
    (label, feet): Start,
    player: Size,
    report: &mut Report,
) -> Point {
    let map = collision.area.to_pixels(document.cell);
    let body = |up| Body::standing_at(feet - Point::new(0, up), player);
    let fault = if feet.x < map.x.start || feet.x > map.x.end || feet.y > map.y.end {
        "is outside the map".into()
    } else if (0..=SUNK).any(|up| body(up).is_free(collision)) {
        return feet;
    } else {
        let mut tiles = collision.tiles_in(body(0).rect());
        let wall = tiles.find(|(_, tile)| tile.material == Material::Solid);
        let wall = wall.map_or([0; 2], |(cell, _)| [cell.x, cell.y]);
        let tile = collision.area.index(wall).map(|it| collision.cells[it]);
        let layer = tile.and_then(|tile| collision.layers[tile as usize]);
        format!(
            "is inside a wall: a player of {} x {} px there overlaps {}",
            player.width,
            player.height,
            whereabouts(layer.map(|it| &*document.layers[it].label.name), wall, 1)
        )
    };
    let open = nearest_open(collision, &map, feet, player);
    let outcome = open.map_or(String::new(), |Point { x, y }| {
        format!(", so play starts at ({x}, {y})")
    });
    let cell = collision.grid.cell_at(feet - Point::new(0, 1));
    let layer = Some(&*label.layer).filter(|it| !it.is_empty());
    let whereabouts = whereabouts(layer, [cell.x, cell.y], 1);
    let message = format!(
        "{whereabouts}: the start, at ({}, {}), {fault}{outcome}",
        feet.x, feet.y
    );
    report.warn(&label.place, message);
    open.unwrap_or(feet)
}

/// How many places a search may try a player of this size in.
fn tries(collision: &Collision, player: Size) -> usize {
    let tile = collision.grid.tile_size();
    let cells = |side: u16, tile: u16| usize::from(side.div_ceil(tile)) + 1;
    limits::SEARCHED / (cells(player.width, tile.width) * cells(player.height, tile.height))
}

/// A small shift if one will do, or else the nearest open cell.
fn nearest_open(collision: &Collision, map: &Area, feet: Point, player: Size) -> Option<Point> {
    let is_open = |&feet: &Point| {
        let body = Body::standing_at(feet, player);
        let rect = body.rect();
        (rect.left >= map.x.start && rect.right <= map.x.end)
            && (map.y.start + 1..=map.y.end).contains(&feet.y)
            && body.is_free(collision)
            && !collision.has_effect(rect, Effect::Hazard)
    };
    let shifts = (1..=player.height.into()).flat_map(|by| [(0, -by), (0, by), (by, 0), (-by, 0)]);
    let near = shifts.map(|(x, y)| feet + Point::new(x, y));
    let distance = |it: &Point| (it.x - feet.x).abs() + (it.y - feet.y).abs();
    let far = collision.area.positions().map(|[x, y]| {
        let cell = collision.grid.cell_rect(Point::new(x, y));
        Point::new(cell.left.midpoint(cell.right), cell.bottom)
    });
    let mut tries = tries(collision, player);
    near.take(tries).find(is_open).or_else(|| {
        let mut nearest = None;
        for place in far {
            if tries > 0 && nearest.is_none_or(|it| distance(&place) < distance(&it)) {
                tries -= 1;
                nearest = Some(place).filter(is_open).or(nearest);
            }
        }
        nearest
    })
}

/// The lowest of the leftmost places where the player can stand, dry and unhurt, within some cells.
fn safe_start(collision: &Collision, within: &Area, player: Size) -> Option<Point> {
    let Area {
        x: columns,
        y: rows,
    } = within;
    let grid = collision.grid;
    let map = grid
        .cell_rect(Point::new(columns.start, rows.start))
        .union(grid.cell_rect(Point::new(columns.end - 1, rows.end - 1)));
    let is_safe = |&feet: &Point| {
        let body = Body::standing_at(feet, player);
        let rect = body.rect();
        let harmful = |effect| matches!(effect, Effect::Hazard | Effect::Water);
        map.intersection(rect) == rect
            && body.is_free(collision)
            && body.touches(collision, Side::Down)
            && !collision
                .tiles_in(Rect {
                    bottom: rect.bottom + 1,
                    ..rect
                })
                .any(|(_, tile)| harmful(tile.effect))
    };
    let cells = columns
        .clone()
        .flat_map(|column| rows.clone().rev().map(move |row| Point::new(column, row)));
    let is_surface = |cell: &Point| {
        collision.tile(cell.x, cell.y).material != Material::Empty
            && collision.tile(cell.x, cell.y - 1) != surefoot::Tile::SOLID
    };
    let heights = |cell| {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = grid.cell_rect(cell);
        (top..bottom).map(move |y| Point::new((left + right) / 2, y))
    };
    let places = cells.filter(is_surface).flat_map(heights);
    places.take(tries(collision, player)).find(is_safe)
}
