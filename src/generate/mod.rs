//! New puzzles, graded by measurement.
//!
//! Attempts are numbered, each has dice of its own, and they are taken in order, so a seed gives the same
//! puzzles whatever the number of threads.

mod compose;
mod dice;
mod endings;
mod grade;
mod pace;
mod quotas;
mod terrain;
mod unique;

use std::collections::HashSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use self::compose::{Aim, Candidate, Composer};
use self::dice::Dice;
pub use self::endings::endings;

pub use self::grade::{LEVELS, Level, are_levels, level_of};
use self::pace::Pace;
use self::quotas::LevelQuotas;
use crate::budget::{Budget, Stop};
use crate::rules::{Board, Goal, Holes, Position, Rules, Solution};
use crate::search::{Odds, OddsCalculator, Verdict, settle};

/// A long unique puzzle is grown from one of this many jumps.
const SEED_JUMPS: usize = 5;
const FEWEST_JUMPS: usize = 3;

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
    /// The [shapes](crate::rules::Puzzle::shape) of puzzles to keep out.
    pub exclude: HashSet<(Goal, Position)>,
}

impl Request {
    /// A request for one set, with every default.
    pub fn new(board: Arc<Board>, count: usize, seed: u64) -> Self {
        let (levels, pegs, finish, exclude) = Default::default();
        Self {
            board,
            rules: Rules::Jumps,
            count,
            sets: 1,
            seed,
            levels,
            pegs,
            finish,
            anywhere: false,
            unique: false,
            symmetric: false,
            exclude,
        }
    }

    fn level_range(&self) -> RangeInclusive<Level> {
        self.levels
            .clone()
            .unwrap_or(if self.pegs.is_some() { LEVELS } else { 1..=3 })
    }

