//! Links: every page's address, under the site's base. `docs/links.md` lists them.

mod query;
mod read;
#[cfg(test)]
mod tests;

use crate::dungeon::DungeonSpec;
use crate::maze::{MazeSpec, Shape, Size};
use query::{Address, escape};
pub(crate) use read::{BadLink, read};

pub(crate) const DEFAULT_LABYRINTH: Size = Size::preset(Shape::Square, 10, 10);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Route {
    Home,
    Labyrinth(MazeSpec),
    Dungeon(DungeonSpec),
}

impl Route {
    /// The path and query, starting with `/`.
    pub fn address(&self) -> String {
        let address = match self {
            Self::Home => Address("/".to_owned()),
            Self::Labyrinth(spec) => maze_address("game", spec),
            Self::Dungeon(DungeonSpec { seed, rooms }) => {
                Address(format!("/dungeon/{}/{rooms}", escape(seed.as_str())))
            }
        };
        address.0
    }

    pub fn title(&self) -> String {
        match self {
            Self::Home => "Mazes and dungeons".to_owned(),
            Self::Labyrinth(spec) => format!("Labyrinth {}, {}", spec.seed, spec.size),
            Self::Dungeon(spec) => format!("Dungeon {}, {} rooms", spec.seed, spec.rooms),
        }
    }
}

fn maze_address(page: &str, MazeSpec { seed, size, algorithm }: &MazeSpec) -> Address {
    Address(format!("/{page}/{}/{}/{}", escape(seed.as_str()), size.width(), size.height()))
        .with_choice("algorithm", *algorithm)
        .with_choice("shape", size.shape())
}
