//! The map of what has been seen. It covers a fixed window, so it costs the same in any maze.

use super::Labyrinth;
use super::extras::Item;
use crate::draw::{Direction, Frame, Path, Pen, Point, point};
use crate::maze::Tile;

/// A tap finds a seen tile from this far away, because fingers are wider than tiles.
const TAP_REACH: i32 = 2;
/// The map shows this many tiles each way, which is all of a maze of 12 by 12.
const WINDOW_TILES: i32 = 25;

/// Paths in which one unit is one tile. Walls and floors are strokes one unit wide.
#[derive(PartialEq)]
pub(crate) struct MapPaths {
    /// The tiles on the map.
    pub window: Frame,
    /// The number of columns and rows of tiles in the whole maze.
    pub whole: Point,
    /// A line through each row of cells, to be drawn as a dot for each.
    pub grid: Path,
    pub walls: Path,
    pub floors: Path,
    pub trail: Path,
    pub hint: Path,
    /// The things that have been seen, and not yet picked up or unlocked.
    pub things: Vec<(Tile, Item)>,
    pub player: Tile,
    pub exit: Tile,
}

impl MapPaths {
    pub fn has_exit(&self) -> bool {
        (self.exit - self.window.corner).is_within(self.window.extent)
    }
}

impl Labyrinth {
    /// The map around the player. A maze that has a look is always on it whole.
    pub fn map_paths(&self) -> MapPaths {
        let whole = self.setup.tiles.extent();
        let most = if self.extras().has_look { whole } else { point(WINDOW_TILES, WINDOW_TILES) };
        let extent = point(whole.x.min(most.x), whole.y.min(most.y));
        let centred = self.player() - point(extent.x / 2, extent.y / 2);
        let corner = centred.clamped(point(0, 0), whole - extent);
        let window = Frame { corner, extent };
        let is_shown = |tile: Tile| {
            (self.is_looking || self.seen.contains(tile)) && (tile - corner).is_within(extent)
        };

        let mut walls = Pen::default();
        let mut floors = Pen::default();
        let mut trail = Pen::default();
        for tile in window.points().filter(|&tile| is_shown(tile)) {
            let blocks = if self.is_floor(tile) { &mut floors } else { &mut walls };
            blocks.line(tile, tile + Direction::Right.offset());
            self.trail_from(tile, &mut trail);
        }
        // Cells are at odd coordinates.
        let mut grid = Pen::default();
        for y in (corner.y | 1..window.far_corner().y).step_by(2) {
            grid.line(point(corner.x | 1, y), point(window.far_corner().x - 1, y));
        }
        let mut hint = Pen::default();
        let mut here = self.player();
        for &tile in self.hint() {
            hint.line(here, tile);
            here = tile;
        }

        let is_there = |&(tile, item): &_| is_shown(tile) && !self.now.pouch.has(item);
        let things = self.setup.items.everything().filter(is_there).collect();
        MapPaths {
            window,
            whole,
            grid: grid.finish(),
            walls: walls.finish(),
            floors: floors.finish(),
            trail: trail.finish(),
            hint: hint.finish(),
            things,
            player: self.player(),
            exit: self.exit(),
        }
    }

    /// The seen floor tile that a tap on `tile` most likely meant.
    pub fn tapped(&self, tile: Tile) -> Tile {
        Frame::of_point(tile)
            .grown(TAP_REACH)
            .points()
            .filter(|&near| self.seen.contains(near) && self.is_floor(near))
            .min_by_key(|&near| (near - tile).dot(near - tile) as i32)
            .unwrap_or(tile)
    }

    pub(super) fn trail_from(&self, tile: Tile, pen: &mut Pen) {
        for next in [Direction::Right, Direction::Down].map(|way| tile + way.offset()) {
            if self.is_trodden(tile) && self.is_trodden(next) {
                pen.line(tile, next);
            }
        }
    }
}
