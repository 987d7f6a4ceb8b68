//! Boards to lay coins on, with a bar to check the printer's scale against.

use super::flow::Flow;
use super::line::height;
use super::page::{Align, Anchor, Column, Ink};
use super::tags::ROOT;
use super::text::{Face, UNLIMITED};
use super::{Job, MM, PrintFault, Spacing, Task};
use crate::document::Run;
use crate::draw::{Figure, Labelling, Mark, PITCH, Point};
use crate::words::say;

/// In millimetres, as are the next two.
const USUAL_SPACING: f64 = 25.0;
/// A spacing as wide in print as any, to measure the note by before the true one is known.
const WIDEST_SPACING: f64 = 88.5;
const SCALE_BAR: usize = 50;

/// A page for each board that the puzzles use.
pub fn boards(flow: &mut Flow) -> Result<(), PrintFault> {
    let job = flow.job;
    let mut anchor = Some(Anchor::LifeSizeBoards);
    for task in job.one_for_each_board() {
        let title = say!(job.words, "print-life-size-title", board = &task.board_name);
        flow.heading(1, &title, anchor.take())?;
        let widest_note = note(job, WIDEST_SPACING);
        let lines = flow
            .typesetter
            .set(&widest_note, Face::Text, flow.size, flow.column.width)?;
        let foot = height(&lines) + 4.0 * flow.size;
        let spacing = put_board(flow, task, flow.bottom - foot - flow.y)?;
        flow.least_spacing = Some(spacing.min(flow.least_spacing.unwrap_or(spacing)));

        flow.y = flow.bottom - foot + flow.size;
        put_scale_bar(flow)?;
        flow.y += 1.6 * flow.size;
        flow.paragraph(&note(job, spacing), flow.column, ROOT)?;
    }
    Ok(())
}

fn note(job: &Job, spacing: f64) -> [Run; 1] {
    let text = say!(
        job.words,
        "print-life-size-note",
        spacing = spacing,
        bar = SCALE_BAR
    );
    [Run::plain(text)]
}

/// Puts a board in so much height, and returns its spacing.
fn put_board(flow: &mut Flow, task: &Task, room: f64) -> Result<f64, PrintFault> {
    let job = flow.job;
    let scene = Figure::bare(task.puzzle().board())
        .marked(Mark::Names(job.labelling().scheme()))
        .scene(&task.board_name, Labelling::None, &job.words);
    // The board alone may run out to 10 mm from the edge, since every millimetre helps a coin fit.
    let wide = Column {
        start: 10.0 * MM,
        width: flow.page_size.x - 20.0 * MM,
    };
    let fitting = ((wide.width / scene.size.x).min(room / scene.size.y) * PITCH / MM).floor();
    let asked = job.options.spacing.map(Spacing::millimetres);
    let spacing = asked.unwrap_or(USUAL_SPACING.min(fitting));
    if spacing > fitting || fitting < 1.0 {
        return Err(PrintFault::BoardTooLarge {
            board: task.board_name.clone(),
            spacing,
            fitting,
        });
    }
    let scale = spacing * MM / PITCH;
    let y = flow.y + 0.4 * (room - scene.size.y * scale);
    flow.put_scene(scene, scale, wide, y, ROOT);
    Ok(spacing)
}

fn put_scale_bar(flow: &mut Flow) -> Result<(), PrintFault> {
    for tick in (0..SCALE_BAR).step_by(10) {
        let at = Point::new(flow.column.start + tick as f64 * MM, flow.y);
        flow.put(at, Ink::Frame(Point::new(10.0 * MM, 2.0 * MM), 0.5), None);
    }
    let label = format!("{SCALE_BAR} mm");
    let label = flow
        .typesetter
        .plain(&label, Face::Bold, 0.8 * flow.size, UNLIMITED)?;
    let beside = flow.column.after((SCALE_BAR + 2) as f64 * MM);
    let y = flow.y + MM - height(&label) / 2.0;
    flow.put_paragraph(&label, beside, y, Align::Start, ROOT);
    Ok(())
}
