//! Finding out what a guide's booklets could not print, before any is laid out.

use super::booklets::{booklets, collection_of};
use crate::collection::{Arrangement, Booklet, Guide, Page};
use crate::diagnostic::{Problem, Problems, SourceSpan, counted};
use crate::document::{Block, plain_text};
use crate::print::{CharacterCheck, Work};

/// A page of up to this much may go into any number of booklets, whose files then bear the cost.
const ORDINARY_PAGE: Work = Work::of_diagrams(500);

/// Reports titles and pages that the booklets could not print, for their characters or their size.
pub fn check(guide: &Guide, problems: &mut Problems) {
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
