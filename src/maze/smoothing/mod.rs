//! Draws a maze to its outline's curve and not to its staircase. No passage changes.
//!
//! Each corner on the border is given a target on the curve, and the inner corners settle between
//! their neighbours. Wherever that would pinch a passage or make walls cross, the inner corners first
//! stand aside. If that is not enough, the corners there go back towards the grid, which is always
//! sound.

mod curve;
mod mesh;
mod targets;
#[cfg(test)]
mod tests;

use super::shape::{Around, CELL};
use super::smoothed::{SmoothCell, Smoothed, UsualCell};
use super::{Cell, Maze};
use crate::draw::{Frame, Point, Stroke};
use curve::Curve;
use mesh::{CellSide, Mesh};
use targets::Targets;

/// With more cells than this, the steps of the staircase are too fine to see.
const MOST_CELLS: usize = 10_000;
/// A corner or a curved side goes back to the grid in this many steps.
const RETREATS: u8 = 8;
/// A cramped cell pushes its inner corners away this many times, each time by this share of a side.
const PUSHES: u8 = 8;
const PUSH_SHARE: f64 = 0.08;
/// Sides of the border that begin further apart than this cannot meet.
const NEIGHBOURHOOD: i32 = 3 * CELL;

/// Gives `None` for a maze that is drawn on its grid.
pub(super) fn smooth(maze: &Maze) -> Option<Smoothed> {
    let outline = maze.plan().stages().cutting_outline()?;
    if maze.cell_count() > MOST_CELLS {
        return None;
    }
    let mesh = Mesh::of(maze.grid());
    let rings = outline.figure().map(|figure| figure.rings(maze.spec().size));
    let targets = Targets::of(&mesh, &Curve::of(rings.unwrap_or_default()));
    Some(Smoothing::begin(maze, mesh, targets).finish())
}

/// The corners and the curved sides, each some share of the way to its target.
struct Smoothing<'a> {
    maze: &'a Maze,
    mesh: Mesh,
    targets: Targets,
    usual: UsualCell,
    /// The cell and the side of each way in or out.
    openings: [Option<(Cell, usize)>; 2],
    /// How many steps each corner has left to retreat by.
    corner_shares: Vec<u8>,
    /// The same for the bulge of each side of the border.
    bulge_shares: Vec<u8>,
    pushes_left: Vec<u8>,
    cells: Vec<SmoothCell>,
}

impl<'a> Smoothing<'a> {
    fn begin(maze: &'a Maze, mesh: Mesh, targets: Targets) -> Self {
        let grid = maze.grid();
        let side_of = |(cell, opening): (Cell, Option<Stroke>)| {
            let side = grid.sides(cell).iter().position(|(side, _)| Some(*side) == opening)?;
            Some((cell, side))
        };
        let [way_in, way_out] = maze.openings();
        Self {
            usual: UsualCell::of(grid),
            openings: [(maze.start(), way_in), (maze.finish(), way_out)].map(side_of),
            corner_shares: vec![RETREATS; mesh.corners.len()],
            bulge_shares: vec![RETREATS; mesh.border.len()],
            pushes_left: vec![PUSHES; maze.cell_count()],
            cells: vec![SmoothCell::default(); maze.cell_count()],
            maze,
            mesh,
            targets,
        }
    }

    fn finish(mut self) -> Smoothed {
        let neighbours = self.mesh.border_cells_within(NEIGHBOURHOOD);
        let mut changed: Vec<_> = (0..self.cells.len()).collect();
        while !changed.is_empty() {
            let mut is_unchecked = vec![false; self.cells.len()];
            for &cell in &changed {
                is_unchecked[cell] = true;
                self.cells[cell] = self.shape(cell, true);
            }
            let cramped: Vec<_> = changed
                .iter()
                .copied()
                .filter(|&cell| !self.is_roomy(cell, &self.cells[cell]))
                .collect();
            let is_new = |pair: &&[Cell; 2]| pair.iter().any(|&cell| is_unchecked[cell]);
            let pairs = neighbours.iter().filter(is_new);
            let colliding: Vec<_> = pairs
                .filter(|&&[a, b]| self.cells[a].crosses(&self.cells[b]))
                .flatten()
                .copied()
                .collect();
            changed.clear();
            for cell in cramped {
                self.make_room(cell, &mut changed);
            }
            for cell in colliding {
                self.flatten(cell, &mut changed);
                self.retreat(cell, &mut changed);
            }
            changed.sort_unstable();
            changed.dedup();
        }
        let opening =
            |end: Option<(Cell, usize)>| end.map(|(cell, side)| self.cells[cell].gap_in(side));
        Smoothed {
            openings: self.openings.map(opening),
            bounds: Frame::around(self.cells.iter().flat_map(|cell| cell.frame.corners())),
            cells: self.cells,
        }
    }

    /// Tries the remedy that spoils the outline least. Each notes the cells that it has `changed`.
    fn make_room(&mut self, cell: Cell, changed: &mut Vec<Cell>) {
        if self.push_inner_corners(cell, changed) {
            return;
        }
        let is_bulge_at_fault = self.is_roomy(cell, &self.shape(cell, false));
        if !(is_bulge_at_fault && self.flatten(cell, changed)) {
            self.retreat(cell, changed);
        }
    }

