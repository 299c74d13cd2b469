//! A level's account, for a person to read.

use std::collections::BTreeMap;

use surefoot::{Point, Terrain};

use super::Subject;
use super::legend::{self, KINDS};

/// The most columns and rows of a grid that is worth printing.
const LARGEST_SHOWN: i32 = 200;

pub(super) fn account(subject: &Subject) -> String {
    let (level, cells) = (&subject.level, subject.cells());
    let (tile, art) = (level.grid().tile_size(), level.art_tile());
    let grid = legend::grid(level, cells);
    let mut lines = vec![format!(
        "{}: {} x {} cells of {} x {} px",
        level.name().escape_debug(),
        cells.width(),
        cells.height(),
        tile.width,
        tile.height
    )];
    if cells.corner() != Point::ZERO {
        lines[0] += &format!(", from cell ({}, {})", cells.left, cells.top);
    }
    if art != tile {
        lines[0] += &format!(", drawn at {} x {}", art.width, art.height);
    }

    let Point { x, y } = level.start();
    let how = subject
        .marked_start()
        .map_or(", chosen since none is marked", |_| "");
    lines.push(format!("  start    ({x}, {y}){how}"));
    let count = |symbol| grid.iter().map(|row| row.matches(symbol).count()).sum();
    lines.push(format!(
        "  cells    {}",
        list(KINDS.map(|it| (it.name, count(it.symbol))))
    ));
    let mut classes = BTreeMap::new();
    level
        .objects()
        .for_each(|it| *classes.entry(it.class).or_default() += 1);
    lines.push(format!("  objects  {}", list(classes)));
    if let Some((data, survey)) = subject.origin {
        let values = data
            .properties
            .iter()
            .map(|(name, value)| format!("{name} = {value}"));
        let values = Vec::from_iter(values).join(", ");
        lines.extend((!values.is_empty()).then(|| format!("  map      {values}")));
        let layers = survey.layers.iter();
        for layer in layers.filter(|it| !it.reading.is_empty() && !it.name.is_empty()) {
            lines.push(format!("  layer    {:?}: {}", layer.name, layer.reading));
        }
    }

    lines.push(String::new());
    match cells.width().max(cells.height()) <= LARGEST_SHOWN {
        true => lines.extend(grid),
        false => lines.push("The grid is too large to print; see --json or --png.".into()),
    }
    lines.join("\n") + "\n"
}

pub(super) fn legend() -> String {
    KINDS
        .map(|it| format!("{} {}", it.symbol, it.name))
        .join("   ")
}

fn list<'a>(counts: impl IntoIterator<Item = (&'a str, usize)>) -> String {
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    let counts = Vec::from_iter(counts.map(|(name, count)| format!("{count} {name}")));
    match counts.is_empty() {
        true => "none".into(),
        false => counts.join(", "),
    }
}
