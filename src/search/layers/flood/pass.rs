//! One pass over the levels, which fills each run from the runs one jump away.

use rayon::prelude::*;

use super::Flood;
use super::address::{AddressMap, CLASSES};
use super::block::BitBlock;
use super::kernel::{JumpKernel, closing_order};
use super::level::{Level, keep_common};
use crate::budget::{Budget, Stop};
use crate::rules::{Board, Goal, Step};
use crate::search::bits::jumps::{Direction, JumpLines};
use crate::search::bits::word::vectorised;

/// Going forward, fills an empty flood with all that follows the seeds. Going back, keeps what leads to them.
/// The seeds are the positions that meet a goal: going forward, the goal that only the start meets.
pub fn run(
    flood: &mut Flood,
    board: &Board,
    direction: Direction,
    seeds: Goal,
    budget: &Budget,
) -> Result<(), Stop> {
    let jumps = board.jumps().len() as u64;
    budget.visit(
        flood.blocks(),
        jumps * (50_000 + flood.blocks()) + 40 * flood.blocks(),
    )?;
    let map = &flood.map;
    let (along_rim, others): (Vec<_>, Vec<_>) = board
        .jumps()
        .iter()
        .copied()
        .partition(|jump| (jump.holes() - map.rim).is_empty());
    let kernels_of = |jumps: Vec<Step>| -> Vec<JumpKernel> {
        let jumps = jumps.into_par_iter();
        jumps
            .map(|jump| JumpKernel::new(map, jump, direction))
            .collect()
    };
    let along_rim = kernels_of(along_rim);
    let kernels = kernels_of(others);
    let by_count = match seeds {
        Goal::Holes(_) => Vec::new(),
        Goal::Leave(_) | Goal::Stuck(_) => map.masks_by_count(),
    };
    let pass = FloodPass {
        kernels: &kernels,
        closing: closing_order(&along_rim),
        seeds,
        by_count,
        stuck_on: seeds.is_stuck().then(|| JumpLines::new(board)),
    };
    match direction {
        Direction::Forward => pass.go_down(flood, budget),
        Direction::Back => pass.go_up(flood, budget),
    }
}

struct FloodPass<'a> {
    /// The jumps that change the level.
    kernels: &'a [JumpKernel],
    /// The jumps along the rim, in the order that they are played.
    closing: Vec<&'a JumpKernel>,
    /// The positions to set out from.
    seeds: Goal,
    /// For seeds with a number of pegs: the bits with each number of them on the rim.
    by_count: Vec<[BitBlock; CLASSES]>,
    /// For seeds that are stuck: the lines along which they have no jump.
    stuck_on: Option<JumpLines<u64>>,
}

impl FloodPass<'_> {
    fn go_down(&self, flood: &mut Flood, budget: &Budget) -> Result<(), Stop> {
        let start = flood.map.address(self.seeds.stars().0 as u64);
        for level in (0..=flood.map.level(start)).rev() {
            let mut runs = Level::new(&flood.map, level);
            runs.fill_runs(|high, run| self.fill_run(flood, level, high, run));
            flood.levels[level] = runs;
            budget.check()?;
        }
        Ok(())
    }

    fn go_up(&self, flood: &mut Flood, budget: &Budget) -> Result<(), Stop> {
        for level in 0..flood.levels.len() {
            let mut runs = std::mem::take(&mut flood.levels[level]);
            runs.thin_runs(|high, run| {
                let mut leading = vec![BitBlock::default(); run.len()];
                self.fill_run(flood, level, high, &mut leading)
                    && vectorised!(keep_common(run, leading.iter().copied()))
            });
            flood.levels[level] = runs;
            budget.check()?;
        }
        Ok(())
    }

    /// Works an empty run out from its sources. Returns whether it has any position.
    fn fill_run(&self, flood: &Flood, level: usize, high: usize, run: &mut [BitBlock]) -> bool {
        vectorised!(self.play_into(flood, level, high, run))
    }

    #[inline(always)]
    fn play_into(&self, flood: &Flood, level: usize, high: usize, run: &mut [BitBlock]) -> bool {
        let map = &flood.map;
        let class = map.highs[high].class;
        let Some(kind) = map.kind(level, high) else {
            return false;
        };
        let mut has_sources = self.place_seeds(map, level, high, run);
        for kernel in self.kernels {
            let Some((source_level, source_high)) = kernel.source(map, level, high) else {
                continue;
            };
            let source = flood.run(source_level, source_high);
            if !source.is_empty() {
                kernel.between(source, run, kind, class);
                has_sources = true;
            }
        }
        if !has_sources {
            return false;
        }
        for kernel in &self.closing {
            kernel.within(run, kind, class);
        }
        run.iter().any(|block| !block.is_empty())
    }

    /// Puts its seeds in a run, and says whether there may be any.
    fn place_seeds(
        &self,
        map: &AddressMap,
        level: usize,
        high: usize,
        run: &mut [BitBlock],
    ) -> bool {
        match self.seeds {
            Goal::Holes(pegs) => {
                let address = map.address(pegs.0 as u64);
                let is_here = address.high == high && map.level(address) == level;
                if is_here {
                    run[usize::from(map.places[address.low])] = BitBlock::from_iter([address.bit]);
                }
                is_here
            }
            Goal::Leave(count) | Goal::Stuck(count) => {
                let Some(rest) = count.checked_sub(high.count_ones() as usize) else {
                    return false;
                };
                for (block, &low) in run.iter_mut().zip(map.run(level, high)) {
                    let class =
                        usize::from(map.highs[high].class ^ map.lows[usize::from(low)].class);
                    let masks = rest
                        .checked_sub(low.count_ones() as usize)
                        .and_then(|rim| self.by_count.get(rim));
                    *block = masks.map_or_else(BitBlock::default, |masks| masks[class]);
                    if let Some(lines) = &self.stuck_on {
                        let inner = map.highs[high].pegs | map.lows[usize::from(low)].pegs;
                        *block = stuck_in(*block, inner, class, map, lines);
                    }
                }
                true
            }
        }
    }
}

/// The positions of a block that have no jump. `inner` is their pegs off the rim, and `class` is the class of those.
fn stuck_in(
    block: BitBlock,
    inner: u64,
    class: usize,
    map: &AddressMap,
    lines: &JumpLines<u64>,
) -> BitBlock {
    let has_jump = |pegs: u64, avoiding: u64| {
        let mut found = false;
        lines.for_each(pegs, Direction::Forward, |line| {
            found |= lines.mask(line) & avoiding == 0
        });
        found
    };
    // Most blocks have a jump that is clear of the rim, which all their positions share.
    if block.is_empty() || has_jump(inner, map.rim.0 as u64) {
        return BitBlock::default();
    }
    block.filtered(|bit| !has_jump(inner | map.rims[class][bit], 0))
}
