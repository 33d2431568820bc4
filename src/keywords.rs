//! Recognising the fixed words in what people type.

/// Whether `word` is one of the space-separated `keywords`, in any case.
pub(crate) fn is_one_of(word: &str, keywords: &str) -> bool {
    let mut keywords = keywords.as_bytes().split(|&byte| byte == b' ');
    keywords.any(|keyword| keyword.eq_ignore_ascii_case(word.as_bytes()))
}
