//! Jump generation and symmetry for packed positions. Every search of the main game goes through here.

use std::hint::select_unpredictable;

use super::word::{ByteTable, Word, vectorised, xor_each};
use crate::rules::{Board, Hole, Holes, Step, Symmetry};

/// Whether jumps are played or taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

/// Finds the lines of three holes along which a jump is legal.
///
/// A line allows a jump when its middle is full and exactly one end is, and allows taking one back
/// when its middle is empty instead. Either way, playing it flips all three holes.
pub struct JumpLines<W> {
    /// One of the two jumps along each line.
    jumps: Vec<Step>,
    masks: Vec<W>,
    /// For each 64 lines: which have a full middle, and which have exactly one full end.
    tables: Vec<ByteTable<[u64; 2]>>,
}

impl<W: Word> JumpLines<W> {
    pub fn new(board: &Board) -> Self {
        let jumps: Vec<Step> = board
            .jumps()
            .iter()
            .copied()
            .filter(|jump| jump.from() < jump.to())
            .collect();
        let table = |lines: &[Step]| {
            let mut roles = vec![[0u64; 2]; board.size()];
            for (bit, line) in lines.iter().enumerate() {
                roles[line.over().index()][0] |= 1 << bit;
                roles[line.from().index()][1] |= 1 << bit;
                roles[line.to().index()][1] |= 1 << bit;
            }
            ByteTable::new(board.size(), [0; 2], |hole| roles[hole], xor_each)
        };
        let masks = jumps.iter().map(|jump| W::pack(jump.holes())).collect();
        Self {
            tables: jumps.chunks(64).map(table).collect(),
            masks,
            jumps,
        }
    }

    pub fn len(&self) -> usize {
        self.masks.len()
    }

    /// The holes of a line.
    #[inline(always)]
    pub fn mask(&self, line: usize) -> W {
        self.masks[line]
    }

    /// Where a peg starts and stops as it goes along a line that can be played.
    #[inline(always)]
    pub fn path(&self, line: usize, pegs: W) -> [Hole; 2] {
        let [one, other] = [self.jumps[line].from(), self.jumps[line].to()];
        let has_peg = (pegs >> one.index()).low() & 1 == 1;
        select_unpredictable(has_peg, [one, other], [other, one])
    }

    /// For each 64 lines, those that can be played.
    #[inline(always)]
    fn legal(&self, pegs: W, direction: Direction) -> impl Iterator<Item = u64> {
        let flip = match direction {
            Direction::Forward => 0,
            Direction::Back => u64::MAX,
        };
        self.tables.iter().map(
            #[inline(always)]
            move |table| {
                let [middles, ends] = table.get(pegs, xor_each);
                (middles ^ flip) & ends
            },
        )
    }

    /// How many lines can be played.
    #[inline(always)]
    pub fn count(&self, pegs: W, direction: Direction) -> usize {
        let legal = self.legal(pegs, direction);
        legal.map(|lines| lines.count_ones() as usize).sum()
    }

    /// Calls `visit` with each line that can be played.
    #[inline(always)]
    pub fn for_each(&self, pegs: W, direction: Direction, mut visit: impl FnMut(usize)) {
        for (index, mut legal) in self.legal(pegs, direction).enumerate() {
            while legal != 0 {
                visit(index * 64 + legal.trailing_zeros() as usize);
                legal &= legal - 1;
            }
        }
    }
}

/// The images of positions and lines under `N` symmetries.
struct Images<W, const N: usize> {
    of_pegs: ByteTable<[W; N]>,
    of_lines: Vec<[W; N]>,
}

impl<W: Word, const N: usize> Images<W, N> {
    fn new(board: &Board, lines: &JumpLines<W>, symmetries: &[&Symmetry]) -> Self {
        let images = |holes: Holes| {
            std::array::from_fn(|n| W::pack(symmetries[n % symmetries.len()].holes(holes)))
        };
        let of_hole = |hole: usize| images(Holes(1 << hole));
        let of_pegs = ByteTable::new(board.size(), [W::default(); N], of_hole, xor_each);
        let of_lines = lines
            .masks
            .iter()
            .map(|&mask| of_pegs.get(mask, xor_each))
            .collect();
        Self { of_pegs, of_lines }
    }

    #[inline(always)]
    fn least(images: [W; N]) -> W {
        images.into_iter().fold(!W::default(), Ord::min)
    }

    fn canonicalise(&self, positions: &mut [W]) {
        vectorised!(for pegs in positions {
            *pegs = Self::least(self.of_pegs.get(*pegs, xor_each));
        });
    }

    // A child's images are its parent's, with the images of one line flipped.
    fn expand(
        &self,
        lines: &JumpLines<W>,
        parents: &[W],
        direction: Direction,
        children: &mut [W],
        ends: &mut [u32],
    ) {
        vectorised!({
            let mut count = 0;
            for (&parent, end) in parents.iter().zip(ends) {
                let images = self.of_pegs.get(parent, xor_each);
                lines.for_each(
                    parent,
                    direction,
                    #[inline(always)]
                    |line| {
                        children[count] = Self::least(xor_each(images, self.of_lines[line]));
                        count += 1;
                    },
                );
                *end = count as u32;
            }
        });
    }
}