    /// Returns whether there was any to push.
    fn push_inner_corners(&mut self, cell: Cell, changed: &mut Vec<Cell>) -> bool {
        let corners = self.mesh.cells[cell].iter().map(|side| side.corner);
        let pushes: Around<_> =
            corners.filter_map(|corner| Some((corner, self.way_aside(corner, cell)?))).collect();
        if pushes.is_empty() || self.pushes_left[cell] == 0 {
            return false;
        }
        self.pushes_left[cell] -= 1;
        for (corner, way) in pushes {
            let push = way.scaled(PUSH_SHARE * self.usual.side / way.length().max(1.0));
            self.targets.corners[corner] = self.targets.corners[corner] + push;
            changed.extend(&self.mesh.corners[corner].cells);
        }
        true
    }

    /// The way that a corner can go to give a cell more room. One in a notch of the staircase can
    /// leave the outer wall where it is and go inwards, joined to it by a seam.
    fn way_aside(&self, corner: usize, cell: Cell) -> Option<Point> {
        let corner = &self.mesh.corners[corner];
        let away = corner.place - self.maze.grid().centre(cell);
        match corner.border[..] {
            [] => Some(away),
            [side] => {
                let leaving = &self.mesh.border[side];
                let arriving = self.mesh.border[leaving.previous].heading;
                let is_notch = arriving.cross(leaving.heading) < 0.0;
                let inwards = arriving - leaving.heading;
                is_notch.then(|| away + inwards.scaled(away.length() / inwards.length()))
            }
            _ => None,
        }
    }

    /// Takes the cell's curved sides a step towards straight. Returns whether it had any.
    fn flatten(&mut self, cell: Cell, changed: &mut Vec<Cell>) -> bool {
        let sides = self.mesh.cells[cell].iter().filter_map(|side| side.border);
        let curved: Around<_> = sides.filter(|&side| self.bulge_shares[side] > 0).collect();
        for &side in &curved {
            self.bulge_shares[side] -= 1;
            changed.push(cell);
        }
        !curved.is_empty()
    }

    /// Takes the cell's corners a step back towards the grid.
    fn retreat(&mut self, cell: Cell, changed: &mut Vec<Cell>) {
        for &CellSide { corner, .. } in &self.mesh.cells[cell] {
            if self.corner_shares[corner] > 0 {
                self.corner_shares[corner] -= 1;
                changed.extend(&self.mesh.corners[corner].cells);
            }
        }
    }

    /// The point that is a corner's share of the way from its place on the grid to a target.
    fn on_the_way(&self, corner: usize, target: Point) -> Point {
        self.mesh.corners[corner].place.towards(target, share(self.corner_shares[corner]))
    }

    fn shape(&self, cell: Cell, has_bulges: bool) -> SmoothCell {
        let sides = &self.mesh.cells[cell];
        let place = |corner: usize| self.on_the_way(corner, self.targets.corners[corner]);
        let mut shape =
            SmoothCell::with_corners(sides.iter().map(|side| place(side.corner)).collect());
        for (index, side) in sides.iter().enumerate() {
            let Some(border) = side.border else {
                shape.add_straight_side(index);
                continue;
            };
            let is_opening = self.openings.contains(&Some((cell, index)));
            let gap_width = is_opening.then_some(self.usual.side);
            shape.add_outer_side(index, self.outer_wall(border, has_bulges), gap_width);
        }
        shape
    }

    /// The points of one side of the border, from end to end.
    fn outer_wall(&self, side: usize, has_bulge: bool) -> Vec<Point> {
        let [from, to] = [side, self.mesh.border[side].next]
            .map(|side| self.on_the_way(self.mesh.border[side].corner, self.targets.border[side]));
        let bulge = if has_bulge { share(self.bulge_shares[side]) } else { 0.0 };
        let mut points = vec![from];
        if bulge > 0.0 {
            let bends = self.targets.bends[side].iter();
            points
                .extend(bends.map(|bend| from.towards(to, bend.along) + bend.offset.scaled(bulge)));
        }
        points.push(to);
        points
    }

    fn is_roomy(&self, cell: Cell, shape: &SmoothCell) -> bool {
        let is_still = |side: &CellSide| {
            side.border.is_none()
                && self.targets.corners[side.corner] == self.mesh.corners[side.corner].place
        };
        if self.mesh.cells[cell].iter().all(is_still) {
            return true;
        }
        let across = self.maze.grid().across(cell);
        let is_open = |side: usize| {
            across[side].is_some_and(|link| self.maze.is_open(link.edge))
                || self.openings.contains(&Some((cell, side)))
        };
        let gaps: Around<_> = (0..across.len())
            .filter(|&side| is_open(side))
            .map(|side| shape.gap_in(side))
            .collect();
        shape.is_roomy(&gaps, self.usual)
    }
}

fn share(steps: u8) -> f64 {
    f64::from(steps) / f64::from(RETREATS)
}
