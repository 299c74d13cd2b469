//! The numbers that a map and its objects carry, tuning among them.

use std::collections::BTreeSet;

use heck::ToSnakeCase;
use surefoot::{Fx, Momentum, SPEED_LIMIT, Tuning, TuningError};

use super::document::{Document, Property};
use super::limits;
use super::report::{ImportError, Report, Result};
use super::spelling::slip_for;
use super::vocabulary::{class_names, switch};
use crate::pack::Properties;

/// The values that a property may have.
#[derive(Clone, Copy)]
pub(super) enum Allowed {
    Number(i16, i16),
    Whole(i16, i16),
    Switch,
    /// One of these words, which reaches the game as its place among them.
    Word(&'static [&'static str]),
}

pub(super) const FACING: Allowed = Allowed::Word(&["up", "down", "left", "right"]);

/// Sets a value in a new tuning struct, to learn whether it may be set.
type Trial = fn(&str, Fx) -> std::result::Result<(), TuningError>;

const CONTROLLERS: Allowed = Allowed::Word(&["player", "momentum"]);

/// The tuning struct of each of those controllers, whose values a map may set.
const TUNINGS: [(&[&str], Trial); 2] = [
    (Tuning::NAMES, |name, value| {
        Tuning::default().set(name, value)
    }),
    (Momentum::NAMES, |name, value| {
        Momentum::default().set(name, value)
    }),
];

/// The other properties of a map that Surefoot gives a meaning.
const OF_MAPS: &[(&str, Allowed)] = &[("controller", CONTROLLERS)];

/// The properties of objects that Surefoot gives a meaning: the class, the name and the values.
const OF_CLASSES: &[(&str, &str, Allowed)] = &[
    ("lift", "dx", Allowed::Number(-i16::MAX, i16::MAX)),
    ("lift", "dy", Allowed::Number(-i16::MAX, i16::MAX)),
    ("lift", "speed", Allowed::Number(0, SPEED_LIMIT)),
    ("lift", "width", Allowed::Whole(1, 4096)),
    ("lift", "height", Allowed::Whole(1, 4096)),
    ("lift", "one_way", Allowed::Switch),
    ("lift", "crusher", Allowed::Switch),
    (
        "monster",
        "speed",
        Allowed::Number(-SPEED_LIMIT, SPEED_LIMIT),
    ),
    ("monster", "count", Allowed::Whole(0, i16::MAX)),
    ("monster", "turns_at_ledges", Allowed::Switch),
    ("spring", "speed", Allowed::Number(0, SPEED_LIMIT)),
    ("spring", "facing", FACING),
    ("switcher", "back", FACING),
    ("switcher", "grounded", Allowed::Switch),
];

/// The properties that Surefoot reads on things of a class, or on terrain if it is no object's.
pub(super) fn names_on(class: &str) -> Vec<&'static str> {
    if !class_names().contains(&class) {
        return vec!["grip", "speed", "facing", "blocks"];
    }
    let rows = OF_CLASSES.iter().filter(|row| row.0 == class);
    rows.map(|row| row.1).collect()
}

/// The property with this name, in any spelling.
pub(super) fn find<'a>(properties: &'a [Property], name: &str) -> Option<&'a Property> {
    properties.iter().find(|property| is_named(property, name))
}

fn is_named(property: &Property, name: &str) -> bool {
    property.name.to_snake_case().replace('_', "") == name.replace('_', "")
}

/// A property's value, which must be one of those allowed.
pub(super) fn read(property: &Property, allowed: Allowed) -> Result<Fx> {
    let text = property.value.trim();
    let within = |min: i16, max: i16| {
        let number = text.parse::<f64>().ok();
        number.filter(|number| (f64::from(min)..=f64::from(max)).contains(number))
    };
    let (value, rule) = match allowed {
        Allowed::Number(min, max) => (within(min, max), format!("a number from {min} to {max}")),
        Allowed::Whole(min, max) => (
            within(min, max).filter(|number| number.fract() == 0.0),
            format!("a whole number from {min} to {max}"),
        ),
        Allowed::Switch => (switch(text).map(f64::from), "true or false".into()),
        Allowed::Word(words) => {
            let place = words.iter().position(|it| it.eq_ignore_ascii_case(text));
            (place.map(|place| place as f64), either(words))
        }
    };
    value
        .and_then(to_fx)
        .ok_or_else(|| fault(property, &format!("must be {rule}")))
}

