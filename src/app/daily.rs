//! A vault, a labyrinth and a dungeon for each day of the calendar, and how they went.

use super::link::{AnyLink, PageLink};
use super::saves::{self, Award, DAILY_STARS, StarBook};
use super::{Device, Store};
use crate::Seed;
use crate::date::Date;
use crate::dungeon::{DungeonSpec, RoomCount, VaultRooms, VaultSpec};
use crate::english::count;
use crate::maze::{Algorithm, MazeSpec, Shape, Size};
use crate::play::labyrinth::Extras;
use crate::play::{Foreknowledge, Puzzle, Stars};

const LABYRINTH_SIZE: Size = Size::preset(Shape::Square, 12, 12);

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub(crate) enum DailyKind {
    Vault,
    Labyrinth,
    Dungeon,
}

impl DailyKind {
    const ALL: [Self; 3] = [Self::Vault, Self::Labyrinth, Self::Dungeon];

    /// The address of a day's puzzle, and then any other that counts as it. The labyrinth counts
    /// without its look too, as links and saves hold it that way.
    pub fn addresses(self, date: Date) -> Vec<String> {
        let seed: Seed = date.to_string().parse().expect("a date is a seed");
        let puzzles = match self {
            Self::Vault => vec![Puzzle::Vault(VaultSpec { seed, rooms: VaultRooms::default() })],
            Self::Labyrinth => {
                let maze = MazeSpec { seed, size: LABYRINTH_SIZE, algorithm: Algorithm::Prim };
                let with = |extras| Puzzle::Labyrinth(maze.clone().into(), extras);
                vec![with(Extras::ONLY_A_LOOK), with(Extras::default())]
            }
            Self::Dungeon => {
                vec![Puzzle::Dungeon(DungeonSpec { seed, rooms: RoomCount::default() })]
            }
        };
        puzzles.into_iter().map(|puzzle| AnyLink::to_puzzle(puzzle).address()).collect()
    }

    fn invitation(self) -> &'static str {
        match self {
            Self::Vault => "Can you spot the short cuts?",
            Self::Labyrinth => "Take a look, then walk it from memory.",
            Self::Dungeon => "Make your points last to the final orb.",
        }
    }
}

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
    pub kind: DailyKind,
    pub address: String,
    pub progress: PuzzleState,
    pub report: String,
}

/// How all the days have gone.
#[derive(Debug, PartialEq)]
pub(crate) struct DailyRecord {
    /// The days with a puzzle that has been won, however late.
    pub days_played: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// How many puzzles have earned one star, two and three.
    pub spread: [usize; Stars::MOST],
}

/// The day whose puzzle this is, if it is one.
pub(crate) fn day_of(address: &str) -> Option<Date> {
    let date = address.split('/').find_map(|part| part.parse().ok())?;
    let mut addresses = DailyKind::ALL.into_iter().flat_map(|kind| kind.addresses(date));
    addresses.any(|puzzle| puzzle == address).then_some(date)
}

pub(crate) fn streak(device: &Device) -> usize {
    saves::streak(&*device.store, device.clock.today().day_number())
}

pub(crate) fn streak_sentence(device: &Device) -> String {
    match streak(device) {
        0 => "Solve a puzzle each day to build a streak.".to_owned(),
        days => format!("Your streak is {}.", count(days, "day")),
    }
}

/// The player's results in the daily puzzles of every day.
pub(crate) struct DailyResults<'a> {
    store: &'a dyn Store,
    book: StarBook,
    /// Every puzzle that has a best score or stars, whether it is a daily one or not.
    won: Vec<String>,
}

impl<'a> DailyResults<'a> {
    pub fn open(store: &'a dyn Store) -> Self {
        let book = StarBook::open(store, DAILY_STARS);
        let won = [saves::puzzles_with_a_best(store), book.addresses()].concat();
        Self { store, book, won }
    }

    /// A win in save format 1 or 2 has no stars on record, but every win earns one.
    fn award(&self, kind: DailyKind, date: Date) -> Option<Award> {
        let award_for = |address: &String| {
            let was_won = || self.won.contains(address) || saves::is_won(self.store, address);
            let least = Award { stars: Stars::ONE, knew: Foreknowledge::Nothing };
            self.book.get(address).or_else(|| was_won().then_some(least))
        };
        kind.addresses(date).iter().filter_map(award_for).max_by_key(|award| award.stars)
    }

    fn stars(&self, date: Date) -> impl Iterator<Item = Stars> {
        DailyKind::ALL.into_iter().filter_map(move |kind| Some(self.award(kind, date)?.stars))
    }

    pub fn stars_on(&self, date: Date) -> usize {
        self.stars(date).map(Stars::count).sum()
    }

