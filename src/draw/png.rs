//! Scenes as PNG, by way of their SVG.

use std::sync::Arc;

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{self, fontdb};

use super::{Point, Scene, Theme, fonts, svg};

/// The limit on a picture's width and on its height.
pub const MOST_PIXELS: u32 = 10_000;

/// Draws a scene as large as fits, in the middle of a picture of this width and height.
/// Gives nothing for a size of 0 or past the limit.
pub fn to_png(scene: &Scene, theme: &Theme, (width, height): (u32, u32)) -> Option<Vec<u8>> {
    let mut database = fontdb::Database::new();
    for font in fonts::built_in() {
        database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    let resolvers = usvg::Resolvers {
        font: &usvg::FontdbResolver::new(|| database),
        ..Default::default()
    };
    let mut pixmap = (width.max(height) <= MOST_PIXELS).then(|| Pixmap::new(width, height))??;
    let [red, green, blue] = theme.paper.0;
    pixmap.fill(Color::from_rgba8(red, green, blue, 255));
    let tree = usvg::Tree::from_str(
        &svg::file(scene, theme),
        &usvg::Options::default(),
        &resolvers,
    )
    .ok()?;
    let canvas = Point::new(width.into(), height.into());
    let size = svg::file_size(scene);
    let scale = (canvas.x / size.x).min(canvas.y / size.y);
    let margin = canvas.plus(size, -scale);
    let transform = Transform::from_scale(scale as f32, scale as f32)
        .post_translate(margin.x as f32 / 2.0, margin.y as f32 / 2.0);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    pixmap.encode_png().ok()
}
