//! Making starts: by playing backwards from a finish, or by growing a symmetric figure.

use std::ops::RangeInclusive;

use super::dice::Dice;
use super::terrain::Terrain;
use super::{Level, Request};
use crate::rules::{Board, Class, Coord, Goal, Hole, Holes, Position, Puzzle, Rules, Step};

/// A puzzle to be measured. It comes with a solution if it was made by playing backwards.
pub struct Candidate {
    pub puzzle: Puzzle,
    pub steps: Option<Vec<Step>>,
    /// If given, this is only the seed of a unique puzzle.
    pub aim: Option<Aim>,
}

/// What a seed should grow into.
pub struct Aim {
    pub level: Level,
    pub pegs: RangeInclusive<usize>,
    pub attempt: u64,
}

pub struct Composer<'a> {
    request: &'a Request,
    pub terrain: Terrain,
    /// The holes that a step can land on.
    landings: Vec<Hole>,
}

impl<'a> Composer<'a> {
    pub fn new(request: &'a Request) -> Self {
        let landings: Holes = request
            .board
            .steps(request.rules)
            .iter()
            .map(|step| step.to())
            .collect();
        Self {
            request,
            terrain: Terrain::new(&request.board, request.rules),
            landings: landings.iter().collect(),
        }
    }

    /// A candidate with this many pegs. The more `drafts` it is chosen from, the more composed it looks.
    pub fn compose(&self, pegs: usize, drafts: usize, dice: &mut Dice) -> Option<Candidate> {
        let Request {
            board,
            rules,
            finish,
            anywhere,
            symmetric,
            ..
        } = self.request;
        let puzzle = |start, finish| {
            let goal = if *anywhere {
                Goal::Leave(1)
            } else {
                Goal::Holes(finish)
            };
            Puzzle::derived(board.clone(), *rules, start, goal)
        };
        if *symmetric {
            let start = (0..20).find_map(|_| {
                self.figure(pegs, dice)
                    .and_then(|start| Some((start, self.finish_for(start, dice)?)))
            })?;
            return Some(Candidate {
                puzzle: puzzle(start.0, start.1),
                steps: None,
                aim: None,
            });
        }
        let finish = finish.or_else(|| dice.pick(&self.landings).copied().map(Holes::only))?;
        // So many pegs look composed anyway, and the densest of several would be far slower to grade.
        let drafts = if pegs > finish.len() + 16 { 1 } else { drafts };
        let walks = (0..drafts).filter_map(|_| self.walk_back(Position::new(finish), pegs, dice));
        let (start, steps) = walks.max_by_key(|(start, _)| {
            (
                self.terrain.is_one_group(start.pegs()),
                self.terrain.contact(start.pegs()),
            )
        })?;
        Some(Candidate {
            puzzle: puzzle(start, finish),
            steps: Some(steps),
            aim: None,
        })
    }

    fn walk_back(
        &self,
        finish: Position,
        pegs: usize,
        dice: &mut Dice,
    ) -> Option<(Position, Vec<Step>)> {
        let mut position = finish;
        let mut steps = Vec::with_capacity(pegs);
        let mut options = Vec::with_capacity(32);
        while position.count() < pegs {
            options.clear();
            // Pegs that come back next to others make a figure; pegs that leave others behind make litter.
            options.extend(self.terrain.origins(position).map(|(step, before)| {
                let company = |hole| self.terrain.company(hole, before.pegs());
                (
                    step,
                    1 << (company(step.from()) + company(step.over()) + 5)
                        .saturating_sub(company(step.to())),
                )
            }));
            let step = dice.pick_weighted(&options)?;
            position = position.before(step)?;
            steps.push(step);
        }
        steps.reverse();
        Some((position, steps))
    }

    fn finish_for(&self, start: Position, dice: &mut Dice) -> Option<Holes> {
        let board = &self.request.board;
        let class = (self.request.rules == Rules::Jumps).then(|| Class::of(board, start.pegs()));
        let in_class =
            |finish: &Holes| class.is_none_or(|class| class == Class::of(board, *finish));
        match self.request.finish {
            Some(finish) => Some(finish).filter(in_class),
            None => dice
                .pick(
                    &self
                        .landings
                        .iter()
                        .copied()
                        .map(Holes::only)
                        .filter(in_class)
                        .collect::<Vec<_>>(),
                )
                .copied(),
        }
    }

    /// Grows a figure one orbit of holes at a time.
    fn figure(&self, pegs: usize, dice: &mut Dice) -> Option<Position> {
        let orbits = orbits(&self.request.board, dice);
        let mut figure = Position::default();
        let room = self.request.rules.room();
        while figure.count() < pegs {
            let grow = |orbit: &Holes| {
                let grown = orbit
                    .iter()
                    .try_fold(figure, |grown, hole| grown.changed(hole, 1, room))
                    .filter(|grown| grown.count() <= pegs)?;
                let company = self.terrain.company(orbit.iter().next()?, grown.pegs());
                // Touching two pegs is likelier than touching one, but filling every gap makes dull blocks.
                self.terrain
                    .is_one_group(grown.pegs())
                    .then_some((grown, [1, 4, 6][company.min(2)]))
            };
            figure = dice.pick_weighted(&orbits.iter().filter_map(grow).collect::<Vec<_>>())?;
        }
        Some(figure)
    }
}

/// The orbits of one random symmetry: the board's own if it has any, or else a mirror or turn about one of its holes.
fn orbits(board: &Board, dice: &mut Dice) -> Vec<Holes> {
    let own = dice.pick(&board.symmetries()[1..]);
    let lattice = board.lattice();
    let centre = board.coords()[dice.below(board.size())];
    let (is_mirror, turns) = if dice.below(4) == 0 {
        (false, lattice.turns() / 2)
    } else {
        (true, dice.below(lattice.turns()))
    };
    let about_centre = |point: Coord| {
        centre.along(
            lattice.transform(point.along(centre, -1), is_mirror, turns),
            1,
        )
    };
    let image = |hole| {
        own.map_or_else(
            || board.hole_at(about_centre(board.coord(hole))),
            |symmetry| Some(symmetry.hole(hole)),
        )
    };
    let orbit = |first: Hole| {
        let mut orbit = Holes::only(first);
        let mut hole = image(first)?;
        while hole != first {
            (orbit, hole) = (orbit | Holes::only(hole), image(hole)?);
        }
        Some(orbit).filter(|orbit| orbit.iter().next() == Some(first))
    };
    board.holes().iter().filter_map(orbit).collect()
}