    pub fn entries(&self, date: Date) -> [DailyPuzzle; 3] {
        let unfinished = saves::unfinished(self.store);
        DailyKind::ALL.map(|kind| {
            let addresses = kind.addresses(date);
            let begun = addresses.iter().find(|address| unfinished.contains(address));
            let progress = match self.award(kind, date) {
                Some(award) => PuzzleState::Solved(award.stars),
                None if begun.is_some() => PuzzleState::Begun,
                None => PuzzleState::NotSolved,
            };
            let best =
                addresses.iter().filter_map(|address| saves::best(self.store, address)).min();
            let address = begun.unwrap_or(&addresses[0]).clone();
            DailyPuzzle { kind, address, progress, report: report(kind, progress, best) }
        })
    }

    pub fn record(&self, today: Date) -> DailyRecord {
        let mut days: Vec<_> = self.won.iter().filter_map(|address| day_of(address)).collect();
        days.sort_by_key(|day| day.day_number());
        days.dedup();
        let mut spread = [0; Stars::MOST];
        for stars in days.iter().flat_map(|&day| self.stars(day)) {
            spread[stars.count() - 1] += 1;
        }
        let best_streak = saves::best_streak(self.store);
        DailyRecord {
            days_played: days.len().max(best_streak),
            streak: saves::streak(self.store, today.day_number()),
            best_streak,
            spread,
        }
    }

    /// A few lines to share. They give no solution away, and say what the player knew beforehand.
    pub fn result_lines(&self, date: Date) -> String {
        let mut lines = format!("Primrose, {}", date.in_words());
        if self.stars_on(date) == 0 {
            return lines;
        }
        for kind in DailyKind::ALL {
            lines += &match self.award(kind, date) {
                Some(Award { stars, knew }) => {
                    format!("\n{} {kind}{}", stars.drawn(), knew.admission())
                }
                None => format!("\n{} {kind}", "☆".repeat(Stars::MOST)),
            };
        }
        lines
    }
}

fn report(kind: DailyKind, progress: PuzzleState, best: Option<usize>) -> String {
    match (progress, best) {
        (PuzzleState::NotSolved, _) => kind.invitation().to_owned(),
        (PuzzleState::Begun, _) => "You have made a start.".to_owned(),
        (_, None) => "Solved.".to_owned(),
        (_, Some(moves)) if kind == DailyKind::Labyrinth => format!("Your best: {moves} moves."),
        (_, Some(0)) => "Your best: no hints.".to_owned(),
        (_, Some(help)) => format!("Your best: helped {}.", count(help, "time")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::device_holding;

    #[test]
    fn a_days_puzzles_carry_its_date_for_ever() {
        let date: Date = "2027-1-5".parse().unwrap();
        let addresses = DailyKind::ALL.map(|kind| kind.addresses(date)).concat();
        assert_eq!(
            addresses,
            [
                "/vault/2027-01-05/12",
                "/game/2027-01-05/12/12?look=1",
                "/game/2027-01-05/12/12",
                "/dungeon/2027-01-05/10"
            ]
        );
        assert!(addresses.iter().all(|address| day_of(address) == Some(date)));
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
        let reports = results.entries(today).map(|it| it.report);
        assert_eq!(reports[..2], ["Solved.", "Your best: 80 moves."]);
        let lines = "Primrose, Friday 25 December 2026\n★★☆ Vault\n★☆☆ Labyrinth\n☆☆☆ Dungeon";
        assert_eq!(results.result_lines(today), lines);
    }

    #[test]
    fn a_labyrinth_that_was_begun_without_its_look_is_continued() {
        let address = "/game/2026-12-25/12/12";
        let tape = crate::play::Tape::of(address, &[9]).written();
        let device = device_holding(&format!(r#"{{"game:{address}": "1|5|playing|{tape}"}}"#));
        let [_, labyrinth, _] = DailyResults::open(&*device.store).entries(device.clock.today());
        assert_eq!((labyrinth.progress, labyrinth.address.as_str()), (PuzzleState::Begun, address));
    }

    #[test]
    fn the_record_counts_each_day_and_each_puzzle_once() {
        let device = device_holding(
            r#"{
              "stars:daily": "1|/game/2026-12-25/12/12?look=1 1\n/game/2026-12-25/12/12 3\n/vault/2026-12-20/12 3\n/vault/2026-12-21/12 2",
              "best": "1|/game/42/4/3 12\n/dungeon/2026-11-01/10 0\n/vault/2026-12-20/12 0",
              "streak": "1|740275 740276 740280"
            }"#,
        );
        assert_eq!(
            DailyResults::open(&*device.store).record(device.clock.today()),
            DailyRecord { days_played: 4, streak: 1, best_streak: 2, spread: [1, 1, 2] }
        );
    }
}
