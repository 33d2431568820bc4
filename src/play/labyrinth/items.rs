//! Where the keys, gates and gems lie. Links depend on every draw; `docs/reference/labyrinth.md` defines them.

use strum::VariantArray;

use super::extras::{Extras, Item, Key, Pouch};
use super::ways::LabyrinthTiles;
use crate::gradual::Pace;
use crate::maze::{Cell, Tile};

#[derive(Default)]
pub(super) struct ItemLayout {
    pub things: Vec<(Tile, Item)>,
    /// The cell of each key, in order.
    pub keys: Vec<Cell>,
    pub gems: usize,
    /// The gates across the loops that would lead round another gate, in the order of their tiles.
    side_gates: Vec<(Tile, Item)>,
}

/// The branches of the maze's tree that leave the solution at one of its cells.
struct Fork {
    /// The doorway by which the solution goes on.
    onward: Tile,
    dead_ends: Vec<Cell>,
}

impl ItemLayout {
    /// The gates cut the solution into stretches, and each key is in a dead end off the stretch
    /// before its gate, so the labyrinth can always be won.
    pub async fn hide(tiles: &LabyrinthTiles, extras: Extras, pace: &Pace) -> Self {
        let mut items = Self::default();
        if extras.keys + extras.gems == 0 {
            return items;
        }
        let mut stream = tiles.maze().spec().seed.stream();
        let forks = forks(tiles, pace).await;
        let gates = extras.keys.min(forks.len());
        for (index, &key) in Key::VARIANTS[..gates].iter().enumerate() {
            let stretch = &forks[index * forks.len() / gates..(index + 1) * forks.len() / gates];
            let cell = stream.pick(&dead_ends_of(stretch)).expect("a fork has a dead end");
            items.keys.push(cell);
            items.things.push((tiles.of_cell(cell), Item::Key(key)));
            items.things.push((stretch[stretch.len() - 1].onward, Item::Gate(key)));
        }

        if gates > 0 && tiles.maze().has_loops() {
            items.side_gates = items.gates_across_loops(tiles, pace).await;
        }

        let mut spare = dead_ends_of(&forks);
        spare.retain(|cell| !items.keys.contains(cell));
        items.gems = extras.gems.min(spare.len());
        for number in 0..items.gems {
            let cell = spare.remove(stream.below(spare.len()));
            items.things.push((tiles.of_cell(cell), Item::Gem(number)));
        }
        items
    }

    /// Each cell needs the keys of the gates on the tree's way to it. A loop into a cell that needs
    /// more gets a gate for the last of them.
    async fn gates_across_loops(&self, tiles: &LabyrinthTiles, pace: &Pace) -> Vec<(Tile, Item)> {
        let maze = tiles.maze();
        let cells = tiles.maze().cell_count();
        let mut keys_needed = vec![0u8; cells];
        let mut waiting = vec![maze.start()];
        for done in 0.. {
            let Some(cell) = waiting.pop() else { break };
            pace.step("Placing the gates", done, 2 * cells).await;
            for next in maze.deeper(cell) {
                keys_needed[next] = keys_needed[cell]
                    + u8::from(self.initially_at(tiles.between(cell, next)).is_some());
                waiting.push(next);
            }
        }
        let mut gates = Vec::new();
        for cell in 0..cells {
            pace.step("Placing the gates", cells + cell, 2 * cells).await;
            for earlier in
                maze.neighbours(cell).filter(|&other| keys_needed[other] < keys_needed[cell])
            {
                let key = Key::VARIANTS[usize::from(keys_needed[cell]) - 1];
                gates.push((tiles.between(earlier, cell), Item::Gate(key)));
            }
        }
        gates.retain(|&(tile, _)| self.initially_at(tile).is_none());
        gates.sort_unstable_by_key(|&(tile, _)| tile);
        gates
    }

    /// What is still there for the holder of `pouch` to pick up, or to be stopped by.
    pub fn at(&self, tile: Tile, pouch: Pouch) -> Option<Item> {
        self.initially_at(tile).filter(|&item| !pouch.has(item))
    }

    /// What lay on a tile at the start of the game.
    pub fn initially_at(&self, tile: Tile) -> Option<Item> {
        let side_gate = self.side_gates.binary_search_by_key(&tile, |&(place, _)| place);
        let found = self.things.iter().find(|(place, _)| *place == tile);
        found.or(side_gate.ok().map(|index| &self.side_gates[index])).map(|&(_, item)| item)
    }

    pub fn everything(&self) -> impl Iterator<Item = (Tile, Item)> {
        self.things.iter().chain(&self.side_gates).copied()
    }

    /// The gates that stop someone with only the first few keys.
    pub fn gates_locked_with(&self, keys: usize) -> impl Iterator<Item = Tile> {
        let is_locked = move |item| matches!(item, Item::Gate(key) if key as usize >= keys);
        self.everything().filter_map(move |(tile, item)| is_locked(item).then_some(tile))
    }

    pub fn locked_gate(&self, tile: Tile, pouch: Pouch) -> Option<Key> {
        match self.at(tile, pouch) {
            Some(Item::Gate(key)) => Some(key),
            _ => None,
        }
    }
}

/// The forks along the solution. Any at the finish is left out, as the game ends before it can be
/// entered.
async fn forks(tiles: &LabyrinthTiles, pace: &Pace) -> Vec<Fork> {
    let maze = tiles.maze();
    let mut forks = Vec::new();
    let mut searched = 0;
    for pair in maze.solution().windows(2) {
        let mut waiting: Vec<_> = maze.deeper(pair[0]).filter(|&cell| cell != pair[1]).collect();
        let mut dead_ends = Vec::new();
        while let Some(cell) = waiting.pop() {
            searched += 1;
            pace.step("Finding hiding places", searched, maze.cell_count()).await;
            let others = waiting.len();
            waiting.extend(maze.deeper(cell));
            if waiting.len() == others {
                dead_ends.push(cell);
            }
        }
        dead_ends.sort_unstable();
        if !dead_ends.is_empty() {
            forks.push(Fork { onward: tiles.between(pair[0], pair[1]), dead_ends });
        }
    }
    forks
}

fn dead_ends_of(forks: &[Fork]) -> Vec<Cell> {
    forks.iter().flat_map(|fork| &fork.dead_ends).copied().collect()
}
