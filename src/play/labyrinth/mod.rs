//! The labyrinth's rules: walking a maze a tile at a time, seeing only the eight tiles around you
//! and what a lantern lights.

mod extras;
#[cfg(test)]
mod extras_tests;
mod items;
mod look;
#[cfg(test)]
mod loops_tests;
mod map;
mod moves;
mod narration;
mod overview;
mod setup;
#[cfg(test)]
mod stars_tests;
mod surroundings;
#[cfg(test)]
mod tests;
mod tile_set;
mod ways;

use std::rc::Rc;

use super::{Cue, Feat, Foreknowledge, Game, Rank, Standing, Stars};
use crate::draw::{Direction, point};
use crate::maze::{Maze, Tile};
use extras::Pouch;
pub(crate) use extras::{Extras, Item, Key};
pub(crate) use map::MapPaths;
pub(crate) use moves::{LabyrinthMove, LabyrinthRefusal};
pub(crate) use narration::offset_in_words;
pub(crate) use overview::Overview;
pub(crate) use setup::LabyrinthSetup;
pub(crate) use surroundings::{Inventory, Sight, Surroundings};
use tile_set::TileSet;

/// Finding a hint costs about as much as walking this far.
const HINT_WORK: usize = 20;
/// This many wasted moves cost nothing, or a tenth of the shortest way if that is more.
const FORGIVEN_STEPS: usize = 6;
/// Wasting this many times what is forgiven costs a second star.
const SECOND_STAR_FACTOR: usize = 5;

/// Where the player stands, after how many steps, and holding what.
#[derive(Clone, Copy, Default)]
struct PlayerState {
    tile: Tile,
    steps: usize,
    pouch: Pouch,
}

/// The latest time that the player trod on a new tile or picked something up.
#[derive(Clone, Copy, Default)]
struct Discovery {
    tile: Tile,
    steps_walked: usize,
}

/// One try at a labyrinth. The time that a move takes depends on the tiles that it crosses, and not
/// on the size of the maze.
#[derive(Clone)]
pub(crate) struct Labyrinth {
    setup: Rc<LabyrinthSetup>,
    now: PlayerState,
    /// The state before each move that can be undone.
    earlier: Vec<PlayerState>,
    seen: TileSet,
    trodden: TileSet,
    /// The hinted tiles that still lie ahead.
    hint: Vec<Tile>,
    hints_taken: usize,
    /// Every tile that has been stepped onto, in order, even if the step was undone.
    footsteps: Vec<Tile>,
    last_discovery: Discovery,
    /// The steps beyond the shortest known way from each discovery to the next.
    steps_astray: usize,
    is_looking: bool,
    gave_up: bool,
    work: usize,
}

impl Labyrinth {
    pub fn on(setup: Rc<LabyrinthSetup>) -> Self {
        let mut game = Self {
            now: PlayerState::default(),
            earlier: Vec::new(),
            seen: TileSet::new(setup.tiles.extent()),
            trodden: TileSet::new(setup.tiles.extent()),
            hint: Vec::new(),
            hints_taken: 0,
            footsteps: Vec::new(),
            last_discovery: Discovery::default(),
            steps_astray: 0,
            is_looking: false,
            gave_up: false,
            work: 0,
            setup,
        };
        game.restart();
        game
    }

    pub fn maze(&self) -> &Rc<Maze> {
        self.setup.tiles.maze()
    }

    pub fn extras(&self) -> Extras {
        self.setup.extras
    }

    pub fn player(&self) -> Tile {
        self.now.tile
    }

    pub fn entrance(&self) -> Tile {
        self.setup.tiles.of_cell(self.maze().start())
    }

    pub fn exit(&self) -> Tile {
        self.setup.tiles.of_cell(self.maze().finish())
    }

    pub fn is_floor(&self, tile: Tile) -> bool {
        self.setup.tiles.is_floor(tile)
    }

    pub fn is_trodden(&self, tile: Tile) -> bool {
        self.trodden.contains(tile)
    }

    pub fn steps(&self) -> usize {
        self.now.steps
    }

    pub fn hint(&self) -> &[Tile] {
        &self.hint
    }

    pub fn hints_taken(&self) -> usize {
        self.hints_taken
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty() && !self.is_over()
    }

    pub fn is_won(&self) -> bool {
        self.player() == self.exit()
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.gave_up
    }

    /// Whether the whole maze is on show.
    pub fn is_looking(&self) -> bool {
        self.is_looking
    }

    pub fn fewest_steps(&self) -> usize {
        self.setup.fewest_steps()
    }

    /// An explorer cannot know which turning is right, so only wandering over known ground is
    /// wasted. One who has had a look could have known everything.
    fn wasted_steps(&self) -> usize {
        if self.extras().has_look {
            self.steps_walked().saturating_sub(self.setup.fewest_steps_with_gems())
        } else {
            self.steps_astray
        }
    }

