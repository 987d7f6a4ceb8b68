//! Finding few moves fast: of the positions with each number of pegs, keep only the most promising.

use super::children::Reached;
use super::likeness::Likeness;
use super::side::{Layer, Side, Wanted, WidthGauge};
use crate::budget::{Budget, Stop};
use crate::rules::Puzzle;
use crate::search::bits::jumps::Direction;
use crate::search::bits::word::{Word, vectorised};
use crate::search::compactness::{Scorer, keep_best};
use crate::search::layers::sweep::towards_start;

/// A guess at the moves that a run lists for each unit of its width, going forward and going back.
const FIRST_MOVES_FORWARD: u64 = 1000;
const FIRST_MOVES_BACK: u64 = 10_000;
/// The cost of listing a position and filing it again.
const NANOS_PER_NODE: u64 = 40;
/// What a beam charges for each move so far, and for each that the bound foresees.
const MOVE_MADE: i32 = 80;
const MOVE_NEEDED: i32 = 44;
/// The percentages of the two scores that it adds. All four were tuned on boards of 36 to 81 holes.
const COMPACTNESS: i32 = 30;
const LIKENESS: i32 = 30;
/// With those, a narrow beam on a large board strands pegs and finds nothing. So a short run is more careful.
const CAREFUL_COMPACTNESS: i32 = 300;
const MOST_CAREFUL_MOVES: u64 = 200_000;

/// What a run left out. The greatest counts, since a wider beam can still gain after `Positions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Nothing,
    /// Some of a position's moves, which were too many to list. No width helps.
    Moves,
    /// Positions beyond the width.
    Positions,
}

pub struct Beam<'a, W> {
    pub side: Side<'a, W>,
    scorer: Scorer<W>,
    /// For each layer, what the other beam kept there.
    likenesses: Vec<Likeness>,
    gauge: WidthGauge,
}

impl<'a, W: Word> Beam<'a, W> {
    pub fn new(puzzle: &Puzzle, side: Side<'a, W>) -> Self {
        let (scorer, moves_per_width) = match side.lister.direction {
            Direction::Forward => (Scorer::new(puzzle, 0), FIRST_MOVES_FORWARD),
            Direction::Back => (Scorer::new(&towards_start(puzzle), 0), FIRST_MOVES_BACK),
        };
        Self {
            likenesses: vec![Likeness::default(); side.layers.len()],
            side,
            scorer,
            gauge: WidthGauge { moves_per_width },
        }
    }

    /// Goes from one end to the other, along lines that waste `spare` moves at most, and lists about so many moves.
    pub fn run(&mut self, moves: u64, spare: u8, budget: &Budget) -> Result<Loss, Stop> {
        let width = self.gauge.width_for(moves);
        let compactness = if moves <= MOST_CAREFUL_MOVES {
            CAREFUL_COMPACTNESS
        } else {
            COMPACTNESS
        };
        let mut listed = 0;
        let wanted = Wanted::within(spare, self.side.lister.tables);
        let mut loss = Loss::Nothing;
        for jumps in 0..self.side.layers.len() - 1 {
            let layer = std::mem::take(&mut self.side.layers[jumps]);
            budget.spend_nanos(layer.moves.len() as u64 * NANOS_PER_NODE)?;
            // A table's order differs between machines, and the order of filing does not.
            let mut nodes = layer.fresh;
            for (pegs, moves) in &mut nodes {
                *moves = layer.moves[pegs];
            }
            drop(layer.moves);
            let used = nodes.len().min(width);
            self.side.lister.drop_hopeless(&mut nodes, used, budget)?;
            if nodes.len() > width {
                loss = Loss::Positions;
                let scores = self.scores(&nodes, &self.likenesses[jumps], compactness, budget)?;
                keep_best(&mut nodes, &scores, width);
            }
            self.side.layers[jumps] = Layer {
                moves: nodes.iter().copied().collect(),
                fresh: nodes.clone(),
            };
            let expansion = self.side.expand(jumps, &nodes, &wanted, budget)?;
            listed += expansion.moves;
            if !expansion.is_whole {
                loss = loss.max(Loss::Moves);
            }
        }
        self.gauge.note_run(width, listed);
        Ok(loss)
    }

    /// Takes the other beam's last run for a model.
    pub fn learn_from(&mut self, other: &Self, budget: &Budget) -> Result<(), Stop> {
        let windows = &self.side.lister.tables.windows;
        for (likeness, layer) in self
            .likenesses
            .iter_mut()
            .zip(other.side.layers.iter().rev())
        {
            let positions: Vec<W> = layer.fresh.iter().map(|node| node.0).collect();
            if !positions.is_empty() {
                budget.spend_nanos(windows.nanos_to_learn(positions.len()))?;
                *likeness = Likeness::of(&positions, windows);
            }
        }
        Ok(())
    }

    fn scores(
        &self,
        nodes: &[Reached<W>],
        likeness: &Likeness,
        compactness: i32,
        budget: &Budget,
    ) -> Result<Vec<i32>, Stop> {
        let lister = &self.side.lister;
        let tables = lister.tables;
        let nanos_each = tables.bound.nanos_per_bound()
            + self.scorer.nanos_per_score()
            + tables.windows.nanos_per_score();
        budget.spend_nanos(nodes.len() as u64 * nanos_each)?;
        // Going back, a move that the bound foresees is one that has been made.
        let per_needed = match lister.direction {
            Direction::Forward => MOVE_NEEDED,
            Direction::Back => -MOVE_NEEDED,
        };
        let mut scores = vec![0; nodes.len()];
        let memo = &mut *tables.memo();
        vectorised!(
            for (&(pegs, moves), score) in nodes.iter().zip(&mut scores) {
                let looks = compactness * self.scorer.score(pegs ^ lister.flip)
                    + LIKENESS * likeness.cost(pegs, &tables.windows);
                *score = MOVE_MADE * i32::from(moves)
                    + per_needed * i32::from(tables.moves_needed(pegs, memo))
                    + looks / 100;
            }
        );
        Ok(scores)
    }
}
