//! Branch and bound on how often each jump is played, with John Beasley's exit rule as cuts.

use std::ops::RangeInclusive;

use microlp::ComparisonOp;

use super::MAX_DEPTH;
use super::relaxation::Relaxation;
use crate::budget::Budget;
use crate::proof::Case;
use crate::rules::{Coord, Goal, Holes, Puzzle, Step};
use crate::search::compactness::remoteness;

const REGION_SIZES: RangeInclusive<i32> = 3..=12;

/// Holes that go from full to empty, and so need two jumps that take a peg from them and land outside.
struct Region {
    holes: Holes,
    /// The indices of such jumps.
    exits: Vec<usize>,
}

impl Region {
    fn new(holes: Holes, jumps: &[Step]) -> Self {
        let is_exit = |jump: Step| !(holes & jump.holes()).is_empty() && !holes.contains(jump.to());
        let exits = (0..jumps.len())
            .filter(|&index| is_exit(jumps[index]))
            .collect();
        Self { holes, exits }
    }

    fn exits_in(&self, plays: &[f64]) -> f64 {
        self.exits.iter().map(|&jump| plays[jump]).sum()
    }
}

pub struct Brancher<'a> {
    puzzle: &'a Puzzle,
    budget: &'a Budget<'a>,
    regions: Vec<Region>,
    /// Indices of jumps, outermost first: the edge of a board leaves the fewest choices.
    order: Vec<usize>,
}

impl<'a> Brancher<'a> {
    pub fn new(puzzle: &'a Puzzle, budget: &'a Budget) -> Self {
        let jumps = puzzle.steps();
        let regions = rectangles(puzzle)
            .into_iter()
            .map(|holes| Region::new(holes, jumps))
            .collect();
        let remoteness = remoteness(puzzle.board());
        let mut order: Vec<usize> = (0..jumps.len()).collect();
        order.sort_by_cached_key(|&index| {
            let holes = jumps[index].holes().iter();
            -holes.map(|hole| remoteness[hole.index()]).sum::<i32>()
        });
        Self {
            puzzle,
            budget,
            regions,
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
            match self.most_broken(&plays) {
                Some(region) => relaxation = relaxation.with_exit(region.holes, &region.exits)?,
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

    /// The region with the fewest exits, if that is under two.
    fn most_broken(&self, plays: &[f64]) -> Option<&Region> {
        let counted = self
            .regions
            .iter()
            .map(|region| (region, region.exits_in(plays)));
        let (region, exits) = counted.min_by(|one, other| one.1.total_cmp(&other.1))?;
        (exits < 1.999).then_some(region)
    }
}

/// The small rectangles that go from full to empty.
fn rectangles(puzzle: &Puzzle) -> Vec<Holes> {
    let board = puzzle.board();
    let emptied = match puzzle.goal() {
        Goal::Holes(finish) => puzzle.start().pegs() - finish,
        Goal::Leave(_) => return Vec::new(),
    };
    let largest = *REGION_SIZES.end();
    let mut regions = Vec::new();
    for corner in board.coords() {
        for columns in 1..=largest {
            for rows in
                (1..=largest / columns).filter(|rows| REGION_SIZES.contains(&(columns * rows)))
            {
                let offsets = (0..columns * rows).map(|n| Coord::new(n % columns, n / columns));
                let region: Option<Holes> = offsets
                    .map(|offset| board.hole_at(corner.along(offset, 1)))
                    .collect();
                if let Some(region) = region
                    && (region - emptied).is_empty()
                {
                    regions.push(region);
                }
            }
        }
    }
    regions
}
