//! `atlas`.

mod fewest;

use std::path::Path;

use clap::Args;
use serde_json::{Value, json};

use super::Outcome;
use super::limits::Limits;
use super::puzzle_args::board;
use super::results::{merged, solution_json};
use super::save::root_for;
use super::terminal::{Status, Terminal, table};
use crate::budget::Budget;
use crate::collection::{Answer, BoardEntry, Shelf};
use crate::diagnostic::{Problems, counted};
use crate::files::{Changes, Overwrite, shown};
use crate::notation::file_text::records_toml;
use crate::rules::{Board, Hole, Holes, Puzzle};
use crate::search::{Shortest, Verdict, atlas_puzzles, settle_all};

/// With `--shortest`, the average problem may take about two seconds to settle.
const WORK_TO_SETTLE: u64 = 50_000_000;

#[derive(Args)]
#[command(after_help = "Example:\n  pegsmith atlas --board triangle")]
pub struct AtlasCommand {
    /// A board's id or file
    #[arg(long, value_name = "B")]
    board: String,
    /// Look for the fewest moves of every problem, until all are proved or the time is up
    #[arg(long)]
    shortest: bool,
    /// Keep those solutions in records/, for the guide and for a later run to go on from
    #[arg(long, requires = "shortest")]
    save: bool,
    #[command(flatten)]
    limits: Limits,
}

impl AtlasCommand {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let (shelf, entry) = board(&self.board)?;
        let save_in = self.save.then(|| root_for(&entry, &shelf)).transpose()?;
        let board = &entry.board;
        let puzzles = atlas_puzzles(board);
        let (verdicts, records) = self
            .limits
            .run("Settling", |budget| self.search(&puzzles, &shelf, budget));
        if let Some(root) = save_in {
            terminal.remark(&save(&records, &entry, &shelf, root)?);
        }
        let problems: Vec<(&Puzzle, &Verdict)> = puzzles.iter().zip(&verdicts).collect();
        terminal.result(
            || self.json(board, &problems, &records),
            || text(board, &problems) + &fewest_text(board, &records, &shelf),
        );
        if total(&problems, Column::Unknown) > 0 {
            return Ok(Status::Undecided);
        }
        Ok(Status::Yes)
    }

    fn search(
        &self,
        puzzles: &[Puzzle],
        shelf: &Shelf,
        budget: &Budget,
    ) -> (Vec<Verdict>, Vec<Shortest>) {
        if !self.shortest {
            return (settle_all(puzzles, budget), Vec::new());
        }
        let archive = shelf.archive();
        // A problem that cannot be settled must not take all the time.
        let settle =
            |open: Vec<Puzzle>| settle_all(&open, &budget.part(WORK_TO_SETTLE * open.len() as u64));
        let verdicts = archive.verdicts(puzzles, settle);
        let mut solutions = Vec::new();
        for verdict in &verdicts {
            if let Verdict::Solved(solution) = verdict {
                solutions.push(solution.clone());
            }
        }
        (verdicts, fewest::improve(solutions, archive, budget))
    }

    fn json(&self, board: &Board, problems: &[(&Puzzle, &Verdict)], records: &[Shortest]) -> Value {
        let mut list = Vec::new();
        for (puzzle, verdict) in problems {
            let outcome = match verdict {
                Verdict::Solved(solution) => {
                    let found = match records
                        .iter()
                        .find(|best| best.solution.puzzle() == *puzzle)
                    {
                        Some(best) => merged(
                            solution_json(&best.solution),
                            json!({ "shortest": best.is_proved }),
                        ),
                        None => solution_json(solution),
                    };
                    merged(json!({ "verdict": "solved" }), found)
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

/// Writes the file of records, and says so.
fn save(
    results: &[Shortest],
    board: &BoardEntry,
    shelf: &Shelf,
    root: &Path,
) -> Result<String, Problems> {
    let (solutions, claims) = fewest::to_keep(results, shelf.archive());
    if solutions.is_empty() && claims.is_empty() {
        return Ok("There is no solution to save.".into());
    }
    let path = root.join(fewest::file_for(board, shelf));
    let remark = format!(
        "Saved {} in {}",
        counted(solutions.len(), "solution"),
        shown(&path)
    );
    let mut changes = Changes::within(root);
    changes.write(path, records_toml(board.id.as_str(), &solutions, &claims));
    changes.apply(Overwrite::Allowed)?;
    Ok(remark)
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

/// A row for each solvable problem.
fn fewest_text(board: &Board, records: &[Shortest], shelf: &Shelf) -> String {
    if records.is_empty() {
        return String::new();
    }
    let mut rows = vec![["Empty", "Finish", "Moves", ""].map(String::from).to_vec()];
    for Shortest {
        solution,
        is_proved,
    } in records
    {
        let standing = match is_proved {
            true => "the fewest possible",
            false if shelf.archive().says_shortest(solution) => {
                "the fewest, says its file; there was no time to prove it again"
            }
            false => "the fewest found",
        };
        rows.push(vec![
            board.names(solution.puzzle().empty()).concat(),
            board.names(solution.puzzle().goal().stars()).concat(),
            solution.moves().to_string(),
            standing.into(),
        ]);
    }
    let proved = records.iter().filter(|best| best.is_proved).count();
    format!(
        "\n\n{}\n{proved} of {} proved.",
        table(&rows),
        records.len()
    )
}
