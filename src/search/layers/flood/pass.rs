//! One pass over the levels, which fills each run from the runs one jump away.

use rayon::prelude::*;

use super::Flood;
use super::address::{CLASSES, Layout};
use super::block::Block;
use super::chunk::{HIGHS, Share};
use super::kernel::{Pull, closing_order};
use crate::budget::{Budget, Stop};
use crate::rules::{Board, Goal};
use crate::search::bits::jumps::Direction;
use crate::search::bits::word::vectorised;

/// Going forward, fills an empty flood with all that follows the seeds. Going back, keeps what leads to them.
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
    let layout = &flood.layout;
    let (along_rim, others): (Vec<_>, Vec<_>) = board
        .jumps()
        .iter()
        .copied()
        .partition(|jump| (jump.holes() - layout.rim).is_empty());
    let [along_rim, pulls]: [Vec<Pull>; 2] = [along_rim, others].map(|jumps| {
        jumps
            .into_par_iter()
            .map(|jump| Pull::new(layout, jump, direction))
            .collect()
    });
    let by_count = if matches!(seeds, Goal::Leave(_)) {
        layout.masks_by_count()
    } else {
        Vec::new()
    };
    let pass = Pass {
        direction,
        pulls: &pulls,
        closing: closing_order(&along_rim),
        seeds,
        by_count,
    };
    for step in 0..flood.levels.len() {
        let level = if direction == Direction::Back {
            step
        } else {
            flood.levels.len() - 1 - step
        };
        let mut shares = std::mem::take(&mut flood.levels[level]);
        shares
            .par_iter_mut()
            .enumerate()
            .for_each_init(Vec::new, |run, (index, share)| {
                vectorised!(pass.fill_share(flood, level, index * HIGHS, share, run));
            });
        flood.levels[level] = shares;
        budget.check()?;
    }
    Ok(())
}

struct Pass<'a> {
    direction: Direction,
    pulls: &'a [Pull],
    closing: Vec<&'a Pull>,
    /// The positions to set out from.
    seeds: Goal,
    by_count: Vec<[Block; CLASSES]>,
}

impl Pass<'_> {
    #[inline(always)]
    fn fill_share(
        &self,
        flood: &Flood,
        level: usize,
        first: usize,
        share: &mut Share,
        run: &mut Vec<Block>,
    ) {
        let highs = first..flood.layout.highs.len().min(first + HIGHS);
        for high in highs.clone() {
            if self.direction == Direction::Forward {
                if self.fill_run(flood, level, high, run) {
                    let rest = (high..highs.end).map(|high| flood.layout.run(level, high).len());
                    share.append(high, run, rest.sum());
                }
            } else if !share.run(high).is_empty() {
                self.fill_run(flood, level, high, run);
                share.keep(high, run.iter().copied());
            }
        }
    }

    /// Works a run out from its sources. Returns whether it has any position.
    #[inline(always)]
    fn fill_run(&self, flood: &Flood, level: usize, high: usize, run: &mut Vec<Block>) -> bool {
        let (layout, class) = (&flood.layout, flood.layout.highs[high].class);
        let Some(kind) = layout
            .kind(level, high)
            .filter(|&kind| !layout.runs[kind].is_empty())
        else {
            return false;
        };
        run.clear();
        run.resize(layout.runs[kind].len(), Block::default());
        let mut has_sources = self.sow(layout, level, high, run);
        for pull in self.pulls {
            let source = pull
                .source(layout, level, high)
                .map_or(&[][..], |(level, high)| flood.run(level, high));
            if !source.is_empty() {
                pull.between(source, run, kind, class);
                has_sources = true;
            }
        }
        if has_sources {
            for pull in &self.closing {
                pull.within(run, kind, class);
            }
        }
        has_sources && run.iter().any(|block| !block.is_empty())
    }

    /// Puts its seeds in a run, and says whether there may be any.
    fn sow(&self, layout: &Layout, level: usize, high: usize, run: &mut [Block]) -> bool {
        match self.seeds {
            Goal::Holes(pegs) => {
                let address = layout.address(pegs.0 as u64);
                let is_here = address.high == high && layout.level(address) == level;
                if is_here {
                    run[usize::from(layout.places[address.low])] = Block::from_iter([address.bit]);
                }
                is_here
            }
            Goal::Leave(count) => {
                let Some(rest) = count.checked_sub(high.count_ones() as usize) else {
                    return false;
                };
                for (block, &low) in run.iter_mut().zip(layout.run(level, high)) {
                    let class =
                        usize::from(layout.highs[high].class ^ layout.lows[usize::from(low)].class);
                    let masks = rest
                        .checked_sub(low.count_ones() as usize)
                        .and_then(|rim| self.by_count.get(rim));
                    *block = masks.map_or_else(Block::default, |masks| masks[class]);
                }
                true
            }
        }
    }
}
