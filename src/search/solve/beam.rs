//! Finding one solution fast: keep only the most promising positions after each jump.
//! A beam that fails proves nothing.

use rustc_hash::FxHashSet;

use crate::budget::{Budget, Stop, bytes_of, hash_table_bytes, hash_table_peak};
use crate::rules::{Puzzle, Step};
use crate::search::bits::cost::{nanos_per_probe, nanos_to_set_up};
use crate::search::bits::jumps::{ChildBuffer, Direction, JumpGenerator};
use crate::search::bits::word::{Word, vectorised};
use crate::search::compactness::{Scorer, keep_best};
use crate::search::prove::pagodas::{Pagodas, sample};

/// How a run of the beam ended.
pub enum BeamOutcome {
    Found(Vec<Step>),
    /// It failed without dropping a position that could have won.
    Exhausted,
    Failed,
}

pub struct Beam<'a, W> {
    puzzle: Puzzle,
    generator: &'a JumpGenerator<W>,
    pagodas: Pagodas,
    /// The layers of the last run, kept to learn from.
    layers: Vec<Vec<W>>,
}

impl<'a, W: Word> Beam<'a, W> {
    pub fn new(puzzle: Puzzle, generator: &'a JumpGenerator<W>) -> Self {
        Self {
            generator,
            pagodas: Pagodas::new(&puzzle),
            layers: Vec::new(),
            puzzle,
        }
    }

    /// Derives pagoda functions against the positions that led the last run astray.
    pub fn learn(&mut self, tries: usize, budget: &Budget) -> Result<(), Stop> {
        let depth = self.layers.len();
        let middle = self.layers[depth * 2 / 5..depth * 4 / 5]
            .iter()
            .flat_map(|layer| sample(layer, 16));
        self.pagodas
            .learn(&sample(&middle.collect::<Vec<_>>(), 256), tries, budget)
    }

    /// The memory that stays in use between runs.
    pub fn bytes(&self) -> u64 {
        bytes_of::<W>(self.layers.iter().map(Vec::len).sum())
    }

    pub fn run(
        &mut self,
        width: usize,
        round: usize,
        budget: &Budget,
    ) -> Result<BeamOutcome, Stop> {
        budget.hold(bytes_of::<W>(width).saturating_mul(self.puzzle.length() as u64 + 60))?;
        budget.spend_nanos(nanos_to_set_up(self.puzzle.board()) / 4)?;
        let scorer = Scorer::new(&self.puzzle, round);
        let mut seen = FxHashSet::with_capacity_and_hasher(8 * width, Default::default());
        let mut buffer = ChildBuffer::default();
        let mut candidates = Vec::new();
        let mut scores = Vec::new();
        let mut has_dropped = false;
        self.layers = vec![vec![W::pack(self.puzzle.start().pegs())]];
        for played in 1..=self.puzzle.length() {
            budget.spend_nanos(seen.capacity() as u64 / 8)?;
            seen.clear();
            candidates.clear();
            let held = self.bytes();
            for parents in self.layers[played - 1].chunks(ChildBuffer::<W>::PARENTS) {
                self.generator
                    .expand(parents, Direction::Forward, &mut buffer);
                let children = buffer.children();
                let nanos = self
                    .generator
                    .nanos_to_expand(parents.len() as u64, children.len() as u64)
                    + children.len() as u64
                        * nanos_per_probe(hash_table_bytes::<W>(seen.capacity()));
                budget.visit(4 * parents.len() as u64, nanos)?;
                let listed =
                    bytes_of::<W>(candidates.capacity()) + bytes_of::<i32>(candidates.capacity());
                budget.hold(
                    held + listed
                        + hash_table_peak::<W>(seen.capacity(), seen.len() + children.len()),
                )?;
                for &pegs in children {
                    if seen.insert(pegs) {
                        candidates.push(pegs);
                    }
                }
            }
            let nanos_each = self.pagodas.nanos_per_test() + scorer.nanos_per_score();
            budget.spend_nanos(candidates.len() as u64 * nanos_each)?;
            self.pagodas.prune(&mut candidates);
            if played == self.puzzle.length() {
                candidates.retain(|pegs| {
                    self.puzzle
                        .goal()
                        .is_met(crate::rules::Position::new(pegs.unpack()))
                });
            } else if candidates.len() > width {
                has_dropped = true;
                scores.resize(candidates.len(), 0);
                vectorised!(for (&pegs, score) in candidates.iter().zip(&mut scores) {
                    *score = scorer.score(pegs);
                });
                keep_best(&mut candidates, &scores, width);
            }
            if candidates.is_empty() {
                return Ok(if has_dropped {
                    BeamOutcome::Failed
                } else {
                    BeamOutcome::Exhausted
                });
            }
            self.layers.push(candidates.clone());
        }
        Ok(BeamOutcome::Found(super::trace::through_layers(
            &self.puzzle,
            self.generator,
            &self.layers,
        )))
    }
}
