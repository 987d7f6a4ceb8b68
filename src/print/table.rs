//! A table with equal columns. Each page that it reaches has its headings.

use super::PrintFault;
use super::flow::Flow;
use super::line::{Lines, height};
use super::page::{Align, Column};
use super::tags::{Element, Tag};
use super::text::Face;
use crate::document::Run;

/// Between the columns, and between the rows' texts, in sizes of type.
const GAP: f64 = 0.6;
/// Taller headings are not repeated. It is a share of the page.
const TALLEST_REPEATED: f64 = 0.15;

pub fn put(
    flow: &mut Flow,
    rows: &[Vec<Vec<Run>>],
    column: Column,
    parent: Element,
) -> Result<(), PrintFault> {
    let Some((headings, body)) = rows.split_first() else {
        return Ok(());
    };
    let table = flow.element(Tag::Table, parent);
    let head = Row::new(flow, headings, Face::Bold, column)?;
    let first = match body.first() {
        Some(cells) => Row::new(flow, cells, Face::Text, column)?.height,
        None => 0.0,
    };
    flow.need(head.height + first);
    head.put(flow, Some(table));
    for cells in body {
        let row = Row::new(flow, cells, Face::Text, column)?;
        let page = flow.page;
        flow.need(row.height);
        let has_room =
            head.height <= (TALLEST_REPEATED * flow.room()).min(flow.room() - row.height);
        if flow.page != page && has_room {
            // A screen reader has the headings already.
            head.put(flow, None);
        }
        row.put(flow, Some(table));
    }
    Ok(())
}

struct Row {
    cells: Vec<(Column, Lines)>,
    face: Face,
    column: Column,
    padding: f64,
    height: f64,
}

impl Row {
    fn new(
        flow: &mut Flow,
        texts: &[Vec<Run>],
        face: Face,
        column: Column,
    ) -> Result<Self, PrintFault> {
        let size = flow.small(0.9);
        let mut cells = Vec::new();
        let mut tallest: f64 = 0.0;
        for (place, runs) in texts.iter().enumerate() {
            let cell = column.part(place, texts.len(), GAP * size);
            if cell.width < 2.0 * size {
                return Err(PrintFault::TableTooLarge);
            }
            let lines = flow.set_runs(runs, face, size, cell.width)?;
            tallest = tallest.max(height(&lines));
            cells.push((cell, lines));
        }
        let height = tallest + GAP * size;
        if height > flow.room() {
            return Err(PrintFault::TableTooLarge);
        }
        Ok(Self {
            cells,
            face,
            column,
            padding: GAP * size / 2.0,
            height,
        })
    }

    /// Without a table, it gets no tags.
    fn put(&self, flow: &mut Flow, table: Option<Element>) {
        let (tag, thickness) = match self.face {
            Face::Text => (Tag::Cell, 0.3),
            Face::Bold | Face::Heading => (Tag::HeaderCell, 0.8),
        };
        let row = table.map(|table| flow.element(Tag::Row, table));
        for (cell, lines) in &self.cells {
            let element = row.map(|row| flow.element(tag.clone(), row));
            flow.put_lines(lines, *cell, flow.y + self.padding, Align::Start, element);
        }
        flow.y += self.height;
        flow.rule(self.column, flow.y, thickness);
    }
}
