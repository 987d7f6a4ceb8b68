//! Keeping the likeliest drafts, and choosing among them.

use std::cmp::Reverse;

use super::draft::{Draft, Fit};
use crate::notation::Repair;
use crate::notation::import::notation::{Names, Naming};
use crate::rules::{Fault, Holes, Position, Puzzle, Solution};

/// Short games fit many boards equally well, and each must be compared with the known puzzles.
const MOST_FAILURES: usize = 150;
const MOST_REPAIRS_TRIED: usize = 16;
/// A shorter game could be found by chance, or be one slip from a puzzle by chance.
pub const TELLING_LENGTH: usize = 4;

/// A draft, with the puzzle that it is taken to be for.
#[derive(Clone)]
pub struct Candidate<'a> {
    pub draft: Draft<'a>,
    pub puzzle: Puzzle,
    /// Whether the puzzle is a known one, rather than the context's.
    pub is_recognised: bool,
}

impl<'a> Candidate<'a> {
    fn of(draft: Draft<'a>) -> Self {
        Self {
            puzzle: draft.placed.context.puzzle_for(draft.hops[0]),
            draft,
            is_recognised: false,
        }
    }

    pub fn replay(&self) -> Result<Solution, Fault> {
        Solution::replay(&self.puzzle, self.draft.hops.iter().copied())
    }

    /// Where in the text the puzzle is solved, if the jumps go on after that.
    fn solved_early(&self) -> Option<usize> {
        let length = self.puzzle.length();
        if length < TELLING_LENGTH || length >= self.draft.hops.len() {
            return None;
        }
        Solution::replay(&self.puzzle, self.draft.hops[..length].iter().copied()).ok()?;
        Some(self.draft.span(self.draft.jumps().nth(length - 1)?).end)
    }

    /// The empty hole is taken from the first jump, and so is wrong if the slip is there.
    fn with_other_vacancies(&self) -> impl Iterator<Item = Self> {
        let holes = self.puzzle.board().holes();
        let is_assumed = self.draft.placed.context.start.is_none();
        let is_whole = self.draft.hops.len() == self.puzzle.length();
        let vacancies = holes
            .iter()
            .filter(move |_| is_assumed && is_whole && self.puzzle.length() >= TELLING_LENGTH);
        vacancies.map(move |hole| Self {
            puzzle: self
                .puzzle
                .starting_from(Position::new(holes - Holes::only(hole))),
            ..self.clone()
        })
    }

    fn legal(&self) -> usize {
        match self.replay() {
            Err(Fault::Illegal { index, .. }) => index,
            _ => self.draft.hops.len(),
        }
    }
}

#[derive(Default)]
pub struct Shortlist<'a> {
    solved: Vec<Candidate<'a>>,
    failed: Vec<(Fit, Draft<'a>)>,
    /// The most jumps that hang together in any draft.
    longest: usize,
    /// Where the earliest game ends that has more jumps after it.
    pub end_of_opening: Option<usize>,
}

impl<'a> Shortlist<'a> {
    pub fn add_solved(&mut self, draft: Draft<'a>) {
        self.solved.push(Candidate::of(draft));
    }

    pub fn add_failed(&mut self, draft: Draft<'a>) {
        let fit = draft.fit();
        if draft.is_accident()
            || (fit.score <= 0 && draft.hops.len() <= draft.placed.context.length())
        {
            return;
        }
        self.longest = self.longest.max(draft.consistent());
        if draft.hops.len() > draft.placed.context.length() {
            self.note_opening(&Candidate::of(draft.clone()));
        }
        let is_same =
            |(_, known): &(Fit, Draft)| known.rank == draft.rank && known.hops == draft.hops;
        let place = self.failed.partition_point(|(known, _)| *known >= fit);
        if fit.score > 0 && place < MOST_FAILURES && !self.failed[..place].iter().any(is_same) {
            self.failed.insert(place, (fit, draft));
            self.failed.truncate(MOST_FAILURES);
        }
    }

    fn note_opening(&mut self, candidate: &Candidate) {
        let ends = [self.end_of_opening, candidate.solved_early()];
        self.end_of_opening = ends.into_iter().flatten().min();
    }

    /// Whether a game is solved that is not just a scrap of a much longer one.
    pub fn has_solution(&self) -> bool {
        let mut lengths = self
            .solved
            .iter()
            .map(|candidate| candidate.draft.hops.len());
        lengths.any(|length| 3 * length >= self.longest)
    }

    /// Whether a game is solved, even if more jumps follow it.
    pub fn has_game(&self) -> bool {
        self.has_solution() || self.end_of_opening.is_some()
    }

