//! Finding the results in a page of mail or chat.

use std::collections::HashSet;

use percent_encoding::percent_decode_str;

use crate::app::link::TestLink;

/// The most line breaks that are mended in one link.
const MOST_BREAKS: usize = 4;
const SCHEMES: [&str; 2] = ["https://", "http://"];
/// No link that Primrose writes has one of these in it.
const ENDINGS: &str = "<>\"'()[]{}“”‘’«»,;|*";

/// One link, and the text from there to the next link.
pub(super) struct PastedLink {
    /// The link, which is empty for the text before the first one.
    pub link: String,
    /// The results whose codes begin in that text. Mail may have spoilt the link round them.
    pub coded: Vec<TestLink>,
}

/// Finds the links in a text, each once and in order. A chat may have dropped the `https://` of a
/// link to Learn.
pub(super) fn links_in(text: &str) -> Vec<PastedLink> {
    let mut text = text.replace("&amp;", "&");
    for scheme in SCHEMES {
        text = text.replace(scheme, &format!(" {scheme}"));
    }
    // Proofpoint's own address and the link inside it are one link.
    text = text.replace("__ http", "__http");
    let words = text.split(|letter: char| letter.is_whitespace() || ENDINGS.contains(letter));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();

    let mut found = Vec::new();
    let mut letters = String::new();
    let mut starts = Vec::new();
    for stretch in words.chunk_by(|_, next| !is_link(next)) {
        let link = if is_link(stretch[0]) { unwrapped(&rejoined(stretch)) } else { String::new() };
        found.push(PastedLink { link, coded: Vec::new() });
        starts.push(letters.len());
        letters.extend(stretch.concat().chars().filter(char::is_ascii_alphanumeric));
    }
    for (place, result) in TestLink::codes_in(&letters) {
        found[starts.partition_point(|&start| start <= place) - 1].coded.push(result);
    }
    let mut seen = HashSet::new();
    found.retain(|pasted| {
        let has_codes = !pasted.coded.is_empty();
        has_codes || (!pasted.link.is_empty() && seen.insert(pasted.link.clone()))
    });
    found
}

fn is_link(word: &str) -> bool {
    SCHEMES.iter().any(|scheme| word.starts_with(scheme)) || learn_address(word).is_some()
}

/// Joins a link that mail has broken over lines. The words after it belong to it if they lead to
/// its checksum.
fn rejoined(words: &[&str]) -> String {
    let joined = words[..words.len().min(1 + MOST_BREAKS)].concat();
    let first = words[0].trim_end_matches(['.', ':', '!', '?']);
    TestLink::up_to_check(&joined).unwrap_or(first).to_owned()
}

/// The part from `/learn` on, whichever site it is on.
pub(super) fn learn_address(link: &str) -> Option<&str> {
    let path = link[..link.find(['?', '#'])?].trim_end_matches('/');
    Some(&link[path.strip_suffix("/learn")?.len()..])
}

/// Takes a link out of the one that a school's mail has wrapped it in for scanning.
fn unwrapped(link: &str) -> String {
    let values = link.split(['?', '&']).filter_map(|pair| pair.split_once('='));
    let mut inner = values.map(|(_, value)| percent_decode_str(value).decode_utf8_lossy());
    inner.find(|it| learn_address(it).is_some()).unwrap_or(link.into()).into_owned()
}
