//! Drawing boards and positions in characters.

use crate::rules::{Board, Coord, Hole, Lattice, Position, Rules};

/// Draws a board with a text for each hole, and the names of the columns and rows.
pub fn draw(board: &Board, text_of: impl Fn(Hole) -> String) -> String {
    let texts: Vec<String> = board.holes().iter().map(text_of).collect();
    let widest = texts.iter().map(|text| text.chars().count()).max();
    // Triangular rows are set off by half a cell.
    let half = widest.unwrap_or(1) / 2 + 1;
    let halves = |point: Coord| (2.0 * board.lattice().place(point).0) as i32;
    let left = board
        .coords()
        .iter()
        .copied()
        .map(halves)
        .min()
        .unwrap_or(0);
    let put = |line: &mut String, point: Coord, text: &str| {
        let end = (halves(point) - left) as usize * half + 2 * half - 1;
        let width = end - line.chars().count();
        line.push_str(&format!("{text:>width$}"));
    };
    let (columns, rows) = board.span();
    let mut lines = vec![String::new(); rows as usize];
    for (&point, text) in board.coords().iter().zip(&texts) {
        put(&mut lines[point.row as usize], point, text);
    }
    let mut labelled: Vec<String> = (1..)
        .zip(&lines)
        .map(|(row, line)| format!("{row:>2}  {line}"))
        .collect();
    match board.lattice() {
        Lattice::Square => {
            let mut letters = String::new();
            for point in (0..columns).map(|column| Coord::new(column, 0)) {
                put(&mut letters, point, &point.letter().to_string());
            }
            labelled.insert(0, format!("    {letters}"));
        }
        Lattice::Triangular => name_ends(board, &mut labelled),
    }
    labelled.join("\n")
}

/// Slanting columns have no one heading, so each row names its ends.
fn name_ends(board: &Board, lines: &mut [String]) {
    let width = lines
        .iter()
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(0);
    for row in board.coords().chunk_by(|a, b| a.row == b.row) {
        let ends = match row {
            [first, .., last] => format!("{first} to {last}"),
            _ => row[0].to_string(),
        };
        let line = &mut lines[row[0].row as usize];
        *line = format!("{line:width$}   {ends}");
    }
}

/// Draws a board as [`board_from_drawing`](super::board_from_drawing) reads it.
/// Gaps are marked, so that no spacing is left in doubt.
pub fn draw_board(board: &Board) -> String {
    let (columns, rows) = board.span();
    let line = |row: i32| {
        let sign = |column| match board.hole_at(Coord::new(column, row)) {
            Some(_) => "o",
            None => "-",
        };
        let signs: Vec<&str> = (0..columns).map(sign).collect();
        let indent = board.lattice().shear() * (rows - 1 - row);
        " ".repeat(indent as usize) + &signs.join(" ")
    };
    (0..rows).map(line).collect::<Vec<_>>().join("\n")
}

/// Draws a position with labels, for a reader.
pub fn draw_position(board: &Board, rules: Rules, position: Position) -> String {
    draw(board, |hole| match (position.on(hole), rules) {
        (0, _) => ".".to_owned(),
        (_, Rules::Jumps) => "o".to_owned(),
        (count, Rules::PortAndSweep) => count.to_string(),
    })
}
