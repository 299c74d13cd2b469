//! A whole level in one picture, to be marked up and saved.

use std::io::Cursor;

use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_1::FONT_7X13};
use embedded_graphics::prelude::{self as graphics, Drawable, PointsIter};
use embedded_graphics::primitives::Line;
use embedded_graphics::text::{Baseline, Text};
use image::{ImageFormat, RgbImage, imageops};
use surefoot::{Point, Rect, Size, Terrain};
use surefoot_kit::{Colour, Frame, Level, Rgb, View};

/// The most pixels along a side of the level's part of the picture, and in all of it.
const MAX_SIDE: f64 = 4096.0;
const MAX_PIXELS: f64 = 6_000_000.0;
/// A small level is enlarged by a whole factor, up to this size.
const COMFORTABLE_SIDE: f64 = 1600.0;
/// The art is drawn in strips no wider than this.
const STRIP: u16 = 4096;

const PAPER: Rgb = [24, 24, 32];
const LEGEND_WIDTH: u32 = 480;
const LEGEND_LINE: u32 = 20;
const SWATCH: u32 = 13;

/// A level's art, at most 4,096 px a side. Marks are placed in level pixels.
pub(crate) struct LevelPicture {
    image: RgbImage,
    bounds: Rect,
}

impl LevelPicture {
    /// Draws all of the level's art.
    pub(crate) fn new(level: &Level<'_>) -> Self {
        let bounds = level.bounds();
        let middle = bounds.corner() + Point::new(bounds.width() / 2, bounds.height() / 2);
        let view = |scroll| View::new(level.grid(), level.art_tile(), scroll).seen_from(middle);
        let corner = view(Point::ZERO).point(bounds.corner());
        let art = view(corner).point(Point::new(bounds.right, bounds.bottom));
        let (across, down) = (f64::from(art.x), f64::from(art.y));
        let zoom = (COMFORTABLE_SIDE / across.max(down))
            .floor()
            .clamp(1.0, 4.0)
            .min(MAX_SIDE / across.max(down))
            .min((MAX_PIXELS / (across * down)).sqrt());
        let [width, height] = [across, down].map(|side| ((side * zoom) as u32).max(1));

        let mut image = RgbImage::new(width, height);
        let mut pixels = [0; STRIP as usize];
        let mut strip = Frame::new(&mut pixels, Size::new(STRIP, 1)).expect("it has the room");
        for (y, row) in (0..).zip(image.rows_mut()) {
            let mut drawn = None;
            for (x, pixel) in (0..).zip(row) {
                let (x, y) = (sample(x, width, art.x), sample(y, height, art.y));
                let along = x % i32::from(STRIP);
                if drawn.replace(x - along) != Some(x - along) {
                    let view = view(corner + Point::new(x - along, y));
                    level.draw_behind(&view, &mut strip);
                    level.draw_in_front(&view, &mut strip);
                }
                pixel.0 = strip.palette().rgb(Colour(strip.pixels()[along as usize]));
            }
        }
        Self { image, bounds }
    }

    /// Tints each place to which `colour_at` gives a colour, and outlines each patch of one colour.
    pub(crate) fn tint(&mut self, colour_at: impl Fn(Point) -> Option<Rgb>) {
        let ((width, height), bounds) = (self.image.dimensions(), self.bounds);
        let line = |y: u32| -> Vec<Option<Rgb>> {
            let y = bounds.top + sample(y.min(height - 1), height, bounds.height());
            let point = |x| Point::new(bounds.left + sample(x, width, bounds.width()), y);
            (0..width).map(point).map(&colour_at).collect()
        };
        let (mut above, mut here) = (line(0), line(0));
        for (y, row) in (0..).zip(self.image.rows_mut()) {
            let below = line(y + 1);
            for (x, pixel) in row.enumerate() {
                let Some(colour) = here[x] else { continue };
                let sides = [x.saturating_sub(1), (x + 1).min(here.len() - 1)].map(|x| here[x]);
                let is_inside = [above[x], below[x], sides[0], sides[1]] == [Some(colour); 4];
                let mix = |part: usize| pixel.0[part].midpoint(colour[part]);
                pixel.0 = if is_inside {
                    [0, 1, 2].map(mix)
                } else {
                    colour
                };
            }
            above = std::mem::replace(&mut here, below);
        }
    }

