//! The ways to name a puzzle or a board on the command line.

use std::path::Path;
use std::sync::Arc;

use clap::Args;

use super::terminal::usage;
use crate::collection::{BoardEntry, Entry, Facts, Kind, PuzzleEntry, Shelf, SolutionEntry};
use crate::diagnostic::{Problems, Provenance, Severity, SourceSpan};
use crate::files::{At, Setup, Text, read_source};
use crate::id::Id;
use crate::rules::{Board, Goal, Position, Rules, Solution};

/// Problems with what was typed, rather than with a file, mean that the command could not run.
pub fn as_usage(mut problems: Problems) -> Problems {
    for problem in &mut problems.0 {
        let provenance = problem.place.as_ref().map(|place| place.source.provenance);
        if provenance.is_none_or(|provenance| provenance == Provenance::Flags) {
            problem.severity = Severity::Failure;
            problem.place = None;
        }
    }
    problems
}

/// The collection that the working folder is in, or else the built-in one.
pub fn shelf_here() -> Result<Arc<Shelf>, Problems> {
    Ok(Shelf::around(Path::new("."))?)
}

/// Reads one file as an entry that must have no problems.
fn read_entry<T: Entry>(path: &Path, shelf: &Shelf) -> Result<Arc<T>, Problems> {
    let mut problems = Problems::default();
    let entry = T::read(Id::of_file(path), &read_source(path)?, shelf, &mut problems);
    problems.finish(entry.map(Arc::new))
}

/// The board that `--board` names, with the collection that it is in.
pub fn board(name: &str) -> Result<(Arc<Shelf>, Arc<BoardEntry>), Problems> {
    let shelf = if Id::is_path(name) {
        Shelf::around(Path::new(name))?
    } else {
        shelf_here()?
    };
    let entry = if Id::is_path(name) {
        read_entry(Path::new(name), &shelf)
    } else {
        shelf.find_whole(name)
    };
    Ok((shelf, entry.map_err(as_usage)?))
}

/// A puzzle that the user named.
pub struct Chosen {
    /// The collection that it is in.
    pub shelf: Arc<Shelf>,
    pub entry: Arc<PuzzleEntry>,
    /// The solution, if it was one that was named.
    pub solution: Option<Solution>,
}

impl Chosen {
    /// The puzzle that an id, a code or a file names. A solution names its puzzle.
    pub fn named(name: &str, here: &Arc<Shelf>) -> Result<Self, Problems> {
        let of_solution = |shelf, found: Arc<SolutionEntry>| Self {
            shelf,
            entry: found.puzzle.clone(),
            solution: Some(found.solution.clone()),
        };
        if !Id::is_path(name) {
            return match (here.has(Kind::Puzzle, name), here.has(Kind::Solution, name)) {
                (true, _) => Ok(Self {
                    shelf: here.clone(),
                    entry: here.find_whole(name)?,
                    solution: None,
                }),
                (_, true) => Ok(of_solution(here.clone(), here.find_whole(name)?)),
                _ => Ok(Self {
                    shelf: here.clone(),
                    entry: here.puzzle(name).map_err(as_usage)?,
                    solution: None,
                }),
            };
        }
        let (path, shelf) = (Path::new(name), Shelf::around(Path::new(name))?);
        match Kind::of_file(path, &read_source(path)?)? {
            Kind::Puzzle => Ok(Self {
                entry: read_entry(path, &shelf)?,
                shelf,
                solution: None,
            }),
            Kind::Solution => Ok(of_solution(shelf.clone(), read_entry(path, &shelf)?)),
            kind => Err(usage(
                format!("{name} is a {}, not a puzzle", kind.noun()),
                "a board goes after --board, and `pegsmith check` verifies a proof",
            )),
        }
    }

    /// The solution that was named, or else the puzzle's own, or else one from the solver.
    pub fn any_solution(&self) -> Result<Solution, Problems> {
        if let Some(solution) = &self.solution {
            return Ok(solution.clone());
        }
        let answer = self.shelf.any_answer(&self.entry, &Facts::default())?;
        let unsolvable = || {
            crate::diagnostic::Problem::error(
                "unsolvable",
                "the puzzle is impossible, so it has no steps to show",
            )
            .hint("`pegsmith solve` explains why")
        };
        Ok(answer.solution().cloned().ok_or_else(unsolvable)?)
    }
}

