//! One jump, played on whole runs of blocks.

use super::address::{Address, AddressMap, CLASSES};
use super::block::BitBlock;
use crate::rules::{Holes, Step};
use crate::search::bits::jumps::Direction;

/// A block that a jump can fill, and the block that it draws on. Both are places in their runs.
#[derive(Clone, Copy)]
struct BlockPair {
    target: u16,
    source: u16,
    /// The class of the target's low pegs.
    class: u8,
}

/// Adds the positions one jump after those that are known or, going back, one jump before.
pub struct JumpKernel {
    /// The pegs that a target has on the jump's line, and those that its source has.
    target: Address,
    source: Address,
    touches_rim: bool,
    /// The bits that are right for a target.
    masks: [BitBlock; CLASSES],
    /// For each kind of run.
    pairs: Vec<Vec<BlockPair>>,
}

/// Makes the exchange of words a constant, so that it compiles to one shuffle.
macro_rules! with_swap {
    ($kernel:expr, $swap:ident => $body:expr) => {
        with_swap!(($kernel.target.bit ^ $kernel.source.bit) / 64, $swap, $body, 0 1 2 3 4 5 6 7)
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

impl JumpKernel {
    pub fn new(map: &AddressMap, jump: Step, direction: Direction) -> Self {
        let line = jump.holes();
        let after = Holes::only(jump.to());
        let pegs = match direction {
            Direction::Forward => after,
            Direction::Back => line - after,
        };
        let target = map.address(pegs.0 as u64);
        let source = map.address((line - pegs).0 as u64);
        let low_line = target.low | source.low;
        let pair = |low: usize| BlockPair {
            target: map.places[low],
            source: map.places[low ^ low_line],
            class: map.lows[low].class,
        };
        let pairs = |run: &Vec<u16>| {
            run.iter()
                .map(|&low| usize::from(low))
                .filter(|low| low & low_line == target.low)
                .map(pair)
                .collect()
        };
        let rim_line = (line & map.rim).0 as u64;
        let rim_pegs = (pegs & map.rim).0 as u64;
        let masks = map.masks(|rim| rim & rim_line == rim_pegs);
        Self {
            target,
            source,
            touches_rim: rim_line != 0,
            masks,
            pairs: map.runs.iter().map(pairs).collect(),
        }
    }

    /// The level and the high of the run that a run draws on, if the jump suits it at all.
    #[inline(always)]
    pub fn source(&self, map: &AddressMap, level: usize, high: usize) -> Option<(usize, usize)> {
        let line = self.target.high | self.source.high;
        let level = (level + map.level(self.source)).checked_sub(map.level(self.target))?;
        (high & line == self.target.high).then_some((level, high ^ line))
    }

    #[inline(always)]
    fn played<const SWAP: usize>(&self, source: BitBlock, class: u8) -> BitBlock {
        // The jump flips the same bits of every address that it suits. The top three pick the word.
        // The mask keeps only the targets that the jump can lead to, and so drops whatever wraps round.
        let rotation = self.target.bit.wrapping_sub(self.source.bit) as u32;
        source.moved::<SWAP>(rotation) & self.masks[usize::from(class) % CLASSES]
    }

    /// Plays a jump that touches a hole off the rim. `class` is that of the target's high pegs.
    #[inline(always)]
    pub fn between(&self, source: &[BitBlock], target: &mut [BitBlock], kind: usize, class: u8) {
        if !self.touches_rim {
            for pair in &self.pairs[kind] {
                let block = &mut target[usize::from(pair.target)];
                *block = *block | source[usize::from(pair.source)];
            }
            return;
        }
        with_swap!(self, SWAP => for pair in &self.pairs[kind] {
            let block = &mut target[usize::from(pair.target)];
            *block = *block | self.played::<SWAP>(source[usize::from(pair.source)], pair.class ^ class);
        });
    }

    /// Plays a jump along the rim, which stays inside each block.
    #[inline(always)]
    pub fn within(&self, run: &mut [BitBlock], kind: usize, class: u8) {
        with_swap!(self, SWAP => for (block, pair) in run.iter_mut().zip(&self.pairs[kind]) {
            *block = *block | self.played::<SWAP>(*block, pair.class ^ class);
        });
    }
}

/// An order of the jumps along the rim, with repeats, after which none of them can add to any block.
pub fn closing_order(along_rim: &[JumpKernel]) -> Vec<&JumpKernel> {
    // Jumps act on each position alone, so what closes every single one closes every set.
    let singles =
        |class: u8| (0..BitBlock::BITS).map(move |bit| (class, BitBlock::from_iter([bit])));
    let mut blocks: Vec<(u8, BitBlock)> = (0..CLASSES as u8).flat_map(singles).collect();
    let mut order = Vec::new();
    let mut idle = 0;
    for kernel in along_rim.iter().cycle() {
        let mut has_added = false;
        with_swap!(kernel, SWAP => for (class, block) in &mut blocks {
            let wider = *block | kernel.played::<SWAP>(*block, *class);
            has_added |= wider != *block;
            *block = wider;
        });
        if has_added {
            order.push(kernel);
            idle = 0;
        } else {
            idle += 1;
        }
        if idle == along_rim.len() {
            break;
        }
    }
    order
}
