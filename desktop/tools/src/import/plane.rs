//! Geometry as editors store it: fractional pixels, with y down.

use std::f64::consts::FRAC_PI_2;
use std::ops::Range;

/// An x and a y.
pub(super) type Pair = [f64; 2];

/// So many chords keep a quarter circle of up to 100,000 px within half a pixel.
const MOST_CHORDS: f64 = 256.0;

/// An affine map, held as the images of the two axes and of the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Transform {
    x_axis: Pair,
    y_axis: Pair,
    origin: Pair,
}

impl Transform {
    pub(super) const IDENTITY: Self = Self::linear([1.0, 0.0], [0.0, 1.0]);
    /// Swaps x and y.
    pub(super) const TRANSPOSE: Self = Self::linear([0.0, 1.0], [1.0, 0.0]);

    const fn linear(x_axis: Pair, y_axis: Pair) -> Self {
        Self {
            x_axis,
            y_axis,
            origin: [0.0; 2],
        }
    }

    // This runs for each pixel of art, where an array's `map` is often not inlined.
    #[inline]
    pub(super) fn apply(&self, [x, y]: Pair) -> Pair {
        let along = |axis: usize| self.x_axis[axis] * x + self.y_axis[axis] * y + self.origin[axis];
        [along(0), along(1)]
    }

    /// This map followed by `next`.
    pub(super) fn then(self, next: Self) -> Self {
        let linear = Self::linear(next.x_axis, next.y_axis);
        Self {
            x_axis: linear.apply(self.x_axis),
            y_axis: linear.apply(self.y_axis),
            origin: next.apply(self.origin),
        }
    }

    pub(super) fn shift(self, origin: Pair) -> Self {
        self.then(Self {
            origin,
            ..Self::IDENTITY
        })
    }

    pub(super) fn scale(self, [x, y]: Pair) -> Self {
        self.then(Self::linear([x, 0.0], [0.0, y]))
    }

    /// Turns clockwise about the origin.
    pub(super) fn rotate(self, degrees: f64) -> Self {
        // Rounding makes quarter turns exact, and hides where maths libraries differ.
        let round = |value: f64| (value * 1e12).round() / 1e12;
        let (sine, cosine) = (
            round(degrees.to_radians().sin()),
            round(degrees.to_radians().cos()),
        );
        self.then(Self::linear([cosine, sine], [-sine, cosine]))
    }

    /// The map that undoes this one, unless this one flattens the plane.
    pub(super) fn inverse(self) -> Option<Self> {
        let ([a, b], [c, d]) = (self.x_axis, self.y_axis);
        let area = a * d - b * c;
        let undo = Self::linear([d / area, -b / area], [-c / area, a / area]);
        (area != 0.0).then(|| Self::IDENTITY.shift(self.origin.map(|v| -v)).then(undo))
    }
}

/// What an [`Outline`]'s points describe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Figure {
    Point,
    Line,
    Rectangle,
    Polygon,
}

/// A shape as its corners. There is at least one.
#[derive(Clone, Debug)]
pub(super) struct Outline {
    pub figure: Figure,
    pub points: Vec<Pair>,
}

impl Outline {
    pub(super) fn point() -> Self {
        Self {
            figure: Figure::Point,
            points: vec![[0.0; 2]],
        }
    }

