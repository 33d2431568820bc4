//! A finished maze and the routes through it.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::generate::Finish;
use super::shape::{Around, Grid};
use super::{Cell, MazeSpec};
use crate::graph::{Edge, Link};

const UNREACHED: u32 = u32::MAX;

/// A tree of passages between cells, so exactly one route joins any two of them.
pub struct Maze {
    spec: MazeSpec,
    grid: Arc<dyn Grid>,
    open: FixedBitSet,
    start: Cell,
    finish: Cell,
    /// Each cell's steps from the start.
    distances: Vec<u32>,
    greatest_distance: u32,
}

/// One spec always gives one maze, so the passages need not be compared.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.spec == other.spec
    }
}

impl Maze {
    pub(super) fn new(spec: MazeSpec, grid: Arc<dyn Grid>, open: FixedBitSet) -> Self {
        let distances = vec![UNREACHED; grid.cell_count()];
        let mut maze =
            Self { spec, grid, open, start: 0, finish: 0, distances, greatest_distance: 0 };
        let farthest = maze.measure_from(0);
        let far = match maze.spec.algorithm.finish() {
            Finish::Farthest => farthest,
            Finish::LastCell => maze.cell_count() - 1,
        };
        [maze.start, maze.finish] = maze.grid.start_and_finish(far);
        if maze.start != 0 {
            maze.distances.fill(UNREACHED);
            maze.measure_from(maze.start);
        }
        maze
    }

    /// Fills in the distances. Returns the farthest border cell, the lowest-numbered of equals.
    fn measure_from(&mut self, origin: Cell) -> Cell {
        let mut farthest = (0, std::cmp::Reverse(origin));
        let mut waiting = vec![origin];
        self.distances[origin] = 0;
        self.greatest_distance = 0;
        while let Some(cell) = waiting.pop() {
            let distance = self.distances[cell];
            self.greatest_distance = self.greatest_distance.max(distance);
            for side in &self.grid.across(cell) {
                match *side {
                    None => farthest = farthest.max((distance, std::cmp::Reverse(cell))),
                    Some(Link { edge, to }) => {
                        if self.open.contains(edge) && self.distances[to] == UNREACHED {
                            self.distances[to] = distance + 1;
                            waiting.push(to);
                        }
                    }
                }
            }
        }
        farthest.1.0
    }

    /// What the maze was grown from.
    pub fn spec(&self) -> &MazeSpec {
        &self.spec
    }

    /// The number of cells in the grid, carved or not.
    pub fn cell_count(&self) -> usize {
        self.distances.len()
    }

    /// Where the route begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where the route ends.
    pub fn finish(&self) -> Cell {
        self.finish
    }

    /// Every pair of cells joined by a passage, the lower number first, in ascending order.
    pub fn passages(&self) -> Vec<[Cell; 2]> {
        let ends = self.open.ones().map(|edge| self.grid.ends(edge));
        let mut passages: Vec<_> = ends.map(|[a, b]| [a.min(b), a.max(b)]).collect();
        passages.sort_unstable();
        passages
    }

    /// The cells from the start to the finish, both included.
    pub fn solution(&self) -> Vec<Cell> {
        self.route(self.start, self.finish)
    }

    pub(crate) fn grid(&self) -> &(dyn Grid + 'static) {
        &*self.grid
    }

    pub(crate) fn is_open(&self, edge: Edge) -> bool {
        self.open.contains(edge)
    }

    /// Steps from the start, or `None` for solid rock.
    pub(crate) fn distance(&self, cell: Cell) -> Option<usize> {
        Some(self.distances[cell]).filter(|&steps| steps != UNREACHED).map(|steps| steps as usize)
    }

    pub(crate) fn greatest_distance(&self) -> usize {
        self.greatest_distance as usize
    }

    /// The passages out of a cell.
    pub(crate) fn exits(&self, cell: Cell) -> Around<Link> {
        self.grid.links_where(cell, |link| self.is_open(link.edge))
    }

    /// The cells that a cell's passages lead to, away from the start.
    #[cfg(feature = "web")]
    pub(crate) fn deeper(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = self.exits(cell).into_iter().map(|link| link.to);
        neighbours.filter(move |&next| self.distances[next] > self.distances[cell])
    }

    /// The cells between two carved cells, both included, in time linear in their number.
    pub(crate) fn route(&self, mut from: Cell, mut to: Cell) -> Vec<Cell> {
        let (mut outward, mut inward) = (Vec::new(), Vec::new());
        // Whichever is deeper climbs towards the start, until the two meet.
        while from != to {
            let (cell, trail) = if self.distances[from] >= self.distances[to] {
                (&mut from, &mut outward)
            } else {
                (&mut to, &mut inward)
            };
            trail.push(*cell);
            *cell = self.towards_start(*cell);
        }
        outward.push(from);
        outward.extend(inward.iter().rev());
        outward
    }

    fn towards_start(&self, cell: Cell) -> Cell {
        let exits = self.exits(cell);
        let nearer = exits.iter().find(|link| self.distances[link.to] < self.distances[cell]);
        nearer.expect("every carved cell is joined to the start").to
    }
}
