//! Text that people type or paste: its keywords, its invisible characters, and its words as a name.

/// Whether `word` is one of the space-separated `keywords`, in any case.
pub(crate) fn is_one_of(word: &str, keywords: &str) -> bool {
    let mut keywords = keywords.as_bytes().split(|&byte| byte == b' ');
    keywords.any(|keyword| keyword.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether this is an invisible character that often comes with pasted text, such as a soft hyphen.
/// The zero-width joiners do not count, because emoji need them.
pub(crate) fn is_stray_mark(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether this is a control that can reverse the text after it. Some apps wrap copied words in
/// these.
pub(crate) fn sets_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The words of a text, as they can stand in a file's name: `mias-mazes` for `Mia's Mazes!`
pub(crate) fn slug(text: &str) -> String {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}
