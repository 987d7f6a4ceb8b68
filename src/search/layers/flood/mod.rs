//! The flood: one bit for every position of a class, and each jump played on 512 positions at once.
//!
//! It ignores symmetry and prunes nothing, and still beats the sweep when a puzzle reaches much of
//! its board's class. It rests on two ideas: an order in which every jump leads downhill, so that one
//! pass finds everything, and addresses in which a jump moves a whole block of bits alike.
//!
//! # Addresses
//!
//! Each hole gets a job and a weight. These are the English board's:
//!
//! ```text
//!      a b c d e f g        a b c d e f g
//!   1      * * b                0 0 0
//!   2      l l l                3 3 3
//!   3  * l l l l h b        0 3 2 2 2 3 0
//!   4  b h l l l h b        0 3 2 2 2 3 0
//!   5  b h l l l h b        0 3 2 2 2 3 0
//!   6      h h h                3 3 3
//!   7      b b b                0 0 0
//! ```
//!
//! - The **rim** is `b` and `*`: holes that only another peg on the rim can jump over. The nine `b`
//!   holes, read as a binary number, pick a **bit** in a **block** of 512. The `*` holes need no
//!   address: the position class, which no jump changes, tells what stands on them.
//! - The other 21 holes pick the block. Thirteen are **low** (`l`) and eight **high** (`h`), and
//!   each group is read as a binary number too. Half of the blocks cannot be in the class whatever
//!   is on the rim, so 2²⁰ remain, in 64 MiB.
//! - A position's **level** is the total weight of its pegs. The rim weighs nothing, so a block's
//!   positions share a level. Any two other holes outweigh any one, and a peg that comes in from the
//!   rim clears a 3 to land on a 2. So every jump lowers the level, unless it stays on the rim.
//! - The blocks with the same level and the same high lie side by side, in a **run**. Which lows
//!   a run has depends only on what they must add to the level and to the class: on its **kind**.
//!
//! # A game
//!
//! | After | Level | High | Low | Bit | The position has moved to |
//! |---|---|---|---|---|---|
//! | The start | 52 | 255 | 8175 | 511 | |
//! | `d2-d4` | 49 | 255 | 7165 | 511 | the same bit of another block: 52 − 3 − 2 + 2 |
//! | `b3-d3` | 46 | 255 | 3070 | 511 | likewise |
//! | `c1-c3` | 45 | 255 | 2559 | 511 | likewise, since `c1` has no bit: 46 − 0 − 3 + 2 |
//! | `e1-c1` | 45 | 255 | 2559 | 510 | another bit of the same block, since it stayed on the rim |
//!
//! `d2-d4` does not look at the rim, so it takes all 512 positions of block 8175 to the same bits of
//! block 7165: one `|=` plays it on them all. `c1-c3` needs a peg on `c1`, so a mask first drops the
//! positions without one. `e1-c1` clears `e1`, which is the lowest `b`, so it also shifts the block by
//! one bit. Every jump is thus `target |= shifted(source) & mask`, and a **kernel** holds a jump's
//! shift, its masks, and the pairs of blocks that it joins.
//!
//! # A pass
//!
//! The pass sets the start's bit and goes down the levels. To fill a run of level 45, each kernel
//! reads the one run from which its jump leads there. Those are on higher levels, so they are
//! finished, and the runs of one level can be filled on all cores. The jumps along the rim are then
//! played inside each block until they can add nothing. That leaves every position that can be
//! reached. A second pass, up the levels from the finish with the jumps taken back, keeps those that
//! also win.
//!
//! `rim` and `address` derive the jobs and weights for any board, `kernel` and `pass` do the above,
//! `level` stores the runs, and `census` counts or lists the result up to symmetry.

mod address;
mod block;
mod census;
mod kernel;
mod level;
mod pass;
mod rim;
#[cfg(test)]
mod tests;

use self::address::AddressMap;
use self::block::BitBlock;
use self::level::{Level, keep_common};
use crate::budget::{Budget, Stop, bytes_of};
use crate::rules::{Goal, Puzzle};
use crate::search::bits::jumps::Direction;
use crate::search::bits::word::vectorised;

/// A set of positions of one class, with all their images.
pub struct Flood {
    map: AddressMap,
    levels: Vec<Level>,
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
        self.levels.iter().map(Level::bytes).sum()
    }

    /// Fills the set with every position that can be reached.
    pub fn reachable(mut self, puzzle: &Puzzle, budget: &Budget) -> Result<Self, Stop> {
        self.levels = vec![Level::default(); self.map.levels()];
        let start = Goal::Holes(puzzle.start().pegs());
        pass::run(&mut self, puzzle.board(), Direction::Forward, start, budget)?;
        Ok(self)
    }

    /// Fills the set with every position that lies on some solution.
    pub fn winning(self, puzzle: &Puzzle, budget: &Budget) -> Result<Self, Stop> {
        let mut flood = self.reachable(puzzle, budget)?;
        let ends_in_complement = match puzzle.goal() {
            Goal::Holes(finish) => finish == puzzle.empty(),
            Goal::Leave(_) | Goal::Stuck(_) => false,
        };
        if ends_in_complement && flood.map.reverses_with_complement() {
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
            let mut runs = if is_middle {
                self.levels[level].clone()
            } else {
                std::mem::take(&mut self.levels[level])
            };
            runs.thin_runs(|high, run| {
                let complements = self.run(top_level - level, top_high - high).iter().rev();
                vectorised!(keep_common(
                    run,
                    complements.map(
                        #[inline(always)]
                        |block| block.reversed()
                    )
                ))
            });
            self.levels[level] = runs;
        }
    }

    #[inline(always)]
    fn run(&self, level: usize, high: usize) -> &[BitBlock] {
        self.levels.get(level).map_or(&[], |runs| runs.run(high))
    }

    /// Finds every block before it reads any, so that the reads overlap.
    pub fn contains_each(&self, positions: impl Iterator<Item = u64>) -> Vec<bool> {
        let empty = BitBlock::default();
        let locate = |pegs: u64| {
            let address = self.map.address(pegs);
            let run = self.run(self.map.level(address), address.high);
            let block = run.get(usize::from(self.map.places[address.low]));
            (block.unwrap_or(&empty), address.bit)
        };
        let located: Vec<_> = positions.map(locate).collect();
        located
            .iter()
            .map(|(block, bit)| block.contains(*bit))
            .collect()
    }
}
