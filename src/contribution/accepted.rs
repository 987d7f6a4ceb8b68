//! A text that is a solution: how it was read, and the file that it makes.

use super::choice::Choice;
use super::{Library, Name, Question};
use crate::diagnostic::SourceSpan;
use crate::notation::file_text::{Credit, puzzle_toml, solution_toml};
use crate::notation::import::Reading;
use crate::notation::{Repair, Scheme};
use crate::rules::Solution;

/// Something that was assumed, changed or left out.
#[derive(Clone, Debug)]
pub enum Note {
    /// The holes were taken to be named in this way.
    ReadAs(Scheme),
    /// Read in this other way, the text is another solution of the same puzzle.
    AlsoSolves(Scheme),
    /// This was done to the jumps.
    Repaired(Repair),
    /// This is no part of a jump.
    LeftOut(SourceSpan),
    /// No board was given, and the jumps fit this one.
    FitsBoard(Name),
    /// No start was given, so this hole was taken to be the empty one.
    AssumedStart(String),
    /// No finish was given, and the last peg is on this hole.
    FoundFinish(String),
    /// No file holds the puzzle, so the result is a puzzle file.
    NewPuzzle,
}

/// A solution that was read from a text.
pub struct Accepted {
    pub solution: Solution,
    /// How the text names holes.
    pub scheme: Scheme,
    pub board: Name,
    /// The file that holds its puzzle, if any does.
    pub filed_as: Option<Name>,
    pub notes: Vec<Note>,
}

impl Accepted {
    pub(super) fn new(
        choice: Choice,
        question: &Question,
        library: &dyn Library,
        document: &SourceSpan,
    ) -> Self {
        let scheme = choice.reading.scheme;
        let puzzle = choice.solution.puzzle();
        let board = question.board_of(puzzle);
        let named = question.filed_as.clone();
        let filed_as = named.or_else(|| library.name_of(puzzle));

        let mut notes = vec![Note::ReadAs(scheme)];
        notes.extend(choice.notes);
        notes.extend(omissions(choice.reading, document));
        if question.contexts.len() > 1 {
            notes.push(Note::FitsBoard(board.clone()));
        }
        if !question.has_start() {
            let empty = puzzle.board().names(puzzle.empty());
            notes.push(Note::AssumedStart(empty.concat()));
        }
        if question.goal().is_none() {
            let finish = puzzle.board().names(puzzle.goal().stars());
            notes.push(Note::FoundFinish(finish.concat()));
        }
        if filed_as.is_none() {
            notes.push(Note::NewPuzzle);
        }
        Self {
            solution: choice.solution,
            scheme,
            board,
            filed_as,
            notes,
        }
    }

    /// A solution file for a known puzzle, or else a puzzle file.
    pub fn file_text(&self, credit: &Credit) -> String {
        let solution = &self.solution;
        match &self.filed_as {
            Some(puzzle) => solution_toml(puzzle.id.as_str(), solution, credit),
            None => {
                let board = self.board.id.as_str();
                puzzle_toml(board, solution.puzzle(), Some(solution), credit)
            }
        }
    }
}

/// A note for each part of a text that holds numbers or holes, and that a reading does not use.
pub(super) fn omissions(reading: &Reading, document: &SourceSpan) -> Vec<Note> {
    let spans = reading.skipped.iter().chain(&reading.strays);
    spans
        .map(|span| Note::LeftOut(document.inner(span.clone())))
        .collect()
}

impl Note {
    /// Some notes, without the omissions past the first so many.
    pub fn shortened(notes: &[Self], most_omissions: usize) -> Vec<&Self> {
        let mut kept = Vec::new();
        let mut omissions = 0;
        for note in notes {
            if let Self::LeftOut(_) = note {
                omissions += 1;
                if omissions > most_omissions {
                    continue;
                }
            }
            kept.push(note);
        }
        kept
    }
}
