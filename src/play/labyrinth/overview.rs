//! The whole maze, as it is revealed when a game is over.

use super::Labyrinth;
use super::extras::Item;
use crate::draw::{Direction, Frame, Path, Pen, Point, point};
use crate::maze::Tile;

/// The floor is coloured in this many bands, by its distance from the start.
const BANDS: usize = 16;
/// With more cells than this each way, a wall would be too thin to see.
const MOST_CELLS_ACROSS: i32 = 125;

/// Paths in which one unit is one tile.
#[derive(PartialEq)]
pub(crate) struct Overview {
    /// The number of columns and rows of tiles.
    pub whole: Point,
    /// How many cells each way a block of floor stands for. Above 1, the walls are left out.
    pub coarseness: i32,
    /// The floor, from the start outwards.
    pub bands: Vec<Path>,
    pub shortest: Path,
    pub walked: Path,
    pub things: Vec<(Tile, Item)>,
    pub entrance: Tile,
    pub exit: Tile,
}

impl Labyrinth {
    pub fn overview(&self) -> Overview {
        let whole = self.setup.tiles.extent();
        let coarseness = (whole.x.max(whole.y) / 2 - 1) / MOST_CELLS_ACROSS + 1;
        let mut shortest = Pen::default();
        for leg in self.setup.legs() {
            for step in leg.windows(2) {
                shortest.line(self.setup.tiles.of_cell(step[0]), self.setup.tiles.of_cell(step[1]));
            }
        }
        let mut walked = Pen::default();
        for tile in self.trodden.iter() {
            self.trail_from(tile, &mut walked);
        }
        Overview {
            whole,
            coarseness,
            bands: self.bands(whole, coarseness),
            shortest: shortest.finish(),
            walked: walked.finish(),
            things: self.setup.items.everything().collect(),
            entrance: self.entrance(),
            exit: self.exit(),
        }
    }

    /// Each piece of floor is a stroke from a tile's left side to its right, as on the map.
    fn bands(&self, whole: Point, coarseness: i32) -> Vec<Path> {
        let maze = self.maze();
        // A coarse block takes the colour of the cell in its corner.
        let (side, sample) =
            if coarseness == 1 { (1, point(0, 0)) } else { (2 * coarseness, point(1, 1)) };
        let blocks = Frame {
            corner: point(0, 0),
            extent: point((whole.x + side - 1) / side, (whole.y + side - 1) / side),
        };
        let mut pens: Vec<_> = (0..BANDS).map(|_| Pen::default()).collect();
        for corner in blocks.points().map(|block| block.scaled(side.into())) {
            if self.is_floor(corner + sample)
                && let Some(steps) = maze.distance(self.setup.tiles.floor_cell(corner + sample))
            {
                let left = corner + point(0, side / 2);
                let across = Direction::Right.offset().scaled(side.into());
                pens[steps * BANDS / (maze.greatest_distance() + 1)].line(left, left + across);
            }
        }
        pens.into_iter().map(Pen::finish).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::play::labyrinth::Extras;
    use crate::testing::prim_maze;

    fn overview(side: usize) -> Overview {
        Labyrinth::new(Rc::new(prim_maze(42, side, side)), Extras::default()).overview()
    }

    #[test]
    fn the_first_band_holds_the_start_and_only_a_huge_maze_is_coarse() {
        assert!(overview(10).bands[0].to_string().starts_with("M1 1h1"));
        assert_eq!([125, 126, 300].map(|side| overview(side).coarseness), [1, 2, 3]);
        assert!(overview(300).bands.iter().all(|band| !band.is_empty()));
    }
}
