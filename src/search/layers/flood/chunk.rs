//! The runs of a few highs on one level, in one allocation.

use super::block::BitBlock;

/// How many highs a chunk has. A worker fills a chunk at once.
pub const HIGHS: usize = 8;

/// A run that was never filled takes no memory.
#[derive(Clone, Default)]
pub struct Chunk {
    blocks: Vec<BitBlock>,
    /// Where each run starts and ends.
    spans: [[u32; 2]; HIGHS],
}

impl Chunk {
    pub fn bytes(&self) -> u64 {
        size_of_val(&self.blocks[..]) as u64
    }

    #[inline(always)]
    pub fn run(&self, high: usize) -> &[BitBlock] {
        let [start, end] = self.spans[high % HIGHS];
        &self.blocks[start as usize..end as usize]
    }

    /// Adds a run. It and the runs that may follow have `most_blocks` in all.
    #[inline(always)]
    pub fn append(&mut self, high: usize, run: &[BitBlock], most_blocks: usize) {
        self.blocks.reserve_exact(most_blocks);
        self.spans[high % HIGHS] = [
            self.blocks.len() as u32,
            (self.blocks.len() + run.len()) as u32,
        ];
        self.blocks.extend_from_slice(run);
    }

    /// Keeps only the positions of a run that `others` has too.
    #[inline(always)]
    pub fn keep(&mut self, high: usize, others: impl Iterator<Item = BitBlock>) {
        let ([start, end], mut any) = (self.spans[high % HIGHS], BitBlock::default());
        for (block, other) in self.blocks[start as usize..end as usize]
            .iter_mut()
            .zip(others)
        {
            *block = *block & other;
            any = any | *block;
        }
        if any.is_empty() {
            self.spans[high % HIGHS] = [0, 0];
        }
    }
}
