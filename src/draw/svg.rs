//! Scenes as SVG: files that carry their own colours, and fragments that a page's style sheet paints.

use std::fmt::Write;

use svg::Node;
use svg::node::Text;
use svg::node::element::Element;

use super::{Form, Paint, Point, Role, Scene, Segment, Shape, Stage, Theme, fonts};
use crate::rules::{Board, Position};

pub(super) fn element<const N: usize>(name: &str, attributes: [(&str, String); N]) -> Element {
    let mut element = Element::new(name);
    attributes.into_iter().for_each(|(name, value)| element.assign(name, value));
    element
}

fn holding(mut element: Element, text: &str) -> Element {
    // XML cannot hold most control characters, even escaped.
    element.append(Text::new(text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")));
    element
}

/// A length to a tenth of a unit, which is finer than any printer needs.
struct Length(f64);

impl std::fmt::Display for Length {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let tenths = (self.0 * 10.0).round() as i64;
        if tenths < 0 {
            f.write_char('-')?;
        }
        (tenths.abs() / 10).fmt(f)?;
        if tenths % 10 == 0 { Ok(()) } else { write!(f, ".{}", tenths.abs() % 10) }
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", Length(self.x), Length(self.y))
    }
}

fn length(value: f64) -> String {
    Length(value).to_string()
}

fn path_data<'a>(forms: impl Iterator<Item = &'a Form>) -> String {
    let mut data = String::new();
    // Writing to a string cannot fail.
    let _ = { forms }.try_for_each(|form| match form {
        Form::Disc(at, radius) => {
            let (r, across) = (Length(*radius), Length(2.0 * radius));
            write!(data, "M{}a{r} {r} 0 1 0 {across} 0a{r} {r} 0 1 0-{across} 0", Point::new(at.x - radius, at.y))
        }
        Form::Outline(segments) => segments.iter().try_for_each(|segment| match segment {
            Segment::Move(to) => write!(data, "M{to}"),
            Segment::Line(to) => write!(data, "L{to}"),
            Segment::Curve([first, second, end]) => write!(data, "C{first} {second} {end}"),
            Segment::Close => data.write_char('Z'),
        }),
        Form::Text(..) => Ok(()),
    });
    data
}

fn form_element(form: &Form) -> Element {
    match form {
        Form::Disc(at, radius) => {
            element("circle", [("cx", length(at.x)), ("cy", length(at.y)), ("r", length(*radius))])
        }
        Form::Outline(_) => element("path", [("d", path_data([form].into_iter()))]),
        Form::Text(at, size, text) => holding(
            element(
                "text",
                [("x", length(at.x)), ("y", length(at.y + Form::BASELINE * size)), ("font-size", length(*size))],
            ),
            text,
        ),
    }
}

fn paint_properties(paint: Paint) -> [(&'static str, String); 3] {
    let none = || "none".to_owned();
    [
        ("fill", paint.fill.map_or_else(none, |colour| colour.to_string())),
        ("stroke", paint.stroke.map_or_else(none, |(colour, _)| colour.to_string())),
        ("stroke-width", paint.stroke.map_or(0.0, |(_, width)| width).to_string()),
    ]
}

/// Adds shapes with their colours, one element each, so that they can be edited in a drawing program.
pub(super) fn add_painted(parent: &mut Element, shapes: &[Shape], theme: &Theme) {
    for run in shapes.chunk_by(|a, b| a.role == b.role).filter(|run| theme.paint(run[0].role) != Paint::default()) {
        let mut group = element("g", paint_properties(theme.paint(run[0].role)));
        group.assign("class", run[0].role.class());
        run.iter().for_each(|shape| group.append(form_element(&shape.form)));
        parent.append(group);
    }
}

/// Adds shapes with their classes, merged into few elements, since a page may have a hundred diagrams.
fn add_classed(parent: &mut Element, shapes: &[Shape]) {
    for run in shapes.chunk_by(|a, b| a.role == b.role) {
        let class = ("class", run[0].role.class().to_owned());
        if let Form::Text(..) = run[0].form {
            let mut group = element("g", [class]);
            run.iter().for_each(|shape| group.append(form_element(&shape.form)));
            parent.append(group);
        } else {
            parent.append(element("path", [class, ("d", path_data(run.iter().map(|shape| &shape.form)))]));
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
    let paper = [("x", length(-MARGIN)), ("y", length(-MARGIN)), ("width", length(size.x)), ("height", length(size.y))];
    root.assign("viewBox", paper.clone().map(|(_, value)| value).join(" "));
    paper[2..].iter().for_each(|(name, value)| root.assign(*name, value.as_str()));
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
pub fn playable(stage: &Stage, board: &Board, position: Position, words: &Scene, attribute: &str) -> String {
    let mut root = root(&Scene { size: stage.size, ..words.clone() }, "img");
    root.assign("class", "diagram stage");
    add_classed(&mut root, &stage.base);
    let mut parts: Vec<Element> = vec![element("circle", [("class", "target".into()), ("r", "18.5".into())])];
    for (count, shapes) in (1..).zip(&stage.pieces) {
        let mut piece = element("g", [("class", format!("piece piece-{count}"))]);
        add_classed(&mut piece, shapes);
        parts.push(piece);
    }
    add_classed(parts.push_mut(element("g", [("class", "finish".into())])), std::slice::from_ref(&stage.star));
    for &(hole, at) in &stage.holes {
        let class = if stage.stars.contains(hole) { "spot starred" } else { "spot" };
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
        parts.iter().for_each(|part| spot.append(part.clone()));
        root.append(spot);
    }
    root.to_string()
}

/// The rules that paint inline diagrams in a theme.
pub fn style_rules(theme: &Theme) -> String {
    let rule = |&(role, class): &(Role, &str)| {
        let properties = paint_properties(theme.paint(role)).map(|(name, value)| format!("{name}:{value}"));
        format!(".diagram .{class}{{{}}}\n", properties.join(";"))
    };
    let accent = theme.paint(Role::Mover).fill.unwrap_or(theme.paper);
    Role::CLASSES.iter().map(rule).collect::<String>() + &format!(".diagram{{--mover:{accent}}}\n")
}
