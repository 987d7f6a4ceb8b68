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

use self::address::Layout;
use self::block::Block;
use self::chunk::{HIGHS, Share};
use crate::budget::{Budget, Stop, bytes_of};
use crate::rules::{Goal, Puzzle};
use crate::search::bits::jumps::Direction;
use crate::search::bits::word::vectorised;

/// A set of positions of one class, with all their images.
pub struct Flood {
    layout: Layout,
    levels: Vec<Vec<Share>>,
}

impl Flood {
    /// An empty set for a puzzle's positions, unless its board is too large.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        Layout::new(puzzle.board(), puzzle.start().pegs()).map(|layout| Self {
            layout,
            levels: Vec::new(),
        })
    }

    /// How many blocks the whole class takes. A pass counts as so many positions.
    pub fn blocks(&self) -> u64 {
        self.layout.blocks() as u64
    }

    pub fn most_bytes(&self) -> u64 {
        bytes_of::<Block>(self.layout.blocks())
    }

    pub fn bytes(&self) -> u64 {
        self.levels.iter().flatten().map(Share::bytes).sum()
    }

    /// Fills the set with every position that can be reached.
    pub fn reachable(mut self, puzzle: &Puzzle, budget: &Budget) -> Result<Self, Stop> {
        self.levels = vec![
            vec![Share::default(); self.layout.highs.len().div_ceil(HIGHS)];
            self.layout.levels()
        ];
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
        if puzzle.goal() == Goal::Holes(puzzle.empty()) && flood.layout.reverses_with_complement() {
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
        let (top_level, top_high) = (self.levels.len() - 1, self.layout.highs.len() - 1);
        for level in 0..=top_level {
            let is_middle = 2 * level == top_level;
            let mut shares = if is_middle {
                self.levels[level].clone()
            } else {
                std::mem::take(&mut self.levels[level])
            };
            shares
                .par_iter_mut()
                .enumerate()
                .for_each(|(index, share)| {
                    vectorised!(for high in (index * HIGHS..=top_high).take(HIGHS) {
                        let complements = self.run(top_level - level, top_high - high);
                        share.keep(
                            high,
                            complements.iter().rev().map(
                                #[inline(always)]
                                |block| block.reversed(),
                            ),
                        );
                    });
                });
            self.levels[level] = shares;
        }
    }

    #[inline(always)]
    fn run(&self, level: usize, high: usize) -> &[Block] {
        let share = self
            .levels
            .get(level)
            .and_then(|shares| shares.get(high / HIGHS));
        share.map_or(&[], |share| share.run(high))
    }

    /// Finds every block before it reads any, so that the reads overlap.
    pub fn contains_each(&self, positions: impl Iterator<Item = u64>) -> Vec<bool> {
        let empty = Block::default();
        let locate = |pegs: u64| {
            let address = self.layout.address(pegs);
            let run = self.run(self.layout.level(address), address.high);
            (
                run.get(usize::from(self.layout.places[address.low]))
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
