//! Ways to name holes that no scheme has: from the centre, from the bottom, or in an array with a margin.
//!
//! Many are only mirror images of a scheme, and would make every game ambiguous. So they are tried after all the schemes
//! have failed, and the first that solves is taken.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::ListReader;
use super::mentions::{Script, Value};
use super::placed::{NOWHERE, Placed, promise};
use super::shortlist::TELLING_LENGTH;
use super::stream::Stream;
use crate::notation::import::notation::with_numbers;
use crate::notation::import::{Naming, Origin};
use crate::rules::{Board, Coord, Lattice};

/// So many guesses are drafted for each stream.
const MOST_GUESSES: usize = 8;
/// What a draft costs for each mention, as it links them in many ways.
const COST_OF_A_DRAFT: usize = 20;
/// An array's margin, which keeps a jump from leaving it.
const MARGIN: i32 = 2;

/// A name for each hole of a board, in reading order.
type Guess = Vec<Value>;

impl<'a> ListReader<'a> {
    /// The guesses with the most promise for a stream. Among equals, a smaller board comes first.
    pub(super) fn guesses(&self, stream: &'a Stream<'a>) -> Vec<Placed<'a>> {
        let mentions = stream.mentions.len();
        let mut found = Vec::new();
        for setting in self.settings {
            let context = &setting.context;
            // To a puzzle that was stated, the answer to a mirror image is that it is one.
            let with_mirrors = setting.origin != Origin::Stated || stream.has_directions;
            if mentions <= TELLING_LENGTH || self.guesswork.is_spent() {
                return Vec::new();
            }
            for guess in guesses(stream.script, &context.board, with_mirrors) {
                self.guesswork.spend(guess.len() + mentions);
                let points = points(&guess, stream, &context.board);
                let promise = promise(stream, context, &points);
                if promise >= TELLING_LENGTH.max(mentions / 5) {
                    found.push((promise, setting, guess, points));
                }
            }
        }
        found.sort_by_cached_key(|&(promise, setting, ..)| {
            (Reverse(promise), setting.context.board.size())
        });
        let mut placings = Vec::new();
        for (_, setting, guess, points) in found.into_iter().take(MOST_GUESSES) {
            self.guesswork.spend(COST_OF_A_DRAFT * mentions);
            let naming =
                Naming::Guessed(guess.iter().map(|&value| written(value, stream)).collect());
            placings.push(Placed {
                stream,
                context: &setting.context,
                origin: setting.origin,
                naming,
                points,
            });
        }
        placings
    }
}

fn points(guess: &Guess, stream: &Stream, board: &Board) -> Vec<Coord> {
    let holes: FxHashMap<&Value, Coord> =
        guess.iter().zip(board.coords().iter().copied()).collect();
    let mentions = stream.mentions.iter();
    mentions
        .map(|mention| *holes.get(&mention.value).unwrap_or(&NOWHERE))
        .collect()
}

/// In order of preference.
fn guesses(script: Script, board: &Board, with_mirrors: bool) -> Vec<Guess> {
    let (columns, rows) = board.span();
    let each = |name: &dyn Fn(Coord) -> Value| -> Guess {
        board.coords().iter().copied().map(name).collect()
    };
    let mut guesses = Vec::new();
    for frame in Frame::all(board.lattice()) {
        let place = |point| frame.place(point, rows);
        let is_image = board
            .coords()
            .iter()
            .all(|&point| board.hole_at(place(point)).is_some());
        // Counted from 0 or 1, the first frame is that of the schemes.
        let is_new = frame != Frame::default() && (with_mirrors || !is_image);
        let origins: &[i32] = if is_new { &[0, 1, MARGIN] } else { &[MARGIN] };
        let mut add = |name: &dyn Fn(i32, i32) -> Value| {
            guesses.push(each(&|point| name(place(point).column, place(point).row)));
        };
        match script {
            Script::Coordinates | Script::RowThenColumn if is_new => {
                add(&|letter, number| Value::Pair(letter, number + 1))
            }
            Script::SignedPairs => {
                let centre = place(Coord::new(columns / 2, rows / 2));
                add(&|first, second| Value::Pair(first - centre.column, second - centre.row));
            }
            Script::Pairs(_) => {
                for origin in origins {
                    add(&|first, second| Value::Pair(first + origin, second + origin));
                }
            }
            Script::Numbers if columns.max(rows) < 9 => {
                for origin in origins {
                    add(&|first, second| Value::Number(10 * (first + origin) + second + origin));
                }
            }
            _ => {}
        }
    }
    if script == Script::Numbers {
        guesses.extend(numberings(board, with_mirrors));
    }
    guesses
}

