//! `/dungeon/{seed}/{rooms}`, `/learn/dungeon` for one on someone's own graph, and
//! `/vault/{seed}/{rooms}`

use std::rc::Rc;

use super::PuzzleLesson;
use super::address::{Address, escape};
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use super::values::garbled;
use crate::Invalid;
use crate::dungeon::{Dungeon, DungeonSpec, RoomCount, VaultRooms, VaultSpec};
use crate::graph::Network;
use crate::lesson::{LessonSpec, Subject};
use crate::play::Puzzle;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DungeonLink {
    Seeded(DungeonSpec),
    Own(Dungeon),
}

impl DungeonLink {
    pub fn dungeon(&self) -> Dungeon {
        match self {
            Self::Seeded(spec) => spec.generate(),
            Self::Own(dungeon) => dungeon.clone(),
        }
    }

    /// A seeded dungeon that is as like this one as can be.
    pub fn similar_puzzle(&self) -> Puzzle {
        Puzzle::Dungeon(match self {
            Self::Seeded(spec) => spec.clone(),
            Self::Own(dungeon) => {
                let rooms = RoomCount::try_from(dungeon.doors().names().len()).unwrap_or_default();
                DungeonSpec { seed: 0.into(), rooms }
            }
        })
    }

    pub fn lesson(&self) -> PuzzleLesson {
        let spec = match self {
            Self::Seeded(spec) => Subject::Dungeon(spec.clone()).into(),
            Self::Own(dungeon) => LessonSpec {
                start: dungeon.doors().name(dungeon.start()).to_owned(),
                ..Subject::Own(Rc::new(dungeon.doors().clone())).into()
            },
        };
        PuzzleLesson { spec, builds_this_puzzle: true }
    }
}

impl PageLink for DungeonLink {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        if reader.page.eq_ignore_ascii_case("learn") {
            let _dungeon = reader.next_part();
            let start = reader.text("start");
            let graph = reader.graph().ok_or_else(garbled);
            let dungeon = graph.and_then(|graph| own_dungeon(&graph, &start));
            return match reader.check(dungeon) {
                Some(dungeon) => Ok(Self::Own(dungeon)),
                None => Err(OtherPage(LessonSpec::default().address())),
            };
        }
        let seed = reader.seed();
        let rooms = reader.part_or(RoomCount::default());
        Ok(Self::Seeded(DungeonSpec {
            seed,
            rooms: reader.check(rooms.parse()).unwrap_or_default(),
        }))
    }

    fn address(&self) -> String {
        match self {
            Self::Seeded(spec) => format!("/dungeon/{}/{}", escape(spec.seed.as_str()), spec.rooms),
            Self::Own(dungeon) => Address::new("/learn/dungeon")
                .with_graph(dungeon.doors())
                .with("start", dungeon.doors().name(dungeon.start()))
                .finish(),
        }
    }

    fn title(&self) -> String {
        match self {
            Self::Seeded(spec) => format!("Dungeon {}, {} rooms", spec.seed, spec.rooms),
            Self::Own(dungeon) => {
                let doors = dungeon.doors();
                let budget = dungeon.budget();
                let rooms = doors.names().len();
                let start = doors.name(dungeon.start());
                format!("Dungeon of {rooms} rooms, from {start} with a budget of {budget}")
            }
        }
    }
}

fn own_dungeon(graph: &Network, start: &str) -> Result<Dungeon, Invalid> {
    let start = if start.is_empty() { 0 } else { graph.vertex_named(start)? };
    Dungeon::from_graph(graph, start)
}

impl PageLink for VaultSpec {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let seed = reader.seed();
        let rooms = reader.part_or(VaultRooms::default());
        Ok(Self { seed, rooms: reader.check(rooms.parse()).unwrap_or_default() })
    }

    fn address(&self) -> String {
        format!("/vault/{}/{}", escape(self.seed.as_str()), self.rooms)
    }

    fn title(&self) -> String {
        format!("Vault {}, {} rooms", self.seed, self.rooms)
    }
}
