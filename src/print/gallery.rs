//! Diagrams in rows, each over its caption.

use super::flow::Flow;
use super::line::height;
use super::page::{Align, Column};
use super::strip::TALLEST;
use super::tags::Element;
use super::text::Face;
use super::{LEAST_TYPE, MM, PrintFault};
use crate::draw::{Figure, Labelling, PITCH, Point, Scene};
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
    flow.small(0.8)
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

    /// A plan's stages, whose captions name holes.
    pub fn of_stages(labelling: Labelling) -> Self {
        Self {
            labelling,
            pitch: 3.6 * MM,
            caption_ems: 12.0,
            align: Align::Start,
        }
    }

    /// Coordinates would be unreadable at the size of a step's diagram, and its arrow needs none.
    fn of_steps(labelling: Labelling) -> Self {
        let (labelling, millimetres) = match labelling {
            Labelling::Numbers => (Labelling::Numbers, 5.9),
            Labelling::Coordinates | Labelling::None => (Labelling::None, 3.1),
        };
        Self {
            labelling,
            pitch: millimetres * MM,
            caption_ems: 5.6,
            align: Align::Start,
        }
    }

    fn measure(self, flow: &Flow, scenes: &[Scene], column: Column) -> Measures {
        let mut extent = Point::default();
        let mut legible: f64 = 0.0;
        for scene in scenes {
            extent = Point::new(extent.x.max(scene.size.x), extent.y.max(scene.size.y));
            legible = legible.max(scene.scale_for_type(LEAST_TYPE));
        }
        let wanted = legible.max(flow.enlarged(self.pitch) / PITCH);
        // A diagram may shrink a little to let one more into the row.
        let narrowest = extent.x * legible.max(0.92 * wanted);
        let cell = narrowest.max(self.caption_ems * caption_size(flow));
        let mut per_row = (((column.width + gap(flow)) / (cell + gap(flow))) as usize).max(1);
        if self.align == Align::Centre {
            let rows = scenes.len().div_ceil(per_row).max(1);
            per_row = scenes.len().div_ceil(rows).max(1);
        }
        let share = column.part(0, per_row, gap(flow)).width;
        let modest = legible.max(0.6 * flow.room() / extent.y);
        let scale = wanted
            .min(modest)
            .min(share / extent.x)
            .min(TALLEST * flow.room() / extent.y);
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
                flow.put_scene(&scene, measures.scale, cell, top, parent);
                let (_, caption) = &figures[index];
                let mut y = top + tallest;
                if !caption.is_empty() {
                    let lines = flow.set(caption, Face::Text, size, width)?;
                    y = flow.put_paragraph(&lines, cell, y, Align::Centre, parent);
                }
                end = end.max(y);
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
        let caption = flow.set(&scene.title, Face::Text, size, measures.cell_width)?;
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
    let end = say!(flow.job.words, "the-end");
    let figures = Figure::captioned_steps(solution, labelling.scheme(), &end);
    Gallery::of_steps(labelling).put(flow, &figures, column, parent)
}

/// About how much room the first row of [`steps`] takes.
pub fn step_height(flow: &Flow, solution: &Solution, labelling: Labelling) -> f64 {
    let gallery = Gallery::of_steps(labelling);
    let extent = Figure::size(solution.puzzle().board(), gallery.labelling);
    extent.y * flow.enlarged(gallery.pitch) / PITCH + 2.0 * flow.size
}
