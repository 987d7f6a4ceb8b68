//! Every first empty hole against every last hole.

use std::sync::Arc;

use crate::rules::{Board, Class, Hole, Holes, Puzzle};

/// The pairs of an empty hole and a finish that the position class allows: the first in reading
/// order of each that are turns or reflections of each other.
pub fn atlas_pairs(board: &Arc<Board>) -> Vec<(Hole, Hole)> {
    let mut pairs = Vec::new();
    for empty in board.holes().iter() {
        let finishes = Class::of(board, board.holes() - Holes::only(empty)).last_holes(board);
        let is_first =
            |&finish: &Hole| board.symmetries().iter().all(|s| (s.hole(empty), s.hole(finish)) >= (empty, finish));
        pairs.extend(finishes.iter().filter(is_first).map(|finish| (empty, finish)));
    }
    pairs
}

/// The puzzles of [`atlas_pairs`].
pub fn atlas_puzzles(board: &Arc<Board>) -> Vec<Puzzle> {
    atlas_pairs(board).into_iter().map(|(empty, finish)| Puzzle::single_vacancy(board.clone(), empty, finish)).collect()
}
