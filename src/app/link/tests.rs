use proptest::prelude::*;

use super::page_link::ParsedLink;
use super::*;
use crate::testing::seeded;

fn open(link: &str) -> Result<ParsedLink<AnyLink>, BadLink> {
    read(link, 777.into())
}

fn problems(link: &str) -> String {
    open(link).unwrap_err().problems.iter().map(|problem| problem.to_string()).collect()
}

#[test]
fn full_links_are_written_as_they_are_read() {
    for link in [
        "/",
        "/game/42/4/3",
        "/dungeon/42/25",
        "/game/1/5/5?algorithm=hunt-and-kill",
        "/maze/1/5/6?algorithm=walk&scale=9&solution=1",
        "/worksheet/7",
        "/game/1/5/5?algorithm=walk&keys=2&gems=5&lantern=1",
        "/vault/ava/20#replay=a.0f",
        "/adventure",
        "/adventure/30#replay=a.0f",
        "/daily",
        "/daily/2028-02-29",
        "/game/1/5/5?algorithm=walk#replay=a-_.0f",
        "/dungeon/1/5#replay=",
        "/maze/1/9/9?shape=circle&distances=1",
        "/worksheet/7?shape=hexagon",
        "/learn",
        "/learn?grid=42&size=6x4&start=C&step=3&beside=kruskal",
        "/learn?dungeon=42&rooms=7&choose=1",
        "/learn?edges=0_1_-2.5~1_2_4&vertices=a.t~%3Cb%3E~St..%20Ives&step=1&picks=0&places=1_2~3_4~5_6",
        "/learn/dungeon?edges=0_1_2&vertices=A~B&start=B",
        "/worksheet/7?difficulty=hard&count=100&per-page=6&title=%3Cb%3E%26%22%2B%3F&name-line=0&answers=0",
        "/worksheet/7?to=expert&shape=mixed&outline=mixed&count=300&paper=6x9&plain=1",
        "/worksheet/7?paper=a5&per-page=2&answers-per-page=9&author=A&instruction=B&title-page=1&page-numbers=0&name-line=1",
        "/worksheet/7?per-page=1&answers-per-page=2",
        "/worksheet/7?marks=mixed&wall=20&language=pl&paper=7x10&subtitle=S&copyright=C&blurb=B&belongs-to=1&how-to-play=1&certificate=1&blank-backs=1&colour=1&cover=rainbow&printer=ingramspark&spine=0.31",
        "/maze/7/9/9?paper=letter",
        "/game/zo%C3%AB/1000/2",
    ] {
        let parsed = open(link).unwrap();
        assert_eq!((parsed.link.address().as_str(), parsed.needs_replacing), (link, false));
    }
}

#[test]
fn slashes_trackers_and_spelling_change_nothing() {
    for link in [
        "/game/birthday-party/4/3/",
        "/game/Birthday%20Party/04/3",
        "/game/birthday-party/4/3?fbclid=%FF&utm_source=chat",
        "/Game/birthday-party/4/3?algorithm=Prim",
    ] {
        assert_eq!(open(link), open("/game/birthday-party/4/3"), "{link}");
    }
}

#[test]
fn short_links_are_completed() {
    for (short, full) in [
        ("/game", "/game/777/10/10"),
        ("/game/index.html", "/game/777/10/10"),
        ("/game/42/", "/game/42/10/10"),
        ("/dungeon", "/dungeon/777/10"),
        ("/vault/42", "/vault/42/12"),
        ("/maze/42", "/maze/42/20/25"),
        ("/api/maze/4x3/Zo%C3%AB?s=10", "/maze/zo%C3%AB/4/3?scale=10"),
        ("/api/maze/4x3", "/maze/777/4/3"),
        ("/maze/1/9?shape=circle", "/maze/1/9/9?shape=circle"),
        ("/game/42/7", "/game/42/7/10"),
    ] {
        let parsed = open(short).unwrap();
        assert_eq!((parsed.link.address().as_str(), parsed.needs_replacing), (full, true));
    }
}

