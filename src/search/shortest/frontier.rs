//! One end of the search for the fewest moves.
//!
//! Positions are kept by peg count, each with the fewest moves that reach it. Opening one count plays
//! every move from its positions, which fills later counts.

use std::sync::{Mutex, MutexGuard, OnceLock};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::chains::{MOST_MOVES, MoveGenerator};
use super::move_bound::{MoveBound, PackingMemo};
use crate::budget::{Budget, Stop, bytes_of, hash_table_bytes, hash_table_peak};
use crate::rules::{Puzzle, Step, Symmetry};
use crate::search::bits::jumps::{Direction, JumpGenerator};
use crate::search::bits::word::{Word, retain, retain_here, vectorised};
use crate::search::compactness::Scorer;
use crate::search::compactness::keep_best;
use crate::search::layers::WinningSet;
use crate::search::layers::sweep::towards_start;
use crate::search::prove::pagodas::{Pagodas, sample};

const SHARE: usize = 512;
const BATCH: usize = 16 * SHARE;
const POSITIONS_PER_TRY: usize = 2000;
/// The costs of listing and sorting a position, and of filing a child in a large table.
const NANOS_PER_NODE: u64 = 40;
const NANOS_PER_CHILD: u64 = 40;
/// What a beam charges, in the scorer's units, for each move so far and for each that the bound foresees.
const MOVE_MADE: i32 = 80;
const MOVE_NEEDED: i32 = 44;

/// What both ends derive from the puzzle.
pub struct SearchTables<W> {
    pub generator: JumpGenerator<W>,
    symmetries: Vec<Symmetry>,
    /// The winning positions, once they are known.
    winning: OnceLock<WinningSet<W>>,
    bound: MoveBound,
    /// One for each thread.
    memos: Vec<Mutex<PackingMemo>>,
    holes: W,
    forward: MoveGenerator<W>,
    back: MoveGenerator<W>,
}

impl<W: Word> SearchTables<W> {
    pub fn new(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        Self {
            generator: JumpGenerator::new(board, &puzzle.symmetries()),
            winning: OnceLock::new(),
            symmetries: puzzle.symmetries().into_iter().cloned().collect(),
            bound: MoveBound::new(board),
            memos: (0..rayon::current_num_threads())
                .map(|_| Mutex::default())
                .collect(),
            holes: W::pack(board.holes()),
            forward: MoveGenerator::new(board, Direction::Forward),
            back: MoveGenerator::new(board, Direction::Back),
        }
    }

    /// From now on, both ends keep to these positions.
    pub fn keep_to(&self, winning: WinningSet<W>) {
        self.winning.get_or_init(|| winning);
    }

    pub fn knows_winning(&self) -> bool {
        self.winning.get().is_some()
    }

    pub fn bytes(&self) -> u64 {
        self.winning.get().map_or(0, WinningSet::bytes)
    }
}

/// What opening a count left out, from the least to the worst.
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
    by_length: Vec<Vec<(W, u8)>>,
    /// Whether every move was listed.
    is_whole: bool,
}

pub struct Frontier<'a, W> {
    pub tables: &'a SearchTables<W>,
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
    kept: Vec<Vec<(W, u8)>>,
}

impl<'a, W: Word> Frontier<'a, W> {
    pub fn forward(puzzle: &Puzzle, tables: &'a SearchTables<W>) -> Self {
        let open_in_each = puzzle
            .finishes()
            .into_iter()
            .flatten()
            .map(|finish| tables.bound.open(tables.holes ^ W::pack(finish)));
        let far_regions = open_in_each.reduce(|all, open| all & open).unwrap_or(0);
        let seeds = vec![W::pack(puzzle.start().pegs())];
        let pagodas = Pagodas::new(puzzle);
        Self {
            tables,
            direction: Direction::Forward,
            seeds,
            far_regions,
            flip: W::default(),
            pagodas,
            scorer: Scorer::new(puzzle, 0),
            waiting: vec![],
            kept: vec![],
        }
    }

