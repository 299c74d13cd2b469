//! The window's pixels, as an embedded-graphics target.

use std::convert::Infallible;

use embedded_graphics::mono_font::iso_8859_1::{FONT_7X13, FONT_7X13_BOLD};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{self as graphics, *};
use embedded_graphics::primitives::{
    Circle, Line, PrimitiveStyle, Rectangle, RoundedRectangle, StyledDrawable,
};
use embedded_graphics::text::{Baseline, Text};
use surefoot::{Point, Rect, Size};
use surefoot_kit::Frame;

/// The width of a letter, and the height of a line of them.
pub(super) const LETTER: i32 = FONT_7X13.character_size.width as i32;
pub(super) const LINE: i32 = FONT_7X13.character_size.height as i32 + 2;

pub(super) fn rect(left: i32, top: i32, width: i32, height: i32) -> Rect {
    let (right, bottom) = (left + width, top + height);
    Rect {
        left,
        top,
        right,
        bottom,
    }
}

pub(super) fn width_of(text: &str) -> i32 {
    text.chars().count() as i32 * LETTER
}

/// What the workbench draws on.
#[derive(Debug, Default)]
pub struct Canvas {
    pixels: Vec<u32>,
    area: Rect,
    clip: Rect,
    /// The game's own frame.
    pub(super) game: Vec<u8>,
}

impl Canvas {
    /// Its pixels as 0RGB, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Its width and height.
    pub fn extent(&self) -> (usize, usize) {
        (self.area.width() as usize, self.area.height() as usize)
    }

    pub(super) fn begin(&mut self, size: Size, colour: Rgb888) {
        self.area = Rect::new(Point::ZERO, size);
        self.clip = self.area;
        let count = usize::from(size.width) * usize::from(size.height);
        self.pixels.clear();
        self.pixels.resize(count, colour.into_storage());
    }

    /// Keeps what `draw` does inside `area`.
    pub(super) fn within<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = area.intersection(outer);
        let result = draw(self);
        self.clip = outer;
        result
    }

    fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [u32]> {
        let area = area.intersection(self.clip);
        let height = if area.is_empty() { 0 } else { area.height() };
        let rows = self.pixels.chunks_exact_mut(self.area.width() as usize);
        let rows = rows.skip(area.top as usize).take(height as usize);
        rows.map(move |row| &mut row[area.left as usize..area.right as usize])
    }

    pub(super) fn fill(&mut self, area: Rect, colour: Rgb888) {
        self.rows(area)
            .for_each(|row| row.fill(colour.into_storage()));
    }

    /// Mixes in a quarter of a colour.
    pub(super) fn tint(&mut self, area: Rect, colour: Rgb888) {
        let quarter = |pixel: u32| pixel >> 2 & 0x3f_3f3f;
        for pixel in self.rows(area).flatten() {
            *pixel = quarter(*pixel) * 3 + quarter(colour.into_storage());
        }
    }

    pub(super) fn panel(&mut self, area: Rect, colour: Rgb888) {
        let shape = RoundedRectangle::with_equal_corners(shape(area), graphics::Size::new(3, 3));
        let Ok(()) = shape.draw_styled(&PrimitiveStyle::with_fill(colour), self);
    }

    pub(super) fn outline(&mut self, area: Rect, colour: Rgb888) {
        let Ok(()) = shape(area).draw_styled(&PrimitiveStyle::with_stroke(colour, 1), self);
    }

    pub(super) fn dot(&mut self, centre: Point, diameter: u32, colour: Rgb888) {
        let circle = Circle::with_center(point(centre), diameter);
        let Ok(()) = circle.draw_styled(&PrimitiveStyle::with_fill(colour), self);
    }

    /// A line that has an end far out of sight is left out, since it would take long to walk.
    pub(super) fn line(&mut self, from: Point, to: Point, colour: Rgb888) {
        let near = self.clip.grown(self.clip.width(), self.clip.height());
        if near.contains(from) && near.contains(to) {
            let line = Line::new(point(from), point(to));
            let Ok(()) = line.draw_styled(&PrimitiveStyle::with_stroke(colour, 1), self);
        }
    }

    /// Writes from a top left corner, and gives the corner of the next letter.
    pub(super) fn text(&mut self, text: &str, at: Point, colour: Rgb888) -> Point {
        self.write(text, at, &FONT_7X13, colour)
    }

    pub(super) fn bold(&mut self, text: &str, at: Point, colour: Rgb888) -> Point {
        self.write(text, at, &FONT_7X13_BOLD, colour)
    }

    fn write(&mut self, text: &str, at: Point, font: &MonoFont<'_>, colour: Rgb888) -> Point {
        let style = MonoTextStyle::new(font, colour);
        let Ok(end) = Text::with_baseline(text, point(at), style, Baseline::Top).draw(self);
        Point::new(end.x, at.y)
    }

    /// Stretches a frame over an area of the canvas.
    pub(super) fn picture(&mut self, frame: &Frame<'_>, area: Rect) {
        let colours = frame.palette().colours();
        let colours = colours.map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        let [width, height] = [frame.size().width, frame.size().height].map(usize::from);
        let (across, down) = (area.width() as usize, area.height() as usize);
        let columns: Vec<_> = (0..across).map(|x| x * width / across).collect();
        let (mut row, mut made_from) = (vec![0; across], None);
        for (y, pixels) in self.rows(area).enumerate() {
            let source = y * height / down;
            if made_from.replace(source) != Some(source) {
                let indices = &frame.pixels()[source * width..][..width];
                for (pixel, &column) in row.iter_mut().zip(&columns) {
                    *pixel = colours[usize::from(indices[column])];
                }
            }
            pixels.copy_from_slice(&row[..pixels.len()]);
        }
    }
}

fn point(point: Point) -> graphics::Point {
    graphics::Point::new(point.x, point.y)
}

fn shape(area: Rect) -> Rectangle {
    let [width, height] = [area.width(), area.height()].map(|side| side.max(0) as u32);
    Rectangle::new(point(area.corner()), graphics::Size::new(width, height))
}

impl Dimensions for Canvas {
    fn bounding_box(&self) -> Rectangle {
        shape(self.clip)
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb888>>,
    {
        for Pixel(at, colour) in pixels {
            if self.clip.contains(Point::new(at.x, at.y)) {
                self.pixels[(at.y * self.area.right + at.x) as usize] = colour.into_storage();
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Rgb888) -> Result<(), Infallible> {
        let (corner, size) = (area.top_left, area.size);
        let (width, height) = (size.width as i32, size.height as i32);
        self.fill(rect(corner.x, corner.y, width, height), colour);
        Ok(())
    }
}
