//! Settling a puzzle: the searches and provers take turns, cheapest first, with growing shares of work.

mod beam;
mod trace;

use self::beam::{Beam, BeamOutcome};
use crate::budget::{Budget, Stop};
use crate::proof::{Flaw, Impossibility, Proof};
use crate::rules::{Class, Puzzle, Rules, Solution, Step};
use crate::search::bits::cost::nanos_to_set_up;
use crate::search::bits::jumps::JumpGenerator;
use crate::search::bits::word::{Word, with_word};
use crate::search::layers::sweep;
use crate::search::port_and_sweep;
use crate::search::prove::{ProofEffort, prove};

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
    let claim = match puzzle.rules() {
        _ if puzzle.goal().is_met(puzzle.start()) => Ok(Claim::Steps(Vec::new())),
        _ if puzzle.length() == 0 => Ok(Claim::Proof(Proof::TooFewPegs)),
        Rules::PortAndSweep if !port_and_sweep::invariants_allow(puzzle) => {
            Ok(Claim::Proof(Proof::ModuloThree))
        }
        Rules::PortAndSweep => port_and_sweep::solve(puzzle, budget)
            .map(|steps| steps.map_or(Claim::Proof(Proof::Exhaustion(Vec::new())), Claim::Steps)),
        Rules::Jumps if !Class::allows(puzzle) => Ok(Claim::Proof(Proof::Class)),
        Rules::Jumps => with_word!(puzzle.board(), settle_jumps(puzzle, budget)),
    };
    match claim {
        Ok(Claim::Steps(steps)) => Verdict::Solved(Solution::found(puzzle, steps)),
        Ok(Claim::Proof(proof)) => match Impossibility::check(puzzle, proof, budget) {
            Ok(impossibility) => Verdict::Impossible(impossibility),
            Err(Flaw::Stopped(stop)) => Verdict::Unknown(stop),
            Err(flaw) => unreachable!("the search made a proof with a flaw: {flaw:?}"),
        },
        Err(stop) => Verdict::Unknown(stop),
    }
}

const FIRST_WIDTH: usize = 16;
/// Below this width a run is over before another thread could start.
const PARALLEL_WIDTH: usize = 128;

fn settle_jumps<W: Word>(puzzle: &Puzzle, budget: &Budget) -> Result<Claim, Stop> {
    budget.spend_nanos(nanos_to_set_up(puzzle.board()))?;
    let generator = JumpGenerator::<W>::new(puzzle.board(), &puzzle.symmetries());
    let mut beams = Beams::new(puzzle, &generator);
    let mut can_sweep = true;
    for round in 0.. {
        let width = FIRST_WIDTH.saturating_mul(2usize.saturating_pow(round as u32));
        let work = (width as u64).saturating_mul(8 * puzzle.length() as u64);
        let outcome = match beams.run(width, round, budget) {
            Err(Stop::Memory) if can_sweep => BeamOutcome::Failed,
            outcome => outcome?,
        };
        let is_exhausted = match outcome {
            BeamOutcome::Found(steps) => return Ok(Claim::Steps(steps)),
            BeamOutcome::Exhausted => true,
            BeamOutcome::Failed => false,
        };

        let budget = &budget.beside(beams.bytes());

        // Weights come before exhaustion, since a reader can check them.
        let effort = match round {
            _ if is_exhausted => Some((
                ProofEffort {
                    splits: 1,
                    whole_numbers: false,
                },
                50_000,
            )),
            4 => Some((
                ProofEffort {
                    splits: 0,
                    whole_numbers: false,
                },
                work,
            )),
            6 => Some((
                ProofEffort {
                    splits: 4,
                    whole_numbers: false,
                },
                2 * work,
            )),
            7.. if round % 2 == 1 => Some((
                ProofEffort {
                    splits: round - 3,
                    whole_numbers: true,
                },
                8 * work,
            )),
            _ => None,
        };
        if let Some(case) =
            effort.and_then(|(effort, work)| prove(puzzle, effort, &budget.for_positions(work)))
        {
            return Ok(Claim::Proof(Proof::Cases(case)));
        }

        if is_exhausted || (can_sweep && round >= 8 && round % 2 == 0) {
            match sweep::winning(
                puzzle,
                &generator,
                &budget.for_positions(if is_exhausted { u64::MAX } else { work }),
            ) {
                Ok(swept) if swept.layers[0].is_empty() => {
                    return Ok(Claim::Proof(Proof::Exhaustion(swept.pagodas)));
                }
                Ok(swept) => {
                    return Ok(Claim::Steps(trace::through_layers(
                        puzzle,
                        &generator,
                        &swept.layers,
                    )));
                }
                Err(Stop::Memory) => can_sweep = false,
                Err(_) => budget.check()?,
            }
        }
    }
    unreachable!("the budget ends the rounds")
}

/// A beam for the puzzle and one for its reverse, which is often far easier.
struct Beams<'a, W> {
    forward: Beam<'a, W>,
    reverse: Option<Beam<'a, W>>,
}

impl<'a, W: Word> Beams<'a, W> {
    fn new(puzzle: &Puzzle, generator: &'a JumpGenerator<W>) -> Self {
        let reverse = puzzle
            .reversed()
            .filter(|_| sweep::mirror_of(puzzle).is_none());
        Self {
            forward: Beam::new(puzzle.clone(), generator),
            reverse: reverse.map(|reverse| Beam::new(reverse, generator)),
        }
    }

    fn bytes(&self) -> u64 {
        self.forward.bytes() + self.reverse.as_ref().map_or(0, Beam::bytes)
    }

    fn run(&mut self, width: usize, round: usize, budget: &Budget) -> Result<BeamOutcome, Stop> {
        // The two beams run at once, so each gets half of the memory.
        let budget = &budget.beside(budget.memory() as u64 / 2);
        let run = |beam: &mut Beam<W>| {
            if width >= PARALLEL_WIDTH {
                beam.learn((width / 64).min(32), budget)?;
            }
            beam.run(width, round, budget)
        };
        let Some(reverse) = &mut self.reverse else {
            return run(&mut self.forward);
        };
        let (forward, reverse) = if width < PARALLEL_WIDTH {
            match run(&mut self.forward)? {
                BeamOutcome::Failed => (Ok(BeamOutcome::Failed), run(reverse)),
                decided => return Ok(decided),
            }
        } else {
            rayon::join(|| run(&mut self.forward), || run(reverse))
        };
        match (forward, reverse) {
            // Which of the two meets the limit on work first is a matter of luck.
            (Err(Stop::Work), _) | (_, Err(Stop::Work)) => Err(Stop::Work),
            (Ok(BeamOutcome::Failed) | Err(_), Ok(BeamOutcome::Found(steps))) => {
                Ok(BeamOutcome::Found(steps.into_iter().rev().collect()))
            }
            (Ok(BeamOutcome::Failed), outcome) | (outcome, _) => outcome,
        }
    }
}
