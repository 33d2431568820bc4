//! Places vertices in two stages. Springs first match distances on the page to distances in the
//! graph; then each vertex in turn tries nearby spots, to undo crossings and near misses.

use super::metrics::{LABEL_RADIUS, VERTEX_RADIUS, half_width, label_half_width};
use crate::Seed;
use crate::draw::{Frame, Point, Stroke, point};
use crate::graph::{Graph, Network, Vertex};
use crate::seed::Stream;

const SPRING_ROUNDS: usize = 30;
const UNTANGLING_ROUNDS: usize = 30;
/// How many spots a vertex tries in each round of untangling.
const TRIES: usize = 10;
/// The layout is the best of up to this many fresh starts.
const MOST_ATTEMPTS: usize = 10;
/// Caps the pairs compared while untangling, so that dense graphs appear at once too.
const MOST_COMPARISONS: usize = 12_000_000;

pub(super) fn arrange(graph: &Network, extent: Point) -> Vec<Point> {
    let count = graph.vertex_count();
    let edges = graph.edges().len();
    let affordable_rounds =
        MOST_COMPARISONS / (TRIES * (2 * edges + count) * (edges + count)).max(1);
    let hops = hops(graph);
    let mut stream = Seed::from(0).stream();
    let half_widths: Vec<_> = (0..count).map(|vertex| half_width(graph, vertex)).collect();
    let widest_label = (0..edges).map(|edge| label_half_width(graph, edge)).max();
    let label_stretch = widest_label.map_or(0, |half| 2 * (half - LABEL_RADIUS));
    let mut least_cost = f64::MAX;
    let mut best_places = Vec::new();
    for _ in 0..(affordable_rounds / UNTANGLING_ROUNDS).clamp(1, MOST_ATTEMPTS) {
        let mut arrangement = Arrangement {
            graph,
            extent,
            half_widths: &half_widths,
            label_stretch,
            places: Vec::new(),
        };
        arrangement.spread(&hops, &mut stream);
        let cost = arrangement.untangle(affordable_rounds.clamp(1, UNTANGLING_ROUNDS), &mut stream);
        if cost < least_cost {
            least_cost = cost;
            best_places = arrangement.places;
        }
    }
    best_places
}

struct Arrangement<'a> {
    graph: &'a Network,
    extent: Point,
    half_widths: &'a [i32],
    /// How much wider than it is tall the widest weight is.
    label_stretch: i32,
    places: Vec<Point>,
}

