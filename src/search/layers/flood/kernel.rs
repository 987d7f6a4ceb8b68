//! One jump, played on whole runs of blocks.

use super::address::{Address, CLASSES, Layout};
use super::block::Block;
use crate::rules::{Holes, Step};
use crate::search::bits::jumps::Direction;

/// A block that a jump can fill, and the block that it draws on. Both are places in their runs.
#[derive(Clone, Copy)]
struct Pair {
    target: u16,
    source: u16,
    /// The class of the target's low pegs.
    class: u8,
}

/// Adds the positions one jump after those that are known or, going back, one jump before.
pub struct Pull {
    /// The pegs that a target has on the jump's line, and those that its source has.
    target: Address,
    source: Address,
    /// The bits that are right for a target.
    masks: [Block; CLASSES],
    /// For each kind of run.
    pairs: Vec<Vec<Pair>>,
}

/// Makes the exchange of words a constant, so that it compiles to one shuffle.
macro_rules! with_swap {
    ($pull:expr, $swap:ident => $body:expr) => {
        with_swap!(($pull.target.bit ^ $pull.source.bit) / 64, $swap, $body, 0 1 2 3 4 5 6 7)
    };
    ($value:expr, $swap:ident, $body:expr, $($case:literal)*) => {
        match $value {
            $($case => {
                const $swap: usize = $case;
                $body
            })*
            _ => unreachable!("a block has eight words"),
        }
    };
}

impl Pull {
    pub fn new(layout: &Layout, jump: Step, direction: Direction) -> Self {
        let (line, after) = (jump.holes(), Holes::only(jump.to()));
        let pegs = if direction == Direction::Forward {
            after
        } else {
            line - after
        };
        let (target, source) = (
            layout.address(pegs.0 as u64),
            layout.address((line - pegs).0 as u64),
        );
        let low_line = target.low | source.low;
        let pair = |low: usize| Pair {
            target: layout.places[low],
            source: layout.places[low ^ low_line],
            class: layout.lows[low].class,
        };
        let pairs = |run: &Vec<u16>| {
            run.iter()
                .map(|&low| usize::from(low))
                .filter(|low| low & low_line == target.low)
                .map(pair)
                .collect()
        };
        let (rim_line, rim_pegs) = ((line & layout.rim).0 as u64, (pegs & layout.rim).0 as u64);
        let masks = layout.masks(|rim| rim & rim_line == rim_pegs);
        Self {
            target,
            source,
            masks,
            pairs: layout.runs.iter().map(pairs).collect(),
        }
    }

    /// The level and the high of the run that a run draws on, if the jump suits it at all.
    #[inline(always)]
    pub fn source(&self, layout: &Layout, level: usize, high: usize) -> Option<(usize, usize)> {
        let line = self.target.high | self.source.high;
        let level = (level + layout.level(self.source)).checked_sub(layout.level(self.target))?;
        (high & line == self.target.high).then_some((level, high ^ line))
    }

    #[inline(always)]
    fn played<const SWAP: usize>(&self, source: Block, class: u8) -> Block {
        let rotation = self.target.bit.wrapping_sub(self.source.bit) as u32;
        source.moved::<SWAP>(rotation) & self.masks[usize::from(class) % CLASSES]
    }

    /// Plays a jump that touches a hole off the rim. `class` is that of the target's high pegs.
    #[inline(always)]
    pub fn between(&self, source: &[Block], target: &mut [Block], kind: usize, class: u8) {
        with_swap!(self, SWAP => for pair in &self.pairs[kind] {
            let block = &mut target[usize::from(pair.target)];
            *block = *block | self.played::<SWAP>(source[usize::from(pair.source)], pair.class ^ class);
        });
    }

    /// Plays a jump along the rim, which stays inside each block.
    #[inline(always)]
    pub fn within(&self, run: &mut [Block], kind: usize, class: u8) {
        with_swap!(self, SWAP => for (block, pair) in run.iter_mut().zip(&self.pairs[kind]) {
            *block = *block | self.played::<SWAP>(*block, pair.class ^ class);
        });
    }
}

/// An order of the jumps along the rim, with repeats, after which none of them can add to any block.
pub fn closing_order(along_rim: &[Pull]) -> Vec<&Pull> {
    // Jumps act on each position alone, so what closes every single one closes every set.
    let singles = |class: u8| (0..Block::BITS).map(move |bit| (class, Block::from_iter([bit])));
    let mut blocks: Vec<(u8, Block)> = (0..CLASSES as u8).flat_map(singles).collect();
    let (mut order, mut idle) = (Vec::new(), 0);
    for pull in along_rim.iter().cycle() {
        let mut has_added = false;
        with_swap!(pull, SWAP => for (class, block) in &mut blocks {
            let wider = *block | pull.played::<SWAP>(*block, *class);
            has_added |= std::mem::replace(block, wider) != wider;
        });
        order.extend(has_added.then_some(pull));
        idle = if has_added { 0 } else { idle + 1 };
        if idle == along_rim.len() {
            break;
        }
    }
    order
}
