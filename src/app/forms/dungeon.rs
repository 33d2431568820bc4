//! A dungeon's rooms and seed.

use super::FormState;
use crate::Invalid;
use crate::dungeon::{DungeonSpec, RoomCount};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DungeonForm {
    pub seed: String,
    pub rooms: RoomCount,
}

pub(crate) enum DungeonEdit {
    Seed(String),
    Rooms(usize),
}

impl DungeonForm {
    pub fn of(spec: &DungeonSpec) -> Self {
        Self { seed: spec.seed.to_string(), rooms: spec.rooms }
    }

    /// Only the seed can be wrong.
    pub fn spec(&self) -> Result<DungeonSpec, Invalid> {
        Ok(DungeonSpec { seed: self.seed.parse()?, rooms: self.rooms })
    }
}

impl FormState for DungeonForm {
    type Edit = DungeonEdit;

    fn edit(&mut self, edit: DungeonEdit) {
        match edit {
            DungeonEdit::Seed(text) => self.seed = text,
            DungeonEdit::Rooms(rooms) => {
                self.rooms = RoomCount::try_from(rooms).unwrap_or(self.rooms)
            }
        }
    }
}