#[test]
fn every_wrong_part_is_named() {
    for (link, named) in [
        ("/game/1/0/0", &["width", "height", "2 to 1000"][..]),
        ("/game/1/abc/5", &["width", "“abc”"]),
        ("/game/1/99999999999/5", &["width", "99999999999"]),
        ("/game/a%21/5/5?algorithm=nope", &["seed", "“!”", "algorithm", "prim"]),
        ("/game/zo%C3/5/5", &["garbled"]),
        ("/game//5/5", &["seed is empty"]),
        ("/game/1/5/5/6", &["too many"]),
        ("/dungeon/1/26", &["rooms", "5 to 25"]),
        ("/vault/1/7", &["rooms", "8 to 20"]),
        ("/game/1/5/5?keys=5&gems=x&lantern=9", &["keys", "0 to 4", "gems", "lantern"]),
        ("/adventure/31", &["level", "1 to 30"]),
        ("/api/maze/4/1?s=0", &["height", "scale"]),
        ("/maze/1/5/5?solution=maybe&shape=star", &["solution", "shape"]),
        ("/worksheet/1?count=301&per-page=3", &["1 to 300", "1, 2, 4 or 6"]),
        ("/learn?edges=0_1_2~1_2_4&vertices=A~B", &["cut short"]),
        ("/learn?edges=0_1_2~1_2", &["cut short"]),
        ("/learn/dungeon?edges=0_1_0&vertices=A~B", &["above 0"]),
        ("/learn/dungeon?edges=0_1_1&vertices=A~B~C", &["connected"]),
        ("/learn?grid=1&size=1x5&step=x", &["width", "step"]),
        ("/game/1/5/5?shape=hexagon", &["only for square"]),
        ("/maze/1/301/5?shape=circle", &["rings", "300"]),
        ("/daily/2027-02-29", &["date", "2027-02-29"]),
        ("/nowhere", &["no page", "nowhere"]),
    ] {
        let said = problems(link);
        assert!(named.iter().all(|word| said.contains(word)), "{link}: {said}");
    }
    assert!(!problems("/game/1/abc/5").contains("height"));
    assert_eq!(problems("/learn/dungeon?edges=0_1_2").matches("cut short").count(), 1);
    assert_eq!(open("/game/1/0/0").unwrap_err().nearest_address, "/game/1/10/10");
}

#[test]
fn the_nearest_address_keeps_the_parts_that_were_right() {
    for (link, nearest_address) in [
        ("/maze/77/3o/20", "/maze/77/20/20"),
        ("/maze/77/30/2o?shape=hexagon", "/maze/77/30/25?shape=hexagon"),
        ("/maze/77/400/400?shape=circle", "/maze/77/20/20?shape=circle"),
        ("/api/maze/30x20/77.png", "/maze/77/30/20"),
        ("/api/maze/30/20/77", "/maze/77/30/20"),
        ("/game/ava)./7/x?algorithm=walk", "/game/ava/7/10?algorithm=walk"),
        ("/learn?grid=5&size=0x9&step=2", "/learn?grid=5&size=6x9&step=2"),
    ] {
        assert_eq!(open(link).unwrap_err().nearest_address, nearest_address);
    }
    let advice = "Write the size as one part, 30x20: /api/maze/30x20/77";
    assert_eq!(problems("/api/maze/30/20/77"), advice);
}

#[test]
fn mazes_with_one_seed_have_different_titles() {
    let queries = ["", "?shape=hexagon", "?shape=triangle", "?shape=circle", "?algorithm=walk"];
    assert_eq!(
        queries.map(|query| open(&format!("/maze/ava/9/9{query}")).unwrap().link.title()),
        ["9 by 9", "9 by 9 hexagons", "9 by 9 triangles", "9 rings", "9 by 9 (Walk)"]
            .map(|ending| format!("Maze ava, {ending}"))
    );
}

#[test]
fn what_a_server_would_refuse_goes_after_the_hash_and_reads_the_same() {
    let site = "https://example.org/primrose";
    for letters in 6900..7000 {
        let name = "n".repeat(letters);
        let link = format!("/learn/dungeon?edges=0_1_2&vertices=A~{name}&start=A#replay=a.0f");
        let sent = short_request(site, &link);
        assert!(site.len() + sent.find('#').unwrap() < 7000 && sent.matches('#').count() == 1);
        assert_eq!(open(&sent).unwrap().link.address(), link);
        assert_eq!(sent == link, letters < 6925);
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn any_link_leads_to_a_page_whose_address_reads_back(
        link in "/(game|maze|dungeon|vault|adventure|worksheet|learn|api/maze)(/[0-9a%xé ]{0,3}){0,4}(\\?[a-z=&%0-9]{0,12})?",
    ) {
        let address = open(&link).map_or_else(|bad| bad.nearest_address, |parsed| parsed.link.address());
        let parsed = open(&address).unwrap();
        prop_assert_eq!((parsed.link.address(), parsed.needs_replacing), (address, false));
    }
}
