//! Documents on paper.

use super::MM;
use super::flow::{Align, Anchor, Column, Element, Flow, Ink, ROOT, Tag};
use super::text::{Face, Lines, height};
use crate::collection::Page;
use crate::diagnostic::Problem;
use crate::document::{Block, Picture, Run, plain_text};
use crate::draw::{Figure, Labelling, Mark, PITCH, Point};
use crate::rules::Solution;
use crate::words::say;

pub fn page(flow: &mut Flow, page: &Page) -> Result<(), Problem> {
    let heading = flow.heading(
        1,
        &page.title,
        Some(Anchor::Section(format!("page {}", page.id))),
    );
    heading
        .and_then(|()| {
            blocks(
                flow,
                &page.blocks,
                Labelling::Coordinates,
                flow.column,
                ROOT,
            )
        })
        .map_err(|problem| problem.at(&page.place))
}

pub fn blocks(
    flow: &mut Flow,
    all: &[Block],
    labelling: Labelling,
    column: Column,
    parent: Element,
) -> Result<(), Problem> {
    for (index, block) in all.iter().enumerate() {
        // A heading or a paragraph stays with the pictures that it introduces.
        if let [Block::Paragraph(runs), Block::Figures(row), ..]
        | [
            Block::Heading(..),
            Block::Paragraph(runs),
            Block::Figures(row),
            ..,
        ] = &all[index..]
        {
            let text = height(
                &flow
                    .typesetter
                    .set(runs, Face::Text, flow.size, column.width)?,
            ) + if matches!(block, Block::Heading(..)) {
                4.0 * flow.size
            } else {
                0.0
            };
            let whole = text
                + Figure::size(&row[0].0.board, labelling).y * 5.6 * MM / PITCH
                + 5.0 * flow.size;
            flow.need(if whole < 0.6 * (flow.bottom - flow.top) {
                whole
            } else {
                0.0
            });
        }
        match block {
            Block::Heading(level, runs, _) if parent == ROOT => {
                flow.heading((*level as u16).max(2), &plain_text(runs), None)?;
                continue;
            }
            Block::Heading(_, runs, _) => {
                flow.paragraph(&[Run::bold(plain_text(runs))], column, parent)?
            }
            Block::Paragraph(runs) => flow.paragraph(runs, column, parent)?,
            Block::Code(text) => flow.paragraph(
                &[Run::plain(text.trim_end())],
                column.indented(flow.size),
                parent,
            )?,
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
            Block::Table(rows) => table(flow, rows, column, parent)?,
            Block::Rule => flow.rule(column, flow.y.min(flow.bottom), 0.4),
            Block::Picture(picture) => put_picture(flow, picture, column, parent)?,
            Block::Figures(row) => {
                let is_dense = row.iter().any(|(figure, _)| figure.is_dense());
                figures(
                    flow,
                    row,
                    Gallery {
                        labelling,
                        pitch: MM * if is_dense { 7.0 } else { 5.6 },
                        caption_ems: 14.0,
                        is_centred: true,
                    },
                    column,
                    parent,
                )?;
            }
            Block::Replay(solution, caption) => {
                if !caption.is_empty() {
                    flow.need(14.0 * flow.size);
                    flow.paragraph(
                        &[Run {
                            is_italic: true,
                            ..Run::plain(caption)
                        }],
                        column,
                        parent,
                    )?;
                }
                steps(flow, solution, labelling, column, parent)?;
            }
            // These are things to click on.
            Block::Puzzles(_) | Block::Duotaire(..) => continue,
        }
        flow.skip(0.7);
    }
    Ok(())
}

fn list(
    flow: &mut Flow,
    first: Option<u64>,
    items: &[Vec<Block>],
    column: Column,
    parent: Element,
) -> Result<(), Problem> {
    let list = flow.element(
        Tag::List {
            is_numbered: first.is_some(),
        },
        parent,
    );
    for (index, content) in (0..).zip(items) {
        let item = flow.element(Tag::Item, list);
        let (label, body) = (
            flow.element(Tag::Label, item),
            flow.element(Tag::Body, item),
        );
        let marker = flow.typesetter.plain(
            &first.map_or("•".into(), |first| format!("{}.", first + index)),
            Face::Bold,
            flow.size,
            1e6,
        )?;
        flow.need(2.0 * height(&marker));
        flow.put_lines(&marker, column, flow.y, Align::Start, Some(label));
        blocks(
            flow,
            content,
            Labelling::Coordinates,
            column.indented(1.8 * flow.size),
            body,
        )?;
        flow.skip(if content.is_empty() { 1.4 } else { -0.35 });
    }
    flow.skip(-0.35);
    Ok(())
}

