//! Where each position of a layer is in it.
//!
//! A slot holds a place in its low bits and some bits of the position's hash above, so the table stays small
//! enough for the cache.

use std::hint::select_unpredictable;

use super::word::{Word, vectorised};

/// There is one bucket for each position, so about one in fifty is full.
type Bucket = [u32; 4];

/// LayerIndex count from 1. Any other position is at 0, which also marks a free slot.
#[derive(Default)]
pub struct LayerIndex<W> {
    /// The position at each place.
    positions: Vec<W>,
    buckets: Vec<Bucket>,
    /// The bits of a slot that hold its place.
    place_bits: u32,
}

impl<W: Word> LayerIndex<W> {
    pub const BYTES_EACH: usize = size_of::<W>() + size_of::<Bucket>();

    /// A position's first bucket, and the bits that its slot has above the place.
    #[inline(always)]
    fn home(&self, pegs: W) -> (usize, u32) {
        let hash = pegs.mixed();
        let bucket = ((hash >> 32) * self.buckets.len() as u64) >> 32;
        (bucket as usize, hash as u32 & !self.place_bits)
    }

    /// Lists another layer in the same memory. It must not be empty.
    pub fn list(&mut self, layer: &[W]) {
        self.positions.clear();
        self.positions.push(W::default());
        self.positions.extend_from_slice(layer);
        self.place_bits = (self.positions.len().next_power_of_two() - 1) as u32;
        self.buckets.clear();
        self.buckets.resize(self.positions.len(), Bucket::default());
        for (place, &pegs) in (1..).zip(layer) {
            let (mut index, tag) = self.home(pegs);
            while self.buckets[index][3] != 0 {
                index = (index + 1) % self.buckets.len();
            }
            let [first, second, third, _] = self.buckets[index];
            self.buckets[index] = [tag | place, first, second, third];
        }
    }

    /// Looks positions up in passes that seldom branch, so that many cache misses overlap.
    pub fn find(&self, positions: &[W], found: &mut Vec<u32>) {
        found.resize(positions.len(), 0);
        vectorised!({
            for (&pegs, index) in positions.iter().zip(found.iter_mut()) {
                *index = self.home(pegs).0 as u32;
            }
            let buckets: Vec<Bucket> = found
                .iter()
                .map(|&index| self.buckets[index as usize])
                .collect();
            for ((&pegs, guess), [a, b, c, d]) in
                positions.iter().zip(found.iter_mut()).zip(buckets)
            {
                let tag = self.home(pegs).1;
                let least = (a ^ tag).min(b ^ tag).min((c ^ tag).min(d ^ tag));
                // A guess of 0 is sure. A full bucket may have spilt, so it guesses 1, which is then checked.
                *guess =
                    select_unpredictable(least <= self.place_bits, least.max(1), u32::from(d != 0));
            }
            for (&pegs, guess) in positions.iter().zip(found.iter_mut()) {
                let there = self.positions[*guess as usize];
                if (there ^ pegs).min(there) != W::default() {
                    *guess = self.search(pegs);
                }
            }
        });
    }

    #[cold]
    fn search(&self, pegs: W) -> u32 {
        let (mut index, tag) = self.home(pegs);
        loop {
            let bucket = self.buckets[index];
            for slot in bucket {
                let place = slot ^ tag;
                if place <= self.place_bits && self.positions[place as usize] == pegs {
                    return place;
                }
            }
            if bucket[3] == 0 {
                return 0;
            }
            index = (index + 1) % self.buckets.len();
        }
    }
}