    fn forgiven_steps(&self) -> usize {
        (self.fewest_steps() / 10).max(FORGIVEN_STEPS)
    }

    /// All the steps taken, including those that were undone.
    pub fn steps_walked(&self) -> usize {
        self.footsteps.len()
    }

    fn steps_undone(&self) -> usize {
        self.steps_walked() - self.steps()
    }

    fn gems_left(&self) -> usize {
        self.setup.items.gems - self.now.pouch.gems()
    }

    /// The tiles of a run: along a corridor and round its bends, to a choice or a dead end.
    fn corridor(&self, way: Direction) -> Vec<Tile> {
        let mut behind = self.player();
        let mut here = self.player() + way.offset();
        let mut corridor = vec![here];
        loop {
            let neighbours = self.setup.tiles.open_ways(here).map(|way| here + way.offset());
            let mut onward = neighbours.filter(|&tile| tile != behind);
            let (Some(next), None) = (onward.next(), onward.next()) else { return corridor };
            behind = here;
            here = next;
            corridor.push(here);
            // A loop may have no turning at all.
            if here == self.player() {
                return corridor;
            }
        }
    }

    fn locked_gate(&self, tile: Tile) -> Option<Key> {
        self.setup.items.locked_gate(tile, self.now.pouch)
    }

    fn open_ways(&self) -> impl Iterator<Item = Direction> {
        let ways = self.setup.tiles.open_ways(self.player());
        ways.filter(|way| self.locked_gate(self.player() + way.offset()).is_none())
    }

    /// Walks to a tile by way of those that have been seen, avoiding locked gates and the exit if
    /// it can.
    fn walk_to(&mut self, goal: Tile) -> Result<(), LabyrinthRefusal> {
        let is_seen = |tile| self.seen.contains(tile);
        let clear = self.known_way(self.player(), goal);
        let found = clear.or_else(|| self.setup.tiles.shortest_route(self.player(), goal, is_seen));
        let (route, searched) = found.ok_or(LabyrinthRefusal::Unseen)?;
        self.walk(&route)?;
        self.work += searched;
        Ok(())
    }

    /// The shortest way over tiles that have been seen, clear of the exit and of locked gates, and
    /// how many tiles were searched for it.
    fn known_way(&self, from: Tile, to: Tile) -> Option<(Vec<Tile>, usize)> {
        let is_clear = |tile| {
            self.seen.contains(tile) && tile != self.exit() && self.locked_gate(tile).is_none()
        };
        self.setup.tiles.shortest_route(from, to, is_clear)
    }

    /// Walks a route, but stops short at the exit or before a locked gate.
    fn walk(&mut self, route: &[Tile]) -> Result<(), LabyrinthRefusal> {
        if let Some(key) = self.locked_gate(route[0]) {
            return Err(LabyrinthRefusal::Gate(Direction::nearest(route[0] - self.player()), key));
        }
        self.earlier.push(self.now);
        self.work += route.len();
        let exit = self.exit();
        for &tile in route {
            if self.player() == exit || self.locked_gate(tile).is_some() {
                break;
            }
            self.step_onto(tile);
        }
        Ok(())
    }

    fn step_onto(&mut self, tile: Tile) {
        self.now = PlayerState { tile, steps: self.now.steps + 1, ..self.now };
        self.footsteps.push(tile);
        self.is_looking = false;
        if !self.is_trodden(tile) || self.setup.items.at(tile, self.now.pouch).is_some() {
            self.note_discovery();
        }
        if let Some(item) = self.setup.items.initially_at(tile) {
            self.now.pouch.take(item);
        }
        if !self.is_trodden(tile) {
            self.look_around();
        }
        if self.hint.first() == Some(&tile) {
            self.hint.remove(0);
        } else {
            self.hint.clear();
        }
    }

    fn note_discovery(&mut self) {
        let Discovery { tile: from, steps_walked } = self.last_discovery;
        let steps = self.steps_walked() - steps_walked;
        // Most discoveries are one step apart, and need no search.
        if steps > 1
            && let Some((way, _)) = self.known_way(from, self.player())
        {
            self.steps_astray += steps.saturating_sub(way.len());
        }
        self.last_discovery = Discovery { tile: self.player(), steps_walked: self.steps_walked() };
    }

    /// What the latest walk ended by picking up.
    fn just_found(&self) -> Option<Item> {
        let before = self.earlier.last()?;
        self.setup.items.at(self.player(), before.pouch)
    }

    fn way_ahead(&self) -> Vec<Tile> {
        self.setup.guide(self.now.pouch.keys).hint(&self.setup.tiles, self.player())
    }

    /// Marks the player's tile as trodden, and adds all that can be seen from it to the map.
    fn look_around(&mut self) {
        self.trodden.insert(self.player());
        for index in 0..9 {
            self.seen.insert(self.player() + point(index % 3 - 1, index / 3 - 1));
        }
        if self.setup.extras.has_lantern {
            for way in Direction::ALL {
                self.shine(way);
            }
        }
    }

