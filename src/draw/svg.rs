//! Scenes as SVG: files that carry their own colours, and elements that a page's style sheet paints.

use svg::Node;
use svg::node::Blob;
use svg::node::element::Element;

pub use super::inline::{inline, playable, spot_parts, style_rules};
use super::markup::{Markup, length, text_node};
use super::{Geometry, PITCH, Paint, Point, Scene, Shape, Theme, fonts};

pub(crate) fn element<const N: usize>(name: &str, attributes: [(&str, String); N]) -> Element {
    let mut element = Element::new(name);
    for (name, value) in attributes {
        element.assign(name, value);
    }
    element
}

fn holding(mut element: Element, text: &str) -> Element {
    element.append(text_node(text));
    element
}

/// Each shape as an element. A guide has millions, so they are written as text rather than built as nodes.
fn shape_elements(shapes: &[Shape]) -> Blob {
    let mut markup = Markup::default();
    for (index, shape) in shapes.iter().enumerate() {
        if index > 0 {
            markup.text("\n");
        }
        match &shape.geometry {
            Geometry::Disc(at, radius) => {
                markup.text("<circle").end_of_circle(*at, *radius);
            }
            Geometry::Outline(_) => {
                markup.text("<path d=\"").path(&shape.geometry).text("\"/>");
            }
            Geometry::Text(at, size, text) => {
                markup.text("<text").attribute("font-size", *size);
                markup.end_of_text(*at, *size, text);
            }
        }
    }
    Blob::new(markup.0)
}

pub(super) fn paint_properties(paint: Paint) -> [(&'static str, String); 3] {
    let fill = match paint.fill {
        Some(colour) => colour.to_string(),
        None => "none".into(),
    };
    let (stroke, width) = match paint.stroke {
        Some((colour, width)) => (colour.to_string(), width),
        None => ("none".into(), 0.0),
    };
    [
        ("fill", fill),
        ("stroke", stroke),
        ("stroke-width", width.to_string()),
    ]
}

/// A group whose content is painted in one way.
pub(crate) fn painted_group(paint: Paint) -> Element {
    element("g", paint_properties(paint))
}

/// Some shapes as one path. It leaves out text.
pub(crate) fn merged_path<'a>(parts: impl IntoIterator<Item = &'a Geometry>) -> Element {
    let mut markup = Markup::default();
    for part in parts {
        markup.path(part);
    }
    element("path", [("d", markup.0)])
}

/// Adds shapes with their colours, one element each, so that they can be edited in a drawing program.
pub(super) fn add_painted(parent: &mut Element, shapes: &[Shape], theme: &Theme) {
    for run in shapes.chunk_by(|a, b| a.role == b.role) {
        let paint = theme.paint(run[0].role);
        if paint == Paint::default() {
            continue;
        }
        let mut group = painted_group(paint);
        group.assign("class", run[0].role.class());
        group.append(shape_elements(run));
        parent.append(group);
    }
}

/// The paper around a scene that has a file to itself.
const MARGIN: f64 = 10.0;

/// The width and height of a scene's file.
pub fn file_size(scene: &Scene) -> Point {
    scene.size.plus(Point::new(MARGIN, MARGIN), 2.0)
}

/// The start of an SVG file: its words and its paper.
pub(super) fn file_root(scene: &Scene, theme: &Theme) -> Element {
    let corner = Point::new(-MARGIN, -MARGIN);
    let size = file_size(scene);
    let family = format!("{}, Helvetica, Arial, sans-serif", fonts::TEXT_FAMILY);
    let attributes = [
        ("xmlns", "http://www.w3.org/2000/svg".into()),
        ("role", "img".into()),
        ("viewBox", format!("{corner} {size}")),
        ("width", length(size.x)),
        ("height", length(size.y)),
        ("font-family", family),
        ("font-weight", "600".into()),
        ("text-anchor", "middle".into()),
        ("stroke-linecap", "round".into()),
        ("stroke-linejoin", "round".into()),
    ];
    let mut root = element("svg", attributes);
    root.append(holding(Element::new("title"), &scene.title));
    root.append(holding(Element::new("desc"), &scene.description));
    let paper = [
        ("x", length(corner.x)),
        ("y", length(corner.y)),
        ("width", length(size.x)),
        ("height", length(size.y)),
        ("fill", theme.paper.to_string()),
    ];
    root.append(element("rect", paper));
    root
}

/// An SVG file.
pub fn file(scene: &Scene, theme: &Theme) -> String {
    let mut root = file_root(scene, theme);
    add_painted(&mut root, &scene.shapes, theme);
    format!("{root}\n")
}

/// An SVG file at its true size, with neighbouring holes so many millimetres apart.
pub fn file_to_scale(scene: &Scene, theme: &Theme, spacing: f64) -> String {
    let size = file_size(scene);
    let mut root = file_root(scene, theme);
    root.assign("width", format!("{:.3}mm", size.x * spacing / PITCH));
    root.assign("height", format!("{:.3}mm", size.y * spacing / PITCH));
    add_painted(&mut root, &scene.shapes, theme);
    format!("{root}\n")
}
