//! Arrays that are indexed by 32-bit numbers, and whose allocation may fail.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use crate::base::{Result, reserve};

/// In place of a node or an edge.
pub const NONE: u32 = u32::MAX;

/// An empty vector that can take `len` items without growing.
pub fn try_with_capacity<T>(len: u32) -> Result<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, len as usize)?;
    Ok(items)
}

/// A value for each node, or for each edge.
pub struct IndexVec<T>(pub Vec<T>);

impl<T: Copy> IndexVec<T> {
    pub fn new(len: u32, value: T) -> Result<Self> {
        let mut items = try_with_capacity(len)?;
        items.resize(len as usize, value);
        Ok(Self(items))
    }

    pub fn try_clone(&self) -> Result<Self> {
        let mut items = try_with_capacity(self.len() as u32)?;
        items.extend_from_slice(self);
        Ok(Self(items))
    }
}

impl<T> Deref for IndexVec<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for IndexVec<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T> Index<u32> for IndexVec<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.0[index as usize]
    }
}

impl<T> IndexMut<u32> for IndexVec<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.0[index as usize]
    }
}
