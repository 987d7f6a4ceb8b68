//! Which jumps and purges can be played in a position, by byte-table look-ups.

use std::array;

use super::purges::{Routine, routines};
use super::stages::Plan;
use crate::budget::{Budget, Stop, bytes_of};
use crate::rules::{Board, Hole, Holes, Puzzle};
use crate::search::bits::word::{ByteTable, PackedSymmetry, Word};

/// What it costs to derive the purges, whatever the board.
const NANOS_TO_DERIVE: u64 = 5_000_000;
/// What it costs to place one purge and enter it in the tables, for each hole of the board.
const NANOS_TO_PLACE: usize = 30;

const WORDS: usize = 4;
/// One bit for each routine of a group.
type Mask = [u64; WORDS];

#[inline(always)]
fn either(left: Mask, right: Mask) -> Mask {
    array::from_fn(|word| left[word] | right[word])
}

/// As many routines as one look-up tests. All have the same number of jumps.
pub struct Group<W> {
    pub jumps: usize,
    /// What each routine does to a position.
    changes: Vec<W>,
    members: Mask,
    barred_by_pegs: ByteTable<Mask>,
    barred_by_gaps: ByteTable<Mask>,
    holes: W,
}

impl<W: Word> Group<W> {
    fn new(routines: &[Routine], holes: Holes) -> Self {
        let mask = |is_in: &dyn Fn(&Routine) -> bool| {
            let mut mask = [0; WORDS];
            for (index, routine) in routines.iter().enumerate() {
                mask[index / 64] |= u64::from(is_in(routine)) << (index % 64);
            }
            mask
        };
        let table = |needed: fn(&Routine) -> Holes| {
            let of_hole = |hole| mask(&|routine| needed(routine).contains(Hole(hole as u8)));
            ByteTable::new(holes.len(), [0; WORDS], of_hole, either)
        };
        Self {
            jumps: routines[0].steps.len(),
            changes: routines.iter().map(|one| W::pack(one.changed)).collect(),
            members: mask(&|_| true),
            barred_by_pegs: table(|routine| routine.needs.empty),
            barred_by_gaps: table(|routine| routine.needs.full),
            holes: W::pack(holes),
        }
    }

    /// Adds the result of each routine that can be played.
    #[inline(always)]
    pub fn expand(&self, pegs: W, children: &mut Vec<W>) {
        let barred = either(
            self.barred_by_pegs.get(pegs, either),
            self.barred_by_gaps.get(pegs ^ self.holes, either),
        );
        for (word, (members, barred)) in self.members.into_iter().zip(barred).enumerate() {
            let mut playable = members & !barred;
            while playable != 0 {
                let index = 64 * word + playable.trailing_zeros() as usize;
                children.push(pegs ^ self.changes[index]);
                playable &= playable - 1;
            }
        }
    }
}

/// All that a stage of a puzzle can be. The same routines serve its reverse.
pub struct Repertoire<'a, W> {
    puzzle: &'a Puzzle,
    routines: Vec<Routine>,
    pub groups: Vec<Group<W>>,
    symmetries: Vec<PackedSymmetry<W>>,
}

impl<'a, W: Word> Repertoire<'a, W> {
    pub fn new(puzzle: &'a Puzzle, budget: &Budget) -> Result<Self, Stop> {
        let board = puzzle.board();
        budget.spend_nanos(NANOS_TO_DERIVE)?;
        let mut routines = routines(board);
        budget.spend_nanos((routines.len() * board.size() * NANOS_TO_PLACE) as u64)?;
        budget.hold(bytes_for(board, routines.len()))?;
        routines.sort_by_key(|routine| routine.steps.len());
        let groups = routines
            .chunk_by(|one, other| one.steps.len() == other.steps.len())
            .flat_map(|alike| alike.chunks(64 * WORDS))
            .map(|group| Group::new(group, board.holes()))
            .collect();
        let symmetries = puzzle.symmetries()[1..]
            .iter()
            .map(|symmetry| PackedSymmetry::new(board, symmetry))
            .collect();
        Ok(Self {
            puzzle,
            routines,
            groups,
            symmetries,
        })
    }

    pub fn bytes(&self) -> u64 {
        bytes_for(self.puzzle.board(), self.routines.len())
    }

    /// What it costs to try one group on some parents, and to take their children's least images.
    pub fn nanos_to_expand(&self, parents: usize, children: usize) -> u64 {
        let look_ups = self.puzzle.board().size().div_ceil(8);
        let per_child = 4 + self.symmetries.len() * look_ups;
        (parents * (10 + 4 * look_ups) + children * per_child) as u64
    }

    /// The fewest stages that could make so many jumps.
    pub fn fewest_stages(&self, jumps: usize) -> usize {
        jumps.div_ceil(self.groups.last().map_or(1, |group| group.jumps))
    }

    /// The least image of a position, under the symmetries of the puzzle.
    #[inline(always)]
    pub fn least(&self, pegs: W) -> W {
        let images = self.symmetries.iter().map(|symmetry| symmetry.of(pegs));
        images.fold(pegs, W::min)
    }

    /// A position as the beam from the other end knows it.
    pub fn opposite(&self, pegs: W) -> W {
        self.least(pegs ^ W::pack(self.puzzle.board().holes()))
    }

    /// The plan that passes through these least images, of which the first is the start.
    pub fn plan_through(&self, path: &[W]) -> Plan {
        let mut pegs = self.puzzle.start().pegs();
        let mut parts = Vec::new();
        for &next in &path[1..] {
            let leads_on = |routine: &&Routine| {
                let needs = routine.needs;
                pegs & needs.holes() == needs.full
                    && self.least(W::pack(pegs ^ routine.changed)) == next
            };
            let routine = self.routines.iter().find(leads_on);
            let routine = routine.expect("a routine leads to each position of a path");
            pegs = pegs ^ routine.changed;
            parts.push((routine.kind, &routine.steps[..]));
        }
        Plan::found(self.puzzle, &parts)
    }
}

/// The memory for so many routines, with their steps and their tables.
fn bytes_for(board: &Board, routines: usize) -> u64 {
    // Each of the three lengths of routine may end in a group that is not full.
    let groups = routines / (64 * WORDS) + 3;
    let tables = 2 * groups * board.size().div_ceil(8);
    bytes_of::<[Mask; 256]>(tables) + bytes_of::<Routine>(2 * routines)
}
