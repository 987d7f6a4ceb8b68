//! The fewest moves. Ever wider beams improve the best solution, and a search from both ends that drops
//! nothing proves that none is shorter.

mod chains;
mod frontier;
mod move_bound;

use rayon::prelude::*;

use self::frontier::{Frontier, Loss, SearchTables};
use crate::budget::{Budget, Stop};
use crate::rules::{Puzzle, Rules, Solution};
use crate::search::bits::cost::nanos_to_set_up;
use crate::search::bits::word::{Word, with_word};
use crate::search::layers::flood::Flood;
use crate::search::layers::{self, WinningSet};

/// The solution with the fewest moves that was found.
#[derive(Clone, Debug)]
pub struct Shortest {
    /// The solution.
    pub solution: Solution,
    /// Whether no solution has fewer moves.
    pub is_proved: bool,
}

/// Improves on a solution until it is proved shortest or the budget ends.
pub fn shorten(solution: Solution, budget: &Budget) -> Shortest {
    let mut best = solution;
    // Ports and sweeps do not chain, so all solutions are equally long.
    let is_proved = best.puzzle().rules() == Rules::PortAndSweep
        || with_word!(best.puzzle().board(), improve(&mut best, budget)).is_ok();
    Shortest {
        solution: best,
        is_proved,
    }
}

fn improve<W: Word>(best: &mut Solution, budget: &Budget) -> Result<(), Stop> {
    let puzzle = &best.puzzle().clone();
    budget.spend_nanos(20 * nanos_to_set_up(puzzle.board()))?;
    let tables = SearchTables::<W>::new(puzzle);
    let mut flood = layers::flood_for(puzzle, &tables.generator, puzzle.length() / 2, budget);
    let swept = flood
        .is_none()
        .then(|| layers::winning_aside(puzzle, &tables.generator, budget))
        .flatten();
    if let Some(winning) = swept.map(|layers| WinningSet::of_layers(puzzle, &layers))
        && winning.bytes() <= budget.memory() as u64 / 2
    {
        tables.keep_to(winning);
    }
    let mut beams = Some(TwoEnds::new(puzzle, &tables));
    let mut exhaustive = Some(TwoEnds::new(puzzle, &tables));
    let mut width = FIRST_WIDTH;
    while beams.is_some() || exhaustive.is_some() {
        // Many searches end before a flood would have, so it waits, and longer for one that is nearly done.
        let is_near = exhaustive
            .as_ref()
            .is_some_and(|search| search.is_near_middle(best));
        let is_due = |flood: &mut Flood| {
            budget.positions()
                >= if is_near {
                    2 * flood.blocks()
                } else {
                    flood.blocks() / 2
                }
        };
        if let Some(flood) = flood.take_if(is_due) {
            exhaustive = Some(TwoEnds::new(puzzle, &tables));
            tables.keep_to(WinningSet::Flood(flood.winning(puzzle, budget)?.into()));
        }
        let before = budget.positions();
        let moves = best.moves();
        let held = exhaustive.as_ref().map_or(0, TwoEnds::bytes);
        match beams
            .as_mut()
            .map(|search| search.run_beams(width, best, held, budget))
        {
            Some(Ok(Loss::Nothing)) => return Ok(()),
            Some(Ok(Loss::Moves) | Err(Stop::Memory)) => beams = None,
            outcome => drop(outcome.transpose()?),
        }
        width = width.saturating_mul(2);
        if best.moves() < moves {
            // A tighter limit prunes so much more that starting again is cheaper than going on.
            exhaustive = Some(TwoEnds::new(puzzle, &tables));
        } else if let Some(search) = &mut exhaustive {
            // A proof that is still far from the middle is unlikely to end, so the beams get most of the time.
            let is_promising = tables.knows_winning() || search.is_near_middle(best);
            let quarters = if is_promising { 32 } else { 1 };
            let share = if beams.is_some() {
                (budget.positions() - before) * quarters / 4
            } else {
                u64::MAX
            };
            match search.exhaust(share, best, budget) {
                Ok(true) => return Ok(()),
                Err(Stop::Memory) => exhaustive = None,
                outcome => drop(outcome?),
            }
        }
    }
    Err(Stop::Memory)
}

const FIRST_WIDTH: usize = 64;
/// Going back, a position has more moves, and the bound rules out fewer of them.
const BACK_COST: usize = 8;

struct TwoEnds<'a, W> {
    front: Frontier<'a, W>,
    back: Option<Frontier<'a, W>>,
}

/// The most moves that would be an improvement.
fn to_beat(best: &Solution) -> u8 {
    best.moves().saturating_sub(1) as u8
}

impl<'a, W: Word> TwoEnds<'a, W> {
    fn new(puzzle: &Puzzle, tables: &'a SearchTables<W>) -> Self {
        let mut search = Self {
            front: Frontier::forward(puzzle, tables),
            back: Frontier::back(puzzle, tables),
        };
        search.restart(puzzle.length());
        search
    }

    fn restart(&mut self, length: usize) {
        self.back
            .iter_mut()
            .chain([&mut self.front])
            .for_each(|end| end.restart(length));
    }

    fn opened(&self) -> usize {
        self.front.opened() + self.back.as_ref().map_or(0, Frontier::opened)
    }

    /// Whether the two ends are close to meeting.
    fn is_near_middle(&self, best: &Solution) -> bool {
        5 * self.opened() > 3 * best.jumps()
    }

    fn bytes(&self) -> u64 {
        self.back
            .iter()
            .chain([&self.front])
            .map(Frontier::bytes)
            .sum()
    }

    /// Runs a beam from each end to the other. Nothing is lost if one of them loses nothing.
    fn run_beams(
        &mut self,
        width: usize,
        best: &mut Solution,
        held: u64,
        budget: &Budget,
    ) -> Result<Loss, Stop> {
        let free = budget.beside(held + self.front.tables.bytes());
        // The two beams run at once, so each gets half.
        let budget = &free.beside(free.memory() as u64 / 2);
        let run = |end: &mut Frontier<W>| {
            let open = |loss: Loss, _| Ok(loss.max(end.open(width, to_beat(best), budget)?));
            (0..best.jumps()).try_fold(Loss::Nothing, open)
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
        self.restart(best.jumps());
        if [front, back].contains(&Ok(Loss::Nothing)) {
            Ok(Loss::Nothing)
        } else {
            Ok(front?.max(back?))
        }
    }

    /// Goes on opening peg counts from one end or the other for about `work`. Returns whether all are open,
    /// in which case the ends have met on a shortest solution, unless `best` is one.
    fn exhaust(&mut self, work: u64, best: &mut Solution, budget: &Budget) -> Result<bool, Stop> {
        let until = budget.positions().saturating_add(work);
        while self.opened() < best.jumps() {
            if budget.positions() > until {
                return Ok(false);
            }
            let bytes = self.bytes() + self.front.tables.bytes();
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
        let length = best.jumps();
        let meeting_at = |jumps: usize| {
            let total = |(pegs, moves): (W, u8)| match &self.back {
                Some(back) => Some((moves + back.moves_to(pegs, length - jumps)?, pegs)),
                None => (jumps == length).then_some((moves, pegs)),
            };
            self.front.at(jumps).filter_map(total).min()
        };
        let Some((_, pegs)) = (0..=length).into_par_iter().filter_map(meeting_at).min() else {
            return;
        };
        let steps = self
            .front
            .trace(pegs)
            .into_iter()
            .rev()
            .chain(self.back.iter().flat_map(|back| back.trace(pegs)));
        let found = Solution::found(best.puzzle(), steps);
        if found.moves() < best.moves() {
            *best = found;
        }
    }
}
