//! Canonical TOML for puzzles and solutions.

use super::FORMAT;
use crate::notation::{Scheme, layout, play};
use crate::rules::{Board, Goal, Hole, Lattice, Puzzle, Rules, Solution};

/// Who a puzzle or solution is owed to.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Credit {
    /// Who made it.
    pub author: Option<String>,
    /// Where it was published.
    pub source: Option<String>,
    /// The terms of use.
    pub licence: Option<String>,
}

impl Credit {
    fn toml(&self) -> String {
        let keys = [
            ("author", &self.author),
            ("source", &self.source),
            ("licence", &self.licence),
        ];
        keys.iter()
            .filter_map(|(key, value)| Some(format!("{key} = {}\n", toml_string(value.as_ref()?))))
            .collect()
    }
}

/// A TOML string with this value.
fn toml_string(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// The keys for a board's shape.
pub fn board_toml(board: &Board) -> String {
    let lattice = if board.lattice() == Lattice::Square {
        "square"
    } else {
        "triangular"
    };
    format!(
        "lattice = \"{lattice}\"\nlayout = \"\"\"\n{}\n\"\"\"\n",
        layout::draw_board(board)
    )
}

/// The keys for a puzzle's rules, start and goal.
pub(super) fn setup_toml(puzzle: &Puzzle) -> String {
    let list = |holes: &mut dyn Iterator<Item = Hole>| {
        holes
            .map(|hole| format!("\"{}\"", puzzle.board().coord(hole)))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let start = match puzzle.rules() {
        Rules::Jumps
            if puzzle.empty().len() < puzzle.start().count().min(4)
                || puzzle.empty().len() * 3 < puzzle.start().count() =>
        {
            format!("empty = [{}]", list(&mut puzzle.empty().iter()))
        }
        Rules::Jumps => format!("pegs = [{}]", list(&mut puzzle.start().counters())),
        Rules::PortAndSweep => format!(
            "rules = \"port-and-sweep\"\npegs = [{}]",
            list(&mut puzzle.start().counters())
        ),
    };
    let goal = match puzzle.goal() {
        Goal::Holes(holes) => format!("finish = [{}]", list(&mut holes.iter())),
        Goal::Leave(1) => "finish = \"any\"".into(),
        Goal::Leave(count) => format!("leave = {count}"),
    };
    format!("{start}\n{goal}\n")
}

fn play_toml(solution: &Solution) -> String {
    let lines = play::lines(solution, Scheme::Coordinates);
    if lines.len() > 1 {
        format!("play = \"\"\"\n{}\n\"\"\"\n", lines.join("\n"))
    } else {
        format!("play = \"{}\"\n", lines.concat())
    }
}

/// A puzzle file. Without a solution, it claims that the puzzle is impossible.
pub fn puzzle_toml(
    board: &str,
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    credit: &Credit,
) -> String {
    let answer = solution.map_or_else(|| "impossible = true\n".into(), play_toml);
    format!(
        "format = {FORMAT}\n{}board = {}\n{}{answer}",
        credit.toml(),
        toml_string(board),
        setup_toml(puzzle)
    )
}

/// A solution file.
pub fn solution_toml(puzzle: &str, solution: &Solution, credit: &Credit) -> String {
    let (jumps, moves) = (solution.jumps(), solution.moves());
    format!(
        "format = {FORMAT}\npuzzle = {}\n{}jumps = {jumps}\nmoves = {moves}\n{}",
        toml_string(puzzle),
        credit.toml(),
        play_toml(solution)
    )
}
