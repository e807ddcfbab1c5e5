//! Icons, drawn with one pen on a grid of 24 by 24.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};
use tictactoe_core::engine::Value;
use tictactoe_core::room::Reaction;
use tictactoe_core::rules::Mark;

use super::palette::{ON_SUNSHINE, SUNSHINE};
use super::{Canvas, Expression, Painter, Portrait, Shape, Tone, hands, marks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Back,
    /// A tick on a disc.
    Badge,
    Bulb,
    Calendar,
    /// A graduation cap.
    Cap,
    Clock,
    Computer,
    Contrast,
    Copy,
    /// A cross on a disc.
    Cross,
    Down,
    Download,
    Endless,
    Equals,
    Eye,
    Flag,
    Flame,
    Forward,
    Friends,
    Globe,
    Grid,
    Help,
    Home,
    Link,
    Mark(Mark),
    Menu,
    Minus,
    Moon,
    Motion,
    Number,
    Page,
    Paste,
    Pencil,
    Person,
    Play,
    Plus,
    Portrait(Portrait),
    Power,
    Puzzle,
    Question,
    Reaction(Reaction),
    Redo,
    Reset,
    Search,
    Skip,
    Sliders,
    /// A yellow face.
    Smile,
    /// How a round went.
    Smiley(Value),
    Sound,
    /// Filled once it is earned, and hollow until then.
    Star(bool),
    Sun,
    Swap,
    Tick,
    Trash,
    Trophy,
    Undo,
    Upload,
}

struct Pen<'a> {
    painter: Painter<'a>,
    corner: Pos2,
    /// One step of the grid, in points.
    step: f32,
    ink: Color32,
}

impl Pen<'_> {
    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.corner + vec2(x, y) * self.step
    }

    fn width(&self) -> f32 {
        // A large icon would look heavy at the usual weight.
        (1.9 * self.step).min(1.2 + 1.2 * self.step)
    }

    fn points(&self, path: &[u8]) -> Vec<Pos2> {
        path.as_chunks().0.iter().map(|&[x, y]| self.at(x.into(), y.into())).collect()
    }

    fn open(&self, points: Vec<Pos2>) -> &Self {
        self.painter.line(points, self.width(), self.ink);
        self
    }

    /// Through x, y, x, y and so on.
    fn line(&self, path: &[u8]) -> &Self {
        self.open(self.points(path))
    }

    fn closed(&self, path: &[u8]) -> &Self {
        self.line(&[path, &path[..2]].concat())
    }

    /// Clockwise, in degrees from the right.
    fn arc(&self, [x, y]: [u8; 2], radius: f32, from: i16, to: i16) -> &Self {
        let angle = |part: u8| emath::lerp(f32::from(from)..=f32::from(to), f32::from(part) / 16.0).to_radians();
        let centre = self.at(x.into(), y.into());
        self.open((0..=16).map(|part| centre + Vec2::angled(angle(part)) * radius * self.step).collect())
    }

    fn ring(&self, [x, y]: [u8; 2], radius: f32) -> &Self {
        self.painter.ring(self.at(x.into(), y.into()), radius * self.step, self.width(), self.ink);
        self
    }

    fn dot(&self, [x, y]: [u8; 2], radius: f32) -> &Self {
        self.painter.disc(self.at(x.into(), y.into()), radius * self.step, self.ink);
        self
    }

    fn frame(&self, [left, top, right, bottom]: [u8; 4], radius: f32) -> &Self {
        let rect = Rect::from_min_max(self.at(left.into(), top.into()), self.at(right.into(), bottom.into()));
        let half = self.width() / 2.0;
        self.painter.rect_outline(rect.expand(half), radius * self.step + half, self.width(), self.ink);
        self
    }

    fn mark(&self, mark: Mark) -> &Self {
        marks::draw(self.painter, Rect::from_min_max(self.at(-2.4, -2.4), self.at(26.4, 26.4)), mark, self.ink, 1.0);
        self
    }

    fn bold_tick(&self, ink: Color32) -> &Self {
        self.painter.line(self.points(&[6, 12, 10, 17, 18, 8]), 3.0 * self.step, ink);
        self
    }

    fn filled(&self, points: Vec<Pos2>) -> &Self {
        self.painter.add(Shape::Polygon(points.clone()), self.ink);
        self.open(points)
    }

    fn star(&self, is_earned: bool, hollow: Color32) -> &Self {
        let tip = |index: u8| {
            let reach = if index.is_multiple_of(2) { 10.5 } else { 5.4 };
            self.at(12.0, 13.0) + Vec2::angled((f32::from(index) * 36.0 - 90.0).to_radians()) * reach * self.step
        };
        self.painter.add(Shape::Polygon((0..10).map(tip).collect()), if is_earned { SUNSHINE } else { hollow });
        self.open((0..=10).map(tip).collect())
    }

    fn sun(&self) -> &Self {
        for direction in (0..8_u8).map(|ray| Vec2::angled((f32::from(ray) * 45.0).to_radians()) * self.step) {
            self.open([7.5, 10.0].map(|reach| self.at(12.0, 12.0) + direction * reach).into());
        }
        self.ring([12, 12], 4.0)
    }

    fn smile(&self) -> &Self {
        Pen { ink: SUNSHINE, ..*self }.dot([12, 12], 10.5);
        Pen { ink: ON_SUNSHINE, ..*self }.face(Value::Win);
        self.ring([12, 12], 10.5)
    }

    fn face(&self, result: Value) -> &Self {
        self.dot([8, 10], 1.4).dot([16, 10], 1.4);
        match result {
            Value::Win => self.arc([12, 12], 5.5, 25, 155),
            Value::Tie => self.line(&[8, 16, 16, 16]),
            Value::Loss => self.arc([12, 20], 5.5, 225, 315),
        }
    }
}

