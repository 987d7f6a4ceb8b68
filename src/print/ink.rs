//! Painting one piece of ink on a PDF surface.

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point as PdfPoint, Rect, Size, Transform};
use krilla::graphic::Graphic;
use krilla::image::Image;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use qrcodegen::QrCode;

use super::flow::Ink;
use super::text::{Face, Line, Typesetter};
use crate::diagnostic::Problem;
use crate::document::Picture;
use crate::draw::{Colour, Geometry, Paint, Point, Scene, Segment, Shape, Theme};

const BLACK: Colour = Colour([0; 3]);
/// Coordinates grow on a small diagram, to stay this large on paper, as far as their margin allows.
const LEAST_LABEL: f64 = 5.5;
const LARGEST_LABEL: f64 = 23.0;

pub fn image(picture: &Picture) -> Option<Image> {
    let read = match picture.path.rsplit_once('.')?.1.to_lowercase().as_str() {
        "png" => Image::from_png,
        "jpg" | "jpeg" => Image::from_jpeg,
        "gif" => Image::from_gif,
        "webp" => Image::from_webp,
        _ => return None,
    };
    read(picture.bytes.clone().into(), false).ok()
}

pub struct Pen<'a> {
    typesetter: Typesetter,
    theme: &'a Theme,
    /// Bare boards that are in the file already, each with the size of its coordinates.
    boards: Vec<(Vec<Shape>, f64, Graphic)>,
}

impl<'a> Pen<'a> {
    pub fn new(typesetter: Typesetter, theme: &'a Theme) -> Self {
        Self {
            typesetter,
            theme,
            boards: Vec::new(),
        }
    }

    pub fn draw(&mut self, surface: &mut Surface, ink: &Ink, at: Point) -> Result<(), Problem> {
        let solid = Paint {
            fill: Some(BLACK),
            stroke: None,
        };
        match ink {
            Ink::Text(line) => {
                set_paint(surface, solid);
                draw_line(surface, line, Point::new(at.x, at.y + line.baseline()));
            }
            Ink::Frame(size, thickness) => {
                let corners = [
                    (0.0, 0.0),
                    (size.x, 0.0),
                    (size.x, size.y),
                    (0.0, size.y),
                    (0.0, 0.0),
                ]
                .map(|(x, y)| Point::new(at.x + x, at.y + y));
                let segments = [Segment::Move(at)].into_iter().chain(
                    corners[1..if size.y == 0.0 { 2 } else { 5 }]
                        .iter()
                        .copied()
                        .map(Segment::Line),
                );
                fill_path(
                    surface,
                    path([&Geometry::Outline(segments.collect())]),
                    Paint {
                        fill: None,
                        stroke: Some((BLACK, *thickness)),
                    },
                );
            }
            Ink::Scene(scene, scale) => placed(surface, at, *scale, |surface| {
                self.scene(surface, scene, *scale)
            })?,
            Ink::Code(qr, width) => placed(surface, at, width / f64::from(qr.size()), |surface| {
                fill_path(surface, modules(qr), solid)
            }),
            Ink::Picture(picture, size) => {
                if let Some((image, size)) =
                    image(picture).zip(Size::from_wh(size.x as f32, size.y as f32))
                {
                    placed(surface, at, 1.0, |surface| surface.draw_image(image, size));
                }
            }
            Ink::Link(..) => {}
        }
        Ok(())
    }

    fn scene(&mut self, surface: &mut Surface, scene: &Scene, scale: f64) -> Result<(), Problem> {
        let (board, pieces) = scene.shapes.split_at(scene.shared);
        let least_label = (LEAST_LABEL / scale).min(LARGEST_LABEL).round();
        let known = self
            .boards
            .iter()
            .rev()
            .find(|known| known.1 == least_label && known.0 == board)
            .map(|known| known.2.clone());
        let graphic = if let Some(graphic) = known {
            graphic
        } else {
            let mut builder = surface.stream_builder();
            self.shapes(&mut builder.surface(), board, least_label)?;
            let graphic = Graphic::new(builder.finish(), false);
            self.boards
                .push((board.to_vec(), least_label, graphic.clone()));
            graphic
        };
        surface.draw_graphic(graphic);
        self.shapes(surface, pieces, 0.0)
    }

