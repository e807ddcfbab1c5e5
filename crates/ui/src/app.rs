//! One frame of the game: input goes to the screen on top, and the runtime performs the effect that comes of it.

use egui::{Color32, Context, FocusDirection, OutputCommand, Rect, SurrenderFocusOn, Ui};
use tictactoe_core::save::{Preferences, Saved};
use tictactoe_text::{Language, t};

use crate::command::Command;
use crate::effect::Effect;
use crate::host::Host;
use crate::kit::{DEFAULT_SIZE, Gesture, Input, Metrics, Palette, fonts, install_style};
use crate::runtime::Runtime;
use crate::screen::Layer;

pub struct App {
    runtime: Runtime,
    input: Input,
    had_focus: bool,
}

impl App {
    pub fn new(ctx: &Context, saved: Saved, host: Host) -> Self {
        let mut app = Self { runtime: Runtime::new(ctx, saved, host), input: Input::default(), had_focus: true };
        app.attach(ctx);
        app
    }

    /// Goes on in another context, as after a browser has lost the first one's graphics.
    pub fn attach(&mut self, ctx: &Context) {
        fonts::install(ctx);
        install_style(ctx, self.runtime.model.preferences().theme);
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.input_options.surrender_focus_on = SurrenderFocusOn::Never;
        });
        self.runtime.model.ctx = ctx.clone();
    }

    /// Everything that must go on while the window is hidden. Call it before each [`Self::ui`].
    pub fn logic(&mut self) {
        self.runtime.poll_store();
        if let Some(text) = self.runtime.clipboard.take_pasted() {
            self.runtime.navigator.close_overlays();
            self.runtime.perform([Effect::OpenRecord(text)]);
        }
        self.runtime.poll_rooms();
        self.runtime.poll_thinker();
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        self.begin_frame(ui);
        let Runtime { model, navigator, announcer, saving, .. } = &mut self.runtime;
        announcer.say(navigator.fresh_announcement(model).unwrap_or_default());
        let pressed = navigator.show(ui, saving.warning(), &mut self.input, model);
        announcer.speak(model, navigator.focus());
        // Whatever is chosen in a menu or a dialog closes it.
        if pressed.as_ref().is_some_and(|effect| *effect != Effect::Back) {
            navigator.close_overlays();
        }
        self.copy_from_text_field();
        if let Some(effect) = pressed.or_else(|| self.take_shortcut()) {
            let runtime = &mut self.runtime;
            runtime.model.toast = None;
            runtime.saving.is_following = false;
            runtime.model.rooms.record_input();
            runtime.perform([effect]);
            runtime.poll_rooms();
            runtime.poll_thinker();
            ui.ctx().request_repaint();
        }
    }

    fn begin_frame(&mut self, ui: &Ui) {
        let (window, ctx) = (ui.max_rect(), ui.ctx());
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| {
            node.set_label(t!(title));
            node.set_language(Language::in_use().tag());
        });
        // Each screen's own focus follows Tab and the arrows.
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        ui.painter().rect_filled(window, 0, self.background());
        self.check_focus_and_input();
        let effects = [self.remember_size(window), self.runtime.saving.check_store()];
        self.runtime.perform(effects.into_iter().flatten());

        let Runtime { model, navigator, .. } = &mut self.runtime;
        self.input.begin_frame(ctx, navigator.is_typing());
        model.metrics = Metrics::new(window.size(), model.preferences().text_size, model.is_in_window());
        model.subject = navigator.subject();
        if model.toast.as_ref().is_some_and(|&(_, until)| model.has_reached(until)) {
            model.toast = None;
        }
    }

    fn take_shortcut(&mut self) -> Option<Effect> {
        let Runtime { model, navigator, .. } = &mut self.runtime;
        let is_asking = navigator.layer() == Layer::Question;
        let (effect, goes_through) = self.input.take(|gesture| match gesture {
            Gesture::Paste(text) => Some((Effect::OpenRecord(text.clone()), false)),
            _ => {
                let command = Command::for_gesture(gesture, model)?;
                Some((command.effect(model)?, command.works_during_a_question()))
            }
        })?;
        if !is_asking && !goes_through && effect != Effect::Menu {
            navigator.close_overlays();
        }
        (goes_through || !is_asking).then_some(effect)
    }

    fn copy_from_text_field(&mut self) {
        for command in self.runtime.model.ctx.output_mut(|output| std::mem::take(&mut output.commands)) {
            if let OutputCommand::CopyText(text) = command
                && self.runtime.clipboard.copy(text).is_err()
            {
                self.runtime.perform([Effect::Toast(t!(copy_failed))]);
            }
        }
    }

    /// When the player turns to this window or tab, it stops following another, and checks its rooms.
    fn check_focus_and_input(&mut self) {
        let Runtime { model, saving, .. } = &mut self.runtime;
        let has_focus = model.ctx.input(|input| input.focused);
        let is_touched = model.ctx.input(|input| input.pointer.any_pressed() || !input.keys_down.is_empty());
        let gained_focus = !std::mem::replace(&mut self.had_focus, has_focus) && has_focus;
        if is_touched && model.rooms.record_input() || gained_focus {
            model.rooms.sync_now();
            model.ctx.request_repaint();
        }
        if saving.is_following && (is_touched || gained_focus) {
            saving.is_following = false;
            model.ctx.request_repaint();
        }
    }

    fn remember_size(&self, window: Rect) -> Option<Effect> {
        let model = &self.runtime.model;
        let fills_screen =
            model.ctx.input(|it| [it.viewport().maximized, it.viewport().fullscreen].contains(&Some(true)));
        let whole = |size: [f32; 2]| size.map(|side| side.round() as u16);
        let size = whole(window.size().into());
        let has_changed = size != model.preferences().window.unwrap_or(whole(DEFAULT_SIZE));
        let preferences = Preferences { window: Some(size), ..model.preferences() };
        (has_changed && !fills_screen && model.is_in_window()).then_some(Effect::SetPreferences(preferences))
    }

    /// For a browser's tab.
    pub fn title(&self) -> String {
        if self.runtime.model.is_awaited() { t!(title_your_turn) } else { t!(title) }
    }

    /// How many times Back has something to close.
    pub fn depth(&self) -> usize {
        self.runtime.navigator.depth()
    }

    pub fn background(&self) -> Color32 {
        self.colours()[0]
    }

    /// The background and the text, for what a page draws itself.
    pub fn colours(&self) -> [Color32; 2] {
        let palette = Palette::of(self.runtime.model.preferences().theme);
        [palette.background, palette.text]
    }
}
