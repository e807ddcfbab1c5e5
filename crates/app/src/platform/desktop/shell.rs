//! The event loop. It sleeps until there is input, a reply or an animation.

use std::error::Error;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use emath::{Rect, vec2};
use tictactoe_text::Language;
use tictactoe_ui::{App, FrameInput, Id, InputEvent, PointerIcon};
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{CursorIcon, Window, WindowId};

use super::clipboard::SystemClipboard;
use super::events::EventReader;
use super::failure::StartFailure;
use super::framebuffer::Framebuffer;
use super::host::{self, FromWindow};
use super::store::{ReadSave, data_folder};
use super::{Given, window};
use crate::platform::painter::{Painter, Picture, Size};

/// There is no vsync, so this is the pace of every animation.
const SHORTEST_FRAME: Duration = Duration::from_millis(15);

pub enum Wake {
    /// A service has something to hand over.
    News,
    ScreenReader(accesskit_winit::WindowEvent),
}

impl From<accesskit_winit::Event> for Wake {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event.window_event)
    }
}

struct Proxy(EventLoopProxy<Wake>);

impl std::task::Wake for Proxy {
    fn wake(self: Arc<Self>) {
        // It fails only once the loop has ended.
        let _ = self.0.send_event(Wake::News);
    }
}

/// Returns when the window has closed and the game is saved.
pub fn open_window(given: Given) -> Result<(), StartFailure> {
    let mut builder = EventLoop::with_user_event();
    #[cfg(target_os = "linux")]
    super::linux::choose_window_system(&mut builder)?;
    let events = builder.build().map_err(|_| StartFailure::NoDisplay)?;
    let mut shell = Shell { proxy: events.create_proxy(), given, game: None, outcome: Ok(()) };
    let ended = events.run_app(&mut shell);
    shell.outcome.and(ended.map_err(|error| StartFailure::Lost(error.to_string())))
}

struct Shell {
    proxy: EventLoopProxy<Wake>,
    given: Given,
    game: Option<OpenWindow>,
    outcome: Result<(), StartFailure>,
}

impl Shell {
    fn fail(&mut self, events: &ActiveEventLoop, failure: StartFailure) {
        self.outcome = Err(failure);
        events.exit();
    }
}

impl ApplicationHandler<Wake> for Shell {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        match OpenWindow::open(events, self.proxy.clone(), std::mem::take(&mut self.given)) {
            Ok(game) => self.game = Some(game),
            Err(error) => self.fail(events, StartFailure::Other(error.to_string())),
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, wake: Wake) {
        use accesskit_winit::WindowEvent::{AccessibilityDeactivated, ActionRequested, InitialTreeRequested};
        let Some(game) = &mut self.game else { return };
        match wake {
            Wake::News => {}
            Wake::ScreenReader(InitialTreeRequested) => game.is_read = true,
            Wake::ScreenReader(AccessibilityDeactivated) => game.is_read = false,
            Wake::ScreenReader(ActionRequested(request)) => game.input.push(InputEvent::Action(request)),
        }
        game.wake_at(Instant::now());
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(game) = &mut self.game else { return };
        let needs_frame = game.on_event(&event);
        let shown = match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return events.exit(),
            WindowEvent::RedrawRequested => game.show(events),
            // While an edge is dragged, Windows runs a loop of its own and would leave the newly exposed area blank.
            WindowEvent::Resized(_) if cfg!(windows) => game.show(events),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => return game.window.request_redraw(),
            _ if needs_frame => return game.wake_at(Instant::now()),
            _ => return,
        };
        if let Err(error) = shown {
            self.fail(events, StartFailure::Lost(error.to_string()));
        }
    }

    /// Frames run from here, not from a redraw, because a hidden window gets none on Windows and Wayland.
    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(game) = &mut self.game else { return };
        if game.due.is_some_and(|due| due <= Instant::now()) && game.run_frame(events) {
            game.window.request_redraw();
        }
        events.set_control_flow(game.due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// Saves the game: on macOS the loop may never return.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.game = None;
    }
}

struct OpenWindow {
    app: App,
    reader: EventReader,
    /// For the next frame.
    input: Vec<InputEvent>,
    dropped: mpsc::Sender<PathBuf>,
    screen_reader: accesskit_winit::Adapter,
    is_read: bool,
    has_focus: bool,
    clipboard: SystemClipboard,
    painter: Painter,
    framebuffer: Framebuffer,
    window: Rc<Window>,
    /// The system's logical pixels to a point.
    zoom: f32,
    /// The window's size at the last frame.
    laid_out_for: Size,
    /// What the window was last told: the language of its title, the pointer's icon, and where text is typed.
    titled_in: Language,
    pointer_icon: PointerIcon,
    caret: Option<(Id, Rect)>,
    opened: Instant,
    last_frame: Instant,
    due: Option<Instant>,
}

