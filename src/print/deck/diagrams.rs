//! A solution's diagrams, packed on the back of a card.

use super::side::{Panel, Side};
use crate::draw::{JumpDiagram, PITCH, Scene};
use crate::print::flow::Flow;
use crate::print::page::Align;
use crate::print::strip::SceneLine;
use crate::print::tags::ROOT;
use crate::print::{Job, LEAST_TYPE};
use crate::rules::Solution;

/// For a poker card.
const LARGEST_PITCH: f64 = 25.0;
pub const GAP: f64 = 2.5;

pub struct Diagrams {
    scenes: Vec<Scene>,
    /// The scales to try, from the largest down to that of the least type.
    scales: Vec<f64>,
}

/// The height of some rows, one under the other.
fn height(rows: &[SceneLine]) -> f64 {
    rows.iter().map(|row| row.size().y + GAP).sum::<f64>() - GAP
}

/// The lowest way to cut scenes into rows of a width. Short rows may be lower than full ones.
fn lowest_rows(scenes: &[Scene], scale: f64, width: f64) -> Option<Vec<SceneLine<'_>>> {
    // For each number of scenes, the best rows for the first so many.
    let mut best: Vec<Vec<SceneLine>> = vec![Vec::new()];
    for end in 1..=scenes.len() {
        let row = |start: usize| SceneLine {
            scenes: &scenes[start..end],
            scale,
            gap: GAP,
        };
        let starts = (0..end)
            .rev()
            .take_while(|&start| row(start).size().x <= width);
        let ways = starts.map(|start| [&best[start][..], &[row(start)]].concat());
        let lowest = ways.min_by(|a, b| height(a).total_cmp(&height(b)))?;
        best.push(lowest);
    }
    best.pop()
}

impl Diagrams {
    pub fn of(job: &Job, solution: &Solution, side: Side) -> Self {
        let scheme = job.labelling().scheme();
        let diagrams = JumpDiagram::all(solution)
            .into_iter()
            .map(JumpDiagram::cropped);
        let scenes: Vec<Scene> = diagrams
            .map(|one| one.scene("", scheme, &job.words))
            .collect();
        let for_type = scenes.iter().map(|scene| scene.scale_for_type(LEAST_TYPE));
        let least = for_type.fold(JumpDiagram::LEGIBLE_PITCH / PITCH, f64::max);
        let largest = LARGEST_PITCH * side.zoom / PITCH;
        let smaller = |&scale: &f64| (scale > least).then(|| least.max(0.96 * scale));
        let scales = std::iter::successors(Some(largest), smaller).collect();
        Self { scenes, scales }
    }

    /// Puts them as large as they fit, and tells whether they do.
    pub fn put(&self, flow: &mut Flow, panel: Panel) -> bool {
        let room = panel.size();
        let mut ways = self
            .scales
            .iter()
            .filter_map(|&scale| lowest_rows(&self.scenes, scale, room.x));
        let Some(rows) = ways.find(|rows| height(rows) <= room.y) else {
            return false;
        };
        flow.y = panel.top_for(height(&rows));
        for row in rows {
            row.put(flow, panel.column, Align::Centre, ROOT);
        }
        true
    }
}
