//! A graph stored as a list of edges between named vertices.

use super::name_key;
use super::{Edge, Graph, HeapFrontier, Link, Prim, Step, Vertex, Weight};
use crate::input::{Invalid, quoted};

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
    links: Vec<Link>,
    first_link: Vec<usize>,
}

impl Network {
    pub(crate) fn new(names: Vec<String>, edges: Vec<WeightedEdge>) -> Self {
        let mut first_link = vec![0; names.len() + 1];
        edges.iter().flat_map(|edge| edge.ends).for_each(|end| first_link[end] += 1);
        for vertex in 1..first_link.len() {
            first_link[vertex] += first_link[vertex - 1];
        }
        // Each entry now marks the end of its run, and filling backwards moves it to the start.
        let mut links = vec![Link { edge: 0, to: 0 }; 2 * edges.len()];
        for (edge, &WeightedEdge { ends: [a, b], .. }) in edges.iter().enumerate().rev() {
            for (from, to) in [(a, b), (b, a)] {
                first_link[from] -= 1;
                links[first_link[from]] = Link { edge, to };
            }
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

    pub(crate) fn links(&self, vertex: Vertex) -> &[Link] {
        &self.links[self.first_link[vertex]..self.first_link[vertex + 1]]
    }

    pub(crate) fn steps_from(&self, from: Vertex) -> impl Iterator<Item = Step> {
        self.links(from).iter().map(move |&Link { edge, to }| Step { edge, from, to })
    }

    pub(crate) fn step_along(&self, edge: Edge) -> Step {
        let [from, to] = self.ends(edge);
        Step { edge, from, to }
    }

    /// The edges that join two vertices, found from the one that has fewer.
    pub(crate) fn between(&self, from: Vertex, to: Vertex) -> impl Iterator<Item = Step> {
        let (near, far) =
            if self.links(from).len() <= self.links(to).len() { (from, to) } else { (to, from) };
        self.links(near).iter().filter(move |link| link.to == far).map(move |link| Step {
            edge: link.edge,
            from,
            to,
        })
    }

    /// The vertex with this name, in any letter case.
    pub fn vertex_named(&self, name: &str) -> Result<Vertex, Invalid> {
        let key = name_key(name);
        let found = self.names.iter().position(|known| name_key(known) == key);
        found.ok_or_else(|| Invalid(format!("There is no vertex called {}.", quoted(name.trim()))))
    }

    /// As text that reads back as the same edges between the same vertices.
    pub(crate) fn to_edge_list(&self) -> String {
        let name = |vertex: Vertex| match self.name(vertex) {
            plain if plain.bytes().all(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii()) => {
                plain.to_owned()
            }
            odd => ["\"", &odd.replace('"', "\"\""), "\""].concat(),
        };
        let edges = self.edges.iter().map(|WeightedEdge { ends: [a, b], weight }| {
            format!("{}, {}, {weight}\n", name(*a), name(*b))
        });
        let alone = (0..self.vertex_count()).filter(|&vertex| self.links(vertex).is_empty());
        ["from, to, weight\n".to_owned()]
            .into_iter()
            .chain(edges)
            .chain(alone.map(|vertex| name(vertex) + "\n"))
            .collect()
    }

    /// `A–B`.
    pub(crate) fn step_name(&self, step: Step) -> String {
        [self.name(step.from), "–", self.name(step.to)].concat()
    }

    /// `A–B (4)`.
    pub(crate) fn priced(&self, step: Step) -> String {
        format!("{} ({})", self.step_name(step), self.weight(step.edge))
    }

    pub(crate) fn total(&self, steps: &[Step]) -> Weight {
        steps.iter().map(|step| self.weight(step.edge)).sum()
    }

    /// The cheapest way to join all that can be joined to `tree`, in Prim's order.
    pub(crate) fn prim_from(&self, tree: &[Vertex]) -> Vec<Step> {
        let mut prim = Prim::new(self, HeapFrontier::new(self.vertex_count()));
        tree.iter().for_each(|&vertex| prim.add(vertex));
        prim.collect()
    }

    /// The edges that lead from `tree` to the other vertices.
    pub(crate) fn leaving(&self, tree: &[Vertex]) -> Vec<Step> {
        let mut inside = vec![false; self.vertex_count()];
        tree.iter().for_each(|&vertex| inside[vertex] = true);
        tree.iter()
            .flat_map(|&from| self.steps_from(from))
            .filter(|step| !inside[step.to])
            .collect()
    }

    /// The first of the lightest.
    pub(crate) fn cheapest(&self, steps: &[Step]) -> Option<Step> {
        steps.iter().copied().min_by_key(|step| (self.weight(step.edge), step.edge))
    }

    /// The fewest steps from any of `origins` to `goal` along the edges of `usable`.
    pub(crate) fn route(&self, origins: &[Vertex], goal: Vertex, usable: &[Step]) -> Vec<Step> {
        let mut is_usable = vec![false; self.edges.len()];
        usable.iter().for_each(|step| is_usable[step.edge] = true);
        // Searching from the goal leaves each vertex knowing its next step.
        let mut onward = vec![None; self.vertex_count()];
        let (mut found, mut searched) = (vec![goal], 0);
        while let Some(&vertex) = found.get(searched) {
            if origins.contains(&vertex) {
                return std::iter::successors(onward[vertex], |step: &Step| onward[step.to])
                    .collect();
            }
            for &Link { edge, to } in self.links(vertex) {
                if is_usable[edge] && to != goal && onward[to].is_none() {
                    onward[to] = Some(Step { edge, from: to, to: vertex });
                    found.push(to);
                }
            }
            searched += 1;
        }
        Vec::new()
    }
}

impl Graph for Network {
    type Weight = Weight;

    fn vertex_count(&self) -> usize {
        self.names.len()
    }

    fn for_each_link(&self, vertex: Vertex, visit: impl FnMut(Link)) {
        self.links(vertex).iter().copied().for_each(visit);
    }

    fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.edges[edge].ends
    }

    fn weight(&self, edge: Edge) -> Weight {
        self.edges[edge].weight
    }
}
