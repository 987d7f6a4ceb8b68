//! What the user has said about a text.

use super::{KnownBoard, Name};
use crate::notation::Scheme;
use crate::notation::import::ImportContext;
use crate::rules::{Goal, Puzzle, Rules};

/// What becomes of a repair for a solution with one slip.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repairs {
    Applied,
    Suggested,
}

/// The puzzle that a text is meant to solve, as far as it is known, and how to read the text.
pub struct Question {
    /// The boards to try. There is at least one.
    boards: Vec<Name>,
    /// What is known of the puzzle on each of them.
    pub(super) contexts: Vec<ImportContext>,
    /// The file that holds the puzzle, if one was named.
    pub(super) filed_as: Option<Name>,
    /// Without one, every scheme is tried.
    pub scheme: Option<Scheme>,
    pub repairs: Repairs,
}

impl Question {
    fn new(settings: Vec<(Name, ImportContext)>) -> Self {
        let (boards, contexts) = settings.into_iter().unzip();
        Self {
            boards,
            contexts,
            filed_as: None,
            scheme: None,
            repairs: Repairs::Suggested,
        }
    }

    /// Any game from one empty hole to one peg, on some boards.
    pub fn on_boards(boards: Vec<KnownBoard>) -> Self {
        let setting = |known: KnownBoard| {
            let context = ImportContext {
                board: known.board,
                rules: Rules::Jumps,
                start: None,
                goal: None,
            };
            (known.name, context)
        };
        Self::new(boards.into_iter().map(setting).collect())
    }

    /// One board, with what is known of the puzzle on it.
    pub fn on_board(board: Name, context: ImportContext) -> Self {
        Self::new(vec![(board, context)])
    }

    /// One puzzle.
    pub fn of_puzzle(puzzle: &Puzzle, board: Name, filed_as: Option<Name>) -> Self {
        let context = ImportContext {
            board: puzzle.board().clone(),
            rules: puzzle.rules(),
            start: Some(puzzle.start()),
            goal: Some(puzzle.goal()),
        };
        Self {
            filed_as,
            ..Self::on_board(board, context)
        }
    }

    pub(super) fn has_start(&self) -> bool {
        self.contexts[0].start.is_some()
    }

    pub(super) fn goal(&self) -> Option<Goal> {
        self.contexts[0].goal
    }

    /// The board that a reading's puzzle is on.
    pub(super) fn board_of(&self, puzzle: &Puzzle) -> Name {
        let index = self
            .contexts
            .iter()
            .position(|context| context.board == *puzzle.board());
        self.boards[index.expect("a reading is on one of the boards")].clone()
    }
}
