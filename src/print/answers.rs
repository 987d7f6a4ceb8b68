//! Hints and the answer key.

use super::flow::{Align, Anchor, Column, Flow, ROOT, Reference, Tag};
use super::prose::{self, Gallery};
use super::text::{Face, height};
use super::{Chapter, MM, Numbered};
use crate::collection::Answer;
use crate::diagnostic::Problem;
use crate::document::{Run, explain_proof};
use crate::draw::Figure;
use crate::notation::play;
use crate::rules::Solution;
use crate::words::say;

/// With class sets, the numbers repeat, so each set's part needs its name.
fn set_heading(flow: &mut Flow, chapter: &Chapter, level: u16) -> Result<(), Problem> {
    chapter
        .title
        .iter()
        .filter(|_| flow.job.sets.len() > 1)
        .try_for_each(|title| flow.heading(level, title, None))
}

fn solvable<'a>(chapters: &'a [Chapter]) -> Vec<(Numbered<'a>, &'a Solution)> {
    chapters
        .iter()
        .flat_map(|chapter| &chapter.tasks)
        .filter_map(|&numbered| Some((numbered, numbered.task.answer.solution()?)))
        .collect()
}

fn refer(
    flow: &mut Flow,
    parts: Vec<(&'static str, Anchor)>,
    column: Column,
    top: f64,
    align: Align,
) -> f64 {
    let element = flow.element(Tag::Paragraph, ROOT);
    flow.refer(Reference {
        parts,
        column,
        top,
        size: 0.72 * flow.size,
        align,
        element,
    });
    top + flow.size
}

/// The first jumps, and then the halfway pictures on a page of their own, so that one does not give away the other.
pub fn hints(flow: &mut Flow, chapters: &[Chapter]) -> Result<(), Problem> {
    let (words, labelling) = (flow.job.words(), flow.job.labelling());
    let parts: Vec<&[Chapter]> = chapters
        .chunks(if flow.job.sets.len() > 1 {
            1
        } else {
            chapters.len()
        })
        .collect();
    flow.heading(
        1,
        &say!(words, "print-hints-first"),
        Some(Anchor::Section("hints".into())),
    )?;
    for part in &parts {
        set_heading(flow, &part[0], 2)?;
        let count = ((flow.column.width / (15.0 * flow.size)) as usize).max(1);
        for row in solvable(part).chunks(count) {
            flow.need(3.2 * flow.size);
            for (index, (Numbered { number, key, .. }, solution)) in row.iter().enumerate() {
                let column = flow.column.part(index, count, flow.size);
                let jump = labelling.scheme().write_move(
                    solution.puzzle().board(),
                    &solution.steps()[..solution.jumps().min(1)],
                );
                let lines = flow.typesetter.set(
                    &[
                        Run::bold(format!("{number}  ")),
                        Run::plain(say!(words, "print-start-with", jump = jump)),
                    ],
                    Face::Text,
                    flow.size,
                    column.width,
                )?;
                flow.anchor(Anchor::Hint(*key), flow.y);
                let y = flow.put_paragraph(&lines, column, flow.y, Align::Start, ROOT);
                refer(
                    flow,
                    vec![
                        ("print-puzzle-on", Anchor::Puzzle(*key)),
                        ("print-halfway-on", Anchor::Halfway(*key)),
                    ],
                    column,
                    y,
                    Align::Start,
                );
            }
            flow.skip(3.4);
            flow.y = flow.y.max(flow.top + 3.4 * flow.size);
        }
    }

    flow.heading(
        1,
        &say!(words, "print-hints-halfway"),
        Some(Anchor::Section("halfway".into())),
    )?;
    for part in &parts {
        set_heading(flow, &part[0], 2)?;
        let tasks = solvable(part);
        let halfway = |(numbered, solution): &(Numbered, &Solution)| {
            let (puzzle, played) = (solution.puzzle(), solution.jumps() / 2);
            let caption = say!(
                words,
                "print-halfway",
                number = numbered.number,
                count = played
            );
            (
                Figure::start(&puzzle.starting_from(solution.positions()[played])),
                caption,
            )
        };
        let gallery = Gallery {
            labelling,
            pitch: 5.0 * MM,
            caption_ems: 14.0,
            is_centred: false,
        };
        prose::figures_with(
            flow,
            &tasks.iter().map(halfway).collect::<Vec<_>>(),
            gallery,
            flow.column,
            ROOT,
            |flow, index, column, y| {
                let key = tasks[index].0.key;
                flow.anchor(Anchor::Halfway(key), flow.y);
                refer(
                    flow,
                    vec![
                        ("print-puzzle-on", Anchor::Puzzle(key)),
                        ("print-answer-on", Anchor::Answer(key)),
                    ],
                    column,
                    y,
                    Align::Centre,
                ) + 0.4 * flow.size
            },
        )?;
    }
    Ok(())
}

pub fn key(flow: &mut Flow, chapters: &[Chapter]) -> Result<(), Problem> {
    flow.heading(
        1,
        &say!(flow.job.words(), "print-answers"),
        Some(Anchor::Section("answers".into())),
    )?;
    for chapter in chapters {
        set_heading(flow, chapter, 2)?;
        chapter.tasks.iter().try_for_each(|&numbered| {
            answer(flow, numbered).map_err(|problem| problem.at(&numbered.task.place))
        })?;
    }
    Ok(())
}

fn answer(flow: &mut Flow, Numbered { task, number, key }: Numbered) -> Result<(), Problem> {
    let (job, column) = (flow.job, flow.column);
    let (words, scheme) = (job.words(), job.labelling().scheme());
    // A key for a whole class would run to a hundred pages of diagrams.
    let has_diagrams = !job.layout.short_answers && job.sets.len() == 1;
    let name = [say!(words, "puzzle-number", number = number)]
        .into_iter()
        .chain(task.title.clone())
        .collect::<Vec<_>>()
        .join(" · ");
    let facts = task.answer.solution().map_or_else(
        || say!(words, "impossible"),
        |solution| words.lengths(solution),
    );
    let heading = flow.typesetter.set(
        &[Run::bold(&name), Run::plain(format!("   {facts}"))],
        Face::Text,
        flow.size,
        column.width - 6.0 * flow.size,
    )?;
    let diagrams = task
        .answer
        .solution()
        .filter(|_| has_diagrams)
        .map_or(0.0, |solution| {
            prose::steps_height(flow, solution, job.labelling())
        });
    let whole = height(&heading) + 4.5 * flow.size + diagrams;
    flow.need(if whole < 0.6 * (flow.bottom - flow.top) {
        whole
    } else {
        16.0 * flow.size
    });
    flow.anchor(Anchor::Answer(key), flow.y);
    let (top, element) = (
        flow.y,
        flow.heading_element(if job.sets.len() > 1 { 3 } else { 2 }, &name, ROOT),
    );
    refer(
        flow,
        vec![("print-puzzle-on", Anchor::Puzzle(key))],
        column,
        top + 0.3 * flow.size,
        Align::End,
    );
    flow.flow_lines(&heading, column, Align::Start, element);
    match &task.answer {
        Answer::Solved(solution) => {
            let moves = play::moves(task.puzzle.board(), solution.steps(), scheme);
            let runs: Vec<Run> = moves
                .into_iter()
                .flat_map(|text| {
                    [
                        Run {
                            is_code: true,
                            ..Run::plain(text)
                        },
                        Run::plain("  "),
                    ]
                })
                .collect();
            flow.paragraph(&runs, column, ROOT)?;
            if has_diagrams {
                prose::steps(flow, solution, job.labelling(), column, ROOT)?;
            }
        }
        Answer::Impossible(impossibility) => prose::blocks(
            flow,
            &explain_proof(impossibility, scheme, words),
            job.labelling(),
            column,
            ROOT,
        )?,
    }
    flow.skip(if has_diagrams { 1.1 } else { 0.6 });
    Ok(())
}
