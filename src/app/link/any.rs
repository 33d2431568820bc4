//! A link to whichever page, however it is spelt.

use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use super::{
    AdventureLink, ClassLink, DailyLink, DungeonLink, GameLink, HomeLink, LabyrinthLink, LearnLink,
    PictureLink,
};
use crate::dungeon::VaultSpec;
use crate::play::Puzzle;
use crate::play::adventure::AdventureLevel;
use crate::print::Worksheet;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AnyLink {
    address: String,
    title: String,
}

impl AnyLink {
    fn of(link: impl PageLink) -> Self {
        Self { address: link.address(), title: link.title() }
    }

    pub fn to_puzzle(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Labyrinth(plan, extras) => Self::of(LabyrinthLink { plan, extras }),
            Puzzle::Picture(plan) => Self::of(PictureLink::plain(plan)),
            Puzzle::Dungeon(spec) => Self::of(DungeonLink::Seeded(spec)),
            Puzzle::Vault(spec) => Self::of(spec),
        }
    }

    /// A link to a puzzle that follows a picture, and so keeps its name, its marks and its walls.
    pub fn in_look_of(look: &PictureLink, puzzle: Puzzle) -> Self {
        let Puzzle::Picture(plan) = puzzle else { return Self::to_puzzle(puzzle) };
        Self::of(
            PictureLink { plan, style: look.style.with_solution(false), ..look.clone() }.to_solve(),
        )
    }

    /// Erases the type of a game's link, as a game is played the same way whichever kind leads to
    /// it.
    pub fn to_game(GameLink { puzzle, recording }: &GameLink<impl PageLink>) -> GameLink<Self> {
        GameLink { puzzle: Self::of(puzzle.clone()), recording: recording.clone() }
    }

    /// Reads the address of a game. It is apart from [`PageLink::read`], so that Home does not pull
    /// in the readers of the other pages.
    pub fn of_game(address: &str) -> Option<Self> {
        let mut reader = LinkReader::new(address, 0.into());
        let link = Self::read_game(&mut reader).ok()?;
        reader.into_problems().is_empty().then_some(link)
    }

    fn read_game(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        match reader.page.to_ascii_lowercase().as_str() {
            "game" => GameLink::<LabyrinthLink>::read(reader).map(Self::of),
            "dungeon" | "learn" => GameLink::<DungeonLink>::read(reader).map(Self::of),
            "vault" => GameLink::<VaultSpec>::read(reader).map(Self::of),
            "adventure" => GameLink::<AdventureLevel>::read(reader).map(Self::of),
            "maze" => GameLink::<PictureLink>::read(reader).map(Self::of),
            "api" => GameLink::<PictureLink>::read(reader).map(Self::of),
            _ => {
                reader.refuse_page();
                Err(OtherPage(HomeLink.address()))
            }
        }
    }
}

impl PageLink for AnyLink {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        match reader.page.to_ascii_lowercase().as_str() {
            "" | "index.html" => HomeLink::read(reader).map(Self::of),
            "adventure" if reader.parts_left() == 0 => AdventureLink::read(reader).map(Self::of),
            "worksheet" => Worksheet::read(reader).map(Self::of),
            "learn" if !reader.is_next("dungeon") => LearnLink::read(reader).map(Self::of),
            "class" => ClassLink::read(reader).map(Self::of),
            "daily" => DailyLink::read(reader).map(Self::of),
            _ => Self::read_game(reader),
        }
    }

    fn address(&self) -> String {
        self.address.clone()
    }

    fn title(&self) -> String {
        self.title.clone()
    }
}
