//! `atlas`.

use clap::Args;

use serde_json::{Value, json};

use super::Outcome;
use super::limits::Limits;
use super::puzzle_args::board;
use super::results::{merged, solution_json};
use super::terminal::{Status, Terminal, table};
use crate::collection::Answer;
use crate::diagnostic::counted;
use crate::rules::{Board, Hole, Holes, Puzzle};
use crate::search::{Verdict, atlas_puzzles, settle_all};

#[derive(Args)]
#[command(after_help = "Example:\n  pegsmith atlas --board triangle")]
pub struct AtlasCommand {
    /// A board's id or file
    #[arg(long, value_name = "B")]
    board: String,
    #[command(flatten)]
    limits: Limits,
}

impl AtlasCommand {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let board = &board(&self.board)?.1.board;
        let puzzles = atlas_puzzles(board);
        let verdicts = self
            .limits
            .run("Settling", |budget| settle_all(&puzzles, budget));
        let problems: Vec<(&Puzzle, &Verdict)> = puzzles.iter().zip(&verdicts).collect();
        terminal.result(|| self.json(board, &problems), || text(board, &problems));
        if total(&problems, Column::Unknown) > 0 {
            return Ok(Status::Undecided);
        }
        Ok(Status::Yes)
    }

    fn json(&self, board: &Board, problems: &[(&Puzzle, &Verdict)]) -> Value {
        let mut list = Vec::new();
        for (puzzle, verdict) in problems {
            let outcome = match verdict {
                Verdict::Solved(solution) => {
                    merged(json!({ "verdict": "solved" }), solution_json(solution))
                }
                Verdict::Impossible(proof) => {
                    json!({ "verdict": "impossible", "reason": Answer::reason(proof) })
                }
                Verdict::Unknown(stop) => {
                    json!({ "verdict": "unknown", "reason": self.limits.reason(*stop) })
                }
            };
            let empty = board.names(puzzle.empty()).concat();
            let finish = board.names(puzzle.goal().stars()).concat();
            list.push(merged(json!({ "empty": empty, "finish": finish }), outcome));
        }
        json!({ "problems": list })
    }
}

/// Where the table puts a finish.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Solved,
    Impossible,
    Unknown,
}

impl Column {
    fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Solved(_) => Self::Solved,
            Verdict::Impossible(_) => Self::Impossible,
            Verdict::Unknown(_) => Self::Unknown,
        }
    }

    fn heading(self) -> &'static str {
        match self {
            Self::Solved => "Can finish on",
            Self::Impossible => "Proved impossible",
            Self::Unknown => "Unknown",
        }
    }
}

fn total(problems: &[(&Puzzle, &Verdict)], column: Column) -> usize {
    problems
        .iter()
        .filter(|(_, verdict)| Column::of(verdict) == column)
        .count()
}

/// The finishes in one column for a first empty hole, with all that are alike by symmetry written out.
fn cell(board: &Board, problems: &[(&Puzzle, &Verdict)], empty: Hole, column: Column) -> String {
    let mut finishes = Holes::NONE;
    for (puzzle, verdict) in problems {
        if !puzzle.empty().contains(empty) || Column::of(verdict) != column {
            continue;
        }
        for symmetry in board.symmetries() {
            if symmetry.hole(empty) == empty {
                finishes = finishes | symmetry.holes(puzzle.goal().stars());
            }
        }
    }
    if finishes.is_empty() {
        return "-".into();
    }
    board.names(finishes).join(" ")
}

/// A row for each first empty hole.
fn text(board: &Board, problems: &[(&Puzzle, &Verdict)]) -> String {
    let mut columns = vec![Column::Solved, Column::Impossible];
    if total(problems, Column::Unknown) > 0 {
        columns.push(Column::Unknown);
    }
    let mut headings = vec!["Empty".to_owned()];
    headings.extend(columns.iter().map(|column| column.heading().to_owned()));
    let mut rows = vec![headings];
    let is_least = |&hole: &Hole| {
        board
            .symmetries()
            .iter()
            .all(|symmetry| symmetry.hole(hole) >= hole)
    };
    for empty in board.holes().iter().filter(is_least) {
        let mut row = vec![board.coord(empty).to_string()];
        row.extend(
            columns
                .iter()
                .map(|&column| cell(board, problems, empty, column)),
        );
        rows.push(row);
    }
    format!(
        "{}\n{} up to symmetry: {} solved, {} impossible, {} unknown.\n\
         Any other finish is ruled out by its position class. \
         Any other start is a turn or reflection of one of these.",
        table(&rows),
        counted(problems.len(), "problem"),
        total(problems, Column::Solved),
        total(problems, Column::Impossible),
        total(problems, Column::Unknown)
    )
}
