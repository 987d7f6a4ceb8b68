//! What is known from one end of a puzzle: positions by peg count, each with the fewest moves found to it.

use std::ops::RangeInclusive;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::chains::MOST_MOVES;
use super::children::{Children, Lister, Reached};
use super::tables::SearchTables;
use crate::budget::{Budget, Stop, bytes_of, hash_table_bytes, hash_table_peak};
use crate::rules::Puzzle;
use crate::search::bits::jumps::Direction;
use crate::search::bits::word::Word;

/// The positions that one thread takes at once, and the most whose children are listed before they are filed.
const SHARE: usize = 256;
const BATCH: usize = 32 * SHARE;

/// The positions with one number of pegs.
#[derive(Clone, Default)]
pub struct Layer<W> {
    pub moves: FxHashMap<W, u8>,
    /// Those that have been filed since this was last emptied, with the moves that they had then.
    pub fresh: Vec<Reached<W>>,
}

impl<W: Word> Layer<W> {
    fn file(&mut self, (pegs, moves): Reached<W>) {
        let fewest = self.moves.entry(pegs).or_insert_with(|| {
            self.fresh.push((pegs, moves));
            moves
        });
        *fewest = moves.min(*fewest);
    }

    fn bytes(&self) -> u64 {
        hash_table_bytes::<Reached<W>>(self.moves.capacity())
            + bytes_of::<Reached<W>>(self.fresh.capacity())
    }

    /// The memory beyond [`Self::bytes`] that it takes to list so many children and to file them.
    fn bytes_to_file(&self, children: usize) -> u64 {
        let table =
            hash_table_peak::<Reached<W>>(self.moves.capacity(), self.moves.len() + children);
        table - hash_table_bytes::<Reached<W>>(self.moves.capacity())
            + 3 * bytes_of::<Reached<W>>(children)
    }
}

/// Which children to file.
pub struct Wanted<'a, W> {
    /// Those with these wastes.
    pub wastes: RangeInclusive<u8>,
    /// No solution of more moves is of interest.
    pub most_moves: u8,
    /// If there is one, only those that the other side knows.
    pub known_to: Option<&'a [Layer<W>]>,
}

impl<W: Word> Wanted<'_, W> {
    /// All that may lie on a solution which wastes `spare` moves at most.
    pub fn within(spare: u8, tables: &SearchTables<W>) -> Self {
        Self {
            wastes: 0..=spare,
            most_moves: tables.least_moves + spare,
            known_to: None,
        }
    }
}

/// Turns the moves that a beam may list into its width, by what its last run listed.
pub struct WidthGauge {
    pub moves_per_width: u64,
}

impl WidthGauge {
    pub fn width_for(&self, moves: u64) -> usize {
        let width = usize::try_from(moves / self.moves_per_width);
        width.unwrap_or(usize::MAX).max(1)
    }

    pub fn note_run(&mut self, width: usize, moves: u64) {
        self.moves_per_width = moves.div_ceil(width as u64).max(1);
    }
}

/// What became of some parents.
pub struct Expansion<W> {
    /// Those that may have children of more waste than was wanted.
    pub unfinished: Vec<Reached<W>>,
    /// Whether every move was listed.
    pub is_whole: bool,
    /// How many moves were.
    pub moves: u64,
}

pub struct Side<'a, W> {
    pub lister: Lister<'a, W>,
    seeds: Vec<W>,
    /// Indexed by the number of jumps from this end.
    pub layers: Vec<Layer<W>>,
}

impl<'a, W: Word> Side<'a, W> {
    pub fn front(puzzle: &Puzzle, tables: &'a SearchTables<'a, W>) -> Self {
        let seeds = vec![W::pack(puzzle.start().pegs())];
        Self::new(puzzle, tables, Direction::Forward, seeds)
    }

    /// None if the finishes are too many to list.
    pub fn back(puzzle: &Puzzle, tables: &'a SearchTables<'a, W>) -> Option<Self> {
        let mut seeds: Vec<W> = puzzle.finishes()?.into_iter().map(W::pack).collect();
        tables.generator.canonicalise(&mut seeds);
        Some(Self::new(puzzle, tables, Direction::Back, seeds))
    }

    fn new(
        puzzle: &Puzzle,
        tables: &'a SearchTables<'a, W>,
        direction: Direction,
        seeds: Vec<W>,
    ) -> Self {
        let mut side = Self {
            lister: Lister::new(puzzle, tables, direction),
            seeds,
            layers: vec![Layer::default(); puzzle.length() + 1],
        };
        side.restart();
        side
    }

    /// Forgets all positions but the end itself.
    pub fn restart(&mut self) {
        self.layers.fill(Layer::default());
        for &seed in &self.seeds {
            self.layers[0].file((seed, 0));
        }
    }

    pub fn bytes(&self) -> u64 {
        self.layers.iter().map(Layer::bytes).sum()
    }

    /// The number of jumps between this end and a position.
    pub fn jumps_to(&self, pegs: W) -> usize {
        self.seeds[0].count().abs_diff(pegs.count()) as usize
    }

    /// Plays every move from some positions of one layer, and files the children that are wanted.
    pub fn expand(
        &mut self,
        jumps: usize,
        parents: &[Reached<W>],
        wanted: &Wanted<W>,
        budget: &Budget,
    ) -> Result<Expansion<W>, Stop> {
        let mut expansion = Expansion {
            unfinished: Vec::new(),
            is_whole: true,
            moves: 0,
        };
        let jumps_left = self.layers.len() - 1 - jumps;
        // Even with the most moves that a position can have, a batch's children must fit.
        let affordable = budget.memory() / 8 / MOST_MOVES / size_of::<Reached<W>>();
        for batch in parents.chunks(affordable.clamp(32, BATCH)) {
            let list = |share| self.lister.children(share, jumps_left, wanted, budget);
            let shares: Vec<_> = batch
                .par_chunks(SHARE)
                .map(list)
                .collect::<Result<_, _>>()?;
            self.file(jumps, &shares, budget)?;
            for share in shares {
                expansion.unfinished.extend(share.unfinished);
                expansion.is_whole &= share.is_whole;
                expansion.moves += share.moves;
            }
        }
        Ok(expansion)
    }

    /// Adds children to the layers after their parents', a layer to a thread.
    fn file(&mut self, jumps: usize, shares: &[Children<W>], budget: &Budget) -> Result<(), Stop> {
        let children = |further: usize| {
            shares
                .iter()
                .flat_map(move |share| &share.by_length[further])
        };
        let mut bytes = self.bytes();
        let later = &mut self.layers[jumps + 1..];
        for (further, layer) in later.iter().enumerate() {
            bytes += layer.bytes_to_file(children(further).count());
        }
        budget.hold(bytes)?;
        let layers_per_thread = if shares.len() > 1 { 1 } else { usize::MAX };
        let layers = later.par_iter_mut().with_min_len(layers_per_thread);
        layers.enumerate().for_each(|(further, layer)| {
            for &child in children(further) {
                layer.file(child);
            }
        });
        Ok(())
    }
}
