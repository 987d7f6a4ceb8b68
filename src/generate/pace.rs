//! How many attempts to make at once, how choosy to be, and when to give up. All of it goes by counted positions.

use std::ops::Range;

use super::Request;

/// What an attempt costs besides its measurement, for each draft.
const POSITIONS_PER_DRAFT: u64 = 200;
/// The positions without a new puzzle after which a level counts as dry.
const PATIENCE: u64 = 60_000_000;
/// About so many positions keep the cores busy between batches.
const POSITIONS_PER_BATCH: u64 = 30_000_000;
/// Less grading than a few times this is not worth preparing for.
const LEAST_FORECAST: u64 = 5_000;

pub struct Pace {
    /// How many starts each candidate is the best of.
    pub drafts: usize,
    /// How many more or fewer pegs than usual to allow.
    pub stretch: usize,
    attempts: Range<u64>,
    draft_positions: u64,
    draft_nanos: u64,
    batch_positions: u64,
    idle: u64,
    /// The positions of all grading so far, the puzzles that it has yielded, and the longest forecast.
    graded: u64,
    taken: u64,
    forecast: u64,
}

impl Pace {
    pub fn new(request: &Request) -> Self {
        let effort = if request.symmetric { 4 } else { 1 };
        let steps = request.board.steps(request.rules).len() as u64;
        Self {
            drafts: if request.is_hand_picked() { 6 } else { 2 },
            stretch: 0,
            attempts: 0..4,
            draft_positions: effort * POSITIONS_PER_DRAFT,
            draft_nanos: effort * (1000 + 25 * steps),
            batch_positions: 0,
            idle: 0,
            graded: 0,
            taken: 0,
            forecast: LEAST_FORECAST,
        }
    }

    /// The numbers of the next batch's attempts.
    pub fn attempts(&self) -> Range<u64> {
        self.attempts.clone()
    }

    /// What it costs to compose the next batch.
    pub fn nanos_to_compose(&self) -> u64 {
        (self.attempts.end - self.attempts.start) * self.drafts as u64 * self.draft_nanos
    }

    /// Notes the positions that grading a candidate took.
    pub fn grade(&mut self, positions: u64) {
        self.graded += positions;
        self.spend(positions);
    }

    /// The positions that grading is likely to take yet, if that is several times any earlier forecast.
    pub fn longer_forecast(&mut self, needed: usize) -> Option<u64> {
        // A few puzzles say little about thousands.
        let times = (needed as u64 / (self.taken + 1)).min(256);
        let forecast = self.graded * times;
        if forecast < 4 * self.forecast {
            return None;
        }
        self.forecast = forecast;
        Some(forecast)
    }

    fn spend(&mut self, positions: u64) {
        self.batch_positions += positions;
        self.idle += positions;
    }

    /// Notes that a puzzle was taken.
    pub fn reward(&mut self) {
        self.taken += 1;
        self.idle = 0;
    }

    /// Sets up the next batch, given how many of the last were new. Returns whether patience has run out.
    pub fn end_batch(&mut self, fresh: usize, needed: usize) -> bool {
        let size = self.attempts.end - self.attempts.start;
        let done = self.attempts.end;
        self.spend(size * self.drafts as u64 * self.draft_positions);
        // The longer nothing turns up, the less choosy the search gets.
        let frustration = (self.idle * 32 / PATIENCE) as usize;
        self.stretch = self
            .stretch
            .max(frustration.div_ceil(2).saturating_sub(1).min(4));
        if frustration > 0 || (size >= 64 && 3 * (fresh as u64) < 2 * size) {
            self.drafts = (self.drafts - 1).max(1);
        }
        // Large batches keep the cores busy, and small ones waste less at the end.
        let next = (size * 2)
            .min(size * POSITIONS_PER_BATCH / self.batch_positions)
            .min((needed as u64).max(done / 16));
        self.attempts = done..done + next.clamp(4, 4096);
        self.batch_positions = 0;
        let is_dry = self.idle > PATIENCE;
        if is_dry {
            self.idle = 0;
        }
        is_dry
    }
}
