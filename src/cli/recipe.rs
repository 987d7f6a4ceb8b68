//! The generator's flags, which `generate` and `booklet` share.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::limits::watched;
use super::puzzle_args::{self, BoardArgs, Chosen, SetupArgs, shelf_here};
use super::terminal::{Terminal, usage};
use crate::budget::{Budget, Stop};
use crate::collection::{BoardEntry, MOST_PUZZLES, Shelf};
use crate::diagnostic::{Problem, Problems, Severity, counted};
use crate::files::booklet_file::parse_range;
use crate::generate::{Generated, Level, Request, Shortfall, are_levels, endings, generate};
use crate::publish::puzzles_in;
use crate::rules::{Goal, Rules};

const USUAL_COUNT: u64 = 12;

#[derive(Args)]
#[command(next_help_heading = "New puzzles")]
pub struct Recipe {
    #[command(flatten)]
    pub board: BoardArgs,
    /// How many puzzles to make [default: 12]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,
    /// The same seed makes the same puzzles [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// From 1 to 5, in equal shares [default: 1..3, or any with --peg-count]
    #[arg(long, value_name = "L|L..M", value_parser = levels)]
    level: Option<RangeInclusive<Level>>,
    /// How many pegs to start with [default: what suits the level]
    #[arg(long, value_name = "N|N..M", value_parser = peg_counts)]
    peg_count: Option<RangeInclusive<usize>>,
    /// Only puzzles whose solutions all use the same jumps
    #[arg(long)]
    unique: bool,
    /// Only starts with a mirror or turning symmetry
    #[arg(long)]
    symmetric: bool,
    /// Make short endings for this puzzle, including the last jumps of its solution
    #[arg(long, value_name = "PUZZLE", conflicts_with_all = ["board", "finish", "rules"])]
    endings: Option<String>,
    /// Keep out the puzzles in this folder; may be repeated
    #[arg(long, value_name = "DIR")]
    exclude: Vec<PathBuf>,
}

fn levels(text: &str) -> Result<RangeInclusive<Level>, &'static str> {
    parse_range(text)
        .filter(are_levels)
        .ok_or("levels go from 1 to 5, as in 2 or 1..3")
}

fn peg_counts(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    parse_range(text).ok_or("give a number, or a range such as 6..10")
}

/// Freshly made puzzles.
pub struct Batch {
    pub shelf: Arc<Shelf>,
    pub board: Arc<BoardEntry>,
    pub seed: u64,
    pub sets: Vec<Vec<Generated>>,
}

impl Recipe {
    /// Whether any flag asks for new puzzles.
    pub fn is_given(&self) -> bool {
        self.count.is_some()
            || self.seed.is_some()
            || self.level.is_some()
            || self.peg_count.is_some()
            || self.endings.is_some()
            || self.unique
            || self.symmetric
            || !self.exclude.is_empty()
    }

    /// Makes the puzzles, keeping out those in the excluded folders and in the folder that they will go to.
    pub fn make(
        &self,
        sets: usize,
        out: Option<&Path>,
        terminal: &Terminal,
    ) -> Result<Batch, Problems> {
        let count = self.count.unwrap_or(USUAL_COUNT);
        if count.saturating_mul(sets as u64) > MOST_PUZZLES as u64 {
            return Err(usage(
                "that is past the limit of 100,000 puzzles",
                "ask for fewer",
            ));
        }
        let parent = match &self.endings {
            Some(name) => Some(Chosen::named(name, &shelf_here()?)?),
            None => None,
        };
        let (shelf, board) = match (&parent, &self.board.board) {
            (Some(parent), _) => (parent.shelf.clone(), parent.entry.board.clone()),
            (None, Some(name)) => puzzle_args::board(name)?,
            (None, None) => {
                return Err(usage(
                    "no board was named",
                    "add --board, as in --board english",
                ));
            }
        };
        let mut request = self.request(&board, count as usize, sets)?;
        if let Some(parent) = &parent {
            request.rules = parent.entry.puzzle.rules();
        }
        self.exclude_earlier(&mut request, out)?;
        if self.seed.is_none() {
            terminal.remark(&format!("Seed: {}", request.seed));
        }

        let published = parent.map(|parent| parent.any_solution()).transpose()?;
        let made = watched(
            "Generating",
            Budget::of_work(u64::MAX),
            |budget| match &published {
                Some(solution) => endings(solution, request.clone(), budget),
                None => generate(&request, budget),
            },
        );
        let sets = made.map_err(|shortfall| explain(shortfall, &request))?;
        if published.is_none()
            && let Some(mix) = self.uneven_mix(&sets[0])
        {
            terminal.remark(&format!(
                "Some levels ran dry, so the others make up the number: {mix}."
            ));
        }
        Ok(Batch {
            shelf,
            board,
            seed: request.seed,
            sets,
        })
    }

