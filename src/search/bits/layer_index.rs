//! Where each position of a layer is in it.
//!
//! A slot holds a place in its low bits and some bits of the position's hash above, so the table stays small
//! enough for the cache. The caller keeps the positions themselves.
//!
//! Positions that agree on the last holes of the board form a *group*, whose buckets lie together. A jump changes only
//! three holes, so the children of one group fall in a few others, and a sorted layer seldom misses the cache.

use std::hint::select_unpredictable;

use super::word::{Word, vectorised};
use crate::budget::bytes_of;

const SLOTS: usize = 8;
const POSITIONS_PER_GROUP: usize = 128;
/// A bucket fills from its first slot.
type Bucket = [u32; SLOTS];

/// Places count from 1. Any other position is at 0, which also marks a free slot.
pub struct LayerIndex {
    buckets: Vec<Bucket>,
    /// The bits of a slot that hold its place.
    place_bits: u32,
    /// The holes that do not decide a position's group.
    shift: usize,
    /// For each group, where its buckets start, in slots. One more says where the last ends.
    starts: Vec<u32>,
}

impl LayerIndex {
    /// The least memory for so many positions. One bucket in seven is then full.
    pub fn least_bytes(positions: usize) -> u64 {
        bytes_of::<Bucket>(1 + positions / 5)
    }

    pub fn bytes(&self) -> u64 {
        bytes_of::<Bucket>(self.buckets.capacity())
    }

    /// A position's first bucket, and the bits that its slot has above the place.
    #[inline(always)]
    fn home<W: Word>(&self, pegs: W) -> (usize, u32) {
        let hash = pegs.mixed();
        let group = (pegs >> self.shift).low() as usize;
        let start = self.starts[group];
        let offset = ((hash >> 32) * u64::from(self.starts[group + 1] - start)) >> 32;
        (
            (start as usize + offset as usize) / SLOTS,
            hash as u32 & !self.place_bits,
        )
    }

    /// The index of a layer on a board of so many holes. It takes the memory that it is given, if that is at least
    /// [`Self::least_bytes`] and of any use.
    pub fn new<W: Word>(
        layer: impl ExactSizeIterator<Item = W> + Clone,
        holes: usize,
        most_bytes: u64,
    ) -> Self {
        // At best, one bucket in eighty is full.
        let ample = bytes_of::<Bucket>(1 + layer.len() / 3);
        let bytes = ample.min(most_bytes).max(Self::least_bytes(layer.len()));
        let count = (bytes / bytes_of::<Bucket>(1)) as usize;
        let group_bits = (2 + layer.len() / POSITIONS_PER_GROUP).ilog2() as usize;
        let mut index = Self {
            buckets: vec![Bucket::default(); count],
            place_bits: ((layer.len() + 1).next_power_of_two() - 1) as u32,
            shift: holes.saturating_sub(group_bits),
            starts: vec![0; (1 << group_bits) + 1],
        };
        index.share_out(layer.clone());
        for (place, pegs) in (1..).zip(layer) {
            index.insert(pegs, place);
        }
        index
    }

    /// Gives each group a stretch of the buckets, in proportion to its positions.
    fn share_out<W: Word>(&mut self, layer: impl ExactSizeIterator<Item = W>) {
        let total = layer.len().max(1) as u64;
        for pegs in layer {
            self.starts[(pegs >> self.shift).low() as usize] += 1;
        }
        let last_slot = (self.buckets.len() * SLOTS - 1) as u64;
        let mut before = 0;
        for start in &mut self.starts {
            let own = std::mem::replace(start, (before * last_slot / total) as u32);
            before += u64::from(own);
        }
    }

    #[inline(always)]
    fn insert<W: Word>(&mut self, pegs: W, place: u32) {
        let (mut index, tag) = self.home(pegs);
        while self.buckets[index][SLOTS - 1] != 0 {
            index = (index + 1) % self.buckets.len();
        }
        let bucket = &mut self.buckets[index];
        bucket.copy_within(..SLOTS - 1, 1);
        bucket[0] = tag | place;
    }

    /// Looks positions up in passes that seldom branch, so that many cache misses overlap.
    /// `pegs_at` gives the position at a place, and no pegs at 0.
    pub fn find<W: Word>(&self, positions: &[W], pegs_at: impl Fn(u32) -> W, found: &mut Vec<u32>) {
        found.resize(positions.len(), 0);
        vectorised!({
            for (&pegs, guess) in positions.iter().zip(found.iter_mut()) {
                let (index, tag) = self.home(pegs);
                let bucket = &self.buckets[index];
                let least = bucket
                    .iter()
                    .fold(u32::MAX, |least, slot| least.min(slot ^ tag));
                let is_full = bucket[SLOTS - 1] != 0;
                // A guess of 0 is sure. A full bucket may have spilt, so it guesses 1, which is then checked.
                *guess = select_unpredictable(
                    least <= self.place_bits,
                    least.max(1),
                    u32::from(is_full),
                );
            }
            for (&pegs, guess) in positions.iter().zip(found.iter_mut()) {
                let there = pegs_at(*guess);
                if (there ^ pegs).min(there) != W::default() {
                    *guess = self.search(pegs, &pegs_at);
                }
            }
        });
    }

    #[cold]
    fn search<W: Word>(&self, pegs: W, pegs_at: impl Fn(u32) -> W) -> u32 {
        let (mut index, tag) = self.home(pegs);
        loop {
            let bucket = self.buckets[index];
            for slot in bucket {
                let place = slot ^ tag;
                if place <= self.place_bits && pegs_at(place) == pegs {
                    return place;
                }
            }
            if bucket[SLOTS - 1] == 0 {
                return 0;
            }
            index = (index + 1) % self.buckets.len();
        }
    }
}
