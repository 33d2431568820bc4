//! The name that a player may sign a race with.

use super::Store;
use super::saves::PLAYER_NAME;
use crate::typed_text::{is_stray_mark, sets_direction};

/// A short line of visible text, which may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PlayerName(String);

impl PlayerName {
    pub const MOST_LETTERS: usize = 24;

    /// A link can hold any text, so whatever could disturb the sentence round the name is left out.
    pub fn tidied(text: &str) -> Self {
        let is_hidden =
            |letter: char| is_stray_mark(letter) || sets_direction(letter) || letter.is_control();
        let words = text.split_whitespace().map(|word| word.replace(is_hidden, ""));
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let short: String = line.chars().take(Self::MOST_LETTERS).collect();
        Self(short.trim_end().to_owned())
    }

    pub fn remembered(store: &dyn Store) -> Self {
        Self::tidied(&store.read(PLAYER_NAME).unwrap_or_default())
    }

    pub fn remember(&self, store: &dyn Store) {
        store.write(PLAYER_NAME, &self.0);
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name, or `stand_in` if none was given.
    pub fn or<'a>(&'a self, stand_in: &'a str) -> &'a str {
        if self.0.is_empty() { stand_in } else { &self.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line_of_what_can_be_seen() {
        for (typed, tidied) in [
            ("  Zoë \n B ", "Zoë B"),
            ("\u{202e}Sam\u{7} \u{200b}", "Sam"),
            ("<b>R&D</b> 👩\u{200d}🚀", "<b>R&D</b> 👩\u{200d}🚀"),
            ("Wolfgang Amadeus Mozart the First", "Wolfgang Amadeus Mozart"),
        ] {
            assert_eq!(PlayerName::tidied(typed).as_str(), tidied);
        }
    }
}
