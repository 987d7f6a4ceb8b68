//! What a maintainer wants to know about a solution beyond whether it is right.

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{PuzzleEntry, Shelf, SolutionEntry};
use crate::diagnostic::{Problem, Severity, SourceSpan, counted};
use crate::rules::{Puzzle, Solution, Step, Symmetry};

/// What solutions share if they are turns or reflections of each other, or differ only in their order.
#[derive(PartialEq, Eq, Hash)]
struct Fingerprint {
    /// The puzzle in the orientation that its turns and reflections share.
    upright: Puzzle,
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
    fn of(solution: &Solution) -> Self {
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

/// A solution in some file.
struct OnFile<'a> {
    solution: &'a Solution,
    place: &'a SourceSpan,
    is_under_review: bool,
}

/// Notes on some solutions: that one repeats another on file, or has fewer moves than all the others.
/// Of two under review that are alike, the later is the repeat.
pub fn review(shelf: &Shelf, under_review: &[Arc<SolutionEntry>]) -> Vec<Problem> {
    if under_review.is_empty() {
        return Vec::new();
    }
    let solutions = shelf.visible::<SolutionEntry>();
    let puzzles = shelf.visible::<PuzzleEntry>();
    let reviewed: FxHashSet<&str> = under_review
        .iter()
        .map(|entry| entry.place.source.name.as_str())
        .collect();
    let mut all = Vec::new();
    for entry in &puzzles {
        if let Some(solution) = &entry.play {
            all.push(OnFile {
                solution,
                place: &entry.place,
                is_under_review: false,
            });
        }
    }
    for entry in solutions
        .iter()
        .filter(|entry| !reviewed.contains(entry.place.source.name.as_str()))
    {
        all.push(OnFile {
            solution: &entry.solution,
            place: &entry.place,
            is_under_review: false,
        });
    }
    for entry in under_review {
        all.push(OnFile {
            solution: &entry.solution,
            place: &entry.place,
            is_under_review: true,
        });
    }
    let prints: Vec<Fingerprint> = all
        .par_iter()
        .with_min_len(256)
        .map(|file| Fingerprint::of(file.solution))
        .collect();

    let mut notes = repeats(&all, &prints);
    notes.extend(records(&all, &prints));
    notes
        .into_iter()
        .map(|note| note.with_severity(Severity::Note))
        .collect()
}

fn repeats(all: &[OnFile], prints: &[Fingerprint]) -> Vec<Problem> {
    let mut notes = Vec::new();
    let mut originals: FxHashMap<&Fingerprint, &OnFile> = FxHashMap::default();
    for (file, print) in all.iter().zip(prints) {
        let Some(original) = originals.get(print) else {
            originals.insert(print, file);
            continue;
        };
        if file.is_under_review {
            let how = likeness(original.solution, file.solution);
            notes.push(file.place.error(
                "repeat",
                format!("this repeats {}, {how}", original.place.source.name),
            ));
        }
    }
    notes
}

fn likeness(original: &Solution, repeat: &Solution) -> &'static str {
    let symmetries = original.puzzle().board().symmetries();
    if original.steps() == repeat.steps() {
        "jump for jump"
    } else if symmetries
        .iter()
        .any(|symmetry| turned_steps(original, symmetry) == repeat.steps())
    {
        "turned or mirrored"
    } else {
        "with its jumps in another order"
    }
}

fn records(all: &[OnFile], prints: &[Fingerprint]) -> Vec<Problem> {
    let mut by_puzzle: FxHashMap<&Puzzle, Vec<&OnFile>> = FxHashMap::default();
    for (file, print) in all.iter().zip(prints) {
        by_puzzle.entry(&print.upright).or_default().push(file);
    }
    let mut notes = Vec::new();
    for mut files in by_puzzle.into_values() {
        files.sort_by_cached_key(|file| file.solution.moves());
        if let [best, next, ..] = files[..]
            && best.is_under_review
            && best.solution.moves() < next.solution.moves()
        {
            let message = format!(
                "this has {}, which beats the fewest on file: {}, in {}",
                counted(best.solution.moves(), "move"),
                next.solution.moves(),
                next.place.source.name
            );
            notes.push(best.place.error("record", message));
        }
    }
    notes
}
