//! Documents on paper.

use krilla::tagging::ListNumbering;

use super::flow::Flow;
use super::gallery::{self, Gallery, PROSE_PITCH};
use super::headings::Opening;
use super::line::height;
use super::page::{Align, Anchor, Column, Ink};
use super::strip::{Strip, jump_scenes};
use super::tags::{Element, ROOT, Tag};
use super::text::{Face, UNLIMITED};
use super::{MM, PrintFault, ProsePage, plans, table};
use crate::document::{Block, Picture, Run};
use crate::draw::{Figure, Labelling, PITCH, Point};
use crate::notation::{Scheme, play};
use crate::rules::Solution;

const REPLAY_PITCH: f64 = 4.8 * MM;

pub fn page(flow: &mut Flow, page: &ProsePage, index: usize) -> Result<(), PrintFault> {
    // The contents keep their page, but the tips may follow on from the rules.
    let opening = match index {
        0 => Opening::NewPage,
        _ => Opening::RunOn,
    };
    flow.section(&page.title, Some(Anchor::Prose(index)), opening)?;
    blocks(
        flow,
        &page.blocks,
        Labelling::Coordinates,
        flow.column,
        ROOT,
    )
}

pub fn italic(text: &str) -> [Run; 1] {
    [Run {
        is_italic: true,
        ..Run::plain(text)
    }]
}

/// A heading has one style throughout, but keeps its links.
fn embolden(runs: &[Run]) -> Vec<Run> {
    let bold = |run: &Run| Run {
        link: run.link.clone(),
        is_code: run.is_code,
        ..Run::bold(&run.text)
    };
    runs.iter().map(bold).collect()
}

pub fn blocks(
    flow: &mut Flow,
    all: &[Block],
    labelling: Labelling,
    column: Column,
    parent: Element,
) -> Result<(), PrintFault> {
    for (index, block) in all.iter().enumerate() {
        keep_with_figures(flow, &all[index..], labelling, column)?;
        match block {
            Block::Heading(level, runs, _) if parent == ROOT => {
                flow.linked_heading((*level as u16).max(2), &embolden(runs), None)?;
                continue;
            }
            Block::Heading(_, runs, _) => {
                flow.paragraph(&embolden(runs), column, parent)?;
            }
            Block::Paragraph(runs) => flow.paragraph(runs, column, parent)?,
            Block::Code(text) => {
                let runs = [Run::plain(text.trim_end())];
                flow.paragraph(&runs, column.indented(flow.size), parent)?;
            }
            Block::List(first, items) => list(flow, *first, items, column, parent)?,
            Block::Quote(inner) => {
                let quote = flow.element(Tag::Quote, parent);
                blocks(
                    flow,
                    inner,
                    labelling,
                    column.indented(2.0 * flow.size),
                    quote,
                )?;
                continue;
            }
            Block::Table(rows) => table::put(flow, rows, column, parent)?,
            Block::Rule => flow.rule(column, flow.y.min(flow.bottom), 0.4),
            Block::Picture(picture) => put_picture(flow, picture, column, parent)?,
            Block::Figures(row) => {
                Gallery::in_prose(labelling, row).put(flow, row, column, parent)?
            }
            Block::Replay(solution, caption) => {
                replay(flow, solution, caption, labelling, column, parent)?;
            }
            Block::Plan(plan, caption) => {
                let height = plans::overview_height(flow, plan);
                caption_above(flow, caption, height, column, parent)?;
                plans::put(flow, plan, labelling, column, parent)?;
            }
            // These are things to click on.
            Block::Puzzles(_) | Block::Duotaire(..) => continue,
        }
        flow.skip(0.7);
    }
    Ok(())
}

/// A solution's moves, each kept on one line.
pub fn notation(solution: &Solution, scheme: Scheme) -> Vec<Run> {
    let mut runs = Vec::new();
    for text in play::moves(solution.puzzle().board(), solution.steps(), scheme) {
        runs.push(Run {
            is_code: true,
            ..Run::plain(text)
        });
        runs.push(Run::plain("  "));
    }
    runs
}

/// It stays with so much height of what it is about.
fn caption_above(
    flow: &mut Flow,
    caption: &str,
    height: f64,
    column: Column,
    parent: Element,
) -> Result<(), PrintFault> {
    flow.need(height + 4.5 * flow.size);
    if !caption.is_empty() {
        flow.paragraph(&italic(caption), column, parent)?;
        flow.skip(0.3);
    }
    Ok(())
}