/// Which way a pair of numbers counts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Frame {
    is_row_first: bool,
    is_upwards: bool,
    /// Whether staggered rows count half columns, as the characters of a drawing do.
    has_halves: bool,
}

impl Frame {
    /// From the likeliest to the least likely.
    fn all(lattice: Lattice) -> impl Iterator<Item = Self> {
        let count = match lattice {
            Lattice::Square => 4,
            Lattice::Triangular => 8,
        };
        (0..count).map(|bits| Self {
            is_upwards: bits & 1 != 0,
            is_row_first: bits & 2 != 0,
            has_halves: bits & 4 != 0,
        })
    }

    /// A point's two numbers, from 0, on a board of so many rows.
    fn place(self, point: Coord, rows: i32) -> Coord {
        let from_bottom = rows - 1 - point.row;
        let across = if self.has_halves {
            2 * point.column + from_bottom
        } else {
            point.column
        };
        let down = if self.is_upwards {
            from_bottom
        } else {
            point.row
        };
        if self.is_row_first {
            Coord::new(down, across)
        } else {
            Coord::new(across, down)
        }
    }
}

/// The cells of an array that is wider than the board, and the holes counted from the bottom row up.
fn numberings(board: &Board, with_mirrors: bool) -> Vec<Guess> {
    let (columns, _) = board.span();
    let points = || board.coords().iter();
    let mut guesses = Vec::new();
    for (margin, width) in [
        (0, columns + 1),
        (1, columns + 2),
        (MARGIN, columns + 2 * MARGIN),
    ] {
        let cell =
            |point: &Coord| Value::Number((point.row + margin) * width + point.column + margin);
        guesses.push(points().map(cell).collect());
    }
    if with_mirrors || board.lattice() == Lattice::Triangular {
        let order = |point: &Coord| (Reverse(point.row), point.column);
        let earlier = |point| points().filter(|other| order(other) < order(point)).count() as i32;
        for first in [1, 0] {
            guesses.push(
                points()
                    .map(|point| Value::Number(first + earlier(point)))
                    .collect(),
            );
        }
    }
    guesses
}

/// A name as the first hole of a stream is written.
fn written(value: Value, stream: &Stream) -> String {
    let is_hole = |&mention: &usize| !stream.is_direction(mention);
    let sample = (0..stream.mentions.len())
        .find(is_hole)
        .map_or("", |mention| stream.written(mention));
    let letter = |place: i32| {
        let letter = Coord::new(place, 0).letter();
        if sample.contains(char::is_uppercase) {
            letter.to_ascii_uppercase()
        } else {
            letter
        }
    };
    match (value, stream.script) {
        (Value::Pair(place, number), Script::Coordinates) => format!("{}{number}", letter(place)),
        (Value::Pair(place, number), Script::RowThenColumn) => format!("{number}{}", letter(place)),
        (Value::Pair(first, second), Script::SignedPairs) => format!("({first}, {second})"),
        (Value::Pair(first, second), _) => {
            with_numbers(sample, &[&first.to_string(), &second.to_string()])
        }
        (Value::Number(number), _) => number.to_string(),
        (Value::Letter(_) | Value::Direction(_), _) => unreachable!("no guess has such names"),
    }
}
