//! `generate`.

use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::Outcome;
use super::recipe::{Batch, RecipeArgs};
use super::terminal::{Format, Status, Terminal, usage};
use crate::budget::Budget;
use crate::collection::{BoardEntry, Kind, Shelf, built_in_id, code_of};
use crate::diagnostic::{Problems, counted, printable};
use crate::files::{Changes, Overwrite, real_path, shown};
use crate::generate::{Generated, Idea, IdeaFinder, Level};
use crate::id::Id;
use crate::notation::file_text::{Credit, FORMAT, puzzle_toml};
use crate::notation::{layout, play};
use crate::rules::{Coord, Goal, Rules};
use crate::search::OddsCalculator;
use crate::words::Words;

/// Fewer puzzles than this are not worth a second thread.
const PUZZLES_PER_THREAD: usize = 64;
/// About what finding one puzzle's ideas looks at.
const POSITIONS_FOR_IDEAS: u64 = 100;

#[derive(Args)]
#[command(
    after_help = "Example:\n  pegsmith generate --board english --level 1..3 --count 12 --seed 7 --out week1"
)]
pub struct Generate {
    /// Write puzzle files into this folder, beside those that are there
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    recipe: RecipeArgs,
}

impl Generate {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let destination = self.out.as_deref().map(Destination::new);
        let earlier = destination.as_ref().and_then(Destination::earlier_puzzles);
        let batch = self.recipe.make(1, earlier, terminal)?;
        let written_to = match &destination {
            Some(destination) => Some(destination.write(&batch)?),
            None => None,
        };

        let puzzles = batch.sets[0].par_iter().with_min_len(PUZZLES_PER_THREAD);
        if terminal.format == Format::Json {
            let board = &batch.board.board;
            let finder = IdeaFinder::new(board);
            let mut calculator = OddsCalculator::new(board);
            let positions = POSITIONS_FOR_IDEAS * batch.sets[0].len() as u64;
            let prepared = calculator.prepare(board, positions, &Budget::of_work(u64::MAX));
            prepared.expect("the budget has no end");
            let describe = |calculator: &mut OddsCalculator, made: &Generated| {
                let budget = Budget::of_work(u64::MAX).with_memory(Budget::SIDE_MEMORY);
                let ideas = finder.ideas(&made.solution, calculator, &budget).collect();
                PuzzleJson::of(made, ideas, &batch.board)
            };
            let puzzles = puzzles.map_with(calculator, describe).collect();
            terminal.print_json(&BatchJson {
                seed: batch.seed,
                puzzles,
            });
        } else if let Some(folder) = written_to {
            let count = counted(batch.sets[0].len(), "new puzzle");
            terminal.print(&printable(&format!(
                "Wrote {count} to {}, from seed {}.",
                shown(&folder),
                batch.seed
            )));
        } else {
            let texts: Vec<String> = puzzles
                .enumerate()
                .map(|(index, made)| as_text(index + 1, made))
                .collect();
            terminal.print(&texts.join("\n"));
        }
        Ok(Status::Yes)
    }
}

#[derive(Serialize)]
struct BatchJson<'a> {
    seed: u64,
    puzzles: Vec<PuzzleJson<'a>>,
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
    ideas: Vec<Idea>,
    code: String,
}

impl<'a> PuzzleJson<'a> {
    fn of(made: &Generated, ideas: Vec<Idea>, board: &'a BoardEntry) -> Self {
        let puzzle = made.solution.puzzle();
        let coord = |hole| board.board.coord(hole);
        Self {
            board: &board.id,
            rules: match puzzle.rules() {
                Rules::Jumps => None,
                Rules::PortAndSweep => Some(puzzle.rules()),
            },
            pegs: puzzle.start().counters().map(coord).collect(),
            finish: puzzle.goal().stars().iter().map(coord).collect(),
            leave: match puzzle.goal() {
                Goal::Holes(_) => None,
                Goal::Leave(count) | Goal::Stuck(count) => Some(count),
            },
            play: play::write(&made.solution),
            level: made.level,
            solutions: made.odds.solutions.to_string(),
            win_chance: made.odds.win_chance,
            ideas,
            code: code_of(puzzle),
        }
    }
}

