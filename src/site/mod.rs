//! The guide as static files. Each is made on demand, so `serve` pays only for what is looked at.

mod accent;
mod answer;
mod assets;
mod atlas;
mod blocks;
mod cards;
mod classic;
mod course;
mod daily;
mod displaced;
mod drawings;
mod export;
mod home;
mod lists;
mod locales;
mod modules;
mod order;
mod puzzle;
mod puzzle_list;
mod released;
mod routes;
mod sitemap;
mod solution;
mod steps;
mod templates;
mod titles;
mod tools;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use minijinja::value::merge_maps;
use minijinja::{Environment, Value, context};

use self::course::Courses;
use self::displaced::Displaced;
use self::locales::Locale;
use self::order::Order;
use self::puzzle_list::ListSummary;
pub use self::routes::{ListedFile, Route};
use crate::collection::paths::Tool;
use crate::collection::{Guide, paths};
use crate::diagnostic::Problem;
use crate::draw::{Labelling, Stencils};
use crate::id::Id;
use crate::parallel::kept;
use crate::words::{Words, say};

/// Past this many puzzles, a board's preview image serves for its puzzles too.
const MOST_PREVIEWS: usize = 1000;
/// The id of the Markdown page that goes on the home page.
const HOME_ID: &str = "index";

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

/// A guide in one language, ready to be turned into files.
pub struct Site<'a> {
    guide: &'a Guide,
    downloads: Vec<Download>,
    templates: Environment<'static>,
    displaced: Vec<Displaced>,
    /// All the guide's languages, once they are connected.
    locales: Arc<[Locale]>,
    courses: Courses<'a>,
    stencils: Stencils,
    has_drawing_files: bool,
    /// Grading waits until a page needs it.
    order: OnceLock<Order<'a>>,
    summary: OnceLock<ListSummary>,
    /// These are each needed twice: as a file, and for the version in its address.
    check_index: OnceLock<String>,
    pages_supply: OnceLock<String>,
    fonts_supply: OnceLock<String>,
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

impl<'a> Site<'a> {
    /// Compiles the templates, the collection's own over the built-in ones.
    pub fn new(guide: &'a Guide, downloads: Vec<Download>) -> Result<Self, Problem> {
        let mut site = Self {
            guide,
            downloads,
            templates: templates::environment(&guide.collection)?,
            displaced: Vec::new(),
            locales: Arc::default(),
            courses: Courses::new(guide),
            stencils: Stencils::default(),
            has_drawing_files: drawings::has_files(guide),
            order: OnceLock::new(),
            summary: OnceLock::new(),
            check_index: OnceLock::new(),
            pages_supply: OnceLock::new(),
            fonts_supply: OnceLock::new(),
        };
        if site.is_top() {
            site.displaced = Displaced::all(&guide.collection.shelf);
        }
        Ok(site)
    }

    /// What the collection's owner should know.
    pub fn notes(&self) -> impl Iterator<Item = Problem> {
        self.displaced.iter().map(Displaced::note)
    }

