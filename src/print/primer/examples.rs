//! Small positions that teach the game on any board. Each is found by playing, forwards or backwards.

use std::sync::Arc;

use crate::draw::{Figure, Mark};
use crate::rules::{Board, Goal, Hole, Holes, Position, Puzzle, Rules, Solution, Step, StepKind};
use crate::search::{Plan, Routine, StageKind, routines};

/// A board with the game that is played on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The board.
    pub board: Arc<Board>,
    /// The rules.
    pub rules: Rules,
}

/// A jump that loses a game which could be won, since it leaves a peg without a neighbour.
pub struct Blunder {
    pub solution: Solution,
    pub jump: Step,
    pub after: Position,
    pub lone_peg: Hole,
}

impl Game {
    pub(super) fn figure(&self, position: Position, mark: Mark) -> Figure {
        Figure {
            rules: self.rules,
            position,
            mark,
            ..Figure::bare(&self.board)
        }
    }

    fn place(&self, hole: Hole) -> (f64, f64) {
        self.board.lattice().place(self.board.coord(hole))
    }

    fn middle_of(&self, holes: Holes) -> (f64, f64) {
        let share = 1.0 / holes.len() as f64;
        let places = holes.iter().map(|hole| self.place(hole));
        places.fold((0.0, 0.0), |sum, at| {
            (sum.0 + at.0 * share, sum.1 + at.1 * share)
        })
    }

    /// How far some holes are from the middle of the board, as a number to sort by.
    fn remoteness(&self, holes: Holes) -> u64 {
        let (x, y) = self.middle_of(self.board.holes());
        let places = holes.iter().map(|hole| self.place(hole));
        let squares = places.map(|at| (at.0 - x) * (at.0 - x) + (at.1 - y) * (at.1 - y));
        (100.0 * squares.sum::<f64>() / holes.len() as f64).round() as u64
    }

    /// The step that is easiest to read: to the right, with room to go the wrong way, and central.
    pub(super) fn plainest(&self, kind: StepKind) -> Option<Step> {
        let steps = self.board.steps(self.rules);
        let is_rightwards = |step: Step| {
            let from = self.board.coord(step.from());
            let to = self.board.coord(step.to());
            from.row == to.row && from.column < to.column
        };
        let has_wrong_way = |step: Step| {
            let is_back = |other: &Step| other.from() == step.over() && other.over() == step.from();
            steps.iter().any(is_back)
        };
        let of_kind = steps.iter().copied().filter(|step| step.kind() == kind);
        of_kind.min_by_key(|&step| {
            let landing = self.remoteness(Holes::only(step.to()));
            (!is_rightwards(step), !has_wrong_way(step), landing)
        })
    }

    /// The positions before and after a step, with only the pegs that it needs.
    pub(super) fn around(&self, step: Step) -> Option<(Position, Position)> {
        let mut before = Position::default();
        for (hole, change) in step.changes().filter(|&(_, change)| change < 0) {
            before = before.changed(hole, -change, self.rules.room())?;
        }
        Some((before, before.after(step)?))
    }

    /// The jumps from the hole that has the most.
    pub(super) fn widest_choice(&self) -> Vec<Step> {
        let from = |hole: Hole| -> Vec<Step> {
            let jumps = self.board.jumps().iter().copied();
            jumps.filter(|jump| jump.from() == hole).collect()
        };
        let mut holes: Vec<Hole> = self.board.holes().iter().collect();
        holes.sort_by_cached_key(|&hole| self.remoteness(Holes::only(hole)));
        let choices = holes.into_iter().rev().map(from);
        choices.max_by_key(Vec::len).unwrap_or_default()
    }

    /// Every game of so many steps that ends with this one, on a star. The most central come first.
    pub(super) fn endings(&self, last: Step, length: usize) -> Vec<Solution> {
        let Some((before, _)) = self.around(last) else {
            return Vec::new();
        };
        let mut games = vec![(before, vec![last])];
        for _ in 1..length {
            let mut longer = Vec::new();
            for (position, steps) in &games {
                for &step in self.board.steps(self.rules) {
                    if let Some(earlier) = position.before(step) {
                        longer.push((earlier, [&[step], &steps[..]].concat()));
                    }
                }
            }
            games = longer;
        }
        games.sort_by_cached_key(|(start, _)| self.remoteness(start.pegs()));
        let goal = Goal::Holes(Holes::only(last.to()));
        let replayed = |(start, steps): (Position, Vec<Step>)| {
            let puzzle = Puzzle::new(self.board.clone(), self.rules, start, goal).ok()?;
            Some(Solution::found(&puzzle, steps))
        };
        games.into_iter().filter_map(replayed).collect()
    }

    /// The blunder whose lone peg is furthest from the others.
    pub(super) fn blunder(&self, last: Step) -> Option<Blunder> {
        let solutions = [self.endings(last, 2), self.endings(last, 3)].concat();
        let blunders = solutions.iter().rev().flat_map(blunders_in);
        blunders.max_by_key(|blunder| {
            let (x, y) = self.place(blunder.lone_peg);
            let others = blunder.after.pegs() - Holes::only(blunder.lone_peg);
            let places = others.iter().map(|hole| self.place(hole));
            let squares =
                places.map(|at| ((at.0 - x) * (at.0 - x) + (at.1 - y) * (at.1 - y)).round() as u64);
            (others.len(), squares.min())
        })
    }

    /// The holes that a peg can leave, but that no jump passes over.
    pub(super) fn corners(&self) -> Holes {
        let jumps = self.board.jumps().iter();
        let starts: Holes = jumps.clone().map(|jump| jump.from()).collect();
        starts - jumps.map(|jump| jump.over()).collect()
    }

    /// One of each kind of purge that fits on the board, as a plan of one stage.
    pub(super) fn purges(&self) -> Vec<Plan> {
        let mut purges = routines(&self.board);
        purges.retain(|routine| routine.kind != StageKind::Jump);
        purges.sort_by_cached_key(|purge| {
            (
                purge.kind,
                purge.needs.full.len(),
                purge.needs.holes().len(),
                purge.changed,
            )
        });
        purges.dedup_by_key(|purge| purge.kind);
        let as_plan = |purge: &Routine| {
            let start = Position::new(purge.needs.full);
            let goal = Goal::Leave((purge.needs.full - purge.changed).len());
            let puzzle = Puzzle::new(self.board.clone(), self.rules, start, goal).ok()?;
            Plan::cut(&Solution::found(&puzzle, purge.steps.iter().copied()), &[0])
        };
        purges.iter().filter_map(as_plan).collect()
    }
}

fn blunders_in(solution: &Solution) -> Vec<Blunder> {
    let puzzle = solution.puzzle();
    let mut blunders = Vec::new();
    for (jump, after) in puzzle.options(puzzle.start()) {
        let is_lone = |&hole: &Hole| (puzzle.board().neighbours(hole) & after.pegs()).is_empty();
        if let Some(lone_peg) = after.pegs().iter().find(is_lone)
            && !has_hope(puzzle, after, lone_peg)
        {
            blunders.push(Blunder {
                solution: solution.clone(),
                jump,
                after,
                lone_peg,
            });
        }
    }
    blunders
}

/// Whether any play ever moves or takes the peg on a hole, or wins with it standing there.
fn has_hope(puzzle: &Puzzle, position: Position, hole: Hole) -> bool {
    let mut options = puzzle.options(position);
    puzzle.is_won(position)
        || options.any(|(step, next)| step.holes().contains(hole) || has_hope(puzzle, next, hole))
}
