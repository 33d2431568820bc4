//! A maze's settings as they stand in a form, typed but not yet accepted.

use super::FormState;
use crate::Invalid;
use crate::maze::{Algorithm, MOST_RINGS, MazeSpec, Shape, Size};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MazeForm {
    pub seed: String,
    pub width: String,
    pub height: String,
    pub shape: Shape,
    pub algorithm: Algorithm,
}

pub(crate) enum MazeEdit {
    Seed(String),
    Width(String),
    Height(String),
    Size(Size),
    Shape(Shape),
    Algorithm(Algorithm),
}

/// What is wrong with each field of a [`MazeForm`].
#[derive(Debug, Default, PartialEq)]
pub(crate) struct MazeProblems {
    pub seed: Option<Invalid>,
    pub width: Option<Invalid>,
    pub height: Option<Invalid>,
}

impl MazeForm {
    pub fn of(spec: &MazeSpec) -> Self {
        Self {
            seed: spec.seed.to_string(),
            width: spec.size.width().to_string(),
            height: spec.size.height().to_string(),
            shape: spec.size.shape(),
            algorithm: spec.algorithm,
        }
    }

    pub fn size(&self) -> Option<Size> {
        Size::from_parts(self.shape, &self.width, &self.height).ok()
    }

    pub fn spec(&self) -> Result<MazeSpec, MazeProblems> {
        match (self.seed.parse(), Size::from_parts(self.shape, &self.width, &self.height)) {
            (Ok(seed), Ok(size)) => Ok(MazeSpec { seed, size, algorithm: self.algorithm }),
            (seed, size) => {
                let [width, height] = size.err().unwrap_or_default();
                Err(MazeProblems { seed: seed.err(), width, height })
            }
        }
    }

    fn resize(&mut self, size: Size) {
        self.width = size.width().to_string();
        self.height = size.height().to_string();
        self.shape = size.shape();
    }

    /// Changes the shape, and keeps about as many cells. A circle's rings go only half-way across
    /// it.
    fn reshape(&mut self, shape: Shape) {
        let was_round = self.shape == Shape::Circle;
        let is_round = shape == Shape::Circle;
        match self.size() {
            Some(size) if is_round && !was_round => {
                let rings = (size.width() + size.height()) / 4;
                self.width = rings.clamp(2, MOST_RINGS).to_string();
            }
            Some(size) if was_round && !is_round => {
                self.resize(Size::preset(shape, 2 * size.width(), 2 * size.width()));
            }
            _ => {}
        }
        self.shape = shape;
    }
}

impl FormState for MazeForm {
    type Edit = MazeEdit;

    fn edit(&mut self, edit: MazeEdit) {
        match edit {
            MazeEdit::Seed(text) => self.seed = text,
            MazeEdit::Width(text) => self.width = text,
            MazeEdit::Height(text) => self.height = text,
            MazeEdit::Size(size) => self.resize(size),
            MazeEdit::Shape(shape) => self.reshape(shape),
            MazeEdit::Algorithm(algorithm) => self.algorithm = algorithm,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_field_gets_its_own_problem() {
        let spec = crate::testing::spec(1, Shape::Square, 4, 3, Algorithm::Prim);
        let mut form = MazeForm::of(&spec);
        assert_eq!(form.spec(), Ok(spec));
        form.edit(MazeEdit::Seed("?".into()));
        form.edit(MazeEdit::Height("0".into()));
        let MazeProblems { seed, width, height } = form.spec().unwrap_err();
        assert_eq!([seed.is_some(), width.is_some(), height.is_some()], [true, false, true]);
    }

    #[test]
    fn a_circle_and_back_keeps_about_as_many_cells() {
        let mut form =
            MazeForm::of(&crate::testing::spec(1, Shape::Square, 20, 28, Algorithm::Prim));
        let sizes = [Shape::Circle, Shape::Hexagon].map(|shape| {
            form.edit(MazeEdit::Shape(shape));
            form.size().unwrap().to_string()
        });
        assert_eq!(sizes, ["12 rings", "24 by 24"]);
    }
}
