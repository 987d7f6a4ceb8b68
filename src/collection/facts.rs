//! What the engine has computed, kept by the puzzle's content. Work is counted, so every machine gets the same.

use std::hash::Hash;
use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::budget::{Budget, Stop};
use crate::generate::{Level, level_of};
use crate::rules::{Board, Puzzle};
use crate::search::{self, Counts, Odds, OddsCalculator, Verdict};

const SETTLE_WORK: u64 = 150_000_000;
const COUNT_WORK: u64 = 100_000_000;
/// A longer puzzle can be graded cheaply only if its board is narrow, which shows at once.
const LONGEST_GRADED: usize = 23;
const LONG_GRADE_WORK: u64 = 100_000;
const ATLAS_WORK: u64 = 400_000_000;
const ATLAS_WORK_EACH: u64 = 10_000_000;
const MEMORY: usize = 1 << 30;

/// Each problem of a board that the position class allows, with its verdict.
pub type Atlas = Vec<(Puzzle, Verdict)>;

/// How many of an atlas's problems are solved, and whether all the others are proved impossible.
pub fn solved_in(atlas: &Atlas) -> (usize, bool) {
    let solved = atlas
        .iter()
        .filter(|(_, verdict)| matches!(verdict, Verdict::Solved(_)))
        .count();
    (
        solved,
        !atlas
            .iter()
            .any(|(_, verdict)| matches!(verdict, Verdict::Unknown(_))),
    )
}

struct Cache<K, V>(Mutex<FxHashMap<K, V>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Clone + Eq + Hash, V: Clone> Cache<K, V> {
    /// No lock is held while computing, since that would stall the threads that the computation needs.
    fn get(&self, key: &K, compute: impl FnOnce() -> V) -> V {
        let lock = || self.0.lock().expect("workers do not panic");
        let known = lock().get(key).cloned();
        known.unwrap_or_else(|| {
            let value = compute();
            lock().insert(key.clone(), value.clone());
            value
        })
    }
}

/// Verdicts, grades, counts and atlases, each computed when first asked for.
#[derive(Default)]
pub struct Facts {
    /// How many times the usual work a search may take, less one.
    extra_effort: u64,
    verdicts: Cache<Puzzle, Verdict>,
    odds: Cache<Puzzle, Option<Odds>>,
    counts: Cache<Puzzle, Result<Counts, Stop>>,
    reachable: Cache<Puzzle, Result<u64, Stop>>,
    atlases: Cache<Arc<Board>, Arc<Atlas>>,
}

impl Facts {
    /// Facts that may take `effort` times the usual work.
    pub fn with_effort(effort: u32) -> Self {
        Self {
            extra_effort: effort.saturating_sub(1).into(),
            ..Self::default()
        }
    }

    fn budget(&self, work: u64) -> Budget<'static> {
        let memory = if self.extra_effort > 0 {
            Budget::MEMORY
        } else {
            MEMORY
        };
        Budget::of_work(work.saturating_mul(1 + self.extra_effort)).with_memory(memory)
    }

    /// The budget for checking a stored proof.
    pub fn proof_budget(&self) -> Budget<'static> {
        self.budget(SETTLE_WORK).with_memory(Budget::MEMORY)
    }

    /// Whether a puzzle can be solved.
    pub fn verdict(&self, puzzle: &Puzzle) -> Verdict {
        self.verdicts
            .get(puzzle, || search::settle(puzzle, &self.budget(SETTLE_WORK)))
    }

    /// A solvable puzzle's odds, if they come cheaply.
    pub fn odds(&self, puzzle: &Puzzle) -> Option<Odds> {
        self.odds.get(puzzle, || {
            let work = if puzzle.length() <= LONGEST_GRADED {
                Budget::SIDE_WORK
            } else {
                LONG_GRADE_WORK
            };
            OddsCalculator::new(puzzle.board())
                .odds(puzzle, &self.budget(work).with_memory(Budget::SIDE_MEMORY))
                .ok()
                .filter(|odds| odds.win_chance > 0.0)
        })
    }

    /// A solvable puzzle's level, if it comes cheaply.
    pub fn level(&self, puzzle: &Puzzle) -> Option<Level> {
        self.odds(puzzle).map(|odds| level_of(odds.win_chance))
    }

    /// A puzzle's exact figures.
    pub fn counts(&self, puzzle: &Puzzle) -> Result<Counts, Stop> {
        self.counts
            .get(puzzle, || search::count(puzzle, &self.budget(COUNT_WORK)))
    }

    /// How many positions a puzzle can reach.
    pub fn reachable(&self, puzzle: &Puzzle) -> Result<u64, Stop> {
        self.reachable.get(puzzle, || {
            Ok(search::reachable(puzzle, &self.budget(COUNT_WORK))?
                .iter()
                .sum())
        })
    }

    /// A board's atlas, as far as a fixed amount of work settles it.
    pub fn atlas(&self, board: &Arc<Board>) -> Arc<Atlas> {
        self.atlases.get(board, || {
            let puzzles = search::atlas_puzzles(board);
            let work = ATLAS_WORK_EACH.min(ATLAS_WORK / puzzles.len().max(1) as u64);
            let settled = puzzles.into_par_iter().map(|puzzle| {
                (
                    search::settle(&puzzle, &self.budget(work).with_memory(Budget::SIDE_MEMORY)),
                    puzzle,
                )
            });
            Arc::new(settled.map(|(verdict, puzzle)| (puzzle, verdict)).collect())
        })
    }
}
