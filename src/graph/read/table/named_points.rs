//! Points as a textbook gives them: `A(0, 0), B(4, 3)`, `A = (0, 0)` or `A: 0 0`.

use super::{Row, Separator, Table};
use crate::graph::read::options::{Form, Options};
use crate::graph::read::refusal::Refusal;
use crate::graph::read::text::TextCell;
use crate::graph::read::text::notes::PUNCTUATION;
use crate::graph::read::vocabulary::Legend;

pub fn recognise(
    text: &str,
    _: Option<Legend>,
    options: Options,
) -> Result<Option<Table<'_>>, Refusal> {
    if options.form == Form::Edges || !opens_with_points(text) {
        return Ok(None);
    }
    Table::new(Separator::Brackets, Some(Legend::Points), move || Box::new(rows(text))).map(Some)
}

fn rows(text: &str) -> impl Iterator<Item = Result<Row<'_>, Refusal>> {
    (1..).zip(text.lines()).flat_map(|(line, text)| {
        pieces(text).map(move |text| Ok(Row { line, text, cells: cells(text) }))
    })
}

/// The pieces of a line that might each be a point.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive(')')
        .filter(|piece| !piece.trim_matches(PUNCTUATION).trim_matches('.').is_empty())
}

fn cells(piece: &str) -> Vec<TextCell> {
    piece.split(PUNCTUATION).filter(|word| !word.is_empty()).take(9).map(TextCell::new).collect()
}

/// Whether a text opens with two named points, perhaps under a title.
fn opens_with_points(text: &str) -> bool {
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
    let [first, second, ..] = &names[..] else { return false };
    // `A-B: 1,5` is an edge.
    let is_edge = first.contains(['-', '–', '>', '→']);
    let has_decimal_commas = top.contains(',') && !top.contains(", ") && !top.contains('(');
    first != second && !is_edge && !has_decimal_commas && !top.contains('{')
}
