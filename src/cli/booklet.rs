//! `booklet`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use rayon::prelude::*;
use serde_json::json;

use super::Outcome;
use super::limits::Effort;
use super::puzzle_args::{Chosen, SetupArgs, shelf_here};
use super::recipe::Recipe;
use super::terminal::{Force, Status, Terminal, usage};
use crate::collection::{Answer, Collection, Kind, PuzzleEntry, Shelf, base_url, paths};
use crate::diagnostic::{Problems, counted, printable};
use crate::files::booklet_file::{Answers, PrintOptions};
use crate::files::{shown, write_files};
use crate::print::{Job, Task};
use crate::publish::puzzles_in;

/// Across, in millimetres.
const SMALLEST_COIN: f64 = 16.5;
const FOLDING: &str = "\nPrint it at actual size on both sides (duplex), flipping on the short edge. \
                       Then fold the stack and staple it.";

#[derive(Args)]
#[command(
    after_help = "Example:\n  pegsmith booklet --board english --level 1..3 --count 24 --out week.pdf"
)]
pub struct Booklet {
    /// Ids, codes, files or folders; or use the flags for new puzzles [default: every puzzle here]
    #[arg(value_name = "PUZZLE|DIR", conflicts_with = "board")]
    puzzles: Vec<String>,
    /// The PDF to write; separate answers go to F-answers.pdf
    #[arg(long, value_name = "F.pdf")]
    out: PathBuf,
    /// The heading [default: the guide's title]
    #[arg(long)]
    title: Option<String>,
    /// Where the guide is published, for QR codes [default: from guide.toml]
    #[arg(long, value_name = "URL", value_parser = base_url)]
    base_url: Option<String>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    recipe: Recipe,
    /// Give each of so many pupils different puzzles, with the same levels and peg counts
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    sets: Option<u32>,
    #[command(flatten, next_help_heading = "One puzzle, with --board and --finish")]
    setup: SetupArgs,
    #[command(flatten)]
    layout: PrintOptions,
}

impl Booklet {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        if !self
            .out
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"))
        {
            return Err(usage(
                format!("{} is not a name for a PDF", shown(&self.out)),
                "end it in .pdf",
            ));
        }
        let is_listed = !self.puzzles.is_empty() || self.setup.has_start();
        let is_new = self.recipe.is_given()
            || self.sets.is_some()
            || (self.recipe.board.board.is_some() && !is_listed);
        if is_new && is_listed {
            return Err(usage(
                "puzzles were named, and new ones were asked for too",
                "flags such as --count, --level and --sets make new puzzles on a --board",
            ));
        }
        if self.setup.has_leave() && !self.setup.has_start() {
            return Err(usage(
                "--leave is for one puzzle, with --empty or --pegs",
                "for new puzzles, give --finish with holes or `any`",
            ));
        }
        let (collection, sets, seed) = if is_new {
            self.new_tasks(terminal)?
        } else {
            self.known_tasks()?
        };
        let mut problems = Problems::default();
        let pages = if self.layout.cover || self.layout.fold {
            collection.basic_pages(&mut problems)
        } else {
            Vec::new()
        };
        let pages = problems.finish(Some(pages))?;
        let title = self
            .title
            .as_deref()
            .map(str::trim)
            .filter(|title| !title.is_empty())
            .map(String::from);
        let description = collection
            .settings
            .description
            .clone()
            .filter(|_| title.is_none() && !collection.shelf.is_built_in());
        let puzzles = sets.iter().map(Vec::len).sum();
        let job = Job {
            collection: &collection,
            title: title.unwrap_or_else(|| collection.settings.title.clone()),
            description,
            sets,
            pages: &pages,
            seed,
            layout: &self.layout,
        };
        let (main, key) = (
            job.print()?,
            (self.layout.answers == Answers::Separate)
                .then(|| job.print_answers())
                .transpose()?,
        );

