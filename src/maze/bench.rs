//! Lets `benches/` time Prim apart from drawing its weights, and drawing apart from smoothing. This is
//! not public API.

use super::{Maze, MazeSpec, Size, WeightedGrid};

pub fn weights(spec: &MazeSpec) -> Vec<u8> {
    WeightedGrid::draw(spec.size.grid(), spec.seed.stream()).weights
}

/// Runs Prim on a grid with these weights, and yields the edges of its tree.
pub fn prim(size: Size, weights: Vec<u8>) -> impl Iterator<Item = usize> {
    WeightedGrid::prim(Box::new(WeightedGrid { grid: size.grid(), weights }), 0)
        .map(|step| step.edge)
}

/// The same maze, drawn as a staircase.
pub fn unsmoothed(mut maze: Maze) -> Maze {
    maze.smoothed = None.into();
    maze
}
