//! A grid as corners that its cells share, and the sides on its border in order.

use foldhash::HashMap;

use crate::draw::{Point, point};
use crate::maze::Cell;
use crate::maze::shape::{Around, Grid};

pub(super) struct Mesh {
    pub corners: Vec<SharedCorner>,
    /// Each cell's sides, clockwise.
    pub cells: Vec<Around<CellSide>>,
    pub border: Vec<BorderSide>,
}

pub(super) struct SharedCorner {
    pub place: Point,
    pub cells: Around<Cell>,
    /// The sides of the border that begin here. There are several where cells touch only at this
    /// corner.
    pub border: Around<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct CellSide {
    /// The corner at which it begins.
    pub corner: usize,
    /// Its number among the sides of the border, if it is one.
    pub border: Option<usize>,
}

/// A side with its cell on the right, and nothing on the left.
pub(super) struct BorderSide {
    pub cell: Cell,
    /// The corner at which it begins.
    pub corner: usize,
    pub heading: Point,
    pub previous: usize,
    pub next: usize,
}

impl Mesh {
    pub fn of(grid: &dyn Grid) -> Self {
        let mut mesh = Self { corners: Vec::new(), cells: Vec::new(), border: Vec::new() };
        let mut numbers = HashMap::default();
        for cell in 0..grid.cell_count() {
            let places = grid.corners(cell);
            let mut sides = Around::new();
            for (index, across) in grid.across(cell).into_iter().enumerate() {
                let place = places[index];
                let corner = *numbers.entry(place).or_insert_with(|| {
                    mesh.corners.push(SharedCorner {
                        place,
                        cells: Around::new(),
                        border: Around::new(),
                    });
                    mesh.corners.len() - 1
                });
                mesh.corners[corner].cells.push(cell);
                let border = across.is_none().then_some(mesh.border.len());
                if let Some(number) = border {
                    let heading = places[(index + 1) % places.len()] - place;
                    mesh.border.push(BorderSide {
                        cell,
                        corner,
                        heading,
                        previous: number,
                        next: number,
                    });
                    mesh.corners[corner].border.push(number);
                }
                sides.push(CellSide { corner, border });
            }
            mesh.cells.push(sides);
        }
        for side in 0..mesh.border.len() {
            let end = numbers[&(mesh.start_of(side) + mesh.border[side].heading)];
            let next = mesh.leftmost_from(end, mesh.border[side].heading);
            mesh.border[side].next = next;
            mesh.border[next].previous = side;
        }
        mesh
    }

    pub fn start_of(&self, side: usize) -> Point {
        self.corners[self.border[side].corner].place
    }

    /// Turning left keeps to one empty space, so a hole that touches the outside at a corner has a
    /// wall of its own.
    fn leftmost_from(&self, corner: usize, heading: Point) -> usize {
        let turn = |side: usize| {
            let onward = self.border[side].heading;
            libm::atan2(heading.cross(onward), heading.dot(onward))
        };
        let sides = self.corners[corner].border.iter().copied();
        sides.min_by(|&a, &b| turn(a).total_cmp(&turn(b))).expect("the border is closed")
    }

    /// The pairs of cells on the border that are no further apart than `reach` either way.
    pub fn border_cells_within(&self, reach: i32) -> Vec<[Cell; 2]> {
        let mut cells: Vec<_> = self.border.iter().map(|side| side.cell).collect();
        cells.dedup();
        let place = |cell: Cell| self.corners[self.cells[cell][0].corner].place;
        let mut pairs = Vec::new();
        for (index, &cell) in cells.iter().enumerate() {
            // Cells are numbered row by row.
            let in_near_rows = cells[index + 1..]
                .iter()
                .take_while(|&&other| place(other).y - place(cell).y <= reach);
            let is_near = |&&other: &&Cell| {
                (place(other) - place(cell) + point(reach, reach))
                    .is_within(point(2 * reach + 1, 2 * reach + 1))
            };
            pairs.extend(in_near_rows.filter(is_near).map(|&other| [cell, other]));
        }
        pairs
    }
}
