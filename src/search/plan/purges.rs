//! Deriving purges from the shapes of their blocks, and fitting them to a board.

use std::collections::BTreeMap;

use super::stages::StageKind;
use crate::rules::{Board, Coord, Holes, Hop, Lattice, Position, Rules, Step};

/// A block to clear, and how many holes outside it a purge may borrow.
struct Shape {
    kind: StageKind,
    rows: &'static [&'static str],
    borrowed: usize,
}

const fn shape(kind: StageKind, rows: &'static [&'static str], borrowed: usize) -> Shape {
    Shape {
        kind,
        rows,
        borrowed,
    }
}

/// A shape that a lattice cannot clear gives no purge there.
const SHAPES: [Shape; 5] = [
    shape(StageKind::ThreePurge, &["ooo"], 2),
    shape(StageKind::TrianglePurge, &["oo", ".o"], 3),
    shape(StageKind::SixPurge, &["ooo", "ooo"], 2),
    // On the triangular lattice one L has a sharp corner, and the other a blunt one.
    shape(StageKind::LPurge, &["oooo", "o", "o"], 2),
    shape(StageKind::LPurge, &["oooo", "...o", "...o"], 2),
];

/// How far a jump that touches a block can reach beyond it.
const MARGIN: i32 = 2;
/// The side of a patch of lattice that holds any block with its margin.
const PATCH: i32 = 4 + 2 * MARGIN;

/// What some jumps need of a position. They do not touch its other holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Needs {
    pub full: Holes,
    pub empty: Holes,
}

impl Needs {
    pub fn holes(self) -> Holes {
        self.full | self.empty
    }

    /// With whatever one more jump needs of the holes that have not been touched yet.
    fn with(self, jump: Step) -> Self {
        let landing = Holes::only(jump.to());
        let fresh = jump.holes() - self.holes();
        Self {
            full: self.full | (fresh - landing),
            empty: self.empty | (fresh & landing),
        }
    }
}

/// A jump or a purge at one place on a board.
pub struct Routine {
    pub kind: StageKind,
    pub steps: Vec<Step>,
    pub needs: Needs,
    /// The holes that end otherwise than they began.
    pub changed: Holes,
}

impl Routine {
    pub fn new(kind: StageKind, steps: Vec<Step>) -> Self {
        let mut changed = Holes::NONE;
        let mut needs = Needs {
            full: Holes::NONE,
            empty: Holes::NONE,
        };
        for &step in &steps {
            needs = needs.with(step);
            changed = changed ^ step.holes();
        }
        Self {
            kind,
            steps,
            needs,
            changed,
        }
    }
}

/// Every jump of a board, and every purge wherever it fits.
pub fn routines(board: &Board) -> Vec<Routine> {
    let jumps = board.jumps().iter();
    let mut routines: Vec<Routine> = jumps
        .map(|&jump| Routine::new(StageKind::Jump, vec![jump]))
        .collect();
    let mut purges = BTreeMap::new();
    for shape in &SHAPES {
        for hops in derive(board.lattice(), shape) {
            for steps in placements(board, &hops) {
                let purge = Routine::new(shape.kind, steps);
                purges.entry((purge.changed, purge.needs)).or_insert(purge);
            }
        }
    }
    routines.extend(purges.into_values());
    routines
}

/// One way to clear a block for each choice of borrowed holes that allows any.
fn derive(lattice: Lattice, shape: &Shape) -> Vec<Vec<Hop>> {
    let points = (0..PATCH * PATCH).map(|at| Coord::new(at % PATCH, at / PATCH));
    let patch = Board::new(lattice, points).expect("the patch is a board");
    let mut block = Holes::NONE;
    for (row, marks) in (MARGIN..).zip(shape.rows) {
        let pegs = (MARGIN..).zip(marks.chars()).filter(|&(_, c)| c == 'o');
        let holes = pegs.filter_map(|(column, _)| patch.hole_at(Coord::new(column, row)));
        block = block | holes.collect();
    }
    let mut jumps = patch.jumps().to_vec();
    jumps.retain(|jump| !(jump.holes() & block).is_empty());
    let mut search = Derivation {
        block,
        most_holes: block.len() + shape.borrowed,
        jumps: &jumps,
        played: Vec::new(),
        found: BTreeMap::new(),
    };
    let needs = Needs {
        full: block,
        empty: Holes::NONE,
    };
    search.extend(block, needs);
    let as_hops = |steps: Vec<Step>| steps.iter().map(|&step| Hop::of(&patch, step)).collect();
    search.found.into_values().map(as_hops).collect()
}

/// Tries all play on a block. A hole outside it is taken to hold whatever its first jump needs.
struct Derivation<'a> {
    block: Holes,
    most_holes: usize,
    jumps: &'a [Step],
    played: Vec<Step>,
    found: BTreeMap<Needs, Vec<Step>>,
}

impl Derivation<'_> {
    fn extend(&mut self, pegs: Holes, needs: Needs) {
        if self.played.len() == self.block.len() {
            if pegs == needs.full - self.block {
                self.keep(needs);
            }
            return;
        }
        for &jump in self.jumps {
            let wider = needs.with(jump);
            if wider.holes().len() > self.most_holes {
                continue;
            }
            let position = Position::new(pegs | (wider.full - needs.full));
            if let Some(next) = position.after(jump) {
                self.played.push(jump);
                self.extend(next.pegs(), wider);
                self.played.pop();
            }
        }
    }

    /// The order with the fewest moves is the easiest to remember.
    fn keep(&mut self, needs: Needs) {
        let moves = |steps: &[Step]| steps.chunk_by(|&last, step| step.continues(last)).count();
        let known = self.found.get(&needs);
        if known.is_none_or(|known| moves(&self.played) < moves(known)) {
            self.found.insert(needs, self.played.clone());
        }
    }
}

/// Some jumps, turned, reflected and moved in every way that keeps them on a board.
fn placements(board: &Board, hops: &[Hop]) -> Vec<Vec<Step>> {
    let lattice = board.lattice();
    let mut placements = Vec::new();
    for mirrored in [false, true] {
        for turns in 0..lattice.turns() {
            let offset = |point: Coord| {
                let from_first = point.along(hops[0].from, -1);
                lattice.transform(from_first, mirrored, turns)
            };
            let offsets: Vec<_> = hops
                .iter()
                .map(|hop| (offset(hop.from), offset(hop.to)))
                .collect();
            for first in board.coords() {
                let steps = offsets.iter().map(|&(from, to)| {
                    let from = first.along(from, 1);
                    let to = first.along(to, 1);
                    Hop { from, to }.step(board, Rules::Jumps).ok()
                });
                placements.extend(steps.collect::<Option<Vec<Step>>>());
            }
        }
    }
    placements
}
