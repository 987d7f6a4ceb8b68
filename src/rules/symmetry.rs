//! Turns and reflections of a board.

use super::board::moved_to_origin;
use super::{Board, Hole, Holes, Position, Step};

/// A turn or reflection that maps a board onto itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry {
    images: Vec<Hole>,
    mirrored: bool,
}

impl Symmetry {
    pub(super) fn all_of(board: &Board) -> Vec<Self> {
        let lattice = board.lattice();
        let mut found: Vec<Self> = Vec::new();
        for mirrored in [false, true] {
            for turns in 0..lattice.turns() {
                let moved = board
                    .coords()
                    .iter()
                    .map(|&point| lattice.transform(point, mirrored, turns));
                let images: Option<Vec<Hole>> = moved_to_origin(moved.collect())
                    .into_iter()
                    .map(|point| board.hole_at(point))
                    .collect();
                let Some(images) = images else { continue };
                // On a single row, different transforms permute the holes alike.
                if found.iter().all(|known| known.images != images) {
                    found.push(Self { images, mirrored });
                }
            }
        }
        found
    }

    /// Whether this is a reflection rather than a turn.
    pub fn is_reflection(&self) -> bool {
        self.mirrored
    }

    /// The symmetry that undoes this one.
    pub fn inverse(&self) -> Self {
        let mut images = self.images.clone();
        for (index, image) in self.images.iter().enumerate() {
            images[image.index()] = Hole(index as u8);
        }
        Self {
            images,
            mirrored: self.mirrored,
        }
    }

    /// Where a hole goes.
    pub fn hole(&self, hole: Hole) -> Hole {
        self.images[hole.index()]
    }

    /// Where some holes go.
    pub fn holes(&self, holes: Holes) -> Holes {
        holes.iter().map(|hole| self.hole(hole)).collect()
    }

    /// What a position becomes.
    pub fn position(&self, position: Position) -> Position {
        Position::with_doubles(self.holes(position.pegs()), self.holes(position.doubles()))
    }

    /// What a step becomes.
    pub fn step(&self, step: Step) -> Step {
        step.map(|hole| self.hole(hole))
    }
}