    /// The numbers of pegs to try for a level, within what the board has room for. `stretch` widens the usual range.
    fn peg_range(&self, level: Level, stretch: usize) -> RangeInclusive<usize> {
        let left = self.finish.map_or(1, Holes::len);
        let most = self.board.size() * self.rules.room() as usize - 1;
        let (least, greatest) = self
            .pegs
            .clone()
            .map(RangeInclusive::into_inner)
            .unwrap_or_else(|| {
                let usual = grade::usual_jumps(level, &self.board);
                // Symmetric figures are few, so they get more room.
                (
                    (left + usual.start().saturating_sub(stretch).max(FEWEST_JUMPS))
                        .min(most.saturating_sub(2)),
                    left + usual.end() + stretch + 2 * usize::from(self.symmetric),
                )
            });
        least.max(left + 1)..=greatest.min(most)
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
    let composer = Composer::new(request);
    let calculators = Mutex::new(Vec::new());
    let mut quotas = LevelQuotas::new(request);
    let mut pace = Pace::new(request);
    let mut seen = FxHashSet::from_iter(request.exclude.iter().copied());
    let mut stop = None;
    while quotas.missing() > 0 {
        let wanted = quotas.wanted();
        let shortfall = |stop| Shortfall {
            found: request.count - quotas.missing(),
            stop,
        };
        budget
            .spend_nanos(pace.nanos_to_compose())
            .map_err(|stop| shortfall(Some(stop)))?;
        if wanted.is_empty() {
            return Err(shortfall(stop));
        }
        let compose = |attempt: u64| {
            let dice = &mut Dice::new(request.seed, attempt);
            let level = *dice.pick(&wanted)?;
            let range = request.peg_range(level, pace.stretch);
            let pegs = pick_pegs(&range, pace.stretch > 0 && request.pegs.is_none(), dice)?;
            let seed_pegs = request.finish.map_or(1, Holes::len) + SEED_JUMPS;
            let aim = (request.unique && !request.symmetric && pegs > seed_pegs + 2)
                .then_some((level, range));
            let candidate = composer.compose(
                if aim.is_some() { seed_pegs } else { pegs },
                pace.drafts,
                dice,
            )?;
            Some((
                candidate.puzzle.shape(),
                Candidate {
                    aim: aim.map(|(level, pegs)| Aim {
                        level,
                        pegs,
                        attempt,
                    }),
                    ..candidate
                },
            ))
        };
        let composed: Vec<_> = pace
            .attempts()
            .into_par_iter()
            .filter_map(compose)
            .collect();
        let fresh: Vec<_> = composed
            .into_iter()
            .filter(|(shape, candidate)| candidate.aim.is_some() || seen.insert(*shape))
            .collect();

        let measure_share = |share: &[(_, Candidate)]| {
            let spare = calculators.lock().expect("workers do not panic").pop();
            let mut calculator = spare.unwrap_or_else(|| OddsCalculator::new(&request.board));
            let measure_one = |(_, candidate): &(_, Candidate)| {
                let budget = budget.aside();
                let outcome = measure(candidate, request, &composer, &mut calculator, &budget);
                (
                    if outcome.is_ok() {
                        budget.positions()
                    } else {
                        Budget::SIDE_POSITIONS
                    },
                    outcome,
                )
            };
            let measured: Vec<_> = share.iter().map(measure_one).collect();
            calculators
                .lock()
                .expect("workers do not panic")
                .push(calculator);
            measured
        };
        let measured: Vec<_> = fresh
            .par_chunks(1 + fresh.len() / 128)
            .map(measure_share)
            .collect();
        // Which candidates a spent budget cut short is a matter of luck, so none of them counts.
        budget.check().map_err(|stop| shortfall(Some(stop)))?;

        for ((shape, candidate), (work, outcome)) in
            fresh.iter().zip(measured.into_iter().flatten())
        {
            pace.spend(work);
            // A puzzle that was grown shows its shape only now.
            let grown = outcome
                .as_ref()
                .ok()
                .and_then(Option::as_ref)
                .filter(|_| candidate.aim.is_some())
                .map(|made| made.solution.puzzle().shape());
            if grown.is_some_and(|grown| !seen.insert(grown)) {
                continue;
            }
            match outcome
                .map(|puzzle| puzzle.map(|puzzle| quotas.offer(puzzle, pace.refuses_twins)))
            {
                Ok(Some(true)) => pace.reward(),
                // It may be wanted again, once another level has run dry or twins must do.
                Ok(Some(false)) => _ = seen.remove(&grown.unwrap_or(*shape)),
                Ok(None) => {}
                Err(limit) => stop = Some(limit),
            }
        }
        if pace.end_batch(fresh.len(), quotas.missing() * request.sets) {
            quotas.close_wanted();
        }
    }
    Ok(quotas.into_sets())
}

/// Each peg about doubles the work of grading. While puzzles are scarce, every count gets the same work, and not the
/// same number of attempts.
fn pick_pegs(range: &RangeInclusive<usize>, is_scarce: bool, dice: &mut Dice) -> Option<usize> {
    if is_scarce {
        dice.pick_weighted(
            &range
                .clone()
                .map(|pegs| (pegs, 1 << (range.end() - pegs)))
                .collect::<Vec<_>>(),
        )
    } else {
        dice.pick(&range.clone().collect::<Vec<_>>()).copied()
    }
}

/// Grades a candidate, unless it is not worth offering.
fn measure(
    candidate: &Candidate,
    request: &Request,
    composer: &Composer,
    calculator: &mut OddsCalculator,
    budget: &Budget,
) -> Result<Option<Generated>, Stop> {
    let grown = candidate
        .aim
        .as_ref()
        .map(|aim| unique::grow(candidate, aim, request, composer, calculator, budget))
        .transpose()?;
    let Some(candidate) = grown.as_ref().map_or(Some(candidate), Option::as_ref) else {
        return Ok(None);
    };
    let puzzle = &candidate.puzzle;
    // Huddling is cheap to try, and measuring is not. A long puzzle is nearly always of level 3 or more.
    let is_hard = *request.level_range().start() >= 3 || puzzle.length() > 14;
    if is_hard && composer.terrain.is_solved_by_greedy_play(puzzle) {
        return Ok(None);
    }
    let odds = calculator.odds(puzzle, budget)?;
    let level = level_of(odds.win_chance);
    let is_fit = odds.win_chance > 0.0
        && !grade::is_borderline(odds.win_chance)
        && request.level_range().contains(&level);
    if !is_fit || (level >= 3 && !is_hard && composer.terrain.is_solved_by_greedy_play(puzzle)) {
        return Ok(None);
    }
    let solution = match &candidate.steps {
        Some(steps) => Solution::found(puzzle, steps.iter().copied()),
        None => match settle(puzzle, budget) {
            Verdict::Solved(solution) => solution,
            _ => return Ok(None),
        },
    };
    Ok(
        (!request.unique || unique::is_unique(puzzle, solution.steps(), &odds.solutions))
            .then_some(Generated {
                solution,
                level,
                odds,
            }),
    )
}