/// A fixed number of images lets the loops over them unroll. Other numbers are padded with repeats.
enum AnyImages<W> {
    One(Images<W, 1>),
    Two(Images<W, 2>),
    Eight(Images<W, 8>),
    Twelve(Images<W, 12>),
}

macro_rules! with_images {
    ($any:expr, $images:ident => $body:expr) => {
        match $any {
            AnyImages::One($images) => $body,
            AnyImages::Two($images) => $body,
            AnyImages::Eight($images) => $body,
            AnyImages::Twelve($images) => $body,
        }
    };
}

/// The children of some positions, parent by parent.
#[derive(Default)]
pub struct ChildBuffer<W> {
    children: Vec<W>,
    ends: Vec<u32>,
}

impl<W: Word> ChildBuffer<W> {
    /// How many parents to expand at once, so that their children stay in the fastest cache.
    pub const PARENTS: usize = 128;

    pub fn children(&self) -> &[W] {
        &self.children[..self.ends.last().map_or(0, |&end| end as usize)]
    }

    /// For each parent, where its children are among [`Self::children`].
    pub fn families(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts
            .zip(&self.ends)
            .map(|(&start, &end)| start as usize..end as usize)
    }
}

/// Plays jumps on positions that stand for all their images. The one that stands is the least: the canonical one.
pub struct JumpGenerator<W> {
    pub lines: JumpLines<W>,
    images: AnyImages<W>,
    /// The look-ups that a [`ByteTable`] takes on this board.
    bytes: u64,
    pub holes: usize,
    symmetries: usize,
}

impl<W: Word> JumpGenerator<W> {
    pub fn new(board: &Board, symmetries: &[&Symmetry]) -> Self {
        let lines = JumpLines::new(board);
        let images = match symmetries.len() {
            1 => AnyImages::One(Images::new(board, &lines, symmetries)),
            2 => AnyImages::Two(Images::new(board, &lines, symmetries)),
            ..=8 => AnyImages::Eight(Images::new(board, &lines, symmetries)),
            _ => AnyImages::Twelve(Images::new(board, &lines, symmetries)),
        };
        Self {
            lines,
            images,
            bytes: board.size().div_ceil(8) as u64,
            holes: board.size(),
            symmetries: symmetries.len(),
        }
    }

    /// What working out the least image costs, given the images. Wide words get no vector instructions.
    fn nanos_per_child(&self) -> u64 {
        let images = with_images!(&self.images, images => images.of_lines[0].len() as u64);
        if size_of::<W>() > size_of::<u64>() {
            3 + 2 * images
        } else {
            2 + images / 4
        }
    }

    /// What it costs to make so many positions canonical.
    pub fn nanos_to_canonicalise(&self, positions: u64) -> u64 {
        positions * self.bytes * self.nanos_per_child() / 2
    }

    /// What [`Self::expand`] costs.
    pub fn nanos_to_expand(&self, parents: u64, children: u64) -> u64 {
        let per_parent = (8 + self.bytes) * self.lines.tables.len() as u64;
        parents * per_parent
            + self.nanos_to_canonicalise(parents)
            + children * self.nanos_per_child()
    }

    /// About how many children a layer has, from a sample, so that it can be paid for in advance.
    pub fn estimate_children(&self, layer: &[W], direction: Direction) -> u64 {
        let stride = 1 + layer.len() / 64;
        let sample = layer.iter().step_by(stride);
        let children: usize = sample.map(|&pegs| self.lines.count(pegs, direction)).sum();
        (children * stride) as u64
    }

    pub fn canonicalise(&self, positions: &mut [W]) {
        if !matches!(self.images, AnyImages::One(_)) {
            with_images!(&self.images, images => images.canonicalise(positions));
        }
    }

    pub fn canonical(&self, pegs: W) -> W {
        let mut one = [pegs];
        self.canonicalise(&mut one);
        one[0]
    }

    /// How many positions this one stands for.
    pub fn distinct_images(&self, pegs: W) -> u32 {
        let unchanged = with_images!(&self.images, images => {
            let all = images.of_pegs.get(pegs, xor_each);
            all[..self.symmetries].iter().filter(|&&image| image == pegs).count()
        });
        (self.symmetries / unchanged) as u32
    }

    /// Fills `buffer` with one canonical child for each legal jump of each parent.
    pub fn expand(&self, parents: &[W], direction: Direction, buffer: &mut ChildBuffer<W>) {
        let most = parents.len() * self.lines.len();
        if buffer.children.len() < most {
            buffer.children.resize(most, W::default());
        }
        buffer.ends.resize(parents.len(), 0);
        let ChildBuffer { children, ends } = buffer;
        with_images!(&self.images, images => images.expand(&self.lines, parents, direction, children, ends));
    }
}