impl Icon {
    /// The colour that it keeps wherever it is.
    pub fn own_tone(self) -> Option<Tone> {
        match self {
            Self::Mark(mark) => Some(Tone::Of(mark)),
            Self::Bulb => Some(Tone::Reward),
            _ => None,
        }
    }

    pub fn draw(self, c: &Canvas, rect: Rect, tone: Tone) {
        let side = rect.size().min_elem();
        let corner = rect.center() - Vec2::splat(side / 2.0);
        let pen = &Pen { painter: c.painter(), corner, step: side / 24.0, ink: c.palette.ink(tone) };
        match self {
            Self::Mark(mark) => pen.mark(mark),
            Self::Badge => pen.dot([12, 12], 12.0).bold_tick(c.palette.background),
            Self::Back => pen.line(&[15, 5, 8, 12, 15, 19]),
            Self::Bulb => pen.arc([12, 9], 6.5, 122, 418).line(&[9, 15, 9, 18, 15, 18, 15, 15]).line(&[10, 22, 14, 22]),
            Self::Calendar => {
                pen.frame([4, 5, 20, 21], 2.0).line(&[4, 10, 20, 10]).line(&[8, 2, 8, 6]).line(&[16, 2, 16, 6]);
                pen.dot([9, 15], 1.3).dot([15, 15], 1.3)
            }
            Self::Cap => {
                pen.closed(&[2, 9, 12, 4, 22, 9, 12, 14]).line(&[6, 12, 6, 17]).line(&[18, 12, 18, 17]);
                pen.arc([12, 12], 7.8, 40, 140).line(&[22, 9, 22, 15])
            }
            Self::Clock => pen.ring([12, 12], 9.0).line(&[12, 7, 12, 12, 15, 15]),
            Self::Computer => {
                pen.frame([4, 8, 20, 20], 3.0)
                    .line(&[12, 8, 12, 4])
                    .dot([12, 3], 1.8)
                    .dot([9, 13], 1.5)
                    .dot([15, 13], 1.5);
                pen.line(&[1, 12, 1, 16]).line(&[23, 12, 23, 16])
            }
            Self::Contrast => {
                pen.ring([12, 12], 9.0).line(&[12, 3, 12, 21]).line(&[15, 5, 15, 19]).line(&[18, 7, 18, 17])
            }
            Self::Copy => pen.frame([9, 9, 21, 21], 2.5).line(&[5, 15, 3, 15, 3, 3, 15, 3, 15, 5]),
            Self::Cross => {
                pen.dot([12, 12], 12.0);
                Pen { ink: c.palette.background, ..*pen }.line(&[7, 7, 17, 17]).line(&[17, 7, 7, 17]);
                pen
            }
            Self::Down => pen.line(&[5, 9, 12, 16, 19, 9]),
            Self::Download => {
                pen.line(&[4, 15, 4, 21, 20, 21, 20, 15]).line(&[12, 3, 12, 15]).line(&[8, 11, 12, 15, 16, 11])
            }
            Self::Endless => {
                pen.arc([6, 12], 4.2, 45, 315).arc([18, 12], 4.2, 225, 495).line(&[9, 9, 15, 15]).line(&[9, 15, 15, 9])
            }
            Self::Equals => pen.line(&[6, 9, 18, 9]).line(&[6, 15, 18, 15]),
            Self::Eye => pen.arc([12, 17], 11.5, 206, 334).arc([12, 7], 11.5, 26, 154).dot([12, 12], 3.0),
            Self::Smiley(result) => pen.ring([12, 12], 10.0).face(result),
            Self::Flag => pen.line(&[5, 22, 5, 3]).line(&[5, 4, 19, 4, 16, 9, 19, 14, 5, 14]),
            Self::Flame => {
                pen.arc([12, 15], 7.0, -33, 196).line(&[18, 11, 14, 7, 13, 2, 10, 5, 9, 9, 10, 13, 8, 12, 7, 9, 5, 13])
            }
            Self::Forward => pen.line(&[9, 5, 16, 12, 9, 19]),
            Self::Globe => {
                pen.ring([12, 12], 9.0).line(&[3, 12, 21, 12]).arc([20, 12], 12.0, 132, 228).arc([4, 12], 12.0, -48, 48)
            }
            Self::Person => pen.ring([12, 8], 4.0).arc([12, 23], 8.0, 200, 340),
            Self::Friends => {
                pen.ring([8, 8], 3.8).arc([8, 21], 6.5, 180, 360).ring([18, 9], 2.8).arc([18, 21], 5.0, 265, 360)
            }
            Self::Grid => pen.line(&[9, 3, 9, 21]).line(&[15, 3, 15, 21]).line(&[3, 9, 21, 9]).line(&[3, 15, 21, 15]),
            Self::Question => pen.arc([12, 9], 4.5, 180, 450).dot([12, 19], 1.6),
            Self::Help => pen.ring([12, 12], 9.5).arc([12, 10], 3.0, 180, 450).dot([12, 17], 1.2),
            Self::Home => {
                pen.line(&[2, 12, 12, 3, 22, 12]).line(&[5, 10, 5, 21, 10, 21, 10, 15, 14, 15, 14, 21, 19, 21, 19, 10])
            }
            Self::Link => pen.arc([7, 12], 5.0, 60, 300).arc([17, 12], 5.0, 240, 480).line(&[8, 12, 16, 12]),
            Self::Menu => pen.line(&[4, 6, 20, 6]).line(&[4, 12, 20, 12]).line(&[4, 18, 20, 18]),
            Self::Minus => pen.line(&[5, 12, 19, 12]),
            Self::Moon => pen.arc([12, 12], 9.0, 5, 265).arc([17, 7], 7.0, 56, 214),
            Self::Motion => pen.ring([16, 12], 5.5).line(&[3, 7, 8, 7]).line(&[1, 12, 6, 12]).line(&[3, 17, 8, 17]),
            Self::Number => {
                pen.line(&[10, 4, 8, 20]).line(&[16, 4, 14, 20]).line(&[5, 9, 20, 9]).line(&[4, 15, 19, 15])
            }
            Self::Page => pen.frame([5, 3, 19, 21], 2.0).line(&[9, 9, 15, 9]).line(&[9, 14, 15, 14]),
            Self::Paste => pen.line(&[8, 5, 5, 5, 5, 21, 19, 21, 19, 5, 16, 5]).frame([8, 3, 16, 8], 1.5),
            Self::Pencil => pen.closed(&[4, 20, 5, 15, 16, 4, 20, 8, 9, 19]).line(&[13, 7, 17, 11]),
            Self::Play => pen.filled(pen.points(&[7, 5, 19, 12, 7, 19, 7, 5])),
            Self::Portrait(portrait) => {
                portrait.draw(c, rect, Expression::Waiting);
                pen
            }
            Self::Reaction(reaction) => {
                hands::reaction(c, rect, reaction);
                pen
            }
            Self::Star(is_earned) => pen.star(is_earned, c.palette.background),
            Self::Plus => pen.line(&[5, 12, 19, 12]).line(&[12, 5, 12, 19]),
            Self::Power => pen.arc([12, 13], 8.5, -55, 235).line(&[12, 3, 12, 12]),
            Self::Puzzle => {
                pen.line(&[8, 8, 3, 8, 3, 21, 16, 21, 16, 17]).line(&[12, 8, 16, 8, 16, 13]);
                pen.arc([10, 5], 3.2, 125, 415).arc([19, 15], 3.2, 215, 505)
            }
            Self::Redo => {
                pen.line(&[15, 4, 20, 9, 15, 14]).line(&[20, 9, 9, 9]).arc([9, 14], 5.0, 90, 270).line(&[9, 19, 14, 19])
            }
            Self::Reset => pen.arc([12, 12], 8.5, 15, 330).line(&[20, 3, 20, 8, 15, 8]),
            Self::Search => pen.ring([10, 10], 6.5).line(&[15, 15, 21, 21]),
            Self::Skip => pen.line(&[5, 5, 12, 12, 5, 19]).line(&[13, 5, 20, 12, 13, 19]),
            Self::Sliders => pen
                .line(&[3, 8, 5, 8])
                .ring([8, 8], 2.8)
                .line(&[11, 8, 21, 8])
                .line(&[3, 16, 13, 16])
                .ring([16, 16], 2.8)
                .line(&[19, 16, 21, 16]),
            Self::Smile => pen.smile(),
            Self::Sound => pen.closed(&[3, 9, 7, 9, 12, 5, 12, 19, 7, 15, 3, 15]).arc([12, 12], 5.0, -35, 35).arc(
                [12, 12],
                9.5,
                -42,
                42,
            ),
            Self::Sun => pen.sun(),
            Self::Swap => pen
                .line(&[4, 8, 20, 8])
                .line(&[16, 4, 20, 8, 16, 12])
                .line(&[20, 17, 4, 17])
                .line(&[8, 13, 4, 17, 8, 21]),
            Self::Tick => pen.line(&[5, 13, 10, 18, 19, 7]),
            Self::Trash => {
                pen.line(&[4, 7, 20, 7]).line(&[9, 7, 9, 3, 15, 3, 15, 7]).line(&[6, 7, 7, 21, 17, 21, 18, 7])
            }
            Self::Trophy => {
                pen.line(&[7, 10, 7, 3, 17, 3, 17, 10])
                    .arc([12, 10], 5.0, 0, 180)
                    .line(&[12, 15, 12, 21])
                    .line(&[7, 21, 17, 21]);
                pen.line(&[7, 5, 2, 5]).arc([7, 6], 5.0, 90, 190).line(&[17, 5, 22, 5]).arc([17, 6], 5.0, -10, 90)
            }
            Self::Undo => {
                pen.line(&[9, 4, 4, 9, 9, 14]).line(&[4, 9, 15, 9]).arc([15, 14], 5.0, -90, 90).line(&[15, 19, 10, 19])
            }
            Self::Upload => {
                pen.line(&[4, 15, 4, 21, 20, 21, 20, 15]).line(&[12, 15, 12, 3]).line(&[8, 7, 12, 3, 16, 7])
            }
        };
    }
}
