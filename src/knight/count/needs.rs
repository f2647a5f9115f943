//! Half of a state: how many edges each square of the frontier still needs.

/// How many squares the frontier may have. Each keeps one *slot* for as long as it is there.
pub const MAX_SLOTS: usize = 25;

/// A set of slots.
pub type Slots = u32;

/// For each slot, the slot of its square's mirror image.
pub type Mirror = [u8; MAX_SLOTS];

/// 0, 1 or 2 for each slot. A forced edge is never counted as needed, even before it is laid.
///
/// The low half has the slots that need an edge, and the high half those that need two.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Needs(pub u64);

impl Needs {
    fn new(some: Slots, two: Slots) -> Self {
        Self(u64::from(some) | u64::from(two) << 32)
    }

    /// The slots that need an edge.
    pub fn some(self) -> Slots {
        self.0 as Slots
    }

    /// The slots that need two.
    pub fn two(self) -> Slots {
        (self.0 >> 32) as Slots
    }

    /// What these slots need in all.
    pub fn sum(self, slots: Slots) -> u32 {
        self.only(slots).0.count_ones()
    }

    /// With every other slot emptied.
    pub fn only(self, slots: Slots) -> Self {
        Self::new(self.some() & slots, self.two() & slots)
    }

    /// With `need` put in slots that were empty.
    pub fn with(self, slots: Slots, need: usize) -> Self {
        let at_least = |least| if need >= least { slots } else { 0 };
        Self(self.0 | Self::new(at_least(1), at_least(2)).0)
    }

    /// After each of these slots has been given an edge.
    pub fn given(self, slots: Slots) -> Self {
        Self::new(self.some() & !slots | self.two(), self.two() & !slots)
    }

    pub fn mirrored(self, mirror: &Mirror) -> Self {
        const FIRST_SLOT: u64 = 1 | 1 << 32;
        let used = (Slots::BITS - self.some().leading_zeros()) as usize;
        let moved = |slot: usize| (self.0 >> slot & FIRST_SLOT) << mirror[slot];
        Self((0..used).fold(0, |all, slot| all | moved(slot)))
    }
}
