//! Painting one piece of ink on a PDF surface.

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point as PdfPoint, Size, Transform};
use krilla::graphic::Graphic;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;

use super::line::Line;
use super::page::{Ink, Window};
use super::press_limits::{printable, thinnest_line};
use super::shapes::{SOLID, filled, frame, labels, least_label, modules, stroke};
use super::text::Typesetter;
use super::{Job, PrintFault};
use crate::draw::{Colour, Geometry, Paint, Point, Scene, Segment, Shape, Theme};

pub struct Pen<'a> {
    typesetter: Typesetter,
    theme: &'a Theme,
    is_for_binding: bool,
    boards: Vec<StoredBoard>,
}

/// The least sizes in a scene, in its own units.
#[derive(Clone, Copy, PartialEq)]
struct Least {
    label: f64,
    /// Only a bound book has one.
    line: Option<f64>,
}

/// A bare board that is in the file already.
struct StoredBoard {
    shapes: Vec<Shape>,
    least: Least,
    graphic: Graphic,
}

impl<'a> Pen<'a> {
    pub fn new(typesetter: Typesetter, theme: &'a Theme, job: &Job) -> Self {
        Self {
            typesetter,
            theme,
            is_for_binding: job.options.bound,
            boards: Vec::new(),
        }
    }

    pub fn draw(&mut self, surface: &mut Surface, ink: &Ink, at: Point) -> Result<(), PrintFault> {
        match ink {
            Ink::Text(line, colour) => {
                set_paint(surface, filled(*colour));
                draw_line(surface, line, Point::new(at.x, at.y + line.baseline()));
            }
            Ink::Window(window) => self.window(surface, window, at)?,
            Ink::Ornament(ornament) => placed(surface, at, 1.0, |surface| {
                fill_path(surface, path([&ornament.geometry]), ornament.paint)
            }),
            Ink::Frame(size, thickness) => {
                let paint = limited(stroke(*thickness), self.least(1.0));
                fill_path(surface, path([&frame(at, *size)]), paint);
            }
            Ink::Band(size, colour) => {
                let paint = limited(filled(*colour), self.least(1.0));
                fill_path(surface, path([&frame(at, *size)]), paint);
            }
            Ink::Scene(scene, scale) => placed(surface, at, *scale, |surface| {
                self.scene(surface, &scene.unpacked(), *scale)
            })?,
            Ink::Code(qr, width) => placed(surface, at, width / f64::from(qr.size()), |surface| {
                fill_path(surface, path(&modules(qr)), SOLID)
            }),
            Ink::Picture(loaded, size) => {
                if let Some(size) = Size::from_wh(size.x as f32, size.y as f32) {
                    placed(surface, at, 1.0, |surface| {
                        surface.draw_image(loaded.image.clone(), size)
                    });
                }
            }
            Ink::Link(..) => {}
        }
        Ok(())
    }

    fn window(
        &mut self,
        surface: &mut Surface,
        window: &Window,
        at: Point,
    ) -> Result<(), PrintFault> {
        let Some(outline) = path([&frame(at, window.size)]) else {
            return Ok(());
        };
        surface.push_clip_path(&outline, &FillRule::NonZero);
        let origin = at.plus(window.corner, -1.0);
        let drawn = placed(surface, origin, window.scale, |surface| {
            self.scene(surface, &window.scene.unpacked(), window.scale)
        });
        surface.pop();
        drawn
    }

    fn least(&self, scale: f64) -> Least {
        Least {
            label: least_label(scale),
            line: self.is_for_binding.then(|| thinnest_line(scale)),
        }
    }

    fn scene(
        &mut self,
        surface: &mut Surface,
        scene: &Scene,
        scale: f64,
    ) -> Result<(), PrintFault> {
        let (board, pieces) = scene.shapes.split_at(scene.shared);
        let least = self.least(scale);
        if !board.is_empty() {
            let graphic = self.board(surface, board, least)?;
            surface.draw_graphic(graphic);
        }
        self.shapes(
            surface,
            pieces,
            Least {
                label: 0.0,
                ..least
            },
        )
    }

