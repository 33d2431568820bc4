//! A way through a maze, as a line.

use crate::draw::{Bend, Path, Pen, Stroke};
use crate::maze::{Cell, Maze};

impl Maze {
    /// A line through the centres of neighbouring cells.
    pub(crate) fn route_path(&self, cells: &[Cell]) -> Path {
        let grid = self.grid();
        let mut pen = Pen::default();
        for step in cells.windows(2) {
            let from = grid.centre(step[0]);
            let to = grid.centre(step[1]);
            // Cells on either side of a curved wall are often not in line, so aim for its gap.
            match self.curved_side_between(step[0], step[1]) {
                Some(gap) => {
                    pen.line(from, gap.middle());
                    pen.line(gap.middle(), to);
                }
                None => pen.stroke(grid.stroke(from, to)),
            }
        }
        pen.finish()
    }

    fn curved_side_between(&self, cell: Cell, neighbour: Cell) -> Option<Stroke> {
        let mut sides = self.grid().sides(cell).into_iter();
        let (side, _) =
            sides.find(|(_, across)| across.is_some_and(|link| link.to == neighbour))?;
        (side.bend != Bend::Straight).then_some(side)
    }
}
