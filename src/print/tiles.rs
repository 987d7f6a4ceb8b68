//! Hints and answers, packed side by side.
//!
//! Each takes the width that it needs. A row has as many as fit, in order, and they share what is
//! left over.
//!
//! ```text
//! ---------------  ------------------------------  ------------
//! Puzzle 7   p. 3  Puzzle 8                  p. 3  Puzzle 9 ...
//! d2-d4 f3-d3      c1-c3 e2-c2 c3-c1 a3-c3 ...
//! [   ] [   ]      [     ] [     ] [    ] [   ]
//! ```

use super::flow::Flow;
use super::line::{Lines, first_width, height};
use super::page::{Align, Anchor, Column};
use super::strip::Strip;
use super::tags::{ROOT, Tag};
use super::text::{Face, UNLIMITED};
use super::{Culprit, PrintError, PrintFault};
use crate::document::Run;
use crate::words::say;

/// One puzzle's hint or answer.
pub struct Tile {
    pub heading: String,
    /// Its heading's level, if a screen reader is to list it.
    pub level: Option<u16>,
    pub anchor: Anchor,
    /// Messages, each with the anchor whose page it names.
    pub references: Vec<(&'static str, Anchor)>,
    pub text: Vec<Run>,
    /// How many lines the text may be broken into, to make the tile narrower.
    pub most_lines: usize,
    pub strip: Strip,
    /// The task that it is about.
    pub task: usize,
}

/// A tile whose texts have been set.
struct Measured {
    tile: Tile,
    heading: Lines,
    text: Lines,
    width: f64,
}

/// The tiles of a row that is not yet full.
#[derive(Default)]
pub struct Row {
    tiles: Vec<Measured>,
    /// The width of them all, each with the gap after it.
    taken: f64,
}

/// It is smaller on a narrow page, so that tiles can still stand side by side.
fn type_size(flow: &Flow) -> f64 {
    let is_narrow = flow.column.width < 40.0 * flow.size;
    flow.small(if is_narrow { 0.76 } else { 0.85 })
}

fn gap(flow: &Flow) -> f64 {
    1.2 * flow.size
}

/// From the rule to the heading, and from the text to the diagrams.
fn padding(flow: &Flow) -> f64 {
    0.25 * flow.size
}

impl Row {
    pub fn push(&mut self, flow: &mut Flow, tile: Tile) -> Result<(), PrintError> {
        let culprit = Culprit::Task(tile.task);
        let next = measure(flow, tile).map_err(|fault| fault.blame(culprit))?;
        if self.taken + next.width > flow.column.width {
            self.put(flow, f64::MAX)?;
        }
        self.taken += next.width + gap(flow);
        self.tiles.push(next);
        Ok(())
    }

    /// Puts the last tiles, which are not stretched far.
    pub fn finish(&mut self, flow: &mut Flow) -> Result<(), PrintError> {
        Ok(self.put(flow, 4.0 * flow.size)?)
    }

    fn put(&mut self, flow: &mut Flow, most_stretch: f64) -> Result<(), PrintFault> {
        let Self { mut tiles, taken } = std::mem::take(self);
        if tiles.is_empty() {
            return Ok(());
        }
        let spare = flow.column.width + gap(flow) - taken;
        let stretch = most_stretch.min(spare / tiles.len() as f64);
        let mut texts: f64 = 0.0;
        let mut strips: f64 = 0.0;
        for one in &mut tiles {
            one.stretch(flow, stretch)?;
            texts = texts.max(height(&one.heading) + height(&one.text));
            strips = strips.max(one.tile.strip.size().y);
        }
        flow.need(2.0 * padding(flow) + texts + strips);

        let top = flow.y;
        let mut start = flow.column.start;
        let mut end: f64 = 0.0;
        for one in tiles {
            let width = one.width;
            flow.y = top;
            one.put(flow, Column { start, width }, texts);
            start += width + gap(flow);
            end = end.max(flow.y);
        }
        flow.y = end + 0.55 * flow.size;
        Ok(())
    }
}

/// Puts a tile across the page, for more to follow under it.
pub fn put_alone(flow: &mut Flow, tile: Tile) -> Result<(), PrintFault> {
    let mut alone = measure(flow, tile)?;
    alone.stretch(flow, flow.column.width - alone.width)?;
    alone.put(flow, flow.column, 0.0);
    Ok(())
}

fn measure(flow: &mut Flow, tile: Tile) -> Result<Measured, PrintFault> {
    let size = type_size(flow);
    let whole = flow.column.width;
    let references = references_width(flow, &tile.references)?;
    let beside = (whole - references).max(2.0 * size);
    let heading = [Run::plain(&tile.heading)];
    let heading = flow.set_runs(&heading, Face::Bold, size, beside)?;
    let text = flow.set_runs(&tile.text, Face::Text, size, whole)?;

    let mut width = whole;
    if heading.len() == 1 && text.len() <= tile.most_lines {
        let length: f64 = text.iter().map(|line| line.width).sum();
        // Numbers of any length take the same room, which keeps hints in straight columns.
        width = (first_width(&heading).max(2.1 * size) + references)
            .max(length / tile.most_lines as f64 + 0.1)
            .max(tile.strip.size().x)
            .min(whole);
    }
    Ok(Measured {
        tile,
        heading,
        text,
        width,
    })
}

/// The pages are not known yet, so this allows for wide numbers.
fn references_width(flow: &mut Flow, parts: &[(&str, Anchor)]) -> Result<f64, PrintFault> {
    let size = flow.reference_size();
    let page = if flow.job.sets[0].len() < 500 {
        888
    } else {
        88888
    };
    let mut width = 0.0;
    for (message, _) in parts {
        let text = say!(flow.job.words, message, page = page);
        let line = flow.set(&text, Face::Text, size, UNLIMITED)?;
        width += first_width(&line) + size;
    }
    Ok(width)
}

impl Measured {
    fn stretch(&mut self, flow: &mut Flow, by: f64) -> Result<(), PrintFault> {
        self.width += by;
        if self.text.iter().any(|line| line.width > self.width) {
            let size = type_size(flow);
            self.text = flow.set_runs(&self.tile.text, Face::Text, size, self.width)?;
        }
        Ok(())
    }

    /// The diagrams start under so much height of text, and so line up with those beside them.
    fn put(self, flow: &mut Flow, column: Column, texts: f64) {
        let tile = self.tile;
        let page = flow.page;
        flow.anchor(tile.anchor, flow.y);
        flow.rule(column, flow.y, 0.5);
        flow.y += padding(flow);
        let top = flow.y;
        let element = match tile.level {
            Some(level) => flow.heading_element(level, &tile.heading),
            None => flow.element(Tag::Paragraph, ROOT),
        };
        if !tile.references.is_empty() {
            let lowered = 0.9 * (type_size(flow) - flow.reference_size());
            flow.put_references(tile.references, column, top + lowered, Align::End);
        }
        flow.flow_lines(&self.heading, column, Align::Start, element);
        let element = flow.element(Tag::Paragraph, ROOT);
        flow.flow_lines(&self.text, column, Align::Start, element);
        if flow.page == page {
            flow.y = flow.y.max(top + texts);
        }
        flow.y += padding(flow);
        tile.strip.put(flow, column, Align::Start, ROOT);
    }
}
