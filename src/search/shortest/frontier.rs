//! One end of the search for the fewest moves.
//!
//! Positions are kept by peg count, each with the fewest moves that reach it. Opening one count plays
//! every move from its positions, which fills later counts.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::chains::MOST_MOVES;
use super::move_bound::PackingMemo;
use super::tables::SearchTables;
use crate::budget::{Budget, Stop, bytes_of, hash_table_bytes, hash_table_peak};
use crate::rules::{Puzzle, Step};
use crate::search::bits::jumps::Direction;
use crate::search::bits::word::{Word, retain, retain_here, vectorised};
use crate::search::compactness::{Scorer, keep_best};
use crate::search::layers::sweep::towards_start;
use crate::search::prove::pagodas::{Pagodas, sample};

/// The positions that one thread takes at once, and the most whose children are listed before they are filed.
const SHARE: usize = 512;
const BATCH: usize = 16 * SHARE;
const POSITIONS_PER_TRY: usize = 2000;
/// The costs of listing and sorting a position, and of filing a child in a large table.
const NANOS_PER_NODE: u64 = 40;
const NANOS_PER_CHILD: u64 = 40;
/// What a beam charges, in the scorer's units, for each move so far and for each that the bound foresees.
const MOVE_MADE: i32 = 80;
const MOVE_NEEDED: i32 = 44;

/// A position, with the fewest moves that are known to reach it.
type Reached<W> = (W, u8);

/// What opening a count left out. The greatest counts, since a wider beam can still gain after `Positions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Nothing,
    /// Some of a position's moves, which were too many to list. No width helps.
    Moves,
    /// Positions beyond the width.
    Positions,
}

/// The positions one move on that are still in the running.
struct Children<W> {
    /// Indexed by the move's jumps, less one.
    by_length: Vec<Vec<Reached<W>>>,
    /// Whether every move was listed.
    is_whole: bool,
    /// How often the bound was worked out.
    bounds: u64,
}

pub struct Frontier<'a, W> {
    tables: &'a SearchTables<W>,
    direction: Direction,
    seeds: Vec<W>,
    /// The Merson regions that are open at the far end.
    far_regions: u128,
    /// Searching back, pagoda functions and compactness apply to the empty holes, so positions are flipped by this.
    flip: W,
    pagodas: Pagodas,
    scorer: Scorer<W>,
    /// Indexed by the number of jumps from this end. Opening a count moves it, sorted, to `kept`.
    waiting: Vec<FxHashMap<W, u8>>,
    kept: Vec<Vec<Reached<W>>>,
}

impl<'a, W: Word> Frontier<'a, W> {
    pub fn forward(puzzle: &Puzzle, tables: &'a SearchTables<W>) -> Self {
        let finishes = puzzle.finishes().unwrap_or_default();
        let open_in_each = finishes
            .into_iter()
            .map(|finish| tables.open_regions(W::pack(finish)));
        Self {
            tables,
            direction: Direction::Forward,
            seeds: vec![W::pack(puzzle.start().pegs())],
            far_regions: open_in_each.reduce(|all, open| all & open).unwrap_or(0),
            flip: W::default(),
            pagodas: Pagodas::new(puzzle),
            scorer: Scorer::new(puzzle, 0),
            waiting: Vec::new(),
            kept: Vec::new(),
        }
    }

    /// None if the finishes are too many to list.
    pub fn back(puzzle: &Puzzle, tables: &'a SearchTables<W>) -> Option<Self> {
        let finishes = puzzle.finishes()?.into_iter().map(W::pack);
        let towards_start = towards_start(puzzle);
        Some(Self {
            tables,
            direction: Direction::Back,
            seeds: finishes
                .map(|finish| tables.generator.canonical(finish))
                .collect(),
            far_regions: tables.open_regions(W::pack(puzzle.start().pegs())),
            flip: tables.holes,
            pagodas: Pagodas::new(&towards_start),
            scorer: Scorer::new(&towards_start, 0),
            waiting: Vec::new(),
            kept: Vec::new(),
        })
    }

    pub fn restart(&mut self, length: usize) {
        self.kept.clear();
        self.waiting = vec![FxHashMap::default(); length + 1];
        self.waiting[0].extend(self.seeds.iter().map(|&seed| (seed, 0)));
    }

    /// How many counts have been opened.
    pub fn opened(&self) -> usize {
        self.kept.len()
    }

    pub fn next_size(&self) -> usize {
        self.waiting[self.opened()].len()
    }

    pub fn bytes(&self) -> u64 {
        let capacities = self.waiting.iter().map(FxHashMap::capacity);
        let waiting: u64 = capacities.map(hash_table_bytes::<Reached<W>>).sum();
        waiting + bytes_of::<Reached<W>>(self.kept.iter().map(Vec::len).sum())
    }

