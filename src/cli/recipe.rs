//! The generator's flags, which `generate` and `booklet` share.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::limits::watched;
use super::puzzle_args::{self, BoardArgs, Chosen, shelf_here};
use super::terminal::{Terminal, usage};
use crate::budget::{Budget, Stop};
use crate::collection::{BoardEntry, MOST_PUZZLES, Shelf};
use crate::diagnostic::{Problem, Problems, Severity, counted};
use crate::files::booklet_file::parse_range;
use crate::files::shown;
use crate::generate::{Generated, Level, Request, Shortfall, are_levels, endings, generate};
use crate::publish::puzzles_in;
use crate::rules::{Goal, Rules};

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
        let flags = [
            self.count.is_some(),
            self.seed.is_some(),
            self.level.is_some(),
            self.peg_count.is_some(),
            self.endings.is_some(),
        ];
        flags.contains(&true) || self.unique || self.symmetric || !self.exclude.is_empty()
    }

    /// Makes the puzzles, keeping out those in the excluded folders and in the folder that they will go to.
    pub fn make(
        &self,
        sets: usize,
        out: Option<&Path>,
        terminal: &Terminal,
    ) -> Result<Batch, Problems> {
        let count = self.count.unwrap_or(12);
        if count.saturating_mul(sets as u64) > MOST_PUZZLES as u64 {
            return Err(usage(
                "that is past the limit of 100,000 puzzles",
                "ask for fewer",
            ));
        }
        let parent = self
            .endings
            .as_ref()
            .map(|name| Chosen::named(name, &shelf_here()?))
            .transpose()?;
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
        let (rules, _, goal) = self.board.parts(None, &board.board)?;
        let seed = self
            .seed
            .unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        let mut request = Request {
            rules: parent
                .as_ref()
                .map_or(rules, |parent| parent.entry.puzzle.rules()),
            sets,
            levels: self.level.clone(),
            pegs: self.peg_count.clone(),
            finish: goal.filter(|&goal| goal != Goal::Leave(1)).map(Goal::stars),
            anywhere: goal == Some(Goal::Leave(1)),
            unique: self.unique,
            symmetric: self.symmetric,
            ..Request::new(board.board.clone(), count as usize, seed)
        };
        // A folder that this run will make has nothing to keep out yet. Any other that is missing may be a slip.
        let is_still_to_make =
            |folder: &Path| out.is_some_and(|out| out.starts_with(folder)) && !folder.exists();
        for folder in self
            .exclude
            .iter()
            .map(PathBuf::as_path)
            .chain(out)
            .filter(|folder| !is_still_to_make(folder))
        {
            let earlier = puzzles_in(folder)?.1.into_iter().filter(|entry| {
                *entry.puzzle.board() == request.board && entry.puzzle.rules() == request.rules
            });
            request.exclude.extend(
                earlier
                    .map(|entry| entry.puzzle.shape())
                    .collect::<Vec<_>>(),
            );
        }
        if self.seed.is_none() {
            terminal.remark(&format!("Seed: {seed}"));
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
        let shares: Vec<_> = self
            .level
            .clone()
            .into_iter()
            .flatten()
            .map(|level| {
                (
                    level,
                    sets[0].iter().filter(|made| made.level == level).count(),
                )
            })
            .collect();
        if published.is_none()
            && shares
                .iter()
                .any(|&(_, share)| share < request.count / shares.len())
        {
            let mix: Vec<String> = shares
                .iter()
                .map(|(level, share)| format!("{share} of level {level}"))
                .collect();
            terminal.remark(&format!(
                "Some levels ran dry, so the others make up the number: {}.",
                mix.join(", ")
            ));
        }
        Ok(Batch {
            shelf,
            board,
            seed,
            sets,
        })
    }

    /// The flags that make the same puzzles again. None do once an excluded folder has changed, so then none are given.
    pub fn flags(&self, seed: u64, sets: usize) -> Option<String> {
        fn range<T: PartialEq + std::fmt::Display>(range: &RangeInclusive<T>) -> String {
            if range.start() == range.end() {
                range.start().to_string()
            } else {
                format!("{}..{}", range.start(), range.end())
            }
        }
        // A folder's whole path is nobody's business but the teacher's.
        let name = |path: &Path| {
            path.file_name()
                .map_or_else(|| shown(path), |name| name.to_string_lossy().into_owned())
        };
        let flags = [
            (
                "board",
                self.board
                    .board
                    .as_ref()
                    .map(|board| name(Path::new(board))),
            ),
            (
                "endings",
                self.endings.as_ref().map(|puzzle| name(Path::new(puzzle))),
            ),
            (
                "rules",
                (self.board.rules == Some(Rules::PortAndSweep)).then(|| "port-and-sweep".into()),
            ),
            ("level", self.level.as_ref().map(range)),
            ("peg-count", self.peg_count.as_ref().map(range)),
            (
                "finish",
                self.board.finish.as_ref().map(|holes| {
                    holes
                        .split([',', ' '])
                        .filter(|hole| !hole.is_empty())
                        .collect::<Vec<_>>()
                        .join(",")
                }),
            ),
            ("unique", self.unique.then(String::new)),
            ("symmetric", self.symmetric.then(String::new)),
            ("count", self.count.map(|count| count.to_string())),
            ("sets", (sets > 1).then(|| sets.to_string())),
            ("seed", Some(seed.to_string())),
        ];
        let given = flags
            .into_iter()
            .filter_map(|(flag, value)| Some(format!("--{flag} {}", value?).trim_end().to_owned()));
        self.exclude
            .is_empty()
            .then(|| given.collect::<Vec<_>>().join(" "))
    }
}

fn explain(Shortfall { found, stop }: Shortfall, request: &Request) -> Problem {
    if stop == Some(Stop::Cancelled) {
        return Problem::error("undecided", "interrupted; nothing was written")
            .with_severity(Severity::Undecided);
    }
    let each = if request.sets > 1 {
        format!(
            " in each of {} sets, which must match in level and pegs",
            request.sets
        )
    } else {
        String::new()
    };
    let options = [
        (
            stop.is_some(),
            "use fewer pegs, since some puzzles were too large to grade".into(),
        ),
        (found > 0, format!("ask for --count {found}")),
        (request.levels.is_some(), "widen --level".into()),
        (request.pegs.is_some(), "widen --peg-count".into()),
        (request.unique, "drop --unique".into()),
        (request.symmetric, "drop --symmetric".into()),
        (request.finish.is_some(), "drop --finish".into()),
        (request.sets > 1, "make fewer --sets".into()),
        (
            !request.exclude.is_empty(),
            format!(
                "keep out fewer than the {} known",
                counted(request.exclude.len(), "puzzle")
            ),
        ),
        (true, String::from("try another seed or a larger board")),
    ];
    let advice: Vec<String> = options
        .into_iter()
        .filter_map(|(applies, text)| applies.then_some(text))
        .collect();
    let message = format!(
        "found only {found} of the {} asked for{each}; nothing was written",
        counted(request.count, "puzzle")
    );
    Problem::error("ran-dry", message)
        .with_severity(Severity::Undecided)
        .hint(advice.join(", or "))
}
