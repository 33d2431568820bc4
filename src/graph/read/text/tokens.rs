//! The numbers, words and marks of a line in any language, human or not.
//! MERGED: Splitting text in which quotes protect separators.

use std::borrow::Cow;

use super::number::is_number;

/// A line may be all of a huge file, and its start says what it is.
const MOST_TOKENS: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Number(&'a str),
    Word(&'a str),
    /// Without its quotes.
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
        (if is_number(word) { Self::Number(word) } else { Self::Word(word) }, &text[word.len()..])
    }

    /// A mark has none.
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

/// What is left of some tokens without their own words and numbers: `w.w(n,n,n)`.
pub fn shape(tokens: &[Token]) -> String {
    let letter = |token: &Token| match *token {
        Token::Number(_) => 'n',
        Token::Word(_) => 'w',
        Token::Quoted(_) => 'q',
        Token::Mark(mark) => mark,
    };
    tokens.iter().map(letter).collect::<String>().trim_end_matches([',', ';']).to_owned()
}

/// Splits at each of the ASCII `separators`. A quote counts only at a word's start and if it is
/// closed, so `St John's` is plain text.
pub fn split_outside_quotes<'a>(
    text: &'a str,
    separators: &[u8],
) -> impl Iterator<Item = &'a str> + use<'a> {
    // A bit for each byte worth stopping at: every byte of a large file comes through here.
    let stops = separators.iter().chain(b"\"'").fold(0u128, |stops, byte| stops | 1 << byte);
    let is_stop = move |&byte: &u8| byte.is_ascii() && stops >> byte & 1 == 1;
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let mut index = 0;
        while let Some(skipped) = text.as_bytes()[index..].iter().position(is_stop) {
            let (before, after) = text.as_bytes().split_at(index + skipped);
            index = before.len() + 1;
            if !matches!(after[0], b'"' | b'\'') {
                rest = Some(&text[index..]);
                return Some(&text[..before.len()]);
            }
            if before.last().is_none_or(|previous| b" \t([{,;:=\"".contains(previous)) {
                let closer = after[1..].iter().position(|&byte| byte == after[0]);
                index += closer.map_or(0, |inside| inside + 1);
            }
        }
        Some(text)
    })
}

pub fn unquoted(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.starts_with(char::is_alphanumeric) {
        return text.into();
    }
    let within = |[opener, closer]: [&str; 2]| text.strip_prefix(opener)?.strip_suffix(closer);
    let pairs = [["\""; 2], ["'"; 2], ["“", "”"], ["‘", "’"], ["**"; 2]];
    match pairs.into_iter().find_map(within) {
        Some(inner) if inner.contains('"') => inner.trim().replace("\"\"", "\"").into(),
        Some(inner) => inner.trim().into(),
        None => text.into(),
    }
}
