//! An answer to Kruskal often lists the rejected edges too: `AB, BC, reject AC, CD`.

use super::words::Names;
use crate::keywords::is_one_of;

const REJECTIONS: &str =
    "reject rejected rejects skip skipped discard discarded ignore no not cycle loop x ✗ ✘ × ❌";
const ACCEPTANCES: [char; 4] = ['✓', '✔', '✅', '\u{fe0f}'];
const CROSSES: [char; 4] = ['✗', '✘', '×', '❌'];

/// The text without the items that are marked as rejected.
pub(super) fn without_rejections(text: &str, names: &Names) -> String {
    let text = text.replace(ACCEPTANCES, " ").replace(CROSSES, " ✗ ");
    let text = text.replace("no cycle", " ").replace("No cycle", " ");
    let is_rejection = |word: &str| is_one_of(word, REJECTIONS) && !names.knows(word);
    let mut kept = String::new();
    for line in text.split_inclusive('\n') {
        // `Rejected: AC, BD` runs to the end of its line.
        let heading = line.match_indices(':').map(|(colon, _)| &line[..colon]).find_map(|before| {
            let rest = before.trim_end_matches(char::is_alphabetic);
            is_rejection(&before[rest.len()..]).then_some(rest)
        });
        let mut items = Vec::new();
        let mut was_rejected = false;
        for item in items_of(heading.unwrap_or(line)) {
            let words = names.words(item);
            let is_rejected = words.iter().any(|word| is_rejection(word.text));
            let names_an_edge = (0..words.len())
                .any(|at| names.knows(words[at].text) || names.longest(&words[at..]).is_some());
            if !is_rejected {
                items.push(item);
            } else if !names_an_edge && !was_rejected {
                // In `AC 5, rejected`, the word is about the item before.
                items.pop();
            }
            was_rejected = is_rejected;
        }
        kept.extend(items);
        kept.extend((!kept.is_empty() && !kept.ends_with('\n')).then_some('\n'));
    }
    kept
}

/// Parted at the commas and semicolons that are outside brackets.
fn items_of(line: &str) -> impl Iterator<Item = &str> {
    let mut is_in_brackets = false;
    line.split_inclusive(move |letter| {
        is_in_brackets = letter == '(' || is_in_brackets && letter != ')';
        matches!(letter, ',' | ';') && !is_in_brackets
    })
}