    /// The positions known at a number of jumps from this end.
    pub fn at(&self, jumps: usize) -> impl Iterator<Item = Reached<W>> {
        let kept = self.kept.get(jumps).map_or(&[][..], Vec::as_slice);
        let waiting = self.waiting[jumps]
            .iter()
            .map(|(&pegs, &moves)| (pegs, moves));
        kept.iter().copied().chain(waiting)
    }

    pub fn moves_to(&self, pegs: W, jumps: usize) -> Option<u8> {
        let Some(kept) = self.kept.get(jumps) else {
            return self.waiting[jumps].get(&pegs).copied();
        };
        let index = kept.binary_search_by_key(&pegs, |node| node.0).ok()?;
        Some(kept[index].1)
    }

    /// A lower bound on the moves between a position and the far end.
    #[inline(always)]
    fn moves_left(&self, pegs: W, memo: &mut PackingMemo) -> u8 {
        let open = self.tables.open_regions(pegs);
        let to_open = match self.direction {
            Direction::Forward => self.far_regions & !open,
            Direction::Back => open & !self.far_regions,
        };
        self.tables.bound.moves_to_open(to_open, memo)
    }

    /// Opens the next count, keeping `width` positions at most, and only lines of `most_moves` at most.
    pub fn open(&mut self, width: usize, most_moves: u8, budget: &Budget) -> Result<Loss, Stop> {
        let jumps = self.opened();
        let mut loss = self.keep_next(width, budget)?;
        // Even with the most moves that a position can have, a batch's children must fit.
        let affordable = budget.memory() / 8 / MOST_MOVES / size_of::<Reached<W>>();
        let batch_size = affordable.clamp(32, BATCH);
        for start in (0..self.kept[jumps].len()).step_by(batch_size) {
            let rest = &self.kept[jumps][start..];
            let batch = &rest[..rest.len().min(batch_size)];
            let parents = batch.len() as u64;
            budget.visit(
                16 * parents,
                self.tables.generator.nanos_to_expand(parents, 0),
            )?;
            let expand = |share| self.winning_children(share, most_moves, budget);
            let children: Vec<_> = batch
                .par_chunks(SHARE)
                .map(expand)
                .collect::<Result<_, _>>()?;
            if children.iter().any(|share| !share.is_whole) {
                loss = loss.max(Loss::Moves);
            }
            budget.hold(self.bytes() + self.bytes_to_file(&children))?;
            self.file(&children);
        }
        Ok(loss)
    }

    /// Moves the best of the next count from `waiting` to `kept`.
    fn keep_next(&mut self, width: usize, budget: &Budget) -> Result<Loss, Stop> {
        let jumps = self.opened();
        let count = self.next_size();
        budget.hold(self.bytes() + bytes_of::<Reached<W>>(count))?;
        budget.spend_nanos(count as u64 * (NANOS_PER_NODE + self.pagodas.nanos_per_test()))?;
        let mut nodes: Vec<_> = std::mem::take(&mut self.waiting[jumps])
            .into_iter()
            .collect();
        if self.tables.winning().is_none() {
            self.drop_hopeless(&mut nodes, width, budget)?;
        }
        let mut loss = Loss::Nothing;
        if nodes.len() > width {
            loss = Loss::Positions;
            let nanos_each = self.tables.bound.nanos_per_bound() + self.scorer.nanos_per_score();
            budget.spend_nanos(nodes.len() as u64 * nanos_each)?;
            let scores = self.scores(&nodes);
            keep_best(&mut nodes, &scores, width);
        }
        nodes.par_sort_unstable();
        nodes.shrink_to_fit();
        self.kept.push(nodes);
        Ok(loss)
    }

    fn drop_hopeless(
        &mut self,
        nodes: &mut Vec<Reached<W>>,
        width: usize,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let spread = nodes.iter().step_by(1 + nodes.len() / 4096);
        let flipped: Vec<W> = spread.map(|node| node.0 ^ self.flip).collect();
        let tries = (nodes.len().min(width) / POSITIONS_PER_TRY).min(4);
        self.pagodas.learn(&sample(&flipped, 256), tries, budget)?;
        retain(
            nodes,
            #[inline(always)]
            |node| self.pagodas.allow(node.0 ^ self.flip),
        );
        Ok(())
    }

    fn scores(&self, nodes: &[Reached<W>]) -> Vec<i32> {
        let mut scores = vec![0; nodes.len()];
        let memo = &mut *self.tables.memo();
        vectorised!(
            for (&(pegs, moves), score) in nodes.iter().zip(&mut scores) {
                *score = MOVE_MADE * i32::from(moves)
                    + MOVE_NEEDED * i32::from(self.moves_left(pegs, memo))
                    + self.scorer.score(pegs ^ self.flip);
            }
        );
        scores
    }

