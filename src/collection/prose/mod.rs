//! Resolving what prose names: links and pictures here, embeds and counts next door.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use percent_encoding::percent_decode_str;

use super::{BoardEntry, Collection, Kind, Page, Prose, PuzzleEntry, Shelf, SolutionEntry, paths};
use crate::diagnostic::{Problems, SourceSpan, did_you_mean, quoted};
use crate::document::{self, Block, Link, Picture, Resolver, plain_text};
use crate::files::DATA;
use crate::id::Id;

/// The built-in pages that every guide has, unless it has its own.
pub const BASIC_PAGES: [&str; 2] = ["rules", "tips"];

/// What a collection's prose has referred to, and so must be published.
#[derive(Default)]
pub struct References {
    pub boards: BTreeMap<Id, Arc<BoardEntry>>,
    pub puzzles: BTreeMap<Id, Arc<PuzzleEntry>>,
    /// Links to a heading: the page's path, the anchor, and where the link is.
    pub anchors: Vec<(String, String, SourceSpan)>,
    pub downloads: Vec<(String, SourceSpan)>,
}

/// The view from one text. A built-in text sees only built-in files, whatever a user has given their ids to.
pub struct Scope<'a> {
    pub collection: &'a Collection,
    pub shelf: &'a Shelf,
    references: &'a Mutex<References>,
    /// The page that the text is, if it is one.
    page: Option<&'a Id>,
}

impl Collection {
    fn scope<'a>(
        &'a self,
        place: &SourceSpan,
        page: Option<&'a Id>,
        references: &'a Mutex<References>,
    ) -> Scope<'a> {
        Scope {
            collection: self,
            shelf: if place.source.is_built_in() {
                Shelf::built_in()
            } else {
                &self.shelf
            },
            references,
            page,
        }
    }

    /// Parses a description or a note. `key` names its translation, if it is built in.
    pub(super) fn blocks(
        &self,
        key: &str,
        prose: Option<&Prose>,
        references: &Mutex<References>,
        problems: &mut Problems,
    ) -> Vec<Block> {
        let Some(Prose { text, place }) = prose else {
            return Vec::new();
        };
        let Some(text) = self.translated(place.source.is_built_in(), key, Some(text)) else {
            return Vec::new();
        };
        document::parse(
            &text,
            &|span| place.of_part(&text, span),
            &self.scope(place, None, references),
            problems,
        )
    }

    /// Checks a description or a note on its own.
    pub fn check_prose(&self, prose: Option<&Prose>, problems: &mut Problems) {
        self.blocks("", prose, &Mutex::default(), problems);
    }

    /// The ids of the Markdown pages that the guide has.
    pub fn page_ids(&self) -> Vec<Id> {
        let mut ids = BASIC_PAGES.map(Id::new).to_vec();
        ids.extend(
            self.shelf
                .files(Kind::Page)
                .keys()
                .filter(|id| !BASIC_PAGES.contains(&id.as_str()))
                .cloned(),
        );
        ids
    }

    /// The ids that a link or the menu can name: the Markdown pages, the lists and the home page.
    pub(super) fn destinations(&self) -> Vec<Id> {
        self.page_ids()
            .into_iter()
            .chain(paths::SECTIONS.map(Id::new))
            .chain([Id::new("index")])
            .collect()
    }

    /// The rules and the tips.
    pub fn basic_pages(&self, problems: &mut Problems) -> Vec<Page> {
        BASIC_PAGES
            .iter()
            .filter_map(|id| self.page(&Id::new(id), &Mutex::default(), problems))
            .collect()
    }

    pub(super) fn page(
        &self,
        id: &Id,
        references: &Mutex<References>,
        problems: &mut Problems,
    ) -> Option<Page> {
        let translation = format!("translations/{}/{id}.md", self.words.language().language);
        let source = match self.shelf.files(Kind::Page).get(id) {
            Some(file) => self.shelf.source(file),
            None if DATA.contains(&translation) => Shelf::built_in().source(&translation),
            None => Shelf::built_in().source(&format!("pages/{id}.md")),
        };
        Some(self.parse_page(
            id,
            SourceSpan::whole(&problems.ok_or_record(source)?),
            references,
            problems,
        ))
    }

    /// Checks a page on its own.
    pub fn check_page(&self, id: &Id, place: SourceSpan, problems: &mut Problems) {
        self.parse_page(id, place, &Mutex::default(), problems);
    }

    fn parse_page(
        &self,
        id: &Id,
        place: SourceSpan,
        references: &Mutex<References>,
        problems: &mut Problems,
    ) -> Page {
        let mut blocks = document::parse(
            &place.source.text,
            &|span| place.inner(span),
            &self.scope(&place, Some(id), references),
            problems,
        );
        let title = if let Some(Block::Heading(1, runs, _)) = blocks.first() {
            Some(plain_text(runs))
        } else {
            None
        };
        blocks.drain(..usize::from(title.is_some()));
        Page {
            id: id.clone(),
            title: title.unwrap_or_else(|| id.to_string()),
            blocks,
            place,
        }
    }
}

