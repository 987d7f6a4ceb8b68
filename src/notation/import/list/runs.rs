//! Telling the list from the remarks: which jumps must be played, and which only may be.

use super::jumps::{Jump, Order};
use super::placed::Placed;
use super::stream::Separator;
use crate::notation::import::geometry::Apart;

/// So many jumps in a row are a list even in the middle of a sentence.
const LONG_RUN: usize = 3;

/// How sure it is that some jumps are part of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// They stand with no prose around them. No reading leaves them out.
    Listed,
    /// They are written as jumps, but among prose, where they may be a remark.
    Likely,
    /// They are holes among prose that nothing joins, but that would make a jump.
    Possible,
}

/// Jumps with no prose between them, which are played or left out together.
#[derive(Clone, Debug)]
pub struct Run {
    pub jumps: Vec<Jump>,
    pub standing: Standing,
    /// How much it counts against a reading to play them.
    pub doubt: usize,
}

impl Run {
    pub fn first_mention(&self) -> usize {
        self.jumps[0].mentions.start
    }

    /// The mention after its last.
    pub fn end(&self) -> usize {
        self.jumps[self.jumps.len() - 1].mentions.end
    }

    /// Whether it could well be a remark.
    pub fn is_doubtful(&self) -> bool {
        self.standing != Standing::Listed && self.jumps.len() < LONG_RUN
    }
}

impl Placed<'_> {
    /// The runs of some jumps, with those that are only possible, in the order of the text.
    pub fn runs(&self, jumps: &[Jump]) -> Vec<Run> {
        let stream = self.stream;
        let is_same_run = |a: &Jump, b: &Jump| {
            let is_chain = b.mentions.start < a.mentions.end;
            let is_same_clause =
                stream.token(a.mentions.start).clause == stream.token(b.mentions.start).clause;
            let has_prose = || {
                stream.gaps[a.mentions.end..=b.mentions.start]
                    .iter()
                    .any(|gap| gap.has_prose)
            };
            is_chain || (is_same_clause && !has_prose())
        };
        let mut runs = Vec::new();
        for run in jumps.chunk_by(is_same_run) {
            let last = run[run.len() - 1].mentions.end - 1;
            let prose = stream.prose[run[0].mentions.start].max(stream.prose[last]);
            let is_example = run.len() < LONG_RUN && stream.gaps[run[0].mentions.start].has_heading;
            let is_listed = prose == 0 && !is_example && !self.is_aside(run);
            runs.push(Run {
                jumps: run.to_vec(),
                standing: if is_listed {
                    Standing::Listed
                } else {
                    Standing::Likely
                },
                doubt: prose * LONG_RUN / run.len(),
            });
        }
        runs.extend(self.possible(jumps));
        runs.sort_by_cached_key(Run::first_mention);
        runs
    }

    /// The moves in the order of their step numbers, if those are in another order, as in a list set in columns.
    pub fn numbered_runs(&self, jumps: &[Jump]) -> Option<Vec<Run>> {
        let stream = self.stream;
        let mut moves = Vec::new();
        let mut are_steps = true;
        for run in jumps.chunk_by(|a, b| b.mentions.start < a.mentions.end) {
            let first = stream.mentions[run[0].mentions.start].tokens.start;
            moves.push((stream.tokens[..first].last()?.number()?, run));
            are_steps &= stream.is_step_number(first - 1);
        }
        // Numbers that count down may be those of the pegs that are left.
        let may_count_pegs = !are_steps && moves.is_sorted_by_key(|(step, _)| -step);
        if may_count_pegs || moves.is_sorted_by_key(|(step, _)| *step) {
            return None;
        }
        moves.sort_by_cached_key(|(step, _)| *step);
        let run = |(expected, (step, jumps)): (i32, (i32, &[Jump]))| {
            (step == expected).then(|| Run {
                jumps: jumps.to_vec(),
                standing: Standing::Listed,
                doubt: 0,
            })
        };
        (1..).zip(moves).map(run).collect()
    }

    /// Whether what stands alone is no jump at all, but a title such as `d4 to d4`, a time or a telephone number.
    fn is_aside(&self, run: &[Jump]) -> bool {
        run.len() < LONG_RUN && !run.iter().all(|jump| self.context.is_shapely(jump.hop))
    }

    fn possible(&self, jumps: &[Jump]) -> Vec<Run> {
        let stream = self.stream;
        let mut is_free = vec![true; self.points.len()];
        for jump in jumps {
            is_free[jump.mentions.clone()].fill(false);
        }
        let mut runs = Vec::new();
        for second in (1..is_free.len()).filter(|&mention| is_free[mention]) {
            let first = second - 1;
            let gap = &stream.gaps[second];
            let is_in_sentence = stream.token(first).clause == stream.token(second).clause;
            let is_worded = gap.has_words || gap.separator == Separator::Joiner;
            if (stream.prose[second] == 0 && !gap.has_words) || !is_in_sentence || !is_worded {
                continue;
            }
            let orders: &[Order] = match self.apart(second) {
                Apart::Step => &[Order::FromTo],
                Apart::Neighbours if is_free.get(second + 1) == Some(&true) => {
                    &[Order::FromOverTo, Order::FromOver]
                }
                Apart::Neighbours => &[Order::FromOver],
                Apart::Diagonal | Apart::Otherwise => continue,
            };
            let jump = orders.iter().find_map(|&order| self.fitting(first, order));
            if let Some(jump) = jump.filter(|jump| jump.order != Order::FromOver || gap.says_over) {
                let unjoined = if gap.separator <= Separator::Words {
                    100
                } else {
                    200
                };
                runs.push(Run {
                    jumps: vec![jump],
                    standing: Standing::Possible,
                    doubt: unjoined + stream.prose[second],
                });
            }
        }
        runs
    }
}
