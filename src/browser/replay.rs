//! A solution as the script knows it.

use serde::Serialize;

use super::game::{changes, counters};
use crate::notation::Scheme;
use crate::rules::Solution;
use crate::words::Words;

/// A solution to step through.
#[derive(Clone, Debug, Serialize)]
pub struct Replay {
    start: Vec<i8>,
    steps: Vec<Vec<(usize, i8)>>,
    /// What each step does, as a sentence.
    captions: Vec<String>,
}

impl Replay {
    /// A solution's replay.
    pub fn of(solution: &Solution, words: &Words) -> Self {
        let puzzle = solution.puzzle();
        let caption = |&step| words.step(puzzle.board(), step, Scheme::Coordinates);
        Self {
            start: counters(puzzle.board(), puzzle.start()),
            steps: solution.steps().iter().map(|&step| changes(step)).collect(),
            captions: solution.steps().iter().map(caption).collect(),
        }
    }
}
