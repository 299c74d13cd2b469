//! A level's objects, and the named numbers that they and the level carry.

use core::fmt;

use surefoot::{Fx, Point, Rect, WORLD_LIMIT};

use super::PackError;
use super::bytes::{Reader, Sections, records, require};
use super::format::{MAX_NAME, tag};

type ObjectRecord = [u8; 40];
type PointRecord = [u8; 8];
type PropertyRecord = [u8; 12];

/// Something that the designer placed in a level, such as a goal or a monster.
#[derive(Clone, Copy, Debug)]
pub struct Object<'a> {
    /// What it is, such as `"goal"`.
    pub class: &'a str,
    /// Where it is, in level pixels. A point has no width or height.
    pub rect: Rect,
    pub(super) properties: Properties<'a>,
    points: &'a [PointRecord],
}

impl Object<'_> {
    /// A point of its polyline or polygon, in level pixels, or `None` past the last. A polygon
    /// repeats its first point at the end, and other objects have none.
    pub fn point(&self, index: usize) -> Option<Point> {
        point(self.points.get(index)?)
    }

    /// The number that the designer gave it under this name.
    pub fn property(&self, name: &str) -> Option<Fx> {
        self.properties.get(name)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Properties<'a> {
    records: &'a [PropertyRecord],
    text: &'a str,
}

impl<'a> Properties<'a> {
    pub(crate) fn iter(self) -> impl Iterator<Item = (&'a str, Fx)> {
        self.records.iter().filter_map(move |record| {
            let mut reader = Reader(record);
            Some((
                self.text.get(reader.range()?)?,
                Fx::from_bits(reader.i32()?),
            ))
        })
    }

    pub(crate) fn get(self, wanted: &str) -> Option<Fx> {
        self.iter()
            .find_map(|(name, value)| (name == wanted).then_some(value))
    }

    /// Reads a range of these properties.
    fn part(self, reader: &mut Reader<'_>) -> Option<Self> {
        let records = self.records.get(reader.range()?)?;
        Some(Self { records, ..self })
    }
}

impl fmt::Debug for Properties<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Objects<'a> {
    records: &'a [ObjectRecord],
    points: &'a [PointRecord],
    all_properties: Properties<'a>,
    pub(crate) level_properties: Properties<'a>,
}

impl<'a> Objects<'a> {
    pub(crate) fn parse(sections: Sections<'a>) -> Result<Self, PackError> {
        let text = sections.parse(tag::TEXT, |bytes| str::from_utf8(bytes).ok())?;
        let (all, own) = sections.parse(tag::PROPERTIES, |bytes| {
            let mut reader = Reader(bytes);
            let own = reader.index()?;
            let all = records(reader.0)?;
            Some((all, all.get(..own)?))
        })?;
        Ok(Self {
            records: sections.parse(tag::OBJECTS, records)?,
            points: sections.parse(tag::POINTS, records)?,
            all_properties: Properties { records: all, text },
            level_properties: Properties { records: own, text },
        })
    }

    pub(crate) fn validate(&self) -> Result<(), PackError> {
        let (all, is_name) = (self.all_properties, |name: &str| name.len() <= MAX_NAME);
        let named = all.iter().filter(|(name, _)| is_name(name));
        require(tag::PROPERTIES, named.count() == all.records.len())?;
        let mut points = self.points.iter().filter_map(point);
        require(
            tag::POINTS,
            points.all(|point| in_reach(point.x) && in_reach(point.y)),
        )?;
        // If objects could share properties, reading all of each would take the square of the time.
        let mut counts = self.iter().map(|object| object.properties.records.len());
        let unclaimed = counts.try_fold(all.records.len(), usize::checked_sub);
        require(tag::OBJECTS, unclaimed.is_some())?;
        let named = self.iter().filter(|object| is_name(object.class));
        let sound = named.filter(|object| {
            let Rect {
                left,
                top,
                right,
                bottom,
            } = object.rect;
            left <= right && top <= bottom && [left, top, right, bottom].into_iter().all(in_reach)
        });
        require(tag::OBJECTS, sound.count() == self.records.len())
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Object<'a>> + Clone {
        (0..self.records.len()).filter_map(move |index| self.get(index))
    }

    pub(crate) fn get(&self, index: usize) -> Option<Object<'a>> {
        let mut reader = Reader(self.records.get(index)?);
        Some(Object {
            class: self.all_properties.text.get(reader.range()?)?,
            rect: Rect {
                left: reader.i32()?,
                top: reader.i32()?,
                right: reader.i32()?,
                bottom: reader.i32()?,
            },
            properties: self.all_properties.part(&mut reader)?,
            points: self.points.get(reader.range()?)?,
        })
    }
}

fn point(record: &PointRecord) -> Option<Point> {
    let mut reader = Reader(record);
    Some(Point::new(reader.i32()?, reader.i32()?))
}

pub(crate) fn in_reach(coordinate: i32) -> bool {
    (-WORLD_LIMIT..=WORLD_LIMIT).contains(&coordinate)
}
