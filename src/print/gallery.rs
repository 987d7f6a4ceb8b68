//! Diagrams in rows, each over its caption.

use super::flow::Flow;
use super::line::height;
use super::page::{Align, Column};
use super::tags::Element;
use super::text::Face;
use super::{MM, PrintFault};
use crate::draw::{Figure, Labelling, Mark, PITCH, Point, Scene};
use crate::rules::Solution;
use crate::words::say;

/// The distance between holes in a diagram among prose.
pub const PROSE_PITCH: f64 = 5.6 * MM;

/// How a run of figures is set out.
#[derive(Clone, Copy)]
pub struct Gallery {
    labelling: Labelling,
    /// The distance between holes, in ordinary print.
    pitch: f64,
    /// The least width for a caption, in its own type size.
    caption_ems: f64,
    /// Centred rows are also evened out, so that the last is not left with one figure.
    align: Align,
}

/// A gallery's measures, fitted to its figures and its column.
struct Measures {
    per_row: usize,
    scale: f64,
    cell_width: f64,
}

fn caption_size(flow: &Flow) -> f64 {
    0.8 * flow.size
}

fn gap(flow: &Flow) -> f64 {
    0.9 * caption_size(flow)
}

impl Gallery {
    pub fn in_prose(labelling: Labelling, row: &[(Figure, String)]) -> Self {
        let is_dense = row.iter().any(|(figure, _)| figure.is_dense());
        Self {
            labelling,
            pitch: if is_dense { 7.0 * MM } else { PROSE_PITCH },
            caption_ems: 14.0,
            align: Align::Centre,
        }
    }

    pub fn of_hints(labelling: Labelling) -> Self {
        Self {
            labelling,
            pitch: 5.0 * MM,
            caption_ems: 14.0,
            align: Align::Start,
        }
    }

    /// Coordinates would be unreadable at the size of a step's diagram, and its arrow needs none.
    fn of_steps(labelling: Labelling) -> Self {
        let (labelling, millimetres) = match labelling {
            Labelling::Numbers => (Labelling::Numbers, 4.6),
            Labelling::Coordinates | Labelling::None => (Labelling::None, 3.1),
        };
        Self {
            labelling,
            pitch: millimetres * MM,
            caption_ems: 5.6,
            align: Align::Start,
        }
    }

    fn wanted_scale(self, flow: &Flow) -> f64 {
        let enlargement = if flow.job.options.large_print {
            1.7
        } else {
            1.0
        };
        self.pitch / PITCH * enlargement
    }

    /// A diagram may shrink a little to let one more into the row.
    fn most_in_row(self, flow: &Flow, extent: Point, column: Column) -> usize {
        let diagram = 0.92 * extent.x * self.wanted_scale(flow);
        let cell = diagram.max(self.caption_ems * caption_size(flow));
        (((column.width + gap(flow)) / (cell + gap(flow))) as usize).max(1)
    }

    fn measure(self, flow: &Flow, scenes: &[Scene], column: Column) -> Measures {
        let mut extent = Point::default();
        for scene in scenes {
            extent = Point::new(extent.x.max(scene.size.x), extent.y.max(scene.size.y));
        }
        let mut per_row = self.most_in_row(flow, extent, column);
        if self.align == Align::Centre {
            let rows = scenes.len().div_ceil(per_row).max(1);
            per_row = scenes.len().div_ceil(rows).max(1);
        }
        let share = column.part(0, per_row, gap(flow)).width;
        let scale = self
            .wanted_scale(flow)
            .min(share / extent.x)
            .min(0.6 * flow.room() / extent.y);
        Measures {
            per_row,
            scale,
            cell_width: share.min((extent.x * scale).max(30.0 * caption_size(flow))),
        }
    }

    pub fn put(
        self,
        flow: &mut Flow,
        figures: &[(Figure, String)],
        column: Column,
        parent: Element,
    ) -> Result<(), PrintFault> {
        self.put_with(flow, figures, column, parent, |_, _, _, end| end)
    }

