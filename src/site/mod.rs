//! The guide as static files. Each is made on demand, so `serve` pays only for what is looked at.

mod assets;
mod atlas;
mod blocks;
mod export;
mod hints;
mod lists;
mod puzzle;
mod templates;

use std::collections::BTreeMap;

use minijinja::{Environment, Value, context};
use rustc_hash::FxHashMap;

use crate::collection::{Guide, GuideBoard, GuidePuzzle, GuideSolution, Page, paths};
use crate::diagnostic::{Problem, SourceSpan};
use crate::id::Id;
use crate::words::{Words, say};

/// Past this many puzzles, a board's preview image serves for its puzzles too.
const MOST_PREVIEWS: usize = 1000;
const PUZZLES_PER_LIST: usize = 480;

/// A booklet, as the guide's pages offer it.
pub struct Download {
    /// Its name.
    pub title: String,
    /// A sentence about it.
    pub description: Option<String>,
    /// Its puzzles.
    pub puzzles: Vec<Id>,
    /// Each file's label and path.
    pub files: Vec<(String, String)>,
}

/// One file of the guide.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    Home,
    Page(&'a Page),
    PuzzleList(usize),
    BoardList,
    Downloads,
    Board(&'a GuideBoard),
    BoardDiagram(&'a GuideBoard),
    BoardPreview(&'a GuideBoard),
    Puzzle(&'a GuidePuzzle),
    PuzzleDiagram(&'a GuidePuzzle),
    PuzzlePreview(&'a GuidePuzzle),
    Hints(&'a GuidePuzzle),
    Solution(&'a GuidePuzzle, usize),
    Steps(&'a GuidePuzzle, &'a GuideSolution),
    Animation(&'a GuidePuzzle, &'a GuideSolution),
    Style,
    Script,
    Icon,
    /// A file of `templates/`, copied as it is.
    Copy(&'static str),
    Sitemap,
}

/// A guide that is ready to be turned into files.
pub struct Site<'a> {
    guide: &'a Guide,
    downloads: Vec<Download>,
    templates: Environment<'static>,
    /// The puzzles from easy to hard, and each one's place among them. Grading waits until a page needs it.
    order: std::sync::OnceLock<(Vec<&'a GuidePuzzle>, FxHashMap<&'a Id, usize>)>,
}

/// What every page has.
struct Head<'a> {
    path: &'a str,
    title: &'a str,
    description: Option<String>,
    /// The menu item that the page belongs under.
    section: &'a str,
    preview: Option<String>,
}

/// The way up from a file to the top of the guide.
fn root_of(path: &str) -> String {
    "../".repeat(path.matches('/').count())
}

fn list_path(index: usize) -> String {
    if index == 0 {
        paths::page("puzzles")
    } else {
        paths::page(&format!("puzzles-{}", index + 1))
    }
}

impl<'a> Site<'a> {
    /// Compiles the templates, the collection's own over the built-in ones.
    pub fn new(guide: &'a Guide, downloads: Vec<Download>) -> Result<Self, Problem> {
        Ok(Self {
            guide,
            downloads,
            templates: templates::environment(&guide.collection)?,
            order: Default::default(),
        })
    }

    fn words(&self) -> &'a Words {
        &self.guide.collection.words
    }

    fn base_url(&self) -> Option<&'a str> {
        self.guide.collection.settings.base_url.as_deref()
    }

    fn order(&self) -> &(Vec<&'a GuidePuzzle>, FxHashMap<&'a Id, usize>) {
        // Sorted outside the cell, because a thread that waits for others may be handed a page that needs it.
        self.order.get().unwrap_or_else(|| {
            let mut puzzles: Vec<_> = self.guide.puzzles.values().collect();
            self.guide
                .collection
                .facts
                .sort_rising(&mut puzzles, |puzzle| &puzzle.entry);
            let places = puzzles
                .iter()
                .enumerate()
                .map(|(place, puzzle)| (&puzzle.entry.id, place))
                .collect();
            self.order.get_or_init(|| (puzzles, places))
        })
    }

    /// Does the work that many pages share, so that threads do not each do it.
    pub fn prepare(&self) {
        self.order();
    }

    fn has_own_preview(&self) -> bool {
        self.base_url().is_some() && self.guide.puzzles.len() <= MOST_PREVIEWS
    }

    /// Every file, with its path and the source that it comes from.
    pub fn routes(&self) -> Vec<(String, Route<'a>, &'a SourceSpan)> {
        let (guide, settings) = (self.guide, &self.guide.collection.settings.place);
        let fixed = [
            (paths::HOME.into(), Route::Home),
            (paths::page("boards"), Route::BoardList),
            (paths::page("downloads"), Route::Downloads),
            ("assets/guide.css".into(), Route::Style),
            ("assets/guide.js".into(), Route::Script),
            ("assets/icon.svg".into(), Route::Icon),
            (
                "assets/headings.woff2".into(),
                Route::Copy("fonts/headings.woff2"),
            ),
            (
                "assets/font-licence.txt".into(),
                Route::Copy("fonts/OFL.txt"),
            ),
        ];
        let lists = (0..guide.puzzles.len().div_ceil(PUZZLES_PER_LIST).max(1))
            .map(|index| (list_path(index), Route::PuzzleList(index)));
        let sitemap = self
            .base_url()
            .map(|_| ("sitemap.xml".into(), Route::Sitemap));
        let mut routes: Vec<_> = fixed
            .into_iter()
            .chain(lists)
            .chain(sitemap)
            .map(|(path, route)| (path, route, settings))
            .collect();
        routes.extend(
            guide
                .pages
                .iter()
                .filter(|page| page.id.as_str() != "index")
                .map(|page| {
                    (
                        paths::page(page.id.as_str()),
                        Route::Page(page),
                        &page.place,
                    )
                }),
        );
        for (id, board) in &guide.boards {
            let preview = self
                .base_url()
                .map(|_| ("preview.png", Route::BoardPreview(board)));
            let files = [
                ("index.html", Route::Board(board)),
                ("board.svg", Route::BoardDiagram(board)),
            ]
            .into_iter()
            .chain(preview);
            routes.extend(
                files.map(|(file, route)| (paths::board(id, file), route, &board.entry.place)),
            );
        }
        for (id, puzzle) in &guide.puzzles {
            let preview = self
                .has_own_preview()
                .then_some(("preview.png", Route::PuzzlePreview(puzzle)));
            let hints = puzzle
                .answer
                .solution()
                .map(|_| ("hints.js", Route::Hints(puzzle)));
            let files = [
                ("index.html", Route::Puzzle(puzzle)),
                ("puzzle.svg", Route::PuzzleDiagram(puzzle)),
            ]
            .into_iter()
            .chain(preview)
            .chain(hints);
            routes.extend(
                files.map(|(file, route)| (paths::puzzle(id, file), route, &puzzle.entry.place)),
            );
            for (index, solution) in puzzle.solutions.iter().enumerate() {
                let files = [
                    ("index.html", Route::Solution(puzzle, index)),
                    ("steps.svg", Route::Steps(puzzle, solution)),
                    ("animation.svg", Route::Animation(puzzle, solution)),
                ];
                routes.extend(files.map(|(file, route)| {
                    (
                        format!("{}{file}", solution.folder),
                        route,
                        &puzzle.entry.place,
                    )
                }));
            }
        }
        routes
    }

    /// Makes one file.
    pub fn render(&self, path: &str, route: Route) -> Result<Vec<u8>, Problem> {
        let page = match route {
            Route::Home => self.home(path),
            Route::Page(page) => self.prose_page(path, page),
            Route::PuzzleList(index) => self.puzzle_list(path, index),
            Route::BoardList => self.board_list(path),
            Route::Downloads => self.download_list(path),
            Route::Board(board) => self.board_page(path, board),
            Route::Puzzle(puzzle) => self.puzzle_page(path, puzzle),
            Route::Solution(puzzle, index) => self.solution_page(path, puzzle, index),
            Route::Hints(puzzle) => Ok(hints::script(&puzzle.entry.puzzle)),
            asset => return self.asset(asset),
        };
        page.map(String::into_bytes)
    }

    fn menu(&self, head: &Head) -> Vec<Value> {
        let pages: BTreeMap<&str, &Page> = self
            .guide
            .pages
            .iter()
            .map(|page| (page.id.as_str(), page))
            .collect();
        let usual = self
            .guide
            .pages
            .iter()
            .map(|page| page.id.as_str())
            .filter(|&id| id != "index")
            .chain(paths::SECTIONS);
        let ids: Vec<&str> = match &self.guide.collection.settings.menu {
            Some(menu) => menu.iter().map(|(id, _)| id.as_str()).collect(),
            None => usual
                .filter(|id| !self.guide.puzzles.is_empty() || !paths::SECTIONS.contains(id))
                .collect(),
        };
        let item = |id: &str| {
            let title = pages
                .get(id)
                .filter(|_| id != "index")
                .map_or_else(|| say!(self.words(), id), |page| page.title.clone());
            context! { title, path => paths::encoded(&paths::page(id)), is_current => id == head.section }
        };
        ids.into_iter().map(item).collect()
    }

    /// Fills in a page's template.
    fn page(&self, template: &str, head: &Head, content: Value) -> Result<String, Problem> {
        let settings = &self.guide.collection.settings;
        let absolute = |path: &str| {
            self.base_url()
                .map(|base| format!("{base}{}", paths::encoded(path)))
        };
        let any_preview = || {
            self.guide
                .boards
                .keys()
                .next()
                .map(|id| paths::board(id, "preview.png"))
        };
        let page = context! {
            title => head.title,
            description => head.description.clone().or_else(|| settings.description.clone()),
            canonical => absolute(head.path),
            preview => head.preview.clone().or_else(any_preview).and_then(|path| absolute(&path)),
        };
        let html = self.fill(
            template,
            &root_of(head.path),
            minijinja::value::merge_maps([context! { page, menu => self.menu(head) }, content]),
        )?;
        // The escaper also encodes slashes, which harms nothing but the reading of the source.
        Ok(html.replace("&#x2f;", "/"))
    }

    fn fill(&self, template: &str, root: &str, content: Value) -> Result<String, Problem> {
        let rendered = self.templates.get_template(template).and_then(|found| {
            found.render(minijinja::value::merge_maps([context! { root }, content]))
        });
        rendered.map_err(|error| templates::explain(&error, &self.guide.collection))
    }
}
