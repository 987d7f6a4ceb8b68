//! A picture as plain shapes. Each has a role, and no colour.

/// A place in a scene. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// From the left.
    pub x: f64,
    /// From the top.
    pub y: f64,
}

impl Point {
    /// The point at these distances from the top left.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// This point moved by a multiple of a vector.
    pub fn plus(self, vector: Self, times: f64) -> Self {
        Self::new(self.x + vector.x * times, self.y + vector.y * times)
    }

    /// A multiple of this vector.
    pub fn times(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }

    /// The scale at which something of this size just fits in some room.
    pub fn scale_within(self, room: Self) -> f64 {
        (room.x / self.x).min(room.y / self.y)
    }

    /// The vector of length one that points towards another point.
    pub(super) fn towards(self, other: Self) -> Self {
        let vector = other.plus(self, -1.0);
        vector.times(1.0 / vector.dot(vector).sqrt())
    }

    pub(super) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// This vector turned a quarter to the left, as the page shows it.
    pub(super) fn left(self) -> Self {
        Self::new(self.y, -self.x)
    }
}

/// A piece of an outline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Starts anew.
    Move(Point),
    /// A straight line.
    Line(Point),
    /// A cubic curve: two control points and the end.
    Curve([Point; 3]),
    /// Back to the start.
    Close,
}

/// What a shape looks like.
#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    /// A centre and a radius.
    Disc(Point, f64),
    /// Lines and curves.
    Outline(Vec<Segment>),
    /// A line of text, centred on a point, with its size.
    Text(Point, f64, String),
}

impl Geometry {
    pub(crate) fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        let mut segments = Vec::new();
        for corner in corners {
            if segments.is_empty() {
                segments.push(Segment::Move(corner));
            } else {
                segments.push(Segment::Line(corner));
            }
        }
        segments.push(Segment::Close);
        Self::Outline(segments)
    }

    /// How far below its centre a text's baseline lies, as a share of its size.
    pub const BASELINE: f64 = 0.36;
}

/// What a shape means. Shape and size tell these apart, so colour only helps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The board's thickness.
    Side,
    /// The board's top.
    Face,
    /// The part of a board's top that a cropped diagram shows.
    Window,
    /// The line from a slanting column's letter to its first hole.
    Pointer,
    /// The lines along which pegs jump.
    Groove,
    /// An empty hole.
    Hole,
    /// A block of holes.
    Block,
    /// A block that lies over another, or has another colour.
    OtherBlock,
    /// A bare patch of board, for text to stand on.
    Blank,
    /// A disc that carries a number or letter.
    Tile,
    /// A muted peg: one that carries a number and is about to be taken, or that stands among numbered jumps.
    MidTile,
    /// A peg's shadow.
    Shadow,
    /// A peg.
    Peg,
    /// A peg that is about to be taken.
    Taken,
    /// The cross on it.
    Cross,
    /// The light on a peg.
    Shine,
    /// The clear band around an arrow.
    Halo,
    /// The peg that is about to jump.
    Mover,
    /// The finish.
    Star,
    /// An arrow's shaft, or a ring that points something out.
    Arrow,
    /// A thin arrow, one of many.
    Trail,
    /// An arrow's head.
    ArrowHead,
    /// Text on the paper or on a tile.
    Label,
    /// Text on a peg.
    PegLabel,
}

impl Role {
    /// Every role, with its class in a page's style sheet.
    pub const CLASSES: [(Self, &str); 24] = [
        (Self::Side, "side"),
        (Self::Face, "face"),
        (Self::Window, "window"),
        (Self::Pointer, "pointer"),
        (Self::Groove, "groove"),
        (Self::Hole, "hole"),
        (Self::Block, "block"),
        (Self::OtherBlock, "other-block"),
        (Self::Blank, "blank"),
        (Self::Tile, "tile"),
        (Self::MidTile, "mid-tile"),
        (Self::Shadow, "shadow"),
        (Self::Peg, "peg"),
        (Self::Taken, "taken"),
        (Self::Cross, "cross"),
        (Self::Shine, "shine"),
        (Self::Halo, "halo"),
        (Self::Mover, "mover"),
        (Self::Star, "star"),
        (Self::Arrow, "arrow"),
        (Self::Trail, "trail"),
        (Self::ArrowHead, "arrow-head"),
        (Self::Label, "label"),
        (Self::PegLabel, "peg-label"),
    ];

    pub(super) fn class(self) -> &'static str {
        Self::CLASSES[self as usize].1
    }

    /// The order of painting. Shapes of one layer never overlap, so a painter may merge them.
    pub(super) fn layer(self) -> usize {
        self as usize
    }
}

/// One thing to paint.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// What it means.
    pub role: Role,
    /// What it looks like.
    pub geometry: Geometry,
}

impl Shape {
    pub(super) fn new(role: Role, geometry: Geometry) -> Self {
        Self { role, geometry }
    }

    pub(super) fn moved(mut self, by: Point) -> Self {
        let shift = |point: Point| point.plus(by, 1.0);
        match &mut self.geometry {
            Geometry::Disc(at, _) | Geometry::Text(at, ..) => *at = shift(*at),
            Geometry::Outline(segments) => {
                for segment in segments {
                    match segment {
                        Segment::Move(to) | Segment::Line(to) => *to = shift(*to),
                        Segment::Curve(points) => *points = points.map(shift),
                        Segment::Close => {}
                    }
                }
            }
        }
        self
    }
}

/// A picture, with the same in words.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// Its width and height.
    pub size: Point,
    /// A few words.
    pub title: String,
    /// Enough to play from without seeing the picture.
    pub description: String,
    /// The shapes, from the bottom up.
    pub shapes: Vec<Shape>,
    /// How many of the first shapes every figure on the board has, so that a painter may store them once.
    pub shared: usize,
}

impl Scene {
    /// The centres of the holes that it draws.
    pub(crate) fn holes(&self) -> impl Iterator<Item = Point> {
        self.shapes.iter().filter_map(|shape| match shape.geometry {
            Geometry::Disc(at, _) if shape.role == Role::Hole => Some(at),
            _ => None,
        })
    }

    /// The least scale at which the text on the board's holes is so large. Coordinates do not count.
    pub fn scale_for_type(&self, size: f64) -> f64 {
        let mut scale: f64 = 0.0;
        for shape in &self.shapes[self.shared..] {
            if let Geometry::Text(_, drawn, _) = shape.geometry {
                scale = scale.max(size / drawn);
            }
        }
        scale
    }
}
