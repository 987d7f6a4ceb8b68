//! Cells in rows and columns, and the choice of how many.

use rustc_hash::FxHashMap;

use super::cell::{Cell, CellStyle};
use super::chapters::Numbered;
use super::flow::Flow;
use super::shapes::LEAST_PITCH;
use super::{Culprit, Job, LEAST_TYPE, MM, PerPage, PrintError, PrintFault};
use crate::draw::{Figure, Labels, PITCH};
use crate::rules::Board;

const USUAL_PER_PAGE: usize = 6;
const MOST_COLUMNS: usize = 4;
const LARGEST_PITCH: f64 = 22.0 * MM;
/// A small board is drawn at most so much larger than the others, lest its pegs dwarf theirs.
const MOST_ENLARGEMENT: f64 = 1.4;
/// The division is chosen on a few cells, since setting them all for each would be slow.
const SAMPLE: usize = 12;

/// How a page is divided.
#[derive(Clone, Copy)]
struct Division {
    columns: usize,
    rows: usize,
}

/// What a chapter's grid has to fill.
#[derive(Clone, Copy)]
pub struct Area {
    /// The height under the chapter's heading.
    pub room: f64,
    pub names_board: bool,
}

/// A chapter's cells, set for one division of the page, with the scale of each board's diagrams.
pub struct Grid<'a> {
    division: Division,
    style: CellStyle,
    pub cells: Vec<Cell<'a>>,
    scales: FxHashMap<&'a Board, f64>,
}

fn gap(size: f64) -> f64 {
    1.7 * size
}

/// The least distance between holes that can be read.
fn legible_pitch(job: &Job) -> f64 {
    match job.options.labels {
        _ if job.options.large_print => 7.0 * MM,
        Labels::Numbers => 5.9 * MM,
        Labels::Coordinates => LEAST_PITCH,
    }
}

/// The least distance between holes that is picked without being asked for.
fn comfortable_pitch(job: &Job) -> f64 {
    if job.options.large_print {
        10.0 * MM
    } else {
        legible_pitch(job).max(4.6 * MM)
    }
}

