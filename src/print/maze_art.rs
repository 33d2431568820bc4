//! A maze in ink that any printer keeps.

use super::sheet::{Artwork, THINNEST_LINE};
use crate::draw::{Colour, Frame, Layer, Point};
use crate::maze::render::{CharacterSize, Picture};
use crate::maze::shape::CELL;
use crate::maze::{Maze, Outline, Style};

/// A line is not thickened beyond this, or it would fill the paths.
const THICKEST_LINE: i32 = 2 * CELL / 5;
/// An answer's route is at least this wide on paper, as far as the paths allow.
const THINNEST_ROUTE: i32 = 2 * THINNEST_LINE;
const THICKEST_ROUTE: i32 = CELL / 2;
const ANSWER_GREY: Colour = Colour(0x999999);
const REVEALED_GREY: Colour = Colour(0xbfbfbf);
const GREY_GROUND: Colour = Colour(0xe0e0e0);

#[derive(Clone, Copy)]
pub(super) struct MazeArt<'a> {
    maze: &'a Maze,
    picture: Picture<'a>,
    ink: Ink,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    /// The colours that the screen has.
    Colour,
    Grey,
    /// A puzzle that has been solved in pencil.
    Example,
    /// A black route among grey walls, with nothing else to distract from it. A hidden picture is
    /// grey among black walls instead.
    Answer,
}

impl<'a> MazeArt<'a> {
    pub fn new(maze: &'a Maze, style: Style, ink: Ink) -> Self {
        let size = if ink == Ink::Answer { CharacterSize::Omitted } else { CharacterSize::Large };
        let picture = Picture::new(maze, style).with_characters(size);
        Self { maze, picture, ink }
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
        let scale = artwork.scale();
        let in_units = |width: i32| (f64::from(width) / scale).ceil() as i32;
        for Layer { name, paint, .. } in &mut artwork.layers {
            let least = match *name {
                "solution" => in_units(THINNEST_ROUTE).min(THICKEST_ROUTE),
                _ => in_units(THINNEST_LINE).min(THICKEST_LINE),
            };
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
            // A figure is left white to colour in. Letters need their ground to be read.
            Ink::Grey
                if self
                    .maze
                    .plan()
                    .stages()
                    .outline
                    .as_ref()
                    .and_then(Outline::figure)
                    .is_some() =>
            {
                layers.retain(|layer| !is_ground(layer));
            }
            Ink::Grey => {
                for ground in layers.iter_mut().filter(|layer| is_ground(layer)) {
                    ground.paint.colour = GREY_GROUND;
                }
            }
            Ink::Example => layers.insert(0, self.picture.solution(ANSWER_GREY, CELL / 5)),
            Ink::Answer if self.maze.plan().stages().is_hidden => {
                layers.insert(0, self.picture.solution(REVEALED_GREY, CELL));
            }
            Ink::Answer => {
                layers.retain(|layer| !is_ground(layer));
                for walls in layers.iter_mut().filter(|layer| layer.name == "walls") {
                    walls.paint.colour = ANSWER_GREY;
                }
                let under_marks = layers.iter().take_while(|layer| layer.name != "marks").count();
                layers.insert(under_marks, self.picture.solution(Colour::BLACK, CELL / 5));
            }
        }
        layers
    }
}
