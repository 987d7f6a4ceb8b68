//! What both ends of the search for the fewest moves derive from the puzzle.

use std::sync::{Mutex, MutexGuard};

use super::chains::MoveGenerator;
use super::likeness::Windows;
use super::move_bound::{MoveBound, PackingMemo, Regions};
use super::{SharedFlood, Shortest};
use crate::rules::{Puzzle, Solution, Symmetry};
use crate::search::bits::jumps::{Direction, JumpGenerator};
use crate::search::bits::word::Word;
use crate::search::layers::flood::Flood;

pub struct SearchTables<'a, W> {
    pub generator: JumpGenerator<W>,
    pub symmetries: Vec<Symmetry>,
    pub bound: MoveBound,
    pub windows: Windows,
    pub holes: W,
    /// The bound for the start.
    pub least_moves: u8,
    /// The Merson regions that cannot stay full.
    to_open: Regions,
    pub shared: &'a SharedFlood,
    /// One for each thread.
    memos: Vec<Mutex<PackingMemo>>,
    forward: MoveGenerator<W>,
    back: MoveGenerator<W>,
}

impl<'a, W: Word> SearchTables<'a, W> {
    pub fn new(puzzle: &Puzzle, shared: &'a SharedFlood) -> Self {
        let board = puzzle.board();
        let memos = (0..rayon::current_num_threads()).map(|_| Mutex::default());
        let bound = MoveBound::new(board);
        let mut memo = PackingMemo::default();
        Self {
            least_moves: least_moves(puzzle, &bound, &mut memo),
            to_open: regions_to_open(puzzle, &bound),
            windows: Windows::new(board),
            generator: JumpGenerator::new(board, &puzzle.symmetries()),
            symmetries: puzzle.symmetries().into_iter().cloned().collect(),
            bound,
            holes: W::pack(board.holes()),
            shared,
            memos: memos.collect(),
            forward: MoveGenerator::new(board, Direction::Forward),
            back: MoveGenerator::new(board, Direction::Back),
        }
    }

    /// The positions that may win, once they are known. Both ends then keep to them.
    #[inline(always)]
    pub fn winning(&self) -> Option<&Flood> {
        self.shared.winning.get()
    }

    pub fn bytes(&self) -> u64 {
        self.winning().map_or(0, Flood::bytes)
    }

    /// The moves that a solution may waste and still be shorter than one that is known, if any can be.
    pub fn spare(&self, best: &Solution) -> Option<u8> {
        (best.moves() as u8).checked_sub(self.least_moves + 1)
    }

    #[inline(always)]
    pub fn moves(&self, direction: Direction) -> &MoveGenerator<W> {
        match direction {
            Direction::Forward => &self.forward,
            Direction::Back => &self.back,
        }
    }

    /// The calling thread's memo.
    pub fn memo(&self) -> MutexGuard<'_, PackingMemo> {
        let thread = rayon::current_thread_index().unwrap_or(0);
        self.memos[thread % self.memos.len()]
            .lock()
            .expect("workers do not panic")
    }

    /// The Merson regions that are full in a position, and must be opened.
    #[inline(always)]
    pub fn full_regions(&self, pegs: W) -> Regions {
        let full = self.to_open & !self.bound.open(pegs ^ self.holes);
        if pegs.count() > 1 { full } else { 0 }
    }

    /// A lower bound on the moves from a position to the goal.
    #[inline(always)]
    pub fn moves_needed(&self, pegs: W, memo: &mut PackingMemo) -> u8 {
        self.bound.moves_to_open(self.full_regions(pegs), memo)
    }
}

impl Shortest {
    /// Solutions as they are, each proved if it has no more moves than the bound. This needs no search.
    pub fn by_bound(solutions: &[Solution]) -> Vec<Self> {
        let mut results = Vec::new();
        for alike in solutions.chunk_by(|a, b| a.puzzle().board() == b.puzzle().board()) {
            let bound = MoveBound::new(alike[0].puzzle().board());
            let mut memo = PackingMemo::default();
            for solution in alike {
                let least = least_moves(solution.puzzle(), &bound, &mut memo);
                results.push(Self {
                    solution: solution.clone(),
                    is_proved: solution.moves() <= least.into(),
                });
            }
        }
        results
    }
}

/// The bound for a puzzle's start.
fn least_moves(puzzle: &Puzzle, bound: &MoveBound, memo: &mut PackingMemo) -> u8 {
    if puzzle.length() == 0 {
        return 0;
    }
    let full = regions_to_open(puzzle, bound) & !bound.open(u128::pack(puzzle.empty()));
    bound.moves_to_open(full, memo)
}

/// Those that are open at every finish. A last peg on a corner has jumped there, so then even that must open first.
fn regions_to_open(puzzle: &Puzzle, bound: &MoveBound) -> Regions {
    let holes = puzzle.board().holes();
    if puzzle.goal().count() == 1 {
        return bound.open(u128::pack(holes));
    }
    let finishes = puzzle.finishes().unwrap_or_default().into_iter();
    let open_in_each = finishes.map(|finish| bound.open(u128::pack(holes - finish)));
    open_in_each.reduce(|all, open| all & open).unwrap_or(0)
}
