//! Markdown pages, and the lists of boards and downloads.

use minijinja::{Value, context};

use super::blocks::Surroundings;
use super::{Download, Head, Site, root_of, templates};
use crate::collection::{GuideBoard, Page, paths};
use crate::diagnostic::Problem;
use crate::document::summary;
use crate::draw::{Figure, Labelling};
use crate::rules::Position;
use crate::words::say;

impl Site<'_> {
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
    pub(super) fn board_card(&self, board: &GuideBoard) -> Value {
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

    pub(super) fn board_list(&self, path: &str) -> Result<String, Problem> {
        let mut boards: Vec<_> = self.guide.boards.values().collect();
        boards.sort_by_cached_key(|board| board.entry.board.size());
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
