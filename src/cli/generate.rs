//! `generate`.

use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use super::Outcome;
use super::recipe::{Batch, Recipe};
use super::terminal::{Format, Status, Terminal, usage};
use crate::collection::{BoardEntry, Kind, Shelf, code_of};
use crate::diagnostic::{Problems, counted, printable};
use crate::files::{Changes, Credit, FORMAT, Overwrite, puzzle_toml, shown};
use crate::generate::{Generated, Level};
use crate::id::Id;
use crate::notation::{layout, play};
use crate::rules::{Coord, Rules};
use crate::words::Words;

#[derive(Args)]
#[command(
    after_help = "Example:\n  pegsmith generate --board english --level 1..3 --count 12 --seed 7 --out week1"
)]
pub struct Generate {
    /// Write puzzle files into this folder, beside those that are there
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    recipe: Recipe,
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    board: &'a Id,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    pegs: Vec<Coord>,
    finish: Vec<Coord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leave: Option<usize>,
    play: String,
    level: Level,
    solutions: String,
    win_chance: f64,
    code: String,
}

#[derive(Serialize)]
struct BatchJson<'a> {
    seed: u64,
    puzzles: Vec<PuzzleJson<'a>>,
}

impl Generate {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let target = self.out.as_deref().map(|out| (out, Shelf::root_above(out)));
        let known = target.as_ref().map(|(out, root)| {
            root.as_deref()
                .filter(|root| is_puzzle_folder(out, root))
                .unwrap_or(out)
        });
        let batch = self
            .recipe
            .make(1, known.filter(|folder| !folder.is_file()), terminal)?;
        let written = target
            .map(|(out, root)| write(&batch, out, root.as_deref()))
            .transpose()?;
        let puzzles = batch.sets[0].par_iter().with_min_len(64);
        match written {
            _ if terminal.format == Format::Json => terminal.print_json(&BatchJson {
                seed: batch.seed,
                puzzles: puzzles.map(|made| as_json(made, &batch.board)).collect(),
            }),
            Some(folder) => terminal.print(&printable(&format!(
                "Wrote {} to {}, from seed {}.",
                counted(batch.sets[0].len(), "new puzzle"),
                shown(&folder),
                batch.seed
            ))),
            None => terminal.print(
                &puzzles
                    .enumerate()
                    .map(|(index, made)| as_text(index + 1, made))
                    .collect::<Vec<_>>()
                    .join("\n"),
            ),
        }
        Ok(Status::Yes)
    }
}

/// Whether writing to a folder adds to a collection's puzzles.
fn is_puzzle_folder(out: &Path, root: &Path) -> bool {
    out.ends_with(Kind::Puzzle.folder()) || out.canonicalize().ok() == root.canonicalize().ok()
}

fn as_json<'a>(
    Generated {
        solution,
        level,
        odds,
    }: &Generated,
    board: &'a BoardEntry,
) -> PuzzleJson<'a> {
    let (puzzle, coord) = (solution.puzzle(), |hole| board.board.coord(hole));
    PuzzleJson {
        board: &board.id,
        rules: Some(puzzle.rules()).filter(|&rules| rules != Rules::Jumps),
        pegs: puzzle.start().counters().map(coord).collect(),
        finish: puzzle.goal().stars().iter().map(coord).collect(),
        leave: puzzle
            .goal()
            .stars()
            .is_empty()
            .then_some(puzzle.goal().count()),
        play: play::write(solution),
        level: *level,
        solutions: odds.solutions.to_string(),
        win_chance: odds.win_chance,
        code: code_of(puzzle),
    }
}

fn summary(made: &Generated) -> String {
    format!(
        "{}: level {}, random play wins {}",
        code_of(made.solution.puzzle()),
        made.level,
        Words::english().chance(made.odds.win_chance)
    )
}

fn as_text(number: usize, made: &Generated) -> String {
    let puzzle = made.solution.puzzle();
    let (drawing, goal) = (
        layout::draw_position(puzzle.board(), puzzle.rules(), puzzle.start()),
        puzzle.board().names(puzzle.goal().stars()).join(" "),
    );
    let goal = if goal.is_empty() {
        "anywhere".into()
    } else {
        format!("on {goal}")
    };
    format!(
        "{number}. {}\n{drawing}\nFinish {goal}: {}\n",
        summary(made),
        play::write(&made.solution)
    )
}

/// Writes the puzzle files, and returns their folder. A board that they could not name there goes with them.
fn write(batch: &Batch, out: &Path, root: Option<&Path>) -> Result<PathBuf, Problems> {
    let (board, shelf) = (&batch.board, Shelf::around(out)?);
    let mut folder = if out.join("guide.toml").exists() {
        out.join(Kind::Puzzle.folder())
    } else {
        out.to_owned()
    };
    let mut files = Vec::new();
    if !shelf
        .find::<BoardEntry>(board.id.as_str())
        .is_ok_and(|known| known.board == board.board)
    {
        if root.is_some() && shelf.has(Kind::Board, board.id.as_str()) {
            return Err(usage(
                format!("in {}, `{}` names another board", shown(out), board.id),
                "rename the board's file",
            ));
        }
        if root.is_none()
            && out.read_dir().is_ok_and(|mut entries| {
                entries.any(|entry| {
                    entry.is_ok_and(|entry| {
                        entry.path().extension().is_some_and(|end| end == "toml")
                    })
                })
            })
        {
            return Err(usage(
                format!(
                    "{} holds loose files, and these puzzles need their board beside them",
                    shown(out)
                ),
                "write them to a new folder",
            ));
        }
        if root.is_none() {
            files.push((
                out.join("guide.toml"),
                format!("format = {FORMAT}\n").into_bytes(),
            ));
            folder = out.join(Kind::Puzzle.folder());
        }
        files.push((
            root.unwrap_or(out)
                .join(format!("boards/{}.toml", board.id)),
            board.toml().into_bytes(),
        ));
    }
    files.par_extend(batch.sets[0].par_iter().with_min_len(64).map(|made| {
        let (puzzle, code) = (made.solution.puzzle(), code_of(made.solution.puzzle()));
        let text = format!(
            "# {}\n{}",
            summary(made),
            puzzle_toml(
                board.id.as_str(),
                puzzle,
                Some(&made.solution),
                &Credit::default()
            )
        );
        // The code of a puzzle on a user's board spells out the board, which is too long for a name.
        let name = if code.starts_with("own-") {
            format!(
                "{}-{:010x}",
                board.id,
                xxhash_rust::xxh3::xxh3_64(code.as_bytes()) >> 24
            )
        } else {
            code.to_lowercase()
        };
        (folder.join(format!("{name}.toml")), text.into_bytes())
    }));
    let mut changes = Changes::within(root.unwrap_or(out));
    for (path, bytes) in files {
        changes.write(path, bytes);
    }
    changes.apply(Overwrite::Never)?;
    Ok(folder)
}