fn table(
    flow: &mut Flow,
    rows: &[Vec<Vec<Run>>],
    column: Column,
    parent: Element,
) -> Result<(), Problem> {
    let (table, size) = (flow.element(Tag::Table, parent), 0.9 * flow.size);
    for (index, cells) in rows.iter().enumerate() {
        let (face, tag) = if index == 0 {
            (Face::Bold, Tag::HeaderCell)
        } else {
            (Face::Text, Tag::Cell)
        };
        let part = |n| column.part(n, cells.len(), 0.6 * size);
        let set: Vec<Lines> = cells
            .iter()
            .map(|runs| flow.typesetter.set(runs, face, size, part(0).width))
            .collect::<Result<_, _>>()?;
        let tallest = set.iter().map(|lines| height(lines)).fold(0.0, f64::max) + 0.6 * size;
        if part(0).width < 2.0 * size || tallest > flow.bottom - flow.top {
            return Err(
                Problem::failure("no-room", "a table does not fit on the page")
                    .hint("use larger paper, or fewer columns"),
            );
        }
        flow.need(tallest);
        let row = flow.element(Tag::Row, table);
        for (n, lines) in set.iter().enumerate() {
            let cell = flow.element(tag.clone(), row);
            flow.put_lines(
                lines,
                part(n),
                flow.y + 0.3 * size,
                Align::Start,
                Some(cell),
            );
        }
        flow.y += tallest;
        flow.rule(column, flow.y, if index == 0 { 0.8 } else { 0.3 });
    }
    Ok(())
}

fn put_picture(
    flow: &mut Flow,
    picture: &Picture,
    column: Column,
    parent: Element,
) -> Result<(), Problem> {
    // A picture that PDF cannot hold, such as an SVG, is given by its description.
    let Some((width, height)) = super::ink::image(picture).map(|image| image.size()) else {
        return flow.paragraph(
            &[Run {
                is_italic: true,
                ..Run::plain(&picture.description)
            }],
            column,
            parent,
        );
    };
    let scale = (column.width / f64::from(width))
        .min(0.45 * (flow.bottom - flow.top) / f64::from(height))
        .min(0.75);
    let size = Point::new(f64::from(width) * scale, f64::from(height) * scale);
    flow.need(size.y);
    let element = flow.element(Tag::Figure(picture.description.clone()), parent);
    flow.put(
        Point::new(column.x(size.x, Align::Centre), flow.y),
        Ink::Picture(picture.clone(), size),
        Some(element),
    );
    flow.y += size.y;
    Ok(())
}

/// How a run of figures is set out.
#[derive(Clone, Copy)]
pub struct Gallery {
    pub labelling: Labelling,
    /// The distance between holes, in ordinary print.
    pub pitch: f64,
    /// The least width for a caption, in its own type size.
    pub caption_ems: f64,
    pub is_centred: bool,
}

impl Gallery {
    /// Coordinates would be unreadable at the size of a step's diagram, and its arrow needs none.
    fn of_steps(labelling: Labelling) -> Self {
        let (labelling, pitch) = if labelling == Labelling::Numbers {
            (labelling, 4.6)
        } else {
            (Labelling::None, 3.1)
        };
        Self {
            labelling,
            pitch: pitch * MM,
            caption_ems: 5.6,
            is_centred: false,
        }
    }

    fn scale(self, flow: &Flow) -> f64 {
        self.pitch / PITCH
            * if flow.job.layout.large_print {
                1.7
            } else {
                1.0
            }
    }

    fn per_row(self, flow: &Flow, extent: Point, column: Column) -> usize {
        let (size, width) = (0.8 * flow.size, 0.92 * extent.x * self.scale(flow));
        (((column.width + 0.9 * size) / (width.max(self.caption_ems * size) + 0.9 * size)) as usize)
            .max(1)
    }
}

