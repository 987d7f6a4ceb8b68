//! Exact numbers of solutions and positions.

use num_bigint::BigUint;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::counters;
use super::mover::{Brood, Direction, Mover};
use super::pagodas::Pagodas;
use super::stepper::{SHARE, Stepper};
use super::sweep;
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
    let mut later = vec![(P::from(1), 1.0); layers[layers.len() - 1].len()];
    for pair in layers.windows(2).rev() {
        let (parents, children) = (&pair[0], &pair[1]);
        budget.spend(parents.len() as u64)?;
        budget.hold(held + (parents.len() + 2 * children.len()) * (size_of::<(P, f64)>() + size_of::<W>()))?;
        let places: FxHashMap<W, u32> = children.iter().copied().zip(0..).collect();
        let mut values = vec![(P::default(), 0.0); parents.len()];
        let fill = |(parents, values): (&[W], &mut [(P, f64)])| {
            let mut brood = Brood::default();
            for (parents, values) in parents.chunks(Brood::<W>::PARENTS).zip(values.chunks_mut(Brood::<W>::PARENTS)) {
                mover.expand(parents, Direction::Forward, &mut brood);
                for (family, (paths, chance)) in brood.families().zip(values) {
                    for &place in brood.children()[family.clone()].iter().filter_map(|child| places.get(child)) {
                        paths.add(&later[place as usize].0);
                        *chance += later[place as usize].1;
                    }
                    *chance /= family.len() as f64;
                }
            }
        };
        parents.par_chunks(SHARE).zip(values.par_chunks_mut(SHARE)).for_each(fill);
        later = values;
    }
    Ok(later.swap_remove(0))
}
