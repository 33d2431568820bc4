//! Reading an answer such as `AB, BC`, `A-B B-C` or `1. (New York, Boston) 4`.

mod words;

use crate::graph::{Network, Vertex, Weight};
use crate::invalid::{Invalid, quoted};
use crate::keywords::is_one_of;
use words::{Names, Word, words};

const DASHES: [char; 3] = ['-', '–', '→'];

pub(super) struct Answer {
    pub pairs: Vec<[Vertex; 2]>,
    /// Empty unless every edge has one: a lone number may as well be a total or a step's number.
    pub weights: Vec<Weight>,
}

pub(super) fn read(graph: &Network, text: &str) -> Result<Answer, Invalid> {
    let (names, words) = (Names::of(graph), words(text));
    if is_vertex_order(&words, &names) {
        let advice =
            "That lists vertices. List the edges that join them instead, such as “AB, BC”.";
        return Err(Invalid(advice.to_owned()));
    }
    let mut reader =
        Reader { names, ends: Vec::new(), weights: Vec::new(), joiner: None, is_after_edge: false };
    let mut rest = &words[..];
    while !rest.is_empty() {
        rest = &rest[reader.take(rest)?..];
    }
    let Reader { ends, weights, .. } = reader;
    match ends.last() {
        None => Err(Invalid(
            "The answer names no edges. Write them in order, such as “AB, BC”.".to_owned(),
        )),
        Some(&last) if ends.len() % 2 == 1 => Err(Invalid(format!(
            "The answer ends with half an edge, at {}.",
            quoted(graph.name(last))
        ))),
        Some(_) => Ok(Answer {
            pairs: ends.chunks(2).map(|pair| [pair[0], pair[1]]).collect(),
            weights: if 2 * weights.len() == ends.len() { weights } else { Vec::new() },
        }),
    }
}

struct Reader<'a> {
    names: Names,
    ends: Vec<Vertex>,
    weights: Vec<Weight>,
    /// What stood between the last edge's names, unless they were written together.
    joiner: Option<&'a str>,
    is_after_edge: bool,
}

