//! Links: every page's address, under the site's base. `docs/links.md` lists them.

mod learn;
mod query;
mod read;
#[cfg(test)]
mod tests;

use crate::daily::Date;
use crate::dungeon::{Dungeon, DungeonSpec};
use crate::lesson::Exercise;
use crate::maze::worksheet::Worksheet;
use crate::maze::{MazeSpec, Shape, Size, Style};
pub(crate) use learn::{fits_in_a_link, is_far_too_long};
use query::{Address, escape};
pub(crate) use read::{BadLink, Reading, read};

/// GitHub Pages refuses addresses past 8 KB, and the site's own address needs some of that.
pub(crate) const LONGEST_LINK: usize = 7500;
pub(crate) const DEFAULT_LABYRINTH: Size = Size::preset(Shape::Square, 10, 10);
const DEFAULT_PICTURE: Size = Size::preset(Shape::Square, 20, 25);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Route {
    Home,
    Labyrinth(MazeSpec),
    Dungeon(DungeonSpec),
    Picture(MazeSpec, Style),
    Worksheet(Worksheet),
    Learn(Exercise),
    /// A dungeon on someone's own graph.
    OwnDungeon(Dungeon),
    /// With no date, today's.
    Daily(Option<Date>),
    /// A puzzle, and a tape of moves to watch in it.
    Replay(Box<Route>, String),
}

impl Route {
    /// The path, query and fragment, starting with `/`.
    pub fn address(&self) -> String {
        let address = match self {
            Self::Home => Address("/".to_owned()),
            Self::Daily(date) => {
                Address(date.map_or("/daily".to_owned(), |date| format!("/daily/{date}")))
            }
            // After the #, a long game's moves are not sent to the server, which would refuse them.
            Self::Replay(puzzle, tape) => {
                Address(format!("{}#replay={}", puzzle.address(), escape(tape)))
            }
            Self::Learn(exercise) => learn::exercise_address(exercise),
            Self::OwnDungeon(dungeon) => learn::dungeon_address(dungeon),
            Self::Labyrinth(spec) => maze_address("game", spec),
            Self::Picture(spec, style) => maze_address("maze", spec)
                .with_if(style.scale != Style::default().scale, "scale", &style.scale.to_string())
                .with_if(style.solution, "solution", "1")
                .with_if(style.distances, "distances", "1"),
            Self::Worksheet(sheet) => {
                Address(format!("/worksheet/{}", escape(sheet.seed.as_str())))
                    .with_choice("difficulty", sheet.level)
                    .with_choice("shape", sheet.shape)
                    .with_if(
                        sheet.count != Worksheet::DEFAULT_COUNT,
                        "count",
                        &sheet.count.to_string(),
                    )
                    .with_choice("per-page", sheet.per_page)
                    .with_if(!sheet.title.is_empty(), "title", &sheet.title)
                    .with_if(!sheet.has_name_line, "name-line", "0")
                    .with_if(!sheet.has_answers, "answers", "0")
            }
            Self::Dungeon(DungeonSpec { seed, rooms }) => {
                Address(format!("/dungeon/{}/{rooms}", escape(seed.as_str())))
            }
        };
        address.0
    }

    pub fn title(&self) -> String {
        match self {
            Self::Learn(_) => "Prim's algorithm, step by step".to_owned(),
            Self::OwnDungeon(dungeon) => {
                format!("Dungeon of {} rooms", dungeon.doors().names().len())
            }
            Self::Daily(_) => "Daily puzzles".to_owned(),
            Self::Replay(puzzle, _) => format!("Replay: {}", puzzle.title()),
            Self::Home => "Mazes and dungeons".to_owned(),
            Self::Labyrinth(spec) => format!("Labyrinth {}, {}", spec.seed, spec.size),
            Self::Picture(spec, _) => format!("Maze {}, {}", spec.seed, spec.size),
            Self::Worksheet(sheet) => format!("Worksheet {}", sheet.seed),
            Self::Dungeon(spec) => format!("Dungeon {}, {} rooms", spec.seed, spec.rooms),
        }
    }
}

fn maze_address(page: &str, MazeSpec { seed, size, algorithm }: &MazeSpec) -> Address {
    Address(format!("/{page}/{}/{}/{}", escape(seed.as_str()), size.width(), size.height()))
        .with_choice("algorithm", *algorithm)
        .with_choice("shape", size.shape())
}
