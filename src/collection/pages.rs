//! The Markdown pages that a guide has.

use std::sync::Arc;

use super::findings::Findings;
use super::page_files::{PageFile, PageFiles};
use super::prose::Resolver;
use super::translator::Picked;
use super::{Collection, Page, Shelf, paths};
use crate::diagnostic::{Problem, Problems, Source, SourceSpan};
use crate::document::{Block, plain_text};
use crate::files::LONGEST_LINE;
use crate::id::Id;
use crate::words::Language;

/// The built-in pages that every guide has, unless it has its own.
pub const BASIC_PAGES: [&str; 2] = ["rules", "tips"];

impl Collection {
    /// The ids of the Markdown pages that the guide has.
    pub fn page_ids(&self) -> Vec<Id> {
        let own = self.page_files.0.keys();
        let mut ids = BASIC_PAGES.map(Id::new).to_vec();
        ids.extend(
            own.filter(|id| !BASIC_PAGES.contains(&id.as_str()))
                .cloned(),
        );
        ids
    }

    /// The ids that a link or the menu can name: the Markdown pages, the lists and the home page.
    pub(super) fn destinations(&self) -> Vec<Id> {
        let mut ids = self.page_ids();
        ids.extend(paths::SECTIONS.map(Id::new));
        ids.push(Id::new("index"));
        ids
    }

    /// Whether an id is among the [`Self::destinations`].
    pub(super) fn has_destination(&self, id: &Id) -> bool {
        let name = id.as_str();
        name == "index"
            || BASIC_PAGES.contains(&name)
            || paths::SECTIONS.contains(&name)
            || self.page_files.0.contains_key(id)
    }

    /// The rules and the tips.
    pub fn basic_pages(&self, problems: &mut Problems) -> Vec<Page> {
        let mut findings = Findings::default();
        let pages = BASIC_PAGES
            .iter()
            .filter_map(|id| self.page(&Id::new(id), &mut findings))
            .collect();
        problems.extend(findings.problems);
        pages
    }

    pub(super) fn page(&self, id: &Id, findings: &mut Findings) -> Option<Page> {
        let picked = findings.problems.ok_or_record(self.page_source(id))?;
        if picked.foreign.is_some() {
            self.translator.gaps().pages.insert(id.clone());
        }
        self.read_page(id, &picked.version, picked.foreign, findings)
    }

    /// The version of a page that readers get.
    fn page_source(&self, id: &Id) -> Result<Picked<Arc<Source>>, Problem> {
        let own = self.page_files.versions(id);
        let built_in = PageFiles::built_in().versions(id);
        if own.is_empty() {
            return self.built_in_page(id);
        }
        let picked = self.pick_page(&self.shelf, own)?;
        if self.shelf.is_built_in() || built_in.is_empty() {
            return Ok(picked);
        }
        // A translation of a built-in page, or a copy that waits for one, leaves the other languages built in.
        let only_translates =
            picked.foreign.is_some() && own.iter().all(|file| file.language.is_some());
        let english = Shelf::built_in().source(&format!("pages/{id}.md"))?;
        if only_translates || picked.version.text == english.text {
            return self.built_in_page(id);
        }
        Ok(picked)
    }

    /// A built-in page, in the readers' language if it has been translated.
    pub fn built_in_page(&self, id: &Id) -> Result<Picked<Arc<Source>>, Problem> {
        match PageFiles::built_in().versions(id) {
            [] => Err(Problem::error(
                "unknown-id",
                format!("there is no page `{id}`"),
            )),
            files => self.pick_page(Shelf::built_in(), files),
        }
    }

    fn pick_page(&self, shelf: &Shelf, files: &[PageFile]) -> Result<Picked<Arc<Source>>, Problem> {
        let picked =
            self.translator
                .pick(files, |file| file.language.as_ref(), shelf.is_built_in());
        Ok(Picked {
            version: shelf.source(&picked.version.path)?,
            foreign: picked.foreign,
        })
    }

    /// A page as it was first written, and as readers get it, if those differ.
    pub(super) fn original_and_translation(&self, id: &Id) -> Option<(Arc<Source>, Arc<Source>)> {
        let shown = self.page_source(id).ok()?.version;
        let language = &self.settings.languages.original;
        let is_original =
            |file: &&PageFile| file.language.as_ref().is_none_or(|one| one == language);
        let original = match self.page_files.versions(id).iter().find(is_original) {
            Some(own) if !shown.is_built_in() => self.shelf.source(&own.path),
            _ => Shelf::built_in().source(&format!("pages/{id}.md")),
        };
        let original = original.ok()?;
        (original.name != shown.name).then_some((original, shown))
    }

    /// The path in the collection for a page in its language.
    pub fn page_file(&self, id: &Id) -> String {
        let stem = paths::stem(id.as_str());
        let language = self.words.language();
        if *language == self.settings.languages.original {
            format!("pages/{stem}.md")
        } else {
            format!("pages/{stem}.{language}.md")
        }
    }

    pub(super) fn read_page(
        &self,
        id: &Id,
        source: &Arc<Source>,
        foreign: Option<Language>,
        findings: &mut Findings,
    ) -> Option<Page> {
        let place = SourceSpan::whole(source);
        let mut blocks = Resolver::new(self, source, findings).page(id, &place)?;
        let mut title = id.to_string();
        if let Some(Block::Heading(1, runs, _)) = blocks.first() {
            title = plain_text(runs);
            blocks.remove(0);
        }
        if title.chars().count() > LONGEST_LINE {
            findings.problems.push(place.error(
                "too-large",
                "the page's title is past the limit of 2,000 characters",
            ));
        }
        Some(Page {
            id: id.clone(),
            title,
            blocks,
            foreign,
            place,
        })
    }
}
