//! Recognising the sentences, labels and totals that stand round a graph.

use super::number::is_unit;
use super::tokens::Token;
use crate::graph::read::vocabulary::{CLOSING_MARKS, OUTCOMES, TITLES, TOTALS};

/// With this many words, a line needs no full stop to be a sentence.
const WORDS_IN_A_SENTENCE: usize = 6;

/// Whether a line is a sentence, or a label such as `Input` or `Example 2`.
pub fn is_prose(line: &str) -> bool {
    let tokens = Token::all_in(line);
    let words: Vec<_> = tokens.iter().filter_map(|token| token.text()).collect();
    let numbers = tokens.iter().filter(|token| token.is_number()).count();
    let is_plain = |word: &&&str| word.len() > 1 && word.starts_with(char::is_lowercase);
    let is_sentence = (words.len() >= WORDS_IN_A_SENTENCE
        || line.trim_end().ends_with(['.', ':', '!', '?']))
        && 2 * (words.iter().filter(is_plain).count() + 1) > words.len()
        && 4 * numbers < words.len();
    let is_label_word = |word: &&str| [&TITLES, &CLOSING_MARKS].iter().any(|list| list.has(word));
    let has_label_word = words.iter().take(2).any(is_label_word) || words.ends_with(&["marks"]);
    let is_label = words.len() <= 4 && numbers <= 1 && has_label_word;
    let is_data = line.contains(['=', ';', '\t', '|', '{']) || line.trim_end().ends_with(',');
    (is_sentence || is_label) && !is_data
}

/// The number in `Total: 37`, `Expected output = 37` or `The MST weighs 37 km.`
pub fn stated_total(line: &str) -> Option<&str> {
    let tokens = Token::all_in(line);
    let is_operator = |token: &Token| matches!(token, Token::Mark('+' | '*' | '<' | ';'));
    let place = tokens.iter().rposition(|token| token.is_number())?;
    let is_last = tokens[place + 1..].iter().filter_map(|token| token.text()).all(is_unit);
    let mut lead_in =
        tokens[..place].iter().rev().take_while(|token| !token.is_number() && !is_operator(token));
    let is_linked = matches!(lead_in.clone().next()?, Token::Mark(':' | '=') | Token::Word("is"));
    let says_total = |word: &str| TOTALS.has(word) || is_linked && OUTCOMES.has(word);
    let is_total = lead_in.any(|token| matches!(token, Token::Word(word) if says_total(word)));
    if is_last && is_total { tokens[place].text() } else { None }
}
