//! A life-size board on its pages: whole, across a fold, or in tiles.

use super::fit::{Fit, Form};
use crate::draw::{Geometry, PITCH, Point, Scene};
use crate::print::PrintFault;
use crate::print::flow::Flow;
use crate::print::line::height;
use crate::print::page::{Align, Ink, Window};
use crate::print::tags::{Element, ROOT};
use crate::print::text::Face;
use crate::words::{Direction, say};

/// Starts on the current page, whose words leave room from `top` down. Nothing runs on after it.
pub fn put(flow: &mut Flow, scene: Scene, fit: Fit, top: f64) -> Result<(), PrintFault> {
    flow.is_life_size = true;
    match fit.form {
        Form::Page => {
            let y = top + fit.margin_above(&scene);
            flow.put_scene(&scene, fit.scale(), fit.column, y, ROOT);
        }
        Form::Spread => Cutter::new(flow, scene, fit).spread(flow),
        Form::Tiles { across, down } => {
            Cutter::new(flow, scene, fit).tiles(flow, across, down, top)?
        }
    }
    flow.y = flow.bottom;
    Ok(())
}

/// Cuts a scene up. Its lengths are in points, and each `x` is from the edge at which lines start.
struct Cutter {
    scene: Scene,
    fit: Fit,
    size: Point,
    holes: Vec<Point>,
    is_mirrored: bool,
}

/// The middle of the gap between holes that a cut is in, or is next to.
fn between_holes(holes: impl Iterator<Item = f64> + Clone, cut: f64) -> f64 {
    let before = holes.clone().filter(|&at| at <= cut).reduce(f64::max);
    let after = holes.filter(|&at| at > cut).reduce(f64::min);
    match (before, after) {
        (Some(before), Some(after)) => before.midpoint(after),
        _ => cut,
    }
}

/// The edges of about equal parts, which miss the holes if each part then still has room.
fn edges(
    length: f64,
    parts: usize,
    room: f64,
    holes: impl Iterator<Item = f64> + Clone,
) -> Vec<f64> {
    let even: Vec<f64> = (0..=parts)
        .map(|n| length * n as f64 / parts as f64)
        .collect();
    let moved: Vec<f64> = even
        .iter()
        .map(|&cut| between_holes(holes.clone(), cut))
        .collect();
    let fits = |pair: &[f64]| pair[0] < pair[1] && pair[1] - pair[0] <= room;
    if moved.windows(2).all(fits) {
        moved
    } else {
        even
    }
}

impl Cutter {
    fn new(flow: &Flow, scene: Scene, fit: Fit) -> Self {
        let scale = fit.scale();
        let size = scene.size.times(scale);
        let is_mirrored = flow.job.words.direction() == Direction::RightToLeft;
        let mut holes = Vec::new();
        for mut at in scene.holes() {
            if is_mirrored {
                at.x = scene.size.x - at.x;
            }
            holes.push(at.times(scale));
        }
        Self {
            scene,
            fit,
            size,
            holes,
            is_mirrored,
        }
    }

    fn put_part(
        &self,
        flow: &mut Flow,
        mut corner: Point,
        size: Point,
        at: Point,
        figure: Element,
    ) {
        if self.is_mirrored {
            corner.x = self.size.x - corner.x - size.x;
        }
        let scale = self.fit.scale();
        let is_near = |at: f64, start: f64, length: f64| {
            (start / scale - PITCH / 2.0..(start + length) / scale + PITCH / 2.0).contains(&at)
        };
        // What is out of sight would still be found by a search of the text.
        let mut part = Scene {
            shared: 0,
            ..self.scene.clone()
        };
        part.shapes.retain(|shape| match shape.geometry {
            Geometry::Disc(at, _) | Geometry::Text(at, ..) => {
                is_near(at.x, corner.x + 1.0, size.x - 2.0)
                    && is_near(at.y, corner.y + 1.0, size.y - 2.0)
            }
            Geometry::Outline(_) => true,
        });
        let window = Window {
            scene: flow.store(&part),
            scale,
            corner,
            size,
        };
        flow.put(at, Ink::Window(window.into()), Some(figure));
    }

