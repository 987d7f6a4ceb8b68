//! The cases into which a search splits a puzzle, one for each set of images.
//! The checker lists them again in its own way.

use rustc_hash::FxHashSet;

use crate::rules::{Class, Goal, Hole, Holes, Position, Puzzle, Step};

/// What is left to prove for each hole on which the last peg could stand.
pub fn by_last_hole(puzzle: &Puzzle) -> Vec<(Hole, Puzzle)> {
    let board = puzzle.board();
    let holes = Class::of(board, puzzle.start().pegs()).last_holes(board);
    distinct(
        holes
            .iter()
            .map(|hole| (hole, puzzle.with_goal(Goal::Holes(Holes::only(hole))))),
    )
}

/// What is left to prove for each first jump.
pub fn by_first_jump(puzzle: &Puzzle) -> Vec<(Step, Puzzle)> {
    let options = puzzle.options(puzzle.start());
    distinct(options.map(|(jump, next)| (jump, puzzle.starting_from(next))))
}

/// What is left to prove for each jump that could lead to the finish.
pub fn by_last_jump(puzzle: &Puzzle, finish: Holes) -> Vec<(Step, Puzzle)> {
    let rest = |&jump: &Step| {
        let before = Position::new(finish).before(jump)?;
        Some((jump, puzzle.with_goal(Goal::Holes(before.pegs()))))
    };
    distinct(puzzle.steps().iter().filter_map(rest))
}

fn distinct<K>(cases: impl Iterator<Item = (K, Puzzle)>) -> Vec<(K, Puzzle)> {
    let mut shapes = FxHashSet::default();
    let mut kept = Vec::new();
    for (key, rest) in cases {
        if shapes.insert(rest.shape()) {
            kept.push((key, rest));
        }
    }
    kept
}
