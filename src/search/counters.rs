//! Port-and-Sweep's search: every position, layer by layer. Its steps are few, so the layers stay small.

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::count::Counts;
use super::settle::Claim;
use crate::budget::{Budget, Stop};
use crate::proof::Proof;
use crate::rules::{Position, Puzzle, Step};

type Layer = FxHashSet<Position>;

fn layers(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<Layer>, Stop> {
    let mut layers = vec![Layer::from_iter([puzzle.start()])];
    let mut held = 0;
    for played in 0..puzzle.length() {
        let mut next = Layer::default();
        for (index, &position) in layers[played].iter().enumerate() {
            if index % 256 == 0 {
                budget.spend(2048)?;
                budget.hold((held + 2 * next.capacity()) * size_of::<Position>())?;
            }
            next.extend(puzzle.options(position).map(|(_, child)| child));
        }
        held += next.capacity();
        layers.push(next);
    }
    Ok(layers)
}

fn up_to_symmetry<'a>(puzzle: &Puzzle, positions: impl Iterator<Item = &'a Position>) -> u64 {
    let symmetries = puzzle.symmetries();
    positions
        .filter(|&&position| {
            symmetries[1..]
                .iter()
                .all(|s| s.position(position) >= position)
        })
        .count() as u64
}

pub fn reachable(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<u64>, Stop> {
    Ok(layers(puzzle, budget)?
        .iter()
        .map(|layer| up_to_symmetry(puzzle, layer.iter()))
        .collect())
}

/// For each position that lies on a solution, its number of solutions and its chance.
pub fn winning(
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<FxHashMap<Position, (BigUint, f64)>, Stop> {
    let mut values: FxHashMap<Position, (BigUint, f64)> = FxHashMap::default();
    for layer in layers(puzzle, budget)?.into_iter().rev() {
        budget.check()?;
        for position in layer {
            if puzzle.goal().is_met(position) {
                values.insert(position, (1u8.into(), 1.0));
                continue;
            }
            let children: Vec<_> = puzzle
                .options(position)
                .map(|(_, child)| values.get(&child))
                .collect();
            if children.iter().any(Option::is_some) {
                let solutions = children.iter().flatten().map(|value| &value.0).sum();
                let chance = children.iter().flatten().map(|value| value.1).sum::<f64>()
                    / children.len() as f64;
                values.insert(position, (solutions, chance));
            }
        }
    }
    Ok(values)
}

pub fn count(puzzle: &Puzzle, budget: &Budget) -> Result<Counts, Stop> {
    let values = winning(puzzle, budget)?;
    let (solutions, win_chance) = values.get(&puzzle.start()).cloned().unwrap_or_default();
    Ok(Counts {
        solutions,
        win_chance,
        winning_positions: up_to_symmetry(puzzle, values.keys()),
    })
}

/// Searches depth first, since a solution seldom needs every position.
pub(super) fn settle(puzzle: &Puzzle, budget: &Budget) -> Result<Claim, Stop> {
    fn solve(
        puzzle: &Puzzle,
        position: Position,
        seen: &mut Layer,
        budget: &Budget,
    ) -> Result<Option<Vec<Step>>, Stop> {
        if position.count() == puzzle.goal().count() {
            return Ok(puzzle.goal().is_met(position).then(Vec::new));
        }
        if !seen.insert(position) {
            return Ok(None);
        }
        if seen.len().is_multiple_of(256) {
            budget.spend(2048)?;
            budget.hold(3 * seen.capacity() * size_of::<Position>())?;
        }
        for (step, child) in puzzle.options(position) {
            if let Some(mut steps) = solve(puzzle, child, seen, budget)? {
                steps.insert(0, step);
                return Ok(Some(steps));
            }
        }
        Ok(None)
    }
    let steps = solve(puzzle, puzzle.start(), &mut Layer::default(), budget)?;
    Ok(steps.map_or(Claim::Proof(Proof::Exhaustion(Vec::new())), Claim::Steps))
}
