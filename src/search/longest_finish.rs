//! The longest last move.
//!
//! A solution that ends in a sweep of some length also ends in every shorter one. So the search keeps asking for one
//! jump more than the best so far, until there is none. Three methods take turns, with growing shares of work:
//!
//! - A beam back from all the positions in which such a sweep can start. A long sweep needs scattered pegs, and few
//!   games lead to those, so this often drops nothing, which is a proof.
//! - The solver, on each of those positions as a goal. That suits a short sweep, which has few.
//! - A beam from the start, for small puzzles and for goals without a list of finishes.

use rustc_hash::FxHashSet;

use super::bits::cost::nanos_to_set_up;
use super::bits::jumps::JumpGenerator;
use super::bits::word::{Word, with_word};
use super::compactness::{Scorer, keep_best};
use super::layers::stepper::Stepper;
use super::layers::sweep::{Side, towards_start};
use super::solve::{BeamOutcome, Verdict, settle, trace};
use crate::budget::{Budget, Stop, bytes_of};
use crate::rules::{Goal, Hole, Holes, Position, Puzzle, Rules, Solution, Step};

const FIRST_WIDTH: usize = 64;
/// The solver gets about the work that the beams have had.
const WORK_PER_WIDTH: u64 = 1000;
const LEAST_WORK_TO_SETTLE: u64 = 200_000;
/// The cost of trying the jumps of one peg, and of sorting the result.
const NANOS_PER_SWEEP: u64 = 200;

/// The solution with the longest last move that was found.
#[derive(Clone, Debug)]
pub struct LongestFinish {
    /// The solution.
    pub solution: Solution,
    /// Whether no solution has a longer one.
    pub is_proved: bool,
}

/// Improves on a solution until its last move is proved longest or the budget ends.
pub fn lengthen_finish(solution: Solution, budget: &Budget) -> LongestFinish {
    let mut best = solution;
    let is_proved = match best.puzzle().rules() {
        Rules::Jumps => with_word!(best.puzzle().board(), improve(&mut best, budget)).is_ok(),
        // Ports and sweeps do not chain, so every move is one step.
        Rules::PortAndSweep => true,
    };
    LongestFinish {
        solution: best,
        is_proved,
    }
}

fn improve<W: Word>(best: &mut Solution, budget: &Budget) -> Result<(), Stop> {
    let puzzle = &best.puzzle().clone();
    budget.spend_nanos(4 * nanos_to_set_up(puzzle.board()))?;
    let generator = JumpGenerator::<W>::new(puzzle.board(), &puzzle.symmetries());
    let mut search = Search::new(puzzle, &generator);
    let mut width = FIRST_WIDTH;
    while best.last_move() < puzzle.length() {
        let sweep = best.last_move() + 1;
        let mut outcome = search.ask_finish(sweep, width, budget)?;
        if let BeamOutcome::Failed = outcome {
            outcome = search.ask_start(sweep, width / 4, budget)?;
        }
        match outcome {
            BeamOutcome::Found(steps) => *best = Solution::found(puzzle, steps),
            BeamOutcome::Exhausted => break,
            BeamOutcome::Failed => width = width.saturating_mul(4),
        }
    }
    Ok(())
}

struct Search<'a, W> {
    puzzle: &'a Puzzle,
    generator: &'a JumpGenerator<W>,
    /// These keep their pagoda functions from run to run.
    front: Side<W>,
    back: Option<Side<W>>,
    /// Positions that the solver has proved no game can reach.
    out_of_reach: FxHashSet<Holes>,
    /// For each hole, the jumps from it and the jumps to it.
    leaving: Vec<Vec<Step>>,
    landing: Vec<Vec<Step>>,
}

impl<'a, W: Word> Search<'a, W> {
    fn new(puzzle: &'a Puzzle, generator: &'a JumpGenerator<W>) -> Self {
        let mut leaving = vec![Vec::new(); puzzle.board().size()];
        let mut landing = leaving.clone();
        for &jump in puzzle.board().jumps() {
            leaving[jump.from().index()].push(jump);
            landing[jump.to().index()].push(jump);
        }
        Self {
            puzzle,
            generator,
            front: Side::front(puzzle),
            back: Side::back(puzzle, generator),
            out_of_reach: FxHashSet::default(),
            leaving,
            landing,
        }
    }

