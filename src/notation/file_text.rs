//! The text of a collection's files, as the program and the browser write them.

use super::{Date, Scheme, layout, play};
use crate::rules::{Board, Goal, Hole, Lattice, Puzzle, Rules, Solution};

/// The version of the file formats that this program reads and writes.
pub const FORMAT: u32 = 1;

/// Who a puzzle or solution is owed to.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Credit {
    /// Who made it.
    pub author: Option<String>,
    /// Where it was published.
    pub source: Option<String>,
    /// The terms of use.
    pub licence: Option<String>,
    /// When a solution was found. A puzzle has none.
    pub date: Option<Date>,
}

impl Credit {
    fn toml(&self) -> String {
        let mut text = String::new();
        for (key, value) in [
            ("author", &self.author),
            ("source", &self.source),
            ("licence", &self.licence),
        ] {
            if let Some(value) = value {
                text += &format!("{key} = {}\n", toml_string(value));
            }
        }
        text
    }
}

/// A TOML string with this value.
fn toml_string(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// The keys for a board's shape.
pub fn board_toml(board: &Board) -> String {
    let lattice = match board.lattice() {
        Lattice::Square => "square",
        Lattice::Triangular => "triangular",
    };
    format!(
        "lattice = \"{lattice}\"\nlayout = \"\"\"\n{}\n\"\"\"\n",
        layout::draw_board(board)
    )
}

/// A board file.
pub fn board_file(board: &Board) -> String {
    format!("format = {FORMAT}\n{}", board_toml(board))
}

/// The keys for a puzzle's rules, start and goal.
pub fn setup_toml(puzzle: &Puzzle) -> String {
    let board = puzzle.board();
    let pegs = hole_list(board, puzzle.start().counters());
    let start = match puzzle.rules() {
        Rules::Jumps if is_nearly_full(puzzle) => {
            format!("empty = {}", hole_list(board, puzzle.empty().iter()))
        }
        Rules::Jumps => format!("pegs = {pegs}"),
        Rules::PortAndSweep => format!("rules = \"port-and-sweep\"\npegs = {pegs}"),
    };
    let goal = match puzzle.goal() {
        Goal::Holes(holes) => format!("finish = {}", hole_list(board, holes.iter())),
        Goal::Leave(1) => "finish = \"any\"".into(),
        Goal::Leave(count) => format!("leave = {count}"),
        Goal::Stuck(count) => format!("leave = {count}\nstuck = true"),
    };
    format!("{start}\n{goal}\n")
}

fn hole_list(board: &Board, holes: impl Iterator<Item = Hole>) -> String {
    let names: Vec<String> = holes
        .map(|hole| format!("\"{}\"", board.coord(hole)))
        .collect();
    format!("[{}]", names.join(", "))
}

/// Whether a start reads better by its empty holes than by its pegs.
fn is_nearly_full(puzzle: &Puzzle) -> bool {
    let empty = puzzle.empty().len();
    let pegs = puzzle.start().count();
    empty < pegs.min(4) || 3 * empty < pegs
}

/// The key for a puzzle's answer. Without a solution, it claims that the puzzle is impossible.
pub fn answer_toml(solution: Option<&Solution>) -> String {
    match solution {
        Some(solution) => play_toml(solution),
        None => "impossible = true\n".into(),
    }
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
    unanswered_puzzle_toml(board, puzzle, credit) + &answer_toml(solution)
}

/// A puzzle file that says nothing of its answer.
pub fn unanswered_puzzle_toml(board: &str, puzzle: &Puzzle, credit: &Credit) -> String {
    format!(
        "format = {FORMAT}\n{}board = {}\n{}",
        credit.toml(),
        toml_string(board),
        setup_toml(puzzle)
    )
}

/// A solution file.
pub fn solution_toml(puzzle: &str, solution: &Solution, credit: &Credit) -> String {
    let jumps = solution.jumps();
    let moves = solution.moves();
    let date = credit
        .date
        .map(|date| format!("date = {}\n", date.toml()))
        .unwrap_or_default();
    format!(
        "format = {FORMAT}\npuzzle = {}\n{}{date}jumps = {jumps}\nmoves = {moves}\n{}",
        toml_string(puzzle),
        credit.toml(),
        play_toml(solution)
    )
}

/// A solution in a file of records.
#[derive(Debug)]
pub struct Recorded {
    /// It goes from one empty hole to one peg.
    pub solution: Solution,
    /// Who it is owed to.
    pub credit: Credit,
    /// Whether the file says that no solution has fewer moves. That has not been checked.
    pub is_said_shortest: bool,
}

/// That a problem needs so many moves, where the solution is in another file. It has not been checked.
#[derive(Debug)]
pub struct ShortestClaim {
    /// It goes from one empty hole to one peg.
    pub problem: Puzzle,
    /// The fewest moves.
    pub moves: usize,
}

/// A file of records, without credits.
pub fn records_toml(board: &str, solutions: &[Recorded], claims: &[ShortestClaim]) -> String {
    let mut text = format!(
        "# `pegsmith atlas --shortest --save` improves this file, unless it has been edited.\n\
         format = {FORMAT}\nboard = {}\n",
        toml_string(board)
    );
    for recorded in solutions {
        let solution = &recorded.solution;
        text += &record_table("solution", solution.puzzle(), solution.moves());
        if recorded.is_said_shortest {
            text += "shortest = true\n";
        }
        text += &play_toml(solution);
    }
    for claim in claims {
        text += &record_table("shortest", &claim.problem, claim.moves);
    }
    text
}

fn record_table(name: &str, problem: &Puzzle, moves: usize) -> String {
    let empty = problem.board().names(problem.empty()).concat();
    let finish = problem.board().names(problem.goal().stars()).concat();
    format!("\n[[{name}]]\nempty = \"{empty}\"\nfinish = \"{finish}\"\nmoves = {moves}\n")
}
