//! Writing to a terminal, which would obey some characters instead of showing them.
//! MERGED: What every command comes to.

use std::io::{self, Write};

fn is_obeyed(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of text that may hold a user's names.
pub fn printable(line: &str) -> String {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return line.to_owned();
    }
    let shown = |letter| match letter {
        '\t' => ' ',
        _ if is_obeyed(letter) => '�',
        _ => letter,
    };
    line.chars().map(shown).collect()
}

/// The same JSON. Its library escapes only the first 32 control characters.
pub fn printable_json(json: String) -> String {
    if !json.contains(is_obeyed) {
        return json;
    }
    let escaped = |letter: char| match letter {
        _ if is_obeyed(letter) => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.into(),
    };
    json.chars().map(escaped).collect()
}

/// To standard error. If that cannot be written to, there is nobody left to tell.
pub fn report(line: &str) {
    _ = writeln!(io::stderr(), "{}", printable(line));
}

/// A result, which is usually what to print, or one message about the input.
pub type Outcome<T = String> = Result<T, Box<dyn std::error::Error>>;

/// What to print, where that may not be text.
pub type Contents = Outcome<Vec<u8>>;
