//! All of a puzzle's positions, by the sweep or by the flood.
//!
//! The sweep's work grows with the puzzle, and the flood's with the board.

pub mod flood;
pub mod stepper;
pub mod sweep;

use self::flood::Flood;
use self::stepper::Stepper;
use crate::budget::{Budget, Stop};
use crate::rules::Puzzle;
use crate::search::bits::jumps::JumpGenerator;
use crate::search::bits::word::Word;
use crate::search::prove::pagodas::Pagodas;

/// A layer this large shows how fast the layers grow.
const TELLING_LAYER: usize = 500;
/// The ratio of one layer to the last falls by about this factor with each jump.
const SLOWING: f64 = 0.89;
/// Setting a flood up takes longer than sweeping this many positions.
const FEWEST_FOR_FLOOD: f64 = 200_000.0;

/// An empty flood, if it would beat a search of `jumps` from the start and leave a third of the memory free.
pub fn flood_for<W: Word>(
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    jumps: usize,
    budget: &Budget,
) -> Option<Flood> {
    let positions = forecast(puzzle, generator, jumps, budget)?;
    if positions < FEWEST_FOR_FLOOD {
        return None;
    }
    let flood = Flood::new(puzzle)?;
    let is_faster = flood.blocks() as f64 <= positions;
    let fits = flood.most_bytes() <= budget.memory() as u64 / 3 * 2;
    (is_faster && fits).then_some(flood)
}

/// A rough guess at the canonical positions within some jumps of the start, for a long puzzle.
fn forecast<W: Word>(
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    jumps: usize,
    budget: &Budget,
) -> Option<f64> {
    // A shorter puzzle reaches little of its class, however fast its first layers grow.
    if 8 * puzzle.length() < 5 * puzzle.board().size() {
        return None;
    }
    let mut stepper = Stepper::new(puzzle.board(), generator, budget);
    let no_pruning = Pagodas::new(puzzle);
    let mut layer = vec![W::pack(puzzle.start().pegs())];
    let mut size = 1.0;
    let mut growth = 1.0;
    let mut total = 1.0;
    for _ in 0..jumps {
        if layer.len() < TELLING_LAYER {
            layer = stepper.next(&layer, &no_pruning).ok()?;
            growth = layer.len() as f64 / f64::max(size, 1.0);
        } else {
            growth *= SLOWING;
        }
        size *= growth;
        total += size;
    }
    Some(total)
}

/// The canonical positions that lie on some solution, for each number of jumps from `played` on.
pub fn winning_after<W: Word>(
    played: usize,
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    budget: &Budget,
) -> Result<Vec<Vec<W>>, Stop> {
    match flood_for(puzzle, generator, puzzle.length() / 2, budget) {
        Some(flood) => flood
            .winning(puzzle, budget)?
            .layers_after(played, puzzle, generator, budget),
        None => Ok(sweep::winning(puzzle, generator, budget)?
            .layers
            .split_off(played)),
    }
}
