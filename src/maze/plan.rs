//! What decides a maze: its spec, and the stages around its generator. An outline comes before the
//! generator, and loops and then the ends come after it.

use std::sync::Arc;

use super::shape::Grid;
use super::{Algorithm, Ends, Loops, Outline, Size};
use crate::draw::Direction;
use crate::{ErrorKind, Invalid, Seed};

/// Everything that decides a maze. One spec gives one maze, on every platform, for ever.
///
/// [`grow`](Self::grow) it, or first add loops, an outline or other ends [`with`](Self::with) stages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeSpec {
    /// The source of every random choice.
    pub seed: Seed,
    /// The grid.
    pub size: Size,
    /// The generator.
    pub algorithm: Algorithm,
}

impl MazeSpec {
    /// Adds an outline, loops or other ends. [`MazePlan::grow`] then gives the maze.
    ///
    /// # Errors
    ///
    /// If the outline does not suit the size, or picked ends are not two cells of the maze.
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

/// A maze's outline, loops and ends, for [`MazeSpec::with`]. The default changes nothing.
///
/// [The module's page](crate::maze#loops-outlines-and-ends) has an example.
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

    /// Chooses the start and the finish. Through letters, the route runs from the first to the last
    /// unless the ends are picked.
    pub fn with_ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    /// If the outline is of letters, the direction in which they are read.
    pub(crate) fn reading(&self) -> Option<Direction> {
        self.outline.as_ref()?.mask()?.reading
    }
}

/// A spec with stages that suit it. One plan gives one maze, on every platform, for ever.
///
/// [`MazeSpec::with`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazePlan {
    spec: MazeSpec,
    stages: Stages,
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

impl From<MazeSpec> for MazePlan {
    fn from(spec: MazeSpec) -> Self {
        Self { spec, stages: Stages::default() }
    }
}
