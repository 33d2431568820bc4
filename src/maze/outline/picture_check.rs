//! What is wrong with a picture's file. The page and the command share this, so that they refuse
//! the same files in the same words.

use crate::{ErrorKind, Invalid};

pub(super) const MOST_BYTES: u64 = 64 << 20;
/// This is above the 108 megapixels of the largest sensors in common use.
const MOST_PIXELS: u64 = 128_000_000;
const READABLE: [&str; 5] = ["png", "jpg", "webp", "gif", "bmp"];
const ADVICE: &str = "Use a PNG, JPEG, WebP, GIF or BMP.";

pub(crate) fn check_bytes(bytes: u64) -> Result<(), Invalid> {
    if bytes > MOST_BYTES {
        return Err(
            ErrorKind::OutOfRange.because("This file is over 64 MB. Use a smaller picture.")
        );
    }
    Ok(())
}

pub(crate) fn check_pixels(width: u32, height: u32) -> Result<(), Invalid> {
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        let why =
            format!("This picture is {width} by {height}, over 128 megapixels. Use a smaller one.");
        return Err(ErrorKind::OutOfRange.because(why));
    }
    Ok(())
}

/// Refuses a file that stops early. Decoders fill in the rest of one without a word, which would
/// give a wrong outline.
pub(crate) fn check_is_whole(file: &[u8]) -> Result<(), Invalid> {
    let length_at =
        |place: usize| Some(u32::from_le_bytes(*file.get(place..)?.first_chunk()?) as usize);
    let has = |part: &[u8], mark: &[u8]| memchr::memmem::rfind(part, mark).is_some();
    let is_whole = match extension_of(file) {
        Some("jpg") => jpeg_scans(file).is_some_and(|scans| has(scans, b"\xff\xd9")),
        Some("png") => has(file, b"IEND"),
        Some("gif") => has(&file[file.len().saturating_sub(64)..], b"\0;"),
        Some("webp") => length_at(4).is_some_and(|length| length <= file.len().saturating_sub(8)),
        Some("bmp") => length_at(2).is_some_and(|length| length <= file.len()),
        _ => true,
    };
    if !is_whole {
        let why = "This picture is cut short, so part of it is missing. Save or copy it again.";
        return Err(ErrorKind::Malformed.because(why));
    }
    Ok(())
}

/// What follows a JPEG's headers. They may hold a thumbnail, which has an end of its own.
fn jpeg_scans(file: &[u8]) -> Option<&[u8]> {
    let mut rest = &file[2..];
    loop {
        rest = match *rest {
            [0xff, 0xda, ..] => return Some(rest),
            [0xff, 0xff, ..] | [0..=0xfe, ..] => &rest[1..],
            [0xff, _, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?
            }
            _ => return None,
        };
    }
}

/// Says why a file could not be opened, by its kind where that can be told.
pub(crate) fn unreadable(file: &[u8]) -> Invalid {
    match extension_of(file) {
        Some(kind) if READABLE.contains(&kind) => {
            ErrorKind::Malformed.because("This picture is damaged. Save or copy it again.")
        }
        Some(kind) => {
            let kind = if kind == "heif" { "HEIC".to_owned() } else { kind.to_ascii_uppercase() };
            ErrorKind::Unsupported
                .because(format!("This file's format, {kind}, cannot be read here. {ADVICE}"))
        }
        None => ErrorKind::Malformed.because(format!("This file is not a picture. {ADVICE}")),
    }
}

fn extension_of(file: &[u8]) -> Option<&'static str> {
    let is_svg = memchr::memmem::find(&file[..file.len().min(1024)], b"<svg").is_some();
    match infer::get(file).map(|kind| kind.extension()) {
        None | Some("xml") if is_svg => Some("svg"),
        Some("tif") => Some("tiff"),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jpeg_must_end_after_its_scan_whatever_its_thumbnail_does() {
        let headers = b"\xff\xd8\xff\xe1\0\x06\xff\xda\xff\xd9\xff\xda\0\x02scan";
        assert!(check_is_whole(headers).unwrap_err().message.contains("cut short"));
        assert_eq!(check_is_whole(&[&headers[..], b"\xff\xd9and a film"].concat()), Ok(()));
        assert!(check_is_whole(&headers[..7]).is_err());
    }

    #[test]
    fn a_format_that_cannot_be_read_is_named() {
        for (file, words) in [
            (&b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"[..], "format, HEIC,"),
            (b"%PDF-1.7", "format, PDF,"),
            (b"<svg xmlns=''/>", "format, SVG,"),
            (b"\x89PNG\r\n\x1a\n", "damaged"),
            (b"hello", "not a picture"),
        ] {
            assert!(unreadable(file).message.contains(words), "{words}");
        }
    }
}
