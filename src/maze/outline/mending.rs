//! Making a stencil one piece: specks are dropped, and the rest is joined by the shortest bridges.
//! Links to built-in outlines depend on every rule here.

use std::collections::VecDeque;
use std::iter::successors;
use std::sync::Arc;

use super::stencil::Stencil;
use crate::english::count;
use crate::graph::{Link, Parts};
use crate::maze::Cell;
use crate::maze::shape::Grid;

const NO_PIECE: u32 = u32::MAX;

/// What was done to a stencil.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mending {
    pub bridges: usize,
    pub specks: usize,
}

impl Mending {
    /// A sentence that tells the user what was done, if anything was.
    pub fn remark(self) -> Option<String> {
        let Self { bridges, specks } = self;
        let joined =
            format!("Joined {} with {}", count(bridges + 1, "part"), count(bridges, "bridge"));
        match (bridges, specks) {
            (0, 0) => None,
            (_, 0) => Some(format!("{joined}.")),
            (0, _) => Some(format!("Dropped {}.", count(specks, "speck"))),
            _ => Some(format!("{joined}, and dropped {}.", count(specks, "speck"))),
        }
    }
}

/// A stencil, with its connected pieces numbered.
pub(super) struct Pieces {
    stencil: Stencil,
    grid: Arc<dyn Grid>,
    piece_of: Vec<u32>,
    sizes: Vec<usize>,
}

impl Pieces {
    pub fn of(stencil: Stencil) -> Self {
        let grid = stencil.size.grid();
        let mut piece_of = vec![NO_PIECE; grid.cell_count()];
        let mut sizes = Vec::new();
        for first in stencil.cells.ones() {
            if piece_of[first] != NO_PIECE {
                continue;
            }
            let piece = sizes.len() as u32;
            let mut size = 0;
            let mut waiting = vec![first];
            piece_of[first] = piece;
            while let Some(cell) = waiting.pop() {
                size += 1;
                for &Link { to, .. } in grid.across(cell).iter().flatten() {
                    if piece_of[to] == NO_PIECE && stencil.cells[to] {
                        piece_of[to] = piece;
                        waiting.push(to);
                    }
                }
            }
            sizes.push(size);
        }
        Self { stencil, grid, piece_of, sizes }
    }

    /// Drops the specks, and returns how many there were. A speck is a piece of under four cells,
    /// or under a two-hundredth of them all.
    pub fn drop_specks(&mut self) -> usize {
        let largest = self.sizes.iter().copied().max().unwrap_or(0);
        let least = (self.sizes.iter().sum::<usize>() / 200).max(4).min(largest);
        for (cell, piece) in self.piece_of.iter_mut().enumerate() {
            if *piece != NO_PIECE && self.sizes[*piece as usize] < least {
                *piece = NO_PIECE;
                self.stencil.cells.remove(cell);
            }
        }
        let specks = self.sizes.iter_mut().filter(|size| **size < least);
        specks.map(std::mem::take).count()
    }

    /// Joins the pieces by a minimum spanning tree of bridges, and returns how many bridges that
    /// took.
    pub fn join(mut self, letter_of: impl Fn(Cell) -> usize) -> (Stencil, usize) {
        if self.sizes.iter().filter(|&&size| size > 0).count() < 2 {
            return (self.stencil, 0);
        }
        let ways = self.spread();
        let mut crossings = Vec::new();
        for cell in 0..self.grid.cell_count() {
            let is_crossing =
                |link: Link| cell < link.to && self.piece_of[cell] != self.piece_of[link.to];
            for Link { edge, to } in self.grid.links_where(cell, is_crossing) {
                let [a, b] = [cell, to].map(|side| letter_of(ways[side].end));
                // Bridges are low and high in turn, so that the route must cross each letter.
                let order = if a.min(b) % 2 == 0 { -(edge as isize) } else { edge as isize };
                let letters_apart = a.abs_diff(b);
                let length = ways[cell].steps + ways[to].steps;
                crossings.push((letters_apart, length, order, [cell, to]));
            }
        }
        crossings.sort_unstable();

        let mut joined = Parts::new(self.sizes.len());
        let mut bridges = 0;
        for (.., [a, b]) in crossings {
            if joined.join([a, b].map(|cell| self.piece_of[cell] as usize)) {
                let to_piece = |end| successors(Some(end), |&cell: &Cell| ways[cell].nearer);
                self.stencil.cells.extend(to_piece(a).chain(to_piece(b)));
                bridges += 1;
            }
        }
        (self.stencil, bridges)
    }

    /// Gives every empty cell to the piece that is nearest to it.
    fn spread(&mut self) -> Vec<WayToPiece> {
        let no_way_yet = |end| WayToPiece { end, nearer: None, steps: 0 };
        let mut ways: Vec<_> = (0..self.grid.cell_count()).map(no_way_yet).collect();
        let mut waiting: VecDeque<_> = self.stencil.cells.ones().collect();
        while let Some(cell) = waiting.pop_front() {
            for &Link { to, .. } in self.grid.across(cell).iter().flatten() {
                if self.piece_of[to] == NO_PIECE {
                    self.piece_of[to] = self.piece_of[cell];
                    ways[to] = WayToPiece {
                        nearer: Some(cell),
                        steps: ways[cell].steps + 1,
                        ..ways[cell]
                    };
                    waiting.push_back(to);
                }
            }
        }
        ways
    }
}

/// The way from a cell to the nearest piece.
#[derive(Clone, Copy)]
struct WayToPiece {
    /// The piece's cell at which the way ends.
    end: Cell,
    /// The next cell on the way.
    nearer: Option<Cell>,
    steps: usize,
}
