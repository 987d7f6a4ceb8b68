//! Every position of little waste from one end, found a level of waste at a time.

use super::children::Reached;
use super::side::{Layer, Side, Wanted};
use crate::budget::{Budget, Stop, bytes_of};
use crate::search::bits::word::Word;

/// A pass over a side's layers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// Files the children that waste a move on top of the whole levels.
    Begin,
    /// Plays on from those, for as long as nothing more is wasted. That makes one more level whole.
    Complete,
    /// Files only the children that the other side knows, whatever they waste.
    Cross,
}

pub struct Levels<'a, W> {
    pub side: Side<'a, W>,
    /// Every position with less waste than this is known.
    pub whole: u8,
    /// For each layer, the positions with children that have not been filed.
    unfinished: Vec<Vec<Reached<W>>>,
    /// The parents that have been expanded, and the moves that they had.
    parents: u64,
    moves: u64,
    /// Whether a position has had too many moves to list, so that no further level can be whole.
    pub is_stuck: bool,
}

impl<'a, W: Word> Levels<'a, W> {
    pub fn new(side: Side<'a, W>) -> Self {
        Self {
            whole: 0,
            unfinished: vec![Vec::new(); side.layers.len()],
            parents: 1,
            moves: 1,
            is_stuck: false,
            side,
        }
    }

    pub fn bytes(&self) -> u64 {
        self.side.bytes() + self.unfinished_bytes()
    }

    fn unfinished_bytes(&self) -> u64 {
        bytes_of::<Reached<W>>(self.unfinished.iter().map(Vec::capacity).sum())
    }

    /// Whether every position that this end can reach is known.
    pub fn is_exhausted(&self) -> bool {
        self.whole > 0 && !self.is_stuck && self.unfinished.iter().all(Vec::is_empty)
    }

    /// About how many moves the next pass would list.
    pub fn cost(&self) -> u64 {
        if self.is_stuck {
            return u64::MAX;
        }
        let waiting: usize = self.unfinished.iter().map(Vec::len).sum();
        waiting as u64 * self.moves.div_ceil(self.parents)
    }

    /// Takes a pass through one layer. Only lines that waste `spare` moves at most are of interest.
    pub fn advance(
        &mut self,
        pass: Pass,
        jumps: usize,
        spare: u8,
        other: Option<&[Layer<W>]>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let budget = &budget.beside(self.unfinished_bytes());
        let mut wanted = Wanted::within(spare, self.side.lister.tables);
        wanted.wastes = self.whole..=self.whole;
        let mut to_learn_from = 0;
        let mut parents = match pass {
            Pass::Begin => std::mem::take(&mut self.unfinished[jumps]),
            Pass::Complete => {
                to_learn_from = self.side.layers[jumps].fresh.len();
                std::mem::take(&mut self.side.layers[jumps].fresh)
            }
            Pass::Cross => {
                wanted.wastes = self.whole..=spare;
                wanted.known_to = other;
                std::mem::take(&mut self.unfinished[jumps])
            }
        };
        self.side
            .lister
            .drop_hopeless(&mut parents, to_learn_from, budget)?;
        let expansion = self.side.expand(jumps, &parents, &wanted, budget)?;
        self.unfinished[jumps].extend(expansion.unfinished);
        self.is_stuck |= !expansion.is_whole;
        if pass == Pass::Begin {
            self.parents += parents.len() as u64;
            self.moves += expansion.moves;
        }
        Ok(())
    }
}
