//! Adding up solutions and chances over the winning positions, from the finish back to the start.
//!
//! A position's solutions are the sum of its children's, and its chance is their mean.
//!
//! A puzzle that is its own reverse needs only the later half. Exchange a position's pegs and empty holes, and turn the
//! board as that takes, to get its *mirror image*. The ways from the start to a position are then the ways from its
//! mirror image to the finish. In the English game, say, every solution passes one position of 16 pegs:
//!
//! ```text
//! start ── 16 jumps ──> p ── 15 jumps ──> finish         solutions through p = solutions(p′) × solutions(p)
//!                       p′ ─ 16 jumps ──> finish
//! ```
//!
//! The image p′ has 17 pegs, so its children have 16, and their solutions are known. Chances go the same way, but random
//! play divides by the jumps that it can choose from, and in the mirror those are the jumps that can be taken back.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::odds::Odds;
use super::table::{Entry, Paths, Table, bytes_of_entries};
use crate::budget::{Budget, Stop, bytes_of};
use crate::search::bits::jumps::{Direction, JumpGenerator};
use crate::search::bits::layer_index::LayerIndex;
use crate::search::bits::word::Word;
use crate::search::layers::stepper::SHARE;
use crate::search::layers::sweep::Complementer;

const NANOS_PER_PLACE: u64 = 20;
/// Look-ups in a larger layer miss the cache.
const CACHED_PLACES: usize = 1 << 20;
const MOVED_AT_ONCE: usize = 1 << 20;

/// Where a tally ends.
pub enum Halt<'a, W> {
    /// At the start, which is the first layer.
    Start,
    /// Half way through a puzzle that is its own reverse. With an even number of jumps, the first layer is its own mirror
    /// image.
    Middle {
        mirror: Complementer<'a, W>,
        is_even: bool,
    },
}

/// The solutions and the chance of winning, given the layers from the halt to the finish. None may be empty.
pub fn tally<W: Word>(
    layers: Vec<Vec<W>>,
    halt: &Halt<W>,
    generator: &JumpGenerator<W>,
    budget: &Budget,
) -> Result<Odds, Stop> {
    let mut tallier = Tallier {
        layers,
        halt,
        generator,
        budget,
    };
    let finishes = tallier.finishes()?;
    // Narrow numbers are faster, so they are used for as long as they have room.
    let narrow = tallier.go_back(finishes)?;
    if narrow.has_room() {
        return tallier.conclude(&narrow);
    }
    let wide = tallier.go_back(tallier.widened(narrow)?)?;
    tallier.conclude(&wide)
}

struct Tallier<'a, W> {
    /// Those that are still to do.
    layers: Vec<Vec<W>>,
    halt: &'a Halt<'a, W>,
    generator: &'a JumpGenerator<W>,
    budget: &'a Budget<'a>,
}

