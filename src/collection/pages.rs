//! The Markdown pages that a guide has.

use std::sync::Arc;

use super::findings::Findings;
use super::prose::Resolver;
use super::{Collection, Kind, Page, Shelf, paths};
use crate::diagnostic::{Problem, Problems, Source, SourceSpan};
use crate::document::{Block, plain_text};
use crate::files::{DATA, LONGEST_LINE};
use crate::id::Id;

/// The built-in pages that every guide has, unless it has its own.
pub const BASIC_PAGES: [&str; 2] = ["rules", "tips"];

impl Collection {
    /// The ids of the Markdown pages that the guide has.
    pub fn page_ids(&self) -> Vec<Id> {
        let own = self.shelf.files(Kind::Page).keys();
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
            || self.shelf.files(Kind::Page).contains_key(id)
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
        let source = findings.problems.ok_or_record(self.page_source(id))?;
        self.read_page(id, &source, findings)
    }

    fn page_source(&self, id: &Id) -> Result<Arc<Source>, Problem> {
        let translation = format!("translations/{}/{id}.md", self.words.language().language);
        match self.shelf.files(Kind::Page).get(id) {
            Some(file) => self.shelf.source(file),
            None if DATA.contains(&translation) => Shelf::built_in().source(&translation),
            None => Shelf::built_in().source(&format!("pages/{id}.md")),
        }
    }

    pub(super) fn read_page(
        &self,
        id: &Id,
        source: &Arc<Source>,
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
            place,
        })
    }
}
