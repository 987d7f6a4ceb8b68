//! Finding one solution fast: keep only the most promising positions after each jump.
//! A beam that fails proves nothing.

use rustc_hash::FxHashSet;

use super::trace;
use crate::budget::{Budget, Stop, bytes_of, hash_table_bytes, hash_table_peak};
use crate::rules::{Position, Puzzle, Step};
use crate::search::bits::cost::{nanos_per_probe, nanos_to_set_up};
use crate::search::bits::jumps::{ChildBuffer, Direction, JumpGenerator};
use crate::search::bits::word::{Word, vectorised};
use crate::search::compactness::{Scorer, keep_best};
use crate::search::layers::sweep;
use crate::search::prove::pagodas::{Pagodas, sample};

/// How a run of the beam ended.
pub enum BeamOutcome {
    Found(Vec<Step>),
    /// It failed without dropping a position that could have won.
    Exhausted,
    Failed,
}

impl BeamOutcome {
    /// The outcome of a run that found nothing, given whether it kept every position.
    pub fn without_a_find(is_whole: bool) -> Self {
        if is_whole {
            Self::Exhausted
        } else {
            Self::Failed
        }
    }
}

/// Below this width a run is over before another thread could start.
const PARALLEL_WIDTH: usize = 128;

/// A beam for the puzzle and one for its reverse, which is often far easier.
pub struct Beams<'a, W> {
    forward: Beam<'a, W>,
    /// None if the puzzle has no reverse, or is its own.
    reverse: Option<Beam<'a, W>>,
}

impl<'a, W: Word> Beams<'a, W> {
    pub fn new(puzzle: &Puzzle, generator: &'a JumpGenerator<W>) -> Self {
        let reverse = match sweep::mirror_of(puzzle) {
            Some(_) => None,
            None => puzzle.reversed(),
        };
        Self {
            forward: Beam::new(puzzle.clone(), generator),
            reverse: reverse.map(|reverse| Beam::new(reverse, generator)),
        }
    }

    /// The memory that stays in use between runs.
    pub fn bytes(&self) -> u64 {
        self.forward.bytes() + self.reverse.as_ref().map_or(0, Beam::bytes)
    }

    pub fn run(
        &mut self,
        width: usize,
        round: usize,
        budget: &Budget,
    ) -> Result<BeamOutcome, Stop> {
        // The two beams run at once, so each gets half of the memory.
        let budget = &budget.beside(budget.memory() as u64 / 2);
        let run = |beam: &mut Beam<W>| beam.run(width, round, budget);
        let Some(reverse) = &mut self.reverse else {
            return run(&mut self.forward);
        };
        if width < PARALLEL_WIDTH {
            return match run(&mut self.forward)? {
                BeamOutcome::Failed => better(Ok(BeamOutcome::Failed), run(reverse)),
                decided => Ok(decided),
            };
        }
        let (forward, reverse) = rayon::join(|| run(&mut self.forward), || run(reverse));
        better(forward, reverse)
    }
}

/// The outcome for a puzzle, given those of its own beam and of its reverse's.
fn better(
    forward: Result<BeamOutcome, Stop>,
    reverse: Result<BeamOutcome, Stop>,
) -> Result<BeamOutcome, Stop> {
    match (forward, reverse) {
        // Which of the two meets the limit on work first is a matter of luck.
        (Err(Stop::Work), _) | (_, Err(Stop::Work)) => Err(Stop::Work),
        (Ok(BeamOutcome::Failed) | Err(_), Ok(BeamOutcome::Found(steps))) => {
            Ok(BeamOutcome::Found(steps.into_iter().rev().collect()))
        }
        (Ok(BeamOutcome::Failed), reverse) => reverse,
        (forward, _) => forward,
    }
}

struct Beam<'a, W> {
    puzzle: Puzzle,
    generator: &'a JumpGenerator<W>,
    pagodas: Pagodas,
    /// The layers of the last run, kept to learn from.
    layers: Vec<Vec<W>>,
}

/// What a run reuses from one layer to the next.
#[derive(Default)]
struct Workspace<W> {
    buffer: ChildBuffer<W>,
    seen: FxHashSet<W>,
    candidates: Vec<W>,
    scores: Vec<i32>,
}

