//! Solving a maze on its picture: a line that grows along passages and retracts along itself. If it
//! runs into itself round a loop, the loop is taken out.

mod steering;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::rc::Rc;

use super::{Coded, Feat, Foreknowledge, Game, Narration, Rank, Standing, Stars};
use crate::draw::{Path, Point};
use crate::english::{count, list};
use crate::maze::{Cell, Maze};

/// Fewer steps than this are a finger's wobble.
pub(crate) const WOBBLE_STEPS: usize = 3;
/// The code of [`TraceMove::BringBack`]. No cell has this many sides, so no crossing has it.
const BRING_BACK_CODE: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TraceMove {
    /// Goes through one of the sides of the cell at the line's head, counted clockwise.
    Cross(usize),
    /// Returns the line to where it ended before it was cut back.
    BringBack,
}

impl Coded for TraceMove {
    fn code(self) -> u32 {
        match self {
            Self::Cross(side) => side as u32,
            Self::BringBack => BRING_BACK_CODE,
        }
    }

    fn from_code(code: u32) -> Self {
        if code == BRING_BACK_CODE { Self::BringBack } else { Self::Cross(code as usize) }
    }
}

/// A move was refused: a wall is in the way, there is nothing to bring back, or the maze is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TraceRefusal;

#[derive(Clone)]
pub(crate) struct Trace {
    maze: Rc<Maze>,
    line: Vec<Cell>,
    /// For each cell that the line has been through, the cell that came before it and its own place.
    drawn: HashMap<Cell, (Cell, usize)>,
    /// Steps forward, including those since taken back.
    steps: usize,
    /// While the line is retracting, the cell where it began to, and how many cells it has lost.
    retreat: Option<(Cell, usize)>,
    /// Where the line ended before it was last cut back.
    lost_head: Option<Cell>,
    work: usize,
}

impl Trace {
    pub fn new(maze: Rc<Maze>) -> Self {
        let line = vec![maze.start()];
        let drawn = HashMap::from([(maze.start(), (maze.start(), 0))]);
        Self { line, drawn, maze, steps: 0, retreat: None, lost_head: None, work: 0 }
    }

    pub fn maze(&self) -> &Rc<Maze> {
        &self.maze
    }

    pub fn line(&self) -> &[Cell] {
        &self.line
    }

    /// Every step that the line has taken, including those since taken back.
    pub fn everywhere_drawn(&self) -> Path {
        let steps = self.drawn.iter().filter(|(cell, (before, _))| before != *cell);
        let steps =
            steps.map(|(&cell, &(before, _))| self.maze.geometry().route_path(&[before, cell]));
        Path(steps.flat_map(|Path(segments)| segments).collect())
    }

    pub fn head(&self) -> Cell {
        self.line[self.line.len() - 1]
    }

