//! A graph stored as a list of edges between named vertices.

use std::borrow::Cow;

use super::names::no_vertex_called;
use super::{
    Edge, Graph, HeapFrontier, Link, NameIndex, Prim, Step, Vertex, Weight, WeightedEdge, name_key,
};
use crate::gradual::{Pace, at_once};
use crate::invalid::{ErrorKind, Invalid};

/// A cycle of more edges than this is described by its length, and not by its vertices.
const LONGEST_NAMED_CYCLE: usize = 12;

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
        for edge in &edges {
            for end in edge.ends {
                first_link[end] += 1;
            }
        }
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

    /// The edges that join two vertices. Only the links of the vertex that has fewer are searched.
    pub(crate) fn between(&self, from: Vertex, to: Vertex) -> impl Iterator<Item = Step> {
        let (near, far) =
            if self.links(from).len() <= self.links(to).len() { (from, to) } else { (to, from) };
        let joining = self.links(near).filter(move |link| link.to == far);
        joining.map(move |link| Step { edge: link.edge, from, to })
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

    /// The cheapest way to join all that can be joined to `tree`, in Prim's order.
    pub(crate) fn prim_from(&self, tree: &[Vertex]) -> Vec<Step> {
        self.prim_avoiding(tree, &[])
    }

    /// Like [`Self::prim_from`], but as if the `avoided` vertices that are not in `tree` did not
    /// exist.
    pub(crate) fn prim_avoiding(&self, tree: &[Vertex], avoided: &[Vertex]) -> Vec<Step> {
        let mut prim = Prim::new(self, HeapFrontier::new(self.vertex_count()));
        for &vertex in avoided {
            prim.avoid(vertex);
        }
        for &vertex in tree {
            prim.add(vertex);
        }
        prim.collect()
    }

    /// The edges that lead from `tree` to the other vertices.
    pub(crate) fn leaving(&self, tree: &[Vertex]) -> Vec<Step> {
        let mut inside = vec![false; self.vertex_count()];
        for &vertex in tree {
            inside[vertex] = true;
        }
        tree.iter()
            .flat_map(|&from| self.steps_from(from))
            .filter(|step| !inside[step.to])
            .collect()
    }

    /// The lightest of some steps. Among equals, it is the one with the lowest-numbered edge.
    pub(crate) fn cheapest(&self, steps: &[Step]) -> Option<Step> {
        steps.iter().copied().min_by_key(|step| (self.weight(step.edge), step.edge))
    }

    /// The fewest steps from any of `origins` to `goal` along the edges of `usable`.
    pub(crate) fn route(&self, origins: &[Vertex], goal: Vertex, usable: &[Step]) -> Vec<Step> {
        let mut is_usable = vec![false; self.edges().len()];
        for step in usable {
            is_usable[step.edge] = true;
        }
        // Searching from the goal leaves each vertex knowing its next step.
        let mut onward = vec![None; self.vertex_count()];
        let mut found = vec![goal];
        let mut searched = 0;
        while let Some(&vertex) = found.get(searched) {
            if origins.contains(&vertex) {
                return std::iter::successors(onward[vertex], |step: &Step| onward[step.to])
                    .collect();
            }
            for Step { edge, to, .. } in self.steps_from(vertex) {
                if is_usable[edge] && to != goal && onward[to].is_none() {
                    onward[to] = Some(Step { edge, from: to, to: vertex });
                    found.push(to);
                }
            }
            searched += 1;
        }
        Vec::new()
    }

    /// Names a step by its ends, as in `A–B`.
    pub(crate) fn step_name(&self, step: Step) -> String {
        [self.name(step.from), "–", self.name(step.to)].concat()
    }

    /// Names a step by its ends and its weight, as in `A–B (4)`.
    pub(crate) fn priced(&self, step: Step) -> String {
        format!("{} ({})", self.step_name(step), self.weight(step.edge))
    }

    /// Names the cycle that `closing` would make with the edges `taken`, as in `the cycle A–B–C–A`.
    pub(crate) fn cycle_name(&self, closing: Step, taken: &[Step]) -> String {
        let route = self.route(&[closing.from], closing.to, taken);
        if route.len() >= LONGEST_NAMED_CYCLE {
            return format!("a cycle of {} edges", route.len() + 1);
        }
        let stops = route.iter().map(|step| step.from).chain([closing.to, closing.from]);
        format!("the cycle {}", stops.map(|stop| self.name(stop)).collect::<Vec<_>>().join("–"))
    }

    pub(crate) fn negative_edge(&self) -> Option<Step> {
        let edge = self.edges.iter().position(|edge| edge.weight < Weight::ZERO)?;
        Some(self.step_along(edge))
    }

    /// Text that reads back as the same edges between the same vertices.
    pub(crate) fn to_edge_list(&self) -> String {
        let mut text = Self::LIST_HEADING.to_owned();
        for WeightedEdge { ends, weight } in self.edges() {
            let [from, to] = ends.map(|end| as_cell(self.name(end)));
            text += &format!("{from}, {to}, {weight}\n");
        }
        for alone in (0..self.vertex_count()).filter(|&vertex| self.links(vertex).len() == 0) {
            text += &format!("{}\n", as_cell(self.name(alone)));
        }
        text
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

/// Quotes a name as CSV does, if it has any ASCII character that is not a letter or a digit.
fn as_cell(name: &str) -> Cow<'_, str> {
    if name.chars().all(|letter| letter.is_ascii_alphanumeric() || !letter.is_ascii()) {
        return name.into();
    }
    format!("\"{}\"", name.replace('"', "\"\"")).into()
}
