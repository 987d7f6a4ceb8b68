//! Turning the canonical positions that a search kept back into real jumps.

use crate::rules::{Holes, Position, Puzzle, Step};
use crate::search::bits::jumps::JumpGenerator;
use crate::search::bits::word::Word;

/// A solution through layers in which every position has a parent in the layer before.
///
/// It is traced back from the goal. The start is its own only image, so the trace arrives there
/// whichever image it set out from.
pub fn through_layers<W: Word>(
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    layers: &[Vec<W>],
) -> Vec<Step> {
    let last = layers.last().expect("the start is a layer");
    back_from(last[0].unpack(), puzzle, generator, layers)
}

/// The jumps that lead from some position of the first layer to one of the last.
pub fn back_from<W: Word>(
    pegs: Holes,
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    layers: &[Vec<W>],
) -> Vec<Step> {
    let earlier = &layers[..layers.len() - 1];
    let mut position = Position::new(pegs);
    let mut steps: Vec<Step> = Vec::new();
    for layer in earlier.iter().rev() {
        let mut options: Vec<_> = puzzle
            .steps()
            .iter()
            .filter_map(|&step| Some((step, position.before(step)?)))
            .collect();
        // A solution is easier to follow when one peg keeps jumping.
        options.sort_by_key(|&(step, _)| !steps.last().is_some_and(|next| next.continues(step)));
        let kept = options
            .into_iter()
            .find(|(_, parent)| layer.contains(&generator.canonical(W::pack(parent.pegs()))));
        let (step, parent) = kept.expect("every position has a parent");
        steps.push(step);
        position = parent;
    }
    steps.reverse();
    steps
}
