//! `booklet`.

mod folders;
mod known;
mod layout_flags;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use rayon::prelude::*;
use serde_json::json;

use self::known::NamedFile;
use self::layout_flags::LayoutFlags;
use super::Outcome;
use super::language::{LanguageChoice, remark_on_untranslated};
use super::limits::Effort;
use super::puzzle_args::{SetupArgs, shelf_here};
use super::recipe::RecipeArgs;
use super::remake::{self, SheetFlags};
use super::terminal::{Force, Status, Terminal, usage};
use crate::collection::{
    self, Answer, BASIC_PAGES, Collection, Facts, PuzzleEntry, Shelf, base_url,
};
use crate::diagnostic::{Problem, Problems, counted, printable};
use crate::files::{Changes, shown};
use crate::generate::Generated;
use crate::print::{BookletPart, Duplex, Paper, Pdf, PrintOptions, Section, Seed, SheetCode};
use crate::publish::{Answered, Printout};
use crate::words::Language;

#[derive(Args)]
#[command(
    after_help = "A booklet file is printed with `pegsmith booklet booklets/ID.toml`.\n\nExample:\n  pegsmith booklet --board english --level 1..3 --count 24 --out week.pdf"
)]
pub struct Booklet {
    /// Ids, codes, files or folders, or one booklet file or sheet code [default: every puzzle here]
    #[arg(value_name = "PUZZLE|DIR|BOOKLET", conflicts_with = "board")]
    puzzles: Vec<String>,
    /// The PDF to write; separate answers go to F-answers.pdf [default: a booklet file's ID.pdf]
    #[arg(long, value_name = "F.pdf")]
    out: Option<PathBuf>,
    /// The heading [default: the guide's title]
    #[arg(long)]
    title: Option<String>,
    /// Where the guide is published, for QR codes [default: from guide.toml]
    #[arg(long, value_name = "URL", value_parser = base_url)]
    base_url: Option<String>,
    #[command(flatten)]
    language: LanguageChoice,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    recipe: RecipeArgs,
    /// Give each of so many pupils different puzzles, with the same levels and peg counts
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    sets: Option<u32>,
    #[command(flatten, next_help_heading = "One puzzle, with --board and --finish")]
    setup: SetupArgs,
    #[command(flatten)]
    layout: LayoutFlags,
}

/// The puzzles to print, and the collection whose settings apply.
struct Content {
    collection: Collection,
    sets: Vec<Vec<Answered>>,
    options: PrintOptions,
    seed: Option<Seed>,
    /// The file that arranges them, if one does.
    booklet: Option<collection::Booklet>,
    /// Or else, the chapters that their folders make.
    chapters: Vec<Section>,
}

impl Content {
    fn new(collection: Collection, options: PrintOptions) -> Self {
        Self {
            collection,
            sets: Vec::new(),
            options,
            seed: None,
            booklet: None,
            chapters: Vec::new(),
        }
    }

    /// An author may well expect a book to have the collection's pages.
    fn remark_on_unprinted_pages(&self, terminal: &Terminal) {
        const MOST_NAMED: usize = 5;
        let is_built_in = |booklet: &collection::Booklet| booklet.place.source.is_built_in();
        let is_own =
            !self.collection.shelf.is_built_in() && !self.booklet.as_ref().is_some_and(is_built_in);
        if !is_own || !self.options.is_full_booklet() {
            return;
        }
        let mut ids = self.collection.page_ids();
        ids.retain(|id| id.as_str() != "index" && !BASIC_PAGES.contains(&id.as_str()));
        if let Some(booklet) = &self.booklet {
            ids.retain(|id| {
                booklet
                    .content
                    .pages
                    .iter()
                    .all(|(printed, _)| printed != id)
            });
        }
        if ids.is_empty() {
            return;
        }
        let mut files: Vec<String> = ids.iter().map(|id| self.collection.page_file(id)).collect();
        if files.len() > MOST_NAMED {
            files.truncate(MOST_NAMED);
            files.push("…".into());
        }
        terminal.remark(&format!(
            "Left out {}: {}. A booklet file prints the pages that its `front`, `back` and chapters name.",
            counted(ids.len(), "page"),
            files.join(", ")
        ));
    }
}

