//! A grid in which each cell holds a stack of pieces, and equal stacks are stored once.
//!
//! A level has a million cells but few different ones. Collision and art both lay their pieces
//! here, and then do their pixel work once for each different stack.

use std::hash::Hash;

use foldhash::{HashMap, HashSet};

use super::limits;
use super::plane::Area;

/// Gives each different value a number, counting from 0 in the order they come.
pub(super) struct Numbering<T> {
    numbers: HashMap<T, u32>,
    pub values: Vec<T>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self {
            numbers: HashMap::default(),
            values: Vec::new(),
        }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    pub(super) fn number(&mut self, value: T) -> u32 {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() as u32 - 1
        })
    }
}

pub(super) struct Mosaic<P> {
    area: Area,
    /// For each cell, 0 if it is bare, or else one more than the number of its stack.
    cells: Vec<u32>,
    /// A stack is the one below it and a piece on top.
    stacks: Numbering<(u32, P)>,
}

/// A different stack, from bottom to top, and where it is used.
pub(super) struct Stack<P> {
    pub pieces: Vec<P>,
    pub first_cell: [i32; 2],
    pub uses: usize,
}

impl<P: Copy + Eq + Hash> Mosaic<P> {
    pub(super) fn new(area: &Area) -> Self {
        Self {
            area: area.clone(),
            cells: vec![0; area.count()],
            stacks: Numbering::default(),
        }
    }

    /// Puts a piece on top of a cell, unless there are too many. Nothing happens outside the area.
    pub(super) fn lay(&mut self, cell: [i32; 2], piece: P) -> Option<()> {
        if let Some(index) = self.area.index(cell) {
            self.cells[index] = self.stacks.number((self.cells[index], piece)) + 1;
        }
        (self.stacks.values.len() <= limits::PIECES).then_some(())
    }

    /// How many different pieces have been laid.
    pub(super) fn different_pieces(&self) -> usize {
        let pieces = self.stacks.values.iter().map(|&(_, piece)| piece);
        pieces.collect::<HashSet<P>>().len()
    }

    /// The different stacks and each cell's index among them, unless there are more than `limit`,
    /// or they hold too many pieces.
    pub(super) fn finish(mut self, limit: usize) -> Option<(Vec<Stack<P>>, Vec<u32>)> {
        let mut indices = vec![None; self.stacks.values.len() + 1];
        let (mut stacks, mut all_pieces) = (Vec::<Stack<P>>::new(), 0);
        for (cell, first_cell) in self.cells.iter_mut().zip(self.area.positions()) {
            let top = *cell;
            *cell = *indices[top as usize].get_or_insert_with(|| {
                let link = |stack: u32| Some(self.stacks.values[stack.checked_sub(1)? as usize]);
                let links = std::iter::successors(link(top), |&(below, _)| link(below));
                let mut pieces: Vec<P> = links.map(|(_, piece)| piece).collect();
                pieces.reverse();
                all_pieces += pieces.len();
                stacks.push(Stack {
                    pieces,
                    first_cell,
                    uses: 0,
                });
                stacks.len() as u32 - 1
            });
            stacks[*cell as usize].uses += 1;
            if stacks.len() > limit || all_pieces > limits::PIECES {
                return None;
            }
        }
        Some((stacks, self.cells))
    }
}
