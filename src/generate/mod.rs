//! New puzzles, graded by measurement.
//!
//! Attempts are numbered, each has dice of its own, and they are taken in order, so a seed gives the same
//! puzzles whatever the number of threads.

mod batch;
mod compose;
mod dice;
mod endings;
mod grade;
mod idea;
mod idea_finder;
mod measure;
mod pace;
mod quotas;
mod sieve;
mod terrain;
mod unique;
mod variety;

use std::collections::HashSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use self::batch::Generator;
pub use self::endings::endings;
pub use self::grade::{LEVELS, Level, Rank, are_levels, level_of};
pub use self::idea::{Idea, UnknownIdea};
pub use self::idea_finder::{IdeaFinder, leading_ideas};
pub use self::variety::{figure_of, repeated_figures};
use crate::budget::{Budget, Stop};
use crate::rules::{Board, Goal, Holes, Position, Rules, Solution};
use crate::search::Odds;

const FEWEST_JUMPS: usize = 3;
/// Up to here a reader sees the whole batch, and would notice plain starts or one figure in two places.
const HAND_PICKED: usize = 1000;

/// What to generate.
#[derive(Clone, Debug)]
pub struct Request {
    /// The board.
    pub board: Arc<Board>,
    /// The game.
    pub rules: Rules,
    /// How many puzzles each set has.
    pub count: usize,
    /// How many sets. They have the same levels and peg counts, and no puzzle in common.
    pub sets: usize,
    /// The seed.
    pub seed: u64,
    /// The levels, which get equal shares. By default 1 to 3, or any if `pegs` is given.
    pub levels: Option<RangeInclusive<Level>>,
    /// The numbers of pegs. By default, what is usual for each level.
    pub pegs: Option<RangeInclusive<usize>>,
    /// The finish. By default, one hole that varies.
    pub finish: Option<Holes>,
    /// Whether the last peg may stand anywhere, in place of a finish.
    pub anywhere: bool,
    /// Whether all solutions of a puzzle must use the same jumps, up to order and symmetry.
    pub unique: bool,
    /// Whether the start must be a symmetric figure.
    pub symmetric: bool,
    /// What every puzzle must turn on.
    pub idea: Option<Idea>,
    /// The [shapes](crate::rules::Puzzle::shape) of puzzles to keep out.
    pub exclude: HashSet<(Goal, Position)>,
}

impl Request {
    /// A request for one set, with every default.
    pub fn new(board: Arc<Board>, count: usize, seed: u64) -> Self {
        Self {
            board,
            rules: Rules::Jumps,
            count,
            sets: 1,
            seed,
            levels: None,
            pegs: None,
            finish: None,
            anywhere: false,
            unique: false,
            symmetric: false,
            idea: None,
            exclude: HashSet::new(),
        }
    }

    /// Whether the batch is small enough to be chosen with care. Only then is each figure used once.
    pub fn is_hand_picked(&self) -> bool {
        self.count.saturating_mul(self.sets) <= HAND_PICKED
    }

    /// Whether a puzzle is easy enough for level 1, but too long for a beginner.
    fn is_tedious(&self, made: &Generated, stretch: usize) -> bool {
        let pegs = made.solution.puzzle().start().count();
        made.level == 1 && pegs > *self.peg_range(1, stretch).end()
    }

    fn level_range(&self) -> RangeInclusive<Level> {
        match (&self.levels, &self.pegs) {
            (Some(levels), _) => levels.clone(),
            (None, Some(_)) => LEVELS,
            (None, None) => 1..=3,
        }
    }

    /// The pegs that are left at the end.
    fn pegs_left(&self) -> usize {
        self.finish.map_or(1, Holes::len)
    }

    /// The numbers of pegs to try for a level, within what the board has room for. `stretch` widens the usual range.
    fn peg_range(&self, level: Level, stretch: usize) -> RangeInclusive<usize> {
        let left = self.pegs_left();
        let most = self.rules.capacity(&self.board) - 1;
        let within_board = |least: usize, greatest: usize| least.max(left + 1)..=greatest.min(most);
        if let Some(pegs) = &self.pegs {
            return within_board(*pegs.start(), *pegs.end());
        }
        let usual = grade::usual_jumps(level, &self.board);
        let fewest = self.idea.map_or(0, Idea::block_size).max(FEWEST_JUMPS);
        let least = left + usual.start().saturating_sub(stretch).max(fewest);
        // Symmetric figures are few, so they get more room.
        let room = if self.symmetric { 2 } else { 0 };
        within_board(
            least.min(most.saturating_sub(2)),
            left + fewest.max(*usual.end()) + stretch + room,
        )
    }
}

/// A new puzzle.
#[derive(Clone, Debug)]
pub struct Generated {
    /// The puzzle with its answer.
    pub solution: Solution,
    /// Its level.
    pub level: Level,
    /// What the level was measured from.
    pub odds: Odds,
}

impl Generated {
    fn rank(&self) -> Rank {
        Rank::new(self.solution.jumps(), self.odds.win_chance)
    }
}

/// A request that could not be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// How many puzzles were found for each set.
    pub found: usize,
    /// The limit that got in the way, if it was not that the puzzles ran out.
    pub stop: Option<Stop>,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "only {} of the puzzles for each set were found",
            self.found
        )?;
        match self.stop {
            Some(stop) => write!(f, ": {stop}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Shortfall {}

/// Makes sets of puzzles, each in rising order. No two are turns or reflections of each other.
pub fn generate(request: &Request, budget: &Budget) -> Result<Vec<Vec<Generated>>, Shortfall> {
    let mut generator = Generator::new(request, budget);
    generator.run()?;
    Ok(generator.into_sets())
}

/// [`generate`], for a caller that can use fewer puzzles than it asked for.
pub fn generate_some(request: &Request, budget: &Budget) -> Vec<Vec<Generated>> {
    let mut generator = Generator::new(request, budget);
    // A shortfall shows in the length of the sets.
    let _ = generator.run();
    generator.into_sets()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::layout::board_from_rows;
    use crate::rules::Lattice;

    #[test]
    fn a_shortfall_keeps_the_puzzles_that_were_found() {
        let board = Arc::new(board_from_rows(Lattice::Square, &[4; 4]).unwrap());
        for seed in 0..4 {
            let request = Request::new(board.clone(), 100_000, seed);
            let budget = || Budget::of_work(200_000);
            let shortfall = generate(&request, &budget()).unwrap_err();
            assert!(shortfall.found > 0);
            assert_eq!(generate_some(&request, &budget())[0].len(), shortfall.found);
        }
    }
}