    /// Draws a line 2 px thick, of which any part beyond the level runs along its edge.
    pub(crate) fn line(&mut self, from: Point, to: Point, colour: Rgb) {
        for at in Line::new(self.place(from), self.place(to)).points() {
            for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let (x, y) = ((at.x - x) as u32, (at.y - y) as u32);
                if let Some(pixel) = self.image.get_pixel_mut_checked(x, y) {
                    pixel.0 = colour;
                }
            }
        }
    }

    /// Outlines a rectangle. One too small to see, such as a point, is drawn larger.
    pub(crate) fn outline(&mut self, rect: Rect, colour: Rgb) {
        let least = (6 * self.bounds.width() / self.image.width() as i32).max(4);
        let [x, y] = [rect.width(), rect.height()].map(|side| (least - side).max(0) / 2);
        let (left, right) = (rect.left - x, rect.right + x);
        let (top, bottom) = (rect.top - y, rect.bottom + y);
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        let corners = corners.map(|(x, y)| Point::new(x, y));
        for side in 0..4 {
            self.line(corners[side], corners[(side + 1) % 4], colour);
        }
    }

    /// The bytes of a PNG file of the picture, above a legend of what its colours mean.
    pub(crate) fn to_png(&self, legend: &[(Rgb, &str)]) -> Vec<u8> {
        let width = self.image.width().max(LEGEND_WIDTH);
        let (mut x, mut y) = (0, self.image.height());
        let mut keys = Vec::new();
        for &(colour, meaning) in legend {
            let key = key(colour, meaning);
            if x > 0 && x + key.width() > width {
                (x, y) = (0, y + LEGEND_LINE);
            }
            let corner = (x, y);
            x += key.width();
            keys.push((key, corner));
        }
        let height = y + if keys.is_empty() { 0 } else { LEGEND_LINE };
        let mut page = RgbImage::from_pixel(width, height, PAPER.into());
        imageops::replace(&mut page, &self.image, 0, 0);
        for (key, (x, y)) in keys {
            imageops::replace(&mut page, &key, x.into(), y.into());
        }
        let mut bytes = Cursor::new(Vec::new());
        page.write_to(&mut bytes, ImageFormat::Png)
            .expect("writing to memory cannot fail");
        bytes.into_inner()
    }

    /// The pixel of the picture that is nearest to a point of the level.
    fn place(&self, point: Point) -> graphics::Point {
        let along = |at: i32, first: i32, length: i32, pixels: u32| {
            let at = (i64::from(at) - i64::from(first)).clamp(0, length.into());
            (at * i64::from(pixels) / i64::from(length)) as i32
        };
        let (bounds, (width, height)) = (self.bounds, self.image.dimensions());
        graphics::Point::new(
            along(point.x, bounds.left, bounds.width(), width),
            along(point.y, bounds.top, bounds.height(), height),
        )
    }
}

/// Which of `length` pixels lies under the middle of one of `count` that span the same way.
fn sample(index: u32, count: u32, length: i32) -> i32 {
    ((2 * i64::from(index) + 1) * i64::from(length) / (2 * i64::from(count))) as i32
}

/// One entry of a legend: a swatch and its meaning.
fn key(colour: Rgb, meaning: &str) -> RgbImage {
    let margin = (LEGEND_LINE - SWATCH) / 2;
    let letters = meaning.chars().count().min(256) as u32;
    let width = LEGEND_LINE + (letters + 2) * FONT_7X13.character_size.width;
    let mut pixels = vec![0; (width * LEGEND_LINE) as usize];
    let size = Size::new(width as u16, LEGEND_LINE as u16);
    let mut frame = Frame::new(&mut pixels, size).expect("it has the room");
    let corner = graphics::Point::new(LEGEND_LINE as i32, margin as i32);
    let style = MonoTextStyle::new(&FONT_7X13, Colour::WHITE);
    let Ok(_) = Text::with_baseline(meaning, corner, style, Baseline::Top).draw(&mut frame);
    let swatch = margin..margin + SWATCH;
    RgbImage::from_fn(width, LEGEND_LINE, |x, y| {
        image::Rgb(match pixels[(y * width + x) as usize] {
            _ if swatch.contains(&x) && swatch.contains(&y) => colour,
            0 => PAPER,
            _ => [255; 3],
        })
    })
}
