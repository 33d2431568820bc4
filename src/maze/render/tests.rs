use proptest::prelude::*;

use super::*;
use crate::draw::{Point, point};
use crate::testing::{any_plan, prim_maze, seeded};

#[test]
fn ascii_shows_the_openings_and_the_route() {
    let text = prim_maze(42, 4, 3).render(Format::Ascii, Style::default().with_solution(true));
    let expected = "\
+   +---+---+---+
| S |           |
+   +   +---+---+
| *   *   *   * |
+---+   +---+   +
|       | F   * |
+---+---+   +---+
";
    assert_eq!(text.unwrap(), expected);
}

#[test]
fn box_drawing_joins_its_walls() {
    let expected = "\
╷   ┌───────────┐
│ S │           │
│   ╵   ╶───────┤
│               │
├───╴   ┌───╴   │
│       │ F     │
└───────┘   ╶───┘
";
    assert_eq!(prim_maze(42, 4, 3).render(Format::BoxDrawing, Style::default()).unwrap(), expected);
}

#[test]
fn svg_merges_walls_and_keeps_the_solution_apart() {
    let maze = prim_maze(42, 4, 3);
    let plain = maze.render(Format::Svg, Style::default()).unwrap();
    assert!(plain.contains(r#"width="150" height="125""#), "{plain}");
    assert!(plain.contains("M0 0v300") && plain.contains("M100 0h300"), "{plain}");
    assert!(!plain.contains("solution") && !plain.contains("style"));

    let solved = maze.render(Format::Svg, Style::default().with_solution(true)).unwrap();
    let group = solved.split_once(r#"<g id="solution">"#).unwrap().1;
    assert!(group.split_once("</g>").unwrap().0.contains("M50 50v100h300v100h-100"));
}

/// The strokes of path data: their ends, and the radius of those that are arcs.
fn read_path(path: &str) -> Vec<(Point, Point, Option<f64>)> {
    let commands = path.matches(char::is_alphabetic);
    let arguments = path.split(char::is_alphabetic).skip(1);
    let mut at = point(0, 0);
    let mut strokes = Vec::new();
    for (command, arguments) in commands.zip(arguments) {
        let numbers: Vec<i32> = arguments.split(' ').map(|n| n.parse().unwrap()).collect();
        let (to, radius) = match (command, &numbers[..]) {
            ("M", &[x, y]) => {
                at = point(x, y);
                continue;
            }
            ("h", &[x]) => (at + point(x, 0), None),
            ("v", &[y]) => (at + point(0, y), None),
            ("l", &[x, y]) => (at + point(x, y), None),
            ("a", &[radius, .., x, y]) => (at + point(x, y), Some(f64::from(radius))),
            _ => panic!("unexpected {command}{arguments}"),
        };
        strokes.push((at, to, radius));
        at = to;
    }
    strokes
}

/// Whether `spot` lies on a stroke, given that arcs are centred on `pole`.
fn lies_on(spot: Point, &(from, to, radius): &(Point, Point, Option<f64>), pole: Point) -> bool {
    let off_line = match radius {
        None => (to - from).cross(spot - from) / (to - from).length(),
        Some(radius) => (spot - pole).length() - radius,
    };
    off_line.abs() < 3.0 && (spot - from).dot(spot - to) <= 0.0
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_walls_drawn_are_exactly_the_edges_not_carved(
        // The tests of smoothing hold an outline's walls to the same.
        plan in any_plan().prop_filter("on its grid", |plan| plan.stages().cutting_outline().is_none()),
    ) {
        let maze = plan.grow();
        let picture = Picture::new(&maze, Style::default());
        let walls = picture.body().filter(|layer| layer.name == "walls");
        let strokes: Vec<_> = walls.flat_map(|layer| read_path(&layer.path.to_string())).collect();
        let pole = maze.grid().extent().scaled(0.5);
        let mut gaps = Vec::new();
        for cell in (0..maze.cell_count()).filter(|&cell| maze.distance(cell).is_some()) {
            for (side, across) in maze.grid().sides(cell) {
                let covers = |stroke: &&(Point, Point, Option<f64>)| {
                    stroke.2.is_some() == (side.bend != crate::draw::Bend::Straight)
                        && lies_on(side.from, stroke, pole)
                        && lies_on(side.to, stroke, pole)
                };
                let times_drawn = strokes.iter().filter(covers).count();
                match across {
                    Some(link) => prop_assert_eq!(times_drawn, usize::from(!maze.is_open(link.edge))),
                    None if times_drawn == 0 => gaps.push(cell),
                    None => prop_assert_eq!(times_drawn, 1),
                }
            }
        }
        let mut ends = vec![maze.start(), maze.finish()];
        ends.retain(|&cell| maze.grid().is_on_border(cell));
        ends.sort();
        prop_assert_eq!(gaps, ends);
    }

    #[test]
    fn pictures_are_in_the_frame_and_off_the_maze_unless_an_end_is_inside_it(plan in any_plan()) {
        let maze = plan.grow();
        let frame = Picture::new(&maze, Style::default().with_marks(Marks::Mouse)).frame();
        let places = end_marks::EndMarks::new(&maze, Marks::Mouse, 100).characters();
        prop_assert_eq!(places.len(), 2);
        for ((_, place), opening) in places.into_iter().zip(maze.openings()) {
            prop_assert!(frame.holds(place.corner) && frame.holds(place.far_corner()));
            let covered = (0..maze.cell_count()).filter(|&cell| place.holds(maze.geometry().centre(cell)));
            prop_assert_eq!(covered.count(), usize::from(opening.is_none()));
        }
    }
}

#[test]
fn all_art_is_read_as_svgtypes_reads_it() {
    use svgtypes::PathSegment::{CurveTo, LineTo, MoveTo};

    use crate::choice::Choice;
    use crate::draw::{Path, Segment, point};
    use crate::maze::outline::BuiltInOutline;

    let characters = Marks::ALL.iter().filter_map(|marks| marks.characters()).flatten();
    let paths = characters.flat_map(|Character(file)| file.split(" d=\"").skip(1));
    let outlines = BuiltInOutline::ALL.iter().map(|outline| outline.art());
    for art in paths.filter_map(|rest| rest.split('"').next()).chain(outlines) {
        let at = |x: f64, y: f64| point(x as i32, y as i32);
        let expected = svgtypes::PathParser::from(art).map(|segment| match segment.unwrap() {
            MoveTo { abs: true, x, y } => Segment::Move(at(x, y)),
            LineTo { abs: true, x, y } => Segment::Line(at(x, y)),
            CurveTo { abs: true, x1, y1, x2, y2, x, y } => {
                Segment::Curve { controls: [at(x1, y1), at(x2, y2)], to: at(x, y) }
            }
            other => panic!("art may not use {other:?}"),
        });
        assert_eq!(Path::of_art(art, |spot| spot), Path(expected.collect()), "{art}");
    }
}

#[test]
#[should_panic(expected = "art has only whole numbers")]
fn a_bad_number_in_art_is_never_dropped() {
    crate::draw::Path::of_art("M0 0L1.5 2 3.5 4", |spot| spot);
}
