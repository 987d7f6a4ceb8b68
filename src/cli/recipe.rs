//! The generator's flags, which `generate` and `booklet` share.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::limits::watched;
use super::puzzle_args::{self, BoardArgs, Chosen, SetupArgs, shelf_here};
use super::terminal::{Terminal, usage};
use crate::budget::{Budget, Stop};
use crate::collection::{BoardEntry, MOST_PUZZLES, Shelf};
use crate::diagnostic::{Problem, Problems, Severity, counted};
use crate::generate::{
    Generated, IdeaFinder, Request, Shortfall, endings, generate, repeated_figures,
};
use crate::print::{Recipe, SheetCode, Subject};
use crate::publish::puzzles_in;
use crate::rules::Rules;

#[derive(Args)]
#[command(next_help_heading = "New puzzles")]
pub struct RecipeArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    recipe: Recipe,
    /// Make short endings for this puzzle, including the last jumps of its solution
    #[arg(long, value_name = "PUZZLE", conflicts_with_all = ["board", "finish", "rules"])]
    endings: Option<String>,
    /// Keep out the puzzles in this folder; may be repeated
    #[arg(long, value_name = "DIR")]
    exclude: Vec<PathBuf>,
}

/// Freshly made puzzles.
pub struct Batch {
    pub shelf: Arc<Shelf>,
    pub board: Arc<BoardEntry>,
    pub seed: u64,
    pub sets: Vec<Vec<Generated>>,
}

impl RecipeArgs {
    /// Whether any flag asks for new puzzles.
    pub fn is_given(&self) -> bool {
        self.recipe != Recipe::default() || self.endings.is_some() || !self.exclude.is_empty()
    }

    /// Makes the puzzles, keeping out those in the excluded folders and in the folder that they will go to.
    pub fn make(
        &self,
        sets: usize,
        out: Option<&Path>,
        terminal: &Terminal,
    ) -> Result<Batch, Problems> {
        if self.recipe.count().saturating_mul(sets as u64) > MOST_PUZZLES as u64 {
            return Err(usage(
                "that is past the limit of 100,000 puzzles",
                "ask for fewer",
            ));
        }
        let parent = match &self.endings {
            Some(name) => Some(Chosen::named(name, &shelf_here()?)?),
            None => None,
        };
        let (shelf, board) = self.choose_board(parent.as_ref())?;
        let mut request = self.request(&board, sets)?;
        if let Some(parent) = &parent {
            request.rules = parent.entry.puzzle.rules();
        }
        check_idea(&request)?;
        self.exclude_earlier(&mut request, out)?;
        if self.recipe.seed.is_none() {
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
        if published.is_none() {
            self.remark_on_mix(&sets[0], terminal);
        }
        if request.is_hand_picked() {
            remark_on_figures(&sets, terminal);
        }
        Ok(Batch {
            shelf,
            board,
            seed: request.seed,
            sets,
        })
    }

    /// The board of the puzzle whose endings are wanted, or else the one that was named.
    fn choose_board(
        &self,
        parent: Option<&Chosen>,
    ) -> Result<(Arc<Shelf>, Arc<BoardEntry>), Problems> {
        match (parent, &self.board.board) {
            (Some(parent), _) => Ok((parent.shelf.clone(), parent.entry.board.clone())),
            (None, Some(name)) => puzzle_args::board(name),
            (None, None) => Err(usage(
                "no board was named",
                "add --board, as in --board english",
            )),
        }
    }

    fn remark_on_mix(&self, set: &[Generated], terminal: &Terminal) {
        if let Some(mix) = self.recipe.uneven_mix(set) {
            let parts: Vec<String> = mix
                .iter()
                .map(|(level, made)| format!("{made} of level {level}"))
                .collect();
            terminal.remark(&format!(
                "Some levels ran dry, so the others make up the number: {}.",
                parts.join(", ")
            ));
        }
    }

    fn request(&self, board: &BoardEntry, sets: usize) -> Result<Request, Problems> {
        let given = self.board.given(&SetupArgs::default(), &board.board)?;
        let seed = self
            .recipe
            .seed
            .unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        let one_set = self
            .recipe
            .request(board.board.clone(), given.rules, given.goal, seed);
        Ok(Request { sets, ..one_set })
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

    /// The code that makes a batch again. None does once an excluded folder has changed, so then there is none.
    pub fn sheet_code(&self, batch: &Batch) -> Option<SheetCode> {
        if !self.exclude.is_empty() {
            return None;
        }
        let subject = Subject {
            board: self.board.board.as_deref().map(without_folders),
            endings: self.endings.as_deref().map(without_folders),
            rules: self.board.rules.unwrap_or_default(),
            finish: self.board.finish.clone(),
        };
        let choices = self.recipe.choices(&subject, batch.sets.len(), batch.seed);
        Some(SheetCode::new(choices, &batch.sets))
    }
}

fn check_idea(request: &Request) -> Result<(), Problems> {
    let Some(idea) = request.idea else {
        return Ok(());
    };
    match request.rules {
        Rules::Jumps if IdeaFinder::new(&request.board).fits(idea) => Ok(()),
        Rules::Jumps => Err(usage(
            format!("no {} can be played on this board", idea.name()),
            "choose another --idea, or another board",
        )),
        Rules::PortAndSweep => Err(usage("Port-and-Sweep has no ideas", "drop --idea")),
    }
}

fn remark_on_figures(sets: &[Vec<Generated>], terminal: &Terminal) {
    let repeated: usize = sets.iter().map(|set| repeated_figures(set)).sum();
    if repeated > 0 {
        terminal.remark(&format!(
            "New figures ran out, so {} had to use one again, in another place or with another finish.",
            counted(repeated, "puzzle")
        ));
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
        (request.idea.is_some(), "drop --idea"),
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
