//! A collection's puzzles and pages as a job for the press, and the press's errors as problems.

use std::sync::Arc;

use rayon::prelude::*;

use crate::collection::{Answer, BookletPart, Collection, Page, PuzzleEntry, code_of};
use crate::diagnostic::{Problem, SourceSpan};
use crate::generate::Level;
use crate::print::{Culprit, Job, Pdf, PrintError, PrintFault, PrintOptions, ProsePage, Task};

/// A puzzle of a collection, with its answer.
pub struct Answered {
    /// The puzzle.
    pub entry: Arc<PuzzleEntry>,
    /// Its solution or proof.
    pub answer: Answer,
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
    pub layout_place: Option<SourceSpan>,
    task_places: Vec<SourceSpan>,
    page_places: Vec<SourceSpan>,
}

impl Printout {
    /// A job with a collection's title, credits, wording, fonts and theme.
    pub fn new(
        collection: &Collection,
        sets: Vec<Vec<Answered>>,
        pages: &[Page],
        options: PrintOptions,
    ) -> Self {
        let settings = &collection.settings;
        let task_places = sets
            .iter()
            .flatten()
            .map(|one| SourceSpan::whole(&one.entry.place.source))
            .collect();
        let tasks = |set: Vec<Answered>| {
            set.into_par_iter()
                .map(|one| task(collection, one))
                .collect()
        };
        let prose = |page: &Page| ProsePage {
            title: page.title.clone(),
            blocks: page.blocks.clone(),
        };
        let mut job = Job {
            title: settings.title.clone(),
            sets: sets.into_iter().map(tasks).collect(),
            options,
            description: None,
            author: settings.author.clone(),
            licence: None,
            pages: pages.iter().map(prose).collect(),
            seed: None,
            words: collection.words.clone(),
            fonts: settings.fonts.clone(),
            theme: settings.themes.print.clone(),
        };
        if !collection.shelf.is_built_in() {
            job.licence = settings.licence.clone();
        }
        Self {
            job,
            layout_place: None,
            task_places,
            page_places: pages.iter().map(|page| page.place.clone()).collect(),
        }
    }

    /// Makes one of the files.
    pub fn print(&self, part: BookletPart) -> Result<Pdf, Problem> {
        let printed = match part {
            BookletPart::Puzzles => self.job.print(),
            BookletPart::Answers => self.job.print_answers(),
        };
        printed.map_err(|error| match self.place_of(&error) {
            Some(place) => Problem::from(error.fault).at(place),
            None => error.fault.into(),
        })
    }

    fn place_of(&self, error: &PrintError) -> Option<&SourceSpan> {
        let culprit = match error.culprit {
            Culprit::Job => None,
            Culprit::Task(index) => self.task_places.get(index),
            Culprit::Page(index) => self.page_places.get(index),
        };
        let layout = self.layout_place.as_ref();
        match error.fault {
            // Larger paper mends these, and the layout's file is where that is chosen.
            PrintFault::TableTooLarge | PrintFault::FigureTooLarge => layout.or(culprit),
            _ => culprit.or(layout),
        }
    }
}

fn task(collection: &Collection, one: Answered) -> Task {
    let entry = &one.entry;
    let mut level = one.level;
    if level.is_none() && one.answer.solution().is_some() {
        level = collection.facts.level(&entry.puzzle);
    }
    Task {
        answer: one.answer,
        board_name: collection.board_name(&entry.board),
        title: collection.puzzle_title(entry),
        level,
        code: Some(code_of(&entry.puzzle)),
        url: one.url,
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
            PrintFault::TableTooLarge => no_room("use larger paper, or fewer columns"),
            PrintFault::FigureTooLarge => no_room("use larger paper, or a shorter caption"),
            PrintFault::PictureTooLarge(_) => {
                Self::error("too-large", message).hint("scale it down")
            }
            PrintFault::Pdf(_) => Self::error("bad-pdf", message),
        }
    }
}
