//! Splitting text in which quotes protect separators.

use std::borrow::Cow;

/// A quote counts only at a word's start and if it is closed, so `St John's` is plain text.
pub(super) fn split_outside_quotes<'a, 'f>(
    text: &'a str,
    is_separator: &'f dyn Fn(char) -> bool,
) -> impl Iterator<Item = &'a str> + use<'a, 'f> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let (mut quote, mut previous) = (None, ' ');
        for (index, letter) in text.char_indices() {
            let after = &text[index + letter.len_utf8()..];
            match (quote, letter) {
                (Some(open), _) => quote = quote.filter(|_| letter != open),
                (None, '"' | '\'')
                    if " \t([{,;:=\"".contains(previous) && after.contains(letter) =>
                {
                    quote = Some(letter)
                }
                _ if is_separator(letter) => {
                    rest = Some(after);
                    return Some(&text[..index]);
                }
                _ => {}
            }
            previous = letter;
        }
        Some(text)
    })
}

pub(super) fn unquoted(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim();
    let within = |mark: &str| cell.strip_prefix(mark)?.strip_suffix(mark);
    match within("\"").or_else(|| within("'")).or_else(|| within("**")) {
        Some(inner) if inner.contains("\"\"") => inner.trim().replace("\"\"", "\"").into(),
        Some(inner) => inner.trim().into(),
        None => cell.into(),
    }
}
