//! How pegs lie on a board: what looks composed, and what a player who only keeps them together would do.

use super::sieve::Sieve;
use crate::rules::{Board, Coord, Hole, Holes, Lattice, Position, Puzzle, Rules, Step};
use crate::search::{OddsCalculator, vectorised};

/// How a greedy player keeps the pegs together.
#[derive(Clone, Copy)]
enum Habit {
    LeastSpread,
    MostContact,
}

pub struct Terrain {
    playing: Sieve,
    taking_back: Sieve,
    neighbours: Vec<Holes>,
    /// Neighbours, and the holes that touch at a corner.
    surroundings: Vec<Holes>,
    /// Twice the horizontal place, and the row. `row_scale` times a row's square makes the two alike.
    places: Vec<(i64, i64)>,
    row_scale: i64,
}

impl Terrain {
    pub fn new(board: &Board, rules: Rules) -> Self {
        let surroundings = |hole| {
            let diagonals = board.lattice().diagonals().iter();
            let corners =
                diagonals.filter_map(|&way| board.hole_at(board.coord(hole).along(way, 1)));
            board.neighbours(hole) | corners.collect()
        };
        let place = |&point: &Coord| {
            (
                (2.0 * board.lattice().place(point).0) as i64,
                point.row.into(),
            )
        };
        Self {
            playing: Sieve::for_playing(board, board.steps(rules)),
            taking_back: Sieve::for_taking_back(board, board.steps(rules)),
            neighbours: board
                .holes()
                .iter()
                .map(|hole| board.neighbours(hole))
                .collect(),
            surroundings: board.holes().iter().map(surroundings).collect(),
            places: board.coords().iter().map(place).collect(),
            row_scale: match board.lattice() {
                Lattice::Square => 4,
                Lattice::Triangular => 3,
            },
        }
    }

    /// Calls `visit` with each step that could have led to a position, and the position before it.
    #[inline(always)]
    pub fn for_each_origin(&self, position: Position, mut visit: impl FnMut(Step, Position)) {
        self.taking_back.sift(
            position,
            #[inline(always)]
            |step| {
                if let Some(before) = position.before(step) {
                    visit(step, before);
                }
            },
        );
    }

    /// Calls `visit` with each step that is legal in a position, and its result.
    #[inline(always)]
    pub fn for_each_option(&self, position: Position, mut visit: impl FnMut(Step, Position)) {
        self.playing.sift(
            position,
            #[inline(always)]
            |step| {
                if let Some(after) = position.after(step) {
                    visit(step, after);
                }
            },
        );
    }

    /// How many of the pegs are next to a hole.
    #[inline(always)]
    pub fn company(&self, hole: Hole, pegs: Holes) -> usize {
        (self.neighbours[hole.index()] & pegs).len()
    }

    /// Twice the number of neighbouring pairs.
    pub fn contact(&self, pegs: Holes) -> usize {
        pegs.iter().map(|hole| self.company(hole, pegs)).sum()
    }

    /// Whether the pegs hang together, if only by their corners.
    pub fn is_one_group(&self, pegs: Holes) -> bool {
        let mut group: Holes = pegs.iter().take(1).collect();
        loop {
            let grown = group.iter().fold(group, |grown, hole| {
                grown | (self.surroundings[hole.index()] & pegs)
            });
            if grown == group {
                return group == pegs;
            }
            group = grown;
        }
    }

    /// The pegs that touch no other, even at a corner.
    pub fn lone_pegs(&self, pegs: Holes) -> Holes {
        let is_alone = |hole: &Hole| (self.surroundings[hole.index()] & pegs).is_empty();
        pegs.iter().filter(is_alone).collect()
    }

    /// In proportion to the square of the distance between two holes.
    pub fn squared_distance(&self, one: Hole, other: Hole) -> i64 {
        let across = self.places[one.index()].0 - self.places[other.index()].0;
        let down = self.places[one.index()].1 - self.places[other.index()].1;
        across * across + self.row_scale * down * down
    }

    /// How a step changes the sum of the squared distances between all pairs of pegs, but for a part that all
    /// steps from the position share. `middle` is the sum of the pegs' places before it.
    #[inline(always)]
    fn spreading(&self, step: Step, middle: (i64, i64), pegs_left: usize) -> i64 {
        let (mut x, mut y) = middle;
        let mut squares = 0;
        for (hole, change) in step.changes() {
            let (across, down) = self.places[hole.index()];
            let change = i64::from(change);
            x += change * across;
            y += change * down;
            squares += change * (across * across + self.row_scale * down * down);
        }
        pegs_left as i64 * squares - x * x - self.row_scale * y * y
    }

    #[inline(always)]
    fn sum_of_places(&self, position: Position) -> (i64, i64) {
        let holes = position.pegs().iter().chain(position.doubles().iter());
        let places = holes.map(|hole| self.places[hole.index()]);
        places.fold((0, 0), |(x, y), (across, down)| (x + across, y + down))
    }

    /// How many pairs of neighbours a step costs.
    #[inline(always)]
    fn contact_lost(&self, mut pegs: Holes, after: Holes) -> i64 {
        let mut lost = 0;
        for hole in (pegs - after).iter() {
            pegs = pegs - Holes::only(hole);
            lost += self.company(hole, pegs) as i64;
        }
        for hole in (after - pegs).iter() {
            lost -= self.company(hole, after) as i64;
        }
        lost
    }

    /// Whether always keeping the pegs closest together can win, by most contact or by least spread, however ties fall.
    pub fn is_solved_by_greedy_play(&self, puzzle: &Puzzle, calculator: &OddsCalculator) -> bool {
        let mut habits = [Habit::LeastSpread, Habit::MostContact].into_iter();
        habits.any(|habit| vectorised!(self.wins_by(habit, puzzle, calculator)))
    }

    #[inline(always)]
    fn wins_by(&self, habit: Habit, puzzle: &Puzzle, calculator: &OddsCalculator) -> bool {
        let mut layer = vec![puzzle.start()];
        let mut next = Vec::new();
        for played in 1..=puzzle.length() {
            let pegs_left = puzzle.start().count() - played;
            for position in layer.drain(..) {
                let middle = self.sum_of_places(position);
                let first = next.len();
                let mut least = i64::MAX;
                self.for_each_option(
                    position,
                    #[inline(always)]
                    |step, after| {
                        let looseness = match habit {
                            Habit::LeastSpread => self.spreading(step, middle, pegs_left),
                            Habit::MostContact => self.contact_lost(position.pegs(), after.pegs()),
                        };
                        if looseness < least {
                            least = looseness;
                            next.truncate(first);
                        }
                        if looseness == least {
                            next.push(after);
                        }
                    },
                );
            }
            next.retain(|&position| !calculator.knows_to_be_lost(puzzle, position));
            next.sort_unstable();
            next.dedup();
            std::mem::swap(&mut layer, &mut next);
        }
        layer.into_iter().any(|position| puzzle.is_won(position))
    }
}
