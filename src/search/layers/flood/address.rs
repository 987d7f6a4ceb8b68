//! Where each position of one class has its bit. The parent module explains the terms.

use super::block::BitBlock;
use super::rim::{choose_rim, free_holes};
use crate::rules::{Board, Class, Hole, Holes};
use crate::search::bits::word::{ByteTable, subset_totals};

const MOST_LOW_HOLES: usize = 14;
/// More would take over 16 GiB.
const MOST_INNER_HOLES: usize = 29;
pub const CLASSES: usize = 16;

/// One way to put pegs on a group of holes.
#[derive(Clone, Copy, Default)]
pub struct Pattern {
    pub pegs: u64,
    pub class: u8,
    pub level: usize,
}

/// A position's pegs, sorted by their jobs. Each field has one bit for each of its holes.
#[derive(Clone, Copy)]
pub struct Address {
    pub bit: usize,
    pub low: usize,
    pub high: usize,
}

pub struct AddressMap {
    pub rim: Holes,
    pub lows: Vec<Pattern>,
    pub highs: Vec<Pattern>,
    /// The lows of each kind of run. They add the same to the level, and suit the same highs.
    pub runs: Vec<Vec<u16>>,
    /// For each class of the high pegs, the least class of low pegs that the rim can make up to the puzzle's.
    needs: [usize; CLASSES],
    /// For each low, its place in its run.
    pub places: Vec<u16>,
    /// For each class that the other pegs can have, the rim's pegs for each bit of the block.
    pub rims: [Vec<u64>; CLASSES],
    addresses: ByteTable<u64>,
}

impl AddressMap {
    /// The map for positions in the class of `start`, unless the board is too large.
    pub fn new(board: &Board, start: Holes) -> Option<Self> {
        if board.size() > 64 {
            return None;
        }
        let (rim, weights) = choose_rim(board);
        let mut inner: Vec<Hole> = (board.holes() - rim).iter().collect();
        if inner.len() > MOST_INNER_HOLES {
            return None;
        }
        // Low holes of one weight make for few runs, and long ones.
        inner.sort_by_key(|hole| weights[hole.index()]);
        let (low, high) = inner.split_at((inner.len() * 5 / 8).min(MOST_LOW_HOLES));
        let free = free_holes(board, rim);
        let class = Class::of(board, start).0;
        let rims = rims_by_class(board, rim, &free, class);
        // Several classes of low suit the same highs, and the least of them stands for them all.
        // So a low of class `c` is filed under `needs[c ^ class]`, where its highs will look for it.
        let needs: [usize; CLASSES] = std::array::from_fn(|high| {
            let fitting = (0..CLASSES).find(|low| !rims[high ^ low].is_empty());
            fitting.unwrap_or_default()
        });

        let lows = patterns(board, low, &weights);
        let mut runs = vec![Vec::new(); (lows[lows.len() - 1].level + 1) * CLASSES];
        let mut places = Vec::with_capacity(lows.len());
        for (index, low) in (0u16..).zip(&lows) {
            let run = &mut runs[low.level * CLASSES + needs[usize::from(low.class ^ class)]];
            places.push(run.len() as u16);
            run.push(index);
        }
        Some(Self {
            rim,
            lows,
            highs: patterns(board, high, &weights),
            runs,
            needs,
            places,
            rims,
            addresses: address_table(board, [&free, low, high]),
        })
    }

    pub fn blocks(&self) -> usize {
        let lows = |need: usize| {
            self.runs
                .iter()
                .skip(need)
                .step_by(CLASSES)
                .map(Vec::len)
                .sum::<usize>()
        };
        let lows = self.needs.map(lows);
        self.highs
            .iter()
            .map(|high| lows[usize::from(high.class)])
            .sum()
    }

    /// Whether exchanging pegs and empty holes puts the bits of the whole map in reverse order.
    /// The complement must be in the map's class. It does if no bit of a block is unused, since
    /// complementing then turns every part of an address into its largest value less itself.
    pub fn reverses_with_complement(&self) -> bool {
        self.rims.iter().any(|rims| rims.len() == BitBlock::BITS)
    }

    pub fn levels(&self) -> usize {
        self.runs.len() / CLASSES + self.highs[self.highs.len() - 1].level
    }

    #[inline(always)]
    pub fn address(&self, pegs: u64) -> Address {
        let fields = self.addresses.get(pegs, |a, b| a | b);
        Address {
            bit: (fields & 0xffff) as usize,
            low: (fields >> 16 & 0xffff) as usize,
            high: (fields >> 32) as usize,
        }
    }

    #[inline(always)]
    pub fn level(&self, address: Address) -> usize {
        self.lows[address.low].level + self.highs[address.high].level
    }

    /// A run's place in [`Self::runs`], unless the level is out of the high's reach.
    #[inline(always)]
    pub fn kind(&self, level: usize, high: usize) -> Option<usize> {
        let Pattern {
            level: own, class, ..
        } = self.highs[high];
        let kind = level.checked_sub(own)? * CLASSES + self.needs[usize::from(class)];
        (kind < self.runs.len()).then_some(kind)
    }

    #[inline(always)]
    pub fn run(&self, level: usize, high: usize) -> &[u16] {
        self.kind(level, high).map_or(&[], |kind| &self.runs[kind])
    }

    /// For each class, the bits whose pegs on the rim pass a test.
    pub fn masks(&self, test: impl Fn(u64) -> bool) -> [BitBlock; CLASSES] {
        self.rims.each_ref().map(|rims| {
            (0..)
                .zip(rims)
                .filter(|(_, rim)| test(**rim))
                .map(|(bit, _)| bit)
                .collect()
        })
    }

    /// [`Self::masks`] for each number of pegs on the rim.
    pub fn masks_by_count(&self) -> Vec<[BitBlock; CLASSES]> {
        (0..=self.rim.len() as u32)
            .map(|count| self.masks(|rim| rim.count_ones() == count))
            .collect()
    }
}

/// Packs the bit, the low and the high of a position into one word, given the holes of each.
fn address_table(board: &Board, groups: [&[Hole]; 3]) -> ByteTable<u64> {
    let mut fields = vec![0; board.size()];
    for (holes, first_bit) in groups.into_iter().zip([0, 16, 32]) {
        for (hole, bit) in holes.iter().zip(first_bit..) {
            fields[hole.index()] = 1 << bit;
        }
    }
    ByteTable::new(board.size(), 0, |hole| fields[hole], |a, b| a | b)
}

/// For each class of the other pegs, the pegs on the rim that make it up to `class`.
fn rims_by_class(board: &Board, rim: Holes, free: &[Hole], class: u8) -> [Vec<u64>; CLASSES] {
    // The free holes come last and so count slowest: the rims of each class appear in the order of their bits.
    let mut holes: Vec<Hole> = rim.iter().filter(|hole| !free.contains(hole)).collect();
    holes.extend(free);
    let mut rims: [Vec<u64>; CLASSES] = Default::default();
    for pattern in patterns(board, &holes, &vec![0; board.size()]) {
        rims[usize::from(pattern.class ^ class)].push(pattern.pegs);
    }
    rims
}

/// Each way to put pegs on some holes, in binary order.
fn patterns(board: &Board, holes: &[Hole], weights: &[usize]) -> Vec<Pattern> {
    let alone = holes
        .iter()
        .map(|&hole| (hole.index(), Class::of_hole(board, hole).0));
    subset_totals(alone, |part: Pattern, (hole, class)| Pattern {
        pegs: part.pegs | 1 << hole,
        class: part.class ^ class,
        level: part.level + weights[hole],
    })
}
