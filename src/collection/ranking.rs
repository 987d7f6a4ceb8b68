//! Fair credit: which solutions repeat which, and the order in which they are listed.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::SolutionEntry;
use crate::notation::Date;
use crate::parallel;
use crate::rules::{Puzzle, Solution, Step, Symmetry};

/// How one solution repeats another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Same,
    Turned,
    Reordered,
}

impl Likeness {
    /// Of two solutions with the same [`Fingerprint`].
    pub(super) fn of(original: &Solution, repeat: &Solution) -> Self {
        let mut symmetries = original.puzzle().board().symmetries().iter();
        if original.steps() == repeat.steps() {
            Self::Same
        } else if symmetries.any(|symmetry| turned_steps(original, symmetry) == repeat.steps()) {
            Self::Turned
        } else {
            Self::Reordered
        }
    }

    /// As the command line says it.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Same => "jump for jump",
            Self::Turned => "turned or mirrored",
            Self::Reordered => "with its jumps in another order",
        }
    }

    /// The end of the ids of its messages.
    pub fn id(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::Turned => "turned",
            Self::Reordered => "reordered",
        }
    }
}

/// What solutions share if they are turns or reflections of each other, or differ only in their order.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Fingerprint {
    /// The puzzle in the orientation that its turns and reflections share.
    pub upright: Puzzle,
    sorted_steps: Vec<Step>,
}

fn turned_steps(solution: &Solution, symmetry: &Symmetry) -> Vec<Step> {
    solution
        .steps()
        .iter()
        .map(|&step| symmetry.step(step))
        .collect()
}

impl Fingerprint {
    pub fn of(solution: &Solution) -> Self {
        let puzzle = solution.puzzle();
        let (goal, start) = puzzle.shape();
        let upright = puzzle.starting_from(start).with_goal(goal);
        let sorted = |symmetry| {
            let mut steps = turned_steps(solution, symmetry);
            steps.sort_unstable();
            steps
        };
        let turns_upright = puzzle
            .board()
            .symmetries()
            .iter()
            .filter(|symmetry| puzzle.turned(symmetry) == upright);
        let sorted_steps = turns_upright.map(sorted).min().unwrap_or_default();
        Self {
            upright,
            sorted_steps,
        }
    }
}

/// How long a solution has been on file, from the longest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Seniority {
    BuiltIn,
    OnFile,
    New,
}

/// A solution, with what decides its claim to the credit.
pub(super) struct Claimant<'a> {
    pub solution: &'a Solution,
    pub date: Option<Date>,
    pub seniority: Seniority,
}

impl<'a> Claimant<'a> {
    pub fn of(entry: &'a SolutionEntry) -> Self {
        Self {
            solution: &entry.solution,
            date: entry.credit.date,
            seniority: if entry.is_built_in {
                Seniority::BuiltIn
            } else {
                Seniority::OnFile
            },
        }
    }

    /// Whether this came before another that is listed earlier. Dates decide, where both have one.
    /// A date does not put a newcomer before an older file that has none.
    fn precedes(&self, other: &Self) -> bool {
        match (self.date, other.date) {
            (Some(own), Some(others)) if own != others => own < others,
            _ => (self.seniority, self.date.is_none()) < (other.seniority, other.date.is_none()),
        }
    }
}

/// The earlier solutions that one is like.
#[derive(Clone, Copy)]
pub(super) struct Forerunners {
    /// The index of the first solution with the same jumps, if that is another.
    pub first_alike: Option<usize>,
    /// The index of the one that it copies. The same jumps in another number of moves are no copy.
    pub original: Option<usize>,
}

pub(super) fn fingerprints(claimants: &[Claimant]) -> Vec<Fingerprint> {
    parallel::map_cheap(claimants, |claimant| Fingerprint::of(claimant.solution))
}

pub(super) fn forerunners(claimants: &[Claimant], prints: &[Fingerprint]) -> Vec<Forerunners> {
    let moves: Vec<usize> = claimants
        .iter()
        .map(|claimant| claimant.solution.moves())
        .collect();
    // The first with each fingerprint, and the first with each fingerprint and number of moves.
    let mut firsts: FxHashMap<(&Fingerprint, Option<usize>), usize> = FxHashMap::default();
    for (index, print) in prints.iter().enumerate() {
        for key in [(print, None), (print, Some(moves[index]))] {
            let first = firsts.entry(key).or_insert(index);
            if claimants[index].precedes(&claimants[*first]) {
                *first = index;
            }
        }
    }
    let of_one = |(index, print)| {
        let other = |count| Some(firsts[&(print, count)]).filter(|&first| first != index);
        Forerunners {
            first_alike: other(None),
            original: other(Some(moves[index])),
        }
    };
    prints.iter().enumerate().map(of_one).collect()
}

/// A solution in a list.
#[derive(Clone)]
pub struct Ranked {
    pub entry: Arc<SolutionEntry>,
    /// The solution that it copies, and how.
    pub repeats: Option<(Arc<SolutionEntry>, Likeness)>,
}

/// Claimants by their moves and then by their dates, with none before the one that it copies.
/// Each is given as its index, with that of its original if it is a copy.
pub(super) fn order_of_merit(claimants: &[Claimant]) -> Vec<(usize, Option<usize>)> {
    let forerunners = forerunners(claimants, &fingerprints(claimants));
    let age = |index: usize| {
        let Claimant {
            date, seniority, ..
        } = claimants[index];
        (date.is_none(), date, seniority)
    };
    let mut order: Vec<usize> = (0..claimants.len()).collect();
    order.sort_by_cached_key(|&index| {
        let original = forerunners[index].original;
        let age = age(index).max(age(original.unwrap_or(index)));
        (claimants[index].solution.moves(), age, original.is_some())
    });
    let with_original = |index: usize| (index, forerunners[index].original);
    order.into_iter().map(with_original).collect()
}

/// Some solution files in their [`order_of_merit`].
pub fn ranked(entries: &[Arc<SolutionEntry>]) -> Vec<Ranked> {
    let claimants: Vec<Claimant> = entries.iter().map(|entry| Claimant::of(entry)).collect();
    let listed = |(index, original): (usize, Option<usize>)| {
        let entry = entries[index].clone();
        let original = original.map(|original| entries[original].clone());
        let with_likeness = |original: Arc<SolutionEntry>| {
            let likeness = Likeness::of(&original.solution, &entry.solution);
            (original, likeness)
        };
        Ranked {
            repeats: original.map(with_likeness),
            entry,
        }
    };
    order_of_merit(&claimants).into_iter().map(listed).collect()
}
