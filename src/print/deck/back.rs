//! The back of a card: the answer, or else a hint, or else the deck's name.

use super::diagrams::{Diagrams, GAP};
use super::front::put_figure;
use super::side::{Panel, Side};
use crate::document::{Block, Run, explain_proof};
use crate::draw::{Figure, Labelling, Point};
use crate::print::chapters::Numbered;
use crate::print::flow::Flow;
use crate::print::line::{Lines, height};
use crate::print::page::{Align, Ink};
use crate::print::tags::ROOT;
use crate::print::text::Face;
use crate::print::{Answer, Answers, LEAST_TYPE, PrintFault, hints, prose};
use crate::proof::Impossibility;
use crate::rules::Solution;
use crate::search::Plan;
use crate::words::say;

pub fn put(flow: &mut Flow, side: Side, numbered: Numbered) -> Result<(), PrintFault> {
    let job = flow.job;
    let task = numbered.task;
    let title = numbered.title(job);
    let hinted = task.solution_to_hint().filter(|_| job.options.hints);
    let label = match (job.options.answers, hinted) {
        (Answers::Back, _) => say!(job.words, "print-card-answer"),
        (_, Some(_)) => say!(job.words, "print-card-hint"),
        (_, None) => return put_plain(flow, side, Figure::bare(task.puzzle().board())),
    };
    side.put_heading(
        flow,
        &numbered.number.to_string(),
        &format!("{title} · {label}"),
    )?;
    side.put_label(flow, &label, 0.0)?;
    let panel = side.put_panel(flow);
    if let Answer::Impossible(proof) = &task.answer {
        put_proof(flow, side, panel, proof)?;
    } else if let Some(solution) = task.solution() {
        match job.options.answers {
            Answers::Back => put_solution(flow, side, panel, solution, task.plan.as_ref())?,
            Answers::Separate | Answers::None => put_hint(flow, side, panel, solution)?,
        }
    }
    side.put_foot(flow, &job.title)
}

/// Nothing here tells one card from another.
fn put_plain(flow: &mut Flow, side: Side, board: Figure) -> Result<(), PrintFault> {
    let job = flow.job;
    side.put_heading(flow, &job.title, &job.title)?;
    let panel = side.put_panel(flow);
    let room = panel.size().times(0.75);
    if let Some(logo) = flow.logo()? {
        let size = logo.size_within(room);
        let at = Point::new(panel.column.x(size.x, Align::Centre), panel.top_for(size.y));
        flow.put(at, Ink::Picture(logo, size), None);
    } else {
        let scene = board.scene("", Labelling::None, &job.words);
        let scale = scene.size.scale_within(room);
        let y = panel.top_for(scene.size.y * scale);
        flow.put_scene(&scene, scale, panel.column, y, ROOT);
    }
    Ok(())
}

fn put_hint(
    flow: &mut Flow,
    side: Side,
    mut panel: Panel,
    solution: &Solution,
) -> Result<(), PrintFault> {
    let hint = hints::first_jump(flow.job, solution);
    let lines = flow.set(&hint, Face::Bold, side.size, panel.column.width)?;
    panel.bottom -= height(&lines);
    flow.put_paragraph(&lines, panel.column, panel.bottom, Align::Centre, ROOT);
    put_figure(
        flow,
        side,
        panel,
        Figure::steps(solution).swap_remove(0),
        "",
    )
}

/// The largest type, from a size down, at which some text fits in a panel.
fn fitted(
    flow: &mut Flow,
    runs: &[Run],
    face: Face,
    largest: f64,
    panel: Panel,
) -> Result<Option<Lines>, PrintFault> {
    for size in (LEAST_TYPE as u32..=largest as u32).rev() {
        let lines = flow.set_runs(runs, face, size.into(), panel.column.width)?;
        if height(&lines) <= panel.size().y {
            return Ok(Some(lines));
        }
    }
    Ok(None)
}

/// The moves in notation, under their diagrams or else their plan's overview, if either has room.
fn put_solution(
    flow: &mut Flow,
    side: Side,
    panel: Panel,
    solution: &Solution,
    plan: Option<&Plan>,
) -> Result<(), PrintFault> {
    let job = flow.job;
    let mut runs = prose::notation(solution, job.labelling().scheme());
    runs.pop();
    if !job.options.short_answers {
        let diagrams = Diagrams::of(job, solution, side);
        for size in [side.size, LEAST_TYPE] {
            let moves = flow.set_runs(&runs, Face::Text, size, panel.column.width)?;
            let above = Panel {
                bottom: panel.bottom - height(&moves) - GAP,
                ..panel
            };
            if diagrams.put(flow, above) || plan.is_some_and(|plan| put_overview(flow, above, plan))
            {
                flow.put_paragraph(
                    &moves,
                    panel.column,
                    above.bottom + GAP,
                    Align::Centre,
                    ROOT,
                );
                return Ok(());
            }
        }
    }
    let moves =
        fitted(flow, &runs, Face::Text, 1.6 * side.size, panel)?.ok_or(PrintFault::CardTooSmall)?;
    let top = panel.top_for(height(&moves));
    flow.put_paragraph(&moves, panel.column, top, Align::Centre, ROOT);
    Ok(())
}

/// Puts a plan in one picture, and tells whether that fits.
fn put_overview(flow: &mut Flow, panel: Panel, plan: &Plan) -> bool {
    let scene = Figure::overview(plan).scene("", Labelling::None, &flow.job.words);
    let scale = scene.size.scale_within(panel.size());
    let fits = scale >= scene.scale_for_type(LEAST_TYPE);
    if fits {
        let y = panel.top_for(scene.size.y * scale);
        flow.put_scene(&scene, scale, panel.column, y, ROOT);
    }
    fits
}

/// A card has no room for a whole proof, so it has the paragraph that gives the reason in short.
fn put_proof(
    flow: &mut Flow,
    side: Side,
    panel: Panel,
    proof: &Impossibility,
) -> Result<(), PrintFault> {
    let job = flow.job;
    let mut runs = vec![Run::bold(say!(job.words, "impossible")), Run::plain("\n")];
    if let [Block::Paragraph(reason), ..] =
        &explain_proof(proof, job.labelling().scheme(), &job.words)[..]
    {
        runs.extend(reason.iter().cloned());
    }
    let lines =
        fitted(flow, &runs, Face::Text, side.size + 2.0, panel)?.ok_or(PrintFault::CardTooSmall)?;
    let top = panel.top_for(height(&lines));
    flow.put_paragraph(&lines, panel.column, top, Align::Centre, ROOT);
    Ok(())
}