    pub fn back(puzzle: &Puzzle, tables: &'a SearchTables<W>) -> Option<Self> {
        let seeds = puzzle
            .finishes()?
            .into_iter()
            .map(|finish| tables.generator.canonical(W::pack(finish)))
            .collect();
        let far_regions = tables.bound.open(W::pack(puzzle.empty()));
        let towards_start = towards_start(puzzle);
        let pagodas = Pagodas::new(&towards_start);
        let scorer = Scorer::new(&towards_start, 0);
        Some(Self {
            tables,
            direction: Direction::Back,
            seeds,
            far_regions,
            flip: tables.holes,
            pagodas,
            scorer,
            waiting: vec![],
            kept: vec![],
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
        let waiting: u64 = self
            .waiting
            .iter()
            .map(|table| hash_table_bytes::<(W, u8)>(table.capacity()))
            .sum();
        waiting + bytes_of::<(W, u8)>(self.kept.iter().map(Vec::len).sum())
    }

    /// The memory beyond [`Self::bytes`] that it takes to list some children and to file them.
    fn bytes_to_file(&self, children: &[Children<W>]) -> u64 {
        let mut bytes = 0;
        for (further, table) in self.waiting[self.opened()..].iter().enumerate() {
            let more: usize = children
                .iter()
                .map(|share| share.by_length[further].len())
                .sum();
            bytes += 2 * bytes_of::<(W, u8)>(more)
                + hash_table_peak::<(W, u8)>(table.capacity(), table.len() + more)
                - hash_table_bytes::<(W, u8)>(table.capacity());
        }
        bytes
    }

    /// The positions known at a number of jumps from this end, with their moves.
    pub fn at(&self, jumps: usize) -> impl Iterator<Item = (W, u8)> {
        let waiting = self.waiting[jumps]
            .iter()
            .map(|(&pegs, &moves)| (pegs, moves));
        self.kept
            .get(jumps)
            .into_iter()
            .flatten()
            .copied()
            .chain(waiting)
    }

    pub fn moves_to(&self, pegs: W, jumps: usize) -> Option<u8> {
        match self.kept.get(jumps) {
            Some(kept) => kept
                .binary_search_by_key(&pegs, |node| node.0)
                .ok()
                .map(|index| kept[index].1),
            None => self.waiting[jumps].get(&pegs).copied(),
        }
    }

    fn memo(&self) -> MutexGuard<'a, PackingMemo> {
        let memos = &self.tables.memos;
        memos[rayon::current_thread_index().map_or(0, |thread| thread % memos.len())]
            .lock()
            .expect("workers do not panic")
    }

    #[inline(always)]
    fn moves_left(&self, pegs: W, memo: &mut PackingMemo) -> u8 {
        let open = self.tables.bound.open(pegs ^ self.tables.holes);
        let to_open = if self.direction == Direction::Forward {
            self.far_regions & !open
        } else {
            open & !self.far_regions
        };
        self.tables.bound.moves_to_open(to_open, memo)
    }

    /// Opens the next count, keeping `width` positions at most, and only lines of `most_moves` at most.
    pub fn open(&mut self, width: usize, most_moves: u8, budget: &Budget) -> Result<Loss, Stop> {
        let jumps = self.opened();
        let count = self.next_size();
        budget.hold(self.bytes() + bytes_of::<(W, u8)>(count))?;
        budget.spend_nanos(count as u64 * (NANOS_PER_NODE + self.pagodas.nanos_per_test()))?;
        let mut nodes: Vec<(W, u8)> = std::mem::take(&mut self.waiting[jumps])
            .into_iter()
            .collect();
        if !self.tables.knows_winning() {
            self.drop_hopeless(&mut nodes, width, budget)?;
        }
        let mut loss = Loss::Nothing;
        if nodes.len() > width {
            loss = Loss::Positions;
            budget.spend_nanos(
                nodes.len() as u64
                    * (self.tables.bound.nanos_per_bound() + self.scorer.nanos_per_score()),
            )?;
            let mut scores = vec![0; nodes.len()];
            let memo = &mut *self.memo();
            vectorised!(
                for (&(pegs, moves), score) in nodes.iter().zip(&mut scores) {
                    *score = MOVE_MADE * i32::from(moves)
                        + MOVE_NEEDED * i32::from(self.moves_left(pegs, memo))
                        + self.scorer.score(pegs ^ self.flip);
                }
            );
            keep_best(&mut nodes, &scores, width);
        }
        nodes.par_sort_unstable();
        nodes.shrink_to_fit();
        self.kept.push(nodes);
        // Even with the most moves that a position can have, a batch's children must fit.
        let batch_size = (budget.memory() / 8 / MOST_MOVES / size_of::<(W, u8)>()).clamp(32, BATCH);
        for start in (0..self.kept[jumps].len()).step_by(batch_size) {
            let batch = &self.kept[jumps][start..self.kept[jumps].len().min(start + batch_size)];
            let parents = batch.len() as u64;
            budget.visit(
                16 * parents,
                self.tables.generator.nanos_to_expand(parents, 0),
            )?;
            let children: Vec<Children<W>> = batch
                .par_chunks(SHARE)
                .map(|share| self.children(share, most_moves, budget))
                .collect::<Result<_, _>>()?;
            budget.hold(self.bytes() + self.bytes_to_file(&children))?;
            if children.iter().any(|share| !share.is_whole) {
                loss = loss.max(Loss::Moves);
            }
            let least_share = if batch.len() > SHARE { 1 } else { usize::MAX };
            self.waiting[jumps + 1..]
                .par_iter_mut()
                .with_min_len(least_share)
                .enumerate()
                .for_each(|(further, waiting)| {
                    for &(pegs, moves) in
                        children.iter().flat_map(|share| &share.by_length[further])
                    {
                        waiting
                            .entry(pegs)
                            .and_modify(|fewest| *fewest = moves.min(*fewest))
                            .or_insert(moves);
                    }
                });
        }
        Ok(loss)
    }

    fn drop_hopeless(
        &mut self,
        nodes: &mut Vec<(W, u8)>,
        width: usize,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let flipped: Vec<W> = nodes
            .iter()
            .step_by(1 + nodes.len() / 4096)
            .map(|node| node.0 ^ self.flip)
            .collect();
        self.pagodas.learn(
            &sample(&flipped, 256),
            (nodes.len().min(width) / POSITIONS_PER_TRY).min(4),
            budget,
        )?;
        retain(
            nodes,
            #[inline(always)]
            |node| self.pagodas.allow(node.0 ^ self.flip),
        );
        Ok(())
    }

    fn children(
        &self,
        parents: &[(W, u8)],
        most_moves: u8,
        budget: &Budget,
    ) -> Result<Children<W>, Stop> {
        budget.check()?;
        let mut tried = 0;
        let bound = &self.tables.bound;
        let is_back = self.direction == Direction::Back;
        let chains = if is_back {
            &self.tables.back
        } else {
            &self.tables.forward
        };
        let mut by_length = vec![Vec::new(); self.waiting.len() - self.opened()];
        let memo = &mut *self.memo();
        let mut children = Vec::new();
        let mut movers = Vec::new();
        let mut is_whole = true;
        vectorised!(for &(parent, moves) in parents {
            let full = self.far_regions & !bound.open(parent ^ self.tables.holes);
            let lines = &self.tables.generator.lines;
            is_whole &= chains.children(
                lines,
                parent,
                by_length.len(),
                // A move opens only regions that it starts in. Going back, its start is not known yet.
                #[inline(always)]
                |hole| {
                    tried += 1;
                    is_back
                        || moves + bound.moves_to_open(full & !bound.around(hole), memo)
                            < most_moves
                },
                &mut children,
                &mut movers,
            );
            tried += children.len() as u64;
            retain_here(
                &mut children,
                #[inline(always)]
                |pegs| moves + self.moves_left(pegs, memo) < most_moves,
            );
            self.tables.generator.canonicalise(&mut children);
            for &pegs in &children {
                if let Some(list) =
                    by_length.get_mut(parent.count().abs_diff(pegs.count()) as usize - 1)
                {
                    list.push((pegs, moves + 1));
                }
            }
        });
        let kept = by_length.iter().map(Vec::len).sum::<usize>() as u64;
        budget.spend_nanos(
            tried * bound.nanos_per_bound()
                + kept * NANOS_PER_CHILD
                + self.tables.generator.nanos_to_canonicalise(kept),
        )?;
        if let Some(winning) = self.tables.winning.get() {
            by_length.iter_mut().for_each(|nodes| winning.retain(nodes));
        }
        Ok(Children {
            by_length,
            is_whole,
        })
    }

    /// The jumps between this end and a position, starting from the position.
    pub fn trace(&self, mut pegs: W) -> Vec<Step> {
        let SearchTables {
            generator,
            forward,
            back,
            symmetries,
            ..
        } = self.tables;
        let homeward = if self.direction == Direction::Forward {
            back
        } else {
            forward
        };
        let jumps_to = |pegs: W| self.seeds[0].count().abs_diff(pegs.count()) as usize;
        let mut steps = Vec::new();
        while let Some(moves @ 1..) = self.moves_to(generator.canonical(pegs), jumps_to(pegs)) {
            let parent_in = |(earlier, symmetry): (usize, &Symmetry)| {
                // A move changes the holes that it jumps over, and two more at most.
                let image = W::pack(symmetry.holes(pegs.unpack()));
                let most_changes = (jumps_to(pegs) - earlier) as u32 + 2;
                let near =
                    self.kept.get(earlier)?.iter().filter(|node| {
                        node.1 == moves - 1 && (node.0 ^ image).count() <= most_changes
                    });
                near.map(|node| W::pack(symmetry.inverse().holes(node.0.unpack())))
                    .find_map(|parent| Some((parent, homeward.between(pegs, parent)?)))
            };
            let mut places = (0..jumps_to(pegs))
                .rev()
                .flat_map(|earlier| symmetries.iter().map(move |symmetry| (earlier, symmetry)));
            let (parent, jumps) = places
                .find_map(parent_in)
                .expect("every position has a parent");
            steps.extend(jumps);
            pegs = parent;
        }
        steps
    }
}
