//! Scenes as PNG, by way of their SVG.

use std::fmt;

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{self, fontdb};

use super::{Fonts, MissingCharacter, Point, Scene, Theme, svg};

/// The limit on a picture's width and on its height.
pub const MOST_PIXELS: u32 = 10_000;

/// Why a scene cannot be made a PNG.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PngError {
    /// A side is 0, or past [`MOST_PIXELS`].
    Size,
    /// Some of its text could not be drawn.
    Character(MissingCharacter),
}

impl fmt::Display for PngError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => write!(f, "a picture has from 1 to {MOST_PIXELS} pixels a side"),
            Self::Character(missing) => missing.fmt(f),
        }
    }
}

impl std::error::Error for PngError {}

/// Draws a scene as large as fits, in the middle of a picture of this width and height.
pub fn to_png(
    scene: &Scene,
    theme: &Theme,
    fonts: &Fonts,
    (width, height): (u32, u32),
) -> Result<Vec<u8>, PngError> {
    if width.max(height) > MOST_PIXELS {
        return Err(PngError::Size);
    }
    let mut pixmap = Pixmap::new(width, height).ok_or(PngError::Size)?;
    let tree = lay_out(scene, theme, fonts).ok_or(PngError::Size)?;
    if let Some(missing) = missing_character(tree.root()) {
        return Err(PngError::Character(missing));
    }
    let [red, green, blue] = theme.paper.0;
    pixmap.fill(Color::from_rgba8(red, green, blue, 255));
    let canvas = Point::new(width.into(), height.into());
    let size = svg::file_size(scene);
    let scale = (canvas.x / size.x).min(canvas.y / size.y);
    let margin = canvas.plus(size, -scale);
    let transform = Transform::from_scale(scale as f32, scale as f32)
        .post_translate(margin.x as f32 / 2.0, margin.y as f32 / 2.0);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    pixmap.encode_png().map_err(|_| PngError::Size)
}

/// Gives nothing for a scene without a size.
fn lay_out(scene: &Scene, theme: &Theme, fonts: &Fonts) -> Option<usvg::Tree> {
    let mut database = fontdb::Database::new();
    for file in fonts.files() {
        database.load_font_source(fontdb::Source::Binary(file));
    }
    let resolvers = usvg::Resolvers {
        font: &usvg::FontdbResolver::new(|| database),
        ..Default::default()
    };
    let file = svg::file(scene, theme);
    usvg::Tree::from_str(&file, &usvg::Options::default(), &resolvers).ok()
}

/// The renderer leaves a gap for a character that it has no font for, and says nothing.
fn missing_character(group: &usvg::Group) -> Option<MissingCharacter> {
    group.children().iter().find_map(|node| match node {
        usvg::Node::Group(group) => missing_character(group),
        usvg::Node::Text(text) => text
            .layouted()
            .iter()
            .flat_map(|span| &span.positioned_glyphs)
            .filter(|glyph| glyph.id.0 == 0)
            .find_map(|glyph| glyph.text.chars().next())
            .map(MissingCharacter),
        usvg::Node::Path(_) | usvg::Node::Image(_) => None,
    })
}
