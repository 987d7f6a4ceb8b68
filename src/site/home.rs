//! The home page, and the puzzle and the boards that it puts first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use minijinja::{Value, context};

use super::blocks::Surroundings;
use super::{HOME_ID, Head, Site};
use crate::collection::{GuideBoard, GuidePuzzle};
use crate::diagnostic::Problem;
use crate::id::Id;

const ON_HOME_PAGE: usize = 8;
const BOARDS_ON_HOME_PAGE: usize = 6;

impl Site<'_> {
    /// The puzzle that is tagged so, or else the hardest that can be solved.
    fn featured(&self) -> Option<&GuidePuzzle> {
        let tag = Id::new("featured");
        let all = || self.order().puzzles.iter().copied();
        let tagged = all().find(|puzzle| puzzle.entry.tags.contains(&tag));
        tagged.or_else(|| all().rfind(|puzzle| puzzle.answer.solution().is_some()))
    }

    /// The boards, those with the most puzzles first.
    pub(super) fn boards_by_use(&self) -> Vec<&GuideBoard> {
        let mut counts: BTreeMap<&Id, usize> = BTreeMap::new();
        for puzzle in self.guide.puzzles.values() {
            *counts.entry(&puzzle.entry.board.id).or_default() += 1;
        }
        let mut boards: Vec<_> = self.guide.boards.values().collect();
        boards.sort_by_cached_key(|board| Reverse(counts.get(&board.entry.id)));
        boards
    }

    /// The boards by their standing: the featured puzzle's, and then those with the most puzzles.
    pub(super) fn main_boards(&self) -> Vec<&GuideBoard> {
        let featured = self.featured();
        let mut boards = self.boards_by_use();
        boards.sort_by_cached_key(|board| !featured.is_some_and(|puzzle| puzzle.is_on(board)));
        boards
    }

    pub(super) fn home(&self, path: &str) -> Result<String, Problem> {
        let puzzles = &self.order().puzzles;
        let featured = self.featured();
        let mut heading = None;
        let mut body = None;
        let mut first_puzzles = &puzzles[..puzzles.len().min(ON_HOME_PAGE)];
        if let Some(page) = self
            .guide
            .pages
            .iter()
            .find(|page| page.id.as_str() == HOME_ID)
        {
            // A page without a heading goes by its id, which is no heading for a guide.
            if page.title != page.id.as_str() {
                heading = Some(page.title.clone());
            }
            body = Some(self.html(&page.blocks, Surroundings { root: "", level: 1 })?);
            first_puzzles = &[];
        }
        let content = context! {
            heading,
            body,
            featured => featured.map(|puzzle| self.card(puzzle)),
            cards => self.cards(first_puzzles, "")?,
            count => puzzles.len(),
            boards => self.common_boards(),
            board_count => self.guide.boards.len(),
            daily => self.daily(),
        };
        let head = Head {
            path,
            title: &self.guide.collection.settings.title,
            description: None,
            section: HOME_ID,
            preview: featured.and_then(|puzzle| self.preview_of(puzzle)),
        };
        self.page("home.html", &head, content)
    }

    /// The boards that a reader is likeliest to have: those with a puzzle tagged `classic` come first.
    fn common_boards(&self) -> Vec<Value> {
        let has_classic = |board: &GuideBoard| {
            self.classic_on(board)
                .is_some_and(|shown| shown.entry.is_classic())
        };
        let mut boards = self.main_boards();
        boards.sort_by_cached_key(|board| !has_classic(board));
        boards.truncate(BOARDS_ON_HOME_PAGE);
        boards
            .into_iter()
            .map(|board| self.board_card(board))
            .collect()
    }
}
