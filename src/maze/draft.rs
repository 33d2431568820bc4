//! A maze's settings as they stand in a form, typed but not yet accepted.

use super::size::MOST_RINGS;
use super::{Algorithm, MazeSpec, Shape, Size};
use crate::Invalid;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub seed: String,
    pub width: String,
    pub height: String,
    pub shape: Shape,
    pub algorithm: Algorithm,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Problems {
    pub seed: Option<Invalid>,
    pub width: Option<Invalid>,
    pub height: Option<Invalid>,
}

impl Draft {
    pub fn of(spec: &MazeSpec) -> Self {
        Self {
            seed: spec.seed.to_string(),
            width: spec.size.width().to_string(),
            height: spec.size.height().to_string(),
            shape: spec.size.shape(),
            algorithm: spec.algorithm,
        }
    }

    pub fn resize(&mut self, size: Size) {
        (self.width, self.height) = (size.width().to_string(), size.height().to_string());
        self.shape = size.shape();
    }

    /// Keeps about as many cells: a circle's rings go half-way across it.
    pub fn reshape(&mut self, shape: Shape) {
        match (self.size(), self.shape == Shape::Circle, shape == Shape::Circle) {
            (Ok(size), false, true) => {
                self.width = ((size.width() + size.height()) / 4).clamp(2, MOST_RINGS).to_string()
            }
            (Ok(size), true, false) => {
                self.resize(Size::preset(shape, 2 * size.width(), 2 * size.width()))
            }
            _ => {}
        }
        self.shape = shape;
    }

    pub fn size(&self) -> Result<Size, [Option<Invalid>; 2]> {
        Size::from_parts(self.shape, &self.width, &self.height)
    }

    pub fn spec(&self) -> Result<MazeSpec, Problems> {
        match (self.seed.parse(), self.size()) {
            (Ok(seed), Ok(size)) => Ok(MazeSpec { seed, size, algorithm: self.algorithm }),
            (seed, size) => {
                let [width, height] = size.err().unwrap_or_default();
                Err(Problems { seed: seed.err(), width, height })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_field_gets_its_own_problem() {
        let spec = crate::testing::spec(1, Shape::Square, 4, 3, Algorithm::Prim);
        let mut draft = Draft::of(&spec);
        assert_eq!(draft.spec(), Ok(spec));
        (draft.seed, draft.height) = ("?".into(), "0".into());
        let Problems { seed, width, height } = draft.spec().unwrap_err();
        assert_eq!([seed.is_some(), width.is_some(), height.is_some()], [true, false, true]);
    }
}
