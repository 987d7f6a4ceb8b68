//! What the library offers of the built-in collection and the file formats.

use std::sync::Arc;

use crate::collection::{Answer, BoardEntry, Shelf};
use crate::{budget, diagnostic, proof, rules};

/// The built-in board with an id, such as `english`.
pub fn built_in_board(id: &str) -> Option<Arc<rules::Board>> {
    Some(Shelf::built_in().find::<BoardEntry>(id).ok()?.board.clone())
}

/// The built-in puzzle with an id, such as `english-classic`, or the puzzle with a code.
pub fn built_in_puzzle(id_or_code: &str) -> Option<rules::Puzzle> {
    Some(Shelf::built_in().puzzle(id_or_code).ok()?.puzzle.clone())
}

/// Checks the text of a proof file. The error has a line for each problem.
///
/// ```
/// let proof = r#"
///     method = "position-class"
///     board = { rows = [3, 5, 7, 7, 7, 5, 3] }
///     puzzle = { empty = "d4", finish = "d4" }
/// "#;
/// let budget = pegsmith::budget::Budget::of_work(1_000_000);
/// assert!(pegsmith::check_proof(proof, &budget).is_ok());
/// assert!(pegsmith::check_proof(&proof.replace('5', "3"), &budget).is_err());
/// ```
pub fn check_proof(text: &str, budget: &budget::Budget) -> Result<proof::Impossibility, String> {
    let checked = Answer::read_proof(&diagnostic::Source::new("proof", text), budget);
    checked.map_err(|problems| {
        problems
            .0
            .iter()
            .map(|problem| format!("{}\n", problem.message))
            .collect()
    })
}
