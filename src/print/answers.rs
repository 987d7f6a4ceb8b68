//! The answer key, with the teacher's pages.

use super::chapters::{Chapter, Numbered};
use super::flow::Flow;
use super::headings::Opening;
use super::page::Anchor;
use super::strip::{Strip, jump_scenes};
use super::tags::ROOT;
use super::tiles::{self, Row, Tile};
use super::{Answer, BookletPart, Culprit, Job, MM, PrintError, PrintFault, Task};
use super::{body, gallery, plans, prose, sheets};
use crate::document::{Run, explain_proof};
use crate::draw::Labelling;
use crate::rules::Solution;
use crate::words::say;

/// The distance between holes in the diagrams: a share of the lines' length, up to a limit.
const PITCHES_TO_A_LINE: f64 = 33.0;
const LARGEST_PITCH: f64 = 5.4 * MM;
/// The size of a proof's or a plan's text, as a share of running text.
const SMALL_PRINT: f64 = 0.85;

/// With class sets, the numbers repeat, so each set's part needs its name.
pub fn set_heading(flow: &mut Flow, chapter: &Chapter) -> Result<(), PrintFault> {
    match &chapter.title {
        Some(title) if flow.job.has_class_sets() => flow.heading(2, title, None),
        _ => Ok(()),
    }
}

/// A key for a whole class would run to a hundred pages of diagrams.
fn has_diagrams(job: &Job) -> bool {
    !job.options.short_answers && !job.has_class_sets()
}

/// Where holes have numbers, those of jumps would be taken for them.
fn has_numbered_jumps(job: &Job) -> bool {
    has_diagrams(job) && job.labelling() != Labelling::Numbers
}

pub fn title(job: &Job) -> String {
    if job.outline.has_teacher_pages() {
        say!(job.words, "print-for-the-teacher")
    } else {
        say!(job.words, "print-answers")
    }
}

pub fn key(flow: &mut Flow, chapters: &[Chapter], part: BookletPart) -> Result<(), PrintError> {
    let job = flow.job;
    flow.section(&title(job), Some(Anchor::Answers), opening(flow))?;
    if part == BookletPart::Answers {
        flow.paragraph(&sheet_name(job), flow.column, ROOT)?;
        flow.skip(0.7);
    }
    let mut key = Key {
        row: Row::default(),
        part,
    };
    if let Some(page) = job.outline.teacher {
        flow.heading(2, &job.outline.pages[page].prose.title, None)?;
        body::teacher_page(flow, chapters, page)?;
    }
    explain_diagrams(flow)?;
    let mut lesson_opening = match job.outline.teacher {
        Some(_) => Opening::NewPage,
        None => Opening::RunOn,
    };
    for chapter in chapters.iter().filter(|chapter| has_key(chapter)) {
        if job.outline.has_teacher_pages() {
            key.row.finish(flow)?;
            open_lesson(flow, chapters, chapter, lesson_opening)?;
            lesson_opening = Opening::NewPage;
        } else if job.has_class_sets() {
            key.row.finish(flow)?;
            set_heading(flow, chapter)?;
        }
        for &numbered in &chapter.tasks {
            key.answer(flow, numbered)?;
        }
    }
    key.row.finish(flow)
}

/// Answers keep to pages of their own, unless the last hints would be left with one to themselves.
fn opening(flow: &Flow) -> Opening {
    let job = flow.job;
    let follows_hints = flow.page_of(Anchor::HalfwayHints).is_some();
    let may_share = follows_hints && job.options.is_full_booklet() && !job.options.bound;
    if may_share && flow.room_left() > 0.7 * flow.room() && !job.outline.has_teacher_pages() {
        Opening::RunOn
    } else {
        Opening::Chapter
    }
}

/// Which sheet a key of its own belongs to, in words that the sheet has too.
fn sheet_name(job: &Job) -> Vec<Run> {
    let mut runs = vec![Run::bold(&job.title)];
    if let Some(seed) = &job.seed {
        let mark = job.words.direction().mark();
        let seed = say!(job.words, "print-seed", seed = seed.number.to_string());
        runs.push(Run::plain(format!("{mark} · {seed}")));
    }
    runs
}

fn explain_diagrams(flow: &mut Flow) -> Result<(), PrintFault> {
    let job = flow.job;
    let has_arrows = |task: &Task| task.plan.is_none() && task.solution().is_some();
    if has_numbered_jumps(job) && job.tasks().any(has_arrows) {
        let text = [Run::plain(say!(job.words, "print-arrows-key"))];
        in_small_print(flow, |flow| flow.paragraph(&text, flow.column, ROOT))?;
        flow.skip(0.9);
    }
    Ok(())
}

