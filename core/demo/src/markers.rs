//! Things that stay put and wait to be touched: coins, flags, springs and switchers.

use heapless::Vec;
use serde::{Deserialize, Serialize};
use surefoot::{Point, Rect, Size};
use surefoot_kit::{Level, Object};

use crate::objects::{centre, feet, objects};
use crate::scale::Scale;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Marker {
    Coin,
    Checkpoint,
    Goal,
    Spring,
    Switcher,
}

impl Marker {
    const fn class(self) -> &'static str {
        match self {
            Self::Coin => "coin",
            Self::Checkpoint => "checkpoint",
            Self::Goal => "goal",
            Self::Spring => "spring",
            Self::Switcher => "switcher",
        }
    }

    /// Where the player touches the marker that is this object of the level.
    fn area(self, level: &Level<'_>, object: u16) -> Rect {
        let rect = level.object(object.into()).map(|object| object.rect);
        let (rect, scale) = (rect.unwrap_or_default(), Scale::of(level));
        match self {
            Self::Coin => {
                let reach = scale.length(5);
                Rect::new(centre(rect), Size::new(0, 0)).grown(reach, reach)
            }
            Self::Checkpoint => {
                let flag = Rect::new(Point::new(-8, -32), Size::new(16, 32));
                scale.rect(flag).moved_by(feet(rect)).union(rect)
            }
            Self::Spring if rect.width() == 0 && rect.height() == 0 => {
                let pad = Rect::new(Point::new(-8, -16), Size::new(16, 16));
                scale.rect(pad).moved_by(feet(rect))
            }
            // A point or a line lies between pixels, so it stands for those on both sides of it.
            // That puts a point on the ground within reach.
            Self::Goal | Self::Spring | Self::Switcher => {
                rect.grown((rect.width() == 0).into(), (rect.height() == 0).into())
            }
        }
    }
}

/// The markers of one kind, as indices of the level's objects. They are sorted from left to right,
/// so a question looks only at those nearby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Markers<const N: usize> {
    kind: Marker,
    objects: Vec<u16, N>,
    widest: i32,
}

impl<const N: usize> Markers<N> {
    pub(crate) fn new(level: &Level<'_>, kind: Marker) -> Self {
        let mut markers = Self {
            kind,
            objects: Vec::new(),
            widest: 0,
        };
        for (object, _) in objects(level, kind.class()).take(N) {
            let area = kind.area(level, object);
            markers.widest = markers.widest.max(area.width());
            markers
                .objects
                .insert(markers.first_from(level, area.left), object)
                .ok();
        }
        markers
    }

    pub(crate) fn len(&self) -> usize {
        self.objects.len()
    }

    /// The marker at this place in the list, and its area.
    pub(crate) fn get<'a>(&self, level: &Level<'a>, place: usize) -> Option<(Object<'a>, Rect)> {
        let object = *self.objects.get(place)?;
        Some((level.object(object.into())?, self.kind.area(level, object)))
    }

    /// Where the player touches each.
    pub(crate) fn into_areas(self, level: &Level<'_>) -> impl Iterator<Item = Rect> {
        let objects = self.objects.into_iter();
        objects.map(move |object| self.kind.area(level, object))
    }

    /// Each marker that overlaps `area`: its place in the list, and its own area.
    pub(crate) fn within(
        &self,
        level: &Level<'_>,
        area: Rect,
    ) -> impl Iterator<Item = (usize, Rect)> {
        let first = self.first_from(level, area.left - self.widest);
        let rest = self.objects.iter().enumerate().skip(first);
        rest.map(move |(place, &object)| (place, self.kind.area(level, object)))
            .take_while(move |(_, marker)| marker.left < area.right)
            .filter(move |(_, marker)| marker.overlaps(area))
    }

    /// Removes one marker that overlaps `area`, and gives its own.
    pub(crate) fn take(&mut self, level: &Level<'_>, area: Rect) -> Option<Rect> {
        let (place, marker) = self.within(level, area).next()?;
        self.objects.remove(place);
        Some(marker)
    }

    fn first_from(&self, level: &Level<'_>, x: i32) -> usize {
        self.objects
            .partition_point(|&object| self.kind.area(level, object).left < x)
    }
}
