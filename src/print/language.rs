//! The words that Primrose prints, from one file for each language. `languages/en.txt` explains
//! the format.

use std::str::FromStr;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::Invalid;
use crate::choice::Choice;
use crate::maze::Level;

macro_rules! languages {
    ($($(#[$first:meta])? $language:ident $code:literal $own_name:literal,)+) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
        pub enum Language {
            $($(#[$first])? #[strum(serialize = $code, message = $own_name)] $language,)+
        }

        const FILES: &[&str] = &[$(include_str!(concat!("languages/", $code, ".txt"))),+];
    };
}

languages! {
    #[default]
    English "en" "English",
    Spanish "es" "Español",
    French "fr" "Français",
    German "de" "Deutsch",
    Portuguese "pt" "Português",
    Italian "it" "Italiano",
    Dutch "nl" "Nederlands",
    Polish "pl" "Polski",
}

/// One line of a language's file.
struct Phrase {
    key: &'static str,
    /// The counts that this form is for, such as `1` or `*2 *3`. With none, it is for any count.
    counts: &'static str,
    words: &'static str,
}

impl Language {
    /// The first of a browser's languages that there is a file for.
    pub(crate) fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter().find_map(|tag| tag.parse().ok()).unwrap_or_default()
    }

    pub(crate) fn phrase(self, key: &str) -> &'static str {
        self.phrases().find(|phrase| phrase.key == key).expect("every language has it").words
    }

    pub(super) fn numbered(self, key: &str, number: usize) -> String {
        self.phrase(key).replace("{number}", &number.to_string())
    }

    /// The form of a phrase that goes with a count.
    pub(super) fn counted(self, key: &str, count: usize) -> String {
        let digits = count.to_string();
        let form = self.phrases().find(|phrase| phrase.key == key && phrase.is_for(&digits));
        form.expect("the last form is for any count").words.replace("{count}", &digits)
    }

    pub(super) fn level(self, level: Level) -> &'static str {
        self.phrase(&format!("level.{}", level.name()))
    }

    /// Whether these words are a title, a subtitle or a blurb of this language's, and not the user's own.
    pub(crate) fn offers(self, words: &str) -> bool {
        self.offered(words).is_some()
    }

    /// The same phrase in another language, if this one offers these words.
    pub(crate) fn translate(self, words: &str, other: Self) -> Option<&'static str> {
        Some(other.phrase(self.offered(words)?.key))
    }

    fn offered(self, words: &str) -> Option<Phrase> {
        let is_offered =
            |key: &str| ["title.", "subtitle.", "blurb."].iter().any(|it| key.starts_with(it));
        self.phrases().find(|phrase| phrase.words == words && is_offered(phrase.key))
    }

    fn phrases(self) -> impl Iterator<Item = Phrase> {
        let lines = FILES[self as usize].lines().filter(|line| !line.starts_with('#'));
        lines.filter_map(|line| {
            let (head, words) = line.split_once(" = ")?;
            let (key, counts) = head.split_once(' ').unwrap_or((head, ""));
            Some(Phrase { key, counts, words })
        })
    }
}

impl Phrase {
    fn is_for(&self, digits: &str) -> bool {
        let fits = |count: &str| match count.strip_prefix('*') {
            Some(ending) => digits.ends_with(ending),
            None => digits == count,
        };
        self.counts.is_empty() || self.counts.split(' ').any(fits)
    }
}

impl Choice for Language {
    const NOUN: &'static str = "language";
}

/// Reads a code, and ignores its region: `pt-BR` is Portuguese.
impl FromStr for Language {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text.split_once(['-', '_']).map_or(text, |(code, _)| code))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Marks;
    use crate::print::face::check_letters;

    /// The keys of the forms that suit any count, each with the names that it has in braces.
    fn outline(language: Language) -> Vec<(&'static str, Vec<&'static str>)> {
        let blanks = |words: &'static str| {
            let mut names = Vec::from_iter(words.split(['{', '}']).skip(1).step_by(2));
            names.sort_unstable();
            names
        };
        let general = language.phrases().filter(|phrase| phrase.counts.is_empty());
        general.map(|phrase| (phrase.key, blanks(phrase.words))).collect()
    }

    #[test]
    fn every_language_has_every_phrase_and_the_font_has_every_letter() {
        for &language in Language::ALL {
            assert_eq!(outline(language), outline(Language::English), "{language:?}");
            assert_eq!(check_letters(FILES[language as usize]), Ok(()), "{language:?}");
        }
    }

    #[test]
    fn every_pair_has_a_caption_and_every_level_a_name() {
        let keys =
            Vec::from_iter(outline(Language::English).into_iter().map(|(key, _)| key.to_owned()));
        let captions = Marks::ALL.iter().map(|marks| format!("caption.{}", marks.name()));
        let levels = Level::ALL.iter().map(|level| format!("level.{}", level.name()));
        for key in captions.chain(levels) {
            assert!(keys.contains(&key), "{key}");
        }
    }

    #[test]
    fn a_count_takes_its_own_form() {
        let polish =
            [1, 2, 5, 12, 21, 22, 112].map(|count| Language::Polish.counted("mazes", count));
        let expected = "1 labirynt|2 labirynty|5 labiryntów|12 labiryntów|21 labiryntów|22 labirynty|112 labiryntów";
        assert_eq!(polish.join("|"), expected);
        assert_eq!(
            [1, 11].map(|count| Language::English.counted("mazes", count)),
            ["1 maze", "11 mazes"]
        );
    }

    #[test]
    fn a_browser_gets_the_first_of_its_languages_that_there_is() {
        let preferred = |tags: &str| Language::preferred(tags.split(' ').map(str::to_owned));
        assert_eq!(preferred("ca-ES es-419 en"), Language::Spanish);
        assert_eq!(preferred("PT_br"), Language::Portuguese);
        assert_eq!(preferred("ja"), Language::English);
    }
}
