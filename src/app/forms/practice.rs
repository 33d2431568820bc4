//! An exercise's vertices and seed.

use super::Form;
use crate::Invalid;
use crate::lesson::{PracticeSpec, VertexCount};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PracticeForm {
    pub seed: String,
    pub vertices: VertexCount,
}

pub(crate) enum PracticeEdit {
    Seed(String),
    Vertices(VertexCount),
}

impl PracticeForm {
    /// Only the seed can be wrong.
    pub fn spec(&self) -> Result<PracticeSpec, Invalid> {
        Ok(PracticeSpec { seed: self.seed.parse()?, vertices: self.vertices })
    }
}

impl Form for PracticeForm {
    type Edit = PracticeEdit;

    fn edit(&mut self, edit: PracticeEdit) {
        match edit {
            PracticeEdit::Seed(text) => self.seed = text,
            PracticeEdit::Vertices(vertices) => self.vertices = vertices,
        }
    }
}
