//! Links with an outline, a mask, loops or ends.

use proptest::prelude::*;

use crate::app::link::{self, AnyLink, PageLink, PictureLink};
use crate::app::starting_points::more_like;
use crate::maze::outline::{BuiltInOutline, Mask};
use crate::maze::{Algorithm, Level, Shape, Stages, Style};
use crate::print::{Paper, Worksheet};
use crate::testing::{any_plan, seeded, spec};

fn problem(address: &str) -> (String, String) {
    let bad = link::read::<AnyLink>(address, 0.into()).unwrap_err();
    assert!(link::read::<AnyLink>(&bad.nearest_address, 0.into()).is_ok());
    (bad.problems[0].to_string(), bad.nearest_address)
}

fn link_to(mask: Mask) -> String {
    let spec = spec(1, mask.size.shape(), mask.size.width(), mask.size.height(), Algorithm::Prim);
    PictureLink::plain(spec.with(Stages::default().with_outline(mask.into())).unwrap()).address()
}

fn heart(side: usize) -> Mask {
    BuiltInOutline::Heart.mask(spec(1, Shape::Square, side, side, Algorithm::Prim).size)
}

#[test]
fn a_mask_is_written_compactly_and_the_same_for_ever() {
    assert_eq!(link_to(heart(12)), "/maze/1/12/12?mask=IEIRkmklRECh1Z1JQvNg.0cc882f2");
    assert!(link_to(heart(200)).len() < 900);
}

include!("../../../tests/golden/fingerprint.rs");

/// A golden test, which is here because only a link can spell a mask.
#[test]
fn mazes_and_books_in_a_mask_stay_the_same() {
    let row = |address: &str| {
        let mazes = match link::read_own::<Worksheet>(address) {
            Ok(book) => book.series.mazes().into_iter().map(|rated| rated.maze).collect(),
            Err(_) => vec![link::read_own::<PictureLink>(address).unwrap().plan.grow()],
        };
        let numbers = mazes.iter().flat_map(|it| [it.solution(), it.passages().concat()]);
        format!("{address}\t{}", fingerprint(numbers.flatten()))
    };
    let pinned: Vec<_> = include_str!("../../../tests/golden/masks.tsv").lines().skip(1).collect();
    let addresses = pinned.iter().map(|line| line.split_once('\t').unwrap().0);
    assert_eq!(addresses.map(row).collect::<Vec<_>>(), pinned);
}

#[test]
fn a_mask_that_is_cut_short_is_never_another_maze() {
    let address = link_to(heart(12));
    for end in address.find("mask=").unwrap() + 6..address.len() {
        assert!(problem(&address[..end]).0.contains("garbled or cut short"));
    }
    assert!(link::read::<AnyLink>(&(address + ")."), 0.into()).is_ok());
}

#[test]
fn a_wrong_stage_is_named_and_the_rest_are_kept() {
    let mask = link_to(heart(12));
    for (address, cause, nearest_address) in [
        ("/maze/1/9/9?outline=blob&loops=5", "heart", "/maze/1/9/9?loops=5"),
        (
            "/maze/1/9/9?outline=cat&shape=circle&loops=5",
            "circle",
            "/maze/1/9/9?shape=circle&loops=5",
        ),
        ("/maze/1/9/9?outline=cat&ends=0-80", "two different cells", "/maze/1/9/9?outline=cat"),
        ("/game/1/9/9?loops=101&keys=1", "0 to 100", "/game/1/9/9?keys=1"),
        ("/maze/1/9/9?wall=0&marks=bee", "2 to 50", "/maze/1/9/9?marks=bee"),
        ("/worksheet/1?ends=0-5&outline=cat", "two cells", "/worksheet/1?outline=cat"),
        ("/worksheet/1?outline=mixed&shape=circle", "circle", "/worksheet/1?shape=circle"),
        ("/worksheet/1?difficulty=hard&to=easy", "only rise", "/worksheet/1?difficulty=hard"),
        (&mask.replace("/12/12", "/12/30"), "12 by 12", &mask),
        (&format!("{mask}&outline=cat"), "not both", &mask),
    ] {
        let (said, offered) = problem(address);
        assert!(said.contains(cause), "{said}");
        assert_eq!(offered, nearest_address);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_plan_comes_back_from_its_links(plan in any_plan()) {
        let worksheet = more_like(&plan, Level::Easy, Style::default(), Paper::Letter);
        prop_assert_eq!(link::read::<Worksheet>(&worksheet.address(), 0.into()).unwrap().link, worksheet);
        let picture = PictureLink::plain(plan);
        prop_assert_eq!(link::read::<PictureLink>(&picture.address(), 0.into()).unwrap().link, picture);
    }
}

#[test]
fn a_hidden_picture_is_shared_as_the_same_maze_without_its_name() {
    let link: PictureLink = link::read_own("/maze/7/17/17?outline=duck&reveal=1&design=1").unwrap();
    let shared = link.to_solve();
    for words in [shared.address(), link.title(), link.heading(), link.file_name("pdf")] {
        assert!(!words.contains("duck") && !words.contains("design"), "{words}");
    }
    let opened: PictureLink = link::read_own(&shared.address()).unwrap();
    assert_eq!(opened.plan.grow().passages(), link.plan.grow().passages());

    let flower: PictureLink = link::read_own("/maze/7/17/17?outline=flower&reveal=1").unwrap();
    assert_eq!(opened.plan.with_next_secret(), flower.plan);
}

#[test]
fn a_wrong_link_is_told_its_own_mistake_and_offered_the_maze_that_it_meant() {
    for (address, mistake, nearest) in [
        (
            "/api/maze/77/30x20",
            "Write the size before the seed: /api/maze/30x20/77",
            "/maze/77/30/20",
        ),
        ("/maze/77/30x20", "Write the size as two parts, 30/20: /maze/77/30/20", "/maze/77/30/20"),
        ("/game/77/30x20", "Write the size as two parts, 30/20: /game/77/30/20", "/game/77/30/20"),
        ("/api/mazes/30x20/77", "There is no page called “api/mazes”.", "/maze/77/30/20"),
        (
            "/maze/7/17/17?outline=duck&reveal=1&loops=5",
            "A hidden picture cannot have loops",
            "/maze/7/17/17?outline=duck&reveal=1",
        ),
        ("/maze/7/17/17?reveal=1", "A hidden picture needs an outline", "/maze/7/17/17"),
    ] {
        let bad = link::read::<AnyLink>(address, 0.into()).unwrap_err();
        assert!(bad.problems.len() == 1 && bad.problems[0].message.starts_with(mistake), "{bad:?}");
        assert_eq!(bad.nearest_address, nearest);
    }
}
