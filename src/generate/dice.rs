//! Random choices that come out alike on every machine.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use xxhash_rust::xxh3::xxh3_128_with_seed;

pub struct Dice(Pcg64Mcg);

impl Dice {
    /// Each attempt has dice of its own, so it does not matter which thread makes it.
    pub fn new(seed: u64, attempt: u64) -> Self {
        Self(Pcg64Mcg::new(xxh3_128_with_seed(
            &attempt.to_le_bytes(),
            seed,
        )))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Picks an item with a chance in proportion to its weight.
    pub fn pick_weighted<T: Copy>(&mut self, items: &[(T, usize)]) -> Option<T> {
        let mut left = self.below(items.iter().map(|item| item.1).sum());
        for &(item, weight) in items {
            if left < weight {
                return Some(item);
            }
            left -= weight;
        }
        None
    }
}
