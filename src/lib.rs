//! Peg solitaire: rules, a solver whose every answer is checked, and a generator of graded puzzles.
//!
//! A board is any set of up to 128 lattice points. Its jumps and symmetries are derived.
//!
//! ```
//! use pegsmith::budget::Budget;
//! use pegsmith::notation::{layout, play};
//! use pegsmith::rules::{Lattice, Puzzle};
//! use pegsmith::search::{Verdict, count, settle};
//!
//! let board = layout::board_from_rows(Lattice::Triangular, &[1, 2, 3, 4, 5]).unwrap();
//! let top = board.hole_named("a1").unwrap();
//! let puzzle = Puzzle::single_vacancy(board.into(), top, top);
//! let budget = Budget::of_work(1_000_000);
//!
//! let Verdict::Solved(solution) = settle(&puzzle, &budget) else { panic!("it can be solved") };
//! assert_eq!(solution.jumps(), 13);
//! println!("{}", play::write(&solution));
//! assert_eq!(count(&puzzle, &budget).unwrap().solutions, 6816u32.into());
//! ```
//!
//! A [`Solution`](rules::Solution) exists only after a replay, and an
//! [`Impossibility`](proof::Impossibility) only after its proof has been checked.
//!
//! ```
//! use pegsmith::notation::play;
//! use pegsmith::rules::{Fault, Illegal, Solution};
//!
//! let puzzle = pegsmith::built_in_puzzle("english-classic").unwrap();
//! let hops = play::parse("d2-d4 b5-d3").unwrap().into_iter().map(|(hop, _)| hop);
//! let fault = Solution::replay(&puzzle, hops).unwrap_err();
//! assert!(matches!(fault, Fault::Illegal { index: 1, rule: Illegal::Diagonal, .. }));
//! ```
//!
//! One seed gives the same puzzles on every machine.
//!
//! ```
//! use pegsmith::budget::Budget;
//! use pegsmith::generate::{Request, generate};
//!
//! let board = pegsmith::built_in_board("english").unwrap();
//! let request = Request { levels: Some(2..=2), ..Request::new(board, 5, 42) };
//! let sets = generate(&request, &Budget::of_work(u64::MAX)).unwrap();
//! assert!(sets[0].iter().all(|puzzle| puzzle.level == 2));
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod budget;
#[doc(hidden)]
pub mod cli;
mod collection;
mod diagnostic;
mod document;
mod draw;
mod files;
pub mod generate;
mod id;
pub mod notation;
mod print;
pub mod proof;
mod publish;
pub mod relatives;
pub mod rules;
pub mod search;
mod site;
mod words;

use std::sync::Arc;

use collection::{Answer, BoardEntry, Shelf};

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
