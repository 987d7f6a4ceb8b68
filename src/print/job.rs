//! What goes into a booklet, and the order of its parts.

use std::sync::Arc;

use super::chapters::{Chapter, Matter, chapters};
use super::deck::{self, Deck};
use super::flow::Flow;
use super::headings::Opening;
use super::margins::gutter;
use super::page::Anchor;
use super::tags::ROOT;
use super::{Answers, BookletPart, Culprit, Outline, PrintError, PrintFault, PrintOptions};
use super::{PrimerPage, SheetCode, primer};
use super::{answers, body, contents, cover, hints, life_size, paint, prose, references, running};
use crate::document::{Block, Picture, Run};
use crate::draw::{Fonts, Labelling, Labels, Theme, Themes};
use crate::generate::Level;
use crate::notation::Scheme;
use crate::proof::Impossibility;
use crate::rules::{Puzzle, Solution};
use crate::search::Plan;
use crate::words::{Argument, Words, say, without_bidi_controls};

/// What is published with a puzzle.
#[derive(Clone, Debug)]
pub enum Answer {
    /// A solution.
    Solved(Solution),
    /// A proof that there is none.
    Impossible(Impossibility),
}

impl Answer {
    /// The puzzle that it answers.
    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Solved(solution) => solution.puzzle(),
            Self::Impossible(impossibility) => impossibility.puzzle(),
        }
    }

    /// The solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Impossible(_) => None,
        }
    }
}

/// A puzzle to print.
#[derive(Clone, Debug)]
pub struct Task {
    /// Its solution or proof, which holds the puzzle itself.
    pub answer: Answer,
    /// The stages of a long game. Their jumps are then printed, in place of the answer's.
    pub plan: Option<Plan>,
    /// What its board is called.
    pub board_name: String,
    /// Its title.
    pub title: Option<String>,
    /// Its level.
    pub level: Option<Level>,
    /// The code under its diagram.
    pub code: Option<String>,
    /// The address in its QR code.
    pub url: Option<String>,
}

impl Task {
    /// A task with nothing that may be left out.
    pub fn new(answer: Answer, board_name: impl Into<String>) -> Self {
        Self {
            answer,
            plan: None,
            board_name: board_name.into(),
            title: None,
            level: None,
            code: None,
            url: None,
        }
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.answer.puzzle()
    }

    pub(super) fn solution(&self) -> Option<&Solution> {
        let planned = self.plan.as_ref().map(Plan::solution);
        planned.or(self.answer.solution())
    }

    /// The solution, unless the start is won already and leaves nothing to hint at.
    pub(super) fn solution_to_hint(&self) -> Option<&Solution> {
        self.solution().filter(|solution| solution.jumps() > 0)
    }
}

/// Prose for the front of a full booklet, such as the rules.
#[derive(Clone, Debug)]
pub struct ProsePage {
    /// Its heading.
    pub title: String,
    /// The rest.
    pub blocks: Vec<Block>,
    /// For the built-in rules and tips: what is printed in place of their blocks.
    pub primer: Option<PrimerPage>,
}

/// How generated puzzles were made.
#[derive(Clone, Debug)]
pub struct Seed {
    /// The seed.
    pub number: u64,
    /// The code that makes them again, for the footer.
    pub code: Option<SheetCode>,
}

/// Everything that goes into a booklet.
#[derive(Clone)]
pub struct Job {
    /// The title.
    pub title: String,
    /// The puzzles: one list, or one for each pupil.
    pub sets: Vec<Vec<Task>>,
    /// The layout.
    pub options: PrintOptions,
    /// A sentence for the cover.
    pub description: Option<String>,
    /// Who made it.
    pub author: Option<String>,
    /// The terms of use, for the cover.
    pub licence: Option<String>,
    /// The rules and tips, for a full booklet.
    pub pages: Vec<ProsePage>,
    /// The author's own pages and chapters. Class sets have none.
    pub outline: Outline,
    /// For generated puzzles, their seed.
    pub seed: Option<Seed>,
    /// The wording. Its language decides which way the pages run.
    pub words: Arc<Words>,
    /// The fonts.
    pub fonts: Fonts,
    /// The diagrams' colours.
    pub theme: Theme,
    /// The colours for what is printed in colour: cards, and a cover's accent.
    pub colours: Theme,
    /// The publisher's mark, for a cover and for cards.
    pub logo: Option<Picture>,
}

/// A PDF file.
#[derive(Clone, Debug)]
pub struct Pdf {
    /// Its content.
    pub bytes: Vec<u8>,
    /// How many sides of paper it takes.
    pub sides: usize,
}

impl Pdf {
    /// Whether a file is one that the press wrote, and nothing has saved anew since.
    pub fn is_from_press(file: &[u8]) -> bool {
        let mark = format!("/Creator({})", paint::CREATOR);
        file.starts_with(b"%PDF") && file.windows(mark.len()).any(|part| part == mark.as_bytes())
    }
}

impl Job {
    /// Plain A4 sheets in English, black on white, with the answers at the back.
    pub fn new(title: impl Into<String>, tasks: Vec<Task>) -> Self {
        Self {
            title: title.into(),
            sets: vec![tasks],
            options: PrintOptions::default(),
            description: None,
            author: None,
            licence: None,
            pages: Vec::new(),
            outline: Outline::default(),
            seed: None,
            words: Words::english().clone(),
            fonts: Fonts::default(),
            theme: Themes::default().print,
            colours: Themes::default().colour,
            logo: None,
        }
    }

