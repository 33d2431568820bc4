//! Working out what separates a text's cells.

use crate::graph::read::text::number::is_number;
use crate::graph::read::text::quotes::{split_outside_quotes, unquoted};
use crate::graph::read::text::{lists, notes};

const JUDGED_LINES: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Mark(u8),
    Spaces,
    /// The brackets and commas of program text.
    Brackets,
}

impl Separator {
    /// The mark that splits the most lines into cells with a number among them.
    pub fn likeliest_in(text: &str) -> Self {
        let lines = text
            .split(['\n', '\r'])
            .filter(|line| line.trim_matches(' ').contains([' ', '\t', ';', '|', ',', '&']));
        let lines: Vec<_> = lines.take(JUDGED_LINES).map(opening_of).collect();
        let has_numbers = lines.iter().any(|line| {
            let line = line.trim_end_matches([' ', ',', ';', '|', '"']);
            line.ends_with(|letter: char| letter.is_ascii_digit())
        });
        let votes =
            |mark| lines.iter().filter(|line| is_separated_by(mark, line, has_numbers)).count();
        // If two marks have as many votes, the later one wins.
        let marks = [b'&', b',', b'|', b';', b'\t'].map(|mark| (votes(mark), Self::Mark(mark)));
        let (votes, mark) = marks.into_iter().max_by_key(|it| it.0).unwrap_or((0, Self::Spaces));
        // Decimal commas between spaces can make a few lines look like a table.
        let spaced = lines.iter().filter(|line| !line.contains('\t') && is_spaced_row(line));
        if votes == 0 || spaced.count() > votes { Self::Spaces } else { mark }
    }

    /// The decimal mark that tends to go with this separator, or `None` if it can only be a point.
    /// Spreadsheets save with semicolons where the comma is the decimal mark.
    pub fn usual_decimal_mark(self) -> Option<char> {
        match self {
            Self::Mark(b',') | Self::Brackets => None,
            Self::Mark(b';') => Some(','),
            _ => Some('.'),
        }
    }
}

/// Enough of a line to judge it by, because one line may be all of a huge file. The cut falls
/// between two items.
pub fn opening_of(line: &str) -> &str {
    const ENOUGH: usize = 4000;
    let cut =
        |marks: &[u8]| line.bytes().skip(ENOUGH).take(ENOUGH).position(|it| marks.contains(&it));
    cut(b",;\t").or(cut(b" |&")).map_or(line, |cut| &line[..ENOUGH + cut])
}

fn is_separated_by(mark: u8, line: &str, has_numbers: bool) -> bool {
    let cells = split_outside_quotes(line.trim_start_matches([' ', '|']), &[mark]);
    let cells: Vec<_> = cells.take(5000).map(unquoted).collect();
    let is_named_edge = mark != b',' && cells.len() == 2 && is_number(&cells[1]);
    let is_point = mark == b',' && cells.len() == 2 && cells.iter().all(|cell| is_number(cell));
    // With no weights anywhere, the columns are still needed to say what is missing.
    let is_bare_table = !has_numbers && mark != b'&' && !line.contains([':', '=']);
    let is_note = || match mark {
        b'|' => cells[0].ends_with("--") || cells[0].ends_with("->"),
        b',' => {
            !line.contains('"') && (notes::owns_its_commas(line) || lists::cells(line).is_some())
        }
        _ => false,
    };
    (cells.len() > 2 || is_named_edge || is_point)
        && (is_bare_table || cells.iter().any(|cell| is_number(cell)))
        && !is_note()
}

fn is_spaced_row(line: &str) -> bool {
    let words = split_outside_quotes(line, b" ").filter(|word| !matches!(*word, "" | "|"));
    let words: Vec<_> = words.take(5000).map(unquoted).collect();
    words.len() > 2
        && words.iter().all(|word| !word.contains([',', ';', '|', '&']) || is_number(word))
        && is_number(&words[words.len() - 1])
}