    fn spread(&self, flow: &mut Flow) {
        let column = self.fit.column;
        let fold = flow.page_size.x;
        let centred = fold - column.x(self.size.x, Align::Centre);
        let moved = between_holes(self.holes.iter().map(|at| at.x), centred);
        let has_room = (moved - centred).abs() <= (column.width - self.size.x) / 2.0;
        let cut = if has_room { moved } else { centred };
        let y = flow.top + (self.fit.height - self.size.y) / 2.0;
        let figure = flow.figure_element(&self.scene, ROOT);
        if cut > 0.0 {
            let size = Point::new(cut, self.size.y);
            self.put_part(
                flow,
                Point::default(),
                size,
                Point::new(fold - cut, y),
                figure,
            );
        }
        flow.new_page();
        let size = Point::new(self.size.x - cut, self.size.y);
        self.put_part(flow, Point::new(cut, 0.0), size, Point::new(0.0, y), figure);
    }

    fn tiles(
        &self,
        flow: &mut Flow,
        across: usize,
        down: usize,
        top: f64,
    ) -> Result<(), PrintFault> {
        let column = self.fit.column;
        let xs = edges(
            self.size.x,
            across,
            column.width,
            self.holes.iter().map(|at| at.x),
        );
        let ys = edges(
            self.size.y,
            down,
            self.fit.height,
            self.holes.iter().map(|at| at.y),
        );
        let figure = flow.figure_element(&self.scene, ROOT);
        for index in 0..across * down {
            if index > 0 {
                self.open_tile(flow, index, across, down)?;
            }
            let corner = Point::new(xs[index % across], ys[index / across]);
            let size =
                Point::new(xs[index % across + 1], ys[index / across + 1]).plus(corner, -1.0);
            let y = top + (self.fit.height - size.y) / 2.0;
            let at = Point::new(column.x(size.x, Align::Centre), y);
            self.put_part(flow, corner, size, at, figure);
            flow.put(at, Ink::Frame(size, 0.4), None);
            self.fit.skip_to_its_page(flow);
        }
        Ok(())
    }

    /// A page for a tile after the first. Its words fit where the first page's heading and foot were.
    fn open_tile(
        &self,
        flow: &mut Flow,
        index: usize,
        across: usize,
        down: usize,
    ) -> Result<(), PrintFault> {
        let words = &flow.job.words;
        let title = say!(
            words,
            "print-tile-title",
            title = &self.scene.title,
            part = index + 1,
            parts = across * down
        );
        let note = say!(words, "print-tile-note", across = across, down = down);
        let column = flow.column;
        let small = flow.small(0.8);
        let title = flow.set(&title, Face::Bold, flow.size, column.width)?;
        let note = flow.set(&note, Face::Text, small, column.width)?;
        flow.new_page();
        flow.put_paragraph(&title, column, flow.top, Align::Start, ROOT);
        let note_top = flow.bottom - height(&note);
        flow.put_paragraph(&note, column, note_top, Align::Start, ROOT);
        Ok(())
    }
}

/// Moves the first board that is on a spread to the middle of the booklet, where the two pages are
/// one side of paper and lie flat. Every other page stays odd or even.
pub fn move_spread_to_centre(flow: &mut Flow) {
    let Some(from) = flow.centre_spread else {
        return;
    };
    let to = flow.pages.len().next_multiple_of(4) / 2 - 1;
    let spread: Vec<_> = flow.pages.drain(from..from + 2).collect();
    flow.pages.splice(to..to, spread);
    let moved = |page: usize| {
        if (from..from + 2).contains(&page) {
            return page - from + to;
        }
        let without = if page > from { page - 2 } else { page };
        if without >= to { without + 2 } else { without }
    };
    let bookmarks = flow.bookmarks.iter_mut().map(|mark| &mut mark.spot);
    let spots = flow.anchors.values_mut().chain(bookmarks);
    let references = flow.references.iter_mut().map(|(page, _)| page);
    for page in spots.map(|spot| &mut spot.page).chain(references) {
        *page = moved(*page);
    }
}
