//! Notes, which are edges as people jot them down: `A-B: 4`, `AB=4, AC=2` or
//! `New York to Boston (4 km)`.

use std::borrow::Cow;

use super::brackets;
use super::number::{is_number, is_unit};
use super::quotes::{split_outside_quotes, unquoted};
use crate::graph::Network;
use crate::graph::read::limits::MOST_EDGES;
use crate::graph::read::vocabulary::{CLOSING_WORDS, EDGE_LISTS, OPENING_WORDS, Role};

/// What can stand between two names, the surest first.
const JOINERS: [&str; 17] = [
    "<->", "->", "=>", "--", "→", "↔", "\t", ";", ",", "—", "–", " - ", " to ", " and ", " ", "-",
    "/",
];
pub const PUNCTUATION: [char; 12] = [' ', '\t', ',', ';', ':', '=', '(', ')', '[', ']', '{', '}'];
/// Room for two names of the longest kind, and a weight.
const LONGEST_EDGE: usize = 600;
const MOST_JUDGED: usize = 80;

pub struct NotedEdge<'a> {
    pub ends: [Cow<'a, str>; 2],
    pub weight: &'a str,
}

/// Every edge on a line, or `None` if any of it cannot be read. It stops one past the limit.
pub fn edges(line: &str) -> Option<Vec<NotedEdge<'_>>> {
    let line = without_label(line);
    with_attributes(line)
        .map(|edge| vec![edge])
        .or_else(|| several(line))
        .or_else(|| Some(vec![edge(line)?]))
        .or_else(|| run_together(line))
}

/// Whether a line's commas belong to its notes, and so do not separate cells.
pub fn owns_its_commas(line: &str) -> bool {
    let is_bracketed_pair = || {
        line.split_once('(').is_some_and(|(before, _)| before.len() <= 1) && edge(line).is_some()
    };
    several(line).is_some() || with_attributes(line).is_some() || is_bracketed_pair()
}

/// Whether two words beside a number are just two names: not `A-B: 4`, `Edge AB 4` or `AB is 4`.
pub fn are_plain_names([first, second]: [&str; 2]) -> bool {
    let is_bare = |word: &str| {
        !word.contains([':', '=', ',', ';', '(', '•'])
            && !word.ends_with(['-', '.', ')', '*', '–', '>', '|'])
    };
    let opens = OPENING_WORDS.has(first) && pair(second).is_some();
    let closes = second.starts_with(|letter: char| letter.is_ascii_lowercase())
        && (CLOSING_WORDS.has(second) || is_unit(second))
        && pair(first).is_some();
    is_bare(first) && is_bare(second) && !opens && !closes
}

/// Whether the text before a colon is a label such as `Edges`, `Edge 3` or `e3`.
pub fn is_label(text: &str) -> bool {
    let word = text.trim().trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end();
    let is_numbered = word.len() < text.trim().len();
    EDGE_LISTS.has(word)
        || word.eq_ignore_ascii_case("weights")
        || word.eq_ignore_ascii_case("step")
        || is_numbered && word == "e"
        || !word.contains(' ') && Role::Edge.is_named_by(word)
}

/// Whether some words, such as `P–Q`, `P–S` and `Q–S`, are the edges of one connected graph.
pub fn are_edges<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let Some(pairs) = words.take(MOST_JUDGED).map(pair).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let edges = pairs.iter().map(|[a, b]| (a, b, 1));

    let is_simple = (1..pairs.len()).all(|index| !pairs[..index].contains(&pairs[index]));
    pairs.len() > 2
        && is_simple
        && Network::from_edges(edges).is_ok_and(|graph| graph.minimum_forest(0).parts.len() == 1)
}

/// The edges in `Ferries: P–Q 54, P–S 20, Q–S 46`, whatever the label is.
pub fn after_any_label(line: &str) -> Option<&str> {
    let (_, rest) = line.split_once(':')?;
    let items = rest.split([',', ';']).map(|item| item.trim().trim_end_matches([')', '.']));
    let words =
        items.map(|item| item.trim_end_matches(|it: char| it.is_numeric() || " .=(".contains(it)));
    (rest.contains([',', ';']) && are_edges(words)).then_some(rest)
}

