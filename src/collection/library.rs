//! A shelf as the boards and puzzles that a contribution is compared with.

use super::{BoardEntry, PuzzleEntry, Shelf};
use crate::contribution::{KnownBoard, KnownPuzzle, Library, Name};
use crate::diagnostic::Problems;
use crate::id::Id;
use crate::rules::Puzzle;

/// The command line calls things by their ids.
impl From<&Id> for Name {
    fn from(id: &Id) -> Self {
        Self {
            id: id.clone(),
            shown: id.to_string(),
        }
    }
}

impl Library for Shelf {
    fn boards(&self) -> Vec<KnownBoard> {
        let mut boards = Vec::new();
        for entry in self.visible::<BoardEntry>() {
            boards.push(KnownBoard {
                name: Name::from(&entry.id),
                board: entry.board.clone(),
            });
        }
        boards
    }

    fn built_in_puzzles(&self) -> Vec<KnownPuzzle> {
        let mut puzzles = Vec::new();
        for entry in Self::built_in().all::<PuzzleEntry>(&mut Problems::default()) {
            if self.is_built_in() || !self.puzzles.contains_key(&entry.id) {
                puzzles.push(KnownPuzzle {
                    name: Name::from(&entry.id),
                    board: Name::from(&entry.board.id),
                    puzzle: entry.puzzle.clone(),
                });
            }
        }
        puzzles
    }

    fn name_of(&self, puzzle: &Puzzle) -> Option<Name> {
        let entries = self.visible::<PuzzleEntry>();
        let entry = entries.iter().find(|entry| entry.puzzle == *puzzle)?;
        Some(Name::from(&entry.id))
    }
}
