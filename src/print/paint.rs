//! Writing the PDF: sides of paper, tags, links and bookmarks. The writer refuses anything that
//! breaks PDF/UA-1. A bound book has none of the three, and so makes no such claim.

use krilla::action::LinkAction;
use krilla::annotation::{self, Annotation, LinkAnnotation};
use krilla::configure::{Accessibility, ConfigurationBuilder};
use krilla::destination::XyzDestination;
use krilla::geom::{Point as PdfPoint, Rect};
use krilla::metadata::{Metadata, TextDirection};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::surface::Surface;
use krilla::tagging::{Artifact, ArtifactType, ContentTag, SpanTag};
use krilla::{Document, SerializeSettings};
use rustc_hash::FxHashMap;

use super::deck::{BLEED, Deck};
use super::flow::Flow;
use super::ink::Pen;
use super::page::{Anchor, Bookmark, Ink, Item, Link, Spot, Target};
use super::printer::{Duplex, set_preferences};
use super::tags::Content;
use super::{BookletPart, Job, Pdf, PrintFault, impose};
use crate::draw::Point;
use crate::words::{Direction, without_bidi_controls};

pub const CREATOR: &str = "pegsmith";

fn failed(error: impl std::fmt::Debug) -> PrintFault {
    PrintFault::Pdf(format!("{error:?}").chars().take(300).collect())
}

pub fn paint(flow: Flow, part: BookletPart, title: &str) -> Result<Pdf, PrintFault> {
    let job = flow.job;
    let sides = impose::sides(flow.pages.len(), &job.options, job.words.direction());
    let side_size = impose::side_size(&job.options, flow.page_size);
    let mut painter = Painter {
        pen: Pen::new(flow.typesetter, flow.theme, job),
        has_bleed: Deck::of(&job.options, part).is_some_and(Deck::is_for_print_shop),
        has_links: !job.options.bound,
        slots: slots(&sides, flow.page_size.x),
        pages: flow.pages,
        anchors: flow.anchors,
        contents: flow.tags.blank_contents(),
    };
    let mut document = Document::new_with(settings(job)?);
    for pages in &sides {
        painter.side(&mut document, side_size, pages)?;
    }
    if !job.options.bound {
        document.set_outline(painter.outline(&flow.bookmarks));
        let language = job.words.language().to_string();
        let tree = flow.tags.into_tree(painter.contents);
        document.set_tag_tree(tree.with_lang(Some(language)));
    }
    document.set_metadata(metadata(job, title));
    let mut bytes = document.finish().map_err(failed)?;
    let duplex = Duplex::of(&job.options, part);
    if duplex.is_some() || flow.is_life_size {
        set_preferences(&mut bytes, duplex).ok_or_else(|| failed("its catalogue was not found"))?;
    }
    Ok(Pdf {
        bytes,
        sides: sides.len(),
    })
}

fn settings(job: &Job) -> Result<SerializeSettings, PrintFault> {
    let mut configuration = ConfigurationBuilder::new();
    if !job.options.bound {
        configuration = configuration.with_accessibility_validator(Accessibility::UA1);
    }
    Ok(SerializeSettings {
        configuration: configuration.finish().map_err(failed)?,
        enable_tagging: !job.options.bound,
        ..SerializeSettings::default()
    })
}

fn metadata(job: &Job, title: &str) -> Metadata {
    let authors = job
        .author
        .iter()
        .map(|name| without_bidi_controls(name).into());
    let metadata = Metadata::new()
        .title(without_bidi_controls(title).into())
        .language(job.words.language().to_string())
        .authors(authors.collect())
        .creator(CREATOR.into());
    match job.words.direction() {
        Direction::LeftToRight => metadata,
        Direction::RightToLeft => metadata.text_direction(TextDirection::RightToLeft),
    }
}

/// Where a page lies on the paper.
#[derive(Clone, Copy, Default)]
struct Slot {
    side: usize,
    left: f64,
}

/// Each page's slot.
fn slots(sides: &[Vec<usize>], page_width: f64) -> Vec<Slot> {
    let mut slots = vec![Slot::default(); sides.iter().map(Vec::len).sum()];
    for (side, pages) in sides.iter().enumerate() {
        for (place, &page) in pages.iter().enumerate() {
            let left = place as f64 * page_width;
            slots[page] = Slot { side, left };
        }
    }
    slots
}

