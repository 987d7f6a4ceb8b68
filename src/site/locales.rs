//! The languages of one guide, and the links between their pages.

use std::collections::BTreeSet;
use std::sync::Arc;

use minijinja::{Value, context};

use super::{ListedFile, Site, root_of};
use crate::collection::paths;
use crate::words::Language;

/// The part of a guide that is in one language.
pub struct Locale {
    language: Language,
    /// What its speakers call it.
    name: String,
    /// Nothing, or a folder with its final slash.
    folder: String,
    /// The paths of its pages in that folder. A translated page may show puzzles that its original does not.
    pages: BTreeSet<String>,
}

impl Locale {
    /// One for each site, given its files.
    pub(super) fn all(sites: &[Site], files: &[Vec<ListedFile>]) -> Arc<[Self]> {
        let names: Vec<String> = sites
            .iter()
            .map(|site| site.words().language_name())
            .collect();
        let mut locales = Vec::new();
        for ((site, files), name) in sites.iter().zip(files).zip(&names) {
            let language = site.words().language().clone();
            let is_ambiguous = names.iter().filter(|other| *other == name).count() > 1;
            let pages = files.iter().filter(|(_, route, _)| route.is_page());
            locales.push(Self {
                name: if is_ambiguous {
                    format!("{name} ({language})")
                } else {
                    name.clone()
                },
                language,
                folder: site.guide.collection.folder(),
                pages: pages.map(|(path, ..)| path.clone()).collect(),
            });
        }
        locales.into()
    }

    /// Its pages, by their paths in the whole guide.
    pub(super) fn paths(&self) -> impl Iterator<Item = String> {
        self.pages
            .iter()
            .map(|page| format!("{}{page}", self.folder))
    }
}

impl Site<'_> {
    /// A page in each language, for the switcher and for search engines. A guide in one language has none.
    pub(super) fn translations(&self, path: &str) -> Vec<Value> {
        if self.locales.len() == 1 {
            return Vec::new();
        }
        let collection = &self.guide.collection;
        let folder = collection.folder();
        let top = root_of(path) + collection.way_to_top();
        let top_url = self.base_url().and_then(|url| url.strip_suffix(&folder));
        let translation = |locale: &Locale| {
            let is_same_page = locale.pages.contains(path);
            let page = if is_same_page { path } else { paths::HOME };
            let target = paths::encoded(&format!("{}{page}", locale.folder));
            context! {
                language => locale.language.to_string(),
                name => locale.name.clone(),
                link => format!("{top}{target}"),
                address => format!("{}{target}", top_url.unwrap_or(&top)),
                is_same_page,
                is_current => locale.folder == folder,
            }
        };
        self.locales.iter().map(translation).collect()
    }
}
