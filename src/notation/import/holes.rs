//! From tokens to the holes and directions that they name under one scheme.

use std::ops::Range;

use super::lex::{COLUMN, ROW, Token};
use crate::notation::play::is_joiner;
use crate::notation::scheme::{Spelling, direction_towards, letter_point};
use crate::rules::{Board, Coord};

/// What stands in for a number that names no hole. No board has it.
const NOWHERE: Coord = Coord::new(-1, -1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Point(Coord),
    Direction(Coord),
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub meaning: Meaning,
    pub span: Range<usize>,
}

/// The ways to tell step numbers from numbers that name holes. Each gives the tokens without them.
pub fn without_step_numbers<'a>(text: &str, tokens: &[&'a Token<'a>]) -> Vec<Vec<&'a Token<'a>>> {
    let numbers = || {
        tokens
            .iter()
            .enumerate()
            .filter_map(|(index, token)| Some((index, token.number()?)))
    };
    let mut variants = vec![tokens.to_vec()];
    let Some((first, start @ 0..=1)) = numbers().next() else {
        return variants;
    };
    let after = |index: usize| text[tokens[index].span.end..].chars().next();
    let before = |index: usize| {
        &text
            [index.checked_sub(1).map_or(0, |last| tokens[last].span.end)..tokens[index].span.start]
    };
    let is_total = |index: usize| {
        index > 1 && tokens[index - 1].is("of") && tokens[index - 2].number().is_some()
    };
    let in_pair = |index: usize| {
        index > 0 && before(index).trim() == "," && before(index - 1).trim_end().ends_with('(')
    };
    let is_marked = |index| {
        after(index) == after(first)
            && !in_pair(index)
            && !before(index)
                .trim()
                .ends_with(|c| is_joiner(c) && !before(index).contains('\n'))
    };
    let starts_line = |index| index == first || before(index).contains('\n');
    let is_announced = |index: usize| index > 0 && tokens[index - 1].is("step move jump");
    let tests: [(&dyn Fn(usize) -> bool, i32); 4] = [
        (&is_marked, 0),
        (&is_marked, 4),
        (&starts_line, 9),
        (&is_announced, 9),
    ];
    for (is_step_number, slack) in tests {
        // People skip or repeat a number now and then, and some count jumps while listing moves.
        let mut expected = start;
        let mut dropped = Vec::new();
        for (index, value) in numbers() {
            if is_step_number(index)
                && (expected - slack.min(1)..=expected + slack).contains(&value)
            {
                expected = value + 1;
                dropped.push(index);
            } else if is_total(index) {
                dropped.push(index);
            }
        }
        let kept: Vec<_> = (0..tokens.len())
            .filter(|index| dropped.binary_search(index).is_err())
            .map(|index| tokens[index])
            .collect();
        if !variants.iter().any(|known| {
            known
                .iter()
                .map(|t| t.span.start)
                .eq(kept.iter().map(|t| t.span.start))
        }) {
            variants.push(kept);
        }
    }
    variants
}

/// What the tokens name, or nothing if they cannot be in this spelling.
pub fn items(
    text: &str,
    tokens: &[&Token],
    spelling: Spelling,
    with_directions: bool,
    board: &Board,
) -> Option<Vec<Mention>> {
    let mut items = Vec::new();
    let mut skips_next = false;
    let mut rest = tokens.iter().copied().peekable();
    let ordered = |first: i32, second: i32, base, row_first| {
        if row_first {
            Coord::new(second - base, first - base)
        } else {
            Coord::new(first - base, second - base)
        }
    };
    let nth_hole = |index: i32| {
        usize::try_from(index)
            .ok()
            .and_then(|index| board.hole(index))
            .map_or(NOWHERE, |hole| board.coord(hole))
    };
    while let Some(token) = rest.next() {
        if token.is("remove removes removing capturing") && rest.peek().is_some() {
            // The jumped hole, named after the landing, adds nothing.
            skips_next = true;
        }
        let mut span = token.span.clone();
        let touches = |next: &&Token| next.span.start == token.span.end && next.number().is_some();
        let point = match (spelling, token.number()) {
            (Spelling::Coordinate, None)
                if token.text.is_ascii()
                    && (token.text.len() == 1
                        || token.text[..token.text.len() - 1].eq_ignore_ascii_case("x")) =>
            {
                rest.next_if(touches).and_then(|row| {
                    span = span.end - 1..row.span.end;
                    Coord::parse(&text[span.clone()])
                })
            }
            (Spelling::Letter, None) if token.text.len() == 1 => {
                Some(token.text.chars().find_map(letter_point).unwrap_or(NOWHERE))
            }
            (Spelling::Alphabet, None) if token.text.len() == 1 => Some(nth_hole(
                i32::from(token.text.as_bytes()[0].to_ascii_uppercase()) - i32::from(b'A'),
            )),
            (Spelling::Number { base }, Some(number)) => Some(nth_hole(number - base)),
            (Spelling::Labelled { base }, None) if token.is(ROW) || token.is(COLUMN) => {
                let row_first = token.is(ROW);
                let first = rest.next()?.number()?;
                rest.next_if(|label| label.is(if row_first { COLUMN } else { ROW }))?;
                let second = rest.next()?;
                span.end = second.span.end;
                Some(ordered(
                    first.min(99),
                    second.number()?.min(99),
                    base,
                    row_first,
                ))
            }
            (Spelling::Digits { base, row_first }, Some(number)) => Some(
                Some(ordered(number / 10, number % 10, base, row_first))
                    .filter(|_| token.text.len() <= 2)?,
            ),
            (Spelling::Pair { base, row_first }, Some(first)) => {
                let second = rest.next().filter(|next| {
                    matches!(
                        text[span.end..next.span.start].trim(),
                        "" | "," | ";" | "/" | "]["
                    )
                })?;
                span.end = second.span.end;
                Some(ordered(
                    first.min(99),
                    second.number()?.min(99),
                    base,
                    row_first,
                ))
            }
            _ => None,
        };
        if let Some(point) = point {
            items.extend((!std::mem::take(&mut skips_next)).then_some(Mention {
                meaning: Meaning::Point(point),
                span,
            }));
        } else if let Some(mut heading) = token.heading().filter(|_| with_directions) {
            // The triangular lattice has no plain "up", so "up left" is one direction there.
            if direction_towards(board.lattice(), heading).is_none() {
                let side = rest.next()?;
                (heading.0, span.end) = (side.heading()?.0, side.span.end);
            }
            items.push(Mention {
                meaning: Meaning::Direction(direction_towards(board.lattice(), heading)?),
                span,
            });
        }
    }
    Some(items)
}

/// The tokens that look like part of a jump in another notation, and that no item covers.
pub fn left_over(text: &str, tokens: &[&Token], items: &[Mention]) -> Vec<Range<usize>> {
    let is_covered = |token: &Token| {
        items
            .get(items.partition_point(|item| item.span.end <= token.span.start))
            .is_some_and(|item| item.span.start <= token.span.start)
    };
    let is_joined = |pair: &[&Token]| {
        pair.iter()
            .all(|token| token.number().is_some() && !is_covered(token))
            && text[pair[0].span.end..pair[1].span.start]
                .trim()
                .starts_with(is_joiner)
    };
    let directions = tokens.iter().filter(|token| {
        token.text.len() > 1
            && token.text.is_ascii()
            && token.heading().is_some()
            && !is_covered(token)
    });
    let pairs = tokens
        .windows(2)
        .filter(|pair| is_joined(pair))
        .map(|pair| pair[0].span.start..pair[1].span.end);
    pairs
        .chain(directions.map(|token| token.span.clone()))
        .collect()
}
