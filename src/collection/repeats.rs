//! Keeping a puzzle from coming twice in a book.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::PuzzleEntry;
use crate::diagnostic::{Problem, Severity, counted};
use crate::rules::{Board, Goal, Position, Rules};

const MOST_NAMED: usize = 5;

/// What puzzles share when one is the other, or a turn or reflection of it.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Identity(Arc<Board>, Rules, (Goal, Position));

impl Identity {
    pub fn of(entry: &PuzzleEntry) -> Self {
        let puzzle = &entry.puzzle;
        Self(puzzle.board().clone(), puzzle.rules(), puzzle.shape())
    }
}

/// The puzzles that a book has so far.
#[derive(Default)]
pub struct Repeats {
    first: FxHashMap<Identity, Arc<PuzzleEntry>>,
    /// What to say of each that was left out.
    left_out: Vec<String>,
}

impl Repeats {
    /// Takes a puzzle in, unless the book has it already. Then the note will name it.
    pub fn admit(&mut self, entry: &Arc<PuzzleEntry>) -> bool {
        let Some(first) = self.first.get(&Identity::of(entry)) else {
            self.first.insert(Identity::of(entry), entry.clone());
            return true;
        };
        self.left_out.push(if first.id == entry.id {
            format!("`{}` is there twice", entry.id)
        } else {
            format!("`{}` repeats `{}`", entry.id, first.id)
        });
        false
    }

    /// [`Self::admit`], without a word about a puzzle that is itself in the book.
    pub(super) fn admit_if_new(&mut self, entry: &Arc<PuzzleEntry>) -> bool {
        let first = self.first.get(&Identity::of(entry));
        first.is_none_or(|first| first.id != entry.id) && self.admit(entry)
    }

    /// Says what was left out, if anything was.
    pub fn note(&self) -> Option<Problem> {
        if self.left_out.is_empty() {
            return None;
        }
        let message = format!(
            "a book has no puzzle twice, even turned or reflected, so this one goes without {}",
            counted(self.left_out.len(), "repeat")
        );
        let named = &self.left_out[..self.left_out.len().min(MOST_NAMED)];
        let note = Problem::error("repeated-puzzle", message).hint(named.join("; "));
        Some(note.with_severity(Severity::Note))
    }
}
