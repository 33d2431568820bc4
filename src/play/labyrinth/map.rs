//! The map of what has been seen. It covers a fixed window, so it costs the same in any maze.

use super::Labyrinth;
use super::extras::Item;
use crate::draw::{Direction, Frame, Path, Pen, Point, point};
use crate::maze::Tile;
use crate::maze::shape::CELL;

/// A tap finds a seen tile from this far away, because fingers are wider than tiles.
const TAP_REACH: i32 = 2;

/// Paths in which one unit is one tile. Walls and floors are strokes one unit wide.
#[derive(PartialEq)]
pub(crate) struct MapPaths {
    pub corner: Tile,
    pub extent: Point,
    pub walls: Path,
    pub floors: Path,
    pub trail: Path,
    pub hint: Path,
    /// The things that have been seen, and not yet picked up or unlocked.
    pub things: Vec<(Tile, Item)>,
    pub player: Tile,
    pub exit: Tile,
}

impl Labyrinth {
    /// The map around the player. `window` is the most tiles that it shows across and down.
    pub fn map_paths(&self, window: Point) -> MapPaths {
        let whole = self.setup.tiles.extent();
        let extent = point(whole.x.min(window.x), whole.y.min(window.y));
        let centred = self.player() - point(window.x / 2, window.y / 2);
        let corner = centred.clamped(point(0, 0), whole - extent);

        let mut walls = Pen::default();
        let mut floors = Pen::default();
        let mut trail = Pen::default();
        let shown = Frame { corner, extent };
        for tile in shown.points().filter(|&tile| self.seen.contains(tile)) {
            let blocks = if self.is_floor(tile) { &mut floors } else { &mut walls };
            blocks.line(tile, tile + Direction::Right.offset());
            self.trail_from(tile, |from, to| trail.line(from, to));
        }
        let mut hint = Pen::default();
        let mut here = self.player();
        for &tile in self.hint() {
            hint.line(here, tile);
            here = tile;
        }

        let is_shown = |&(tile, item): &_| self.seen.contains(tile) && !self.now.pouch.has(item);
        let things = self.setup.items.everything().filter(is_shown).collect();
        MapPaths {
            corner,
            extent,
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

    /// The shortest way, keys and all, as a path over the maze's picture.
    pub fn shortest_way(&self) -> Path {
        let legs = self.setup.legs().map(|leg| self.maze().route_path(&leg));
        Path(legs.flat_map(|Path(segments)| segments).collect())
    }

    /// Every key, gate and gem, at its place on the maze's picture.
    pub fn items_in_picture(&self) -> Vec<(Point, Item)> {
        self.setup.items.everything().map(|(tile, item)| (in_picture(tile), item)).collect()
    }

    /// Everywhere that the player has walked, as a path over the maze's picture.
    pub fn whole_trail(&self) -> Path {
        let mut pen = Pen::default();
        for tile in self.trodden.iter() {
            self.trail_from(tile, |from, to| pen.line(in_picture(from), in_picture(to)));
        }
        pen.finish()
    }

    fn trail_from(&self, tile: Tile, mut draw: impl FnMut(Tile, Tile)) {
        for next in [Direction::Right, Direction::Down].map(|way| tile + way.offset()) {
            if self.is_trodden(tile) && self.is_trodden(next) {
                draw(tile, next);
            }
        }
    }
}

fn in_picture(tile: Tile) -> Point {
    tile.scaled(f64::from(CELL / 2))
}
