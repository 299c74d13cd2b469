//! The numbers that a map and its objects carry, tuning among them.

use heck::ToSnakeCase;
use surefoot::{Fx, Tuning};

use super::document::{Document, Property};
use super::report::{Report, Result};
use super::vocabulary::suggestion;
use crate::pack::Properties;

/// The map's numbers, and the tuning that they give. Names are put in snake case.
pub(super) fn of_map(document: &Document, report: &mut Report) -> Result<(Properties, Tuning)> {
    let mut tuning = Tuning::for_tile(document.cell[1] as u16);
    let mut found = Properties::new();
    for property @ Property { name, value, place } in &document.properties {
        let snake = name.to_snake_case();
        let same_letters = |known: &&&str| known.replace('_', "") == snake.replace('_', "");
        let Some(&known) = Tuning::NAMES.iter().find(same_letters) else {
            if let Some(meant) = suggestion(&snake, Tuning::NAMES) {
                report.warn(
                    place,
                    format!("property {name:?} is not a tuning value; did you mean {meant:?}?"),
                );
            }
            add(property, &mut found, report);
            continue;
        };
        let fault = |why: &str| place.error(format!("property {name:?} is {value:?}, but {why}"));
        let number = number(value).ok_or_else(|| fault("must be a number, such as 1.5"))?;
        let number = to_fx(number).unwrap_or(Fx::from_bits(i32::MIN));
        tuning
            .set(known, number)
            .map_err(|error| fault(&error.to_string()))?;
        if found
            .insert(known.into(), number)
            .is_some_and(|earlier| earlier != number)
        {
            return Err(fault(&format!(
                "another property gives {known} a different value"
            )));
        }
    }
    Ok((found, tuning))
}

/// An object's numbers. Names are put in snake case.
pub(super) fn of_object(properties: &[Property], report: &mut Report) -> Properties {
    let mut found = Properties::new();
    properties
        .iter()
        .for_each(|property| add(property, &mut found, report));
    found
}

fn add(Property { name, value, place }: &Property, found: &mut Properties, report: &mut Report) {
    let Some(number) = number(value) else { return };
    let Some(number) = to_fx(number) else {
        let message = format!("property {name:?} is left out, because {value} is beyond ±32767");
        return report.warn(place, message);
    };
    if found
        .insert(name.to_snake_case(), number)
        .is_some_and(|earlier| earlier != number)
    {
        report.warn(
            place,
            format!("property {name:?} replaces another of the same name"),
        );
    }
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

fn to_fx(number: f64) -> Option<Fx> {
    surefoot::fixed::types::I16F16::checked_from_num(number).map(Fx::from_fixed)
}
