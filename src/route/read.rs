//! From an address to the page that it means, or to everything that is wrong with it.

use super::query::{Query, escape, unescape};
use super::{DEFAULT_LABYRINTH, DEFAULT_PICTURE, Route};
use crate::Seed;
use crate::dungeon::{DungeonSpec, RoomCount};
use crate::input::{Choice, Invalid, quoted};
use crate::maze::worksheet::Worksheet;
use crate::maze::{MazeSpec, Shape, Size, Style, split_sides};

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
    pub way_on: Box<Route>,
}

/// `spare_seed` stands in where the link gives none.
pub(crate) fn read(path: &str, query: &str, spare_seed: Seed) -> Result<Reading, BadLink> {
    let mut parts = path.trim_matches('/').split('/');
    let page = parts.next().unwrap_or_default();
    let mut reader = Reader {
        parts: parts.rev().filter(|&part| part != "index.html").map(str::to_owned).collect(),
        query: Query(query),
        spare_seed,
        problems: Vec::new(),
        needs_replacing: false,
    };
    let route = match page.to_ascii_lowercase().as_str() {
        "" | "index.html" => Route::Home,
        "game" => reader.labyrinth(),
        "daily" => Route::Daily(reader.parts.pop().and_then(|date| reader.check(date.parse()))),
        "learn" => reader.learn(),
        "maze" => reader.picture("scale"),
        "api" if reader.takes("maze") => reader.api_picture(),
        "worksheet" => Route::Worksheet(reader.worksheet()),
        "dungeon" => Route::Dungeon(reader.dungeon()),
        _ => {
            let problem = Invalid(format!("There is no page called {}.", quoted(page)));
            return Err(BadLink { problems: vec![problem], way_on: Box::new(Route::Home) });
        }
    };
    let is_game = matches!(
        route,
        Route::Labyrinth(_) | Route::Dungeon(_) | Route::OwnDungeon(_) | Route::Picture(..)
    );
    // Garbled moves are the replay's to explain, as it can offer the plain game.
    match reader.query.text("replay").unwrap_or(Some(String::new())) {
        Some(tape) if is_game && reader.problems.is_empty() => {
            // A tape ends in a hex digit, so these belong to the sentence around the link.
            let tape = tape.trim_end_matches(['/', '.', ',', ')', '!']).to_owned();
            reader.finish(Route::Replay(Box::new(route), tape))
        }
        _ => reader.finish(route),
    }
}

/// Reads on past a wrong part, with a default in its place, so that all are named at once.
pub(super) struct Reader<'a> {
    /// What is left of the path, last part first.
    parts: Vec<String>,
    query: Query<'a>,
    spare_seed: Seed,
    problems: Vec<Invalid>,
    needs_replacing: bool,
}

impl Reader<'_> {
    fn picture(&mut self, scale_key: &str) -> Route {
        let shape = self.choice("shape");
        let spec = self.maze(DEFAULT_PICTURE, shape);
        let style = Style::default()
            .with_solution(self.switch("solution", false))
            .with_distances(self.switch("distances", false));
        Route::Picture(spec, self.value(scale_key, |text| style.with_scale(text)).unwrap_or(style))
    }

    /// `/api/maze/{x}x{y}/{seed}?s={scale}`, with its parts put in the usual order.
    fn api_picture(&mut self) -> Route {
        self.needs_replacing = true;
        let (size, seed) = (self.part("20x25"), self.part(self.spare_seed.clone()));
        let (width, height) = split_sides(&size).unwrap_or((&size, ""));
        self.parts.extend([height, width, &seed].map(escape));
        let has_short_key = self.query.text("s") != Ok(None);
        self.picture(if has_short_key { "s" } else { "scale" })
    }

    fn worksheet(&mut self) -> Worksheet {
        Worksheet {
            seed: self.seed(),
            level: self.choice("difficulty"),
            shape: self.choice("shape"),
            count: self.value("count", Worksheet::read_count).unwrap_or(Worksheet::DEFAULT_COUNT),
            per_page: self.choice("per-page"),
            title: self.value("title", Worksheet::read_title).unwrap_or_default(),
            has_name_line: self.switch("name-line", true),
            has_answers: self.switch("answers", true),
        }
    }

    fn labyrinth(&mut self) -> Route {
        let shape = self.choice("shape");
        let spec = self.maze(DEFAULT_LABYRINTH, shape);
        match self.check(spec.size.require_squares("The labyrinth")) {
            Some(()) => Route::Labyrinth(spec),
            None => Route::Picture(spec, Style::default()),
        }
    }

    fn dungeon(&mut self) -> DungeonSpec {
        let (seed, rooms) = (self.seed(), self.part(RoomCount::default()));
        DungeonSpec { seed, rooms: self.check(rooms.parse()).unwrap_or_default() }
    }

    fn maze(&mut self, default: Size, shape: Shape) -> MazeSpec {
        let seed = self.seed();
        let [width, height] = [default.width(), default.height()].map(|side| self.part(side));
        let size = Size::from_parts(shape, &width, &height).unwrap_or_else(|problems| {
            self.problems.extend(problems.into_iter().flatten());
            default
        });
        MazeSpec { seed, size, algorithm: self.choice("algorithm") }
    }

    /// Takes the next part of the path if it is this word.
    pub fn takes(&mut self, word: &str) -> bool {
        self.parts.pop_if(|part| part == word).is_some()
    }

    fn seed(&mut self) -> Seed {
        let text = self.part(self.spare_seed.clone());
        self.check(text.parse()).unwrap_or_else(|| self.spare_seed.clone())
    }

    fn part(&mut self, default: impl ToString) -> String {
        let part = self.parts.pop();
        self.needs_replacing |= part.is_none();
        part.and_then(|part| self.check(unescape(&part))).unwrap_or_else(|| default.to_string())
    }

    /// The value of a query key, unless it is missing, empty or wrong.
    pub fn value<T>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, Invalid>,
    ) -> Option<T> {
        let text = self.check(self.query.text(key))?.filter(|text| !text.is_empty())?;
        self.check(parse(&text))
    }

    pub fn choice<C: Choice + Default>(&mut self, key: &str) -> C {
        self.value(key, C::from_name).unwrap_or_default()
    }

    pub fn switch(&mut self, key: &str, default: bool) -> bool {
        self.check(self.query.switch(key, default)).unwrap_or(default)
    }

    pub fn check<T>(&mut self, result: Result<T, Invalid>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem)).ok()
    }

    fn finish(mut self, route: Route) -> Result<Reading, BadLink> {
        if let Some(extra) = self.parts.pop() {
            self.problems
                .push(Invalid(format!("The link has a part too many: {}.", quoted(&extra))));
        }
        if self.problems.is_empty() {
            Ok(Reading { route, needs_replacing: self.needs_replacing })
        } else {
            Err(BadLink { problems: self.problems, way_on: Box::new(route) })
        }
    }
}