    fn shapes(
        &mut self,
        surface: &mut Surface,
        shapes: &[Shape],
        least_label: f64,
    ) -> Result<(), Problem> {
        for run in shapes.chunk_by(|a, b| a.role == b.role) {
            let paint = self.theme.paint(run[0].role);
            if paint == Paint::default() {
                continue;
            }
            fill_path(
                surface,
                path(run.iter().map(|shape| &shape.geometry)),
                paint,
            );
            for shape in run {
                let Geometry::Text(at, size, text) = &shape.geometry else {
                    continue;
                };
                for line in self
                    .typesetter
                    .plain(text, Face::Bold, size.max(least_label), 1e6)?
                    .iter()
                {
                    draw_line(
                        surface,
                        line,
                        Point::new(
                            at.x - line.width / 2.0,
                            at.y + Geometry::BASELINE * line.size,
                        ),
                    );
                }
            }
        }
        Ok(())
    }
}

fn placed<T>(
    surface: &mut Surface,
    at: Point,
    scale: f64,
    draw: impl FnOnce(&mut Surface) -> T,
) -> T {
    surface.push_transform(&Transform::from_row(
        scale as f32,
        0.0,
        0.0,
        scale as f32,
        at.x as f32,
        at.y as f32,
    ));
    let result = draw(surface);
    surface.pop();
    result
}

fn set_paint(surface: &mut Surface, paint: Paint) {
    // Grey is one ink, where a printer would mix black from three.
    let colour = |Colour([red, green, blue])| {
        if red == green && green == blue {
            krilla::color::luma::Color::new(red).into()
        } else {
            rgb::Color::new(red, green, blue).into()
        }
    };
    surface.set_fill(paint.fill.map(|fill| Fill {
        paint: colour(fill),
        ..Fill::default()
    }));
    let stroke = |(ink, width): (Colour, f64)| Stroke {
        paint: colour(ink),
        width: width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    surface.set_stroke(paint.stroke.map(stroke));
}

fn fill_path(surface: &mut Surface, path: Option<Path>, paint: Paint) {
    set_paint(surface, paint);
    path.iter().for_each(|path| surface.draw_path(path));
}

fn draw_line(surface: &mut Surface, line: &Line, start: Point) {
    for run in line.runs.iter().filter(|run| !run.glyphs.is_empty()) {
        let at = PdfPoint::from_xy(start.x as f32 + run.x, start.y as f32);
        surface.draw_glyphs(
            at,
            &run.glyphs,
            run.font.clone(),
            &line.text,
            line.size as f32,
            false,
        );
    }
}

fn path<'a>(forms: impl IntoIterator<Item = &'a Geometry>) -> Option<Path> {
    /// How far a curve's handles reach, for a quarter of a circle.
    const HANDLE: f64 = 0.5523;
    let mut builder = PathBuilder::new();
    // Short numbers make a smaller file.
    let short =
        |point: Point| [point.x, point.y].map(|value| ((value * 10.0).round() / 10.0) as f32);
    let mut add = |segment: Segment| match segment {
        Segment::Move(to) => builder.move_to(short(to)[0], short(to)[1]),
        Segment::Line(to) => builder.line_to(short(to)[0], short(to)[1]),
        Segment::Curve(points) => {
            let [[a, b], [c, d], [x, y]] = points.map(short);
            builder.cubic_to(a, b, c, d, x, y);
        }
        Segment::Close => builder.close(),
    };
    for form in forms {
        match form {
            Geometry::Outline(segments) => segments.iter().copied().for_each(&mut add),
            Geometry::Disc(centre, radius) => {
                let compass = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0), (1.0, 0.0)]
                    .map(|(x, y)| Point::new(x * radius, y * radius));
                add(Segment::Move(centre.plus(compass[0], 1.0)));
                for pair in compass.windows(2) {
                    let (from, to) = (centre.plus(pair[0], 1.0), centre.plus(pair[1], 1.0));
                    add(Segment::Curve([
                        from.plus(pair[1], HANDLE),
                        to.plus(pair[0], HANDLE),
                        to,
                    ]));
                }
                add(Segment::Close);
            }
            Geometry::Text(..) => {}
        }
    }
    builder.finish()
}

/// A QR code's dark modules, each run along a row as one rectangle.
fn modules(qr: &QrCode) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for row in 0..qr.size() {
        let dark: Vec<i32> = (0..qr.size())
            .filter(|&column| qr.get_module(column, row))
            .collect();
        let runs = dark.chunk_by(|left, right| left + 1 == *right);
        runs.filter_map(|run| Rect::from_xywh(run[0] as f32, row as f32, run.len() as f32, 1.0))
            .for_each(|rectangle| builder.push_rect(rectangle));
    }
    builder.finish()
}
