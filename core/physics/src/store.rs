//! A list with no heap, whose items can be named.

use core::fmt;

use heapless::Vec;

/// Up to `N` items in one slice, in the order of their arrival, each with a [`Handle`].
///
/// ```
/// use surefoot::Store;
///
/// let mut monsters = Store::<&str, 1>::new();
/// let bat = monsters.insert("bat")?;
/// assert!(monsters.insert("rat").is_err());
/// monsters.remove(bat);
/// monsters.insert("rat")?;
/// assert_eq!((monsters.get(bat), monsters.items()), (None, &["rat"][..]));
/// # Ok::<(), surefoot::Full<&str>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Store<T, const N: usize> {
    items: Vec<T, N>,
    /// Beside each item. They only ever rise, so they are sorted, and none is given out twice.
    handles: Vec<Handle, N>,
    next: u32,
}

/// Names one item of a [`Store`] for as long as it is there, and nothing afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Handle(u32);

impl<T, const N: usize> Store<T, N> {
    /// An empty store.
    pub const fn new() -> Self {
        Self {
            items: Vec::new(),
            handles: Vec::new(),
            next: 0,
        }
    }

    /// Adds `item` at the end. It comes back if the store is full, or has given out all of its four
    /// billion handles.
    pub fn insert(&mut self, item: T) -> Result<Handle, Full<T>> {
        let handle = Handle(self.next);
        if self.next == u32::MAX || self.handles.push(handle).is_err() {
            return Err(Full(item));
        }
        self.next += 1;
        self.items.push(item).map(|()| handle).map_err(Full)
    }

    /// Takes an item out. Those after it move up.
    pub fn remove(&mut self, handle: Handle) -> Option<T> {
        let index = self.index_of(handle)?;
        self.handles.remove(index);
        Some(self.items.remove(index))
    }

    /// Takes out every item that `keep` refuses, in one pass.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        let (mut seen, mut kept) = (0, 0);
        self.items.retain_mut(|item| {
            let stays = keep(item);
            if stays && seen < self.handles.len() {
                self.handles.swap(kept, seen);
                kept += 1;
            }
            seen += 1;
            stays
        });
        self.handles.truncate(kept);
    }

    /// The item, if it is still there.
    pub fn get(&self, handle: Handle) -> Option<&T> {
        self.items.get(self.index_of(handle)?)
    }

    /// The item, if it is still there.
    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        let index = self.index_of(handle)?;
        self.items.get_mut(index)
    }

    /// The handle of the item that is now at `index`, as an [`Obstacle`](crate::Obstacle) gives it.
    pub fn handle_at(&self, index: usize) -> Option<Handle> {
        self.handles.get(index).copied()
    }

    /// All the items.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// All the items. A handle goes with a place, so do not reorder them.
    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    fn index_of(&self, handle: Handle) -> Option<usize> {
        self.handles
            .binary_search(&handle)
            .ok()
            .filter(|&index| index < self.items.len())
    }
}

impl<T, const N: usize> Default for Store<T, N> {
    fn default() -> Self {
        Self::new()
    }
}

/// There was no room for this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Full<T>(pub T);

impl<T> fmt::Display for Full<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the store is full")
    }
}

impl<T: fmt::Debug> core::error::Error for Full<T> {}
