//! Sheets that have been laid out, and what the page says of them.

use serde::Serialize;

use super::refusal::Refusal;
use crate::print::{Answers, BookletPart, Duplex, Job, Paper, Pdf, Preview, PrintError};
use crate::words::say;

/// A job with the layout of each of its files.
pub struct Sheets {
    job: Job,
    /// The start of the files' names.
    stem: String,
    files: Vec<(BookletPart, Preview)>,
    notes: Vec<String>,
}

/// One side of paper, with all that is said around it.
#[derive(Debug, Serialize)]
pub struct View {
    /// What there is to download, in a sentence.
    pub summary: String,
    /// What to know before printing.
    pub notes: Vec<String>,
    /// The PDFs' names.
    pub files: Vec<String>,
    /// The names of the board's holes.
    pub holes: Vec<String>,
    /// How many sides the files have together.
    pub sides: usize,
    /// Which of them this is, from 0.
    pub side: usize,
    /// The same in words.
    pub caption: String,
    /// Its picture.
    pub svg: String,
}

impl Sheets {
    pub fn lay_out(job: Job, stem: String, mut notes: Vec<String>) -> Result<Self, Refusal> {
        let mut files = Vec::new();
        for &part in BookletPart::all(&job.options) {
            let preview = job
                .preview(part)
                .map_err(|error| Refusal::Print(error.fault))?;
            files.push((part, preview));
        }
        if job.options.fold {
            notes.push(say!(job.words, "sheets-note-fold"));
        }
        if job.options.cards.is_some() && job.options.paper != Paper::Unstated {
            notes.push(say!(job.words, "sheets-note-cards"));
        }
        if job.options.bound {
            let duplex = Duplex::of(&job.options, BookletPart::Puzzles);
            notes.extend(duplex.map(|duplex| duplex.instruction(&job.words)));
        }
        Ok(Self {
            job,
            stem,
            files,
            notes,
        })
    }

    /// Shows a side, or the last one if there are not so many.
    pub fn view(&mut self, side: usize) -> Result<View, Refusal> {
        let sides: usize = self.files.iter().map(|(_, preview)| preview.sides()).sum();
        let side = side.min(sides - 1);
        let (caption, svg) = self.draw(side)?;
        let board = self.job.sets[0][0].answer.puzzle().board();
        let names = self
            .files
            .iter()
            .map(|(part, _)| part.file_name(&self.stem));
        Ok(View {
            summary: self.summary(),
            notes: self.notes.clone(),
            files: names.collect(),
            holes: board.names(board.holes()),
            sides,
            side,
            caption,
            svg,
        })
    }

    /// A side's caption and picture. The key's sides follow the sheet's.
    fn draw(&mut self, side: usize) -> Result<(String, String), Refusal> {
        let (file, index) = match side.checked_sub(self.files[0].1.sides()) {
            Some(index) => (1, index),
            None => (0, side),
        };
        let (part, preview) = &mut self.files[file];
        let message = match part {
            BookletPart::Puzzles => "sheets-page",
            BookletPart::Answers => "sheets-answer-page",
        };
        let caption = say!(
            self.job.words,
            message,
            page = index + 1,
            pages = preview.sides()
        );
        Ok((caption, preview.svg(index).map_err(Refusal::Print)?))
    }

    fn summary(&self) -> String {
        let Job {
            words,
            sets,
            options,
            ..
        } = &self.job;
        let mut puzzles = say!(words, "puzzle-count", count = sets[0].len());
        if sets.len() > 1 {
            puzzles = say!(
                words,
                "sheets-in-sets",
                sets = sets.len(),
                puzzles = puzzles
            );
        }
        let pages = |file: usize| say!(words, "sheets-pages", count = self.files[file].1.sides());
        match options.answers {
            Answers::Back => say!(
                words,
                "sheets-with-answers",
                puzzles = puzzles,
                pages = pages(0)
            ),
            Answers::None => say!(
                words,
                "sheets-without-answers",
                puzzles = puzzles,
                pages = pages(0)
            ),
            Answers::Separate => say!(
                words,
                "sheets-with-key",
                puzzles = puzzles,
                pages = pages(0),
                key = pages(1)
            ),
        }
    }

    /// The PDF of the file with an index, if there is one.
    pub fn pdf(&self, file: usize) -> Option<Result<Pdf, PrintError>> {
        let (part, _) = self.files.get(file)?;
        Some(self.job.print_part(*part))
    }
}
