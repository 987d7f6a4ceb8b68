//! A filter for the positions of a few pegs that can be played down to one.
//!
//! Most of what a small puzzle can reach is such a position, and lost. Dropping those changes no figure.

use rustc_hash::FxHashSet;

use crate::budget::{Budget, Stop};
use crate::rules::{Board, Holes, Puzzle, Rules};
use crate::search::bits::jumps::{Direction, JumpLines};
use crate::search::bits::word::Word;

/// So about one lost position in twenty gets through.
const BITS_PER_POSITION: usize = 16;
const NANOS_PER_CHILD: u64 = 25;

/// The default knows no position, and so applies to none.
#[derive(Default)]
pub struct Endgames {
    /// It knows nothing about positions with more pegs.
    most_pegs: usize,
    /// A bit for each hash of a position that can be won.
    marks: Vec<u64>,
}

impl Endgames {
    /// Takes jumps back from every lone peg, for as many whole layers as so many children allow.
    pub fn new<W: Word>(
        board: &Board,
        lines: &JumpLines<W>,
        most_children: u64,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let singles = board.holes().iter().map(Holes::only).map(W::pack);
        let mut layers: Vec<Vec<W>> = vec![singles.collect()];
        loop {
            let layer = &layers[layers.len() - 1];
            let counts = layer.iter().map(|&pegs| lines.count(pegs, Direction::Back));
            let children = counts.sum::<usize>() as u64;
            if children == 0 || children > most_children {
                break;
            }
            budget.spend_nanos(children * NANOS_PER_CHILD)?;
            let mut earlier = FxHashSet::default();
            earlier.reserve(children as usize / 3);
            for &pegs in layer {
                lines.for_each(pegs, Direction::Back, |line| {
                    earlier.insert(pegs ^ lines.mask(line));
                });
            }
            layers.push(earlier.into_iter().collect());
        }

        let positions: usize = layers.iter().map(Vec::len).sum();
        let words = (positions * BITS_PER_POSITION).div_ceil(64);
        let mut endgames = Self {
            most_pegs: layers.len(),
            marks: vec![0; words],
        };
        for &pegs in layers.iter().flatten() {
            let (word, bit) = endgames.mark_of(pegs);
            endgames.marks[word] |= bit;
        }
        Ok(endgames)
    }

    #[inline(always)]
    fn mark_of<W: Word>(&self, pegs: W) -> (usize, u64) {
        let hash = pegs.mixed() >> 32;
        let word = (hash * self.marks.len() as u64) >> 32;
        (word as usize, 1 << (hash % 64))
    }

    /// Whether the filter can judge a puzzle's positions with so many pegs.
    #[inline(always)]
    pub fn apply_to(&self, puzzle: &Puzzle, pegs: usize) -> bool {
        let is_main_game = match puzzle.rules() {
            Rules::Jumps => true,
            Rules::PortAndSweep => false,
        };
        is_main_game && puzzle.goal().count() == 1 && pegs <= self.most_pegs
    }

    /// Whether a position that it can judge may be won.
    #[inline(always)]
    pub fn allow<W: Word>(&self, pegs: W) -> bool {
        let (word, bit) = self.mark_of(pegs);
        self.marks[word] & bit != 0
    }
}