    fn board(
        &mut self,
        surface: &mut Surface,
        shapes: &[Shape],
        least: Least,
    ) -> Result<Graphic, PrintFault> {
        let is_same = |stored: &&StoredBoard| stored.least == least && stored.shapes == shapes;
        if let Some(stored) = self.boards.iter().rev().find(is_same) {
            return Ok(stored.graphic.clone());
        }
        let mut builder = surface.stream_builder();
        self.shapes(&mut builder.surface(), shapes, least)?;
        let graphic = Graphic::new(builder.finish(), false);
        self.boards.push(StoredBoard {
            shapes: shapes.to_vec(),
            least,
            graphic: graphic.clone(),
        });
        Ok(graphic)
    }

    fn shapes(
        &mut self,
        surface: &mut Surface,
        shapes: &[Shape],
        least: Least,
    ) -> Result<(), PrintFault> {
        for run in shapes.chunk_by(|a, b| a.role == b.role) {
            let paint = self.theme.paint(run[0].role);
            if paint == Paint::default() {
                continue;
            }
            fill_path(
                surface,
                path(run.iter().map(|shape| &shape.geometry)),
                limited(paint, least),
            );
            for (line, start) in labels(&mut self.typesetter, run, least.label)? {
                draw_line(surface, &line, start);
            }
        }
        Ok(())
    }
}

fn limited(paint: Paint, least: Least) -> Paint {
    least.line.map_or(paint, |line| printable(paint, line))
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
    if let Some(path) = path {
        surface.draw_path(&path);
    }
}

fn draw_line(surface: &mut Surface, line: &Line, start: Point) {
    for run in &line.runs {
        let at = PdfPoint::from_xy(start.x as f32 + run.left, start.y as f32);
        surface.draw_glyphs(
            at,
            &run.glyphs,
            run.typeface.embedded.clone(),
            &line.text,
            line.size as f32,
            false,
        );
    }
}

fn path<'a>(parts: impl IntoIterator<Item = &'a Geometry>) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for part in parts {
        match part {
            Geometry::Outline(segments) => {
                for &segment in segments {
                    add_segment(&mut builder, segment);
                }
            }
            Geometry::Disc(centre, radius) => add_circle(&mut builder, *centre, *radius),
            Geometry::Text(..) => {}
        }
    }
    builder.finish()
}

fn add_segment(builder: &mut PathBuilder, segment: Segment) {
    // Short numbers make a smaller file.
    let short = |value: f64| ((value * 10.0).round() / 10.0) as f32;
    match segment {
        Segment::Move(to) => builder.move_to(short(to.x), short(to.y)),
        Segment::Line(to) => builder.line_to(short(to.x), short(to.y)),
        Segment::Curve(points) => {
            let [[a, b], [c, d], [x, y]] = points.map(|point| [short(point.x), short(point.y)]);
            builder.cubic_to(a, b, c, d, x, y);
        }
        Segment::Close => builder.close(),
    }
}

fn add_circle(builder: &mut PathBuilder, centre: Point, radius: f64) {
    /// How far a curve's handles reach, for a quarter of a circle.
    const HANDLE: f64 = 0.5523;
    let compass = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0), (1.0, 0.0)]
        .map(|(x, y)| Point::new(x * radius, y * radius));
    add_segment(builder, Segment::Move(centre.plus(compass[0], 1.0)));
    for pair in compass.windows(2) {
        let from = centre.plus(pair[0], 1.0);
        let to = centre.plus(pair[1], 1.0);
        let curve = [from.plus(pair[1], HANDLE), to.plus(pair[0], HANDLE), to];
        add_segment(builder, Segment::Curve(curve));
    }
    add_segment(builder, Segment::Close);
}