impl Arrangement<'_> {
    /// Places the vertices as if on springs, and stretches the result to fill the page. The method
    /// is stress minimisation by stochastic gradient descent.
    fn spread(&mut self, hops: &[Vec<f64>], stream: &mut Stream) {
        const HOP: f64 = 1000.0;
        let count = hops.len();
        let mut places: Vec<_> =
            (0..count).map(|_| point(stream.below(999) as i32, stream.below(999) as i32)).collect();
        let mut step_size = 50.0;
        for _ in 0..SPRING_ROUNDS {
            for _ in 0..count * count / 2 {
                let a = stream.below(count);
                let b = stream.below(count);
                let gap = places[b] - places[a];
                let slack = 1.0 - HOP * hops[a][b] / gap.length().max(1.0);
                let pull =
                    gap.scaled(slack / 2.0 * f64::min(1.0, step_size / (hops[a][b] * hops[a][b])));
                places[a] = places[a] + pull;
                places[b] = places[b] - pull;
            }
            step_size *= 0.78;
        }
        let Frame { corner: least, extent: span } = Frame::around(places.iter().copied());
        let inset = self.inset(0);
        let room = self.extent - inset - inset;
        let stretch = |offset: i32, span: i32, room: i32| {
            if span == 0 { room / 2 } else { offset * room / span }
        };
        for (vertex, place) in places.into_iter().enumerate() {
            let Point { x, y } = place - least;
            let spot = inset + point(stretch(x, span.x, room.x), stretch(y, span.y, room.y));
            self.places.push(self.on_page(vertex, spot));
        }
    }

    /// How far a vertex's centre must stay from the page's borders.
    fn inset(&self, vertex: Vertex) -> Point {
        point(self.half_widths[vertex] + 18, VERTEX_RADIUS + 18)
    }

    fn on_page(&self, vertex: Vertex, spot: Point) -> Point {
        spot.clamped(self.inset(vertex), self.extent - self.inset(vertex))
    }

    /// Moves each vertex to a better spot nearby, round after round. Returns the cost of the
    /// result, where less is better.
    fn untangle(&mut self, rounds: usize, stream: &mut Stream) -> f64 {
        let mut total = 0.0;
        for round in 1..=rounds {
            // Near misses count for little at first, or no vertex could get past another.
            let progress = round as f64 / rounds as f64;
            let strictness = 1.0 + 30.0 * progress * progress;
            total = 0.0;
            for vertex in 0..self.places.len() {
                let mut least = self.cost(vertex, self.places[vertex], strictness, f64::MAX);
                for attempt in 0..TRIES {
                    let reach = self.extent.x as usize * 2 / (3 + attempt * attempt);
                    let mut nudge = || stream.below(2 * reach + 1) as i32 - reach as i32;
                    let spot = self.on_page(vertex, self.places[vertex] + point(nudge(), nudge()));
                    let cost = self.cost(vertex, spot, strictness, least);
                    if cost < least {
                        self.places[vertex] = spot;
                        least = cost;
                    }
                }
                total += least;
            }
        }
        total
    }

    /// How badly `vertex` would sit at `spot`. Gives up once that is worse than `to_beat`.
    fn cost(&self, vertex: Vertex, spot: Point, strictness: f64, to_beat: f64) -> f64 {
        /// The room wanted between two vertices: enough for a weight, and some of its edge.
        const GAP: i32 = 90;
        /// The room wanted between a vertex and an edge that passes it.
        const CLEARANCE: i32 = 44;
        let intrusion = |distance: f64, wanted: i32| {
            let depth = (1.0 - distance / f64::from(wanted)).max(0.0);
            strictness * depth * depth
        };
        let others = || self.places.iter().enumerate().filter(|&(other, _)| other != vertex);
        let unattached_edges = || {
            let edges = self
                .graph
                .edges()
                .iter()
                .filter(|edge| edge.ends[0] != vertex && edge.ends[1] != vertex);
            edges.map(|edge| Stroke::joining(edge.ends.map(|end| self.places[end])))
        };

        let mut cost = 0.0;
        for (other, &place) in others() {
            let distance = (spot - place).length();
            // Long names and weights need their extra room sideways only.
            let stretch = self.half_widths[vertex] + self.half_widths[other] - 2 * VERTEX_RADIUS
                + self.label_stretch;
            let between = point(((spot.x - place.x).abs() - stretch).max(0), spot.y - place.y);
            cost += 6.0 * intrusion(between.length(), 2 * VERTEX_RADIUS + GAP);
            cost += 14_000.0 / (distance * distance + 10_000.0);
        }
        for line in unattached_edges() {
            cost += intrusion(line.distance_to(spot), self.half_widths[vertex] + CLEARANCE);
        }
        for link in self.graph.links(vertex).filter(|link| link.to != vertex) {
            if cost >= to_beat {
                break;
            }
            let line = Stroke::straight(spot, self.places[link.to]);
            cost += line.heading().dot(line.heading()) / 500_000.0;
            for (other, &place) in others().filter(|&(other, _)| other != link.to) {
                cost += intrusion(line.distance_to(place), self.half_widths[other] + CLEARANCE);
            }
            cost += unattached_edges().filter(|&other| line.crosses(other)).count() as f64;
        }
        cost
    }
}

/// The fewest edges between each two vertices. Separate parts count as a little way apart.
fn hops(graph: &Network) -> Vec<Vec<f64>> {
    const APART: f64 = 2.5;
    let from = |origin: Vertex| {
        let mut hops = vec![APART; graph.vertex_count()];
        hops[origin] = 0.0;
        let mut found = vec![origin];
        let mut searched = 0;
        while let Some(&vertex) = found.get(searched) {
            for link in graph.links(vertex) {
                if !found.contains(&link.to) {
                    hops[link.to] = hops[vertex] + 1.0;
                    found.push(link.to);
                }
            }
            searched += 1;
        }
        hops
    };
    (0..graph.vertex_count()).map(from).collect()
}