    /// Lights a straight corridor and its sides, as far as a wall or a gate.
    fn shine(&mut self, way: Direction) {
        let aside = point(way.offset().y, way.offset().x);
        let mut tile = self.player();
        loop {
            tile = tile + way.offset();
            for lit in [tile - aside, tile, tile + aside] {
                self.seen.insert(lit);
            }
            if self.stops_light(tile) {
                return;
            }
            self.work += 1;
        }
    }

    fn stops_light(&self, tile: Tile) -> bool {
        !self.is_floor(tile) || matches!(self.setup.items.initially_at(tile), Some(Item::Gate(_)))
    }
}

impl Game for Labyrinth {
    type Move = LabyrinthMove;
    type Refusal = LabyrinthRefusal;

    fn play(&mut self, next: LabyrinthMove) -> Result<(), LabyrinthRefusal> {
        match next {
            LabyrinthMove::Undo if self.gave_up => {
                self.gave_up = false;
                self.hints_taken += 1;
            }
            _ if self.is_over() => return Err(LabyrinthRefusal::Over),
            LabyrinthMove::Step(way) | LabyrinthMove::Run(way)
                if !self.is_floor(self.player() + way.offset()) =>
            {
                return Err(LabyrinthRefusal::Wall(way));
            }
            LabyrinthMove::WalkTo(tile) if tile == self.player() => {
                return Err(LabyrinthRefusal::AlreadyThere);
            }
            LabyrinthMove::WalkTo(tile) if !(self.seen.contains(tile) && self.is_floor(tile)) => {
                return Err(LabyrinthRefusal::Unseen);
            }
            LabyrinthMove::Step(way) => self.walk(&[self.player() + way.offset()])?,
            LabyrinthMove::Run(way) => self.walk(&self.corridor(way))?,
            LabyrinthMove::WalkTo(tile) => self.walk_to(tile)?,
            LabyrinthMove::Undo => {
                self.now = self.earlier.pop().ok_or(LabyrinthRefusal::NothingToUndo)?;
                self.hint.clear();
            }
            LabyrinthMove::Hint => {
                let ahead = self.way_ahead();
                self.work += HINT_WORK;
                // Asking again for the hint on show is not a second hint.
                self.hints_taken += usize::from(ahead != self.hint);
                self.hint = ahead;
            }
            LabyrinthMove::GiveUp => self.gave_up = true,
            LabyrinthMove::LookAgain if !self.extras().has_look => {
                return Err(LabyrinthRefusal::Unseen);
            }
            LabyrinthMove::LookAgain => {
                self.work += 1;
                self.hints_taken += usize::from(!self.is_looking);
                self.is_looking = true;
            }
        }
        Ok(())
    }

    fn standing(&self) -> Standing {
        if self.is_won() {
            Standing::Won(self.steps())
        } else if self.gave_up {
            Standing::Lost
        } else {
            Standing::Playing
        }
    }

    fn cue(&self, outcome: Result<LabyrinthMove, LabyrinthRefusal>) -> Option<Cue> {
        match outcome {
            Ok(next) if next.is_walk() && self.just_found().is_some() => Some(Cue::Find),
            Ok(next) if next.is_walk() => Some(Cue::Step),
            Err(LabyrinthRefusal::Wall(_) | LabyrinthRefusal::Gate(..)) => Some(Cue::Bump),
            _ => None,
        }
    }

    fn shows_answer(&self) -> bool {
        self.gave_up
    }

    fn hint_in_a_restart(&self) -> Option<LabyrinthMove> {
        self.extras().has_look.then_some(LabyrinthMove::LookAgain)
    }

    fn stars(&self) -> Stars {
        Stars::after([
            self.wasted_steps() > self.forgiven_steps(),
            self.wasted_steps() > SECOND_STAR_FACTOR * self.forgiven_steps(),
            self.gems_left() > 0,
            self.hints_taken > 0,
        ])
    }

    fn feat(&self, knew: Foreknowledge) -> Feat {
        let scores = [self.steps_walked(), self.hints_taken];
        let rank = if self.is_won() { Rank::of_win(scores, knew) } else { Rank::Lost(1) };
        Feat { puzzle: "labyrinth", deed: self.deed(knew), rank }
    }

    fn restart(&mut self) {
        self.now = PlayerState { tile: self.entrance(), ..PlayerState::default() };
        self.earlier.clear();
        self.seen.clear();
        self.trodden.clear();
        self.hint.clear();
        self.hints_taken = 0;
        self.footsteps.clear();
        self.last_discovery = Discovery { tile: self.entrance(), steps_walked: 0 };
        self.steps_astray = 0;
        self.is_looking = self.extras().has_look;
        self.gave_up = false;
        self.work = 0;
        self.look_around();
    }

    fn work(&self) -> usize {
        self.work
    }
}
