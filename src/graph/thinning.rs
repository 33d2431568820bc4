//! Removing random edges from a graph that is being generated. Vaults' and exercises' links depend
//! on every draw.

use super::Vertex;
use crate::seed::Stream;

/// Removes up to `count` edges at random. An edge goes only if both its ends have more than two.
pub(crate) fn thin_out(edges: &mut Vec<[Vertex; 2]>, count: usize, stream: &mut Stream) {
    for _ in 0..count {
        let has_spare = |end| edges.iter().filter(|ends| ends.contains(&end)).count() > 2;
        let spare: Vec<_> =
            (0..edges.len()).filter(|&edge| edges[edge].into_iter().all(has_spare)).collect();
        let Some(edge) = stream.pick(&spare) else { break };
        edges.remove(edge);
    }
}
