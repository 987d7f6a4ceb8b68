//! A booklet file, checked.

mod downloads;
mod size;

use std::sync::Arc;

use super::languages::language_at;
use super::paths::Tool;
use super::{Arrangement, Collection, Overrides, PuzzleEntry, Translatable};
use crate::diagnostic::{Problems, Source, SourceSpan, quoted};
use crate::files::booklet_file::BookletFile;
use crate::files::parse_toml;
use crate::id::Id;
use crate::print::{Imprint, Paper, PrintOptions};
use crate::words::Language;

/// The id of the booklet that a collection gets when it describes none.
const DEFAULT_ID: &str = "booklet";

/// A booklet file that has been read. A command may change its layouts and its language.
pub struct BookletDraft {
    /// Its id.
    pub id: Id,
    /// One layout for each size of paper.
    pub layouts: Vec<PrintOptions>,
    /// The language that it asks for.
    pub language: Option<Language>,
    pub(super) file: BookletFile,
    pub(super) place: SourceSpan,
}

impl BookletDraft {
    /// Reads a file. What is wrong in its layout is reported, and left at its default.
    pub fn read(id: &Id, source: &Arc<Source>, problems: &mut Problems) -> Option<Self> {
        let file: BookletFile = parse_toml(source, problems)?;
        let place = SourceSpan::whole(source);
        let tag = file.language.as_ref();
        let language = tag.map(|tag| language_at(tag, &tag.place(&place)));
        Some(Self {
            id: id.clone(),
            layouts: read_layouts(&file, &place, problems),
            language: problems.ok_or_record(language.transpose()).flatten(),
            file,
            place,
        })
    }
}

/// A booklet whose puzzles and pages have been found.
#[derive(Clone)]
pub struct Booklet {
    /// Its id.
    pub id: Id,
    /// Its name.
    pub title: String,
    /// A sentence about it.
    pub description: Option<String>,
    /// Its puzzles and pages.
    pub content: Arc<Arrangement>,
    /// The collection in its language, if that is not the one that it was read in.
    pub translated: Option<Arc<Collection>>,
    /// One layout for each size of paper.
    pub layouts: Vec<PrintOptions>,
    /// Its file.
    pub place: SourceSpan,
}

fn on_each(papers: &[Paper], options: &PrintOptions) -> Vec<PrintOptions> {
    let on = |&paper| PrintOptions {
        paper,
        ..options.clone()
    };
    papers.iter().map(on).collect()
}

fn default_layouts() -> Vec<PrintOptions> {
    let options = PrintOptions {
        cover: true,
        ..PrintOptions::default()
    };
    on_each(&[Paper::A4, Paper::Letter], &options)
}

fn read_layouts(
    file: &BookletFile,
    document: &SourceSpan,
    problems: &mut Problems,
) -> Vec<PrintOptions> {
    let names = file
        .paper
        .iter()
        .flat_map(|list| list.located_words(document));
    let mut papers = Vec::new();
    for (name, place) in names {
        match name.parse::<Paper>() {
            Ok(paper) if papers.contains(&paper) => {}
            Ok(paper) => papers.push(paper),
            Err(reason) => {
                let message = format!("the paper {} is not possible", quoted(name));
                let problem = place.error("bad-value", message);
                problems.push(problem.hint(reason.to_string()));
            }
        }
    }
    if papers.is_empty() {
        papers.push(Paper::default());
    }
    let options = file.options();
    if let Err(conflict) = options.check() {
        problems.push(
            document
                .error("bad-value", conflict.to_string())
                .hint("choose one"),
        );
    }
    on_each(&papers, &options)
}

impl Collection {
    /// What the collection lends to its booklets. The built-in one's description and licence are
    /// not about a teacher's sheets.
    pub fn imprint(&self) -> Imprint {
        let settings = &self.settings;
        let is_own = !self.shelf.is_built_in();
        Imprint {
            title: settings.title.clone(),
            description: settings.description.clone().filter(|_| is_own),
            author: settings.author.clone(),
            licence: settings.licence.clone().filter(|_| is_own),
            solver_url: settings
                .base_url
                .as_ref()
                .map(|base| format!("{base}{}", Tool::Solver.path())),
            words: self.words.clone(),
            fonts: settings.fonts.clone(),
            theme: settings.themes.print.clone(),
            colours: settings.themes.colour.clone(),
            logo: settings.logo.clone(),
        }
    }

    /// Reads and checks a booklet file.
    pub fn booklet(
        &self,
        id: &Id,
        source: &Arc<Source>,
        problems: &mut Problems,
    ) -> Option<Booklet> {
        let draft = BookletDraft::read(id, source, problems)?;
        let translated = self.in_other_language(draft.language.as_ref(), problems);
        let collection = translated.as_ref().unwrap_or(self);
        let mut booklet = collection.compose(&draft, problems)?;
        let note = problems.ok_or_record(collection.fit(&mut booklet, &draft))?;
        problems.extend(note);
        booklet.translated = translated.map(Arc::new);
        Some(booklet)
    }

    fn in_other_language(
        &self,
        language: Option<&Language>,
        problems: &mut Problems,
    ) -> Option<Self> {
        let language = language.filter(|&one| one != self.words.language())?;
        let shelf = self.shelf.clone();
        let overrides = Overrides::default();
        let mut other = Self::open_with(
            shelf,
            self.facts.clone(),
            &overrides,
            Some(language),
            problems,
        );
        other.settings.base_url = self.settings.base_url.clone();
        // These are read only to be checked.
        other.basic_pages(problems);
        Some(other)
    }

    /// Finds a booklet's puzzles and pages, in this collection's language and without a limit on its size.
    pub fn compose(&self, draft: &BookletDraft, problems: &mut Problems) -> Option<Booklet> {
        let key = |part: &str| format!("booklet-{}-{part}", draft.id);
        let title = Translatable::line(&draft.file.title, &draft.place);
        let description = Translatable::line(&draft.file.description, &draft.place);
        Some(Booklet {
            id: draft.id.clone(),
            title: match title {
                Some(title) => self.translator.name(&key("title"), &title),
                None => self.settings.title.clone(),
            },
            description: self
                .translator
                .line(&key("description"), description.as_ref()),
            content: self.arrange(draft, problems)?.into(),
            translated: None,
            layouts: draft.layouts.clone(),
            place: draft.place.clone(),
        })
    }

    /// The booklet of these puzzles that a collection gets when it describes none.
    pub fn default_booklet(&self, puzzles: Vec<Arc<PuzzleEntry>>) -> Booklet {
        Booklet {
            id: Id::new(DEFAULT_ID),
            title: self.settings.title.clone(),
            description: self.settings.description.clone(),
            content: Arc::new(Arrangement {
                puzzles,
                ..Arrangement::default()
            }),
            translated: None,
            layouts: default_layouts(),
            place: self.settings.place.clone(),
        }
    }
}
