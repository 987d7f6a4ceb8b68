//! Which files the guide has, and at which paths.

use super::locales::Locale;
use super::modules::Module;
use super::puzzle_list::{self, PUZZLES_PER_PART};
use super::sitemap::{Sitemap, SitemapFile};
use super::{Site, drawings};
use crate::browser::drawing::Drawing;
use crate::browser::sheets::SupplyName;
use crate::collection::paths::Tool;
use crate::collection::{GuideBoard, GuidePuzzle, Page, paths};
use crate::diagnostic::SourceSpan;

/// One file of the guide.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    Home,
    Page(&'a Page),
    PuzzleList(usize),
    Cards(usize),
    BoardList,
    Downloads,
    Board(&'a GuideBoard),
    BoardDiagram(&'a GuideBoard),
    BoardPreview(&'a GuideBoard),
    Puzzle(&'a GuidePuzzle),
    PuzzlePreview(&'a GuidePuzzle),
    Solution(&'a GuidePuzzle, usize),
    Drawing(&'a GuidePuzzle, Drawing<'a>),
    DrawingsScript,
    Style,
    Script,
    ToolsStyle,
    ToolsScript,
    Module(Module),
    Tool(Tool),
    Supply(SupplyName),
    CheckIndex,
    /// A file of `templates/`, copied as it is.
    Copy(&'static str),
    Sitemap(SitemapFile),
}

impl Route<'_> {
    pub fn is_page(self) -> bool {
        matches!(
            self,
            Self::Home
                | Self::Page(_)
                | Self::PuzzleList(_)
                | Self::BoardList
                | Self::Downloads
                | Self::Tool(_)
                | Self::Board(_)
                | Self::Puzzle(_)
                | Self::Solution(..)
        )
    }
}

/// A file's path in its language's folder, and the source that it comes from.
pub type ListedFile<'a> = (String, Route<'a>, &'a SourceSpan);

impl<'a> Site<'a> {
    /// Lists the files of a guide in each of its languages, the one at the top first, and makes the
    /// languages known to each other.
    pub fn connect(sites: &mut [Self]) -> Vec<Vec<ListedFile<'a>>> {
        let mut files: Vec<_> = sites.iter().map(Self::content_routes).collect();
        let locales = Locale::all(sites, &files);
        for site in sites.iter_mut() {
            site.locales = locales.clone();
        }
        let top = &sites[0];
        if top.base_url().is_some() {
            let place = &top.guide.collection.settings.place;
            for (path, file) in top.sitemap().files() {
                files[0].push((path, Route::Sitemap(file), place));
            }
        }
        files
    }

    pub(super) fn sitemap(&self) -> Sitemap {
        let pages = self.locales.iter().flat_map(Locale::paths);
        Sitemap::new(self.base_url().unwrap_or_default(), pages)
    }

    fn content_routes(&self) -> Vec<ListedFile<'a>> {
        let guide = self.guide;
        let mut routes = Vec::new();
        let mut add = |files: Vec<(String, Route<'a>)>, place: &'a SourceSpan| {
            routes.extend(files.into_iter().map(|(path, route)| (path, route, place)));
        };
        add(self.shared_files(), &guide.collection.settings.place);
        for page in &guide.pages {
            if page.id.as_str() != super::HOME_ID {
                let path = paths::page(page.id.as_str());
                add(vec![(path, Route::Page(page))], &page.place);
            }
        }
        for board in guide.boards.values() {
            add(self.board_files(board), &board.entry.place);
        }
        for puzzle in guide.puzzles.values() {
            add(self.puzzle_files(puzzle), &puzzle.entry.place);
        }
        routes
    }

    fn shared_files(&self) -> Vec<(String, Route<'a>)> {
        let assets = [
            ("guide.css", Route::Style),
            ("guide.js", Route::Script),
            (super::tools::STYLE, Route::ToolsStyle),
            (super::tools::SCRIPT, Route::ToolsScript),
            (super::tools::CHECK_INDEX, Route::CheckIndex),
            ("icon.svg", Route::Copy("icon.svg")),
            ("headings.woff2", Route::Copy("fonts/headings.woff2")),
            ("font-licence.txt", Route::Copy("fonts/OFL.txt")),
        ];
        let mut files = vec![
            (paths::HOME.into(), Route::Home),
            (paths::page("boards"), Route::BoardList),
            (paths::page("downloads"), Route::Downloads),
        ];
        for (name, route) in assets {
            files.push((format!("assets/{name}"), route));
        }
        if self.is_top() {
            for module in Module::ALL {
                let path = format!("assets/{}", module.file_name());
                files.push((path, Route::Module(module)));
            }
        }
        if !self.has_drawing_files {
            let path = format!("assets/{}", drawings::SCRIPT);
            files.push((path, Route::DrawingsScript));
        }
        for name in self.supplies() {
            files.push((format!("assets/{}", name.file_name()), Route::Supply(name)));
        }
        for tool in Tool::ALL {
            files.push((tool.path(), Route::Tool(tool)));
        }
        let parts = self.guide.puzzles.len().div_ceil(PUZZLES_PER_PART).max(1);
        for index in 0..parts {
            files.push((puzzle_list::page_path(index), Route::PuzzleList(index)));
            if parts > 1 {
                files.push((puzzle_list::script_path(index), Route::Cards(index)));
            }
        }
        files.retain(|(path, _)| !self.is_displaced(path));
        files
    }

    /// Whether a built-in file has given way to one of the collection's own.
    pub fn is_displaced(&self, path: &str) -> bool {
        self.displaced.iter().any(|file| file.path == path)
    }

    fn board_files(&self, board: &'a GuideBoard) -> Vec<(String, Route<'a>)> {
        let path = |file| paths::board(&board.entry.id, file);
        let mut files = vec![
            (path("index.html"), Route::Board(board)),
            (path("board.svg"), Route::BoardDiagram(board)),
        ];
        if self.base_url().is_some() {
            files.push((path("preview.png"), Route::BoardPreview(board)));
        }
        files
    }

    fn puzzle_files(&self, puzzle: &'a GuidePuzzle) -> Vec<(String, Route<'a>)> {
        let folder = paths::puzzle(&puzzle.entry.id, "");
        let mut files = vec![(format!("{folder}index.html"), Route::Puzzle(puzzle))];
        let mut offered = vec![(&folder, Drawing::Puzzle(&puzzle.entry.puzzle))];
        if self.has_own_preview() {
            files.push((format!("{folder}preview.png"), Route::PuzzlePreview(puzzle)));
        }
        for (index, shown) in puzzle.solutions.iter().enumerate() {
            let folder = &shown.folder;
            files.push((
                format!("{folder}index.html"),
                Route::Solution(puzzle, index),
            ));
            offered.push((folder, Drawing::Steps(&shown.solution)));
            offered.push((folder, Drawing::Animation(&shown.solution)));
        }
        if self.has_drawing_files {
            for (folder, drawing) in offered {
                let path = format!("{folder}{}", drawings::file_name(drawing));
                files.push((path, Route::Drawing(puzzle, drawing)));
            }
        }
        files
    }
}
