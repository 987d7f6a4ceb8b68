//! Numbering all positions with one peg count and class, so that a set of them can be a bitmap.
//!
//! A position's rank is the number of such positions with a lesser high half, plus its low half's
//! place among the low halves of the same count and class.
//!
//! The flood also uses bits, but for a whole class at once. Ranks serve the puzzles that are too short
//! to pay for that, such as the generator's, and make their sweep nearly twice as fast as hashing.

use super::word::{Word, subset_totals};
use crate::rules::{Board, Class, Holes};

/// Beyond this, the tables and bitmaps outgrow every cache and hashing wins.
pub const MOST_HOLES: usize = 38;

/// The half-positions' counts and classes, packed as `count * 16 + class`.
fn kinds(board: &Board, holes: impl Iterator<Item = usize>) -> Vec<u16> {
    let classes = holes.map(|hole| u16::from(Class::of(board, Holes(1 << hole)).0));
    subset_totals(classes, |kind: u16, class| (kind + 16) ^ class)
}

/// The tables that serve every count and class on one board.
pub struct Halves {
    low_bits: usize,
    /// For each low half, its place among those of its kind.
    places: Vec<u16>,
    /// The low halves of each kind, rising.
    lows: Vec<Vec<u32>>,
    high_kinds: Vec<u16>,
}

impl Halves {
    pub fn new(board: &Board) -> Self {
        let low_bits = board.size().div_ceil(2);
        let mut lows = vec![Vec::new(); (low_bits + 1) * 16];
        let mut places = Vec::with_capacity(1 << low_bits);
        for (low, kind) in kinds(board, 0..low_bits).into_iter().enumerate() {
            let peers = &mut lows[usize::from(kind)];
            places.push(peers.len() as u16);
            peers.push(low as u32);
        }
        Self {
            low_bits,
            places,
            lows,
            high_kinds: kinds(board, low_bits..board.size()),
        }
    }

    /// Numbers the positions with this many pegs in this class, unless there are more than `most`.
    pub fn ranks(&self, pegs: usize, class: Class, most: u64) -> Option<Ranks<'_>> {
        let lows_of = |high_kind: usize| {
            let low_pegs = pegs.checked_sub(high_kind / 16)?;
            let low_class = (high_kind % 16) ^ usize::from(class.0);
            self.lows.get(low_pegs * 16 + low_class)
        };
        let lows: Vec<&[u32]> = (0..(MOST_HOLES / 2 + 1) * 16)
            .map(|kind| lows_of(kind).map_or(&[][..], Vec::as_slice))
            .collect();
        let mut starts = Vec::with_capacity(self.high_kinds.len() + 1);
        let mut total = 0u64;
        for &kind in &self.high_kinds {
            starts.push(total as u32);
            total += lows[usize::from(kind)].len() as u64;
        }
        starts.push(total as u32);
        if total > most.min(u32::MAX.into()) {
            return None;
        }
        Some(Ranks {
            halves: self,
            starts,
            lows,
        })
    }
}

/// A numbering that keeps the positions' order.
pub struct Ranks<'a> {
    halves: &'a Halves,
    /// For each high half, the first rank that has it; then the number of ranks.
    starts: Vec<u32>,
    /// For each kind of high half, the low halves that complete it.
    lows: Vec<&'a [u32]>,
}

impl Ranks<'_> {
    /// How many words a bitmap takes.
    pub fn words(&self) -> usize {
        (self.starts[self.starts.len() - 1] as usize).div_ceil(64)
    }

    #[inline(always)]
    pub fn of<W: Word>(&self, pegs: W) -> usize {
        // A position can have more bits than a `usize`, though neither half does.
        let high = (pegs.low() >> self.halves.low_bits) as usize;
        let low = (pegs.low() & ((1 << self.halves.low_bits) - 1)) as usize;
        self.starts[high] as usize + usize::from(self.halves.places[low])
    }

    /// Turns rising ranks back into positions, in place.
    #[inline(always)]
    pub fn unrank<W: Word>(&self, ranks: &mut [W]) {
        let Some(first) = ranks.first() else { return };
        let mut high = self
            .starts
            .partition_point(|&start| u64::from(start) <= first.low())
            - 1;
        for slot in ranks {
            let rank = slot.low() as u32;
            while self.starts[high + 1] <= rank {
                high += 1;
            }
            let lows = self.lows[usize::from(self.halves.high_kinds[high])];
            let low = lows[(rank - self.starts[high]) as usize];
            let pegs = (high as u64) << self.halves.low_bits | u64::from(low);
            *slot = W::pack(Holes(pegs.into()));
        }
    }
}
