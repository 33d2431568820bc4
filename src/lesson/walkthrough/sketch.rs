//! A graph as it is drawn by hand. It may have no edges yet, or no vertices.

use std::rc::Rc;

use super::carrying::place_the_rest;
use super::placement::{ASPECT, MARGIN, PlacedGraph};
use super::spec::MOST_DRAWN_VERTICES;
use super::{Lesson, LessonSpec, Subject};
use crate::draw::{Point, point};
use crate::graph::diagram::{Diagram, EdgeLook, VertexLook};
use crate::graph::layout::{Layout, TapTarget};
use crate::graph::read::LONGEST_NAME;
use crate::graph::{Edge, Graph, Network, Vertex, Weight, WeightedEdge, letters};
use crate::invalid::{ErrorKind, Invalid, quoted};

/// This has room for a dozen vertices. A larger graph gets the larger drawing that a lesson would
/// give it.
const SMALLEST_EXTENT: Point = point(860, 660);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sketch {
    pub graph: Rc<Network>,
    pub places: Vec<Point>,
    extent: Point,
}

impl Default for Sketch {
    fn default() -> Self {
        let graph = Rc::new(Network::new(Vec::new(), Vec::new()));
        Self { graph, places: Vec::new(), extent: SMALLEST_EXTENT }
    }
}

impl Sketch {
    /// A sketch of the lesson's graph, or a blank one if that is too large to draw.
    pub fn of(lesson: &Lesson) -> Self {
        let Some(PlacedGraph { graph, layout, .. }) = &lesson.drawn else { return Self::default() };
        let extent = SMALLEST_EXTENT.at_least(layout.extent);
        let is_placed = !lesson.spec.places.is_empty();
        let scale = if is_placed { 1.0 } else { layout.extent.scale_to_fit(extent) };
        let places = layout.places.iter().map(|place| place.scaled(scale)).collect();
        Self { graph: graph.clone(), places, extent }
    }

    /// A lesson on this graph, from the named start if it still exists, and otherwise from the
    /// first vertex.
    pub fn spec(&self, start: &str) -> LessonSpec {
        let start = self.graph.names().get(self.graph.vertex_named(start).unwrap_or(0));
        LessonSpec {
            start: start.cloned().unwrap_or_default(),
            places: self.places.clone(),
            ..Subject::Own(self.graph.clone()).into()
        }
    }

    pub fn diagram(&self, selected: Option<TapTarget>) -> Diagram {
        let mut edges = vec![Some(EdgeLook::Plain); self.graph.edges().len()];
        let mut vertices = vec![Some(VertexLook::Unvisited); self.places.len()];
        match selected {
            Some(TapTarget::Vertex(vertex)) => vertices[vertex] = Some(VertexLook::Here),
            Some(TapTarget::Weight(edge)) => edges[edge] = Some(EdgeLook::Chosen),
            None => {}
        }
        let layout = Rc::new(Layout::at(&self.graph, self.places.clone(), self.extent));
        Diagram { graph: self.graph.clone(), layout, edges, vertices }
    }

    /// The nearest vertex within reach of a spot, even if a weight is nearer. The spot is first
    /// moved inside the margins, as a vertex put there would be.
    pub fn vertex_at(&self, spot: Point) -> Option<Vertex> {
        let spot = self.within_margins(spot);
        let layout =
            Layout { extent: self.extent, places: self.places.clone(), curves: Vec::new() };
        match layout.nearest(&self.graph, spot, (0..self.places.len()).map(TapTarget::Vertex))? {
            TapTarget::Vertex(vertex) => Some(vertex),
            TapTarget::Weight(_) => None,
        }
    }

    /// Adds a vertex at a spot or, if none is given, clear of the others.
    pub fn add_vertex(&mut self, spot: Option<Point>) -> Result<Vertex, Invalid> {
        if self.places.len() == MOST_DRAWN_VERTICES {
            let why =
                format!("A drawing holds {MOST_DRAWN_VERTICES} vertices. Type any more as text.");
            return Err(ErrorKind::OutOfRange.because(why));
        }
        let name = (0..).map(letters).find(|name| self.graph.vertex_named(name).is_err());
        self.rebuild(|names, _| names.extend(name));
        let spot = spot.map(|spot| self.within_margins(spot));
        let places = self.places.iter().copied().map(Some).chain([spot]);
        self.places = place_the_rest(&self.graph, places.collect(), self.extent);
        Ok(self.places.len() - 1)
    }

    pub fn move_vertex(&mut self, vertex: Vertex, to: Point) {
        self.places[vertex] = self.within_margins(to);
    }

