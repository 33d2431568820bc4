//! A labyrinth and a dungeon for each day of the calendar.

use std::{fmt, str::FromStr};

use crate::Seed;
use crate::dungeon::{DungeonSpec, RoomCount};
use crate::input::{Invalid, quoted};
use crate::maze::{Algorithm, MazeSpec, Shape, Size};
use crate::route::Route;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Date {
    pub year: usize,
    pub month: usize,
    pub day: usize,
}

impl Date {
    /// Days since 1 March of the year 0. Starting there puts each leap day at a year's end.
    pub fn day_number(self) -> usize {
        let (year, month) = (self.year - usize::from(self.month < 3), (self.month + 9) % 12);
        365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + self.day - 1
    }

    pub fn puzzles(self) -> [Route; 2] {
        let seed: Seed = self.to_string().parse().expect("a date is a seed");
        let size = Size::preset(Shape::Square, 12, 12);
        [
            Route::Labyrinth(MazeSpec { seed: seed.clone(), size, algorithm: Algorithm::Prim }),
            Route::Dungeon(DungeonSpec { seed, rooms: RoomCount::default() }),
        ]
    }

    /// The day whose puzzle this is, if it is one.
    pub fn of_puzzle(puzzle: &Route) -> Option<Self> {
        let (Route::Labyrinth(MazeSpec { seed, .. }) | Route::Dungeon(DungeonSpec { seed, .. })) =
            puzzle
        else {
            return None;
        };
        seed.as_str().parse::<Self>().ok().filter(|date| date.puzzles().contains(puzzle))
    }
}

impl FromStr for Date {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let mut parts = text.splitn(3, '-').map(str::parse::<usize>);
        let mut part =
            |least, most| parts.next()?.ok().filter(|number| (least..=most).contains(number));
        let date =
            (|| Some(Self { year: part(1000, 9999)?, month: part(1, 12)?, day: part(1, 31)? }))();
        let next_month = |date: &Self| Self {
            year: date.year + date.month / 12,
            month: date.month % 12 + 1,
            day: 1,
        };
        date.filter(|date| date.day_number() < next_month(date).day_number()).ok_or_else(|| {
            Invalid(format!(
                "The date must be a real one, written like 2026-12-25, not {}.",
                quoted(text)
            ))
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_real_date_follows_the_one_before() {
        let texts = (2096..2105).flat_map(|year| {
            (1..13).flat_map(move |month| (1..32).map(move |day| format!("{year}-{month}-{day}")))
        });
        let days: Vec<_> =
            texts.filter_map(|text| text.parse::<Date>().ok()).map(Date::day_number).collect();
        assert_eq!(days.len(), 9 * 365 + 2);
        assert!(days.windows(2).all(|pair| pair[1] == pair[0] + 1));
    }

    #[test]
    fn a_days_puzzles_carry_its_date_for_ever() {
        let date: Date = "2027-1-5".parse().unwrap();
        assert_eq!(
            date.puzzles().map(|puzzle| puzzle.address()),
            ["/game/2027-01-05/12/12", "/dungeon/2027-01-05/10"]
        );
        assert_eq!(Date::of_puzzle(&date.puzzles()[1]), Some(date));
        let smaller =
            DungeonSpec { seed: "2027-01-05".parse().unwrap(), rooms: "5".parse().unwrap() };
        assert_eq!(Date::of_puzzle(&Route::Dungeon(smaller)), None);
    }
}