    fn request(&self, board: &BoardEntry, count: usize, sets: usize) -> Result<Request, Problems> {
        let given = self.board.given(&SetupArgs::default(), &board.board)?;
        let seed = self
            .seed
            .unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        let mut request = Request {
            rules: given.rules,
            sets,
            levels: self.level.clone(),
            pegs: self.peg_count.clone(),
            unique: self.unique,
            symmetric: self.symmetric,
            ..Request::new(board.board.clone(), count, seed)
        };
        match given.goal {
            Some(Goal::Holes(holes)) => request.finish = Some(holes),
            Some(Goal::Leave(_)) => request.anywhere = true,
            None => {}
        }
        Ok(request)
    }

    fn exclude_earlier(&self, request: &mut Request, out: Option<&Path>) -> Result<(), Problems> {
        for folder in self.exclude.iter().map(PathBuf::as_path).chain(out) {
            // A folder that this run will make has nothing to keep out yet. Any other that is missing may be a slip.
            if !folder.exists() && out.is_some_and(|out| out.starts_with(folder)) {
                continue;
            }
            let (_, earlier) = puzzles_in(folder)?;
            for entry in earlier {
                if *entry.puzzle.board() == request.board && entry.puzzle.rules() == request.rules {
                    request.exclude.insert(entry.puzzle.shape());
                }
            }
        }
        Ok(())
    }

    /// How many puzzles each level got, if some level got less than its share.
    fn uneven_mix(&self, set: &[Generated]) -> Option<String> {
        let levels = self.level.clone()?;
        let share = set.len() / levels.len();
        let made_of = |level: Level| set.iter().filter(|made| made.level == level).count();
        if levels.clone().all(|level| made_of(level) >= share) {
            return None;
        }
        let mix: Vec<String> = levels
            .map(|level| format!("{} of level {level}", made_of(level)))
            .collect();
        Some(mix.join(", "))
    }

    /// The flags that make the same puzzles again. None do once an excluded folder has changed, so then none are given.
    pub fn flags(&self, seed: u64, sets: usize) -> Option<String> {
        if !self.exclude.is_empty() {
            return None;
        }
        let mut flags = Vec::new();
        if let Some(board) = &self.board.board {
            flags.push(format!("--board {}", without_folders(board)));
        }
        if let Some(puzzle) = &self.endings {
            flags.push(format!("--endings {}", without_folders(puzzle)));
        }
        match self.board.rules.unwrap_or_default() {
            Rules::Jumps => {}
            Rules::PortAndSweep => flags.push("--rules port-and-sweep".into()),
        }
        if let Some(levels) = &self.level {
            flags.push(format!("--level {}", range_text(levels)));
        }
        if let Some(pegs) = &self.peg_count {
            flags.push(format!("--peg-count {}", range_text(pegs)));
        }
        if let Some(finish) = &self.board.finish {
            let holes: Vec<&str> = finish
                .split([',', ' '])
                .filter(|hole| !hole.is_empty())
                .collect();
            flags.push(format!("--finish {}", holes.join(",")));
        }
        if self.unique {
            flags.push("--unique".into());
        }
        if self.symmetric {
            flags.push("--symmetric".into());
        }
        if let Some(count) = self.count {
            flags.push(format!("--count {count}"));
        }
        if sets > 1 {
            flags.push(format!("--sets {sets}"));
        }
        flags.push(format!("--seed {seed}"));
        Some(flags.join(" "))
    }
}

fn range_text<T: PartialEq + Display>(range: &RangeInclusive<T>) -> String {
    if range.start() == range.end() {
        range.start().to_string()
    } else {
        format!("{}..{}", range.start(), range.end())
    }
}

/// A file's whole path is nobody's business but the teacher's.
fn without_folders(name: &str) -> String {
    match Path::new(name).file_name() {
        Some(file) => file.to_string_lossy().into_owned(),
        None => name.to_owned(),
    }
}

fn explain(Shortfall { found, stop }: Shortfall, request: &Request) -> Problem {
    if stop == Some(Stop::Cancelled) {
        return Problem::undecided("interrupted; nothing was written");
    }
    let mut asked = format!("{} asked for", counted(request.count, "puzzle"));
    if request.sets > 1 {
        asked += &format!(
            " in each of {} sets, which must match in level and pegs",
            request.sets
        );
    }
    let fewer = format!("ask for --count {found}");
    let exclude_fewer = format!(
        "keep out fewer than the {} known",
        counted(request.exclude.len(), "puzzle")
    );
    let remedies = [
        (
            stop.is_some(),
            "use fewer pegs, since some puzzles were too large to grade",
        ),
        (found > 0, &fewer),
        (request.levels.is_some(), "widen --level"),
        (request.pegs.is_some(), "widen --peg-count"),
        (request.unique, "drop --unique"),
        (request.symmetric, "drop --symmetric"),
        (request.finish.is_some(), "drop --finish"),
        (request.sets > 1, "make fewer --sets"),
        (!request.exclude.is_empty(), &exclude_fewer),
        (true, "try another seed or a larger board"),
    ];
    let advice: Vec<&str> = remedies
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, remedy)| remedy)
        .collect();
    Problem::error(
        "ran-dry",
        format!("found only {found} of the {asked}; nothing was written"),
    )
    .with_severity(Severity::Undecided)
    .hint(advice.join(", or "))
}
