//! An answer as words, and the vertices that they name.

use crate::graph::{NameIndex, Network, Vertex, name_key};

const MOST_WORDS_IN_A_NAME: usize = 8;

pub(super) struct Word<'a> {
    pub text: &'a str,
    /// The punctuation between this word and the one before.
    pub after: &'a str,
}

pub(super) fn words(mut text: &str) -> Vec<Word<'_>> {
    let is_gap =
        |letter: char| letter.is_whitespace() || ",;:=.()[]{}\"'“”‘’-–—−>→↔/+".contains(letter);
    let mut words = Vec::new();
    while let Some(start) = text.find(|letter| !is_gap(letter)) {
        let (after, rest) = text.split_at(start);
        let (word, rest) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
        words.push(Word { text: word, after });
        text = rest;
    }
    words
}

fn spaced(words: &[Word]) -> String {
    words.iter().flat_map(|word| [word.text, " "]).collect()
}

pub(super) struct Names(NameIndex);

impl Names {
    pub fn of(graph: &Network) -> Self {
        let keys = graph.names().iter().map(|name| name_key(&spaced(&words(name))));
        Self(keys.zip(0..).collect())
    }

    pub fn get(&self, words: &[Word]) -> Option<Vertex> {
        self.0.get(&name_key(&spaced(words))).copied()
    }

    /// The vertex that the most words from the front name, and how many words that is.
    pub fn longest(&self, words: &[Word]) -> Option<(Vertex, usize)> {
        let named = |length| Some((self.get(words.get(..length)?)?, length));
        (1..=MOST_WORDS_IN_A_NAME).rev().find_map(named)
    }

    pub fn halves(&self, word: &str) -> Option<[Vertex; 2]> {
        let get = |half: &str| self.0.get(&name_key(half)).copied();
        word.char_indices()
            .take(40)
            .find_map(|(cut, _)| Some([get(&word[..cut])?, get(&word[cut..])?]))
    }
}
