//! A guide's booklets as files to download.

use std::borrow::Cow;
use std::sync::Arc;

use super::printout::{Answered, Printout};
use crate::collection::{Booklet, Collection, Guide, Page, PuzzleEntry, Shelf, paths};
use crate::diagnostic::{Problem, Problems};
use crate::print::{BookletPart, PrintOptions};
use crate::site::Download;
use crate::words::{Words, say};

/// The most puzzles in the booklet that a collection gets when it describes none.
const MOST_IN_DEFAULT: usize = 120;

/// A booklet on one size of paper.
pub struct Edition {
    pub booklet: Booklet,
    options: PrintOptions,
}

/// The booklets that a guide describes, or else the default one if it has puzzles.
pub fn booklets(guide: &Guide) -> Vec<Booklet> {
    if !guide.booklets.is_empty() || guide.puzzles.is_empty() {
        return guide.booklets.clone();
    }
    let puzzles = guide.puzzles.values().take(MOST_IN_DEFAULT);
    let entries = puzzles.map(|puzzle| puzzle.entry.clone()).collect();
    vec![guide.collection.default_booklet(entries)]
}

pub fn editions(guide: &Guide) -> (Vec<Edition>, Vec<Download>) {
    let mut editions = Vec::new();
    let mut downloads = Vec::new();
    for booklet in booklets(guide) {
        downloads.push(download(&booklet, &guide.collection.words));
        for options in &booklet.layouts {
            editions.push(Edition {
                booklet: booklet.clone(),
                options: options.clone(),
            });
        }
    }
    (editions, downloads)
}

fn download(booklet: &Booklet, words: &Words) -> Download {
    let mut files = Vec::new();
    for options in &booklet.layouts {
        let paper = options.paper.name();
        for &part in BookletPart::all(options) {
            let label = match part {
                BookletPart::Puzzles => say!(words, "download-pdf", paper = &paper),
                BookletPart::Answers => say!(words, "download-answers", paper = &paper),
            };
            files.push((label, booklet.path(options.paper, part)));
        }
    }
    Download {
        title: booklet.title.clone(),
        description: booklet.description.clone(),
        puzzles: booklet
            .content
            .puzzles
            .iter()
            .map(|entry| entry.id.clone())
            .collect(),
        files,
    }
}

impl Edition {
    /// Each file's path, and which part it is.
    pub fn paths(&self) -> impl Iterator<Item = (String, BookletPart)> {
        BookletPart::all(&self.options).iter().map(|&part| {
            let path = self.booklet.path(self.options.paper, part);
            (path, part)
        })
    }

    pub fn print(&self, guide: &Guide, part: BookletPart) -> Result<Vec<u8>, Problem> {
        let collection = collection_of(&self.booklet, guide);
        let mut entries = self.booklet.content.puzzles.clone();
        // The default booklet's puzzles are graded only now, since checking a guide need not do it.
        if guide.booklets.is_empty() {
            collection.facts.sort_rising(&mut entries, |entry| entry);
        }
        let answers = entries.into_iter().map(|entry| answered(guide, entry));
        let sets = vec![answers.collect::<Result<_, _>>()?];
        let pages = basic_pages(&self.booklet, guide);
        let mut printout = Printout::new(collection, sets, &pages, self.options.clone());
        printout.arrange_as(&self.booklet);
        Ok(printout.print(part)?.bytes)
    }
}

pub fn collection_of<'a>(booklet: &'a Booklet, guide: &'a Guide) -> &'a Collection {
    booklet.translated.as_deref().unwrap_or(&guide.collection)
}

/// The rules and the tips, in a booklet's language.
fn basic_pages<'a>(booklet: &Booklet, guide: &'a Guide) -> Cow<'a, [Page]> {
    match &booklet.translated {
        // What is wrong with them has been reported with the booklet's file.
        Some(collection) => collection.basic_pages(&mut Problems::default()).into(),
        None => guide.basic_pages().into(),
    }
}

fn answered(guide: &Guide, entry: Arc<PuzzleEntry>) -> Result<Answered, Problem> {
    let collection = &guide.collection;
    let (answer, url) = match guide.published(&entry) {
        Some(puzzle) => {
            let base_url = collection.settings.base_url.as_ref();
            let url = base_url.map(|base| paths::puzzle_url(base, &entry.id));
            (puzzle.answer.clone(), url)
        }
        // A built-in page may list a puzzle whose id the collection has given to another.
        None => {
            let answer = Shelf::built_in().answer(&entry, &collection.facts);
            (answer.map_err(|mut problems| problems.0.remove(0))?, None)
        }
    };
    Ok(Answered {
        entry,
        answer,
        is_named: false,
        level: None,
        url,
    })
}

/// Reports links to downloads, if the guide has no puzzles to make booklets of.
pub fn check_links(guide: &Guide, problems: &mut Problems) {
    if !guide.puzzles.is_empty() {
        return;
    }
    for place in &guide.download_links {
        let problem = place.error("broken-link", "a guide without puzzles has no booklet");
        problems.push(problem.hint("add a puzzle, or remove the link"));
    }
}
