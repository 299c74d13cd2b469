//! Writing numbers and sections.

/// Little-endian bytes under construction.
#[derive(Clone, Default)]
pub(super) struct Writer(pub(super) Vec<u8>);

impl Writer {
    pub(super) fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    pub(super) fn u16(&mut self, value: u16) -> &mut Self {
        self.bytes(&value.to_le_bytes())
    }

    pub(super) fn u32(&mut self, value: u32) -> &mut Self {
        self.bytes(&value.to_le_bytes())
    }

    pub(super) fn i32(&mut self, value: i32) -> &mut Self {
        self.bytes(&value.to_le_bytes())
    }

    /// A length or an offset. None can exceed the pack's own length, which is checked at the end.
    pub(super) fn index(&mut self, value: usize) -> &mut Self {
        self.u32(value as u32)
    }

    pub(super) fn section(&mut self, tag: [u8; 4], payload: &[u8]) -> &mut Self {
        self.bytes(&tag).index(payload.len()).bytes(payload)
    }
}

/// Turns the input's tile numbers into the pack's.
pub(super) struct Renumbering(Vec<Option<u16>>);

impl Renumbering {
    /// For cells that hold numbers below `count`.
    pub(super) fn new(count: usize) -> Self {
        Self(vec![None; count])
    }

    /// Renumbers a map of cells. `assign` is asked once for each tile, when a cell first uses it,
    /// so the result does not depend on the order of the input's tiles.
    pub(super) fn apply(
        &mut self,
        [columns, rows]: [usize; 2],
        cells: &[u32],
        mut assign: impl FnMut(usize) -> Result<u16, String>,
    ) -> Result<Vec<u16>, String> {
        if Some(cells.len()) != columns.checked_mul(rows) {
            return Err(format!(
                "{} cells do not fill a map of {columns}×{rows}",
                cells.len()
            ));
        }
        let mut renumbered = Vec::with_capacity(cells.len());
        for (index, &old) in cells.iter().enumerate() {
            let at =
                |problem| format!("cell ({}, {}): {problem}", index % columns, index / columns);
            let slot = self.0.get_mut(old as usize);
            let slot = slot.ok_or_else(|| at(format!("there is no tile {old}")))?;
            renumbered.push(match *slot {
                Some(new) => new,
                None => *slot.insert(assign(old as usize).map_err(at)?),
            });
        }
        Ok(renumbered)
    }
}

/// The number for one more distinct tile, when `used` numbers are taken.
pub(super) fn next_number(used: usize) -> Result<u16, String> {
    u16::try_from(used).map_err(|_| "too many different tiles: they must fit in 16 bits".into())
}
