//! Pages that fill from the top.
//!
//! Every `x` here is measured from the edge at which lines start. [`Flow::put`] alone knows which
//! edge that is, so a right-to-left page is the mirror of the same layout. It also moves the even
//! pages of a bound book away from the spine.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::line::{Line, Lines, height};
use super::margins::Margins;
use super::page::{Align, Anchor, Bookmark, Column, Ink, Item, Link, Spot, Target};
use super::picture::LoadedPicture;
use super::references::Reference;
use super::stored_scene::{SceneStore, StoredScene};
use super::tags::{Element, ROOT, Tag, Tags};
use super::text::{Face, Typesetter};
use super::{Job, LEAST_TYPE, PrintFault, impose, picture, running};
use crate::document::{Picture, Run};
use crate::draw::{Colour, Point, Scene, Theme};
use crate::words::Direction;

pub struct Flow<'a> {
    pub job: &'a Job,
    pub typesetter: Typesetter,
    pub page_size: Point,
    /// The area for content.
    pub column: Column,
    pub top: f64,
    pub bottom: f64,
    /// The size of running text.
    pub size: f64,
    /// How many times their usual size diagrams are.
    pub enlargement: f64,
    /// The page that content goes on, and how far down.
    pub page: usize,
    pub y: f64,
    pub pages: Vec<Vec<Item>>,
    pub tags: Tags,
    pub anchors: FxHashMap<Anchor, Spot>,
    pub bookmarks: Vec<Bookmark>,
    /// Each with its page.
    pub references: Vec<(usize, Reference)>,
    pub footer: Lines,
    /// The diagrams' colours.
    pub theme: &'a Theme,
    /// That of the text to come.
    pub text_colour: Colour,
    /// Whether anything must be printed at its true size.
    pub is_life_size: bool,
    /// The first of two pages that belong in the middle of a folded booklet.
    pub centre_spread: Option<usize>,
    /// By their paths.
    images: FxHashMap<String, Option<LoadedPicture>>,
    scenes: SceneStore,
    /// That of the last heading.
    pub heading_level: u16,
    even_shift: f64,
}

impl<'a> Flow<'a> {
    /// Pages that have this inside margin if they are bound.
    pub fn new(job: &'a Job, gutter: f64) -> Result<Self, PrintFault> {
        let page_size = impose::page_size(&job.options);
        let margins = Margins::new(&job.options, page_size, gutter);
        let Margins { column, size, .. } = margins;
        let mut typesetter = Typesetter::new(&job.fonts, job.words.direction());
        let footer = running::footer(job, &mut typesetter, margins)?;
        let top = margins.top + running::head_height(job, size);
        Ok(Self {
            job,
            typesetter,
            page_size,
            column,
            top,
            bottom: margins.bottom - running::foot_height(&footer, size),
            size,
            enlargement: if job.options.large_print { 1.7 } else { 1.0 },
            page: 0,
            y: top,
            pages: Vec::new(),
            tags: Tags::new(),
            anchors: FxHashMap::default(),
            bookmarks: Vec::new(),
            references: Vec::new(),
            footer,
            theme: &job.theme,
            text_colour: Colour::BLACK,
            is_life_size: false,
            centre_spread: None,
            images: FxHashMap::default(),
            scenes: SceneStore::default(),
            heading_level: 0,
            even_shift: margins.even_shift,
        })
    }

    /// The height for content on a page.
    pub fn room(&self) -> f64 {
        self.bottom - self.top
    }

    /// The height that is still free on this page.
    pub fn room_left(&self) -> f64 {
        self.bottom - self.y
    }

    /// A share of the size of running text, unless that is too small to read.
    pub fn small(&self, share: f64) -> f64 {
        (share * self.size).max(LEAST_TYPE)
    }

    pub fn reference_size(&self) -> f64 {
        self.small(0.7)
    }

    /// A distance between holes, made to suit the size of the print.
    pub fn enlarged(&self, pitch: f64) -> f64 {
        self.enlargement * pitch
    }

    /// Pages are numbered from 1.
    pub fn is_on_even_page(&self) -> bool {
        self.page % 2 == 1
    }

    pub fn new_page(&mut self) {
        if let Some(full) = self.pages.last_mut() {
            full.shrink_to_fit();
        }
        self.page = self.pages.len();
        self.pages.push(Vec::new());
        self.y = self.top;
    }

    /// Starts a new page unless this much fits on the last.
    pub fn need(&mut self, height: f64) {
        if self.y + height > self.bottom && self.y > self.top {
            self.new_page();
        }
    }

    /// Whether something is short enough to move to the next page whole, without leaving this one
    /// too empty.
    pub fn can_keep_together(&self, height: f64) -> bool {
        height < 0.6 * self.room()
    }

    /// Leaves a gap, in lines of text, except at the top of a page.
    pub fn skip(&mut self, lines: f64) {
        if self.y > self.top {
            self.y += lines * self.size;
        }
    }

    pub fn element(&mut self, tag: Tag, parent: Element) -> Element {
        self.tags.add(tag, parent)
    }

    /// Sets text in one style, as lines of at most a width.
    pub fn set(
        &mut self,
        text: &str,
        face: Face,
        size: f64,
        width: f64,
    ) -> Result<Lines, PrintFault> {
        self.typesetter.plain(text, face, size, width)
    }

    pub fn set_runs(
        &mut self,
        runs: &[Run],
        face: Face,
        size: f64,
        width: f64,
    ) -> Result<Lines, PrintFault> {
        self.typesetter.set(runs, face, size, width)
    }

