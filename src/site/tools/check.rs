//! The check page, and the index that it loads.

use minijinja::{Value, context};
use serde_json::json;

use crate::browser::check_index::{CheckIndex, ListedPuzzle};
use crate::collection::{BoardEntry, PuzzleEntry, code_of, paths};
use crate::files::MOST_BYTES;
use crate::notation::Scheme;
use crate::parallel::kept;
use crate::site::{Site, export, modules};

/// The index's name among the guide's assets.
pub const CHECK_INDEX: &str = "check-index.js";

impl Site<'_> {
    pub(super) fn check_content(&self) -> Value {
        let words = self.words();
        let mut boards = Vec::new();
        for entry in self.guide.collection.shelf.visible::<BoardEntry>() {
            let name = self.guide.collection.board_name(&entry);
            boards.push(context! { id => entry.id.as_str(), name });
        }
        let mut schemes = Vec::new();
        // Directions are read after the holes of any scheme, so there is no need to choose them.
        for scheme in Scheme::ALL {
            if scheme != Scheme::Directions {
                schemes.push(context! { id => scheme.flag(), name => words.scheme(scheme) });
            }
        }
        let data = json!({
            "guide": self.guide_context(),
            "index": modules::versioned(CHECK_INDEX, self.check_index().as_bytes()),
            "mostBytes": MOST_BYTES,
        });
        context! {
            boards,
            schemes,
            is_untranslated => words.untranslated().contains(&"check-text"),
            data => export::embedded(&data),
        }
    }

    /// The script that hands the page its [`CheckIndex`].
    pub(in crate::site) fn check_index(&self) -> &str {
        kept(&self.check_index, || {
            modules::announcement(&self.listed_content())
        })
        .as_str()
    }

    fn listed_content(&self) -> CheckIndex {
        let shelf = &self.guide.collection.shelf;
        let boards = shelf.visible::<BoardEntry>();
        let puzzles = shelf.visible::<PuzzleEntry>();
        CheckIndex {
            boards: boards.iter().map(|entry| self.named_board(entry)).collect(),
            puzzles: puzzles.iter().map(|entry| self.listed(entry)).collect(),
        }
    }

    fn listed(&self, entry: &PuzzleEntry) -> ListedPuzzle {
        let page = self.guide.published(entry);
        let title = match page {
            Some(page) => Some(self.title_of(page)),
            None => self.guide.collection.puzzle_title(entry),
        };
        ListedPuzzle {
            id: entry.id.to_string(),
            title: title.unwrap_or_else(|| self.words().title(&entry.puzzle)),
            board: entry.board.id.to_string(),
            code: code_of(&entry.puzzle),
            is_built_in: entry.is_built_in,
            path: page.map(|_| paths::encoded(&paths::puzzle(&entry.id, "index.html"))),
        }
    }
}
