//! A guide's logo.

use imagesize::ImageType;

use super::Shelf;
use crate::diagnostic::{Problem, SourceSpan, quoted};
use crate::document::Picture;
use crate::draw::Fonts;

/// Every page loads it, and every booklet holds it.
const MOST_BYTES: usize = 2_000_000;
const MOST_PIXELS: usize = 16_000_000;

/// Reads the file of `static/` that `logo` names. The folder may be left out.
pub fn read(
    shelf: &Shelf,
    typed: &str,
    title: &str,
    fonts: &Fonts,
    place: &SourceSpan,
) -> Result<Picture, Problem> {
    let typed = typed.trim().replace('\\', "/");
    let Some(path) = shelf.static_file(&typed) else {
        let message = format!("there is no picture {} in static/", quoted(&typed));
        let hint = "copy the logo into static/, and name it as in \"static/logo.png\"";
        return Err(place.error("no-such-file", message).hint(hint));
    };
    let bytes = shelf.picture(&format!("static/{path}"))?;
    let logo = Picture::new(path.to_owned(), title.to_owned(), bytes);
    let pixels = pixels_of(&logo.bytes);
    if pixels.is_none() && !logo.is_vector() {
        let message = format!(
            "{} is not a picture that pages and booklets can show",
            quoted(path)
        );
        let hint = "save it as SVG, PNG, JPEG, GIF or WebP";
        return Err(place.error("bad-picture", message).hint(hint));
    }
    if logo.bytes.len() > MOST_BYTES || pixels.is_some_and(|pixels| pixels > MOST_PIXELS) {
        let message = "a logo is limited to 2 MB and 16 million pixels";
        return Err(place.error("too-large", message).hint("scale it down"));
    }
    if logo.is_vector() && !can_be_printed(&logo, fonts) {
        let message = "this SVG cannot be printed: it is damaged or very intricate, or has filters, patterns or photographs";
        return Err(place.error("bad-picture", message).hint("save it as a PNG"));
    }
    Ok(logo)
}

fn can_be_printed(svg: &Picture, fonts: &Fonts) -> bool {
    let has_photograph = String::from_utf8_lossy(&svg.bytes).contains("<image");
    !has_photograph && svg.is_drawable(fonts)
}

/// The size of a picture in one of the formats that pages and booklets both take.
fn pixels_of(bytes: &[u8]) -> Option<usize> {
    match imagesize::image_type(bytes).ok()? {
        ImageType::Png | ImageType::Jpeg | ImageType::Gif | ImageType::Webp => {
            let size = imagesize::blob_size(bytes).ok()?;
            Some(size.width.saturating_mul(size.height))
        }
        _ => None,
    }
}
