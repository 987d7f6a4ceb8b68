//! Mistakes as the command line's problems, which are in English.

use super::{Advice, Cause, Mistake, Quotes, Wording};
use crate::diagnostic::Problem;
use crate::notation::{layout, play};
use crate::rules::Illegal;
use crate::words::Words;

/// The command line's wording.
pub fn wording() -> Wording<'static> {
    Wording {
        words: Words::english(),
        quotes: Quotes::Backticks,
    }
}

/// An English sentence as a diagnostic has it: with no capital, and no full stop.
fn clause(sentence: &str) -> String {
    let mut clause = sentence.strip_suffix('.').unwrap_or(sentence).to_owned();
    if let Some(first) = clause.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    clause
}

/// Advice as a problem's hint.
pub fn hint(advice: &Advice) -> String {
    clause(&wording().advice(advice))
}

impl Mistake {
    /// The problem, without a place. `hint` words its advice.
    pub fn to_problem(&self, hint: impl Fn(&Advice) -> String) -> Problem {
        let message = clause(&wording().cause(&self.cause));
        let mut problem = Problem::error(code(&self.cause), message);
        problem.hints = self.advice.iter().map(hint).collect();
        problem.repair = self.repair().map(|repair| play::write(&repair.solution));
        problem.jump = self.cause.jump();
        if let Some(figure) = &self.figure {
            let drawing = layout::draw_position(&figure.board, figure.rules, figure.position);
            problem.board = Some(drawing);
        }
        problem
    }
}

fn code(cause: &Cause) -> &'static str {
    match cause {
        Cause::TooLong | Cause::NoJumps | Cause::Stray(_) => "bad-notation",
        Cause::Ambiguous(_) => "usage",
        Cause::Illegal(jump) => match jump.rule {
            Illegal::NoSuchHole(_) => "no-such-hole",
            Illegal::Diagonal => "diagonal",
            Illegal::NotAJump => "not-a-jump",
            Illegal::NoPeg(_) => "no-peg",
            Illegal::LandingOccupied(_) => "landing-occupied",
            Illegal::NothingToJump(..) => "nothing-to-jump",
        },
        Cause::OffTheBoard { .. } => "no-such-hole",
        Cause::Unfinished { .. } => "unfinished",
        Cause::PastTheEnd(_) | Cause::WrongFinish { .. } => "wrong-finish",
    }
}
