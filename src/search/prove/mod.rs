//! Finding proofs by weights: pagoda functions, case splits, and exits with branch and bound.

pub mod pagodas;
mod relaxation;
mod splits;

use std::ops::RangeInclusive;

use microlp::ComparisonOp;

use self::relaxation::{Relaxation, any_times};
use crate::budget::Budget;
use crate::proof::Case;
use crate::rules::{Goal, Holes, Puzzle};

/// The deepest that cases may nest. It bounds recursion here and in the reader of proof files.
pub const MAX_DEPTH: usize = 200;

/// How hard to try.
#[derive(Clone, Copy)]
pub struct ProofEffort {
    /// How many times to split on a first or last jump that is not forced.
    pub splits: usize,
    /// Whether to use the exit rule and whole numbers.
    pub whole_numbers: bool,
}

/// Looks for a proof. Failing to find one means nothing.
pub fn prove(puzzle: &Puzzle, effort: ProofEffort, budget: &Budget) -> Option<Case> {
    Relaxation::charge(puzzle, budget).ok()?;
    let relaxation = Relaxation::new(puzzle)?;
    if let Some(certificate) = relaxation.certificate(&any_times(puzzle)) {
        return Some(Case::Weights(certificate));
    }
    if puzzle.length() == 0 {
        return None;
    }
    let last = match puzzle.goal() {
        Goal::Holes(finish) => Some(splits::by_last_jump(puzzle, finish)),
        Goal::Leave(1) => {
            return prove_each(splits::by_last_hole(puzzle), effort, budget).map(Case::LastHole);
        }
        Goal::Leave(_) => None,
    };
    let first = splits::by_first_jump(puzzle);
    let (options, split): (_, fn(_) -> Case) = match last {
        Some(last) if last.len() < first.len() => (last, Case::LastJump),
        _ => (first, Case::FirstJump),
    };
    if options.len() <= 1 {
        return prove_each(options, effort, budget).map(split);
    }
    if effort.whole_numbers
        && let Some(case) =
            Brancher::new(puzzle, budget).refute(relaxation, &mut any_times(puzzle), 0)
    {
        return Some(case);
    }
    prove_each(
        options,
        ProofEffort {
            splits: effort.splits.checked_sub(1)?,
            ..effort
        },
        budget,
    )
    .map(split)
}

fn prove_each<K>(
    options: Vec<(K, Puzzle)>,
    effort: ProofEffort,
    budget: &Budget,
) -> Option<Vec<(K, Case)>> {
    options
        .into_iter()
        .map(|(key, rest)| Some((key, prove(&rest, effort, budget)?)))
        .collect()
}

/// Branch and bound on how often each jump is played.
struct Brancher<'a> {
    puzzle: &'a Puzzle,
    budget: &'a Budget<'a>,
    /// Each region for the exit rule, with the indices of the jumps that leave it.
    regions: Vec<(Holes, Vec<usize>)>,
    /// Indices of jumps, outermost first: the edge of a board leaves the fewest choices.
    order: Vec<usize>,
}

impl<'a> Brancher<'a> {
    fn new(puzzle: &'a Puzzle, budget: &'a Budget) -> Self {
        let board = puzzle.board();
        let jumps = puzzle.board().jumps();
        let leaving = |region: Holes| {
            (0..jumps.len())
                .filter(|&index| {
                    (region & jumps[index].holes()) != Holes::NONE
                        && !region.contains(jumps[index].to())
                })
                .collect()
        };
        let regions = rectangles(puzzle)
            .into_iter()
            .map(|region| (region, leaving(region)))
            .collect();
        let remoteness = crate::search::compactness::remoteness(board);
        let mut order: Vec<usize> = (0..jumps.len()).collect();
        order.sort_by_cached_key(|&index| {
            -jumps[index]
                .holes()
                .iter()
                .map(|h| remoteness[h.index()])
                .sum::<i32>()
        });
        Self {
            puzzle,
            budget,
            regions,
            order,
        }
    }

    fn refute(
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
            let exits = |jumps: &[usize]| jumps.iter().map(|&jump| plays[jump]).sum::<f64>();
            let worst = self
                .regions
                .iter()
                .min_by(|a, b| exits(&a.1).total_cmp(&exits(&b.1)));
            match worst.filter(|(_, jumps)| exits(jumps) < 1.999) {
                Some((region, jumps)) => relaxation = relaxation.with_exit(*region, jumps)?,
                None => break plays,
            }
        };
        let &index = self
            .order
            .iter()
            .find(|&&index| (plays[index] - plays[index].round()).abs() > 1e-4)?;
        let at_most = plays[index] as u32;
        let (least, most) = times[index].clone().into_inner();
        if depth + self.puzzle.board().size() >= MAX_DEPTH || !(least..most).contains(&at_most) {
            return None;
        }
        times[index] = least..=at_most;
        let few = self.refute(
            relaxation
                .clone()
                .with_bound(index, ComparisonOp::Le, at_most)?,
            times,
            depth + 1,
        )?;
        times[index] = at_most + 1..=most;
        let more = self.refute(
            relaxation.with_bound(index, ComparisonOp::Ge, at_most + 1)?,
            times,
            depth + 1,
        )?;
        times[index] = least..=most;
        Some(Case::Times {
            jump: self.puzzle.board().jumps()[index],
            at_most,
            cases: Box::new([few, more]),
        })
    }
}

/// The rectangles of 3 to 12 holes that go from full to empty.
fn rectangles(puzzle: &Puzzle) -> Vec<Holes> {
    let board = puzzle.board();
    let emptied = match puzzle.goal() {
        Goal::Holes(finish) => puzzle.start().pegs() - finish,
        Goal::Leave(_) => return Vec::new(),
    };
    let mut regions = Vec::new();
    for corner in board.coords() {
        for (columns, rows) in
            (1..=12).flat_map(|columns| (1..=12 / columns).map(move |rows| (columns, rows)))
        {
            let points = (0..columns * rows)
                .map(|n| corner.along(crate::rules::Coord::new(n % columns, n / columns), 1));
            let region: Option<Holes> = points.map(|point| board.hole_at(point)).collect();
            regions.extend(
                region.filter(|region| region.len() >= 3 && (*region - emptied).is_empty()),
            );
        }
    }
    regions
}
