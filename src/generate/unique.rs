//! Whether all of a puzzle's solutions use the same jumps.

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::rules::{Position, Puzzle, Step};

/// Every legal order of the known steps is a solution, and so is each image of one under the puzzle's
/// symmetries. The puzzle is unique exactly when that accounts for all its solutions.
pub fn is_unique(puzzle: &Puzzle, steps: &[Step], solutions: &BigUint) -> bool {
    let sorted = |mut steps: Vec<Step>| {
        steps.sort_unstable();
        steps
    };
    let images: FxHashSet<Vec<Step>> =
        puzzle.symmetries().iter().map(|s| sorted(steps.iter().map(|&step| s.step(step)).collect())).collect();
    steps.len() <= 128
        && orders(&sorted(steps.to_vec()), puzzle.start, 0, &mut FxHashMap::default()) * images.len() == *solutions
}

/// The number of legal orders of the steps not yet `played`. Equal steps are played first to last, so count once.
fn orders(steps: &[Step], position: Position, played: u128, known: &mut FxHashMap<u128, BigUint>) -> BigUint {
    if played.count_ones() as usize == steps.len() {
        return 1u8.into();
    }
    if let Some(count) = known.get(&played) {
        return count.clone();
    }
    let is_played = |index: usize| played >> index & 1 == 1;
    let is_next =
        |&index: &usize| !is_played(index) && (index == 0 || steps[index - 1] != steps[index] || is_played(index - 1));
    let options = (0..steps.len()).filter(is_next).filter_map(|index| Some((index, position.after(steps[index])?)));
    let count: BigUint = options.map(|(index, next)| orders(steps, next, played | 1 << index, known)).sum();
    known.insert(played, count.clone());
    count
}
