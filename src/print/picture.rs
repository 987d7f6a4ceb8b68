//! A publisher's pictures in a PDF.

use std::sync::Arc;

use imagesize::ImageType;
use krilla::image::Image;

use super::PrintFault;
use super::press_limits::flattened;
#[cfg(not(target_family = "wasm"))]
use super::vector::rasterised;
use crate::document::Picture;
use crate::draw::{Fonts, Point};

/// A small file may unpack to any size, so the header is read first.
pub const MOST_PIXELS: u64 = 50_000_000;

/// The longer side of an SVG, once it is drawn.
pub const VECTOR_PIXELS: u64 = 1200;

/// A picture that a PDF can hold.
#[derive(Clone)]
pub struct LoadedPicture {
    pub image: Image,
    pub file: Arc<Vec<u8>>,
    pub media_type: &'static str,
}

impl LoadedPicture {
    /// Its size when it just fits in a box.
    pub fn size_within(&self, most: Point) -> Point {
        let (width, height) = self.image.size();
        let pixels = Point::new(width.into(), height.into());
        pixels.times(pixels.scale_within(most))
    }
}

/// How many pixels a picture is unpacked to. A JPEG goes into a PDF as it is.
pub fn unpacked_pixels(picture: &Picture) -> u64 {
    match (
        imagesize::image_type(&picture.bytes),
        imagesize::blob_size(&picture.bytes),
    ) {
        (Ok(ImageType::Png | ImageType::Gif | ImageType::Webp), Ok(size)) => {
            (size.width as u64).saturating_mul(size.height as u64)
        }
        _ if picture.is_vector() => VECTOR_PIXELS * VECTOR_PIXELS,
        _ => 0,
    }
}

impl Picture {
    /// Whether it is an SVG.
    pub fn is_vector(&self) -> bool {
        self.path.to_lowercase().ends_with(".svg")
    }

    /// Whether it is an SVG that [`Self::for_print`] can draw. This draws nothing.
    #[cfg(not(target_family = "wasm"))]
    pub fn is_drawable(&self, fonts: &Fonts) -> bool {
        self.is_vector() && super::vector::drawable(&self.bytes, fonts).is_some()
    }

    /// The picture as pixels, if it is an SVG that can be drawn, and otherwise as it is.
    pub fn for_print(&self, fonts: &Fonts) -> Self {
        let bytes = self.printed.get_or_init(|| {
            let drawn = self.is_vector().then(|| rasterised(&self.bytes, fonts));
            drawn.flatten().map_or_else(|| self.bytes.clone(), Arc::new)
        });
        Self {
            bytes: bytes.clone(),
            ..self.clone()
        }
    }
}

#[cfg(target_family = "wasm")]
fn rasterised(_file: &[u8], _fonts: &Fonts) -> Option<Vec<u8>> {
    None
}

/// Gives nothing for a picture that PDF cannot hold.
pub fn load(picture: &Picture, must_be_opaque: bool) -> Result<Option<LoadedPicture>, PrintFault> {
    if unpacked_pixels(picture) > MOST_PIXELS {
        return Err(PrintFault::PictureTooLarge(picture.path.clone()));
    }
    let data = picture.bytes.clone().into();
    let (image, media_type) = match imagesize::image_type(&picture.bytes) {
        Ok(ImageType::Png) if must_be_opaque => (flattened(&picture.bytes), "image/png"),
        Ok(ImageType::Png) => (Image::from_png(data, false).ok(), "image/png"),
        Ok(ImageType::Jpeg) => (Image::from_jpeg(data, false).ok(), "image/jpeg"),
        Ok(ImageType::Gif | ImageType::Webp) if must_be_opaque => {
            return Err(PrintFault::PictureNotOpaque(picture.path.clone()));
        }
        // These two decoders would add 45 KB to every download of the sheet maker.
        #[cfg(not(target_family = "wasm"))]
        Ok(ImageType::Gif) => (Image::from_gif(data, false).ok(), "image/gif"),
        #[cfg(not(target_family = "wasm"))]
        Ok(ImageType::Webp) => (Image::from_webp(data, false).ok(), "image/webp"),
        _ => return Ok(None),
    };
    Ok(image.map(|image| LoadedPicture {
        image,
        file: picture.bytes.clone(),
        media_type,
    }))
}
