//! What a maintainer wants to know about a solution beyond whether it is right.

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{BoardEntry, PuzzleEntry, Shelf, SolutionEntry};
use crate::diagnostic::{Problem, Severity, counted};
use crate::rules::{Board, Goal, Hop, Position, Puzzle, Solution, Step};

/// A puzzle in the orientation that its turns and reflections share, with a solution's jumps in sorted order.
fn fingerprint(solution: &Solution) -> (Puzzle, Vec<Step>) {
    let puzzle = solution.puzzle();
    let (goal, start) = puzzle.shape();
    let upright = puzzle.starting_from(start).with_goal(goal);
    let sorted = puzzle
        .board()
        .symmetries()
        .iter()
        .filter(|symmetry| puzzle.turned(symmetry) == upright)
        .map(|symmetry| {
            let mut steps: Vec<Step> = solution
                .steps()
                .iter()
                .map(|&step| symmetry.step(step))
                .collect();
            steps.sort_unstable();
            steps
        });
    let steps = sorted.min().unwrap_or_default();
    (upright, steps)
}

/// Notes on some solutions: that one repeats another on file, or has fewer moves than all the others.
pub fn review(shelf: &Shelf, under_review: &[Arc<SolutionEntry>]) -> Vec<Problem> {
    if under_review.is_empty() {
        return Vec::new();
    }
    let names: FxHashSet<&str> = under_review
        .iter()
        .map(|entry| entry.place.source.name.as_str())
        .collect();
    let (solutions, puzzles) = (
        shelf.visible::<SolutionEntry>(),
        shelf.visible::<PuzzleEntry>(),
    );
    let others = solutions
        .iter()
        .filter(|entry| !names.contains(entry.place.source.name.as_str()));
    let answers = puzzles
        .iter()
        .filter_map(|entry| Some((entry.play.as_ref()?, &entry.place)));
    let all: Vec<_> = answers
        .chain(
            others
                .chain(under_review)
                .map(|entry| (&entry.solution, &entry.place)),
        )
        .collect();
    let prints: Vec<_> = all
        .par_iter()
        .with_min_len(256)
        .map(|(solution, _)| fingerprint(solution))
        .collect();

    let mut first_with: FxHashMap<&(Puzzle, Vec<Step>), usize> = FxHashMap::default();
    let mut best_two: FxHashMap<&Puzzle, Vec<(usize, usize)>> = FxHashMap::default();
    for (index, print) in prints.iter().enumerate() {
        first_with.entry(print).or_insert(index);
        let best = best_two.entry(&print.0).or_default();
        best.push((all[index].0.moves(), index));
        best.sort_unstable();
        best.truncate(2);
    }

    let mut notes = Vec::new();
    for (index, (solution, place)) in all.iter().enumerate().skip(all.len() - under_review.len()) {
        let (original, original_place) = all[first_with[&prints[index]]];
        if first_with[&prints[index]] != index {
            let is_image = || {
                original.puzzle().board().symmetries().iter().any(|s| {
                    original
                        .steps()
                        .iter()
                        .map(|&step| s.step(step))
                        .eq(solution.steps().iter().copied())
                })
            };
            let how = match original.steps() == solution.steps() {
                true => "jump for jump",
                false if is_image() => "turned or mirrored",
                false => "with its jumps in another order",
            };
            notes.push(place.error(
                "repeat",
                format!("this repeats {}, {how}", original_place.source.name),
            ));
        }
        if let [(moves, best), (next_moves, next)] = best_two[&prints[index].0][..]
            && best == index
            && moves < next_moves
        {
            let message = format!(
                "this has {}, which beats the fewest on file: {next_moves}, in {}",
                counted(moves, "move"),
                all[next].1.source.name
            );
            notes.push(place.error("record", message));
        }
    }
    notes
        .into_iter()
        .map(|note| note.with_severity(Severity::Note))
        .collect()
}

impl Shelf {
    /// A hint, if jumps that fail on one puzzle solve another, perhaps on another board.
    pub fn other_puzzle_advice(&self, meant: &Board, hops: &[Hop]) -> Option<String> {
        let solves = |puzzle: &Puzzle| Solution::replay(puzzle, hops.iter().copied()).ok();
        let built_in = Self::built_in().all::<PuzzleEntry>(&mut Default::default());
        if let Some(other) = built_in
            .iter()
            .find(|other| solves(&other.puzzle).is_some())
        {
            return Some(format!(
                "this solves another puzzle, `{}`, on the board `{}`",
                other.id, other.board.id
            ));
        }
        self.visible::<BoardEntry>().iter().find_map(|entry| {
            let empty = entry.board.hole_at(hops.first()?.to)?;
            let puzzle =
                Puzzle::single_vacancy(entry.board.clone(), empty, empty).with_goal(Goal::Leave(1));
            let end: Position = solves(&puzzle)?.positions().pop()?;
            let what = if *entry.board == *meant {
                "another puzzle on this board".into()
            } else {
                format!("a puzzle on another board, `{}`", entry.id)
            };
            Some(format!(
                "this solves {what}: {} empty, finishing on {}",
                hops[0].to,
                entry.board.names(end.pegs()).join(" ")
            ))
        })
    }
}
