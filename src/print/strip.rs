//! Diagrams in lines, like the words of a paragraph.

use super::LEAST_TYPE;
use super::flow::Flow;
use super::page::{Align, Column};
use super::tags::Element;
use crate::draw::{JumpDiagram, PITCH, Point, Scene};
use crate::notation::Scheme;
use crate::rules::Solution;
use crate::words::Words;

/// Between two diagrams.
const GAP: f64 = 3.5;
/// The most of a page's height that a diagram takes.
pub const TALLEST: f64 = 0.75;

/// Some scenes at one scale.
#[derive(Default)]
pub struct Strip {
    scenes: Vec<Scene>,
    scale: f64,
}

impl Strip {
    /// Its holes are so far apart in ordinary print, or further if the text on them needs that.
    pub fn new(flow: &Flow, scenes: Vec<Scene>, pitch: f64) -> Self {
        let mut scale = flow.enlarged(pitch) / PITCH;
        for scene in &scenes {
            scale = scale.max(scene.scale_for_type(LEAST_TYPE));
        }
        Self { scenes, scale }
    }

    /// One diagram that cannot be done without, smaller than it should be if the page is.
    pub fn shrunk_to_fit(flow: &Flow, scene: Scene, pitch: f64) -> Self {
        let most = (flow.column.width / scene.size.x).min(TALLEST * flow.room() / scene.size.y);
        let mut strip = Self::new(flow, vec![scene], pitch);
        strip.scale = strip.scale.min(most);
        strip
    }

    /// Whether each of its diagrams has room in a column.
    pub fn fits(&self, flow: &Flow, column: Column) -> bool {
        let room = Point::new(column.width, TALLEST * flow.room());
        let mut sizes = self.scenes.iter().map(|scene| scene.size.times(self.scale));
        sizes.all(|size| size.x <= room.x && size.y <= room.y)
    }

    fn line<'a>(&self, scenes: &'a [Scene]) -> SceneLine<'a> {
        SceneLine {
            scenes,
            scale: self.scale,
            gap: GAP,
        }
    }

    /// Its size on one line.
    pub fn size(&self) -> Point {
        self.line(&self.scenes).size()
    }

    /// Puts it from the current height down, on further pages if need be.
    pub fn put(self, flow: &mut Flow, column: Column, align: Align, parent: Element) {
        let mut rest = &self.scenes[..];
        while !rest.is_empty() {
            let fits = |&count: &usize| self.line(&rest[..count]).size().x <= column.width + 0.01;
            let count = (2..=rest.len()).take_while(fits).last().unwrap_or(1);
            let line = self.line(&rest[..count]);
            flow.need(line.size().y);
            line.put(flow, column, align, parent);
            rest = &rest[count..];
        }
    }
}

/// Scenes side by side, with their middles level.
#[derive(Clone, Copy)]
pub struct SceneLine<'a> {
    pub scenes: &'a [Scene],
    pub scale: f64,
    pub gap: f64,
}

impl SceneLine<'_> {
    pub fn size(self) -> Point {
        let sizes = self.scenes.iter().map(|scene| scene.size.times(self.scale));
        let beside =
            |line: Point, next: Point| Point::new(line.x + self.gap + next.x, line.y.max(next.y));
        sizes.reduce(beside).unwrap_or_default()
    }

    /// Puts it at the current height, and moves down past it and a gap.
    pub fn put(self, flow: &mut Flow, column: Column, align: Align, parent: Element) {
        let whole = self.size();
        let mut start = column.x(whole.x, align);
        for scene in self.scenes {
            let size = scene.size.times(self.scale);
            let top = flow.y + (whole.y - size.y) / 2.0;
            let width = size.x;
            flow.put_scene(scene, self.scale, Column { start, width }, top, parent);
            start += width + self.gap;
        }
        flow.y += whole.y + self.gap;
    }
}

/// A solution, with several numbered jumps to a diagram.
pub fn jump_scenes(solution: &Solution, scheme: Scheme, words: &Words) -> Vec<Scene> {
    let diagrams = JumpDiagram::all(solution);
    let scene = |diagram: &JumpDiagram| diagram.scene("", scheme, words);
    diagrams.iter().map(scene).collect()
}
