//! Reading the text of an address: its escapes, and the keys after `?` or `#`.

use percent_encoding::percent_decode_str;

use crate::invalid::{ErrorKind, Invalid, quoted};

/// Broken UTF-8 is refused: mending it would silently give another seed.
pub(super) fn unescape(text: &str) -> Result<String, Invalid> {
    match percent_decode_str(text).decode_utf8() {
        Ok(text) => Ok(text.into_owned()),
        Err(_) => Err(ErrorKind::Malformed
            .because(format!("The part {} is garbled or cut short.", quoted(text)))),
    }
}

/// The query and fragment of a link being read. Keys that nobody asks for change nothing.
#[derive(Clone, Copy)]
pub(super) struct Query<'a>(pub &'a str);

impl Query<'_> {
    pub fn text(self, key: &str) -> Result<Option<String>, Invalid> {
        let mut pairs =
            self.0.split(['?', '&', '#']).map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        // Links copied out of HTML keep their `&amp;`.
        let found = pairs
            .find(|(name, _)| name.strip_prefix("amp;").unwrap_or(name).eq_ignore_ascii_case(key));
        found.map(|(_, value)| unescape(&value.replace('+', " "))).transpose()
    }

    /// A key with no value is on.
    pub fn switch(self, key: &str, default: bool) -> Result<bool, Invalid> {
        match self.text(key)?.map(|text| text.to_ascii_lowercase()).as_deref() {
            None => Ok(default),
            Some("" | "1" | "true" | "yes" | "on") => Ok(true),
            Some("0" | "false" | "no" | "off") => Ok(false),
            Some(other) => Err(ErrorKind::Malformed
                .because(format!("The link's {key} must be 1 or 0, not {}.", quoted(other)))),
        }
    }
}
