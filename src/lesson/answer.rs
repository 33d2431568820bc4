//! Reading an answer such as `AB, BC`, `A-B B-C` or `1. (New York, Boston) 4`.

use crate::graph::{NameIndex, Network, Vertex, Weight, name_key};
use crate::input::{Invalid, quoted};

const MOST_WORDS_IN_A_NAME: usize = 8;

struct Word<'a> {
    text: &'a str,
    /// The punctuation between this word and the one before.
    after: &'a str,
}

pub(super) struct Answer {
    pub pairs: Vec<[Vertex; 2]>,
    /// Empty unless every edge has one: a lone number may as well be a total or a step's number.
    pub weights: Vec<Weight>,
}

pub(super) fn read(graph: &Network, text: &str) -> Result<Answer, Invalid> {
    let mut names = Names::default();
    for (vertex, name) in graph.names().iter().enumerate() {
        names.0.insert(name_key(&spaced(&words(name))), vertex);
    }
    let words = words(text);
    if is_vertex_order(&words, &names) {
        return Err(Invalid(
            "That lists vertices. List the edges that join them instead, such as “AB, BC”."
                .to_owned(),
        ));
    }
    let (mut ends, mut weights, mut index) = (Vec::new(), Vec::new(), 0);
    let mut after_last_name = None;
    while let Some(word) = words.get(index) {
        let is_between_edges = ends.len() % 2 == 0;
        let before_next = words.get(index + 1).map_or("", |next| next.after);
        let is_number = word.text.bytes().all(|byte| byte.is_ascii_digit());
        let is_weight = word.after.contains(['=', ':'])
            || word.after == "."
            || word.after.contains('(') && !before_next.contains([',', '-'])
            || word.after.ends_with('(') && before_next.starts_with(')');
        let is_numbering = before_next.starts_with(". ")
            || before_next.starts_with(") ") && !word.after.contains('(');
        let named = (1..=MOST_WORDS_IN_A_NAME)
            .rev()
            .find_map(|length| Some((names.get(words.get(index..index + length)?)?, length)));
        match named {
            _ if is_number
                && is_between_edges
                && (is_weight || is_numbering || named.is_none()) =>
            {
                if after_last_name == Some(index) {
                    weights.extend(weight_at(&words[index..]));
                }
                index += 1
            }
            Some((vertex, length))
                if !(is_between_edges
                    && stands_alone(&words[index..])
                    && names.halves(word.text).is_some()) =>
            {
                // `A-B-C` goes on from B.
                if is_between_edges && is_joined(word.after) {
                    ends.extend(ends.last().copied());
                }
                ends.push(vertex);
                index += length;
                after_last_name = Some(index);
            }
            _ => {
                let is_filler = ["to", "and", "then", "total", "Total"].contains(&word.text);
                match names.halves(word.text).filter(|_| is_between_edges) {
                    Some(pair) => {
                        ends.extend(pair);
                        after_last_name = Some(index + 1);
                    }
                    None if is_filler => {}
                    None => {
                        return Err(Invalid(format!(
                            "{} in the answer is not a vertex, or two written together.",
                            quoted(word.text)
                        )));
                    }
                }
                index += 1;
            }
        }
    }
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

fn words(mut text: &str) -> Vec<Word<'_>> {
    let is_gap =
        |letter: char| letter.is_whitespace() || ",;:=.()[]{}\"'“”‘’-–—−>→↔/+".contains(letter);
    let mut words = Vec::new();
    while let Some(start) = text.find(|letter| !is_gap(letter)) {
        let (after, rest) = text.split_at(start);
        let (word, rest) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
        words.push(Word { text: word, after });
        text = rest;
    }
    words
}

fn spaced(words: &[Word]) -> String {
    words.iter().flat_map(|word| [word.text, " "]).collect()
}

#[derive(Default)]
struct Names(NameIndex);

impl Names {
    fn get(&self, words: &[Word]) -> Option<Vertex> {
        self.0.get(&name_key(&spaced(words))).copied()
    }

    fn halves(&self, word: &str) -> Option<[Vertex; 2]> {
        let get = |half: &str| self.0.get(&name_key(half)).copied();
        word.char_indices()
            .take(40)
            .find_map(|(cut, _)| Some([get(&word[..cut])?, get(&word[cut..])?]))
    }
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
            "AB 4, BC 2, total 6",
            "[('A', 'B', 4), ('B', 'C', 2)]",
        ] {
            assert_eq!(pairs("A|B|C", answer), Ok(vec![[0, 1], [1, 2]]), "{answer}");
        }
        for answer in
            ["0-1, 1-2", "0 1 1 2", "(0, 1), (1, 2)", "0-1 (2), 1-2 (0)", "0-1: 2, 1-2: 1"]
        {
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
