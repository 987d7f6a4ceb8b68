//! From tokens to the holes and directions that they name under one scheme.

use std::ops::Range;

use super::lex::{COLUMN, Heading, ROW, Token};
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
    let mut variants = vec![tokens.to_vec()];
    let Some((first, start @ 0..=1)) = numbers(tokens).next() else {
        return variants;
    };
    let after = |index: usize| text[tokens[index].span.end..].chars().next();
    let before = |index: usize| {
        let from = index.checked_sub(1).map_or(0, |last| tokens[last].span.end);
        &text[from..tokens[index].span.start]
    };
    let in_pair = |index: usize| {
        index > 0 && before(index).trim() == "," && before(index - 1).trim_end().ends_with('(')
    };
    let is_joined =
        |index| before(index).trim().ends_with(is_joiner) && !before(index).contains('\n');
    let is_marked = |index| after(index) == after(first) && !in_pair(index) && !is_joined(index);
    let starts_line = |index| index == first || before(index).contains('\n');
    let is_announced = |index: usize| index > 0 && tokens[index - 1].is(&["step", "move", "jump"]);
    let tests: [(&dyn Fn(usize) -> bool, i32); 4] = [
        (&is_marked, 0),
        (&is_marked, 4),
        (&starts_line, 9),
        (&is_announced, 9),
    ];
    for (is_step_number, slack) in tests {
        let kept = without_count(tokens, start, slack, is_step_number);
        let is_same = |known: &Vec<&Token>| {
            let starts = known.iter().map(|token| token.span.start);
            starts.eq(kept.iter().map(|token| token.span.start))
        };
        if !variants.iter().any(is_same) {
            variants.push(kept);
        }
    }
    variants
}

/// The numbers among some tokens, each after its index.
fn numbers(tokens: &[&Token]) -> impl Iterator<Item = (usize, i32)> {
    tokens
        .iter()
        .enumerate()
        .filter_map(|(index, token)| Some((index, token.number()?)))
}

/// Drops the numbers that count up from `start`, and the total in "3 of 31".
/// People skip or repeat a number now and then, and some count jumps while listing moves: hence the slack.
fn without_count<'a>(
    tokens: &[&'a Token<'a>],
    start: i32,
    slack: i32,
    is_step_number: &dyn Fn(usize) -> bool,
) -> Vec<&'a Token<'a>> {
    let is_total = |index: usize| {
        index > 1 && tokens[index - 1].is(&["of"]) && tokens[index - 2].number().is_some()
    };
    let mut expected = start;
    let mut dropped = Vec::new();
    for (index, value) in numbers(tokens) {
        if is_step_number(index) && (expected - slack.min(1)..=expected + slack).contains(&value) {
            expected = value + 1;
            dropped.push(index);
        } else if is_total(index) {
            dropped.push(index);
        }
    }
    let kept = (0..tokens.len()).filter(|index| dropped.binary_search(index).is_err());
    kept.map(|index| tokens[index]).collect()
}

/// What the tokens name, or nothing if they cannot be in this spelling.
pub fn items(
    text: &str,
    tokens: &[&Token],
    spelling: Spelling,
    with_directions: bool,
    board: &Board,
) -> Option<Vec<Mention>> {
    let mut reader = MentionReader {
        text,
        rest: tokens,
        board,
    };
    let mut items = Vec::new();
    let mut skips_next = false;
    while let Some(token) = reader.next() {
        if token.is(&["remove", "removes", "removing", "capturing"]) {
            // The jumped hole, named after the landing, adds nothing.
            skips_next |= !reader.rest.is_empty();
        }
        match reader.hole(token, spelling)? {
            Found::Hole(_) if skips_next => skips_next = false,
            Found::Hole(mention) => items.push(mention),
            Found::Nothing => {
                if with_directions && let Some(heading) = token.heading() {
                    items.push(reader.direction(token, heading)?);
                }
            }
        }
    }
    Some(items)
}

/// What a token starts.
enum Found {
    Hole(Mention),
    Nothing,
}

/// Its methods give `None` where the text cannot be in the spelling at all.
struct MentionReader<'a> {
    text: &'a str,
    rest: &'a [&'a Token<'a>],
    board: &'a Board,
}

