//! What the library offers of the built-in collection and the file formats.

use crate::budget::Budget;
use crate::collection::{Answer, Shelf};
use crate::diagnostic::{Problems, Source};
use crate::proof::Impossibility;
use crate::rules::Puzzle;

/// The built-in puzzle with an id, such as `english-classic`, or the puzzle with a code.
pub fn built_in_puzzle(id_or_code: &str) -> Option<Puzzle> {
    Some(Shelf::built_in().puzzle(id_or_code).ok()?.puzzle.clone())
}

/// Checks the text of a proof file.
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
pub fn check_proof(text: &str, budget: &Budget) -> Result<Impossibility, Problems> {
    Answer::read_proof(&Source::given("proof", text), budget)
}
