//! Writing a level's objects and properties.

use std::collections::HashMap;

use surefoot::{Fx, Momentum, Rect, Tuning, TuningError};
use surefoot_kit::format::{MAX_NAME, tag};

use super::bytes::Writer;
use super::{LevelData, Properties, check_reach};

pub(super) fn write(level: &LevelData, out: &mut Writer) -> Result<(), String> {
    check_tuning(level)?;
    let mut tables = Tables::default();
    tables.properties.index(level.properties.len());
    tables.add(&level.properties)?;

    let (mut objects, mut points, mut point_count) = (Writer::default(), Writer::default(), 0);
    for object in &level.objects {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = object.rect;
        let what = || format!("the {:?} object at ({left}, {top})", object.class);
        if left > right || top > bottom {
            return Err(format!("{} has a negative size", what()));
        }
        check_reach([left, top, right, bottom].map(i64::from), what)?;
        let (start, end) = tables.text(&object.class)?;
        objects
            .index(start)
            .index(end)
            .i32(left)
            .i32(top)
            .i32(right)
            .i32(bottom);
        objects.index(tables.property_count);
        tables.add(&object.properties)?;
        objects.index(tables.property_count).index(point_count);
        for point in &object.points {
            check_reach([point.x, point.y].map(i64::from), what)?;
            points.i32(point.x).i32(point.y);
        }
        point_count += object.points.len();
        objects.index(point_count);
    }
    out.section(tag::OBJECTS, &objects.0)
        .section(tag::POINTS, &points.0)
        .section(tag::PROPERTIES, &tables.properties.0)
        .section(tag::TEXT, tables.text.as_bytes());
    Ok(())
}

/// A level applies its tuning without a way to complain, so bad values must stop here.
fn check_tuning(level: &LevelData) -> Result<(), String> {
    let (mut tuning, mut momentum) = (Tuning::default(), Momentum::default());
    // On any other map, a name that only the runner has is the game's own.
    let has_runner = level.properties.get("controller") == Some(&Fx::ONE);
    for (name, &value) in &level.properties {
        let for_runner = has_runner.then(|| momentum.set(name, value));
        for outcome in for_runner.into_iter().chain([tuning.set(name, value)]) {
            if let Err(error @ TuningError::OutOfRange { .. }) = outcome {
                return Err(format!("{name} is {value}, but {error}"));
            }
        }
    }
    Ok(())
}

/// The properties and names that a level and its objects point into. Each name is stored once.
#[derive(Default)]
struct Tables<'a> {
    properties: Writer,
    property_count: usize,
    text: String,
    starts: HashMap<&'a str, usize>,
}

impl<'a> Tables<'a> {
    fn text(&mut self, name: &'a str) -> Result<(usize, usize), String> {
        if name.len() > MAX_NAME {
            return Err(format!(
                "the name \"{name:.32}…\" is longer than {MAX_NAME} bytes"
            ));
        }
        let start = *self.starts.entry(name).or_insert_with(|| {
            self.text.push_str(name);
            self.text.len() - name.len()
        });
        Ok((start, start + name.len()))
    }

    fn add(&mut self, properties: &'a Properties) -> Result<(), String> {
        for (name, value) in properties {
            let (start, end) = self.text(name)?;
            self.properties.index(start).index(end).i32(value.to_bits());
        }
        self.property_count += properties.len();
        Ok(())
    }
}
