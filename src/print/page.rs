//! What lies on a page, and where.

use std::rc::Rc;

use super::MM;
use super::line::Line;
use super::picture::LoadedPicture;
use super::stored_scene::StoredScene;
use super::tags::Element;
use crate::draw::{Colour, Geometry, Paint, Point};

/// A place that can be referred to before it is laid out. A number is an index into the job's
/// pages, its chapters or its tasks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Anchor {
    Cover,
    /// The back of a bound book's title page.
    Imprint,
    HowToPlay,
    Prose(usize),
    Chapter(usize),
    Puzzle(usize),
    LifeSizeBoards,
    FirstHints,
    FirstHint(usize),
    HalfwayHints,
    HalfwayHint(usize),
    Answers,
    Answer(usize),
}

/// A height on a page.
#[derive(Clone, Copy)]
pub struct Spot {
    pub page: usize,
    pub y: f64,
}

pub struct Bookmark {
    pub level: u16,
    pub title: String,
    pub spot: Spot,
}

#[derive(Clone, Debug)]
pub enum Target {
    Here(Anchor),
    Web(String),
}

/// An area to click.
pub struct Link {
    pub size: Point,
    pub target: Target,
    /// What a screen reader says of it.
    pub purpose: String,
}

/// A part of a scene. Its lengths are on paper.
pub struct Window {
    pub scene: StoredScene,
    pub scale: f64,
    /// From the scene's top left corner.
    pub corner: Point,
    pub size: Point,
}

/// A shape that is no part of a diagram, within a box of some size.
pub struct Ornament {
    pub size: Point,
    pub geometry: Geometry,
    pub paint: Paint,
}

pub enum Ink {
    Text(Rc<Line>, Colour),
    Window(Box<Window>),
    Ornament(Box<Ornament>),
    /// A scene at a scale.
    Scene(StoredScene, f64),
    /// The outline of a rectangle of this size, which may be flat, in a line this thick.
    Frame(Point, f64),
    /// A rectangle of this size, in one colour.
    Band(Point, Colour),
    /// A QR code of this width.
    Code(qrcodegen::QrCode, f64),
    /// A picture at a size.
    Picture(LoadedPicture, Point),
    Link(Link),
}

impl Ink {
    pub fn ornament(size: Point, geometry: Geometry, paint: Paint) -> Self {
        Self::Ornament(Box::new(Ornament {
            size,
            geometry,
            paint,
        }))
    }

    pub fn width(&self) -> f64 {
        match self {
            Self::Text(line, _) => line.width,
            Self::Window(window) => window.size.x,
            Self::Ornament(ornament) => ornament.size.x,
            Self::Scene(scene, scale) => scene.size.x * scale,
            Self::Frame(size, _) | Self::Band(size, _) | Self::Picture(_, size) => size.x,
            Self::Code(_, width) => *width,
            Self::Link(link) => link.size.x,
        }
    }
}

pub struct Item {
    /// Its top left corner.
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

/// An upright strip of the page.
#[derive(Clone, Copy)]
pub struct Column {
    /// From the edge of the page at which lines start.
    pub start: f64,
    pub width: f64,
}

impl Column {
    /// Where something of this width starts.
    pub fn x(self, width: f64, align: Align) -> f64 {
        match align {
            Align::Start => self.start,
            Align::Centre => self.start + (self.width - width) / 2.0,
            Align::End => self.start + (self.width - width),
        }
    }

    /// What is left after so much at the start.
    pub fn after(self, taken: f64) -> Self {
        Self {
            start: self.start + taken,
            width: self.width - taken,
        }
    }

    /// Deep nesting stops indenting rather than leave no room.
    pub fn indented(self, by: f64) -> Self {
        if self.width - by < 40.0 * MM {
            self
        } else {
            self.after(by)
        }
    }

    /// One of `count` equal parts with gaps between them.
    pub fn part(self, index: usize, count: usize, gap: f64) -> Self {
        let width = (self.width - gap * (count - 1) as f64) / count as f64;
        Self {
            start: self.start + index as f64 * (width + gap),
            width,
        }
    }
}
