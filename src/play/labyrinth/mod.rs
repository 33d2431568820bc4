//! The labyrinth's rules: walking a maze a tile at a time, seeing only the eight around you.

mod chart;
mod course;
mod extras;
#[cfg(test)]
mod extras_tests;
mod guide;
mod hoard;
mod light;
#[cfg(test)]
mod loops_tests;
mod moves;
mod narration;
mod par;
mod scoring;
mod surroundings;
#[cfg(test)]
mod tests;
mod tile_set;
mod ways;

use std::rc::Rc;

use super::{Game, Standing, Stars};
use crate::draw::Direction;
use crate::gradual::at_once;
use crate::maze::{Maze, Tile};
pub(crate) use chart::Chart;
pub(crate) use course::Course;
use extras::Pouch;
pub(crate) use extras::{Extras, Key, Thing};
pub(crate) use moves::{Move, Refusal};
pub(crate) use surroundings::{Inventory, Sight, Surroundings};
use tile_set::TileSet;

/// Finding a hint costs about as much as walking this far.
const HINT_WORK: usize = 20;

/// Where the player stood, after how many steps, and holding what.
#[derive(Clone, Copy, Default)]
struct Stop {
    tile: Tile,
    steps: usize,
    pouch: Pouch,
}

/// A move costs time in the tiles that it crosses, whatever the size of the maze.
pub(crate) struct Labyrinth {
    course: Rc<Course>,
    now: Stop,
    earlier: Vec<Stop>,
    seen: TileSet,
    trodden: TileSet,
    /// The hinted tiles that still lie ahead.
    hint: Vec<Tile>,
    hints_taken: usize,
    steps_undone: usize,
    gave_up: bool,
    work: usize,
}

impl Labyrinth {
    /// Lays out its course at once.
    pub fn new(maze: Rc<Maze>, extras: Extras) -> Self {
        Self::on(Rc::new(at_once(async |pace| Course::lay_out(maze, extras, pace).await)))
    }

    pub fn on(course: Rc<Course>) -> Self {
        let mut game = Self {
            now: Stop::default(),
            earlier: Vec::new(),
            seen: TileSet::new(course.tiles.extent),
            trodden: TileSet::new(course.tiles.extent),
            hint: Vec::new(),
            hints_taken: 0,
            steps_undone: 0,
            gave_up: false,
            work: 0,
            course,
        };
        game.restart();
        game
    }

    pub fn maze(&self) -> &Rc<Maze> {
        &self.course.tiles.maze
    }

    pub fn extras(&self) -> Extras {
        self.course.extras
    }

    pub fn player(&self) -> Tile {
        self.now.tile
    }

    pub fn entrance(&self) -> Tile {
        self.course.tiles.of_cell(self.maze().start())
    }

    pub fn exit(&self) -> Tile {
        self.course.tiles.of_cell(self.maze().finish())
    }

    pub fn is_floor(&self, tile: Tile) -> bool {
        self.course.tiles.is_floor(tile)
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

    fn corridor(&self, way: Direction) -> Vec<Tile> {
        let mut behind = self.player();
        let mut here = self.player() + way.offset();
        let mut corridor = vec![here];
        loop {
            let neighbours = self.course.tiles.open_ways(here).map(|way| here + way.offset());
            let mut onward = neighbours.filter(|&tile| tile != behind);
            let (Some(next), None) = (onward.next(), onward.next()) else { return corridor };
            (behind, here) = (here, next);
            corridor.push(here);
            // A loop may have no turning at all.
            if here == self.player() {
                return corridor;
            }
        }
    }

    fn locked_gate(&self, tile: Tile) -> Option<Key> {
        self.course.hoard.locked_gate(tile, self.now.pouch)
    }

    fn open_ways(&self) -> impl Iterator<Item = Direction> {
        let ways = self.course.tiles.open_ways(self.player());
        ways.filter(|way| self.locked_gate(self.player() + way.offset()).is_none())
    }

    /// By what has been seen, and if it can be, clear of locked gates and of the exit.
    fn walk_to(&mut self, goal: Tile) -> Result<(), Refusal> {
        let is_seen = |tile| self.seen.contains(tile);
        let is_clear =
            |tile| is_seen(tile) && tile != self.exit() && self.locked_gate(tile).is_none();
        let clear = self.course.tiles.shortest_route(self.player(), goal, is_clear);
        let found =
            clear.or_else(|| self.course.tiles.shortest_route(self.player(), goal, is_seen));
        let (route, searched) = found.ok_or(Refusal::Unseen)?;
        self.walk(&route)?;
        self.work += searched;
        Ok(())
    }

    /// Stops short at the exit, or before a locked gate.
    fn walk(&mut self, route: &[Tile]) -> Result<(), Refusal> {
        if let Some(key) = self.locked_gate(route[0]) {
            return Err(Refusal::Gate(Direction::nearest(route[0] - self.player()), key));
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
        self.now = Stop { tile, steps: self.now.steps + 1, ..self.now };
        if let Some(thing) = self.course.hoard.first_at(tile) {
            self.now.pouch.take(thing);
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

    fn way_ahead(&self) -> Vec<Tile> {
        self.course.guide(self.now.pouch.keys).hint(&self.course.tiles, self.player())
    }
}

impl Game for Labyrinth {
    type Move = Move;
    type Refusal = Refusal;

    fn play(&mut self, next: Move) -> Result<(), Refusal> {
        match next {
            Move::Undo if self.gave_up => {
                self.gave_up = false;
                self.hints_taken += 1;
            }
            _ if self.is_over() => return Err(Refusal::Over),
            Move::Step(way) | Move::Run(way) if !self.is_floor(self.player() + way.offset()) => {
                return Err(Refusal::Wall(way));
            }
            Move::WalkTo(tile) if tile == self.player() => return Err(Refusal::AlreadyThere),
            Move::WalkTo(tile) if !(self.seen.contains(tile) && self.is_floor(tile)) => {
                return Err(Refusal::Unseen);
            }
            Move::Step(way) => self.walk(&[self.player() + way.offset()])?,
            Move::Run(way) => self.walk(&self.corridor(way))?,
            Move::WalkTo(tile) => self.walk_to(tile)?,
            Move::Undo => {
                let before = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
                self.steps_undone += self.now.steps - before.steps;
                self.now = before;
                self.hint.clear();
            }
            Move::Hint => {
                let ahead = self.way_ahead();
                self.work += HINT_WORK;
                // Asking again for the hint on show is not a second hint.
                self.hints_taken += usize::from(ahead != self.hint);
                self.hint = ahead;
            }
            Move::GiveUp => self.gave_up = true,
        }
        Ok(())
    }

    fn standing(&self) -> Standing {
        match (self.is_won(), self.gave_up) {
            (true, _) => Standing::Won(self.steps()),
            (_, true) => Standing::Lost,
            _ => Standing::Playing,
        }
    }

    fn stars(&self) -> Stars {
        self.earned_stars()
    }

    fn restart(&mut self) {
        self.now = Stop { tile: self.entrance(), ..Stop::default() };
        self.earlier.clear();
        self.seen.clear();
        self.trodden.clear();
        self.hint.clear();
        self.hints_taken = 0;
        self.steps_undone = 0;
        self.gave_up = false;
        self.work = 0;
        self.look_around();
    }

    fn work(&self) -> usize {
        self.work
    }
}
