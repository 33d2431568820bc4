//! Splitting text in which quotes protect separators, and taking the quotes off.

use std::borrow::Cow;

/// Splits at each of the ASCII `separators`. A quote counts only at a word's start and if it is
/// closed, so `St John's` is plain text.
pub fn split_outside_quotes<'a>(
    text: &'a str,
    separators: &[u8],
) -> impl Iterator<Item = &'a str> + use<'a> {
    // Every byte of a large file comes through here, so the bytes to stop at are kept as a bit set.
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

/// A text without the quotes, or the `**` of Markdown's bold, that stand round it.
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
