//! A frontier from the start and one from the finish, and the solutions in which they meet.

use rayon::prelude::*;

use super::frontier::{Frontier, Loss};
use super::tables::SearchTables;
use crate::budget::{Budget, Stop};
use crate::rules::{Position, Puzzle, Solution};
use crate::search::bits::word::Word;

/// Going back, a position has more moves, and the bound rules out fewer of them.
const BACK_COST: usize = 8;

pub struct TwoEnds<'a, W> {
    /// The jumps between the two ends.
    length: usize,
    front: Frontier<'a, W>,
    back: Option<Frontier<'a, W>>,
}

/// The most moves that would be an improvement.
fn to_beat(best: &Solution) -> u8 {
    best.moves().saturating_sub(1) as u8
}

impl<'a, W: Word> TwoEnds<'a, W> {
    pub fn new(puzzle: &Puzzle, tables: &'a SearchTables<W>) -> Self {
        let mut ends = Self {
            length: puzzle.length(),
            front: Frontier::forward(puzzle, tables),
            back: Frontier::back(puzzle, tables),
        };
        ends.restart();
        ends
    }

    fn restart(&mut self) {
        self.front.restart(self.length);
        if let Some(back) = &mut self.back {
            back.restart(self.length);
        }
    }

    fn opened(&self) -> usize {
        self.front.opened() + self.back.as_ref().map_or(0, Frontier::opened)
    }

    /// Whether the two ends are close to meeting.
    pub fn is_near_middle(&self) -> bool {
        5 * self.opened() > 3 * self.length
    }

    pub fn bytes(&self) -> u64 {
        self.front.bytes() + self.back.as_ref().map_or(0, Frontier::bytes)
    }

    /// Runs a beam from each end to the other. Nothing is lost if one of them loses nothing.
    pub fn run_beams(
        &mut self,
        width: usize,
        best: &mut Solution,
        budget: &Budget,
    ) -> Result<Loss, Stop> {
        // The two beams run at once, so each gets half of the memory.
        let budget = &budget.beside(budget.memory() as u64 / 2);
        let run = |end: &mut Frontier<W>| {
            let mut loss = Loss::Nothing;
            for _ in 0..self.length {
                loss = loss.max(end.open(width, to_beat(best), budget)?);
            }
            Ok(loss)
        };
        let (front, back) = rayon::join(
            || run(&mut self.front),
            || self.back.as_mut().map_or(Ok(Loss::Moves), run),
        );
        // Which of the two meets the limit on work first is a matter of luck.
        if [front, back].contains(&Err(Stop::Work)) {
            return Err(Stop::Work);
        }
        self.meet(best);
        self.restart();
        if [front, back].contains(&Ok(Loss::Nothing)) {
            return Ok(Loss::Nothing);
        }
        Ok(front?.max(back?))
    }

    /// Goes on opening peg counts from one end or the other for about so many positions. Returns whether
    /// all are open, in which case the ends have met on a shortest solution, unless `best` is one.
    pub fn exhaust(
        &mut self,
        positions: u64,
        best: &mut Solution,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        let until = budget.positions().saturating_add(positions);
        while self.opened() < self.length {
            if budget.positions() > until {
                return Ok(false);
            }
            let bytes = self.bytes();
            let end = match &mut self.back {
                Some(back) if BACK_COST * back.next_size() < self.front.next_size() => back,
                _ => &mut self.front,
            };
            let budget = &budget.beside(bytes - end.bytes());
            if end.open(usize::MAX, to_beat(best), budget)? != Loss::Nothing {
                return Err(Stop::Memory);
            }
        }
        self.meet(best);
        Ok(true)
    }

    /// Takes the best solution through a position that both ends know.
    fn meet(&self, best: &mut Solution) {
        let counts = (0..=self.length).into_par_iter();
        let Some((_, pegs)) = counts
            .filter_map(|jumps| self.meeting_at(jumps, best.puzzle()))
            .min()
        else {
            return;
        };
        let mut steps = self.front.trace(pegs);
        steps.reverse();
        if let Some(back) = &self.back {
            steps.extend(back.trace(pegs));
        }
        let found = Solution::found(best.puzzle(), steps);
        if found.moves() < best.moves() {
            *best = found;
        }
    }

    /// The fewest moves of a known solution that passes a position after so many jumps, and that position.
    fn meeting_at(&self, jumps: usize, puzzle: &Puzzle) -> Option<(u8, W)> {
        let moves_after = |pegs: W| match &self.back {
            Some(back) => back.moves_to(pegs, self.length - jumps),
            None => puzzle
                .goal()
                .is_met(Position::new(pegs.unpack()))
                .then_some(0),
        };
        let totals = self
            .front
            .at(jumps)
            .filter_map(|(pegs, moves)| Some((moves + moves_after(pegs)?, pegs)));
        totals.min()
    }
}
