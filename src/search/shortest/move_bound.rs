//! A lower bound on the moves between two positions, from Robin Merson's regions.
//!
//! In a Merson region, every jump over one of its holes starts or ends inside it. While it is full,
//! nothing can land in it, so it can only be opened by a move that starts there. Separate regions that
//! are full now and open later therefore need a move each.

use crate::rules::{Board, Hole, Holes};
use crate::search::bits::word::{ByteTable, Word};

const MOST_REGIONS: usize = 128;
const MOST_FOR_EXACT: u32 = 32;
/// The hexagon on the triangular lattice.
const LARGEST_REGION: usize = 7;

pub struct MoveBound {
    /// For a set of empty holes, the regions that it opens.
    opened: ByteTable<u128>,
    /// For each region, those that share a hole with it.
    overlaps: Vec<u128>,
    around: Vec<u128>,
}

impl MoveBound {
    pub fn new(board: &Board) -> Self {
        let regions = regions(board);
        let meeting = |holes: Holes| {
            let met = regions
                .iter()
                .enumerate()
                .filter(|(_, region)| !(**region & holes).is_empty());
            met.fold(0, |set, (index, _)| set | 1 << index)
        };
        let around: Vec<u128> = board.holes().iter().map(Holes::only).map(meeting).collect();
        let opened = ByteTable::new(board.size(), 0, |hole| around[hole], |a, b| a | b);
        Self {
            opened,
            around,
            overlaps: regions.iter().copied().map(meeting).collect(),
        }
    }

    /// What one bound costs on average. The more regions, the less often the memo has the answer.
    pub fn nanos_per_bound(&self) -> u64 {
        12 + self.overlaps.len() as u64 / 2
    }

    /// The regions that are not full.
    #[inline(always)]
    pub fn open<W: Word>(&self, empty: W) -> u128 {
        self.opened.get(empty, |a, b| a | b)
    }

    /// The regions that have this hole.
    #[inline(always)]
    pub fn around(&self, hole: Hole) -> u128 {
        self.around[hole.index()]
    }

    /// The most of these regions that can be picked without overlap, or nearly so when they are many.
    #[inline(always)]
    pub fn moves_to_open(&self, regions: u128, memo: &mut PackingMemo) -> u8 {
        let (known, moves) = memo.0[PackingMemo::slot(regions)];
        if known == regions {
            moves
        } else {
            self.pack(regions, memo)
        }
    }

    fn pack(&self, regions: u128, memo: &mut PackingMemo) -> u8 {
        let first = regions.trailing_zeros() as usize;
        let rivals = self.overlaps[first] & regions;
        let mut moves = 1 + self.moves_to_open(regions & !rivals, memo);
        // Passing over the first region can only pay if it is in the way of two others.
        if rivals.count_ones() > 2 && regions.count_ones() <= MOST_FOR_EXACT {
            moves = moves.max(self.moves_to_open(regions & (regions - 1), memo));
        }
        memo.0[PackingMemo::slot(regions)] = (regions, moves);
        moves
    }
}

/// Recent answers. Positions differ far more than their sets of full regions do.
pub struct PackingMemo(Vec<(u128, u8)>);

impl PackingMemo {
    const BITS: u32 = 13;

    /// The first slot is kept for the empty set.
    #[inline(always)]
    fn slot(regions: u128) -> usize {
        ((regions.mixed() >> (64 - Self::BITS)) as usize) + usize::from(regions != 0)
    }
}

impl Default for PackingMemo {
    fn default() -> Self {
        Self(vec![(0, 0); (1 << Self::BITS) + 1])
    }
}

/// The regions with no smaller one inside, smallest first.
fn regions(board: &Board) -> Vec<Holes> {
    let mut regions: Vec<Holes> = Vec::new();
    let mut growing: Vec<Holes> = board.holes().iter().map(Holes::only).collect();
    for _ in 0..LARGEST_REGION {
        let mut larger = Vec::new();
        for region in growing {
            if regions.iter().any(|&smaller| (smaller - region).is_empty()) {
                continue;
            }
            match board
                .jumps()
                .iter()
                .find(|jump| jump.holes() & region == Holes::only(jump.over()))
            {
                Some(leak) => {
                    larger.extend([leak.from(), leak.to()].map(|end| region | Holes::only(end)))
                }
                None => regions.push(region),
            }
        }
        larger.sort_unstable();
        larger.dedup();
        growing = larger;
    }
    regions.truncate(MOST_REGIONS);
    regions
}
