//! Where to draw a small graph's vertices, edges and weights so that all can be read.

mod arrange;
mod metrics;
#[cfg(test)]
mod tests;

use super::{Edge, Graph, Network, Vertex};
use crate::draw::{Path, Point, Segment, Stroke, point, sine_and_cosine};
pub(crate) use metrics::{
    LABEL_RADIUS, VERTEX_RADIUS, half_width, label_half_width, short_name, short_weight,
};

/// How far a weight's digits reach from the middle of its label.
const DIGIT_RADIUS: f64 = 15.0;
/// The distance between edges that join the same two vertices.
const PARALLEL_GAP: f64 = 62.0;
/// How far outside a vertex or a weight a tap still lands on it.
pub(crate) const TAP_MARGIN: i32 = 26;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    pub extent: Point,
    pub places: Vec<Point>,
    pub curves: Vec<Curve>,
}

/// The line of one edge.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Curve {
    pub path: Path,
    /// Where the weight goes.
    pub label: Point,
}

/// A part of a diagram that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TapTarget {
    Vertex(Vertex),
    Weight(Edge),
}

impl Layout {
    /// Lays a graph out on a page whose width over its height is `aspect`. The same graph always
    /// gets the same layout.
    pub fn automatic(graph: &Network, aspect: f64) -> Self {
        let extent = Self::extent_for(graph, aspect);
        let places =
            if is_dense(graph) { ring(graph, extent) } else { arrange::arrange(graph, extent) };
        Self::at(graph, places, extent)
    }

    /// The size of a page that has room for the graph's names and weights.
    pub fn extent_for(graph: &Network, aspect: f64) -> Point {
        let room = |vertex| 400.0 * f64::from(half_width(graph, vertex)) + 5_400.0;
        let vertices: f64 = (0..graph.vertex_count()).map(room).sum();
        let label = |edge| 375.0 * f64::from(label_half_width(graph, edge));
        let labels: f64 = (0..graph.edges().len().min(400)).map(label).sum();
        let area = (vertices + labels * if is_dense(graph) { 3.0 } else { 1.0 }).max(330_000.0);
        Point::rounded((area * aspect).sqrt(), (area / aspect).sqrt())
    }

    /// Routes the edges between vertices that are already placed.
    pub fn at(graph: &Network, places: Vec<Point>, extent: Point) -> Self {
        let mut layout = Self { extent, places, curves: Vec::new() };
        for edge in 0..graph.edges().len() {
            layout.curves.push(layout.curve(graph, edge));
        }
        layout
    }

    /// Finds the target whose outline is nearest to a spot, if any is within reach of a tap.
    pub fn nearest(
        &self,
        graph: &Network,
        spot: Point,
        targets: impl Iterator<Item = TapTarget>,
    ) -> Option<TapTarget> {
        let gap = |target: &TapTarget| {
            let (centre, half_width, radius) = match *target {
                TapTarget::Vertex(vertex) => {
                    (self.places[vertex], half_width(graph, vertex), VERTEX_RADIUS)
                }
                TapTarget::Weight(edge) => {
                    (self.curves[edge].label, label_half_width(graph, edge), LABEL_RADIUS)
                }
            };
            let straight = point(half_width - radius, 0);
            Stroke::straight(centre - straight, centre + straight).distance_to(spot) as i32 - radius
        };
        targets.min_by_key(gap).filter(|target| gap(target) <= TAP_MARGIN)
    }

    /// Routes one edge. A loop goes where there is room, and parallel edges bow apart.
    fn curve(&self, graph: &Network, edge: Edge) -> Curve {
        let [a, b] = graph.ends(edge);
        let from = self.places[a.min(b)];
        let to = self.places[a.max(b)];
        let parallel = graph.links(a).filter(|link| link.to == b);
        let earlier = parallel.clone().filter(|link| link.edge < edge).count() as f64;
        let (controls, label) = if a == b {
            // A loop is listed from both of its ends, so `earlier` counts in twos.
            let reach = self.clearest_way(graph, a).scaled(1.0 + 0.24 * earlier);
            let spread = point(reach.y, -reach.x).scaled(0.7);
            ([from + reach + spread, from + reach - spread], from + reach.scaled(0.75))
        } else {
            let widest = (parallel.count() - 1) as f64 / 2.0 * PARALLEL_GAP;
            let bow = earlier * PARALLEL_GAP - widest;
            let across = point(from.y - to.y, to.x - from.x);
            let aside = |bow: f64| across.scaled(bow / (to - from).length().max(1.0));
            // Beside the page's border, the whole bundle bows inwards.
            let middle = from.towards(to, 0.5);
            let margin = point(LABEL_RADIUS, LABEL_RADIUS);
            let is_off_page =
                |bow| !(middle + aside(bow) - margin).is_within(self.extent - margin - margin);
            let bow = match [-widest, widest].map(is_off_page) {
                [true, false] => bow + widest,
                [false, true] => bow - widest,
                _ => bow,
            };
            let aside = aside(bow);
            let label = if bow == 0.0 { self.clearest_spot(graph, edge) } else { middle + aside };
            ([1.0, 2.0].map(|third| from.towards(to, third / 3.0) + aside.scaled(4.0 / 3.0)), label)
        };
        let path = Path(vec![Segment::Move(from), Segment::Curve { controls, to }]);
        Curve { path, label }
    }

