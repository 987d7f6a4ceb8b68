//! The place of a fault in the text, as the page shows it.

use serde::Serialize;

use crate::diagnostic::SourceSpan;
use crate::words::{Words, say, without_bidi_controls};

/// The bytes that are shown of each part of a long line.
const MOST_SHOWN: usize = 80;

/// A stretch of the text, with the rest of its line.
#[derive(Serialize)]
pub struct Excerpt {
    /// Its line, in words.
    label: String,
    before: String,
    marked: String,
    after: String,
    /// Where it starts and ends, as a script counts characters.
    selection: [usize; 2],
}

impl Excerpt {
    /// Nothing, for a place that stands for the whole text.
    pub fn of(place: &SourceSpan, words: &Words) -> Option<Self> {
        if place.span.is_empty() {
            return None;
        }
        let text = &place.source.text;
        let before = text[..place.span.start].rsplit('\n').next()?;
        let after = text[place.span.end..].split('\n').next()?;
        let (line, _) = place.line_and_column();
        let offset = |byte: usize| text[..byte].encode_utf16().count();
        Some(Self {
            label: say!(words, "check-line", line = line),
            before: end_of(before),
            marked: start_of(place.text()),
            after: start_of(after),
            selection: [place.span.start, place.span.end].map(offset),
        })
    }
}

/// A user's text, cut short if it is long.
pub fn start_of(text: &str) -> String {
    let (kept, cut) = text.split_at(text.floor_char_boundary(MOST_SHOWN));
    let ellipsis = if cut.is_empty() { "" } else { "…" };
    format!("{}{ellipsis}", without_bidi_controls(kept))
}

fn end_of(text: &str) -> String {
    let start = text.ceil_char_boundary(text.len().saturating_sub(MOST_SHOWN));
    let (cut, kept) = text.split_at(start);
    let ellipsis = if cut.is_empty() { "" } else { "…" };
    format!("{ellipsis}{}", without_bidi_controls(kept))
}
