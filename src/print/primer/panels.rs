//! Topics in a grid, each under its picture, fitted to one page or one side of a card.

use std::ops::RangeInclusive;

use super::Topic;
use crate::document::Run;
use crate::draw::{Figure, PITCH, Point, Scene};
use crate::print::flow::Flow;
use crate::print::line::{Lines, height};
use crate::print::page::{Align, Column};
use crate::print::tags::ROOT;
use crate::print::text::Face;
use crate::print::{LEAST_TYPE, MM, PrintFault};

const MOST_PICTURES: usize = 9;
const MOST_COLUMNS: usize = 3;
const MOST_ROWS: usize = 5;
const MOST_IN_A_STRIP: usize = 4;
const LEAST_PITCH: f64 = 4.2 * MM;
const LEAST_IN_LARGE_PRINT: f64 = 6.0 * MM;
const LARGEST_PITCH: f64 = 11.0 * MM;
const IN_A_STRIP: RangeInclusive<f64> = 3.3 * MM..=6.0 * MM;
/// In sizes of type, as is the next.
const NARROWEST_PANEL: f64 = 11.0;
const GAP: f64 = 1.5;

/// What there is to fill.
#[derive(Clone, Copy)]
pub struct Space {
    pub column: Column,
    pub height: f64,
    /// The size of type.
    pub size: f64,
}

struct Panel {
    scene: Scene,
    title: Lines,
    text: Lines,
}

/// Some topics with their pictures, and under them the essential others in words alone.
pub struct Panels {
    space: Space,
    columns: usize,
    pitches: RangeInclusive<f64>,
    pictured: Vec<Panel>,
    told: Vec<Lines>,
}

/// Keeps a hole's name at the end of a caption from having a line to itself.
fn with_end_tied(text: &str) -> String {
    match text.rsplit_once(' ') {
        Some((rest, last)) if last.len() <= 4 => format!("{rest}\u{a0}{last}"),
        _ => text.into(),
    }
}

impl Panels {
    /// With as many pictures as are legible, and in full rows if there are several. It gives
    /// nothing if even the words have no room.
    pub fn fit(
        flow: &mut Flow,
        topics: &[Topic],
        space: Space,
    ) -> Result<Option<Self>, PrintFault> {
        for count in (0..=topics.len().min(MOST_PICTURES)).rev() {
            let mut best: Option<Self> = None;
            for columns in count.div_ceil(MOST_ROWS).max(1)..=MOST_COLUMNS.min(count.max(1)) {
                if count < topics.len() && !count.is_multiple_of(columns) {
                    continue;
                }
                let trial = Self::new(flow, topics, count, columns, space)?;
                if trial.fits()
                    && best
                        .as_ref()
                        .is_none_or(|best| trial.scale() >= best.scale())
                {
                    best = Some(trial);
                }
            }
            if best.is_some() {
                return Ok(best);
            }
        }
        Ok(None)
    }

    /// Some captioned figures, with as many to a row as are legible.
    pub fn strip(
        flow: &mut Flow,
        examples: &[(Figure, String)],
        space: Space,
    ) -> Result<Option<Self>, PrintFault> {
        for columns in (1..=examples.len().min(MOST_IN_A_STRIP)).rev() {
            let mut strip = Self::empty(flow, space, columns, IN_A_STRIP);
            for (figure, caption) in examples {
                strip.picture(flow, figure, "", caption)?;
            }
            if strip.fits() {
                return Ok(Some(strip));
            }
        }
        Ok(None)
    }

    fn empty(flow: &Flow, space: Space, columns: usize, usual: RangeInclusive<f64>) -> Self {
        let options = &flow.job.options;
        let pitches = if options.large_print && options.cards.is_none() {
            LEAST_IN_LARGE_PRINT..=LARGEST_PITCH
        } else {
            usual
        };
        Self {
            space,
            columns,
            pitches,
            pictured: Vec::new(),
            told: Vec::new(),
        }
    }

    /// With pictures for so many of the weightiest topics.
    fn new(
        flow: &mut Flow,
        topics: &[Topic],
        count: usize,
        columns: usize,
        space: Space,
    ) -> Result<Self, PrintFault> {
        let mut panels = Self::empty(flow, space, columns, LEAST_PITCH..=LARGEST_PITCH);
        let mut ranking: Vec<usize> = (0..topics.len()).collect();
        ranking.sort_by_cached_key(|&index| topics[index].kind);
        for (index, topic) in topics.iter().enumerate() {
            if let Some((figure, caption)) = topic.examples.last()
                && ranking[..count].contains(&index)
            {
                panels.picture(
                    flow,
                    figure,
                    &topic.title,
                    &format!("{} {caption}", topic.text),
                )?;
            } else if topic.kind.is_essential() {
                let runs = [
                    Run::bold(&topic.title),
                    Run::plain(format!("  {}", topic.text)),
                ];
                let lines = flow.set_runs(&runs, Face::Text, space.size, space.column.width)?;
                panels.told.push(lines);
            }
        }
        Ok(panels)
    }

