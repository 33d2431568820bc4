//! The two faces of the packaged font, DejaVu Sans.

use std::collections::BTreeSet;

use crate::english::list;
use crate::invalid::{ErrorKind, Invalid, quoted};

// From `build.rs`: the `LETTERS` in order, and each face's `WIDTHS` and `GLYPHS` for them.
include!(concat!(env!("OUT_DIR"), "/letters.rs"));

/// Widths are in thousandths of the size.
const EM: i32 = 1000;
/// The width of a missing letter. It has room for whatever the browser draws instead, even an
/// emoji.
const UNKNOWN_WIDTH: u16 = 1250;
/// A message names this many missing letters, and counts the rest.
const MOST_NAMED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Face {
    Regular,
    Bold,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub id: u16,
    pub width: u16,
}

impl Face {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Regular => "DejaVuSans",
            Self::Bold => "DejaVuSans-Bold",
        }
    }

    pub(super) fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf")),
            Self::Bold => include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf")),
        }
    }

    pub(super) fn glyph(self, letter: char) -> Option<Glyph> {
        let index = place_of(letter)?;
        Some(Glyph { id: GLYPHS[self as usize][index], width: WIDTHS[self as usize][index] })
    }

    pub(super) fn width(self, words: &str, size: i32) -> i32 {
        let width = |letter| place_of(letter).map_or(UNKNOWN_WIDTH, |it| WIDTHS[self as usize][it]);
        words.chars().map(|letter| i32::from(width(letter))).sum::<i32>() * size / EM
    }
}

fn place_of(letter: char) -> Option<usize> {
    LETTERS.binary_search(&letter).ok()
}

pub(super) fn lacks(letter: char) -> bool {
    !letter.is_whitespace() && place_of(letter).is_none()
}

/// Refuses words with characters that the font lacks, and names those.
pub(super) fn check_letters(words: &str) -> Result<(), Invalid> {
    let mut seen = BTreeSet::new();
    let missing = words.chars().filter(|&letter| lacks(letter) && seen.insert(letter));
    let mut names: Vec<_> = missing.map(name_of).collect();
    if names.is_empty() {
        return Ok(());
    }
    if names.len() > MOST_NAMED + 1 {
        let others = names.split_off(MOST_NAMED).len();
        names.push(format!("{others} others"));
    }
    Err(ErrorKind::Unsupported.because(format!(
        "The PDF's font has no {}. It has Latin, Greek and Cyrillic letters.",
        list(&names, "or")
    )))
}

/// A letter in quotes. One that is invisible, or would reverse the message's direction, goes by its
/// number.
fn name_of(letter: char) -> String {
    let is_invisible = matches!(letter, '\u{200b}'..='\u{206f}' | '\u{61c}' | '\u{feff}');
    if is_invisible || letter.is_control() {
        return format!("U+{:04X}", u32::from(letter));
    }
    quoted(letter.encode_utf8(&mut [0; 4]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn european_titles_have_all_their_letters() {
        for title in ["Zoë’s “5th” – €2 ❤️", "Łódź Ğİı Việt", "Λαβύρινθοι ᾠδή", "Лабіринти Ёж Ђ"]
        {
            assert_eq!(check_letters(title), Ok(()));
        }
    }

    #[test]
    fn missing_letters_are_named_once_each() {
        let said = |words| check_letters(words).unwrap_err().message;
        assert!(said("迷路 迷 🎂").starts_with("The PDF's font has no “迷”, “路” or “🎂”."));
        assert!(said("a\u{202e}b\x1b").contains("no U+202E or U+001B."));
        assert!(said("אבגדהוזח").contains("or 3 others."));
    }
}
