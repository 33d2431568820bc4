//! `/game/{seed}/{x}/{y}`

use super::address::Address;
use super::page_link::{OtherPage, PageLink};
use super::picture::{PictureLink, maze_title};
use super::reader::Reader;
use crate::maze::{MazeSpec, Shape, Size};

pub(crate) const DEFAULT_LABYRINTH: Size = Size::preset(Shape::Square, 10, 10);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LabyrinthLink(pub MazeSpec);

impl PageLink for LabyrinthLink {
    fn read(reader: &mut Reader) -> Result<Self, OtherPage> {
        let spec = reader.maze(DEFAULT_LABYRINTH);
        match reader.check(spec.size.require_squares("The labyrinth")) {
            Some(()) => Ok(Self(spec)),
            None => Err(OtherPage(PictureLink::plain(spec).address())),
        }
    }

    fn address(&self) -> String {
        Address::of_maze("game", &self.0).finish()
    }

    fn title(&self) -> String {
        maze_title("Labyrinth", &self.0)
    }
}
