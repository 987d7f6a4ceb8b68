//! Judging a solution that someone sent. `import` and the guide's check page are both this module.
//!
//! [`judge`] gives data, and [`Wording`] puts it into the catalogue's words. Neither knows of flags or buttons.

mod accepted;
mod choice;
#[cfg(feature = "cli")]
pub mod diagnostics;
mod library;
mod mistake;
mod question;
mod refusal;
mod wording;

pub use accepted::{Accepted, Note};
pub use library::{KnownBoard, KnownPuzzle, Library, Name, other_puzzle};
pub use mistake::{Advice, Cause, IllegalJump, Interpretation, Mistake};
pub use question::{Question, Repairs};
pub use refusal::Refusal;
pub use wording::{Quotes, Wording};

use self::choice::Choice;
use crate::diagnostic::SourceSpan;
use crate::notation::import::read;

/// Reads a text, and says which puzzle it solves or why it solves none.
pub fn judge(
    document: &SourceSpan,
    question: &Question,
    library: &dyn Library,
) -> Result<Accepted, Box<Refusal>> {
    let readings = read(&document.source.text, &question.contexts, question.scheme)
        .map_err(|unread| Refusal::unread(unread, document))?;
    let choice = Choice::among(&readings, question).map_err(Refusal::ambiguous)?;
    match choice {
        Some(choice) => Ok(Accepted::new(choice, question, library, document)),
        None => Err(Refusal::failed(&readings[0], question, library, document).into()),
    }
}
