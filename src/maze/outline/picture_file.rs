//! A picture from a file, where there is no browser to open it.

use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageReader};

use super::Outline;
use super::mask::Mask;
use super::picture_check::{MOST_BYTES, check_bytes, check_is_whole, check_pixels, unreadable};
use super::silhouette::{SAMPLE_PIXELS, Silhouette, Tracing, remark_on_tracing};
use crate::draw::point;
use crate::maze::{Level, Shape, Size};
use crate::{ErrorKind, Invalid};

impl Outline {
    /// Traces a PNG, JPEG, WebP, GIF or BMP of up to 64 MB and 128 megapixels, and says how it was
    /// mended.
    ///
    /// Without a size, a picture of up to 200 by 200 has a square cell for each pixel, and any
    /// other makes a hard maze.
    pub fn of_picture(
        file: impl Read,
        tracing: Tracing,
        shape: Shape,
        size: Option<Size>,
    ) -> Result<(Self, Option<String>), Invalid> {
        let picture = open(file)?;
        let own_size = Size::new(shape, picture.extent.x as usize, picture.extent.y as usize);
        let own_size =
            own_size.ok().filter(|&size| shape == Shape::Square && Mask::check(size).is_ok());
        let size = size.or(own_size).unwrap_or_else(|| {
            Size::in_proportion(picture.subject(), shape, Level::Hard.outline_cells())
        });
        let (mask, mending) = picture.traced(tracing, size)?;
        let remark = remark_on_tracing(&mask, mending);
        Ok((mask.into(), remark))
    }
}

fn open(file: impl Read) -> Result<Silhouette, Invalid> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(|fault| {
        ErrorKind::Malformed.because(format!("The picture cannot be read: {fault}."))
    })?;
    check_bytes(bytes.len() as u64)?;
    check_is_whole(&bytes)?;
    let reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format();
    let mut decoder =
        reader.ok().and_then(|it| it.into_decoder().ok()).ok_or_else(|| unreadable(&bytes))?;
    let (width, height) = decoder.dimensions();
    check_pixels(width, height)?;

    let orientation = decoder.orientation().map_err(|_| unreadable(&bytes))?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(|_| unreadable(&bytes))?;
    if width.max(height) > SAMPLE_PIXELS {
        picture = picture.thumbnail(SAMPLE_PIXELS, SAMPLE_PIXELS);
    }
    picture.apply_orientation(orientation);
    let extent = point(picture.width() as i32, picture.height() as i32);
    Silhouette::of_picture(extent, &picture.into_rgba8())
}
