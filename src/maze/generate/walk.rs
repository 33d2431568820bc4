//! Wander from the start until the finish is reached, leaving the rest as solid rock.

use std::sync::Arc;

use super::{CarvedCells, Carving, CarvingStep, Generator};
use crate::graph::Link;
use crate::maze::Cell;
use crate::maze::shape::Grid;
use crate::seed::Stream;

pub(super) const GENERATOR: Generator =
    Generator::Between(|grid, stream, ends| carve(grid, stream, ends, FORWARD_STEPS));

/// After this many steps from the start, a second walk sets out from the finish to meet the first.
const FORWARD_STEPS: usize = 10_000;

fn carve(
    grid: Arc<dyn Grid>,
    mut stream: Stream,
    [start, finish]: [Cell; 2],
    mut forward_steps: usize,
) -> Carving {
    let mut forward = Digger::new(start, &grid);
    let mut reverse = Digger::new(finish, &grid);
    let mut is_joined = false;
    Box::new(std::iter::from_fn(move || {
        if is_joined {
            return None;
        }
        let link = if forward_steps > 0 {
            forward_steps -= 1;
            let link = forward.step(&mut stream)?;
            is_joined = link.to == finish;
            link
        } else {
            let meeting = stream.pick(&forward.carved.carved_around(reverse.here));
            is_joined = meeting.is_some();
            meeting.or_else(|| reverse.step(&mut stream))?
        };
        Some(CarvingStep::Opened(link.edge))
    }))
}

struct Digger {
    here: Cell,
    carved: CarvedCells,
    /// Carved cells to jump to when stuck. Each is dropped as it is tried, so that all the jumps
    /// together take linear time.
    untried: Vec<Cell>,
}

impl Digger {
    fn new(here: Cell, grid: &Arc<dyn Grid>) -> Self {
        Self { here, carved: CarvedCells::starting_at(here, grid), untried: Vec::new() }
    }

    fn step(&mut self, stream: &mut Stream) -> Option<Link> {
        loop {
            if let Some(link) = stream.pick(&self.carved.uncarved_around(self.here)) {
                self.untried.push(std::mem::replace(&mut self.here, link.to));
                self.carved.insert(link.to);
                return Some(link);
            }
            if self.untried.is_empty() {
                return None;
            }
            self.here = self.untried.swap_remove(stream.below(self.untried.len()));
        }
    }
}

#[cfg(test)]
mod tests {
    use petgraph::unionfind::UnionFind;

    use super::*;
    use crate::Seed;
    use crate::choice::Choice;
    use crate::maze::{Algorithm, Shape, Size};
    use crate::testing::spec;

    #[test]
    fn a_walk_that_runs_out_of_steps_is_completed_from_the_finish() {
        for (seed, &shape) in (0..400).zip(Shape::ALL.iter().cycle()) {
            let grid = Size::new(shape, 12, 9).unwrap().grid();
            let [start, finish] = grid.start_and_finish(grid.cell_count() - 1);
            let steps = seed as usize % 7;
            let mut parts = UnionFind::new(grid.cell_count());
            let carving = carve(grid.clone(), Seed::from(seed).stream(), [start, finish], steps);
            for (index, work) in carving.enumerate() {
                let CarvingStep::Opened(edge) = work else { continue };
                let [a, b] = grid.ends(edge);
                assert!(!parts.equiv(start, finish), "it dug on after the two met");
                assert!(parts.union(a, b), "a loop");
                assert!(parts.equiv(a, if index < steps { start } else { finish }));
            }
            assert!(parts.equiv(start, finish));
        }
    }

    #[test]
    fn a_large_walk_leaves_rock_and_still_reaches_the_corner() {
        let maze = spec(1, Shape::Square, 400, 400, Algorithm::Walk).grow();
        assert!((FORWARD_STEPS + 1..maze.cell_count() - 1).contains(&maze.passages().len()));
        assert_eq!(maze.solution().last(), Some(&(400 * 400 - 1)));
    }
}
