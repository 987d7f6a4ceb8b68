//! Counting and listing a flood's positions, one for each set of images.
//!
//! The *core* is the holes that no symmetry takes to the rim, so a block has one core position. Only blocks whose
//! core is the least of its images are read. Where the core is symmetric, a position must also be the least of its
//! images under the symmetries that keep the core.

use rayon::prelude::*;

use super::Flood;
use super::address::CLASSES;
use super::block::BitBlock;
use crate::budget::{Budget, Stop};
use crate::rules::{Holes, Puzzle};
use crate::search::bits::jumps::JumpGenerator;
use crate::search::bits::word::{PackedSymmetry, Word, vectorised};

/// The highs are dealt round into hands, since the least cores crowd together.
const HANDS: usize = 16;
const NANOS_PER_BLOCK: u64 = 30;

impl Flood {
    /// The number of positions after each number of jumps, up to the puzzle's symmetries.
    pub fn sizes(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Vec<u64>, Stop> {
        budget.spend_nanos(NANOS_PER_BLOCK * self.blocks())?;
        let hands = Census::new(self, puzzle, puzzle.start().count()).sizes();
        Ok(by_jump(puzzle)
            .map(|pegs| hands.iter().map(|sizes| sizes[pegs]).sum())
            .collect())
    }

    /// The canonical positions after each number of jumps from `played` on. The flood must hold no position past the goal.
    pub fn layers_after<W: Word>(
        self,
        played: usize,
        puzzle: &Puzzle,
        generator: &JumpGenerator<W>,
        budget: &Budget,
    ) -> Result<Vec<Vec<W>>, Stop> {
        budget.spend_nanos(NANOS_PER_BLOCK * self.blocks())?;
        let most_pegs = puzzle.start().count() - played;
        let census = Census::new(&self, puzzle, most_pegs);
        let sizes = census.sizes();
        let total: u64 = sizes.iter().flatten().sum();
        budget.hold(self.bytes() + total * size_of::<W>() as u64)?;
        budget.visit(total, 10 * total + generator.nanos_to_canonicalise(total))?;
        let layer =
            |pegs: usize| vec![W::default(); sizes.iter().map(|sizes| sizes[pegs] as usize).sum()];
        let mut layers: Vec<Vec<W>> = (0..=puzzle.board().size()).map(layer).collect();
        let mut unclaimed: Vec<&mut [W]> = layers.iter_mut().map(Vec::as_mut_slice).collect();
        // Each hand fills its own stretch of each layer.
        let mut stretches: Vec<Vec<&mut [W]>> = Vec::new();
        for sizes in &sizes {
            let mut own = Vec::new();
            for (rest, &size) in unclaimed.iter_mut().zip(sizes) {
                own.push(
                    rest.split_off_mut(..size as usize)
                        .expect("the sizes add up"),
                );
            }
            stretches.push(own);
        }
        let hands = stretches.into_par_iter().enumerate();
        hands.try_for_each(|(hand, mut own)| {
            census.list(hand, &mut own);
            for stretch in own {
                generator.canonicalise(stretch);
            }
            budget.check()
        })?;
        let in_play = layers.drain(puzzle.goal().count()..=most_pegs);
        Ok(in_play.rev().collect())
    }
}

/// The numbers of pegs, from the start to the goal.
fn by_jump(puzzle: &Puzzle) -> impl Iterator<Item = usize> {
    (puzzle.goal().count()..=puzzle.start().count()).rev()
}

struct Census<'a> {
    flood: &'a Flood,
    holes: usize,
    core: u64,
    /// The symmetries other than the identity.
    turns: Vec<PackedSymmetry<u64>>,
    /// For each kind of run and each turn, the images of the lows' cores.
    low_images: Vec<Vec<Vec<u64>>>,
    by_count: Vec<[BitBlock; CLASSES]>,
    /// For each number of pegs off the rim, the bits that do not make too many in all. It ends where none does.
    wanted: Vec<[BitBlock; CLASSES]>,
}

