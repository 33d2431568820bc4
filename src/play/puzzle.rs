//! A puzzle of any kind, and the ones that may follow it.

use super::labyrinth::Extras;
use crate::Seed;
use crate::dungeon::{DungeonSpec, VaultRooms, VaultSpec};
use crate::maze::{Algorithm, MazePlan, MazeSpec, Shape, Size};

const FIRST_LOOK: Size = Size::preset(Shape::Square, 8, 8);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Puzzle {
    Labyrinth(MazePlan, Extras),
    /// A maze that is seen whole, and traced.
    Picture(MazePlan),
    Dungeon(DungeonSpec),
    Vault(VaultSpec),
}

impl Puzzle {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Labyrinth(..) => "labyrinth",
            Self::Picture(_) => "maze",
            Self::Dungeon(_) => "dungeon",
            Self::Vault(_) => "vault",
        }
    }

    pub fn with_seed(mut self, seed: Seed) -> Self {
        match &mut self {
            Self::Labyrinth(plan, _) | Self::Picture(plan) => *plan = plan.clone().with_seed(seed),
            Self::Dungeon(spec) => spec.seed = seed,
            Self::Vault(spec) => spec.seed = seed,
        }
        self
    }

    /// A labyrinth to walk from memory, which is small enough for a first try.
    pub fn from_memory(seed: Seed) -> Self {
        let spec = MazeSpec { seed, size: FIRST_LOOK, algorithm: Algorithm::Prim };
        Self::Labyrinth(spec.into(), Extras::ONLY_A_LOOK)
    }

    /// A harder puzzle to follow this one, or `None` at the limit. Whoever knows Prim's rule wins
    /// every dungeon, so a vault follows a dungeon.
    pub fn harder(self) -> Option<Self> {
        let vault = |seed, rooms| VaultSpec { seed, rooms: VaultRooms::nearest(rooms) };
        match self {
            Self::Labyrinth(plan, extras) => {
                let keys = (extras.keys + 1).min(Extras::MOST_KEYS);
                let plan = larger(&plan)?;
                let extras = Extras { keys, ..extras }.suiting(plan.size()).ok()?;
                Some(Self::Labyrinth(plan, extras))
            }
            Self::Picture(plan) => larger(&plan).map(Self::Picture),
            Self::Dungeon(spec) => Some(Self::Vault(vault(spec.seed, spec.rooms.get()))),
            Self::Vault(spec) => {
                let next = vault(spec.seed, spec.rooms.get() + 2);
                (next.rooms != spec.rooms).then_some(Self::Vault(next))
            }
        }
    }
}

fn larger(plan: &MazePlan) -> Option<MazePlan> {
    let spec = plan.spec();
    let stages = plan.stages();
    let [width, height] = [spec.size.width(), spec.size.height()].map(|side| side + 1 + side / 6);
    let size = Size::new(spec.size.shape(), width, height).ok()?;
    MazeSpec { size, ..spec.clone() }.with(stages.clone().with_ends(stages.ends.unpicked())).ok()
}
