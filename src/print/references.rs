//! What can be set only once all the pages exist: page references and footers.

use super::flow::Flow;
use super::line::Lines;
use super::page::{Align, Anchor, Column, Ink, Link, Target};
use super::tags::{Element, Tag};
use super::text::{Face, UNLIMITED};
use super::{Job, PrintFault, Seed};
use crate::document::Run;
use crate::draw::Point;
use crate::words::say;

const LONGEST_FOOTER_TITLE: usize = 200;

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

/// The seed with its flags, or else the title.
pub fn footer_text(job: &Job) -> Vec<Run> {
    let Some(Seed {
        number,
        flags: Some(flags),
    }) = &job.seed
    else {
        let title: String = job.title.chars().take(LONGEST_FOOTER_TITLE).collect();
        return vec![Run::plain(title)];
    };
    let seed = say!(job.words, "print-seed", seed = number.to_string());
    let mut runs = vec![Run::plain(format!("{seed} ·"))];
    // Breaking a flag at its hyphens would make it hard to type again.
    for word in flags.split(' ') {
        runs.push(Run::plain(" "));
        runs.push(Run {
            is_code: true,
            ..Run::plain(word)
        });
    }
    runs
}

pub fn fill_in(flow: &mut Flow) -> Result<(), PrintFault> {
    for (page, reference) in std::mem::take(&mut flow.references) {
        flow.page = page;
        put_reference(flow, reference)?;
    }
    let cover = flow.anchors.get(&Anchor::Cover).map(|spot| spot.page);
    for page in 0..flow.pages.len() {
        if Some(page) != cover {
            flow.page = page;
            put_footer(flow)?;
        }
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
        let lines = flow
            .typesetter
            .plain(&text, Face::Text, reference.size, UNLIMITED)?;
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
        flow.put(at, Ink::Text(lines[0].clone()), Some(element));
        flow.put(at, Ink::Link(link), Some(element));
    }
    Ok(())
}

fn put_footer(flow: &mut Flow) -> Result<(), PrintFault> {
    let top = flow.bottom + flow.size;
    let number = (flow.page + 1).to_string();
    let number = flow
        .typesetter
        .plain(&number, Face::Bold, 0.7 * flow.size, UNLIMITED)?;
    flow.put_lines(&flow.footer.clone(), flow.column, top, Align::Start, None);
    flow.put_lines(&number, flow.column, top, Align::End, None);
    Ok(())
}
