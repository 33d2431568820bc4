//! A spec, and the stages around its generator: an outline before it, then loops, then the ends.
//! MERGED: What fixes a maze.
//! MERGED: Growing a maze in stages: its grid, its generator, its loops and its ends.

use std::sync::Arc;

use super::shape::Grid;
use super::{Algorithm, Ends, Loops, Outline, Size};
use crate::draw::Direction;
use crate::{ErrorKind, Invalid, Seed};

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

    /// The way in which the outline is read, if it is of letters.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gradual::pauses_of;
    use crate::maze::{Algorithm, Loops, Shape, Size, Stages};

    fn stages_of(side: usize, stages: Stages) -> Vec<&'static str> {
        let size = Size::new(Shape::Square, side, side).unwrap();
        let plan = MazeSpec { seed: 7.into(), size, algorithm: Algorithm::Prim }.with(stages);
        let pauses = pauses_of(async |pace| plan.unwrap().grow_gradually(pace).await);
        assert!(pauses.iter().all(|pause| pause.done <= pause.total));
        pauses.chunk_by(|a, b| a.doing == b.doing).map(|stage| stage[0].doing).collect()
    }

    #[test]
    fn a_large_maze_pauses_in_every_stage_and_a_small_one_never() {
        let stages = Stages::default().with_loops(Loops(50)).with_ends(Ends::Longest);
        let expected =
            ["Growing the maze", "Finding dead ends", "Opening loops", "Finding the longest route"];
        assert_eq!(stages_of(200, stages), expected);
        assert_eq!(stages_of(100, Stages::default()), [""; 0]);
    }
}
