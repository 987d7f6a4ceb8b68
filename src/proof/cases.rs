//! Splitting a puzzle into cases, each of which ends in a certificate.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{FarkasCertificate, Flaw, require};
use crate::budget::Budget;
use crate::rules::{Class, Goal, Hole, Holes, Position, Puzzle, Step};

/// A step of a proof. A split may leave out a case that is a turn or reflection of one that it has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Case {
    /// A contradiction.
    Weights(FarkasCertificate),
    /// One case for each hole on which the position class lets the last peg stand.
    LastHole(Vec<(Hole, Case)>),
    /// One case for each legal first jump.
    FirstJump(Vec<(Step, Case)>),
    /// One case for each jump that could be the last.
    LastJump(Vec<(Step, Case)>),
    /// A jump is played a whole number of times.
    Times {
        /// The jump.
        jump: Step,
        /// Where the cases part.
        at_most: u32,
        /// It is played that often at most; it is played more often.
        cases: Box<[Case; 2]>,
    },
}

impl Case {
    /// What is left to prove for each last hole.
    pub fn last_holes(puzzle: &Puzzle) -> Vec<(Hole, Puzzle)> {
        let holes = Class::of(puzzle.board(), puzzle.start().pegs()).last_holes(puzzle.board());
        holes
            .iter()
            .map(|hole| (hole, puzzle.with_goal(Goal::Holes(Holes::only(hole)))))
            .collect()
    }

    /// What is left to prove for each first jump.
    pub fn first_jumps(puzzle: &Puzzle) -> Vec<(Step, Puzzle)> {
        puzzle
            .options(puzzle.start())
            .map(|(jump, next)| (jump, puzzle.starting_from(next)))
            .collect()
    }

    /// What is left to prove for each last jump.
    pub fn last_jumps(puzzle: &Puzzle) -> Vec<(Step, Puzzle)> {
        let finish = Position::new(puzzle.goal().stars());
        let before = |&jump| {
            Some((
                jump,
                puzzle.with_goal(Goal::Holes(finish.before(jump)?.pegs())),
            ))
        };
        puzzle.board().jumps().iter().filter_map(before).collect()
    }

    /// The cases directly under this one.
    pub fn children(&self) -> Vec<&Case> {
        match self {
            Self::Weights(_) => Vec::new(),
            Self::LastHole(cases) => cases.iter().map(|(_, case)| case).collect(),
            Self::FirstJump(cases) | Self::LastJump(cases) => {
                cases.iter().map(|(_, case)| case).collect()
            }
            Self::Times { cases, .. } => cases.iter().collect(),
        }
    }

    /// This case and all under it, each before its children.
    pub fn walk(&self) -> Vec<&Case> {
        std::iter::once(self)
            .chain(self.children().into_iter().flat_map(Self::walk))
            .collect()
    }

    /// No jump can be played more often than there are jumps in all.
    pub(crate) fn any_times(puzzle: &Puzzle) -> Vec<RangeInclusive<u32>> {
        vec![0..=puzzle.length() as u32; puzzle.board().jumps().len()]
    }

    pub(super) fn check(&self, puzzle: &Puzzle, budget: &Budget) -> Result<(), Flaw> {
        let jumps = puzzle.board().jumps().len() as u64;
        budget.visit(jumps, 20 * jumps)?;
        let has_jumps = puzzle.length() > 0;
        match (self, puzzle.goal()) {
            (Self::LastHole(cases), Goal::Leave(1)) => {
                check_split(cases, &Self::last_holes(puzzle), budget)
            }
            (Self::FirstJump(cases), _) if has_jumps => {
                check_split(cases, &Self::first_jumps(puzzle), budget)
            }
            (Self::LastJump(cases), Goal::Holes(_)) if has_jumps => {
                check_split(cases, &Self::last_jumps(puzzle), budget)
            }
            _ => self.check_times(puzzle, &Self::any_times(puzzle), budget),
        }
    }

    // Other splits may not come under one on `times`, whose bounds they would neither keep nor mirror.
    fn check_times(
        &self,
        puzzle: &Puzzle,
        times: &[RangeInclusive<u32>],
        budget: &Budget,
    ) -> Result<(), Flaw> {
        budget.spend_nanos(20 * times.len() as u64)?;
        match self {
            Self::Weights(certificate) => {
                budget.spend_nanos(5 * times.len() as u64 * certificate.exits.len() as u64)?;
                certificate.check(puzzle, times)
            }
            Self::Times {
                jump,
                at_most,
                cases,
            } => {
                let index = puzzle
                    .board()
                    .jumps()
                    .iter()
                    .position(|known| known == jump)
                    .ok_or(Flaw::DoesNotApply)?;
                let (least, most) = times[index].clone().into_inner();
                require((least..most).contains(at_most), Flaw::DoesNotApply)?;
                let mut times = times.to_vec();
                cases
                    .iter()
                    .zip([least..=*at_most, at_most + 1..=most])
                    .try_for_each(|(case, range)| {
                        times[index] = range;
                        case.check_times(puzzle, &times, budget)
                    })
            }
            _ => Err(Flaw::DoesNotApply),
        }
    }
}

fn check_split<K: PartialEq>(
    cases: &[(K, Case)],
    needed: &[(K, Puzzle)],
    budget: &Budget,
) -> Result<(), Flaw> {
    let mut shapes = Vec::new();
    for (_, rest) in needed {
        budget.spend_nanos(4 * (rest.board().symmetries().len() * rest.board().size()) as u64)?;
        shapes.push(rest.shape());
    }
    let mut proved = BTreeSet::new();
    for (key, case) in cases {
        let index = needed
            .iter()
            .position(|(option, _)| option == key)
            .ok_or(Flaw::DoesNotApply)?;
        case.check(&needed[index].1, budget)?;
        proved.insert(shapes[index]);
    }
    require(
        shapes.iter().all(|shape| proved.contains(shape)),
        Flaw::MissingCase,
    )
}
