//! What the browser is told about a game. It knows no rules: it applies these steps to the SVG that was drawn here.

use minijinja::{Value, context};
use serde_json::json;

use crate::draw::svg;
use crate::notation::Scheme;
use crate::rules::{Goal, Holes, Puzzle, Rules, Solution, Step, Symmetry};
use crate::words::Words;

/// Each hole along the step, with its change.
fn changes(step: Step) -> Vec<(usize, i8)> {
    step.changes()
        .map(|(hole, change)| (hole.index(), change))
        .collect()
}

pub fn indices(holes: Holes) -> Vec<usize> {
    holes.iter().map(|hole| hole.index()).collect()
}

pub fn permutation(puzzle: &Puzzle, symmetry: &Symmetry) -> Vec<usize> {
    puzzle
        .board()
        .holes()
        .iter()
        .map(|hole| symmetry.hole(hole).index())
        .collect()
}

fn start(puzzle: &Puzzle) -> Vec<i8> {
    puzzle
        .board()
        .holes()
        .iter()
        .map(|hole| puzzle.start().on(hole))
        .collect()
}

/// A solution, as places in the list of the board's steps.
pub fn line(solution: &Solution) -> Vec<usize> {
    let all = solution.puzzle().steps();
    let place = |step: &Step| all.iter().position(|known| known == step);
    solution.steps().iter().filter_map(place).collect()
}

/// Whether the wording is of counters and steps, rather than of pegs and jumps.
pub fn has_counters(puzzle: &Puzzle) -> bool {
    match puzzle.rules() {
        Rules::Jumps => false,
        Rules::PortAndSweep => true,
    }
}

/// A puzzle to play. `key` names it in the device's storage.
pub fn game(puzzle: &Puzzle, key: &str, lines: Vec<Vec<usize>>) -> serde_json::Value {
    let finish = match puzzle.goal() {
        Goal::Holes(holes) => Some(indices(holes)),
        Goal::Leave(_) => None,
    };
    json!({
        "key": key,
        "room": puzzle.rules().room(),
        "steps": puzzle.steps().iter().map(|&step| changes(step)).collect::<Vec<_>>(),
        "start": start(puzzle),
        "finish": finish,
        "left": puzzle.goal().count(),
        "lines": lines,
    })
}

/// A board that the script can move pegs on. Holes are named in `attribute`.
pub fn stage(puzzle: &Puzzle, title: &str, attribute: &str, words: &Words) -> Value {
    Value::from_safe_string(svg::playable(puzzle, title, attribute, words))
}

/// JSON that is safe inside a `<script>` element.
pub fn embedded(data: &serde_json::Value) -> Value {
    Value::from_safe_string(
        data.to_string()
            .replace('<', "\\u003c")
            .replace('&', "\\u0026"),
    )
}

/// What `replay.html` needs for a solution.
pub fn replay(solution: &Solution, title: &str, words: &Words) -> Value {
    let puzzle = solution.puzzle();
    let captions: Vec<String> = solution
        .steps()
        .iter()
        .map(|&step| words.step(puzzle.board(), step, Scheme::Coordinates))
        .collect();
    let steps: Vec<_> = solution.steps().iter().map(|&step| changes(step)).collect();
    context! {
        title,
        stage => stage(puzzle, title, "data-at", words),
        data => embedded(&json!({ "start": start(puzzle), "steps": steps, "captions": captions })),
        length => solution.jumps(),
        has_counters => has_counters(puzzle),
    }
}