fn has_key(chapter: &Chapter) -> bool {
    !chapter.tasks.is_empty() || chapter.teacher_page().is_some()
}

/// Each chapter of a teacher's key has its own pages, so that it can be copied by itself.
fn open_lesson(
    flow: &mut Flow,
    chapters: &[Chapter],
    chapter: &Chapter,
    opening: Opening,
) -> Result<(), PrintError> {
    let job = flow.job;
    let teacher = chapter.teacher_page();
    let title = match teacher {
        Some(page) => job.outline.pages[page].prose.title.clone(),
        None => sheets::title(job, chapter),
    };
    flow.section(&title, None, opening)?;
    if let Some(page) = teacher {
        body::teacher_page(flow, chapters, page)?;
        if !chapter.tasks.is_empty() {
            flow.heading(2, &say!(job.words, "print-answers"), None)?;
        }
    }
    Ok(())
}

fn in_small_print<T>(flow: &mut Flow, put: impl FnOnce(&mut Flow) -> T) -> T {
    let usual = flow.size;
    flow.size = flow.small(SMALL_PRINT);
    let result = put(flow);
    flow.size = usual;
    result
}

struct Key {
    row: Row,
    part: BookletPart,
}

impl Key {
    fn answer(&mut self, flow: &mut Flow, numbered: Numbered) -> Result<(), PrintError> {
        let job = flow.job;
        let mut tile = self.tile(job, numbered);
        match numbered.task.solution() {
            Some(_) if !has_diagrams(job) => return self.row.push(flow, tile),
            Some(solution) if has_numbered_jumps(job) && numbered.task.plan.is_none() => {
                tile.most_lines = 2;
                tile.strip = jump_strip(flow, solution);
                return self.row.push(flow, tile);
            }
            _ => {}
        }
        self.row.finish(flow)?;
        long_answer(flow, tile, numbered)
            .map_err(|fault| fault.blame(Culprit::Task(numbered.index)))
    }

    /// An answer's heading and notation.
    fn tile(&self, job: &Job, numbered: Numbered) -> Tile {
        let mut heading = numbered.title(job);
        if let Some(title) = &numbered.task.title {
            heading = format!("{heading} · {title}");
        }
        let mut references = Vec::new();
        if self.part == BookletPart::Puzzles {
            references.push(("print-puzzle-on", Anchor::Puzzle(numbered.index)));
        }
        let is_under_heading = job.has_class_sets() || job.outline.has_teacher_pages();
        Tile {
            heading,
            level: Some(if is_under_heading { 3 } else { 2 }),
            anchor: Anchor::Answer(numbered.index),
            references,
            text: match numbered.task.solution() {
                Some(solution) => prose::notation(solution, job.labelling().scheme()),
                None => vec![Run::plain(say!(job.words, "impossible"))],
            },
            most_lines: 1,
            strip: Strip::default(),
            task: numbered.index,
        }
    }
}

/// On a page too small for legible diagrams, the notation stands alone.
fn jump_strip(flow: &Flow, solution: &Solution) -> Strip {
    let job = flow.job;
    let scenes = jump_scenes(solution, job.labelling().scheme(), &job.words);
    let pitch = LARGEST_PITCH.min(flow.column.width / PITCHES_TO_A_LINE);
    let strip = Strip::new(flow, scenes, pitch);
    if strip.fits(flow, flow.column) {
        strip
    } else {
        Strip::default()
    }
}

/// A plan, a proof, or a diagram for each step, across the page.
fn long_answer(flow: &mut Flow, tile: Tile, numbered: Numbered) -> Result<(), PrintFault> {
    let job = flow.job;
    let labelling = job.labelling();
    let column = flow.column;
    let heading = 4.0 * flow.size;
    match (&numbered.task.answer, &numbered.task.plan) {
        (Answer::Solved(_), Some(plan)) => {
            flow.need(heading + plans::overview_height(flow, plan));
            tiles::put_alone(flow, tile)?;
            in_small_print(flow, |flow| plans::put(flow, plan, labelling, column, ROOT))?;
        }
        (Answer::Solved(solution), None) => {
            flow.need(heading + gallery::step_height(flow, solution, labelling));
            tiles::put_alone(flow, tile)?;
            gallery::steps(flow, solution, labelling, column, ROOT)?;
        }
        (Answer::Impossible(impossibility), _) => {
            let proof = explain_proof(impossibility, labelling.scheme(), &job.words);
            flow.need(2.0 * heading);
            tiles::put_alone(flow, tile)?;
            in_small_print(flow, |flow| {
                prose::blocks(flow, &proof, labelling, column, ROOT)
            })?;
        }
    }
    flow.skip(0.7);
    Ok(())
}
