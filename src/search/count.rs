//! Exact numbers of solutions and positions.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::counters;
use super::mover::{Brood, Direction, Mover};
use super::pagodas::Pagodas;
use super::stepper::{SHARE, Stepper};
use super::sweep;
use super::table::Places;
use super::word::{Word, with_word};
use crate::budget::{Budget, Stop};
use crate::rules::{Class, Puzzle, Rules};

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
    match puzzle.rules {
        _ if puzzle.goal.is_met(puzzle.start) => {
            Ok(Counts { solutions: 1u8.into(), winning_positions: 1, win_chance: 1.0 })
        }
        _ if puzzle.length() == 0 => Ok(Counts::default()),
        Rules::PortAndSweep => counters::count(puzzle, budget),
        Rules::Jumps if !Class::allows(puzzle) => Ok(Counts::default()),
        Rules::Jumps => with_word!(puzzle.board, count_jumps(puzzle, budget)),
    }
}

/// The number of positions after each number of jumps, up to the puzzle's symmetries, until the game ends.
pub fn reachable(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<u64>, Stop> {
    match puzzle.rules {
        Rules::Jumps => with_word!(puzzle.board, reachable_by_jumps(puzzle, budget)),
        Rules::PortAndSweep => counters::reachable(puzzle, budget),
    }
}

fn reachable_by_jumps<W: Word>(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<u64>, Stop> {
    let mover = Mover::new(&puzzle.board, &puzzle.symmetries());
    let mut stepper = Stepper::new(&puzzle.board, &mover, budget);
    let (mut layer, no_pruning) = (vec![W::pack(puzzle.start.pegs())], Pagodas::new(puzzle));
    let mut sizes = vec![1];
    for _ in 0..puzzle.length() {
        stepper.held = size_of_val(&layer[..]);
        layer = stepper.next(&layer, &no_pruning)?;
        sizes.push(layer.len() as u64);
    }
    Ok(sizes)
}

fn count_jumps<W: Word>(puzzle: &Puzzle, budget: &Budget) -> Result<Counts, Stop> {
    let mover = Mover::<W>::new(&puzzle.board, &puzzle.symmetries());
    let layers = sweep::winning(puzzle, &mover, budget)?.layers;
    if layers[0].is_empty() {
        return Ok(Counts::default());
    }
    let (solutions, win_chance) = match tally::<W, u128>(&layers, &mover, budget)? {
        (u128::MAX, _) => tally::<W, BigUint>(&layers, &mover, budget)?,
        (solutions, chance) => (solutions.into(), chance),
    };
    Ok(Counts { solutions, win_chance, winning_positions: layers.iter().map(|layer| layer.len() as u64).sum() })
}

/// A number of solutions. `u128` sticks at its maximum, and the count is then done again without a limit.
trait Paths: Clone + Default + From<u8> + Send + Sync {
    fn add(&mut self, more: &Self);
}

impl Paths for u128 {
    #[inline(always)]
    fn add(&mut self, more: &Self) {
        *self = self.saturating_add(*more);
    }
}

impl Paths for BigUint {
    fn add(&mut self, more: &Self) {
        *self += more;
    }
}

/// Works back from the finish. A position's solutions are the sum of its children's, and its chance their mean.
fn tally<W: Word, P: Paths>(layers: &[Vec<W>], mover: &Mover<W>, budget: &Budget) -> Result<(P, f64), Stop> {
    let held: usize = layers.iter().map(|layer| size_of_val(&layer[..])).sum();
    // The first value is for every position that loses, which saves a branch on each child.
    let mut later = vec![(P::from(1), 1.0); 1 + layers[layers.len() - 1].len()];
    later[0] = (P::default(), 0.0);
    let (mut values, mut places, mut next_places) = (Vec::new(), Places::new(), Places::new());
    places.list(&layers[layers.len() - 1]);
    for parents in layers[..layers.len() - 1].iter().rev() {
        budget.spend(parents.len() as u64)?;
        budget.hold(held + (parents.len() + later.len()) * (size_of::<(P, f64)>() + 6 * (size_of::<W>() + 4)))?;
        values.clear();
        values.resize(1 + parents.len(), (P::default(), 0.0));
        let fill = |(parents, values): (&[W], &mut [(P, f64)])| {
            let (mut brood, mut found, mut doubts) = (Brood::default(), Vec::new(), Vec::new());
            for (parents, values) in parents.chunks(Brood::<W>::PARENTS).zip(values.chunks_mut(Brood::<W>::PARENTS)) {
                mover.expand(parents, Direction::Forward, &mut brood);
                places.find(brood.children(), &mut found, &mut doubts);
                for (family, value) in brood.families().zip(values) {
                    let (mut paths, mut chance) = (P::default(), 0.0);
                    for &place in &found[family.clone()] {
                        paths.add(&later[place as usize].0);
                        chance += later[place as usize].1;
                    }
                    *value = (paths, chance / family.len() as f64);
                }
            }
        };
        if parents.len() <= SHARE {
            fill((parents, &mut values[1..]));
            next_places.list(parents);
        } else {
            rayon::join(
                || next_places.list(parents),
                || parents.par_chunks(SHARE).zip(values[1..].par_chunks_mut(SHARE)).for_each(fill),
            );
        }
        std::mem::swap(&mut later, &mut values);
        std::mem::swap(&mut places, &mut next_places);
    }
    Ok(later.swap_remove(1))
}
