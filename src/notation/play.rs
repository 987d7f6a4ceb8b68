//! The notation of `play`: `d2-d4 b3-d3-f3`.

use std::ops::Range;

use super::{Misread, Scheme};
use crate::diagnostic::quoted;
use crate::rules::{Board, Coord, Hop, Solution, Step};

/// A jump, with where it was written.
pub type Written = (Hop, Range<usize>);

const EXAMPLE: &str = "write each jump as `d2-d4`, or a run by one peg as `b3-d3-f3`; `pegsmith import` reads other notations";

/// Whether a character is, or is part of, a dash or an arrow.
pub(super) fn is_joiner(c: char) -> bool {
    matches!(
        c,
        '-' | '>' | '=' | '\u{2010}'
            ..='\u{2015}' | '−' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➝' | '➞' | '➡' | '\u{fe0f}'
    )
}

/// Reads jumps without judging them.
pub fn parse(text: &str) -> Result<Vec<Written>, Misread> {
    let mut hops = Vec::new();
    // The last hole, where it was written, and whether a jump landed there.
    let mut last: Option<(Coord, Range<usize>, bool)> = None;
    let mut joiner: Option<usize> = None;
    let mut chars = text.char_indices().peekable();
    let lone = |span: Range<usize>| {
        Misread::new(
            span.clone(),
            format!("{} is not part of a jump", quoted(&text[span])),
            EXAMPLE,
        )
    };
    while let Some((start, c)) = chars.next() {
        if is_joiner(c) && last.is_some() {
            joiner.get_or_insert(start);
        } else if !(c.is_whitespace() || matches!(c, ',' | ';' | '.')) {
            while chars
                .next_if(|&(_, next)| c.is_alphanumeric() && next.is_alphanumeric())
                .is_some()
            {}
            let span = start..chars.peek().map_or(text.len(), |next| next.0);
            let token = &text[span.clone()];
            let unreadable = || {
                Misread::new(
                    span.clone(),
                    format!("{} is not the name of a hole", quoted(token)),
                    EXAMPLE,
                )
            };
            let to = Coord::parse(token).ok_or_else(unreadable)?;
            match (last, joiner) {
                (Some((from, from_span, _)), Some(_)) => {
                    hops.push((Hop { from, to }, from_span.start..span.end))
                }
                (Some((_, from_span, false)), None) => return Err(lone(from_span)),
                _ => {}
            }
            last = Some((to, span, joiner.take().is_some()));
        }
    }
    match (last, joiner) {
        (Some((_, span, _)), Some(_)) => Err(Misread::new(
            span,
            "the last jump has no landing hole",
            EXAMPLE,
        )),
        (Some((_, span, false)), None) => Err(lone(span)),
        _ => Ok(hops),
    }
}

/// Each move as its own string.
pub fn moves(board: &Board, steps: &[Step], scheme: Scheme) -> Vec<String> {
    steps
        .chunk_by(|&previous, step| step.continues(previous))
        .map(|run| scheme.write_move(board, run))
        .collect()
}

/// One jump, such as `d2-d4`.
pub fn jump(board: &Board, step: Step) -> String {
    Scheme::Coordinates.write_move(board, &[step])
}

/// A solution on one line.
pub fn write(solution: &Solution) -> String {
    moves(
        solution.puzzle().board(),
        solution.steps(),
        Scheme::Coordinates,
    )
    .join(" ")
}

/// A solution in lines that fit a terminal or a file. Where a hole's name has blanks, commas part the moves.
pub fn lines(solution: &Solution, scheme: Scheme) -> Vec<String> {
    let moves = moves(solution.puzzle().board(), solution.steps(), scheme);
    let last = moves.len().saturating_sub(1);
    wrap(
        moves.into_iter().enumerate().map(|(index, text)| {
            if index < last && text.contains(' ') {
                text + ","
            } else {
                text
            }
        }),
        76,
    )
}

/// Joins words into lines of about a width.
pub(crate) fn wrap(words: impl Iterator<Item = String>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines
            .last_mut()
            .filter(|line| line.len() + word.len() < width)
        {
            Some(line) => line.extend([" ", &word]),
            None => lines.push(word),
        }
    }
    lines
}
