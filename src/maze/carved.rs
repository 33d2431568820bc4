//! A finished maze and the routes through it.

use std::fmt;
use std::sync::OnceLock;

use super::ends::PlannedEnds;
use super::passages::{Distances, Passages};
use super::shape::{Around, CELL, Grid};
use super::smoothed::Smoothed;
use super::{Cell, Loops, MazePlan, MazeSpec, Shape, Size};
use crate::draw::{Direction, Point, Stroke};
use crate::graph::{Edge, Link};

/// Cells joined by passages. Without loops, exactly one route joins any two of them.
///
/// Its cells are `0..cell_count()`. Asking about any other number panics.
#[derive(Clone)]
pub struct Maze {
    plan: MazePlan,
    passages: Passages,
    /// Each cell's distance from the start.
    distances: Distances,
    finish: Cell,
    /// The outer wall opens behind the start and ahead of the finish, as seen facing this way.
    heading: Direction,
    /// How the outline is drawn, which is worked out when it is first needed.
    pub(super) smoothed: OnceLock<Option<Smoothed>>,
}

impl Maze {
    pub(super) fn new(plan: MazePlan, passages: Passages, planned: &PlannedEnds) -> Self {
        let (distances, finish) = planned.settle(&passages);
        Self {
            plan,
            passages,
            distances,
            finish,
            heading: planned.heading,
            smoothed: OnceLock::new(),
        }
    }

    /// The seed, the size and the generator that the maze was grown from.
    pub fn spec(&self) -> &MazeSpec {
        self.plan.spec()
    }

    /// All that the maze was grown from.
    pub fn plan(&self) -> &MazePlan {
        &self.plan
    }

    /// The size of the maze's grid. That is its spec's, except that a hidden picture's is larger.
    pub fn size(&self) -> Size {
        if !self.plan.stages().is_hidden {
            return self.spec().size;
        }
        let Point { x, y } = self.grid().extent();
        Size::preset(Shape::Square, (x / CELL) as usize, (y / CELL) as usize)
    }

    /// The number of cells. It counts solid rock, but nothing beyond an outline.
    pub fn cell_count(&self) -> usize {
        self.grid().cell_count()
    }

    /// Where the route begins.
    pub fn start(&self) -> Cell {
        self.distances.origin
    }

    /// Where the route ends.
    pub fn finish(&self) -> Cell {
        self.finish
    }

    /// Every pair of cells joined by a passage, the lower number first, in ascending order.
    pub fn passages(&self) -> Vec<[Cell; 2]> {
        let ends = self.passages.open.ones().map(|edge| self.grid().ends(edge));
        let mut passages: Vec<_> = ends.map(|[a, b]| [a.min(b), a.max(b)]).collect();
        passages.sort_unstable();
        passages
    }

    /// The cells of a shortest route from the start to the finish, both included.
    pub fn solution(&self) -> Vec<Cell> {
        let mut route: Vec<_> =
            self.passages.route_to_origin(&self.distances, self.finish).collect();
        route.reverse();
        route
    }

    /// The cells that a cell's passages lead to, clockwise. Its other sides are walls.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        assert!(cell < self.cell_count(), "there is no cell {cell}");
        self.exits(cell).into_iter().map(|link| link.to)
    }

    /// A cell's centre as `[x, y]`, from the top left. One unit is the side of a square cell,
    /// so the square in column 2 and row 0 is at `[2.5, 0.5]`.
    pub fn position(&self, cell: Cell) -> [f64; 2] {
        assert!(cell < self.cell_count(), "there is no cell {cell}");
        let Point { x, y } = self.grid().centre(cell);
        [x, y].map(|units| f64::from(units) / f64::from(CELL))
    }

    /// The fewest steps from the start, or `None` for the solid rock that
    /// [`Algorithm::Walk`](super::Algorithm::Walk) leaves.
    pub fn distance(&self, cell: Cell) -> Option<usize> {
        self.distances.to(cell)
    }

    pub(crate) fn greatest_distance(&self) -> usize {
        self.distances.greatest
    }

    pub(crate) fn grid(&self) -> &(dyn Grid + 'static) {
        &*self.passages.grid
    }

    pub(crate) fn is_open(&self, edge: Edge) -> bool {
        self.passages.open.contains(edge)
    }

    /// The passages out of a cell.
    pub(crate) fn exits(&self, cell: Cell) -> Around<Link> {
        self.passages.exits(cell)
    }

    /// The gaps in the outer wall at the start and the finish. An end that is not on the border has
    /// none.
    pub(crate) fn openings(&self) -> [Option<Stroke>; 2] {
        let ahead = self.heading.offset();
        [(self.start(), ahead.scaled(-1.0)), (self.finish, ahead)]
            .map(|(cell, direction)| self.grid().outermost_side(cell, direction))
    }

    pub(crate) fn has_loops(&self) -> bool {
        self.plan.stages().loops != Loops::NONE
    }

    pub(crate) fn ways(&self) -> &Passages {
        &self.passages
    }

    /// The neighbours whose way to the start leads through this cell.
    ///
    /// Each cell's step towards the start makes a tree, which without loops is the whole maze.
    /// These are the cell's children in that tree.
    pub(crate) fn deeper(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.neighbours(cell).filter(move |&next| self.towards_start(next) == Some(cell))
    }

    /// The way between two carved cells, both included, along the tree of steps towards the start.
    /// It takes time linear in its length.
    pub(crate) fn route(&self, mut from: Cell, mut to: Cell) -> Vec<Cell> {
        let mut outward = Vec::new();
        let mut inward = Vec::new();
        // Whichever is deeper climbs towards the start, until the two meet.
        while from != to {
            let (cell, trail) = if self.distance(from) >= self.distance(to) {
                (&mut from, &mut outward)
            } else {
                (&mut to, &mut inward)
            };
            trail.push(*cell);
            *cell = self.towards_start(*cell).expect("every carved cell is joined to the start");
        }
        outward.push(from);
        outward.extend(inward.iter().rev());
        outward
    }

    fn towards_start(&self, cell: Cell) -> Option<Cell> {
        self.passages.step_to_origin(&self.distances, cell)
    }
}

/// One plan always gives one maze, so the passages need not be compared.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.plan == other.plan
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Maze")
            .field("plan", &self.plan)
            .field("start", &self.start())
            .field("finish", &self.finish)
            .finish_non_exhaustive()
    }
}
