//! Where each position of one class has its bit.
//!
//! The pegs on the *rim* pick a bit in a block, and the other pegs pick the block. Those others have weights
//! whose total, the block's *level*, falls with every jump that touches them, so blocks can be filled in one pass.
//! Blocks of one level that differ only in the *low* holes lie together in a *run*, which the *high* holes pick.

use super::block::BitBlock;
use crate::rules::{Board, Class, Hole, Holes};
use crate::search::bits::word::{ByteTable, subset_totals};

const MOST_LOW_HOLES: usize = 14;
/// More would take over 16 GiB.
const MOST_INNER_HOLES: usize = 29;
pub const CLASSES: usize = 16;

/// The pegs that are on the low holes, or else on the high ones.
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
        let (rim, weights) = Some(board)
            .filter(|board| board.size() <= 64)
            .map(choose_rim)?;
        let mut inner: Vec<Hole> = (board.holes() - rim).iter().collect();
        if inner.len() > MOST_INNER_HOLES {
            return None;
        }
        // Low holes of one weight make for few runs, and long ones.
        inner.sort_by_key(|hole| weights[hole.index()]);
        let (low, high) = inner.split_at((inner.len() * 5 / 8).min(MOST_LOW_HOLES));
        let free = free_holes(board, rim);
        let mut fields = vec![0; board.size()];
        for (holes, first_bit) in [(&free[..], 0), (low, 16), (high, 32)] {
            holes
                .iter()
                .zip(first_bit..)
                .for_each(|(hole, bit)| fields[hole.index()] = 1 << bit);
        }
        // The free holes come last and so count slowest: the rims of each class appear in the order of their bits.
        let bound = rim.iter().filter(|hole| !free.contains(hole));
        let (mut rims, class): ([Vec<u64>; CLASSES], _) =
            (Default::default(), Class::of(board, start).0);
        for part in parts(
            board,
            &bound.chain(free.iter().copied()).collect::<Vec<_>>(),
            &weights,
        ) {
            rims[usize::from(part.class ^ class)].push(part.pegs);
        }
        let needs: [usize; CLASSES] = std::array::from_fn(|high| {
            (0..CLASSES)
                .find(|low| !rims[high ^ low].is_empty())
                .unwrap_or_default()
        });
        let lows = parts(board, low, &weights);
        let mut runs = vec![Vec::new(); (lows[lows.len() - 1].level + 1) * CLASSES];
        let place = |(index, low): (u16, &Pattern)| {
            let run = &mut runs[low.level * CLASSES + needs[usize::from(low.class ^ class)]];
            run.push(index);
            run.len() as u16 - 1
        };
        let places = (0..).zip(&lows).map(place).collect();
        let addresses = ByteTable::new(board.size(), 0, |hole| fields[hole], |a, b| a | b);
        Some(Self {
            rim,
            lows,
            highs: parts(board, high, &weights),
            runs,
            needs,
            places,
            rims,
            addresses,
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
    /// The complement must be in the map's class.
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
        Some(level.checked_sub(own)? * CLASSES + self.needs[usize::from(class)])
            .filter(|&kind| kind < self.runs.len())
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

/// Each way to put pegs on some holes, in binary order.
fn parts(board: &Board, holes: &[Hole], weights: &[usize]) -> Vec<Pattern> {
    let alone = holes
        .iter()
        .map(|&hole| (hole.index(), Class::of_hole(board, hole).0));
    subset_totals(alone, |part: Pattern, (hole, class)| Pattern {
        pegs: part.pegs | 1 << hole,
        class: part.class ^ class,
        level: part.level + weights[hole],
    })
}

/// The holes of the rim that need a bit. The class tells what is on the others.
fn free_holes(board: &Board, rim: Holes) -> Vec<Hole> {
    let mut spanned = vec![Class::default()];
    let is_free = |&hole: &Hole| {
        let class = Class::of_hole(board, hole);
        let is_free = spanned.contains(&class);
        if !is_free {
            spanned = spanned
                .iter()
                .flat_map(|&known| [known, known ^ class])
                .collect();
        }
        is_free
    };
    rim.iter().filter(is_free).collect()
}

/// As many corners and straight edges as a block has bits for, and the weights of the other holes.
fn choose_rim(board: &Board) -> (Holes, Vec<usize>) {
    let mut edges: Vec<Holes> = board
        .holes()
        .iter()
        .map(|hole| edge_through(board, hole))
        .collect();
    edges.sort_by_key(|edge| edge.len());
    edges
        .into_iter()
        .fold((Holes::NONE, vec![1; board.size()]), |known, edge| {
            let rim = known.0 | edge;
            let is_worth_trying =
                rim != known.0 && free_holes(board, rim).len() <= BitBlock::BITS.ilog2() as usize;
            is_worth_trying
                .then(|| weights(board, rim))
                .flatten()
                .map_or(known, |weights| (rim, weights))
        })
}

/// The least set with this hole that has both ends of each jump over any of its holes.
fn edge_through(board: &Board, hole: Hole) -> Holes {
    let mut edge = Holes::only(hole);
    loop {
        let over = board
            .jumps()
            .iter()
            .filter(|jump| edge.contains(jump.over()));
        match over.fold(edge, |wider, jump| wider | jump.holes()) {
            wider if wider == edge => return edge,
            wider => edge = wider,
        }
    }
}

/// Weights that are 0 on the rim, and whose total falls with every jump that does not stay on it.
fn weights(board: &Board, rim: Holes) -> Option<Vec<usize>> {
    // A peg that comes in from the rim must land on a lighter hole than the one that it clears.
    let inward = board
        .jumps()
        .iter()
        .filter(|jump| rim.contains(jump.from()) && !rim.contains(jump.to()));
    let mut extras = vec![0; board.size()];
    for _ in 0..board.size() {
        let Some(jump) = inward
            .clone()
            .find(|jump| extras[jump.over().index()] <= extras[jump.to().index()])
        else {
            // No weight is twice another, so any two outweigh any one.
            let least = extras.iter().max()? + 1;
            let weight = |hole: Hole| {
                if rim.contains(hole) {
                    0
                } else {
                    least + extras[hole.index()]
                }
            };
            return Some(board.holes().iter().map(weight).collect());
        };
        extras[jump.over().index()] = extras[jump.to().index()] + 1;
    }
    None
}
