use proptest::prelude::*;

use super::*;
use crate::app::link::{self, PageLink};
use crate::choice::Choice;
use crate::draw::point;
use crate::maze::outline::font::draw;
use crate::maze::outline::{Brush, BuiltInOutline, Mask};
use crate::maze::{Ends, Level, Shape};
use crate::testing::seeded;

fn after(address: &str, edits: impl IntoIterator<Item = PictureEdit>) -> PictureForm {
    let mut form = PictureForm::of(link::read(address, 0.into()).unwrap().link, draw);
    for edit in edits {
        form.edit(edit);
    }
    form
}

#[test]
fn a_refused_field_keeps_its_text_and_leaves_the_picture_as_it_was() {
    let edits = [
        PictureEdit::Maze(MazeEdit::Width("8".into())),
        PictureEdit::Maze(MazeEdit::Height("0".into())),
        PictureEdit::Scale("big".into()),
        PictureEdit::Solution(true),
    ];
    let form = after("/maze/42/4/3", edits);
    assert_eq!(form.link.address(), "/maze/42/8/3?solution=1");
    assert_eq!((form.maze().height.as_str(), form.scale_problem().is_some()), ("0", true));
}

#[test]
fn shapes_keep_the_seed_and_lead_back_to_the_same_maze() {
    for address in ["/maze/ava/11/11", "/maze/ava/20/28", "/maze/ava/14/14"] {
        let mut form = after(address, []);
        for shape in [Shape::Triangle, Shape::Circle, Shape::Hexagon, Shape::Square] {
            form.edit(PictureEdit::Shape(shape));
            assert_eq!(form.maze().seed, "ava");
        }
        assert_eq!(form.link.address(), address);
    }
}

#[test]
fn a_level_that_needs_another_seed_says_so_and_leads_back() {
    let mut remarks = 0;
    for address in (0..30).map(|seed| format!("/maze/{seed}/11/11")) {
        let mut form = after(&address, [PictureEdit::Level(Level::First)]);
        assert_eq!(
            form.seed_remark().is_some(),
            !address.contains(&format!("/maze/{}/", form.link.plan.spec().seed))
        );
        remarks += usize::from(form.seed_remark().is_some());
        form.edit(PictureEdit::Level(Level::Easy));
        assert_eq!((form.link.address(), form.seed_remark()), (address, None));
    }
    assert!(remarks > 0);
}

#[test]
fn a_preset_keeps_its_level_in_another_shape() {
    let edits = [PictureEdit::Level(Level::Hard), PictureEdit::Shape(Shape::Circle)];
    let form = after("/maze/42/4/3", edits);
    assert_eq!(
        (form.level(), form.link.plan.spec().size.shape()),
        (Some(Level::Hard), Shape::Circle)
    );
}

fn choose(source: OutlineSource) -> PictureEdit {
    PictureEdit::Outline(OutlineEdit::Choose(source))
}

fn write(text: &str) -> [PictureEdit; 2] {
    [choose(OutlineSource::Text), PictureEdit::Outline(OutlineEdit::Text(text.into(), draw))]
}

#[test]
fn choosing_a_source_that_is_still_empty_leaves_the_outline_on_show() {
    let cat = after("/maze/1/25/25?outline=cat", [PictureEdit::StartPainting]).link.address();
    assert!(cat.contains("mask="));
    let figure = || choose(OutlineSource::Figure(BuiltInOutline::ALL[0]));
    for edits in [
        vec![choose(OutlineSource::Picture)],
        vec![choose(OutlineSource::Text), choose(OutlineSource::Picture)],
        vec![figure(), choose(OutlineSource::Picture)],
    ] {
        assert_eq!(after(&cat, edits).link.address(), cat);
    }
}

#[test]
fn a_figure_gets_a_size_that_it_can_be_recognised_at_and_keeps_its_level() {
    for (from, to) in [
        ("/maze/1/4/3", "/maze/1/25/25?outline=cat"),
        ("/maze/1/60/40", "/maze/1/60/40?outline=cat"),
        ("/maze/1/11/11", "/maze/1/17/17?outline=cat"),
        ("/maze/1/30/30?shape=circle", "/maze/1/25/25?outline=cat"),
    ] {
        assert_eq!(
            after(from, [choose(OutlineSource::Figure(BuiltInOutline::Cat))]).link.address(),
            to
        );
    }
    let back = after("/maze/1/17/17?outline=cat", [choose(OutlineSource::Nothing)]);
    assert_eq!(back.link.address(), "/maze/1/11/11");
}

#[test]
fn a_circle_says_that_it_took_the_outline_off() {
    let mut form = after("/maze/1/17/17?outline=cat", [PictureEdit::Shape(Shape::Circle)]);
    assert_eq!(form.link.address(), "/maze/1/7/7?shape=circle");
    assert!(form.outline_remark().unwrap().starts_with("A circle cannot have an outline"));
    form.edit(PictureEdit::Shape(Shape::Circle));
    assert_eq!(form.outline_remark(), None);
}

#[test]
fn a_name_keeps_its_cells_on_a_device_with_another_font() {
    let made = after("/maze/1/20/25", write("Mia")).link;
    let mut form = PictureForm::of(made.clone(), |_| draw("X"));
    form.edit(PictureEdit::Maze(MazeEdit::Seed("2".into())));
    form.edit(PictureEdit::Stage(StageEdit::Wall(20)));
    assert_eq!(form.link.plan, made.plan.with_seed(2.into()));
    assert_eq!((form.outline.source, form.outline.text.as_str()), (OutlineSource::Text, "Mia"));
}

