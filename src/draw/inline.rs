//! Diagrams as elements of a page, whose style sheet paints them.

use super::markup::Markup;
use super::plate::Plate;
use super::svg::paint_properties;
use super::{Figure, Geometry, Labelling, Point, Role, Scene, Shape, Theme, pieces};
use crate::notation::Scheme;
use crate::rules::{Hole, Puzzle, Rules};
use crate::words::Words;

/// Room for most diagrams, which saves growing by steps.
const USUAL_BYTES: usize = 2048;

impl Markup {
    /// Begins an `<svg>` element, whose tag stays open.
    pub(super) fn diagram(class: &str, size: Point) -> Self {
        let mut markup = Self(String::with_capacity(USUAL_BYTES));
        markup.text("<svg class=\"").text(class);
        markup
            .point("\" role=\"img\" viewBox=\"0 0 ", size)
            .text("\"");
        markup
            .attribute("width", size.x)
            .attribute("height", size.y);
        markup
    }

    /// Ends that tag, and adds the picture's words.
    pub(super) fn described(&mut self, title: &str, description: &str) -> &mut Self {
        self.text("><title>").escaped(title).text("</title>");
        self.text("<desc>").escaped(description).text("</desc>")
    }

    /// Adds shapes with their classes, merged into few elements, since a page may have a hundred
    /// diagrams. Text of the `inherited` size does not state it.
    pub(super) fn classed(&mut self, shapes: &[Shape], inherited: Option<f64>) -> &mut Self {
        for run in shapes.chunk_by(|a, b| a.role == b.role) {
            let class = run[0].role.class();
            match run[0].geometry {
                Geometry::Text(..) => {
                    self.text("<g class=\"").text(class).text("\">");
                    self.texts(run, inherited).text("</g>");
                }
                Geometry::Disc(at, radius) if run.len() == 1 => {
                    self.text("<circle class=\"").text(class).text("\"");
                    self.end_of_circle(at, radius);
                }
                Geometry::Disc(..) | Geometry::Outline(_) => {
                    self.text("<path class=\"").text(class).text("\" d=\"");
                    for shape in run {
                        self.path(&shape.geometry);
                    }
                    self.text("\"/>");
                }
            }
        }
        self
    }

    fn texts(&mut self, shapes: &[Shape], inherited: Option<f64>) -> &mut Self {
        for shape in shapes {
            if let Geometry::Text(at, size, text) = &shape.geometry {
                self.text("<text");
                if inherited != Some(*size) {
                    self.attribute("font-size", *size);
                }
                self.end_of_text(*at, *size, text);
            }
        }
        self
    }

    /// Begins the group that stands for a hole in a game. It has the hole's name in `attribute`, and
    /// its counters in `data-count`.
    pub(super) fn spot(
        &mut self,
        puzzle: &Puzzle,
        hole: Hole,
        at: Point,
        attribute: &str,
    ) -> &mut Self {
        self.text("<g class=\"spot");
        if puzzle.goal().stars().contains(hole) {
            self.text(" starred");
        }
        let name = puzzle.board().coord(hole).to_string();
        self.text("\" ")
            .text(attribute)
            .text("=\"")
            .text(&name)
            .text("\"");
        self.attribute("data-count", puzzle.start().on(hole).into());
        self.point(" transform=\"translate(", at).text(")\">")
    }
}

/// An `<svg>` element for a page.
pub fn inline(scene: &Scene) -> String {
    let mut markup = Markup::diagram("diagram", scene.size);
    markup.described(&scene.title, &scene.description);
    markup.classed(&scene.shapes, None).text("</svg>");
    markup.0
}

/// An `<svg>` element that a script can play a puzzle on, once it has given each hole the
/// [`spot_parts`]. Each hole has its name in `attribute`, and its counters in `data-count`.
pub fn playable(puzzle: &Puzzle, title: &str, attribute: &str, words: &Words) -> String {
    let plate = Plate::new(puzzle.board(), Labelling::Coordinates);
    let description = Figure::start(puzzle).describe(Scheme::Coordinates, words);
    let mut markup = Markup::diagram("diagram stage", plate.size);
    markup.described(title, &description);
    markup.classed(&plate.shapes, None);
    for hole in puzzle.board().holes().iter() {
        let at = plate.centre(hole);
        markup.spot(puzzle, hole, at, attribute).text("</g>");
    }
    markup.text("</svg>");
    markup.0
}

/// All that a hole can show in a game. The style sheet picks among these.
pub fn spot_parts() -> String {
    let mut markup = Markup::default();
    markup.text("<circle class=\"target\" r=\"18.5\"/>");
    for count in 1..=Rules::PortAndSweep.room() {
        markup.text(&format!("<g class=\"piece piece-{count}\">"));
        markup
            .classed(&pieces::loose_pegs(count), None)
            .text("</g>");
    }
    markup.text("<g class=\"finish\">");
    markup.classed(&[pieces::loose_star()], None).text("</g>");
    markup.0
}

/// The rules that paint inline diagrams in a theme.
pub fn style_rules(theme: &Theme) -> String {
    let mut rules = String::new();
    for (role, class) in Role::CLASSES {
        let properties =
            paint_properties(theme.paint(role)).map(|(name, value)| format!("{name}:{value}"));
        rules += &format!(".diagram .{class}{{{}}}\n", properties.join(";"));
    }
    rules + &format!(".diagram{{--mover:{}}}\n", theme.accent)
}