pub(super) fn fault(Property { name, value, place }: &Property, why: &str) -> ImportError {
    place.error(format!("property {name:?} is {value:?}, but {why}"))
}

/// "a, b or c".
pub(super) fn either(words: &[&str]) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}

/// The names that Surefoot gives a meaning on a map.
pub(super) fn map_names() -> Vec<&'static str> {
    let tuning = TUNINGS.iter().flat_map(|(names, _)| names.iter().copied());
    tuning
        .chain(OF_MAPS.iter().map(|row| row.0))
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

/// The map's numbers, and the tuning that they give. Names are put in snake case.
pub(super) fn of_map(document: &Document, report: &mut Report) -> Result<(Properties, Tuning)> {
    let mut tuning = Tuning::for_tile(document.cell[1] as u16);
    let choice = find(&document.properties, "controller").map(|it| read(it, CONTROLLERS));
    let (tuned, trial) = TUNINGS[choice.transpose()?.map_or(0, Fx::trunc) as usize];
    let (names, foreign): (Vec<_>, Vec<_>) = map_names()
        .into_iter()
        .partition(|name| tuned.contains(name) || OF_MAPS.iter().any(|row| row.0 == *name));
    let mut found = Properties::new();
    for property @ Property { name, place, .. } in &document.properties {
        let Some(&known) = names.iter().find(|known| is_named(property, known)) else {
            if foreign.iter().any(|other| is_named(property, other)) {
                let why = "belongs to the other `controller`, so it tunes nothing here";
                report.note(place, format!("property {name:?} {why}"));
            } else if let Some(meant) = slip_for(name, &names) {
                report.warn(
                    place,
                    format!("property {name:?} is not a tuning value; did you mean {meant:?}?"),
                );
            }
            add(property, &mut found, report)?;
            continue;
        };
        let number = match OF_MAPS.iter().find(|row| row.0 == known) {
            Some(&(_, allowed)) => read(property, allowed)?,
            None => tuning_value(property, known, trial)?,
        };
        // The value is in range, so this fails only for a name that is not the player's.
        tuning.set(known, number).ok();
        if found
            .insert(known.into(), number)
            .is_some_and(|earlier| earlier != number)
        {
            let why = format!("another property gives {known} a different value");
            return Err(fault(property, &why));
        }
    }
    Ok((found, tuning))
}

/// A value that the chosen controller takes under this name.
fn tuning_value(property: &Property, name: &str, trial: Trial) -> Result<Fx> {
    let number = number(property.value.trim())
        .ok_or_else(|| fault(property, "must be a number, such as 1.5"))?;
    let number = to_fx(number).unwrap_or(Fx::from_bits(i32::MIN));
    trial(name, number).map_err(|error| fault(property, &error.to_string()))?;
    Ok(number)
}

/// An object's numbers. Names are put in snake case.
pub(super) fn of_object(
    class: &str,
    properties: &[Property],
    report: &mut Report,
) -> Result<Properties> {
    let mut found = Properties::new();
    for property in properties {
        let mut known = OF_CLASSES.iter();
        match known.find(|(owner, name, _)| *owner == class && is_named(property, name)) {
            Some(&(_, name, allowed)) => {
                found.insert(name.into(), read(property, allowed)?);
            }
            None => add(property, &mut found, report)?,
        }
    }
    Ok(found)
}

fn add(
    Property { name, value, place }: &Property,
    found: &mut Properties,
    report: &mut Report,
) -> Result<()> {
    let Some(number) = number(value) else {
        return Ok(());
    };
    let packed_name = name.to_snake_case();
    limits::PACKED_NAME.check(packed_name.len(), place)?;
    let fault = match to_fx(number) {
        None => format!("is left out, because {value} is beyond ±32767"),
        Some(number) => match found.insert(packed_name, number) {
            Some(earlier) if earlier != number => "replaces another of the same name".into(),
            _ => return Ok(()),
        },
    };
    report.warn(place, format!("property {name:?} {fault}"));
    Ok(())
}

/// Reads a number, or a switch as 0 or 1. Tiled writes small numbers with an exponent.
fn number(value: &str) -> Option<f64> {
    let switch = || value.to_lowercase().parse::<bool>().ok().map(f64::from);
    value
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
        .or_else(switch)
}

pub(super) fn to_fx(number: f64) -> Option<Fx> {
    surefoot::fixed::types::I16F16::checked_from_num(number).map(Fx::from_fixed)
}
