//! The game that a board's page opens with.

use std::cmp::Reverse;

use minijinja::{Value, context};

use super::Site;
use super::answer::{Lead, replayed};
use crate::collection::{GuideBoard, GuidePuzzle};
use crate::diagnostic::Problem;
use crate::document::{how_to_win, set_up};
use crate::rules::{Puzzle, Solution};
use crate::words::say;

/// The less, the likelier that people play it: it is symmetrical, and ends where it began.
fn strangeness(puzzle: &Puzzle) -> impl Ord + use<> {
    let ends_elsewhere = puzzle.goal().stars() != puzzle.empty();
    (Reverse(puzzle.symmetries().len()), ends_elsewhere)
}

fn may_be_classic(shown: &GuidePuzzle) -> bool {
    shown.entry.is_classic() || shown.entry.is_full_game()
}

impl Site<'_> {
    fn solvable_on(&self, board: &GuideBoard) -> Vec<&GuidePuzzle> {
        let mut puzzles = self.puzzles_on(board);
        puzzles.retain(|shown| shown.answer.solution().is_some());
        puzzles
    }

    /// The guide's puzzle on a board that is tagged `classic`, or else its likeliest full game.
    pub(super) fn classic_on(&self, board: &GuideBoard) -> Option<&GuidePuzzle> {
        let mut puzzles = self.solvable_on(board);
        puzzles.retain(|shown| may_be_classic(shown));
        puzzles.into_iter().min_by_key(|shown| {
            let entry = &shown.entry;
            (
                !entry.is_classic(),
                !entry.is_full_game(),
                strangeness(&entry.puzzle),
            )
        })
    }

    pub(super) fn is_classic_of_its_board(&self, shown: &GuidePuzzle) -> bool {
        if !may_be_classic(shown) {
            return false;
        }
        let board = self.guide.board_of(shown);
        let classic = board.and_then(|board| self.classic_on(board));
        classic.is_some_and(|classic| classic.entry.id == shown.entry.id)
    }

    /// The likeliest of the problems that a board's atlas has solved.
    fn usual_problem(&self, board: &GuideBoard) -> Option<Solution> {
        let records = self.guide.collection.records(&board.entry.board);
        let likeliest = records
            .iter()
            .min_by_key(|record| strangeness(record.puzzle()))?;
        Some(likeliest.best.solution.clone())
    }

    /// What `board.html` needs of the board's classic. Where no full game can be won, its hardest puzzle stands in.
    pub(super) fn classic(&self, board: &GuideBoard, root: &str) -> Result<Option<Value>, Problem> {
        if let Some(shown) = self.classic_on(board) {
            return self.published_classic(shown, root);
        }
        if let Some(known) = self.usual_problem(board) {
            return Ok(Some(self.unpublished_classic(&known, root)));
        }
        match self.solvable_on(board).last() {
            Some(shown) => self.published_classic(shown, root),
            None => Ok(None),
        }
    }

    fn published_classic(&self, shown: &GuidePuzzle, root: &str) -> Result<Option<Value>, Problem> {
        let Some(lead) = self.lead_of(shown) else {
            return Ok(None);
        };
        let puzzle = &shown.entry.puzzle;
        let title = self.title_of(shown);
        Ok(Some(context! {
            puzzle => self.about(shown),
            setup => set_up(puzzle, self.words()),
            aim => how_to_win(puzzle, self.words()),
            game => self.game(puzzle, &replayed(shown, Some(&lead)), &title, root),
            answer => self.answer(&lead, &self.solutions(shown, root)?),
            record => self.record_of(puzzle),
            title,
        }))
    }

    fn unpublished_classic(&self, known: &Solution, root: &str) -> Value {
        let words = self.words();
        let puzzle = known.puzzle();
        let plan = self.guide.collection.plan_of_game(known);
        let lead = Lead::unpublished(known, plan);
        let title = say!(words, "classic-unnamed", game = words.title(puzzle));
        context! {
            setup => set_up(puzzle, words),
            aim => how_to_win(puzzle, words),
            game => self.game(puzzle, &[&lead.solution], &title, root),
            answer => self.answer(&lead, &[]),
            record => self.record_of(puzzle),
            title,
        }
    }
}
