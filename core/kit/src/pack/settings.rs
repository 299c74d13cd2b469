//! Map properties that are changed after packing, and what is left of a level without them.

use core::fmt;

use surefoot::{Fx, Rect, Tuning, TuningError};

use super::Level;
use super::format::{self, CRC, tag};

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

    fn set(&mut self, name: &str, value: Fx) -> Result<(), SetError> {
        let index = self.position(name).unwrap_or(self.count);
        let entry = self.entries.get_mut(index).ok_or(SetError::TooMany)?;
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
    /// If the value does not suit [`Tuning`], or 32 others have been set. Nothing then changes.
    pub fn set_property(&mut self, name: &str, value: Fx) -> Result<(), SetError> {
        let tuning = tuned(self.tuning, name, value).map_err(SetError::Tuning)?;
        self.settings.set(name, value)?;
        self.tuning = tuning;
        Ok(())
    }

    /// A [`checksum`](Self::checksum) that leaves out the map's own properties, to tell a level
    /// that was tuned from one that was redrawn.
    pub(crate) fn layout_checksum(&self) -> u32 {
        let mut digest = CRC.digest();
        let terrain = [tag::HEAD, tag::ORIGIN, tag::CELLS, tag::TILES, tag::MASKS];
        for tag in terrain.into_iter().chain([tag::POINTS]) {
            self.sections.all(tag).for_each(|part| digest.update(part));
        }
        if self.entrances().next().is_some() {
            digest.update(&self.start().x.to_le_bytes());
            digest.update(&self.start().y.to_le_bytes());
        }
        for object in self.objects() {
            let Rect {
                left,
                top,
                right,
                bottom,
            } = object.rect;
            digest.update(object.class.as_bytes());
            for edge in [left, top, right, bottom] {
                digest.update(&edge.to_le_bytes());
            }
            for (name, value) in object.properties.iter() {
                digest.update(name.as_bytes());
                digest.update(&value.to_bits().to_le_bytes());
            }
        }
        digest.finalize()
    }
}

/// A name that is not one of the tuning's is the game's own property, and may have any value.
pub(crate) fn tuned(mut tuning: Tuning, name: &str, value: Fx) -> Result<Tuning, TuningError> {
    match tuning.set(name, value) {
        Ok(()) | Err(TuningError::UnknownName) => Ok(tuning),
        Err(error) => Err(error),
    }
}

/// Why [`Level::set_property`] refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetError {
    /// The name is one of [`Tuning`]'s, which does not take the value.
    Tuning(TuningError),
    /// There is no room for another name.
    TooMany,
}

impl fmt::Display for SetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tuning(error) => write!(f, "the value {error}"),
            Self::TooMany => write!(f, "one play can set at most {CAPACITY} different values"),
        }
    }
}

impl core::error::Error for SetError {}
