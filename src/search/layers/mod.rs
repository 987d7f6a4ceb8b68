//! All of a puzzle's positions, by the sweep or by the flood.
//!
//! The sweep's work grows with the puzzle, and the flood's with the board.

pub mod flood;
pub mod stepper;
pub mod sweep;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use self::flood::Flood;
use self::stepper::Stepper;
use crate::budget::{Budget, Stop, hash_table_bytes};
use crate::rules::Puzzle;
use crate::search::bits::jumps::JumpGenerator;
use crate::search::bits::word::{Word, retain_here};
use crate::search::prove::pagodas::Pagodas;

/// A layer this large shows how fast the layers grow.
const TELLING_LAYER: usize = 500;
/// The ratio of one layer to the last falls by about this factor with each jump.
const SLOWING: f64 = 0.89;
/// With a forecast past this, a sweep on the side would run out of work.
const MOST_ASIDE: f64 = 5.0 * Budget::SIDE_POSITIONS as f64;
/// Setting a flood up takes longer than sweeping this many positions.
const FEWEST_FOR_FLOOD: f64 = 200_000.0;

/// An empty flood, if it would beat a search of `jumps` from the start and leave a third of the memory free.
pub fn flood_for<W: Word>(
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    jumps: usize,
    budget: &Budget,
) -> Option<Flood> {
    flood_against(forecast(puzzle, generator, jumps, budget), puzzle, budget)
}

fn flood_against(forecast: Option<f64>, puzzle: &Puzzle, budget: &Budget) -> Option<Flood> {
    let positions = forecast?;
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

/// The canonical positions that lie on some solution, for each number of jumps played.
pub fn winning<W: Word>(
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    budget: &Budget,
) -> Result<Vec<Vec<W>>, Stop> {
    winning_by(
        flood_for(puzzle, generator, puzzle.length() / 2, budget),
        puzzle,
        generator,
        budget,
    )
}

fn winning_by<W: Word>(
    flood: Option<Flood>,
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    budget: &Budget,
) -> Result<Vec<Vec<W>>, Stop> {
    match flood {
        Some(flood) => flood
            .winning(puzzle, budget)?
            .layers(puzzle, generator, budget),
        None => Ok(sweep::winning(puzzle, generator, budget)?.layers),
    }
}

/// [`winning`] for a caller that can do without them, so that little is spent on a puzzle that is too large.
pub fn winning_aside<W: Word>(
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    budget: &Budget,
) -> Option<Vec<Vec<W>>> {
    let budget = &budget.aside();
    let positions = forecast(puzzle, generator, puzzle.length() / 2, budget);
    let flood = flood_against(positions, puzzle, budget);
    let is_hopeless = flood.is_none() && positions.is_some_and(|positions| positions > MOST_ASIDE);
    if puzzle.length() == 0 || is_hopeless {
        return None;
    }
    winning_by(flood, puzzle, generator, budget).ok()
}

/// The winning positions, to look up.
pub enum WinningSet<W> {
    /// For each number of pegs.
    Tables(Vec<FxHashSet<W>>),
    Flood(Box<Flood>),
}

impl<W: Word> WinningSet<W> {
    pub fn of_layers(puzzle: &Puzzle, layers: &[Vec<W>]) -> Self {
        let set_with = |pegs: usize| {
            let played = puzzle.start().count().checked_sub(pegs);
            match played.and_then(|played| layers.get(played)) {
                Some(layer) => layer.iter().copied().collect(),
                None => FxHashSet::default(),
            }
        };
        let counts = (0..=puzzle.board().size()).into_par_iter();
        Self::Tables(counts.map(set_with).collect())
    }

    pub fn bytes(&self) -> u64 {
        match self {
            Self::Tables(tables) => tables
                .iter()
                .map(|set| hash_table_bytes::<W>(set.capacity()))
                .sum(),
            Self::Flood(flood) => flood.bytes(),
        }
    }

    /// Keeps the canonical positions that win. They are looked up in a pass of their own, so that cache misses overlap.
    pub fn retain<T: Copy>(&self, nodes: &mut Vec<(W, T)>) {
        let wins: Vec<bool> = match self {
            Self::Tables(tables) => nodes
                .iter()
                .map(|node| tables[node.0.count() as usize].contains(&node.0))
                .collect(),
            Self::Flood(flood) => flood.contains_each(nodes.iter().map(|node| node.0.low())),
        };
        let mut wins = wins.into_iter();
        retain_here(nodes, |_| wins.next() == Some(true));
    }
}
