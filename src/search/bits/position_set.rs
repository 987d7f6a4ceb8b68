//! A hash set of packed positions.
//!
//! No search meets a board without pegs, so that marks a free slot. A look-up then touches one cache
//! line, where the standard set touches two.

use super::word::{Word, retain};
use crate::budget::bytes_of;

pub struct PositionSet<W> {
    slots: Vec<W>,
    shift: u32,
    len: usize,
}

impl<W: Word> PositionSet<W> {
    /// The most slots that the table keeps for each position.
    pub const MOST_SLOTS_EACH: usize = 4;

    pub fn with_capacity(positions: usize) -> Self {
        let size = (2 * positions).next_power_of_two().max(16);
        Self {
            slots: vec![W::default(); size],
            shift: 64 - size.ilog2(),
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> u64 {
        bytes_of::<W>(self.slots.len())
    }

    /// The most bytes that the table takes while it makes room for this many more positions.
    pub fn peak_bytes(&self, more: usize) -> u64 {
        if self.has_room(more) {
            return self.bytes();
        }
        self.bytes() + 2 * bytes_of::<W>(self.slots.len().max(self.len + more).next_power_of_two())
    }

    /// What it costs to look up or add a position, in tables of so many bytes in all.
    pub fn nanos_per_probe(bytes: u64) -> u64 {
        match bytes >> 20 {
            0 => 6,
            1..16 => 12,
            _ => 24,
        }
    }

    fn has_room(&self, more: usize) -> bool {
        2 * self.len + more < self.slots.len()
    }

    pub fn clear(&mut self) {
        self.slots.fill(W::default());
        self.len = 0;
    }

    /// The slot that holds a position, or else the free one where it would go.
    #[inline(always)]
    fn slot(&self, pegs: W) -> usize {
        let mut slot = (pegs.mixed() >> self.shift) as usize;
        // One branch for both tests, because a first probe nearly always passes one of them.
        while (self.slots[slot] ^ pegs).min(self.slots[slot]) != W::default() {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[inline(always)]
    pub fn contains(&self, pegs: W) -> bool {
        self.slots[self.slot(pegs)] == pegs
    }

    /// Makes room for this many more positions.
    pub fn reserve(&mut self, more: usize) {
        if !self.has_room(more) {
            let old = std::mem::replace(
                self,
                Self::with_capacity(self.slots.len().max(self.len + more)),
            );
            for pegs in old.slots.into_iter().filter(|&pegs| pegs != W::default()) {
                self.insert(pegs);
            }
        }
    }

    /// Adds a position for which there is room, and says whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, pegs: W) -> bool {
        let slot = self.slot(pegs);
        let is_new = std::mem::replace(&mut self.slots[slot], pegs) != pegs;
        self.len += usize::from(is_new);
        is_new
    }

    pub fn extend(&mut self, positions: &[W]) {
        self.reserve(positions.len());
        for &pegs in positions {
            self.insert(pegs);
        }
    }

    pub fn append_to(mut self, list: &mut Vec<W>) {
        retain(&mut self.slots, |pegs| pegs != W::default());
        list.append(&mut self.slots);
    }

    /// Adds positions, and appends those that are new to a list.
    pub fn append_new(&mut self, positions: &[W], list: &mut Vec<W>) {
        self.reserve(positions.len());
        let mut end = list.len();
        list.resize(end + positions.len(), W::default());
        for &pegs in positions {
            list[end] = pegs;
            end += usize::from(self.insert(pegs));
        }
        list.truncate(end);
    }
}
