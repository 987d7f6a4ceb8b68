//! What the flags say about the puzzle that a text solves.

use std::sync::Arc;

use crate::cli::puzzle_args::{self, BoardArgs, Chosen, SetupArgs, shelf_here};
use crate::cli::terminal::usage;
use crate::collection::{BoardEntry, PuzzleEntry, Shelf};
use crate::diagnostic::Problems;
use crate::id::Id;
use crate::notation::import::ImportContext;
use crate::rules::{Goal, Puzzle, Rules};

pub struct Question {
    pub shelf: Arc<Shelf>,
    named: Option<Arc<PuzzleEntry>>,
    /// The boards to try. There is at least one.
    pub boards: Vec<Arc<BoardEntry>>,
    /// What is known of the puzzle on each of them.
    pub contexts: Vec<ImportContext>,
}

impl Question {
    pub fn of_puzzle(name: &str) -> Result<Self, Problems> {
        let Chosen { shelf, entry, .. } = Chosen::named(name, &shelf_here()?)?;
        let puzzle = &entry.puzzle;
        let context = ImportContext {
            board: puzzle.board().clone(),
            rules: puzzle.rules(),
            start: Some(puzzle.start()),
            goal: Some(puzzle.goal()),
        };
        Ok(Self {
            shelf,
            boards: vec![entry.board.clone()],
            named: Some(entry),
            contexts: vec![context],
        })
    }

    pub fn of_flags(flags: &BoardArgs, setup: &SetupArgs) -> Result<Self, Problems> {
        let shelf;
        let boards;
        if let Some(name) = &flags.board {
            let (around, board) = puzzle_args::board(name)?;
            shelf = around;
            boards = vec![board];
        } else {
            shelf = shelf_here()?;
            boards = shelf.visible::<BoardEntry>();
        }
        let mut contexts = Vec::new();
        for entry in &boards {
            let given = flags.given(setup, &entry.board)?;
            match given.rules {
                Rules::PortAndSweep if given.start.is_none() => {
                    return Err(usage(
                        "a Port-and-Sweep solution does not show where it starts",
                        "add --pegs",
                    ));
                }
                Rules::Jumps | Rules::PortAndSweep => {}
            }
            contexts.push(ImportContext {
                board: entry.board.clone(),
                rules: given.rules,
                start: given.start,
                goal: given.goal,
            });
        }
        Ok(Self {
            shelf,
            named: None,
            boards,
            contexts,
        })
    }

    pub fn has_start(&self) -> bool {
        self.contexts[0].start.is_some()
    }

    pub fn goal(&self) -> Option<Goal> {
        self.contexts[0].goal
    }

    /// The id of the board that a reading's puzzle is on.
    pub fn board_id(&self, puzzle: &Puzzle) -> &Id {
        let entry = self
            .boards
            .iter()
            .find(|entry| entry.board == *puzzle.board());
        &entry.expect("a reading is on one of the boards").id
    }

    /// The file that holds a puzzle: the one that was named, or else any.
    pub fn known_puzzle(&self, puzzle: &Puzzle) -> Option<Arc<PuzzleEntry>> {
        let holds_it =
            |entry: &Arc<PuzzleEntry>| entry.puzzle == *puzzle && self.shelf.has_filed(entry);
        let named = self.named.clone().filter(holds_it);
        named.or_else(|| self.shelf.visible().into_iter().find(holds_it))
    }
}
