//! Edges and forests as sentences name them.

use super::{Forest, Graph, Network, Step, Vertex};
use crate::english::{count, list};

const MOST_NAMED: usize = 12;

impl Network {
    /// `A–B`.
    pub(crate) fn step_name(&self, step: Step) -> String {
        [self.name(step.from), "–", self.name(step.to)].concat()
    }

    /// `A–B (4)`.
    pub(crate) fn priced(&self, step: Step) -> String {
        format!("{} ({})", self.step_name(step), self.weight(step.edge))
    }

    /// `the cycle A–B–C–A`, which `closing` would make with the edges `taken`.
    pub(crate) fn cycle_name(&self, closing: Step, taken: &[Step]) -> String {
        let route = self.route(&[closing.from], closing.to, taken);
        if route.len() >= MOST_NAMED {
            return format!("a cycle of {} edges", route.len() + 1);
        }
        let stops = route.iter().map(|step| step.from).chain([closing.to, closing.from]);
        format!("the cycle {}", stops.map(|stop| self.name(stop)).collect::<Vec<_>>().join("–"))
    }

    /// A sentence that names the parts, if there is more than one.
    pub(crate) fn describe(&self, parts: &[Vec<Vertex>]) -> Option<String> {
        if parts.len() < 2 {
            return None;
        }
        let name_part = |part: &Vec<Vertex>| {
            let names = first_few(part, |&vertex| self.name(vertex).to_owned());
            format!("{{{}}}", names.join(", "))
        };
        Some(format!(
            "The graph is not connected, so this is a forest of {}: {}.",
            count(parts.len(), "part"),
            list(&first_few(parts, name_part), "and")
        ))
    }
}

impl Forest {
    /// A sentence that names the parts, if there is more than one.
    pub fn describe_parts(&self, graph: &Network) -> Option<String> {
        graph.describe(&self.parts)
    }
}

fn first_few<T>(items: &[T], name: impl Fn(&T) -> String) -> Vec<String> {
    let mut names: Vec<_> = items.iter().take(MOST_NAMED).map(name).collect();
    if items.len() > MOST_NAMED {
        names.push(format!("{} more", items.len() - MOST_NAMED));
    }
    names
}

#[cfg(test)]
mod tests {
    use crate::testing::network;

    #[test]
    fn the_parts_are_named() {
        let graph = network("AB1 DE2");
        let sentence = graph.minimum_forest(3).describe_parts(&graph).unwrap();
        assert!(sentence.ends_with("3 parts: {D, E}, {A, B} and {C}."), "{sentence}");
    }
}
