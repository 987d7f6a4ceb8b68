//! The home page, Markdown pages, and cards for puzzles, and the lists of boards and downloads.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use minijinja::{Value, context};

use super::blocks::Surroundings;
use super::{Download, HOME_ID, Head, Site, root_of, templates};
use crate::collection::{GuideBoard, GuidePuzzle, Page, code_of, paths};
use crate::diagnostic::Problem;
use crate::document::summary;
use crate::draw::{Figure, Labelling};
use crate::generate::Level;
use crate::id::Id;
use crate::rules::Position;
use crate::words::say;

const ON_HOME_PAGE: usize = 8;
const BOARDS_ON_HOME_PAGE: usize = 6;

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

    fn card(&self, puzzle: &GuidePuzzle) -> Value {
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
        boards.sort_by_key(|board| Reverse(counts.get(&board.entry.id)));
        boards
    }

    /// The boards by their standing: the featured puzzle's, and then those with the most puzzles.
    pub(super) fn main_boards(&self) -> Vec<&GuideBoard> {
        let featured = self.featured();
        let mut boards = self.boards_by_use();
        boards.sort_by_key(|board| !featured.is_some_and(|puzzle| puzzle.is_on(board)));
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

    pub(super) fn prose_page(&self, path: &str, page: &Page) -> Result<String, Problem> {
        let root = &root_of(path);
        let body = self.html(&page.blocks, Surroundings { root, level: 1 })?;
        let place = self.courses.place_of(page);
        let lesson = place.map(|(course, place)| course.about_lesson(place));
        let head = Head {
            path,
            title: &page.title,
            description: summary(&page.blocks),
            section: self.courses.section_of(page).id.as_str(),
            preview: None,
        };
        let foreign = page.foreign.as_ref().map(templates::language);
        self.page("page.html", &head, context! { body, foreign, lesson })
    }

    pub(super) fn section(
        &self,
        section: &str,
        path: &str,
        content: Value,
    ) -> Result<String, Problem> {
        let head = Head {
            path,
            title: &say!(self.words(), section),
            description: Some(say!(self.words(), &format!("{section}-intro"))),
            section,
            preview: None,
        };
        self.page(&format!("{section}.html"), &head, content)
    }

    /// Small pictures of boards are told apart sooner by their pegs than by their holes.
    fn board_card(&self, board: &GuideBoard) -> Value {
        let name = self.guide.collection.board_name(&board.entry);
        let full = Figure {
            position: Position::new(board.entry.board.holes()),
            ..Figure::bare(&board.entry.board)
        };
        let diagram = self.inline(&full, &name, Labelling::None);
        context! {
            name,
            path => paths::encoded(&paths::board(&board.entry.id, "index.html")),
            holes => board.entry.board.size(),
            puzzles => self.puzzles_on(board).len(),
            diagram,
        }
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

    pub(super) fn board_list(&self, path: &str) -> Result<String, Problem> {
        let mut boards: Vec<_> = self.guide.boards.values().collect();
        boards.sort_by_key(|board| board.entry.board.size());
        let boards: Vec<Value> = boards
            .into_iter()
            .map(|board| self.board_card(board))
            .collect();
        self.section("boards", path, context! { boards })
    }

    fn about_download(&self, download: &Download) -> Value {
        let middle = download.puzzles.get(download.puzzles.len() / 2);
        let pictured = middle.and_then(|id| self.guide.puzzles.get(id));
        let file = |(label, path): &(String, String)| {
            context! { label => label.clone(), path => paths::encoded(path) }
        };
        context! {
            title => download.title.clone(),
            description => download.description.clone(),
            count => download.puzzles.len(),
            diagram => pictured.map(|puzzle| self.thumbnail(puzzle)),
            files => download.files.iter().map(file).collect::<Vec<_>>(),
        }
    }

    pub(super) fn download_list(&self, path: &str) -> Result<String, Problem> {
        let about = |download| self.about_download(download);
        let booklets: Vec<Value> = self.downloads.iter().map(about).collect();
        self.section("downloads", path, context! { booklets })
    }
}
