//! The words of the DOT language.

use std::borrow::Cow;

use crate::graph::read::lines::LineCounter;

const SYMBOLS: &[u8] = b"{}[];,=:+";

#[derive(Clone, Default)]
pub struct DotToken<'a> {
    pub line: usize,
    pub text: Cow<'a, str>,
    is_quoted: bool,
}

impl DotToken<'_> {
    /// Whether it is this symbol or keyword.
    pub fn is(&self, word: &str) -> bool {
        !self.is_quoted && self.text.eq_ignore_ascii_case(word)
    }

    pub fn is_id(&self) -> bool {
        let is_symbol = self.text.bytes().next().is_none_or(|first| SYMBOLS.contains(&first));
        self.is_quoted || !(is_symbol || self.is("--") || self.is("->"))
    }
}

/// Splits a text into tokens. An unclosed string or comment runs to the end, so the parser then
/// reports a missing `}`.
pub fn tokens(text: &str) -> impl Iterator<Item = DotToken<'_>> {
    let mut rest = text;
    let mut lines = LineCounter::new(text, 1);
    std::iter::from_fn(move || {
        rest = after_comments(rest);
        let line = lines.of(rest);
        let bytes = rest.as_bytes();
        let length = match bytes {
            [] => return None,
            [b'"', ..] => string_length(bytes),
            [b'<', ..] => html_length(bytes),
            [b'-', b'-' | b'>', ..] => 2,
            _ => (0..bytes.len()).find(|&at| ends_word(&bytes[at..])).unwrap_or(bytes.len()).max(1),
        };
        let word;
        (word, rest) = rest.split_at(length);
        let inside =
            word.strip_prefix(['"', '<']).map(|it| it.strip_suffix(['"', '>']).unwrap_or(it));
        let text = match inside.unwrap_or(word) {
            text if text.contains('\\') => text.replace("\\\n", "").replace("\\\"", "\"").into(),
            text => text.into(),
        };
        Some(DotToken { line, text, is_quoted: inside.is_some() })
    })
}

fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches([' ', '\t', '\n']);
        let end = match text.as_bytes() {
            [b'#', ..] | [b'/', b'/', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => return text,
        };
        text = text[1..].split_once(end).map_or(&text[text.len()..], |(_, rest)| rest);
    }
}

fn ends_word(bytes: &[u8]) -> bool {
    SYMBOLS.contains(&bytes[0]) && bytes[0] != b'+'
        || matches!(bytes, [b'-', b'-' | b'>', ..] | [b'/', b'/' | b'*', ..] | [b'"' | ..=b' ', ..])
}

fn string_length(bytes: &[u8]) -> usize {
    let mut length = 1;
    while bytes.get(length).is_some_and(|&byte| byte != b'"') {
        length += if bytes[length] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(length + 1)
}

fn html_length(bytes: &[u8]) -> usize {
    let mut depth = 0isize;
    let closes = |&byte: &u8| {
        depth += isize::from(byte == b'<') - isize::from(byte == b'>');
        depth == 0
    };
    bytes.iter().position(closes).map_or(bytes.len(), |index| index + 1)
}
