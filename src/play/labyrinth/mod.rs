//! The labyrinth's rules: walking a maze a tile at a time, seeing only the eight around you.

mod chart;
mod guide;
mod moves;
mod narration;
mod surroundings;
#[cfg(test)]
mod tests;
mod tile_set;
mod ways;

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Game, Standing};
use crate::draw::{Direction, point};
use crate::maze::{Maze, Tile, Tiles};
pub(crate) use chart::Chart;
use guide::Guide;
pub(crate) use moves::{Move, Refusal};
pub(crate) use surroundings::{Sight, Surroundings};
use tile_set::TileSet;

/// Finding a hint costs about as much as walking this far.
const HINT_WORK: usize = 20;

/// Where the player stood, and after how many steps.
#[derive(Clone, Copy)]
struct Stop {
    tile: Tile,
    steps: usize,
}

/// A move costs time in the tiles that it crosses, whatever the size of the maze.
pub(crate) struct Labyrinth {
    tiles: Tiles<Rc<Maze>>,
    now: Stop,
    earlier: Vec<Stop>,
    seen: TileSet,
    trodden: TileSet,
    /// Made for the first hint, which most games never ask for.
    guide: OnceCell<Guide>,
    /// The hinted tiles that still lie ahead.
    hint: Vec<Tile>,
    hints_taken: usize,
    steps_undone: usize,
    gave_up: bool,
    work: usize,
}

impl Labyrinth {
    /// The maze must be of squares.
    pub fn new(maze: Rc<Maze>) -> Self {
        let tiles = Tiles::new(maze);
        let mut game = Self {
            now: Stop { tile: point(0, 0), steps: 0 },
            earlier: Vec::new(),
            seen: TileSet::new(tiles.extent),
            trodden: TileSet::new(tiles.extent),
            guide: OnceCell::new(),
            hint: Vec::new(),
            hints_taken: 0,
            steps_undone: 0,
            gave_up: false,
            work: 0,
            tiles,
        };
        game.restart();
        game
    }

    pub fn maze(&self) -> &Rc<Maze> {
        &self.tiles.maze
    }

    pub fn player(&self) -> Tile {
        self.now.tile
    }

    pub fn entrance(&self) -> Tile {
        self.tiles.of_cell(self.maze().start())
    }

    pub fn exit(&self) -> Tile {
        self.tiles.of_cell(self.maze().finish())
    }

    pub fn is_floor(&self, tile: Tile) -> bool {
        self.tiles.is_floor(tile)
    }

    pub fn is_trodden(&self, tile: Tile) -> bool {
        self.trodden.contains(tile)
    }

    pub fn steps(&self) -> usize {
        self.now.steps
    }

    pub fn fewest_steps(&self) -> usize {
        2 * self.maze().distance(self.maze().finish()).unwrap_or_default()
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
        let (mut behind, mut here) = (self.player(), self.player() + way.offset());
        let mut corridor = vec![here];
        loop {
            let neighbours = self.tiles.open_ways(here).map(|way| here + way.offset());
            let mut onward = neighbours.filter(|&tile| tile != behind);
            let (Some(next), None) = (onward.next(), onward.next()) else { return corridor };
            (behind, here) = (here, next);
            corridor.push(here);
        }
    }

    fn walk(&mut self, route: &[Tile]) {
        self.earlier.push(self.now);
        self.work += route.len();
        let exit = self.exit();
        for &tile in route {
            self.now = Stop { tile, steps: self.now.steps + 1 };
            if !self.is_trodden(tile) {
                self.look_around();
            }
            if self.hint.first() == Some(&tile) {
                self.hint.remove(0);
            } else {
                self.hint.clear();
            }
            if tile == exit {
                break;
            }
        }
    }

    fn look_around(&mut self) {
        self.trodden.insert(self.player());
        for index in 0..9 {
            self.seen.insert(self.player() + point(index % 3 - 1, index / 3 - 1));
        }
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
            Move::Step(way) => self.walk(&[self.player() + way.offset()]),
            Move::Run(way) => self.walk(&self.corridor(way)),
            Move::WalkTo(tile) => self.walk(&self.tiles.route(self.player(), tile)),
            Move::Undo => {
                let before = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
                self.steps_undone += self.now.steps - before.steps;
                self.now = before;
                self.hint.clear();
            }
            Move::Hint => {
                let guide = self.guide.get_or_init(|| Guide::new(self.maze()));
                let ahead = guide.hint(&self.tiles, self.player());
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

    fn restart(&mut self) {
        self.now = Stop { tile: self.entrance(), steps: 0 };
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
