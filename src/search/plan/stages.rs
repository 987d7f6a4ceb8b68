//! A solution in stages, as a person would learn it.

use std::ops::Range;

use crate::rules::{Holes, Puzzle, Solution, Step};

/// What a stage is: one jump, or a purge of a block with some shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum StageKind {
    /// A single jump.
    Jump,
    /// Three pegs in a line.
    ThreePurge,
    /// Three pegs that all touch, on the triangular lattice.
    TrianglePurge,
    /// Two lines of three, side by side.
    SixPurge,
    /// A line of four and a line of three, with one end in common.
    LPurge,
}

impl StageKind {
    /// Its name in JSON and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jump => "jump",
            Self::ThreePurge => "three-purge",
            Self::TrianglePurge => "triangle-purge",
            Self::SixPurge => "six-purge",
            Self::LPurge => "L-purge",
        }
    }
}

/// One jump or one purge of a [`Plan`]. A single jump has no block, helpers or spare holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// What it is.
    pub kind: StageKind,
    /// Which of the solution's steps it takes, from 0.
    pub jumps: Range<usize>,
    /// The holes that it clears. All others end as they began.
    pub block: Holes,
    /// The pegs outside the block that it borrows, and puts back.
    pub helpers: Holes,
    /// The empty holes that it borrows, and leaves empty.
    pub spares: Holes,
}

/// A solution and its stages, which have been read from its replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    solution: Solution,
    stages: Vec<Stage>,
}

impl Plan {
    /// Replays the stages that a search found.
    ///
    /// # Panics
    /// If they are no solution, or a purge leaves a peg behind. That is a bug in the search.
    pub(super) fn found(puzzle: &Puzzle, parts: &[(StageKind, &[Step])]) -> Self {
        let steps = parts.iter().flat_map(|(_, steps)| steps.iter().copied());
        let solution = Solution::found(puzzle, steps);
        let positions = solution.positions();
        let mut stages = Vec::new();
        let mut first = 0;
        for &(kind, steps) in parts {
            let jumps = first..first + steps.len();
            first = jumps.end;
            let before = positions[jumps.start].pegs();
            let after = positions[jumps.end].pegs();
            let mut used = Holes::NONE;
            if kind != StageKind::Jump {
                assert!((after - before).is_empty(), "a purge only removes pegs");
                used = steps.iter().flat_map(|step| step.holes().iter()).collect();
            }
            stages.push(Stage {
                kind,
                jumps,
                block: used & (before - after),
                helpers: used & after,
                spares: used - before,
            });
        }
        Self { solution, stages }
    }

    /// A solution with each jump as a stage of its own.
    pub(super) fn of_jumps(solution: &Solution) -> Self {
        let jumps = solution.steps().chunks(1);
        let parts: Vec<_> = jumps.map(|jump| (StageKind::Jump, jump)).collect();
        Self::found(solution.puzzle(), &parts)
    }

    /// The whole solution.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The stages, in order. Every step is in exactly one.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }
}
