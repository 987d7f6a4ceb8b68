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

#[cfg(any(
    feature = "cli",
    feature = "module-hints",
    feature = "module-tools",
    feature = "module-sheets"
))]
#[doc(hidden)]
pub mod browser;
pub mod budget;
#[cfg(feature = "cli")]
mod built_in;
#[doc(hidden)]
#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "cli")]
mod collection;
#[cfg(feature = "press")]
#[doc(hidden)]
pub mod contribution;
pub mod diagnostic;
#[cfg(feature = "press")]
pub mod document;
#[cfg(feature = "press")]
pub mod draw;
#[cfg(feature = "cli")]
mod files;
pub mod generate;
#[cfg(feature = "press")]
pub mod id;
pub mod notation;
#[cfg(feature = "cli")]
mod parallel;
#[cfg(feature = "press")]
pub mod print;
pub mod proof;
#[cfg(feature = "cli")]
mod publish;
pub mod relatives;
pub mod rules;
pub mod search;
#[cfg(feature = "cli")]
mod site;
#[cfg(feature = "press")]
pub mod words;

#[cfg(feature = "cli")]
pub use built_in::{built_in_puzzle, check_proof};
#[cfg(feature = "cli")]
pub use collection::built_in_board;
