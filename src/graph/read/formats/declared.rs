//! The vertices of a format in which each has an id, and perhaps a label to show.

use std::collections::HashMap;

use crate::graph::Vertex;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::limits::{LONGEST_NAME, MOST_VERTICES, too_many};
use crate::graph::read::refusal::{Done, Refusal};
use crate::invalid::quoted;

#[derive(Default)]
pub struct DeclaredVertices {
    by_id: HashMap<String, Vertex>,
    /// The line that first names each vertex, and its label.
    labels: Vec<(usize, String)>,
}

impl DeclaredVertices {
    /// The vertex with exactly this id, which is added if it is new.
    pub fn vertex(&mut self, line: usize, id: &str) -> Result<Vertex, Refusal> {
        if let Some(&vertex) = self.by_id.get(id) {
            return Ok(vertex);
        }
        if self.labels.len() == MOST_VERTICES {
            return Err(too_many(line, MOST_VERTICES, "vertex"));
        }
        self.by_id.insert(id.to_owned(), self.labels.len());
        self.labels.push((line, id.to_owned()));
        Ok(self.labels.len() - 1)
    }

    pub fn label(&mut self, vertex: Vertex, label: &str) {
        if !label.trim().is_empty() && label.len() <= LONGEST_NAME {
            label.trim().clone_into(&mut self.labels[vertex].1);
        }
    }

    pub fn edge(
        &self,
        line: usize,
        ends: [Vertex; 2],
        weight: &str,
        assembly: &mut Assembly,
    ) -> Done {
        let names = ends.map(|end| self.labels[end].1.as_str());
        let weight = assembly.weight_between(line, names, weight.trim())?;
        assembly.join(line, ends, weight)
    }

    /// Adds the vertices to the assembly under their labels. Two vertices stay two, even if their
    /// labels differ only in letter case, or not at all.
    pub fn name_vertices(self, assembly: &mut Assembly) -> Done {
        for (number, (line, label)) in (1..).zip(self.labels) {
            if assembly.knows(&label) {
                let name = format!("{label} ({number})");
                assembly.note(format!("Called a second {} {}.", quoted(&label), quoted(&name)));
                assembly.new_vertex(line, &name)?;
            } else {
                assembly.new_vertex(line, &label)?;
            }
        }
        Ok(())
    }
}
