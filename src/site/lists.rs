//! The home page, Markdown pages, and the lists of puzzles, boards and downloads.

use std::collections::BTreeMap;

use minijinja::{Value, context};

use super::blocks::Setting;
use super::{Head, PUZZLES_PER_LIST, Site, list_path, root_of};
use crate::collection::{GuidePuzzle, Page, code_of, paths};
use crate::diagnostic::Problem;
use crate::document::summary;
use crate::draw::{Labelling, svg};
use crate::generate::Level;
use crate::id::Id;
use crate::words::say;

const ON_HOME_PAGE: usize = 8;

impl Site<'_> {
    pub(super) fn title_of(&self, puzzle: &GuidePuzzle) -> String {
        self.guide
            .collection
            .puzzle_title(&puzzle.entry)
            .unwrap_or_else(|| self.words().title(&puzzle.entry.puzzle))
    }

    pub(super) fn level_of(&self, puzzle: &GuidePuzzle) -> Option<Level> {
        puzzle
            .answer
            .solution()
            .and_then(|_| self.guide.collection.facts.level(&puzzle.entry.puzzle))
    }

    /// What the templates know of a puzzle wherever it appears.
    pub(super) fn about(&self, puzzle: &GuidePuzzle) -> Value {
        let entry = &puzzle.entry;
        let is_published = self
            .guide
            .boards
            .get(&entry.board.id)
            .is_some_and(|board| board.entry.board == entry.board.board);
        context! {
            id => entry.id.to_string(),
            title => self.title_of(puzzle),
            path => paths::encoded(&paths::puzzle(&entry.id, "index.html")),
            code => code_of(&entry.puzzle),
            board_id => entry.board.id.to_string(),
            board => self.guide.collection.board_name(&entry.board),
            board_path => is_published.then(|| paths::encoded(&paths::board(&entry.board.id, "index.html"))),
            level => self.level_of(puzzle),
            length => self.words().length(&entry.puzzle),
            is_impossible => puzzle.answer.solution().is_none(),
        }
    }

    fn thumbnail(&self, puzzle: &GuidePuzzle) -> Value {
        Value::from_safe_string(svg::inline(&self.puzzle_scene(puzzle, Labelling::None)))
    }

    pub(super) fn cards<'p>(
        &self,
        puzzles: impl Iterator<Item = &'p GuidePuzzle>,
        root: &str,
    ) -> Result<Value, Problem> {
        let cards: Vec<Value> = puzzles
            .map(|puzzle| context! { puzzle => self.about(puzzle), diagram => self.thumbnail(puzzle) })
            .collect();
        if cards.is_empty() {
            Ok(Value::from(""))
        } else {
            self.fill("cards.html", root, context! { cards })
                .map(Value::from_safe_string)
        }
    }

    pub(super) fn home(&self, path: &str) -> Result<String, Problem> {
        let (order, own) = (
            &self.order().0,
            self.guide
                .pages
                .iter()
                .find(|page| page.id.as_str() == "index"),
        );
        let is_featured = |puzzle: &&&GuidePuzzle| puzzle.entry.tags.contains(&Id::new("featured"));
        let featured = order.iter().find(is_featured).or(order
            .iter()
            .rfind(|puzzle| puzzle.answer.solution().is_some()));
        let content = context! {
            heading => own.filter(|page| page.title != "index").map(|page| page.title.clone()),
            featured => featured.map(|puzzle| context! { puzzle => self.about(puzzle), diagram => self.thumbnail(puzzle) }),
            body => own.map(|page| self.html(&page.blocks, Setting { root: "", level: 1 })).transpose()?,
            cards => self.cards(order.iter().copied().take(if own.is_some() { 0 } else { ON_HOME_PAGE }), "")?,
            count => order.len(),
        };
        let preview = featured.and_then(|puzzle| self.preview_of(puzzle));
        self.page(
            "home.html",
            &Head {
                path,
                title: &self.guide.collection.settings.title,
                description: None,
                section: "index",
                preview,
            },
            content,
        )
    }

    pub(super) fn prose_page(&self, path: &str, page: &Page) -> Result<String, Problem> {
        let body = self.html(
            &page.blocks,
            Setting {
                root: &root_of(path),
                level: 1,
            },
        )?;
        self.page(
            "page.html",
            &Head {
                path,
                title: &page.title,
                description: summary(&page.blocks),
                section: page.id.as_str(),
                preview: None,
            },
            context! { body },
        )
    }

    fn section(&self, section: &str, path: &str, content: Value) -> Result<String, Problem> {
        let (title, description) = (
            say!(self.words(), section),
            Some(say!(self.words(), &format!("{section}-intro"))),
        );
        self.page(
            &format!("{section}.html"),
            &Head {
                path,
                title: &title,
                description,
                section,
                preview: None,
            },
            content,
        )
    }

    pub(super) fn puzzle_list(&self, path: &str, index: usize) -> Result<String, Problem> {
        let order = &self.order().0;
        let shown = order
            .chunks(PUZZLES_PER_LIST)
            .nth(index)
            .unwrap_or_default();
        let boards: BTreeMap<String, &Id> = shown
            .iter()
            .map(|puzzle| {
                (
                    self.guide.collection.board_name(&puzzle.entry.board),
                    &puzzle.entry.board.id,
                )
            })
            .collect();
        let levels: std::collections::BTreeSet<Level> = shown
            .iter()
            .filter_map(|puzzle| self.level_of(puzzle))
            .collect();
        let lists = (0..order.len().div_ceil(PUZZLES_PER_LIST))
            .map(|other| context! { number => other + 1, path => list_path(other), is_current => other == index });
        let content = context! {
            cards => self.cards(shown.iter().copied(), &root_of(path))?,
            boards => boards.into_iter().map(|(name, id)| context! { name, id => id.to_string() }).collect::<Vec<_>>(),
            levels => levels.into_iter().collect::<Vec<_>>(),
            has_ungraded => shown.iter().any(|puzzle| puzzle.answer.solution().is_some() && self.level_of(puzzle).is_none()),
            has_impossible => shown.iter().any(|puzzle| puzzle.answer.solution().is_none()),
            lists => lists.collect::<Vec<_>>(),
        };
        self.section("puzzles", path, content)
    }

    pub(super) fn board_list(&self, path: &str) -> Result<String, Problem> {
        let mut boards: Vec<_> = self.guide.boards.values().collect();
        boards.sort_by_key(|board| board.entry.board.size());
        let card = |board: &&crate::collection::GuideBoard| {
            context! {
                name => self.guide.collection.board_name(&board.entry),
                path => paths::encoded(&paths::board(&board.entry.id, "index.html")),
                holes => board.entry.board.size(),
                puzzles => self.guide.puzzles.values().filter(|puzzle| puzzle.entry.board.id == board.entry.id).count(),
                diagram => Value::from_safe_string(svg::inline(&self.board_scene(board, Labelling::None))),
            }
        };
        self.section(
            "boards",
            path,
            context! { boards => boards.iter().map(card).collect::<Vec<_>>() },
        )
    }

    pub(super) fn download_list(&self, path: &str) -> Result<String, Problem> {
        let booklets = self.downloads.iter().map(|download| {
            context! {
                title => download.title.clone(),
                description => download.description.clone(),
                count => download.puzzles.len(),
                diagram => download.puzzles.get(download.puzzles.len() / 2).and_then(|id| self.guide.puzzles.get(id)).map(|puzzle| self.thumbnail(puzzle)),
                files => download.files.iter().map(|(label, path)| context! { label => label.clone(), path => paths::encoded(path) }).collect::<Vec<_>>(),
            }
        });
        self.section(
            "downloads",
            path,
            context! { booklets => booklets.collect::<Vec<_>>() },
        )
    }
}