    /// [`Self::children`], paid for, less those that are known to lose.
    fn winning_children(
        &self,
        parents: &[Reached<W>],
        most_moves: u8,
        budget: &Budget,
    ) -> Result<Children<W>, Stop> {
        budget.check()?;
        let mut children = self.children(parents, most_moves);
        let count = children.by_length.iter().map(Vec::len).sum::<usize>() as u64;
        let bounding = children.bounds * self.tables.bound.nanos_per_bound();
        let filing = count * NANOS_PER_CHILD + self.tables.generator.nanos_to_canonicalise(count);
        budget.spend_nanos(bounding + filing)?;
        if let Some(winning) = self.tables.winning() {
            for nodes in &mut children.by_length {
                winning.retain(nodes);
            }
        }
        Ok(children)
    }

    fn children(&self, parents: &[Reached<W>], most_moves: u8) -> Children<W> {
        let SearchTables {
            bound, generator, ..
        } = self.tables;
        let is_back = self.direction == Direction::Back;
        let mut by_length = vec![Vec::new(); self.waiting.len() - self.opened()];
        let memo = &mut *self.tables.memo();
        let mut children = Vec::new();
        let mut movers = Vec::new();
        let mut is_whole = true;
        let mut bounds = 0;
        vectorised!(for &(parent, moves) in parents {
            let full = self.far_regions & !self.tables.open_regions(parent);
            is_whole &= self.tables.moves(self.direction).children(
                &generator.lines,
                parent,
                by_length.len(),
                // A move opens only regions that it starts in. Going back, its start is not known yet.
                #[inline(always)]
                |hole| {
                    bounds += 1;
                    let still_full = full & !bound.around(hole);
                    is_back || moves + bound.moves_to_open(still_full, memo) < most_moves
                },
                &mut children,
                &mut movers,
            );
            bounds += children.len() as u64;
            retain_here(
                &mut children,
                #[inline(always)]
                |pegs| moves + self.moves_left(pegs, memo) < most_moves,
            );
            generator.canonicalise(&mut children);
            for &pegs in &children {
                let length = parent.count().abs_diff(pegs.count()) as usize;
                if let Some(list) = by_length.get_mut(length - 1) {
                    list.push((pegs, moves + 1));
                }
            }
        });
        Children {
            by_length,
            is_whole,
            bounds,
        }
    }

    /// The memory beyond [`Self::bytes`] that it takes to list some children and to file them.
    fn bytes_to_file(&self, children: &[Children<W>]) -> u64 {
        let mut bytes = 0;
        for (further, table) in self.waiting[self.opened()..].iter().enumerate() {
            let more: usize = children
                .iter()
                .map(|share| share.by_length[further].len())
                .sum();
            bytes += 2 * bytes_of::<Reached<W>>(more);
            bytes += hash_table_peak::<Reached<W>>(table.capacity(), table.len() + more);
            bytes -= hash_table_bytes::<Reached<W>>(table.capacity());
        }
        bytes
    }

    /// Adds children to the counts that are waiting, a count to a thread.
    fn file(&mut self, children: &[Children<W>]) {
        let counts_per_thread = if children.len() > 1 { 1 } else { usize::MAX };
        let opened = self.opened();
        let counts = self.waiting[opened..]
            .par_iter_mut()
            .with_min_len(counts_per_thread);
        counts.enumerate().for_each(|(further, waiting)| {
            for &(pegs, moves) in children.iter().flat_map(|share| &share.by_length[further]) {
                let fewest = waiting.entry(pegs).or_insert(moves);
                *fewest = moves.min(*fewest);
            }
        });
    }

    fn jumps_to(&self, pegs: W) -> usize {
        self.seeds[0].count().abs_diff(pegs.count()) as usize
    }

    /// The jumps between this end and a position, starting from the position.
    pub fn trace(&self, mut pegs: W) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Some(moves @ 1..) =
            self.moves_to(self.tables.generator.canonical(pegs), self.jumps_to(pegs))
        {
            let (parent, jumps) = self
                .parent(pegs, moves - 1)
                .expect("every position has a parent");
            steps.extend(jumps);
            pegs = parent;
        }
        steps
    }

    /// A position one move nearer this end that takes so many moves, with the jumps to it.
    fn parent(&self, pegs: W, moves: u8) -> Option<(W, Vec<Step>)> {
        let homeward = match self.direction {
            Direction::Forward => self.tables.moves(Direction::Back),
            Direction::Back => self.tables.moves(Direction::Forward),
        };
        let jumps = self.jumps_to(pegs);
        for (earlier, nodes) in self.kept.iter().enumerate().take(jumps).rev() {
            // A move changes the holes that it jumps over, and two more at most.
            let most_changes = (jumps - earlier) as u32 + 2;
            for symmetry in &self.tables.symmetries {
                let image = W::pack(symmetry.holes(pegs.unpack()));
                let is_near = |node: &&Reached<W>| {
                    node.1 == moves && (node.0 ^ image).count() <= most_changes
                };
                for node in nodes.iter().filter(is_near) {
                    let parent = W::pack(symmetry.inverse().holes(node.0.unpack()));
                    if let Some(steps) = homeward.between(pegs, parent) {
                        return Some((parent, steps));
                    }
                }
            }
        }
        None
    }
}
