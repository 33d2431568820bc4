//! Undoing what word processors, chats and other systems do to text. Lines keep their numbers.

use std::borrow::Cow;

use memchr::memmem;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::typed_text::is_stray_mark;

/// Removes a byte-order mark, and the fences round a block of code in Markdown.
pub fn unfenced(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if memmem::find(text.as_bytes(), b"```").is_none() {
        return text.into();
    }
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}

/// Makes line ends, spaces, quotes, dashes and digits plain.
pub fn tidy(text: &str) -> Cow<'_, str> {
    let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    // Unlike `all`, a fold does not stop early, so the processor can look at many bytes at once.
    if text.bytes().fold(true, |are_plain, byte| are_plain & is_plain(byte)) {
        return text.into();
    }
    // Among straight quotes, curly ones are part of what is quoted.
    let has_double = text.contains('"');
    let has_single = text.contains('\'');
    let mut previous = ' ';
    let tidied = text.chars().filter_map(|letter| {
        match (std::mem::replace(&mut previous, letter), letter) {
            ('\r', '\n') => None,
            (_, '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' | '\u{b}' | '\u{c}') => Some('\n'),
            (_, '\t') => Some('\t'),
            (_, '“' | '”' | '„') if has_double => Some(letter),
            (_, '‘' | '’') if has_single => Some(letter),
            _ => plain(letter),
        }
    });
    tidied.collect()
}

/// One spelling for a name, on one line, with its accents composed.
pub fn tidy_name(name: &str) -> Cow<'_, str> {
    let is_tidy = || name.chars().all(|letter| plain(letter) == Some(letter)) && is_nfc(name);
    if name.bytes().all(|byte| matches!(byte, b' '..=b'~')) || is_tidy() {
        return name.trim().into();
    }
    let name: String = name.replace("\r\n", " ").chars().filter_map(plain).nfc().collect();
    name.trim().to_owned().into()
}

fn plain(letter: char) -> Option<char> {
    match letter {
        _ if is_stray_mark(letter) => None,
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '−' | '‐' | '‑' => Some('-'),
        '│' | '┃' | '║' => Some('|'),
        '─'..='╬' => Some('-'),
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0),
        _ if letter.is_whitespace() => Some(' '),
        _ if letter.is_control() => None,
        _ => Some(letter),
    }
}
