//! Measuring which ideas a puzzle has.

use std::cmp::Ordering;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Idea;
use super::terrain::Terrain;
use crate::budget::{Budget, Stop};
use crate::rules::{Board, Goal, Holes, Position, Puzzle, Rules, Solution, Step};
use crate::search::{OddsCalculator, Routine, StageKind, Verdict, routines, settle};

/// With fewer first jumps to choose from, the right one is soon found by trial.
const FEWEST_OPENINGS: usize = 4;
/// Up to so many jumps, counting all solutions is quicker than setting up a search for one.
const LONGEST_COUNTED: usize = 13;
/// A longer puzzle does not turn on one idea. It needs a plan.
const LONGEST_HINTED: usize = 20;
/// The most work for one puzzle's leading idea.
const HINT_WORK: u64 = 5_000_000;

/// Finds the ideas of puzzles on one board.
pub struct IdeaFinder {
    terrain: Terrain,
    /// Every place for each kind of purge that the board has room for.
    purges: FxHashMap<StageKind, Vec<Routine>>,
}

impl IdeaFinder {
    /// A finder for a board. Deriving its purges takes some milliseconds.
    pub fn new(board: &Board) -> Self {
        let mut purges: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for routine in routines(board) {
            purges.entry(routine.kind).or_default().push(routine);
        }
        Self {
            terrain: Terrain::new(board, Rules::Jumps),
            purges,
        }
    }

    /// Whether the board has room for an idea. Only a purge can fail to fit.
    pub fn fits(&self, idea: Idea) -> bool {
        idea.purge().is_none() || !self.purges(idea).is_empty()
    }

    /// Every place on the board for an idea's purge.
    pub(super) fn purges(&self, idea: Idea) -> &[Routine] {
        let places = idea.purge().and_then(|kind| self.purges.get(&kind));
        places.map_or(&[], Vec::as_slice)
    }

    /// If a solution's puzzle has an idea, the first jumps of a solution that shows it.
    /// There are none where every solution does.
    pub fn opening_with(
        &self,
        idea: Idea,
        known: &Solution,
        calculator: &mut OddsCalculator,
        budget: &Budget,
    ) -> Result<Option<Vec<Step>>, Stop> {
        match known.puzzle().rules() {
            Rules::Jumps if known.jumps() > 0 => {}
            Rules::Jumps | Rules::PortAndSweep => return Ok(None),
        }
        let mut trial = Trial {
            finder: self,
            puzzle: known.puzzle(),
            known: known.steps(),
            calculator,
            budget,
        };
        let has_it = match idea {
            Idea::LPurge | Idea::SixPurge | Idea::TrianglePurge | Idea::ThreePurge => {
                return trial.winning_purge(idea);
            }
            Idea::OneMove => return trial.single_move(),
            Idea::StrayPeg => trial.has_stray_peg(),
            Idea::AwayFromStar => trial.must_start_away()?,
            Idea::OnlyOpening => trial.has_only_opening()?,
        };
        Ok(has_it.then(Vec::new))
    }

    /// The ideas of a solution's puzzle, in the order of [`Idea::ALL`], less any that the budget leaves open.
    pub fn ideas<'a>(
        &'a self,
        known: &'a Solution,
        calculator: &'a mut OddsCalculator,
        budget: &'a Budget,
    ) -> impl Iterator<Item = Idea> {
        Idea::ALL.into_iter().filter(move |&idea| {
            let opening = self.opening_with(idea, known, calculator, budget);
            matches!(opening, Ok(Some(_)))
        })
    }

    /// The idea for a hint or a title to name, if one shows within a fixed amount of work.
    pub fn leading_idea(&self, known: &Solution) -> Option<Idea> {
        if known.jumps() > LONGEST_HINTED {
            return None;
        }
        let calculator = &mut OddsCalculator::new(known.puzzle().board());
        let budget = &Budget::of_work(HINT_WORK).with_memory(Budget::SIDE_MEMORY);
        self.ideas(known, calculator, budget).next()
    }
}

/// The [leading idea](IdeaFinder::leading_idea) of each solution's puzzle, on whatever board.
pub fn leading_ideas(solutions: &[&Solution]) -> Vec<Option<Idea>> {
    let mut finders = FxHashMap::default();
    for solution in solutions {
        let board = solution.puzzle().board();
        finders
            .entry(board)
            .or_insert_with(|| IdeaFinder::new(board));
    }
    let leading = |known: &&Solution| finders[known.puzzle().board()].leading_idea(known);
    solutions.par_iter().map(leading).collect()
}

