//! Why a text is not a solution, in words that can be sent back to its writer.

use super::question::Question;
use crate::collection::BoardEntry;
use crate::diagnostic::{Problem, SourceSpan, quoted};
use crate::notation::import::{ImportContext, Reading, read};
use crate::notation::{Repair, Scheme, explain_fault};
use crate::rules::{Fault, Illegal, Rules};

/// The problem with the likeliest reading, which has failed. `scheme` is the one that the user asked for.
pub fn failure(
    reading: &Reading,
    question: &Question,
    scheme: Option<Scheme>,
    document: &SourceSpan,
) -> Problem {
    let read_as = reading.scheme.description();
    if let Some(stray) = reading.strays.iter().min_by_key(|span| span.start) {
        let place = document.inner(stray.clone());
        return place
            .error(
                "bad-notation",
                format!("{} is not part of a jump", quoted(place.text())),
            )
            .hint(format!(
                "the rest was read as {read_as}, and is not a solution; correct this, or remove it"
            ));
    }
    let puzzle = &reading.puzzle;
    let hops = reading.hops();
    let mut problem = faulty_jump(reading, document);
    if let Some(repair) = Repair::find(puzzle, &hops) {
        problem = problem
            .hint_if(in_own_notation(&repair, reading))
            .hint("add --repair to apply this");
    } else {
        let advice = question.shelf.other_puzzle_advice(puzzle.board(), &hops);
        problem = problem.hint_if(advice.or_else(|| other_reading(question, scheme, document)));
    }
    problem = problem.hint(format!("the holes were read as {read_as}"));
    if !question.has_start() {
        let board = question.board_id(puzzle);
        problem = problem.hint(format!(
            "no start was given, so a full `{board}` board with {} empty was assumed",
            hops[0].to
        ));
    }
    problem
}

fn faulty_jump(reading: &Reading, document: &SourceSpan) -> Problem {
    let fault = *reading
        .outcome
        .as_ref()
        .expect_err("the reading has failed");
    let hops = reading.hops();
    let (_, span) = &reading.jumps[fault.culprit(&reading.puzzle, hops.len())];
    let place = document.inner(span.clone());
    let mut problem = explain_fault(&reading.puzzle, &hops, fault).at(&place);
    // A hole that is not on the board has no coordinates that the writer would know.
    if let Fault::Illegal {
        index,
        rule: Illegal::NoSuchHole(_),
        ..
    } = fault
        && reading.scheme != Scheme::Coordinates
    {
        problem.message = format!(
            "jump {}, {}, is illegal: it names a hole that the board does not have",
            index + 1,
            quoted(place.text())
        );
        problem.hints.remove(0);
    }
    problem
}

fn in_own_notation(repair: &Repair, reading: &Reading) -> Option<String> {
    if reading.scheme == Scheme::Coordinates {
        return None;
    }
    let step = [repair.new_step()?];
    let usual = Scheme::Coordinates.write_move(reading.puzzle.board(), &step);
    let own = reading.scheme.write_move(reading.puzzle.board(), &step);
    Some(format!("in this text's notation, `{usual}` is `{own}`"))
}

/// A hint, if the text solves some other puzzle on a known board.
fn other_reading(
    question: &Question,
    scheme: Option<Scheme>,
    document: &SourceSpan,
) -> Option<String> {
    let mut anywhere = Vec::new();
    for entry in question.shelf.visible::<BoardEntry>() {
        anywhere.push(ImportContext {
            board: entry.board.clone(),
            rules: Rules::Jumps,
            start: None,
            goal: None,
        });
    }
    let readings = read(&document.source.text, &anywhere, scheme).ok()?;
    let other = readings.iter().find(|reading| reading.outcome.is_ok())?;
    question
        .shelf
        .other_puzzle_advice(&question.boards[0].board, &other.hops())
}
