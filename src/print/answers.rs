//! The answer key.

use super::chapters::{Chapter, Numbered};
use super::flow::Flow;
use super::line::height;
use super::page::{Align, Anchor};
use super::tags::ROOT;
use super::text::Face;
use super::{Answer, BookletPart, Culprit, Job, PrintError, PrintFault, gallery, prose};
use crate::document::{Run, explain_proof};
use crate::notation::play;
use crate::rules::Solution;
use crate::words::say;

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

pub fn key(flow: &mut Flow, chapters: &[Chapter], part: BookletPart) -> Result<(), PrintError> {
    let title = say!(flow.job.words, "print-answers");
    flow.heading(1, &title, Some(Anchor::Answers))?;
    if part == BookletPart::Answers {
        flow.paragraph(&sheet_name(flow.job), flow.column, ROOT)?;
        flow.skip(1.2);
    }
    for chapter in chapters {
        set_heading(flow, chapter)?;
        for &numbered in &chapter.tasks {
            answer(flow, numbered).map_err(|fault| fault.blame(Culprit::Task(numbered.index)))?;
        }
    }
    Ok(())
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

fn answer(flow: &mut Flow, numbered: Numbered) -> Result<(), PrintFault> {
    let job = flow.job;
    answer_heading(flow, numbered)?;
    match &numbered.task.answer {
        Answer::Solved(solution) => {
            flow.paragraph(&moves(job, solution), flow.column, ROOT)?;
            if has_diagrams(job) {
                gallery::steps(flow, solution, job.labelling(), flow.column, ROOT)?;
            }
        }
        Answer::Impossible(impossibility) => {
            let proof = explain_proof(impossibility, job.labelling().scheme(), &job.words);
            prose::blocks(flow, &proof, job.labelling(), flow.column, ROOT)?;
        }
    }
    flow.skip(if has_diagrams(job) { 1.1 } else { 0.6 });
    Ok(())
}

/// It starts a new page if that keeps the answer in one piece.
fn answer_heading(flow: &mut Flow, numbered: Numbered) -> Result<(), PrintFault> {
    let job = flow.job;
    let column = flow.column;
    let mut name = say!(job.words, "puzzle-number", number = numbered.number);
    if let Some(title) = &numbered.task.title {
        name = format!("{name} · {title}");
    }
    let facts = match numbered.task.solution() {
        Some(solution) => job.words.lengths(solution),
        None => say!(job.words, "impossible"),
    };
    let mark = job.words.direction().mark();
    let runs = [Run::bold(&name), Run::plain(format!("   {mark}{facts}"))];
    let beside_reference = column.width - 6.0 * flow.size;
    let heading = flow
        .typesetter
        .set(&runs, Face::Text, flow.size, beside_reference)?;

    let mut whole = height(&heading) + 4.5 * flow.size;
    if let Some(solution) = numbered.task.solution()
        && has_diagrams(job)
    {
        whole += gallery::steps_height(flow, solution, job.labelling());
    }
    if flow.can_keep_together(whole) {
        flow.need(whole);
    } else {
        flow.need(16.0 * flow.size);
    }
    flow.anchor(Anchor::Answer(numbered.index), flow.y);
    let level = if job.has_class_sets() { 3 } else { 2 };
    let element = flow.heading_element(level, &name);
    let parts = vec![("print-puzzle-on", Anchor::Puzzle(numbered.index))];
    flow.put_references(parts, column, flow.y + 0.3 * flow.size, Align::End);
    flow.flow_lines(&heading, column, Align::Start, element);
    Ok(())
}

fn moves(job: &Job, solution: &Solution) -> Vec<Run> {
    let board = solution.puzzle().board();
    let mut runs = Vec::new();
    for text in play::moves(board, solution.steps(), job.labelling().scheme()) {
        runs.push(Run {
            is_code: true,
            ..Run::plain(text)
        });
        runs.push(Run::plain("  "));
    }
    runs
}
