//! The flood: one bit for every position of a class, and each jump played on 512 positions at once.
//!
//! It ignores symmetry and prunes nothing, and still beats the sweep when a puzzle reaches much of its board's class.

mod address;
mod block;
mod census;
mod chunk;
mod kernel;
mod pass;
#[cfg(test)]
mod tests;

use rayon::prelude::*;

use self::address::AddressMap;
use self::block::BitBlock;
use self::chunk::{Chunk, HIGHS};
use crate::budget::{Budget, Stop, bytes_of};
use crate::rules::{Goal, Puzzle};
use crate::search::bits::jumps::Direction;
use crate::search::bits::word::vectorised;

/// A set of positions of one class, with all their images.
pub struct Flood {
    map: AddressMap,
    levels: Vec<Vec<Chunk>>,
}

impl Flood {
    /// An empty set for a puzzle's positions, unless its board is too large.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        AddressMap::new(puzzle.board(), puzzle.start().pegs()).map(|map| Self {
            map,
            levels: Vec::new(),
        })
    }

    /// How many blocks the whole class takes. A pass counts as so many positions.
    pub fn blocks(&self) -> u64 {
        self.map.blocks() as u64
    }

    pub fn most_bytes(&self) -> u64 {
        bytes_of::<BitBlock>(self.map.blocks())
    }

    pub fn bytes(&self) -> u64 {
        self.levels.iter().flatten().map(Chunk::bytes).sum()
    }

    /// Fills the set with every position that can be reached.
    pub fn reachable(mut self, puzzle: &Puzzle, budget: &Budget) -> Result<Self, Stop> {
        self.levels =
            vec![vec![Chunk::default(); self.map.highs.len().div_ceil(HIGHS)]; self.map.levels()];
        pass::run(
            &mut self,
            puzzle.board(),
            Direction::Forward,
            Goal::Holes(puzzle.start().pegs()),
            budget,
        )?;
        Ok(self)
    }

    /// Fills the set with every position that lies on some solution.
    pub fn winning(self, puzzle: &Puzzle, budget: &Budget) -> Result<Self, Stop> {
        let mut flood = self.reachable(puzzle, budget)?;
        if puzzle.goal() == Goal::Holes(puzzle.empty()) && flood.map.reverses_with_complement() {
            budget.spend_nanos(20 * flood.blocks())?;
            flood.keep_complements();
        } else {
            pass::run(
                &mut flood,
                puzzle.board(),
                Direction::Back,
                puzzle.goal(),
                budget,
            )?;
        }
        Ok(flood)
    }

    /// Where the finish is the start's complement, a position wins if its complement can be reached too.
    fn keep_complements(&mut self) {
        let top_level = self.levels.len() - 1;
        let top_high = self.map.highs.len() - 1;
        for level in 0..=top_level {
            let is_middle = 2 * level == top_level;
            let mut chunks = if is_middle {
                self.levels[level].clone()
            } else {
                std::mem::take(&mut self.levels[level])
            };
            chunks
                .par_iter_mut()
                .enumerate()
                .for_each(|(index, chunk)| {
                    vectorised!(for high in (index * HIGHS..=top_high).take(HIGHS) {
                        let complements = self.run(top_level - level, top_high - high);
                        chunk.keep(
                            high,
                            complements.iter().rev().map(
                                #[inline(always)]
                                |block| block.reversed(),
                            ),
                        );
                    });
                });
            self.levels[level] = chunks;
        }
    }

    #[inline(always)]
    fn run(&self, level: usize, high: usize) -> &[BitBlock] {
        let chunk = self
            .levels
            .get(level)
            .and_then(|chunks| chunks.get(high / HIGHS));
        chunk.map_or(&[], |chunk| chunk.run(high))
    }

    /// Finds every block before it reads any, so that the reads overlap.
    pub fn contains_each(&self, positions: impl Iterator<Item = u64>) -> Vec<bool> {
        let empty = BitBlock::default();
        let locate = |pegs: u64| {
            let address = self.map.address(pegs);
            let run = self.run(self.map.level(address), address.high);
            (
                run.get(usize::from(self.map.places[address.low]))
                    .unwrap_or(&empty),
                address.bit,
            )
        };
        positions
            .map(locate)
            .collect::<Vec<_>>()
            .iter()
            .map(|(block, bit)| block.contains(*bit))
            .collect()
    }
}
