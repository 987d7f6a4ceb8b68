//! Pages that fill from the top, and the tree of tags that gives their content its reading order.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::text::{Face, Line, Lines, Typesetter, height};
use super::{Job, MM, impose};
use crate::diagnostic::Problem;
use crate::document::{Picture, Run};
use crate::draw::{Point, Scene};
use crate::words::say;

/// A place that can be referred to before it is laid out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Anchor {
    Section(String),
    Chapter(usize),
    Puzzle(usize),
    Hint(usize),
    Halfway(usize),
    Answer(usize),
}

#[derive(Clone, Debug)]
pub enum Target {
    Here(Anchor),
    Web(String),
}

#[derive(Clone, Debug)]
pub enum Tag {
    Root,
    Heading(u16, String),
    Paragraph,
    Figure(String),
    Link,
    List { is_numbered: bool },
    Item,
    Label,
    Body,
    Quote,
    Contents,
    ContentsItem,
    Table,
    Row,
    HeaderCell,
    Cell,
}

/// An index into the tree of tags.
pub type Element = usize;
pub const ROOT: Element = 0;

pub enum Ink {
    Text(Rc<Line>),
    /// A scene at a scale.
    Scene(Scene, f64),
    /// The outline of a rectangle of this size, which may be flat, in a line this thick.
    Frame(Point, f64),
    /// A QR code of this width.
    Code(qrcodegen::QrCode, f64),
    Picture(Picture, Point),
    /// An area to click, with its purpose in words.
    Link(Point, Target, String),
}

pub struct Item {
    pub at: Point,
    pub ink: Ink,
    /// Ink without an element is decoration.
    pub element: Option<Element>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Start,
    Centre,
    End,
}

/// A column's left edge and width.
#[derive(Clone, Copy)]
pub struct Column {
    pub left: f64,
    pub width: f64,
}

impl Column {
    pub fn x(self, width: f64, align: Align) -> f64 {
        self.left + (self.width - width) * f64::from(align as u8) / 2.0
    }

    pub fn indented(self, by: f64) -> Self {
        // Deep nesting stops indenting rather than leave no room.
        if self.width - by < 40.0 * MM {
            self
        } else {
            Self {
                left: self.left + by,
                width: self.width - by,
            }
        }
    }

    /// One of `count` equal parts with gaps between them.
    pub fn part(self, index: usize, count: usize, gap: f64) -> Self {
        let width = (self.width - gap * (count - 1) as f64) / count as f64;
        Self {
            left: self.left + index as f64 * (width + gap),
            width,
        }
    }
}

/// Page numbers that are filled in once all pages exist: messages with their anchors, set in one line.
pub struct Reference {
    pub parts: Vec<(&'static str, Anchor)>,
    pub column: Column,
    pub top: f64,
    pub size: f64,
    pub align: Align,
    pub element: Element,
}

pub struct Flow<'a> {
    pub job: &'a Job<'a>,
    pub typesetter: Typesetter,
    pub page_size: Point,
    /// The area for content.
    pub column: Column,
    pub top: f64,
    pub bottom: f64,
    /// The size of running text.
    pub size: f64,
    /// Where the next content goes on the last page.
    pub y: f64,
    pub pages: Vec<Vec<Item>>,
    /// Each element's tag and parent.
    pub elements: Vec<(Tag, Element)>,
    pub anchors: FxHashMap<Anchor, (usize, f64)>,
    /// Each bookmark's depth, title and place.
    pub bookmarks: Vec<(u16, String, usize, f64)>,
    /// The closest that any life-size board's holes are, in millimetres.
    pub least_spacing: f64,
    references: Vec<(usize, Reference)>,
    footer: Lines,
    heading_level: u16,
}

