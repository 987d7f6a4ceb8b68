//! Judging a game or a drawing that someone sent. `import` and the guide's check page are both this module.
//!
//! [`judge`] gives data, and [`Wording`] puts it into the catalogue's words. Neither knows of flags or buttons.

mod accepted;
mod cause;
mod choice;
mod diagnosis;
#[cfg(feature = "cli")]
pub mod diagnostics;
mod library;
mod mistake;
mod note;
mod pictured;
mod plain_text;
mod question;
mod refusal;
mod wording;

use std::ops::Range;

pub use accepted::Accepted;
pub use cause::{Advice, Cause, IllegalJump, Interpretation};
pub use library::{KnownBoard, KnownPuzzle, Library, Name, other_puzzle};
pub use mistake::Mistake;
pub use note::Note;
pub use pictured::Pictured;
pub use question::{Question, Repairs};
pub use refusal::Refusal;
pub use wording::{Quotes, Wording};

use self::choice::Choice;
use self::plain_text::PlainText;
use crate::diagnostic::SourceSpan;
use crate::notation::import::{Content, Reading};

/// What a text was found to be.
pub enum Judged {
    Solution(Accepted),
    Drawing(Pictured),
}

/// Reads a text, and says which puzzle it solves or shows, or why it does neither.
pub fn judge(
    document: &SourceSpan,
    question: &Question,
    library: &dyn Library,
) -> Result<Judged, Box<Refusal>> {
    let stated = question.for_solution_file(&document.source.text, library);
    let question = stated.as_ref().unwrap_or(question);
    let judge = Judge {
        document,
        plain: PlainText::of(&document.source.text),
        question,
        library,
    };
    match question.read(&judge.plain.text, library) {
        Ok(Content::Game(readings)) => match judge.among_other_games(&readings[0]) {
            Some(games) => judge.one_of(games),
            None => judge.game(&readings, Vec::new()),
        },
        Ok(Content::Games(games)) => judge.one_of(games),
        Ok(Content::Drawing(drawing)) => Ok(Judged::Drawing(judge.pictured(drawing))),
        Err(unread) => Err(judge.unread(unread).into()),
    }
}

/// A text, with all that it is judged by.
struct Judge<'a> {
    document: &'a SourceSpan,
    /// What is read in its place.
    plain: PlainText,
    question: &'a Question,
    library: &'a dyn Library,
}

impl Judge<'_> {
    /// `others` names the text's other games.
    fn game(&self, readings: &[Reading], others: Vec<Note>) -> Result<Judged, Box<Refusal>> {
        match Choice::among(readings, self.question) {
            Ok(Some(mut choice)) => {
                choice.notes.extend(others);
                Ok(Judged::Solution(self.accepted(choice)))
            }
            Ok(None) => Err(self.failed(&readings[0]).into()),
            Err(both) => Err(Refusal::of_text(Cause::Ambiguous(both), None).into()),
        }
    }

    /// The game that the user picked, or the only one that is for the stated puzzle.
    fn one_of(&self, mut games: Vec<Vec<Reading>>) -> Result<Judged, Box<Refusal>> {
        let is_wanted = |&index: &usize| {
            games[index]
                .iter()
                .any(|reading| self.question.is_answered_by(reading))
        };
        let wanted: Vec<usize> = (0..games.len()).filter(is_wanted).collect();
        let index = match (self.question.game, &wanted[..]) {
            (Some(number), _) if (1..=games.len()).contains(&number) => number - 1,
            (None, &[index]) => index,
            _ => return Err(self.several(&games).into()),
        };
        let readings: Vec<Reading> = games
            .remove(index)
            .into_iter()
            .map(|reading| self.question.restated(reading))
            .collect();
        let others = games
            .iter()
            .map(|game| Note::OtherGame(self.place(&game[0].span())));
        self.game(&readings, others.collect())
    }

    /// The games of a text that is too long for the stated puzzle, if it has several for others.
    fn among_other_games(&self, reading: &Reading) -> Option<Vec<Vec<Reading>>> {
        if self.question.is_open() || reading.jumps.len() <= reading.puzzle.length() + 1 {
            return None;
        }
        match self.read_anywhere()? {
            Content::Games(games) => Some(games),
            Content::Game(_) | Content::Drawing(_) => None,
        }
    }

    /// What the text holds if nothing is said of its puzzle.
    fn read_anywhere(&self) -> Option<Content> {
        let anywhere = self.question.anywhere(self.library);
        anywhere.read(&self.plain.text, self.library).ok()
    }

    /// Where a stretch of what was read is in the document.
    fn place(&self, span: &Range<usize>) -> SourceSpan {
        self.document.inner(self.plain.original(span))
    }
}
