//! A board on which a reader sets up a position.

use std::sync::Arc;

use serde::Serialize;

use super::game::Setting;
use crate::budget::Budget;
use crate::draw::svg;
use crate::rules::{Board, Goal, Hole, Holes, Position, Puzzle, Rules};
use crate::search::{Verdict, settle};
use crate::words::Words;

/// The work of looking for a board's usual game, in all and for one game.
const SEARCH_WORK: u64 = 1_000_000;
const GAME_WORK: u64 = 250_000;

/// A game that can be played on a board.
#[derive(Serialize)]
struct Variant {
    rules: Rules,
    /// The most counters that a hole holds.
    room: i8,
}

/// What the solver page's editor needs of a board.
#[derive(Serialize)]
pub struct EditableBoard {
    /// The board as SVG, which can show a position of any of the variants.
    stage: String,
    variants: Vec<Variant>,
    /// The puzzle that is set up at first.
    usual: Setting,
}

impl EditableBoard {
    /// The board of a puzzle, with that as its usual game.
    pub fn new(usual: &Puzzle, name: &str, words: &Words) -> Self {
        let board = usual.board();
        let variants: Vec<Variant> = [Rules::Jumps, Rules::PortAndSweep]
            .into_iter()
            .filter(|rules| rules.is_played_on(board.lattice()))
            .map(|rules| Variant {
                rules,
                room: rules.room(),
            })
            .collect();
        let roomiest = variants.iter().max_by_key(|variant| variant.room);
        let rules = roomiest.map_or(Rules::Jumps, |variant| variant.rules);
        let drawn = Puzzle::derived(board.clone(), rules, usual.start(), usual.goal());
        Self {
            stage: svg::playable(&drawn, name, "data-at", words),
            variants,
            usual: Setting::of(usual),
        }
    }
}

/// A game from one empty hole to one peg: the most central that is soon solved, or else the most central.
pub fn usual_game(board: &Arc<Board>) -> Puzzle {
    let holes = from_the_middle(board);
    let budget = Budget::of_work(SEARCH_WORK);
    for &hole in &holes {
        if budget.check().is_err() {
            break;
        }
        for goal in [Goal::Holes(Holes::only(hole)), Goal::Leave(1)] {
            let puzzle = full_but_for(board, hole, goal);
            if let Verdict::Solved(_) = settle(&puzzle, &budget.part(GAME_WORK)) {
                return puzzle;
            }
        }
    }
    full_but_for(board, holes[0], Goal::Leave(1))
}

fn full_but_for(board: &Arc<Board>, empty: Hole, goal: Goal) -> Puzzle {
    let start = Position::new(board.holes() - Holes::only(empty));
    Puzzle::derived(board.clone(), Rules::Jumps, start, goal)
}

/// The holes from the middle outwards, without those that are a turn or reflection of an earlier one.
fn from_the_middle(board: &Board) -> Vec<Hole> {
    let place = |hole| board.lattice().place(board.coord(hole));
    let spread = |hole| {
        let (x, y) = place(hole);
        let squared = |(a, b): (f64, f64)| (a - x) * (a - x) + (b - y) * (b - y);
        let total: f64 = board.holes().iter().map(place).map(squared).sum();
        // The squared distance between two points of a lattice is a whole number.
        total.round() as u64
    };
    let is_first_image = |&hole: &Hole| {
        let mut images = board.symmetries().iter().map(|turn| turn.hole(hole));
        images.all(|image| image.index() >= hole.index())
    };
    let mut holes: Vec<Hole> = board.holes().iter().filter(is_first_image).collect();
    holes.sort_by_cached_key(|&hole| spread(hole));
    holes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::layout::board_from_rows;
    use crate::rules::Lattice;

    fn usual_title(lattice: Lattice, rows: &[u32]) -> String {
        let board = Arc::new(board_from_rows(lattice, rows).unwrap());
        Words::english().title(&usual_game(&board))
    }

    #[test]
    fn the_usual_game_is_central_and_can_be_won_if_any_can() {
        let english = usual_title(Lattice::Square, &[3, 3, 7, 7, 7, 3, 3]);
        assert_eq!(english, "d4 to d4");
        // From the triangle's inner hole, no game ends where it began.
        let triangle = usual_title(Lattice::Triangular, &[1, 2, 3, 4, 5]);
        assert_eq!(triangle, "b3, leaving 1");
        assert_eq!(usual_title(Lattice::Square, &[3; 3]), "b2, leaving 1");
    }
}