impl<'a, W: Word> Beam<'a, W> {
    fn new(puzzle: Puzzle, generator: &'a JumpGenerator<W>) -> Self {
        Self {
            generator,
            pagodas: Pagodas::new(&puzzle),
            layers: Vec::new(),
            puzzle,
        }
    }

    fn bytes(&self) -> u64 {
        bytes_of::<W>(self.layers.iter().map(Vec::len).sum())
    }

    /// Derives pagoda functions against the positions that led the last run astray.
    fn learn(&mut self, tries: usize, budget: &Budget) -> Result<(), Stop> {
        let depth = self.layers.len();
        let middle = &self.layers[depth * 2 / 5..depth * 4 / 5];
        let strays: Vec<W> = middle.iter().flat_map(|layer| sample(layer, 16)).collect();
        self.pagodas.learn(&sample(&strays, 256), tries, budget)
    }

    fn run(&mut self, width: usize, round: usize, budget: &Budget) -> Result<BeamOutcome, Stop> {
        if width >= PARALLEL_WIDTH {
            self.learn((width / 64).min(32), budget)?;
        }
        let length = self.puzzle.length();
        budget.hold(bytes_of::<W>(width).saturating_mul(length as u64 + 60))?;
        budget.spend_nanos(nanos_to_set_up(self.puzzle.board()) / 4)?;
        let scorer = Scorer::new(&self.puzzle, round);
        let mut space = Workspace::default();
        space.seen.reserve(8 * width);
        let mut when_empty = BeamOutcome::Exhausted;
        self.layers = vec![vec![W::pack(self.puzzle.start().pegs())]];
        for played in 1..=length {
            self.list_candidates(&mut space, budget)?;
            let Workspace {
                candidates, scores, ..
            } = &mut space;
            let nanos_each = self.pagodas.nanos_per_test() + scorer.nanos_per_score();
            budget.spend_nanos(candidates.len() as u64 * nanos_each)?;
            self.pagodas.prune(candidates);
            if played == length {
                candidates.retain(|pegs| self.puzzle.is_won(Position::new(pegs.unpack())));
            } else if candidates.len() > width {
                when_empty = BeamOutcome::Failed;
                scores.resize(candidates.len(), 0);
                vectorised!(
                    for (&pegs, score) in candidates.iter().zip(scores.iter_mut()) {
                        *score = scorer.score(pegs);
                    }
                );
                keep_best(candidates, scores, width);
            }
            if candidates.is_empty() {
                return Ok(when_empty);
            }
            self.layers.push(candidates.clone());
        }
        let steps = trace::through_layers(&self.puzzle, self.generator, &self.layers);
        Ok(BeamOutcome::Found(steps))
    }

    /// Lists the children of the last layer, each once.
    fn list_candidates(&self, space: &mut Workspace<W>, budget: &Budget) -> Result<(), Stop> {
        let Workspace {
            buffer,
            seen,
            candidates,
            ..
        } = space;
        budget.spend_nanos(seen.capacity() as u64 / 8)?;
        seen.clear();
        candidates.clear();
        let held = self.bytes();
        for parents in self.layers[self.layers.len() - 1].chunks(ChildBuffer::<W>::PARENTS) {
            self.generator.expand(parents, Direction::Forward, buffer);
            let children = buffer.children();
            let expanding = self
                .generator
                .nanos_to_expand(parents.len() as u64, children.len() as u64);
            let hashing =
                children.len() as u64 * nanos_per_probe(hash_table_bytes::<W>(seen.capacity()));
            budget.visit(4 * parents.len() as u64, expanding + hashing)?;
            let listed =
                bytes_of::<W>(candidates.capacity()) + bytes_of::<i32>(candidates.capacity());
            let hashed = hash_table_peak::<W>(seen.capacity(), seen.len() + children.len());
            budget.hold(held + listed + hashed)?;
            for &pegs in children {
                if seen.insert(pegs) {
                    candidates.push(pegs);
                }
            }
        }
        Ok(())
    }
}
