//! Positions packed into one machine word, and tables that are looked up a byte at a time.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shr};

use multiversion::multiversion;

use crate::rules::{Board, Holes, Symmetry};

/// The pegs of a position, one bit a hole: `u64` where the board fits, or else `u128`.
pub trait Word:
    Copy
    + Debug
    + Default
    + Ord
    + Hash
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shr<usize, Output = Self>
{
    fn pack(holes: Holes) -> Self;
    fn unpack(self) -> Holes;
    fn low(self) -> u64;
    fn count(self) -> u32;

    /// A hash whose high bits are the good ones.
    #[inline(always)]
    fn mixed(self) -> u64 {
        let high = (self.unpack().0 >> 64) as u64;
        (self.low() ^ high.wrapping_mul(0xd6e8_feb8_6659_fd93)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

macro_rules! impl_word {
    ($type:ty) => {
        impl Word for $type {
            #[inline(always)]
            fn pack(holes: Holes) -> Self {
                holes.0 as Self
            }
            #[inline(always)]
            fn unpack(self) -> Holes {
                Holes(self as u128)
            }
            #[inline(always)]
            fn low(self) -> u64 {
                self as u64
            }
            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }
        }
    };
}
impl_word!(u64);
impl_word!(u128);

/// Calls a function that is generic over [`Word`] with the narrowest word that holds a board.
macro_rules! with_word {
    ($board:expr, $function:ident($($argument:expr),*)) => {
        if $board.size() <= 64 { $function::<u64>($($argument),*) } else { $function::<u128>($($argument),*) }
    };
}
pub(crate) use with_word;

/// Runs a hot loop compiled for the best instructions that this processor has.
macro_rules! vectorised {
    ($body:expr) => {
        $crate::search::with_best_instructions(
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use vectorised;

/// Only what is inlined into this is compiled for each set. Other processors need no choice: Arm's all have Neon.
#[multiversion(targets(
    "x86_64+avx512bw+avx512dq+avx512vl+avx512vbmi2+avx512vpopcntdq+gfni+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+sse4.2+popcnt",
))]
pub fn with_best_instructions<R>(hot_loop: impl FnOnce() -> R) -> R {
    hot_loop()
}

/// Combines a value for each peg of a position, eight holes to a look-up.
pub struct ByteTable<T>(Vec<[T; 256]>);

impl<T: Copy> ByteTable<T> {
    pub fn new(
        holes: usize,
        zero: T,
        of_hole: impl Fn(usize) -> T,
        combine: impl Fn(T, T) -> T,
    ) -> Self {
        let mut tables = vec![[zero; 256]; holes.div_ceil(8)];
        for hole in 0..holes {
            let table = &mut tables[hole / 8];
            let bit = 1 << (hole % 8);
            let own = of_hole(hole);
            for lower in 0..bit {
                table[bit | lower] = combine(table[lower], own);
            }
        }
        Self(tables)
    }

    /// `combine` must be the one that the table was made with.
    #[inline(always)]
    pub fn get<W: Word>(&self, mut pegs: W, combine: impl Fn(T, T) -> T) -> T {
        let mut total = self.0[0][pegs.low() as usize & 255];
        for table in &self.0[1..] {
            pegs = pegs >> 8;
            total = combine(total, table[pegs.low() as usize & 255]);
        }
        total
    }
}

/// A total for each subset of some items, in binary order: the first item is the lowest bit of the index.
pub fn subset_totals<I: Copy, T: Copy + Default>(
    items: impl Iterator<Item = I>,
    add: impl Fn(T, I) -> T,
) -> Vec<T> {
    let mut totals = vec![T::default()];
    for item in items {
        let half = totals.len();
        totals.extend_from_within(..);
        for total in &mut totals[half..] {
            *total = add(*total, item);
        }
    }
    totals
}

/// A symmetry of a board, for packed positions.
pub struct PackedSymmetry<W>(ByteTable<W>);

impl<W: Word> PackedSymmetry<W> {
    pub fn new(board: &Board, symmetry: &Symmetry) -> Self {
        Self(ByteTable::new(
            board.size(),
            W::default(),
            |hole| W::pack(symmetry.holes(Holes(1 << hole))),
            W::bitor,
        ))
    }

    #[inline(always)]
    pub fn of(&self, pegs: W) -> W {
        self.0.get(pegs, W::bitor)
    }
}

#[inline(always)]
pub fn xor_each<T: Copy + BitXor<Output = T>, const N: usize>(
    mut left: [T; N],
    right: [T; N],
) -> [T; N] {
    for index in 0..N {
        left[index] = left[index] ^ right[index];
    }
    left
}

/// `Vec::retain` without a branch, since no predictor can guess these tests.
#[inline(always)]
pub fn retain<T: Copy>(items: &mut Vec<T>, keep: impl Fn(T) -> bool) {
    vectorised!(retain_here(items, keep));
}

/// [`retain`] for a caller that is vectorised already.
#[inline(always)]
pub fn retain_here<T: Copy>(items: &mut Vec<T>, mut keep: impl FnMut(T) -> bool) {
    let mut kept = 0;
    let slots = &mut items[..];
    for index in 0..slots.len() {
        let item = slots[index];
        slots[kept] = item;
        kept += usize::from(keep(item));
    }
    items.truncate(kept);
}
