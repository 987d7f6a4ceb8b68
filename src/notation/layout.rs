//! Boards and positions drawn in characters.

use std::ops::Range;

use super::Misread;
use crate::diagnostic::quoted;
use crate::rules::{Board, BoardError, Coord, Hole, Lattice, MAX_HOLES, MAX_SPAN, Position, Rules};

/// A character of a drawing that is not blank.
#[derive(Clone, Debug)]
struct Glyph {
    sign: char,
    /// Its column counts characters at first, and lattice points once the marks are placed.
    point: Coord,
    span: Range<usize>,
}

impl Glyph {
    fn is_gap(&self) -> bool {
        matches!(self.sign, '-' | '–' | '—')
    }

    fn misread(&self, message: impl Into<String>, hint: &str) -> Misread {
        Misread::new(self.span.clone(), message, hint)
    }
}

const SET_LATTICE: &str = "add `lattice = \"triangular\"`";

/// Reads a board's `layout`.
pub fn board_from_drawing(lattice: Lattice, text: &str) -> Result<Board, Misread> {
    let marks = marks(text)?;
    if let Some(mark) = marks
        .iter()
        .find(|mark| !mark.is_gap() && !matches!(mark.sign, 'o' | 'O'))
    {
        let message = match mark.sign {
            '.' | '·' | '…' => "a dot could be an empty hole or no hole".into(),
            sign => format!("{} has no meaning in a layout", quoted(&sign.to_string())),
        };
        return Err(mark.misread(
            message,
            "draw `o` for each hole, and a blank or `-` where there is none",
        ));
    }
    make_board(
        lattice,
        place(lattice, marks)?.iter().map(|mark| mark.point),
    )
}

/// Reads a board's `rows`.
pub fn board_from_rows(lattice: Lattice, rows: &[u32]) -> Result<Board, Misread> {
    if rows.len() > MAX_SPAN || rows.iter().any(|&length| length as usize > MAX_SPAN) {
        return Err(explain(BoardError::TooWide, lattice));
    }
    let centred = |lattice: Lattice| {
        // Twice the first hole's column, which must come out whole for every row.
        let start = |row: usize| {
            (row as i32) * i32::from(lattice == Lattice::Triangular) + rows[0] as i32
                - rows[row] as i32
        };
        let points = (0..rows.len()).flat_map(|row| {
            (0..rows[row] as i32).map(move |n| Coord::new(start(row) / 2 + n, row as i32))
        });
        (0..rows.len())
            .all(|row| start(row) % 2 == 0)
            .then(|| points.collect::<Vec<_>>())
    };
    let hint = match lattice {
        Lattice::Square if centred(Lattice::Triangular).is_some() => {
            format!("this looks triangular; {SET_LATTICE}")
        }
        Lattice::Square => {
            "square rows must be all odd or all even; draw other shapes as a `layout`".into()
        }
        Lattice::Triangular => {
            "triangular rows must be odd and even by turns; draw other shapes as a `layout`".into()
        }
    };
    make_board(
        lattice,
        centred(lattice).ok_or_else(|| {
            Misread::new(0..0, "these rows cannot be centred on the lattice", hint)
        })?,
    )
}

fn make_board(lattice: Lattice, points: impl IntoIterator<Item = Coord>) -> Result<Board, Misread> {
    Board::new(lattice, points).map_err(|error| explain(error, lattice))
}

fn explain(error: BoardError, lattice: Lattice) -> Misread {
    let (message, hint) = match error {
        BoardError::NoHoles => (
            "the board has no holes".into(),
            "give the length of each row, or draw `o` for each hole".into(),
        ),
        BoardError::TooManyHoles => (
            format!("the board is past the limit of {MAX_HOLES} holes"),
            "use a smaller board".into(),
        ),
        BoardError::TooWide => (
            format!("the board is past the limit of {MAX_SPAN} columns and {MAX_SPAN} rows"),
            "use a smaller board".into(),
        ),
        BoardError::NoJumps if lattice == Lattice::Square => (
            "the board has no jump".into(),
            format!(
                "a jump needs three holes in a line; if the board is triangular, {SET_LATTICE}"
            ),
        ),
        BoardError::NoJumps => (
            String::from("the board has no jump"),
            String::from("a jump needs three holes in a line"),
        ),
    };
    Misread::new(0..0, message, hint)
}

