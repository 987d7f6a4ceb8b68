//! Pages of puzzles, in a grid.

use rustc_hash::FxHashMap;

use super::card::{Card, CardStyle};
use super::chapters::{Chapter, Numbered};
use super::flow::Flow;
use super::line::{first_width, height};
use super::page::{Align, Anchor, Column};
use super::tags::ROOT;
use super::text::Face;
use super::{Culprit, Job, MM, PerPage, PrintError, PrintFault};
use crate::draw::{Figure, Labels, PITCH};
use crate::rules::Board;
use crate::words::say;

const USUAL_PER_PAGE: usize = 6;
const MOST_COLUMNS: usize = 4;
const LARGEST_PITCH: f64 = 22.0 * MM;
/// The grid is chosen on a few cards, since setting them all for each grid would be slow.
const SAMPLE: usize = 12;

/// How a page is divided.
#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    rows: usize,
}

/// What a chapter's grid has to fill.
#[derive(Clone, Copy)]
struct Frame {
    /// The height under the chapter's heading.
    room: f64,
    names_board: bool,
}

/// A chapter's cards in a grid, with the scale of each board's diagrams.
struct Sheets<'a> {
    grid: Grid,
    style: CardStyle,
    cards: Vec<Card<'a>>,
    scales: FxHashMap<&'a Board, f64>,
}

fn gap(size: f64) -> f64 {
    1.7 * size
}

pub fn all(flow: &mut Flow, chapters: &[Chapter]) -> Result<(), PrintError> {
    let has_several_boards = flow.job.has_several_boards();
    for (index, chapter) in chapters.iter().enumerate() {
        let title = title(flow.job, chapter);
        let heading =
            flow.typesetter
                .plain(&title, Face::Heading, 1.9 * flow.size, flow.column.width)?;
        let lines_under = if flow.job.options.name_line { 4.6 } else { 1.4 };
        let band = height(&heading) + flow.size * lines_under;
        let is_named = |one: &Numbered| chapter.title.as_ref() == Some(&one.task.board_name);
        let frame = Frame {
            room: flow.room() - band,
            names_board: has_several_boards && !chapter.tasks.iter().all(is_named),
        };
        let sheets = Sheets::choose(flow, &chapter.tasks, frame)?;
        let per_page = sheets.grid.columns * sheets.grid.rows;
        for (page, cards) in sheets.cards.chunks(per_page).enumerate() {
            flow.new_page();
            // On later pages the heading is only a running head.
            let mut element = None;
            if page == 0 {
                flow.bookmark(1, &title, Some(Anchor::Chapter(index)));
                element = Some(flow.heading_element(1, &title));
            }
            let y = flow.put_lines(&heading, flow.column, flow.top, Align::Start, element);
            if flow.job.options.name_line {
                name_line(flow, y + 1.4 * flow.size)?;
            }
            sheets.put(flow, cards, flow.top + band)?;
        }
    }
    Ok(())
}

fn title(job: &Job, chapter: &Chapter) -> String {
    match (&chapter.title, job.options.is_full_booklet()) {
        (Some(title), true) => title.clone(),
        (Some(title), false) => format!("{} · {title}", job.title),
        (None, true) => say!(job.words, "puzzles"),
        (None, false) => job.title.clone(),
    }
}

fn name_line(flow: &mut Flow, y: f64) -> Result<(), PrintFault> {
    let split = 0.64 * flow.column.width;
    let name = Column {
        width: split - flow.size,
        ..flow.column
    };
    let date = flow.column.after(split);
    for (message, column) in [("print-name", name), ("print-date", date)] {
        let label = say!(flow.job.words, message);
        let label = flow
            .typesetter
            .plain(&label, Face::Text, flow.size, column.width)?;
        let end = flow.put_paragraph(&label, column, y, Align::Start, ROOT);
        flow.rule(column.after(first_width(&label) + 4.0), end - 2.0, 0.5);
    }
    Ok(())
}

/// The least distance between holes that can be read.
fn legible_pitch(job: &Job) -> f64 {
    match job.options.labels {
        _ if job.options.large_print => 7.0 * MM,
        Labels::Numbers => 4.0 * MM,
        Labels::Coordinates => 2.2 * MM,
    }
}

/// The least distance between holes that is picked without being asked for.
fn comfortable_pitch(job: &Job) -> f64 {
    if job.options.large_print {
        10.0 * MM
    } else {
        4.6 * MM
    }
}

