//! The part of a text that an assembly did not use.

use crate::graph::read::lines::LineCounter;
use crate::graph::read::text::brackets;

/// No real program or page has this many pieces beside its graph.
const MOST_PIECES: usize = 5000;

#[derive(Default)]
pub struct Leftover<'a> {
    pub pieces: Vec<Piece<'a>>,
    pub comments: Vec<Piece<'a>>,
    /// Some of the rows or statements that were used, to compare the pieces with.
    pub used_rows: Vec<&'a str>,
}

/// A line, a statement, or a list that runs over several lines.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub line: usize,
    pub text: &'a str,
}

/// The pieces of a text that lie outside some of its slices, which are in order.
pub fn pieces_outside<'a>(text: &'a str, used: &[&'a str]) -> Vec<Piece<'a>> {
    let offset = |slice: &str| slice.as_ptr().addr() - text.as_ptr().addr();
    let starts = [0].into_iter().chain(used.iter().map(|slice| offset(slice) + slice.len()));
    let ends = used.iter().map(|slice| offset(slice)).chain([text.len()]);
    let gaps = starts.zip(ends).filter_map(|(start, end)| text.get(start..end));

    let mut lines = LineCounter::new(text, 1);
    let pieces = gaps.flat_map(split_into_pieces);
    pieces.take(MOST_PIECES).map(|text| Piece { line: lines.of(text), text }).collect()
}

fn split_into_pieces(mut text: &str) -> impl Iterator<Item = &str> {
    let lines = std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let mut piece = text.split('\n').next()?;
        let opens_block = piece.trim_end().ends_with('{') && !piece.contains(['=', '"']);
        if brackets::unclosed(piece).is_some() && !opens_block {
            let end = brackets::outermost(text).find(|&(_, byte)| byte == b'\n');
            piece = end.map_or(piece, |(end, _)| &text[..end]);
        }
        text = text.get(piece.len() + 1..).unwrap_or_default();
        Some(piece)
    });
    // In a line of code, each statement is a piece. In a table, semicolons part the cells.
    lines.flat_map(|line| brackets::split(line, if line.contains(");") { b";" } else { b"" }))
}
