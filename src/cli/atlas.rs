//! `atlas`.

use clap::Args;

use serde_json::json;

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
pub struct Atlas {
    /// A board's id or file
    #[arg(long, value_name = "B")]
    board: String,
    #[command(flatten)]
    limits: Limits,
}

impl Atlas {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let board = &board(&self.board)?.1.board;
        let puzzles = atlas_puzzles(board);
        let verdicts = self
            .limits
            .run("Settling", |budget| settle_all(&puzzles, budget));
        let problem = |(puzzle, verdict): (&Puzzle, &Verdict)| {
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
            merged(
                json!({ "empty": board.names(puzzle.empty()).concat(), "finish": board.names(puzzle.goal().stars()).concat() }),
                outcome,
            )
        };
        terminal.result(
            || json!({ "problems": puzzles.iter().zip(&verdicts).map(problem).collect::<Vec<_>>() }),
            || text(board, &puzzles, &verdicts),
        );
        Ok(if verdicts.iter().any(|verdict| kind(verdict) == 2) {
            Status::Undecided
        } else {
            Status::Yes
        })
    }
}

fn kind(verdict: &Verdict) -> usize {
    match verdict {
        Verdict::Solved(_) => 0,
        Verdict::Impossible(_) => 1,
        Verdict::Unknown(_) => 2,
    }
}

/// A row for each first empty hole, with all the finishes that are alike by symmetry written out.
fn text(board: &Board, puzzles: &[Puzzle], verdicts: &[Verdict]) -> String {
    let totals = [0, 1, 2].map(|wanted| {
        verdicts
            .iter()
            .filter(|verdict| kind(verdict) == wanted)
            .count()
    });
    let columns = if totals[2] > 0 { 3 } else { 2 };
    let row = |empty: Hole| {
        let mut finishes = [Holes::NONE; 3];
        for (puzzle, verdict) in puzzles
            .iter()
            .zip(verdicts)
            .filter(|(puzzle, _)| puzzle.empty().contains(empty))
        {
            let keeping = board
                .symmetries()
                .iter()
                .filter(|symmetry| symmetry.hole(empty) == empty);
            finishes[kind(verdict)] = keeping.fold(finishes[kind(verdict)], |all, symmetry| {
                all | symmetry.holes(puzzle.goal().stars())
            });
        }
        let cells = finishes[..columns].iter().map(|&holes| {
            if holes.is_empty() {
                "-".into()
            } else {
                board.names(holes).join(" ")
            }
        });
        [board.coord(empty).to_string()]
            .into_iter()
            .chain(cells)
            .collect()
    };
    let headings = ["Empty", "Can finish on", "Proved impossible", "Unknown"][..=columns]
        .iter()
        .map(|&heading| heading.to_owned())
        .collect();
    let starts = board.holes().iter().filter(|&hole| {
        board
            .symmetries()
            .iter()
            .all(|symmetry| symmetry.hole(hole) >= hole)
    });
    format!(
        "{}\n{} up to symmetry: {} solved, {} impossible, {} unknown.\n\
         Any other finish is ruled out by its position class. \
         Any other start is a turn or reflection of one of these.",
        table(
            &[headings]
                .into_iter()
                .chain(starts.map(row))
                .collect::<Vec<_>>()
        ),
        counted(puzzles.len(), "problem"),
        totals[0],
        totals[1],
        totals[2],
    )
}
