//! What comes unseen with pasted words.

/// The joiners are not among them, as emoji need those.
pub(crate) fn is_stray_mark(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}
