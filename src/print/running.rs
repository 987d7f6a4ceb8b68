//! What recurs from page to page: the footer, the page's number, and a bound book's running heads.

use super::flow::Flow;
use super::line::{Lines, height};
use super::margins::Margins;
use super::page::{Align, Anchor};
use super::text::{Face, Typesetter, UNLIMITED};
use super::{Job, LEAST_TYPE, PrintFault};
use crate::document::Run;
use crate::words::{Argument, say};

/// In characters.
const LONGEST_TITLE: usize = 200;

/// The code that makes the sheet again, or else the title.
fn footer_text(job: &Job) -> Vec<Run> {
    let code = job.seed.as_ref().and_then(|seed| seed.code.clone());
    let text = match code {
        Some(code) => {
            let code = code.labelled(job.options.labels).to_string();
            say!(
                job.words,
                "print-sheet-code",
                code = Argument::Notation(code)
            )
        }
        None => job.title.chars().take(LONGEST_TITLE).collect(),
    };
    vec![Run::plain(text)]
}

/// A bound book has none, since its title is a running head.
pub fn footer(
    job: &Job,
    typesetter: &mut Typesetter,
    margins: Margins,
) -> Result<Lines, PrintFault> {
    if job.options.bound {
        return Ok(Lines::default());
    }
    let size = (0.7 * margins.size).max(LEAST_TYPE);
    let beside_number = margins.column.width - 3.0 * margins.size;
    typesetter.set(&footer_text(job), Face::Text, size, beside_number)
}

/// The height that is kept free above a page's content.
pub fn head_height(job: &Job, size: f64) -> f64 {
    if job.options.bound { 2.2 * size } else { 0.0 }
}

/// The height that is kept free below it.
pub fn foot_height(footer: &Lines, size: f64) -> f64 {
    match &footer[..] {
        [] => 2.1 * size,
        lines => size + height(lines),
    }
}

pub fn put_all(flow: &mut Flow) -> Result<(), PrintFault> {
    let front_matter = [Anchor::Cover, Anchor::Imprint].map(|anchor| flow.page_of(anchor));
    for page in 0..flow.pages.len() {
        flow.page = page;
        if front_matter.contains(&Some(page)) {
            continue;
        }
        if !flow.job.options.bound {
            put_footer(flow)?;
        } else if !flow.pages[page].is_empty() {
            put_book_margins(flow)?;
        }
    }
    Ok(())
}

fn put_number(flow: &mut Flow, size: f64, align: Align) -> Result<(), PrintFault> {
    let number = (flow.page + 1).to_string();
    let number = flow.set(&number, Face::Bold, size, UNLIMITED)?;
    flow.put_lines(&number, flow.column, flow.bottom + flow.size, align, None);
    Ok(())
}

fn put_footer(flow: &mut Flow) -> Result<(), PrintFault> {
    let top = flow.bottom + flow.size;
    flow.put_lines(&flow.footer.clone(), flow.column, top, Align::Start, None);
    put_number(flow, flow.small(0.7), Align::End)
}

/// The page's number, and the title of the book on an even page or of the section on an odd one.
fn put_book_margins(flow: &mut Flow) -> Result<(), PrintFault> {
    let outside = if flow.is_on_even_page() {
        Align::Start
    } else {
        Align::End
    };
    put_number(flow, flow.small(0.8), outside)?;
    if let Some(title) = running_head(flow) {
        let line = one_line(flow, &title, Face::Text, flow.small(0.8), flow.column.width)?;
        let top = flow.top - head_height(flow.job, flow.size);
        flow.put_lines(&line, flow.column, top, outside, None);
    }
    Ok(())
}

/// A page that opens with a section's heading needs none.
fn running_head(flow: &Flow) -> Option<String> {
    let begun = flow
        .bookmarks
        .partition_point(|mark| mark.spot.page <= flow.page);
    let latest_first = flow.bookmarks[..begun].iter().rev();
    let mut sections = latest_first.filter(|mark| mark.level == 1);
    let mut on_page = sections
        .clone()
        .take_while(|mark| mark.spot.page == flow.page);
    if on_page.any(|mark| mark.spot.y <= flow.top) {
        None
    } else if flow.is_on_even_page() {
        Some(flow.job.title.clone())
    } else {
        Some(sections.next()?.title.clone())
    }
}

/// As much of a title as fits on one line.
pub fn one_line(
    flow: &mut Flow,
    title: &str,
    face: Face,
    size: f64,
    width: f64,
) -> Result<Lines, PrintFault> {
    if title.is_empty() {
        return Ok(Lines::default());
    }
    let mut kept: Vec<char> = title.chars().take(LONGEST_TITLE).collect();
    let mut text = String::from_iter(&kept);
    loop {
        let lines = flow.set(&text, face, size, width)?;
        if lines.len() <= 1 || kept.is_empty() {
            return Ok(lines);
        }
        kept.truncate(kept.len() * 9 / 10);
        text = format!("{}…", String::from_iter(&kept).trim_end());
    }
}
