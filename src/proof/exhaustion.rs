//! Checking by trying everything, as plainly as speed allows.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{Flaw, Weights, require};
use crate::budget::Budget;
use crate::rules::{Holes, Puzzle};

const BATCH: usize = 1 << 18;

/// Plays forward from the start and back from the finish until both have as many pegs.
/// Returns the number of positions visited, up to symmetry.
pub(super) fn of_jumps(puzzle: &Puzzle, pagodas: &[Weights], budget: &Budget) -> Result<u64, Flaw> {
    require(
        pagodas
            .iter()
            .all(|weights| weights.is_pagoda(puzzle.board())),
        Flaw::NotAPagoda,
    )?;
    require(puzzle.length() > 0, Flaw::DoesNotApply)?;
    let walker = Walker::new(puzzle, pagodas);
    let mut front = vec![puzzle.start().pegs()];
    let mut back = puzzle.finishes();
    let mut positions = 1;
    for _ in 0..puzzle.length() {
        let (layer, forward) = match &mut back {
            Some(back) if back.len() < front.len() => (back, false),
            _ => (&mut front, true),
        };
        *layer = walker.next_layer(layer, forward, budget)?;
        positions += layer.len() as u64;
    }
    let met = match back {
        Some(back) => back
            .iter()
            .any(|position| front.binary_search(position).is_ok()),
        None => !front.is_empty(),
    };
    require(!met, Flaw::Solvable).map(|()| positions)
}

struct Walker<'a> {
    puzzle: &'a Puzzle,
    /// For each jump: its holes, its landing hole, and its holes under each symmetry.
    jumps: Vec<(Holes, Holes, Vec<Holes>)>,
    /// Each pagoda function, with the totals that a position on the way to the goal can have.
    pagodas: Vec<(&'a Weights, std::ops::RangeInclusive<i64>)>,
}

impl<'a> Walker<'a> {
    fn new(puzzle: &'a Puzzle, pagodas: &'a [Weights]) -> Self {
        let symmetries = puzzle.symmetries();
        let images = |holes| {
            symmetries
                .iter()
                .map(|symmetry| symmetry.holes(holes))
                .collect()
        };
        let jumps = puzzle
            .board()
            .jumps()
            .iter()
            .map(|jump| (jump.holes(), Holes::only(jump.to()), images(jump.holes())));
        let totals = |weights: &Weights| {
            weights.needed_for(puzzle.goal())..=weights.total(puzzle.start().pegs())
        };
        Self {
            puzzle,
            jumps: jumps.collect(),
            pagodas: pagodas.iter().map(|w| (w, totals(w))).collect(),
        }
    }

    /// The sorted positions one jump on or back, each as the least of its images.
    fn next_layer(
        &self,
        layer: &[Holes],
        forward: bool,
        budget: &Budget,
    ) -> Result<Vec<Holes>, Flaw> {
        let symmetries = self.puzzle.symmetries();
        let (mut next, mut sorted) = (Vec::new(), 0);
        for (index, batch) in layer.chunks(BATCH).enumerate() {
            budget.spend((batch.len() * (1 + self.pagodas.len() / 16)) as u64)?;
            budget.hold((layer.len() + 2 * next.len()) * size_of::<Holes>())?;
            next.par_extend(batch.par_iter().with_min_len(1024).flat_map_iter(|&pegs| {
                let images: Vec<Holes> = symmetries
                    .iter()
                    .map(|symmetry| symmetry.holes(pegs))
                    .collect();
                let legal = self.jumps.iter().filter(move |&&(line, to, _)| {
                    pegs & line == if forward { line - to } else { to }
                });
                legal.filter_map(move |(.., lines)| {
                    images
                        .iter()
                        .zip(lines)
                        .map(|(&image, &line)| image ^ line)
                        .min()
                })
            }));
            if next.len() > 2 * sorted || (index + 1) * BATCH >= layer.len() {
                next.par_sort_unstable();
                next.dedup();
                sorted = next.len();
            }
        }
        let is_on_the_way = |&pegs: &Holes| {
            self.pagodas
                .iter()
                .all(|(w, totals)| totals.contains(&w.total(pegs)))
        };
        Ok(next
            .into_par_iter()
            .with_min_len(1024)
            .filter(is_on_the_way)
            .collect())
    }
}

/// Visits every position of a game with stacked counters.
pub(super) fn of_counters(puzzle: &Puzzle, budget: &Budget) -> Result<u64, Flaw> {
    let mut layer = FxHashSet::from_iter([puzzle.start()]);
    let mut positions = 1;
    for _ in 0..puzzle.length() {
        budget.spend(layer.len() as u64)?;
        budget.hold(layer.len() * 10 * size_of_val(&puzzle.start()))?;
        layer = layer
            .iter()
            .flat_map(|&position| puzzle.options(position))
            .map(|(_, next)| next)
            .collect();
        positions += layer.len() as u64;
    }
    require(
        !layer.iter().any(|&position| puzzle.goal().is_met(position)),
        Flaw::Solvable,
    )
    .map(|()| positions)
}
