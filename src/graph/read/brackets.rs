//! Rows in program text, such as `[('A', 'B', 4), …]` or `[[0, 4], [4, 0]]`.

use std::borrow::Cow;

use super::columns::Role;
use super::lines::{lines, without_comment};
use super::notes;
use super::quotes::{split_outside_quotes, unquoted};

const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];

/// How deep the rows of program text lie: `edges = [(…), (…)]` is 2. `None` if anything but
/// punctuation stands between them, as it would then be lost.
pub(super) fn row_depth(text: &str) -> Option<usize> {
    let (_, first) = lines(text).next()?;
    let assigned = first.split_once('=').filter(|(name, _)| !name.contains(','));
    let value = assigned.map_or(first, |(_, value)| value);
    let (function, _) = value.split_once(OPENERS)?;
    if !(function.trim().is_empty()
        || function.ends_with("array")
        || function.ends_with("from")
        || adds_edge(function))
    {
        return None;
    }
    let start = offset(text, value) + function.len();
    let run = text[start..]
        .chars()
        .take_while(|letter| OPENERS.contains(letter) || letter.is_whitespace());
    let depth = run.filter(|letter| OPENERS.contains(letter)).count();
    let is_sound = pieces(text, depth).skip(1).all(|(_, piece, is_row)| match is_row {
        true => {
            piece.matches([':', '=']).count() < 2
                || piece.contains("weight")
                || piece.contains("cost")
                || record(piece).is_some()
        }
        false => lines(piece).all(|(_, between)| {
            adds_edge(between) || between.chars().all(|letter| "()[]{},; \t".contains(letter))
        }),
    });
    let has_pairs = |(_, row, is_row): (usize, &str, bool)| {
        is_row && notes::has_own_punctuation(row) && !row.contains(['\'', '"'])
    };
    (is_sound && !pieces(text, depth).take(2).any(has_pairs)).then_some(depth)
}

/// Each row's line and text. MATLAB parts the rows of a matrix with semicolons.
pub(super) fn rows(text: &str, row_depth: usize) -> impl Iterator<Item = (usize, &str)> {
    pieces(text, row_depth).filter(|piece| piece.2).flat_map(|(mut line, piece, _)| {
        split_outside_quotes(piece, b";").map(move |row| {
            let newlines = |text: &str| text.matches('\n').count();
            line += newlines(row);
            (line - newlines(row.trim_start()), row)
        })
    })
}

/// The values between a row's commas.
pub(super) fn cells(row: &str) -> Vec<Cow<'_, str>> {
    record(row).unwrap_or_else(|| fields(row).map(|(_, value)| value).collect())
}

/// The ends and the weight in `"weight": 4, "source": 0, "target": 1`, whatever their order.
fn record(row: &str) -> Option<Vec<Cow<'_, str>>> {
    // Brackets inside would make it a dictionary of vertices, which may be called Start and End.
    let is_flat = row.contains([':', '=']) && !row.contains(['{', '[']);
    let mut fields: Vec<_> = is_flat.then(|| fields(row).collect())?;
    let mut take = |role: Role| {
        let index = fields.iter().position(|(label, _)| role.is_named_by(label))?;
        Some(fields.remove(index).1)
    };
    let mut cells = vec![take(Role::From)?, take(Role::To)?];
    match take(Role::Weight) {
        Some(weight) => cells.push(weight),
        None => cells.extend(fields.into_iter().map(|(_, value)| value)),
    }
    Some(cells)
}

/// Each value, after its label if it has one, as in `weight=4` or `{'weight': 4}`.
fn fields(row: &str) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    let bare = |text| unquoted(str::trim(text).trim_matches(['[', ']', '{', '}']));
    split_outside_quotes(row, b",").map(move |field| {
        let mut parts = split_outside_quotes(field, b":=");
        match (parts.next(), parts.last()) {
            (Some(label), Some(value)) => (bare(label), bare(value)),
            _ => ("".into(), bare(field)),
        }
    })
}

/// Of a JSON object with a list of `"edges"` or `"links"`, that list, on the lines where it was.
pub(super) fn edges_of_object(text: &str) -> Option<String> {
    let object = text.trim_start().strip_prefix('{')?;
    let list = ["\"edges\"", "\"links\""].into_iter().find_map(|key| {
        let value = object.split_once(key)?.1.trim_start().strip_prefix(':')?.trim_start();
        value.starts_with('[').then_some(value)
    })?;
    let (_, items, _) = pieces(list, 1).nth(1)?;
    let above = "\n".repeat(text[..offset(text, list)].matches('\n').count());
    Some([&above, "[", items, "]"].concat())
}

/// Cuts text at the brackets of one depth: each piece's line, its text, and whether it is inside.
fn pieces(text: &str, row_depth: usize) -> impl Iterator<Item = (usize, &str, bool)> {
    let (mut depth, mut line, mut is_inside) = (0, 1, false);
    let spans =
        text.lines().flat_map(|line| split_outside_quotes(without_comment(line), b"()[]{}"));
    let mut ends = spans.map(|span| offset(text, span) + span.len());
    let mut start = Some(0);
    std::iter::from_fn(move || {
        let from = start.take()?;
        let end = ends.find(|&end| {
            let before = depth;
            match text[end..].chars().next() {
                Some(letter) if OPENERS.contains(&letter) => depth += 1,
                Some(letter) if CLOSERS.contains(&letter) => {
                    depth = usize::saturating_sub(depth, 1)
                }
                _ => {}
            }
            (before >= row_depth) != (depth >= row_depth)
        });
        start = end.map(|end| end + 1);
        let piece = &text[from..end.unwrap_or(text.len())];
        let found = (line, piece, is_inside);
        (line, is_inside) = (line + piece.matches('\n').count(), !is_inside);
        Some(found)
    })
}

/// `G.add_edge` or `addEdge`, alone on its line.
pub(super) fn adds_edge(function: &str) -> bool {
    (function.ends_with("_edge") || function.ends_with("Edge")) && !function.trim().contains(' ')
}

fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}