impl<W: Word> Tallier<'_, W> {
    /// The memory that is left if so much is held beside the layers.
    fn hold(&self, bytes: u64) -> Result<u64, Stop> {
        let held = bytes + bytes_of::<W>(self.layers.iter().map(Vec::len).sum());
        self.budget.hold(held)?;
        Ok(self.budget.memory() as u64 - held)
    }

    fn finishes(&mut self) -> Result<Table<W, u64>, Stop> {
        let mut entries = self.take_layer(0)?;
        for entry in &mut entries[1..] {
            entry.paths = 1;
            entry.chance = 1.0;
            entry.onward = self.share_of(1.0, entry.pegs);
        }
        self.indexed(entries)
    }

    fn widened(&self, narrow: Table<W, u64>) -> Result<Table<W, BigUint>, Stop> {
        let wide_bytes = bytes_of_entries::<W, BigUint>(narrow.entries.len());
        self.hold(narrow.bytes() + wide_bytes)?;
        let widen = |entry: &Entry<W, u64>| Entry {
            pegs: entry.pegs,
            paths: entry.paths.into(),
            chance: entry.chance,
            onward: entry.onward,
        };
        Ok(Table {
            entries: narrow.entries.iter().map(widen).collect(),
            index: narrow.index,
        })
    }

    /// Works back layer by layer, until the halt or until the numbers lack room.
    fn go_back<P: Paths>(&mut self, mut table: Table<W, P>) -> Result<Table<W, P>, Stop> {
        let left_over = match self.halt {
            Halt::Start => 0,
            Halt::Middle { is_even, .. } => usize::from(*is_even),
        };
        while self.layers.len() > left_over && table.has_room() {
            let entries = self.work_out_layer(&table)?;
            drop(table);
            table = self.indexed(entries)?;
        }
        Ok(table)
    }

    /// Moves the last layer into entries whose figures are still to come.
    fn take_layer<P: Paths>(&mut self, held: u64) -> Result<Vec<Entry<W, P>>, Stop> {
        let mut layer = self.layers.pop().unwrap_or_default();
        let count = 1 + layer.len();
        self.hold(held + bytes_of_entries::<W, P>(count))?;
        // In order, neighbours have their children in the same parts of the index.
        if layer.len() > CACHED_PLACES {
            layer.par_sort_unstable();
        }
        let mut entries = Vec::with_capacity(count);
        entries.push(Entry::default());
        let blank = |&pegs: &W| Entry {
            pegs,
            ..Entry::default()
        };
        // The list shrinks as the entries grow, so the two are never whole at once.
        while !layer.is_empty() {
            let rest = layer.len().saturating_sub(MOVED_AT_ONCE);
            entries.par_extend(layer[rest..].par_iter().with_min_len(SHARE).map(blank));
            layer.truncate(rest);
            layer.shrink_to_fit();
        }
        Ok(entries)
    }

    fn indexed<P: Paths>(&self, entries: Vec<Entry<W, P>>) -> Result<Table<W, P>, Stop> {
        let count = entries.len();
        self.budget.spend_nanos(NANOS_PER_PLACE * count as u64)?;
        // The index must leave room for the next layer to become entries.
        let next = self.layers.last().map_or(0, Vec::len);
        let for_entries = bytes_of_entries::<W, P>(count + 1 + next) - bytes_of::<W>(next);
        let least = LayerIndex::least_bytes(count);
        let free = self.hold(for_entries + least)?;
        let positions = entries[1..].iter().map(|entry| entry.pegs);
        let index = LayerIndex::new(positions, self.generator.holes, least + free);
        Ok(Table { entries, index })
    }

    /// What each jump gets of the chance to be at a position's mirror image.
    fn share_of(&self, chance: f64, pegs: W) -> f64 {
        chance / self.generator.lines.count(pegs, Direction::Back).max(1) as f64
    }

    /// Pays for adding up the children of some positions.
    fn charge<P: Paths>(&self, parents: &[W], later: &Table<W, P>) -> Result<(), Stop> {
        let count = parents.len() as u64;
        let children = self
            .generator
            .estimate_children(parents, Direction::Forward);
        let per_look_up = if later.entries.len() > CACHED_PLACES {
            8
        } else {
            4
        };
        let nanos = self.generator.nanos_to_expand(count, children)
            + (P::NANOS_PER_SUM + per_look_up) * children;
        self.budget.visit(count, nanos)
    }

    /// Takes the last layer, and works its figures out from those of the one after it.
    fn work_out_layer<P: Paths>(&mut self, later: &Table<W, P>) -> Result<Vec<Entry<W, P>>, Stop> {
        let mut entries = self.take_layer(later.bytes())?;
        entries[1..].par_chunks_mut(SHARE).try_for_each(|share| {
            let parents: Vec<W> = share.iter().map(|entry| entry.pegs).collect();
            self.charge(&parents, later)?;
            later.add_up_children(&parents, self.generator, |number, sum, children| {
                share[number] = Entry {
                    pegs: parents[number],
                    paths: sum.paths,
                    chance: sum.chance / children as f64,
                    onward: self.share_of(sum.onward, parents[number]),
                };
            });
            Ok::<(), Stop>(())
        })?;
        Ok(entries)
    }

    fn conclude<P: Paths>(&mut self, table: &Table<W, P>) -> Result<Odds, Stop> {
        let Halt::Middle { mirror, is_even } = self.halt else {
            let start = &table.entries[1];
            return Ok(Odds {
                solutions: start.paths.clone().into(),
                win_chance: start.chance,
            });
        };
        if !is_even {
            return self.join_halves(&table.entries[1..], mirror, table);
        }
        let middle = self.work_out_layer(table)?;
        self.join_halves(&middle[1..], mirror, table)
    }

    /// Adds up the games through each position of the middle. The children of their mirror images are in `table`.
    fn join_halves<P: Paths>(
        &self,
        middle: &[Entry<W, P>],
        mirror: &Complementer<W>,
        table: &Table<W, P>,
    ) -> Result<Odds, Stop> {
        let through = |share: &[Entry<W, P>]| {
            let positions: Vec<W> = share.iter().map(|entry| entry.pegs).collect();
            let mirrored = mirror.layer(&positions);
            self.budget
                .spend_nanos(3 * self.generator.nanos_to_canonicalise(share.len() as u64))?;
            self.charge(&mirrored, table)?;
            let mut odds = Odds::default();
            table.add_up_children(&mirrored, self.generator, |number, before, _| {
                let after = &share[number];
                let images = self.generator.distinct_images(after.pegs);
                before
                    .paths
                    .add_product(&after.paths, images, &mut odds.solutions);
                odds.win_chance += before.onward * after.chance * f64::from(images);
            });
            Ok(odds)
        };
        // Chances are added in a fixed order, so that the threads cannot change their rounding.
        let shares: Vec<Result<Odds, Stop>> = middle.par_chunks(SHARE).map(through).collect();
        let mut total = Odds::default();
        for share in shares {
            let share = share?;
            total.solutions += share.solutions;
            total.win_chance += share.win_chance;
        }
        Ok(total)
    }
}
