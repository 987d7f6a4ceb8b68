//! A publisher's SVG as a PNG, which a PDF can hold.

use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, ImageHrefResolver, Node};

use super::picture::VECTOR_PIXELS;
use crate::draw::Fonts;

/// Each shape may cover the whole picture, so a small file could take minutes to draw.
const MOST_SHAPES: usize = 1500;
/// A group that is clipped, masked or translucent needs a canvas of its own.
const SHAPES_PER_LAYER: usize = 30;

/// Gives nothing for a file that is no SVG, has filters or patterns, or is too intricate.
pub fn drawable(file: &[u8], fonts: &Fonts) -> Option<usvg::Tree> {
    let tree = parse(std::str::from_utf8(file).ok()?, fonts)?;
    let mut shapes = 0;
    count_shapes(tree.root(), &mut shapes);
    let is_plain = tree.filters().is_empty() && tree.patterns().is_empty();
    (is_plain && shapes <= MOST_SHAPES).then_some(tree)
}

/// A file as a PNG, if it is [`drawable`].
pub fn rasterised(file: &[u8], fonts: &Fonts) -> Option<Vec<u8>> {
    let tree = drawable(file, fonts)?;
    let size = tree.size();
    let scale = VECTOR_PIXELS as f32 / size.width().max(size.height());
    let pixels = |length: f32| (length * scale).round().max(1.0) as u32;
    let mut pixmap = Pixmap::new(pixels(size.width()), pixels(size.height()))?;
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    pixmap.encode_png().ok()
}

fn parse(text: &str, fonts: &Fonts) -> Option<usvg::Tree> {
    let options = usvg::Options {
        fontdb: Arc::new(fonts.database()),
        // By default, it would read any file that the picture names.
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _| None),
            resolve_string: Box::new(|_, _| None),
        },
        ..Default::default()
    };
    usvg::Tree::from_str(text, &options).ok()
}

/// It stops soon after the limit.
fn count_shapes(group: &usvg::Group, shapes: &mut usize) {
    for node in group.children() {
        if *shapes > MOST_SHAPES {
            return;
        }
        *shapes += 1;
        if let Node::Group(inner) = node {
            if inner.should_isolate() {
                *shapes += SHAPES_PER_LAYER;
            }
            count_shapes(inner, shapes);
        }
        node.subroots(|root| count_shapes(root, shapes));
    }
}