    /// The failed drafts that account for about as much of the text as the best.
    fn near_best(&self) -> impl Iterator<Item = &(Fit, Draft<'a>)> {
        let best = self.failed.first().map_or(0, |(fit, _)| fit.score);
        self.failed
            .iter()
            .take_while(move |(fit, _)| 3 * (fit.score + 2) >= 2 * best)
    }

    /// Those drafts, each with every known puzzle that it could be for.
    fn recognised(
        &self,
        puzzles: &[Puzzle],
        is_near: impl Fn(usize, usize) -> bool,
    ) -> Vec<Candidate<'a>> {
        let mut candidates = Vec::new();
        for (_, draft) in self.near_best() {
            let context = draft.placed.context;
            let first = draft.hops[0];
            let could_be = |puzzle: &&Puzzle| {
                let has_peg = |point| {
                    puzzle
                        .board()
                        .hole_at(point)
                        .is_some_and(|hole| puzzle.start().on(hole) > 0)
                };
                is_near(draft.hops.len(), puzzle.length())
                    && (has_peg(first.from) || !has_peg(first.to))
                    && context.allows(puzzle)
            };
            candidates.extend(
                puzzles
                    .iter()
                    .filter(could_be)
                    .take(MOST_FAILURES)
                    .map(|puzzle| Candidate {
                        draft: draft.clone(),
                        puzzle: puzzle.clone(),
                        is_recognised: true,
                    }),
            );
        }
        candidates
    }

    /// Adds the drafts that solve known puzzles, unless a game is solved already.
    pub fn recognise<'p>(&mut self, puzzles: impl Fn() -> &'p [Puzzle]) {
        if self.has_solution() {
            return;
        }
        for candidate in self.recognised(puzzles(), |jumps, length| {
            jumps == length || jumps >= length + TELLING_LENGTH
        }) {
            self.note_opening(&candidate);
            if candidate.replay().is_ok() {
                self.solved.push(candidate);
            }
        }
    }

    /// The solutions, or else the one failure.
    pub fn likeliest<'p>(self, puzzles: impl Fn() -> &'p [Puzzle]) -> Vec<Candidate<'a>> {
        if self.has_solution() {
            self.solutions()
        } else {
            self.failure(puzzles()).into_iter().collect()
        }
    }

    /// The likeliest solutions, in order of preference.
    fn solutions(mut self) -> Vec<Candidate<'a>> {
        let merit = |candidate: &Candidate| {
            let draft = &candidate.draft;
            (
                draft.hops.len(),
                Reverse(draft.prose()),
                draft.names == Names::Holes,
            )
        };
        let best = self.solved.iter().map(merit).max();
        self.solved
            .retain(|candidate| Some(merit(candidate)) == best);
        self.solved
            .sort_by_cached_key(|candidate| candidate.draft.rank);
        self.solved
            .dedup_by(|a, b| a.draft.rank == b.draft.rank && a.puzzle == b.puzzle);
        if matches!(self.solved[0].draft.placed.naming, Naming::Guessed(_)) {
            self.solved.truncate(1);
        }
        self.solved
    }

    /// The likeliest failure. One that a single change would put right is likelier than any other.
    fn failure(&self, puzzles: &[Puzzle]) -> Option<Candidate<'a>> {
        let is_near = |jumps: usize, length: usize| jumps.abs_diff(length) <= 1;
        let is_repairable =
            |candidate: &Candidate| Repair::exists(&candidate.puzzle, &candidate.draft.hops);
        let mut own: Vec<(Fit, Candidate)> = Vec::new();
        for (fit, draft) in self.near_best() {
            own.push((*fit, Candidate::of(draft.clone())));
        }
        own.sort_by_cached_key(|(fit, candidate)| {
            (Reverse((*fit, candidate.legal())), candidate.draft.rank)
        });
        let mut near: Vec<&Candidate> = own.iter().map(|(_, candidate)| candidate).collect();
        near.retain(|candidate| is_near(candidate.draft.hops.len(), candidate.puzzle.length()));
        near.truncate(MOST_REPAIRS_TRIED);
        let as_they_start = near.iter().map(|&candidate| candidate.clone());
        let from_other_holes = near
            .iter()
            .flat_map(|candidate| candidate.with_other_vacancies());
        if let Some(found) = as_they_start.chain(from_other_holes).find(is_repairable) {
            return Some(found);
        }
        let (_, best) = own.into_iter().next()?;
        if best.legal() == best.draft.hops.len() || best.draft.hops.len() < TELLING_LENGTH {
            return Some(best);
        }
        let mut known = self.recognised(puzzles, is_near);
        known.sort_by_cached_key(|candidate| Reverse(candidate.legal()));
        Some(
            known
                .into_iter()
                .take(4 * MOST_REPAIRS_TRIED)
                .find(is_repairable)
                .unwrap_or(best),
        )
    }
}
