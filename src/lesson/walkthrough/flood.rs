//! A grid too large for labels, as one pixel for each of the labyrinth's tiles.

use std::rc::Rc;

use super::Lesson;
use super::run::Run;
use crate::draw::{Point, point};
use crate::graph::Vertex;
use crate::maze::Size;

type Rgba = [u8; 4];

const WALL: Rgba = [45, 39, 32, 255];
const UNREACHED: Rgba = [103, 93, 79, 255];
const CANDIDATE: Rgba = [70, 150, 255, 255];
const TREE: Rgba = [255, 250, 225, 255];
const NEWEST: Rgba = [255, 150, 0, 255];

/// The picture of a run on a large grid. Its pixels are made only when it is painted, as there may
/// be millions.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flood {
    size: Size,
    root: Option<Vertex>,
    run: Rc<Run>,
    step: usize,
    is_done: bool,
}

impl Flood {
    /// There is none unless the lesson is on a grid that is too large for labels.
    pub(super) fn of(lesson: &Lesson, run: &Rc<Run>) -> Option<Self> {
        if lesson.is_drawn() {
            return None;
        }
        Some(Self {
            size: lesson.spec.subject.grid_size()?,
            root: lesson.root(run.rule),
            run: run.clone(),
            step: lesson.step(),
            is_done: lesson.is_done(),
        })
    }

    /// The picture's size, and its pixels as RGBA. By the end it is the maze.
    pub fn pixels(&self) -> (Point, Vec<u8>) {
        let size = self.size;
        let columns = 2 * size.width() + 1;
        let mut pixels = vec![WALL; columns * (2 * size.height() + 1)];
        let tile =
            |cell: Vertex| (cell / size.width() * 2 + 1) * columns + cell % size.width() * 2 + 1;
        for cell in 0..size.width() * size.height() {
            pixels[tile(cell)] = UNREACHED;
        }

        let taken = self.run.taken(self.step);
        let recent = if self.is_done { 0 } else { self.run.steps.len().div_ceil(200) };
        if let Some(root) = self.root {
            pixels[tile(root)] = TREE;
        }
        for (index, step) in taken.iter().enumerate() {
            let from = tile(step.from);
            let to = tile(step.to);
            let colour = if index + recent < taken.len() { TREE } else { NEWEST };
            pixels[from] = TREE;
            pixels[(from + to) / 2] = colour;
            pixels[to] = colour;
        }
        if self.root.is_some() {
            show_candidates(&mut pixels, columns);
        }
        (point(columns as i32, (pixels.len() / columns) as i32), pixels.into_flattened())
    }
}

/// Colours the cells outside the tree that have a neighbour in it.
fn show_candidates(pixels: &mut [Rgba], columns: usize) {
    for row in (columns..pixels.len()).step_by(2 * columns) {
        for tile in (row + 1..row + columns).step_by(2) {
            // A step off the side lands on a row of walls, or outside the picture.
            let has_tree = |at: usize| matches!(pixels.get(at), Some(&(TREE | NEWEST)));
            let is_beside = |gap| has_tree(tile + gap) || has_tree(tile.wrapping_sub(gap));
            if pixels[tile] == UNREACHED && (is_beside(2) || is_beside(2 * columns)) {
                pixels[tile] = CANDIDATE;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Subject;
    use crate::maze::Tiles;
    use crate::testing::prim_maze;

    #[test]
    fn the_finished_flood_is_the_labyrinth() {
        let maze = prim_maze(5, 12, 9);
        let mut lesson = Lesson::new(Subject::Grid(5.into(), maze.spec().size).into()).0;
        lesson.seek(usize::MAX);
        let (extent, pixels) = Flood::of(&lesson, &lesson.run).unwrap().pixels();
        for (index, pixel) in (0..).zip(pixels.chunks(4)) {
            let is_floor = Tiles::new(&maze).is_floor(point(index % extent.x, index / extent.x));
            assert_eq!(pixel, if is_floor { TREE } else { WALL });
        }
    }
}
