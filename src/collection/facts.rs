//! What the engine has computed, kept by the puzzle's content. Work is counted, so every machine gets the same.

use std::hash::Hash;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::Answer;
use super::records::{Candidate, prove_cheaply};
use crate::budget::{Budget, Stop};
use crate::diagnostic::{Problems, Source};
use crate::generate::{Idea, IdeaFinder, Level, level_of};
use crate::parallel;
use crate::proof::Impossibility;
use crate::rules::{Board, Puzzle, Solution, Step};
use crate::search::{self, Counts, FewestPegs, Odds, OddsCalculator, Plan, Shortest, Verdict};

/// The most work for one verdict, count or proof.
const SEARCH_WORK: u64 = 150_000_000;
/// The most work for all of a board's problems together.
pub(super) const ATLAS_WORK: u64 = 100_000_000;
/// The most work for the plan of a game that does not start from a full board. A guide may have many.
const QUICK_PLAN_WORK: u64 = 3_000_000;
/// The most work for how close an impossible puzzle can get. A guide may have many.
const CLOSEST_WORK: u64 = 6_000_000;
/// A longer puzzle can be graded cheaply only if its board is narrow, which shows at once.
const LONGEST_GRADED: usize = 23;
const LONG_GRADE_POSITIONS: u64 = 100_000;
/// Positions decide which puzzles get a level. This only stops a board on which each costs very much.
const GRADE_WORK: u64 = 100_000_000;
/// What one search may add to the process's memory, unless more effort is allowed.
const PEAK_MEMORY: usize = 1 << 30;

/// A search's result, with the work that it took.
#[derive(Clone)]
pub(super) struct Costed<T> {
    pub value: T,
    pub work: u64,
}

impl<T> Costed<T> {
    fn of(budget: Budget, search: impl FnOnce(&Budget) -> T) -> Self {
        let value = search(&budget);
        Self {
            value,
            work: budget.spent(),
        }
    }
}

pub(super) struct Cache<K, V>(Mutex<FxHashMap<K, V>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    /// No lock is held while computing, since that would stall the threads that the computation needs.
    pub fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let lock = || self.0.lock().expect("workers do not panic");
        if let Some(known) = lock().get(&key) {
            return known.clone();
        }
        let value = compute();
        lock().insert(key, value.clone());
        value
    }
}

/// The limit on work is part of the key, so that no result depends on which file asked first.
type Searches<T> = Cache<(Puzzle, u64), Costed<T>>;

/// Verdicts, grades, counts and atlases, each computed when first asked for.
#[derive(Default)]
pub struct Facts {
    /// How many times the usual work a search may take, less one.
    extra_effort: u64,
    verdicts: Searches<Verdict>,
    counts: Searches<Result<Counts, Stop>>,
    reachable: Searches<Result<u64, Stop>>,
    odds: Cache<Puzzle, Costed<Option<Odds>>>,
    closest: Cache<Puzzle, Costed<FewestPegs>>,
    proofs: Cache<Arc<Source>, Result<Impossibility, Problems>>,
    plans: Cache<(Puzzle, Vec<Step>), Costed<Option<Plan>>>,
    finders: Cache<Arc<Board>, Arc<IdeaFinder>>,
    ideas: Cache<(Puzzle, Vec<Step>), Option<Idea>>,
    atlases: Cache<Vec<Puzzle>, Vec<Verdict>>,
    fewest_moves: Cache<Vec<Candidate>, Vec<Shortest>>,
}

impl Facts {
    /// Facts that may take `effort` times the usual work.
    pub fn with_effort(effort: u32) -> Self {
        Self {
            extra_effort: effort.saturating_sub(1).into(),
            ..Self::default()
        }
    }

    /// A usual amount of work, times the effort.
    pub(super) fn scaled(&self, work: u64) -> u64 {
        work.saturating_mul(1 + self.extra_effort)
    }

    /// The most work for one verdict, count or proof.
    pub(super) fn search_limit(&self) -> u64 {
        self.scaled(SEARCH_WORK)
    }

