//! The sides of paper as SVG, for a screen. Text is drawn as outlines, so it needs no font.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rustc_hash::FxHashMap;
use svg::Node;
use svg::node::element::Element;

use super::line::Line;
use super::page::{Ink, Item};
use super::picture::LoadedPicture;
use super::shapes::{SOLID, filled, frame, labels, least_label, modules, stroke};
use super::text::Typesetter;
use super::typeface::{FaceId, OUTLINE_SIZE, Typeface};
use super::{BookletPart, Job, PrintError, PrintFault, impose};
use crate::draw::svg::{element, merged_path, painted_group};
use crate::draw::{Geometry, Paint, Point, Scene, Shape, Theme};

/// A file of a booklet, laid out as its PDF is.
pub struct Preview {
    pages: Vec<Vec<Item>>,
    page_width: f64,
    /// Each side's pages, from the left.
    sides: Vec<Vec<usize>>,
    side_size: Point,
    typesetter: Typesetter,
    theme: Theme,
}

impl Job {
    /// Lays out one of the files, to be looked at a side at a time.
    pub fn preview(&self, part: BookletPart) -> Result<Preview, PrintError> {
        let flow = self.lay_out(part)?;
        Ok(Preview {
            sides: impose::sides(flow.pages.len(), &self.options, self.words.direction()),
            side_size: impose::side_size(&self.options, flow.page_size),
            page_width: flow.page_size.x,
            pages: flow.pages,
            typesetter: flow.typesetter,
            theme: flow.theme.clone(),
        })
    }
}

impl Preview {
    /// How many sides of paper the file takes.
    pub fn sides(&self) -> usize {
        self.sides.len()
    }

    /// An SVG file of a side, counted from 0. One past the last is blank.
    pub fn svg(&mut self, side: usize) -> Result<String, PrintFault> {
        let mut pen = SvgPen {
            typesetter: &mut self.typesetter,
            theme: &self.theme,
            glyph_numbers: FxHashMap::default(),
            glyphs: Element::new("defs"),
        };
        let mut root = blank_side(self.side_size);
        for (place, &page) in self.sides.get(side).into_iter().flatten().enumerate() {
            let left = place as f64 * self.page_width;
            for item in self.pages.get(page).into_iter().flatten() {
                let at = Point::new(left + item.at.x, item.at.y);
                pen.draw(&mut root, &item.ink, at)?;
            }
        }
        root.append(pen.glyphs);
        Ok(root.to_string())
    }
}

fn blank_side(size: Point) -> Element {
    let mut root = element(
        "svg",
        [
            ("xmlns", "http://www.w3.org/2000/svg".into()),
            ("viewBox", format!("0 0 {size}")),
            ("width", format!("{:.1}pt", size.x)),
            ("height", format!("{:.1}pt", size.y)),
            ("stroke-linecap", "round".into()),
            ("stroke-linejoin", "round".into()),
        ],
    );
    let paper = [("width", "100%"), ("height", "100%"), ("fill", "#fff")];
    root.append(element(
        "rect",
        paper.map(|(name, value)| (name, value.into())),
    ));
    root
}

struct SvgPen<'a> {
    typesetter: &'a mut Typesetter,
    theme: &'a Theme,
    /// Each glyph is stored once, in `glyphs`, and is then used by its number.
    glyph_numbers: FxHashMap<(FaceId, u32), usize>,
    glyphs: Element,
}