impl Booklet {
    pub fn run(mut self, terminal: &Terminal) -> Outcome {
        self.check_flags()?;
        let code = remake::sheet_code(&self.puzzles)?;
        if let Some(code) = &code {
            self.follow(SheetFlags::of(code)?);
        }
        let file = self.booklet_file()?;
        let out = self.out(file.as_ref())?;
        let content = match &file {
            Some(file) => self.filed_puzzles(file, terminal)?,
            None if self.wants_new_puzzles() => self.new_puzzles(code.as_ref(), terminal)?,
            None => self.known_puzzles(terminal)?,
        };
        let printout = self.printout(content, terminal)?;
        let mut pdf = printout.print(BookletPart::Puzzles)?;
        let mut changes = Changes::default();
        changes.write(&out, std::mem::take(&mut pdf.bytes));
        let mut removed = Vec::new();
        if BookletPart::all(&printout.job.options).contains(&BookletPart::Answers) {
            changes.write(key_path(&out), printout.print(BookletPart::Answers)?.bytes);
        } else if let Some(old_key) = old_key(&out)? {
            removed.push(shown(&old_key));
            changes.remove(old_key);
        }
        changes.apply(self.force.overwrite())?;
        self.report(terminal, &printout, &pdf, &changes.written(), &removed);
        Ok(Status::Yes)
    }

    /// Takes what a sheet code says, as if its flags had been typed in its place.
    fn follow(&mut self, flags: SheetFlags) {
        self.puzzles.clear();
        self.recipe = flags.recipe;
        self.sets = flags.sets;
        if let Some(labels) = flags.labels {
            self.layout.options.labels = labels;
        }
    }

    fn names_puzzles(&self) -> bool {
        !self.puzzles.is_empty() || self.setup.has_start()
    }

    fn wants_new_puzzles(&self) -> bool {
        let has_board_alone = self.recipe.board.board.is_some() && !self.names_puzzles();
        self.recipe.is_given() || self.sets.is_some() || has_board_alone
    }

