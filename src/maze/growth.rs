//! Growing a maze in stages: its grid, its generator, its loops and its ends.

use super::ends::{Aim, LongestRoute};
use super::generate::{Carving, Work};
use super::passages::Passages;
use super::{Ends, Maze, MazePlan, MazeSpec};

impl MazeSpec {
    /// Grows the maze, in time and memory near-linear in its cells.
    pub fn grow(&self) -> Maze {
        MazePlan::from(self.clone()).grow()
    }
}

impl MazePlan {
    /// Grows the maze.
    pub fn grow(&self) -> Maze {
        Growth::new(self).finish()
    }
}

/// A maze part-way grown, so that a page can stay responsive between slices of the work.
pub(crate) struct Growth {
    plan: MazePlan,
    passages: Passages,
    aim: Aim,
    phase: Phase,
}

enum Phase {
    Carving(Carving),
    Measuring(LongestRoute),
    Done,
}

impl Growth {
    pub fn new(plan: &MazePlan) -> Self {
        let (spec, grid) = (plan.spec(), plan.grid());
        let aim = Aim::new(plan.stages().ends, spec, &*grid, plan.stages().reading());
        let phase =
            Phase::Carving(spec.algorithm.carve(grid.clone(), spec.seed.stream(), aim.ends));
        Self { plan: plan.clone(), passages: Passages::none(grid), aim, phase }
    }

    /// Carves up to `steps` more, or measures the maze once. Says whether any work may be left.
    pub fn advance(&mut self, steps: usize) -> bool {
        match &mut self.phase {
            Phase::Carving(carving) => {
                if !carve(carving, steps, &mut self.passages) {
                    self.phase = self.after_carving();
                }
            }
            Phase::Measuring(longest) => {
                if !longest.advance(&self.passages) {
                    self.aim.fix(longest.ends().unwrap_or(self.aim.ends));
                    self.phase = Phase::Done;
                }
            }
            Phase::Done => return false,
        }
        true
    }

    fn after_carving(&mut self) -> Phase {
        let stages = self.plan.stages();
        stages.loops.open(&mut self.passages, self.plan.spec().seed.stream());
        if stages.ends == Ends::Longest && stages.reading().is_none() {
            Phase::Measuring(LongestRoute::new(&self.passages))
        } else {
            Phase::Done
        }
    }

    pub fn finish(mut self) -> Maze {
        while self.advance(usize::MAX) {}
        Maze::new(self.plan, self.passages, &self.aim)
    }
}

/// Says whether there may be more to carve.
fn carve(carving: &mut Carving, steps: usize, passages: &mut Passages) -> bool {
    for _ in 0..steps {
        match carving.next() {
            Some(Work::Opened(edge)) => passages.open.insert(edge),
            Some(Work::Searching) => {}
            None => return false,
        }
    }
    true
}
