//! Dates, in each language's own order.

use crate::t;

/// A moment on the player's own calendar and clock. Months and days count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    pub year: u16,
    pub month: u8,
    pub day: u8,
    pub hour: u8,
    pub minute: u8,
}

pub fn date_and_time(LocalTime { year, month, day, hour, minute }: LocalTime) -> String {
    t!(date_and_time, year, month, day, hour = format!("{hour:02}"), minute = format!("{minute:02}"))
}

pub fn date(LocalTime { year, month, day, .. }: LocalTime) -> String {
    t!(date, year, month, day)
}

pub fn month_and_year(LocalTime { year, month, .. }: LocalTime) -> String {
    t!(month_and_year, year, month)
}
