//! The front of a card: the puzzle.

use super::side::{Panel, Side};
use crate::draw::{Colour, Figure, PITCH, Point};
use crate::print::chapters::{Chapter, Numbered};
use crate::print::flow::Flow;
use crate::print::line::height;
use crate::print::page::{Align, Ink};
use crate::print::qr::{MODULE, Qr};
use crate::print::shapes::LEAST_PITCH;
use crate::print::tags::ROOT;
use crate::print::text::Face;
use crate::print::{Job, LEAST_TYPE, PrintFault, Task, cell, running};
use crate::words::say;

/// Lest a small board's pegs dwarf another's. It is for a poker card.
const LARGEST_PITCH: f64 = 30.0;

pub fn put(
    flow: &mut Flow,
    side: Side,
    numbered: Numbered,
    chapter: &Chapter,
) -> Result<(), PrintFault> {
    let job = flow.job;
    let task = numbered.task;
    let title = numbered.title(job);
    side.put_heading(flow, &numbered.number.to_string(), &title)?;
    match (task.level, task.solution()) {
        (Some(level), _) => side.put_level(flow, level)?,
        (None, None) => side.put_label(flow, &say!(job.words, "impossible"), 0.0)?,
        (None, Some(_)) => {}
    }

    let mut panel = side.put_panel(flow);
    let name = name(job, task, chapter);
    let name = running::one_line(flow, &name, Face::Bold, side.size, panel.column.width)?;
    panel.top = flow.put_paragraph(&name, panel.column, panel.top, Align::Centre, ROOT);
    panel.bottom = put_notes(flow, side, panel, task)? - 0.3 * side.size;
    put_figure(flow, side, panel, Figure::start(task.puzzle()), &title)?;

    // The card's number, or its QR code, stands in for a code that is too long.
    match &task.code {
        Some(code) if side.foot_holds(flow, code)? => side.put_foot(flow, code),
        _ => side.put_foot(flow, &job.title),
    }
}

/// What tells the card from others, and how long its puzzle is.
fn name(job: &Job, task: &Task, chapter: &Chapter) -> String {
    let mut parts = Vec::new();
    if job.has_class_sets() {
        parts.extend(chapter.title.clone());
    }
    parts.extend(task.title.clone());
    if task.solution().is_some() {
        parts.push(job.words.length(task.puzzle()));
    }
    parts.join(" · ")
}

/// Puts a figure as large as a panel allows.
pub fn put_figure(
    flow: &mut Flow,
    side: Side,
    panel: Panel,
    figure: Figure,
    title: &str,
) -> Result<(), PrintFault> {
    let job = flow.job;
    let scene = figure.scene(title, job.labelling(), &job.words);
    let scale = scene.size.scale_within(panel.size());
    let scale = scale.min(LARGEST_PITCH * side.zoom / PITCH);
    if scale < scene.scale_for_type(LEAST_TYPE) || scale * PITCH < LEAST_PITCH {
        return Err(PrintFault::CardTooSmall);
    }
    let y = panel.top_for(scene.size.y * scale);
    flow.put_scene(&scene, scale, panel.column, y, ROOT);
    Ok(())
}

/// Puts the goal at the bottom of the panel, between the logo and the QR code. Returns where they start.
fn put_notes(flow: &mut Flow, side: Side, panel: Panel, task: &Task) -> Result<f64, PrintFault> {
    let job = flow.job;
    let mut column = panel.column;
    let mut tallest: f64 = 0.0;
    let fits = |qr: &Qr| qr.width() < 0.45 * panel.column.width;
    if let Some(qr) = Qr::of(task).filter(fits) {
        tallest = qr.height();
        let top = panel.bottom - tallest;
        column.width -= MODULE;
        // A reader wants black on white, whatever the theme's paper is.
        let ground = Ink::Band(Point::new(tallest, tallest), Colour::WHITE);
        flow.put(
            Point::new(panel.column.x(tallest, Align::End), top),
            ground,
            None,
        );
        qr.put(flow, column, top);
        column.width -= tallest + 2.0 * MODULE;
    }
    let logo = flow.logo()?.map(|logo| {
        let size = logo.size_within(Point::new(0.3 * column.width, 20.0 * side.zoom));
        (logo, size)
    });
    if let Some((_, size)) = &logo {
        tallest = tallest.max(size.y);
        column = column.after(size.x + 0.6 * side.size);
    }
    let goal = flow.set(&cell::goal(job, task), Face::Text, side.size, column.width)?;
    tallest = tallest.max(height(&goal));
    let middle = panel.bottom - tallest / 2.0;
    if let Some((logo, size)) = logo {
        let at = Point::new(panel.column.start, middle - size.y / 2.0);
        flow.put(at, Ink::Picture(logo, size), None);
    }
    let align = if column.width < panel.column.width {
        Align::Start
    } else {
        Align::Centre
    };
    flow.put_paragraph(&goal, column, middle - height(&goal) / 2.0, align, ROOT);
    Ok(panel.bottom - tallest)
}
