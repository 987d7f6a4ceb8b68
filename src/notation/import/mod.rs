//! Reading solutions as people write them.
//!
//! The text is read in every way that it could be meant, and the rules of the game choose between the readings.

mod holes;
mod jumps;
mod lex;

use std::ops::Range;
use std::sync::Arc;

use super::play::Written;
use super::scheme::Spelling;
use super::{Misread, Repair, Scheme};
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
        (jumps, strays): jumps::Parse,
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

    /// How likely this is what the writer meant; higher is likelier.
    fn merit(&self) -> (bool, bool, isize, usize, isize) {
        let in_line = self
            .jumps
            .iter()
            .filter(|jump| {
                jump.0
                    .step(self.puzzle.board(), self.puzzle.rules())
                    .is_ok()
            })
            .count();
        let is_near =
            in_line + 2 >= self.jumps.len() && Repair::find(&self.puzzle, &self.hops()).is_some();
        let legal = if let Err(Fault::Illegal { index, .. }) = self.outcome {
            index
        } else {
            self.jumps.len()
        };
        (
            self.outcome.is_ok(),
            self.outcome.is_ok() || is_near,
            2 * in_line as isize - (self.jumps.len() + self.strays.len()) as isize,
            legal,
            -(self.puzzle.length() as isize),
        )
    }
}

/// The likeliest readings of a text on any of some boards, in order of preference.
/// There are several only when they are equally likely. They solve their puzzles if any reading does.
pub fn read(
    text: &str,
    context: &[ImportContext],
    scheme: Option<Scheme>,
) -> Result<Vec<Reading>, Misread> {
    let lines = lex::lines(text);
    let mut best: Vec<Reading> = Vec::new();
    let mut best_merit = (false, false, 1, 0, isize::MIN);
    let mut is_too_long = false;
    for selection in lex::selections(&lines) {
        let tokens: Vec<_> = selection
            .iter()
            .flat_map(|&index| &lines[index].tokens)
            .take(MOST_TOKENS + 1)
            .collect();
        if tokens.len() > MOST_TOKENS {
            is_too_long = true;
            continue;
        }
        let left_out = lines
            .iter()
            .enumerate()
            .filter(|(index, _)| selection.binary_search(index).is_err());
        let skipped: Vec<_> = left_out
            .filter(|(_, line)| line.tokens.iter().any(|t| t.number().is_some()))
            .map(|(_, line)| line.span.clone())
            .collect();
        let is_from_fuller_text = |best: &[Reading]| {
            best.first()
                .is_some_and(|reading| reading.skipped != skipped)
        };
        for tokens in holes::without_step_numbers(text, &tokens) {
            for reading in context
                .iter()
                .flat_map(|context| readings(text, &tokens, &skipped, context, scheme))
            {
                let merit = reading.merit();
                let is_known = best
                    .iter()
                    .any(|known| known.scheme == reading.scheme && known.puzzle == reading.puzzle);
                if merit > best_merit {
                    (best, best_merit) = (vec![reading], merit);
                } else if merit == best_merit
                    && !best.is_empty()
                    && !is_known
                    && !is_from_fuller_text(&best)
                {
                    best.push(reading);
                }
            }
        }
        // Dropping a line could only hide a jump.
        if best_merit.0 && best[0].strays.is_empty() {
            break;
        }
    }
    match best.is_empty() {
        true if is_too_long => Err(Misread::new(
            0..0,
            "this is far longer than any solution",
            "paste one solution at a time",
        )),
        true => Err(Misread::new(
            0..0,
            "no list of jumps was found in this text",
            "each jump needs two holes, as in `d2-d4`, or a hole and a direction; check the board, or name the notation with --holes",
        )),
        false => Ok(best),
    }
}

fn readings(
    text: &str,
    tokens: &[&lex::Token],
    skipped: &[Range<usize>],
    context: &ImportContext,
    only: Option<Scheme>,
) -> Vec<Reading> {
    let has_headings = tokens.iter().any(|token| token.heading().is_some());
    let is_wanted = |scheme: &&Scheme| match only {
        Some(Scheme::Directions) | None => **scheme != Scheme::Directions,
        Some(only) => **scheme == only,
    };
    // The digits of `d2-d4` are not hole numbers, and its letters not the English board's.
    let coordinates = holes::items(text, tokens, Spelling::Coordinate, false, &context.board)
        .map_or(0, |items| items.len());
    let numbers = tokens
        .iter()
        .filter(|token| token.number().is_some())
        .count();
    let is_plausible = |scheme: &&Scheme| {
        scheme.fits(&context.board)
            && (matches!(
                scheme.spelling(),
                Spelling::Coordinate | Spelling::Labelled { .. }
            ) || 4 * coordinates < 3 * numbers.max(1)
                || only.is_some())
    };
    let mut readings = Vec::new();
    for &scheme in Scheme::ALL.iter().filter(is_wanted).filter(is_plausible) {
        for with_directions in [false, true]
            .into_iter()
            .take(1 + usize::from(has_headings))
        {
            let items = holes::items(
                text,
                tokens,
                scheme.spelling(),
                with_directions,
                &context.board,
            )
            .filter(|items| items.len() <= MOST_ITEMS);
            let Some(items) = items else { continue };
            let left_over = holes::left_over(text, tokens, &items);
            for (jumps, lone) in jumps::readings(text, &items, &context.board)
                .into_iter()
                .filter(|(jumps, _)| !jumps.is_empty())
            {
                readings.push(Reading::new(
                    scheme,
                    (jumps, [lone, left_over.clone()].concat()),
                    skipped,
                    context,
                ));
            }
        }
    }
    readings
}
