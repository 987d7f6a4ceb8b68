//! Exact numbers of solutions and positions.

mod endgames;
pub mod odds;
mod table;
mod tally;

use num_bigint::BigUint;

use self::tally::{Halt, tally};
use crate::budget::{Budget, Stop};
use crate::rules::{Class, Puzzle, Rules};
use crate::search::bits::cost::nanos_to_set_up;
use crate::search::bits::jumps::JumpGenerator;
use crate::search::bits::word::{Word, with_word};
use crate::search::layers;
use crate::search::layers::stepper::Stepper;
use crate::search::layers::sweep::{Complementer, mirror_of};
use crate::search::port_and_sweep;
use crate::search::prove::pagodas::Pagodas;

/// A puzzle's figures. The default is an impossible puzzle's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counts {
    /// The number of different sequences of jumps that win.
    pub solutions: BigUint,
    /// The positions that lie on some solution, up to the puzzle's symmetries, first and last included.
    pub winning_positions: u64,
    /// The chance of winning when each jump is picked uniformly from the legal ones.
    pub win_chance: f64,
}

/// Counts a puzzle's solutions.
pub fn count(puzzle: &Puzzle, budget: &Budget) -> Result<Counts, Stop> {
    if puzzle.is_won(puzzle.start()) {
        return Ok(Counts {
            solutions: 1u8.into(),
            winning_positions: 1,
            win_chance: 1.0,
        });
    }
    if puzzle.length() == 0 {
        return Ok(Counts::default());
    }
    match puzzle.rules() {
        Rules::Jumps => with_word!(puzzle.board(), count_jumps(puzzle, budget)),
        Rules::PortAndSweep => count_port_and_sweep(puzzle, budget),
    }
}

/// The number of positions after each number of jumps, up to the puzzle's symmetries, until the game ends.
pub fn reachable(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<u64>, Stop> {
    match puzzle.rules() {
        Rules::Jumps => with_word!(puzzle.board(), reachable_by_jumps(puzzle, budget)),
        Rules::PortAndSweep => port_and_sweep::reachable(puzzle, budget),
    }
}

fn reachable_by_jumps<W: Word>(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<u64>, Stop> {
    budget.spend_nanos(nanos_to_set_up(puzzle.board()))?;
    let generator = JumpGenerator::new(puzzle.board(), &puzzle.symmetries());
    if let Some(flood) = layers::flood_for(puzzle, &generator, puzzle.length(), budget) {
        return flood.reachable(puzzle, budget)?.sizes(puzzle, budget);
    }
    let mut stepper = Stepper::new(puzzle.board(), &generator, budget);
    let mut layer = vec![W::pack(puzzle.start().pegs())];
    let no_pruning = Pagodas::new(puzzle);
    let mut sizes = vec![1];
    for _ in 0..puzzle.length() {
        stepper.hold(&layer)?;
        let next = stepper.next(&layer, &no_pruning)?;
        stepper.release(layer.len());
        layer = next;
        sizes.push(layer.len() as u64);
    }
    Ok(sizes)
}

fn count_jumps<W: Word>(puzzle: &Puzzle, budget: &Budget) -> Result<Counts, Stop> {
    if !Class::allows(puzzle) {
        return Ok(Counts::default());
    }
    budget.spend_nanos(nanos_to_set_up(puzzle.board()))?;
    let generator = JumpGenerator::<W>::new(puzzle.board(), &puzzle.symmetries());
    let mirror = mirror_of(puzzle);
    let played = mirror.map_or(0, |_| puzzle.length().div_ceil(2));
    let layers = layers::winning_after(played, puzzle, &generator, budget)?;
    if layers[0].is_empty() {
        return Ok(Counts::default());
    }
    let sizes: Vec<u64> = layers.iter().map(|layer| layer.len() as u64).collect();
    // Each layer that was left out is as large as its mirror image.
    let winning_positions = sizes.iter().chain(sizes.iter().rev().take(played)).sum();
    let halt = match mirror {
        Some(mirror) => Halt::Middle {
            mirror: Complementer::new(puzzle, mirror, &generator),
            is_even: puzzle.length().is_multiple_of(2),
        },
        None => Halt::Start,
    };
    let odds = tally(layers, &halt, &generator, budget)?;
    Ok(Counts {
        solutions: odds.solutions,
        win_chance: odds.win_chance,
        winning_positions,
    })
}

fn count_port_and_sweep(puzzle: &Puzzle, budget: &Budget) -> Result<Counts, Stop> {
    let winning = port_and_sweep::winning(puzzle, budget)?;
    let start = winning.get(&puzzle.start()).cloned().unwrap_or_default();
    Ok(Counts {
        solutions: start.solutions,
        win_chance: start.win_chance,
        winning_positions: port_and_sweep::up_to_symmetry(puzzle, winning.keys(), budget)?,
    })
}
