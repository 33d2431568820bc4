//! One of a book's own mazes, painted for its cover.

use crate::draw::{Colour, Frame, Layer};
use crate::maze::render::Picture;
use crate::maze::shape::CELL;
use crate::maze::{Maze, Shape, Style};
use crate::print::maze_set::MazeSet;
use crate::print::sheet::Artwork;

/// Walls are thicker than inside, so that they show in a shop's thumbnail.
const WALL_PERCENT: usize = 16;
/// A maze with more cells than this would be only a blot as a sample.
const MOST_CELLS_IN_A_SAMPLE: usize = 3000;

pub(super) struct Showpiece<'a> {
    pub index: usize,
    maze: &'a Maze,
}

impl<'a> Showpiece<'a> {
    fn at(set: &'a MazeSet, index: usize) -> Self {
        Self { index, maze: &set.mazes[index].maze }
    }

    /// The maze that is nearest to so many cells, of the shape that is wanted if there is one.
    pub fn nearest(set: &'a MazeSet, cells: usize, shape: Shape) -> Self {
        let miss =
            |it: &Self| (it.maze.size().shape() != shape, it.maze.cell_count().abs_diff(cells));
        let all = (0..set.mazes.len()).map(|index| Self::at(set, index));
        all.min_by_key(miss).expect("a book has a maze")
    }

    /// So many mazes from the easier half of a book, as unlike in shape and outline as they come.
    pub fn varied(set: &'a MazeSet, count: usize) -> Vec<Self> {
        let kind = |it: &Self| (it.maze.size().shape(), it.maze.plan().stages().outline.clone());
        let mut chosen: Vec<Self> = Vec::new();
        for turn in 0..count {
            let aim = turn * set.mazes.len() / (2 * count);
            let times_shown =
                |it: &Self| chosen.iter().filter(|other| kind(other) == kind(it)).count();
            let small = (0..set.mazes.len())
                .filter(|&index| set.mazes[index].maze.cell_count() <= MOST_CELLS_IN_A_SAMPLE);
            let unused = small.filter(|&index| chosen.iter().all(|it| it.index != index));
            let best = unused
                .map(|index| Self::at(set, index))
                .min_by_key(|it| (times_shown(it), it.index.abs_diff(aim)));
            chosen.extend(best);
        }
        chosen
    }

    pub fn is_rectangle(&self) -> bool {
        self.maze.size().shape() != Shape::Circle
            && self.maze.plan().stages().cutting_outline().is_none()
    }

    /// The maze with its colours flooding out from the start. A hidden picture is shown instead.
    pub fn flooded(&self, room: Frame, walls: Colour, picture: Colour) -> Artwork {
        if self.maze.plan().stages().is_hidden {
            return self.solved(room, walls, picture);
        }
        self.artwork(room, self.layers(true, walls))
    }

    pub fn solved(&self, room: Frame, walls: Colour, route: Colour) -> Artwork {
        let mut layers = vec![self.picture(false).solution(route, 2 * CELL / 5)];
        layers.extend(self.layers(false, walls));
        self.artwork(room, layers)
    }

    /// The middle of the flooded maze, so large that it covers a place.
    pub fn covering(&self, place: Frame, walls: Colour) -> Artwork {
        let bounds = self.maze.geometry().bounds();
        let share = if self.is_rectangle() { 0.94 } else { 0.7 };
        let frame =
            Frame::centred(bounds.centre(), bounds.extent.scaled(share)).fitting(place.extent);
        Artwork { layers: self.layers(true, walls), frame, place }
    }

    fn picture(&self, is_flooded: bool) -> Picture<'a> {
        Picture::new(
            self.maze,
            Style { wall: WALL_PERCENT, ..Style::default() }.with_distances(is_flooded),
        )
    }

    fn layers(&self, is_flooded: bool, walls: Colour) -> Vec<Layer> {
        let mut layers = Vec::from_iter(self.picture(is_flooded).body());
        layers.retain(|layer| is_flooded || layer.name == "walls");
        for layer in layers.iter_mut().filter(|layer| layer.name == "walls") {
            layer.paint.colour = walls;
        }
        layers
    }

    fn artwork(&self, room: Frame, layers: Vec<Layer>) -> Artwork {
        let frame = self.maze.geometry().bounds().grown(CELL / 4);
        Artwork { layers, frame, place: room.fitting(frame.extent) }
    }
}
