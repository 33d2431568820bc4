//! An exercise's vertices and seed.

use super::FormState;
use crate::Invalid;
use crate::lesson::{ExerciseSpec, VertexCount};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExerciseForm {
    pub seed: String,
    pub vertices: VertexCount,
}

pub(crate) enum ExerciseEdit {
    Seed(String),
    Vertices(VertexCount),
}

impl ExerciseForm {
    /// Only the seed can be wrong.
    pub fn spec(&self) -> Result<ExerciseSpec, Invalid> {
        Ok(ExerciseSpec { seed: self.seed.parse()?, vertices: self.vertices })
    }
}

impl FormState for ExerciseForm {
    type Edit = ExerciseEdit;

    fn edit(&mut self, edit: ExerciseEdit) {
        match edit {
            ExerciseEdit::Seed(text) => self.seed = text,
            ExerciseEdit::Vertices(vertices) => self.vertices = vertices,
        }
    }
}
