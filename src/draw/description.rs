//! What a diagram shows, in words.

use super::overview::changed_by;
use super::{Figure, Mark};
use crate::notation::{Scheme, play};
use crate::rules::{Board, Holes, Solution, Step};
use crate::search::StageKind;
use crate::words::{Words, say};

impl Figure {
    pub(super) fn describe(&self, scheme: Scheme, words: &Words) -> String {
        let board = &self.board;
        let pegs = || words.position(board, self.rules, self.position, scheme);
        let mut sentences = match &self.mark {
            Mark::Nothing | Mark::Names(_) => vec![pegs()],
            Mark::Step(step) => vec![pegs(), words.step(board, *step, scheme)],
            Mark::Rings(holes) => {
                let holes = words.holes(board, *holes, scheme);
                vec![pegs(), say!(words, "figure-rings", holes = holes)]
            }
            Mark::Purge { block, helpers } => {
                vec![
                    pegs(),
                    describe_purge(board, *block, *helpers, scheme, words),
                ]
            }
            Mark::Stages(stages) => {
                let mut sentences = vec![pegs()];
                sentences.extend(describe_stages(board, stages, scheme, words));
                sentences
            }
            Mark::Colours(_) | Mark::Weights(_) => {
                let value = |hole| {
                    let text = self.text_on(hole)?;
                    Some(format!("{} {text}", scheme.name(board, hole)))
                };
                let values: Vec<String> = board.holes().iter().filter_map(value).collect();
                vec![
                    pegs(),
                    say!(words, "figure-values", values = values.join(", ")),
                ]
            }
        };
        if !self.stars.is_empty() {
            let count = self.stars.len();
            let holes = words.holes(board, self.stars, scheme);
            sentences.push(say!(words, "figure-stars", count = count, holes = holes));
        }
        sentences.join(" ")
    }
}

/// The start and the jumps, in words.
pub fn describe_solution(solution: &Solution, scheme: Scheme, words: &Words) -> String {
    let puzzle = solution.puzzle();
    let start = Figure::start(puzzle).describe(scheme, words);
    let lengths = words.lengths(solution);
    let play = play::moves(puzzle.board(), solution.steps(), scheme).join(", ");
    let jumps = say!(words, "figure-solution", lengths = lengths, play = play);
    format!("{start} {jumps}")
}

/// An overview in words: a sentence for each stage.
fn describe_stages(
    board: &Board,
    stages: &[Vec<Step>],
    scheme: Scheme,
    words: &Words,
) -> Vec<String> {
    let sentence = |(number, steps): (usize, &Vec<Step>)| match steps[..] {
        [jump] => {
            let from = scheme.name(board, jump.from());
            let to = scheme.name(board, jump.to());
            say!(
                words,
                "figure-plan-jump",
                number = number,
                from = from,
                to = to
            )
        }
        _ => {
            let block = words.holes(board, changed_by(steps), scheme);
            say!(words, "figure-plan-block", number = number, block = block)
        }
    };
    (1..).zip(stages).map(sentence).collect()
}

/// What a purge does, as a sentence.
pub fn describe_purge(
    board: &Board,
    block: Holes,
    helpers: Holes,
    scheme: Scheme,
    words: &Words,
) -> String {
    say!(
        words,
        "plan-purge",
        block = words.holes(board, block, scheme),
        helpers = words.holes(board, helpers, scheme),
        count = helpers.len()
    )
}

/// What readers call a kind of stage.
pub fn stage_name(kind: StageKind, words: &Words) -> String {
    say!(words, &format!("stage-{}", kind.name().to_lowercase()))
}
