//! A set of 512 positions, which one vector instruction can work on.

use std::ops::{BitAnd, BitOr};

const WORDS: usize = 8;

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub struct BitBlock([u64; WORDS]);

impl BitBlock {
    pub const BITS: usize = 64 * WORDS;

    #[inline(always)]
    pub fn contains(&self, bit: usize) -> bool {
        self.0[bit / 64 % WORDS] >> (bit % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn len(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline(always)]
    pub fn bits(mut self) -> impl Iterator<Item = usize> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let word = self.0[index];
            self.0[index] &= word - 1;
            Some(index * 64 + word.trailing_zeros() as usize)
        })
    }

    pub fn filtered(self, keep: impl Fn(usize) -> bool) -> Self {
        let mut kept = Self::default();
        for bit in self.bits() {
            kept.0[bit / 64] |= u64::from(keep(bit)) << (bit % 64);
        }
        kept
    }

    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self(self.moved::<{ WORDS - 1 }>(0).0.map(u64::reverse_bits))
    }

    /// Exchanges the words whose numbers differ by the bits of `SWAP`, and rotates each.
    #[inline(always)]
    pub fn moved<const SWAP: usize>(self, rotation: u32) -> Self {
        let mut moved = self;
        for index in 0..WORDS {
            moved.0[index] = self.0[index ^ SWAP].rotate_left(rotation);
        }
        moved
    }
}

impl FromIterator<usize> for BitBlock {
    fn from_iter<I: IntoIterator<Item = usize>>(bits: I) -> Self {
        let mut block = Self::default();
        for bit in bits {
            block.0[bit / 64] |= 1 << (bit % 64);
        }
        block
    }
}

macro_rules! impl_operator {
    ($trait:ident, $method:ident) => {
        impl $trait for BitBlock {
            type Output = Self;
            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..WORDS {
                    self.0[index] = self.0[index].$method(other.0[index]);
                }
                self
            }
        }
    };
}
impl_operator!(BitAnd, bitand);
impl_operator!(BitOr, bitor);
