//! From the characters of a drawing to points of a lattice.

use std::ops::Range;

use super::{SET_LATTICE, explain};
use crate::notation::Misread;
use crate::rules::{BoardError, Coord, Lattice, MAX_SPAN};

/// More than the widest board has, with every gap marked.
const MOST_GLYPHS: usize = 4 * MAX_SPAN * MAX_SPAN;

/// A character of a drawing that is not blank.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub sign: char,
    /// Its column counts characters at first, and lattice points once the glyphs are placed.
    pub point: Coord,
    span: Range<usize>,
}

impl Glyph {
    pub fn is_gap(&self) -> bool {
        matches!(self.sign, '-' | '–' | '—')
    }

    pub fn misread(&self, message: impl Into<String>, hint: &str) -> Misread {
        Misread::new(self.span.clone(), message, hint)
    }
}

/// A drawing's glyphs, in reading order.
pub fn read(text: &str) -> Result<Vec<Glyph>, Misread> {
    let mut glyphs: Vec<Glyph> = Vec::new();
    let is_cells = is_from_a_spreadsheet(text);
    let indent = common_tabs(text);
    let mut offset = 0;
    for (row, line) in (0..).zip(text.split_inclusive('\n')) {
        let mut column = 0;
        for (at, sign) in line.trim_end().char_indices() {
            let glyph = Glyph {
                sign,
                point: Coord::new(column, row),
                span: offset + at..offset + at + sign.len_utf8(),
            };
            if !is_cells || sign == '\t' {
                column += 1;
            }
            if sign == '\t' && !is_cells && at >= indent {
                return Err(glyph.misread(
                    "a tab has no fixed width, so the holes could sit in more than one way",
                    "line the drawing up with spaces",
                ));
            }
            if sign.is_whitespace() {
                continue;
            }
            if glyphs.last().is_some_and(|last| row > last.point.row + 1) {
                return Err(glyph.misread(
                    "a blank line could be spacing or a row without holes",
                    "remove it, or draw `-` in it",
                ));
            }
            if glyphs.len() > MOST_GLYPHS {
                return Err(explain(BoardError::TooWide, Lattice::Square));
            }
            glyphs.push(glyph);
        }
        offset += line.len();
    }
    Ok(glyphs)
}

/// Pasted cells are parted by tabs alone.
fn is_from_a_spreadsheet(text: &str) -> bool {
    let mut cells = text.lines().flat_map(|line| line.trim_end().split('\t'));
    text.contains('\t') && cells.all(|cell| cell.chars().count() <= 1)
}

/// How many tabs every line starts with.
fn common_tabs(text: &str) -> usize {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let tabs = lines.map(|line| line.len() - line.trim_start_matches('\t').len());
    tabs.min().unwrap_or(0)
}

/// Moves glyphs from character columns to lattice columns, and drops those that stand for no hole.
pub fn place(lattice: Lattice, mut glyphs: Vec<Glyph>) -> Result<Vec<Glyph>, Misread> {
    let Some(origin) = glyphs.first().map(|glyph| glyph.point) else {
        return Ok(glyphs);
    };
    let distances = glyphs
        .iter()
        .map(|glyph| (glyph.point.column - origin.column).abs());
    let pitch = distances.fold(0, gcd).max(1);
    for glyph in &mut glyphs {
        let offset = glyph.point.along(origin, -1);
        glyph.point = Coord::new(offset.column / pitch, offset.row);
    }
    match lattice {
        Lattice::Square => refuse_crooked_columns(&glyphs)?,
        Lattice::Triangular => shear(&mut glyphs)?,
    }
    glyphs.retain(|glyph| !glyph.is_gap());
    Ok(glyphs)
}

fn is_staggered(glyphs: &[Glyph]) -> bool {
    glyphs
        .iter()
        .all(|glyph| (glyph.point.column + glyph.point.row) % 2 == 0)
}

/// If no two glyphs of a row are neighbours, some row has slipped by half a column.
fn refuse_crooked_columns(glyphs: &[Glyph]) -> Result<(), Misread> {
    let pairs = || {
        glyphs
            .windows(2)
            .map(|pair| pair[1].point.along(pair[0].point, -1))
    };
    let has_neighbours = pairs().any(|offset| offset == Coord::new(1, 0));
    let shares_a_row = pairs().any(|offset| offset.row == 0);
    if has_neighbours || !shares_a_row {
        return Ok(());
    }
    let stray = glyphs
        .iter()
        .find(|glyph| glyph.point.column % 2 != 0)
        .unwrap_or(&glyphs[0]);
    if is_staggered(glyphs) {
        return Err(stray.misread(
            "this looks triangular, but the lattice is square",
            SET_LATTICE,
        ));
    }
    Err(stray.misread(
        "this hole is out of line with the columns above it",
        "line the holes up; a row may be indented by one space too many or too few",
    ))
}

/// Finds the slanting columns of a drawing that is staggered, or a plain triangle flush left.
fn shear(glyphs: &mut [Glyph]) -> Result<(), Misread> {
    let last_row = glyphs[glyphs.len() - 1].point.row;
    if last_row == 0 {
        return Ok(());
    }
    let is_flush = |length: &dyn Fn(i32) -> i32| {
        let holes = glyphs.iter().filter(|glyph| !glyph.is_gap());
        let row_of = |row| (0..length(row)).map(move |column| Coord::new(column, row));
        (0..=last_row)
            .flat_map(row_of)
            .eq(holes.map(|glyph| glyph.point))
    };
    let column: fn(Coord) -> i32 = if is_staggered(glyphs) {
        |point| (point.column + point.row) / 2
    } else if is_flush(&|row| row + 1) {
        |point| point.column
    } else if is_flush(&|row| last_row + 1 - row) {
        |point| point.column + point.row
    } else {
        return Err(Misread::new(
            0..0,
            "the rows could sit in more than one way",
            "draw them staggered, each hole between the two above it",
        ));
    };
    for glyph in glyphs {
        glyph.point.column = column(glyph.point);
    }
    Ok(())
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
