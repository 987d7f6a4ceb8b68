//! The chance and the solutions of small puzzles, thousands of times a second.
//!
//! One pass forward carries both to the goal. It skips symmetry and pruning, whose set-up would cost
//! more than a small puzzle's whole search; large ones go to the sweep.

use std::sync::Arc;

use num_bigint::BigUint;

use super::count;
use super::endgames::Endgames;
use crate::budget::{Budget, Stop, bytes_of};
use crate::rules::{Board, Position, Puzzle, Rules};
use crate::search::bits::cost::nanos_per_probe;
use crate::search::bits::jumps::{Direction, JumpLines};
use crate::search::bits::word::{Word, retain_here, vectorised};

/// Up to here, the plain pass beats the sweep.
const MOST_JUMPS: usize = 16;
const MOST_CHILDREN: usize = 1 << 20;
const MOST_UNPAID_NANOS: u64 = 100_000;
/// With this share, learning the endgames takes a small part of the time that it saves.
const POSITIONS_PER_ENDGAME_CHILD: u64 = 12;
/// A larger filter would miss the cache.
const MOST_ENDGAME_CHILDREN: u64 = 2_000_000;
const BYTES_PER_ENDGAME_CHILD: u64 = 64;

/// How hard a puzzle is to win by luck.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Odds {
    /// The number of different sequences of jumps that win.
    pub solutions: BigUint,
    /// The chance of winning when each jump is picked uniformly from the legal ones.
    pub win_chance: f64,
}

/// Measures puzzles on one board, reusing its tables and buffers. A clone shares the tables.
#[derive(Clone)]
pub struct OddsCalculator(AnyPass);

#[derive(Clone)]
enum AnyPass {
    Narrow(ForwardPass<u64>),
    Wide(ForwardPass<u128>),
}

impl OddsCalculator {
    /// A calculator for a board.
    pub fn new(board: &Board) -> Self {
        Self(if board.size() <= 64 {
            AnyPass::Narrow(ForwardPass::new(board))
        } else {
            AnyPass::Wide(ForwardPass::new(board))
        })
    }

    /// Gets ready for work that would otherwise visit about so many positions, by learning which endings are lost.
    /// That changes no result.
    pub fn prepare(&mut self, board: &Board, positions: u64, budget: &Budget) -> Result<(), Stop> {
        let affordable = budget.memory() as u64 / BYTES_PER_ENDGAME_CHILD;
        let children = (positions / POSITIONS_PER_ENDGAME_CHILD)
            .min(MOST_ENDGAME_CHILDREN)
            .min(affordable);
        match &mut self.0 {
            AnyPass::Narrow(pass) => pass.learn_endgames(board, children, budget),
            AnyPass::Wide(pass) => pass.learn_endgames(board, children, budget),
        }
    }

    /// Whether [`Self::prepare`] has shown that a position of a puzzle cannot be won.
    #[inline(always)]
    pub(crate) fn knows_to_be_lost(&self, puzzle: &Puzzle, position: Position) -> bool {
        let endgames = match &self.0 {
            AnyPass::Narrow(pass) => &pass.endgames,
            AnyPass::Wide(pass) => &pass.endgames,
        };
        // Both widths of word have the same hash.
        endgames.apply_to(puzzle, position.count()) && !endgames.allow(u128::pack(position.pegs()))
    }

    /// Measures a puzzle on the calculator's board.
    pub fn odds(&mut self, puzzle: &Puzzle, budget: &Budget) -> Result<Odds, Stop> {
        let is_short = match puzzle.rules() {
            Rules::Jumps => puzzle.length() <= MOST_JUMPS,
            Rules::PortAndSweep => false,
        };
        if is_short {
            let quick = match &mut self.0 {
                AnyPass::Narrow(pass) => pass.run(puzzle, budget)?,
                AnyPass::Wide(pass) => pass.run(puzzle, budget)?,
            };
            if let Some(odds) = quick {
                return Ok(odds);
            }
        }
        let counts = count(puzzle, budget)?;
        Ok(Odds {
            solutions: counts.solutions,
            win_chance: counts.win_chance,
        })
    }
}

#[derive(Clone, Copy, Default)]
struct Arrival<W> {
    pegs: W,
    /// The chance of arriving here.
    chance: f64,
    paths: u64,
}

#[derive(Clone)]
struct ForwardPass<W> {
    lines: Arc<JumpLines<W>>,
    endgames: Arc<Endgames>,
    layer: Vec<Arrival<W>>,
    /// Each child, with its parent's index.
    children: Vec<(W, u32)>,
    /// A hash table of the next layer, all clear between layers.
    slots: Vec<Arrival<W>>,
    used: Vec<u32>,
}

