//! The screens. They know egui, and reach everything else through [`Host`].

mod board;
mod canvas;
mod command;
mod focus;
mod host;
pub mod icon;
mod input;
mod layout;
mod marks;
mod page;
mod screens;
mod theme;
mod thinking;
mod widgets;
mod words;

use egui::{Id, Rect, SurrenderFocusOn};
pub use host::{Host, Sound};
use tictactoe_core::coach::{Advice, Note};
use tictactoe_core::rules::{Illegal, Position};
use tictactoe_core::save::Saved;
use tictactoe_core::session::{History, Session, Side};

use self::board::Board;
use self::canvas::{Canvas, Text};
use self::command::Command;
use self::focus::Focus;
use self::input::Input;
use self::layout::{Cut, Scale};
use self::screens::{Attempt, Question, Reviewing, Screen};
use self::theme::Palette;
use self::thinking::Thinking;

pub const TITLE: &str = "Tic-Tac-Toe";
pub const DEFAULT_SIZE: [f32; 2] = [420.0, 680.0];
pub const MIN_SIZE: [f32; 2] = [320.0, 480.0];

/// How long a passing remark stays, in seconds.
const TOAST_TIME: f64 = 2.5;

pub struct App {
    saved: Saved,
    host: Box<dyn Host>,
    ctx: egui::Context,
    /// The screens that are open, over Home. The last one shows.
    screens: Vec<Screen>,
    question: Option<Question>,
    board: Board,
    input: Input,
    thinking: Thinking,
    /// The coach's latest advice, and the position that it is for.
    advice: Option<(Position, Advice)>,
    wants_hint: bool,
    /// Set by Try again, so that move values do not give the answer away.
    hides_values: bool,
    /// The position last tried again, and the review's note on the move first made there.
    retried: Option<(Position, Note)>,
    /// Why the last move was refused, until something else happens.
    refusal: Option<Illegal>,
    has_undone: bool,
    /// The record last pasted, as it came.
    pasted: Option<Position>,
    toast: Option<(String, f64)>,
    /// History as it stood when its screen was opened.
    history: History,
    /// One for each open Review screen.
    reviews: Vec<Reviewing>,
    attempt: Option<Attempt>,
    focus: Focus,
}

impl App {
    pub fn new(ctx: &egui::Context, saved: Saved, host: Box<dyn Host>) -> Self {
        theme::install_fonts(ctx);
        theme::install_style(ctx, saved.preferences.theme);
        ctx.options_mut(|options| {
            // Everything scales with the window instead.
            options.zoom_with_keyboard = false;
            options.input_options.surrender_focus_on = SurrenderFocusOn::Never;
        });
        Self {
            hides_values: saved.session.side() == Some(Side::Retry),
            saved,
            host,
            ctx: ctx.clone(),
            screens: Vec::new(),
            question: None,
            board: Board::default(),
            input: Input::default(),
            thinking: Thinking::default(),
            advice: None,
            wants_hint: false,
            retried: None,
            refusal: None,
            has_undone: false,
            pasted: None,
            toast: None,
            history: History::default(),
            reviews: Vec::new(),
            attempt: None,
            focus: Focus::default(),
        }
    }

    /// Everything that must go on while the window is hidden. Call it before each [`Self::ui`].
    pub fn logic(&mut self, _: &egui::Context) {
        if let Some(text) = self.host.take_pasted() {
            self.run(Command::Open(text));
        }
        if self.question.is_none() {
            self.question = self.host.take_notice().map(|text| Question::Notice("About your saved game", text));
        }
        self.think();
    }

