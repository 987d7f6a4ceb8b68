//! The layered sweep: every position that lies on some solution, or the knowledge that none does.
//!
//! Searching back from the finish is searching forward with pegs and empty holes exchanged. The two
//! searches meet in the middle, and each then drops whatever does not lead to the other.

use rayon::prelude::*;

use super::stepper::{SHARE, Stepper};
use crate::budget::{Budget, Stop, bytes_of};
use crate::proof::Weights;
use crate::rules::{Goal, Puzzle, Symmetry};
use crate::search::bits::jumps::JumpGenerator;
use crate::search::bits::word::{PackedSymmetry, Word};
use crate::search::prove::pagodas::{Pagodas, sample, turned};

/// One linear program is worth its time for a layer with this many positions.
const POSITIONS_PER_TRY: usize = 6000;
const MOST_TRIES: usize = 12;

/// The goal of a search from the finish, in which pegs stand for empty holes.
pub fn towards_start(puzzle: &Puzzle) -> Puzzle {
    puzzle.with_goal(Goal::Holes(puzzle.empty()))
}

/// The search from one end.
pub struct Side<W> {
    pub layers: Vec<Vec<W>>,
    pagodas: Pagodas,
}

impl<W: Word> Side<W> {
    pub fn front(puzzle: &Puzzle) -> Self {
        Self {
            layers: vec![vec![W::pack(puzzle.start().pegs())]],
            pagodas: Pagodas::new(puzzle),
        }
    }

    /// The search from the finish, in which pegs stand for empty holes. A goal of several pegs anywhere has none.
    pub fn back(puzzle: &Puzzle, generator: &JumpGenerator<W>) -> Option<Self> {
        let finishes = puzzle.finishes()?;
        let holes = puzzle.board().holes();
        let mut first: Vec<W> = finishes
            .into_iter()
            .map(|finish| generator.canonical(W::pack(holes - finish)))
            .collect();
        first.sort_unstable();
        first.dedup();
        Some(Self {
            layers: vec![first],
            pagodas: Pagodas::new(&towards_start(puzzle)),
        })
    }

    pub fn last(&self) -> &[W] {
        &self.layers[self.layers.len() - 1]
    }

    pub fn advance(&mut self, stepper: &mut Stepper<W>, budget: &Budget) -> Result<(), Stop> {
        let mut next = stepper.next(self.last(), &self.pagodas)?;
        let tries = (next.len() / POSITIONS_PER_TRY).min(MOST_TRIES);
        if tries > 0 {
            let known = self.pagodas.functions().len();
            self.pagodas.learn(&sample(&next, 512), tries, budget)?;
            if self.pagodas.functions().len() > known {
                budget.spend_nanos(next.len() as u64 * self.pagodas.nanos_per_test())?;
                self.pagodas.prune(&mut next);
                next.shrink_to_fit();
            }
        }
        stepper.held += bytes_of::<W>(next.len());
        self.layers.push(next);
        Ok(())
    }

    /// Keeps only the positions that lead to `targets`, which are one jump past the last layer.
    fn keep_leading_to(&mut self, targets: Vec<W>, stepper: &mut Stepper<W>) -> Result<(), Stop> {
        self.layers.push(targets);
        for index in (1..self.layers.len()).rev() {
            let kept =
                stepper.leading_to(&self.layers[index], &self.layers[index - 1], &self.pagodas)?;
            stepper.held = stepper
                .held
                .saturating_sub(bytes_of::<W>(self.layers[index - 1].len() - kept.len()));
            self.layers[index - 1] = kept;
        }
        let targets = self.layers.pop().unwrap_or_default();
        stepper.held = stepper.held.saturating_sub(bytes_of::<W>(targets.len()));
        Ok(())
    }
}

/// Exchanges pegs and empty holes, and then applies a symmetry of the board.
pub struct Complementer<'a, W> {
    turn: PackedSymmetry<W>,
    holes: W,
    generator: &'a JumpGenerator<W>,
}

impl<'a, W: Word> Complementer<'a, W> {
    pub fn new(puzzle: &Puzzle, symmetry: &Symmetry, generator: &'a JumpGenerator<W>) -> Self {
        Self {
            turn: PackedSymmetry::new(puzzle.board(), symmetry),
            holes: W::pack(puzzle.board().holes()),
            generator,
        }
    }

