//! Dates, which may be known only in part.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::refusal;
use crate::base::Result;

/// A fourth field is one too many.
fn fields(date: &str) -> ArrayVec<&str, 4> {
    match date.len() == 8 && date.bytes().all(|byte| byte.is_ascii_digit() || byte == b'?') {
        true => [&date[..4], &date[4..6], &date[6..]].into_iter().collect(),
        false => date.split(['.', '-', '/']).take(4).collect(),
    }
}

/// The first and the last day that a date may mean, each as the number YYYYMMDD.
pub struct Days(pub RangeInclusive<u32>);

impl Days {
    /// A year, a month or a day that a user has named.
    pub fn typed(text: &str) -> Result<Self> {
        let fields = fields(text.trim());
        match Self::year_first(fields.iter().copied()) {
            Some((days, known)) if known == fields.len() => Ok(days),
            _ => Err(refusal(text, "is no date such as 2020, 2020-05 or 2020-05-17")),
        }
    }

    /// What is certain of a tag's date. In `01/02/2020` that is only the year, but `17.05.2020` can
    /// mean only one day.
    pub fn of_tag(value: &str) -> Option<Self> {
        // A time may follow.
        let fields = fields(value.trim().split([' ', 'T']).next()?);
        let days = |fields: &[&str]| Self::year_first(fields.iter().copied());
        match fields[..] {
            [first, second, year] if first.len() < 4 => {
                match (days(&[year, second, first]), days(&[year, first, second])) {
                    (Some((day, 3)), Some((_, ..3))) | (Some((_, ..3)), Some((day, 3))) => {
                        Some(day)
                    }
                    (Some((day, 3)), _) if first == second => Some(day),
                    _ => Some(days(&[year])?.0),
                }
            }
            _ => Some(days(&fields)?.0),
        }
    }

    /// Also says how many fields made sense.
    fn year_first<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<(Self, usize)> {
        let mut next = |digits: RangeInclusive<usize>, most: u32| {
            let field = fields.next().filter(|field| digits.contains(&field.len()))?;
            field.parse().ok().filter(|number| (1..=most).contains(number))
        };
        let year = next(4..=4, 9999)?;
        let Some(month) = next(1..=2, 12) else {
            return Some((Self(year * 10_000 + 101..=year * 10_000 + 1231), 1));
        };
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let length = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        let before = year * 10_000 + month * 100;
        Some(match next(1..=2, length) {
            Some(day) => (Self(before + day..=before + day), 3),
            None => (Self(before + 1..=before + length), 2),
        })
    }
}
