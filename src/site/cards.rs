//! A puzzle wherever it appears: its title, its level and its card.

use minijinja::{Value, context};

use super::Site;
use crate::collection::{GuideBoard, GuidePuzzle, code_of, paths};
use crate::diagnostic::Problem;
use crate::draw::{Figure, Labelling};
use crate::generate::Level;

impl Site<'_> {
    pub(super) fn title_of(&self, puzzle: &GuidePuzzle) -> String {
        self.order().titles[&puzzle.entry.id].clone()
    }

    pub(super) fn level_of(&self, puzzle: &GuidePuzzle) -> Option<Level> {
        let solution = puzzle.answer.solution()?;
        self.guide.collection.facts.level(solution.puzzle())
    }

    /// The puzzles on a board, from easy to hard.
    pub(super) fn puzzles_on(&self, board: &GuideBoard) -> Vec<&GuidePuzzle> {
        let all = self.order().puzzles.iter().copied();
        all.filter(|puzzle| puzzle.is_on(board)).collect()
    }

    /// What the templates know of a puzzle wherever it appears.
    pub(super) fn about(&self, puzzle: &GuidePuzzle) -> Value {
        let entry = &puzzle.entry;
        let board_path = self
            .guide
            .board_of(puzzle)
            .map(|board| paths::encoded(&paths::board(&board.entry.id, "index.html")));
        context! {
            id => entry.id.to_string(),
            title => self.title_of(puzzle),
            path => paths::encoded(&paths::puzzle(&entry.id, "index.html")),
            code => code_of(&entry.puzzle),
            board_id => entry.board.id.to_string(),
            board => self.guide.collection.board_name(&entry.board),
            board_path,
            level => self.level_of(puzzle),
            length => self.words().length(&entry.puzzle),
            is_impossible => puzzle.answer.solution().is_none(),
        }
    }

    pub(super) fn thumbnail(&self, puzzle: &GuidePuzzle) -> Value {
        let start = Figure::start(&puzzle.entry.puzzle);
        self.inline(&start, &self.title_of(puzzle), Labelling::None)
    }

    pub(super) fn card(&self, puzzle: &GuidePuzzle) -> Value {
        context! { puzzle => self.about(puzzle), diagram => self.thumbnail(puzzle) }
    }

    pub(super) fn cards(&self, puzzles: &[&GuidePuzzle], root: &str) -> Result<Value, Problem> {
        if puzzles.is_empty() {
            return Ok(Value::from(""));
        }
        let cards: Vec<Value> = puzzles.iter().map(|puzzle| self.card(puzzle)).collect();
        let html = self.fill("cards.html", root, context! { cards })?;
        Ok(Value::from_safe_string(html))
    }
}
