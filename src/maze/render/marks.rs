//! The start and the finish: gaps in the outer wall, arrows through them, a dot and a star.

use crate::draw::{Bend, Path, Pen, Point, Stroke, point};
use crate::maze::shape::CELL;
use crate::maze::{Cell, Maze};

/// The start's highest outer side and the finish's lowest, for those that are on the border.
pub(super) fn openings(maze: &Maze) -> [Option<Stroke>; 2] {
    let outer_side = |cell: Cell, downwards: i32| {
        let sides = maze.grid().sides(cell).into_iter();
        let outer = sides.filter_map(|(side, across)| across.is_none().then_some(side));
        outer.max_by_key(|side| side.middle().y * downwards)
    };
    [outer_side(maze.start(), -1), outer_side(maze.finish(), 1)]
}

/// A path to fill. The arrows stand in the margin, so they stay visible beside a huge maze.
pub(super) fn marks(maze: &Maze, margin: i32) -> Path {
    let mut pen = Pen::default();
    let [way_in, way_out] = openings(maze);
    for (opening, tail, tip) in [(way_in, 0.8, 0.15), (way_out, 0.2, 0.85)] {
        let Some(side) = opening else { continue };
        let along = side.heading().scaled(f64::from(margin) / side.heading().length());
        let outside = |share: f64| side.middle() + point(along.y, -along.x).scaled(share);
        arrow(&mut pen, outside(tail), outside(tip));
    }
    dot(&mut pen, maze.grid().centre(maze.start()));
    star(&mut pen, maze.grid().centre(maze.finish()));
    pen.finish()
}

fn arrow(pen: &mut Pen, tail: Point, tip: Point) {
    let sideways = point(tail.y - tip.y, tip.x - tail.x);
    let outline = [
        (0.0, 0.1),
        (0.45, 0.1),
        (0.45, 0.36),
        (1.0, 0.0),
        (0.45, -0.36),
        (0.45, -0.1),
        (0.0, -0.1),
    ];
    pen.polygon(&outline.map(|(along, aside)| tail.towards(tip, along) + sideways.scaled(aside)));
}

fn dot(pen: &mut Pen, centre: Point) {
    let radius = CELL / 5;
    let (from, to) = (centre - point(radius, 0), centre + point(radius, 0));
    let bend = Bend::Arc { radius, clockwise: true };
    pen.stroke(Stroke { from, to, bend });
    pen.stroke(Stroke { from: to, to: from, bend });
}

fn star(pen: &mut Pen, centre: Point) {
    let right = [(0, -32), (8, -11), (30, -10), (13, 4), (19, 26), (0, 14)];
    let left = right[1..5].iter().rev().map(|&(x, y)| (-x, y));
    let corners: Vec<_> =
        right.into_iter().chain(left).map(|(x, y)| centre + point(x, y)).collect();
    pen.polygon(&corners);
}
