//! Lengths, points and outlines as SVG spells them.

use super::{Geometry, Point, Segment};

/// Text that grows. Numbers are most of a diagram, and `format!` would be most of the time to make one.
#[derive(Default)]
pub struct Markup(pub String);

impl Markup {
    /// Adds text that needs no escaping.
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0.push_str(text);
        self
    }

    /// Adds a length to a tenth of a unit, which is finer than any printer needs.
    pub fn length(&mut self, value: f64) -> &mut Self {
        let tenths = (value * 10.0).round() as i64;
        let (mut digits, (whole, tenth)) =
            (itoa::Buffer::new(), (tenths.abs() / 10, tenths.abs() % 10));
        self.text(if tenths < 0 { "-" } else { "" })
            .text(digits.format(whole));
        if tenth == 0 {
            self
        } else {
            self.text(".").text(digits.format(tenth))
        }
    }

    fn point(&mut self, before: &str, point: Point) -> &mut Self {
        self.text(before).length(point.x).text(" ").length(point.y)
    }

    /// Adds a form's path data. Text has none.
    pub fn path(&mut self, form: &Geometry) -> &mut Self {
        match *form {
            Geometry::Disc(at, radius) => {
                let start = self.point("M", Point::new(at.x - radius, at.y));
                [" 0 1 0 ", " 0 1 0-"]
                    .into_iter()
                    .fold(start, |markup, flags| {
                        markup
                            .point("a", Point::new(radius, radius))
                            .text(flags)
                            .length(2.0 * radius)
                            .text(" 0")
                    })
            }
            Geometry::Outline(ref segments) => {
                segments
                    .iter()
                    .fold(self, |markup, segment| match *segment {
                        Segment::Move(to) => markup.point("M", to),
                        Segment::Line(to) => markup.point("L", to),
                        Segment::Curve([first, second, end]) => {
                            markup.point("C", first).point(" ", second).point(" ", end)
                        }
                        Segment::Close => markup.text("Z"),
                    })
            }
            Geometry::Text(..) => self,
        }
    }
}

pub fn length(value: f64) -> String {
    std::mem::take(&mut Markup::default().length(value).0)
}

impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Markup::default().point("", *self).0)
    }
}
