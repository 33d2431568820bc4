//! Which way a word runs, and which of its letters must be drawn together.

use unicode_segmentation::UnicodeSegmentation;

/// The parts of a word that can be drawn apart: its letters, but for those that are written joined
/// up, and for a stretch that runs against the rest.
pub(super) fn split_word(word: &str, is_leftwards: bool) -> Vec<String> {
    let holds_on = |it: char| is_joined_up(it) || runs_leftwards(it) != is_leftwards;
    let mut pieces: Vec<String> = Vec::new();
    for letter in word.graphemes(true) {
        match pieces.last_mut() {
            Some(last) if last.starts_with(holds_on) && letter.starts_with(holds_on) => {
                *last += letter
            }
            _ => pieces.push(letter.to_owned()),
        }
    }
    pieces
}

/// Hebrew, Arabic and their neighbours.
pub(super) fn runs_leftwards(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Arabic to Sinhala, Tibetan and Burmese, and Khmer and Mongolian.
fn is_joined_up(letter: char) -> bool {
    matches!(letter, '\u{600}'..='\u{dff}' | '\u{f00}'..='\u{109f}' | '\u{1780}'..='\u{18af}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_scripts_and_numbers_among_leftward_letters_stay_whole() {
        assert_eq!(split_word("Zoe\u{308}", false), ["Z", "o", "e\u{308}"]);
        assert_eq!(split_word("مريم", true), ["مريم"]);
        assert_eq!(split_word("प्रिया", false), ["प्रिया"]);
        assert_eq!(split_word("דן12", true), ["ד", "ן", "12"]);
    }
}
