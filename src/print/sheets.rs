//! Pages of puzzles, shared out so that none is left nearly empty.

use super::chapters::{Chapter, Numbered};
use super::flow::Flow;
use super::grid::{Area, Grid};
use super::headings::{Opening, TITLE_SCALE};
use super::line::{Lines, first_width, height};
use super::page::{Align, Anchor, Column};
use super::tags::ROOT;
use super::text::Face;
use super::{Job, PrintError, PrintFault, life_size};
use crate::words::say;

/// Where some puzzles stand in their chapter.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// They are all of it, and it has this anchor.
    Whole(Anchor),
    /// More of its text follows.
    AmongText,
    /// They end it, after some text.
    AfterText,
}

/// Sets out some of one chapter's puzzles.
pub struct Pager {
    title: String,
    heading: Lines,
    /// The height of the heading, with the name line.
    band: f64,
    pub area: Area,
    place: Place,
    is_first_page: bool,
}

pub fn title(job: &Job, chapter: &Chapter) -> String {
    let stands_alone = job.options.is_full_booklet() || chapter.section.is_some();
    match (&chapter.title, stands_alone) {
        (Some(title), true) => title.clone(),
        (Some(title), false) => format!("{} · {title}", job.title),
        (None, true) => say!(job.words, "puzzles"),
        (None, false) => job.title.clone(),
    }
}

pub fn put(
    flow: &mut Flow,
    chapter: &Chapter,
    mut tasks: &[Numbered],
    place: Place,
) -> Result<(), PrintError> {
    if tasks.is_empty() || life_size::puzzles(flow, chapter, tasks, place)? {
        return Ok(());
    }
    let mut pager = Pager::new(flow, chapter, place)?;
    // Under text, a few puzzles are no larger than many would be.
    let sharing = match place {
        Place::Whole(_) => tasks.len(),
        Place::AmongText | Place::AfterText => usize::MAX,
    };
    let grid = Grid::choose(flow, tasks, sharing, pager.area)?;
    let mut cells = &grid.cells[..];

    // A sheet with a name line is handed out by itself.
    if !matches!(place, Place::Whole(_)) && !flow.job.options.name_line {
        flow.skip(0.8);
        if let Some(under_text) = grid.squeezed(flow, tasks, flow.room_left())? {
            under_text.put(flow, &under_text.cells)?;
            cells = &cells[under_text.cells.len()..];
            tasks = &tasks[under_text.cells.len()..];
        }
    }
    let may_enlarge = place != Place::AmongText && flow.job.options.per_page.is_none();
    for count in page_counts(flow.job, tasks.len(), grid.per_page()) {
        pager.new_page(flow)?;
        if may_enlarge && count < grid.per_page() {
            let fewer = Grid::choose(flow, &tasks[..count], count, pager.area)?;
            fewer.put(flow, &fewer.cells)?;
        } else {
            grid.put(flow, &cells[..count])?;
        }
        cells = &cells[count..];
        tasks = &tasks[count..];
    }
    Ok(())
}

/// How many puzzles each page has. Thirteen at six to a page are 6, 4 and 3, and not 6, 6 and 1.
fn page_counts(job: &Job, count: usize, per_page: usize) -> Vec<usize> {
    let mut counts = vec![per_page; count / per_page];
    let rest = count % per_page;
    let is_exact = job.options.per_page.is_some() && !job.options.is_full_booklet();
    match counts.last_mut() {
        _ if rest == 0 => {}
        Some(last) if 3 * rest <= per_page && !is_exact => {
            let second = (per_page + rest) / 2;
            *last = per_page + rest - second;
            counts.push(second);
        }
        _ => counts.push(rest),
    }
    counts
}

impl Pager {
    pub fn new(flow: &mut Flow, chapter: &Chapter, place: Place) -> Result<Self, PrintFault> {
        let job = flow.job;
        let title = title(job, chapter);
        let scale = if job.options.is_full_booklet() {
            TITLE_SCALE
        } else {
            1.9
        };
        let heading = flow.set(&title, Face::Heading, scale * flow.size, flow.column.width)?;
        let lines_under = if job.options.name_line { 4.6 } else { 1.0 };
        let band = height(&heading) + flow.size * lines_under;
        let is_named = |one: &Numbered| chapter.title.as_ref() == Some(&one.task.board_name);
        let area = Area {
            room: flow.room() - band,
            names_board: job.has_several_boards() && !chapter.tasks.iter().all(is_named),
        };
        Ok(Self {
            title,
            heading,
            band,
            area,
            place,
            is_first_page: true,
        })
    }

    pub fn new_page(&mut self, flow: &mut Flow) -> Result<(), PrintFault> {
        let options = &flow.job.options;
        let is_first_page = std::mem::take(&mut self.is_first_page);
        // On later pages the heading is only a running head.
        let mut element = None;
        match self.place {
            Place::Whole(anchor) if is_first_page => {
                flow.open(Opening::Chapter);
                flow.bookmark(1, &self.title, Some(anchor));
                element = Some(flow.heading_element(1, &self.title));
            }
            _ => flow.new_page(),
        }
        if element.is_none() && options.bound && !options.name_line {
            flow.y += self.band / 2.0;
            return Ok(());
        }
        let y = flow.put_lines(&self.heading, flow.column, flow.top, Align::Start, element);
        if options.name_line {
            name_line(flow, y + 1.4 * flow.size)?;
        }
        flow.y = flow.top + self.band;
        Ok(())
    }
}

pub fn name_line(flow: &mut Flow, y: f64) -> Result<(), PrintFault> {
    let split = 0.64 * flow.column.width;
    let name = Column {
        width: split - flow.size,
        ..flow.column
    };
    let date = flow.column.after(split);
    for (message, column) in [("print-name", name), ("print-date", date)] {
        let label = say!(flow.job.words, message);
        let label = flow.set(&label, Face::Text, flow.size, column.width)?;
        let end = flow.put_paragraph(&label, column, y, Align::Start, ROOT);
        flow.rule(column.after(first_width(&label) + 4.0), end - 2.0, 0.5);
    }
    Ok(())
}