fn summary(made: &Generated) -> String {
    let chance = Words::english().chance(made.odds.win_chance);
    format!(
        "{}: level {}, random play wins {chance}",
        code_of(made.solution.puzzle()),
        made.level
    )
}

fn as_text(number: usize, made: &Generated) -> String {
    let puzzle = made.solution.puzzle();
    let drawing = layout::draw_position(puzzle.board(), puzzle.rules(), puzzle.start());
    let finish = match puzzle.goal() {
        Goal::Holes(holes) => format!("on {}", puzzle.board().names(holes).join(" ")),
        Goal::Leave(_) | Goal::Stuck(_) => "anywhere".into(),
    };
    format!(
        "{number}. {}\n{drawing}\nFinish {finish}: {}\n",
        summary(made),
        play::write(&made.solution)
    )
}

/// The folder that `--out` names, and the collection that it is in.
struct Destination<'a> {
    out: &'a Path,
    root: Option<PathBuf>,
}

impl<'a> Destination<'a> {
    fn new(out: &'a Path) -> Self {
        Self {
            out,
            root: Shelf::root_above(out),
        }
    }

    fn is_root(&self) -> bool {
        self.root
            .as_deref()
            .is_some_and(|root| real_path(root) == real_path(self.out))
    }

    /// The folder whose puzzles the new ones will join, and so must not repeat.
    fn earlier_puzzles(&self) -> Option<&Path> {
        if self.out.is_file() {
            return None;
        }
        match &self.root {
            Some(root) if self.is_root() || self.out.ends_with(Kind::Puzzle.folder()) => Some(root),
            _ => Some(self.out),
        }
    }

    /// Writes the puzzle files, and returns their folder. A board that they could not name there goes with them.
    fn write(&self, batch: &Batch) -> Result<PathBuf, Problems> {
        let board = &batch.board;
        let root = self.root.as_deref().unwrap_or(self.out);
        let shelf = Shelf::at(self.root.as_deref())?;
        let mut changes = Changes::within(root);
        let mut is_collection = self.is_root();
        if !shelf.has_filed_board(board) {
            self.check_room_for(board, &shelf)?;
            if self.root.is_none() {
                changes.write(root.join("guide.toml"), format!("format = {FORMAT}\n"));
                is_collection = true;
            }
            changes.write(root.join(Kind::Board.file(&board.id)), board.toml());
        }
        let folder = if is_collection {
            self.out.join(Kind::Puzzle.folder())
        } else {
            self.out.to_owned()
        };
        let puzzles = batch.sets[0].par_iter().with_min_len(PUZZLES_PER_THREAD);
        let files: Vec<(String, String)> = puzzles
            .map(|made| (file_name(made, board), file_text(made, board)))
            .collect();
        for (name, text) in files {
            changes.write(folder.join(name), text);
        }
        changes.apply(Overwrite::Never)?;
        Ok(folder)
    }

    fn check_room_for(&self, board: &BoardEntry, shelf: &Shelf) -> Result<(), Problems> {
        let out = shown(self.out);
        match self.root {
            Some(_) if shelf.has(Kind::Board, board.id.as_str()) => Err(usage(
                format!("in {out}, `{}` names another board", board.id),
                "rename the board's file",
            )),
            None if holds_toml(self.out) => Err(usage(
                format!("{out} holds loose files, and these puzzles need their board beside them"),
                "write them to a new folder",
            )),
            _ => Ok(()),
        }
    }
}

fn holds_toml(folder: &Path) -> bool {
    let Ok(entries) = folder.read_dir() else {
        return false;
    };
    entries
        .flatten()
        .any(|entry| entry.path().extension().is_some_and(|end| end == "toml"))
}

fn file_name(made: &Generated, board: &BoardEntry) -> String {
    let code = code_of(made.solution.puzzle());
    match built_in_id(&board.board) {
        Some(_) => format!("{}.toml", code.to_lowercase()),
        // The code of a puzzle on a user's board spells out the board, which is too long for a name.
        None => format!("{}-{:010x}.toml", board.id, xxh3_64(code.as_bytes()) >> 24),
    }
}

fn file_text(made: &Generated, board: &BoardEntry) -> String {
    let keys = puzzle_toml(
        board.id.as_str(),
        made.solution.puzzle(),
        Some(&made.solution),
        &Credit::default(),
    );
    format!("# {}\n{keys}", summary(made))
}
