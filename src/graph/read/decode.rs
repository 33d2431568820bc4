//! Decoding a file's bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::limits::check_length;
use crate::{ErrorKind, Invalid};

const SAMPLE_BYTES: usize = 1 << 16;

/// Decodes a file by its byte-order mark, or else in the encoding that its bytes suggest.
pub fn decode(bytes: &[u8]) -> Result<String, Invalid> {
    check_length(bytes.len() as u64)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Weighing every encoding against all of a large file would take seconds.
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    detector.feed(&bytes[..sample], sample == bytes.len());
    let (text, _, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    // These are the signs of a workbook, a picture or a formatted document.
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        let advice = "Save it as CSV or as UTF-8 text, or copy its cells and paste them.";
        return Err(ErrorKind::Malformed.because(format!("This is not plain text. {advice}")));
    }
    if is_damaged {
        return Err(ErrorKind::Malformed
            .because("Some letters in this file are damaged. Save it as UTF-8 text."));
    }
    Ok(text.into_owned())
}