impl<'a> Census<'a> {
    fn new(flood: &'a Flood, puzzle: &Puzzle, most_pegs: usize) -> Self {
        let map = &flood.map;
        let board = puzzle.board();
        let symmetries = puzzle.symmetries();
        let core = u64::pack(
            symmetries
                .iter()
                .fold(board.holes(), |core, turn| core - turn.holes(map.rim)),
        );
        let turns: Vec<PackedSymmetry<u64>> = symmetries[1..]
            .iter()
            .map(|symmetry| PackedSymmetry::new(board, symmetry))
            .collect();
        let images = |lows: &Vec<u16>| {
            let cores = lows
                .iter()
                .map(|&low| map.lows[usize::from(low)].pegs & core);
            turns
                .iter()
                .map(|turn| cores.clone().map(|pegs| turn.of(pegs)).collect())
                .collect()
        };
        let low_images = map.runs.iter().map(images).collect();
        let wanted = |inner: usize| map.masks(|rim| inner + rim.count_ones() as usize <= most_pegs);
        Self {
            wanted: (0..=most_pegs).map(wanted).collect(),
            flood,
            holes: board.size(),
            core,
            turns,
            low_images,
            by_count: map.masks_by_count(),
        }
    }

    /// For each hand, the number of positions with each number of pegs.
    fn sizes(&self) -> Vec<Vec<u64>> {
        let sizes_of = |hand: usize| {
            let mut sizes = vec![0; self.holes + 1];
            self.for_each_block(
                hand,
                #[inline(always)]
                |inner, class, block| {
                    for (size, masks) in sizes[inner.count_ones() as usize..]
                        .iter_mut()
                        .zip(&self.by_count)
                    {
                        *size += (block & masks[class]).len();
                    }
                },
            );
            sizes
        };
        (0..HANDS).into_par_iter().map(sizes_of).collect()
    }

    /// Fills a list for each number of pegs.
    fn list<W: Word>(&self, hand: usize, lists: &mut [&mut [W]]) {
        let mut ends = vec![0; lists.len()];
        self.for_each_block(
            hand,
            #[inline(always)]
            |inner, class, block| {
                for bit in block.bits() {
                    let pegs = inner | self.flood.map.rims[class][bit];
                    let count = pegs.count_ones() as usize;
                    lists[count][ends[count]] = W::pack(Holes(pegs.into()));
                    ends[count] += 1;
                }
            },
        );
    }

    /// Calls `visit` with each block's pegs off the rim, their class, and the bits that stand for their images.
    #[inline(always)]
    fn for_each_block(&self, hand: usize, mut visit: impl FnMut(u64, usize, BitBlock)) {
        let map = &self.flood.map;
        let mut least = Vec::new();
        let highs = (hand..map.highs.len()).step_by(HANDS);
        let runs = highs.flat_map(|high| (0..map.levels()).map(move |level| (level, high)));
        vectorised!(for (level, high) in runs {
            let part = map.highs[high];
            let run = self.flood.run(level, high);
            let Some(kind) = map.kind(level, high) else {
                continue;
            };
            if run.is_empty() {
                continue;
            }
            least.clear();
            least.resize(run.len(), u64::MAX);
            for (turn, low_images) in self.turns.iter().zip(&self.low_images[kind]) {
                let high_image = turn.of(part.pegs & self.core);
                for (least, low_image) in least.iter_mut().zip(low_images) {
                    *least = (high_image | low_image).min(*least);
                }
            }
            for ((block, &least), &low) in run.iter().zip(&least).zip(&map.runs[kind]) {
                let low = map.lows[usize::from(low)];
                let inner = part.pegs | low.pegs;
                let class = usize::from(part.class ^ low.class);
                let wanted = self.wanted.get(inner.count_ones() as usize);
                let Some(wanted) = wanted.filter(|_| inner & self.core <= least) else {
                    continue;
                };
                let block = *block & wanted[class];
                if block.is_empty() {
                    continue;
                }
                let block = if inner & self.core == least {
                    self.least_in(block, inner, class)
                } else {
                    block
                };
                visit(inner, class, block);
            }
        });
    }

    fn least_in(&self, block: BitBlock, inner: u64, class: usize) -> BitBlock {
        let keeping = self
            .turns
            .iter()
            .filter(|turn| turn.of(inner & self.core) == inner & self.core);
        keeping.fold(block, |block, turn| {
            let pegs = |bit: usize| inner | self.flood.map.rims[class][bit];
            block.filtered(|bit| pegs(bit) <= turn.of(pegs(bit)))
        })
    }
}
