//! Edges as people jot them down: `A-B: 4`, `AB=4, AC=2`, `New York to Boston (4 km)`.

use std::borrow::Cow;

use super::assembly::Assembly;
use super::numbers::{is_number, is_unit};
use super::quotes::{split_outside_quotes, unquoted};
use super::{adjacency, brackets, is_one_of};
use crate::Invalid;

/// What can stand between two names, the surest first.
const JOINERS: [&str; 17] = [
    "<->", "->", "=>", "--", "→", "↔", "\t", ";", ",", "—", "–", " - ", " to ", " and ", " ", "-",
    "/",
];
/// Words that stand before or after an edge's names without being names.
const OPENING_WORDS: &str = "edge arc from between";
const CLOSING_WORDS: &str = "weight weighs cost costs length distance is has with of";
pub(super) const EDGE_LABELS: &str = "edges arcs weights";
pub(super) const PUNCTUATION: [char; 12] =
    [' ', '\t', ',', ';', ':', '=', '(', ')', '[', ']', '{', '}'];

pub(super) struct Jotted<'a> {
    pub ends: [Cow<'a, str>; 2],
    pub weight: &'a str,
}

impl Jotted<'_> {
    pub fn add_to(&self, assembly: &mut Assembly, line: usize) -> Result<(), Invalid> {
        assembly.edge(line, [&self.ends[0], &self.ends[1]], self.weight)
    }
}

/// Whether a line's commas part whole edges or neighbours, rather than the cells of a table.
pub(super) fn has_own_punctuation(line: &str) -> bool {
    let is_bracketed_pair = || {
        line.split_once('(').is_some_and(|(before, _)| is_function(before)) && edge(line).is_some()
    };
    line.contains(',')
        && (several(line).is_some() || adjacency::list(line).is_some() || is_bracketed_pair())
}

/// Whether two words beside a number are just two names: not `A-B: 4`, `Edge AB 4` or `AB 4 km`.
pub(super) fn are_plain_names([first, second]: [&str; 2]) -> bool {
    let is_bare = |word: &str| {
        !word.contains([':', '=', ',', ';', '(', '•']) && !word.ends_with(['-', '.', ')', '*', '–'])
    };
    let opens = is_one_of(first, OPENING_WORDS) && pair(second).is_some();
    let closes = second.starts_with(|letter: char| letter.is_ascii_lowercase())
        && (is_one_of(second, CLOSING_WORDS) || is_unit(second))
        && pair(first).is_some();
    is_bare(first) && is_bare(second) && !opens && !closes
}

/// A line such as `graph = {` or `}`.
pub(super) fn is_only_syntax(line: &str) -> bool {
    line.trim_matches(PUNCTUATION).is_empty() || line.trim_end().ends_with("= {")
}

/// Every edge on a line, or `None` if any of it cannot be read.
pub(super) fn edges(line: &str) -> Option<Vec<Jotted<'_>>> {
    let line = without_label(line);
    several(line).or_else(|| Some(vec![edge(line)?])).or_else(|| run_together(line))
}

/// Drops a list's bullet or number, or a label such as `Edges:`.
fn without_label(line: &str) -> &str {
    let line = line.trim();
    let (first, rest) = line.split_once(' ').unwrap_or_default();
    let is_numbering =
        first.strip_suffix(['.', ')']).is_some_and(|label| label.parse::<u32>().is_ok())
            || first.len() == 2 && first.ends_with(')');
    if is_numbering || matches!(first, "-" | "*" | "•" | "–") {
        return rest;
    }
    match line.split_once([':', '=']) {
        Some((label, rest)) if is_one_of(label.trim(), EDGE_LABELS) => rest,
        Some((label, rest)) if label.trim().len() == 1 && rest.trim_start().starts_with('{') => {
            rest
        }
        _ => line,
    }
}

fn several(line: &str) -> Option<Vec<Jotted<'_>>> {
    [';', ')', ','].into_iter().filter(|&mark| line.contains(mark)).find_map(|mark| {
        // A comma between digits is a decimal mark, if others are followed by a space.
        let parts: Box<dyn Iterator<Item = &str>> = if mark == ',' && line.contains(", ") {
            Box::new(line.split(", "))
        } else {
            Box::new(line.split(mark))
        };
        let parts =
            parts.map(without_label).filter(|part| !part.trim_matches(PUNCTUATION).is_empty());
        parts.map(edge).collect::<Option<Vec<_>>>().filter(|edges| edges.len() > 1)
    })
}

/// `AB=4 AC=2` or `A B 4 A C 2`: each number ends an edge.
fn run_together(line: &str) -> Option<Vec<Jotted<'_>>> {
    let (mut edges, mut start, mut end) = (Vec::new(), 0, 0);
    for word in line.split_inclusive(' ') {
        end += word.len();
        if let Some(found) = edge(line.get(start..end).filter(|part| part.len() < 400)?) {
            edges.push(found);
            start = end;
        }
    }
    Some(edges).filter(|_| line[start..].trim_matches(PUNCTUATION).is_empty())
}

