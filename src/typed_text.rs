//! Recognising the fixed words in what people type.
//! MERGED: What comes unseen with pasted words.

/// Whether `word` is one of the space-separated `keywords`, in any case.
pub(crate) fn is_one_of(word: &str, keywords: &str) -> bool {
    let mut keywords = keywords.as_bytes().split(|&byte| byte == b' ');
    keywords.any(|keyword| keyword.eq_ignore_ascii_case(word.as_bytes()))
}

/// The joiners are not among them, as emoji need those.
pub(crate) fn is_stray_mark(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// These can turn the text after them round. Some apps wrap copied words in them.
pub(crate) fn sets_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