impl<W: Word> ForwardPass<W> {
    fn new(board: &Board) -> Self {
        Self {
            lines: Arc::new(JumpLines::new(board)),
            endgames: Arc::default(),
            layer: vec![],
            children: vec![],
            slots: vec![],
            used: vec![],
        }
    }

    fn learn_endgames(
        &mut self,
        board: &Board,
        children: u64,
        budget: &Budget,
    ) -> Result<(), Stop> {
        self.endgames = Arc::new(Endgames::new(board, &self.lines, children, budget)?);
        Ok(())
    }

    /// Gives nothing if the puzzle turns out not to be small.
    fn run(&mut self, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Odds>, Stop> {
        self.layer.clear();
        self.layer.push(Arrival {
            pegs: W::pack(puzzle.start().pegs()),
            chance: 1.0,
            paths: 1,
        });
        let mut positions = 0;
        let mut nanos = 0;
        let mut played = 0;
        while played < puzzle.length() {
            let is_small = vectorised!(self.list_children());
            nanos += self.nanos_for_layer();
            if !is_small {
                break;
            }
            // Threads share the budget, so small layers are paid for together.
            if nanos > MOST_UNPAID_NANOS {
                budget.visit(positions, nanos)?;
                positions = 0;
                nanos = 0;
                budget.hold(self.bytes_for_layer())?;
            }
            played += 1;
            let pegs_left = puzzle.start().count() - played;
            let is_endgame = self.endgames.apply_to(puzzle, pegs_left);
            vectorised!({
                if is_endgame {
                    retain_here(&mut self.children, |(pegs, _)| self.endgames.allow(pegs));
                }
                self.merge_children();
            });
            positions += self.layer.len() as u64;
        }
        budget.visit(positions, nanos)?;
        if played < puzzle.length() {
            return Ok(None);
        }
        Ok(self.total(puzzle))
    }

    /// Adds up the last layer, unless its paths are too many for a word.
    fn total(&self, puzzle: &Puzzle) -> Option<Odds> {
        let mut paths = 0u64;
        let mut win_chance = 0.0;
        for arrival in &self.layer {
            if puzzle.is_won(Position::new(arrival.pegs.unpack())) {
                paths = paths.saturating_add(arrival.paths);
                win_chance += arrival.chance;
            }
        }
        if paths == u64::MAX {
            return None;
        }
        Some(Odds {
            solutions: paths.into(),
            win_chance,
        })
    }

    fn bytes_for_layer(&self) -> u64 {
        4 * bytes_of::<Arrival<W>>(self.children.len())
    }

    fn nanos_for_layer(&self) -> u64 {
        let per_parent = 20 + self.lines.len() as u64 / 2;
        let per_child = size_of::<W>() as u64 / 3 + nanos_per_probe(self.bytes_for_layer());
        self.layer.len() as u64 * per_parent + self.children.len() as u64 * per_child
    }

    /// Returns false if they are too many.
    #[inline(always)]
    fn list_children(&mut self) -> bool {
        let Self {
            lines,
            layer,
            children,
            ..
        } = self;
        children.clear();
        for (index, node) in layer.iter_mut().enumerate() {
            let first = children.len();
            lines.for_each(
                node.pegs,
                Direction::Forward,
                #[inline(always)]
                |line| children.push((node.pegs ^ lines.mask(line), index as u32)),
            );
            node.chance /= f64::from((children.len() - first).max(1) as u32);
            if first > MOST_CHILDREN {
                return false;
            }
        }
        true
    }

    /// Makes the children the next layer, each position once.
    #[inline(always)]
    fn merge_children(&mut self) {
        let Self {
            layer,
            children,
            slots,
            used,
            ..
        } = self;
        // A sparse table spares probes while it fits the fastest cache.
        let size = (children.len() + 1).next_power_of_two().max(1024);
        slots.resize(slots.len().max(size), Arrival::default());
        used.resize(used.len().max(children.len()), 0);
        let shift = 64 - size.ilog2();
        let mut count = 0;
        for &(pegs, parent) in &*children {
            let mut index = (pegs.mixed() >> shift) as usize;
            // One branch tests for this position and for a free slot, since a first probe nearly always finds one.
            while (slots[index].pegs ^ pegs).min(slots[index].pegs) != W::default() {
                index = (index + 1) & (size - 1);
            }
            let slot = &mut slots[index];
            let parent = &layer[parent as usize];
            used[count] = index as u32;
            count += usize::from(slot.pegs != pegs);
            *slot = Arrival {
                pegs,
                chance: slot.chance + parent.chance,
                paths: slot.paths.saturating_add(parent.paths),
            };
        }
        layer.clear();
        for &index in &used[..count] {
            layer.push(std::mem::take(&mut slots[index as usize]));
        }
    }
}