    pub fn head_place(&self) -> Point {
        self.maze.geometry().centre(self.head())
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    fn fewest_steps(&self) -> usize {
        self.maze.distance(self.maze.finish()).expect("the finish is joined to the start")
    }

    /// How many of a win's steps were wrong. The extra steps of a long way round are wrong too.
    fn wrong_steps(&self) -> usize {
        self.steps.saturating_sub(self.fewest_steps())
    }

    /// The most wrong steps that still earn three stars.
    fn wrong_steps_allowed(&self) -> usize {
        ((self.fewest_steps() + 1) / 10).max(WOBBLE_STEPS)
    }

    pub fn is_won(&self) -> bool {
        self.head() == self.maze.finish()
    }

    pub fn can_bring_back(&self) -> bool {
        self.lost_head.is_some() && !self.is_won()
    }

    /// The cell before the line's head.
    fn behind(&self) -> Option<Cell> {
        self.line.len().checked_sub(2).map(|index| self.line[index])
    }

    /// Where on the line a cell is, if it is on it.
    pub fn place_of(&self, cell: Cell) -> Option<usize> {
        let &(_, place) = self.drawn.get(&cell)?;
        (self.line.get(place) == Some(&cell)).then_some(place)
    }

    pub fn narrate(&self) -> Narration {
        let drawn = count(self.steps, "step");
        let shortest = self.fewest_steps();
        match (self.is_won(), self.steps) {
            (true, steps) if steps == shortest => {
                Narration::shown(format!("Solved in {drawn}, the shortest route!"))
            }
            (true, _) => {
                Narration::shown(format!("Solved in {drawn}! The shortest route takes {shortest}."))
            }
            (false, 0) => {
                Narration::shown("Drag from the start to the finish, or use the arrow keys.")
            }
            (false, _) => Narration::shown(format!("{drawn}."))
                .and_speak(&format!("Open: {}.", list(&self.open_ways(), "and"))),
        }
    }

    /// How well a won game was drawn.
    pub fn verdict(&self) -> String {
        let allowed = self.wrong_steps_allowed();
        match self.wrong_steps() {
            0 => "Not one wrong step!".to_owned(),
            wrong if wrong <= allowed => "Hardly a wrong step!".to_owned(),
            wrong => format!("You took {wrong} wrong steps. Keep to {allowed} for three stars."),
        }
    }

    fn cross(&mut self, side: usize) -> Result<(), TraceRefusal> {
        let link = self.maze.grid().across(self.head()).get(side).copied().flatten();
        let link = link.filter(|link| self.maze.is_open(link.edge)).ok_or(TraceRefusal)?;
        self.steps += usize::from(Some(link.to) != self.behind());
        self.move_head(link.to);
        Ok(())
    }

    /// Restores the line that was cut back. That costs no steps, as they were counted when it was
    /// first drawn.
    fn bring_back(&mut self) -> Result<(), TraceRefusal> {
        let goal = self.lost_head.take().ok_or(TraceRefusal)?;
        self.retreat = None;
        let mut fork = goal;
        let mut lost = Vec::new();
        while self.place_of(fork).is_none() {
            lost.push(fork);
            fork = self.drawn[&fork].0;
        }
        while self.head() != fork {
            self.move_head(self.line[self.line.len() - 2]);
        }
        for cell in lost.into_iter().rev() {
            self.move_head(cell);
        }
        Ok(())
    }

    fn move_head(&mut self, next: Cell) {
        self.work += 1;
        if let Some(place) = self.place_of(next) {
            let (from, so_far) = self.retreat.unwrap_or((self.head(), 0));
            let length = so_far + self.line.len() - 1 - place;
            self.retreat = Some((from, length));
            if length >= WOBBLE_STEPS || self.lost_head.is_none() {
                self.lost_head = Some(from);
            }
            self.line.truncate(place + 1);
        } else {
            self.retreat = None;
            self.drawn.insert(next, (self.head(), self.line.len()));
            self.line.push(next);
        }
        if self.lost_head == Some(next) {
            self.lost_head = None;
        }
    }
}

impl Game for Trace {
    type Move = TraceMove;
    type Refusal = TraceRefusal;

    fn play(&mut self, next: TraceMove) -> Result<(), TraceRefusal> {
        match next {
            _ if self.is_won() => Err(TraceRefusal),
            TraceMove::Cross(side) => self.cross(side),
            TraceMove::BringBack => self.bring_back(),
        }
    }

    fn standing(&self) -> Standing {
        if self.is_won() { Standing::Won(self.steps) } else { Standing::Playing }
    }

    fn stars(&self) -> Stars {
        let wrong = self.wrong_steps();
        let route = self.fewest_steps() + 1;
        Stars::after([wrong > self.wrong_steps_allowed(), wrong > route.max(2 * WOBBLE_STEPS)])
    }

    fn feat(&self, knew: Foreknowledge) -> Feat {
        let deed = format!("solved it in {}{}", count(self.steps, "step"), knew.admission());
        Feat { puzzle: "maze", deed, rank: Rank::of_win([self.steps, 0], knew) }
    }

    fn restart(&mut self) {
        *self = Self::new(self.maze.clone());
    }

    fn work(&self) -> usize {
        self.work
    }
}
