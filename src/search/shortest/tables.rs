//! What both ends of the search for the fewest moves derive from the puzzle.

use std::sync::{Mutex, MutexGuard, OnceLock};

use super::chains::MoveGenerator;
use super::move_bound::{MoveBound, PackingMemo};
use crate::rules::{Puzzle, Symmetry};
use crate::search::bits::jumps::{Direction, JumpGenerator};
use crate::search::bits::word::Word;
use crate::search::layers::WinningSet;

pub struct SearchTables<W> {
    pub generator: JumpGenerator<W>,
    pub symmetries: Vec<Symmetry>,
    pub bound: MoveBound,
    pub holes: W,
    /// The winning positions, once they are known.
    winning: OnceLock<WinningSet<W>>,
    /// One for each thread.
    memos: Vec<Mutex<PackingMemo>>,
    forward: MoveGenerator<W>,
    back: MoveGenerator<W>,
}

impl<W: Word> SearchTables<W> {
    pub fn new(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let memos = (0..rayon::current_num_threads()).map(|_| Mutex::default());
        Self {
            generator: JumpGenerator::new(board, &puzzle.symmetries()),
            symmetries: puzzle.symmetries().into_iter().cloned().collect(),
            bound: MoveBound::new(board),
            holes: W::pack(board.holes()),
            winning: OnceLock::new(),
            memos: memos.collect(),
            forward: MoveGenerator::new(board, Direction::Forward),
            back: MoveGenerator::new(board, Direction::Back),
        }
    }

    /// From now on, both ends keep to these positions.
    pub fn keep_to(&self, winning: WinningSet<W>) {
        self.winning.get_or_init(|| winning);
    }

    pub fn winning(&self) -> Option<&WinningSet<W>> {
        self.winning.get()
    }

    pub fn bytes(&self) -> u64 {
        self.winning().map_or(0, WinningSet::bytes)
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

    /// The Merson regions that are not full in a position.
    #[inline(always)]
    pub fn open_regions(&self, pegs: W) -> u128 {
        self.bound.open(pegs ^ self.holes)
    }
}