    /// The direction in which a vertex has most room for a loop, as a vector of the loop's length.
    fn clearest_way(&self, graph: &Network, vertex: Vertex) -> Point {
        let place = self.places[vertex];
        let sideways = half_width(graph, vertex) - VERTEX_RADIUS;
        let ways = [(0, -5), (0, 5), (4, -4), (-4, -4), (4, 4), (-4, 4), (5, 0), (-5, 0)];
        let ways = ways.map(|(x, y)| point(x * (32 + sideways / 4), y * 32));
        let room = |way: &Point| {
            let tip = place + way.scaled(0.9);
            let lines = graph.edges().iter().map(|edge| {
                Stroke::joining(edge.ends.map(|end| self.places[end])).distance_to(tip)
            });
            (tip.is_within(self.extent), lines.fold(f64::MAX, f64::min) as i32)
        };
        ways.into_iter().max_by_key(room).unwrap_or_default()
    }

    /// The place along an edge that is least crowded by vertices, other edges and their labels.
    fn clearest_spot(&self, graph: &Network, edge: Edge) -> Point {
        /// With more edges than this no spot is clear, and looking would be slow.
        const MOST_EDGES: usize = 200;
        let line = |edge| Stroke::joining(graph.ends(edge).map(|end| self.places[end]));
        let Stroke { from, to, .. } = line(edge);
        let reach = label_half_width(graph, edge);
        // Vertices and labels are both pills. So the gap between two is measured from a level line
        // through the vertex, as long as the straight parts of both together.
        let spine = |(vertex, &place): (Vertex, &Point)| {
            let straight =
                point(half_width(graph, vertex) - VERTEX_RADIUS + reach - LABEL_RADIUS, 0);
            Stroke::straight(place - straight, place + straight)
        };
        let spines: Vec<_> = self.places.iter().enumerate().map(spine).collect();
        let radius = f64::from(reach);
        let crowding = |spot: Point| {
            let mut crowding = (spot - from.towards(to, 0.5)).length() / 16.0;
            let mut keep_clear = |clear: f64, distance: f64, weight: f64| {
                crowding += weight * (clear - distance).max(0.0)
            };
            for &spine in &spines {
                let distance = spine.distance_to(spot) - f64::from(VERTEX_RADIUS);
                keep_clear(f64::from(LABEL_RADIUS + 6), distance, 4.0);
                // Nearer still, the vertex hides digits, and the weight reads as another.
                keep_clear(DIGIT_RADIUS, distance, 60.0);
            }
            for other in (0..graph.edges().len()).filter(|&other| other != edge) {
                keep_clear(radius + 12.0, line(other).distance_to(spot), 2.0);
                if let Some(curve) = self.curves.get(other) {
                    keep_clear(2.0 * radius + 6.0, (spot - curve.label).length(), 4.0);
                }
            }
            (crowding * 16.0) as i32
        };
        let shares = if graph.edges().len() > MOST_EDGES { 20..=20 } else { 4..=36 };
        let spots = shares.map(|share| from.towards(to, f64::from(share) / 40.0));
        spots.min_by_key(|&spot| crowding(spot)).unwrap_or(from)
    }
}

/// Whether a graph has too many edges to untangle, as a full table of distances has.
fn is_dense(graph: &Network) -> bool {
    let vertices = graph.vertex_count();
    let edges = graph.edges().len();
    vertices > 4
        && (edges > 3 * vertices || 5 * edges >= 2 * vertices * (vertices - 1) && edges > 9)
}

/// Places the vertices on a ring, where at least no edge passes behind a vertex.
fn ring(graph: &Network, extent: Point) -> Vec<Point> {
    let count = graph.vertex_count();
    let widest = (0..count).map(|vertex| half_width(graph, vertex)).max().unwrap_or(0);
    let radii = extent.scaled(0.5) - point(widest + 18, VERTEX_RADIUS + 18);
    let place = |vertex: usize| {
        let (sine, cosine) = sine_and_cosine(vertex, count);
        extent.scaled(0.5) + Point::rounded(sine * f64::from(radii.x), -cosine * f64::from(radii.y))
    };
    (0..count).map(place).collect()
}