impl<'a> MentionReader<'a> {
    fn next(&mut self) -> Option<&'a Token<'a>> {
        self.rest.split_off_first().copied()
    }

    fn next_if(&mut self, test: impl Fn(&Token) -> bool) -> Option<&'a Token<'a>> {
        if !test(self.rest.first()?) {
            return None;
        }
        self.next()
    }

    fn hole(&mut self, token: &Token, spelling: Spelling) -> Option<Found> {
        let mut span = token.span.clone();
        let is_letter = token.text.len() == 1;
        let point = match (spelling, token.number()) {
            (Spelling::Coordinate, None) => return Some(self.coordinate(token)),
            (Spelling::Letter, None) if is_letter => {
                token.text.chars().find_map(letter_point).unwrap_or(NOWHERE)
            }
            (Spelling::Alphabet, None) if is_letter => {
                let letter = token.text.as_bytes()[0].to_ascii_uppercase();
                self.nth_hole(i32::from(letter) - i32::from(b'A'))
            }
            (Spelling::Number { base }, Some(number)) => self.nth_hole(number - base),
            (Spelling::Labelled { base }, None) if token.is(ROW) || token.is(COLUMN) => {
                let row_first = token.is(ROW);
                let first = self.next()?.number()?;
                let other_label = if row_first { COLUMN } else { ROW };
                self.next_if(|label| label.is(other_label))?;
                let second = self.next()?;
                span.end = second.span.end;
                ordered(first, second.number()?, base, row_first)
            }
            (Spelling::Digits { base, row_first }, Some(number)) => {
                if token.text.len() > 2 {
                    return None;
                }
                ordered(number / 10, number % 10, base, row_first)
            }
            (Spelling::Pair { base, row_first }, Some(first)) => {
                let second = self.next()?;
                let between = self.text[span.end..second.span.start].trim();
                if !matches!(between, "" | "," | ";" | "/" | "][") {
                    return None;
                }
                span.end = second.span.end;
                ordered(first, second.number()?, base, row_first)
            }
            _ => return Some(Found::Nothing),
        };
        Some(Found::Hole(Mention {
            meaning: Meaning::Point(point),
            span,
        }))
    }

    /// A letter and the number that touches it. The letter may follow the `x` of a capture, as in `d2xd4`.
    fn coordinate(&mut self, token: &Token) -> Found {
        let before_letter = token.text.get(..token.text.len() - 1);
        if !token.text.is_ascii() || !matches!(before_letter, Some("" | "x" | "X")) {
            return Found::Nothing;
        }
        let touches = |next: &Token| next.span.start == token.span.end && next.number().is_some();
        let Some(row) = self.next_if(touches) else {
            return Found::Nothing;
        };
        let span = token.span.end - 1..row.span.end;
        match Coord::parse(&self.text[span.clone()]) {
            Some(point) => Found::Hole(Mention {
                meaning: Meaning::Point(point),
                span,
            }),
            None => Found::Nothing,
        }
    }

    fn nth_hole(&self, index: i32) -> Coord {
        let hole = usize::try_from(index)
            .ok()
            .and_then(|index| self.board.hole(index));
        hole.map_or(NOWHERE, |hole| self.board.coord(hole))
    }

    fn direction(&mut self, token: &Token, mut heading: Heading) -> Option<Mention> {
        let lattice = self.board.lattice();
        let mut span = token.span.clone();
        // The triangular lattice has no plain "up", so "up left" is one direction there.
        if direction_towards(lattice, heading).is_none() {
            let side = self.next()?;
            heading.0 = side.heading()?.0;
            span.end = side.span.end;
        }
        Some(Mention {
            meaning: Meaning::Direction(direction_towards(lattice, heading)?),
            span,
        })
    }
}

/// The point that two numbers name. Large ones are capped, since no board has them anyway.
fn ordered(first: i32, second: i32, base: i32, row_first: bool) -> Coord {
    let first = first.min(99) - base;
    let second = second.min(99) - base;
    if row_first {
        Coord::new(second, first)
    } else {
        Coord::new(first, second)
    }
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