fn edge(text: &str) -> Option<Jotted<'_>> {
    let text = text.trim_matches(PUNCTUATION);
    weight_last(text).or_else(|| weight_between(text))
}

/// `A -4- B`, `A -(-4)-> B` or Mermaid's `A ---|4| B`: a drawn edge, with its weight on the line.
fn weight_between(text: &str) -> Option<Jotted<'_>> {
    const LINE: [char; 8] = ['-', '–', '—', '|', '<', '>', '→', ' '];
    let is_dash = |letter| LINE[..4].contains(&letter);
    let (first, last) = (text.find(is_dash)?, text.rfind(is_dash)?);
    let between = text[first..last].trim_end_matches(LINE);
    // A dash that follows a space or a bar, and touches the number, is its sign.
    let sign = [" -", "|-"].iter().filter_map(|mark| between.rfind(mark)).max();
    let signed = sign.map(|before| &between[before + 1..]);
    let weight = signed
        .filter(|weight| is_number(weight))
        .unwrap_or_else(|| between.trim_matches(LINE).trim_matches(['(', ')', '[', ']']));
    let ends = [&text[..first], &text[last..]].map(|end| end.trim_matches(LINE));
    (is_number(weight) && ends.into_iter().all(is_name))
        .then(|| Jotted { ends: ends.map(Cow::from), weight })
}

fn weight_last(text: &str) -> Option<Jotted<'_>> {
    let after_last =
        |text: &str, marks: &[char]| text.trim_end_matches(|letter| !marks.contains(&letter)).len();
    let unit = after_last(text, &[' ']);
    let number = if is_unit(&text[unit..]) { text[..unit].trim_end() } else { text };
    // The weight is the last word, or the part of it after a comma or a dash.
    [&[' ', '\t', ':', '=', '(', '[', ';'][..], &[','], &['-', '–']].into_iter().find_map(|marks| {
        let (names, weight) = text.split_at(after_last(number, marks));
        is_number(weight).then(|| Some(Jotted { ends: pair(names)?, weight }))?
    })
}

/// Two names, with whatever stands around and between them.
pub(super) fn pair(text: &str) -> Option<[Cow<'_, str>; 2]> {
    let mut text = text.trim_matches(PUNCTUATION).trim_end_matches(['-', '–', '—', ' ']);
    while let Some((_, rest)) =
        text.split_once(' ').filter(|(word, _)| is_one_of(word, OPENING_WORDS))
    {
        text = rest.trim_matches(PUNCTUATION);
    }
    while let Some((rest, _)) = text
        .rsplit_once(' ')
        .filter(|(_, word)| is_one_of(word.trim_matches(['{', '\'', '"']), CLOSING_WORDS))
    {
        text = rest.trim_matches(PUNCTUATION);
    }
    // Of `w(A, B)`, the inside.
    let text = text
        .split_once('(')
        .filter(|(before, _)| is_function(before))
        .map_or(text, |(_, inside)| inside);
    if text.contains(['"', '\'']) {
        let words = split_outside_quotes(text, b" \t,;");
        let words: Vec<_> = words
            .filter(|word| !word.is_empty() && !JOINERS.contains(word) && *word != "-")
            .collect();
        if let [a, b] = words[..] {
            return Some([unquoted(a), unquoted(b)]);
        }
    }
    let (a, b) = match JOINERS
        .iter()
        .filter(|joiner| text.as_bytes().contains(&joiner.as_bytes()[0]))
        .find_map(|joiner| Some((text.split_once(joiner)?, joiner)))
    {
        Some(((a, b), joiner)) if !b.trim().contains(joiner) => (a.trim(), b.trim()),
        Some(_) => return None,
        None => halves(text)?,
    };
    (is_name(a) && is_name(b)).then(|| [a.into(), b.into()])
}

/// What may stand before an edge's brackets: nothing, the `w` of `w(A, B)`, or `G.add_edge`.
fn is_function(before: &str) -> bool {
    before.len() <= 1 || brackets::adds_edge(before)
}

fn is_name(name: &str) -> bool {
    !name.is_empty() && !name.contains([':', '=', ',', ';', '(', ')', '[', '{'])
}

/// `AB` or `v1v2`: two letters, each perhaps with digits.
fn halves(word: &str) -> Option<(&str, &str)> {
    let letters: Vec<_> =
        word.char_indices().filter(|(_, letter)| !letter.is_ascii_digit()).take(3).collect();
    match letters[..] {
        [(0, a), (second, b)] if [a, b].iter().all(|letter| !letter.is_ascii_punctuation()) => {
            Some(word.split_at(second))
        }
        _ => None,
    }
}
