//! Notes and refusals, with the flags that act on them.

use crate::collection::code_of;
use crate::contribution::diagnostics::{self, wording};
use crate::contribution::{Advice, Cause, Interpretation, Note, Refusal};
use crate::diagnostic::{Problem, Severity};
use crate::notation::import::Notation;
use crate::notation::layout;
use crate::words::Words;

pub fn remark(note: &Note, notation: &Notation) -> String {
    let sentence = wording(notation).note(note);
    let remedy = match note {
        Note::AlsoSolves(scheme) => format!("use --holes {} if that was meant", scheme.flag()),
        Note::NewBoard(_) => {
            "the file names it by a code, and --out boards/NAME.toml writes the board itself".into()
        }
        _ => return sentence,
    };
    format!("{}; {remedy}.", sentence.trim_end_matches('.'))
}

pub fn problem(refusal: &Refusal) -> Problem {
    let Refusal {
        mistake, notation, ..
    } = refusal;
    let mut problem = mistake.to_problem(notation, |advice| hint(advice, refusal));
    problem.place = refusal.place.clone();
    for advice in &mistake.advice {
        if let Advice::CoveredBoard(puzzle) = advice {
            problem.board = Some(layout::draw_position(
                puzzle.board(),
                puzzle.rules(),
                puzzle.start(),
            ));
        }
    }
    let omissions = refusal
        .notes
        .iter()
        .map(|note| wording(notation).note(note));
    problem
        .hints
        .extend(omissions.map(|sentence| diagnostics::clause(&sentence)));
    if mistake.cause.is_a_question() {
        problem.severity = Severity::Failure;
    }
    match &mistake.cause {
        Cause::Ambiguous(both) => problem.hint(how_to_choose(both)),
        Cause::WhichPeg(marks) | Cause::NoSuchMark(marks) => {
            let flags: Vec<String> = marks.iter().map(|mark| format!("--peg '{mark}'")).collect();
            problem.hint(format!("choose with {}", flags.join(" or ")))
        }
        _ => problem,
    }
}

fn hint(advice: &Advice, refusal: &Refusal) -> String {
    let sentence = diagnostics::hint(advice, &refusal.notation);
    match (advice, &refusal.mistake.cause) {
        (Advice::AskForRepair, _) => "add --repair to apply this".into(),
        (Advice::OneAtATime, Cause::SeveralGames(_)) => {
            "pick one with --game N, or paste one at a time".into()
        }
        (Advice::FormOfAJump | Advice::SendKey, _) => {
            format!("{sentence}; check the board, or name the notation with --holes")
        }
        (Advice::CoveredBoard(puzzle) | Advice::ImpliedStart(puzzle), _) => {
            format!(
                "{sentence}; to accept that, add --puzzle {}",
                code_of(puzzle)
            )
        }
        (Advice::SendStart, _) => {
            format!("{sentence}, or state the puzzle with --board and --empty or --pegs")
        }
        _ => sentence,
    }
}

fn how_to_choose([first, second]: &[Interpretation; 2]) -> String {
    if first.puzzle.board() != second.puzzle.board() {
        return "name the --board".into();
    }
    let [first, second] = [first, second].map(|way| {
        format!(
            "--holes {} for {}",
            way.notation.naming.flag(),
            Words::english().title(&way.puzzle)
        )
    });
    format!("choose {first} or {second}, or state the puzzle")
}
