//! The pages on which the engine runs in the reader's browser.

mod check;
mod sheets;
mod solver;

use std::sync::Arc;

pub(super) use self::check::CHECK_INDEX;
use super::{Head, Site};
use crate::browser::game::Shape;
use crate::browser::guide::{GuideContext, NamedBoard};
use crate::collection::paths::Tool;
use crate::collection::{BoardEntry, Shelf};
use crate::diagnostic::{Problem, Problems};
use crate::words::say;

/// The names of the tools' script and styles among the assets.
pub const SCRIPT: &str = "guide-tools.js";
pub const STYLE: &str = "guide-tools.css";

/// The tools of a guide without boards open on this.
const FIRST_BUILT_IN: &str = "english";

/// What the tools offer in a guide without boards.
fn built_in_boards() -> Vec<Arc<BoardEntry>> {
    let mut boards = Shelf::built_in().all::<BoardEntry>(&mut Problems::default());
    boards.sort_by_cached_key(|entry| entry.id.as_str() != FIRST_BUILT_IN);
    boards
}

impl Site<'_> {
    pub(super) fn tool_name(&self, tool: Tool) -> String {
        say!(self.words(), &format!("tool-{}", tool.id()))
    }

    pub(super) fn tool_page(&self, path: &str, tool: Tool) -> Result<String, Problem> {
        let content = match tool {
            Tool::Solver => self.solver_content(),
            Tool::Sheets => self.sheets_content(),
            Tool::Check => self.check_content(),
        };
        let id = tool.id();
        let head = Head {
            path,
            title: &self.tool_name(tool),
            description: Some(say!(self.words(), &format!("tool-{id}-summary"))),
            section: id,
            preview: None,
        };
        self.page(&format!("{id}.html"), &head, content)
    }

    fn named_board(&self, entry: &BoardEntry) -> NamedBoard {
        NamedBoard {
            id: entry.id.to_string(),
            name: self.guide.collection.board_name(entry),
            shape: Shape::of(&entry.board),
        }
    }

    /// What every tool needs to know of this guide.
    pub(super) fn guide_context(&self) -> GuideContext {
        let built_in = Shelf::built_in().all::<BoardEntry>(&mut Problems::default());
        GuideContext {
            language: self.words().language().to_string(),
            catalogue: self.words().catalogue(),
            direction: self.words().direction(),
            boards: self
                .guide
                .boards
                .values()
                .map(|board| self.named_board(&board.entry))
                .collect(),
            built_in_boards: built_in
                .iter()
                .map(|entry| self.named_board(entry))
                .collect(),
        }
    }
}
