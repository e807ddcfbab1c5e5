//! The screens. They know egui, and reach everything else through [`Host`].

mod board;
mod canvas;
mod command;
mod focus;
pub mod host;
pub mod icon;
mod input;
mod keeping;
mod layout;
mod licences;
mod marks;
mod page;
mod screens;
mod theme;
mod thinking;
mod widgets;
mod words;

use egui::{Id, Rect, SurrenderFocusOn};
use tictactoe_core::coach::Advice;
use tictactoe_core::rules::{Illegal, Position};
use tictactoe_core::save::Saved;
use tictactoe_core::session::{History, Session, SideRound};
use tictactoe_text::t;

use self::board::Board;
use self::canvas::{Canvas, Text};
use self::command::Command;
use self::focus::Focus;
use self::host::{Host, Place};
use self::input::Input;
use self::layout::{Cut, Scale};
use self::screens::{Mistakes, Question, Reviewing, Screen};
use self::theme::Palette;
use self::thinking::Thinking;

pub const DEFAULT_SIZE: [f32; 2] = [420.0, 680.0];
pub const MIN_SIZE: [f32; 2] = [320.0, 480.0];

/// How long a passing remark stays, in seconds.
const TOAST_TIME: f64 = 2.5;

pub struct App {
    saved: Saved,
    host: Host,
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
    /// The game came from another window or tab, and the player has not used this one since.
    is_following: bool,
    had_focus: bool,
    /// Why the last move was refused, until something else happens.
    refusal: Option<Illegal>,
    has_undone: bool,
    toast: Option<(String, f64)>,
    /// History, worked out only while its screen is open.
    history: History,
    /// One for each open Review screen.
    reviews: Vec<Reviewing>,
    mistakes: Mistakes,
    focus: Focus,
}

impl App {
    pub fn new(ctx: &egui::Context, saved: Saved, host: Host) -> Self {
        theme::install_fonts(ctx);
        theme::install_style(ctx, saved.preferences.theme);
        ctx.options_mut(|options| {
            // Everything scales with the window instead.
            options.zoom_with_keyboard = false;
            options.input_options.surrender_focus_on = SurrenderFocusOn::Never;
        });
        Self {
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
            is_following: false,
            had_focus: true,
            refusal: None,
            has_undone: false,
            toast: None,
            history: History::default(),
            reviews: Vec::new(),
            mistakes: Mistakes::Found(Vec::new()),
            focus: Focus::default(),
        }
    }

    /// Everything that must go on while the window is hidden. Call it before each [`Self::ui`].
    pub fn logic(&mut self, _: &egui::Context) {
        self.hear_of_save();
        if let Some(text) = self.host.clipboard.take_pasted() {
            self.run(Command::Open(text));
        }
        self.think();
    }

    pub fn ui(&mut self, ui: &mut egui::Ui) {
        let (window, ctx) = (ui.max_rect(), ui.ctx().clone());
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(t!(title)));
        ui.painter().rect_filled(window, 0, self.background());
        self.remember_size(window);
        let (mut input, mut default_focus) = (std::mem::take(&mut self.input), None);
        input.begin_frame(&ctx);
        self.notice_use(&ctx);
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

    /// A window or tab stops following another as soon as the player turns to it.
    fn notice_use(&mut self, ctx: &egui::Context) {
        let (has_focus, is_touched) =
            ctx.input(|input| (input.focused, input.pointer.any_pressed() || !input.keys_down.is_empty()));
        let had_focus = std::mem::replace(&mut self.had_focus, has_focus);
        if self.is_following && (is_touched || has_focus && !had_focus) {
            self.is_following = false;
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
            Screen::Play => Some(self.session().position()),
            _ => None,
        });
        topmost.unwrap_or(self.session().position())
    }

    fn time(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }

    /// Changes whenever a different set of controls comes up.
    fn scope(&self) -> Id {
        let is_settled = match self.screen() {
            Screen::Play if self.is_solving() => self.session().side().is_some_and(SideRound::is_settled),
            Screen::Play => self.shown_outcome().is_some(),
            _ => false,
        };
        Id::unique((self.screen(), self.screen() == Screen::Play && self.is_solving(), is_settled))
    }

    fn draw(&mut self, c: &mut Canvas, mut area: Rect) -> Option<Command> {
        let window = area;
        if let Some(cause) = self.host.store.unsaved() {
            let strip = area.cut_top(24.0 * c.scale.text);
            c.ui.painter().rect_filled(strip, 0, c.palette.surface);
            c.label(strip, &keeping::unsaved_text(&cause), Text::new(13.0, c.palette.bad));
        }
        let mut command = self.show_screen(c, area.shrink2(egui::vec2(c.space(24.0), c.space(18.0))));
        if let Some(question) = &self.question {
            c.is_live = true;
            c.scope = Id::unique("question");
            *c.default_focus = None;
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

    fn say(&mut self, text: String) {
        self.toast = Some((text, self.time() + TOAST_TIME));
    }

    fn remember_size(&mut self, window: Rect) {
        let fills_screen =
            self.ctx.input(|input| [input.viewport().maximized, input.viewport().fullscreen].contains(&Some(true)));
        let whole = |size: [f32; 2]| size.map(|side| side.round() as u16);
        let size = whole(window.size().into());
        let has_changed = size != self.saved.preferences.window.unwrap_or(whole(DEFAULT_SIZE));
        if has_changed && !fills_screen && self.host.place == Place::Window {
            self.saved.preferences.window = Some(size);
            self.save();
        }
    }
}
