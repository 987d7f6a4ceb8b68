//! Settling a puzzle: the searches and provers take turns, cheapest first, with growing shares of work.

mod beam;
mod schedule;
mod stuck;
pub mod trace;

pub use self::beam::BeamOutcome;
use self::beam::Beams;
use self::schedule::Schedule;
use crate::budget::{Budget, Stop};
use crate::proof::{Flaw, Impossibility, Proof};
use crate::rules::{Class, Puzzle, Rules, Solution, Step};
use crate::search::bits::cost::nanos_to_set_up;
use crate::search::bits::jumps::JumpGenerator;
use crate::search::bits::word::{Word, with_word};
use crate::search::layers::sweep;
use crate::search::port_and_sweep;
use crate::search::prove::prove;

/// What is known about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has this solution, which has been replayed.
    Solved(Solution),
    /// It has none, by this proof, which has been checked.
    Impossible(Impossibility),
    /// A limit ended the search first.
    Unknown(Stop),
}

/// An answer that has yet to be replayed or checked.
enum Claim {
    Steps(Vec<Step>),
    Proof(Proof),
}

/// Finds a solution, or a proof that there is none.
pub fn settle(puzzle: &Puzzle, budget: &Budget) -> Verdict {
    settle_by(Schedule::SolutionsFirst, puzzle, budget)
}

/// [`settle`] for a position from someone's game, which is probably lost. It is several times as
/// quick to prove that, but its proof may be harder to follow.
pub fn settle_mid_game(puzzle: &Puzzle, budget: &Budget) -> Verdict {
    settle_by(Schedule::ProofsEarly, puzzle, budget)
}

fn settle_by(schedule: Schedule, puzzle: &Puzzle, budget: &Budget) -> Verdict {
    match find_claim(puzzle, schedule, budget) {
        Ok(Claim::Steps(steps)) => Verdict::Solved(Solution::found(puzzle, steps)),
        Ok(Claim::Proof(proof)) => match Impossibility::check(puzzle, proof, budget) {
            Ok(impossibility) => Verdict::Impossible(impossibility),
            Err(Flaw::Stopped(stop)) => Verdict::Unknown(stop),
            Err(flaw) => unreachable!("the search made a proof with a flaw: {flaw:?}"),
        },
        Err(stop) => Verdict::Unknown(stop),
    }
}

fn find_claim(puzzle: &Puzzle, schedule: Schedule, budget: &Budget) -> Result<Claim, Stop> {
    if puzzle.is_won(puzzle.start()) {
        return Ok(Claim::Steps(Vec::new()));
    }
    if puzzle.length() == 0 {
        return Ok(Claim::Proof(Proof::TooFewPegs));
    }
    match puzzle.rules() {
        Rules::Jumps => with_word!(puzzle.board(), settle_jumps(puzzle, schedule, budget)),
        Rules::PortAndSweep => settle_port_and_sweep(puzzle, budget),
    }
}

fn settle_port_and_sweep(puzzle: &Puzzle, budget: &Budget) -> Result<Claim, Stop> {
    if !port_and_sweep::invariants_allow(puzzle) {
        return Ok(Claim::Proof(Proof::ModuloThree));
    }
    match port_and_sweep::solve(puzzle, budget)? {
        Some(steps) => Ok(Claim::Steps(steps)),
        None => Ok(Claim::Proof(Proof::Exhaustion(Vec::new()))),
    }
}

const FIRST_WIDTH: usize = 16;
/// The sweep is first tried in this round, and then in every second one.
const FIRST_SWEEP: usize = 8;

fn settle_jumps<W: Word>(
    puzzle: &Puzzle,
    schedule: Schedule,
    budget: &Budget,
) -> Result<Claim, Stop> {
    if !Class::allows(puzzle) {
        return Ok(Claim::Proof(Proof::Class));
    }
    budget.spend_nanos(nanos_to_set_up(puzzle.board()))?;
    let generator = JumpGenerator::<W>::new(puzzle.board(), &puzzle.symmetries());
    let mut beams = Beams::new(puzzle, &generator);
    let mut can_sweep = true;
    for round in 0.. {
        let width = FIRST_WIDTH.saturating_mul(2usize.saturating_pow(round as u32));
        let outcome = if puzzle.goal().is_stuck() {
            stuck::run_beam(puzzle, &generator, width, round, budget)
        } else {
            beams.run(width, round, budget)
        };
        let is_exhausted = match outcome {
            Ok(BeamOutcome::Found(steps)) => return Ok(Claim::Steps(steps)),
            Ok(BeamOutcome::Exhausted) => true,
            Ok(BeamOutcome::Failed) => false,
            Err(Stop::Memory) if can_sweep => false,
            Err(stop) => return Err(stop),
        };
        let budget = &budget.beside(beams.bytes());
        // The other methods get about as many positions as the beams have had.
        let share = (width as u64).saturating_mul(8 * puzzle.length() as u64);

        // Weights come before exhaustion, since a reader can check them.
        if let Some((effort, positions)) = schedule.proof_attempt(round, is_exhausted, share)
            && let Some(case) = prove(puzzle, effort, &budget.for_positions(positions))
        {
            return Ok(Claim::Proof(Proof::Cases(case)));
        }

        if is_exhausted || (can_sweep && round >= FIRST_SWEEP && round % 2 == 0) {
            let positions = if is_exhausted { u64::MAX } else { share };
            match settle_by_sweep(puzzle, &generator, &budget.for_positions(positions)) {
                Ok(claim) => return Ok(claim),
                Err(Stop::Memory) => can_sweep = false,
                Err(_) => budget.check()?,
            }
        }
    }
    unreachable!("the budget ends the rounds")
}

fn settle_by_sweep<W: Word>(
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    budget: &Budget,
) -> Result<Claim, Stop> {
    let swept = sweep::winning(puzzle, generator, budget)?;
    if swept.layers[0].is_empty() {
        return Ok(Claim::Proof(Proof::Exhaustion(swept.pagodas)));
    }
    Ok(Claim::Steps(trace::through_layers(
        puzzle,
        generator,
        &swept.layers,
    )))
}
