//! Finding the links in a page of mail or chat.

use std::collections::HashSet;

use percent_encoding::percent_decode_str;

use crate::app::link::TestLink;

const MOST_BREAKS: usize = 4;
const SCHEMES: [&str; 2] = ["https://", "http://"];
/// No link that Primrose writes has one of these in it.
const ENDINGS: &str = "<>\"'()[]{}“”‘’«»,;|*";

/// Each once, in order. A chat may have dropped the `https://` of a link to Learn.
pub(super) fn links_in(text: &str) -> Vec<String> {
    let mut text = text.replace("&amp;", "&");
    for scheme in SCHEMES {
        text = text.replace(scheme, &format!(" {scheme}"));
    }
    let words = text.split(|letter: char| letter.is_whitespace() || ENDINGS.contains(letter));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let (mut links, mut seen) = (Vec::new(), HashSet::new());
    for at in (0..words.len()).filter(|&at| is_link(words[at])) {
        let link = unwrapped(&rejoined(&words[at..]));
        links.extend(seen.insert(link.clone()).then_some(link));
    }
    links
}

fn is_link(word: &str) -> bool {
    SCHEMES.iter().any(|scheme| word.starts_with(scheme)) || learn_address(word).is_some()
}

/// Mail breaks long lines. The words after a link are the rest of it if they end in its check.
fn rejoined(words: &[&str]) -> String {
    let pieces = 1 + words[1..].iter().take(MOST_BREAKS).take_while(|word| !is_link(word)).count();
    let joined = |count| words[..count].concat().trim_end_matches(['.', ':', '!', '?']).to_owned();
    (1..=pieces)
        .map(joined)
        .find(|link| TestLink::ends_in_a_check(link))
        .unwrap_or_else(|| joined(1))
}

/// The part from `/learn` on, whichever site it is on.
pub(super) fn learn_address(link: &str) -> Option<&str> {
    let path = link[..link.find(['?', '#'])?].trim_end_matches('/');
    Some(&link[path.strip_suffix("/learn")?.len()..])
}

/// A school's mail puts each link inside one of its own, to scan it.
fn unwrapped(link: &str) -> String {
    let values = link.split(['?', '&']).filter_map(|pair| pair.split_once('='));
    let mut inner = values.map(|(_, value)| percent_decode_str(value).decode_utf8_lossy());
    inner.find(|it| learn_address(it).is_some()).unwrap_or(link.into()).into_owned()
}
