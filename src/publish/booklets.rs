//! A guide's booklets as files to download.

use std::sync::Arc;

use super::printout::{Answered, Printout};
use crate::collection::{Booklet, BookletPart, Guide, Page, PuzzleEntry, paths};
use crate::diagnostic::{Problem, Problems, SourceSpan};
use crate::document::{Block, plain_text};
use crate::print::{CharacterCheck, PrintOptions};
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
fn booklets(guide: &Guide) -> Vec<Booklet> {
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
                BookletPart::Puzzles => say!(words, "download-pdf", paper = paper),
                BookletPart::Answers => say!(words, "download-answers", paper = paper),
            };
            files.push((label, booklet.path(options.paper, part)));
        }
    }
    Download {
        title: booklet.title.clone(),
        description: booklet.description.clone(),
        puzzles: booklet
            .puzzles
            .iter()
            .map(|entry| entry.id.clone())
            .collect(),
        files,
    }
}

impl Edition {
    /// Each file's path, and whether it is the separate answers.
    pub fn paths(&self) -> impl Iterator<Item = (String, bool)> {
        BookletPart::all(&self.options).iter().map(|&part| {
            let path = self.booklet.path(self.options.paper, part);
            (path, part == BookletPart::Answers)
        })
    }

    pub fn print(&self, guide: &Guide, is_key: bool) -> Result<Vec<u8>, Problem> {
        let part = if is_key {
            BookletPart::Answers
        } else {
            BookletPart::Puzzles
        };
        let collection = &guide.collection;
        let mut entries = self.booklet.puzzles.clone();
        // The default booklet's puzzles are graded only now, since checking a guide need not do it.
        if guide.booklets.is_empty() {
            collection.facts.sort_rising(&mut entries, |entry| entry);
        }
        let base_url = collection.settings.base_url.as_ref();
        let answered = |entry: &Arc<PuzzleEntry>| {
            let puzzle = guide.puzzles.get(&entry.id)?;
            Some(Answered {
                entry: puzzle.entry.clone(),
                answer: puzzle.answer.clone(),
                level: None,
                url: base_url.map(|base| paths::puzzle_url(base, &entry.id)),
            })
        };
        let sets = vec![entries.iter().filter_map(answered).collect()];
        let mut printout =
            Printout::new(collection, sets, guide.basic_pages(), self.options.clone());
        printout.job.title = self.booklet.title.clone();
        printout.job.description = self.booklet.description.clone();
        printout.layout_place = Some(self.booklet.place.clone());
        Ok(printout.print(part)?.bytes)
    }
}

/// Reports links to downloads that the booklets do not make.
pub fn check_links(guide: &Guide, problems: &mut Problems) {
    for (path, place) in &guide.download_links {
        if guide.puzzles.is_empty() {
            let problem = place.error("broken-link", "a guide without puzzles has no booklet");
            problems.push(problem.hint("add a puzzle, or remove the link"));
        } else {
            problems.ok_or_record(guide.collection.check_download(path, place));
        }
    }
}

/// Reports titles and pages that a booklet could not print.
pub fn check_characters(guide: &Guide, problems: &mut Problems) {
    let collection = &guide.collection;
    let booklets = booklets(guide);
    if booklets.is_empty() {
        return;
    }
    let mut fonts = CharacterCheck::new(&collection.settings.fonts);
    let mut check = |text: &str, place: &SourceSpan| {
        if let Err(fault) = fonts.check(text) {
            problems.push(Problem::from(fault).at(&SourceSpan::whole(&place.source)));
        }
    };
    for booklet in &booklets {
        check(&booklet.title, &booklet.place);
        if let Some(description) = &booklet.description {
            check(description, &booklet.place);
        }
        for entry in &booklet.puzzles {
            if let Some(title) = collection.puzzle_title(entry) {
                check(&title, &entry.place);
            }
            check(&collection.board_name(&entry.board), &entry.board.place);
        }
    }
    for page in guide.basic_pages() {
        if !page.place.source.is_built_in() {
            for text in texts(page) {
                check(&text, &page.place);
            }
        }
    }
}

fn texts(page: &Page) -> Vec<String> {
    let mut texts = vec![page.title.clone()];
    for block in &page.blocks {
        if let Block::Paragraph(runs) | Block::Heading(_, runs, _) = block {
            texts.push(plain_text(runs));
        }
    }
    texts
}
