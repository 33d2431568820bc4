//! Seeds and their random streams. Every link depends on this file staying as it is.

use std::fmt;
use std::str::FromStr;

use fixedbitset::FixedBitSet;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::invalid::{ErrorKind, Invalid, quoted};
use crate::typed_text::sets_direction;

const KEY_BYTES: usize = 32;

/// A number or a word that fixes a maze or a dungeon. The library never picks one: for a random
/// maze, convert a random `u32`.
///
/// ```
/// assert_eq!(primrose::Seed::from(42), "042".parse()?);
///
/// let seed: primrose::Seed = " Birthday  Party ".parse()?;
/// assert_eq!(seed.to_string(), "birthday-party");
/// # Ok::<(), primrose::Invalid>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Different six-digit seeds, always the same ones, for a game's floors or a book's mazes.
    pub fn offspring(&self) -> impl Iterator<Item = Self> + use<> {
        const SIX_DIGITS: usize = 900_000;
        let mut stream = self.stream();
        let mut used = FixedBitSet::with_capacity(SIX_DIGITS);
        let draws = (0..SIX_DIGITS).map(move |_| stream.below(SIX_DIGITS));
        draws.filter(move |&draw| !used.put(draw)).map(|draw| Self::from(100_000 + draw as u32))
    }

    /// The seed as it can safely go in a file's name or contents. Characters that reverse text, or
    /// that XML forbids, become underscores.
    pub(crate) fn printable(&self) -> String {
        let is_unsafe =
            |letter| sets_direction(letter) || matches!(letter, '\u{fffe}' | '\u{ffff}');
        self.0.chars().map(|letter| if is_unsafe(letter) { '_' } else { letter }).collect()
    }

    /// Starts this seed's random numbers from the beginning.
    pub(crate) fn stream(&self) -> Stream {
        let mut key = [0; KEY_BYTES];
        key[..self.0.len()].copy_from_slice(self.0.as_bytes());
        Stream(ChaCha8Rng::from_seed(key))
    }
}

impl From<u32> for Seed {
    fn from(number: u32) -> Self {
        Self(number.to_string())
    }
}

impl FromStr for Seed {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let words: Vec<_> = text.split_whitespace().collect();
        let joined = words.join("-").to_ascii_lowercase();
        let canonical = without_leading_zeros(&joined);

        let (kind, problem) = if canonical.is_empty() {
            (ErrorKind::Empty, "is empty. Type a number or a word.".to_owned())
        } else if let Some(letter) = canonical.chars().find(|&letter| !is_allowed(letter)) {
            let letter = quoted(letter.encode_utf8(&mut [0; 4]));
            (
                ErrorKind::Malformed,
                format!("cannot contain {letter}. Use letters, digits, spaces, - and _."),
            )
        } else if canonical.len() > KEY_BYTES {
            let problem = format!(
                "is too long: {} bytes, and the most is {KEY_BYTES}. \
                 A plain letter is one byte; others take up to four.",
                canonical.len()
            );
            (ErrorKind::OutOfRange, problem)
        } else {
            return Ok(Self(canonical.to_owned()));
        };
        Err(kind.because(format!("The seed {problem}")))
    }
}

fn without_leading_zeros(text: &str) -> &str {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text;
    }
    &text[text.bytes().position(|digit| digit != b'0').unwrap_or(text.len() - 1)..]
}

fn is_allowed(letter: char) -> bool {
    matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_')
        || !(letter.is_ascii() || letter.is_control())
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The random numbers that a seed gives. `rand`'s own ranges and shuffles may change between its
/// versions, so generators use only the methods here.
pub(crate) struct Stream(ChaCha8Rng);

impl Stream {
    /// Draws a number in `0..bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Picks an option at random. This spends one draw, or none if there are no options.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        (!options.is_empty()).then(|| options[self.below(options.len())])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    #[test]
    fn spellings_of_one_seed_agree() {
        let zeros = "0".repeat(40) + "7";
        let cases = [
            ("Birthday Party", "birthday-party"),
            (" a \t\u{a0} b\n", "a-b"),
            ("000", "0"),
            ("0042", "42"),
            (&zeros, "7"),
            ("007 x", "007-x"),
            ("ZOË", "zoË"),
        ];
        for (typed, canonical) in cases {
            assert_eq!(typed.parse::<Seed>().unwrap().as_str(), canonical);
        }
    }

    #[test]
    fn refusals_give_the_reason() {
        let long = "é".repeat(17);
        let cases = [(" ", "empty"), ("a/b", "“/”"), ("a\u{9f}", "contain"), (&long, "34 bytes")];
        for (typed, reason) in cases {
            assert!(typed.parse::<Seed>().unwrap_err().message.contains(reason), "{typed}");
        }
        assert!("é".repeat(16).parse::<Seed>().is_ok());
    }

    #[test]
    fn a_seed_cannot_disguise_a_file_name() {
        assert_eq!("zoë\u{202e}gvs\u{ffff}".parse::<Seed>().unwrap().printable(), "zoë_gvs_");
    }

    #[test]
    fn streams_start_with_the_reference_words() {
        for case in crate::testing::reference_mazes() {
            let mut stream = case["seed"].as_str().unwrap().parse::<Seed>().unwrap().stream();
            let words = [stream.0.next_u32(), stream.0.next_u32()];
            assert_eq!(serde_json::json!(words), case["first_words"]);
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn the_canonical_form_is_its_own(text in "[ 0a-cA-Cé_-]{0,12}") {
            if let Ok(seed) = text.parse::<Seed>() {
                prop_assert_eq!(seed.as_str().parse(), Ok(seed.clone()));
            }
        }
    }
}
