//! Scenes as SVG: files that carry their own colours, and fragments that a page's style sheet paints.

use svg::Node;
use svg::node::element::Element;
use svg::node::{Blob, Text};

use super::markup::{Markup, length};
use super::{Geometry, Paint, PlayableBoard, Point, Role, Scene, Shape, Theme, fonts};
use crate::rules::{Board, Position};

pub(super) fn element<const N: usize>(name: &str, attributes: [(&str, String); N]) -> Element {
    let mut element = Element::new(name);
    attributes
        .into_iter()
        .for_each(|(name, value)| element.assign(name, value));
    element
}

fn text_node(text: &str) -> Text {
    // XML cannot hold most control characters, even escaped.
    Text::new(text.replace(
        |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'),
        " ",
    ))
}

fn holding(mut element: Element, text: &str) -> Element {
    element.append(text_node(text));
    element
}

/// Each shape as an element. A guide has millions, so they are written as text rather than built as nodes.
fn form_elements(shapes: &[Shape]) -> Blob {
    let mut markup = Markup::default();
    for (index, shape) in shapes.iter().enumerate() {
        markup.text(if index == 0 { "" } else { "\n" });
        match &shape.form {
            Geometry::Disc(at, radius) => {
                markup
                    .text("<circle cx=\"")
                    .length(at.x)
                    .text("\" cy=\"")
                    .length(at.y);
                markup.text("\" r=\"").length(*radius).text("\"/>")
            }
            Geometry::Outline(_) => markup.text("<path d=\"").path(&shape.form).text("\"/>"),
            Geometry::Text(at, size, text) => {
                markup
                    .text("<text font-size=\"")
                    .length(*size)
                    .text("\" x=\"")
                    .length(at.x);
                markup
                    .text("\" y=\"")
                    .length(at.y + Geometry::BASELINE * size)
                    .text("\">");
                markup.text(&text_node(text).to_string()).text("</text>")
            }
        };
    }
    Blob::new(markup.0)
}

