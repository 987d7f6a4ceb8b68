//! A beam by moves: of the positions after each number of moves, keep those that have got furthest.
//!
//! The other beams compare positions with equally many pegs, and so drop every line that starts slowly in order to end
//! with long sweeps. Here such a line competes only with others of its own number of moves. The idea, and what it
//! charges for, are from AndroidHappier's search of the 66-hole triangle (github.com/elder-plinius/V3R1T4S).

use super::children::Reached;
use super::side::{Side, Wanted, WidthGauge};
use crate::budget::{Budget, Stop};
use crate::rules::{Hole, Puzzle};
use crate::search::bits::word::{ByteTable, Word, vectorised};
use crate::search::compactness::keep_best;

/// What it charges for each peg, for each move that the bound foresees, and for each peg with no neighbour.
const PEG: i32 = 1;
const MOVE_NEEDED: i32 = 2;
const LONE_PEG: i32 = 2;
/// A guess at the moves that a run lists for each unit of its width.
const FIRST_MOVES_PER_WIDTH: u64 = 1000;
/// The cost of scoring a position, beside its bound, and of filing it again.
const NANOS_PER_NODE: u64 = 50;

pub struct Race<'a, W> {
    pub side: Side<'a, W>,
    /// The holes beside some pegs.
    beside: ByteTable<W>,
    gauge: WidthGauge,
}

impl<'a, W: Word> Race<'a, W> {
    pub fn new(puzzle: &Puzzle, side: Side<'a, W>) -> Self {
        let board = puzzle.board();
        let beside = |hole: usize| W::pack(board.neighbours(Hole(hole as u8)));
        Self {
            side,
            beside: ByteTable::new(board.size(), W::default(), beside, W::bitor),
            gauge: WidthGauge {
                moves_per_width: FIRST_MOVES_PER_WIDTH,
            },
        }
    }

    /// Plays from the start along lines that waste `spare` moves at most, and lists about so many moves.
    pub fn run(&mut self, moves: u64, spare: u8, budget: &Budget) -> Result<(), Stop> {
        let width = self.gauge.width_for(moves);
        let wanted = Wanted::within(spare, self.side.lister.tables);
        let mut listed = 0;
        for played in 0..wanted.most_moves {
            let mut nodes = self.take_newest(played, width, budget)?;
            if nodes.len() > width {
                let scores = self.scores(&nodes, budget)?;
                keep_best(&mut nodes, &scores, width);
            }
            // All are filed again first, so that none comes back as a child with one move more.
            for &(pegs, moves) in &nodes {
                let jumps = self.side.jumps_to(pegs);
                self.side.layers[jumps].moves.insert(pegs, moves);
            }
            for parents in nodes.chunk_by(|one, other| one.0.count() == other.0.count()) {
                let jumps = self.side.jumps_to(parents[0].0);
                listed += self.side.expand(jumps, parents, &wanted, budget)?.moves;
            }
        }
        self.gauge.note_run(width, listed);
        Ok(())
    }

    /// Takes the positions that need so many moves out of all layers but the last, in order of their pegs.
    fn take_newest(
        &mut self,
        played: u8,
        width: usize,
        budget: &Budget,
    ) -> Result<Vec<Reached<W>>, Stop> {
        let mut nodes = Vec::new();
        let unfinished = self.side.layers.len() - 1;
        for layer in &mut self.side.layers[..unfinished] {
            if !layer.fresh.is_empty() {
                nodes.extend(std::mem::take(&mut layer.fresh));
                layer.moves.retain(|_, moves| *moves < played);
            }
        }
        let used = nodes.len().min(width);
        self.side.lister.drop_hopeless(&mut nodes, used, budget)?;
        Ok(nodes)
    }

    fn scores(&self, nodes: &[Reached<W>], budget: &Budget) -> Result<Vec<i32>, Stop> {
        let tables = self.side.lister.tables;
        budget
            .spend_nanos(nodes.len() as u64 * (NANOS_PER_NODE + tables.bound.nanos_per_bound()))?;
        let memo = &mut *tables.memo();
        let mut scores = vec![0; nodes.len()];
        vectorised!(for (&(pegs, _), score) in nodes.iter().zip(&mut scores) {
            let lone = pegs & !self.beside.get(pegs, W::bitor);
            *score = PEG * pegs.count() as i32
                + MOVE_NEEDED * i32::from(tables.moves_needed(pegs, memo))
                + LONE_PEG * lone.count() as i32;
        });
        Ok(scores)
    }
}
