//! The generator's loop: compose a batch of candidates, measure them, and take what is wanted.

use std::ops::RangeInclusive;
use std::sync::Mutex;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::compose::{Aim, Candidate, Composer};
use super::dice::Dice;
use super::measure::measure;
use super::pace::Pace;
use super::quotas::LevelQuotas;
use super::{Generated, Level, Request, Shortfall};
use crate::budget::{Budget, Stop};
use crate::rules::{Goal, Position};
use crate::search::OddsCalculator;

/// A long unique puzzle is grown from one of this many jumps.
const SEED_JUMPS: usize = 5;

/// What [`Puzzle::shape`](crate::rules::Puzzle::shape) gives.
type Shape = (Goal, Position);

struct Measured {
    /// What the measurement counts for in the pace.
    positions: u64,
    /// The puzzle, if it is worth offering.
    outcome: Result<Option<Generated>, Stop>,
}

pub struct Generator<'a> {
    request: &'a Request,
    budget: &'a Budget<'a>,
    composer: Composer<'a>,
    quotas: LevelQuotas<'a>,
    pace: Pace,
    seen: FxHashSet<Shape>,
    /// What each thread's calculator is cloned from.
    calculator: OddsCalculator,
    /// Those that no thread is using. They are kept for their buffers.
    calculators: Mutex<Vec<OddsCalculator>>,
    /// The last limit that a single candidate met.
    stop: Option<Stop>,
}

impl<'a> Generator<'a> {
    pub fn new(request: &'a Request, budget: &'a Budget) -> Self {
        Self {
            request,
            budget,
            composer: Composer::new(request),
            quotas: LevelQuotas::new(request),
            pace: Pace::new(request),
            seen: request.exclude.iter().copied().collect(),
            calculator: OddsCalculator::new(&request.board),
            calculators: Mutex::default(),
            stop: None,
        }
    }

    pub fn run(&mut self) -> Result<(), Shortfall> {
        if !self.composer.has_room_for_idea() {
            return Err(self.shortfall(None));
        }
        while self.quotas.missing() > 0 {
            let wanted = self.quotas.wanted();
            if wanted.is_empty() {
                return Err(self.shortfall(self.stop));
            }
            if let Err(stop) = self.run_batch(&wanted) {
                return Err(self.shortfall(Some(stop)));
            }
        }
        Ok(())
    }

    pub fn into_sets(self) -> Vec<Vec<Generated>> {
        self.quotas.into_sets()
    }

    fn shortfall(&self, stop: Option<Stop>) -> Shortfall {
        Shortfall {
            found: self.request.count - self.quotas.missing(),
            stop,
        }
    }

    fn run_batch(&mut self, wanted: &[Level]) -> Result<(), Stop> {
        self.budget.spend_nanos(self.pace.nanos_to_compose())?;
        let attempts = self.pace.attempts().into_par_iter();
        let composed: Vec<_> = attempts
            .filter_map(|attempt| self.compose(attempt, wanted))
            .collect();
        let mut fresh = Vec::new();
        for (shape, candidate) in composed {
            if candidate.aim.is_some() || self.seen.insert(shape) {
                fresh.push((shape, candidate));
            }
        }
        let shares = fresh.par_chunks(1 + fresh.len() / 128);
        let measured: Vec<_> = shares.map(|share| self.measure_share(share)).collect();
        // Which candidates a spent budget cut short is a matter of luck, so none of them counts.
        self.budget.check()?;

        for ((shape, candidate), measured) in fresh.iter().zip(measured.into_iter().flatten()) {
            self.pace.grade(measured.positions);
            match measured.outcome {
                Ok(Some(made)) => self.offer(made, *shape, candidate.aim.is_some()),
                Ok(None) => {}
                Err(stop) => self.stop = Some(stop),
            }
        }
        let needed = self.quotas.missing() * self.request.sets;
        if self.pace.end_batch(fresh.len(), needed) {
            self.quotas.close_wanted();
        }
        // A smaller request would gain little.
        if !self.request.is_hand_picked()
            && let Some(positions) = self.pace.longer_forecast(needed)
        {
            self.calculator
                .prepare(&self.request.board, positions, self.budget)?;
            self.calculators = Mutex::default();
        }
        Ok(())
    }

    fn compose(&self, attempt: u64, wanted: &[Level]) -> Option<(Shape, Candidate)> {
        let request = self.request;
        let dice = &mut Dice::new(request.seed, attempt);
        let level = *dice.pick(wanted)?;
        let range = request.peg_range(level, self.pace.stretch);
        let is_scarce = self.pace.stretch > 0 && request.pegs.is_none();
        let pegs = pick_pegs(range.clone(), is_scarce, dice)?;
        let seed_pegs = request.pegs_left() + SEED_JUMPS;
        let candidate = if request.unique && self.composer.can_grow_seeds() && pegs > seed_pegs + 2
        {
            let seed = self.composer.compose(seed_pegs, self.pace.drafts, dice)?;
            let aim = Aim {
                level,
                pegs: range,
                attempt,
            };
            Candidate {
                aim: Some(aim),
                ..seed
            }
        } else {
            self.composer.compose(pegs, self.pace.drafts, dice)?
        };
        Some((candidate.puzzle.shape(), candidate))
    }

    fn measure_share(&self, share: &[(Shape, Candidate)]) -> Vec<Measured> {
        let calculators = || self.calculators.lock().expect("workers do not panic");
        let spare = calculators().pop();
        let mut calculator = spare.unwrap_or_else(|| self.calculator.clone());
        let mut measured = Vec::with_capacity(share.len());
        for (_, candidate) in share {
            let budget = self.budget.aside();
            let outcome = measure(
                candidate,
                self.request,
                &self.composer,
                &mut calculator,
                &budget,
            );
            let positions = match outcome {
                Ok(_) => budget.positions(),
                Err(_) => Budget::SIDE_POSITIONS,
            };
            measured.push(Measured { positions, outcome });
        }
        calculators().push(calculator);
        measured
    }

    fn offer(&mut self, made: Generated, mut shape: Shape, was_grown: bool) {
        // A puzzle that was grown shows its shape only now.
        if was_grown {
            shape = made.solution.puzzle().shape();
            if !self.seen.insert(shape) {
                return;
            }
        }
        if !self.request.is_tedious(&made, self.pace.stretch) && self.quotas.offer(made) {
            self.pace.reward();
        } else {
            // It may be wanted again, once another level has run dry or twins must do.
            self.seen.remove(&shape);
        }
    }
}

/// Each peg about doubles the work of grading. While puzzles are scarce, every count gets the same
/// work, and not the same number of attempts.
fn pick_pegs(range: RangeInclusive<usize>, is_scarce: bool, dice: &mut Dice) -> Option<usize> {
    let most = *range.end();
    if is_scarce {
        let weighted: Vec<_> = range.map(|pegs| (pegs, 1 << (most - pegs))).collect();
        dice.pick_weighted(&weighted)
    } else {
        dice.pick(&range.collect::<Vec<_>>()).copied()
    }
}
