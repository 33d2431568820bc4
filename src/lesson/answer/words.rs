//! An answer as words, and the vertices that they name.

use unicode_normalization::UnicodeNormalization;

use crate::graph::{NameIndex, Network, Vertex, Weight, letters, name_key};
use crate::lesson::tags::{MOST_TABLED_VERTICES, tags};

const MOST_WORDS_IN_A_NAME: usize = 8;
const GAPS: &str = ",;:=.()[]{}“”-–—−>→↔/|";
/// These are gaps too, unless they are all that tells two vertices apart, as `A'` is from `A`.
const MARKS: &str = "'‘’′\"+";

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// The punctuation between this word and the one before.
    pub gap_before: &'a str,
}

impl Word<'_> {
    /// The word as a number. It has no sign, because an answer's dashes also join names.
    pub fn number(&self) -> Option<Weight> {
        if self.text.contains(['e', 'E']) { None } else { self.text.parse().ok() }
    }
}

/// Finds the vertices that an answer's words name.
pub(super) struct Names {
    index: NameIndex,
    /// Those of the `MARKS` that count as letters.
    marks: String,
}

impl Names {
    pub fn of(graph: &Network) -> Self {
        let plain = Self::with_marks(graph, String::new());
        if plain.index.len() == graph.names().len() {
            return plain;
        }
        let is_used = |mark: &char| graph.names().iter().any(|name| name.contains(as_prime(*mark)));
        Self::with_marks(graph, MARKS.chars().filter(is_used).collect())
    }

    /// Also takes the headings of the graph's table as names.
    pub fn with_tags(mut self, graph: &Network) -> Self {
        if graph.names().len() > MOST_TABLED_VERTICES {
            return self;
        }
        for (vertex, tag) in tags(graph.names()).iter().enumerate() {
            self.index.entry(name_key(tag)).or_insert(vertex);
        }
        self
    }

    /// Also takes `0, 1, 2…` for `A, B, C…`, as a program that is given a bare matrix prints them.
    /// An answer without a 0 might count from 1, and is left alone.
    pub fn with_positions(mut self, graph: &Network, answer: &str) -> Self {
        let is_lettered = (0..).zip(graph.names()).all(|(vertex, name)| *name == letters(vertex));
        if is_lettered && self.pieces(answer).iter().any(|word| word.text == "0") {
            self.index.extend((0..graph.names().len()).map(|it| (name_key(&it.to_string()), it)));
        }
        self
    }

    fn with_marks(graph: &Network, marks: String) -> Self {
        let mut names = Self { index: NameIndex::default(), marks };
        for (vertex, name) in graph.names().iter().enumerate() {
            names.index.insert(name_key(&spaced(&names.pieces(name))), vertex);
        }
        names
    }

    /// `DA5` and `4km` are two words each, unless they are names.
    pub fn words<'a>(&self, text: &'a str) -> Vec<Word<'a>> {
        let mut words = Vec::new();
        for word @ Word { text, gap_before } in self.pieces(text) {
            match self.split_point(text).map(|at| text.split_at(at)) {
                Some((text, rest)) => {
                    words.extend([Word { text, gap_before }, Word { text: rest, gap_before: "=" }])
                }
                None => words.push(word),
            }
        }
        words
    }

    /// Where a name ends before its weight, as in `DA5`, or a weight before its unit, as in `4km`.
    fn split_point(&self, word: &str) -> Option<usize> {
        if self.knows(word) {
            return None;
        }
        let name_length = word.trim_end_matches(is_of_number).len();
        if name_length > 0 {
            // The name may itself end in digits, so the longest that is known wins.
            let ends = name_length..word.len().min(name_length + 8);
            if let Some(end) = ends.rev().find(|&end| self.knows(&word[..end])) {
                return Some(end);
            }
        }
        let unit = word.trim_start_matches(is_of_number);
        let number_length = word.len() - unit.len();
        (number_length > 0 && matches!(unit, "km" | "m")).then_some(number_length)
    }

    /// The text between the gaps. A decimal point is no gap.
    fn pieces<'a>(&self, mut text: &'a str) -> Vec<Word<'a>> {
        let is_gap = |letter: char| {
            letter.is_whitespace()
                || GAPS.contains(letter)
                || MARKS.contains(letter) && !self.marks.contains(letter)
        };
        let mut words = Vec::new();
        while let Some(start) = text.find(|letter| !is_gap(letter)) {
            let (gap_before, rest) = text.split_at(start);
            let is_point = |at: usize| {
                matches!(rest.as_bytes()[at - 1..], [b'0'..=b'9', b'.', b'0'..=b'9', ..])
            };
            let end = rest.match_indices(is_gap).map(|(at, _)| at).find(|&at| !is_point(at));
            let (word, remainder) = rest.split_at(end.unwrap_or(rest.len()));
            text = remainder;
            let unquoted = word.strip_prefix('\'').and_then(|word| word.strip_suffix('\''));
            words.push(Word { text: unquoted.unwrap_or(word), gap_before });
        }
        words
    }

    pub fn get(&self, words: &[Word]) -> Option<Vertex> {
        self.vertex(&spaced(words))
    }

    /// The vertex that the most words from the front name, and how many words that is.
    pub fn longest(&self, words: &[Word]) -> Option<(Vertex, usize)> {
        let named = |length| Some((self.get(words.get(..length)?)?, length));
        (1..=MOST_WORDS_IN_A_NAME).rev().find_map(named)
    }

    /// The two vertices of a word such as `AB`.
    pub fn halves(&self, word: &str) -> Option<[Vertex; 2]> {
        let halves = |(cut, _)| Some([self.vertex(&word[..cut])?, self.vertex(&word[cut..])?]);
        word.char_indices().take(40).find_map(halves)
    }

    /// Whether a word is a vertex, or two written together.
    pub fn knows(&self, word: &str) -> bool {
        self.vertex(word).is_some() || self.halves(word).is_some()
    }

    /// The vertices of `ACBD`, if each letter is one.
    pub fn letters(&self, word: &str) -> Option<Vec<Vertex>> {
        word.chars().map(|letter| self.vertex(letter.encode_utf8(&mut [0; 4]))).collect()
    }

    fn vertex(&self, name: &str) -> Option<Vertex> {
        self.index.get(&name_key(&name.nfc().map(as_prime).collect::<String>())).copied()
    }
}

fn spaced(words: &[Word]) -> String {
    words.iter().flat_map(|word| word.text.nfc().map(as_prime).chain([' '])).collect()
}

/// A phone's keyboard curls the prime of `A'`.
fn as_prime(letter: char) -> char {
    if "‘’′".contains(letter) { '\'' } else { letter }
}

fn is_of_number(letter: char) -> bool {
    letter.is_ascii_digit() || letter == '.'
}
