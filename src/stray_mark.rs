//! What comes unseen with pasted words.

/// The joiners are not among them, as emoji need those.
pub(crate) fn is_stray_mark(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// These can turn the text after them round. Some apps wrap copied words in them.
pub(crate) fn sets_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
