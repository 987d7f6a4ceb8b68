//! Page references, which can be set only once all the pages exist.

use super::PrintFault;
use super::flow::Flow;
use super::line::Lines;
use super::page::{Align, Anchor, Column, Ink, Link, Target};
use super::tags::{Element, Tag};
use super::text::{Face, UNLIMITED};
use crate::draw::{Colour, Point};
use crate::words::say;

/// Page numbers, set in one line.
pub struct Reference {
    /// Messages, each with the anchor whose page it is filled in with. One whose anchor the
    /// document lacks is left out.
    pub parts: Vec<(&'static str, Anchor)>,
    pub column: Column,
    pub top: f64,
    pub size: f64,
    pub align: Align,
    pub element: Element,
}

pub fn fill_in(flow: &mut Flow) -> Result<(), PrintFault> {
    for (page, reference) in std::mem::take(&mut flow.references) {
        flow.page = page;
        put_reference(flow, reference)?;
    }
    Ok(())
}

fn put_reference(flow: &mut Flow, reference: Reference) -> Result<(), PrintFault> {
    let gap = reference.size;
    let mut links: Vec<(Lines, Link)> = Vec::new();
    for (message, anchor) in reference.parts {
        let Some(spot) = flow.anchors.get(&anchor) else {
            continue;
        };
        let text = say!(flow.job.words, message, page = spot.page + 1);
        let lines = flow.set(&text, Face::Text, reference.size, UNLIMITED)?;
        let Some(line) = lines.first() else { continue };
        let link = Link {
            size: Point::new(line.width, line.height),
            target: Target::Here(anchor),
            purpose: text,
        };
        links.push((lines, link));
    }
    let width = links.iter().map(|(_, link)| link.size.x + gap).sum::<f64>() - gap;
    let mut x = reference.column.x(width, reference.align);
    for (lines, link) in links {
        let at = Point::new(x, reference.top);
        let element = flow.element(Tag::Link, reference.element);
        x += link.size.x + gap;
        flow.put(
            at,
            Ink::Text(lines[0].clone(), Colour::BLACK),
            Some(element),
        );
        flow.put(at, Ink::Link(link), Some(element));
    }
    Ok(())
}
