//! Every size comes from here. Lengths that hold text are in ems, so they follow the text size.

use emath::{Vec2, vec2};
use tictactoe_core::save::TextSize;

/// Of the window, in points.
pub const DEFAULT_SIZE: [f32; 2] = [420.0, 680.0];
pub const MIN_SIZE: [f32; 2] = [320.0, 480.0];

/// A window grows its contents once it is larger than this.
const TALL_DESIGN: Vec2 = vec2(420.0, 680.0);
const WIDE_DESIGN: Vec2 = vec2(900.0, 580.0);
/// Below this height, in points, the spacing tightens.
const SHORT: f32 = 560.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Caption,
    Body,
    Title,
    Headline,
    /// To be read from the back of a classroom.
    Display,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    /// How much a large window enlarges everything.
    growth: f32,
    /// How much the player has enlarged the text.
    enlargement: f32,
    window: Vec2,
}

impl Metrics {
    /// A browser's page must not grow with its window, or zooming in would shrink it again.
    pub fn new(window: Vec2, text_size: TextSize, grows: bool) -> Self {
        let usual = Self { growth: 1.0, enlargement: f32::from(text_size.percent()) / 100.0, window };
        let design = if usual.is_wide() { WIDE_DESIGN } else { TALL_DESIGN };
        // Coarse steps keep a resize from drawing every glyph anew at each size on the way.
        let growth = (((window / design).min_elem() * 16.0).floor() / 16.0).clamp(1.0, 3.0);
        if grows { Self { growth, ..usual } } else { usual }
    }

    /// Whether a panel goes beside the board.
    pub fn is_wide(self) -> bool {
        self.window.x > self.window.y * 1.2
    }

    pub fn is_short(self) -> bool {
        self.window.y < SHORT * self.enlargement.sqrt()
    }

    /// Whether a screen with a board has space only for its essentials.
    pub fn is_cramped(self) -> bool {
        self.is_short() && (!self.is_wide() || self.enlargement > 1.25)
    }

    pub fn ems_wide(self) -> f32 {
        self.window.x / self.em(1.0)
    }

    pub fn ems_high(self) -> f32 {
        self.window.y / self.em(1.0)
    }

    /// Whether so many ems fit across the window.
    pub fn fits(self, ems: f32) -> bool {
        self.em(ems) <= self.window.x
    }

    pub fn font_size(self, kind: Type) -> f32 {
        // Type that is already large grows less, as it does on phones, which leaves room for the board.
        let (usual, largest) = match kind {
            Type::Caption => (13.0, 26.0),
            Type::Body => (15.0, 30.0),
            Type::Title => (17.0, 31.0),
            Type::Headline => (21.0, 35.0),
            Type::Display => (38.0, 42.0),
        };
        (emath::lerp(usual..=largest, self.enlargement - 1.0) * self.growth * 2.0).round() / 2.0
    }

    /// So many times the size of body text.
    pub fn em(self, count: f32) -> f32 {
        count * self.font_size(Type::Body)
    }

    /// As [`Self::em`], for pictures, which grow half as fast as enlarged text.
    pub fn picture(self, ems: f32) -> f32 {
        self.em(ems) * (1.0 + 1.0 / self.enlargement) / 2.0
    }

    /// The least width and height of a control.
    pub fn target(self) -> f32 {
        self.growth * if self.is_wide() && self.window.y < 420.0 { 36.0 } else { 44.0 }
    }

    /// Between the parts of one thing.
    pub fn tight(self) -> f32 {
        self.space(4.0, 3.0)
    }

    /// Between things.
    pub fn gap(self) -> f32 {
        self.space(8.0, 6.0)
    }

    /// Within a panel.
    pub fn padding(self) -> Vec2 {
        vec2(self.space(12.0, 10.0), self.space(8.0, 5.0))
    }

    /// Around the window.
    pub fn margin(self) -> Vec2 {
        let is_narrow = self.window.x < 400.0;
        vec2(if is_narrow { 12.0 } else { self.space(18.0, 12.0) }, self.space(12.0, 8.0))
    }

    pub fn radius(self) -> f32 {
        12.0 * self.growth
    }

    pub fn line(self) -> f32 {
        2.0 * self.growth
    }

    fn space(self, usual: f32, when_short: f32) -> f32 {
        (self.growth * if self.is_short() { when_short } else { usual }).round()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Spacing {
    None,
    Tight,
    Gap,
    Loose,
}

impl Spacing {
    pub fn of(self, metrics: Metrics) -> f32 {
        match self {
            Self::None => 0.0,
            Self::Tight => metrics.tight(),
            Self::Gap => metrics.gap(),
            Self::Loose => 2.0 * metrics.gap(),
        }
    }
}
