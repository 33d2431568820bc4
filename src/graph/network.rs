//! A graph stored as a list of edges between named vertices.

use super::names::no_vertex_called;
use super::{Edge, Graph, Link, NameIndex, Step, Vertex, Weight, name_key};
use crate::gradual::{Pace, at_once};
use crate::invalid::{ErrorKind, Invalid};

/// An undirected edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeightedEdge {
    /// The two vertices, which are the same for a loop.
    pub ends: [Vertex; 2],
    /// What the edge costs.
    pub weight: Weight,
}

/// An undirected graph with named vertices. It may have loops, parallel edges and many parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    names: Vec<String>,
    edges: Vec<WeightedEdge>,
    /// Every vertex's links in one list: those of `v` are `first_link[v]..first_link[v + 1]`.
    /// Each is an edge and its other end, in narrow numbers, as most of the time goes on fetching them.
    links: Vec<[u32; 2]>,
    first_link: Vec<usize>,
}

impl Network {
    /// The first line of a graph that Primrose writes as text.
    pub(crate) const LIST_HEADING: &str = "from, to, weight\n";

    /// A graph of the edges `(one end, the other, weight)`. Vertices are numbered as they first
    /// appear, and names that differ only in letter case or spacing are one vertex.
    ///
    /// ```
    /// let roads = primrose::graph::Network::from_edges([("A", "B", 4), ("b", "C", 2), ("A", "C", 7)])?;
    /// assert_eq!(roads.names(), ["A", "B", "C"]);
    /// assert_eq!(f64::from(roads.minimum_forest(0).total), 6.0);
    /// # Ok::<(), primrose::Invalid>(())
    /// ```
    pub fn from_edges<Name: ToString>(
        edges: impl IntoIterator<Item = (Name, Name, impl Into<Weight>)>,
    ) -> Result<Self, Invalid> {
        let mut names = Vec::new();
        let mut numbers = NameIndex::default();
        let mut vertex = |name: Name| {
            let name = name.to_string();
            *numbers.entry(name_key(&name)).or_insert_with(|| {
                names.push(name);
                names.len() - 1
            })
        };
        let edges = edges.into_iter().map(|(a, b, weight)| WeightedEdge {
            ends: [vertex(a), vertex(b)],
            weight: weight.into(),
        });
        let edges: Vec<_> = edges.collect();
        if edges.is_empty() {
            return Err(ErrorKind::Empty.because("A graph needs at least one edge."));
        }
        Ok(Self::new(names, edges))
    }

    pub(crate) fn new(names: Vec<String>, edges: Vec<WeightedEdge>) -> Self {
        at_once(async |pace| Self::new_gradually(names, edges, pace).await)
    }

    pub(crate) async fn new_gradually(
        names: Vec<String>,
        edges: Vec<WeightedEdge>,
        pace: &Pace,
    ) -> Self {
        let mut first_link = vec![0; names.len() + 1];
        edges.iter().flat_map(|edge| edge.ends).for_each(|end| first_link[end] += 1);
        for vertex in 1..first_link.len() {
            first_link[vertex] += first_link[vertex - 1];
        }
        // Each entry now marks the end of its run, and filling backwards moves it to the start.
        let mut links = vec![[0; 2]; 2 * edges.len()];
        for (edge, &WeightedEdge { ends: [a, b], .. }) in edges.iter().enumerate().rev() {
            for (from, to) in [(a, b), (b, a)] {
                first_link[from] -= 1;
                links[first_link[from]] = [edge as u32, to as u32];
            }
            pace.step("Indexing the graph", edges.len() - edge, edges.len()).await;
        }
        Self { names, edges, links, first_link }
    }

    /// The vertices' names, by number.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The edges, by number.
    pub fn edges(&self) -> &[WeightedEdge] {
        &self.edges
    }

    pub(crate) fn name(&self, vertex: Vertex) -> &str {
        &self.names[vertex]
    }

    pub(crate) fn links(&self, vertex: Vertex) -> impl ExactSizeIterator<Item = Link> + Clone {
        let links = &self.links[self.first_link[vertex]..self.first_link[vertex + 1]];
        links.iter().map(|&[edge, to]| Link { edge: edge as Edge, to: to as Vertex })
    }

    pub(crate) fn steps_from(&self, from: Vertex) -> impl Iterator<Item = Step> {
        self.links(from).map(move |Link { edge, to }| Step { edge, from, to })
    }

    pub(crate) fn step_along(&self, edge: Edge) -> Step {
        let [from, to] = self.ends(edge);
        Step { edge, from, to }
    }

    /// The edges that join two vertices, found from the one that has fewer.
    pub(crate) fn between(&self, from: Vertex, to: Vertex) -> impl Iterator<Item = Step> {
        let (near, far) =
            if self.links(from).len() <= self.links(to).len() { (from, to) } else { (to, from) };
        self.links(near).filter(move |link| link.to == far).map(move |link| Step {
            edge: link.edge,
            from,
            to,
        })
    }

    /// The vertex with this name, in any letter case.
    pub fn vertex_named(&self, name: &str) -> Result<Vertex, Invalid> {
        let key = name_key(name);
        let found = self.names.iter().position(|known| name_key(known) == key);
        found.ok_or_else(|| no_vertex_called(name))
    }

    pub(crate) fn total(&self, steps: &[Step]) -> Weight {
        steps.iter().map(|step| self.weight(step.edge)).sum()
    }
}

impl Graph for Network {
    type Weight = Weight;

    fn vertex_count(&self) -> usize {
        self.names.len()
    }

    fn for_each_link(&self, vertex: Vertex, visit: impl FnMut(Link)) {
        self.links(vertex).for_each(visit);
    }

    fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.edges[edge].ends
    }

    fn weight(&self, edge: Edge) -> Weight {
        self.edges[edge].weight
    }
}