impl<'a> Flow<'a> {
    pub fn new(job: &'a Job) -> Result<Self, Problem> {
        let page_size = impose::page_size(job.layout);
        let is_small = page_size.x < 160.0 * MM;
        let margin = MM * if is_small { 11.5 } else { 15.0 };
        let size =
            [[10.0, 9.0], [15.0, 14.0]][usize::from(job.layout.large_print)][usize::from(is_small)];
        let column = Column {
            left: margin,
            width: page_size.x - 2.0 * margin,
        };
        let mut typesetter = Typesetter::new(&job.collection.settings)?;
        let footer = match &job.seed {
            Some((seed, Some(flags))) => {
                // Breaking a flag at its hyphens would make it hard to type again.
                let flags = flags.split(' ').flat_map(|word| {
                    [
                        Run::plain(" "),
                        Run {
                            is_code: true,
                            ..Run::plain(word)
                        },
                    ]
                });
                [Run::plain(format!(
                    "{} ·",
                    say!(job.words(), "print-seed", seed = seed.to_string())
                ))]
                .into_iter()
                .chain(flags)
                .collect()
            }
            _ => vec![Run::plain(job.title.chars().take(200).collect::<String>())],
        };
        let footer = typesetter.set(&footer, Face::Text, 0.7 * size, column.width - 3.0 * size)?;
        let bottom = page_size.y - 11.0 * MM - height(&footer) - size;
        let (pages, anchors, bookmarks, references) = Default::default();
        let elements = vec![(Tag::Root, ROOT)];
        Ok(Self {
            job,
            typesetter,
            page_size,
            column,
            top: margin,
            bottom,
            size,
            y: margin,
            pages,
            elements,
            anchors,
            bookmarks,
            least_spacing: f64::INFINITY,
            references,
            footer,
            heading_level: 0,
        })
    }

    pub fn new_page(&mut self) {
        self.pages.push(Vec::new());
        self.y = self.top;
    }

    /// Starts a new page unless this much fits on the last.
    pub fn need(&mut self, height: f64) {
        if self.y + height > self.bottom && self.y > self.top {
            self.new_page();
        }
    }

    /// Leaves a gap, in lines of text, except at the top of a page.
    pub fn skip(&mut self, lines: f64) {
        self.y += if self.y > self.top {
            lines * self.size
        } else {
            0.0
        };
    }

    pub fn element(&mut self, tag: Tag, parent: Element) -> Element {
        self.elements.push((tag, parent));
        self.elements.len() - 1
    }

    pub fn put(&mut self, at: Point, ink: Ink, element: Option<Element>) {
        let page = self.pages.len() - 1;
        self.pages[page].push(Item { at, ink, element });
    }

    pub fn anchor(&mut self, anchor: Anchor, y: f64) {
        self.anchors.insert(anchor, (self.pages.len() - 1, y));
    }

    pub fn refer(&mut self, reference: Reference) {
        self.references.push((self.pages.len() - 1, reference));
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
            self.put(
                Point::new(column.x(line.width, align), y),
                Ink::Text(line.clone()),
                element,
            );
            y += line.height;
        }
        y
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

    pub fn put_scene(&mut self, scene: Scene, scale: f64, column: Column, y: f64, parent: Element) {
        let words = if scene.title.is_empty() {
            scene.description.clone()
        } else {
            format!(
                "{}. {}",
                scene.title.trim_end_matches('.'),
                scene.description
            )
        };
        let element = self.element(Tag::Figure(words), parent);
        self.put(
            Point::new(column.x(scene.size.x * scale, Align::Centre), y),
            Ink::Scene(
                Scene {
                    description: String::new(),
                    ..scene
                },
                scale,
            ),
            Some(element),
        );
    }

    pub fn rule(&mut self, column: Column, y: f64, thickness: f64) {
        self.put(
            Point::new(column.left, y),
            Ink::Frame(Point::new(column.width, 0.0), thickness),
            None,
        );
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
        for line in lines {
            self.need(line.height);
            self.y = self.put_lines(
                std::slice::from_ref(line),
                column,
                self.y,
                align,
                Some(element),
            );
        }
    }