impl OpenWindow {
    fn open(events: &ActiveEventLoop, proxy: EventLoopProxy<Wake>, given: Given) -> Result<Self, Box<dyn Error>> {
        let save = ReadSave::from_folder(data_folder());
        let (window, zoom) = window::create(events, save.window_size())?;
        let (framebuffer, titled_in) = (Framebuffer::of(&window)?, Language::in_use());
        // This must come before the window shows.
        let screen_reader = accesskit_winit::Adapter::with_event_loop_proxy(events, &window, proxy.clone());
        let (clipboard, painter, (dropping, dropped)) =
            (SystemClipboard::of(&window), Painter::default(), mpsc::channel());
        let waker = Arc::new(Proxy(proxy)).into();
        let shared = FromWindow { waker, clipboard: clipboard.clone(), fonts: painter.fonts.clone(), dropped };
        let (host, saved) = host::open(shared, save, given);
        let mut game = Self {
            app: App::new(saved, host),
            reader: EventReader::default(),
            input: Vec::new(),
            dropped: dropping,
            screen_reader,
            is_read: false,
            has_focus: true,
            clipboard,
            painter,
            framebuffer,
            window,
            zoom,
            laid_out_for: [0, 0],
            titled_in,
            pointer_icon: PointerIcon::default(),
            caret: None,
            opened: Instant::now(),
            last_frame: Instant::now(),
            due: None,
        };
        game.follow_language();
        game.window.set_visible(true);
        game.run_frame(events);
        game.window.request_redraw();
        Ok(game)
    }

    fn size(&self) -> Size {
        self.window.inner_size().into()
    }

    /// Pixels per point.
    fn scale(&self) -> f32 {
        self.window.scale_factor() as f32 * self.zoom
    }

    /// Returns whether the event needs a frame.
    fn on_event(&mut self, event: &WindowEvent) -> bool {
        self.screen_reader.process_event(&self.window, event);
        match event {
            WindowEvent::Focused(has_focus) => self.has_focus = *has_focus,
            WindowEvent::DroppedFile(path) => return self.dropped.send(path.clone()).is_ok(),
            _ => match self.reader.read(event, self.scale(), || self.clipboard.text()) {
                Some(input) => self.input.push(input),
                None => return false,
            },
        }
        true
    }

    fn wake_at(&mut self, time: Instant) {
        let time = time.max(self.last_frame + SHORTEST_FRAME);
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    fn follow_language(&mut self) {
        if std::mem::replace(&mut self.titled_in, Language::in_use()) != self.titled_in {
            self.window.set_title(&window::title(&self.window));
        }
    }

    /// An input method is on only in a text field, or it would take the game's shortcuts.
    fn follow_caret(&mut self, caret: Option<(Id, Rect)>) {
        let before = std::mem::replace(&mut self.caret, caret);
        if before.map(|(field, _)| field) != caret.map(|(field, _)| field) {
            // Turning it off drops what it was composing for the last field.
            self.window.set_ime_allowed(false);
            self.window.set_ime_allowed(caret.is_some());
        }
        if let Some(place) = caret.filter(|_| caret != before).map(|(_, place)| place * self.scale()) {
            let size = PhysicalSize::new(place.width(), place.height());
            self.window.set_ime_cursor_area(PhysicalPosition::new(place.left(), place.top()), size);
        }
    }

    fn follow_pointer(&mut self, icon: PointerIcon) {
        if std::mem::replace(&mut self.pointer_icon, icon) != icon {
            self.window.set_cursor(match icon {
                PointerIcon::Arrow => CursorIcon::Default,
                PointerIcon::Hand => CursorIcon::Pointer,
                PointerIcon::Text => CursorIcon::Text,
            });
        }
    }

    /// Says whether the picture has changed.
    fn run_frame(&mut self, events: &ActiveEventLoop) -> bool {
        (self.last_frame, self.due) = (Instant::now(), None);
        // A minimised window has no size on Windows, and keeps the layout that it had.
        self.laid_out_for = Some(self.size()).filter(|size| !size.contains(&0)).unwrap_or(self.laid_out_for);
        let ([width, height], scale) = (self.laid_out_for, self.scale());
        // macOS answers this by restyling the window, which asks for another frame, and so on for ever.
        let is_maximised = !cfg!(target_os = "macos") && self.window.is_maximized();
        let output = self.app.frame(FrameInput {
            time: self.opened.elapsed().as_secs_f64(),
            size: vec2(width.into(), height.into()) / scale,
            scale,
            events: std::mem::take(&mut self.input),
            has_focus: self.has_focus,
            fills_screen: is_maximised || self.window.fullscreen().is_some(),
            wants_tree: self.is_read,
        });
        if output.has_quit {
            events.exit();
        }
        if let Some(tree) = output.tree {
            self.screen_reader.update_if_active(|| tree);
        }
        let delay = output.delay.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        if let Some(time) = delay.and_then(|delay| self.last_frame.checked_add(delay)) {
            self.wake_at(time);
        }
        self.follow_language();
        self.follow_caret(output.caret);
        self.follow_pointer(output.pointer_icon);
        let picture = Picture { items: output.scene, background: self.app.background(), scale };
        let damage = self.painter.picture.update(picture);
        self.framebuffer.invalidate(&damage);
        !damage.is_empty()
    }

    fn show(&mut self, events: &ActiveEventLoop) -> Result<(), softbuffer::SoftBufferError> {
        if self.size() != self.laid_out_for || self.scale() != self.painter.picture.scale {
            self.run_frame(events);
        }
        self.framebuffer.show(&mut self.painter, self.window.inner_size().into())
    }
}
