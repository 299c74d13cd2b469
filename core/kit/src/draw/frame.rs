//! The indexed picture that a game draws.

use core::convert::Infallible;

use embedded_graphics::prelude::{self as graphics, DrawTarget, OriginDimensions, Pixel};
use embedded_graphics::primitives::Rectangle;
use surefoot::{Point, Rect, Size};

use super::{Colour, Palette};

/// A picture of one byte a pixel, over storage that the caller lends, with its [`Palette`].
///
/// Whatever is drawn is clipped to the frame. Tiles and sprites have their own fast paths;
/// for text and shapes it is an embedded-graphics [`DrawTarget`].
///
/// ```
/// use surefoot::{Point, Size};
/// use surefoot_kit::{Colour, Frame};
///
/// let mut pixels = [0; 240 * 240];
/// let mut frame = Frame::new(&mut pixels, Size::new(240, 240)).unwrap();
/// frame.set(Point::new(1, 0), Colour::WHITE);
/// assert_eq!(frame.rgb().nth(1), Some([255, 255, 255]));
/// ```
pub struct Frame<'a> {
    pixels: &'a mut [u8],
    size: Size,
    palette: Palette,
}

impl<'a> Frame<'a> {
    /// A frame over the start of `pixels`, or `None` if they are too few or a side is zero.
    pub fn new(pixels: &'a mut [u8], size: Size) -> Option<Self> {
        let area = usize::from(size.width) * usize::from(size.height);
        let pixels = pixels.get_mut(..area).filter(|_| area > 0)?;
        Some(Self {
            pixels,
            size,
            palette: Palette::default(),
        })
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The palette index of each pixel, row by row.
    pub fn pixels(&self) -> &[u8] {
        self.pixels
    }

    /// What each pixel looks like, row by row.
    pub fn rgb(&self) -> impl ExactSizeIterator<Item = super::Rgb> {
        self.pixels
            .iter()
            .map(|&index| self.palette.rgb(Colour(index)))
    }

    /// Its colours.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Its colours, for a game to set its own.
    pub fn palette_mut(&mut self) -> &mut Palette {
        &mut self.palette
    }

    /// Sets one pixel.
    #[inline]
    pub fn set(&mut self, at: Point, colour: Colour) {
        let (x, y) = (at.x as u32, at.y as u32);
        let width = u32::from(self.size.width);
        if x < width
            && y < u32::from(self.size.height)
            && let Some(pixel) = self.pixels.get_mut((y * width + x) as usize)
        {
            *pixel = colour.0;
        }
    }

    /// Sets every pixel.
    pub fn fill(&mut self, colour: Colour) {
        self.pixels.fill(colour.0);
    }

    /// Sets the pixels of a rectangle.
    pub fn fill_rect(&mut self, rect: Rect, colour: Colour) {
        if let Some(window) = self.window(rect) {
            window.for_each_row(|row| row.fill(colour.0));
        }
    }

    /// The part of a rectangle that lies in the frame, if any does.
    #[inline]
    pub(super) fn window(&mut self, rect: Rect) -> Option<Window<'_>> {
        let (left, top) = (rect.left.max(0), rect.top.max(0));
        let right = rect.right.min(self.size.width.into());
        let bottom = rect.bottom.min(self.size.height.into());
        if left >= right || top >= bottom {
            return None;
        }
        let stride = usize::from(self.size.width);
        let first = top as usize * stride + left as usize;
        let end = (bottom - 1) as usize * stride + right as usize;
        Some(Window {
            pixels: self.pixels.get_mut(first..end)?,
            stride,
            width: (right - left) as usize,
            cut_left: left.abs_diff(rect.left),
            cut_top: top.abs_diff(rect.top),
        })
    }
}

/// A clipped rectangle of a frame, and how much clipping took from its left and top.
pub(super) struct Window<'a> {
    /// From its first pixel to its last.
    pub(super) pixels: &'a mut [u8],
    pub(super) stride: usize,
    pub(super) width: usize,
    pub(super) cut_left: u32,
    pub(super) cut_top: u32,
}

impl Window<'_> {
    /// Steps by hand, because `chunks_exact` and `zip` would each divide.
    #[inline]
    pub(super) fn for_each_row(self, mut draw: impl FnMut(&mut [u8])) {
        let mut rest = self.pixels;
        while let Some(row) = rest.get_mut(..self.width) {
            draw(row);
            rest = rest.get_mut(self.stride..).unwrap_or_default();
        }
    }
}

impl OriginDimensions for Frame<'_> {
    fn size(&self) -> graphics::Size {
        graphics::Size::new(self.size.width.into(), self.size.height.into())
    }
}

impl DrawTarget for Frame<'_> {
    type Color = Colour;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Colour>>,
    {
        for Pixel(at, colour) in pixels {
            self.set(Point::new(at.x, at.y), colour);
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Colour) -> Result<(), Infallible> {
        let (left, top) = (area.top_left.x, area.top_left.y);
        let right = left.saturating_add_unsigned(area.size.width);
        let bottom = top.saturating_add_unsigned(area.size.height);
        self.fill_rect(
            Rect {
                left,
                top,
                right,
                bottom,
            },
            colour,
        );
        Ok(())
    }

    fn clear(&mut self, colour: Colour) -> Result<(), Infallible> {
        self.fill(colour);
        Ok(())
    }
}