#[test]
fn what_is_refused_leaves_the_last_maze_and_can_be_put_right() {
    let mut form = after("/maze/1/20/25", write("Mia"));
    let before = form.link.clone();
    for edit in write("Much too long a name") {
        form.edit(edit);
    }
    assert_eq!((form.problem().is_some(), &form.link), (true, &before));
    form.edit(choose(OutlineSource::Figure(BuiltInOutline::Star)));
    form.edit(PictureEdit::Maze(MazeEdit::Width("3".into())));
    assert!(form.mending.clone().unwrap_err().message.contains("8 cells each way"));
    form.edit(PictureEdit::Maze(MazeEdit::Width("30".into())));
    assert!(form.problem().is_none() && form.link.text.is_empty());
}

#[test]
fn a_painting_survives_resizing_and_a_look_at_another_outline() {
    let mut form = after("/maze/1/25/25?outline=heart", [PictureEdit::StartPainting]);
    let brush = Brush { erases: true, width: 3 };
    let holed = form.stencil().painted(point(1250, 1250), point(1250, 1250), brush);
    form.edit(PictureEdit::Outline(OutlineEdit::Paint(holed.clone())));
    for width in ["2", "", "25"] {
        form.edit(PictureEdit::Maze(MazeEdit::Width(width.into())));
    }
    assert_eq!(form.stencil(), holed);

    form.edit(choose(OutlineSource::Figure(BuiltInOutline::Star)));
    form.edit(PictureEdit::StartPainting);
    form.edit(PictureEdit::Outline(OutlineEdit::UndoPaint));
    assert_eq!(form.stencil(), holed);
}

#[test]
fn a_figure_that_is_not_painted_on_stays_a_figure() {
    let cat = "/maze/1/25/25?outline=cat";
    assert_eq!(
        after(cat, [PictureEdit::StartPainting, PictureEdit::StopPainting]).link.address(),
        cat
    );
}

#[test]
fn painting_nothing_leaves_a_plain_maze() {
    let form = after("/maze/1/20/25", [PictureEdit::StartPainting, PictureEdit::StopPainting]);
    assert_eq!((form.problem().is_some(), form.link.address()), (false, "/maze/1/20/25".into()));
}

#[test]
fn picked_ends_outlast_a_new_seed_but_not_a_new_size() {
    let mut form = after("/maze/1/9/9?ends=3-80", [PictureEdit::Maze(MazeEdit::Seed("2".into()))]);
    assert_eq!(form.link.address(), "/maze/2/9/9?ends=3-80");
    form.edit(PictureEdit::Maze(MazeEdit::Width("4".into())));
    assert_eq!(form.link.address(), "/maze/2/4/9");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_is_tried_the_link_can_be_read_back(taps in prop::collection::vec((0..9u8, 0..20usize), 0..14)) {
        let mut form = after("/maze/1/20/25", []);
        let sources = [OutlineSource::Nothing, OutlineSource::Text, OutlineSource::Picture, OutlineSource::Figure(BuiltInOutline::Boat)];
        for (control, which) in taps {
            form.edit(match control {
                0 => PictureEdit::Level(Level::ALL[which % 5]),
                1 => PictureEdit::Shape(Shape::ALL[which % 4]),
                2 => choose(sources[which % 4]),
                3 => PictureEdit::Outline(OutlineEdit::Text(["", "Jo"][which % 2].into(), draw)),
                4 => PictureEdit::Maze(MazeEdit::Width(["", "2", "9", "201"][which % 4].into())),
                5 => PictureEdit::StartPainting,
                6 => PictureEdit::Outline(OutlineEdit::UndoPaint),
                7 => PictureEdit::Outline(OutlineEdit::Picture(draw("O").unwrap())),
                _ => PictureEdit::Stage(StageEdit::Ends(Ends::Picked([0, which + 1]))),
            });
            prop_assert_eq!(&after(&form.link.address(), []).link, &form.link);
            prop_assert!(Mask::check(form.stencil().size).is_ok());
        }
    }
}

#[test]
fn a_pressed_level_is_the_rating_or_the_difference_is_explained() {
    let mut agreements = 0;
    for (seed, &figure) in BuiltInOutline::ALL.iter().enumerate() {
        for &level in &Level::ALL[..3] {
            let edits = [
                PictureEdit::Outline(OutlineEdit::Choose(OutlineSource::Figure(figure))),
                PictureEdit::Level(level),
            ];
            let form = after(&format!("/maze/{seed}/20/25"), edits);
            let sentence =
                form.rating_sentence(crate::maze::Difficulty::of(&form.link.plan.grow()));
            let agrees = sentence.starts_with(level.label());
            assert_eq!(sentence.contains("It has the size for"), !agrees, "{sentence}");
            agreements += usize::from(agrees);
        }
    }
    assert!(agreements >= 36, "{agreements} of 48");
}

#[test]
fn hiding_a_picture_sets_other_options_aside_and_showing_it_brings_them_back() {
    let address = "/maze/7/25/25?algorithm=wilson&outline=duck&loops=20&ends=longest";
    let mut form = after(address, [PictureEdit::Reveal(true)]);
    assert_eq!(form.link.address(), "/maze/7/25/25?outline=duck&reveal=1");
    assert_eq!(form.level(), Some(Level::Medium));
    form.edit(PictureEdit::Reveal(false));
    assert_eq!(form.link.address(), address);
}

#[test]
fn a_name_is_hidden_as_soon_as_it_is_typed_and_names_its_file_only_when_it_is_not() {
    let typing = PictureEdit::Outline(OutlineEdit::Text("Mia".into(), draw));
    let mut form = after("/maze/7/20/25?ask-name=1&hide=1", [typing]);
    assert!(form.is_designing() && form.link.file_name("svg").ends_with("-hidden.svg"));
    form.edit(PictureEdit::Reveal(false));
    assert!(form.link.file_name("svg").ends_with("-mia.svg"));
}