    fn check_flags(&self) -> Result<(), Problems> {
        self.layout.options.check().map_err(Problem::from)?;
        if self.wants_new_puzzles() && self.names_puzzles() {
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
        Ok(())
    }

    /// The booklet file that is named, if one is.
    fn booklet_file(&self) -> Result<Option<NamedFile>, Problems> {
        let [name] = &self.puzzles[..] else {
            return Ok(None);
        };
        NamedFile::find(name)
    }

    fn out(&self, file: Option<&NamedFile>) -> Result<PathBuf, Problems> {
        let by_default = || Some(BookletPart::Puzzles.file_name(file?.id.as_str()).into());
        let Some(out) = self.out.clone().or_else(by_default) else {
            return Err(usage(
                "the PDF has no name",
                "give it one, as in --out sheets.pdf",
            ));
        };
        let extension = out.extension().unwrap_or_default();
        if !extension.eq_ignore_ascii_case("pdf") {
            return Err(usage(
                format!("{} is not a name for a PDF", shown(&out)),
                "end it in .pdf",
            ));
        }
        Ok(out)
    }

    fn printout(&self, content: Content, terminal: &Terminal) -> Result<Printout, Problems> {
        content.remark_on_unprinted_pages(terminal);
        let collection = &content.collection;
        let mut pages = Vec::new();
        if content.options.is_full_booklet() {
            let mut problems = Problems::default();
            let found = collection.basic_pages(&mut problems);
            pages = problems.finish(Some(found))?;
        }
        let mut printout = Printout::new(collection, content.sets, &pages, content.options);
        printout.job.outline.chapters = content.chapters;
        if let Some(booklet) = &content.booklet {
            printout.arrange_as(booklet);
        }
        printout.job.seed = content.seed;
        printout
            .job
            .retitle(self.title.as_deref().unwrap_or_default());
        remark_on_untranslated(collection, terminal);
        Ok(printout)
    }

    fn report(
        &self,
        terminal: &Terminal,
        printout: &Printout,
        pdf: &Pdf,
        files: &[String],
        removed: &[String],
    ) {
        let options = &printout.job.options;
        let duplex = Duplex::of(options, BookletPart::Puzzles);
        let puzzles = printout.job.sets.iter().map(Vec::len).sum();
        let as_json = || {
            json!({
                "ok": true,
                "files": files,
                "removed": removed,
                "puzzles": puzzles,
                "pages": pdf.sides,
                "seed": printout.job.seed.as_ref().map(|seed| seed.number),
                "duplex": duplex.map(Duplex::name),
            })
        };
        terminal.result(as_json, || {
            let puzzles = counted(puzzles, "puzzle");
            let sides = counted(pdf.sides, if options.fold { "side" } else { "page" });
            let mut text = printable(&format!(
                "Wrote {}: {puzzles} on {sides}.",
                files.join(" and ")
            ));
            for file in removed {
                text += &printable(&format!(
                    " Removed {file}, the answers to an earlier sheet."
                ));
            }
            if let (Some(duplex), Some(next)) = (duplex, after_printing(options)) {
                let edge = duplex.name().replace('-', " ");
                text += &format!("\nPrint it at actual size on both sides (duplex), flipping on the {edge}. {next}");
            }
            text
        });
    }

    /// The settings of the collection that the puzzles come from, or else of the one here.
    fn collection(
        &self,
        source: &Arc<Shelf>,
        facts: Arc<Facts>,
        usual_language: Option<&Language>,
    ) -> Result<Collection, Problems> {
        let shelf = if source.is_built_in() {
            shelf_here()?
        } else {
            source.clone()
        };
        let language = self.language.tag.as_ref().or(usual_language);
        Collection::open_in(shelf, facts, language, self.base_url.clone())
    }

    fn new_puzzles(
        &self,
        remade: Option<&SheetCode>,
        terminal: &Terminal,
    ) -> Result<Content, Problems> {
        let count = self.sets.unwrap_or(1) as usize;
        let batch = self.recipe.make(count, None, terminal)?;
        if let Some(code) = remade {
            remake::check(code, &batch.sets)?;
        }
        let code = self.recipe.sheet_code(&batch);
        let answered = |made: Generated| {
            let entry = PuzzleEntry::unfiled(batch.board.clone(), made.solution.puzzle().clone());
            Answered {
                entry: entry.into(),
                answer: Answer::Solved(made.solution),
                is_named: false,
                level: Some(made.level),
                url: None,
            }
        };
        let answer_all = |set: Vec<Generated>| set.into_par_iter().map(answered).collect();
        let collection = self.collection(&batch.shelf, self.effort.facts(), None)?;
        Ok(Content {
            sets: batch.sets.into_iter().map(answer_all).collect(),
            seed: Some(Seed {
                number: batch.seed,
                code,
            }),
            ..Content::new(collection, self.layout.options.clone())
        })
    }
}

/// What is left to do, for a layout that is printed on both sides.
fn after_printing(options: &PrintOptions) -> Option<&'static str> {
    if options.fold {
        Some("Then fold the stack and staple it.")
    } else if options.cards.is_some() && options.paper != Paper::Unstated {
        Some("Then cut between the marks.")
    } else if options.bound {
        Some("Or send it to a print-on-demand service, with a cover of your own.")
    } else {
        None
    }
}

fn key_path(out: &Path) -> PathBuf {
    let stem = out.file_stem().unwrap_or_default().to_string_lossy();
    out.with_file_name(BookletPart::Answers.file_name(&stem))
}

/// The answers to an earlier sheet of this name, which would pass for the new one's.
fn old_key(out: &Path) -> Result<Option<PathBuf>, Problems> {
    let path = key_path(out);
    if !path.is_file() {
        return Ok(None);
    }
    if std::fs::read(&path).is_ok_and(|file| Pdf::is_from_press(&file)) {
        return Ok(Some(path));
    }
    Err(usage(
        format!(
            "{} would pass for the answers to {}, but pegsmith did not write it",
            shown(&path),
            shown(out)
        ),
        "move that file away, or choose another name",
    ))
}
