//! John Beasley's exit rule: finding a region that the linear program's answer leaves too seldom.

use std::ops::RangeInclusive;

use crate::rules::{Coord, Goal, Holes, Puzzle, Step};

const LEAST_HOLES: usize = 3;
const RECTANGLE_SIZES: RangeInclusive<i32> = LEAST_HOLES as i32..=12;
const MOST_GROWN_HOLES: usize = 8;
/// A region needs two exits. This is a little less, for the solver's rounding.
const ENOUGH_EXITS: f64 = 1.999;

/// The regions of a puzzle: holes that go from full to empty, and so need two jumps that take a peg
/// from them and land outside.
pub struct Regions<'a> {
    jumps: &'a [Step],
    emptied: Holes,
    rectangles: Vec<Holes>,
}

impl<'a> Regions<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let emptied = match puzzle.goal() {
            Goal::Holes(finish) => puzzle.start().pegs() - finish,
            Goal::Leave(_) => Holes::NONE,
        };
        Self {
            jumps: puzzle.steps(),
            emptied,
            rectangles: rectangles(puzzle, emptied),
        }
    }

    /// The indices of the jumps that leave a region.
    pub fn exits(&self, region: Holes) -> Vec<usize> {
        (0..self.jumps.len())
            .filter(|&index| Played::of(self.jumps[index], 1.0).leaves(region))
            .collect()
    }

    /// A region with under two exits, if each jump is played so often. A rectangle is the easiest to see.
    pub fn broken_by(&self, times: &[f64]) -> Option<Holes> {
        let plays = self.jumps.iter().zip(times);
        let played: Vec<Played> = plays
            .filter(|&(_, &times)| times != 0.0)
            .map(|(&jump, &times)| Played::of(jump, times))
            .collect();
        let broken = |regions: &[Holes]| {
            let (region, exits) = with_fewest_exits(regions.iter().copied(), &played)?;
            (exits < ENOUGH_EXITS).then_some(region)
        };
        broken(&self.rectangles).or_else(|| broken(&self.grown(&played)))
    }

    /// Regions of any shape. Each grows from one hole, along the jumps that are played, by the hole
    /// that leaves it the fewest exits.
    fn grown(&self, played: &[Played]) -> Vec<Holes> {
        let mut regions = Vec::new();
        for seed in self.emptied.iter() {
            let mut region = Holes::only(seed);
            while region.len() < MOST_GROWN_HOLES {
                let touching = played.iter().filter(|jump| jump.touches(region));
                let near = touching.fold(Holes::NONE, |near, jump| near | jump.line);
                let additions = (near & self.emptied) - region;
                let larger = additions.iter().map(|hole| region | Holes::only(hole));
                let Some((best, _)) = with_fewest_exits(larger, played) else {
                    break;
                };
                region = best;
                if region.len() >= LEAST_HOLES {
                    regions.push(region);
                }
            }
        }
        regions
    }
}

/// A jump, and how often the program plays it.
struct Played {
    line: Holes,
    landing: Holes,
    times: f64,
}

impl Played {
    fn of(jump: Step, times: f64) -> Self {
        Self {
            line: jump.holes(),
            landing: Holes::only(jump.to()),
            times,
        }
    }

    fn touches(&self, region: Holes) -> bool {
        !(region & self.line).is_empty()
    }

    fn leaves(&self, region: Holes) -> bool {
        self.touches(region) && (region & self.landing).is_empty()
    }
}

fn with_fewest_exits(
    regions: impl Iterator<Item = Holes>,
    played: &[Played],
) -> Option<(Holes, f64)> {
    let exits = |region| {
        let leaving = played.iter().filter(|jump| jump.leaves(region));
        leaving.map(|jump| jump.times).sum::<f64>()
    };
    regions
        .map(|region| (region, exits(region)))
        .min_by(|one, other| one.1.total_cmp(&other.1))
}

/// The small rectangles that go from full to empty.
fn rectangles(puzzle: &Puzzle, emptied: Holes) -> Vec<Holes> {
    let board = puzzle.board();
    let largest = *RECTANGLE_SIZES.end();
    let mut regions = Vec::new();
    for corner in board.coords() {
        for columns in 1..=largest {
            for rows in
                (1..=largest / columns).filter(|rows| RECTANGLE_SIZES.contains(&(columns * rows)))
            {
                let offsets = (0..columns * rows).map(|n| Coord::new(n % columns, n / columns));
                let region: Option<Holes> = offsets
                    .map(|offset| board.hole_at(corner.along(offset, 1)))
                    .collect();
                if let Some(region) = region
                    && (region - emptied).is_empty()
                {
                    regions.push(region);
                }
            }
        }
    }
    regions
}
