//! What the manager has said in INFO lines, and what that leaves for one move.

use std::time::Duration;

use tictactoe_core::rules::LineRule;

const DEFAULT_TURN: Duration = Duration::from_secs(1);
/// Left unused on every move, for a busy machine and the pipes. A long turn leaves a tenth.
const MARGIN: Duration = Duration::from_millis(30);
/// A move takes at most this fraction of the match's remaining time.
const SHARE_OF_MATCH: u32 = 20;
/// The memory that the program needs besides the search's table.
const BASE_MEMORY: u64 = 8 << 20;
/// `INFO rule` is a sum of bits. These are the ones that are not played.
const OTHER_RULES: [(u64, &str); 3] = [
    (4, "renju is not played: only rule 0, freestyle, and rule 1, exactly five"),
    (8, "caro is not played: only rule 0, freestyle, and rule 1, exactly five"),
    (2, "the continuous game is not played: only rule 0, freestyle, and rule 1, exactly five"),
];
const UNKNOWN_RULE: u64 = 16;

#[derive(Default)]
pub struct Limits {
    turn: Option<Duration>,
    whole_match: Option<Duration>,
    /// The time left in the match, if the manager has sent it since our last move.
    told_left: Option<Duration>,
    /// The time left in the match, by our own count.
    left: Option<Duration>,
    memory: Option<u64>,
    rule: u64,
}

impl Limits {
    /// Takes in one setting. As the protocol asks, what is not understood is ignored.
    pub fn set(&mut self, key: &str, value: &str) {
        // The time left is negative once it has run out.
        let amount = value.parse::<i64>().ok().map(|number| number.max(0).unsigned_abs());
        match (key, amount) {
            ("RULE", _) => self.rule = value.parse().unwrap_or(UNKNOWN_RULE),
            ("TIMEOUT_TURN", Some(time)) => self.turn = Some(Duration::from_millis(time)),
            ("TIMEOUT_MATCH", Some(time)) => {
                self.whole_match = (time > 0).then(|| Duration::from_millis(time));
                self.left = self.whole_match;
            }
            ("TIME_LEFT", Some(time)) => self.told_left = Some(Duration::from_millis(time)),
            ("MAX_MEMORY", Some(bytes)) => self.memory = (bytes > 0).then_some(bytes),
            _ => {}
        }
    }

    /// INFO may come before START, so what was said of the time left stands.
    pub fn start_match(&mut self) {
        self.left = self.whole_match;
    }

    /// Keeps the match's clock, for a manager that does not send the time left.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.told_left.take().or(self.left).map(|left| left.saturating_sub(time));
    }

    /// The rule to move by, or why no move can be made under these settings.
    pub fn check(&self) -> Result<LineRule, &'static str> {
        match self.rule {
            0 | 1 if self.memory.is_some_and(|bytes| bytes < BASE_MEMORY) => Err("max_memory must be at least 8 MiB"),
            0 => Ok(LineRule::Wins),
            1 => Ok(LineRule::Exact),
            _ => {
                let named = OTHER_RULES.into_iter().find(|&(bit, _)| self.rule & bit != 0);
                Err(named
                    .map_or("only rule 0, freestyle, and rule 1, exactly five, are played", |(_, refusal)| refusal))
            }
        }
    }

    pub fn thinking_time(&self) -> Duration {
        let turn = self.turn.unwrap_or(DEFAULT_TURN);
        let allowed = self.told_left.or(self.left).map_or(turn, |left| turn.min(left / SHARE_OF_MATCH));
        // Even a very short turn keeps a quarter to think in.
        allowed - MARGIN.max(allowed / 10).min(allowed / 4 * 3)
    }

    pub fn table_bytes(&self) -> usize {
        self.memory.and_then(|bytes| bytes.saturating_sub(BASE_MEMORY).try_into().ok()).unwrap_or(usize::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(settings: &[(&str, &str)]) -> Limits {
        let mut limits = Limits::default();
        settings.iter().for_each(|(key, value)| limits.set(key, value));
        limits
    }

    #[test]
    fn thinking_stays_inside_the_turn_and_the_match() {
        let millis = |settings| limits(settings).thinking_time().as_millis();
        assert_eq!(millis(&[]), 900);
        assert_eq!(millis(&[("TIMEOUT_TURN", "200"), ("TIMEOUT_MATCH", "0"), ("TIME_LEFT", "2147483647")]), 170);
        assert_eq!(millis(&[("TIMEOUT_TURN", "20")]), 5);
        assert_eq!(millis(&[("TIMEOUT_TURN", "0")]), 0);
        assert_eq!(millis(&[("TIMEOUT_TURN", "30000"), ("TIMEOUT_MATCH", "180000")]), 8100);
        assert_eq!(millis(&[("TIMEOUT_MATCH", "180000"), ("TIME_LEFT", "2000")]), 70);
        assert_eq!(millis(&[("TIME_LEFT", "-5")]), 0);
        assert_eq!(millis(&[("TIMEOUT_TURN", "soon")]), 900);
    }

    #[test]
    fn the_match_clock_runs_down_and_starts_again() {
        let mut limits = limits(&[("TIMEOUT_MATCH", "10000")]);
        limits.spend(Duration::from_secs(8));
        assert_eq!(limits.thinking_time().as_millis(), 70);
        limits.start_match();
        assert_eq!(limits.thinking_time().as_millis(), 450);
    }

    #[test]
    fn the_time_left_holds_whatever_comes_after_it_until_the_next_move() {
        let mut limits = limits(&[("TIME_LEFT", "500"), ("TIMEOUT_TURN", "30000"), ("TIMEOUT_MATCH", "180000")]);
        limits.start_match();
        assert_eq!(limits.thinking_time().as_millis(), 6);
        limits.spend(Duration::from_millis(100));
        assert_eq!(limits.thinking_time().as_millis(), 5);
        limits.start_match();
        assert_eq!(limits.thinking_time().as_millis(), 8100);
    }

    #[test]
    fn the_table_gets_what_the_program_leaves() {
        assert_eq!(limits(&[("MAX_MEMORY", "9437184")]).table_bytes(), 1 << 20);
        assert_eq!(limits(&[("MAX_MEMORY", "0")]).table_bytes(), usize::MAX);
    }
}
