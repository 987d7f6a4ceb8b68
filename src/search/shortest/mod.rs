//! The fewest moves. Ever wider beams improve the best solution, and a search from both ends that drops
//! nothing proves that none is shorter.

mod chains;
mod frontier;
mod move_bound;
mod tables;
#[cfg(test)]
mod tests;
mod two_ends;

use self::frontier::Loss;
use self::tables::SearchTables;
use self::two_ends::TwoEnds;
use crate::budget::{Budget, Stop};
use crate::rules::{Rules, Solution};
use crate::search::bits::cost::nanos_to_set_up;
use crate::search::bits::word::{Word, with_word};
use crate::search::layers::flood::Flood;
use crate::search::layers::{self, WinningSet};

/// The solution with the fewest moves that was found.
#[derive(Clone, Debug)]
pub struct Shortest {
    /// The solution.
    pub solution: Solution,
    /// Whether no solution has fewer moves.
    pub is_proved: bool,
}

/// Improves on a solution until it is proved shortest or the budget ends.
pub fn shorten(solution: Solution, budget: &Budget) -> Shortest {
    let mut best = solution;
    let is_proved = match best.puzzle().rules() {
        Rules::Jumps => with_word!(best.puzzle().board(), improve(&mut best, budget)).is_ok(),
        // Ports and sweeps do not chain, so all solutions are equally long.
        Rules::PortAndSweep => true,
    };
    Shortest {
        solution: best,
        is_proved,
    }
}

fn improve<W: Word>(best: &mut Solution, budget: &Budget) -> Result<(), Stop> {
    let puzzle = &best.puzzle().clone();
    budget.spend_nanos(20 * nanos_to_set_up(puzzle.board()))?;
    let tables = SearchTables::<W>::new(puzzle);
    let flood = layers::flood_for(puzzle, &tables.generator, puzzle.length() / 2, budget);
    if flood.is_none()
        && let Some(layers) = layers::winning_aside(puzzle, &tables.generator, budget)
    {
        let winning = WinningSet::of_layers(puzzle, &layers);
        if winning.bytes() <= budget.memory() as u64 / 2 {
            tables.keep_to(winning);
        }
    }
    Shortener::new(best, &tables, budget).run(flood)
}

const FIRST_WIDTH: usize = 64;

/// Lets the beams and the exhaustive search take turns. Each is dropped when it runs out of memory.
struct Shortener<'a, W> {
    best: &'a mut Solution,
    tables: &'a SearchTables<W>,
    budget: &'a Budget<'a>,
    beams: Option<TwoEnds<'a, W>>,
    exhaustive: Option<TwoEnds<'a, W>>,
}

impl<'a, W: Word> Shortener<'a, W> {
    fn new(best: &'a mut Solution, tables: &'a SearchTables<W>, budget: &'a Budget) -> Self {
        Self {
            beams: Some(TwoEnds::new(best.puzzle(), tables)),
            exhaustive: Some(TwoEnds::new(best.puzzle(), tables)),
            best,
            tables,
            budget,
        }
    }

    /// Succeeds once the best solution is proved shortest.
    fn run(mut self, mut flood: Option<Flood>) -> Result<(), Stop> {
        let mut width = FIRST_WIDTH;
        while self.beams.is_some() || self.exhaustive.is_some() {
            if let Some(flood) = flood.take_if(|flood| self.is_due(flood)) {
                self.keep_to_flood(flood)?;
            }
            let positions = self.budget.positions();
            let moves = self.best.moves();
            if self.run_beams(width)? {
                return Ok(());
            }
            width = width.saturating_mul(2);
            if self.best.moves() < moves {
                // A tighter limit prunes so much more that starting again is cheaper than going on.
                self.restart_exhaustive();
            } else if self.run_exhaustive(self.budget.positions() - positions)? {
                return Ok(());
            }
        }
        Err(Stop::Memory)
    }

    fn is_near_middle(&self) -> bool {
        self.exhaustive
            .as_ref()
            .is_some_and(TwoEnds::is_near_middle)
    }

    /// Many searches end before a flood would have, so it waits, and longer for one that is nearly done.
    fn is_due(&self, flood: &Flood) -> bool {
        let wait = if self.is_near_middle() {
            2 * flood.blocks()
        } else {
            flood.blocks() / 2
        };
        self.budget.positions() >= wait
    }

    fn keep_to_flood(&mut self, flood: Flood) -> Result<(), Stop> {
        self.restart_exhaustive();
        let winning = flood.winning(self.best.puzzle(), self.budget)?;
        self.tables.keep_to(WinningSet::Flood(winning.into()));
        Ok(())
    }

    fn restart_exhaustive(&mut self) {
        self.exhaustive = Some(TwoEnds::new(self.best.puzzle(), self.tables));
    }

    /// Returns whether the beams dropped nothing, which is a proof.
    fn run_beams(&mut self, width: usize) -> Result<bool, Stop> {
        let Some(beams) = &mut self.beams else {
            return Ok(false);
        };
        let held = self.tables.bytes() + self.exhaustive.as_ref().map_or(0, TwoEnds::bytes);
        match beams.run_beams(width, self.best, &self.budget.beside(held)) {
            Ok(Loss::Nothing) => return Ok(true),
            Ok(Loss::Positions) => {}
            Ok(Loss::Moves) | Err(Stop::Memory) => self.beams = None,
            Err(stop) => return Err(stop),
        }
        Ok(false)
    }

    /// Goes on in proportion to the positions that the beams have just had. Returns whether it is done.
    fn run_exhaustive(&mut self, beam_positions: u64) -> Result<bool, Stop> {
        let positions = if self.beams.is_none() {
            u64::MAX
        } else if self.tables.winning().is_some() || self.is_near_middle() {
            8 * beam_positions
        } else {
            // A proof that is still far from the middle is unlikely to end.
            beam_positions / 4
        };
        let Some(search) = &mut self.exhaustive else {
            return Ok(false);
        };
        match search.exhaust(
            positions,
            self.best,
            &self.budget.beside(self.tables.bytes()),
        ) {
            Err(Stop::Memory) => {
                self.exhaustive = None;
                Ok(false)
            }
            outcome => outcome,
        }
    }
}
