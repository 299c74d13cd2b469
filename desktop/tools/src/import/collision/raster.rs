//! Turns outlines into runs of pixels.
//!
//! A pixel belongs to a shape if its centre is inside it or on its edge. The arithmetic is on
//! whole numbers and favours no side, so a mirrored polygon gives the mirrored pixels.

use std::ops::Range;

use surefoot::Side;

use crate::import::plane::{Area, Figure, Outline, Transform};

/// Corners are rounded to this many steps a pixel.
const STEPS: i128 = 256;

/// Pixels in one column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::import) struct Run {
    pub x: i32,
    pub y: Range<i32>,
}

/// About how many pixels are passed on the way round an outline, which is what it costs to rasterise.
pub(super) fn steps(outline: &Outline, clip: &Area) -> usize {
    let points = &outline.points;
    let edges = points.iter().zip(points.iter().cycle().skip(1));
    let span = |a: f64, b: f64, clip: &Range<i32>| clip.len().min((a - b).abs() as usize);
    edges
        .map(|(a, b)| 1 + span(a[0], b[0], &clip.x).max(span(a[1], b[1], &clip.y)))
        .sum()
}

/// Of an outline's [`runs`], the pixel in each column or row that is nearest to `side`.
pub(super) fn surface(outline: &Outline, clip: &Area, side: Side) -> Vec<Run> {
    let lines = if side.is_horizontal() {
        let clip = Area {
            x: clip.y.clone(),
            y: clip.x.clone(),
        };
        runs(&outline.transformed(Transform::TRANSPOSE), &clip)
    } else {
        runs(outline, clip)
    };
    let outermost = |line: &[Run]| {
        let (first, last) = (&line[0], &line[line.len() - 1]);
        let [x, y] = match side {
            Side::Up => [first.x, first.y.start],
            Side::Down => [first.x, last.y.end - 1],
            Side::Left => [first.y.start, first.x],
            Side::Right => [last.y.end - 1, first.x],
        };
        Run { x, y: y..y + 1 }
    };
    let mut pixels: Vec<Run> = lines.chunk_by(|a, b| a.x == b.x).map(outermost).collect();
    pixels.sort_by_key(|pixel| pixel.x);
    pixels
}

/// The pixels of an outline that lie within `clip`, from left to right. A line is one pixel thick.
pub(in crate::import) fn runs(outline: &Outline, clip: &Area) -> Vec<Run> {
    // Measured from the first pixel's centre, so that centres fall on multiples of `STEPS`.
    let step = |value: f64| {
        (value.clamp(-1e12, 1e12) * STEPS as f64).round_ties_even() as i128 - STEPS / 2
    };
    let corners: Vec<[i128; 2]> = outline.points.iter().map(|point| point.map(step)).collect();
    let mut runs = match outline.figure {
        Figure::Point => Vec::new(),
        Figure::Line => trace(&corners, clip),
        Figure::Rectangle | Figure::Polygon => fill(&corners, clip),
    };
    runs.retain_mut(|run| {
        run.y = run.y.start.max(clip.y.start)..run.y.end.min(clip.y.end);
        clip.x.contains(&run.x) && !run.y.is_empty()
    });
    runs.sort_unstable_by_key(|run| (run.x, run.y.start));
    runs.dedup_by(|next, run| {
        let joins = next.x == run.x && next.y.start <= run.y.end;
        if joins {
            run.y.end = run.y.end.max(next.y.end);
        }
        joins
    });
    runs
}

/// Where an edge passes a line of pixel centres: the last centre at or before it, and the first
/// at or after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Crossing {
    line: i32,
    before: i32,
    after: i32,
}

/// Where an edge passes each of `lines`, which are counted along the first coordinate.
/// `open` leaves out the edge's low or high end.
fn crossings(
    edge: [[i128; 2]; 2],
    lines: &Range<i32>,
    open: [i128; 2],
) -> impl Iterator<Item = Crossing> + use<> {
    let ([x0, y0], [x1, y1]) = (edge[0].min(edge[1]), edge[0].max(edge[1]));
    let first = (x0 + open[0] + STEPS - 1)
        .div_euclid(STEPS)
        .max(lines.start.into());
    let last = (x1 - open[1])
        .div_euclid(STEPS)
        .min(i128::from(lines.end) - 1);
    (first..=last).filter(move |_| x0 != x1).map(move |line| {
        let (above, below) = (
            y0 * (x1 - x0) + (y1 - y0) * (line * STEPS - x0),
            (x1 - x0) * STEPS,
        );
        let [before, after] = [above, above + below - 1]
            .map(|above| above.div_euclid(below).clamp(-1 << 30, 1 << 30) as i32);
        Crossing {
            line: line as i32,
            before,
            after,
        }
    })
}

fn fill(corners: &[[i128; 2]], clip: &Area) -> Vec<Run> {
    let mut runs = Vec::new();
    // A corner exactly on a line of centres must count once. Counting it with the edge on its
    // left, then with the edge on its right, and keeping both results favours neither.
    for open in [[0, 1], [1, 0]] {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut all: Vec<_> = edges
            .flat_map(|(&a, &b)| crossings([a, b], &clip.x, open))
            .collect();
        all.sort_unstable();
        let pairs = all.as_chunks().0.iter();
        runs.extend(pairs.map(|[top, bottom]| Run {
            x: top.line,
            y: top.after..bottom.before + 1,
        }));
    }
    runs
}

/// Takes the pixel just below or to the right of the line, so its top is that of a filled shape.
fn trace(corners: &[[i128; 2]], clip: &Area) -> Vec<Run> {
    // A line along the far side of the clip has no such pixel, and takes the one inside.
    let inside = |pixel: i32, range: &Range<i32>| pixel - i32::from(pixel == range.end);
    let mut runs = Vec::new();
    for (&a, &b) in corners.iter().zip(&corners[1..]) {
        let pixel = |x, y| Run { x, y: y..y + 1 };
        if (a[0] - b[0]).abs() >= (a[1] - b[1]).abs() {
            let columns = crossings([a, b], &clip.x, [0; 2]);
            runs.extend(columns.map(|at| pixel(at.line, inside(at.after, &clip.y))));
        } else {
            let rows = crossings([[a[1], a[0]], [b[1], b[0]]], &clip.y, [0; 2]);
            runs.extend(rows.map(|at| pixel(inside(at.after, &clip.x), at.line)));
        }
    }
    runs
}
