//! An answer to Kruskal often lists the rejected edges too: `AB, BC, reject AC, CD`.

use super::words::{Names, Word};
use crate::invalid::{ErrorKind, Invalid, quoted};
use crate::typed_text::is_one_of;

const REJECTIONS: &str = "reject rejected skip skipped discard discarded ignore no not x ✗";
/// What follows one of these explains the rejection, and names no further edge.
const REASONS: &str = "cycle loop";
const ACCEPTANCES: &str = "accept accepted take keep";
const TICKS: [char; 3] = ['✓', '✔', '✅'];
const CROSSES: [char; 4] = ['✗', '✘', '×', '❌'];

/// The text without the items that are marked as rejected.
pub(super) fn without_rejections(text: &str, names: &Names) -> Result<String, Invalid> {
    let is_keyword =
        |word: &Word, keywords| is_one_of(word.text, keywords) && !names.knows(word.text);
    let text = text.replace("no cycle", " ").replace("No cycle", " ");
    let text = separate_at_marks(&separate_at_brackets(&text, names));
    let mut kept = Vec::new();
    let mut was_rejected = false;
    // `Rejected: AC, BD` runs to the end of its line or its sentence.
    let mut opens_sentence = true;
    let mut is_under_heading = false;
    for item in items_of(&text) {
        let words = names.words(item);
        let Some(first) = words.first() else { continue };
        is_under_heading &= !opens_sentence && !is_keyword(first, ACCEPTANCES);
        is_under_heading |= is_keyword(first, REJECTIONS) && (opens_sentence || item.contains(':'));
        let is_marked =
            words.iter().any(|word| is_keyword(word, REJECTIONS) || is_keyword(word, REASONS));
        let before_reason =
            words.split(|word| is_keyword(word, REASONS)).next().unwrap_or_default();
        match ends_named(before_reason, names) {
            _ if is_under_heading => {}
            _ if !is_marked => kept.push(item),
            // In `AC 5, rejected`, the word is about the item before.
            0 | 1 if !was_rejected => _ = kept.pop(),
            0..=3 => {}
            _ => return Err(unclear_rejection(item)),
        }
        was_rejected = is_marked || is_under_heading;
        opens_sentence = item.ends_with(['\n', '.']);
    }
    Ok(kept.concat())
}

fn unclear_rejection(item: &str) -> Invalid {
    let item = quoted(item.trim_matches([' ', ',', ';', '\n']));
    ErrorKind::Ambiguous.because(format!(
        "It is not clear which edges of {item} are rejected. Put commas between them."
    ))
}

/// `(not AC)` is an item of its own, and so is `(AC)` if the first edge has no brackets.
fn separate_at_brackets(text: &str, names: &Names) -> String {
    let starts_bare =
        text.split('(').next().is_some_and(|it| ends_named(&names.words(it), names) > 1);
    let part = |piece: &str| {
        let (before, inside) = piece.strip_suffix(')')?.rsplit_once('(')?;
        match names.words(inside)[..] {
            [edge]
                if starts_bare && edge.number().is_none() && names.halves(edge.text).is_some() =>
            {
                Some(format!("{before};✗ {inside};"))
            }
            [first, ..] if is_one_of(first.text, REJECTIONS) && !names.knows(first.text) => {
                Some(format!("{before};{inside};"))
            }
            _ => None,
        }
    };
    text.split_inclusive(')').map(|piece| part(piece).unwrap_or_else(|| piece.to_owned())).collect()
}

/// A tick or a cross ends its item, unless it begins it.
fn separate_at_marks(text: &str) -> String {
    let mut separated = String::new();
    for letter in text.chars().filter(|&letter| letter != '\u{fe0f}') {
        let follows_words = !separated.trim_end_matches(' ').ends_with([',', ';', '\n']);
        if TICKS.contains(&letter) {
            separated.push(';');
        } else if CROSSES.contains(&letter) {
            separated += if follows_words { " ✗;" } else { "✗ " };
        } else {
            separated.push(letter);
        }
    }
    separated
}

/// Splits the text at line breaks, and at the commas, semicolons and full stops that are outside
/// brackets.
fn items_of(text: &str) -> impl Iterator<Item = &str> {
    let mut is_in_brackets = false;
    let mut is_after_letter = false;
    text.split_inclusive(move |letter: char| {
        is_in_brackets = letter == '(' || is_in_brackets && letter != ')';
        let is_stop = is_after_letter && letter == '.';
        is_after_letter = letter.is_alphabetic();
        letter == '\n' || !is_in_brackets && (is_stop || matches!(letter, ',' | ';'))
    })
}

/// How many vertices the words name. Two that are written together count as two.
fn ends_named(mut words: &[Word], names: &Names) -> usize {
    let mut ends = 0;
    while let Some(word) = words.first() {
        if let Some((_, length)) = names.longest(words) {
            ends += 1;
            words = &words[length..];
        } else {
            if names.knows(word.text) {
                ends += 2;
            }
            words = &words[1..];
        }
    }
    ends
}
