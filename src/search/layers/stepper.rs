//! From one layer of positions to the next, without repeats, on all cores.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::budget::{Budget, Stop, bytes_of, hash_table_bytes};
use crate::rules::{Board, Class, Holes};
use crate::search::bits::cost::nanos_per_probe;
use crate::search::bits::jumps::{ChildBuffer, Direction, JumpGenerator};
use crate::search::bits::rank::{Halves, MOST_HOLES, Ranks};
use crate::search::bits::word::{Word, retain, vectorised};
use crate::search::prove::pagodas::Pagodas;

/// The positions that a worker takes at once. Smaller layers stay on the calling thread.
pub const SHARE: usize = 1 << 12;
/// Each worker marks a bitmap of its own, which is faster than sharing one, so their number is capped.
const MOST_BITMAPS: usize = 4;
/// A bitmap pays while clearing it costs less than hashing the children would.
const BITS_PER_PARENT: u64 = 4096;
const SHARDS: usize = 64;
/// A worker empties its batches into the shards once they hold this many children.
const MOST_BATCHED: usize = 1 << 14;
/// A hashed position takes the room of this many: in a table that has just doubled, in the
/// tables that it outgrew, and in the list that is made at the end.
const COPIES_WHEN_HASHED: u64 = 5;
const NANOS_PER_MARK: u64 = 4;
const NANOS_PER_SORTED: u64 = 50;

/// A layer is sorted, and holds canonical positions of one peg count and class.
pub struct Stepper<'a, W> {
    board: &'a Board,
    generator: &'a JumpGenerator<W>,
    budget: &'a Budget<'a>,
    halves: std::cell::OnceCell<Halves>,
    /// All clear between calls.
    bitmaps: Vec<Vec<u64>>,
    /// The bytes in the layers that the caller keeps.
    pub held: u64,
}

impl<'a, W: Word> Stepper<'a, W> {
    pub fn new(board: &'a Board, generator: &'a JumpGenerator<W>, budget: &'a Budget) -> Self {
        Self {
            board,
            generator,
            budget,
            halves: Default::default(),
            bitmaps: Vec::new(),
            held: 0,
        }
    }

    /// The positions one jump after `layer` that the pagoda functions allow.
    pub fn next(&mut self, layer: &[W], pagodas: &Pagodas) -> Result<Vec<W>, Stop> {
        self.step(layer, Direction::Forward, None, pagodas)
    }

    /// Those of `earlier` that are one jump before `layer`.
    pub fn leading_to(
        &mut self,
        layer: &[W],
        earlier: &[W],
        pagodas: &Pagodas,
    ) -> Result<Vec<W>, Stop> {
        self.step(layer, Direction::Back, Some(earlier), pagodas)
    }

    fn step(
        &mut self,
        layer: &[W],
        way: Direction,
        among: Option<&[W]>,
        pagodas: &Pagodas,
    ) -> Result<Vec<W>, Stop> {
        let Some(first) = layer.first() else {
            return Ok(Vec::new());
        };
        let children = self.generator.estimate_children(layer, way);
        self.budget.visit(
            layer.len() as u64,
            self.generator.nanos_to_expand(layer.len() as u64, children),
        )?;
        let pegs = if way == Direction::Forward {
            first.count() - 1
        } else {
            first.count() + 1
        };
        let size = layer.len() + among.map_or(0, |among| among.len() / 8);
        let spare = (self.budget.memory() as u64).saturating_sub(self.held);
        let most_bits = (size as u64 * BITS_PER_PARENT).min(spare / 2 / MOST_BITMAPS as u64 * 8);
        let is_dense = self.board.size() <= MOST_HOLES
            && size >= SHARE.max((1 << (self.board.size() / 2)) / 8);
        let halves = is_dense.then(|| self.halves.get_or_init(|| Halves::new(self.board)));
        let ranks = halves.and_then(|halves| {
            halves.ranks(
                pegs as usize,
                Class::of(self.board, first.unpack()),
                most_bits,
            )
        });
        let job = Expansion {
            generator: self.generator,
            layer,
            way,
            budget: self.budget,
            held: self.held,
            children,
        };
        match ranks {
            Some(ranks) => job.with_bitmaps(&ranks, &mut self.bitmaps, among, pagodas),
            None => {
                self.bitmaps.clear();
                job.with_hashing(among, pagodas)
            }
        }
    }
}

