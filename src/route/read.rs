//! From an address to the page that it means, or to everything that is wrong with it.

use super::query::{Query, unescape};
use super::{DEFAULT_LABYRINTH, Route};
use crate::Seed;
use crate::dungeon::{DungeonSpec, RoomCount};
use crate::input::{Invalid, quoted};
use crate::maze::{MazeSpec, Size};

#[derive(Debug, PartialEq)]
pub(crate) struct Reading {
    pub route: Route,
    /// The link left parts out or used another spelling, so the full one should replace it.
    pub needs_replacing: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) struct BadLink {
    pub problems: Vec<Invalid>,
    /// The nearest page that works: the link with defaults for its wrong parts.
    pub way_on: Route,
}

/// `spare_seed` stands in where the link gives none.
pub(crate) fn read(path: &str, query: &str, spare_seed: Seed) -> Result<Reading, BadLink> {
    let mut parts = path.trim_matches('/').split('/');
    let page = parts.next().unwrap_or_default();
    let mut reader = Reader {
        parts: parts.rev().collect(),
        query: Query(query),
        spare_seed,
        problems: Vec::new(),
        needs_replacing: false,
    };
    let route = match page.to_ascii_lowercase().as_str() {
        "" | "index.html" => Route::Home,
        "game" => reader.labyrinth(),
        "dungeon" => Route::Dungeon(reader.dungeon()),
        _ => {
            let problem = Invalid(format!("There is no page called {}.", quoted(page)));
            return Err(BadLink { problems: vec![problem], way_on: Route::Home });
        }
    };
    reader.finish(route)
}

/// Reads on past a wrong part, with a default in its place, so that all are named at once.
struct Reader<'a> {
    /// What is left of the path, last part first.
    parts: Vec<&'a str>,
    query: Query<'a>,
    spare_seed: Seed,
    problems: Vec<Invalid>,
    needs_replacing: bool,
}

impl Reader<'_> {
    fn labyrinth(&mut self) -> Route {
        Route::Labyrinth(self.maze(DEFAULT_LABYRINTH))
    }

    fn dungeon(&mut self) -> DungeonSpec {
        let (seed, rooms) = (self.seed(), self.part(RoomCount::default()));
        DungeonSpec { seed, rooms: self.check(rooms.parse()).unwrap_or_default() }
    }

    fn maze(&mut self, default: Size) -> MazeSpec {
        let seed = self.seed();
        let [width, height] = [default.width(), default.height()].map(|side| self.part(side));
        let size = Size::from_parts(default.shape(), &width, &height).unwrap_or_else(|problems| {
            self.problems.extend(problems.into_iter().flatten());
            default
        });
        MazeSpec {
            seed,
            size,
            algorithm: self.check(self.query.choice("algorithm")).unwrap_or_default(),
        }
    }

    fn seed(&mut self) -> Seed {
        let text = self.part(self.spare_seed.clone());
        self.check(text.parse()).unwrap_or_else(|| self.spare_seed.clone())
    }

    fn part(&mut self, default: impl ToString) -> String {
        let part = self.parts.pop().filter(|&part| part != "index.html");
        self.needs_replacing |= part.is_none();
        part.and_then(|part| self.check(unescape(part))).unwrap_or_else(|| default.to_string())
    }

    fn check<T>(&mut self, result: Result<T, Invalid>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem)).ok()
    }

    fn finish(mut self, route: Route) -> Result<Reading, BadLink> {
        if let Some(extra) = self.parts.pop().filter(|&part| part != "index.html") {
            self.problems
                .push(Invalid(format!("The link has a part too many: {}.", quoted(extra))));
        }
        if self.problems.is_empty() {
            Ok(Reading { route, needs_replacing: self.needs_replacing })
        } else {
            Err(BadLink { problems: self.problems, way_on: route })
        }
    }
}
