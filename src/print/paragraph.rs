//! Runs joined into one text, ready to be shaped.

use std::ops::Range;
use std::rc::Rc;

use crate::diagnostic::reorders_text;
use crate::document::Run;
use crate::words::{END_ISOLATE, LEFT_TO_RIGHT_ISOLATE, has_right_to_left};

/// Notation up to this long is never broken at its hyphens.
const LONGEST_UNBROKEN: usize = 26;

/// A stretch of a paragraph in one style.
pub struct Span {
    pub range: Range<usize>,
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_unbroken: bool,
}

pub struct Paragraph {
    pub text: Rc<str>,
    pub spans: Vec<Span>,
    pub has_right_to_left: bool,
}

fn is_blank(run: &Run) -> bool {
    run.text.trim().is_empty()
}

/// Of the controls, only a line end and the isolates that protect notation reach the page.
fn push_printable(text: &mut String, typed: &str) {
    for c in typed.chars() {
        match c {
            '\n' | LEFT_TO_RIGHT_ISOLATE | END_ISOLATE => text.push(c),
            _ if reorders_text(c) => {}
            _ if c.is_control() => text.push(' '),
            _ => text.push(c),
        }
    }
}

impl Paragraph {
    pub fn new(runs: &[Run]) -> Self {
        let has_right_to_left = runs.iter().any(|run| has_right_to_left(&run.text));
        let mut text = String::new();
        let mut spans = Vec::new();
        let mut is_isolated = false;
        for (index, run) in runs.iter().enumerate() {
            // Notation reads from the left, and so does a row of it, such as a command's flags.
            if has_right_to_left && run.is_code && !is_isolated {
                text.push(LEFT_TO_RIGHT_ISOLATE);
                is_isolated = true;
            }
            let start = text.len();
            push_printable(&mut text, &run.text);
            spans.push(Span {
                range: start..text.len(),
                is_bold: run.is_bold,
                is_italic: run.is_italic,
                is_unbroken: run.is_code && run.text.len() <= LONGEST_UNBROKEN,
            });
            let notation_goes_on = match &runs[index + 1..] {
                [next, ..] if next.is_code => true,
                [blank, next, ..] => is_blank(blank) && next.is_code,
                _ => false,
            };
            if is_isolated && !notation_goes_on {
                text.push(END_ISOLATE);
                is_isolated = false;
            }
        }
        Self {
            text: text.into(),
            spans,
            has_right_to_left,
        }
    }
}
