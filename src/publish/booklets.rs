//! A guide's booklets as files to download.

use std::borrow::Cow;
use std::sync::Arc;

use super::printout::{Answered, Printout};
use crate::collection::{Arrangement, Booklet, Collection, Guide, Page, PuzzleEntry, Shelf, paths};
use crate::diagnostic::{Problem, Problems, SourceSpan, counted};
use crate::document::{Block, plain_text};
use crate::print::{BookletPart, CharacterCheck, PrintOptions, Work};
use crate::site::Download;
use crate::words::{Words, say};

/// The most puzzles in the booklet that a collection gets when it describes none.
const MOST_IN_DEFAULT: usize = 120;

/// A page of up to this much may go into any number of booklets, whose files then bear the cost.
const ORDINARY_PAGE: Work = Work::of_diagrams(500);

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

fn collection_of<'a>(booklet: &'a Booklet, guide: &'a Guide) -> &'a Collection {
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

/// Reports titles and pages that the booklets could not print, for their characters or their size.
pub fn check_printable(guide: &Guide, problems: &mut Problems) {
    let collection = &guide.collection;
    let booklets = booklets(guide);
    if booklets.is_empty() {
        return;
    }
    let pages = printed_pages(guide, &booklets, problems);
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
        let Arrangement { outline, pages, .. } = &*booklet.content;
        for title in outline.sections().flat_map(|section| &section.title) {
            check(title, &booklet.place);
        }
        for (own, (_, place)) in outline.pages.iter().zip(pages) {
            for text in texts_of(&own.prose.title, &own.prose.blocks) {
                check(&text, place);
            }
        }
        let collection = collection_of(booklet, guide);
        for entry in &booklet.content.puzzles {
            if let Some(title) = collection.puzzle_title(entry) {
                check(&title, &entry.place);
            }
            check(&collection.board_name(&entry.board), &entry.board.place);
        }
    }
    for page in &pages {
        for text in texts_of(&page.title, &page.blocks) {
            check(&text, &page.place);
        }
    }
}

/// The collection's own rules and tips that go into booklets, less any that are reported as too
/// large for that.
fn printed_pages<'a>(
    guide: &'a Guide,
    booklets: &[Booklet],
    problems: &mut Problems,
) -> Vec<&'a Page> {
    let has_usual_front = |booklet: &&Booklet| booklet.content.outline.front.is_none();
    let layouts = booklets
        .iter()
        .filter(has_usual_front)
        .flat_map(|booklet| &booklet.layouts);
    let copies = layouts.filter(|layout| layout.is_full_booklet()).count();
    let mut pages = Vec::new();
    for page in guide.basic_pages() {
        if copies == 0 || page.place.source.is_built_in() {
            continue;
        }
        let work = Work::of_text(&page.title) + Work::of_prose(&page.blocks);
        if work <= ORDINARY_PAGE || work * copies <= Booklet::MOST_WORK {
            pages.push(page);
            continue;
        }
        let message = format!(
            "this page is too much to print in {}: it comes to {} diagrams' worth, and the limit is {}",
            counted(copies, "booklet"),
            (work * copies).in_diagrams(),
            Booklet::MOST_WORK.in_diagrams()
        );
        let hint = "scale its pictures down or save them as JPEG, or move some of it to another page, which is not printed";
        problems.push(page.place.error("too-large", message).hint(hint));
    }
    pages
}

fn texts_of(title: &str, blocks: &[Block]) -> Vec<String> {
    let mut texts = vec![title.to_owned()];
    gather_texts(blocks, &mut texts);
    texts
}

fn gather_texts(blocks: &[Block], texts: &mut Vec<String>) {
    for block in blocks {
        match block {
            Block::Paragraph(runs) | Block::Heading(_, runs, _) => texts.push(plain_text(runs)),
            Block::Code(text) | Block::Replay(_, text) | Block::Plan(_, text) => {
                texts.push(text.clone())
            }
            Block::List(_, items) => {
                for item in items {
                    gather_texts(item, texts);
                }
            }
            Block::Quote(inner) => gather_texts(inner, texts),
            Block::Table(rows) => texts.extend(rows.iter().flatten().map(|cell| plain_text(cell))),
            Block::Figures(row) => texts.extend(row.iter().map(|(_, caption)| caption.clone())),
            Block::Picture(_) | Block::Rule | Block::Puzzles(_) | Block::Duotaire(..) => {}
        }
    }
}
