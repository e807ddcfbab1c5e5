//! One frame of the game: input goes to the screen on top, and the runtime performs the effect that comes of it.

use std::cell::RefCell;

use accesskit::TreeUpdate;
use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};
use tictactoe_core::save::{Preferences, Saved};
use tictactoe_text::{Language, t};

use crate::command::Command;
use crate::effect::Effect;
use crate::host::Host;
use crate::kit::{
    DEFAULT_SIZE, Drawn, Frame, FrameClock, Gesture, Id, Input, InputEvent, Item, Metrics, Palette, PointerIcon,
    TouchPhase, Tree, Typesetter,
};
use crate::runtime::Runtime;
use crate::screen::Layer;

pub struct FrameInput {
    /// In seconds, from any start.
    pub time: f64,
    /// In points.
    pub size: Vec2,
    /// Pixels per point.
    pub scale: f32,
    pub events: Vec<InputEvent>,
    pub has_focus: bool,
    /// The size of a window that does is not remembered.
    pub fills_screen: bool,
    /// Whether a screen reader or a browser follows the controls.
    pub wants_tree: bool,
}

#[derive(Default)]
pub struct FrameOutput {
    pub scene: Vec<Item>,
    pub tree: Option<TreeUpdate>,
    /// The seconds that the next frame can wait. None if it can wait for input or news.
    pub delay: Option<f64>,
    /// The same, if animations are left out. Until then the tree stays as it is.
    pub next_change: Option<f64>,
    /// Whether it took input, whose effect only the next frame shows.
    pub had_gesture: bool,
    pub pointer_icon: PointerIcon,
    /// The field that is being typed in and the place of its caret, for an input method.
    pub caret: Option<(Id, Rect)>,
    pub has_quit: bool,
}

pub struct App {
    runtime: Runtime,
    input: Input,
    typesetter: Typesetter,
    had_focus: bool,
}

impl App {
    pub fn new(saved: Saved, host: Host) -> Self {
        let typesetter = Typesetter::new(host.fonts.clone());
        Self { runtime: Runtime::new(saved, host), input: Input::default(), typesetter, had_focus: true }
    }

    /// Frames must go on while the window is hidden, since rooms and the computer depend on them.
    pub fn frame(&mut self, given: FrameInput) -> FrameOutput {
        self.runtime.model.frames = FrameClock::at(given.time);
        self.poll();
        self.check_focus_and_input(&given);
        let effects = [self.remember_size(&given), self.runtime.saving.check_store()];
        self.runtime.perform(effects.into_iter().flatten());

        let Runtime { model, navigator, announcer, narrator, saving, .. } = &mut self.runtime;
        self.input.begin_frame(given.events, navigator.is_typing(), &model.frames);
        model.subject = navigator.subject();
        // A class is held on a projector, so there even a page grows.
        let grows = model.is_in_window() || model.class().is_some_and(|class| class.is_holder);
        model.metrics = Metrics::new(given.size, model.preferences().text_size, grows);
        model.is_touched = self.input.by_touch && !self.input.by_keyboard;
        model.toast.take_if(|&mut (_, until)| model.frames.has_reached(until));
        let reads_all = model.details().reads_aloud && !saving.is_following;
        narrator.follow(|model| navigator.narration(model), reads_all, model);
        let frame = Frame {
            window: Rect::from_min_size(Pos2::ZERO, given.size),
            scale: given.scale,
            clock: &model.frames,
            typesetter: &self.typesetter,
            tree: given.wants_tree.then(|| RefCell::new(Tree::new(t!(title), Language::in_use().tag(), given.scale))),
            drawn: Drawn::default(),
        };
        announcer.say(navigator.fresh_announcement(model).unwrap_or_default());
        let pressed = navigator.show(&frame, saving.warning(), &mut self.input, model);
        announcer.speak(&frame, model, navigator.focus());
        let (tree, drawn) = (frame.tree.map(|tree| tree.into_inner().finish(navigator.focus())), frame.drawn);

        if drawn.copied.take().is_some_and(|text| self.runtime.clipboard.copy(text).is_err()) {
            self.runtime.perform([Effect::Toast(t!(copy_failed))]);
        }
        self.act(pressed);
        FrameOutput {
            scene: drawn.scene.take().into_iter().chain(drawn.foreground.take()).collect(),
            tree,
            delay: self.runtime.model.frames.delay(),
            next_change: self.runtime.model.frames.next_change(),
            had_gesture: self.input.had_gesture,
            pointer_icon: drawn.pointer_icon.get(),
            caret: drawn.caret.get(),
            has_quit: self.runtime.has_quit,
        }
    }

    /// Takes the news from the host's services.
    fn poll(&mut self) {
        self.runtime.model.follow_language();
        self.runtime.poll_store();
        if let Some(text) = self.runtime.clipboard.take_pasted() {
            self.runtime.navigator.close_overlays();
            self.runtime.perform([Effect::OpenRecord(text)]);
        }
        self.runtime.poll_puzzles();
        self.runtime.poll_rooms();
        self.runtime.poll_thinker();
    }

    /// Performs what was pressed, or else a shortcut.
    fn act(&mut self, pressed: Option<Effect>) {
        // Whatever is chosen in a menu or a dialog closes it.
        if pressed.as_ref().is_some_and(|effect| *effect != Effect::Back) {
            self.runtime.navigator.close_overlays();
        }
        if let Some(effect) = pressed.or_else(|| self.take_shortcut()) {
            let runtime = &mut self.runtime;
            runtime.model.toast = None;
            runtime.saving.is_following = false;
            runtime.postponed = None;
            runtime.model.rooms.record_input();
            runtime.perform([effect]);
            runtime.poll_rooms();
            runtime.poll_thinker();
            runtime.model.frames.request_frame();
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

    /// When the player turns to this window or tab, it stops following another, and checks its rooms.
    fn check_focus_and_input(&mut self, given: &FrameInput) {
        let Runtime { model, saving, .. } = &mut self.runtime;
        let is_touched = given.events.iter().any(|event| {
            use InputEvent::{Key, MouseButton, Touch};
            matches!(event, Key(_) | MouseButton { is_down: true, .. } | Touch { phase: TouchPhase::Start, .. })
        });
        // A screen reader speaks at every key, so the voice gives way.
        if given.events.iter().any(|event| matches!(event, InputEvent::Key(_))) {
            model.voice.stop();
        }
        let gained_focus = !std::mem::replace(&mut self.had_focus, given.has_focus) && given.has_focus;
        if is_touched && model.rooms.record_input() || gained_focus {
            model.rooms.sync_now();
            model.frames.request_frame();
        }
        if saving.is_following && (is_touched || gained_focus) {
            saving.is_following = false;
            model.frames.request_frame();
        }
    }

    fn remember_size(&self, given: &FrameInput) -> Option<Effect> {
        let model = &self.runtime.model;
        let whole = |size: [f32; 2]| size.map(|side| side.round() as u16);
        let size = whole(given.size.into());
        let has_changed = size != model.preferences().window.unwrap_or(whole(DEFAULT_SIZE));
        let preferences = Preferences { window: Some(size), ..model.preferences() };
        (has_changed && !given.fills_screen && model.is_in_window()).then_some(Effect::SetPreferences(preferences))
    }

    /// Call it when the host's fonts have changed.
    pub fn measure_text_again(&mut self) {
        self.typesetter = Typesetter::new(self.typesetter.fonts.clone());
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
