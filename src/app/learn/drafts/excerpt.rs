//! A few letters by which to know a graph's text in a list.

use crate::graph::Network;

const LETTERS_AT_EACH_END: usize = 17;

/// Both of its ends, as versions of one graph mostly differ at the last.
pub(super) fn excerpt(text: &str) -> String {
    let text = text.trim_start_matches(Network::LIST_HEADING).trim();
    let head_end = text.char_indices().nth(LETTERS_AT_EACH_END).map(|(index, _)| index);
    let tail_start = text.char_indices().nth_back(LETTERS_AT_EACH_END - 1).map(|(index, _)| index);
    let short = match head_end.zip(tail_start) {
        Some((head, tail)) if head < tail => {
            // Half a word says nothing.
            let head = text[..head].rsplit_once([' ', '\n']).map_or(&text[..head], |it| it.0);
            let tail = text[tail..].split_once([' ', '\n']).map_or(&text[tail..], |it| it.1);
            format!("{head} … {tail}")
        }
        _ => text.to_owned(),
    };
    short.replace('\n', " · ").replace('"', "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_known_by_both_of_its_ends() {
        assert_eq!(excerpt("A B 1\nB C 2\n"), "A B 1 · B C 2");
        let long = "Köln Bonn 1\nBonn Trier 2\nTrier Ulm 3\nUlm Wörgl 4";
        assert_eq!(excerpt(long), "Köln Bonn 1 · Bonn … 3 · Ulm Wörgl 4");
    }
}
