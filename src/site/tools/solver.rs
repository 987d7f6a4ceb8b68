//! The solver page.

use std::sync::Arc;

use minijinja::{Value, context};
use serde_json::json;

use super::built_in_boards;
use crate::browser::editable::{EditableBoard, usual_game};
use crate::browser::game::Shape;
use crate::collection::{BoardEntry, GuideBoard};
use crate::generate::LEVELS;
use crate::rules::Puzzle;
use crate::site::{Site, export};

/// So many boards are drawn in the page, to be edited at once. The engine draws any others.
const MOST_DRAWN: usize = 24;

impl Site<'_> {
    pub(super) fn solver_content(&self) -> Value {
        let mut boards = Vec::new();
        for (index, (entry, own_game)) in self.solver_boards().into_iter().enumerate() {
            let name = self.guide.collection.board_name(&entry);
            let editable = (index < MOST_DRAWN).then(|| {
                let usual = own_game.unwrap_or_else(|| usual_game(&entry.board));
                EditableBoard::new(&usual, &name, self.words())
            });
            let shape = Shape::of(&entry.board);
            let id = entry.id.as_str();
            boards.push(json!({ "id": id, "name": name, "shape": shape, "editable": editable }));
        }
        let data = json!({
            "guide": self.guide_context(),
            "theme": self.guide.collection.settings.themes.colour,
            "boards": boards,
        });
        context! { data => export::embedded(&data), levels => Vec::from_iter(LEVELS) }
    }

    /// The boards to choose from, each with the guide's own usual game. The page opens on the first.
    fn solver_boards(&self) -> Vec<(Arc<BoardEntry>, Option<Puzzle>)> {
        if self.guide.boards.is_empty() {
            let boards = built_in_boards().into_iter();
            return boards.map(|entry| (entry, None)).collect();
        }
        let with_game = |board: &GuideBoard| (board.entry.clone(), self.full_game_on(board));
        self.main_boards().into_iter().map(with_game).collect()
    }

    /// A board's classic, if that is a full game.
    fn full_game_on(&self, board: &GuideBoard) -> Option<Puzzle> {
        let classic = &self.classic_on(board)?.entry;
        classic.is_full_game().then(|| classic.puzzle.clone())
    }
}
