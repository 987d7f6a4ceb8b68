//! Puzzles whose solutions all use the same jumps.

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::compose::{Aim, Candidate, Composer};
use super::dice::Dice;
use super::{Request, level_of};
use crate::budget::{Budget, Stop};
use crate::rules::{Position, Puzzle, Step};
use crate::search::OddsCalculator;

/// How many unique ways back to compare at each step.
const CHOICES: usize = 2;

/// A unique puzzle with one more jump.
struct Growth {
    puzzle: Puzzle,
    steps: Vec<Step>,
    win_chance: f64,
}

/// Plays backwards from a seed, staying unique, until the puzzle is as hard as its aim.
///
/// Hardly any long puzzle is unique by luck. But every ending of a unique puzzle is unique, so one can
/// be built a jump at a time.
pub fn grow(
    seed: &Candidate,
    aim: &Aim,
    request: &Request,
    composer: &Composer,
    calculator: &mut OddsCalculator,
    budget: &Budget,
) -> Result<Option<Candidate>, Stop> {
    let mut puzzle = seed.puzzle.clone();
    let mut steps = seed.steps.clone().unwrap_or_default();
    let mut dice = Dice::new(!request.seed, aim.attempt);
    let mut level = 1;
    let is_any_level = request.levels.is_none() && request.pegs.is_some();
    while puzzle.start().count() < *aim.pegs.start() || (level < aim.level && !is_any_level) {
        if puzzle.start().count() >= *aim.pegs.end() {
            return Ok(None);
        }
        let mut options = Vec::new();
        composer
            .terrain
            .for_each_origin(puzzle.start(), |step, start| options.push((step, start)));
        let mut found = Vec::new();
        while found.len() < CHOICES && !options.is_empty() {
            let (step, start) = options.swap_remove(dice.below(options.len()));
            let longer = puzzle.starting_from(start);
            let play = [&[step], &steps[..]].concat();
            let odds = calculator.odds(&longer, budget)?;
            if is_unique(&longer, &play, &odds.solutions) {
                found.push(Growth {
                    puzzle: longer,
                    steps: play,
                    win_chance: odds.win_chance,
                });
            }
        }
        let hardest = found
            .into_iter()
            .min_by(|a, b| a.win_chance.total_cmp(&b.win_chance));
        let Some(hardest) = hardest else {
            return Ok(None);
        };
        puzzle = hardest.puzzle;
        steps = hardest.steps;
        level = level_of(hardest.win_chance);
    }
    Ok(Some(Candidate {
        puzzle,
        steps: Some(steps),
        aim: None,
    }))
}

/// Every legal order of the known steps is a solution, and so is each image of one under the puzzle's
/// symmetries. The puzzle is unique exactly when that accounts for all its solutions.
pub fn is_unique(puzzle: &Puzzle, steps: &[Step], solutions: &BigUint) -> bool {
    let sorted = |mut steps: Vec<Step>| {
        steps.sort_unstable();
        steps
    };
    let images: FxHashSet<Vec<Step>> = puzzle
        .symmetries()
        .iter()
        .map(|s| sorted(steps.iter().map(|&step| s.step(step)).collect()))
        .collect();
    if steps.len() > u128::BITS as usize {
        return false;
    }
    let orders = orders(
        &sorted(steps.to_vec()),
        puzzle.start(),
        0,
        &mut FxHashMap::default(),
    );
    BigUint::from(orders) * images.len() == *solutions
}

/// The number of legal orders of the steps not yet `played`. Equal steps are played first to last, so count once.
fn orders(
    steps: &[Step],
    position: Position,
    played: u128,
    known: &mut FxHashMap<u128, u128>,
) -> u128 {
    if played.count_ones() as usize == steps.len() {
        return 1;
    }
    if let Some(&count) = known.get(&played) {
        return count;
    }
    let is_played = |index: usize| played >> index & 1 == 1;
    let is_next = |&index: &usize| {
        !is_played(index)
            && (index == 0 || steps[index - 1] != steps[index] || is_played(index - 1))
    };
    let mut count = 0u128;
    for index in (0..steps.len()).filter(is_next) {
        if let Some(next) = position.after(steps[index]) {
            count = count.saturating_add(orders(steps, next, played | 1 << index, known));
        }
    }
    known.insert(played, count);
    count
}
