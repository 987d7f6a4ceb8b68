//! A collection: resolves ids, checks content, and keeps the facts that were computed about it.

mod allowance;
mod answer;
mod booklet;
mod check;
mod entries;
mod facts;
mod findings;
mod guide;
mod index;
mod kind;
mod library;
mod names;
mod pages;
pub mod paths;
mod prose;
mod review;
mod root;
mod select;
mod settings;
mod shelf;

use std::sync::Arc;

pub use booklet::Booklet;
pub use entries::{BoardEntry, Prose, PuzzleEntry, SolutionEntry};
pub use facts::{Facts, solved_in};
pub use guide::{Guide, GuideBoard, GuidePuzzle, GuideSolution, GuideStage, Page};
pub use index::MOST_PUZZLES;
pub use kind::Kind;
pub use names::{built_in_board, built_in_id, code_of};
pub use pages::BASIC_PAGES;
pub use review::review;
pub use settings::{Settings, base_url};
pub use shelf::{Entry, Shelf};

use crate::diagnostic::Problems;
pub use crate::print::Answer;
use crate::words::{Words, say};

/// A shelf of files, with its settings and wording.
pub struct Collection {
    /// The files.
    pub shelf: Arc<Shelf>,
    /// What `guide.toml` says.
    pub settings: Settings,
    /// The wording in its language.
    pub words: Arc<Words>,
    /// What has been computed.
    pub facts: Arc<Facts>,
}

impl Collection {
    /// Reads a shelf's settings. What is wrong in them is reported and left at its default.
    pub fn open(shelf: Arc<Shelf>, facts: Arc<Facts>, problems: &mut Problems) -> Self {
        let (settings, words) = Settings::read(&shelf, problems);
        Self {
            shelf,
            settings,
            words,
            facts,
        }
    }

    /// [`Self::open`], for settings that must have no problem.
    pub fn open_whole(shelf: Arc<Shelf>, facts: Arc<Facts>) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let collection = Self::open(shelf, facts, &mut problems);
        if problems.has_errors() {
            return Err(problems);
        }
        Ok(collection)
    }

    /// A text of a file. The built-in files' own texts are English, so other languages take them from the catalogue.
    fn translated(&self, is_built_in: bool, key: &str, text: Option<&str>) -> Option<String> {
        let own = text.map(String::from);
        if !is_built_in {
            return own;
        }
        match self.words.content(key) {
            None if self.words.is_english() => own,
            translation => translation,
        }
    }

    /// What readers call a board.
    pub fn board_name(&self, board: &BoardEntry) -> String {
        let name = self.translated(
            board.is_built_in,
            &format!("board-{}-name", board.id),
            board.name.as_deref(),
        );
        name.or_else(|| board.name.clone()).unwrap_or_else(|| {
            if board.has_file() {
                board.id.to_string()
            } else {
                say!(self.words, "holes", count = board.board.size())
            }
        })
    }

    /// A puzzle's title, if it has one.
    pub fn puzzle_title(&self, puzzle: &PuzzleEntry) -> Option<String> {
        self.translated(
            puzzle.is_built_in,
            &format!("puzzle-{}-title", puzzle.id),
            puzzle.title.as_deref(),
        )
    }
}
