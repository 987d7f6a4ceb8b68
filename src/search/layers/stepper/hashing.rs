//! Dropping repeats in hash sets. A large layer has many, so that threads seldom wait for one.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{Expansion, SHARE, filtered};
use crate::budget::{Stop, bytes_of, hash_table_bytes};
use crate::search::bits::cost::nanos_per_probe;
use crate::search::bits::jumps::ChildBuffer;
use crate::search::bits::word::Word;

const SHARDS: usize = 64;
/// A worker empties its batches into the shards once they hold this many children.
const MOST_BATCHED: usize = 1 << 14;
/// A hashed position takes the room of this many: in a set that has just doubled, in the
/// sets that it outgrew, and in the list that is made at the end.
const COPIES_WHEN_HASHED: u64 = 5;
const NANOS_PER_SORTED: u64 = 50;

impl<W: Word> Expansion<'_, W> {
    pub fn with_hashing(&self) -> Result<Vec<W>, Stop> {
        let least_bytes = hash_table_bytes::<W>(2 * self.layer.len());
        self.budget.hold(least_bytes)?;
        let probes = self.children + self.looked_up() as u64;
        let per_test = self.pagodas.nanos_per_test();
        self.budget
            .spend_nanos(probes * nanos_per_probe(4 * least_bytes) + self.children * per_test)?;
        let sets = if self.layer.len() <= SHARE {
            vec![self.fill_one_set()]
        } else {
            self.fill_shards()?
        };

        if let Some(among) = self.among {
            let held: u64 = sets
                .iter()
                .map(|set| hash_table_bytes::<W>(set.capacity()))
                .sum();
            self.budget.hold(held + 2 * bytes_of::<W>(among.len()))?;
            let is_child = |pegs| sets[shard_of(pegs) % sets.len()].contains(&pegs);
            return Ok(filtered(among, is_child));
        }
        let count: usize = sets.iter().map(FxHashSet::len).sum();
        self.budget
            .spend_nanos(count as u64 * (NANOS_PER_SORTED + per_test))?;
        let mut next = Vec::with_capacity(count);
        for set in sets {
            next.extend(set);
        }
        self.pagodas.prune(&mut next);
        next.shrink_to_fit();
        if next.len() <= SHARE {
            next.sort_unstable();
        } else {
            next.par_sort_unstable();
        }
        Ok(next)
    }

    fn fill_one_set(&self) -> FxHashSet<W> {
        let mut set = set_for(4 * self.layer.len());
        let mut buffer = ChildBuffer::default();
        for parents in self.layer.chunks(ChildBuffer::<W>::PARENTS) {
            self.generator.expand(parents, self.direction, &mut buffer);
            set.extend(buffer.children());
        }
        set
    }

    /// Sorts children into shards in batches, so that each lock is taken rarely.
    fn fill_shards(&self) -> Result<Vec<FxHashSet<W>>, Stop> {
        let shards = Shards::new(self.layer.len());
        let buffers = || (ChildBuffer::default(), vec![Vec::new(); SHARDS]);
        self.layer
            .par_chunks(SHARE)
            .try_for_each_init(buffers, |(buffer, batches), share| {
                let mut batched = 0;
                for parents in share.chunks(ChildBuffer::<W>::PARENTS) {
                    self.generator.expand(parents, self.direction, buffer);
                    for &pegs in buffer.children() {
                        batches[shard_of(pegs)].push(pegs);
                    }
                    batched += buffer.children().len();
                    if batched >= MOST_BATCHED {
                        self.empty_into(&shards, batches)?;
                        batched = 0;
                    }
                }
                self.empty_into(&shards, batches)
            })?;
        let sets = shards.sets.into_iter().map(Mutex::into_inner);
        Ok(sets.map(|set| set.expect("workers do not panic")).collect())
    }

    fn empty_into(&self, shards: &Shards<W>, batches: &mut [Vec<W>]) -> Result<(), Stop> {
        for (shard, batch) in shards.sets.iter().zip(batches) {
            self.pagodas.prune(batch);
            let mut set = shard.lock().expect("workers do not panic");
            let before = set.len();
            // `extend` would make room for the repeats too.
            for pegs in batch.drain(..) {
                set.insert(pegs);
            }
            shards.count.fetch_add(set.len() - before, Relaxed);
        }
        self.budget.check()?;
        self.budget
            .hold(COPIES_WHEN_HASHED * bytes_of::<W>(shards.count.load(Relaxed)))
    }
}

struct Shards<W> {
    sets: Vec<Mutex<FxHashSet<W>>>,
    /// The positions in all the sets.
    count: AtomicUsize,
}

impl<W> Shards<W> {
    fn new(positions: usize) -> Self {
        let sets = (0..SHARDS).map(|_| Mutex::new(set_for(positions / SHARDS)));
        Self {
            sets: sets.collect(),
            count: AtomicUsize::new(0),
        }
    }
}

fn set_for<W>(positions: usize) -> FxHashSet<W> {
    FxHashSet::with_capacity_and_hasher(positions, Default::default())
}

/// Uses another hash than the sets do.
fn shard_of<W: Word>(pegs: W) -> usize {
    (pegs.mixed() >> 28) as usize % SHARDS
}