    pub fn ui(&mut self, ui: &mut egui::Ui) {
        let (window, ctx) = (ui.max_rect(), ui.ctx().clone());
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(TITLE));
        ui.painter().rect_filled(window, 0, self.background());
        self.remember_size(window);
        let (mut input, mut default_focus) = (std::mem::take(&mut self.input), None);
        input.begin_frame(&ctx);
        if self.screen() == Screen::Play {
            self.board.follow(self.saved.session.position(), ctx.input(|input| input.time));
        }
        let mut canvas = Canvas {
            ui,
            input: &mut input,
            default_focus: &mut default_focus,
            palette: Palette::of(self.saved.preferences.theme),
            scale: Scale::of(window.size()),
            scope: self.scope(),
            animates: !self.saved.preferences.reduced_motion,
            is_live: self.question.is_none(),
            scrolls: false,
        };
        let command = self.draw(&mut canvas, window).or_else(|| canvas.input.take(|gesture| self.shortcut(gesture)));
        let scope = canvas.scope;
        self.input = input;
        self.focus.place(&ctx, scope, default_focus);
        if let Some(command) = command {
            self.run(command);
            self.think();
            ctx.request_repaint();
        }
    }

    pub fn background(&self) -> egui::Color32 {
        Palette::of(self.saved.preferences.theme).background
    }

    fn session(&self) -> &Session {
        &self.saved.session
    }

    fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Home)
    }

    /// The position on the topmost board, even under a page such as Rules.
    fn position_showing(&self) -> &Position {
        let topmost = self.screens.iter().rev().find_map(|screen| match screen {
            Screen::Review => self.reviews.last().map(Reviewing::round),
            Screen::Puzzle => self.attempt.as_ref()?.position(),
            Screen::Play => Some(self.session().position()),
            _ => None,
        });
        topmost.unwrap_or(self.session().position())
    }

    fn time(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }

    fn save(&mut self) {
        self.host.save(self.saved.clone());
    }

    /// Changes whenever a different set of controls comes up.
    fn scope(&self) -> Id {
        let is_settled = match self.screen() {
            Screen::Play => self.shown_outcome().is_some(),
            Screen::Puzzle => self.attempt.as_ref().is_some_and(Attempt::is_settled),
            _ => false,
        };
        Id::unique((self.screen(), is_settled))
    }

    fn draw(&mut self, c: &mut Canvas, mut area: Rect) -> Option<Command> {
        let window = area;
        if let Some(cause) = self.host.unsaved_because() {
            let strip = area.cut_top(24.0 * c.scale.text);
            c.ui.painter().rect_filled(strip, 0, c.palette.surface);
            c.label(strip, &format!("Playing unsaved: {cause}"), Text::new(13.0, c.palette.bad));
        }
        let mut command = self.show_screen(c, area.shrink2(egui::vec2(c.space(24.0), c.space(18.0))));
        if let Some(question) = &self.question {
            (c.is_live, c.scope, *c.default_focus) = (true, Id::unique("question"), None);
            command = question.show(c, window);
        }
        self.toast.take_if(|(_, until)| *until <= c.time());
        if let Some((text, until)) = &self.toast {
            c.ui.ctx().request_repaint_after_secs((until - c.time()) as f32);
            let style = Text::new(14.0, c.palette.background).bold();
            let size = egui::vec2(c.width_of(text, style) + c.space(36.0), 34.0 * c.scale.text);
            let rect = area.cut_top(size.y + c.space(12.0)).at_most(size);
            c.fill(rect, c.palette.text);
            c.paint_text(rect, text, style);
        }
        c.announce(&self.announcement());
        command
    }

    fn say(&mut self, text: &str) {
        self.toast = Some((text.into(), self.time() + TOAST_TIME));
    }

    fn remember_size(&mut self, window: Rect) {
        let fills_screen =
            self.ctx.input(|input| [input.viewport().maximized, input.viewport().fullscreen].contains(&Some(true)));
        let whole = |size: [f32; 2]| size.map(|side| side.round() as u16);
        let size = whole(window.size().into());
        let has_changed = size != self.saved.preferences.window.unwrap_or(whole(DEFAULT_SIZE));
        if has_changed && !fills_screen && self.host.page_address().is_none() {
            self.saved.preferences.window = Some(size);
            self.save();
        }
    }
}
