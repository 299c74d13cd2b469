//! Rays in all directions, one for each body on each tick.

use std::f32::consts::TAU;
use std::hint::black_box;

use fastrand::Rng;
use surefoot::{Point, cast_ray};
use surefoot_benchmarks::scene::{Scene, TILE};

use super::Ticker;
use crate::peers::{AsciiMap, grid_walk};

/// Too many for a branch predictor to learn.
const FEWEST_RAYS: usize = 1 << 15;

pub fn cast(scene: &Scene, longest: u16) -> Ticker<'_> {
    let map = scene.map();
    ticker(scene, longest, move |from, to| cast_ray(&map, from, to))
}

pub fn walk(scene: &Scene, longest: u16) -> Ticker<'_> {
    let map = AsciiMap::new(scene);
    ticker(scene, longest, move |from, to| {
        grid_walk::cast(&map, from, to)
    })
}

fn ticker<'a, T>(scene: &Scene, longest: u16, cast: impl Fn(Point, Point) -> T + 'a) -> Ticker<'a> {
    let count = scene.starts.len();
    let rays = Vec::from_iter(rays(scene, longest).take(FEWEST_RAYS.next_multiple_of(count)));
    let mut first = 0;
    Box::new(move || {
        for &(from, to) in &rays[first..first + count] {
            black_box(cast(from, to));
        }
        first = (first + count) % rays.len();
    })
}

/// Each is from any pixel of an empty cell, with any angle and any length up to `longest`.
pub fn rays(scene: &Scene, longest: u16) -> impl Iterator<Item = (Point, Point)> {
    let cells = Vec::from_iter(scene.map().cells_of('.'));
    let mut rng = Rng::with_seed(scene.seed);
    std::iter::repeat_with(move || {
        let cell = cells[rng.usize(..cells.len())];
        let [x, y] = [cell.x, cell.y].map(|at| at * TILE + rng.i32(0..TILE));
        let (length, angle) = (f32::from(rng.u16(1..=longest)), rng.f32() * TAU);
        let [dx, dy] = [angle.cos(), angle.sin()].map(|part| (part * length).round() as i32);
        (Point::new(x, y), Point::new(x + dx, y + dy))
    })
}