impl SvgPen<'_> {
    fn draw(&mut self, parent: &mut Element, ink: &Ink, at: Point) -> Result<(), PrintFault> {
        match ink {
            Ink::Text(line, colour) => parent.append(self.text(line, at, filled(*colour))),
            Ink::Window(window) => {
                let attributes = [
                    ("x", format!("{:.2}", at.x)),
                    ("y", format!("{:.2}", at.y)),
                    ("width", format!("{:.2}", window.size.x)),
                    ("height", format!("{:.2}", window.size.y)),
                ];
                let mut clipping = element("svg", attributes);
                let origin = window.corner.times(-1.0);
                clipping.append(self.scene(&window.scene.unpacked(), origin, window.scale)?);
                parent.append(clipping);
            }
            Ink::Ornament(ornament) => {
                let mut group = placed(at, 1.0);
                group.append(painted([&ornament.geometry], ornament.paint));
                parent.append(group);
            }
            Ink::Frame(size, thickness) => {
                parent.append(painted([&frame(at, *size)], stroke(*thickness)));
            }
            Ink::Band(size, colour) => parent.append(painted([&frame(at, *size)], filled(*colour))),
            Ink::Scene(scene, scale) => parent.append(self.scene(&scene.unpacked(), at, *scale)?),
            Ink::Code(qr, width) => {
                let mut group = placed(at, width / f64::from(qr.size()));
                group.append(painted(&modules(qr), SOLID));
                parent.append(group);
            }
            Ink::Picture(picture, size) => parent.append(image(picture, at, *size)),
            Ink::Link(_) => {}
        }
        Ok(())
    }

    fn text(&mut self, line: &Line, at: Point, paint: Paint) -> Element {
        let mut group = painted_group(paint);
        self.line(&mut group, line, Point::new(at.x, at.y + line.baseline()));
        group
    }

    fn scene(&mut self, scene: &Scene, at: Point, scale: f64) -> Result<Element, PrintFault> {
        let (board, pieces) = scene.shapes.split_at(scene.shared);
        let mut group = placed(at, scale);
        self.shapes(&mut group, board, least_label(scale))?;
        self.shapes(&mut group, pieces, 0.0)?;
        Ok(group)
    }

    fn shapes(
        &mut self,
        parent: &mut Element,
        shapes: &[Shape],
        least_label: f64,
    ) -> Result<(), PrintFault> {
        for run in shapes.chunk_by(|a, b| a.role == b.role) {
            let paint = self.theme.paint(run[0].role);
            let mut group = painted(run.iter().map(|shape| &shape.geometry), paint);
            for (line, start) in labels(self.typesetter, run, least_label)? {
                self.line(&mut group, &line, start);
            }
            parent.append(group);
        }
        Ok(())
    }

    /// Draws a line from the start of its baseline.
    fn line(&mut self, parent: &mut Element, line: &Line, start: Point) {
        let size = line.size as f32;
        let scale = size / OUTLINE_SIZE;
        for run in &line.runs {
            let mut reach = start.x as f32 + run.left;
            for glyph in &run.glyphs {
                let number = self.glyph_number(&run.typeface, glyph.glyph_id.to_u32());
                let x = reach + glyph.x_offset * size;
                let y = start.y as f32 - glyph.y_offset * size;
                let transform = format!("matrix({scale:.5} 0 0 -{scale:.5} {x:.2} {y:.2})");
                let attributes = [("href", format!("#g{number}")), ("transform", transform)];
                parent.append(element("use", attributes));
                reach += glyph.x_advance * size;
            }
        }
    }

    fn glyph_number(&mut self, typeface: &Typeface, glyph: u32) -> usize {
        let next = self.glyph_numbers.len();
        let key = (typeface.id.clone(), glyph);
        let number = *self.glyph_numbers.entry(key).or_insert(next);
        if number == next {
            let outline = typeface.outline(glyph).unwrap_or_default();
            let attributes = [("id", format!("g{number}")), ("d", outline)];
            self.glyphs.append(element("path", attributes));
        }
        number
    }
}

fn painted<'a>(parts: impl IntoIterator<Item = &'a Geometry>, paint: Paint) -> Element {
    let mut group = painted_group(paint);
    group.append(merged_path(parts));
    group
}

fn placed(at: Point, scale: f64) -> Element {
    let transform = format!("translate({at}) scale({scale:.5})");
    element("g", [("transform", transform)])
}

fn image(picture: &LoadedPicture, at: Point, size: Point) -> Element {
    let data = BASE64_STANDARD.encode(picture.file.as_slice());
    element(
        "image",
        [
            ("href", format!("data:{};base64,{data}", picture.media_type)),
            ("transform", format!("translate({at})")),
            ("width", format!("{:.1}", size.x)),
            ("height", format!("{:.1}", size.y)),
        ],
    )
}
