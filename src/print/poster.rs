//! One maze, alone on a sheet.

use std::rc::Rc;

use super::maze_art::{Ink, MazeArt};
use super::paper::Paper;
use super::sheet::{Document, Sheet};
use crate::draw::Point;
use crate::maze::{Maze, Style};

pub(crate) struct Poster {
    pub maze: Rc<Maze>,
    pub style: Style,
    pub paper: Paper,
}

impl Document for Poster {
    fn size(&self) -> Point {
        let Point { x, y } = self.maze.geometry().bounds().extent;
        self.paper.size(x > y)
    }

    fn page_count(&self) -> usize {
        1
    }

    fn sheet(&self, _: usize) -> Sheet {
        let room = Paper::room(self.size());
        let artwork = MazeArt::new(&self.maze, self.style, Ink::Colour).artwork(room);
        Sheet { artworks: vec![artwork], ..Sheet::blank(self.size()) }
    }
}
