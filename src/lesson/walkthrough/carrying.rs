//! Carrying a start and a dragged layout over to an edited graph.

use std::rc::Rc;

use super::placement::free_extent;
use super::{LessonSpec, Subject};
use crate::draw::{Point, point};
use crate::graph::{Graph, NameIndex, Network, Vertex, name_key};

/// A new vertex is tried at this many places across, and as many down.
const TRIAL_PLACES: i32 = 11;
/// A new vertex that is this far from every other has all the room that it needs.
const AMPLE_ROOM: f64 = 220.0;
/// Only a sample of the edges is compared, because all of a large, dense graph would take seconds.
const MOST_COMPARED_EDGES: usize = 5000;

impl LessonSpec {
    /// A lesson on `graph`. If that is an edit of this lesson's graph, it keeps the start and the
    /// places.
    pub fn carried_to(&self, graph: Rc<Network>) -> Self {
        let mut carried = Self::from(Subject::Own(graph.clone()));
        if let Subject::Own(old) = &self.subject
            && self.is_arranged()
            && let Some(matches) = match_vertices(old, &graph)
        {
            let start = old.vertex_named(&self.start).ok().and_then(|start| matches[start]);
            carried.start = start.map(|start| graph.name(start).to_owned()).unwrap_or_default();
            if let (Some(old_extent), Some(extent)) = (free_extent(old), free_extent(&graph))
                && self.places.len() == matches.len()
            {
                let factor = f64::from(extent.x) / f64::from(old_extent.x);
                let mut known = vec![None; graph.vertex_count()];
                for (&vertex, place) in matches.iter().zip(&self.places) {
                    if let Some(vertex) = vertex {
                        known[vertex] = Some(place.scaled(factor));
                    }
                }
                carried.places = place_the_rest(&graph, known, extent);
            }
        }
        carried
    }
}

impl Subject {
    /// Whether this subject could be an edit of `old`.
    pub fn could_be_edit_of(&self, old: &Self) -> bool {
        matches!((old, self), (Self::Own(old), Self::Own(new)) if match_vertices(old, new).is_some())
    }
}

/// What each old vertex has become, or `None` if the graphs have too little in common.
/// The names that have gone are paired with those that have come, in order.
fn match_vertices(old: &Network, new: &Network) -> Option<Vec<Option<Vertex>>> {
    let index = |graph: &Network| -> NameIndex {
        graph.names().iter().map(|name| name_key(name)).zip(0..).collect()
    };
    let in_old = index(old);
    let in_new = index(new);
    let mut newcomers =
        (0..new.vertex_count()).filter(|&vertex| !in_old.contains_key(&name_key(new.name(vertex))));
    let match_of =
        |name: &String| in_new.get(&name_key(name)).copied().or_else(|| newcomers.next());
    let matches: Vec<_> = old.names().iter().map(match_of).collect();

    let sample = old.edges().iter().step_by(1 + old.edges().len() / MOST_COMPARED_EDGES);
    let compared = sample.len();
    let survivors = sample.filter(|edge| match edge.ends.map(|end| matches[end]) {
        [Some(a), Some(b)] => new.between(a, b).next().is_some(),
        _ => false,
    });
    let keeps_a_name = new.names().iter().any(|name| in_old.contains_key(&name_key(name)));
    let fewest = if keeps_a_name { compared.div_ceil(2) } else { compared };
    (survivors.count() >= fewest || old.names() == new.names()).then_some(matches)
}

/// Each vertex without a place gets one that is clear of the others, near its neighbours.
pub(super) fn place_the_rest(
    graph: &Network,
    mut places: Vec<Option<Point>>,
    extent: Point,
) -> Vec<Point> {
    let pitch = extent.scaled(1.0 / f64::from(TRIAL_PLACES + 1));
    let trials = (1..=TRIAL_PLACES).flat_map(|row| {
        (1..=TRIAL_PLACES).map(move |column| point(column * pitch.x, row * pitch.y))
    });
    while let Some(vertex) = places.iter().position(Option::is_none) {
        let merit = |&spot: &Point| {
            let distance = |place: &Point| (*place - spot).length();
            let room = places.iter().flatten().map(distance).fold(AMPLE_ROOM, f64::min);
            let neighbours = graph.links(vertex).flat_map(|link| &places[link.to]);
            (10.0 * room - neighbours.map(distance).fold(0.0, f64::max)) as i32
        };
        places[vertex] = trials.clone().max_by_key(merit);
    }
    places.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::read::{Options, read};

    const PLACES: [Point; 3] = [point(100, 100), point(500, 100), point(300, 400)];

    fn carried_to(text: &str) -> LessonSpec {
        let graph = |text| Rc::new(read(text, Options::default()).unwrap().graph);
        let subject = Subject::Own(graph("A B 1\nB C 2"));
        LessonSpec { start: "B".into(), places: PLACES.into(), ..subject.into() }
            .carried_to(graph(text))
    }

    #[test]
    fn an_edit_keeps_each_vertexs_place_and_the_start() {
        let [a, b, c] = PLACES;
        for (text, start, places) in [
            ("A B 1\nB C 2\nA C 9", "B", vec![a, b, c]),
            ("C B 2\nA B 1", "B", vec![c, b, a]),
            ("A X 1\nX C 2", "X", vec![a, b, c]),
            ("A B 1", "B", vec![a, b]),
        ] {
            let carried = carried_to(text);
            assert_eq!((carried.start.as_str(), carried.places), (start, places), "{text}");
        }
    }

    #[test]
    fn a_new_vertex_stands_clear_of_the_others() {
        let places = carried_to("A B 1\nB C 2\nC D 3").places;
        assert_eq!(places[..3], PLACES);
        assert!(PLACES.iter().all(|&old| (old - places[3]).length() > 150.0), "{places:?}");
    }

    #[test]
    fn another_graph_starts_afresh() {
        assert!(!carried_to("A D 1\nB E 2\nC F 3").is_arranged());
        assert!(!carried_to("X Y 1").is_arranged());
    }
}
