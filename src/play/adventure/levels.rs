//! The levels. Links and saves depend on each one; `docs/adventure.md` says how they were chosen.

use crate::Seed;
use crate::dungeon::{DungeonSpec, RoomCount, VaultRooms, VaultSpec};
use crate::maze::Shape::{self, Circle, Hexagon, Square, Triangle};
use crate::maze::{Algorithm, MazeSpec, Size};
use crate::play::Puzzle;
use crate::play::labyrinth::Extras;
use Plan::{Dungeon, Labyrinth, LitLabyrinth, Picture, SilentVault, Vault};

pub(super) const CHAPTERS: [&str; 5] =
    ["The garden", "The gatehouse", "The cellars", "The deep halls", "The silent vaults"];

/// Each one's name, seed and plan.
pub(super) const LEVELS: [(&str, u32, Plan); 30] = [
    ("Find the star", 1, Labyrinth { side: 2, keys: 0, gems: 0 }),
    ("Which way?", 64, Labyrinth { side: 3, keys: 0, gems: 0 }),
    ("Draw a line", 24, Picture(Square, 4, 4)),
    ("Gems", 179, Labyrinth { side: 4, keys: 0, gems: 2 }),
    ("Honeycomb", 11, Picture(Hexagon, 5, 6)),
    ("Gem hunt", 201, Labyrinth { side: 5, keys: 0, gems: 3 }),
    // The gatehouse
    ("The red key", 187, Labyrinth { side: 5, keys: 1, gems: 0 }),
    ("Rings", 1, Picture(Circle, 5, 5)),
    ("Doors have prices", 2, Dungeon(5)),
    ("Two keys", 28, Labyrinth { side: 6, keys: 2, gems: 0 }),
    ("Look behind you", 225, Dungeon(7)),
    ("The lantern", 37, LitLabyrinth { side: 8, keys: 0, gems: 0 }),
    // The cellars
    ("An empty room", 360, Vault(8)),
    ("Triangles", 1, Picture(Triangle, 17, 11)),
    ("Two short cuts", 299, Vault(10)),
    ("A full pouch", 16, LitLabyrinth { side: 8, keys: 2, gems: 3 }),
    ("Twelve rooms", 98, Dungeon(12)),
    ("False bargains", 42, Vault(12)),
    // The deep halls
    ("The long way", 1, Picture(Square, 14, 16)),
    ("Three keys", 4, LitLabyrinth { side: 10, keys: 3, gems: 3 }),
    ("Crossroads", 362, Vault(14)),
    ("The great hall", 154, Dungeon(18)),
    ("Whirlpool", 254, Picture(Circle, 10, 10)),
    ("The treasury", 49, Vault(16)),
    // The silent vaults
    ("No warnings", 16, SilentVault(12)),
    ("Lights out", 75, Labyrinth { side: 12, keys: 4, gems: 4 }),
    ("Every door", 129, Dungeon(25)),
    ("The hive", 98, Picture(Hexagon, 18, 20)),
    ("Hush", 76, SilentVault(18)),
    ("The last vault", 105, SilentVault(20)),
];

/// A puzzle without its seed. A dungeon's or a vault's number is of its rooms.
#[derive(Clone, Copy)]
pub(super) enum Plan {
    Labyrinth { side: usize, keys: usize, gems: usize },
    LitLabyrinth { side: usize, keys: usize, gems: usize },
    Picture(Shape, usize, usize),
    Dungeon(usize),
    Vault(usize),
    SilentVault(usize),
}

impl Plan {
    pub fn puzzle(self, seed: Seed) -> Puzzle {
        let maze = |seed, size| MazeSpec { seed, size, algorithm: Algorithm::Prim };
        match self {
            Labyrinth { side, keys, gems } | LitLabyrinth { side, keys, gems } => {
                let extras =
                    Extras { keys, gems, has_lantern: matches!(self, LitLabyrinth { .. }) };
                Puzzle::Labyrinth(maze(seed, Size::preset(Square, side, side)).into(), extras)
            }
            Picture(shape, width, height) => {
                Puzzle::Picture(maze(seed, Size::preset(shape, width, height)).into())
            }
            Dungeon(rooms) => {
                let rooms = RoomCount::try_from(rooms).expect("a level is within the limits");
                Puzzle::Dungeon(DungeonSpec { seed, rooms })
            }
            Vault(rooms) | SilentVault(rooms) => {
                Puzzle::Vault(VaultSpec { seed, rooms: VaultRooms::nearest(rooms) })
            }
        }
    }
}