    /// A new edge weighs 1. Two vertices that are joined already keep the edge that they have.
    pub fn join(&mut self, a: Vertex, b: Vertex) -> Edge {
        if let Some(step) = self.graph.between(a, b).next() {
            return step.edge;
        }
        let edge = WeightedEdge { ends: [a.min(b), a.max(b)], weight: 1.into() };
        self.rebuild(|_, edges| edges.push(edge));
        self.graph.edges().len() - 1
    }

    pub fn rename(&mut self, vertex: Vertex, name: &str) -> Result<(), Invalid> {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.trim_end_matches('.').is_empty() {
            return Err(ErrorKind::Empty.because("A vertex needs a name."));
        } else if name.len() > LONGEST_NAME {
            return Err(
                ErrorKind::OutOfRange.because(format!("A name has up to {LONGEST_NAME} bytes."))
            );
        } else if self.graph.vertex_named(&name).is_ok_and(|other| other != vertex) {
            return Err(ErrorKind::Ambiguous
                .because(format!("Another vertex is called {}.", quoted(&name))));
        }
        self.rebuild(|names, _| names[vertex] = name);
        Ok(())
    }

    pub fn reweigh(&mut self, edge: Edge, text: &str) -> Result<(), Invalid> {
        let weight = typed_weight(text.trim())?;
        self.rebuild(|_, edges| edges[edge].weight = weight);
        Ok(())
    }

    /// Deletes an edge, or a vertex with all of its edges.
    pub fn delete(&mut self, target: TapTarget) {
        match target {
            TapTarget::Weight(edge) => self.rebuild(|_, edges| _ = edges.remove(edge)),
            TapTarget::Vertex(vertex) => {
                self.places.remove(vertex);
                self.rebuild(|names, edges| {
                    names.remove(vertex);
                    edges.retain(|edge| !edge.ends.contains(&vertex));
                    for end in edges.iter_mut().flat_map(|edge| &mut edge.ends) {
                        *end -= usize::from(*end > vertex);
                    }
                });
            }
        }
    }

    pub fn text(&self) -> String {
        if self.places.is_empty() { String::new() } else { self.graph.to_edge_list() }
    }

    pub fn is_written_as(&self, text: &str) -> bool {
        self.text() == text
    }

    /// Whether a text has the words and numbers of this drawing's own text, and no others.
    pub fn says_all_of(&self, text: &str) -> bool {
        sorted_words(&self.text()) == sorted_words(text)
    }

    /// Its vertices and then its edges, each with its name.
    pub fn parts(&self) -> Vec<(TapTarget, String)> {
        let graph = &self.graph;
        let vertices = (0..graph.vertex_count())
            .map(|it| (TapTarget::Vertex(it), self.text_of(TapTarget::Vertex(it))));
        let edges = (0..graph.edges().len())
            .map(|it| (TapTarget::Weight(it), graph.step_name(graph.step_along(it))));
        vertices.chain(edges).collect()
    }

    /// A vertex's name, or an edge's weight.
    pub fn text_of(&self, target: TapTarget) -> String {
        match target {
            TapTarget::Vertex(vertex) => self.graph.name(vertex).to_owned(),
            TapTarget::Weight(edge) => self.graph.weight(edge).to_string(),
        }
    }

    fn rebuild(&mut self, change: impl FnOnce(&mut Vec<String>, &mut Vec<WeightedEdge>)) {
        let mut names = self.graph.names().to_vec();
        let mut edges = self.graph.edges().to_vec();
        change(&mut names, &mut edges);
        self.graph = Rc::new(Network::new(names, edges));
        self.extent = self.extent.at_least(Layout::extent_for(&self.graph, ASPECT));
    }

    fn within_margins(&self, spot: Point) -> Point {
        spot.clamped(MARGIN, self.extent - MARGIN)
    }
}

fn sorted_words(text: &str) -> Vec<&str> {
    let edges = text.trim_start_matches(Network::LIST_HEADING);
    let words = edges.split(|letter: char| !letter.is_alphanumeric());
    let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words
}

/// Accepts a decimal comma, because a phone's number pad may offer no point.
fn typed_weight(text: &str) -> Result<Weight, Invalid> {
    if text.is_empty() {
        return Err(ErrorKind::Empty.because("An edge needs a weight."));
    }
    if let Some((whole, rest)) = text.split_once(',').filter(|(_, rest)| rest.len() == 3) {
        let why = format!("That could mean two things. Type {whole}{rest} or {whole}.{rest}.");
        return Err(ErrorKind::Ambiguous.because(why));
    }
    text.replace(',', ".").replace('−', "-").parse()
}
