//! Which mazes a worksheet or a book asks for, and what does not go together.

use crate::choice::Choice;
use crate::maze::outline::Figure;
use crate::maze::{Level, Outline, Shape, Size, Stages};
use crate::whole_number::whole_number;
use crate::{ErrorKind, Invalid, Seed};

/// The turns that a mixture takes. A new shape or outline cannot join them without changing books.
const MIXED_SHAPES: [Shape; 4] = [Shape::Square, Shape::Hexagon, Shape::Triangle, Shape::Circle];
const MIXED_FIGURES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub seed: Seed,
    pub count: usize,
    pub level: Level,
    /// Where the difficulty rises to, if it does.
    pub last_level: Option<Level>,
    pub shape: Shape,
    pub stages: Stages,
    /// In place of the shape.
    pub mixes_shapes: bool,
    /// In place of the stages' outline.
    pub mixes_outlines: bool,
}

impl Series {
    /// What links and flags give as the shape or the outline of a mixture.
    pub(crate) const MIXED: &str = "mixed";

    pub fn is_mixture(name: &str) -> bool {
        name.trim().eq_ignore_ascii_case(Self::MIXED)
    }

    pub fn new(seed: Seed, count: usize) -> Self {
        Self {
            seed,
            count,
            level: Level::default(),
            last_level: None,
            shape: Shape::default(),
            stages: Stages::default(),
            mixes_shapes: false,
            mixes_outlines: false,
        }
    }

    pub fn read_count(text: &str) -> Result<usize, Invalid> {
        whole_number("number of mazes", text, 1..=300)
    }

    /// The user's own outline has a size and a shape of its own.
    pub(crate) fn mask_size(&self) -> Option<Size> {
        self.stages.outline.as_ref().and_then(Outline::size)
    }

    pub(crate) fn has_outline(&self) -> bool {
        self.mixes_outlines || self.stages.outline.is_some()
    }

    fn falls(&self) -> bool {
        self.last_level.is_some_and(|last| last < self.level)
    }

    /// Refuses what does not go together.
    pub fn check(&self) -> Result<(), Invalid> {
        let refusal = |why: &str| Err(ErrorKind::Unsupported.because(why));
        if self.falls() {
            let level = self.level.name();
            return refusal(&format!(
                "The difficulty can only rise, so it must end at {level} or above."
            ));
        }
        if self.mask_size().is_some() && (self.mixes_shapes || self.mixes_outlines) {
            return refusal("A name or a picture keeps its own cells, so it cannot be mixed.");
        }
        self.level.mazes_with(&self.seed, self.shape_at(0), self.stages_at(0)).map(drop)
    }

    /// Gives up what does not go with the rest, beginning with what matters least.
    #[cfg(feature = "web")]
    pub(crate) fn settle(&mut self) {
        if self.falls() {
            self.last_level = None;
        }
        if self.mask_size().is_some() {
            (self.mixes_shapes, self.mixes_outlines) = (false, false);
        }
        if self.check().is_err() {
            self.stages.ends = self.stages.ends.unpicked();
        }
        if self.check().is_err() {
            (self.stages.outline, self.mixes_outlines) = (None, false);
        }
    }

    /// A circle cannot be cut to an outline.
    pub(super) fn shape_at(&self, index: usize) -> Shape {
        let turns = MIXED_SHAPES.len() - usize::from(self.has_outline());
        if self.mixes_shapes { MIXED_SHAPES[index % turns] } else { self.shape }
    }

    pub(super) fn stages_at(&self, index: usize) -> Stages {
        let stages = self.stages.clone();
        let figure = Figure::ALL[index % MIXED_FIGURES];
        if self.mixes_outlines { stages.with_outline(figure.into()) } else { stages }
    }
}
