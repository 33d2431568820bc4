//! The look at the whole maze, in words, for a player who cannot see its picture.

use super::Labyrinth;
use crate::draw::{Direction, point};
use crate::english::list;
use crate::maze::Tile;

impl Labyrinth {
    /// Each cell's ways out and what lies in it, row by row.
    pub fn cells_in_words(&self) -> Vec<Vec<String>> {
        let extent = self.setup.tiles.extent();
        let row = |y| (1..extent.x).step_by(2).map(|x| self.cell_in_words(point(x, y))).collect();
        (1..extent.y).step_by(2).map(row).collect()
    }

    /// `the red circle key; open up and right through the blue square gate`
    fn cell_in_words(&self, tile: Tile) -> String {
        if !self.is_floor(tile) {
            return "rock".to_owned();
        }
        let item_at = |tile| self.setup.items.at(tile, self.now.pouch);
        let way_in_words = |way: Direction| match item_at(tile + way.offset()) {
            Some(gate) => format!("{} through {}", way.name(), gate.name()),
            None => way.name().to_owned(),
        };
        let ways: Vec<_> = self.setup.tiles.open_ways(tile).map(way_in_words).collect();
        let step_away = (self.player() - tile).length() == 1.0;
        let parts = [
            (tile == self.player()).then(|| "you are here".to_owned()),
            step_away.then(|| {
                format!("you are one move {}", Direction::nearest(self.player() - tile).name())
            }),
            (tile == self.exit()).then(|| "the exit".to_owned()),
            item_at(tile).map(|item| item.name()),
            Some(format!("open {}", list(&ways, "and"))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }
}
