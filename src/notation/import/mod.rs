//! Reading solutions as people write them.
//!
//! The text is read in every way that it could be meant, and the rules of the game choose between the readings.

mod holes;
mod jumps;
mod lex;

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::play::Written;
use super::scheme::Spelling;
use super::{Repair, Scheme};
use crate::rules::{Board, Fault, Goal, Holes, Hop, Position, Puzzle, Rules, Solution};

/// More tokens than the longest solution has, with a sentence for each jump.
const MOST_TOKENS: usize = 6000;
const MOST_ITEMS: usize = 3 * 2 * crate::rules::MAX_HOLES;

/// What the user has said about the puzzle.
#[derive(Clone, Debug)]
pub struct ImportContext {
    /// The board.
    pub board: Arc<Board>,
    /// The game.
    pub rules: Rules,
    /// Without one, the board is taken to be full but for the first landing hole.
    pub start: Option<Position>,
    /// Without one, the goal is one peg, wherever it ends.
    pub goal: Option<Goal>,
}

/// Why a text has no reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    /// It is far longer than any solution.
    TooLong,
    /// It has no list of jumps.
    NoJumps,
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLong => "the text is too long",
            Self::NoJumps => "the text has no jumps",
        })
    }
}

impl std::error::Error for Unread {}

/// One way to read a text.
#[derive(Clone, Debug)]
pub struct Reading {
    /// How holes were taken to be named.
    pub scheme: Scheme,
    /// The jumps.
    pub jumps: Vec<Written>,
    /// Lines that hold numbers or holes, but were taken for prose.
    pub skipped: Vec<Range<usize>>,
    /// What looks like part of a jump on the other lines, but belongs to none.
    pub strays: Vec<Range<usize>>,
    /// The puzzle, with what was not context filled in.
    pub puzzle: Puzzle,
    /// What the replay gave.
    pub outcome: Result<Solution, Fault>,
}

impl Reading {
    fn new(
        scheme: Scheme,
        jumps::Parse { jumps, strays }: jumps::Parse,
        skipped: &[Range<usize>],
        context: &ImportContext,
    ) -> Self {
        let ImportContext {
            board,
            rules,
            start,
            goal,
        } = context.clone();
        let first_landing: Holes = board.hole_at(jumps[0].0.to).into_iter().collect();
        let start = start.unwrap_or(Position::new(board.holes() - first_landing));
        let puzzle = Puzzle::derived(board, rules, start, goal.unwrap_or(Goal::Leave(1)));
        let outcome = Solution::replay(&puzzle, jumps.iter().map(|jump| jump.0));
        Self {
            scheme,
            jumps,
            skipped: skipped.to_vec(),
            strays,
            puzzle,
            outcome,
        }
    }

    /// The jumps, without where they were written.
    pub fn hops(&self) -> Vec<Hop> {
        self.jumps.iter().map(|jump| jump.0).collect()
    }

    fn merit(&self) -> Merit {
        let fits = |jump: &&Written| {
            jump.0
                .step(self.puzzle.board(), self.puzzle.rules())
                .is_ok()
        };
        let in_line = self.jumps.iter().filter(fits).count();
        let is_repairable = || {
            in_line + 2 >= self.jumps.len() && Repair::find(&self.puzzle, &self.hops()).is_some()
        };
        Merit {
            solves: self.outcome.is_ok(),
            nearly_solves: self.outcome.is_ok() || is_repairable(),
            fit: 2 * in_line as isize - (self.jumps.len() + self.strays.len()) as isize,
            legal: match self.outcome {
                Err(Fault::Illegal { index, .. }) => index,
                _ => self.jumps.len(),
            },
            shortness: Reverse(self.puzzle.length()),
        }
    }
}

/// How likely a reading is what the writer meant. Greater is likelier, and earlier fields count first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    solves: bool,
    nearly_solves: bool,
    /// The jumps that fit the board, less those that do not and the strays.
    fit: isize,
    /// The jumps before the first illegal one.
    legal: usize,
    shortness: Reverse<usize>,
}

/// The likeliest readings so far.
struct Shortlist {
    readings: Vec<Reading>,
    merit: Merit,
}

impl Shortlist {
    fn new() -> Self {
        // A reading must at least have more jumps that fit than not.
        let merit = Merit {
            solves: false,
            nearly_solves: false,
            fit: 1,
            legal: 0,
            shortness: Reverse(usize::MAX),
        };
        Self {
            readings: Vec::new(),
            merit,
        }
    }

