//! The drawn walls are read back from the picture, and held to the maze's passages.

use proptest::prelude::*;

use crate::choice::Choice;
use crate::draw::{Segment, Stroke};
use crate::maze::geometry::Beyond;
use crate::maze::outline::BuiltInOutline;
use crate::maze::render::Picture;
use crate::maze::{Level, Maze, Shape, Stages, Style};
use crate::testing::{any_plan, seeded};

const SHAPES: [Shape; 3] = [Shape::Square, Shape::Hexagon, Shape::Triangle];

fn figure_maze(figure: BuiltInOutline, shape: Shape, level: Level, seed: u32) -> Maze {
    let spec = level.sized_preset(seed.into(), shape, true);
    spec.with(Stages::default().with_outline(figure.into())).unwrap().grow()
}

fn drawn_walls(maze: &Maze) -> Vec<Stroke> {
    let layers: Vec<_> = Picture::new(maze, Style::default()).body().collect();
    let walls = layers.iter().filter(|layer| layer.name == "walls");
    let segments = walls.flat_map(|layer| layer.path.segments());
    let lines = segments.filter(|(_, segment)| !matches!(segment, Segment::Move(_)));
    lines.map(|(from, segment)| Stroke::straight(from, segment.end())).collect()
}

/// Straight walls are drawn as one line, so two lines may meet or cross at a corner of a cell.
fn meet_at_a_corner(maze: &Maze, a: Stroke, b: Stroke) -> bool {
    let is_on_both = |spot| a.distance_to(spot).max(b.distance_to(spot)) <= 4.0;
    let mut is_found = false;
    for cell in 0..maze.cell_count() {
        maze.geometry().for_each_stroke(cell, |stroke, _| is_found |= is_on_both(stroke.from));
    }
    is_found
}

fn is_within_steps(maze: &Maze, from: usize, to: usize, steps: usize) -> bool {
    from == to
        || (steps > 0
            && maze.neighbours(from).any(|next| is_within_steps(maze, next, to, steps - 1)))
}

fn assert_sound(maze: &Maze) {
    let grid = maze.grid();
    let geometry = maze.geometry();
    let walls = drawn_walls(maze);
    let clearance = |spot| walls.iter().map(|wall| wall.distance_to(spot)).fold(f64::MAX, f64::min);
    for (index, &wall) in walls.iter().enumerate() {
        let crossing = walls[index + 1..]
            .iter()
            .find(|&&other| wall.crosses(other) && !meet_at_a_corner(maze, wall, other));
        assert_eq!(crossing, None, "{wall:?} in {maze:?}");
    }
    for cell in (0..maze.cell_count()).filter(|&cell| maze.distance(cell).is_some()) {
        let centre = geometry.centre(cell);
        let (side, _) = grid.sides(cell)[0];
        // Cells that touch only at a corner are parted by a wall, unless passages lead round it.
        for other in (cell + 1..maze.cell_count()).filter(|&other| maze.distance(other).is_some()) {
            let line = Stroke::straight(centre, geometry.centre(other));
            if line.heading().length() < 160.0 && !is_within_steps(maze, cell, other, 5) {
                let touches = |wall: &Stroke| {
                    wall.crosses(line)
                        || line.distance_to(wall.from).min(line.distance_to(wall.to)) < 2.0
                };
                assert!(walls.iter().any(touches), "{cell} and {other} in {maze:?}");
            }
        }
        assert_eq!(geometry.cell_at(centre), Some(cell), "{maze:?}");
        assert!(
            clearance(centre) >= 0.48 * side.distance_to(grid.centre(cell)),
            "{cell} in {maze:?}"
        );
        geometry.for_each_stroke(cell, |stroke, beyond| {
            let is_open = matches!(beyond, Beyond::Neighbour(link) if maze.is_open(link.edge))
                || geometry.openings().contains(&Some(stroke));
            let usual = side.heading().length();
            if is_open {
                assert!(stroke.heading().length() >= usual / 2.0, "{cell} in {maze:?}");
                assert!(clearance(stroke.middle()) >= usual / 5.0, "{cell} in {maze:?}");
                let way = Stroke::straight(centre, stroke.middle());
                assert!(!walls.iter().any(|wall| wall.crosses(way)), "{cell} in {maze:?}");
            } else if beyond != Beyond::Seam {
                let is_drawn = |wall: &Stroke| wall.distance_to(stroke.middle()) < 5.0;
                assert!(walls.iter().any(is_drawn), "{cell} in {maze:?}");
            }
        });
    }
}

#[test]
fn every_figure_keeps_its_passages_in_every_shape_at_every_level() {
    let mut seed = 0;
    for &figure in BuiltInOutline::ALL {
        for shape in SHAPES {
            for &level in Level::ALL {
                seed += 1;
                assert_sound(&figure_maze(figure, shape, level, seed));
            }
        }
    }
}

#[test]
fn most_of_the_outer_wall_lies_on_the_figure() {
    for &figure in BuiltInOutline::ALL {
        let maze = figure_maze(figure, Shape::Square, Level::Easy, 1);
        let rings = figure.rings(maze.spec().size);
        let curve: Vec<_> = rings
            .iter()
            .flat_map(|ring| ring.windows(2))
            .map(|it| Stroke::straight(it[0], it[1]))
            .collect();
        let mut near = 0.0;
        let mut whole = 0.0;
        for cell in 0..maze.cell_count() {
            maze.geometry().for_each_stroke(cell, |stroke, beyond| {
                let length =
                    if beyond == Beyond::Outside { stroke.heading().length() } else { 0.0 };
                whole += length;
                if curve.iter().any(|piece| piece.distance_to(stroke.middle()) < 10.0) {
                    near += length;
                }
            });
        }
        assert!(near > 0.75 * whole, "{figure:?}: {}", near / whole);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_mask_keeps_its_passages(plan in any_plan().prop_filter("a mask", |plan| plan.stages().outline.is_some())) {
        assert_sound(&plan.grow());
    }
}
