//! Boards and puzzles to lay coins on, with a bar to check the printer's scale against.

mod fit;
mod parts;

pub use self::fit::most_pages;
use self::fit::{Fit, Form};
pub use self::parts::move_spread_to_centre;
use super::cell::{Cell, CellStyle};
use super::chapters::{Chapter, Numbered};
use super::flow::Flow;
use super::headings::TITLE_SCALE;
use super::line::{Lines, height};
use super::page::{Align, Anchor, Ink};
use super::sheets::{Pager, Place};
use super::tags::ROOT;
use super::text::Face;
use super::{Culprit, Job, LEAST_TYPE, MM, PrintError, PrintFault, Spacing};
use crate::draw::{Figure, Labelling, Labels, Mark, Point, Scene};
use crate::notation::Scheme;
use crate::words::say;

/// A spacing as wide in print as any, to measure the note by before the true one is known.
const WIDEST_SPACING: f64 = 88.5;
/// In millimetres.
const SCALE_BAR: usize = 50;
/// With the gaps above and below it.
const SCALE_BAR_HEIGHT: f64 = 6.5 * MM;

/// Each hole has its name, since coordinates along the edges would take room from the holes.
/// Holes that were asked to be too close for that go without.
fn scene(job: &Job, figure: Figure, title: &str) -> Scene {
    let draw = |figure: &Figure, labelling| figure.scene(title, labelling, &job.words);
    let named = match job.options.labels {
        Labels::Numbers => draw(&figure, Labelling::Numbers),
        Labels::Coordinates => draw(
            &figure.clone().marked(Mark::Names(Scheme::Coordinates)),
            Labelling::None,
        ),
    };
    let least = named.scale_for_type(LEAST_TYPE);
    let is_too_close = |spacing: Spacing| fit::scale(spacing.millimetres()) < least;
    match job.options.labels {
        _ if !job.options.spacing.is_some_and(is_too_close) => named,
        Labels::Coordinates => draw(&figure, Labelling::Coordinates),
        Labels::Numbers => draw(&figure, Labelling::None),
    }
}

/// Each board that the puzzles use.
pub fn boards(flow: &mut Flow) -> Result<(), PrintFault> {
    let job = flow.job;
    let column = flow.column;
    let mut anchor = Some(Anchor::LifeSizeBoards);
    for task in job.one_for_each_board() {
        let title = say!(job.words, "print-life-size-title", board = &task.board_name);
        let scene = scene(job, Figure::bare(task.puzzle().board()), &task.board_name);
        let heading = flow.set(&title, Face::Heading, TITLE_SCALE * flow.size, column.width)?;
        let room = flow.room() - height(&heading) - 1.5 * flow.size - foot_height(flow)?;
        let fit = Fit::new(flow, &scene, room, &task.board_name)?;
        if fit.form == Form::Spread && flow.centre_spread.is_none() {
            flow.centre_spread = Some(flow.pages.len());
        } else {
            fit.skip_to_its_page(flow);
        }
        flow.column = fit.text_column(flow);
        flow.heading(1, &title, anchor.take())?;
        put_foot(flow, fit.spacing)?;
        flow.column = column;
        parts::put(flow, scene, fit, flow.y)?;
    }
    Ok(())
}

/// Puts puzzles one to a page, or over several pages, if that is how they are wanted.
pub fn puzzles(
    flow: &mut Flow,
    chapter: &Chapter,
    tasks: &[Numbered],
    mut place: Place,
) -> Result<bool, PrintError> {
    let job = flow.job;
    if !job.options.has_life_size_puzzles() {
        let is_alone = job.options.per_page.is_none() && job.tasks().nth(1).is_none();
        let is_plain_sheet = matches!(place, Place::Whole(_)) && !job.options.is_full_booklet();
        if !is_alone || !is_plain_sheet {
            return Ok(false);
        }
        // Nobody asked for life size, so it is worth neither a second page nor a refusal.
        let fit = Sheet::new(flow, chapter, tasks[0], place).and_then(|sheet| sheet.fit(flow));
        if !fit.is_ok_and(|fit| fit.form == Form::Page) {
            return Ok(false);
        }
    }
    for &numbered in tasks {
        put_puzzle(flow, chapter, numbered, place)
            .map_err(|fault| fault.blame(Culprit::Task(numbered.index)))?;
        place = Place::AfterText;
    }
    Ok(true)
}

/// A puzzle's first page, set to the current column.
struct Sheet<'a> {
    pager: Pager,
    cell: Cell<'a>,
    scene: Scene,
}

impl<'a> Sheet<'a> {
    fn new(
        flow: &mut Flow,
        chapter: &Chapter,
        numbered: Numbered<'a>,
        place: Place,
    ) -> Result<Self, PrintFault> {
        let job = flow.job;
        let pager = Pager::new(flow, chapter, place)?;
        let style = CellStyle {
            width: flow.column.width,
            height: pager.area.room - foot_height(flow)?,
            size: flow.size + 1.0,
            names_board: pager.area.names_board,
        };
        let title = numbered.title(job);
        Ok(Self {
            pager,
            cell: Cell::new(flow, numbered, style)?,
            scene: scene(job, Figure::start(numbered.task.puzzle()), &title),
        })
    }

    fn fit(&self, flow: &Flow) -> Result<Fit, PrintFault> {
        Fit::new(
            flow,
            &self.scene,
            self.cell.room(),
            &self.cell.numbered.task.board_name,
        )
    }
}

fn put_puzzle(
    flow: &mut Flow,
    chapter: &Chapter,
    numbered: Numbered,
    place: Place,
) -> Result<(), PrintFault> {
    let column = flow.column;
    let fit = Sheet::new(flow, chapter, numbered, place)?.fit(flow)?;
    fit.skip_to_its_page(flow);
    flow.column = fit.text_column(flow);
    let Sheet {
        mut pager,
        cell,
        scene,
    } = Sheet::new(flow, chapter, numbered, place)?;
    if cell.room() < 0.0 {
        return Err(PrintFault::Crowded {
            per_page: 1,
            fitting: None,
        });
    }
    pager.new_page(flow)?;
    let top = cell.put_around(flow, flow.column, flow.y, fit.height_among_text(&scene))?;
    put_foot(flow, fit.spacing)?;
    flow.column = column;
    parts::put(flow, scene, fit, top)
}

fn note(flow: &mut Flow, spacing: f64) -> Result<Lines, PrintFault> {
    let text = say!(
        flow.job.words,
        "print-life-size-note",
        spacing = spacing,
        bar = SCALE_BAR
    );
    let size = flow.small(0.8);
    flow.set(&text, Face::Text, size, flow.column.width)
}

fn foot_height(flow: &mut Flow) -> Result<f64, PrintFault> {
    Ok(SCALE_BAR_HEIGHT + height(&note(flow, WIDEST_SPACING)?))
}

/// The scale bar, over its note.
fn put_foot(flow: &mut Flow, spacing: f64) -> Result<(), PrintFault> {
    let note = note(flow, spacing)?;
    let top = flow.bottom - height(&note);
    for tick in (0..SCALE_BAR).step_by(10) {
        let at = Point::new(flow.column.start + tick as f64 * MM, top - 3.0 * MM);
        flow.put(at, Ink::Frame(Point::new(10.0 * MM, 2.0 * MM), 0.5), None);
    }
    flow.put_paragraph(&note, flow.column, top, Align::Start, ROOT);
    Ok(())
}