    /// Takes a heading that someone typed, unless it is blank. The description went with the old one.
    pub fn retitle(&mut self, typed: &str) {
        let typed = without_bidi_controls(typed);
        let title = typed.trim();
        if !title.is_empty() {
            self.title = title.into();
            self.description = None;
        }
    }

    /// Makes the booklet. The same job gives the same bytes.
    pub fn print(&self) -> Result<Pdf, PrintError> {
        self.print_part(BookletPart::Puzzles)
    }

    /// Makes the booklet, or its answers as a file of their own.
    pub fn print_part(&self, part: BookletPart) -> Result<Pdf, PrintError> {
        let title = match part {
            BookletPart::Puzzles => self.title.clone(),
            BookletPart::Answers => say!(self.words, "print-answers-to", title = &self.title),
        };
        Ok(paint::paint(self.lay_out(part)?, part, &title)?)
    }

    pub(super) fn lay_out(&self, part: BookletPart) -> Result<Flow<'_>, PrintError> {
        self.options.check()?;
        let chapters = chapters(self)?;
        if let Some(deck) = Deck::of(&self.options, part) {
            let mut flow = Flow::new(self, 0.0)?;
            deck::put(&mut flow, deck, &chapters)?;
            return Ok(flow);
        }
        let mut flow = self.flow_pages(&chapters, part)?;
        life_size::move_spread_to_centre(&mut flow);
        references::fill_in(&mut flow)?;
        running::put_all(&mut flow)?;
        Ok(flow)
    }

    /// A book's inside margin depends on its pages, and they on the margin. So it is laid out again
    /// for as long as it turns out too thick.
    fn flow_pages(&self, chapters: &[Chapter], part: BookletPart) -> Result<Flow<'_>, PrintError> {
        let mut inside = gutter(0);
        loop {
            let mut flow = Flow::new(self, inside)?;
            match part {
                BookletPart::Puzzles => self.flow_booklet(&mut flow, chapters)?,
                BookletPart::Answers => answers::key(&mut flow, chapters, part)?,
            }
            if !self.options.bound {
                return Ok(flow);
            }
            if !flow.is_on_even_page() {
                flow.new_page();
            }
            let needed = gutter(flow.pages.len());
            if needed <= inside {
                return Ok(flow);
            }
            inside = needed;
        }
    }

    fn flow_booklet(&self, flow: &mut Flow, chapters: &[Chapter]) -> Result<(), PrintError> {
        if self.options.is_full_booklet() {
            cover::put(flow)?;
            contents::put(flow, chapters)?;
        }
        if self.options.how_to_play {
            primer::how_to_play(flow)?;
        }
        for (index, page) in self.basic_pages().iter().enumerate() {
            if let Some(primer) = page.primer {
                flow.section(&page.title, Some(Anchor::Prose(index)), Opening::NewPage)?;
                primer.put(flow)?;
                continue;
            }
            prose::page(flow, page, index).map_err(|fault| fault.blame(Culprit::Page(index)))?;
            if index == 0 {
                self.explain_labels(flow)?;
            }
        }
        body::put(flow, chapters, Matter::Front)?;
        body::put(flow, chapters, Matter::Main)?;
        if self.options.has_life_size_boards() {
            life_size::boards(flow)?;
        }
        if self.has_hints() {
            hints::all(flow, chapters)?;
        }
        if self.options.answers == Answers::Back {
            answers::key(flow, chapters, BookletPart::Puzzles)?;
        }
        body::put(flow, chapters, Matter::Back)
    }

    /// The rules and tips, if they are printed.
    pub(super) fn basic_pages(&self) -> &[ProsePage] {
        if self.options.is_full_booklet() && self.outline.front.is_none() {
            &self.pages
        } else {
            &[]
        }
    }

    /// An author's rules teach coordinates, so other labels need a note.
    fn explain_labels(&self, flow: &mut Flow) -> Result<(), PrintFault> {
        match self.options.labels {
            Labels::Coordinates => Ok(()),
            Labels::Numbers => {
                let board = self.sets[0][0].puzzle().board();
                let jump = Scheme::Numbers.write_move(board, &board.jumps()[..1]);
                let note = say!(
                    self.words,
                    "print-numbers-note",
                    jump = Argument::Notation(jump)
                );
                flow.paragraph(&[Run::bold(note)], flow.column, ROOT)
            }
        }
    }

    pub(super) fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.sets.iter().flatten()
    }

    pub(super) fn has_class_sets(&self) -> bool {
        self.sets.len() > 1
    }

    pub(super) fn has_hints(&self) -> bool {
        self.options.hints && self.tasks().any(|task| task.solution_to_hint().is_some())
    }

    pub(super) fn labelling(&self) -> Labelling {
        self.options.labels.into()
    }

    /// The first task on each board.
    pub(super) fn one_for_each_board(&self) -> Vec<&Task> {
        let mut seen = rustc_hash::FxHashSet::default();
        self.tasks()
            .filter(|task| seen.insert(task.puzzle().board()))
            .collect()
    }

    pub(super) fn has_several_boards(&self) -> bool {
        let first = self.sets[0][0].puzzle().board();
        self.tasks().any(|task| task.puzzle().board() != first)
    }
}
