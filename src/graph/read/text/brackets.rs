//! Splitting program text at its top level, outside its brackets and strings.

use crate::graph::read::vocabulary::CASTS;

pub const OPENERS: [char; 3] = ['(', '[', '{'];
pub const CLOSERS: [char; 3] = [')', ']', '}'];

/// Each byte, with its place, that is in no string and inside no brackets. The outermost brackets
/// themselves are among them.
pub fn outermost(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let bytes = text.as_bytes();
    let mut next = 0;
    let mut depth = 0usize;
    std::iter::from_fn(move || {
        loop {
            let index = next;
            let byte = *bytes.get(next)?;
            next += 1;
            let is_outermost = match byte {
                b'"' | b'\'' if index == 0 || b" \t\n([{,;:=".contains(&bytes[index - 1]) => {
                    next += string_length(&bytes[next..], byte).unwrap_or(0);
                    false
                }
                b'(' | b'[' | b'{' => {
                    depth += 1;
                    depth == 1
                }
                b')' | b']' | b'}' => {
                    depth = depth.saturating_sub(1);
                    depth == 0
                }
                _ => depth == 0,
            };
            if is_outermost {
                return Some((index, byte));
            }
        }
    })
}

/// The length of a string up to and with its closing quote, if it has one on this line.
fn string_length(after_quote: &[u8], quote: u8) -> Option<usize> {
    let mut is_escaped = false;
    let closes = |&byte: &u8| {
        let was_escaped = is_escaped;
        is_escaped = byte == b'\\' && !was_escaped;
        byte == quote && !was_escaped
    };
    Some(after_quote.iter().take_while(|&&byte| byte != b'\n').position(closes)? + 1)
}

/// The pieces between the outermost `separators`, trimmed, and without empty ones.
pub fn split<'a>(text: &'a str, separators: &'static [u8]) -> impl Iterator<Item = &'a str> {
    let cuts = outermost(text).filter(|(_, byte)| separators.contains(byte));
    let mut start = 0;
    let pieces = cuts.map(|(index, _)| index).chain([text.len()]);
    let pieces = pieces.map(move |end| text[std::mem::replace(&mut start, end + 1)..end].trim());
    pieces.filter(|piece| !piece.is_empty())
}

/// Splits a text that ends in a pair of brackets into what stands before them and what is inside.
pub fn last_group(text: &str) -> Option<(&str, &str)> {
    if !text.ends_with(CLOSERS) {
        return None;
    }
    let brackets = outermost(text).filter(|(_, byte)| b"()[]{}".contains(byte));
    match brackets.fold([None; 2], |[_, last], bracket| [last, Some(bracket)]) {
        [Some((start, b'(' | b'[' | b'{')), Some((end, _))] if end + 1 == text.len() => {
            Some((text[..start].trim_end(), &text[start + 1..end]))
        }
        _ => None,
    }
}

/// The two sides of `key: value`, `key = value`, `key => value` or R's `key <- value`.
pub fn key_and_value(text: &str) -> Option<(&str, &str)> {
    let is_alone = |index: usize| !text[..index].ends_with(':') && !text[index..].starts_with("::");
    let marks = outermost(text).filter(|&(at, byte)| byte == b'=' || byte == b':' && is_alone(at));
    let Some((index, _)) = marks.last() else {
        return text
            .split_once(" <- ")
            .filter(|(key, value)| !key.contains(' ') && value.ends_with(')'));
    };
    Some((text[..index].trim(), text[index + 1..].trim_start_matches('>').trim()))
}

/// The rest of a text from a bracket that is never closed, if it has one.
pub fn unclosed(text: &str) -> Option<&str> {
    let (index, _) = outermost(text).last().filter(|(_, byte)| b"([{".contains(byte))?;
    Some(&text[index..])
}

/// The 4 in `np.float64(4)` or `Weight(4)`.
pub fn uncast(text: &str) -> &str {
    let is_cast =
        |callee: &str| callee.rsplit(['.', ' ']).next().is_some_and(|name| CASTS.has(name));
    last_group(text)
        .filter(|(callee, _)| text.ends_with(')') && is_cast(callee))
        .map_or(text, |(_, inside)| inside)
}