    pub fn paragraph(
        &mut self,
        runs: &[Run],
        column: Column,
        parent: Element,
    ) -> Result<(), Problem> {
        let (lines, element) = (
            self.typesetter
                .set(runs, Face::Text, self.size, column.width)?,
            self.element(Tag::Paragraph, parent),
        );
        self.flow_lines(&lines, column, Align::Start, element);
        Ok(())
    }

    /// A tag for a heading. Levels may not be skipped in an accessible PDF.
    pub fn heading_element(&mut self, level: u16, text: &str, parent: Element) -> Element {
        self.heading_level = level.min(self.heading_level + 1);
        self.element(Tag::Heading(self.heading_level, text.into()), parent)
    }

    /// A heading of level 1 starts a page. Those of levels 1 and 2 get a bookmark.
    pub fn heading(
        &mut self,
        level: u16,
        text: &str,
        anchor: Option<Anchor>,
    ) -> Result<(), Problem> {
        let scale = [2.3, 1.55, 1.25][usize::from(level.clamp(1, 3) - 1)];
        let lines =
            self.typesetter
                .plain(text, Face::Heading, scale * self.size, self.column.width)?;
        if level == 1 {
            self.new_page();
        }
        self.skip(1.0);
        self.need(height(&lines) + 8.0 * self.size);
        self.mark(level, text, anchor);
        let element = self.heading_element(level, text, ROOT);
        self.flow_lines(&lines, self.column, Align::Start, element);
        if level == 1 {
            self.rule(self.column, self.y + 0.4 * self.size, 0.8);
        }
        self.skip(if level == 1 { 1.5 } else { 0.45 });
        Ok(())
    }

    /// Makes the current place a bookmark, and perhaps an anchor.
    pub fn mark(&mut self, level: u16, text: &str, anchor: Option<Anchor>) {
        self.bookmarks
            .extend((level <= 2).then(|| (level, text.to_owned(), self.pages.len() - 1, self.y)));
        self.anchors
            .extend(anchor.map(|anchor| (anchor, (self.pages.len() - 1, self.y))));
    }

    /// Fills in the references and the footers.
    pub fn finish(&mut self) -> Result<(), Problem> {
        let words = self.job.words();
        for (
            page,
            Reference {
                parts,
                column,
                top,
                size,
                align,
                element,
            },
        ) in std::mem::take(&mut self.references)
        {
            let mut links = Vec::new();
            for (message, anchor) in parts {
                let Some(&(target, _)) = self.anchors.get(&anchor) else {
                    continue;
                };
                let text = say!(words, message, page = target + 1);
                links.extend(
                    self.typesetter
                        .plain(&text, Face::Text, size, 1e6)?
                        .first()
                        .map(|line| (line.clone(), anchor, text)),
                );
            }
            let mut x = column.x(
                links.iter().map(|link| link.0.width + size).sum::<f64>() - size,
                align,
            );
            for (line, anchor, text) in links {
                let (at, area, element) = (
                    Point::new(x, top),
                    Point::new(line.width, line.height),
                    Some(self.element(Tag::Link, element)),
                );
                x += line.width + size;
                self.pages[page].extend(
                    [Ink::Text(line), Ink::Link(area, Target::Here(anchor), text)]
                        .map(|ink| Item { at, ink, element }),
                );
            }
        }
        let (pages, footer, top) = (
            std::mem::take(&mut self.pages),
            self.footer.clone(),
            self.bottom + self.size,
        );
        for (index, page) in pages.into_iter().enumerate() {
            self.pages.push(page);
            if index > 0 || !self.anchors.contains_key(&Anchor::Section("cover".into())) {
                let number = self.typesetter.plain(
                    &(index + 1).to_string(),
                    Face::Bold,
                    0.7 * self.size,
                    1e6,
                )?;
                self.put_lines(&footer, self.column, top, Align::Start, None);
                self.put_lines(&number, self.column, top, Align::End, None);
            }
        }
        Ok(())
    }
}