impl Scope<'_> {
    /// Marks a puzzle for publishing, and gives its id.
    pub fn refer_to(&self, puzzle: &Arc<PuzzleEntry>) -> Id {
        self.references
            .lock()
            .expect("workers do not panic")
            .puzzles
            .insert(puzzle.id.clone(), puzzle.clone());
        puzzle.id.clone()
    }

    /// Marks a board for publishing, and gives its page's path.
    pub fn refer_to_board(&self, board: Arc<BoardEntry>) -> String {
        let path = paths::board(&board.id, "index.html");
        self.references
            .lock()
            .expect("workers do not panic")
            .boards
            .insert(board.id.clone(), board);
        path
    }

    /// The path in the guide of a file under `static/`, however a writer might point to it.
    fn static_file(&self, target: &str) -> Option<String> {
        let decoded = percent_decode_str(target).decode_utf8_lossy();
        let (path, folder) = (
            decoded.trim_start_matches(['.', '/']),
            self.collection.shelf.folder()?,
        );
        [path, path.strip_prefix("static/").unwrap_or(path)]
            .into_iter()
            .find(|path| folder.has(&format!("static/{path}")))
            .map(String::from)
    }

    fn guide_path(&self, target: &str, place: &SourceSpan) -> Result<String, Problems> {
        let decoded = percent_decode_str(target).decode_utf8_lossy();
        let plain = decoded
            .trim_start_matches(['.', '/'])
            .trim_end_matches("index.html")
            .trim_end_matches('/');
        let (kind, name) = plain.split_once([':', '/']).unwrap_or(("page", plain));
        let name = name.trim_end_matches(".md").trim_end_matches(".toml");
        match kind.trim_end_matches('s') {
            "puzzle" => Ok(paths::puzzle(
                &self.refer_to(&self.shelf.puzzle_at(name, place)?),
                "index.html",
            )),
            "download" if self.collection.has_booklet_for(name) => {
                self.references
                    .lock()
                    .expect("workers do not panic")
                    .downloads
                    .push((plain.into(), place.clone()));
                Ok(plain.into())
            }
            "board" => Ok(self.refer_to_board(self.shelf.find_at(name, place)?)),
            "solution" => {
                let solution = self.shelf.find_at::<SolutionEntry>(name, place)?;
                self.refer_to(&solution.puzzle);
                Ok(paths::solution(&solution.id, "index.html"))
            }
            kind => {
                let (id, pages) = (
                    Id::new(if name.is_empty() { "index" } else { name }),
                    self.collection.destinations(),
                );
                let known = || pages.iter().map(Id::as_str);
                if kind == "page" && known().any(|known| known == id.as_str()) {
                    return Ok(paths::page(id.as_str()));
                }
                let problem = place
                    .error(
                        "broken-link",
                        format!("the link to {} leads nowhere", quoted(target)),
                    )
                    .hint_if(did_you_mean(name, known()));
                let choices = "link to `PAGE.md`, `puzzle:ID`, `board:ID`, `solution:ID`, `downloads/BOOKLET.pdf`, \
                               a file in static/, or an http, https or mailto address";
                Err(problem.hint(choices).into())
            }
        }
    }
}

impl Resolver for Scope<'_> {
    fn embed(
        &self,
        kind: &str,
        body: &str,
        place: &SourceSpan,
    ) -> Option<Result<Vec<Block>, Problems>> {
        self.resolve_embed(kind, body, place)
    }

    fn count(&self, words: &str, place: &SourceSpan) -> Result<String, Problems> {
        self.resolve_count(words, place)
    }

    fn link(&self, target: &str, place: &SourceSpan) -> Result<Link, Problems> {
        let scheme = target
            .split_once(':')
            .map(|(scheme, _)| scheme.to_lowercase());
        if matches!(scheme.as_deref(), Some("http" | "https" | "mailto")) {
            const UNSAFE: &percent_encoding::AsciiSet = &percent_encoding::CONTROLS
                .add(b' ')
                .add(b'"')
                .add(b'<')
                .add(b'>')
                .add(b'\\');
            return Ok(Link::Web(
                percent_encoding::utf8_percent_encode(target, UNSAFE).to_string(),
            ));
        }
        let (target, anchor) = target
            .split_once('#')
            .map_or((target, None), |(target, anchor)| (target, Some(anchor)));
        if let Some(file) = self.static_file(target) {
            return Ok(Link::Guide(file, anchor.map(paths::encoded)));
        }
        let path = match self.page {
            Some(page) if target.is_empty() => paths::page(page.as_str()),
            _ => self.guide_path(target, place)?,
        };
        let anchor = anchor
            .map(|anchor| Id::new(&percent_decode_str(anchor).decode_utf8_lossy()).to_string());
        self.references
            .lock()
            .expect("workers do not panic")
            .anchors
            .extend(
                anchor
                    .clone()
                    .map(|anchor| (path.clone(), anchor, place.clone())),
            );
        Ok(Link::Guide(path, anchor))
    }

    fn picture(
        &self,
        target: &str,
        description: String,
        place: &SourceSpan,
    ) -> Result<Picture, Problems> {
        let Some((path, folder)) = self.static_file(target).zip(self.collection.shelf.folder())
        else {
            let problem = place.error(
                "broken-link",
                format!("there is no picture {} in static/", quoted(target)),
            );
            return Err(problem
                .hint("copy it into static/; a guide loads nothing from other sites")
                .into());
        };
        if description.trim().is_empty() {
            return Err(place
                .error("no-description", "the picture has no description")
                .hint("say what it shows, as in ![A wooden board](board.jpg)")
                .into());
        }
        Ok(Picture {
            bytes: Arc::new(folder.bytes(&format!("static/{path}"))?),
            path,
            description,
        })
    }
}