struct Painter<'a> {
    pen: Pen<'a>,
    has_links: bool,
    has_bleed: bool,
    slots: Vec<Slot>,
    pages: Vec<Vec<Item>>,
    anchors: FxHashMap<Anchor, Spot>,
    /// For each element.
    contents: Vec<Content>,
}

impl Painter<'_> {
    fn side(
        &mut self,
        document: &mut Document,
        size: Point,
        pages: &[usize],
    ) -> Result<(), PrintFault> {
        let settings = PageSettings::from_wh(size.x as f32, size.y as f32);
        let mut settings = settings.expect("paper has a size");
        if self.has_bleed {
            let inset = |by: f64| {
                Rect::from_ltrb(
                    by as f32,
                    by as f32,
                    (size.x - by) as f32,
                    (size.y - by) as f32,
                )
            };
            settings = settings
                .with_bleed_box(inset(0.0))
                .with_trim_box(inset(BLEED));
        }
        let mut side = document.start_page_with(settings);
        let mut links = Vec::new();
        let mut surface = side.surface();
        for &page in pages {
            let items = self.pages.get_mut(page).map(std::mem::take);
            for mut item in items.unwrap_or_default() {
                item.at.x += self.slots[page].left;
                match item.ink {
                    Ink::Link(_) if self.has_links => links.push((page, item)),
                    Ink::Link(_) => {}
                    _ => self.item(&mut surface, page, &item)?,
                }
            }
        }
        surface.finish();
        for (page, item) in links {
            if let (Ink::Link(link), Some(element)) = (item.ink, item.element)
                && let Some(annotation) = self.annotation(link, item.at)
            {
                self.contents[element].push((page, side.add_tagged_annotation(annotation)));
            }
        }
        side.finish();
        Ok(())
    }

    fn item(&mut self, surface: &mut Surface, page: usize, item: &Item) -> Result<(), PrintFault> {
        let identifier = surface.start_tagged(match (&item.ink, item.element) {
            (_, None) => ContentTag::Artifact(Artifact::with_kind(ArtifactType::Other)),
            (Ink::Text(..), _) => ContentTag::Span(SpanTag::empty()),
            _ => ContentTag::Other,
        });
        // The tag must be ended even after a fault.
        let drawn = self.pen.draw(surface, &item.ink, item.at);
        surface.end_tagged();
        if let Some(element) = item.element {
            self.contents[element].push((page, identifier));
        }
        drawn
    }

    fn annotation(&self, link: Link, at: Point) -> Option<Annotation> {
        let area = Rect::from_xywh(
            at.x as f32,
            at.y as f32,
            link.size.x as f32,
            link.size.y as f32,
        )?;
        let target = match link.target {
            Target::Here(anchor) => annotation::Target::Destination(
                self.destination(*self.anchors.get(&anchor)?).into(),
            ),
            Target::Web(url) => annotation::Target::Action(LinkAction::new(url).into()),
        };
        let annotation = LinkAnnotation::new(area, target);
        let purpose = without_bidi_controls(&link.purpose).into();
        Some(Annotation::new_link(annotation, Some(purpose)))
    }

    /// A viewer is sent a little above the spot, so that its line shows whole.
    fn destination(&self, spot: Spot) -> XyzDestination {
        let slot = self.slots[spot.page];
        let point = PdfPoint::from_xy(slot.left as f32, (spot.y - 12.0) as f32);
        XyzDestination::new(slot.side, point)
    }

    fn outline(&self, bookmarks: &[Bookmark]) -> Outline {
        let node = |bookmark: &Bookmark| {
            let title = without_bidi_controls(&bookmark.title).into();
            OutlineNode::new(title, self.destination(bookmark.spot))
        };
        let mut outline = Outline::new();
        for section in bookmarks.chunk_by(|_, next| next.level > 1) {
            let mut top = node(&section[0]);
            for bookmark in &section[1..] {
                top.push_child(node(bookmark));
            }
            outline.push_child(top);
        }
        outline
    }
}
