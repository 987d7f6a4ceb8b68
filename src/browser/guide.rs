//! What a tool needs to know of the guide that it is in.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::game::Shape;
use crate::notation::code::{self, CodeError};
use crate::rules::{Board, Puzzle};
use crate::words::{Direction, Language, Words};

/// A board that can be named in a guide.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NamedBoard {
    /// Its id.
    pub id: String,
    /// What readers call it.
    pub name: String,
    /// Its holes.
    pub shape: Shape,
}

/// A tool's page holds this, and sends it with each request.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GuideContext {
    /// The guide's language tag.
    pub language: String,
    /// The way that it is written, which a module could not tell for every language.
    pub direction: Direction,
    /// The collection's own wording, if it has any.
    pub catalogue: Option<String>,
    /// The boards that the guide publishes.
    pub boards: Vec<NamedBoard>,
    /// The built-in boards, whose ids begin printed codes.
    pub built_in_boards: Vec<NamedBoard>,
}

impl GuideContext {
    /// The guide's wording.
    pub fn words(&self) -> Words {
        let language =
            Language::written(&self.language, self.direction).expect("the guide was checked");
        match &self.catalogue {
            Some(catalogue) => {
                Words::with_catalogue(language, catalogue).expect("the guide was checked")
            }
            None => Words::built_in(language),
        }
    }

    /// The guide's board with a shape, or else the built-in one.
    pub fn board_like(&self, board: &Board) -> Option<&NamedBoard> {
        with_shape(&self.boards, board).or_else(|| with_shape(&self.built_in_boards, board))
    }

    /// A board's id, if it is built in and means the same in this guide's collection.
    pub fn portable_id(&self, board: &Board) -> Option<&str> {
        let built_in = with_shape(&self.built_in_boards, board)?;
        let shadows = |own: &NamedBoard| own.id == built_in.id && own.shape != built_in.shape;
        if self.boards.iter().any(shadows) {
            return None;
        }
        Some(&built_in.id)
    }

    /// A puzzle's code, as the program prints it.
    pub fn code_of(&self, puzzle: &Puzzle) -> String {
        let built_in = with_shape(&self.built_in_boards, puzzle.board());
        code::write(puzzle, built_in.map(|known| known.id.as_str()))
    }

    /// The puzzle that a printed code names.
    pub fn puzzle_of(&self, code: &str) -> Result<Puzzle, CodeError> {
        code::read(code, |id| self.built_in_board(id))
    }

    fn built_in_board(&self, id: &str) -> Option<Arc<Board>> {
        self.built_in_boards
            .iter()
            .find(|known| known.id == id)?
            .shape
            .board()
            .ok()
    }
}

fn with_shape<'a>(boards: &'a [NamedBoard], board: &Board) -> Option<&'a NamedBoard> {
    let shape = Shape::of(board);
    boards.iter().find(|known| known.shape == shape)
}
