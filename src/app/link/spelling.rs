//! The other spellings of an address: the one that is shared, and one that a server will accept.

use percent_encoding::{percent_decode_str, percent_encode};

use super::address::ESCAPED;

/// GitHub Pages refuses a request from about 7,300 characters.
const LONGEST_REQUEST: usize = 7000;
/// The only folder of the site that lies inside another.
const NESTED_FOLDER: &str = "/learn/dungeon";

/// The link to give to someone else, such as `{site}/game/?at=42/10/10&keys=2`. Its path is a real
/// folder, so a static host answers with status 200, without which a chat shows no preview.
pub(crate) fn shared_link(site: &str, address: &str) -> String {
    let Pieces { folder, parts, query, fragment } = Pieces::of(address);
    let at = format!("at={parts}");
    let pairs = if parts.is_empty() { query } else { [vec![at.as_str()], query].concat() };
    let shared = format!("{folder}/{}{fragment}", query_of(&pairs));
    format!("{site}{}", short_request(site, &shared))
}

/// The usual address for one in the shared spelling, or `None` if it is not in that spelling.
pub(crate) fn usual_spelling(address: &str) -> Option<String> {
    let Pieces { folder, parts, mut query, fragment } = Pieces::of(address);
    if folder.is_empty() || !matches!(parts, "" | "index.html") {
        return None;
    }
    let place = query.iter().position(|pair| value_of_at(pair).is_some())?;
    let path = path_in(value_of_at(query.remove(place))?);
    Some(format!("{folder}{path}{}{fragment}", query_of(&query)))
}

/// Puts the query after `#`, which is never sent, if the request would be too long with `site` in
/// front. Either spelling is read as the same link.
pub(crate) fn short_request(site: &str, address: &str) -> String {
    let (request, fragment) = split_before(address, '#');
    // A server may add a slash to the path.
    if site.len() + request.len() + 1 < LONGEST_REQUEST {
        return address.to_owned();
    }
    // `at` stands for the path, and so it stays in the request.
    let first_moved = if request.contains("?at=") { '&' } else { '?' };
    request.replacen(first_moved, "#", 1) + &fragment.replace('#', "&")
}

struct Pieces<'a> {
    /// The page's folder, without a final slash.
    folder: &'a str,
    /// The rest of the path.
    parts: &'a str,
    query: Vec<&'a str>,
    /// This includes its `#`.
    fragment: &'a str,
}

impl<'a> Pieces<'a> {
    fn of(address: &'a str) -> Self {
        let (request, fragment) = split_before(address, '#');
        let (path, query) = request.split_once('?').unwrap_or((request, ""));
        let path = path.trim_end_matches('/');
        let second_slash = path.match_indices('/').nth(1).map(|(place, _)| place);
        let (folder, parts) = match second_slash {
            Some(place) if path != NESTED_FOLDER => (&path[..place], &path[place + 1..]),
            _ => (path, ""),
        };
        Self { folder, parts, query: query.split_terminator('&').collect(), fragment }
    }
}

fn split_before(text: &str, mark: char) -> (&str, &str) {
    text.split_at(text.find(mark).unwrap_or(text.len()))
}

fn query_of(pairs: &[&str]) -> String {
    if pairs.is_empty() { String::new() } else { format!("?{}", pairs.join("&")) }
}

fn value_of_at(pair: &str) -> Option<&str> {
    let (key, value) = pair.trim_start_matches("amp;").split_once('=')?;
    key.eq_ignore_ascii_case("at").then_some(value)
}

/// Some apps escape a query's slashes. A part made of dots is left out, as it could lead out of
/// the site.
fn path_in(value: &str) -> String {
    let bytes: Vec<u8> = percent_decode_str(&value.replace('+', " ")).collect();
    let parts = bytes.split(|&byte| byte == b'/');
    let parts = parts.filter(|part| part.iter().any(|&byte| byte != b'.'));
    parts.map(|part| format!("/{}", percent_encode(part, ESCAPED))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_link_names_a_folder_and_comes_back_as_it_was() {
        for (usual, shared) in [
            ("/game/42/10/10?keys=2", "/game/?at=42/10/10&keys=2"),
            (
                "/game/zo%C3%AB/4/3#race=Uk.0f&name=Sam",
                "/game/?at=zo%C3%AB/4/3#race=Uk.0f&name=Sam",
            ),
            ("/adventure/3", "/adventure/?at=3"),
            ("/daily/2027-01-05", "/daily/?at=2027-01-05"),
            ("/class/9?size=5#names=Ann", "/class/?at=9&size=5#names=Ann"),
        ] {
            assert_eq!(shared_link("", usual), shared);
            assert_eq!(usual_spelling(shared).as_deref(), Some(usual));
        }
    }

    #[test]
    fn a_page_that_is_a_folder_gains_only_the_slash_that_spares_a_redirect() {
        for (usual, shared) in [
            ("/", "/"),
            ("/daily", "/daily/"),
            ("/learn?test=1#name=Ann", "/learn/?test=1#name=Ann"),
            ("/learn/dungeon?edges=0_1_2", "/learn/dungeon/?edges=0_1_2"),
        ] {
            assert_eq!(shared_link("", usual), shared);
            assert_eq!(usual_spelling(shared), None);
        }
    }

    #[test]
    fn what_apps_do_to_a_link_leaves_its_puzzle_alone() {
        for spoilt in [
            "/game?at=42/4/3&keys=1",
            "/game/?at=42%2F4%2f3&keys=1",
            "/game/?keys=1&amp;AT=/42/4/3/",
            "/game/index.html?at=42/4/3&keys=1&",
            "/game/?at=../../42/4/3&keys=1",
        ] {
            assert_eq!(usual_spelling(spoilt).as_deref(), Some("/game/42/4/3?keys=1"), "{spoilt}");
        }
        assert_eq!(usual_spelling("/game/7/5/5?at=42/4/3"), None);
    }

    #[test]
    fn a_long_link_keeps_its_path_in_the_request() {
        let mask = "m".repeat(LONGEST_REQUEST);
        let shared = shared_link("", &format!("/maze/1/9/9?mask={mask}&loops=5#race=a.0f"));
        assert_eq!(shared, format!("/maze/?at=1/9/9#mask={mask}&loops=5&race=a.0f"));
        assert_eq!(usual_spelling(&shared), Some(shared.replace("?at=", "")));
    }
}
