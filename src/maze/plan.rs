//! A spec, and the stages around its generator: an outline before it, then loops, then the ends.

use std::sync::Arc;

use super::shape::Grid;
use super::{Ends, Loops, MazeSpec, Outline};
use crate::draw::Direction;
use crate::{ErrorKind, Invalid, Seed};

/// What is done to a maze besides carving it. The default does nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stages {
    pub(crate) outline: Option<Outline>,
    pub(crate) loops: Loops,
    pub(crate) ends: Ends,
}

impl Stages {
    /// Keeps only the cells within an outline.
    pub fn with_outline(self, outline: Outline) -> Self {
        Self { outline: Some(outline), ..self }
    }

    /// Opens a share of the dead ends.
    pub fn with_loops(self, loops: Loops) -> Self {
        Self { loops, ..self }
    }

    /// Chooses the start and the finish.
    pub fn with_ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    /// The way in which the outline is read, if it is of letters.
    pub(crate) fn reading(&self) -> Option<Direction> {
        self.outline.as_ref()?.mask()?.reading
    }
}

/// A spec with stages that suit it. One plan gives one maze, on every platform, for ever.
///
/// ```
/// use primrose::maze::{Algorithm, Ends, MazeSpec, Shape, Size, Stages};
///
/// let size = Size::new(Shape::Hexagon, 25, 25)?;
/// let stages = Stages::default().with_outline("heart".parse()?).with_ends(Ends::Longest);
/// let heart = MazeSpec { seed: 42.into(), size, algorithm: Algorithm::Prim }.with(stages)?.grow();
/// assert!(heart.cell_count() < 25 * 25);
/// # Ok::<(), primrose::Invalid>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazePlan {
    spec: MazeSpec,
    stages: Stages,
}

impl MazeSpec {
    /// Refuses an outline that does not suit the size, and ends that are not in the maze.
    pub fn with(self, stages: Stages) -> Result<MazePlan, Invalid> {
        if let Some(outline) = &stages.outline {
            outline.check(self.size)?;
        }
        let plan = MazePlan { spec: self, stages };
        if let Ends::Picked([start, finish]) = plan.stages.ends {
            let last = plan.grid().cell_count() - 1;
            if start == finish || start.max(finish) > last {
                return Err(ErrorKind::OutOfRange.because(format!(
                    "The ends must be two different cells from 0 to {last}, not {start} and {finish}."
                )));
            }
        }
        Ok(plan)
    }
}

impl From<MazeSpec> for MazePlan {
    fn from(spec: MazeSpec) -> Self {
        Self { spec, stages: Stages::default() }
    }
}

impl MazePlan {
    /// The seed, the size and the generator.
    pub fn spec(&self) -> &MazeSpec {
        &self.spec
    }

    pub(crate) fn stages(&self) -> &Stages {
        &self.stages
    }

    /// The same kind of maze from another seed.
    pub fn with_seed(mut self, seed: Seed) -> Self {
        self.spec.seed = seed;
        self
    }

    pub(crate) fn grid(&self) -> Arc<dyn Grid> {
        match &self.stages.outline {
            Some(outline) => outline.cut(self.spec.size),
            None => self.spec.size.grid(),
        }
    }
}
