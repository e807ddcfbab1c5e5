#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Night,
    Paper,
    HighContrast,
}

/// Choices that change how the game looks and sounds, but not how it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub theme: Theme,
    pub reduced_motion: bool,
    pub move_values: bool,
    pub muted: bool,
    /// Width and height, in points.
    pub window: Option<[u16; 2]>,
}
