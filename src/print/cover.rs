//! A full booklet's cover, or a bound book's title page and the imprint on its back.

use super::flow::Flow;
use super::line::height;
use super::page::{Align, Anchor, Column, Ink};
use super::tags::{ROOT, Tag};
use super::text::Face;
use super::{BookletPart, Duplex, Job, LEAST_TYPE, MM, PrintFault};
use crate::draw::{Figure, Labelling, Point};
use crate::words::say;

pub fn put(flow: &mut Flow) -> Result<(), PrintFault> {
    let job = flow.job;
    let column = flow.column;
    let unit = flow.page_size.x.min(0.75 * flow.page_size.y) / 60.0;
    flow.new_page();
    flow.bookmark(1, &job.title, Some(Anchor::Cover));
    band(flow, flow.top, 1.1 * unit);
    title(flow, unit)?;

    let size = (1.2 * unit).max(LEAST_TYPE);
    let notes = match &job.author {
        Some(author) if job.options.bound => author.clone(),
        _ if job.options.bound => puzzle_count(job),
        _ => credits(job).join(" · "),
    };
    let notes = flow.set(&notes, Face::Text, size, column.width)?;
    flow.need(height(&notes) + 2.0 * unit);
    let notes_top = flow.bottom - height(&notes);
    let logo_top = logo(flow, notes_top - 3.0 * unit, unit)?;
    picture(flow, flow.y + 3.0 * unit, logo_top - 2.5 * unit);
    band(flow, notes_top - 1.2 * unit, 0.2 * unit);
    flow.put_paragraph(&notes, column, notes_top, Align::Centre, ROOT);
    // Nothing runs on under it.
    flow.y = flow.bottom;
    if job.options.bound {
        imprint(flow)?;
    } else if job.options.fold {
        how_to_print(flow)?;
    }
    Ok(())
}

/// In the place of the footer that a cover does not have.
fn how_to_print(flow: &mut Flow) -> Result<(), PrintFault> {
    let duplex = Duplex::of(&flow.job.options, BookletPart::Puzzles);
    let text = duplex.map(|duplex| duplex.instruction(&flow.job.words));
    let lines = flow.set(
        &text.unwrap_or_default(),
        Face::Text,
        LEAST_TYPE,
        flow.column.width,
    )?;
    flow.put_paragraph(
        &lines,
        flow.column,
        flow.bottom + 0.5 * flow.size,
        Align::Centre,
        ROOT,
    );
    Ok(())
}

/// A stripe in the accent. A book's inside is paid for as black and white, so it takes the print theme's.
fn band(flow: &mut Flow, top: f64, height: f64) {
    let job = flow.job;
    let theme = if job.options.bound {
        &job.theme
    } else {
        &job.colours
    };
    let band = Ink::Band(Point::new(flow.column.width, height), theme.accent);
    flow.put(Point::new(flow.column.start, top), band, None);
}

fn title(flow: &mut Flow, unit: f64) -> Result<(), PrintFault> {
    let job = flow.job;
    let column = flow.column;
    let scale = match job.title.chars().count() {
        0..=28 => 4.8,
        29..=80 => 3.4,
        _ => 2.2,
    };
    let title = flow.set(&job.title, Face::Heading, unit * scale, column.width)?;
    let element = flow.heading_element(1, &job.title);
    flow.y += 6.0 * unit;
    flow.flow_lines(&title, column, Align::Centre, element);
    flow.y += 1.6 * unit;
    if let Some(description) = &job.description {
        let narrow = Column {
            start: column.start + 0.1 * column.width,
            width: 0.8 * column.width,
        };
        let size = (1.3 * unit).max(8.0);
        let lines = flow.set(description, Face::Text, size, narrow.width)?;
        let element = flow.element(Tag::Paragraph, ROOT);
        flow.flow_lines(&lines, narrow, Align::Centre, element);
    }
    Ok(())
}

fn puzzle_count(job: &Job) -> String {
    say!(job.words, "puzzle-count", count = job.tasks().count())
}

fn credits(job: &Job) -> Vec<String> {
    let mut credits = vec![puzzle_count(job)];
    credits.extend(job.author.clone());
    credits.extend(job.licence.clone());
    if let Some(seed) = &job.seed {
        credits.push(say!(
            job.words,
            "print-seed",
            seed = seed.number.to_string()
        ));
    }
    credits
}

/// Puts the logo, if there is one and it has room, and returns where it starts.
fn logo(flow: &mut Flow, bottom: f64, unit: f64) -> Result<f64, PrintFault> {
    let Some(loaded) = flow.logo()? else {
        return Ok(bottom);
    };
    let size = loaded.size_within(Point::new(18.0 * unit, 6.0 * unit));
    let at = Point::new(flow.column.x(size.x, Align::Centre), bottom - size.y);
    if at.y < flow.y {
        return Ok(bottom);
    }
    flow.put(at, Ink::Picture(loaded, size), None);
    Ok(at.y)
}

/// The solvable puzzle with the most pegs, if there is room for it.
fn picture(flow: &mut Flow, top: f64, bottom: f64) {
    let job = flow.job;
    let room = bottom - top;
    if room <= 20.0 * MM {
        return;
    }
    let fullest = job
        .tasks()
        .filter(|task| task.solution().is_some())
        .max_by_key(|task| task.puzzle().start().count())
        .unwrap_or(&job.sets[0][0]);
    let scene =
        Figure::start(fullest.puzzle()).scene(&fullest.board_name, Labelling::None, &job.words);
    let scale = (0.78 * flow.column.width / scene.size.x).min(room / scene.size.y);
    let y = top + 0.45 * (room - scene.size.y * scale);
    flow.put_scene(&scene, scale, flow.column, y, ROOT);
}

/// The title and the credits in small type, at the foot of a page.
fn imprint(flow: &mut Flow) -> Result<(), PrintFault> {
    let job = flow.job;
    let mut lines = vec![job.title.clone()];
    lines.extend(credits(job));
    let size = flow.small(0.8);
    let width = flow.column.width;
    let lines = flow.set(&lines.join("\n"), Face::Text, size, width)?;
    flow.new_page();
    flow.anchor(Anchor::Imprint, flow.y);
    flow.y = flow.top.max(flow.bottom - height(&lines) - size);
    let element = flow.element(Tag::Paragraph, ROOT);
    flow.flow_lines(&lines, flow.column, Align::Start, element);
    Ok(())
}