/// The start with the names of its holes, then the numbered jumps, and under them the notation.
fn replay(
    flow: &mut Flow,
    solution: &Solution,
    caption: &str,
    labelling: Labelling,
    column: Column,
    parent: Element,
) -> Result<(), PrintFault> {
    let words = &flow.job.words;
    let scheme = labelling.scheme();
    let mut scenes = vec![Figure::start(solution.puzzle()).scene(caption, labelling, words)];
    scenes.extend(jump_scenes(solution, scheme, words));
    let strip = Strip::new(flow, scenes, REPLAY_PITCH);
    if labelling == Labelling::Numbers || !strip.fits(flow, column) {
        let height = gallery::step_height(flow, solution, labelling);
        caption_above(flow, caption, height, column, parent)?;
        return gallery::steps(flow, solution, labelling, column, parent);
    }
    caption_above(flow, caption, strip.size().y, column, parent)?;
    strip.put(flow, column, Align::Centre, parent);
    let runs = notation(solution, scheme);
    let lines = flow.set_runs(&runs, Face::Text, flow.small(0.85), column.width)?;
    let element = flow.element(Tag::Paragraph, parent);
    flow.flow_lines(&lines, column, Align::Centre, element);
    Ok(())
}

/// A heading or a paragraph stays with the pictures that it introduces.
fn keep_with_figures(
    flow: &mut Flow,
    coming: &[Block],
    labelling: Labelling,
    column: Column,
) -> Result<(), PrintFault> {
    let (heading, rest) = match coming {
        [Block::Heading(..), rest @ ..] => (4.0 * flow.size, rest),
        _ => (0.0, coming),
    };
    let [Block::Paragraph(runs), Block::Figures(row), ..] = rest else {
        return Ok(());
    };
    let Some((figure, _)) = row.first() else {
        return Ok(());
    };
    let lines = flow.set_runs(runs, Face::Text, flow.size, column.width)?;
    let diagram = Figure::size(&figure.board, labelling).y * PROSE_PITCH / PITCH;
    let whole = height(&lines) + heading + diagram + 5.0 * flow.size;
    if flow.can_keep_together(whole) {
        flow.need(whole);
    }
    Ok(())
}

fn list(
    flow: &mut Flow,
    first: Option<u64>,
    items: &[Vec<Block>],
    column: Column,
    parent: Element,
) -> Result<(), PrintFault> {
    let numbering = match first {
        Some(_) => ListNumbering::Decimal,
        None => ListNumbering::Disc,
    };
    let mark = flow.job.words.direction().mark();
    let list = flow.element(Tag::List(numbering), parent);
    for (index, content) in (0..).zip(items) {
        let item = flow.element(Tag::Item, list);
        let label = flow.element(Tag::Label, item);
        let body = flow.element(Tag::Body, item);
        let marker = match first {
            Some(first) => format!("{mark}{}.{mark}", first + index),
            None => "•".into(),
        };
        let marker = flow.set(&marker, Face::Bold, flow.size, UNLIMITED)?;
        flow.need(2.0 * height(&marker));
        flow.put_lines(&marker, column, flow.y, Align::Start, Some(label));
        let beside = column.indented(1.8 * flow.size);
        blocks(flow, content, Labelling::Coordinates, beside, body)?;
        flow.skip(if content.is_empty() { 1.4 } else { -0.35 });
    }
    flow.skip(-0.35);
    Ok(())
}

fn put_picture(
    flow: &mut Flow,
    picture: &Picture,
    column: Column,
    parent: Element,
) -> Result<(), PrintFault> {
    // A picture that PDF cannot hold is given by its description.
    let Some(loaded) = flow.image(picture)? else {
        return flow.paragraph(&italic(&picture.description), column, parent);
    };
    // As on a screen, it is never drawn larger than its pixels.
    let (pixels_across, _) = loaded.image.size();
    let width = column.width.min(0.75 * f64::from(pixels_across));
    let size = loaded.size_within(Point::new(width, 0.45 * flow.room()));
    flow.need(size.y);
    let element = flow.element(Tag::Figure(picture.description.clone()), parent);
    let at = Point::new(column.x(size.x, Align::Centre), flow.y);
    flow.put(at, Ink::Picture(loaded, size), Some(element));
    flow.y += size.y;
    Ok(())
}
