//! Notes and refusals, with the flags that act on them.

use crate::contribution::diagnostics::{self, wording};
use crate::contribution::{Advice, Cause, Interpretation, Note, Refusal};
use crate::diagnostic::{Problem, Severity};

pub fn remark(note: &Note) -> String {
    let sentence = wording().note(note);
    match note {
        Note::AlsoSolves(scheme) => format!(
            "{}; use --holes {} if that was meant.",
            sentence.trim_end_matches('.'),
            scheme.flag()
        ),
        _ => sentence,
    }
}

pub fn problem(refusal: &Refusal) -> Problem {
    let mut problem = refusal.mistake.to_problem(hint);
    problem.place = refusal.place.clone();
    match &refusal.mistake.cause {
        Cause::Ambiguous(both) => problem
            .with_severity(Severity::Failure)
            .hint(how_to_choose(both)),
        _ => problem,
    }
}

fn hint(advice: &Advice) -> String {
    match advice {
        Advice::AskForRepair => "add --repair to apply this".into(),
        Advice::FormOfAJump => format!(
            "{}; check the board, or name the notation with --holes",
            diagnostics::hint(advice)
        ),
        _ => diagnostics::hint(advice),
    }
}

fn how_to_choose([first, second]: &[Interpretation; 2]) -> String {
    if first.puzzle.board() != second.puzzle.board() {
        return "name the --board".into();
    }
    format!(
        "choose with --holes {} or --holes {}, or state the puzzle",
        first.scheme.flag(),
        second.scheme.flag()
    )
}