impl<'a> Grid<'a> {
    /// As many to a page as were asked for, or by default as many up to six as are comfortable.
    /// No more room is made than so many puzzles need to share a page.
    pub fn choose(
        flow: &mut Flow,
        tasks: &[Numbered<'a>],
        sharing: usize,
        area: Area,
    ) -> Result<Self, PrintError> {
        let job = flow.job;
        let asked = job.options.per_page.map(PerPage::get);
        let holding_all = PerPage::CHOICES.into_iter().find(|&count| count >= sharing);
        let most = asked.unwrap_or(holding_all.unwrap_or(usize::MAX).min(USUAL_PER_PAGE));
        let mut fitting = None;
        for per_page in PerPage::CHOICES
            .into_iter()
            .rev()
            .filter(|&count| count <= most)
        {
            let division = best_division(flow, tasks, per_page, area)?;
            let grid = Self::new(flow, tasks, division, cell_style(flow, division, area))?;
            let least_pitch = match asked {
                None if per_page > 1 => comfortable_pitch(job),
                _ => legible_pitch(job),
            };
            if grid.least_scale() * PITCH < least_pitch {
                continue;
            }
            if asked.is_none_or(|asked| asked == per_page) {
                return Ok(grid);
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
        division: Division,
        style: CellStyle,
    ) -> Result<Self, PrintError> {
        // Row numbers must stand nearer to their own board than to the one beside it.
        let clearance = if division.columns > 1 {
            0.07 * style.width
        } else {
            0.0
        };
        let mut cells = Vec::new();
        let mut extents = FxHashMap::default();
        let mut scales = FxHashMap::default();
        for &numbered in tasks {
            let cell = Cell::new(flow, numbered, style)
                .map_err(|fault| fault.blame(Culprit::Task(numbered.index)))?;
            let board: &Board = numbered.task.puzzle().board();
            let extent = extents
                .entry(board)
                .or_insert_with(|| Figure::size(board, flow.job.labelling()));
            let width = if cell.is_too_narrow() {
                0.0
            } else {
                style.width - clearance
            };
            let scale = scales.entry(board).or_insert(LARGEST_PITCH / PITCH);
            *scale = scale.min(width / extent.x).min(cell.room() / extent.y);
            cells.push(cell);
        }
        Ok(Self {
            division,
            style,
            cells,
            scales,
        })
    }

    pub fn per_page(&self) -> usize {
        self.division.columns * self.division.rows
    }

    /// As many rows of some tasks as fit in a height, which may take slightly smaller diagrams.
    /// It leaves no single task over.
    pub fn squeezed(
        &self,
        flow: &mut Flow,
        tasks: &[Numbered<'a>],
        room: f64,
    ) -> Result<Option<Self>, PrintError> {
        let gap = gap(self.style.size);
        let columns = self.division.columns;
        let fitting = (room + gap) / (0.88 * self.style.height + gap);
        let mut count = tasks.len().min(fitting as usize * columns);
        if count + 1 == tasks.len() && self.per_page() > 2 {
            count = count.saturating_sub(columns);
        }
        if count == 0 {
            return Ok(None);
        }
        let rows = count.div_ceil(columns);
        let style = CellStyle {
            height: self.style.height.min((room + gap) / rows as f64 - gap),
            ..self.style
        };
        let grid = Self::new(flow, &tasks[..count], Division { columns, rows }, style)?;
        let is_legible = grid.least_scale() * PITCH >= legible_pitch(flow.job);
        Ok(is_legible.then_some(grid))
    }

    fn least_scale(&self) -> f64 {
        self.scales.values().copied().fold(f64::MAX, f64::min)
    }

    /// A grid that fills an upright page is worth somewhat smaller diagrams.
    fn merit(&self) -> f64 {
        let bonus = match (self.division.columns, self.division.rows) {
            (1, 2) => 1.7,
            (columns, rows) if rows >= columns => 1.35,
            _ => 1.0,
        };
        self.least_scale() * bonus
    }

    /// Puts one page's cells, and moves down past them.
    pub fn put(&self, flow: &mut Flow, cells: &[Cell]) -> Result<(), PrintFault> {
        let gap = gap(self.style.size);
        let largest = MOST_ENLARGEMENT * self.least_scale();
        for row in cells.chunks(self.division.columns) {
            let top = flow.y;
            for (place, cell) in row.iter().enumerate() {
                let column = flow.column.part(place, self.division.columns, gap);
                let board: &Board = cell.numbered.task.puzzle().board();
                cell.put(flow, self.scales[board].min(largest), column, top)?;
            }
            flow.y = top + self.style.height + gap;
        }
        Ok(())
    }
}

fn best_division(
    flow: &mut Flow,
    tasks: &[Numbered],
    per_page: usize,
    area: Area,
) -> Result<Division, PrintError> {
    let sample = &tasks[tasks.len().saturating_sub(SAMPLE)..];
    let mut in_columns = |columns: usize| {
        let rows = per_page / columns;
        let division = Division { columns, rows };
        Grid::new(flow, sample, division, cell_style(flow, division, area))
    };
    let mut best = in_columns(1)?;
    for columns in 2..=MOST_COLUMNS {
        if per_page.is_multiple_of(columns) {
            let trial = in_columns(columns)?;
            if trial.merit() >= best.merit() {
                best = trial;
            }
        }
    }
    Ok(best.division)
}

fn cell_style(flow: &Flow, division: Division, area: Area) -> CellStyle {
    // A cell as wide as the page holds a flat board, which leaves its words more of the height.
    let leeway = if division.columns == 1 { 2.0 } else { 1.0 };
    let height = leeway * area.room / division.rows as f64;
    let share = height.min(flow.column.width / division.columns as f64);
    let size = if flow.job.options.large_print {
        flow.size - 1.0
    } else {
        (share / 24.0).clamp(LEAST_TYPE, 11.0).round()
    };
    CellStyle {
        width: flow.column.part(0, division.columns, gap(size)).width,
        height: (area.room + gap(size)) / division.rows as f64 - gap(size),
        size,
        names_board: area.names_board,
    }
}