/// About how much room [`steps`] takes.
pub fn steps_height(flow: &Flow, solution: &Solution, labelling: Labelling) -> f64 {
    let gallery = Gallery::of_steps(labelling);
    let extent = Figure::size(solution.puzzle().board(), gallery.labelling);
    (solution.jumps() + 1).div_ceil(gallery.per_row(flow, extent, flow.column)) as f64
        * (extent.y * gallery.scale(flow) + 1.7 * flow.size)
}

/// Sets figures in rows, each over its caption. `after` is called with each one's index, column and end.
pub fn figures_with(
    flow: &mut Flow,
    all: &[(Figure, String)],
    gallery: Gallery,
    column: Column,
    parent: Element,
    mut after: impl FnMut(&mut Flow, usize, Column, f64) -> f64,
) -> Result<(), Problem> {
    let (size, words) = (0.8 * flow.size, flow.job.words());
    let (gap, room) = (0.9 * size, flow.bottom - flow.top);
    let scenes: Vec<_> = all
        .iter()
        .map(|(figure, caption)| figure.scene(caption, gallery.labelling, words))
        .collect();
    let extent = scenes.iter().fold(Point::default(), |most, scene| {
        Point::new(most.x.max(scene.size.x), most.y.max(scene.size.y))
    });
    let wanted = gallery.scale(flow);
    let count = gallery.per_row(flow, extent, column);
    let count = if gallery.is_centred {
        all.len().div_ceil(all.len().div_ceil(count).max(1)).max(1)
    } else {
        count
    };
    let scale = wanted
        .min(column.part(0, count, gap).width / extent.x)
        .min(0.6 * room / extent.y);
    let mut scenes = scenes.into_iter().enumerate();
    for row in all.chunks(count) {
        let width = column
            .part(0, count, gap)
            .width
            .min((extent.x * scale).max(30.0 * size));
        let spare = if gallery.is_centred {
            column.width + gap - row.len() as f64 * (width + gap)
        } else {
            0.0
        };
        let captions: Vec<Lines> = row
            .iter()
            .map(|(_, caption)| flow.typesetter.plain(caption, Face::Text, size, width))
            .collect::<Result<_, _>>()?;
        let scenes: Vec<_> = scenes.by_ref().take(row.len()).collect();
        let tallest = scenes
            .iter()
            .map(|(_, scene)| scene.size.y * scale)
            .fold(0.0, f64::max);
        let total = tallest
            + captions
                .iter()
                .map(|lines| height(lines))
                .fold(0.0, f64::max)
            + 1.6 * size;
        if total > room {
            return Err(Problem::failure(
                "no-room",
                "a diagram and its caption do not fit on the page",
            )
            .hint("use larger paper, or a shorter caption"));
        }
        flow.need(total);
        let (top, mut end) = (flow.y + 0.3 * size, flow.y);
        for (place, ((index, scene), caption)) in scenes.into_iter().zip(captions).enumerate() {
            let cell = Column {
                left: column.left + spare / 2.0 + place as f64 * (width + gap),
                width,
            };
            flow.put_scene(scene, scale, cell, top, parent);
            let y = if row[place].1.is_empty() {
                top + tallest
            } else {
                flow.put_paragraph(&caption, cell, top + tallest, Align::Centre, parent)
            };
            end = end.max(after(flow, index, cell, y));
        }
        flow.y = end + 0.4 * size;
    }
    Ok(())
}

fn figures(
    flow: &mut Flow,
    all: &[(Figure, String)],
    gallery: Gallery,
    column: Column,
    parent: Element,
) -> Result<(), Problem> {
    figures_with(flow, all, gallery, column, parent, |_, _, _, end| end)
}

/// A small diagram for each step of a solution.
pub fn steps(
    flow: &mut Flow,
    solution: &Solution,
    labelling: Labelling,
    column: Column,
    parent: Element,
) -> Result<(), Problem> {
    let caption = |(index, figure): (usize, Figure)| match figure.mark {
        Mark::Step(step) => (
            figure.clone(),
            format!(
                "{}. {}",
                index + 1,
                labelling.scheme().write_move(&figure.board, &[step])
            ),
        ),
        _ => (figure, say!(flow.job.words(), "the-end")),
    };
    let all: Vec<_> = Figure::steps(solution)
        .into_iter()
        .enumerate()
        .map(caption)
        .collect();
    figures(flow, &all, Gallery::of_steps(labelling), column, parent)
}
