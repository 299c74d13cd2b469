//! Map properties that are changed after packing.

use core::fmt;

use surefoot::{Fx, Momentum, Tuning, TuningError};

use super::Level;
use super::format;

const CAPACITY: usize = 32;

/// Each name is kept as its checksum, so that a level borrows nothing but its pack.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settings {
    entries: [(u32, Fx); CAPACITY],
    count: usize,
}

impl Settings {
    pub(crate) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(super) fn get(&self, name: &str) -> Option<Fx> {
        Some(self.entries.get(self.position(name)?)?.1)
    }

    fn position(&self, name: &str) -> Option<usize> {
        let key = (!self.is_empty()).then(|| format::crc(name.as_bytes()))?;
        let mut used = self.entries.iter().take(self.count);
        used.position(|&(other, _)| other == key)
    }

    fn set(&mut self, name: &str, value: Fx) -> Result<(), PropertyError> {
        let index = self.position(name).unwrap_or(self.count);
        let entry = self.entries.get_mut(index).ok_or(PropertyError::TooMany)?;
        *entry = (format::crc(name.as_bytes()), value);
        self.count = self.count.max(index + 1);
        Ok(())
    }
}

impl Level<'_> {
    /// Gives the map a property, as if the designer had: [`property`](Self::property) and
    /// [`tuning`](Self::tuning) then show it.
    ///
    /// # Errors
    /// If the value does not suit [`Tuning`] or [`Momentum`], or 32 others have been set. Nothing
    /// then changes.
    pub fn set_property(&mut self, name: &str, value: Fx) -> Result<(), PropertyError> {
        let tuning = tuned(self.tuning, name, value).map_err(PropertyError::Tuning)?;
        self.settings.set(name, value)?;
        self.tuning = tuning;
        Ok(())
    }
}

/// A name that belongs to neither controller is the game's own property, and may have any value.
pub(crate) fn tuned(mut tuning: Tuning, name: &str, value: Fx) -> Result<Tuning, TuningError> {
    let outcome = match tuning.set(name, value) {
        Err(TuningError::UnknownName) => Momentum::default().set(name, value),
        outcome => outcome,
    };
    match outcome {
        Ok(()) | Err(TuningError::UnknownName) => Ok(tuning),
        Err(error) => Err(error),
    }
}

/// Why [`Level::set_property`] refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PropertyError {
    /// The name is one of [`Tuning`]'s or [`Momentum`]'s, which does not take the value.
    Tuning(TuningError),
    /// There is no room for another name.
    TooMany,
}

impl fmt::Display for PropertyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tuning(error) => write!(f, "the value {error}"),
            Self::TooMany => write!(f, "one play can set at most {CAPACITY} different values"),
        }
    }
}

impl core::error::Error for PropertyError {}