/// Reads a puzzle's `start`.
pub fn position_from_drawing(board: &Board, rules: Rules, text: &str) -> Result<Position, Misread> {
    let marks = marks(text)?;
    let counters = |mark: &Glyph| match (mark.sign, rules) {
        ('.' | '·' | '0', Rules::PortAndSweep) | ('.' | '·', _) => Ok(0),
        ('1', Rules::PortAndSweep) | ('o' | 'O', _) => Ok(1),
        ('2', Rules::PortAndSweep) => Ok(2),
        ('3'..='9', Rules::PortAndSweep) => {
            Err(mark.misread("a square holds two counters at most", "draw 0, 1 or 2"))
        }
        (sign, _) => {
            let hint = if rules == Rules::Jumps {
                "draw `o` for a peg and `.` for an empty hole"
            } else {
                "draw 0, 1 or 2 on each square"
            };
            Err(mark.misread(
                format!("{} has no meaning in a start", quoted(&sign.to_string())),
                hint,
            ))
        }
    };
    marks
        .iter()
        .filter(|mark| !mark.is_gap())
        .try_for_each(|mark| counters(mark).map(drop))?;
    refuse_ambiguous_marks(&marks)?;
    let marks = place(board.lattice(), marks)?;
    if Board::new(board.lattice(), marks.iter().map(|mark| mark.point)).as_ref() != Ok(board) {
        let message = format!(
            "this drawing of {} holes does not have the shape of the board, which has {}",
            marks.len(),
            board.size()
        );
        return Err(Misread::new(
            0..0,
            message,
            "draw every hole of the board, and leave blanks where there is none",
        ));
    }
    let mut holes = board.holes().iter().zip(&marks);
    holes.try_fold(Position::default(), |position, (hole, mark)| {
        Ok(position
            .changed(hole, counters(mark)?, 2)
            .unwrap_or(position))
    })
}

/// Books disagree on which of two round marks is the peg, so only the documented pair is trusted.
fn refuse_ambiguous_marks(marks: &[Glyph]) -> Result<(), Misread> {
    const HINT: &str = "draw `o` for a peg and `.` for an empty hole";
    let first = |sign: char| marks.iter().find(|mark| mark.sign == sign);
    let has_rings = first('o').is_some() || first('O').is_some();
    let has_counts = first('1').is_some() || first('2').is_some();
    if let Some(dot) = first('·')
        && (has_rings || !has_counts)
    {
        return Err(dot.misread("`·` could be a peg or an empty hole", HINT));
    }
    if let Some(capital) = first('O')
        && first('o').is_some()
    {
        return Err(capital.misread("beside `o`, `O` could be a peg or an empty hole", HINT));
    }
    Ok(())
}

fn marks(text: &str) -> Result<Vec<Glyph>, Misread> {
    let mut marks: Vec<Glyph> = Vec::new();
    // Cells pasted from a spreadsheet are parted by tabs alone.
    let is_cells = text.lines().all(|line| {
        line.trim_end()
            .split('\t')
            .all(|cell| cell.chars().count() <= 1)
    }) && text.contains('\t');
    let leading_tabs = |line: &str| line.len() - line.trim_start_matches('\t').len();
    let indent = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(leading_tabs)
        .min()
        .unwrap_or(0);
    let mut offset = 0;
    for (row, line) in (0..).zip(text.split_inclusive('\n')) {
        let mut column = 0;
        for (at, sign) in line.trim_end().char_indices() {
            let mark = Glyph {
                sign,
                point: Coord::new(column, row),
                span: offset + at..offset + at + sign.len_utf8(),
            };
            column += i32::from(!is_cells || sign == '\t');
            if sign == '\t' && !is_cells && at >= indent {
                return Err(mark.misread(
                    "a tab has no fixed width, so the holes could sit in more than one way",
                    "line the drawing up with spaces",
                ));
            } else if sign.is_whitespace() {
                continue;
            } else if marks.last().is_some_and(|last| row > last.point.row + 1) {
                return Err(mark.misread(
                    "a blank line could be spacing or a row without holes",
                    "remove it, or draw `-` in it",
                ));
            } else if marks.len() > 4 * MAX_SPAN * MAX_SPAN {
                return Err(explain(BoardError::TooWide, Lattice::Square));
            }
            marks.push(mark);
        }
        offset += line.len();
    }
    Ok(marks)
}

