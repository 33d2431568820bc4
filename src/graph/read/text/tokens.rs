//! Splitting a line of prose or code into numbers, words and marks.

use super::number::is_number;

/// A line may be all of a huge file, and its start says what it is.
const MOST_TOKENS: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Number(&'a str),
    Word(&'a str),
    /// What stands between a pair of quotes.
    Quoted(&'a str),
    Mark(char),
}

impl<'a> Token<'a> {
    pub fn all_in(text: &'a str) -> Vec<Self> {
        let mut tokens = Vec::new();
        let mut rest = text;
        while tokens.len() < MOST_TOKENS && !rest.trim_start().is_empty() {
            // The dash of `1-2` is no sign.
            let is_attached = !rest.starts_with(char::is_whitespace)
                && !matches!(tokens.last(), None | Some(Self::Mark(_)));
            let token;
            (token, rest) = Self::first_in(rest.trim_start(), is_attached);
            tokens.push(token);
        }
        tokens
    }

    fn first_in(text: &'a str, is_attached: bool) -> (Self, &'a str) {
        let first = text.chars().next().unwrap_or_default();
        let after_first = &text[first.len_utf8()..];
        if matches!(first, '"' | '\'')
            && !is_attached
            && let Some((inside, rest)) = after_first.split_once(first)
        {
            return (Self::Quoted(inside), rest);
        }
        let has_sign = first == '-' && !is_attached && after_first.starts_with(char::is_numeric);
        if !(has_sign || first.is_alphanumeric() || first == '_') {
            return (Self::Mark(first), after_first);
        }
        let is_decimal_point = |letter| letter == '.' && (has_sign || first.is_numeric());
        let is_inside = |it: char| it.is_alphanumeric() || it == '_' || is_decimal_point(it);
        let length = text.len() - after_first.trim_start_matches(is_inside).len();
        let word = text[..length].trim_end_matches('.');
        let token = if is_number(word) { Self::Number(word) } else { Self::Word(word) };
        (token, &text[word.len()..])
    }

    /// Its text, or `None` for a mark.
    pub fn text(self) -> Option<&'a str> {
        match self {
            Self::Number(text) | Self::Word(text) | Self::Quoted(text) => Some(text),
            Self::Mark(_) => None,
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }
}

/// The pattern of some tokens, with a letter for each word, number or string. That of
/// `g.add(0, 1, 4)` is `w.w(n,n,n)`.
pub fn shape(tokens: &[Token]) -> String {
    let letter = |token: &Token| match *token {
        Token::Number(_) => 'n',
        Token::Word(_) => 'w',
        Token::Quoted(_) => 'q',
        Token::Mark(mark) => mark,
    };
    tokens.iter().map(letter).collect::<String>().trim_end_matches([',', ';']).to_owned()
}
