//! Tuning values as a level file names them.

use core::fmt;

use crate::Fx;

/// A tuning value. A fraction comes with the most that it may be, and a length with the least.
pub(super) enum Field<'a> {
    Fraction(&'a mut Fx, i16),
    Length(&'a mut u16, i16),
    Count(&'a mut u8),
}

impl Field<'_> {
    pub(super) fn get(self) -> Fx {
        match self {
            Self::Fraction(field, _) => *field,
            Self::Length(field, _) => Fx::from_int((*field).into()),
            Self::Count(field) => Fx::from_int((*field).into()),
        }
    }

    #[inline(never)]
    pub(super) fn set(self, value: Fx) -> Result<(), TuningError> {
        let checked = |min: i16, max: i16, whole: bool| {
            let fits = Fx::from_int(min.into()) <= value && value <= Fx::from_int(max.into());
            if fits && !(whole && value.fract() != Fx::ZERO) {
                Ok(value)
            } else {
                Err(TuningError::OutOfRange { min, max, whole })
            }
        };
        match self {
            Self::Fraction(field, max) => *field = checked(0, max, false)?,
            Self::Length(field, min) => *field = checked(min, 4096, true)?.trunc() as u16,
            Self::Count(field) => *field = checked(0, u8::MAX.into(), true)?.trunc() as u8,
        }
        Ok(())
    }
}

#[inline(never)]
pub(super) fn position(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|&it| it == name)
}

/// Gives a struct of tuning its methods by name, from one table, so that no name can lack a field.
macro_rules! named_fields {
    ($tuning:ty: $($name:literal => $kind:ident($($field:ident).+ $(, $limit:expr)?),)+) => {
        impl $tuning {
            /// The names that [`set`](Self::set) takes: those of the fields, and of their fields.
            pub const NAMES: &'static [&'static str] = &[$($name),+];

            /// Sets a value by name, as a level file does. On an error nothing changes.
            pub fn set(&mut self, name: &str, value: Fx) -> Result<(), $crate::TuningError> {
                self.field(name).ok_or($crate::TuningError::UnknownName)?.set(value)
            }

            /// The value of that name.
            pub fn get(mut self, name: &str) -> Option<Fx> {
                self.field(name).map(|field| field.get())
            }

            fn field(&mut self, name: &str) -> Option<$crate::control::field::Field<'_>> {
                use $crate::control::field::Field;
                const FIELDS: &[fn(&mut $tuning) -> Field<'_>] = &[$(|it| Field::$kind(&mut it.$($field).+ $(, $limit)?)),+];
                Some(FIELDS.get($crate::control::field::position(Self::NAMES, name)?)?(self))
            }
        }
    };
}
pub(super) use named_fields;

/// Why a tuning value could not be set by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum TuningError {
    /// No value has that name.
    UnknownName,
    /// The value is not one that the field takes.
    OutOfRange {
        /// The least it may be.
        min: i16,
        /// The most it may be.
        max: i16,
        /// Whether it must be a whole number.
        whole: bool,
    },
}

impl fmt::Display for TuningError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownName => formatter.write_str("is not a tuning value"),
            Self::OutOfRange { min, max, whole } => {
                let kind = if whole { "whole number" } else { "number" };
                write!(formatter, "must be a {kind} from {min} to {max}")
            }
        }
    }
}

impl core::error::Error for TuningError {}
