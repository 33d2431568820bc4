//! What fixes a maze.

use super::{Algorithm, Size};
use crate::Seed;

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
