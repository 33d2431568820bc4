//! From a file's bytes to plain text.

use std::borrow::Cow;

use crate::Invalid;

/// The longest input that is read: 32 MB.
pub const MOST_BYTES: u64 = 32 << 20;

/// Refuses an input by its length alone, so that it need not be loaded.
pub fn check_length(bytes: u64) -> Result<(), Invalid> {
    if bytes > MOST_BYTES {
        return Err(Invalid("This is larger than 32 MB, the most that can be read.".to_owned()));
    }
    Ok(())
}

/// Decodes UTF-8, UTF-16 or, failing those, Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, Invalid> {
    check_length(bytes.len() as u64)?;
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        char::decode_utf16(units).map(|letter| letter.unwrap_or('�')).collect::<String>()
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().map(|&byte| windows_1252(byte)).collect(),
        },
    };
    if text.trim_end_matches('\0').contains('\0')
        || ["%PDF", "{\\rtf"].iter().any(|start| text.starts_with(start))
    {
        let advice =
            "This is not plain text. Save it as CSV or text, or copy its cells and paste them.";
        return Err(Invalid(advice.to_owned()));
    }
    Ok(text)
}

/// It differs from Latin-1 in one run of 32 bytes. A library for this would double the reader's size.
fn windows_1252(byte: u8) -> char {
    let mut run = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ".chars();
    byte.checked_sub(0x80).and_then(|index| run.nth(index.into())).unwrap_or(byte.into())
}

/// Undoes what word processors and other systems do to line ends, spaces, quotes and digits.
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return text.into();
    }
    let mut previous = ' ';
    let tidied = text.chars().filter_map(|letter| {
        match (std::mem::replace(&mut previous, letter), letter) {
            ('\r', '\n')
            | (_, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}') => {
                None
            }
            (_, '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' | '\u{b}' | '\u{c}') => Some('\n'),
            (_, '\t') => Some('\t'),
            (_, '“' | '”' | '„') => Some('"'),
            (_, '‘' | '’') => Some('\''),
            (_, '−' | '‐' | '‑') => Some('-'),
            (_, '！'..='～') => char::from_u32(letter as u32 - 0xfee0),
            _ if letter.is_whitespace() => Some(' '),
            _ => Some(letter).filter(|letter| !letter.is_control()),
        }
    });
    tidied.collect::<String>().into()
}
