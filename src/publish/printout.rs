//! A collection's puzzles and pages as a job for the press, and the press's errors as problems.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::collection::{Answer, Booklet, Collection, Page, PuzzleEntry, code_of};
use crate::diagnostic::{Problem, SourceSpan};
use crate::generate::Level;
use crate::parallel;
use crate::print::{
    BookletPart, Culprit, Imprint, Job, Pdf, PrintError, PrintFault, PrintOptions, Task,
};
use crate::rules::Puzzle;
use crate::search::Plan;

/// A search takes up to a second. The other long games get diagrams.
const MOST_SEARCHED_PLANS: usize = 24;

/// A puzzle of a collection, with its answer.
pub struct Answered {
    /// The puzzle.
    pub entry: Arc<PuzzleEntry>,
    /// Its solution or proof.
    pub answer: Answer,
    /// Whether it was this very solution that was asked for, so that no plan may take its place.
    pub is_named: bool,
    /// Its level, if that is known already.
    pub level: Option<Level>,
    /// Its page in a published guide.
    pub url: Option<String>,
}

/// A job that remembers where its parts were written.
pub struct Printout {
    /// The job.
    pub job: Job,
    /// The file that chose the layout, if one did.
    layout_place: Option<SourceSpan>,
    task_places: Vec<SourceSpan>,
    page_places: Vec<SourceSpan>,
    own_page_places: Vec<SourceSpan>,
}

impl Printout {
    /// A job with a collection's title, credits, wording, fonts and theme.
    pub fn new(
        collection: &Collection,
        sets: Vec<Vec<Answered>>,
        pages: &[Page],
        options: PrintOptions,
    ) -> Self {
        let imprint = collection.imprint();
        let task_places = sets
            .iter()
            .flatten()
            .map(|one| SourceSpan::whole(&one.entry.place.source))
            .collect();
        let searched = worth_a_search(collection, &sets);
        let planned = |one: &Answered| Task {
            plan: plan(collection, one, &searched),
            ..task(collection, &imprint, one)
        };
        let tasks = sets.iter().map(|set| parallel::map(set, planned));
        let mut job = imprint.job(tasks.collect(), options);
        job.pages = pages.iter().map(Page::for_print).collect();
        Self {
            job,
            layout_place: None,
            own_page_places: Vec::new(),
            task_places,
            page_places: pages.iter().map(|page| page.place.clone()).collect(),
        }
    }

    /// Takes a booklet's title and arrangement. The job's tasks must be its puzzles.
    pub fn arrange_as(&mut self, booklet: &Booklet) {
        self.job.title = booklet.title.clone();
        self.job.description = booklet.description.clone();
        self.job.outline = booklet.content.outline.clone();
        self.layout_place = Some(booklet.place.clone());
        let pages = booklet.content.pages.iter();
        self.own_page_places = pages.map(|(_, place)| place.clone()).collect();
    }

    /// Makes one of the files.
    pub fn print(&self, part: BookletPart) -> Result<Pdf, Problem> {
        self.job
            .print_part(part)
            .map_err(|error| match self.place_of(&error) {
                Some(place) => Problem::from(error.fault).at(place),
                None => error.fault.into(),
            })
    }

    fn place_of(&self, error: &PrintError) -> Option<&SourceSpan> {
        let culprit = match error.culprit {
            Culprit::Job => None,
            Culprit::Task(index) => self.task_places.get(index),
            Culprit::Page(index) => self.page_places.get(index),
            Culprit::OwnPage(index) => self.own_page_places.get(index),
        };
        let layout = self.layout_place.as_ref();
        match error.fault {
            // Larger paper mends these, and the layout's file is where that is chosen.
            PrintFault::TableTooLarge | PrintFault::FigureTooLarge => layout.or(culprit),
            _ => culprit.or(layout),
        }
    }
}

/// The long games that have no plan on file, classics first, and as many as there is time for.
fn worth_a_search(collection: &Collection, sets: &[Vec<Answered>]) -> FxHashSet<Puzzle> {
    let entries = sets.iter().flatten().map(|one| &one.entry);
    let lacks_plan = |entry: &&Arc<PuzzleEntry>| {
        entry.wants_plan() && collection.shelf.stored_plan(entry).is_none()
    };
    let mut entries: Vec<_> = entries.filter(lacks_plan).collect();
    entries.sort_by_cached_key(|entry| !entry.is_classic());
    entries.truncate(MOST_SEARCHED_PLANS);
    entries.iter().map(|entry| entry.puzzle.clone()).collect()
}

fn plan(collection: &Collection, one: &Answered, searched: &FxHashSet<Puzzle>) -> Option<Plan> {
    let solution = one.answer.solution().filter(|_| one.entry.wants_plan())?;
    if one.is_named {
        let stored = collection.shelf.solutions_of(&one.entry);
        stored
            .iter()
            .find(|file| file.solution == *solution)?
            .plan()
    } else if searched.contains(&one.entry.puzzle) {
        collection.plan_of(&one.entry, solution)
    } else {
        collection.shelf.stored_plan(&one.entry)
    }
}

fn task(collection: &Collection, imprint: &Imprint, one: &Answered) -> Task {
    let entry = &one.entry;
    let mut level = one.level;
    if level.is_none() && one.answer.solution().is_some() {
        level = collection.facts.level(&entry.puzzle);
    }
    let board_name = collection.board_name(&entry.board);
    let plain = imprint.task(one.answer.clone(), board_name, code_of(&entry.puzzle));
    Task {
        title: collection.puzzle_title(entry),
        level,
        url: one.url.clone().or(plain.url),
        ..plain
    }
}

impl From<PrintFault> for Problem {
    fn from(fault: PrintFault) -> Self {
        let message = fault.to_string();
        let no_room = |hint: &str| Self::failure("no-room", &message).hint(hint);
        match fault {
            PrintFault::NoPuzzles => Self::error("no-puzzles", message),
            PrintFault::Character(missing) => missing.into(),
            PrintFault::Font => Self::error("bad-font", message).hint("guide.toml names the fonts"),
            PrintFault::Crowded { fitting, .. } => match fitting {
                Some(fitting) => no_room(&format!("use --per-page {fitting}, or larger paper")),
                None => no_room(
                    "use larger paper or shorter titles, or leave out large print or the boxes",
                ),
            },
            PrintFault::BoardTooLarge { fitting, .. } => no_room(&format!(
                "{fitting} mm is the most that fits; use that, or larger paper"
            )),
            PrintFault::CardTooSmall => no_room("use larger cards, or coordinates as the labels"),
            PrintFault::PaperTooSmall => {
                no_room("use larger paper, or leave out the paper for a print shop")
            }
            PrintFault::TableTooLarge => no_room("use larger paper, or fewer columns"),
            PrintFault::FigureTooLarge => no_room("use larger paper, or a shorter caption"),
            PrintFault::PictureTooLarge(_) => {
                Self::error("too-large", message).hint("scale it down")
            }
            PrintFault::PictureNotOpaque(_) => {
                Self::error("bad-picture", message).hint("save it as a PNG or a JPEG")
            }
            PrintFault::Conflict(..) => Self::failure("bad-value", message).hint("choose one"),
            PrintFault::Pdf(_) => Self::error("bad-pdf", message),
        }
    }
}
