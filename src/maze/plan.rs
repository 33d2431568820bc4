//! What decides a maze: its spec, and the stages around its generator. An outline comes before the
//! generator, and loops and then the ends come after it.

use std::sync::Arc;

use super::outline::BuiltInOutline;
use super::reveal::HiddenPicture;
use super::shape::Grid;
use super::size::LONGEST_MASK_SIDE;
use super::{Algorithm, Ends, Loops, Outline, Shape, Size};
use crate::choice::Choice;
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
        if stages.is_hidden {
            self.check_can_hide(&stages)?;
        }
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

    fn check_can_hide(&self, stages: &Stages) -> Result<(), Invalid> {
        let Self { size, algorithm, .. } = self;
        let most = LONGEST_MASK_SIDE;
        let why = if stages.outline.is_none() {
            "needs an outline, a name or a picture to hide.".to_owned()
        } else if size.shape() != Shape::Square {
            format!("is made of square cells, so its shape cannot be {}.", size.shape())
        } else if *algorithm != Algorithm::Prim {
            format!("is grown by Prim's algorithm, so it cannot be grown by {algorithm}.")
        } else if stages.loops != Loops::NONE {
            "cannot have loops, as a short cut would leave part of the picture out.".to_owned()
        } else if stages.ends != Ends::default() {
            "starts and finishes at the top of its stem, so its ends cannot be chosen.".to_owned()
        } else if size.width().max(size.height()) > most {
            format!("can be up to {most} by {most} cells before they are doubled, not {size}.")
        } else {
            return Ok(());
        };
        Err(ErrorKind::Unsupported.because(format!("A hidden picture {why}")))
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
    /// Whether the route draws the outline, and the maze is not cut to it.
    pub(crate) is_hidden: bool,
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

    /// Hides the outline in a plain rectangle, whose one route fills it. Each of the outline's cells
    /// becomes two by two, so ask [`Maze::size`](super::Maze::size) for the result. The spec must be
    /// of squares and use Prim, with no loops and the default ends.
    pub fn with_reveal(self, is_hidden: bool) -> Self {
        Self { is_hidden, ..self }
    }

    /// The outline, if the maze is cut to it.
    pub(crate) fn cutting_outline(&self) -> Option<&Outline> {
        if self.is_hidden { None } else { self.outline.as_ref() }
    }

    /// The generator to use with these stages, where `usual` would be used without them.
    pub(crate) fn algorithm_or(&self, usual: Algorithm) -> Algorithm {
        if self.is_hidden { Algorithm::Prim } else { usual }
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

    /// The size of the maze that it grows.
    pub(crate) fn size(&self) -> Size {
        self.hidden_picture().map_or(self.spec.size, |picture| picture.size())
    }

    pub(super) fn hidden_picture(&self) -> Option<HiddenPicture> {
        let outline = if self.stages.is_hidden { self.stages.outline.as_ref() } else { None };
        Some(HiddenPicture::of(&outline?.stencil(self.spec.size)))
    }

    /// The same maze, with a hidden figure given as its cells, so that its link does not name it.
    pub(crate) fn unnamed(mut self) -> Self {
        if let Some(figure) = self.stages.outline.as_ref().and_then(Outline::figure)
            && self.stages.is_hidden
        {
            self.stages.outline = Some(figure.mask(self.spec.size).into());
        }
        self
    }

    /// The same kind of maze with the next built-in figure hidden in it, if it hides one of them.
    pub(crate) fn with_next_secret(mut self) -> Self {
        let hidden = self.stages.outline.as_ref().filter(|_| self.stages.is_hidden);
        let figure =
            hidden.and_then(|outline| BuiltInOutline::with_cells(&outline.stencil(self.spec.size)));
        if let Some(figure) = figure {
            let all = BuiltInOutline::ALL;
            self.stages.outline = Some(all[(figure as usize + 1) % all.len()].into());
        }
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
