//! Questions about a tree that is part-way grown.

use super::{Graph, HeapFrontier, Network, Prim, Step, Vertex};

impl Network {
    /// The cheapest way to join all that can be joined to `tree`, in Prim's order.
    pub(crate) fn prim_from(&self, tree: &[Vertex]) -> Vec<Step> {
        self.prim_avoiding(tree, &[])
    }

    /// The same, as if the `avoided` vertices that are not in `tree` did not exist.
    pub(crate) fn prim_avoiding(&self, tree: &[Vertex], avoided: &[Vertex]) -> Vec<Step> {
        let mut prim = Prim::new(self, HeapFrontier::new(self.vertex_count()));
        avoided.iter().for_each(|&vertex| prim.avoid(vertex));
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
        let mut is_usable = vec![false; self.edges().len()];
        usable.iter().for_each(|step| is_usable[step.edge] = true);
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
}
