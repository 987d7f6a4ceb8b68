//! The runs of one level, in one allocation. Memory in smaller pieces would not go back to the system.

use rayon::prelude::*;

use super::address::AddressMap;
use super::block::BitBlock;

/// The fewest blocks that are worth a thread.
const BLOCKS_PER_SHARE: usize = 2048;
/// Runs differ widely in their work, so a thread takes few at once.
const RUNS_PER_SHARE: usize = 8;

/// The default has no room for any position.
#[derive(Clone, Default)]
pub struct Level {
    blocks: Vec<BitBlock>,
    /// One for each high.
    spans: Vec<Span>,
}

/// Where a run is among the blocks.
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    len: u16,
    has_positions: bool,
}

impl Level {
    /// A level with all its runs empty.
    pub fn new(map: &AddressMap, level: usize) -> Self {
        let mut spans = Vec::with_capacity(map.highs.len());
        let mut total = 0;
        for high in 0..map.highs.len() {
            let len = map.run(level, high).len();
            spans.push(Span {
                start: total as u32,
                len: len as u16,
                has_positions: false,
            });
            total += len;
        }
        let blocks = rayon::iter::repeat_n(BitBlock::default(), total);
        Self {
            blocks: blocks.with_min_len(BLOCKS_PER_SHARE).collect(),
            spans,
        }
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&self.blocks[..]) as u64
    }

    /// A high's run, or nothing if it has no position.
    #[inline(always)]
    pub fn run(&self, high: usize) -> &[BitBlock] {
        match self.spans.get(high) {
            Some(span) if span.has_positions => {
                &self.blocks[span.start as usize..][..span.len.into()]
            }
            _ => &[],
        }
    }

    /// Changes every run, on all cores. `fill` gets its high, and says whether it now has any position.
    pub fn fill_runs(&mut self, fill: impl Fn(usize, &mut [BitBlock]) -> bool + Sync) {
        self.change_runs(false, &fill);
    }

    /// [`Self::fill_runs`], for those that have a position already.
    pub fn thin_runs(&mut self, thin: impl Fn(usize, &mut [BitBlock]) -> bool + Sync) {
        self.change_runs(true, &thin);
    }

    fn change_runs(
        &mut self,
        skips_empty: bool,
        change: &(dyn Fn(usize, &mut [BitBlock]) -> bool + Sync),
    ) {
        let mut rest = &mut self.blocks[..];
        let mut runs = Vec::new();
        for (high, span) in self.spans.iter_mut().enumerate() {
            let run = rest
                .split_off_mut(..span.len.into())
                .expect("the spans add up");
            if span.has_positions || !(skips_empty || run.is_empty()) {
                runs.push((high, run, &mut span.has_positions));
            }
        }
        let shares = runs.into_par_iter().with_max_len(RUNS_PER_SHARE);
        shares.for_each(|(high, run, has_positions)| *has_positions = change(high, run));
    }
}

/// Keeps only the positions of a run that `others` has too. Returns whether any is left.
#[inline(always)]
pub fn keep_common(run: &mut [BitBlock], others: impl Iterator<Item = BitBlock>) -> bool {
    let mut any = BitBlock::default();
    for (block, other) in run.iter_mut().zip(others) {
        *block = *block & other;
        any = any | *block;
    }
    !any.is_empty()
}