    fn budget(&self, work: u64) -> Budget<'static> {
        match self.extra_effort {
            0 => Budget::of_work(work).with_peak_memory(PEAK_MEMORY),
            _ => Budget::of_work(work),
        }
    }

    /// A proof file, checked.
    pub fn proof(&self, source: &Arc<Source>) -> Result<Impossibility, Problems> {
        self.proofs.get(source.clone(), || {
            Answer::read_proof(source, &self.budget(self.search_limit()))
        })
    }

    /// Whether a puzzle can be solved.
    pub fn verdict(&self, puzzle: &Puzzle) -> Verdict {
        self.verdict_within(puzzle, self.search_limit()).value
    }

    pub(super) fn verdict_within(&self, puzzle: &Puzzle, work: u64) -> Costed<Verdict> {
        let settle = |budget: &Budget| search::settle(puzzle, budget);
        self.verdicts.get((puzzle.clone(), work), || {
            Costed::of(self.budget(work), settle)
        })
    }

    pub(super) fn counts_within(&self, puzzle: &Puzzle, work: u64) -> Costed<Result<Counts, Stop>> {
        let count = |budget: &Budget| search::count(puzzle, budget);
        self.counts.get((puzzle.clone(), work), || {
            Costed::of(self.budget(work), count)
        })
    }

    pub(super) fn reachable_within(&self, puzzle: &Puzzle, work: u64) -> Costed<Result<u64, Stop>> {
        let reach = |budget: &Budget| Ok(search::reachable(puzzle, budget)?.iter().sum());
        self.reachable.get((puzzle.clone(), work), || {
            Costed::of(self.budget(work), reach)
        })
    }

    pub(super) fn costed_odds(&self, puzzle: &Puzzle) -> Costed<Option<Odds>> {
        let positions = if puzzle.length() <= LONGEST_GRADED {
            Budget::SIDE_POSITIONS
        } else {
            LONG_GRADE_POSITIONS
        };
        let grade = |budget: &Budget| {
            let odds = OddsCalculator::new(puzzle.board())
                .odds(puzzle, &budget.for_positions(self.scaled(positions)))
                .ok();
            odds.filter(|odds| odds.win_chance > 0.0)
        };
        self.odds.get(puzzle.clone(), || {
            Costed::of(
                Budget::of_work(self.scaled(GRADE_WORK)).with_memory(Budget::SIDE_MEMORY),
                grade,
            )
        })
    }

    /// A solvable puzzle's odds, if they come cheaply.
    pub fn odds(&self, puzzle: &Puzzle) -> Option<Odds> {
        self.costed_odds(puzzle).value
    }

    /// A solvable puzzle's level, if it comes cheaply.
    pub fn level(&self, puzzle: &Puzzle) -> Option<Level> {
        self.odds(puzzle).map(|odds| level_of(odds.win_chance))
    }

    pub(super) fn costed_fewest_pegs(&self, puzzle: &Puzzle) -> Costed<FewestPegs> {
        let budget = || Budget::of_work(self.scaled(CLOSEST_WORK)).with_memory(Budget::SIDE_MEMORY);
        let search = |budget: &Budget| search::fewest_pegs(puzzle, budget);
        self.closest
            .get(puzzle.clone(), || Costed::of(budget(), search))
    }

    /// The fewest pegs that can be left from a puzzle's start, as far as a fixed amount of work finds and proves them.
    pub fn fewest_pegs(&self, puzzle: &Puzzle) -> FewestPegs {
        self.costed_fewest_pegs(puzzle).value
    }

    pub(super) fn costed_plan(&self, known: &Solution) -> Costed<Option<Plan>> {
        let key = (known.puzzle().clone(), known.steps().to_vec());
        let work = match known.puzzle().empty().single() {
            // The search has a limit of its own, well within this one.
            Some(_) => SEARCH_WORK,
            None => QUICK_PLAN_WORK,
        };
        let budget = || Budget::of_work(work).with_memory(Budget::SIDE_MEMORY);
        let search = |budget: &Budget| search::plan(known, budget);
        self.plans.get(key, || Costed::of(budget(), search))
    }

    /// The plan that a search from a known solution finds, in a second at most.
    pub fn plan(&self, known: &Solution) -> Option<Plan> {
        self.costed_plan(known).value
    }

    pub(super) fn idea_finder(&self, board: &Arc<Board>) -> Arc<IdeaFinder> {
        self.finders
            .get(board.clone(), || Arc::new(IdeaFinder::new(board)))
    }

    /// The idea that each solution's puzzle turns on, if it has one.
    pub fn leading_ideas(&self, solutions: &[&Solution]) -> Vec<Option<Idea>> {
        parallel::map(solutions, |known| {
            let key = (known.puzzle().clone(), known.steps().to_vec());
            self.ideas.get(key, || {
                self.idea_finder(known.puzzle().board()).leading_idea(known)
            })
        })
    }

    /// Some of a board's problems, as far as a fixed amount of work settles them.
    pub(super) fn settle_all(&self, problems: Vec<Puzzle>) -> Vec<Verdict> {
        self.atlases.get(problems.clone(), || {
            search::settle_all(&problems, &self.budget(self.scaled(ATLAS_WORK)))
        })
    }

    /// The fewest moves of a board's problems, as far as they come cheaply.
    pub(super) fn shorten_all(&self, candidates: Vec<Candidate>) -> Vec<Shortest> {
        self.fewest_moves.get(candidates.clone(), || {
            prove_cheaply(&candidates, self.scaled(1), &self.budget(u64::MAX))
        })
    }
}
