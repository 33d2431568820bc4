//! Points as a textbook gives them: `A(0, 0), B(4, 3)`, `A = (0, 0)` or `A: 0 0`.

use super::cell::Cell;
use super::notes::PUNCTUATION;

/// The pieces of a line that might each be one.
pub fn pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive(')')
        .filter(|piece| !piece.trim_matches(PUNCTUATION).trim_matches('.').is_empty())
}

pub fn cells(piece: &str) -> Vec<Cell> {
    piece.split(PUNCTUATION).filter(|word| !word.is_empty()).take(9).map(Cell::new).collect()
}

/// Whether the text opens with two of them, under at most a title.
pub fn open(text: &str) -> bool {
    let name_of = |piece: &str| {
        let (name, _) = piece.split_once(['(', ':', '='])?;
        match &cells(piece)[..] {
            [first, x, y] if first.is_word() && x.is_number() && y.is_number() => {
                (name.trim_matches(PUNCTUATION) == &**first).then(|| first.clone())
            }
            _ => None,
        }
    };
    let top: String = text.trim_start().chars().take(1000).collect();
    let names: Vec<_> = top.lines().flat_map(pieces).take(4).map(name_of).collect();
    let names: Vec<_> =
        names.into_iter().skip_while(Option::is_none).collect::<Option<_>>().unwrap_or_default();
    // `A-B: 1,5` is an edge.
    matches!(&names[..], [a, b, ..] if a != b && !a.contains(['-', '–', '>', '→']) && !top.contains('{'))
        && (top.contains('(') || top.contains(", ") || !top.contains(','))
}
