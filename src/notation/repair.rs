//! The one slip that stands between a list of jumps and a solution.

use crate::rules::{Fault, Hop, Position, Puzzle, Solution, Step};

/// One change to a list of jumps. Indices count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Play this step instead of the jump at an index.
    Change(usize, Step),
    /// Play this step before the jump at an index.
    Add(usize, Step),
    /// Leave out a jump.
    Remove(usize),
    /// Exchange two jumps.
    Swap(usize, usize),
}

/// One change to a list of jumps, and the solution that it gives.
#[derive(Clone, Debug)]
pub struct Repair {
    /// The change.
    pub edit: Edit,
    /// The result.
    pub solution: Solution,
}

impl Repair {
    /// Looks for a repair, as near as possible to where the replay went wrong.
    pub fn find(puzzle: &Puzzle, hops: &[Hop]) -> Option<Self> {
        if hops.len().abs_diff(puzzle.length()) > 1 {
            return None;
        }
        let mut positions = vec![puzzle.start()];
        for hop in hops {
            let Ok((_, next)) = hop.play(
                puzzle.board(),
                puzzle.rules(),
                positions[positions.len() - 1],
            ) else {
                break;
            };
            positions.push(next);
        }
        for (index, &position) in positions.iter().enumerate().rev() {
            for edit in Edit::all_at(index, position, puzzle, hops.len()) {
                if let Ok(solution) = edit.apply(puzzle, hops) {
                    return Some(Self { edit, solution });
                }
            }
        }
        None
    }

    /// The step that the repair brings in, if any.
    pub fn new_step(&self) -> Option<Step> {
        if let Edit::Change(_, step) | Edit::Add(_, step) = self.edit {
            Some(step)
        } else {
            None
        }
    }
}

impl Edit {
    /// The edits at an index that would leave a list of so many jumps with the right length.
    fn all_at(index: usize, position: Position, puzzle: &Puzzle, jumps: usize) -> Vec<Self> {
        let options = puzzle.options(position).map(|(step, _)| step);
        if jumps < puzzle.length() {
            return options.map(|step| Self::Add(index, step)).collect();
        }
        if index == jumps {
            return Vec::new();
        }
        if jumps > puzzle.length() {
            return vec![Self::Remove(index)];
        }
        let changes = options.map(|step| Self::Change(index, step));
        let swaps = (index + 1..jumps).map(|later| Self::Swap(index, later));
        changes.chain(swaps).collect()
    }

    fn apply(self, puzzle: &Puzzle, hops: &[Hop]) -> Result<Solution, Fault> {
        let mut hops = hops.to_vec();
        match self {
            Self::Change(index, step) => hops[index] = Hop::of(puzzle.board(), step),
            Self::Add(index, step) => hops.insert(index, Hop::of(puzzle.board(), step)),
            Self::Remove(index) => {
                hops.remove(index);
            }
            Self::Swap(one, other) => hops.swap(one, other),
        }
        Solution::replay(puzzle, hops)
    }
}
