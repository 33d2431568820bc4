//! `/game/{seed}/{x}/{y}`

use super::address::Address;
use super::page_link::{OtherPage, PageLink};
use super::picture::{PictureLink, maze_title};
use super::reader::LinkReader;
use crate::maze::{MazePlan, Shape, Size};
use crate::play::labyrinth::Extras;
use crate::whole_number::whole_number;

pub(crate) const DEFAULT_LABYRINTH: Size = Size::preset(Shape::Square, 10, 10);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LabyrinthLink {
    pub plan: MazePlan,
    pub extras: Extras,
}

impl LabyrinthLink {
    pub fn plain(plan: impl Into<MazePlan>) -> Self {
        Self { plan: plan.into(), extras: Extras::default() }
    }
}

impl PageLink for LabyrinthLink {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let spec = reader.maze(DEFAULT_LABYRINTH);
        let plan = reader.plan(spec);
        let mut number_of = |things: &str, most| {
            let parse = |text: &str| whole_number(&format!("number of {things}"), text, 0..=most);
            reader.value(things, parse).unwrap_or(0)
        };
        let extras = Extras {
            keys: number_of("keys", Extras::MOST_KEYS),
            gems: number_of("gems", Extras::MOST_GEMS),
            has_lantern: reader.switch("lantern", false),
            has_look: reader.switch("look", false),
        };
        let without_look = Extras { has_look: false, ..extras };
        let extras = reader.check(extras.suiting(plan.size())).unwrap_or(without_look);
        match reader.check(plan.spec().size.require_squares("The labyrinth")) {
            Some(()) => Ok(Self { plan, extras }),
            None => Err(OtherPage(PictureLink::plain(plan).address())),
        }
    }

    fn address(&self) -> String {
        Address::of_plan("game", &self.plan)
            .with_unless_default("keys", self.extras.keys, 0)
            .with_unless_default("gems", self.extras.gems, 0)
            .with_switch("lantern", self.extras.has_lantern, false)
            .with_switch("look", self.extras.has_look, false)
            .finish()
    }

    fn title(&self) -> String {
        let mut title = maze_title("Labyrinth", &self.plan);
        if self.extras.has_look {
            title += ", from memory";
        }
        let extras = self.extras.describe();
        if extras.is_empty() { title } else { format!("{title}, with {extras}") }
    }
}