    /// Takes back every last move of so many jumps, and then looks for the start.
    fn ask_finish(
        &mut self,
        sweep: usize,
        width: usize,
        budget: &Budget,
    ) -> Result<BeamOutcome, Stop> {
        let puzzle = self.puzzle;
        let Some(finishes) = puzzle.finishes() else {
            return Ok(BeamOutcome::Failed);
        };
        let (starts, is_whole) = self.before_sweeps(&finishes, sweep, width, budget)?;
        let mut outcome = self.reach_any(&starts, puzzle.length() - sweep, width, budget)?;
        if let BeamOutcome::Failed = outcome {
            outcome = self.settle_each(&starts, width as u64 * WORK_PER_WIDTH, budget)?;
        }
        match outcome {
            BeamOutcome::Found(mut steps) => {
                let played = |position: Position, &step| position.after(step);
                let position = steps.iter().try_fold(puzzle.start(), played);
                let last_move =
                    self.winning_sweep(position.expect("the steps are a game"), budget)?;
                steps.extend(last_move.expect("the sweep was taken back"));
                Ok(BeamOutcome::Found(steps))
            }
            BeamOutcome::Exhausted => Ok(BeamOutcome::without_a_find(is_whole)),
            BeamOutcome::Failed => Ok(BeamOutcome::Failed),
        }
    }

    /// Looks for a game to each of some positions in turn, with so much work in all.
    fn settle_each(
        &mut self,
        targets: &[Holes],
        work: u64,
        budget: &Budget,
    ) -> Result<BeamOutcome, Stop> {
        let each = (work / targets.len() as u64).max(LEAST_WORK_TO_SETTLE);
        let mut settled = 0;
        for &target in targets.iter().take((work / each) as usize) {
            match settle(
                &self.puzzle.with_goal(Goal::Holes(target)),
                &budget.part(each),
            ) {
                Verdict::Solved(game) => return Ok(BeamOutcome::Found(game.steps().to_vec())),
                Verdict::Impossible(_) => {
                    self.out_of_reach.insert(target);
                    settled += 1;
                }
                Verdict::Unknown(_) => budget.check()?,
            }
        }
        Ok(BeamOutcome::without_a_find(settled == targets.len()))
    }

    /// Looks for a game of so many jumps to any of some positions, by a beam back from them all.
    fn reach_any(
        &mut self,
        targets: &[Holes],
        jumps: usize,
        width: usize,
        budget: &Budget,
    ) -> Result<BeamOutcome, Stop> {
        let puzzle = self.puzzle;
        let holes = puzzle.board().holes();
        let mut first: Vec<W> = targets.iter().map(|&pegs| W::pack(holes - pegs)).collect();
        self.generator.canonicalise(&mut first);
        first.sort_unstable();
        first.dedup();

        let back = self.back.as_mut().expect("the finishes are listed");
        back.layers = vec![first];
        let stepper = &mut Stepper::new(puzzle.board(), self.generator, budget);
        let scorer = Scorer::new(&towards_start(puzzle), 0);
        let is_whole = run_beam(back, jumps, width, &scorer, stepper)?;
        if !back.last().contains(&W::pack(puzzle.empty())) {
            return Ok(BeamOutcome::without_a_find(is_whole));
        }
        // With pegs and empty holes exchanged, the same jumps come in the opposite order.
        let mut steps = trace::back_from(puzzle.empty(), puzzle, self.generator, &back.layers);
        steps.reverse();
        Ok(BeamOutcome::Found(steps))
    }

