//! A whole solution in one picture.

use super::{Figure, Geometry, Labelling, Mark, Point, Role, Scene, Shape};
use crate::notation::{Scheme, play};
use crate::rules::Solution;
use crate::words::{Words, say};

const GAP: f64 = 24.0;
const CAPTION: f64 = 22.0;

/// Every step of a solution, and its finish, in rows.
pub fn steps_sheet(solution: &Solution, title: &str, labelling: Labelling, words: &Words) -> Scene {
    let board = solution.puzzle().board();
    let figures = Figure::steps(solution);
    let size = Figure::size(board, labelling);
    let cell = Point::new(
        size.x.max(9.0 * CAPTION) + GAP,
        size.y + 1.6 * CAPTION + GAP,
    );
    let square_columns = (figures.len() as f64 * cell.y / cell.x).sqrt().ceil() as usize;
    let rows = figures.len().div_ceil(square_columns.max(1));
    let columns = figures.len().div_ceil(rows);

    let mut shapes = Vec::new();
    for (index, figure) in figures.iter().enumerate() {
        let corner = Point::new(
            GAP / 2.0 + (index % columns) as f64 * cell.x,
            GAP + (index / columns) as f64 * cell.y,
        );
        let origin = corner.plus(Point::new(cell.x - size.x, 0.0), 0.5);
        for shape in figure.scene("", labelling, words).shapes {
            shapes.push(shape.moved(origin));
        }
        let caption = match figure.mark {
            Mark::Step(step) => {
                let jump = labelling.scheme().write_move(board, &[step]);
                format!("{}. {jump}", index + 1)
            }
            _ => say!(words, "solved"),
        };
        let below = corner.plus(Point::new(cell.x / 2.0, size.y + 0.8 * CAPTION), 1.0);
        shapes.push(Shape::new(
            Role::Label,
            Geometry::Text(below, CAPTION, caption),
        ));
    }
    Scene {
        size: Point::new(columns as f64 * cell.x + GAP, rows as f64 * cell.y + GAP),
        title: title.into(),
        description: describe_solution(solution, labelling.scheme(), words),
        shapes,
        shared: 0,
    }
}

/// The start and the jumps, in words.
pub fn describe_solution(solution: &Solution, scheme: Scheme, words: &Words) -> String {
    let puzzle = solution.puzzle();
    let start = Figure::start(puzzle).describe(scheme, words);
    let lengths = words.lengths(solution);
    let play = play::moves(puzzle.board(), solution.steps(), scheme).join(", ");
    let jumps = say!(words, "figure-solution", lengths = lengths, play = play);
    format!("{start} {jumps}")
}
