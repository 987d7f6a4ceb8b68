//! A lesson that has a sheet to itself. It is set as large as fits, with a diagram for each jump of its examples.

use super::flow::Flow;
use super::tags::ROOT;
use super::{PrintFault, prose};
use crate::document::{Block, Run};
use crate::draw::{Figure, Labelling};
use crate::id::Id;
use crate::notation::Scheme;
use crate::words::say;

/// The enlargements to try, in order.
const ZOOMS: [f64; 6] = [1.0, 1.1, 1.2, 1.3, 1.4, 1.5];
const LONGEST_EXAMPLE: usize = 8;
/// With more, it is no short lesson, and is not worth the trials.
const MOST_BLOCKS: usize = 16;

/// Puts a lesson under its heading. One that overflows the sheet is set like any other page.
pub fn put(flow: &mut Flow, subtitle: Option<&str>, text: &[Block]) -> Result<(), PrintFault> {
    let heading = subtitle.map(|title| Block::Heading(2, vec![Run::plain(title)], Id::new(title)));
    let blocks: &[Block] = &[heading.as_slice(), text].concat();
    // Each trial would decode a picture again.
    let has_picture = blocks
        .iter()
        .any(|block| matches!(block, Block::Picture(_)));
    if blocks.len() > MOST_BLOCKS || has_picture {
        return put_zoomed(flow, blocks, 1.0);
    }
    let spelt_out = spelt_out(flow, blocks);
    let fitting = ZOOMS
        .into_iter()
        .take_while(|&zoom| fits(flow, &spelt_out, zoom));
    match fitting.last() {
        Some(zoom) => put_zoomed(flow, &spelt_out, zoom),
        None => put_zoomed(flow, blocks, 1.0),
    }
}

fn spelt_out(flow: &Flow, blocks: &[Block]) -> Vec<Block> {
    let mut spelt_out = Vec::new();
    for block in blocks {
        match block {
            Block::Replay(solution, caption) if solution.jumps() <= LONGEST_EXAMPLE => {
                if !caption.is_empty() {
                    spelt_out.push(Block::Paragraph(prose::italic(caption).into()));
                }
                let end = say!(flow.job.words, "the-end");
                let steps = Figure::captioned_steps(solution, Scheme::Coordinates, &end);
                spelt_out.push(Block::Figures(steps));
            }
            _ => spelt_out.push(block.clone()),
        }
    }
    spelt_out
}

/// Whether the blocks fit on the rest of the page, as a trial on scrap paper shows.
fn fits(flow: &Flow, blocks: &[Block], zoom: f64) -> bool {
    let Ok(mut trial) = Flow::new(flow.job, 0.0) else {
        return false;
    };
    trial.new_page();
    trial.column = flow.column;
    trial.y = flow.y;
    put_zoomed(&mut trial, blocks, zoom).is_ok() && trial.page == 0
}

fn put_zoomed(flow: &mut Flow, blocks: &[Block], zoom: f64) -> Result<(), PrintFault> {
    let usual_size = flow.size;
    let usual_enlargement = flow.enlargement;
    flow.size *= zoom;
    flow.enlargement *= zoom;
    let result = prose::blocks(flow, blocks, Labelling::Coordinates, flow.column, ROOT);
    flow.size = usual_size;
    flow.enlargement = usual_enlargement;
    result
}