    /// The positions from which one move of so many jumps finishes, and whether those are all of them.
    fn before_sweeps(
        &self,
        finishes: &[Holes],
        sweep: usize,
        width: usize,
        budget: &Budget,
    ) -> Result<(Vec<Holes>, bool), Stop> {
        let mut sweeps: Vec<(Holes, Hole)> = Vec::new();
        for &finish in finishes {
            sweeps.extend(finish.iter().map(|mover| (finish, mover)));
        }
        let mut is_whole = true;
        for _ in 0..sweep {
            let count = sweeps.len();
            budget.visit(count as u64, count as u64 * NANOS_PER_SWEEP)?;
            budget.hold(bytes_of::<(Holes, Hole)>(count).saturating_mul(7))?;
            let mut longer = Vec::new();
            for (pegs, mover) in sweeps {
                for &jump in &self.landing[mover.index()] {
                    let before = Position::new(pegs).before(jump);
                    longer.extend(before.map(|position| (position.pegs(), jump.from())));
                }
            }
            // This order mixes them, so that those which are kept come from all over the board.
            longer.sort_unstable_by_key(|&(pegs, mover)| (pegs.0.mixed(), pegs, mover));
            longer.dedup();
            longer.retain(|(pegs, _)| !self.out_of_reach.contains(pegs));
            is_whole &= longer.len() <= width.saturating_mul(4);
            longer.truncate(width.saturating_mul(4));
            sweeps = longer;
        }
        Ok((sweeps.into_iter().map(|(pegs, _)| pegs).collect(), is_whole))
    }

    /// Plays until so many jumps are left, and then looks for a peg that can play them all.
    fn ask_start(
        &mut self,
        sweep: usize,
        width: usize,
        budget: &Budget,
    ) -> Result<BeamOutcome, Stop> {
        let puzzle = self.puzzle;
        self.front.layers.truncate(1);
        let stepper = &mut Stepper::new(puzzle.board(), self.generator, budget);
        let scorer = Scorer::new(puzzle, 0);
        let is_whole = run_beam(
            &mut self.front,
            puzzle.length() - sweep,
            width,
            &scorer,
            stepper,
        )?;
        for pegs in self.front.last() {
            if let Some(last_move) = self.winning_sweep(Position::new(pegs.unpack()), budget)? {
                let mut steps =
                    trace::back_from(pegs.unpack(), puzzle, self.generator, &self.front.layers);
                steps.extend(last_move);
                return Ok(BeamOutcome::Found(steps));
            }
        }
        Ok(BeamOutcome::without_a_find(is_whole))
    }

    /// One move that wins from a position.
    fn winning_sweep(
        &self,
        position: Position,
        budget: &Budget,
    ) -> Result<Option<Vec<Step>>, Stop> {
        for mover in position.pegs().iter() {
            let mut jumps = Vec::new();
            if self.sweep_on(position, mover, &mut jumps, budget)? {
                return Ok(Some(jumps));
            }
        }
        Ok(None)
    }

    fn sweep_on(
        &self,
        position: Position,
        mover: Hole,
        jumps: &mut Vec<Step>,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        if position.count() == self.puzzle.goal().count() {
            return Ok(self.puzzle.is_won(position));
        }
        for &jump in &self.leaving[mover.index()] {
            let Some(after) = position.after(jump) else {
                continue;
            };
            budget.spend_nanos(NANOS_PER_SWEEP)?;
            jumps.push(jump);
            if self.sweep_on(after, jump.to(), jumps, budget)? {
                return Ok(true);
            }
            jumps.pop();
        }
        Ok(false)
    }
}

/// Adds so many layers to a side, each of the `width` most compact positions. Returns whether those were all.
fn run_beam<W: Word>(
    side: &mut Side<W>,
    jumps: usize,
    width: usize,
    scorer: &Scorer<W>,
    stepper: &mut Stepper<W>,
) -> Result<bool, Stop> {
    let mut is_whole = true;
    for _ in 0..jumps {
        side.advance(stepper)?;
        let layer = side.layers.last_mut().expect("a layer was added");
        if layer.len() > width {
            is_whole = false;
            stepper
                .budget
                .spend_nanos(layer.len() as u64 * scorer.nanos_per_score())?;
            stepper.release(layer.len() - width);
            let scores: Vec<i32> = layer.iter().map(|&pegs| scorer.score(pegs)).collect();
            keep_best(layer, &scores, width);
            layer.shrink_to_fit();
        }
    }
    Ok(is_whole)
}
