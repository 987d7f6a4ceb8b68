//! Mistakes as the command line's problems, which are in English.

use super::{Advice, Cause, Mistake, Quotes, Wording};
use crate::diagnostic::Problem;
use crate::notation::import::{Flaw, Notation};
use crate::notation::{layout, play};
use crate::rules::Illegal;
use crate::words::Words;

/// The command line's wording.
pub fn wording(notation: &Notation) -> Wording<'_> {
    Wording {
        words: Words::english(),
        quotes: Quotes::Backticks,
        notation,
    }
}

/// An English sentence as a diagnostic has it: with no capital, and no full stop.
pub fn clause(sentence: &str) -> String {
    let mut clause = sentence.strip_suffix('.').unwrap_or(sentence).to_owned();
    if let Some(first) = clause.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    clause
}

/// Advice as a problem's hint.
pub fn hint(advice: &Advice, notation: &Notation) -> String {
    clause(&wording(notation).advice(advice))
}

impl Mistake {
    /// The problem with a file's jumps, without a place.
    pub fn in_file(&self) -> Problem {
        let notation = Notation::default();
        self.to_problem(&notation, |advice| hint(advice, &notation))
    }

    /// The problem, without a place. `hint` words its advice.
    pub fn to_problem(&self, notation: &Notation, hint: impl Fn(&Advice) -> String) -> Problem {
        let message = clause(&wording(notation).cause(&self.cause));
        let mut problem = Problem::error(code(&self.cause), message);
        problem.hints = self.advice.iter().map(hint).collect();
        problem.repair = self.repair().map(|repair| play::write(&repair.solution));
        problem.jump = self.cause.jump();
        if let Some(figure) = &self.figure {
            let drawing =
                layout::draw_named(&figure.board, figure.rules, figure.position, notation);
            problem.board = Some(drawing);
        }
        problem
    }
}

fn code(cause: &Cause) -> &'static str {
    match cause {
        Cause::TooLong
        | Cause::NoJumps
        | Cause::UnknownNaming
        | Cause::Unsure(_)
        | Cause::LastFirst
        | Cause::Stray(_) => "bad-notation",
        Cause::Ambiguous(_) | Cause::WhichPeg(_) | Cause::NoSuchMark(_) => "usage",
        Cause::Picture(Flaw::PegPutBack) | Cause::PegPutBack { .. } => "peg-put-back",
        Cause::Picture(_) => "bad-picture",
        Cause::SeveralGames(_) => "several-games",
        Cause::UnknownBoard => "unknown-board",
        Cause::OtherStart { .. } | Cause::TooFew | Cause::NoFirstJump => "unknown-start",
        Cause::NotThisPuzzle => "other-puzzle",
        Cause::Illegal(jump) | Cause::Slip { later: jump, .. } => match jump.rule {
            Illegal::NoSuchHole(_) => "no-such-hole",
            Illegal::Diagonal => "diagonal",
            Illegal::NotAJump => "not-a-jump",
            Illegal::NoPeg(_) => "no-peg",
            Illegal::LandingOccupied(_) => "landing-occupied",
            Illegal::NothingToJump(..) => "nothing-to-jump",
        },
        Cause::OffTheBoard { .. } => "no-such-hole",
        Cause::Unfinished { .. } => "unfinished",
        Cause::PastTheEnd(_) | Cause::WrongFinish { .. } | Cause::NotStuck { .. } => "wrong-finish",
    }
}
