//! A collection: resolves ids, checks content, and keeps the facts that were computed about it.

mod allowance;
mod anchors;
mod answer;
mod arrangement;
mod booklet;
mod booklet_pages;
mod check;
mod entries;
mod facts;
mod findings;
mod guide;
mod index;
mod kind;
mod languages;
mod library;
mod logo;
mod names;
mod page_files;
mod pages;
pub mod paths;
mod prose;
mod ranking;
mod records;
mod repeats;
mod review;
mod root;
mod select;
mod settings;
mod shelf;
mod translatable;
mod translator;
mod untranslated;

use std::sync::{Arc, OnceLock};

pub use arrangement::Arrangement;
pub use booklet::{Booklet, BookletDraft};
pub use entries::{BoardEntry, PuzzleEntry, RecordsEntry, SolutionEntry};
pub use facts::Facts;
pub use guide::{Guide, GuideBoard, GuidePuzzle, GuideSolution, GuideStage, Page};
pub use index::MOST_PUZZLES;
pub use kind::Kind;
pub use languages::{Languages, language};
pub use names::{built_in_board, built_in_id, code_of};
pub use pages::BASIC_PAGES;
pub use ranking::{Likeness, Ranked, ranked};
pub use records::{Archive, Game, Record, solved_in};
pub use repeats::Repeats;
pub use review::{Standing, review};
pub use settings::{Settings, base_url};
pub use shelf::{Entry, Shelf};

pub use translatable::Translatable;

use self::anchors::TranslatedAnchors;
use self::page_files::PageFiles;
use self::records::Tables;
use self::translator::Translator;
use crate::diagnostic::{Problems, SourceSpan};
use crate::files::{GuideFile, parse_toml};
pub use crate::print::Answer;
use crate::words::{Language, Words, say};

/// A shelf of files, with its settings, as it reads in one language.
pub struct Collection {
    /// The files.
    pub shelf: Arc<Shelf>,
    /// What `guide.toml` says.
    pub settings: Settings,
    /// The wording in its language.
    pub words: Arc<Words>,
    /// What has been computed.
    pub facts: Arc<Facts>,
    translator: Translator,
    page_files: PageFiles,
    anchors: OnceLock<TranslatedAnchors>,
    tables: Tables,
}

/// What a command asks for, in place of what `guide.toml` says.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    /// Where the guide is published.
    pub base_url: Option<String>,
    /// The languages to publish it in.
    pub languages: Vec<Language>,
}

impl Collection {
    /// Reads a shelf's settings. What is wrong in them is reported and left at its default.
    pub fn open(shelf: Arc<Shelf>, facts: Arc<Facts>, problems: &mut Problems) -> Self {
        Self::open_with(shelf, facts, &Overrides::default(), None, problems)
    }

    /// [`Self::open`], in a language, or else in the one at the top of the guide.
    pub fn open_with(
        shelf: Arc<Shelf>,
        facts: Arc<Facts>,
        overrides: &Overrides,
        language: Option<&Language>,
        problems: &mut Problems,
    ) -> Self {
        let source = problems.ok_or_record(shelf.source("guide.toml"));
        let document = match &source {
            Some(source) => SourceSpan::whole(source),
            None => SourceSpan::unread("guide.toml"),
        };
        let file: GuideFile = source
            .and_then(|source| parse_toml(&source, problems))
            .unwrap_or_default();
        let mut languages = Languages::read(&file, &document, problems);
        if !overrides.languages.is_empty() {
            problems.ok_or_record(languages.replace(&overrides.languages));
        }
        let language = language.unwrap_or(&languages.published[0]).clone();
        languages.has_translations |= language != languages.original;

        let words = languages::read_words(&shelf, &language, problems);
        let translator = Translator::new(words.clone(), languages.original.clone());
        let page_files = PageFiles::of(&shelf, &languages);
        let folder = languages.folder_of(&language);
        let mut settings =
            Settings::read(&shelf, &file, document, languages, &translator, problems);
        let top = overrides.base_url.clone().or(settings.base_url);
        settings.base_url = top.map(|top| top + &folder);
        Self {
            shelf,
            settings,
            words,
            facts,
            translator,
            page_files,
            anchors: OnceLock::new(),
            tables: Tables::default(),
        }
    }

    /// [`Self::open_with`], for a command that needs one language, and settings that have no problem.
    pub fn open_in(
        shelf: Arc<Shelf>,
        facts: Arc<Facts>,
        language: Option<&Language>,
        base_url: Option<String>,
    ) -> Result<Self, Problems> {
        let overrides = Overrides {
            base_url,
            languages: Vec::new(),
        };
        let mut problems = Problems::default();
        let collection = Self::open_with(shelf, facts, &overrides, language, &mut problems);
        if problems.has_errors() {
            return Err(problems);
        }
        Ok(collection)
    }

    /// Where its pages are in the guide: nothing, or a folder with its final slash.
    pub fn folder(&self) -> String {
        self.settings.languages.folder_of(self.words.language())
    }

    /// The way up from there to the top of the guide, which has the files that all languages share.
    pub fn way_to_top(&self) -> &'static str {
        if self.folder().is_empty() { "" } else { "../" }
    }

    /// What readers call a board.
    pub fn board_name(&self, board: &BoardEntry) -> String {
        match &board.name {
            Some(name) => self
                .translator
                .name(&format!("board-{}-name", board.id), name),
            None if board.has_file() => board.id.to_string(),
            None => say!(self.words, "holes", count = board.board.size()),
        }
    }

    /// A puzzle's title, if it has one.
    pub fn puzzle_title(&self, puzzle: &PuzzleEntry) -> Option<String> {
        let key = format!("puzzle-{}-title", puzzle.id);
        self.translator.line(&key, puzzle.title.as_ref())
    }
}
