//! A labyrinth, a dungeon and a vault for each day of the calendar, and how they went.

use super::link::{AnyLink, PageLink};
use super::saves::{self, DAILY_STARS, StarBook};
use super::{Device, Store};
use crate::Seed;
use crate::date::Date;
use crate::dungeon::{DungeonSpec, RoomCount, VaultRooms, VaultSpec};
use crate::english::count;
use crate::maze::{Algorithm, MazeSpec, Shape, Size};
use crate::play::labyrinth::Extras;
use crate::play::{Puzzle, Stars};

const LABYRINTH_SIZE: Size = Size::preset(Shape::Square, 12, 12);
const NAMES: [&str; 3] = ["Labyrinth", "Dungeon", "Vault"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleState {
    NotSolved,
    Begun,
    Solved(Stars),
}

impl PuzzleState {
    pub fn stars(self) -> Option<Stars> {
        if let Self::Solved(stars) = self { Some(stars) } else { None }
    }
}

/// One of a day's puzzles, and how far it has got.
#[derive(Debug, PartialEq)]
pub(crate) struct DailyPuzzle {
    pub name: &'static str,
    pub address: String,
    pub progress: PuzzleState,
    pub report: String,
}

/// The addresses of a day's puzzles, in the order of their `NAMES`.
pub(crate) fn puzzles(date: Date) -> [String; 3] {
    let seed: Seed = date.to_string().parse().expect("a date is a seed");
    let maze = MazeSpec { seed: seed.clone(), size: LABYRINTH_SIZE, algorithm: Algorithm::Prim };
    [
        Puzzle::Labyrinth(maze.into(), Extras::default()),
        Puzzle::Dungeon(DungeonSpec { seed: seed.clone(), rooms: RoomCount::default() }),
        Puzzle::Vault(VaultSpec { seed, rooms: VaultRooms::default() }),
    ]
    .map(|puzzle| AnyLink::to_puzzle(puzzle).address())
}

/// The day whose puzzle this is, if it is one.
pub(crate) fn day_of(address: &str) -> Option<Date> {
    let date = address.split('/').find_map(|part| part.parse().ok())?;
    puzzles(date).iter().any(|puzzle| puzzle == address).then_some(date)
}

pub(crate) fn streak_sentence(device: &Device) -> String {
    match saves::streak(&*device.store, device.clock.today().day_number()) {
        0 => "Solve a puzzle each day to build a streak.".to_owned(),
        days => format!("Your streak is {}.", count(days, "day")),
    }
}

/// The player's results in the daily puzzles of every day.
pub(crate) struct DailyResults<'a> {
    store: &'a dyn Store,
    book: StarBook,
}

impl<'a> DailyResults<'a> {
    pub fn open(store: &'a dyn Store) -> Self {
        Self { store, book: StarBook::open(store, DAILY_STARS) }
    }

    /// A win in save format 1 or 2 has no stars on record, but every win earns one.
    fn stars(&self, address: &str) -> Option<Stars> {
        let was_won = || saves::is_won(self.store, address) || self.best(address).is_some();
        let recorded = self.book.get(address).map(|award| award.stars);
        recorded.or_else(|| was_won().then_some(Stars::ONE))
    }

    fn best(&self, address: &str) -> Option<usize> {
        saves::best(self.store, address)
    }

    pub fn progress(&self, address: &str) -> PuzzleState {
        match self.stars(address) {
            Some(stars) => PuzzleState::Solved(stars),
            None if saves::unfinished(self.store).iter().any(|it| it == address) => {
                PuzzleState::Begun
            }
            None => PuzzleState::NotSolved,
        }
    }

    pub fn entries(&self, date: Date) -> Vec<DailyPuzzle> {
        let entry = |(name, address): (&'static str, String)| {
            let progress = self.progress(&address);
            let report = match (progress, self.best(&address)) {
                (PuzzleState::NotSolved, _) => "Not solved yet.".to_owned(),
                (PuzzleState::Begun, _) => "You have made a start.".to_owned(),
                (_, None) => "Solved.".to_owned(),
                (_, Some(moves)) if name == NAMES[0] => format!("Your best: {moves} moves."),
                (_, Some(0)) => "Your best: no hints.".to_owned(),
                (_, Some(help)) => format!("Your best: helped {}.", count(help, "time")),
            };
            DailyPuzzle { name, address, progress, report }
        };
        NAMES.into_iter().zip(puzzles(date)).map(entry).collect()
    }

    pub fn stars_on(&self, date: Date) -> usize {
        puzzles(date).iter().filter_map(|address| self.stars(address)).map(Stars::count).sum()
    }

    /// A few lines to share. They give no solution away, and say what the player knew beforehand.
    pub fn result_lines(&self, date: Date) -> String {
        let mut lines = format!("Primrose {date}");
        for (name, address) in NAMES.iter().zip(puzzles(date)) {
            let stars = self.stars(&address).map_or("☆".repeat(Stars::MOST), Stars::drawn);
            let knew = self.book.get(&address).map(|award| award.knew).unwrap_or_default();
            lines += &format!("\n{stars} {name}{}", knew.admission());
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::device_holding;

    #[test]
    fn a_days_puzzles_carry_its_date_for_ever() {
        let date: Date = "2027-1-5".parse().unwrap();
        assert_eq!(
            puzzles(date),
            ["/game/2027-01-05/12/12", "/dungeon/2027-01-05/10", "/vault/2027-01-05/12"]
        );
        assert_eq!(day_of(&puzzles(date)[1]), Some(date));
        assert_eq!(day_of("/dungeon/2027-01-05/5"), None);
    }

    #[test]
    fn a_day_shows_its_stars_and_a_win_from_before_stars_counts_for_one() {
        let device = device_holding(
            r#"{"stars:daily": "1|/vault/2026-12-25/12 2", "best": "1|/game/2026-12-25/12/12 80"}"#,
        );
        let results = DailyResults::open(&*device.store);
        let today = device.clock.today();
        assert_eq!(results.stars_on(today), 3);
        let reports: Vec<_> = results.entries(today).into_iter().map(|it| it.report).collect();
        assert_eq!(reports, ["Your best: 80 moves.", "Not solved yet.", "Solved."]);
        let lines = "Primrose 2026-12-25\n★☆☆ Labyrinth\n☆☆☆ Dungeon\n★★☆ Vault";
        assert_eq!(results.result_lines(today), lines);
    }
}
