//! Making starts: by playing backwards from a finish, or by growing a symmetric figure.

use std::ops::RangeInclusive;

use super::dice::Dice;
use super::terrain::Terrain;
use super::{Idea, IdeaFinder, Level, Request};
use crate::rules::{Board, Class, Coord, Goal, Hole, Holes, Position, Puzzle, Rules, Step};
use crate::search::{Routine, vectorised};

/// How many symmetric figures to grow before giving up on one with a possible finish.
const MOST_FIGURES: usize = 20;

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
    /// The idea that was asked for, and what tests it.
    pub idea: Option<(Idea, IdeaFinder)>,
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
            idea: request
                .idea
                .map(|idea| (idea, IdeaFinder::new(&request.board))),
            landings: landings.iter().collect(),
        }
    }

    /// Whether the idea, if one was asked for, can occur in this game on this board.
    pub fn has_room_for_idea(&self) -> bool {
        match (&self.idea, self.request.rules) {
            (None, _) => true,
            (Some((idea, finder)), Rules::Jumps) => finder.fits(*idea),
            (Some(_), Rules::PortAndSweep) => false,
        }
    }

    /// Growing a seed adds any jumps at its start, which would spoil what was built into it.
    pub fn can_grow_seeds(&self) -> bool {
        let is_built_in = |idea: Idea| idea == Idea::OneMove || idea.purge().is_some();
        !self.request.symmetric && !self.request.idea.is_some_and(is_built_in)
    }

    /// A candidate with this many pegs. The more `drafts` it is chosen from, the more composed it looks.
    pub fn compose(&self, pegs: usize, drafts: usize, dice: &mut Dice) -> Option<Candidate> {
        if self.request.symmetric {
            self.compose_symmetric(pegs, dice)
        } else {
            self.compose_backwards(pegs, drafts, dice)
        }
    }

    fn compose_symmetric(&self, pegs: usize, dice: &mut Dice) -> Option<Candidate> {
        for _ in 0..MOST_FIGURES {
            if let Some(start) = self.figure(pegs, dice)
                && let Some(finish) = self.finish_for(start, dice)
            {
                return Some(self.candidate(start, finish, None));
            }
        }
        None
    }

    fn compose_backwards(&self, pegs: usize, drafts: usize, dice: &mut Dice) -> Option<Candidate> {
        let finish = match self.request.finish {
            Some(finish) => finish,
            None => Holes::only(*dice.pick(&self.landings)?),
        };
        // So many pegs look composed anyway, and the densest of several would be far slower to grade.
        let drafts = if pegs > finish.len() + 16 { 1 } else { drafts };
        let mut walks = Vec::with_capacity(drafts);
        for _ in 0..drafts {
            if let Some(walk) = self.draft(Position::new(finish), pegs, dice) {
                walks.push(walk);
            }
        }
        let is_well_grouped = |pegs: Holes| match self.request.idea {
            Some(Idea::StrayPeg) => self.terrain.lone_pegs(pegs).len() == 1,
            _ => self.terrain.is_one_group(pegs),
        };
        let composure = |pegs: Holes| (is_well_grouped(pegs), self.terrain.contact(pegs));
        let (start, steps) = walks
            .into_iter()
            .max_by_key(|(start, _)| composure(start.pegs()))?;
        Some(self.candidate(start, finish, Some(steps)))
    }

    fn candidate(&self, start: Position, finish: Holes, steps: Option<Vec<Step>>) -> Candidate {
        let goal = if self.request.anywhere {
            Goal::Leave(1)
        } else {
            Goal::Holes(finish)
        };
        let puzzle = Puzzle::derived(self.request.board.clone(), self.request.rules, start, goal);
        Candidate {
            puzzle,
            steps,
            aim: None,
        }
    }

    /// A start and its solution. Hardly any would begin with a purge by luck, so that is played backwards whole.
    fn draft(
        &self,
        finish: Position,
        pegs: usize,
        dice: &mut Dice,
    ) -> Option<(Position, Vec<Step>)> {
        let with_purge = self
            .idea
            .as_ref()
            .filter(|(idea, _)| idea.purge().is_some());
        let Some((idea, finder)) = with_purge else {
            return self.walk_back(finish, pegs, dice);
        };
        let (rest, steps) = self.walk_back(finish, pegs.checked_sub(idea.block_size())?, dice)?;
        let leaves_rest = |purge: &&Routine| {
            rest.pegs() & purge.needs.holes() == purge.needs.full - purge.changed
        };
        let purges: Vec<_> = finder.purges(*idea).iter().filter(leaves_rest).collect();
        let purge = dice.pick(&purges)?;
        let start = Position::new(rest.pegs() | purge.changed);
        (start.count() == pegs).then(|| (start, [&purge.steps[..], &steps].concat()))
    }

    fn walk_back(
        &self,
        finish: Position,
        pegs: usize,
        dice: &mut Dice,
    ) -> Option<(Position, Vec<Step>)> {
        let mut position = finish;
        let mut steps: Vec<Step> = Vec::with_capacity(pegs);
        let mut options = Vec::with_capacity(32);
        while position.count() < pegs {
            options.clear();
            // Pegs that come back next to others make a figure; pegs that leave others behind make litter.
            vectorised!(self.terrain.for_each_origin(
                position,
                #[inline(always)]
                |step, before| {
                    let company = |hole| self.terrain.company(hole, before.pegs());
                    let appeal = (company(step.from()) + company(step.over()) + 5)
                        .saturating_sub(company(step.to()));
                    options.push((step, 1 << appeal));
                }
            ));
            if self.request.idea == Some(Idea::OneMove)
                && let Some(next) = steps.last()
            {
                options.retain(|&(step, _)| next.continues(step));
            }
            let step = dice.pick_weighted(&options)?;
            position = position.before(step)?;
            steps.push(step);
        }
        steps.reverse();
        Some((position, steps))
    }

    fn finish_for(&self, start: Position, dice: &mut Dice) -> Option<Holes> {
        let board = &self.request.board;
        let class = Class::of(board, start.pegs());
        let is_possible = |finish: &Holes| match self.request.rules {
            Rules::Jumps => Class::of(board, *finish) == class,
            Rules::PortAndSweep => true,
        };
        if let Some(finish) = self.request.finish {
            return is_possible(&finish).then_some(finish);
        }
        let singles = self.landings.iter().copied().map(Holes::only);
        let finishes: Vec<Holes> = singles.filter(is_possible).collect();
        dice.pick(&finishes).copied()
    }

    /// Grows a figure one orbit of holes at a time.
    fn figure(&self, pegs: usize, dice: &mut Dice) -> Option<Position> {
        // Touching two pegs is likelier than touching one, but filling every gap makes dull blocks.
        const APPEAL_BY_COMPANY: [usize; 3] = [1, 4, 6];
        let orbits = orbits(&self.request.board, dice);
        let room = self.request.rules.room();
        let mut figure = Position::default();
        while figure.count() < pegs {
            let grow = |orbit: &Holes| {
                let grown = orbit
                    .iter()
                    .try_fold(figure, |grown, hole| grown.changed(hole, 1, room))?;
                if grown.count() > pegs || !self.terrain.is_one_group(grown.pegs()) {
                    return None;
                }
                let company = self.terrain.company(orbit.iter().next()?, grown.pegs());
                Some((grown, APPEAL_BY_COMPANY[company.min(2)]))
            };
            let options: Vec<_> = orbits.iter().filter_map(grow).collect();
            figure = dice.pick_weighted(&options)?;
        }
        Some(figure)
    }
}

/// The orbits of one random symmetry: the board's own if it has any, or else a mirror or turn about one of its holes.
fn orbits(board: &Board, dice: &mut Dice) -> Vec<Holes> {
    let own = dice.pick(&board.symmetries()[1..]);
    let lattice = board.lattice();
    let centre = board.coords()[dice.below(board.size())];
    let is_mirror = dice.below(4) != 0;
    let turns = if is_mirror {
        dice.below(lattice.turns())
    } else {
        lattice.turns() / 2
    };
    let about_centre = |point: Coord| {
        let offset = lattice.transform(point.along(centre, -1), is_mirror, turns);
        centre.along(offset, 1)
    };
    let image = |hole| match own {
        Some(symmetry) => Some(symmetry.hole(hole)),
        None => board.hole_at(about_centre(board.coord(hole))),
    };
    let orbit = |first: Hole| {
        let mut orbit = Holes::only(first);
        let mut hole = image(first)?;
        while hole != first {
            orbit = orbit | Holes::only(hole);
            hole = image(hole)?;
        }
        // Each orbit is listed once, under its first hole.
        (orbit.iter().next() == Some(first)).then_some(orbit)
    };
    board.holes().iter().filter_map(orbit).collect()
}
