//! One puzzle on a sheet: its number, its diagram, and the notes and boxes under it.

use super::chapters::Numbered;
use super::flow::Flow;
use super::line::{Lines, first_width, height};
use super::page::{Align, Anchor, Column, Ink};
use super::qr::{MODULE, Qr};
use super::references::Reference;
use super::tags::{ROOT, Tag};
use super::text::{Face, UNLIMITED};
use super::{Answers, Job, LEAST_TYPE, PrintFault, Task};
use crate::draw::{Figure, Point};
use crate::words::say;

/// A name is set again for each grid that is tried, and one this long leaves no room in any.
const LONGEST_NAME: usize = 5000;
/// A box for a jump, in sizes of type.
const BOX_HEIGHT: f64 = 2.1;
const BOX_WIDTH: f64 = 4.6;

/// What all the cells of a chapter have in common.
#[derive(Clone, Copy)]
pub struct CellStyle {
    pub width: f64,
    pub height: f64,
    /// The size of type.
    pub size: f64,
    /// Whether a heading names the board, since the chapter's does not.
    pub names_board: bool,
}

impl CellStyle {
    /// A share of the size of type, unless that is too small to read.
    fn small(self, share: f64) -> f64 {
        (share * self.size).max(LEAST_TYPE)
    }

    fn reference_height(self) -> f64 {
        Face::Text.leading() * self.small(0.8)
    }
}

/// One puzzle's texts, set to the width of its place in a grid.
pub struct Cell<'a> {
    pub numbered: Numbered<'a>,
    style: CellStyle,
    name: String,
    number: Lines,
    heading: Lines,
    facts: Lines,
    goal: Lines,
    code: Lines,
    qr: Option<Qr<'a>>,
    boxes: Boxes,
    has_references: bool,
}

/// The boxes for writing down the jumps.
struct Boxes {
    count: usize,
    per_row: usize,
    /// The size of type that they are measured in.
    size: f64,
}

impl Boxes {
    fn new(job: &Job, task: &Task, style: CellStyle) -> Self {
        // Handwriting does not shrink, unless a crowded page was asked for.
        let size = match job.options.per_page {
            Some(per_page) if per_page.get() > 6 => style.size,
            _ => style.size.max(10.0),
        };
        let count = match task.solution() {
            Some(solution) if job.options.boxes => solution.jumps(),
            _ => 0,
        };
        Self {
            count,
            per_row: ((style.width / (BOX_WIDTH * size)) as usize).max(1),
            size,
        }
    }

    fn height(&self) -> f64 {
        match self.count.div_ceil(self.per_row) {
            0 => 0.0,
            rows => (rows as f64 * BOX_HEIGHT + 0.5) * self.size,
        }
    }

    fn put(&self, flow: &mut Flow, column: Column, top: f64) -> Result<(), PrintFault> {
        let size = self.size;
        for index in 0..self.count {
            let cell = column.part(index % self.per_row, self.per_row, 0.3 * size);
            let y = top + (index / self.per_row) as f64 * BOX_HEIGHT * size;
            let frame = Ink::Frame(Point::new(cell.width, (BOX_HEIGHT - 0.3) * size), 0.4);
            flow.put(Point::new(cell.start, y), frame, None);
            let label = (index + 1).to_string();
            let label = flow.set(&label, Face::Text, LEAST_TYPE.max(0.6 * size), UNLIMITED)?;
            flow.put_lines(
                &label,
                cell.after(0.2 * size),
                y + 0.05 * size,
                Align::Start,
                None,
            );
        }
        Ok(())
    }
}

fn name(task: &Task, style: CellStyle) -> String {
    let mut parts: Vec<&str> = Vec::new();
    parts.extend(task.title.as_deref());
    if style.names_board {
        parts.push(&task.board_name);
    }
    parts.join(" · ")
}

fn facts(job: &Job, task: &Task) -> String {
    if task.solution().is_none() {
        return say!(job.words, "impossible");
    }
    let length = job.words.length(task.puzzle());
    match task.level {
        Some(level) => format!("{} · {length}", say!(job.words, "level", level = level)),
        None => length,
    }
}

pub fn goal(job: &Job, task: &Task) -> String {
    let goal = job.words.goal(task.puzzle(), job.labelling().scheme());
    match task.solution() {
        Some(_) => goal,
        None => say!(job.words, "print-why-not", goal = goal),
    }
}

