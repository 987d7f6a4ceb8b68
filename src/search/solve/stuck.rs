//! The beam for a game that must end stuck. It steers the number of legal jumps to nothing, just in time.
//!
//! Compact pegs have many jumps, so the usual beam seldom ends stuck. Always taking the fewest jumps ends too soon.

use super::beam::BeamOutcome;
use super::trace;
use crate::budget::{Budget, Stop};
use crate::rules::Puzzle;
use crate::search::bits::cost::nanos_to_set_up;
use crate::search::bits::jumps::{Direction, JumpGenerator};
use crate::search::bits::word::Word;
use crate::search::compactness::{Scorer, keep_best};
use crate::search::layers::stepper::Stepper;
use crate::search::prove::pagodas::Pagodas;

/// The charge for each legal jump too many or too few. Less than this is added at random, since ties would keep
/// only close kin.
const JUMP: usize = 16;

/// One run of the beam. The rounds take turns between two paces:
///
/// - Keep compact until half of the pegs are to stay, and then want the fewest jumps. That suits a goal of few pegs.
/// - Always want as many legal jumps as are still to be played. That suits a goal of many.
pub fn run_beam<W: Word>(
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    width: usize,
    round: usize,
    budget: &Budget,
) -> Result<BeamOutcome, Stop> {
    budget.spend_nanos(nanos_to_set_up(puzzle.board()) / 4)?;
    let lines = &generator.lines;
    let compactness = Scorer::new(puzzle, 0);
    let score = |&pegs: &W, to_play: usize| {
        let wanted = match round % 2 {
            0 if to_play > puzzle.goal().count() => return compactness.score(pegs),
            0 => 0,
            _ => to_play,
        };
        let chance = (pegs.mixed() >> 32) as usize % JUMP;
        (lines.count(pegs, Direction::Forward).abs_diff(wanted) * JUMP + chance) as i32
    };
    let mut stepper = Stepper::new(puzzle.board(), generator, budget);
    let no_pruning = Pagodas::new(puzzle);
    let mut layers = vec![vec![W::pack(puzzle.start().pegs())]];
    let mut when_empty = BeamOutcome::Exhausted;
    for to_play in (0..puzzle.length()).rev() {
        let mut next = stepper.next(&layers[layers.len() - 1], &no_pruning)?;
        budget.spend_nanos(next.len() as u64 * (20 + lines.len() as u64 / 2))?;
        next.retain(|&pegs| (lines.count(pegs, Direction::Forward) == 0) == (to_play == 0));
        if next.is_empty() {
            return Ok(when_empty);
        }
        if next.len() > width {
            when_empty = BeamOutcome::Failed;
            let scores: Vec<i32> = next.iter().map(|pegs| score(pegs, to_play)).collect();
            keep_best(&mut next, &scores, width);
            next.shrink_to_fit();
        }
        stepper.hold(&next)?;
        layers.push(next);
    }
    Ok(BeamOutcome::Found(trace::through_layers(
        puzzle, generator, &layers,
    )))
}