    /// `below` may add to each figure. It is given the figure's index, its cell and where it ends,
    /// and returns the new end.
    pub fn put_with(
        self,
        flow: &mut Flow,
        figures: &[(Figure, String)],
        column: Column,
        parent: Element,
        mut below: impl FnMut(&mut Flow, usize, Column, f64) -> f64,
    ) -> Result<(), PrintFault> {
        let size = caption_size(flow);
        let scenes: Vec<Scene> = figures
            .iter()
            .map(|(figure, caption)| figure.scene(caption, self.labelling, &flow.job.words))
            .collect();
        let measures = self.measure(flow, &scenes, column);
        let width = measures.cell_width;
        let stride = width + gap(flow);
        let mut scenes = scenes.into_iter().enumerate().peekable();
        while scenes.peek().is_some() {
            let row: Vec<(usize, Scene)> = scenes.by_ref().take(measures.per_row).collect();
            let tallest = make_room(flow, &row, &measures)?;
            let start = column.x(row.len() as f64 * stride - gap(flow), self.align);
            let top = flow.y + 0.3 * size;
            let mut end = flow.y;
            for (place, (index, scene)) in row.into_iter().enumerate() {
                let cell = Column {
                    start: start + place as f64 * stride,
                    width,
                };
                flow.put_scene(scene, measures.scale, cell, top, parent);
                let (_, caption) = &figures[index];
                let mut y = top + tallest;
                if !caption.is_empty() {
                    let lines = flow.typesetter.plain(caption, Face::Text, size, width)?;
                    y = flow.put_paragraph(&lines, cell, y, Align::Centre, parent);
                }
                end = end.max(below(flow, index, cell, y));
            }
            flow.y = end + 0.4 * size;
        }
        Ok(())
    }
}

/// Starts a new page if a row needs one, and returns the height of its tallest diagram.
fn make_room(
    flow: &mut Flow,
    row: &[(usize, Scene)],
    measures: &Measures,
) -> Result<f64, PrintFault> {
    let size = caption_size(flow);
    let mut diagrams: f64 = 0.0;
    let mut captions: f64 = 0.0;
    for (_, scene) in row {
        let caption = flow
            .typesetter
            .plain(&scene.title, Face::Text, size, measures.cell_width)?;
        diagrams = diagrams.max(scene.size.y * measures.scale);
        captions = captions.max(height(&caption));
    }
    let total = diagrams + captions + 1.6 * size;
    if total > flow.room() {
        return Err(PrintFault::FigureTooLarge);
    }
    flow.need(total);
    Ok(diagrams)
}

/// A small diagram for each step of a solution.
pub fn steps(
    flow: &mut Flow,
    solution: &Solution,
    labelling: Labelling,
    column: Column,
    parent: Element,
) -> Result<(), PrintFault> {
    let mut figures = Vec::new();
    for (number, figure) in (1..).zip(Figure::steps(solution)) {
        let caption = match figure.mark {
            Mark::Step(step) => {
                let jump = labelling.scheme().write_move(&figure.board, &[step]);
                format!("{number}. {jump}")
            }
            _ => say!(flow.job.words, "the-end"),
        };
        figures.push((figure, caption));
    }
    Gallery::of_steps(labelling).put(flow, &figures, column, parent)
}

/// About how much room [`steps`] takes.
pub fn steps_height(flow: &Flow, solution: &Solution, labelling: Labelling) -> f64 {
    let gallery = Gallery::of_steps(labelling);
    let extent = Figure::size(solution.puzzle().board(), gallery.labelling);
    let rows = (solution.jumps() + 1).div_ceil(gallery.most_in_row(flow, extent, flow.column));
    rows as f64 * (extent.y * gallery.wanted_scale(flow) + 1.7 * flow.size)
}
