//! Advice as buttons: each fills in the form as `import`'s flags would be.

use serde::Serialize;

use crate::contribution::{Advice, Cause, Interpretation, Mistake, Name, Note, Wording};
use crate::notation::Scheme;
use crate::words::say;

/// A button, and the fields that it sets.
#[derive(Serialize)]
pub struct Offer {
    label: String,
    sets: Vec<Setting>,
}

/// One of the form's fields, with a value for it.
#[derive(Serialize)]
#[serde(tag = "field", content = "value", rename_all = "kebab-case")]
enum Setting {
    Puzzle(String),
    Board(String),
    Holes(String),
    Repair(bool),
}

impl Offer {
    pub fn of_note(note: &Note, wording: &Wording) -> Option<Self> {
        match note {
            Note::AlsoSolves(scheme) => Some(Self::scheme(*scheme, wording)),
            _ => None,
        }
    }

    pub fn of_mistake(mistake: &Mistake, wording: &Wording) -> Vec<Self> {
        if let Cause::Ambiguous(both) = &mistake.cause {
            return Self::either(both, wording);
        }
        let advice = mistake.advice.iter();
        advice
            .filter_map(|advice| Self::of_advice(advice, wording))
            .collect()
    }

    fn of_advice(advice: &Advice, wording: &Wording) -> Option<Self> {
        let words = wording.words;
        match advice {
            Advice::AskForRepair => Some(Self {
                label: say!(words, "check-offer-repair"),
                sets: vec![Setting::Repair(true)],
            }),
            Advice::OtherPuzzle(other) => Some(Self {
                label: say!(
                    words,
                    "check-offer-puzzle",
                    puzzle = wording.name(&other.name)
                ),
                sets: vec![Setting::Puzzle(other.name.id.to_string())],
            }),
            Advice::OtherGame { board, .. } => Some(Self::board(&board.name, wording)),
            _ => None,
        }
    }

    fn either(both: &[Interpretation; 2], wording: &Wording) -> Vec<Self> {
        let [first, second] = both;
        let has_two_boards = first.puzzle.board() != second.puzzle.board();
        let offer = |way: &Interpretation| {
            if has_two_boards {
                Self::board(&way.board, wording)
            } else {
                Self::scheme(way.scheme, wording)
            }
        };
        both.iter().map(offer).collect()
    }

    fn scheme(scheme: Scheme, wording: &Wording) -> Self {
        Self {
            label: wording.with_scheme("check-offer-scheme", scheme),
            sets: vec![Setting::Holes(scheme.flag())],
        }
    }

    fn board(board: &Name, wording: &Wording) -> Self {
        Self {
            label: say!(
                wording.words,
                "check-offer-board",
                board = wording.name(board)
            ),
            sets: vec![
                Setting::Puzzle(String::new()),
                Setting::Board(board.id.to_string()),
            ],
        }
    }
}
