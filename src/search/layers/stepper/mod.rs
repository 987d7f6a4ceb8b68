//! From one layer of positions to the next, without repeats, on all cores.
//!
//! Repeats are dropped by marking a bitmap where a layer is dense enough, or else by hashing.

mod bitmaps;
mod hashing;

use std::cell::OnceCell;

use rayon::prelude::*;

use self::bitmaps::MOST_BITMAPS;
use crate::budget::{Budget, Stop, bytes_of};
use crate::rules::{Board, Class};
use crate::search::bits::jumps::{Direction, JumpGenerator};
use crate::search::bits::rank::{Halves, MOST_HOLES};
use crate::search::bits::word::{Word, retain};
use crate::search::prove::pagodas::Pagodas;

/// The positions that a worker takes at once. Smaller layers stay on the calling thread.
pub const SHARE: usize = 1 << 12;
/// A bitmap pays while clearing it costs less than hashing the children would.
const BITS_PER_PARENT: u64 = 4096;

/// A layer is sorted, and holds canonical positions of one peg count and class.
pub struct Stepper<'a, W> {
    board: &'a Board,
    generator: &'a JumpGenerator<W>,
    pub budget: &'a Budget<'a>,
    halves: OnceCell<Halves>,
    /// All clear between calls.
    bitmaps: Vec<Vec<u64>>,
    /// The bytes in the layers that the caller keeps.
    held: u64,
}

impl<'a, W: Word> Stepper<'a, W> {
    pub fn new(board: &'a Board, generator: &'a JumpGenerator<W>, budget: &'a Budget) -> Self {
        Self {
            board,
            generator,
            budget,
            halves: OnceCell::new(),
            bitmaps: Vec::new(),
            held: 0,
        }
    }

    /// Counts a layer among those that the caller keeps.
    pub fn hold(&mut self, layer: &[W]) -> Result<(), Stop> {
        self.held += bytes_of::<W>(layer.len());
        self.budget.hold(self.held)
    }

    /// Notes that the caller has dropped so many positions.
    pub fn release(&mut self, positions: usize) {
        self.held = self.held.saturating_sub(bytes_of::<W>(positions));
    }

    /// The positions one jump after `layer` that the pagoda functions allow.
    pub fn next(&mut self, layer: &[W], pagodas: &Pagodas) -> Result<Vec<W>, Stop> {
        self.step(layer, Direction::Forward, None, pagodas)
    }

    /// Those of `earlier` that are one jump before `layer`.
    pub fn leading_to(
        &mut self,
        layer: &[W],
        earlier: &[W],
        pagodas: &Pagodas,
    ) -> Result<Vec<W>, Stop> {
        self.step(layer, Direction::Back, Some(earlier), pagodas)
    }

    fn step(
        &mut self,
        layer: &[W],
        direction: Direction,
        among: Option<&[W]>,
        pagodas: &Pagodas,
    ) -> Result<Vec<W>, Stop> {
        let Some(first) = layer.first() else {
            return Ok(Vec::new());
        };
        let children = self.generator.estimate_children(layer, direction);
        let parents = layer.len() as u64;
        self.budget
            .visit(parents, self.generator.nanos_to_expand(parents, children))?;
        let budget = &self.budget.beside(self.held);
        let expansion = Expansion {
            generator: self.generator,
            layer,
            direction,
            children,
            among,
            pagodas,
            budget,
        };

        let size = layer.len() + expansion.looked_up() / 8;
        let holes = self.board.size();
        if holes <= MOST_HOLES && size >= SHARE.max((1 << (holes / 2)) / 8) {
            let pegs = match direction {
                Direction::Forward => first.count() - 1,
                Direction::Back => first.count() + 1,
            };
            let class = Class::of(self.board, first.unpack());
            let affordable_bits = budget.memory() as u64 / 2 / MOST_BITMAPS as u64 * 8;
            let most_bits = affordable_bits.min(size as u64 * BITS_PER_PARENT);
            let halves = self.halves.get_or_init(|| Halves::new(self.board));
            if let Some(ranks) = halves.ranks(pegs as usize, class, most_bits) {
                return expansion.with_bitmaps(&ranks, &mut self.bitmaps);
            }
        }
        self.bitmaps.clear();
        expansion.with_hashing()
    }
}

/// One step from a layer.
struct Expansion<'a, W> {
    generator: &'a JumpGenerator<W>,
    layer: &'a [W],
    direction: Direction,
    /// About how many children the layer has.
    children: u64,
    /// If given, the result is those of these positions that are children.
    among: Option<&'a [W]>,
    pagodas: &'a Pagodas,
    budget: &'a Budget<'a>,
}

impl<W> Expansion<'_, W> {
    fn looked_up(&self) -> usize {
        self.among.map_or(0, <[W]>::len)
    }
}

/// The positions that pass a test, in order.
#[inline(always)]
fn filtered<W: Word>(positions: &[W], keep: impl Fn(W) -> bool + Sync) -> Vec<W> {
    let filter = |part: &[W]| {
        let mut part = part.to_vec();
        retain(&mut part, &keep);
        part
    };
    if positions.len() <= SHARE {
        return filter(positions);
    }
    let parts: Vec<Vec<W>> = positions.par_chunks(SHARE).map(filter).collect();
    parts.concat()
}