    /// A rectangle at the origin. One with no area is a line or a point.
    pub(super) fn rectangle([width, height]: Pair) -> Self {
        match (width == 0.0, height == 0.0) {
            (true, true) => Self::point(),
            (false, false) => Self {
                figure: Figure::Rectangle,
                points: vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]],
            },
            _ => Self::path(vec![[0.0, 0.0], [width, height]], false),
        }
    }

    /// A rectangle whose corners are quarter ellipses with these radii.
    pub(super) fn rounded(size: Pair, radii: Pair) -> Self {
        if size.contains(&0.0) {
            return Self::rectangle(size);
        }
        // Enough chords to stay within a hundredth of a pixel of the curve.
        let chords = (radii[0].abs().max(radii[1].abs()).sqrt() * 6.0)
            .ceil()
            .clamp(1.0, MOST_CHORDS) as usize;
        let mut points: Vec<Pair> = (0..=chords)
            .map(|chord| FRAC_PI_2 * chord as f64 / chords as f64)
            .map(|angle| {
                [
                    radii[0] * (1.0 - angle.cos()),
                    radii[1] * (1.0 - angle.sin()),
                ]
            })
            .collect();
        for axis in 0..2 {
            let mut mirrored: Vec<Pair> = points.iter().rev().copied().collect();
            mirrored
                .iter_mut()
                .for_each(|point| point[axis] = size[axis] - point[axis]);
            points.extend(mirrored);
        }
        Self::path(points, true)
    }

    /// A polygon or a polyline. A polyline that ends where it began is a polygon.
    pub(super) fn path(points: Vec<Pair>, closed: bool) -> Self {
        let figure = match points.len() {
            0 => return Self::point(),
            1 => Figure::Point,
            3.. if closed || points.first() == points.last() => Figure::Polygon,
            _ => Figure::Line,
        };
        Self { figure, points }
    }

    pub(super) fn transformed(&self, transform: Transform) -> Self {
        let points = self
            .points
            .iter()
            .map(|&point| transform.apply(point))
            .collect();
        Self {
            figure: self.figure,
            points,
        }
    }

    /// The top left and bottom right corners of the box around it.
    pub(super) fn bounds(&self) -> [Pair; 2] {
        [f64::min, f64::max].map(|pick| {
            self.points
                .iter()
                .fold(self.points[0], |a, b| [pick(a[0], b[0]), pick(a[1], b[1])])
        })
    }

    /// The pixels that its box touches.
    pub(super) fn pixels(&self) -> Area {
        let [low, high] = self.bounds();
        let [x, y] = [0, 1].map(|axis| {
            let [low, high] = [low[axis].floor(), high[axis].ceil()];
            let [low, high] = [low, high].map(|value| value.clamp(-1e9, 1e9) as i32);
            low..high.max(low + 1)
        });
        Area { x, y }
    }
}

/// A box of whole pixels, or of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Area {
    pub x: Range<i32>,
    pub y: Range<i32>,
}

impl Area {
    /// One pixel or cell.
    pub(super) fn at([x, y]: [i32; 2]) -> Self {
        Self {
            x: x..x + 1,
            y: y..y + 1,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.x.is_empty() || self.y.is_empty()
    }

    pub(super) fn count(&self) -> usize {
        self.x.len() * self.y.len()
    }

    /// The smallest area that holds both.
    pub(super) fn union(self, other: Self) -> Self {
        let span = |a: Range<i32>, b: Range<i32>| a.start.min(b.start)..a.end.max(b.end);
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self {
                x: span(self.x, other.x),
                y: span(self.y, other.y),
            },
        }
    }

    pub(super) fn intersection(&self, other: &Self) -> Self {
        let span = |a: &Range<i32>, b: &Range<i32>| {
            let start = a.start.max(b.start);
            start..a.end.min(b.end).max(start)
        };
        Self {
            x: span(&self.x, &other.x),
            y: span(&self.y, &other.y),
        }
    }

    pub(super) fn shifted(&self, [x, y]: [i32; 2]) -> Self {
        Self {
            x: self.x.start + x..self.x.end + x,
            y: self.y.start + y..self.y.end + y,
        }
    }

    /// The cells that these pixels touch.
    pub(super) fn to_cells(&self, [width, height]: [i32; 2]) -> Self {
        let span = |pixels: &Range<i32>, size: i32| {
            pixels.start.div_euclid(size)..(pixels.end + size - 1).div_euclid(size)
        };
        Self {
            x: span(&self.x, width),
            y: span(&self.y, height),
        }
    }

    /// The pixels of these cells.
    pub(super) fn to_pixels(&self, [width, height]: [i32; 2]) -> Self {
        Self {
            x: self.x.start * width..self.x.end * width,
            y: self.y.start * height..self.y.end * height,
        }
    }

    /// Each position, row by row.
    pub(super) fn positions(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        let columns = self.x.clone();
        self.y
            .clone()
            .flat_map(move |y| columns.clone().map(move |x| [x, y]))
    }

    /// Where a position comes in [`Self::positions`].
    pub(super) fn index(&self, [x, y]: [i32; 2]) -> Option<usize> {
        (self.x.contains(&x) && self.y.contains(&y))
            .then(|| (y - self.y.start) as usize * self.x.len() + (x - self.x.start) as usize)
    }
}
