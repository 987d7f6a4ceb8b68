//! A lower bound on the moves between two positions, from Robin Merson's regions.
//!
//! In a Merson region, every jump over one of its holes starts or ends inside it. While it is full,
//! nothing can land in it, so it can only be opened by a move that starts there. Separate regions that
//! are full now and open later therefore need a move each.
//!
//! The bound is the exact size of the largest such set, among regions that are closed under the board's symmetries.
//! So a move lowers it by one at most, and mirror images share it. The proof in `exhaustive` relies on both.

use std::collections::BTreeSet;

use crate::rules::{Board, Hole, Holes};
use crate::search::bits::word::{ByteTable, Word};

/// A set of a board's regions, one bit each.
pub type Regions = u64;

/// The hexagon on the triangular lattice.
const LARGEST_REGION: usize = 7;

pub struct MoveBound {
    /// For a set of empty holes, the regions that it opens.
    opened: ByteTable<Regions>,
    /// For each region, those that share a hole with it.
    overlaps: Vec<Regions>,
    /// For each hole, the regions that have it.
    around: Vec<Regions>,
    regions: Vec<Holes>,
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
        let around: Vec<Regions> = board.holes().iter().map(Holes::only).map(meeting).collect();
        let opened = ByteTable::new(board.size(), 0, |hole| around[hole], |a, b| a | b);
        Self {
            opened,
            around,
            overlaps: regions.iter().copied().map(meeting).collect(),
            regions,
        }
    }

    /// What one bound costs on average. The more regions, the less often the memo has the answer.
    pub fn nanos_per_bound(&self) -> u64 {
        12 + self.overlaps.len() as u64 / 2
    }

    /// The regions that are not full.
    #[inline(always)]
    pub fn open<W: Word>(&self, empty: W) -> Regions {
        self.opened.get(empty, |a, b| a | b)
    }

    /// The holes from which a move can lower the bound for these full regions.
    #[inline(always)]
    pub fn gainful_holes(&self, full: Regions, memo: &mut PackingMemo) -> Holes {
        let slot = PackingMemo::slot(full);
        if memo.gainful[slot].0 != full {
            memo.gainful[slot] = (full, self.find_gainful_holes(full, memo));
        }
        memo.gainful[slot].1
    }

    fn find_gainful_holes(&self, full: Regions, memo: &mut PackingMemo) -> Holes {
        let moves = self.moves_to_open(full, memo);
        let mut covered = Holes::NONE;
        for (index, &region) in self.regions.iter().enumerate() {
            if full >> index & 1 == 1 {
                covered = covered | region;
            }
        }
        let gains =
            |hole: &Hole| self.moves_to_open(full & !self.around[hole.index()], memo) < moves;
        covered.iter().filter(gains).collect()
    }

    /// The most of these regions that can be picked without overlap.
    #[inline(always)]
    pub fn moves_to_open(&self, regions: Regions, memo: &mut PackingMemo) -> u8 {
        let (known, moves) = memo.moves[PackingMemo::slot(regions)];
        if known == regions {
            moves
        } else {
            self.pack(regions, memo)
        }
    }

    fn pack(&self, regions: Regions, memo: &mut PackingMemo) -> u8 {
        let first = regions.trailing_zeros() as usize;
        let rivals = self.overlaps[first] & regions;
        let mut moves = 1 + self.moves_to_open(regions & !rivals, memo);
        // Passing over the first region can only pay if it is in the way of two others.
        if rivals.count_ones() > 2 {
            moves = moves.max(self.moves_to_open(regions & (regions - 1), memo));
        }
        memo.moves[PackingMemo::slot(regions)] = (regions, moves);
        moves
    }
}

/// Recent answers. Positions differ far more than their sets of full regions do.
pub struct PackingMemo {
    moves: Vec<(Regions, u8)>,
    gainful: Vec<(Regions, Holes)>,
}

impl PackingMemo {
    const BITS: u32 = 14;

    /// The first slot is kept for the empty set.
    #[inline(always)]
    fn slot(regions: Regions) -> usize {
        ((regions.mixed() >> (64 - Self::BITS)) as usize) + usize::from(regions != 0)
    }
}

impl Default for PackingMemo {
    fn default() -> Self {
        let slots = (1 << Self::BITS) + 1;
        Self {
            moves: vec![(0, 0); slots],
            gainful: vec![(0, Holes::NONE); slots],
        }
    }
}

/// The smallest regions that fit a set, each with all its images. They are in reading order, in which the sets that
/// `pack` meets differ only along one row, and so are few.
fn regions(board: &Board) -> Vec<Holes> {
    let mut chosen = BTreeSet::new();
    for region in least_regions(board) {
        let mut more = chosen.clone();
        more.extend(
            board
                .symmetries()
                .iter()
                .map(|symmetry| symmetry.holes(region)),
        );
        if more.len() <= Regions::BITS as usize {
            chosen = more;
        }
    }
    let mut regions: Vec<Holes> = chosen.into_iter().collect();
    regions.sort_by_key(|region| region.iter().next());
    regions
}

/// The regions with no smaller one inside, smallest first.
fn least_regions(board: &Board) -> Vec<Holes> {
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
    regions
}
