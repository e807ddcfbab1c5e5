use jiff::Timestamp;
use jiff::tz::TimeZone;

use tictactoe_ui::host::Clock;

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> i64 {
        Timestamp::try_from(std::time::SystemTime::now()).map_or(0, Timestamp::as_second)
    }

    fn utc_offset(&self) -> i32 {
        TimeZone::system().to_offset(Timestamp::from_second(self.now()).unwrap_or_default()).seconds()
    }

    fn date(&self, moment: i64) -> Option<String> {
        date_in(TimeZone::system(), moment)
    }
}

fn date_in(zone: TimeZone, moment: i64) -> Option<String> {
    Some(Timestamp::from_second(moment).ok()?.to_zoned(zone).strftime("%-d %b %Y, %H:%M").to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_in_the_players_own_zone() {
        assert_eq!(date_in(TimeZone::UTC, 1_798_207_500).unwrap(), "25 Dec 2026, 14:05");
        assert_eq!(date_in(TimeZone::fixed(jiff::tz::offset(-5)), 86_400).unwrap(), "1 Jan 1970, 19:00");
    }

    #[test]
    fn an_impossible_date_is_no_crash() {
        assert_eq!(date_in(TimeZone::UTC, i64::MAX), None);
    }
}
