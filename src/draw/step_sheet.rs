//! A whole solution, or a whole plan, in one picture.

use super::description::{describe_solution, stage_name};
use super::{Figure, Geometry, Labelling, Point, Role, Scene, Shape};
use crate::notation::{Scheme, play};
use crate::rules::Solution;
use crate::search::Plan;
use crate::words::{Words, say};

const GAP: f64 = 24.0;
const CAPTION: f64 = 22.0;
const LINE: f64 = 1.3 * CAPTION;
/// So many fit under the narrowest figure.
const CHARACTERS_IN_LINE: usize = 17;

/// Every step of a solution, and its finish, in rows.
pub fn steps_sheet(solution: &Solution, title: &str, labelling: Labelling, words: &Words) -> Scene {
    let steps = Figure::captioned_steps(solution, labelling.scheme(), &say!(words, "solved"));
    let cell = |(figure, caption)| (figure, vec![caption]);
    let cells: Vec<Cell> = steps.into_iter().map(cell).collect();
    Scene {
        title: title.into(),
        description: describe_solution(solution, labelling.scheme(), words),
        ..in_rows(&cells, labelling, words)
    }
}

/// A plan's overview, and then each of its stages over its moves, in rows.
pub fn plan_sheet(plan: &Plan, title: &str, words: &Words) -> Scene {
    let mut cells = vec![(Figure::overview(plan), vec![say!(words, "plan")])];
    for (index, figure) in Figure::stages(plan).into_iter().enumerate() {
        let stage = &plan.stages()[index];
        let kind = stage_name(stage.kind, words);
        let moves = play::moves(&figure.board, plan.steps_of(stage), Scheme::Coordinates);
        let mut lines = vec![say!(words, "plan-stage", number = index + 1, title = kind)];
        lines.extend(play::wrap(moves.into_iter(), CHARACTERS_IN_LINE));
        cells.push((figure, lines));
    }
    Scene {
        title: title.into(),
        description: describe_solution(plan.solution(), Scheme::Coordinates, words),
        ..in_rows(&cells, Labelling::Coordinates, words)
    }
}

/// A figure, and the lines under it.
type Cell = (Figure, Vec<String>);

/// Figures on one board, in a grid that is about square.
fn in_rows(cells: &[Cell], labelling: Labelling, words: &Words) -> Scene {
    let size = Figure::size(&cells[0].0.board, labelling);
    let most_lines = cells
        .iter()
        .map(|(_, lines)| lines.len())
        .fold(1, usize::max);
    let cell = Point::new(
        size.x.max(9.0 * CAPTION) + GAP,
        size.y + 0.3 * CAPTION + most_lines as f64 * LINE + GAP,
    );
    let square_columns = (cells.len() as f64 * cell.y / cell.x).sqrt().ceil() as usize;
    let rows = cells.len().div_ceil(square_columns.max(1));
    let columns = cells.len().div_ceil(rows);

    let mut shapes = Vec::new();
    for (index, (figure, lines)) in cells.iter().enumerate() {
        let corner = Point::new(
            GAP / 2.0 + (index % columns) as f64 * cell.x,
            GAP + (index / columns) as f64 * cell.y,
        );
        let origin = corner.plus(Point::new(cell.x - size.x, 0.0), 0.5);
        for shape in figure.scene("", labelling, words).shapes {
            shapes.push(shape.moved(origin));
        }
        let below = corner.plus(Point::new(cell.x / 2.0, size.y + 0.8 * CAPTION), 1.0);
        for (row, line) in lines.iter().enumerate() {
            let at = below.plus(Point::new(0.0, LINE), row as f64);
            shapes.push(Shape::new(
                Role::Label,
                Geometry::Text(at, CAPTION, line.clone()),
            ));
        }
    }
    Scene {
        size: Point::new(columns as f64 * cell.x + GAP, rows as f64 * cell.y + GAP),
        shapes,
        ..Scene::default()
    }
}
