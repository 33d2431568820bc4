//! A labyrinth and a dungeon for each day of the calendar.

use super::link::{DungeonLink, LabyrinthLink, PageLink};
use super::{Device, Store, saves};
use crate::Seed;
use crate::date::Date;
use crate::dungeon::{DungeonSpec, RoomCount};
use crate::english::count;
use crate::maze::{Algorithm, MazeSpec, Shape, Size};

const LABYRINTH_SIZE: Size = Size::preset(Shape::Square, 12, 12);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    NotSolved,
    Begun,
    Solved,
}

/// The addresses of a day's labyrinth and its dungeon.
pub(crate) fn puzzles(date: Date) -> [String; 2] {
    let seed: Seed = date.to_string().parse().expect("a date is a seed");
    let maze = MazeSpec { seed: seed.clone(), size: LABYRINTH_SIZE, algorithm: Algorithm::Prim };
    let dungeon = DungeonSpec { seed, rooms: RoomCount::default() };
    [LabyrinthLink(maze).address(), DungeonLink::Seeded(dungeon).address()]
}

/// The day whose puzzle this is, if it is one.
pub(crate) fn day_of(address: &str) -> Option<Date> {
    let date = address.split('/').find_map(|part| part.parse().ok())?;
    puzzles(date).iter().any(|puzzle| puzzle == address).then_some(date)
}

pub(crate) fn progress(store: &dyn Store, address: &str) -> Progress {
    if saves::unfinished(store).iter().any(|begun| begun == address) {
        Progress::Begun
    } else if saves::best(store, address).is_some() || saves::is_won(store, address) {
        Progress::Solved
    } else {
        Progress::NotSolved
    }
}

pub(crate) fn streak_sentence(device: &Device) -> String {
    match saves::streak(&*device.store, device.clock.today().day_number()) {
        0 => "Solve either puzzle each day to build a streak.".to_owned(),
        days => format!("Your streak is {}.", count(days, "day")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_days_puzzles_carry_its_date_for_ever() {
        let date: Date = "2027-1-5".parse().unwrap();
        assert_eq!(puzzles(date), ["/game/2027-01-05/12/12", "/dungeon/2027-01-05/10"]);
        assert_eq!(day_of(&puzzles(date)[1]), Some(date));
        assert_eq!(day_of("/dungeon/2027-01-05/5"), None);
    }
}
