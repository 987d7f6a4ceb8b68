//! Choosing a board's rim, and the weights that make every other jump lead downhill.

use super::block::BitBlock;
use crate::rules::{Board, Class, Hole, Holes, Step};

/// As many corners and straight edges as a block has bits for, and the weight of each hole.
pub fn choose_rim(board: &Board) -> (Holes, Vec<usize>) {
    let mut edges: Vec<Holes> = board
        .holes()
        .iter()
        .map(|hole| edge_through(board, hole))
        .collect();
    edges.sort_by_key(|edge| edge.len());
    let mut rim = Holes::NONE;
    let mut weights = vec![1; board.size()];
    for edge in edges {
        let wider = rim | edge;
        if wider == rim || free_holes(board, wider).len() > BitBlock::BITS.ilog2() as usize {
            continue;
        }
        if let Some(found) = falling_weights(board, wider) {
            rim = wider;
            weights = found;
        }
    }
    (rim, weights)
}

/// The holes of the rim that need a bit. The class tells what is on the others.
pub fn free_holes(board: &Board, rim: Holes) -> Vec<Hole> {
    let mut free = Vec::new();
    // The classes that pegs on the other holes can make.
    let mut spanned = vec![Class::default()];
    for hole in rim.iter() {
        let class = Class::of_hole(board, hole);
        if spanned.contains(&class) {
            free.push(hole);
        } else {
            spanned = spanned
                .iter()
                .flat_map(|&known| [known, known ^ class])
                .collect();
        }
    }
    free
}

/// The least set with this hole that has both ends of each jump over any of its holes.
fn edge_through(board: &Board, hole: Hole) -> Holes {
    let mut edge = Holes::only(hole);
    loop {
        let over = board
            .jumps()
            .iter()
            .filter(|jump| edge.contains(jump.over()));
        let wider = over.fold(edge, |wider, jump| wider | jump.holes());
        if wider == edge {
            return edge;
        }
        edge = wider;
    }
}

/// Weights that are 0 on the rim, and whose total falls with every jump that does not stay on it.
fn falling_weights(board: &Board, rim: Holes) -> Option<Vec<usize>> {
    let extras = extra_weights(board, rim)?;
    // No weight is twice another, so any two outweigh any one.
    let least = extras.iter().max()? + 1;
    let weight = |hole: Hole| {
        if rim.contains(hole) {
            0
        } else {
            least + extras[hole.index()]
        }
    };
    Some(board.holes().iter().map(weight).collect())
}

/// A peg that comes in from the rim must land on a lighter hole than the one that it clears.
/// This gives up after a fix for each hole, since the demands may run in a circle.
fn extra_weights(board: &Board, rim: Holes) -> Option<Vec<usize>> {
    let comes_in = |jump: &&Step| rim.contains(jump.from()) && !rim.contains(jump.to());
    let inward: Vec<&Step> = board.jumps().iter().filter(comes_in).collect();
    let mut extras = vec![0; board.size()];
    for _ in 0..board.size() {
        let is_uphill = |jump: &&&Step| extras[jump.over().index()] <= extras[jump.to().index()];
        let Some(jump) = inward.iter().find(is_uphill) else {
            return Some(extras);
        };
        extras[jump.over().index()] = extras[jump.to().index()] + 1;
    }
    None
}
