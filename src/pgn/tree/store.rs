//! One buffer for all of a game's text, so that reading makes few allocations and can refuse any.

use crate::{
    base::{Result, reserve},
    pgn::{limits::too_many_bytes, source::utf8},
};

/// Some bytes in a [`Store`], with room to grow.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    start: u32,
    len: u32,
    capacity: u32,
}

impl Slot {
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    pub fn capacity(self) -> usize {
        self.capacity as usize
    }
}

#[derive(Clone, Debug, Default)]
pub struct Store(Vec<u8>);

impl Store {
    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn reserve(&mut self, additional: usize) -> Result<()> {
        reserve(&mut self.0, additional)
    }

    pub fn try_clone(&self) -> Result<Self> {
        super::try_to_vec(&self.0).map(Self)
    }

    pub fn bytes(&self, slot: Slot) -> &[u8] {
        &self.0[slot.start as usize..][..slot.len as usize]
    }

    pub fn text(&self, slot: Slot) -> &str {
        utf8(self.bytes(slot)).unwrap_or_default()
    }

    /// `slot` with `bytes` after what it holds. On failure the slot is as it was.
    #[inline]
    pub fn append(&mut self, slot: Slot, bytes: &[u8]) -> Result<Slot> {
        let (start, len) = (slot.start as usize, slot.len as usize);
        let needed = len + bytes.len();
        if needed <= slot.capacity as usize {
            self.0[start + len..start + needed].copy_from_slice(bytes);
            return Ok(Slot { len: needed as u32, ..slot });
        }
        // A slot that moves doubles, so that the places it has left add up to less than it holds.
        let capacity = needed.max(2 * slot.capacity as usize);
        let new_start = self.0.len();
        u32::try_from(new_start + capacity).map_err(|_| too_many_bytes())?;
        self.reserve(capacity)?;
        self.0.extend_from_within(start..start + len);
        self.0.extend_from_slice(bytes);
        self.0.resize(new_start + capacity, 0);
        Ok(Slot { start: new_start as u32, len: needed as u32, capacity: capacity as u32 })
    }

    /// `slot` holding `bytes` alone. On failure the slot is as it was.
    pub fn replace(&mut self, slot: Slot, bytes: &[u8]) -> Result<Slot> {
        self.append(Slot { len: 0, ..slot }, bytes)
    }
}