    /// [`Self::layer`], paid for and counted among the layers that are kept.
    fn kept(&self, layer: &[W], stepper: &mut Stepper<W>, budget: &Budget) -> Result<Vec<W>, Stop> {
        stepper.held += bytes_of::<W>(layer.len());
        budget.hold(stepper.held)?;
        budget.spend_nanos(2 * self.generator.nanos_to_canonicalise(layer.len() as u64))?;
        Ok(self.layer(layer))
    }

    /// The flipped positions, canonical but not sorted.
    pub fn layer(&self, layer: &[W]) -> Vec<W> {
        let mut flipped = layer.to_vec();
        let flip = |part: &mut [W]| {
            part.iter_mut()
                .for_each(|pegs| *pegs = self.turn.of(*pegs ^ self.holes));
            self.generator.canonicalise(part);
        };
        if flipped.len() <= SHARE {
            flip(&mut flipped)
        } else {
            flipped.par_chunks_mut(SHARE).for_each(flip)
        }
        flipped
    }
}

/// The symmetry that turns a puzzle into its own reverse. With one, half a search serves for the whole.
pub fn mirror_of(puzzle: &Puzzle) -> Option<&Symmetry> {
    let reversed = puzzle.reversed()?;
    puzzle
        .board()
        .symmetries()
        .iter()
        .find(|symmetry| puzzle.turned(symmetry) == reversed)
}

/// The canonical positions that lie on some solution.
pub struct Swept<W> {
    /// One layer for each number of jumps played. All are empty if the puzzle is impossible.
    pub layers: Vec<Vec<W>>,
    /// The pagoda functions that cut the search short.
    pub pagodas: Vec<Weights>,
}

/// Sweeps a puzzle that has at least one jump to play, and whose goal is in the start's class.
pub fn winning<W: Word>(
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    budget: &Budget,
) -> Result<Swept<W>, Stop> {
    let length = puzzle.length();
    let stepper = &mut Stepper::new(puzzle.board(), generator, budget);
    let mut front = Side::front(puzzle);
    let mut pagodas = Vec::new();

    let layers = if let Some(mirror) = mirror_of(puzzle) {
        let flip = Complementer::new(puzzle, mirror, generator);
        (0..length / 2).try_for_each(|_| front.advance(stepper, budget))?;
        front.keep_leading_to(
            flip.kept(&front.layers[(length - 1) / 2], stepper, budget)?,
            stepper,
        )?;
        pagodas.extend(
            front
                .pagodas
                .functions()
                .iter()
                .map(|weights| turned(weights, puzzle.board(), &mirror.inverse())),
        );
        front.layers[..length.div_ceil(2)]
            .iter()
            .rev()
            .map(|layer| flip.kept(layer, stepper, budget))
            .collect::<Result<_, _>>()?
    } else if let Some(mut back) = Side::back(puzzle, generator) {
        let flip = Complementer::new(puzzle, &puzzle.board().symmetries()[0], generator);
        for _ in 1..length {
            if back.last().len() < front.last().len() {
                &mut back
            } else {
                &mut front
            }
            .advance(stepper, budget)?;
        }
        front.keep_leading_to(flip.kept(back.last(), stepper, budget)?, stepper)?;
        back.keep_leading_to(flip.kept(front.last(), stepper, budget)?, stepper)?;
        pagodas.extend_from_slice(back.pagodas.functions());
        back.layers
            .iter()
            .rev()
            .map(|layer| flip.kept(layer, stepper, budget))
            .collect::<Result<_, _>>()?
    } else {
        (0..length).try_for_each(|_| front.advance(stepper, budget))?;
        let finishes = front.layers.pop().unwrap_or_default();
        stepper.held += bytes_of::<W>(finishes.len());
        budget.hold(stepper.held)?;
        front.keep_leading_to(finishes.clone(), stepper)?;
        vec![finishes]
    };
    pagodas.extend_from_slice(front.pagodas.functions());
    front.layers.extend(layers);
    Ok(Swept {
        layers: front.layers,
        pagodas,
    })
}
