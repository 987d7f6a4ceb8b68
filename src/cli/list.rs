//! `list`.

use std::sync::Arc;

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::puzzle_args::shelf_here;
use super::terminal::{Status, Terminal, table};
use crate::collection::{BoardEntry, PuzzleEntry, SolutionEntry, code_of};
use crate::diagnostic::{Problems, counted};
use crate::words::Words;

#[derive(Args)]
#[command(after_help = "Example:\n  pegsmith list")]
pub struct List;

impl List {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let (shelf, words) = (shelf_here()?, Words::english());
        let (boards, puzzles, solutions) = (
            shelf.visible::<BoardEntry>(),
            shelf.visible::<PuzzleEntry>(),
            shelf.visible::<SolutionEntry>(),
        );
        let mut problems = Problems::default();
        let _ = (
            shelf.all::<BoardEntry>(&mut problems),
            shelf.all::<PuzzleEntry>(&mut problems),
            shelf.all::<SolutionEntry>(&mut problems),
        );
        if !problems.0.is_empty() {
            terminal.remark(
                "Some files have problems and may be missing here; `pegsmith check` shows them.",
            );
        }
        let title = |puzzle: &PuzzleEntry| {
            puzzle
                .title
                .clone()
                .unwrap_or_else(|| words.title(&puzzle.puzzle))
        };
        let as_json = || {
            let board = |b: &Arc<BoardEntry>| {
                json!({
                    "id": b.id,
                    "name": b.name,
                    "holes": b.board.size(),
                    "lattice": b.board.lattice(),
                    "built_in": b.is_built_in,
                })
            };
            let puzzle = |p: &Arc<PuzzleEntry>| {
                json!({
                    "id": p.id,
                    "title": title(p),
                    "board": p.board.id,
                    "jumps": p.puzzle.length(),
                    "code": code_of(&p.puzzle),
                    "tags": p.tags,
                    "impossible": p.impossible.is_some(),
                    "built_in": p.is_built_in,
                })
            };
            let solution = |s: &Arc<SolutionEntry>| {
                json!({
                    "id": s.id,
                    "puzzle": s.puzzle.id,
                    "jumps": s.solution.jumps(),
                    "moves": s.solution.moves(),
                    "author": s.credit.author,
                    "built_in": s.is_built_in,
                })
            };
            json!({
                "boards": boards.iter().map(board).collect::<Vec<_>>(),
                "puzzles": puzzles.iter().map(puzzle).collect::<Vec<_>>(),
                "solutions": solutions.iter().map(solution).collect::<Vec<_>>(),
            })
        };
        let as_text = || {
            let row = |id: &dyn ToString, cells: &[String], is_built_in: bool| {
                let origin = (is_built_in && !shelf.is_built_in()).then(|| "(built in)".to_owned());
                [format!("  {}", id.to_string())]
                    .into_iter()
                    .chain(cells.iter().cloned())
                    .chain(origin)
                    .collect::<Vec<_>>()
            };
            let length = |p: &PuzzleEntry| {
                if p.impossible.is_some() {
                    "impossible".into()
                } else {
                    words.length(&p.puzzle)
                }
            };
            let boards: Vec<_> = boards
                .iter()
                .map(|b| {
                    row(
                        &b.id,
                        &[
                            counted(b.board.size(), "hole"),
                            b.name.clone().unwrap_or_default(),
                        ],
                        b.is_built_in,
                    )
                })
                .collect();
            let puzzles: Vec<_> = puzzles
                .iter()
                .map(|p| {
                    row(
                        &p.id,
                        &[p.board.id.to_string(), length(p), title(p)],
                        p.is_built_in,
                    )
                })
                .collect();
            let solutions: Vec<_> = solutions
                .iter()
                .map(|s| {
                    row(
                        &s.id,
                        &[
                            words.lengths(&s.solution),
                            s.credit.author.clone().unwrap_or_default(),
                        ],
                        s.is_built_in,
                    )
                })
                .collect();
            format!(
                "Boards\n{}\nPuzzles\n{}\nSolutions\n{}",
                table(&boards),
                table(&puzzles),
                table(&solutions)
            )
        };
        terminal.result(as_json, as_text);
        Ok(Status::Yes)
    }
}
