//! Every first empty hole against every last hole.

use std::sync::Arc;

use crate::rules::{Board, Class, Hole, Holes, Puzzle};

/// The puzzles with one empty hole and one last peg that the position class allows: the first in reading
/// order of each that are turns or reflections of each other.
pub fn atlas_puzzles(board: &Arc<Board>) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for empty in board.holes().iter() {
        let finishes = Class::of(board, board.holes() - Holes::only(empty)).last_holes(board);
        let is_first = |&finish: &Hole| {
            board
                .symmetries()
                .iter()
                .all(|s| (s.hole(empty), s.hole(finish)) >= (empty, finish))
        };
        puzzles.extend(
            finishes
                .iter()
                .filter(is_first)
                .map(|finish| Puzzle::single_vacancy(board.clone(), empty, finish)),
        );
    }
    puzzles
}
