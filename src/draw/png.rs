//! Scenes as PNG, by way of their SVG.

use std::fmt;
use std::sync::{Arc, OnceLock};

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{self, FontResolver};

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
    let tree = lay_out(scene, theme, fonts)?;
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

fn lay_out(scene: &Scene, theme: &Theme, fonts: &Fonts) -> Result<usvg::Tree, PngError> {
    // The renderer would drop a character that no font has, and say nothing.
    let missing = OnceLock::new();
    let usual_fallback = FontResolver::default_fallback_selector();
    let mut options = usvg::Options {
        fontdb: Arc::new(fonts.database()),
        ..Default::default()
    };
    options.font_resolver.select_fallback = Box::new(|character, used, database| {
        let found = usual_fallback(character, used, database);
        if found.is_none() {
            missing.get_or_init(|| character);
        }
        found
    });
    // Our own SVG can be refused only for having no size.
    let tree =
        usvg::Tree::from_str(&svg::file(scene, theme), &options).map_err(|_| PngError::Size)?;
    match missing.get().copied().or_else(|| undrawn(tree.root())) {
        Some(missing) => Err(PngError::Character(MissingCharacter(missing))),
        None => Ok(tree),
    }
}

/// The renderer also gives up on a text whose characters no one font has all of, if the fonts
/// differ in their ligatures.
fn undrawn(group: &usvg::Group) -> Option<char> {
    group.children().iter().find_map(|node| match node {
        usvg::Node::Group(group) => undrawn(group),
        usvg::Node::Text(text) => text
            .layouted()
            .iter()
            .flat_map(|span| &span.positioned_glyphs)
            .filter(|glyph| glyph.id.0 == 0)
            .find_map(|glyph| glyph.text.chars().next()),
        usvg::Node::Path(_) | usvg::Node::Image(_) => None,
    })
}