/// The questions about one puzzle. A known solution answers many of them without a search.
struct Trial<'a> {
    finder: &'a IdeaFinder,
    puzzle: &'a Puzzle,
    known: &'a [Step],
    calculator: &'a mut OddsCalculator,
    budget: &'a Budget<'a>,
}

impl Trial<'_> {
    fn can_win(&mut self, position: Position) -> Result<bool, Stop> {
        let rest = self.puzzle.starting_from(position);
        if rest.length() <= LONGEST_COUNTED {
            return Ok(self.calculator.odds(&rest, self.budget)?.win_chance > 0.0);
        }
        match settle(&rest, self.budget) {
            Verdict::Solved(_) => Ok(true),
            Verdict::Impossible(_) => Ok(false),
            Verdict::Unknown(stop) => Err(stop),
        }
    }

    /// Whether a first jump is one of the known solution's, and none before it uses its holes.
    fn can_be_played_first(&self, jump: Step) -> bool {
        let shares_holes = |step: &&Step| !(step.holes() & jump.holes()).is_empty();
        self.known.iter().find(shares_holes) == Some(&jump)
    }

    /// Whether any of some first jumps can win.
    fn any_wins(&mut self, openings: &[(Step, Position)]) -> Result<bool, Stop> {
        if openings
            .iter()
            .any(|&(jump, _)| self.can_be_played_first(jump))
        {
            return Ok(true);
        }
        for &(_, position) in openings {
            if self.can_win(position)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn openings(&self) -> Vec<(Step, Position)> {
        self.options(self.puzzle.start())
    }

    fn options(&self, position: Position) -> Vec<(Step, Position)> {
        let mut options = Vec::with_capacity(16);
        let terrain = &self.finder.terrain;
        terrain.for_each_option(position, |step, after| options.push((step, after)));
        options
    }

    fn has_only_opening(&mut self) -> Result<bool, Stop> {
        let mut openings = self.openings();
        if openings.len() < FEWEST_OPENINGS {
            return Ok(false);
        }
        openings.retain(|&(jump, _)| jump != self.known[0]);
        Ok(!self.any_wins(&openings)?)
    }

    fn must_start_away(&mut self) -> Result<bool, Stop> {
        let Some(star) = self.puzzle.goal().stars().single() else {
            return Ok(false);
        };
        let terrain = &self.finder.terrain;
        let change = |jump: Step| {
            let before = terrain.squared_distance(jump.from(), star);
            terrain.squared_distance(jump.to(), star).cmp(&before)
        };
        let mut others = self.openings();
        others.retain(|&(jump, _)| change(jump) != Ordering::Greater);
        let is_tempting = others
            .iter()
            .any(|&(jump, _)| change(jump) == Ordering::Less);
        Ok(is_tempting && !self.any_wins(&others)?)
    }

    fn has_stray_peg(&self) -> bool {
        let pegs = self.puzzle.start().pegs();
        let Some(stray) = self.finder.terrain.lone_pegs(pegs).single() else {
            return false;
        };
        match self.puzzle.goal() {
            Goal::Holes(stars) => !stars.contains(stray),
            Goal::Leave(count) | Goal::Stuck(count) => count == 1,
        }
    }

    fn winning_purge(&mut self, idea: Idea) -> Result<Option<Vec<Step>>, Stop> {
        let pegs = self.puzzle.start().pegs();
        // A block can often be cleared with several helpers, and all leave the same position.
        let mut tried: Vec<Holes> = Vec::new();
        for purge in self.finder.purges(idea) {
            if pegs & purge.needs.holes() != purge.needs.full || tried.contains(&purge.changed) {
                continue;
            }
            tried.push(purge.changed);
            if self.can_win(Position::new(pegs - purge.changed))? {
                return Ok(Some(purge.steps.clone()));
            }
        }
        Ok(None)
    }

    fn single_move(&self) -> Result<Option<Vec<Step>>, Stop> {
        let mut run = Vec::new();
        Ok(self.run_on(self.puzzle.start(), &mut run)?.then_some(run))
    }

    /// Whether the peg that has made a run, or any if none has, can go on to win. If so, `run` has all its jumps.
    fn run_on(&self, position: Position, run: &mut Vec<Step>) -> Result<bool, Stop> {
        if run.len() == self.known.len() {
            return Ok(self.puzzle.is_won(position));
        }
        if self.calculator.knows_to_be_lost(self.puzzle, position) {
            return Ok(false);
        }
        for (jump, next) in self.options(position) {
            if run.last().is_some_and(|&last| !jump.continues(last)) {
                continue;
            }
            self.budget.spend(1)?;
            run.push(jump);
            if self.run_on(next, run)? {
                return Ok(true);
            }
            run.pop();
        }
        Ok(false)
    }
}
