//! A solution as the script knows it.

use serde::Serialize;

use super::game::{changes, counters};
use crate::draw::svg;
use crate::notation::{Scheme, play};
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

/// All that fills in `replay.html`, for a solution that a page did not have when it was built.
#[derive(Clone, Debug, Serialize)]
pub struct NewReplay {
    title: String,
    /// Its board, as SVG.
    stage: String,
    /// Its moves, in notation.
    moves: Vec<String>,
    replay: Replay,
}

impl NewReplay {
    /// A solution's replay, under a title.
    pub fn of(solution: &Solution, title: String, words: &Words) -> Self {
        let puzzle = solution.puzzle();
        Self {
            stage: svg::playable(puzzle, &title, "data-at", words),
            moves: play::moves(puzzle.board(), solution.steps(), Scheme::Coordinates),
            replay: Replay::of(solution, words),
            title,
        }
    }
}
