//! What can be known in advance about the positions that a player may reach: the stuff of hints.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::bits::jumps::{ChildBuffer, Direction, JumpGenerator};
use super::bits::word::{Word, with_word};
use super::layers;
use super::layers::stepper::Stepper;
use super::layers::sweep::{self, Complementer, Side};
use super::port_and_sweep;
use super::prove::pagodas::{Pagodas, sample};
use crate::budget::Budget;
use crate::proof::Weights;
use crate::rules::{Position, Puzzle, Rules, Symmetry};

/// The most positions worth a reader's download.
const MOST_POSITIONS: usize = 1_000_000;
const MOST_ENDINGS: usize = 40_000;

/// Tells, for some or all of the positions that can be reached, whether they can still be won.
#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// For some numbers of pegs, the sorted [keys](Self::key) of the winnable positions, each the least of its images.
    pub layers: BTreeMap<usize, Vec<u128>>,
    /// The symmetries under which positions were reduced.
    pub symmetries: Vec<Symmetry>,
    /// If given, a position whose layer is missing is as winnable as its complement under this symmetry.
    pub mirror: Option<Symmetry>,
    /// Pagoda functions, for the positions that no layer covers.
    pub pagodas: Vec<Weights>,
}

impl Outlook {
    /// Works out as much as a fixed amount of work allows, for a solvable puzzle.
    pub fn of(puzzle: &Puzzle) -> Self {
        let budget = &Budget::of_work(u64::MAX);
        match puzzle.rules() {
            Rules::Jumps => with_word!(puzzle.board(), of_jumps(puzzle, budget)),
            Rules::PortAndSweep => of_port_and_sweep(puzzle, budget).unwrap_or_default(),
        }
    }

    /// A position as a number: a bit for each occupied hole in reading order, then one for each with two counters.
    pub fn key(position: Position, holes: usize) -> u128 {
        position.pegs().0 | position.doubles().0.unbounded_shl(holes as u32)
    }
}

fn of_port_and_sweep(puzzle: &Puzzle, budget: &Budget) -> Option<Outlook> {
    let holes = puzzle.board().size();
    // A key has two bits for each hole.
    if holes > 64 {
        return None;
    }
    let mut layers: BTreeMap<usize, Vec<u128>> = BTreeMap::new();
    for position in port_and_sweep::winning(puzzle, &budget.aside())
        .ok()?
        .into_keys()
    {
        layers
            .entry(position.count())
            .or_default()
            .push(Outlook::key(position, holes));
    }
    for keys in layers.values_mut() {
        keys.sort_unstable();
    }
    Some(Outlook {
        layers,
        symmetries: puzzle.board().symmetries()[..1].to_vec(),
        ..Outlook::default()
    })
}

fn of_jumps<W: Word>(puzzle: &Puzzle, budget: &Budget) -> Outlook {
    let generator = JumpGenerator::<W>::new(puzzle.board(), &puzzle.symmetries());
    let mirror = sweep::mirror_of(puzzle);
    let symmetries = puzzle.symmetries().into_iter().cloned().collect();
    if let Some(mut layers) = layers::winning_aside(puzzle, &generator, budget) {
        if mirror.is_some() {
            layers.truncate(puzzle.length() / 2 + 1);
        }
        if layers.iter().map(Vec::len).sum::<usize>() <= MOST_POSITIONS {
            return Outlook {
                layers: keyed(layers),
                symmetries,
                mirror: mirror.cloned(),
                pagodas: Vec::new(),
            };
        }
    }
    Outlook {
        layers: keyed(endings(puzzle, &generator, &budget.aside())),
        symmetries,
        mirror: None,
        pagodas: pagodas(puzzle, &generator, budget),
    }
}

fn keyed<W: Word>(layers: Vec<Vec<W>>) -> BTreeMap<usize, Vec<u128>> {
    let mut keyed = BTreeMap::new();
    for mut layer in layers {
        layer.par_sort_unstable();
        if let Some(first) = layer.first() {
            let keys = layer.iter().map(|pegs| pegs.unpack().0).collect();
            keyed.insert(first.count() as usize, keys);
        }
    }
    keyed
}

/// The last few layers of everything that leads to the goal.
fn endings<W: Word>(puzzle: &Puzzle, generator: &JumpGenerator<W>, budget: &Budget) -> Vec<Vec<W>> {
    let Some(mut back) = Side::back(puzzle, generator) else {
        return Vec::new();
    };

    let mut stepper = Stepper::new(puzzle.board(), generator, budget);
    while back.layers.len() < puzzle.length() && (1..MOST_ENDINGS / 4).contains(&back.last().len())
    {
        if back.advance(&mut stepper).is_err() {
            break;
        }
    }
    let flip = Complementer::new(puzzle, &puzzle.board().symmetries()[0], generator);
    back.layers.iter().map(|layer| flip.layer(layer)).collect()
}

/// Functions against the positions that aimless play leads to.
fn pagodas<W: Word>(
    puzzle: &Puzzle,
    generator: &JumpGenerator<W>,
    budget: &Budget,
) -> Vec<Weights> {
    let mut pagodas = Pagodas::new(puzzle);
    let mut buffer = ChildBuffer::default();
    let mut layer = vec![W::pack(puzzle.start().pegs())];
    for played in 1..puzzle.length() * 2 / 3 {
        generator.expand(&layer, Direction::Forward, &mut buffer);
        layer = buffer.children().to_vec();
        pagodas.prune(&mut layer);
        layer = sample(&layer, 64);
        if 4 * played > puzzle.length() && pagodas.learn(&layer, 2, budget).is_err() {
            break;
        }
    }
    pagodas.functions().to_vec()
}