    fn picture(
        &mut self,
        flow: &mut Flow,
        figure: &Figure,
        title: &str,
        text: &str,
    ) -> Result<(), PrintFault> {
        let job = flow.job;
        let size = self.space.size;
        let width = self.panel_width().max(size);
        self.pictured.push(Panel {
            scene: figure.scene("", job.labelling(), &job.words),
            title: match title {
                "" => Lines::default(),
                _ => flow.set(title, Face::Heading, 1.35 * size, width)?,
            },
            text: flow.set(&with_end_tied(text), Face::Text, size, width)?,
        });
        Ok(())
    }

    /// The least height that they take.
    pub fn height(&self) -> f64 {
        self.space.height - self.room() + self.scale() * self.pictures_height()
    }

    pub fn pictures(&self) -> usize {
        self.pictured.len()
    }

    fn gap(&self) -> f64 {
        GAP * self.space.size
    }

    fn panel_width(&self) -> f64 {
        self.space.column.part(0, self.columns, self.gap()).width
    }

    /// The size of a row's largest picture, and the height of its longest words.
    fn measure(&self, row: &[Panel]) -> (Point, f64) {
        let mut extent = Point::default();
        let mut words: f64 = 0.0;
        for panel in row {
            extent.x = extent.x.max(panel.scene.size.x);
            extent.y = extent.y.max(panel.scene.size.y);
            words = words.max(height(&panel.title) + height(&panel.text));
        }
        (extent, words + 0.4 * self.space.size)
    }

    /// The height that is left for all the pictures.
    fn room(&self) -> f64 {
        let rows = self.pictured.chunks(self.columns);
        let panels: f64 = rows.map(|row| self.measure(row).1 + self.gap()).sum();
        let told = self
            .told
            .iter()
            .map(|lines| height(lines) + 0.4 * self.space.size);
        self.space.height + 0.4 * self.gap() - panels - told.sum::<f64>()
    }

    /// The height of all the pictures, in their own units.
    fn pictures_height(&self) -> f64 {
        let rows = self.pictured.chunks(self.columns);
        rows.map(|row| self.measure(row).0.y).sum()
    }

    fn scale(&self) -> f64 {
        let (extent, _) = self.measure(&self.pictured);
        let across = self.panel_width() / extent.x;
        let down = self.room() / self.pictures_height();
        across.min(down).min(self.pitches.end() / PITCH)
    }

    fn fits(&self) -> bool {
        let scale = self.scale();
        let is_legible = |panel: &Panel| {
            scale * PITCH >= *self.pitches.start()
                && scale >= panel.scene.scale_for_type(LEAST_TYPE)
        };
        let is_wide_enough =
            self.columns == 1 || self.panel_width() >= NARROWEST_PANEL * self.space.size;
        self.room() >= 0.0 && is_wide_enough && self.pictured.iter().all(is_legible)
    }

    /// Puts them from the current place down, with some of any spare height between the rows.
    pub fn put(&self, flow: &mut Flow, spare: f64) {
        let Space { column, size, .. } = self.space;
        let scale = self.scale();
        let rows = self.pictured.chunks(self.columns);
        let air = (spare / rows.len().max(1) as f64).min(1.5 * size);
        let stride = self.panel_width() + self.gap();
        for row in rows {
            let (extent, words) = self.measure(row);
            let start = column.x(row.len() as f64 * stride - self.gap(), Align::Centre);
            let words_top = flow.y + extent.y * scale + 0.4 * size;
            for (place, panel) in row.iter().enumerate() {
                let cell = Column {
                    start: start + place as f64 * stride,
                    width: self.panel_width(),
                };
                let heading = panel
                    .title
                    .first()
                    .map(|line| flow.heading_element(2, &line.text));
                let y = flow.put_lines(&panel.title, cell, words_top, Align::Centre, heading);
                flow.put_paragraph(&panel.text, cell, y, Align::Centre, ROOT);
                let top = flow.y + (extent.y - panel.scene.size.y) * scale;
                flow.put_scene(&panel.scene, scale, cell, top, ROOT);
            }
            flow.y += extent.y * scale + words + self.gap() + air;
        }
        for lines in &self.told {
            flow.y = flow.put_paragraph(lines, column, flow.y - 0.2 * size, Align::Start, ROOT)
                + 0.6 * size;
        }
    }
}
