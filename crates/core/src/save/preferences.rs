#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Night,
    Paper,
    HighContrast,
}

/// In percent of the usual size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextSize(u8);

impl TextSize {
    pub const USUAL: Self = Self(100);
    pub const LARGEST: Self = Self(200);
    const STEP: u8 = 25;

    /// None unless it is one of the sizes on offer.
    pub fn of(percent: u8) -> Option<Self> {
        let is_offered = (Self::USUAL.0..=Self::LARGEST.0).contains(&percent) && percent.is_multiple_of(Self::STEP);
        is_offered.then_some(Self(percent))
    }

    pub fn percent(self) -> u8 {
        self.0
    }

    pub fn larger(self) -> Option<Self> {
        Self::of(self.0 + Self::STEP)
    }

    pub fn smaller(self) -> Option<Self> {
        Self::of(self.0 - Self::STEP)
    }
}

impl Default for TextSize {
    fn default() -> Self {
        Self::USUAL
    }
}

/// Such as `pt-BR`. It need not be one that this version has a translation for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LanguageTag([u8; Self::LONGEST]);

impl LanguageTag {
    const LONGEST: usize = 35;

    /// A system's spelling, `pt_BR.UTF-8`, will do too.
    pub fn parse(text: &str) -> Option<Self> {
        let tag = text.split(['.', '@']).next()?.replace('_', "-");
        let is_word = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let mut bytes = [0; Self::LONGEST];
        bytes.get_mut(..tag.len())?.copy_from_slice(tag.as_bytes());
        tag.split('-').all(is_word).then_some(Self(bytes))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

/// Choices that change how the game looks and sounds, but not how it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// None follows the system.
    pub language: Option<LanguageTag>,
    pub theme: Theme,
    pub text_size: TextSize,
    /// None follows the system.
    pub reduced_motion: Option<bool>,
    /// On big boards.
    pub move_numbers: bool,
    pub muted: bool,
    /// Width and height, in points.
    pub window: Option<[u16; 2]>,
}
