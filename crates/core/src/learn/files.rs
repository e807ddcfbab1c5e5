//! The large files of puzzles. An executable holds them, and a page fetches them after its first screen.

#[derive(Clone, Copy)]
pub enum PuzzleFile {
    /// A line for each day, from a Monday. Everyone has the same puzzle on a date, so no line of these three may change.
    Daily,
    DailyVanishing,
    /// The classic game has too few for two years, so it repeats.
    DailyClassic,
    /// A rating, a goal and a record to a line.
    Trainer,
}

#[cfg(not(target_arch = "wasm32"))]
impl PuzzleFile {
    const TEXTS: [&str; 4] = [
        include_str!("puzzles/daily.txt"),
        include_str!("puzzles/daily-vanishing.txt"),
        include_str!("puzzles/daily-classic.txt"),
        include_str!("puzzles/trainer.txt"),
    ];

    pub fn text(self) -> &'static str {
        Self::TEXTS[self as usize]
    }

    /// What a page fetches: all of them, with an empty line between.
    pub fn joined() -> String {
        Self::TEXTS.join("\n")
    }
}

#[cfg(target_arch = "wasm32")]
static FETCHED: std::sync::OnceLock<String> = std::sync::OnceLock::new();

#[cfg(target_arch = "wasm32")]
impl PuzzleFile {
    /// Empty until they have been fetched.
    pub fn text(self) -> &'static str {
        FETCHED.get().and_then(|joined| joined.split("\n\n").nth(self as usize)).unwrap_or_default()
    }

    /// Takes them from `fetch` unless that has been done, and says whether they are at hand.
    pub fn supply(fetch: impl FnOnce() -> Option<String>) -> bool {
        FETCHED.get().is_some() || fetch().is_some_and(|joined| FETCHED.set(joined).is_ok())
    }
}
