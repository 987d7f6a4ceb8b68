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

/// The hole that was read last.
struct LastHole {
    point: Coord,
    span: Range<usize>,
    /// Whether a jump landed there.
    is_landing: bool,
}

/// Reads jumps without judging them.
pub fn parse(text: &str) -> Result<Vec<Written>, Misread> {
    let mut hops = Vec::new();
    let mut last: Option<LastHole> = None;
    let mut is_joined = false;
    let mut chars = text.char_indices().peekable();
    let misread = |span: Range<usize>, what: &str| {
        let message = format!("{} {what}", quoted(&text[span.clone()]));
        Misread::new(span, message, EXAMPLE)
    };
    let lone = |hole: LastHole| misread(hole.span, "is not part of a jump");
    while let Some((start, c)) = chars.next() {
        if is_joiner(c) && last.is_some() {
            is_joined = true;
            continue;
        }
        if c.is_whitespace() || matches!(c, ',' | ';' | '.') {
            continue;
        }
        let mut span = start..start + c.len_utf8();
        while let Some((at, next)) =
            chars.next_if(|&(_, next)| c.is_alphanumeric() && next.is_alphanumeric())
        {
            span.end = at + next.len_utf8();
        }
        let Some(to) = Coord::parse(&text[span.clone()]) else {
            return Err(misread(span, "is not the name of a hole"));
        };
        match last {
            Some(from) if is_joined => {
                let hop = Hop {
                    from: from.point,
                    to,
                };
                hops.push((hop, from.span.start..span.end));
            }
            Some(from) if !from.is_landing => return Err(lone(from)),
            _ => {}
        }
        last = Some(LastHole {
            point: to,
            span,
            is_landing: is_joined,
        });
        is_joined = false;
    }
    match last {
        Some(hole) if is_joined => Err(Misread::new(
            hole.span,
            "the last jump has no landing hole",
            EXAMPLE,
        )),
        Some(hole) if !hole.is_landing => Err(lone(hole)),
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
    let mut moves = moves(solution.puzzle().board(), solution.steps(), scheme);
    if scheme.has_blanks()
        && let Some((_, earlier)) = moves.split_last_mut()
    {
        for text in earlier {
            text.push(',');
        }
    }
    wrap(moves.into_iter(), 76)
}

/// Joins words into lines of about a width.
pub(crate) fn wrap(words: impl Iterator<Item = String>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < width => line.extend([" ", &word]),
            _ => lines.push(word),
        }
    }
    lines
}
