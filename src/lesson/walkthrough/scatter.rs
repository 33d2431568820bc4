//! Points, drawn where they lie: in a diagram if they are few, and otherwise as dots.

use super::Lesson;
use super::placement::{MOST_GROWTH, free_extent, grid_extent, grid_place};
use super::run::Run;
use crate::draw::{Path, Pen, Point, point};
use crate::graph::{Graph, Network};

const DOTS_EXTENT: Point = point(2600, 2000);
const MARGIN: f64 = 90.0;
/// Two vertices need this much between their centres to leave their edge in sight.
const CLEARANCE: f64 = 150.0;

/// A larger grid's picture would make a file of megabytes.
const MOST_GRID_DOTS: usize = 200 * 200;

/// A run on too many points to label.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scatter {
    pub extent: Point,
    pub dots: Path,
    pub tree: Path,
    pub newest: Path,
}

impl Scatter {
    pub(super) fn of(lesson: &Lesson, run: &Run, position: usize) -> Option<Self> {
        let count = lesson.graph.vertex_count();
        let (places, extent) = match lesson.spec.subject.grid_size() {
            Some(size) if count <= MOST_GRID_DOTS => {
                (&(0..count).map(|cell| grid_place(size, cell)).collect(), grid_extent(size))
            }
            _ if lesson.spec.places.len() == count => (&lesson.spec.places, DOTS_EXTENT),
            _ => return None,
        };
        let mut dots = Pen::default();
        for &place in places {
            dots.line(place, place + point(1, 0));
        }
        let taken = run.taken(position);
        let mut tree = Pen::default();
        for step in taken {
            tree.line(places[step.from], places[step.to]);
        }
        let mut newest = Pen::default();
        match taken.last() {
            None if lesson.root(run.rule).is_some() => {
                newest.line(places[lesson.start], places[lesson.start] + point(1, 0))
            }
            Some(step) if position < run.length() => {
                newest.line(places[step.from], places[step.to])
            }
            _ => {}
        }
        Some(Self { extent, dots: dots.finish(), tree: tree.finish(), newest: newest.finish() })
    }
}

/// Fits points into the graph's drawing, with their proportions kept and y upwards.
pub(crate) fn places_of_points(graph: &Network, points: &[[f64; 2]]) -> Vec<Point> {
    let bounds = |axis: usize| {
        let values = points.iter().map(|point| point[axis]);
        (values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max))
    };
    let (left, right) = bounds(0);
    let (bottom, top) = bounds(1);
    let diagram = free_extent(graph);
    let extent = diagram.unwrap_or(DOTS_EXTENT);
    let [width, height] = [extent.x, extent.y].map(|side| f64::from(side) - 2.0 * MARGIN);
    let fitting = (width / (right - left)).min(height / (top - bottom)).min(f64::MAX / 2.0);
    let closest =
        graph.edges().iter().map(|edge| edge.weight.approximately()).fold(f64::MAX, f64::min);
    let growth = if diagram.is_some() {
        (CLEARANCE / (closest * fitting)).clamp(1.0, MOST_GROWTH)
    } else {
        1.0
    };
    let scale = fitting * growth;
    let centred = |offset: f64, span: f64, room: f64| {
        MARGIN + offset * scale + (room * growth - span * scale) / 2.0
    };
    let place = |&[x, y]: &[f64; 2]| {
        Point::rounded(
            centred(x - left, right - left, width),
            centred(top - y, top - bottom, height),
        )
    };
    points.iter().map(place).collect()
}
