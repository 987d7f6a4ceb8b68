//! Dropping repeats by setting a bit for each child's rank.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::{Expansion, SHARE, filtered};
use crate::budget::{Stop, bytes_of};
use crate::rules::Holes;
use crate::search::bits::jumps::ChildBuffer;
use crate::search::bits::rank::Ranks;
use crate::search::bits::word::{Word, vectorised};

/// Each worker marks a bitmap of its own, which is faster than sharing one, so their number is capped.
pub const MOST_BITMAPS: usize = 4;
const NANOS_PER_MARK: u64 = 4;
const NANOS_PER_LISTED: u64 = 12;

impl<W: Word> Expansion<'_, W> {
    /// The bitmaps must be clear, and are left so unless the budget ends.
    pub fn with_bitmaps(&self, ranks: &Ranks, bitmaps: &mut Vec<Vec<u64>>) -> Result<Vec<W>, Stop> {
        let words = ranks.words();
        let touched = self.children + self.looked_up() as u64 + words as u64;
        self.budget.spend_nanos(NANOS_PER_MARK * touched)?;
        let longest = bitmaps.iter().map(Vec::len).fold(words, usize::max);
        let held = MOST_BITMAPS as u64 * bytes_of::<u64>(longest);
        bitmaps.resize_with(rayon::current_num_threads().min(MOST_BITMAPS), Vec::new);
        self.mark_children(ranks, bitmaps)?;
        let merged = merge(bitmaps, words);

        if let Some(among) = self.among {
            self.budget.hold(held + 2 * bytes_of::<W>(among.len()))?;
            let kept = filtered(
                among,
                #[inline(always)]
                |pegs| {
                    let rank = ranks.of(pegs);
                    merged[rank / 64] >> (rank % 64) & 1 == 1
                },
            );
            merged.par_chunks_mut(SHARE).for_each(|part| part.fill(0));
            return Ok(kept);
        }
        let marked: usize = merged
            .par_chunks(SHARE)
            .map(|part| vectorised!(count_marks(part)))
            .sum();
        self.budget.hold(held + 2 * bytes_of::<W>(marked))?;
        let nanos_each = NANOS_PER_LISTED + self.pagodas.nanos_per_test();
        self.budget.spend_nanos(marked as u64 * nanos_each)?;
        let list = |(index, part): (usize, &mut [u64])| {
            let mut positions = drain(ranks, part, index * SHARE);
            self.pagodas.prune(&mut positions);
            positions
        };
        let parts: Vec<Vec<W>> = merged.par_chunks_mut(SHARE).enumerate().map(list).collect();
        Ok(parts.concat())
    }

    fn mark_children(&self, ranks: &Ranks, bitmaps: &mut [Vec<u64>]) -> Result<(), Stop> {
        let next_share = AtomicUsize::new(0);
        let take_share = || {
            self.layer
                .chunks(SHARE)
                .nth(next_share.fetch_add(1, Relaxed))
        };
        bitmaps.par_iter_mut().try_for_each(|bitmap| {
            bitmap.resize(ranks.words().max(bitmap.len()), 0);
            let mut buffer = ChildBuffer::default();
            while let Some(share) = take_share() {
                self.budget.check()?;
                for parents in share.chunks(ChildBuffer::<W>::PARENTS) {
                    self.generator.expand(parents, self.direction, &mut buffer);
                    mark(ranks, bitmap, buffer.children());
                }
            }
            Ok(())
        })
    }
}

fn mark<W: Word>(ranks: &Ranks, bitmap: &mut [u64], positions: &[W]) {
    vectorised!(for &pegs in positions {
        let rank = ranks.of(pegs);
        bitmap[rank / 64] |= 1 << (rank % 64);
    });
}

/// Moves all the marks into the first bitmap.
fn merge(bitmaps: &mut [Vec<u64>], words: usize) -> &mut [u64] {
    let (first, others) = bitmaps
        .split_first_mut()
        .expect("there is at least one thread");
    let merged = &mut first[..words];
    for other in others {
        let parts = merged
            .par_chunks_mut(SHARE)
            .zip(other.par_chunks_mut(SHARE));
        parts.for_each(|(into, from)| {
            vectorised!(for (into, from) in into.iter_mut().zip(from) {
                *into |= std::mem::take(from);
            });
        });
    }
    merged
}

#[inline(always)]
fn count_marks(part: &[u64]) -> usize {
    part.iter().map(|word| word.count_ones() as usize).sum()
}

/// Clears a part of a bitmap, and returns the positions that were marked in it.
fn drain<W: Word>(ranks: &Ranks, part: &mut [u64], first_word: usize) -> Vec<W> {
    vectorised!({
        let mut found = Vec::with_capacity(count_marks(part));
        for (index, word) in part.iter_mut().enumerate() {
            while *word != 0 {
                let rank = (first_word + index) * 64 + word.trailing_zeros() as usize;
                found.push(W::pack(Holes(rank as u128)));
                *word &= *word - 1;
            }
        }
        ranks.unrank(&mut found);
        found
    })
}
