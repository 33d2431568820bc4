//! A maze in ink that any printer keeps.

use super::sheet::{Artwork, THINNEST_LINE};
use crate::draw::{Colour, Frame, Layer, Point};
use crate::maze::render::Picture;
use crate::maze::shape::CELL;
use crate::maze::{Marks, Maze, Style};

/// A line is not thickened beyond this, or it would fill the paths.
const THICKEST_LINE: i32 = 2 * CELL / 5;
const ANSWER_COLOUR: Colour = Colour(0x999999);
const GREY_GROUND: Colour = Colour(0xe0e0e0);

#[derive(Clone, Copy)]
pub(super) struct MazeArt<'a> {
    picture: Picture<'a>,
    ink: Ink,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    /// The colours that the screen has.
    Colour,
    Grey,
    /// A grey route under the walls, with nothing else to distract from it.
    Answer,
}

impl<'a> MazeArt<'a> {
    pub fn new(maze: &'a Maze, style: Style, ink: Ink) -> Self {
        let style = if ink == Ink::Answer { style.with_marks(Marks::Plain) } else { style };
        Self { picture: Picture::new(maze, style), ink }
    }

    pub fn extent(&self) -> Point {
        self.picture.frame().extent
    }

    /// How wide a path comes out in so much space.
    pub fn path_width(&self, space: Point) -> f64 {
        f64::from(CELL) * self.extent().scale_to_fit(space)
    }

    /// Whether the thinnest line that prints would all but fill the paths.
    pub fn is_blotted(&self, space: Point) -> bool {
        self.extent().scale_to_fit(space) * f64::from(THICKEST_LINE) < f64::from(THINNEST_LINE)
    }

    /// The maze as large as fits the room, with no line too fine to print.
    pub fn artwork(&self, room: Frame) -> Artwork {
        let frame = self.picture.frame();
        let mut artwork =
            Artwork { layers: self.layers(), frame, place: room.fitting(frame.extent) };
        let least = ((f64::from(THINNEST_LINE) / artwork.scale()).ceil() as i32).min(THICKEST_LINE);
        for Layer { paint, .. } in &mut artwork.layers {
            if paint.stroke_width < least {
                paint.stroke_width = if paint.filled { 0 } else { least };
            }
        }
        artwork
    }

    fn layers(&self) -> Vec<Layer> {
        let mut layers: Vec<_> = self.picture.drawing().layers.collect();
        let is_ground = |layer: &Layer| layer.name == "ground";
        match self.ink {
            Ink::Colour => {}
            Ink::Grey => {
                for ground in layers.iter_mut().filter(|layer| is_ground(layer)) {
                    ground.paint.colour = GREY_GROUND;
                }
            }
            Ink::Answer => {
                layers.retain(|layer| !is_ground(layer));
                layers.insert(0, self.picture.solution(ANSWER_COLOUR, THICKEST_LINE));
            }
        }
        layers
    }
}
