//! The levels. Links and saves depend on each one; `docs/reference/adventure.md` says how they were chosen.

use crate::Seed;
use crate::dungeon::{DungeonSpec, RoomCount, VaultRooms, VaultSpec};
use crate::maze::Shape::{self, Circle, Hexagon, Square, Triangle};
use crate::maze::{Algorithm, MazeSpec, Size};
use crate::play::Puzzle;
use crate::play::labyrinth::Extras;
use LevelKind::{Dungeon, Labyrinth, LitLabyrinth, Picture, SilentVault, Vault};

/// Levels are numbered straight through, and saves know them by number, so a new one goes last.
pub(super) const CHAPTERS: &[Chapter] = &[
    Chapter {
        title: "The garden",
        materials: "garden",
        levels: &[
            level("Find the star", 1, Labyrinth { side: 2, keys: 0, gems: 0 }),
            level("Which way?", 64, Labyrinth { side: 3, keys: 0, gems: 0 }),
            level("Draw a line", 24, Picture(Square, 4, 4)),
            level("Gems", 179, Labyrinth { side: 4, keys: 0, gems: 2 }),
            level("Honeycomb", 11, Picture(Hexagon, 5, 6)),
            level("Gem hunt", 201, Labyrinth { side: 5, keys: 0, gems: 3 }),
        ],
    },
    Chapter {
        title: "The gatehouse",
        materials: "gatehouse",
        levels: &[
            level("The red key", 187, Labyrinth { side: 5, keys: 1, gems: 0 }),
            level("Rings", 1, Picture(Circle, 5, 5)),
            level("Doors have prices", 2, Dungeon(5)),
            level("Two keys", 28, Labyrinth { side: 6, keys: 2, gems: 0 }),
            level("Look behind you", 225, Dungeon(7)),
            level("The lantern", 37, LitLabyrinth { side: 8, keys: 0, gems: 0 }),
        ],
    },
    Chapter {
        title: "The cellars",
        materials: "cellars",
        levels: &[
            level("An empty room", 360, Vault(8)),
            level("Triangles", 1, Picture(Triangle, 17, 11)),
            level("Two short cuts", 299, Vault(10)),
            level("A full pouch", 16, LitLabyrinth { side: 8, keys: 2, gems: 3 }),
            level("Twelve rooms", 98, Dungeon(12)),
            level("False bargains", 42, Vault(12)),
        ],
    },
    Chapter {
        title: "The deep halls",
        materials: "halls",
        levels: &[
            level("The long way", 1, Picture(Square, 14, 16)),
            level("Three keys", 4, LitLabyrinth { side: 10, keys: 3, gems: 3 }),
            level("Crossroads", 362, Vault(14)),
            level("The great hall", 154, Dungeon(18)),
            level("Whirlpool", 254, Picture(Circle, 10, 10)),
            level("The treasury", 49, Vault(16)),
        ],
    },
    Chapter {
        title: "The silent vaults",
        materials: "vaults",
        levels: &[
            level("No warnings", 16, SilentVault(12)),
            level("Lights out", 75, Labyrinth { side: 12, keys: 4, gems: 4 }),
            level("Every door", 129, Dungeon(25)),
            level("The hive", 98, Picture(Hexagon, 18, 20)),
            level("Hush", 76, SilentVault(18)),
            level("The last vault", 105, SilentVault(20)),
        ],
    },
];

pub(crate) struct Chapter {
    pub title: &'static str,
    /// The name by which the style sheets know its walls, floors and colours.
    pub materials: &'static str,
    pub(super) levels: &'static [LevelDefinition],
}

pub(super) struct LevelDefinition {
    pub name: &'static str,
    pub seed: u32,
    pub kind: LevelKind,
}

const fn level(name: &'static str, seed: u32, kind: LevelKind) -> LevelDefinition {
    LevelDefinition { name, seed, kind }
}

/// A puzzle without its seed. The number of a dungeon or a vault counts its rooms.
#[derive(Clone, Copy)]
pub(super) enum LevelKind {
    Labyrinth { side: usize, keys: usize, gems: usize },
    LitLabyrinth { side: usize, keys: usize, gems: usize },
    Picture(Shape, usize, usize),
    Dungeon(usize),
    Vault(usize),
    SilentVault(usize),
}

impl LevelKind {
    pub fn puzzle(self, seed: Seed) -> Puzzle {
        let maze = |seed, size| MazeSpec { seed, size, algorithm: Algorithm::Prim };
        match self {
            Labyrinth { side, keys, gems } | LitLabyrinth { side, keys, gems } => {
                let extras = Extras {
                    keys,
                    gems,
                    has_lantern: matches!(self, LitLabyrinth { .. }),
                    has_look: false,
                };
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