// Not a doc comment, which clap would show as the summary of every command that has these.
#[derive(Args)]
pub struct SetupArgs {
    /// The holes that start empty
    #[arg(long, value_name = "H,…", conflicts_with = "pegs", requires = "board")]
    empty: Option<String>,
    /// The holes that start with a peg; in Port-and-Sweep, name a square twice for two counters
    #[arg(long, value_name = "H,…", requires = "board")]
    pegs: Option<String>,
    /// The number of pegs to leave, anywhere
    #[arg(long, value_name = "N", conflicts_with = "finish", requires = "board")]
    leave: Option<u32>,
}

// The flags that making a puzzle and generating puzzles share.
#[derive(Args)]
pub struct BoardArgs {
    /// A board's id or file
    #[arg(long, value_name = "B")]
    pub board: Option<String>,
    /// The holes to finish on, or `any` for one peg anywhere
    #[arg(long, value_name = "H,…", requires = "board")]
    pub finish: Option<String>,
    /// The game
    #[arg(long, value_enum, requires = "board")]
    pub rules: Option<Rules>,
}

fn typed(text: &Option<String>) -> Option<At<Text>> {
    text.clone().map(|text| At::nowhere(Text(text)))
}

impl BoardArgs {
    fn setup(&self, more: Option<&SetupArgs>) -> Setup {
        let (empty, pegs, leave) = more
            .map(|more| {
                (
                    typed(&more.empty),
                    typed(&more.pegs),
                    more.leave.map(At::nowhere),
                )
            })
            .unwrap_or_default();
        Setup {
            rules: self.rules.map(At::nowhere),
            empty,
            pegs,
            start: None,
            finish: typed(&self.finish),
            leave,
        }
    }

    /// The game, the start and the goal, as far as the flags give them.
    pub fn parts(
        &self,
        more: Option<&SetupArgs>,
        board: &Board,
    ) -> Result<(Rules, Option<Position>, Option<Goal>), Problems> {
        let (setup, nowhere) = (self.setup(more), SourceSpan::flags());
        let read = || {
            Ok((
                setup.rules(board, &nowhere)?,
                setup.start(board, &nowhere)?,
                setup.goal(board, &nowhere)?,
            ))
        };
        read().map_err(as_usage)
    }

    /// The puzzle that the flags describe.
    pub fn choose(&self, more: &SetupArgs) -> Result<Chosen, Problems> {
        let example =
            "give an id, a code or a file, or flags as in --board english --empty d4 --finish d4";
        let (shelf, entry) = board(
            self.board
                .as_deref()
                .ok_or_else(|| usage("no puzzle was named", example))?,
        )?;
        let (rules, start, goal) = self.parts(Some(more), &entry.board)?;
        let start =
            start.ok_or_else(|| usage("the puzzle has no start", "add --empty or --pegs"))?;
        let goal =
            goal.ok_or_else(|| usage("the puzzle has no goal", "add --finish or --leave"))?;
        let puzzle = crate::rules::Puzzle::derived(entry.board.clone(), rules, start, goal);
        Ok(Chosen {
            shelf,
            entry: Arc::new(PuzzleEntry::unfiled(entry, puzzle)),
            solution: None,
        })
    }
}

impl SetupArgs {
    pub fn has_start(&self) -> bool {
        self.empty.is_some() || self.pegs.is_some()
    }

    pub fn has_leave(&self) -> bool {
        self.leave.is_some()
    }
}

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// An id, a code or a file; or use the flags below
    #[arg(conflicts_with = "board")]
    puzzle: Option<String>,
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub setup: SetupArgs,
}

impl PuzzleArgs {
    pub fn choose(&self) -> Result<Chosen, Problems> {
        match &self.puzzle {
            Some(name) => Chosen::named(name, &shelf_here()?),
            None => self.board.choose(&self.setup),
        }
    }
}
