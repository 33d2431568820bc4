//! What a command gives back, and how that is made safe to print on a terminal.

use std::io::{self, Write};

use crate::progress;

/// Usually the text to print, or else one message about what is wrong with the input.
pub type CommandResult<T = String> = Result<T, Box<dyn std::error::Error>>;

/// Whether a terminal would obey this character instead of showing it.
fn is_obeyed(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Replaces the characters that a terminal would obey, which a user's names may hold.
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

/// Escapes the characters that a terminal would obey. `serde_json` escapes only the first 32.
pub fn printable_json(json: String) -> String {
    // A line break that is left stands between values, where an escape would not be JSON.
    let needs_escape = |letter: char| is_obeyed(letter) && letter != '\n';
    if !json.contains(needs_escape) {
        return json;
    }
    let escaped = |letter: char| {
        if needs_escape(letter) { format!("\\u{:04x}", u32::from(letter)) } else { letter.into() }
    };
    json.chars().map(escaped).collect()
}

/// Writes a line to standard error. A failure is ignored, as there is nowhere left to report it.
pub fn report(line: &str) {
    progress::hide();
    _ = writeln!(io::stderr(), "{}", printable(line));
}
