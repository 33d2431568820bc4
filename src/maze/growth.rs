//! Growing a maze in stages: its grid, its generator, its loops and its ends.

use super::ends::{PlannedEnds, longest_route};
use super::generate::{Carving, CarvingStep};
use super::passages::Passages;
use super::{Ends, Maze, MazePlan, MazeSpec};
use crate::gradual::{Pace, Progress, at_once, reporting};

const STEPS_AT_A_TIME: usize = 25_000;

impl MazeSpec {
    /// Grows the maze, in time and memory near-linear in its cells.
    pub fn grow(&self) -> Maze {
        MazePlan::from(self.clone()).grow()
    }
}

impl MazePlan {
    /// Grows the maze.
    pub fn grow(&self) -> Maze {
        at_once(async |pace| self.grow_gradually(pace).await)
    }

    /// For the command's progress bar, and no part of the library's promise.
    #[doc(hidden)]
    pub fn grow_reporting(&self, report: &mut dyn FnMut(Progress)) -> Maze {
        reporting(report, async |pace| self.grow_gradually(pace).await)
    }

    pub(crate) async fn grow_gradually(&self, pace: &Pace) -> Maze {
        let spec = self.spec();
        let stages = self.stages();
        if let Some(picture) = self.hidden_picture() {
            let passages = picture.carve(spec.seed.stream());
            let ends = PlannedEnds::new(Ends::Picked(picture.ends()), spec, &*passages.grid, None);
            return Maze::new(self.clone(), passages, &ends);
        }
        let grid = self.grid();
        let mut planned = PlannedEnds::new(stages.ends, spec, &*grid, stages.reading());
        let cells = grid.cell_count();
        let mut passages = Passages::none(grid.clone());

        let mut carving = spec.algorithm.carve(grid, spec.seed.stream(), planned.ends);
        let mut opened = 0;
        while let Some(more) = carve_some(&mut carving, &mut passages) {
            opened += more;
            pace.pause("Growing the maze", opened, cells).await;
        }
        drop(carving);

        stages.loops.open(&mut passages, spec.seed.stream(), pace).await;
        if stages.ends == Ends::Longest && stages.reading().is_none() {
            planned.fix(longest_route(&passages, pace).await.unwrap_or(planned.ends));
        }
        Maze::new(self.clone(), passages, &planned)
    }
}

/// Runs the generator for a while. Returns how many passages it opened, or `None` once it has
/// ended. It is kept out of line because a browser optimises only a function that is called again.
#[inline(never)]
fn carve_some(carving: &mut Carving, passages: &mut Passages) -> Option<usize> {
    let mut opened = 0;
    for _ in 0..STEPS_AT_A_TIME {
        if let CarvingStep::Opened(edge) = carving.next()? {
            passages.open.insert(edge);
            opened += 1;
        }
    }
    Some(opened)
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
