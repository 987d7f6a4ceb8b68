//! How much a position looks like those that the beam from the other end has kept.
//!
//! Few moves mean long sweeps near the end, and those need scattered pegs, which the usual advice to keep the pegs
//! together works against. But the beam from the finish has just seen thousands of good endings. So look at the board
//! through small windows, count how often each pattern of pegs shows in each, and charge a position for its rare
//! patterns. Each beam learns from the other's last run, and so the two draw together until they meet.

use crate::rules::{Board, Hole};
use crate::search::bits::word::{ByteTable, Word, xor_each};

/// The holes of a window: its centre, and those nearest to it.
const WINDOW: usize = 8;
const PATTERNS: usize = 1 << WINDOW;
/// How many windows one look-up reads.
const LANES: usize = 32;
/// The most positions of one layer to learn from.
const MOST_SAMPLES: usize = 20_000;

/// A pattern that shows less often than once in so many times costs little more for it.
const RAREST: f64 = 200.0;

/// Reads the pattern in each of a board's windows.
pub struct Windows {
    groups: Vec<ByteTable<[u8; LANES]>>,
    count: usize,
}

impl Windows {
    pub fn new(board: &Board) -> Self {
        let place = |hole| board.lattice().place(board.coord(hole));
        let nearest = |centre: Hole| {
            let (x, y) = place(centre);
            let distance = |hole: &Hole| {
                let (other_x, other_y) = place(*hole);
                (100.0 * ((other_x - x).powi(2) + (other_y - y).powi(2))).round() as i64
            };
            let mut holes: Vec<Hole> = board.holes().iter().collect();
            holes.sort_by_key(distance);
            holes.truncate(WINDOW);
            holes
        };
        let windows: Vec<Vec<Hole>> = board.holes().iter().map(nearest).collect();
        let table = |group: &[Vec<Hole>]| {
            let mut bits = vec![[0; LANES]; board.size()];
            for (lane, window) in group.iter().enumerate() {
                for (bit, hole) in window.iter().enumerate() {
                    bits[hole.index()][lane] = 1 << bit;
                }
            }
            ByteTable::new(board.size(), [0; LANES], |hole| bits[hole], xor_each)
        };
        Self {
            groups: windows.chunks(LANES).map(table).collect(),
            count: windows.len(),
        }
    }

    /// What it costs to score a position.
    pub fn nanos_per_score(&self) -> u64 {
        2 * self.count as u64
    }

    /// What it costs to learn from a layer of so many positions.
    pub fn nanos_to_learn(&self, positions: usize) -> u64 {
        (positions.min(MOST_SAMPLES) + 4 * PATTERNS) as u64 * self.nanos_per_score()
    }
}

/// For each window, what each pattern costs.
#[derive(Clone, Default)]
pub struct Likeness(Vec<[u8; PATTERNS]>);

impl Likeness {
    pub fn of<W: Word>(positions: &[W], windows: &Windows) -> Self {
        let mut tallies = vec![[0u32; PATTERNS]; windows.count];
        let samples = positions.iter().step_by(1 + positions.len() / MOST_SAMPLES);
        let total = samples.len();
        for &pegs in samples {
            for (group, tallies) in windows.groups.iter().zip(tallies.chunks_mut(LANES)) {
                for (pattern, tally) in group.get(pegs, xor_each).into_iter().zip(tallies) {
                    tally[usize::from(pattern)] += 1;
                }
            }
        }
        let prior = 1.0 + total as f64 / RAREST;
        // Eighths of a bit of surprise. A whole logarithm is the same on every machine.
        let cost = |times: usize| {
            let odds = (total as f64 + prior) / (times as f64 + prior);
            let squared = odds * odds;
            ((squared * squared * (squared * squared)) as u128).ilog2() as u8
        };
        let costs: Vec<u8> = (0..=total).map(cost).collect();
        let costs_of = |tally: [u32; PATTERNS]| tally.map(|times| costs[times as usize]);
        Self(tallies.into_iter().map(costs_of).collect())
    }

    /// Lower is more alike.
    #[inline(always)]
    pub fn cost<W: Word>(&self, pegs: W, windows: &Windows) -> i32 {
        let mut total = 0;
        for (group, costs) in windows.groups.iter().zip(self.0.chunks(LANES)) {
            for (pattern, costs) in group.get(pegs, xor_each).into_iter().zip(costs) {
                total += i32::from(costs[usize::from(pattern)]);
            }
        }
        total
    }
}
