//! An answer as rows of numbers, all alike: perhaps a step's number, then two vertices, and then
//! perhaps a weight and a running total.

use super::reading::Answer;
use super::words::{Names, Word};

/// One reading for each layout of the columns that the numbers fit.
pub(super) fn readings(words: &[Word], names: &Names) -> Vec<Answer> {
    if words.is_empty() || words.iter().any(|word| word.number().is_none()) {
        return Vec::new();
    }
    let layouts = [(0, 2), (0, 3), (0, 4), (1, 3), (1, 4), (1, 5)];
    layouts
        .into_iter()
        .filter_map(|(first_end, width)| read(words, names, first_end, width))
        .collect()
}

/// Reads rows of `width` numbers, in which the two vertices begin at column `first_end`.
fn read(words: &[Word], names: &Names, first_end: usize, width: usize) -> Option<Answer> {
    let mut answer = Answer::default();
    for (step, row) in (1..).zip(words.chunks(width)) {
        let is_numbered = first_end == 0 || row[0].number() == Some(step.into());
        if !is_numbered {
            return None;
        }
        let [a, b, figures @ ..] = row.get(first_end..width)? else {
            return None;
        };
        answer.pairs.push([names.get(&[*a])?, names.get(&[*b])?]);
        answer.weights.extend(figures.first().and_then(Word::number));
        answer.closing_figure = figures.get(1).and_then(Word::number);
    }
    Some(answer)
}