    fn offer(&mut self, reading: Reading) {
        let merit = reading.merit();
        if merit > self.merit {
            self.readings = vec![reading];
            self.merit = merit;
            return;
        }
        // A tie goes to the fuller text, which came first.
        let has_same_lines = self
            .readings
            .first()
            .is_some_and(|first| first.skipped == reading.skipped);
        let is_same =
            |known: &Reading| known.scheme == reading.scheme && known.puzzle == reading.puzzle;
        if merit == self.merit && has_same_lines && !self.readings.iter().any(is_same) {
            self.readings.push(reading);
        }
    }

    fn is_flawless(&self) -> bool {
        self.merit.solves && self.readings[0].strays.is_empty()
    }
}

/// The likeliest readings of a text on any of some boards, in order of preference.
/// There are several only when they are equally likely. They solve their puzzles if any reading does.
pub fn read(
    text: &str,
    contexts: &[ImportContext],
    scheme: Option<Scheme>,
) -> Result<Vec<Reading>, Unread> {
    let lines = lex::lines(text);
    let mut best = Shortlist::new();
    let mut is_too_long = false;
    for selection in lex::selections(&lines) {
        let tokens = selection.iter().flat_map(|&index| &lines[index].tokens);
        let tokens: Vec<_> = tokens.take(MOST_TOKENS + 1).collect();
        if tokens.len() > MOST_TOKENS {
            is_too_long = true;
            continue;
        }
        let skipped = skipped_numbers(&lines, &selection);
        for tokens in holes::without_step_numbers(text, &tokens) {
            for context in contexts {
                for reading in readings(text, &tokens, &skipped, context, scheme) {
                    best.offer(reading);
                }
            }
        }
        // Dropping a line could only hide a jump.
        if best.is_flawless() {
            break;
        }
    }
    if !best.readings.is_empty() {
        Ok(best.readings)
    } else if is_too_long {
        Err(Unread::TooLong)
    } else {
        Err(Unread::NoJumps)
    }
}

/// The lines with numbers that a selection leaves out.
fn skipped_numbers(lines: &[lex::TokenLine], selection: &[usize]) -> Vec<Range<usize>> {
    let mut skipped = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if selection.binary_search(&index).is_err()
            && line.tokens.iter().any(|token| token.number().is_some())
        {
            skipped.push(line.span.clone());
        }
    }
    skipped
}

/// The schemes that are worth trying on some tokens.
fn schemes(text: &str, tokens: &[&lex::Token], board: &Board, only: Option<Scheme>) -> Vec<Scheme> {
    // The digits of `d2-d4` are not hole numbers, and its letters not the English board's.
    let coordinates = holes::items(text, tokens, Spelling::Coordinate, false, board)
        .map_or(0, |items| items.len());
    let numbers = tokens
        .iter()
        .filter(|token| token.number().is_some())
        .count();
    let is_mostly_coordinates = 4 * coordinates >= 3 * numbers.max(1);
    let is_wanted = |scheme: Scheme| match only {
        // Directions can follow a hole of any scheme, so they are not a way to name one.
        Some(Scheme::Directions) => scheme != Scheme::Directions,
        Some(only) => scheme == only,
        None => {
            let mixes_letters_and_digits = matches!(
                scheme.spelling(),
                Spelling::Coordinate | Spelling::Labelled { .. }
            );
            scheme != Scheme::Directions && (mixes_letters_and_digits || !is_mostly_coordinates)
        }
    };
    Scheme::ALL
        .into_iter()
        .filter(|&scheme| is_wanted(scheme) && scheme.fits(board))
        .collect()
}

fn readings(
    text: &str,
    tokens: &[&lex::Token],
    skipped: &[Range<usize>],
    context: &ImportContext,
    only: Option<Scheme>,
) -> Vec<Reading> {
    let board = &context.board;
    let has_headings = tokens.iter().any(|token| token.heading().is_some());
    let choices: &[bool] = if has_headings {
        &[false, true]
    } else {
        &[false]
    };
    let mut readings = Vec::new();
    for scheme in schemes(text, tokens, board, only) {
        for &with_directions in choices {
            let Some(items) = holes::items(text, tokens, scheme.spelling(), with_directions, board)
            else {
                continue;
            };
            if items.len() > MOST_ITEMS {
                continue;
            }
            let left_over = holes::left_over(text, tokens, &items);
            for mut parse in jumps::readings(text, &items, board) {
                if !parse.jumps.is_empty() {
                    parse.strays.extend_from_slice(&left_over);
                    readings.push(Reading::new(scheme, parse, skipped, context));
                }
            }
        }
    }
    readings
}