impl<'a> Cell<'a> {
    pub fn new(
        flow: &mut Flow,
        numbered: Numbered<'a>,
        style: CellStyle,
    ) -> Result<Self, PrintFault> {
        let job = flow.job;
        let task = numbered.task;
        let CellStyle { width, size, .. } = style;
        let mut set = |text: &str, face: Face, size: f64, width: f64| {
            if text.is_empty() {
                return Ok(Lines::default());
            }
            flow.set(text, face, size, width.max(size))
        };
        let name = name(task, style);
        if name.chars().count() > LONGEST_NAME {
            return Err(PrintFault::Crowded {
                per_page: 1,
                fitting: None,
            });
        }
        let number = set(
            &numbered.number.to_string(),
            Face::Bold,
            1.25 * size,
            UNLIMITED,
        )?;
        let beside_number = width - first_width(&number) - size;
        let qr = Qr::of(task);
        let beside_qr = width - qr.as_ref().map_or(0.0, |qr| qr.width() + 4.0 * MODULE);
        let code = task.code.as_deref().unwrap_or_default();
        let has_back_pages = job.options.hints || job.options.answers == Answers::Back;
        Ok(Self {
            numbered,
            style,
            facts: set(
                &facts(job, task),
                Face::Text,
                style.small(0.92),
                beside_number,
            )?,
            heading: set(&name, Face::Bold, size, width)?,
            goal: set(&goal(job, task), Face::Text, size, beside_qr)?,
            code: set(code, Face::Text, style.small(0.8), beside_qr)?,
            name,
            number,
            qr,
            boxes: Boxes::new(job, task, style),
            has_references: job.options.is_full_booklet() && has_back_pages,
        })
    }

    /// The height above the diagram.
    fn head(&self) -> f64 {
        let size = self.style.size;
        let first_line = height(&self.number).max(height(&self.facts) + 0.3 * size);
        0.7 * size + first_line + height(&self.heading)
    }

    /// The height below the diagram.
    fn foot(&self) -> f64 {
        let mut notes = height(&self.goal) + height(&self.code);
        if self.has_references {
            notes += self.style.reference_height();
        }
        if let Some(qr) = &self.qr {
            notes = notes.max(qr.height());
        }
        0.5 * self.style.size + notes + self.boxes.height()
    }

    /// The height that is left for the diagram.
    pub fn room(&self) -> f64 {
        self.style.height - self.head() - self.foot()
    }

    /// Whether the notes would be broken into too many lines to read.
    pub fn is_too_narrow(&self) -> bool {
        let qr = self.qr.as_ref().map_or(0.0, Qr::width);
        self.style.width < 13.0 * self.style.size + 0.6 * qr
    }

    pub fn put(
        &self,
        flow: &mut Flow,
        scale: f64,
        column: Column,
        top: f64,
    ) -> Result<(), PrintFault> {
        let job = flow.job;
        let size = self.style.size;
        self.put_head(flow, column, top);

        let figure = Figure::start(self.numbered.task.puzzle());
        let scene = figure.scene(self.numbered.title(job), job.labelling(), &job.words);
        let slack = self.room() - scene.size.y * scale;
        let y = top + self.head() + (slack / 2.0).min(2.0 * size);
        let notes_top = y + scene.size.y * scale + 0.5 * size + (slack / 2.0).min(size);
        flow.put_scene(&scene, scale, column, y, ROOT);

        let end = self.put_notes(flow, column, notes_top);
        self.boxes.put(flow, column, end + 0.5 * size)
    }

    /// Puts all but the diagram, with so much height left for that, and returns where that starts.
    pub fn put_around(
        &self,
        flow: &mut Flow,
        column: Column,
        top: f64,
        height: f64,
    ) -> Result<f64, PrintFault> {
        let size = self.style.size;
        self.put_head(flow, column, top);
        let end = self.put_notes(flow, column, top + self.head() + height + 0.5 * size);
        self.boxes.put(flow, column, end + 0.5 * size)?;
        Ok(top + self.head())
    }

    fn put_head(&self, flow: &mut Flow, column: Column, top: f64) {
        let title = self.numbered.title(flow.job);
        let size = self.style.size;
        flow.anchor(Anchor::Puzzle(self.numbered.index), top);
        flow.rule(column, top, 0.8);
        // Tags are stored uncompressed and make up most of a file, so these three share one.
        let element = Some(flow.heading_element(2, format!("{title} {}", self.name).trim_end()));
        let heading_top = top + self.head() - 0.6 * size - height(&self.heading);
        flow.put_lines(
            &self.number,
            column,
            top + 0.2 * size,
            Align::Start,
            element,
        );
        flow.put_lines(&self.heading, column, heading_top, Align::Start, element);
        flow.put_lines(&self.facts, column, top + 0.52 * size, Align::End, element);
    }

    /// Returns where they end.
    fn put_notes(&self, flow: &mut Flow, column: Column, top: f64) -> f64 {
        let align = match self.qr {
            Some(_) => Align::Start,
            None => Align::Centre,
        };
        let lines = [&self.goal[..], &self.code[..]].concat();
        let mut end = flow.put_paragraph(&lines, column, top, align, ROOT);
        if self.has_references {
            let element = flow.element(Tag::Paragraph, ROOT);
            flow.refer(Reference {
                parts: vec![
                    ("print-hint-on", Anchor::FirstHint(self.numbered.index)),
                    ("print-answer-on", Anchor::Answer(self.numbered.index)),
                ],
                column,
                top: end,
                size: self.style.small(0.8),
                align,
                element,
            });
            end += self.style.reference_height();
        }
        if let Some(qr) = &self.qr {
            qr.put(flow, column, top);
            end = end.max(top + qr.height());
        }
        end
    }
}
