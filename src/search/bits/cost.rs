//! Estimates of cost that several searches share. They were fitted to boards of 15 to 128 holes.

use crate::rules::Board;

/// What it costs to build a search's tables for a board.
pub fn nanos_to_set_up(board: &Board) -> u64 {
    let holes = board.size() as u64;
    holes * (1000 + 50 * holes)
}

/// What it costs to look up or add a position in a hash table of so many bytes, which may not fit the cache.
pub fn nanos_per_probe(bytes: u64) -> u64 {
    match bytes >> 20 {
        0 => 6,
        1..16 => 12,
        _ => 24,
    }
}
