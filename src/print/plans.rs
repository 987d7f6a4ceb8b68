//! A plan on paper: the overview beside a few words, and then each stage over its caption.

use super::flow::Flow;
use super::gallery::Gallery;
use super::line::height;
use super::page::{Align, Column};
use super::strip::Strip;
use super::tags::Element;
use super::text::Face;
use super::{MM, PrintFault};
use crate::document::{Run, plan_key, plan_summary, stage_stories};
use crate::draw::{Figure, Labelling};
use crate::search::Plan;
use crate::words::say;

const OVERVIEW_PITCH: f64 = 6.4 * MM;
/// The least width for the words beside the overview, in sizes of type.
const NARROWEST_TEXT: f64 = 13.0;

/// Its own numbers say enough, and would clash with those of holes.
fn overview(flow: &Flow, plan: &Plan) -> Strip {
    let words = &flow.job.words;
    let scene = Figure::overview(plan).scene(plan_summary(plan, words), Labelling::None, words);
    Strip::shrunk_to_fit(flow, scene, OVERVIEW_PITCH)
}

pub fn overview_height(flow: &Flow, plan: &Plan) -> f64 {
    overview(flow, plan).size().y
}

pub fn put(
    flow: &mut Flow,
    plan: &Plan,
    labelling: Labelling,
    column: Column,
    parent: Element,
) -> Result<(), PrintFault> {
    let words = &flow.job.words;
    let mut sentences = vec![plan_summary(plan, words), plan_key(words)];
    if plan.has_purge() {
        sentences.push(say!(words, "plan-purges"));
    }
    put_overview(
        flow,
        overview(flow, plan),
        &sentences.join("\n"),
        column,
        parent,
    )?;

    let stories = stage_stories(plan, labelling.scheme(), words).into_iter();
    let stages: Vec<_> = stories
        .map(|story| (story.figure.clone(), story.caption(words)))
        .collect();
    Gallery::of_stages(labelling).put(flow, &stages, column, parent)
}

fn put_overview(
    flow: &mut Flow,
    overview: Strip,
    text: &str,
    column: Column,
    parent: Element,
) -> Result<(), PrintFault> {
    let size = overview.size();
    let beside = column.after(size.x + 2.0 * flow.size);
    if beside.width >= NARROWEST_TEXT * flow.size {
        let lines = flow.set(text, Face::Text, flow.size, beside.width)?;
        if height(&lines) <= size.y {
            flow.need(size.y);
            let top = flow.y + (size.y - height(&lines)) / 2.0;
            flow.put_paragraph(&lines, beside, top, Align::Start, parent);
            overview.put(flow, column, Align::Start, parent);
            return Ok(());
        }
    }
    overview.put(flow, column, Align::Centre, parent);
    flow.paragraph(&[Run::plain(text)], column, parent)?;
    flow.skip(0.5);
    Ok(())
}
