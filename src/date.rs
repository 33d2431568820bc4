//! A day of the calendar, with no time and no zone.

use std::{fmt, str::FromStr};

use time::Month;

use crate::invalid::{ErrorKind, Invalid, quoted};

/// The Julian day of 1 March of the year 0.
const DAY_ZERO: i32 = 1_721_120;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Date(time::Date);

impl Date {
    /// Returns `None` unless this is a real day in a year of four digits. January is month 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let year = i32::try_from(year).ok().filter(|year| (1000..=9999).contains(year))?;
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        time::Date::from_calendar_date(year, month, day.try_into().ok()?).ok().map(Self)
    }

    /// Days since 1 March of the year 0, which is how saves count them.
    pub fn day_number(self) -> usize {
        (self.0.to_julian_day() - DAY_ZERO) as usize
    }

    pub fn day_of_month(self) -> u8 {
        self.0.day()
    }

    pub fn days_since_monday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    /// The month and the year, such as `December 2026`.
    pub fn month_name(self) -> String {
        format!("{} {}", self.0.month(), self.0.year())
    }

    /// `Friday 25 December 2026`
    pub fn in_words(self) -> String {
        format!("{} {} {}", self.0.weekday(), self.0.day(), self.month_name())
    }

    /// Every day of the month that this day is in.
    pub fn whole_month(self) -> Vec<Self> {
        (1..=31).filter_map(|day| self.0.replace_day(day).ok()).map(Self).collect()
    }

    /// The first of another month, if it is in a year of four digits.
    pub fn months_later(self, months: i32) -> Option<Self> {
        let month = self.0.year() * 12 + i32::from(u8::from(self.0.month())) - 1 + months;
        Self::new(month as u32 / 12, month as u32 % 12 + 1, 1)
    }
}

impl FromStr for Date {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let numbers: Result<Vec<u32>, _> = text.split('-').map(str::parse).collect();
        let date = match numbers.as_deref() {
            Ok(&[year, month, day]) => Self::new(year, month, day),
            _ => None,
        };
        date.ok_or_else(|| {
            let text = quoted(text);
            ErrorKind::Malformed.because(format!(
                "The date must be a real one, written like 2026-12-25, not {text}."
            ))
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year}-{:02}-{day:02}", u8::from(month))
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
    fn months_turn_over_the_year_and_know_their_days() {
        let february = "2027-12-31".parse::<Date>().unwrap().months_later(2).unwrap();
        assert_eq!(february.month_name(), "February 2028");
        assert_eq!((february.whole_month().len(), february.days_since_monday()), (29, 1));
        assert_eq!(february.months_later(-2), Date::new(2027, 12, 1));
        assert_eq!(Date::new(1000, 1, 9).unwrap().months_later(-1), None);
    }

    #[test]
    fn days_are_numbered_as_saves_have_them() {
        assert_eq!("2026-12-25".parse().map(Date::day_number), Ok(740_280));
    }
}