/// The positions that pass a test, in order.
#[inline(always)]
fn filtered<W: Word>(positions: &[W], keep: impl Fn(W) -> bool + Sync) -> Vec<W> {
    let filter = |part: &[W]| {
        let mut part = part.to_vec();
        retain(&mut part, &keep);
        part
    };
    if positions.len() <= SHARE {
        filter(positions)
    } else {
        positions
            .par_chunks(SHARE)
            .map(filter)
            .collect::<Vec<_>>()
            .concat()
    }
}

struct Expansion<'a, W> {
    generator: &'a JumpGenerator<W>,
    layer: &'a [W],
    way: Direction,
    budget: &'a Budget<'a>,
    held: u64,
    /// About how many children the layer has.
    children: u64,
}

impl<W: Word> Expansion<'_, W> {
    #[inline(always)]
    fn for_children(
        &self,
        parents: &[W],
        buffer: &mut ChildBuffer<W>,
        mut visit: impl FnMut(&[W]),
    ) {
        for parents in parents.chunks(ChildBuffer::<W>::PARENTS) {
            self.generator.expand(parents, self.way, buffer);
            visit(buffer.children());
        }
    }

    fn with_bitmaps(
        &self,
        ranks: &Ranks,
        bitmaps: &mut Vec<Vec<u64>>,
        among: Option<&[W]>,
        pagodas: &Pagodas,
    ) -> Result<Vec<W>, Stop> {
        let words = ranks.words();
        let looked_up = among.map_or(0, <[W]>::len);
        self.budget
            .spend_nanos(NANOS_PER_MARK * (self.children + looked_up as u64 + words as u64))?;
        let longest = bitmaps.iter().map(Vec::len).fold(words, usize::max);
        let held = self.held + MOST_BITMAPS as u64 * bytes_of::<u64>(longest);
        bitmaps.resize_with(rayon::current_num_threads().min(MOST_BITMAPS), Vec::new);
        let next_share = AtomicUsize::new(0);
        bitmaps.par_iter_mut().try_for_each(|bitmap| {
            bitmap.resize(words.max(bitmap.len()), 0);
            let mut buffer = ChildBuffer::default();
            while let Some(share) = self
                .layer
                .chunks(SHARE)
                .nth(next_share.fetch_add(1, Relaxed))
            {
                self.budget.check()?;
                self.for_children(share, &mut buffer, |children| mark(ranks, bitmap, children));
            }
            Ok(())
        })?;

        let (merged, others) = bitmaps
            .split_first_mut()
            .expect("there is at least one thread");
        for other in others {
            merged[..words]
                .par_chunks_mut(SHARE)
                .zip(other.par_chunks_mut(SHARE))
                .for_each(|(into, from)| {
                    vectorised!(
                        into.iter_mut()
                            .zip(from)
                            .for_each(|(into, from)| *into |= std::mem::take(from))
                    );
                });
        }
        if let Some(among) = among {
            self.budget.hold(held + 2 * bytes_of::<W>(among.len()))?;
            let kept = filtered(
                among,
                #[inline(always)]
                |pegs| {
                    let rank = ranks.of(pegs);
                    merged[rank / 64] >> (rank % 64) & 1 == 1
                },
            );
            merged[..words]
                .par_chunks_mut(SHARE)
                .for_each(|part| part.fill(0));
            return Ok(kept);
        }
        let marked: usize = merged[..words]
            .par_chunks(SHARE)
            .map(|part| {
                vectorised!(
                    part.iter()
                        .map(|word| word.count_ones() as usize)
                        .sum::<usize>()
                )
            })
            .sum();
        self.budget.hold(held + 2 * bytes_of::<W>(marked))?;
        self.budget
            .spend_nanos(marked as u64 * (12 + pagodas.nanos_per_test()))?;
        let parts = merged[..words]
            .par_chunks_mut(SHARE)
            .enumerate()
            .map(|(index, part)| {
                let mut positions = drain(ranks, part, index * SHARE);
                pagodas.prune(&mut positions);
                positions
            });
        Ok(parts.collect::<Vec<_>>().concat())
    }

    fn with_hashing(&self, among: Option<&[W]>, pagodas: &Pagodas) -> Result<Vec<W>, Stop> {
        let least_bytes = hash_table_bytes::<W>(2 * self.layer.len());
        self.budget.hold(self.held + least_bytes)?;
        let per_probe = nanos_per_probe(4 * least_bytes);
        let looked_up = among.map_or(0, <[W]>::len) as u64;
        self.budget.spend_nanos(
            self.children * (per_probe + pagodas.nanos_per_test()) + looked_up * per_probe,
        )?;
        let seen = if self.layer.len() <= SHARE {
            let mut table = set_for(4 * self.layer.len());
            self.for_children(self.layer, &mut ChildBuffer::default(), |children| {
                table.extend(children.iter().copied())
            });
            vec![table]
        } else {
            self.fill_shards(pagodas)?
        };
        if let Some(among) = among {
            let tables: u64 = seen
                .iter()
                .map(|set| hash_table_bytes::<W>(set.capacity()))
                .sum();
            self.budget
                .hold(self.held + tables + 2 * bytes_of::<W>(among.len()))?;
            return Ok(filtered(among, |pegs| {
                seen[shard_of(pegs) % seen.len()].contains(&pegs)
            }));
        }
        let count: usize = seen.iter().map(FxHashSet::len).sum();
        self.budget
            .spend_nanos(count as u64 * (NANOS_PER_SORTED + pagodas.nanos_per_test()))?;
        let mut next = Vec::with_capacity(count);
        seen.into_iter().for_each(|table| next.extend(table));
        pagodas.prune(&mut next);
        next.shrink_to_fit();
        self.budget.check()?;
        if next.len() <= SHARE {
            next.sort_unstable()
        } else {
            next.par_sort_unstable()
        }
        Ok(next)
    }

    /// Sorts children into shards in batches, so that each lock is taken rarely.
    fn fill_shards(&self, pagodas: &Pagodas) -> Result<Vec<FxHashSet<W>>, Stop> {
        let shards: Vec<_> = (0..SHARDS)
            .map(|_| Mutex::new(set_for(self.layer.len() / SHARDS)))
            .collect();
        let count = AtomicUsize::new(0);
        let empty_into_shards = |batches: &mut [Vec<W>]| {
            for (shard, batch) in shards.iter().zip(batches) {
                pagodas.prune(batch);
                let mut table = shard.lock().expect("workers do not panic");
                let before = table.len();
                for &pegs in batch.iter() {
                    table.insert(pegs);
                }
                count.fetch_add(table.len() - before, Relaxed);
                batch.clear();
            }
            self.budget.check()?;

            self.budget
                .hold(self.held + COPIES_WHEN_HASHED * bytes_of::<W>(count.load(Relaxed)))
        };
        let buffers = || (ChildBuffer::default(), vec![Vec::new(); SHARDS]);
        self.layer
            .par_chunks(SHARE)
            .try_for_each_init(buffers, |(buffer, batches), share| {
                let mut batched = 0;
                for parents in share.chunks(ChildBuffer::<W>::PARENTS) {
                    self.generator.expand(parents, self.way, buffer);
                    for &pegs in buffer.children() {
                        batches[shard_of(pegs)].push(pegs);
                    }
                    batched += buffer.children().len();
                    if batched >= MOST_BATCHED {
                        empty_into_shards(batches)?;
                        batched = 0;
                    }
                }
                empty_into_shards(batches)
            })?;
        Ok(shards
            .into_iter()
            .map(|shard| shard.into_inner().expect("workers do not panic"))
            .collect())
    }
}

fn set_for<W>(positions: usize) -> FxHashSet<W> {
    FxHashSet::with_capacity_and_hasher(positions, Default::default())
}

/// Uses another hash than the sets do.
fn shard_of<W: Word>(pegs: W) -> usize {
    (pegs.mixed() >> 28) as usize % SHARDS
}

fn mark<W: Word>(ranks: &Ranks, bitmap: &mut [u64], positions: &[W]) {
    vectorised!(for &pegs in positions {
        let rank = ranks.of(pegs);
        bitmap[rank / 64] |= 1 << (rank % 64);
    });
}

/// Clears a part of a bitmap, and returns the positions that were marked in it.
fn drain<W: Word>(ranks: &Ranks, part: &mut [u64], first_word: usize) -> Vec<W> {
    vectorised!({
        let mut found =
            Vec::with_capacity(part.iter().map(|word| word.count_ones() as usize).sum());
        for (index, word) in part.iter_mut().enumerate() {
            while *word != 0 {
                found.push(W::pack(Holes(
                    ((first_word + index) * 64 + word.trailing_zeros() as usize) as u128,
                )));
                *word &= *word - 1;
            }
        }
        ranks.unrank(&mut found);
        found
    })
}