impl<'a> Reader<'a> {
    /// Reads from the front of `words`, and says how many that took.
    fn take(&mut self, words: &[Word<'a>]) -> Result<usize, Invalid> {
        let (word, is_between_edges) = (&words[0], self.ends.len().is_multiple_of(2));
        let is_after_edge = std::mem::take(&mut self.is_after_edge);
        let halves = self.names.halves(word.text).filter(|_| is_between_edges);
        let named = self.names.longest(words).filter(|_| halves.is_none() || !stands_alone(words));
        let joiner = self.joiner.filter(|_| is_after_edge);
        if is_between_edges && is_figure(words, joiner, named.is_some() || halves.is_some()) {
            self.weights.extend(weight_at(words).filter(|_| is_after_edge));
            return Ok(1);
        }
        match (named, halves) {
            (Some((vertex, length)), _) => {
                // `A-B-C` goes on from B.
                if is_between_edges && is_joined(word.after) {
                    self.ends.extend(self.ends.last().copied());
                }
                self.ends.push(vertex);
                (self.joiner, self.is_after_edge) =
                    (Some(word.after), self.ends.len().is_multiple_of(2));
                Ok(length)
            }
            (None, Some(pair)) => {
                self.ends.extend(pair);
                (self.joiner, self.is_after_edge) = (None, true);
                Ok(1)
            }
            (None, None) => self.aside(words).ok_or_else(|| {
                let word = quoted(word.text);
                Invalid(format!("{word} in the answer is not a vertex, or two written together."))
            }),
        }
    }

    /// How many words at the front only comment on the edges.
    fn aside(&self, words: &[Word]) -> Option<usize> {
        let is =
            |index: usize, known| words.get(index).is_some_and(|word| is_one_of(word.text, known));
        if is(0, "start starting") && is(1, "at from") {
            Some(2 + self.names.longest(&words[2..])?.1)
        } else if is(0, "total") {
            Some(1 + words[1..].iter().take_while(|word| !word.after.contains('\n')).count())
        } else {
            is(0, "to and then step mst t tree edge edges km m miles").then_some(1)
        }
    }
}

/// Whether the first word is a weight or a step's number. Where vertices are numbered too, only
/// the punctuation tells; `joiner` is that of the edge just before.
fn is_figure(words: &[Word], joiner: Option<&str>, could_be_vertices: bool) -> bool {
    let (before, after) = (words[0].after, words.get(1).map_or("", |next| next.after));
    let is_weight = before.contains('=')
        || before.contains(':') && !after.contains(DASHES)
        || before == "."
        || before.contains('(') && !after.contains([',', '-'])
        || before.ends_with('(') && after.starts_with(')');
    let is_numbering = after.starts_with(". ")
        || after.starts_with(':')
        || after.starts_with(") ") && !before.contains('(');
    // In `(1, 2, 3), (…` and `1-2 3, …`, the 3 is not joined to what follows as 1 was to 2.
    let ends_its_item = joiner.is_some_and(|joiner| {
        let [joiner, before, after] = [joiner, before, after].map(|gap| gap.trim_matches(' '));
        let is_attached = before.is_empty() || before == joiner && !is_joined(joiner);
        is_attached && (after != joiner || words.len() == 1) && !after.contains(DASHES)
    });
    words[0].text.bytes().all(|byte| byte.is_ascii_digit())
        && (is_weight || is_numbering || ends_its_item || !could_be_vertices)
}

/// The number that `words` start with, unless it is on a new line or has a doubtful comma.
fn weight_at(words: &[Word]) -> Option<Weight> {
    let goes_on = words.get(1).filter(|next| next.text.as_bytes()[0].is_ascii_digit());
    let fraction = match goes_on.map(|next| (next.after, next.text)) {
        _ if words[0].after.contains('\n') || words[0].after.ends_with('.') => return None,
        Some((",", _)) => return None,
        Some((".", digits)) => digits,
        _ => "",
    };
    [words[0].text, ".", fraction].concat().parse().ok()
}

/// `A, B, C, D` says which vertices joined, but not by which edges.
fn is_vertex_order(words: &[Word], names: &Names) -> bool {
    let is_new_vertex = |index: usize| {
        names.get(&words[index..=index]).is_some()
            && names.halves(words[index].text).is_none()
            && words[..index].iter().all(|earlier| earlier.text != words[index].text)
    };
    (3..1000).contains(&words.len())
        && !is_joined(words[1].after)
        && words[1..].iter().all(|word| word.after == words[1].after)
        && (0..words.len()).all(is_new_vertex)
}

fn is_joined(punctuation: &str) -> bool {
    matches!(punctuation, "-" | "–")
}

/// Where `AB` is a vertex too, it is an edge only if a comma or the end follows.
fn stands_alone(words: &[Word]) -> bool {
    !words[0].after.contains('(')
        && words.get(1).is_none_or(|next| next.after.contains([',', ';', '\n']))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(names: &str, answer: &str) -> Result<Vec<[Vertex; 2]>, Invalid> {
        read(&Network::new(names.split('|').map(str::to_owned).collect(), Vec::new()), answer)
            .map(|answer| answer.pairs)
    }

    #[test]
    fn answers_are_read_as_students_write_them() {
        for answer in [
            "AB, BC",
            "ab bc",
            "A-B B-C",
            "A – B; B – C",
            "A B\nB C",
            "(A, B), (B, C)",
            "AB(4), BC(2.5)",
            "AB=4 BC=-2",
            "A->B, B→C",
            "A-B-C",
            "1. AB\n2. BC",
            "A to B, then B to C",
            "AB 4, BC 2.",
            "AB + BC = 6",
            "Step 1: AB\nStep 2: BC",
            "Start at A: AB, BC",
            "MST = {AB, BC}. Total weight is 6 km",
            "AB 4, BC 2, total 6",
            "[('A', 'B', 4), ('B', 'C', 2)]",
        ] {
            assert_eq!(pairs("A|B|C", answer), Ok(vec![[0, 1], [1, 2]]), "{answer}");
        }
        for answer in [
            "0-1, 1-2",
            "0 1 1 2",
            "(0, 1), (1, 2)",
            "0-1 (2), 1-2 (0)",
            "0-1: 2, 1-2: 1",
            "(0,1,2), (1,2,0)",
            "0-1 2, 1-2 1",
            "0-1 2 1-2 1",
            "0 1 2\n1 2 0",
            "0,1,2\n1,2,1",
            "0,1,1,2",
            "0-1-2",
            "01, 12",
            "0-1 12, 1-2 21",
            "Step 1: 0-1\nStep 2: 1-2",
        ] {
            assert_eq!(pairs("0|1|2", answer), Ok(vec![[0, 1], [1, 2]]), "{answer}");
        }
        assert_eq!(
            pairs("Köln|Bad Ems|St. Ives", "köln-Bad Ems, bad ems - St Ives"),
            Ok(vec![[0, 1], [1, 2]])
        );
        assert_eq!(pairs("A|B|AB", "AB, B-AB"), Ok(vec![[0, 1], [1, 2]]));
    }

    #[test]
    fn an_unreadable_answer_is_explained() {
        for (answer, cause) in [
            ("AB, BZ", "“BZ”"),
            ("AB, C", "half an edge"),
            (" , ", "no edges"),
            ("A, B, C", "lists vertices"),
            ("A->B->C", "lists vertices"),
        ] {
            assert!(pairs("A|B|C", answer).unwrap_err().0.contains(cause), "{answer}");
        }
    }
}
