//! A full booklet's table of contents.

use super::chapters::{Chapter, Matter};
use super::flow::Flow;
use super::headings::Opening;
use super::line::height;
use super::page::{Align, Anchor, Ink, Link, Target};
use super::references::Reference;
use super::tags::{ROOT, Tag};
use super::text::Face;
use super::{Answers, Job, PrintFault, answers};
use crate::draw::Point;
use crate::words::say;

pub fn put(flow: &mut Flow, chapters: &[Chapter]) -> Result<(), PrintFault> {
    let title = say!(flow.job.words, "print-contents");
    flow.section(&title, None, Opening::Chapter)?;
    let list = flow.element(Tag::Contents, ROOT);
    let size = flow.size;
    let column = flow.column;
    let beside_number = column.width - 3.0 * size;
    for (title, anchor) in entries(flow.job, chapters) {
        let lines = flow.set(&title, Face::Text, size, beside_number)?;
        flow.need(height(&lines) + size);
        let top = flow.y;
        let item = flow.element(Tag::ContentsItem, list);
        let element = flow.element(Tag::Link, item);
        flow.y = flow.put_lines(&lines, column, top, Align::Start, Some(element));
        let link = Link {
            size: Point::new(beside_number, flow.y - top),
            target: Target::Here(anchor),
            purpose: title,
        };
        flow.put(
            Point::new(column.start, top),
            Ink::Link(link),
            Some(element),
        );
        flow.refer(Reference {
            parts: vec![("print-page", anchor)],
            column,
            top,
            size,
            align: Align::End,
            element: item,
        });
        flow.rule(column, flow.y + 0.5 * size, 0.25);
        flow.y += size;
    }
    Ok(())
}

fn entries(job: &Job, chapters: &[Chapter]) -> Vec<(String, Anchor)> {
    let words = &job.words;
    let mut entries = Vec::new();
    if job.options.how_to_play {
        entries.push((say!(words, "primer-title"), Anchor::HowToPlay));
    }
    for (index, page) in job.basic_pages().iter().enumerate() {
        entries.push((page.title.clone(), Anchor::Prose(index)));
    }
    let mut back = Vec::new();
    for (index, chapter) in chapters.iter().enumerate() {
        let list = match chapter.matter {
            Matter::Front | Matter::Main => &mut entries,
            Matter::Back => &mut back,
        };
        list.extend(chapter_entry(job, chapter).map(|text| (text, Anchor::Chapter(index))));
    }
    if job.options.has_life_size_boards() {
        let boards = job.one_for_each_board().len();
        let title = say!(words, "print-life-size", count = boards);
        entries.push((title, Anchor::LifeSizeBoards));
    }
    if job.has_hints() {
        entries.push((say!(words, "print-hints-first"), Anchor::FirstHints));
        entries.push((say!(words, "print-hints-halfway"), Anchor::HalfwayHints));
    }
    if job.options.answers == Answers::Back {
        entries.push((answers::title(job), Anchor::Answers));
    }
    entries.extend(back);
    entries
}

/// A chapter that is only for the teacher has none.
fn chapter_entry(job: &Job, chapter: &Chapter) -> Option<String> {
    if chapter.tasks.is_empty() {
        return chapter.section?.page.and(chapter.title.clone());
    }
    let first = chapter.tasks[0].number;
    let last = chapter.tasks[chapter.tasks.len() - 1].number;
    let range = if first == last {
        chapter.tasks[0].title(job)
    } else {
        say!(job.words, "print-puzzle-range", first = first, last = last)
    };
    Some(match &chapter.title {
        Some(title) => format!("{title} · {range}"),
        None => range,
    })
}
