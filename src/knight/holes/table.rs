//! Arrays that are indexed by 32-bit numbers, and whose allocation may fail.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use crate::base::{Result, reserve};

/// In place of a node or an edge.
pub const NONE: u32 = u32::MAX;

/// An empty vector that can take `len` items without growing.
pub fn with_room<T>(len: u32) -> Result<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, len as usize)?;
    Ok(items)
}

/// A value for each node, or for each edge.
pub struct Table<T>(pub Vec<T>);

impl<T: Copy> Table<T> {
    pub fn new(len: u32, value: T) -> Result<Self> {
        let mut items = with_room(len)?;
        items.resize(len as usize, value);
        Ok(Self(items))
    }

    pub fn try_clone(&self) -> Result<Self> {
        let mut items = with_room(self.len() as u32)?;
        items.extend_from_slice(self);
        Ok(Self(items))
    }
}

impl<T> Deref for Table<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for Table<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T> Index<u32> for Table<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.0[index as usize]
    }
}

impl<T> IndexMut<u32> for Table<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.0[index as usize]
    }
}