/// Drops a list's bullet or number, or a label.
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
        Some((label, rest)) if is_label(label) && !is_number(rest.trim()) => rest,
        Some((label, rest)) if label.trim().len() == 1 && rest.trim_start().starts_with('{') => {
            rest
        }
        _ => after_any_label(line).unwrap_or(line),
    }
}

/// Reads an edge as networkx writes it: `A B {'weight': 4, 'color': 'red'}`.
fn with_attributes(line: &str) -> Option<NotedEdge<'_>> {
    if !line.ends_with('}') {
        return None;
    }
    let (names, inside) = brackets::last_group(line)?;
    let fields: Vec<_> = brackets::split(inside, b",")
        .take(50)
        .map(brackets::key_and_value)
        .collect::<Option<_>>()?;
    let keys = fields.iter().map(|(key, _)| key.trim_matches(['\'', '"']));
    let weight = Role::Weight.among(keys).map(|index| brackets::uncast(fields[index].1));
    let ends = match names.split(' ').take(3).collect::<Vec<_>>()[..] {
        _ if names.contains(':') => return None,
        [a, b] if !a.ends_with(',') => [a, b].map(unquoted),
        _ => pair(names)?,
    };
    Some(NotedEdge { ends, weight: weight.unwrap_or_default() })
}

/// Reads two or more edges with semicolons, brackets or commas between them.
fn several(line: &str) -> Option<Vec<NotedEdge<'_>>> {
    // A comma between digits is a decimal mark, if others are followed by a space.
    let comma = if line.contains(", ") { ", " } else { "," };
    [";", ")", comma].into_iter().filter(|&mark| line.contains(mark)).find_map(|mark| {
        let parts = line.split(mark).map(without_label);
        let parts = parts.filter(|part| !part.trim_matches(PUNCTUATION).is_empty());
        let edges: Vec<_> = parts.map(edge).take(MOST_EDGES + 1).collect::<Option<_>>()?;
        (edges.len() > 1).then_some(edges)
    })
}

/// Reads edges with only spaces between them, as in `AB=4 AC=2` or `A B 4 A C 2`. Each number ends
/// an edge.
fn run_together(line: &str) -> Option<Vec<NotedEdge<'_>>> {
    const MOST_WORDS: usize = 12;
    let mut edges = Vec::new();
    let mut start = 0;
    let mut end = 0;
    let mut words = 0;
    for word in line.split_inclusive(' ') {
        end += word.len();
        words += usize::from(word != " ");
        if word.contains(|letter: char| letter.is_ascii_digit())
            && let Some(found) = edge(&line[start..end])
        {
            edges.push(found);
            start = end;
            words = 0;
        }
        if edges.len() > MOST_EDGES || words > MOST_WORDS {
            return (words == 0).then_some(edges);
        }
    }
    let is_all_read = line[start..].trim_matches(PUNCTUATION).is_empty();
    is_all_read.then_some(edges)
}

fn edge(text: &str) -> Option<NotedEdge<'_>> {
    let text = text.trim_matches(PUNCTUATION);
    if text.len() > LONGEST_EDGE {
        return None;
    }
    // Only its spacing tells the drawn edge `1 --4-- 2` from the likes of `1 - 4 - 2`.
    let is_line = |word: &str| {
        word.starts_with(['-', '<'])
            && word.ends_with(['-', '>', '|'])
            && word.contains(char::is_numeric)
    };
    let is_drawn = text.split(' ').nth(1).is_some_and(is_line);
    if is_drawn { weight_between(text) } else { weight_last(text).or_else(|| weight_between(text)) }
}