        if self.layout.spacing.is_none() && main.least_spacing < SMALLEST_COIN {
            terminal.remark(&format!(
                "On pages this small, a board to play on has its holes {} mm apart, which suits beads but not coins. \
                 Unfolded A4 or Letter with --life-size gives more room.",
                main.least_spacing
            ));
        }
        let key_path = self.out.with_file_name(format!(
            "{}-answers.pdf",
            self.out.file_stem().unwrap_or_default().to_string_lossy()
        ));
        let (sides, files) = (
            main.sides,
            [(self.out.clone(), main.bytes)]
                .into_iter()
                .chain(key.map(|key| (key_path, key.bytes)))
                .collect::<Vec<_>>(),
        );
        write_files(&files, self.force.overwrite())?;
        let names: Vec<String> = files.iter().map(|(path, _)| shown(path)).collect();
        let as_json = || {
            json!({
                "ok": true,
                "files": names,
                "puzzles": puzzles,
                "pages": sides,
                "seed": job.seed.as_ref().map(|seed| seed.0),
                "duplex": self.layout.fold.then_some("short-edge"),
            })
        };
        terminal.result(as_json, || {
            let (side, advice) = if self.layout.fold {
                ("side", FOLDING)
            } else {
                ("page", "")
            };
            let (puzzles, sides) = (counted(puzzles, "puzzle"), counted(sides, side));
            printable(&format!(
                "Wrote {}: {puzzles} on {sides}.",
                names.join(" and ")
            )) + advice
        });
        Ok(Status::Yes)
    }

    /// The settings of the collection that the puzzles come from, or else of the one here.
    fn collection(&self, source: &Arc<Shelf>) -> Result<Collection, Problems> {
        Collection::open_whole(
            if source.is_built_in() {
                shelf_here()?
            } else {
                source.clone()
            },
            self.effort.facts(),
        )
    }

    fn new_tasks(&self, terminal: &Terminal) -> Result<Content, Problems> {
        let count = self.sets.unwrap_or(1) as usize;
        let batch = self.recipe.make(count, None, terminal)?;
        let collection = self.collection(&batch.shelf)?;
        let task = |made: crate::generate::Generated| {
            let entry = PuzzleEntry::unfiled(batch.board.clone(), made.solution.puzzle().clone());
            Task::new(
                &collection,
                &entry,
                Answer::Solved(made.solution),
                Some(made.level),
            )
        };
        let sets = batch
            .sets
            .into_iter()
            .map(|set| set.into_par_iter().map(task).collect())
            .collect();
        Ok((
            collection,
            sets,
            Some((batch.seed, self.recipe.flags(batch.seed, count))),
        ))
    }

    fn known_tasks(&self) -> Result<Content, Problems> {
        let (here, facts, mut problems) = (shelf_here()?, self.effort.facts(), Problems::default());
        let rising = |(shelf, mut entries): (Arc<Shelf>, Vec<Arc<PuzzleEntry>>)| {
            facts.sort_rising(&mut entries, |entry| entry);
            entries
                .into_iter()
                .map(|entry| Chosen {
                    shelf: shelf.clone(),
                    entry,
                    solution: None,
                })
                .collect::<Vec<_>>()
        };
        let mut chosen = Vec::new();
        for name in &self.puzzles {
            let is_folder = Path::new(name).is_dir()
                && (name.contains(['/', '\\', '.']) || here.puzzle(name).is_err());
            let found = if is_folder {
                puzzles_in(Path::new(name)).map(rising)
            } else {
                Chosen::named(name, &here).map(|one| vec![one])
            };
            chosen.extend(problems.ok_or_record(found).into_iter().flatten());
        }
        if self.setup.has_start() {
            chosen.push(self.recipe.board.choose(&self.setup)?);
        } else if self.puzzles.is_empty() {
            chosen = rising((here.clone(), here.all(&mut problems)));
        }
        // Flags make no claim about their puzzle, so whichever answer it has is printed.
        let answer = |Chosen {
                          shelf,
                          entry,
                          solution,
                      }: &Chosen| match solution {
            Some(solution) => Ok(Answer::Solved(solution.clone())),
            None if entry.place.source.text.is_empty() => shelf.any_answer(entry, &facts),
            None => shelf.answer(entry, &facts),
        };
        let answers: Vec<_> = chosen.par_iter().map(answer).collect();
        let answered: Vec<_> = chosen
            .iter()
            .zip(answers)
            .filter_map(|(one, answer)| Some((one.entry.clone(), problems.ok_or_record(answer)?)))
            .collect();
        let answered = problems.finish(Some(answered))?;
        let first = chosen.first().ok_or_else(|| {
            usage(
                "there is no puzzle to print",
                "name some, or ask for new ones with --board and --count",
            )
        })?;

        let collection = Collection {
            facts,
            ..self.collection(&first.shelf)?
        };
        let url = |entry: &PuzzleEntry| {
            let is_filed = collection.shelf.files(Kind::Puzzle).contains_key(&entry.id)
                && collection.shelf.has_filed(entry);
            let base = self
                .base_url
                .as_ref()
                .or(collection.settings.base_url.as_ref())
                .filter(|_| is_filed)?;
            Some(paths::puzzle_url(base, &entry.id))
        };
        let sets = vec![Task::all(&collection, answered, url)];
        Ok((collection, sets, None))
    }
}

/// The settings, the sets of puzzles, and the seed with its flags.
type Content = (Collection, Vec<Vec<Task>>, Option<(u64, Option<String>)>);
