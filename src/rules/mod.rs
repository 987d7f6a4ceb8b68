//! Boards, positions, steps and replay. Nothing here reads a file or words a sentence.

mod board;
mod class;
mod holes;
mod lattice;
mod position;
mod puzzle;
mod replay;
mod step;
mod symmetry;

pub use board::{Board, BoardError, MAX_HOLES, MAX_SPAN};
pub use class::{Class, Colouring};
pub use holes::{Hole, Holes};
pub use lattice::{Coord, Lattice};
pub use position::Position;
pub use puzzle::{Goal, Puzzle, PuzzleError};
pub use replay::{Fault, Hop, Illegal, Solution};
pub use step::{Rules, Step, StepKind};
pub use symmetry::Symmetry;