/// Reads a drawn edge, which has its weight on the line: `A -4- B`, `A -(-4)-> B` or Mermaid's
/// `A ---|4| B`.
fn weight_between(text: &str) -> Option<NotedEdge<'_>> {
    const LINE: [char; 8] = ['-', '–', '—', '|', '<', '>', '→', ' '];
    let is_dash = |letter| LINE[..4].contains(&letter);
    let first = text.find(is_dash)?;
    let last = text.rfind(is_dash)?;
    let between = text[first..last].trim_end_matches(LINE);
    // A dash that follows a space or a bar, and touches the number, is its sign.
    let sign = [" -", "|-"].iter().filter_map(|mark| between.rfind(mark)).max();
    let signed = sign.map(|before| &between[before + 1..]);
    let weight = signed
        .filter(|weight| is_number(weight))
        .unwrap_or_else(|| between.trim_matches(LINE).trim_matches(['(', ')', '[', ']']));
    let ends = [&text[..first], &text[last..]].map(|end| end.trim_matches(LINE));
    (is_number(weight) && ends.into_iter().all(is_name))
        .then(|| NotedEdge { ends: ends.map(Cow::from), weight })
}

fn weight_last(text: &str) -> Option<NotedEdge<'_>> {
    let after_last =
        |text: &str, marks: &[char]| text.trim_end_matches(|letter| !marks.contains(&letter)).len();
    let unit = after_last(text, &[' ']);
    let number = if is_unit(&text[unit..]) { text[..unit].trim_end() } else { text };
    // The weight is the last word, or the part of it after a comma or a dash.
    [&[' ', '\t', ':', '=', '(', '[', ';'][..], &[','], &['-', '–']].into_iter().find_map(|marks| {
        let (names, weight) = text.split_at(after_last(number, marks));
        // `4 1-2` is no edge from 4 to 1.
        let is_misjoined = || {
            names
                .strip_suffix('-')
                .and_then(|it| it.split_once(' '))
                .is_some_and(|(a, b)| is_number(a) && is_number(b))
        };
        if !is_number(weight) || is_misjoined() {
            return None;
        }
        Some(NotedEdge { ends: pair(names)?, weight })
    })
}

/// The two names in a text such as `A-B` or `from A to B`, without what stands around and between
/// them.
pub fn pair(text: &str) -> Option<[Cow<'_, str>; 2]> {
    if text.len() > LONGEST_EDGE {
        return None;
    }
    let text = text.trim_matches(PUNCTUATION);
    // Text that is copied from a chat may have a whole edge in bold.
    let bold = text.strip_prefix("**").and_then(|text| text.strip_suffix("**"));
    let mut text =
        bold.unwrap_or(text).trim_end_matches(" ->").trim_end_matches(['-', '–', '—', '→', ' ']);
    while let Some((_, rest)) = text.split_once(' ').filter(|(word, _)| OPENING_WORDS.has(word)) {
        text = rest.trim_matches(PUNCTUATION);
    }
    while let Some((rest, _)) = text.rsplit_once(' ').filter(|(_, word)| CLOSING_WORDS.has(word)) {
        text = rest.trim_matches(PUNCTUATION);
    }
    // In `w(A, B)`, the names are inside the brackets.
    let text = text
        .split_once('(')
        .filter(|(before, _)| before.len() <= 1)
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
    let split = JOINERS
        .iter()
        .filter(|joiner| text.as_bytes().contains(&joiner.as_bytes()[0]))
        .find_map(|joiner| Some((text.split_once(joiner)?, joiner)));
    let (a, b) = match split {
        Some(((a, b), joiner)) if !b.trim().contains(joiner) => (a.trim(), b.trim()),
        Some(_) => return None,
        None => halves(text)?,
    };
    // In `XYZ 4, ABC` the comma ends an edge.
    let is_cut = a.rsplit_once(' ').is_some_and(|it| is_number(it.1))
        && text.contains(',')
        && !b.contains(' ');
    (is_name(a) && is_name(b) && !is_cut).then(|| [a.into(), b.into()])
}

fn is_name(name: &str) -> bool {
    !name.is_empty() && !name.contains([':', '=', ',', ';', '(', ')', '[', '{'])
}

/// Splits `AB`, `v1v2` or `A'B` into two names. Each is one letter, perhaps with digits or primes.
fn halves(word: &str) -> Option<(&str, &str)> {
    let letters: Vec<_> =
        word.char_indices().filter(|(_, it)| !matches!(it, '0'..='9' | '\'')).take(3).collect();
    match letters[..] {
        [(0, a), (second, b)] if [a, b].iter().all(|letter| !letter.is_ascii_punctuation()) => {
            Some(word.split_at(second))
        }
        _ => None,
    }
}