impl<'a> Sheets<'a> {
    /// As many to a page as were asked for, or by default as many up to six as are comfortable.
    fn choose(flow: &mut Flow, tasks: &[Numbered<'a>], frame: Frame) -> Result<Self, PrintError> {
        let job = flow.job;
        let asked = job.options.per_page.map(PerPage::get);
        let holding_all = PerPage::CHOICES
            .into_iter()
            .find(|&count| count >= tasks.len());
        let most = asked.unwrap_or(holding_all.unwrap_or(usize::MAX).min(USUAL_PER_PAGE));
        let mut fitting = None;
        for per_page in PerPage::CHOICES
            .into_iter()
            .rev()
            .filter(|&count| count <= most)
        {
            let grid = best_grid(flow, tasks, per_page, frame)?;
            let sheets = Self::new(flow, tasks, grid, frame)?;
            let least_pitch = match asked {
                None if per_page > 1 => comfortable_pitch(job),
                _ => legible_pitch(job),
            };
            if sheets.least_scale() * PITCH < least_pitch {
                continue;
            }
            if asked.is_none_or(|asked| asked == per_page) {
                return Ok(sheets);
            }
            fitting = Some(per_page);
            break;
        }
        let per_page = asked.unwrap_or(1);
        Err(PrintFault::Crowded { per_page, fitting }.into())
    }

    fn new(
        flow: &mut Flow,
        tasks: &[Numbered<'a>],
        grid: Grid,
        frame: Frame,
    ) -> Result<Self, PrintError> {
        let style = card_style(flow, grid, frame);
        // Row numbers must stand nearer to their own board than to the one beside it.
        let clearance = if grid.columns > 1 {
            0.07 * style.width
        } else {
            0.0
        };
        let mut cards = Vec::new();
        let mut extents = FxHashMap::default();
        let mut scales = FxHashMap::default();
        for &numbered in tasks {
            let card = Card::new(flow, numbered, style)
                .map_err(|fault| fault.blame(Culprit::Task(numbered.index)))?;
            let board: &Board = numbered.task.puzzle().board();
            let extent = extents
                .entry(board)
                .or_insert_with(|| Figure::size(board, flow.job.labelling()));
            let width = if card.is_too_narrow() {
                0.0
            } else {
                style.width - clearance
            };
            let scale = scales.entry(board).or_insert(LARGEST_PITCH / PITCH);
            *scale = scale.min(width / extent.x).min(card.room() / extent.y);
            cards.push(card);
        }
        Ok(Self {
            grid,
            style,
            cards,
            scales,
        })
    }

    fn least_scale(&self) -> f64 {
        self.scales.values().copied().fold(f64::MAX, f64::min)
    }

    /// A grid that fills an upright page is worth somewhat smaller diagrams.
    fn merit(&self) -> f64 {
        let bonus = match (self.grid.columns, self.grid.rows) {
            (1, 2) => 1.7,
            (columns, rows) if rows >= columns => 1.35,
            _ => 1.0,
        };
        self.least_scale() * bonus
    }

    /// Puts one page's cards.
    fn put(&self, flow: &mut Flow, cards: &[Card], top: f64) -> Result<(), PrintFault> {
        let gap = gap(self.style.size);
        let columns = self.grid.columns;
        for (place, card) in cards.iter().enumerate() {
            let column = flow.column.part(place % columns, columns, gap);
            let y = top + (place / columns) as f64 * (self.style.height + gap);
            let board: &Board = card.numbered.task.puzzle().board();
            card.put(flow, self.scales[board], column, y)?;
        }
        Ok(())
    }
}

fn best_grid(
    flow: &mut Flow,
    tasks: &[Numbered],
    per_page: usize,
    frame: Frame,
) -> Result<Grid, PrintError> {
    let sample = &tasks[tasks.len().saturating_sub(SAMPLE)..];
    let mut best = Sheets::new(
        flow,
        sample,
        Grid {
            columns: 1,
            rows: per_page,
        },
        frame,
    )?;
    for columns in 2..=MOST_COLUMNS {
        if per_page.is_multiple_of(columns) {
            let rows = per_page / columns;
            let trial = Sheets::new(flow, sample, Grid { columns, rows }, frame)?;
            if trial.merit() >= best.merit() {
                best = trial;
            }
        }
    }
    Ok(best.grid)
}

fn card_style(flow: &Flow, grid: Grid, frame: Frame) -> CardStyle {
    let share = (flow.column.width / grid.columns as f64).min(frame.room / grid.rows as f64);
    let size = if flow.job.options.large_print {
        flow.size - 1.0
    } else {
        (share / 24.0).clamp(6.0, 11.0).round()
    };
    CardStyle {
        width: flow.column.part(0, grid.columns, gap(size)).width,
        height: (frame.room + gap(size)) / grid.rows as f64 - gap(size),
        size,
        names_board: frame.names_board,
    }
}
