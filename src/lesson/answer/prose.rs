//! Reading an answer by its punctuation alone.

use super::reading::Answer;
use super::words::{Names, Word};
use crate::graph::{Network, Vertex, Weight};
use crate::invalid::{ErrorKind, Invalid, quoted};

const DASHES: [char; 4] = ['-', '–', '−', '→'];

pub(super) fn read(graph: &Network, words: &[Word], names: &Names) -> Result<Answer, Invalid> {
    let mut reader = ProseReader {
        names,
        ends: Vec::new(),
        weights: Vec::new(),
        joiner: None,
        is_after_edge: false,
        closing_figures: 0,
    };
    let mut rest = words;
    while !rest.is_empty() {
        rest = &rest[reader.take(rest)?..];
    }
    let ProseReader { ends, weights, closing_figures, .. } = reader;
    let weights = if 2 * weights.len() == ends.len() { weights } else { Vec::new() };
    let closing_figure = match words {
        [.., last]
            if closing_figures > usize::from(!weights.is_empty()) && last.gap_before != "," =>
        {
            last.number()
        }
        _ => None,
    };
    match ends.last() {
        None => Err(ErrorKind::Empty
            .because("The answer names no edges. Write them in order, such as “AB, BC”.")),
        Some(&last) if ends.len() % 2 == 1 => Err(ErrorKind::Malformed.because(format!(
            "The answer ends with half an edge, at {}.",
            quoted(graph.name(last))
        ))),
        Some(_) => Ok(Answer {
            pairs: ends.chunks(2).map(|pair| [pair[0], pair[1]]).collect(),
            weights,
            closing_figure,
            first_vertex: None,
        }),
    }
}

struct ProseReader<'a> {
    names: &'a Names,
    ends: Vec<Vertex>,
    weights: Vec<Weight>,
    /// What stood between the last edge's names, unless they were written together.
    joiner: Option<&'a str>,
    is_after_edge: bool,
    /// How many numbers have come since the last name.
    closing_figures: usize,
}

impl<'a> ProseReader<'a> {
    /// Reads from the front of `words`, and says how many that took.
    fn take(&mut self, words: &[Word<'a>]) -> Result<usize, Invalid> {
        let word = &words[0];
        let is_between_edges = self.ends.len().is_multiple_of(2);
        let is_after_edge = std::mem::take(&mut self.is_after_edge);
        let halves = if is_between_edges { self.names.halves(word.text) } else { None };
        let is_whole_edge = halves.is_some() && stands_alone(words);
        let named = if is_whole_edge { None } else { self.names.longest(words) };
        let joiner = if is_after_edge { self.joiner } else { None };
        if is_between_edges && is_figure(words, joiner, named.is_some() || halves.is_some()) {
            if is_after_edge {
                self.weights.extend(weight_at(words));
            }
            self.closing_figures += 1;
            return Ok(1);
        }
        self.closing_figures = 0;
        match (named, halves) {
            (Some((vertex, length)), _) => {
                // `A-B-C` goes on from B.
                if is_between_edges && is_joined(word.gap_before) {
                    self.ends.extend(self.ends.last().copied());
                }
                self.ends.push(vertex);
                self.joiner = Some(word.gap_before);
                self.is_after_edge = self.ends.len().is_multiple_of(2);
                Ok(length)
            }
            (None, Some(pair)) => {
                self.ends.extend(pair);
                self.joiner = None;
                self.is_after_edge = true;
                Ok(1)
            }
            (None, None) => {
                let word = quoted(word.text);
                Err(ErrorKind::Unknown.because(format!(
                    "{word} in the answer is not a vertex, or two written together."
                )))
            }
        }
    }
}

/// Whether the first word is a weight or a step's number. Where vertices are numbered too, only
/// the punctuation tells; `joiner` is that of the edge just before.
fn is_figure(words: &[Word], joiner: Option<&str>, could_be_vertices: bool) -> bool {
    let before = words[0].gap_before;
    let after = words.get(1).map_or("", |next| next.gap_before);
    let is_weight = before.contains('=')
        || before.contains(':') && !after.contains(DASHES)
        || before == "."
        || before.contains('(') && !after.contains([',', '-'])
        || before.trim_end_matches(DASHES).ends_with('(') && after.starts_with(')');
    let is_numbering = after.starts_with(". ")
        || after.starts_with(':')
        || after.starts_with(") ") && !before.contains('(');
    // In `(1, 2, 3), (…` and `1-2 3, …`, the 3 is not joined to what follows as 1 was to 2.
    let ends_its_item = joiner.is_some_and(|joiner| {
        let [joiner, before, after] =
            [joiner, before, after].map(|gap| gap.trim_matches([' ', '\t']));
        let is_attached = before.is_empty() || before == joiner && !is_joined(joiner);
        is_attached && (after != joiner || words.len() == 1) && !after.contains(DASHES)
    });
    words[0].number().is_some()
        && (is_weight || is_numbering || ends_its_item || !could_be_vertices)
}

/// The number that `words` start with, unless it is on a new line or has a doubtful comma.
fn weight_at(words: &[Word]) -> Option<Weight> {
    let has_comma =
        words.get(1).is_some_and(|next| next.gap_before == "," && next.number().is_some());
    let is_apart = words[0].gap_before.contains('\n') || words[0].gap_before.ends_with('.');
    if has_comma || is_apart { None } else { words[0].number() }
}

fn is_joined(punctuation: &str) -> bool {
    matches!(punctuation, "-" | "–")
}

/// Where `AB` is a vertex too, it is an edge only if a comma or the end follows.
fn stands_alone(words: &[Word]) -> bool {
    !words[0].gap_before.contains('(')
        && words.get(1).is_none_or(|next| next.gap_before.contains([',', ';', '\n']))
}
