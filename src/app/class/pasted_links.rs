//! Finding the links in a page of mail or chat.

use percent_encoding::percent_decode_str;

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
    let is_link = |word: &&str| {
        SCHEMES.iter().any(|it| word.starts_with(it)) || learn_address(word).is_some()
    };
    let mut links: Vec<_> = Vec::new();
    for link in
        words.filter(is_link).map(|word| unwrapped(word.trim_end_matches(['.', ':', '!', '?'])))
    {
        if !links.contains(&link) {
            links.push(link);
        }
    }
    links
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