/// Moves marks from character columns to lattice columns, and drops those that stand for no hole.
fn place(lattice: Lattice, mut marks: Vec<Glyph>) -> Result<Vec<Glyph>, Misread> {
    let Some(origin) = marks.first().map(|mark| mark.point) else {
        return Ok(marks);
    };
    let pitch = marks
        .iter()
        .fold(0, |pitch, mark| {
            gcd(pitch, (mark.point.column - origin.column).abs())
        })
        .max(1);
    marks.iter_mut().for_each(|mark| {
        mark.point = Coord::new(
            (mark.point.column - origin.column) / pitch,
            mark.point.row - origin.row,
        )
    });
    let is_spaced = marks
        .windows(2)
        .all(|pair| pair[1].point != pair[0].point.along(Coord::new(1, 0), 1));
    let shares_a_row = marks
        .windows(2)
        .any(|pair| pair[0].point.row == pair[1].point.row);
    let is_staggered = marks
        .iter()
        .all(|mark| (mark.point.column + mark.point.row) % 2 == 0);
    let last_row = marks[marks.len() - 1].point.row;

    if lattice == Lattice::Square && is_spaced && shares_a_row {
        let stray = marks
            .iter()
            .find(|mark| mark.point.column % 2 != 0)
            .unwrap_or(&marks[0]);
        return Err(match is_staggered {
            true => stray.misread(
                "this looks triangular, but the lattice is square",
                SET_LATTICE,
            ),
            false => stray.misread(
                "this hole is out of line with the columns above it",
                "line the holes up; a row may be indented by one space too many or too few",
            ),
        });
    }
    marks.retain(|mark| !mark.is_gap());
    if lattice == Lattice::Square || last_row == 0 {
        return Ok(marks);
    }
    let points: Vec<Coord> = marks.iter().map(|mark| mark.point).collect();
    let flush = |length: &dyn Fn(i32) -> i32| {
        (0..=last_row)
            .flat_map(|row| (0..length(row)).map(move |c| Coord::new(c, row)))
            .eq(points.iter().copied())
    };
    let column: fn(Coord) -> i32 = if is_staggered {
        |point| (point.column + point.row) / 2
    } else if flush(&|row| row + 1) {
        |point| point.column
    } else if flush(&|row| last_row + 1 - row) {
        |point| point.column + point.row
    } else {
        return Err(Misread::new(
            0..0,
            "the rows could sit in more than one way",
            "draw them staggered, each hole between the two above it",
        ));
    };
    marks
        .iter_mut()
        .for_each(|mark| mark.point.column = column(mark.point));
    Ok(marks)
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Draws a board with a text for each hole, and the names of the columns and rows.
pub fn draw(board: &Board, text_of: impl Fn(Hole) -> String) -> String {
    let texts: Vec<String> = board.holes().iter().map(text_of).collect();
    let half = texts
        .iter()
        .map(|text| text.chars().count())
        .max()
        .unwrap_or(1)
        / 2
        + 1;
    let x = |point: Coord| (2.0 * board.lattice().place(point).0) as i32;
    let left = board
        .coords()
        .iter()
        .map(|&point| x(point))
        .min()
        .unwrap_or(0);
    let put = |line: &mut String, point: Coord, text: &str| {
        let width = (x(point) - left) as usize * half + 2 * half - 1 - line.chars().count();
        line.push_str(&format!("{text:>width$}"));
    };
    let mut lines = vec![String::new(); board.span().1 as usize];
    board
        .coords()
        .iter()
        .zip(&texts)
        .for_each(|(&point, text)| put(&mut lines[point.row as usize], point, text));
    let mut labelled: Vec<String> = (1..)
        .zip(&lines)
        .map(|(row, line)| format!("{row:>2}  {line}"))
        .collect();
    if board.lattice() == Lattice::Square {
        let mut letters = String::new();
        (0..board.span().0)
            .map(|column| Coord::new(column, 0))
            .for_each(|point| put(&mut letters, point, &point.letter().to_string()));
        labelled.insert(0, format!("    {letters}"));
    } else {
        // Slanting columns have no one heading, so each row names its ends.
        let width = labelled
            .iter()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(0);
        for row in board.coords().chunk_by(|a, b| a.row == b.row) {
            let line = &mut labelled[row[0].row as usize];
            let last = if row.len() > 1 {
                format!(" to {}", row[row.len() - 1])
            } else {
                String::new()
            };
            *line = format!("{line:width$}   {}{last}", row[0]);
        }
    }
    labelled.join("\n")
}

/// Draws a board as [`board_from_drawing`] reads it. Gaps are marked, so that no spacing is left in doubt.
pub fn draw_board(board: &Board) -> String {
    let (columns, rows) = board.span();
    let line = |row: i32| {
        let marks: Vec<&str> = (0..columns)
            .map(|column| {
                if board.hole_at(Coord::new(column, row)).is_some() {
                    "o"
                } else {
                    "-"
                }
            })
            .collect();
        let indent = if board.lattice() == Lattice::Square {
            0
        } else {
            rows - 1 - row
        };
        " ".repeat(indent as usize) + &marks.join(" ")
    };
    (0..rows).map(line).collect::<Vec<_>>().join("\n")
}

/// Draws a position with labels, for a reader.
pub fn draw_position(board: &Board, rules: Rules, position: Position) -> String {
    let signs = if rules == Rules::Jumps {
        [".", "o", "o"]
    } else {
        [".", "1", "2"]
    };
    draw(board, |hole| signs[position.on(hole) as usize].into())
}