    fn words(&self) -> &'a Words {
        &self.guide.collection.words
    }

    /// Whether it is at the top of the guide, and so has the files that all languages share.
    fn is_top(&self) -> bool {
        self.guide.collection.folder().is_empty()
    }

    fn base_url(&self) -> Option<&'a str> {
        self.guide.collection.settings.base_url.as_deref()
    }

    fn order(&self) -> &Order<'a> {
        kept(&self.order, || Order::new(self.guide, &self.courses))
    }

    /// Does the work that many pages share, so that threads do not each do it.
    pub fn prepare(&self) {
        self.order();
    }

    fn has_own_preview(&self) -> bool {
        self.base_url().is_some() && self.guide.puzzles.len() <= MOST_PREVIEWS
    }

    /// Makes one file, given its path in the whole guide.
    pub fn render(&self, path: &str, route: Route) -> Result<Vec<u8>, Problem> {
        let path = &path[self.guide.collection.folder().len()..];
        let text = match route {
            Route::Home => self.home(path)?,
            Route::Page(page) => self.prose_page(path, page)?,
            Route::PuzzleList(index) => self.puzzle_list(path, index)?,
            Route::Cards(index) => self.cards_script(path, index)?,
            Route::BoardList => self.board_list(path)?,
            Route::Downloads => self.download_list(path)?,
            Route::Board(board) => self.board_page(path, board)?,
            Route::BoardDiagram(board) => {
                self.diagram(&self.board_scene(board, Labelling::Coordinates))
            }
            Route::BoardPreview(board) => {
                return self.preview(&self.board_scene(board, Labelling::None));
            }
            Route::Puzzle(puzzle) => self.puzzle_page(path, puzzle)?,
            Route::Drawing(puzzle, drawing) => self.drawing_file(puzzle, drawing),
            Route::PuzzlePreview(puzzle) => {
                return self.preview(&self.puzzle_scene(puzzle));
            }
            Route::Solution(puzzle, index) => self.solution_page(path, puzzle, index)?,
            Route::DrawingsScript => self.drawings_script(),
            Route::Style => self.style_sheet()?,
            Route::Script => self.guide_script()?,
            Route::ToolsStyle => self.joined("styles/tools")?,
            Route::ToolsScript => self.tools_script()?,
            Route::Module(module) => module.script(),
            Route::Tool(tool) => self.tool_page(path, tool)?,
            Route::Supply(name) => self.supply_script(name).into(),
            Route::CheckIndex => self.check_index().into(),
            Route::Copy(name) => return templates::file(&self.guide.collection, name),
            Route::Sitemap(file) => self.sitemap().xml(file),
        };
        Ok(text.into_bytes())
    }

    fn menu(&self, head: &Head) -> Vec<Value> {
        let mut titles = BTreeMap::new();
        let mut ids = Vec::new();
        for page in &self.guide.pages {
            if page.id.as_str() != HOME_ID {
                titles.insert(page.id.as_str(), &page.title);
                if self.courses.section_of(page).id == page.id {
                    ids.push(page.id.as_str());
                }
            }
        }
        if let Some(menu) = &self.guide.collection.settings.menu {
            ids = menu.iter().map(|(id, _)| id.as_str()).collect();
        } else if !self.guide.puzzles.is_empty() {
            ids.extend(paths::SECTIONS);
            ids.extend(
                [Tool::Solver, Tool::Sheets]
                    .map(Tool::id)
                    .into_iter()
                    .filter(|id| !titles.contains_key(id)),
            );
        }
        let item = |id: &str| {
            let (title, path) = match (titles.get(id), Tool::named(id)) {
                (Some(&title), _) => (title.clone(), paths::page(id)),
                (None, Some(tool)) => (self.tool_name(tool), tool.path()),
                (None, None) => (say!(self.words(), id), paths::page(id)),
            };
            // A collection's own page may have a tool's id.
            let is_current = match Tool::named(id) {
                Some(_) => path == head.path,
                None => id == head.section,
            };
            context! { title, path => paths::encoded(&path), is_current }
        };
        ids.into_iter().map(item).collect()
    }

    /// Fills in a page's template.
    fn page(&self, template: &str, head: &Head, content: Value) -> Result<String, Problem> {
        let settings = &self.guide.collection.settings;
        let absolute = |path: &str| Some(format!("{}{}", self.base_url()?, paths::encoded(path)));
        let any_preview = || {
            Some(paths::board(
                self.guide.boards.keys().next()?,
                "preview.png",
            ))
        };
        let preview = head.preview.clone().or_else(any_preview);
        let page = context! {
            title => head.title,
            description => head.description.clone().or_else(|| settings.description.clone()),
            canonical => absolute(head.path),
            preview => preview.and_then(|path| absolute(&path)),
            translations => self.translations(head.path),
        };
        let content = merge_maps([context! { page, menu => self.menu(head) }, content]);
        let html = self.fill(template, &root_of(head.path), content)?;
        Ok(self.finished(&html))
    }

    /// Adds what the diagrams in some HTML refer to.
    fn finished(&self, html: &str) -> String {
        // The escaper also encodes slashes, which harms nothing but the reading of the source.
        let mut html = html.replace("&#x2f;", "/");
        let end = html.rfind("</body>").unwrap_or(html.len());
        html.insert_str(end, &self.stencils.definitions(&html));
        html
    }

    fn fill(&self, template: &str, root: &str, content: Value) -> Result<String, Problem> {
        let top = format!("{root}{}", self.guide.collection.way_to_top());
        self.templates
            .get_template(template)
            .and_then(|found| found.render(merge_maps([context! { root, top }, content])))
            .map_err(|error| templates::explain(&error, &self.guide.collection))
    }
}
