//! Hints: the first jumps, and then the halfway pictures on a page of their own, so that one does
//! not give away the other.

use super::PrintFault;
use super::answers::set_heading;
use super::chapters::{Chapter, Numbered};
use super::flow::Flow;
use super::gallery::Gallery;
use super::page::{Align, Anchor, Column};
use super::tags::ROOT;
use super::text::Face;
use crate::document::Run;
use crate::draw::Figure;
use crate::rules::Solution;
use crate::words::{Argument, say};

type Solvable<'a> = (Numbered<'a>, &'a Solution);

pub fn all(flow: &mut Flow, chapters: &[Chapter]) -> Result<(), PrintFault> {
    let words = &flow.job.words;
    let parts: Vec<&[Chapter]> = if flow.job.has_class_sets() {
        chapters.chunks(1).collect()
    } else {
        vec![chapters]
    };
    flow.heading(
        1,
        &say!(words, "print-hints-first"),
        Some(Anchor::FirstHints),
    )?;
    for part in &parts {
        set_heading(flow, &part[0])?;
        first_jumps(flow, &solvable(part))?;
    }
    flow.heading(
        1,
        &say!(words, "print-hints-halfway"),
        Some(Anchor::HalfwayHints),
    )?;
    for part in &parts {
        set_heading(flow, &part[0])?;
        halfway_pictures(flow, &solvable(part))?;
    }
    Ok(())
}

fn solvable<'a>(chapters: &[Chapter<'a>]) -> Vec<Solvable<'a>> {
    chapters
        .iter()
        .flat_map(|chapter| &chapter.tasks)
        .filter_map(|&numbered| Some((numbered, numbered.task.solution()?)))
        .collect()
}

fn first_jumps(flow: &mut Flow, tasks: &[Solvable]) -> Result<(), PrintFault> {
    let per_row = ((flow.column.width / (15.0 * flow.size)) as usize).max(1);
    for row in tasks.chunks(per_row) {
        flow.need(3.2 * flow.size);
        for (place, &task) in row.iter().enumerate() {
            first_jump(flow, task, flow.column.part(place, per_row, flow.size))?;
        }
        flow.skip(3.4);
        flow.y = flow.y.max(flow.top + 3.4 * flow.size);
    }
    Ok(())
}

fn first_jump(
    flow: &mut Flow,
    (numbered, solution): Solvable,
    column: Column,
) -> Result<(), PrintFault> {
    let first = &solution.steps()[..solution.jumps().min(1)];
    let scheme = flow.job.labelling().scheme();
    let jump = Argument::Notation(scheme.write_move(solution.puzzle().board(), first));
    let runs = [
        Run::bold(format!("{}  ", numbered.number)),
        Run::plain(say!(flow.job.words, "print-start-with", jump = jump)),
    ];
    let lines = flow
        .typesetter
        .set(&runs, Face::Text, flow.size, column.width)?;
    flow.anchor(Anchor::FirstHint(numbered.index), flow.y);
    let y = flow.put_paragraph(&lines, column, flow.y, Align::Start, ROOT);
    let parts = vec![
        ("print-puzzle-on", Anchor::Puzzle(numbered.index)),
        ("print-halfway-on", Anchor::HalfwayHint(numbered.index)),
    ];
    flow.put_references(parts, column, y, Align::Start);
    Ok(())
}

fn halfway_pictures(flow: &mut Flow, tasks: &[Solvable]) -> Result<(), PrintFault> {
    let mut figures = Vec::new();
    for (numbered, solution) in tasks {
        let count = solution.jumps() / 2;
        let figure = Figure {
            position: solution.positions()[count],
            ..Figure::start(solution.puzzle())
        };
        let number = numbered.number;
        let caption = say!(
            flow.job.words,
            "print-halfway",
            number = number,
            count = count
        );
        figures.push((figure, caption));
    }
    let add_references = |flow: &mut Flow, place: usize, column: Column, y: f64| {
        let (numbered, _) = tasks[place];
        flow.anchor(Anchor::HalfwayHint(numbered.index), flow.y);
        let parts = vec![
            ("print-puzzle-on", Anchor::Puzzle(numbered.index)),
            ("print-answer-on", Anchor::Answer(numbered.index)),
        ];
        flow.put_references(parts, column, y, Align::Centre) + 0.4 * flow.size
    };
    let gallery = Gallery::of_hints(flow.job.labelling());
    gallery.put_with(flow, &figures, flow.column, ROOT, add_references)
}
