//! Branch and bound on how often each jump is played, with John Beasley's exit rule as cuts.

use std::ops::RangeInclusive;

use microlp::ComparisonOp;

use super::exits::Regions;
use super::relaxation::Relaxation;
use super::{MAX_DEPTH, ProofEffort};
use crate::budget::Budget;
use crate::proof::Case;
use crate::rules::Puzzle;
use crate::search::compactness::remoteness;

pub struct Brancher<'a> {
    puzzle: &'a Puzzle,
    budget: &'a Budget<'a>,
    regions: Regions<'a>,
    /// Indices of jumps, outermost first: the edge of a board leaves the fewest choices.
    order: Vec<usize>,
}

impl<'a> Brancher<'a> {
    pub fn new(puzzle: &'a Puzzle, effort: ProofEffort, budget: &'a Budget) -> Self {
        let jumps = puzzle.steps();

        let remoteness = remoteness(puzzle.board());
        let mut order: Vec<usize> = (0..jumps.len()).collect();
        order.sort_by_cached_key(|&index| {
            let holes = jumps[index].holes().iter();
            -holes.map(|hole| remoteness[hole.index()]).sum::<i32>()
        });
        Self {
            puzzle,
            budget,
            regions: Regions::new(puzzle, effort),
            order,
        }
    }

    /// Looks for a proof that no solution plays each jump within `times`.
    pub fn refute(
        &self,
        mut relaxation: Relaxation,
        times: &mut [RangeInclusive<u32>],
        depth: usize,
    ) -> Option<Case> {
        // Most exit rules never bind, so each is added only once the program breaks it.
        let plays = loop {
            relaxation.charge_again(depth, self.budget).ok()?;
            if relaxation.is_infeasible() {
                return relaxation.certificate(times).map(Case::Weights);
            }
            let plays = relaxation.times();
            match self.regions.broken_by(&plays) {
                Some(region) => {
                    let exits = self.regions.exits(region);
                    relaxation =
                        relaxation.with_exit(region, &exits, self.regions.needed(region))?;
                }
                None => break plays,
            }
        };
        let is_fractional = |&index: &usize| (plays[index] - plays[index].round()).abs() > 1e-4;
        let index = self.order.iter().copied().find(is_fractional)?;
        let at_most = plays[index] as u32;
        let (least, most) = times[index].clone().into_inner();
        if depth + self.puzzle.board().size() >= MAX_DEPTH || !(least..most).contains(&at_most) {
            return None;
        }
        times[index] = least..=at_most;
        let seldom = relaxation
            .clone()
            .with_bound(index, ComparisonOp::Le, at_most)?;
        let few = self.refute(seldom, times, depth + 1)?;
        times[index] = at_most + 1..=most;
        let often = relaxation.with_bound(index, ComparisonOp::Ge, at_most + 1)?;
        let more = self.refute(often, times, depth + 1)?;
        times[index] = least..=most;
        Some(Case::Times {
            jump: self.puzzle.steps()[index],
            at_most,
            cases: Box::new([few, more]),
        })
    }
}
