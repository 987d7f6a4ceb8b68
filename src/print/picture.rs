//! A publisher's pictures in a PDF.

use std::sync::Arc;

use imagesize::ImageType;
use krilla::image::Image;

use super::PrintFault;
use crate::document::Picture;

/// A small file may unpack to any size, so the header is read first.
pub const MOST_PIXELS: u64 = 50_000_000;

/// A picture that a PDF can hold.
#[derive(Clone)]
pub struct LoadedPicture {
    pub image: Image,
    pub file: Arc<Vec<u8>>,
    pub media_type: &'static str,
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
        _ => 0,
    }
}

/// Gives nothing for a picture that PDF cannot hold, such as an SVG.
pub fn load(picture: &Picture) -> Result<Option<LoadedPicture>, PrintFault> {
    if unpacked_pixels(picture) > MOST_PIXELS {
        return Err(PrintFault::PictureTooLarge(picture.path.clone()));
    }
    let data = picture.bytes.clone().into();
    let (image, media_type) = match imagesize::image_type(&picture.bytes) {
        Ok(ImageType::Png) => (Image::from_png(data, false), "image/png"),
        Ok(ImageType::Jpeg) => (Image::from_jpeg(data, false), "image/jpeg"),
        // These two decoders would add 45 KB to every download of the sheet maker.
        #[cfg(not(target_family = "wasm"))]
        Ok(ImageType::Gif) => (Image::from_gif(data, false), "image/gif"),
        #[cfg(not(target_family = "wasm"))]
        Ok(ImageType::Webp) => (Image::from_webp(data, false), "image/webp"),
        _ => return Ok(None),
    };
    Ok(image.ok().map(|image| LoadedPicture {
        image,
        file: picture.bytes.clone(),
        media_type,
    }))
}