    /// The left edge of something that starts at `x`.
    fn left_of(&self, mut x: f64, width: f64) -> f64 {
        if self.is_on_even_page() {
            x -= self.even_shift;
        }
        match self.job.words.direction() {
            Direction::LeftToRight => x,
            Direction::RightToLeft => self.page_size.x - x - width,
        }
    }

    pub fn put(&mut self, at: Point, ink: Ink, element: Option<Element>) {
        let at = Point::new(self.left_of(at.x, ink.width()), at.y);
        self.pages[self.page].push(Item { at, ink, element });
    }

    pub fn anchor(&mut self, anchor: Anchor, y: f64) {
        self.anchors.insert(anchor, Spot { page: self.page, y });
    }

    pub fn page_of(&self, anchor: Anchor) -> Option<usize> {
        Some(self.anchors.get(&anchor)?.page)
    }

    pub fn refer(&mut self, reference: Reference) {
        self.references.push((self.page, reference));
    }

    /// Puts a paragraph of page references in small type.
    pub fn put_references(
        &mut self,
        parts: Vec<(&'static str, Anchor)>,
        column: Column,
        top: f64,
        align: Align,
    ) {
        let element = self.element(Tag::Paragraph, ROOT);
        self.refer(Reference {
            parts,
            column,
            top,
            size: self.reference_size(),
            align,
            element,
        });
    }

    /// Puts lines at a fixed place, and returns where they end.
    pub fn put_lines(
        &mut self,
        lines: &[Rc<Line>],
        column: Column,
        mut y: f64,
        align: Align,
        element: Option<Element>,
    ) -> f64 {
        for line in lines {
            let at = Point::new(column.x(line.width, align), y);
            match element {
                Some(parent) if line.is_among_links => self.put_pieces(line, at, parent),
                _ => self.put(at, Ink::Text(line.clone(), self.text_colour), element),
            }
            y += line.height;
        }
        y
    }

    /// A link needs a tag of its own, and then so does the text around it, to be read in order.
    fn put_pieces(&mut self, line: &Line, at: Point, parent: Element) {
        let corner = Point::new(self.left_of(at.x, line.width), at.y);
        for piece in line.pieces() {
            let tag = match piece.address {
                Some(_) => Tag::Link,
                None => Tag::Span,
            };
            let element = Some(self.element(tag, parent));
            let page = &mut self.pages[self.page];
            page.push(Item {
                at: corner,
                ink: Ink::Text(piece.line.into(), self.text_colour),
                element,
            });
            if let Some(address) = piece.address {
                let link = Link {
                    size: Point::new(piece.right - piece.left, line.height),
                    target: Target::Web(address.to_string()),
                    purpose: address.to_string(),
                };
                page.push(Item {
                    at: Point::new(corner.x + piece.left, corner.y),
                    ink: Ink::Link(link),
                    element,
                });
            }
        }
    }

    /// Puts a paragraph at a fixed place, and returns where it ends.
    pub fn put_paragraph(
        &mut self,
        lines: &[Rc<Line>],
        column: Column,
        y: f64,
        align: Align,
        parent: Element,
    ) -> f64 {
        let element = self.element(Tag::Paragraph, parent);
        self.put_lines(lines, column, y, align, Some(element))
    }

    /// A tag for a scene, with the same in words.
    pub fn figure_element(&mut self, scene: &Scene, parent: Element) -> Element {
        let words = match scene.title.trim_end_matches('.') {
            "" => scene.description.clone(),
            title => format!("{title}. {}", scene.description),
        };
        self.element(Tag::Figure(words), parent)
    }

    pub fn put_scene(
        &mut self,
        scene: &Scene,
        scale: f64,
        column: Column,
        y: f64,
        parent: Element,
    ) {
        let element = self.figure_element(scene, parent);
        let at = Point::new(column.x(scene.size.x * scale, Align::Centre), y);
        let stored = self.scenes.store(scene);
        self.put(at, Ink::Scene(stored, scale), Some(element));
    }

    pub fn store(&mut self, scene: &Scene) -> StoredScene {
        self.scenes.store(scene)
    }

    /// The logo, if there is one that a PDF can hold.
    pub fn logo(&mut self) -> Result<Option<LoadedPicture>, PrintFault> {
        match &self.job.logo {
            Some(picture) => self.image(picture),
            None => Ok(None),
        }
    }

    /// A picture is unpacked once, however often it is shown.
    pub fn image(&mut self, picture: &Picture) -> Result<Option<LoadedPicture>, PrintFault> {
        if let Some(known) = self.images.get(&picture.path) {
            return Ok(known.clone());
        }
        let image = picture::load(&picture.for_print(&self.job.fonts), self.job.options.bound)?;
        self.images.insert(picture.path.clone(), image.clone());
        Ok(image)
    }

    pub fn rule(&mut self, column: Column, y: f64, thickness: f64) {
        let line = Ink::Frame(Point::new(column.width, 0.0), thickness);
        self.put(Point::new(column.start, y), line, None);
    }

    /// Lets lines run on, over pages if need be, leaving no first line alone.
    pub fn flow_lines(
        &mut self,
        lines: &[Rc<Line>],
        column: Column,
        align: Align,
        element: Element,
    ) {
        self.need(height(&lines[..lines.len().min(2)]));
        for line in lines.chunks(1) {
            self.need(height(line));
            self.y = self.put_lines(line, column, self.y, align, Some(element));
        }
    }

    pub fn paragraph(
        &mut self,
        runs: &[Run],
        column: Column,
        parent: Element,
    ) -> Result<(), PrintFault> {
        let lines = self.set_runs(runs, Face::Text, self.size, column.width)?;
        let element = self.element(Tag::Paragraph, parent);
        self.flow_lines(&lines, column, Align::Start, element);
        Ok(())
    }
}
