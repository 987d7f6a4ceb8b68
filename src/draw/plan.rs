//! The figures of a plan.

use super::markup::Markup;
use super::outline::{perimeter, rounded};
use super::plate::Plate;
use super::{Figure, Geometry, Labelling, Mark, Point};
use crate::rules::{Board, Holes};
use crate::search::{Plan, Stage, StageKind};

/// From the centres of a block's pegs to the line around them.
pub const AROUND_PEGS: f64 = 18.5;

impl Figure {
    /// A whole plan in one figure: each block and each single jump, with the number of its stage.
    pub fn overview(plan: &Plan) -> Self {
        let stages = plan.stages().iter();
        let stages = stages.map(|stage| plan.steps_of(stage).to_vec());
        Self::start(plan.solution().puzzle()).marked(Mark::Stages(stages.collect()))
    }

    /// The position before each stage of a plan, with its block and helpers, or else its jump.
    pub fn stages(plan: &Plan) -> Vec<Self> {
        let steps = Self::steps(plan.solution());
        let figure = |stage: &Stage| {
            let before = steps[stage.jumps.start].clone();
            if stage.kind == StageKind::Jump {
                return before;
            }
            before.marked(Mark::Purge {
                block: stage.block,
                helpers: stage.helpers,
            })
        };
        plan.stages().iter().map(figure).collect()
    }
}

/// The line around a block, at some distance from the centres of its holes.
pub fn outline(board: &Board, plate: &Plate, block: Holes, distance: f64) -> Geometry {
    let holes = perimeter(board, block).into_iter();
    let corners: Vec<Point> = holes.map(|hole| plate.centre(hole)).collect();
    rounded(&corners, distance)
}

/// The line around a block's pegs on a playable board, as the data of an SVG path.
pub fn block_outline(board: &Board, block: Holes) -> String {
    let plate = Plate::new(board, Labelling::Coordinates);
    let mut markup = Markup::default();
    markup.path(&outline(board, &plate, block, AROUND_PEGS));
    markup.0
}
