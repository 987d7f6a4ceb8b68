//! Writing the PDF: sides of paper, tags, links and bookmarks. The writer refuses anything that breaks PDF/UA-1.

use std::num::NonZeroU16;

use krilla::action::LinkAction;
use krilla::annotation::{self, Annotation, LinkAnnotation};
use krilla::configure::{Accessibility, ConfigurationBuilder};
use krilla::destination::XyzDestination;
use krilla::geom::{Point as PdfPoint, Rect};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::tagging::{
    self, Artifact, ArtifactType, ContentTag, Identifier, ListNumbering, Node, SpanTag,
    TableHeaderScope, TagGroup, TagKind, TagTree,
};
use krilla::{Document, SerializeSettings};

use super::flow::{Element, Flow, Ink, Tag, Target};
use super::ink::Pen;
use super::{Pdf, impose};
use crate::diagnostic::Problem;
use crate::draw::Point;

fn failed(error: impl std::fmt::Debug) -> Problem {
    let detail: String = format!("{error:?}").chars().take(300).collect();
    Problem::error("bad-pdf", format!("the PDF could not be made: {detail}"))
}

pub fn paint(mut flow: Flow, title: &str) -> Result<Pdf, Problem> {
    flow.finish()?;
    let Flow {
        job,
        typesetter,
        page_size,
        mut pages,
        elements,
        anchors,
        bookmarks,
        least_spacing,
        ..
    } = flow;
    let (side_size, sides) = (
        impose::side_size(job.layout),
        impose::sides(pages.len(), job.layout.fold),
    );
    let mut places = vec![(0, 0.0); sides.iter().map(Vec::len).sum()];
    for (side, on_it) in sides.iter().enumerate() {
        on_it
            .iter()
            .enumerate()
            .for_each(|(slot, &page)| places[page] = (side, slot as f64 * page_size.x));
    }
    let destination = |page: usize, y: f64| {
        XyzDestination::new(
            places[page].0,
            PdfPoint::from_xy(places[page].1 as f32, (y - 12.0) as f32),
        )
    };

    let configuration = ConfigurationBuilder::new()
        .with_accessibility_validator(Accessibility::UA1)
        .finish()
        .map_err(failed)?;
    let mut document = Document::new_with(SerializeSettings {
        configuration,
        ..SerializeSettings::default()
    });
    let mut pen = Pen::new(typesetter, &job.collection.settings.themes.print);
    // Each element's content, with its page, since folding paints pages out of reading order.
    let mut contents: Vec<Vec<(usize, Identifier)>> = vec![Vec::new(); elements.len()];
    for on_side in &sides {
        let mut side = document.start_page_with(
            PageSettings::from_wh(side_size.x as f32, side_size.y as f32)
                .ok_or_else(|| failed("page size"))?,
        );
        let mut links = Vec::new();
        let mut surface = side.surface();
        for &page in on_side {
            for item in pages.get_mut(page).map(std::mem::take).unwrap_or_default() {
                let at = Point::new(item.at.x + places[page].1, item.at.y);
                if let Ink::Link(size, target, purpose) = item.ink {
                    links.push((
                        page,
                        item.element,
                        Rect::from_xywh(at.x as f32, at.y as f32, size.x as f32, size.y as f32),
                        target,
                        purpose,
                    ));
                    continue;
                }
                let identifier = surface.start_tagged(match (&item.ink, item.element) {
                    (_, None) => ContentTag::Artifact(Artifact::with_kind(ArtifactType::Other)),
                    (Ink::Text(_), _) => ContentTag::Span(SpanTag::empty()),
                    _ => ContentTag::Other,
                });
                let drawn = pen.draw(&mut surface, &item.ink, at);
                surface.end_tagged();
                drawn?;
                item.element
                    .into_iter()
                    .for_each(|element| contents[element].push((page, identifier)));
            }
        }
        surface.finish();
        for (page, element, area, target, purpose) in links {
            let target = match target {
                Target::Here(anchor) => anchors
                    .get(&anchor)
                    .map(|&(page, y)| annotation::Target::Destination(destination(page, y).into())),
                Target::Web(url) => Some(annotation::Target::Action(LinkAction::new(url).into())),
            };
            if let (Some(element), Some(area), Some(target)) = (element, area, target) {
                contents[element].push((
                    page,
                    side.add_tagged_annotation(Annotation::new_link(
                        LinkAnnotation::new(area, target),
                        Some(purpose),
                    )),
                ));
            }
        }
        side.finish();
    }

    let mut outline = Outline::new();
    for group in bookmarks.chunk_by(|_, next| next.0 > 1) {
        let mut nodes = group
            .iter()
            .map(|(_, title, page, y)| OutlineNode::new(title.clone(), destination(*page, *y)));
        let Some(mut top) = nodes.next() else {
            continue;
        };
        nodes.for_each(|node| top.push_child(node));
        outline.push_child(top);
    }
    let language = job.words().language().to_string();
    document.set_outline(outline);
    document.set_tag_tree(tag_tree(elements, contents).with_lang(Some(language.clone())));
    let authors = job.collection.settings.author.iter().cloned().collect();
    document.set_metadata(
        Metadata::new()
            .title(title.into())
            .language(language)
            .authors(authors)
            .creator("pegsmith".into()),
    );
    Ok(Pdf {
        bytes: document.finish().map_err(failed)?,
        sides: sides.len(),
        least_spacing,
    })
}

/// A child is always made after its parent, so going backwards finishes each before it is needed.
fn tag_tree(elements: Vec<(Tag, Element)>, contents: Vec<Vec<(usize, Identifier)>>) -> TagTree {
    let mut children: Vec<Vec<Node>> = elements.iter().map(|_| Vec::new()).collect();
    let mut tree = TagTree::new();
    for (index, ((tag, parent), mut content)) in
        elements.into_iter().zip(contents).enumerate().rev()
    {
        content.sort_by_key(|&(page, _)| page);
        let nodes: Vec<Node> = std::mem::take(&mut children[index])
            .into_iter()
            .rev()
            .chain(content.into_iter().map(|(_, leaf)| leaf.into()))
            .collect();
        match tag {
            Tag::Root => nodes.into_iter().for_each(|node| tree.push(node)),
            Tag::Paragraph if nodes.is_empty() => {}
            tag => children[parent].push(TagGroup::with_children(kind(tag), nodes).into()),
        }
    }
    tree
}

fn kind(tag: Tag) -> TagKind {
    use tagging::Tag as Pdf;
    match tag {
        Tag::Root => Pdf::Section.into(),
        Tag::Heading(level, text) => Pdf::Hn(
            NonZeroU16::new(level).unwrap_or(NonZeroU16::MIN),
            Some(text),
        )
        .into(),
        Tag::Paragraph => Pdf::P.into(),
        Tag::Figure(description) => Pdf::Figure(Some(description)).into(),
        Tag::Link => Pdf::Link.into(),
        Tag::List { is_numbered } => Pdf::L(if is_numbered {
            ListNumbering::Decimal
        } else {
            ListNumbering::Disc
        })
        .into(),
        Tag::Item => Pdf::LI.into(),
        Tag::Label => Pdf::Lbl.into(),
        Tag::Body => Pdf::LBody.into(),
        Tag::Quote => Pdf::BlockQuote.into(),
        Tag::Contents => Pdf::TOC.into(),
        Tag::ContentsItem => Pdf::TOCI.into(),
        Tag::Table => Pdf::Table.into(),
        Tag::Row => Pdf::TR.into(),
        Tag::HeaderCell => Pdf::TH(TableHeaderScope::Column).into(),
        Tag::Cell => Pdf::TD.into(),
    }
}