fn paint_properties(paint: Paint) -> [(&'static str, String); 3] {
    let none = || "none".to_owned();
    [
        (
            "fill",
            paint.fill.map_or_else(none, |colour| colour.to_string()),
        ),
        (
            "stroke",
            paint
                .stroke
                .map_or_else(none, |(colour, _)| colour.to_string()),
        ),
        (
            "stroke-width",
            paint.stroke.map_or(0.0, |(_, width)| width).to_string(),
        ),
    ]
}

/// Adds shapes with their colours, one element each, so that they can be edited in a drawing program.
pub(super) fn add_painted(parent: &mut Element, shapes: &[Shape], theme: &Theme) {
    for run in shapes
        .chunk_by(|a, b| a.role == b.role)
        .filter(|run| theme.paint(run[0].role) != Paint::default())
    {
        let mut group = element("g", paint_properties(theme.paint(run[0].role)));
        group.assign("class", run[0].role.class());
        group.append(form_elements(run));
        parent.append(group);
    }
}

/// Adds shapes with their classes, merged into few elements, since a page may have a hundred diagrams.
fn add_classed(parent: &mut Element, shapes: &[Shape]) {
    for run in shapes.chunk_by(|a, b| a.role == b.role) {
        let class = run[0].role.class();
        if let Geometry::Text(..) = run[0].form {
            let mut group = element("g", [("class", class.into())]);
            group.append(form_elements(run));
            parent.append(group);
        } else {
            let mut markup = Markup::default();
            let start = markup.text("<path class=\"").text(class).text("\" d=\"");
            run.iter()
                .fold(start, |markup, shape| markup.path(&shape.form))
                .text("\"/>");
            parent.append(Blob::new(markup.0));
        }
    }
}

fn root(scene: &Scene, role: &str) -> Element {
    let mut root = element(
        "svg",
        [
            ("viewBox", format!("0 0 {}", scene.size)),
            ("role", role.into()),
            ("width", length(scene.size.x)),
            ("height", length(scene.size.y)),
        ],
    );
    root.append(holding(Element::new("title"), &scene.title));
    root.append(holding(Element::new("desc"), &scene.description));
    root
}

/// The paper around a scene that has a file to itself.
const MARGIN: f64 = 10.0;

/// The width and height of a scene's file.
pub fn file_size(scene: &Scene) -> Point {
    scene.size.plus(Point::new(MARGIN, MARGIN), 2.0)
}

/// The start of an SVG file: its words and its paper.
pub(super) fn file_root(scene: &Scene, theme: &Theme) -> Element {
    let (mut root, size) = (root(scene, "img"), file_size(scene));
    let paper = [
        ("x", length(-MARGIN)),
        ("y", length(-MARGIN)),
        ("width", length(size.x)),
        ("height", length(size.y)),
    ];
    root.assign("viewBox", paper.clone().map(|(_, value)| value).join(" "));
    paper[2..]
        .iter()
        .for_each(|(name, value)| root.assign(*name, value.as_str()));
    let family = format!("{}, Helvetica, Arial, sans-serif", fonts::TEXT_FAMILY);
    for (name, value) in [
        ("xmlns", "http://www.w3.org/2000/svg"),
        ("font-family", &family),
        ("font-weight", "600"),
        ("text-anchor", "middle"),
        ("stroke-linecap", "round"),
        ("stroke-linejoin", "round"),
    ] {
        root.assign(name, value);
    }
    let mut paper = element("rect", paper);
    paper.assign("fill", theme.paper.to_string());
    root.append(paper);
    root
}

/// An SVG file.
pub fn file(scene: &Scene, theme: &Theme) -> String {
    let mut root = file_root(scene, theme);
    add_painted(&mut root, &scene.shapes, theme);
    format!("{root}\n")
}

/// An `<svg>` element for a page.
pub fn inline(scene: &Scene) -> String {
    let mut root = root(scene, "img");
    root.assign("class", "diagram");
    add_classed(&mut root, &scene.shapes);
    root.to_string()
}

/// An `<svg>` element that a script can play on. Each hole has its name in `attribute`, and its counters in `data-count`.
pub fn playable(
    stage: &PlayableBoard,
    board: &Board,
    position: Position,
    words: &Scene,
    attribute: &str,
) -> String {
    let mut root = root(
        &Scene {
            size: stage.size,
            ..words.clone()
        },
        "img",
    );
    root.assign("class", "diagram stage");
    add_classed(&mut root, &stage.base);
    let mut parts: Vec<Element> = vec![element(
        "circle",
        [("class", "target".into()), ("r", "18.5".into())],
    )];
    for (count, shapes) in (1..).zip(&stage.pieces) {
        let mut piece = element("g", [("class", format!("piece piece-{count}"))]);
        add_classed(&mut piece, shapes);
        parts.push(piece);
    }
    add_classed(
        parts.push_mut(element("g", [("class", "finish".into())])),
        std::slice::from_ref(&stage.star),
    );
    let parts = parts
        .iter()
        .map(Element::to_string)
        .collect::<Vec<_>>()
        .join("\n");
    for &(hole, at) in &stage.holes {
        let class = if stage.stars.contains(hole) {
            "spot starred"
        } else {
            "spot"
        };
        let name = (attribute, board.coord(hole).to_string());
        let mut spot = element(
            "g",
            [
                ("class", class.into()),
                name,
                ("data-count", position.on(hole).to_string()),
                ("transform", format!("translate({at})")),
            ],
        );
        spot.append(Blob::new(&parts));
        root.append(spot);
    }
    root.to_string()
}

/// The rules that paint inline diagrams in a theme.
pub fn style_rules(theme: &Theme) -> String {
    let rule = |&(role, class): &(Role, &str)| {
        let properties =
            paint_properties(theme.paint(role)).map(|(name, value)| format!("{name}:{value}"));
        format!(".diagram .{class}{{{}}}\n", properties.join(";"))
    };
    let accent = theme.paint(Role::Mover).fill.unwrap_or(theme.paper);
    Role::CLASSES.iter().map(rule).collect::<String>() + &format!(".diagram{{--mover:{accent}}}\n")
}
