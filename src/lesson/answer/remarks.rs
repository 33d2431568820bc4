//! The words of an answer that only comment on its edges.

use super::words::{Names, Word};
use crate::graph::Weight;
use crate::typed_text::is_one_of;

const FILLERS: &str = "to and then step mst t tree edge edges km m miles answer order running \
                       cumulative weight cost length is of the so far \
                       minimum spanning first next finally we add choose pick w \
                       accept accepted yes keep take include vertices nodes";

/// The words without the remarks, and the total if it is given before or after all the edges.
pub(super) fn without_remarks<'a>(
    mut words: &[Word<'a>],
    names: &Names,
) -> (Vec<Word<'a>>, Option<Weight>) {
    let mut kept = Vec::new();
    let mut total = None;
    let mut total_at = 0;
    let has_brackets = words.iter().any(|word| word.gap_before.contains('('));
    while let Some(word) = words.first() {
        // The `a)` of a lettered list is no vertex.
        let is_bullet = !has_brackets
            && word.text.len() == 1
            && words.get(1).is_some_and(|it| it.gap_before.starts_with(')'));
        let is = |index: usize, known| words.get(index).is_some_and(|it| is_one_of(it.text, known));
        let length = if is_bullet {
            1
        } else if let Some((_, length)) = names.longest(words) {
            kept.extend(&words[..length]);
            length
        } else if is(0, "start starting from") {
            let links = 1 + (1..).take_while(|&index| is(index, "at from vertex node")).count();
            let is_start = !is(0, "from")
                || words.get(links + 1).is_some_and(|it| it.gap_before.contains(':'));
            match names.longest(&words[links..]) {
                Some((_, length)) if is_start => links + length,
                _ => links,
            }
        } else if is(0, "total sum") {
            let fillers = 1 + (1..).take_while(|&index| is(index, FILLERS)).count();
            let sum = &words[fillers..][..sum_length(&words[fillers..])];
            let result = sum.last().filter(|it| {
                !it.gap_before.starts_with([',', '+']) && !it.gap_before.contains('+')
            });
            total = result.and_then(Word::number);
            total_at = kept.len();
            fillers + sum.len()
        } else {
            if !is(0, FILLERS) || names.halves(word.text).is_some() {
                kept.push(*word);
            }
            1
        };
        words = &words[length..];
    }
    let is_of_all = total_at == 0 || total_at == kept.len();
    (kept, if is_of_all { total } else { None })
}

/// How many words at the front make `39`, `1,250` or `4 + 2 = 6`.
fn sum_length(words: &[Word]) -> usize {
    let goes_on = |&(index, word): &(usize, &Word)| {
        let is_joined =
            index == 0 || word.gap_before == "," || word.gap_before.contains(['+', '=']);
        is_joined && word.number().is_some()
    };
    words.iter().enumerate().take_while(goes_on).count()
}
