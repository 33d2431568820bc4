//! Which picture files are refused, alike in the page and in the command.

use crate::{ErrorKind, Invalid};

/// A picture is shrunk to this many pixels each way, which is still several a cell.
pub(crate) const SAMPLE_PIXELS: u32 = 800;
pub(super) const MOST_BYTES: u64 = 20 << 20;
const MOST_PIXELS: u64 = 50_000_000;

pub(crate) fn check_bytes(bytes: u64) -> Result<(), Invalid> {
    if bytes > MOST_BYTES {
        return Err(
            ErrorKind::OutOfRange.because("This file is over 20 MB. Use a smaller picture.")
        );
    }
    Ok(())
}

pub(crate) fn check_pixels(width: u32, height: u32) -> Result<(), Invalid> {
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        let why =
            format!("This picture is {width} by {height}, over 50 megapixels. Use a smaller one.");
        return Err(ErrorKind::OutOfRange.because(why));
    }
    Ok(())
}

pub(crate) fn not_a_picture() -> Invalid {
    ErrorKind::Malformed
        .because("This file is not a picture, or it is damaged. Use a PNG or a JPEG.")
}
