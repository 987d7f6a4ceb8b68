//! Why a text is not a solution, and where in the text.

use super::accepted::omissions;
use super::{Advice, Cause, Interpretation, Library, Mistake, Note, Question, other_puzzle};
use crate::diagnostic::SourceSpan;
use crate::notation::import::{Reading, Unread, read};
use crate::notation::{Repair, Scheme};
use crate::rules::{Fault, Illegal};

/// A text that is not a solution.
pub struct Refusal {
    pub mistake: Mistake,
    /// The part of the text that is at fault, or all of it. A text that can be read in two ways is not at fault.
    pub place: Option<SourceSpan>,
    /// Where each jump of the likeliest reading is written.
    pub jumps: Vec<SourceSpan>,
    /// What that reading left out.
    pub notes: Vec<Note>,
}

impl Refusal {
    pub(super) fn unread(unread: Unread, document: &SourceSpan) -> Self {
        let (cause, advice) = match unread {
            Unread::TooLong => (Cause::TooLong, Advice::OneAtATime),
            Unread::NoJumps => (Cause::NoJumps, Advice::FormOfAJump),
        };
        Self {
            mistake: Mistake::in_text(cause, vec![advice]),
            place: Some(document.clone()),
            jumps: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub(super) fn ambiguous(both: Box<[Interpretation; 2]>) -> Self {
        Self {
            mistake: Mistake::in_text(Cause::Ambiguous(both), Vec::new()),
            place: None,
            jumps: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// The problem with the likeliest reading, which has failed.
    pub(super) fn failed(
        reading: &Reading,
        question: &Question,
        library: &dyn Library,
        document: &SourceSpan,
    ) -> Self {
        let notes = omissions(reading, document);
        let spans = reading.jumps.iter().map(|(_, span)| span.clone());
        let jumps = spans.map(|span| document.inner(span)).collect();
        if let Some(stray) = reading.strays.iter().min_by_key(|span| span.start) {
            let place = document.inner(stray.clone());
            let cause = Cause::Stray(place.text().into());
            return Self {
                mistake: Mistake::in_text(cause, vec![Advice::MendStray(reading.scheme)]),
                place: Some(place),
                jumps,
                notes,
            };
        }
        let (mut mistake, place) = faulty_jump(reading, document);
        let hops = reading.hops();
        if let Some(repair) = mistake.repair() {
            let translation = in_own_notation(repair, reading);
            mistake.advice.extend(translation);
            mistake.advice.push(Advice::AskForRepair);
        } else {
            let other = other_puzzle(library, reading.puzzle.board(), &hops)
                .or_else(|| other_reading(question, library, document));
            mistake.advice.extend(other);
        }
        mistake.advice.push(Advice::ReadAs(reading.scheme));
        if !question.has_start() {
            mistake.advice.push(Advice::AssumedStart {
                board: question.board_of(&reading.puzzle),
                empty: hops[0].to,
            });
        }
        Self {
            mistake,
            place: Some(place),
            jumps,
            notes,
        }
    }
}

fn faulty_jump(reading: &Reading, document: &SourceSpan) -> (Mistake, SourceSpan) {
    let fault = *reading
        .outcome
        .as_ref()
        .expect_err("the reading has failed");
    let hops = reading.hops();
    let (_, span) = &reading.jumps[fault.culprit(&reading.puzzle, hops.len())];
    let place = document.inner(span.clone());
    let mut mistake = Mistake::of_replay(&reading.puzzle, &hops, fault);
    if let Fault::Illegal {
        index,
        rule: Illegal::NoSuchHole(_),
        ..
    } = fault
        && reading.scheme != Scheme::Coordinates
    {
        let written = place.text().into();
        mistake.cause = Cause::OffTheBoard { index, written };
        mistake
            .advice
            .retain(|advice| !matches!(advice, Advice::Rule(_)));
    }
    (mistake, place)
}

fn in_own_notation(repair: &Repair, reading: &Reading) -> Option<Advice> {
    if reading.scheme == Scheme::Coordinates {
        return None;
    }
    let step = [repair.new_step()?];
    Some(Advice::InOwnNotation {
        usual: Scheme::Coordinates.write_move(reading.puzzle.board(), &step),
        own: reading.scheme.write_move(reading.puzzle.board(), &step),
    })
}

/// Advice, if the text solves some other puzzle on a known board.
fn other_reading(
    question: &Question,
    library: &dyn Library,
    document: &SourceSpan,
) -> Option<Advice> {
    let anywhere = Question::on_boards(library.boards());
    let readings = read(&document.source.text, &anywhere.contexts, question.scheme).ok()?;
    let other = readings.iter().find(|reading| reading.outcome.is_ok())?;
    other_puzzle(library, &question.contexts[0].board, &other.hops())
}
