//! The event loop. It sleeps until there is input, a reply or an animation.

use std::error::Error;
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::{Context, ViewportCommand, ViewportId, ViewportInfo};
use egui_winit::{State, accesskit_winit};
use tictactoe_text::{Language, t};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::keyboard::KeyLocation;
use winit::window::{Window, WindowId};

use super::clipboard::SystemClipboard;
use super::failure::StartFailure;
use super::framebuffer::Framebuffer;
use super::store::{ReadSave, data_folder};
use super::{Given, host, keys, window};
use crate::platform::painter::{Painter, Size};
use tictactoe_ui::App;

/// There is no vsync, so this is the pace of every animation.
const SHORTEST_FRAME: Duration = Duration::from_millis(15);

pub enum Wake {
    At(Instant),
    ScreenReader(accesskit_winit::WindowEvent),
}

impl From<accesskit_winit::Event> for Wake {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event.window_event)
    }
}

/// Returns when the window has closed and the game is saved.
pub fn run(given: Given) -> Result<(), StartFailure> {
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
            Wake::At(time) => return game.wake_at(time),
            Wake::ScreenReader(InitialTreeRequested) => game.ctx.enable_accesskit(),
            Wake::ScreenReader(AccessibilityDeactivated) => game.ctx.disable_accesskit(),
            Wake::ScreenReader(ActionRequested(request)) => game.input.on_accesskit_action_request(request),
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
            WindowEvent::Resized(_) => return game.window.request_redraw(),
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
    ctx: Context,
    input: State,
    clipboard: SystemClipboard,
    painter: Painter,
    framebuffer: Framebuffer,
    window: Rc<Window>,
    /// The window's size at the last frame.
    laid_out_for: Size,
    /// The language of the window's title.
    titled_in: Language,
    last_frame: Instant,
    due: Option<Instant>,
}

impl OpenWindow {
    fn open(events: &ActiveEventLoop, proxy: EventLoopProxy<Wake>, given: Given) -> Result<Self, Box<dyn Error>> {
        let save = ReadSave::from_folder(data_folder());
        let (window, zoom) = window::create(events, save.window_size())?;
        let (framebuffer, titled_in) = (Framebuffer::of(&window)?, Language::in_use());
        let ctx = Context::default();
        ctx.options_mut(|options| options.zoom_factor = zoom);
        let scale = Some(window.scale_factor() as f32);
        let mut input = State::new(ctx.clone(), ViewportId::ROOT, events, scale, None, None);
        input.set_clipboard_shortcuts(false);
        // This must come before the window shows.
        input.init_accesskit(events, &window, proxy.clone());
        ctx.set_request_repaint_callback(move |request| {
            if let Some(time) = Instant::now().checked_add(request.delay) {
                // It fails only once the loop has ended.
                let _ = proxy.send_event(Wake::At(time));
            }
        });
        let clipboard = SystemClipboard::of(&window);
        let (host, saved) = host::open(&ctx, clipboard.clone(), save, given);
        let (app, painter) = (App::new(&ctx, saved, host), Painter::default());
        let (laid_out_for, last_frame, due) = ([0, 0], Instant::now(), None);
        let mut game =
            Self { app, ctx, input, clipboard, painter, framebuffer, window, laid_out_for, titled_in, last_frame, due };
        game.follow_language();
        game.window.set_visible(true);
        game.run_frame(events);
        game.window.request_redraw();
        Ok(game)
    }

    fn size(&self) -> Size {
        self.window.inner_size().into()
    }

    /// Returns whether the event needs a frame.
    fn on_event(&mut self, event: &WindowEvent) -> bool {
        let earlier = self.input.egui_input().events.len();
        let needs_frame = self.input.on_window_event(&self.window, event).repaint;
        if let WindowEvent::KeyboardInput { event: key, .. } = event {
            for event in self.input.egui_input_mut().events.iter_mut().skip(earlier) {
                keys::refine(event, key.location == KeyLocation::Numpad, || self.clipboard.text());
            }
        }
        needs_frame
    }

    fn wake_at(&mut self, time: Instant) {
        let time = time.max(self.last_frame + SHORTEST_FRAME);
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    fn follow_language(&mut self) {
        if std::mem::replace(&mut self.titled_in, Language::in_use()) != self.titled_in {
            self.window.set_title(&t!(title));
        }
    }

    /// Says whether the picture has changed.
    fn run_frame(&mut self, events: &ActiveEventLoop) -> bool {
        self.last_frame = Instant::now();
        self.due = None;
        self.laid_out_for = self.size();
        let mut input = self.input.take_egui_input(&self.window);
        let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
        *viewport = ViewportInfo { fullscreen: Some(self.window.fullscreen().is_some()), ..viewport.clone() };
        // macOS answers this by restyling the window, which asks for another frame, and so on for ever.
        viewport.maximized = (!cfg!(target_os = "macos")).then(|| self.window.is_maximized());
        // A minimised window has no size on Windows, and keeps the layout that it had.
        input.screen_rect = input.screen_rect.filter(|rect| rect.is_positive());
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.logic();
            self.app.ui(ui);
        });
        self.follow_language();
        self.input.handle_platform_output(&self.window, output.platform_output);
        if output.viewport_output.values().any(|viewport| viewport.commands.contains(&ViewportCommand::Close)) {
            events.exit();
        }
        let damage = self.painter.update(output.shapes, &mut output.textures_delta, output.pixels_per_point);
        self.framebuffer.invalidate(&damage);
        !damage.is_empty()
    }

    fn show(&mut self, events: &ActiveEventLoop) -> Result<(), softbuffer::SoftBufferError> {
        if self.size() != self.laid_out_for {
            self.run_frame(events);
        }
        self.framebuffer.show(&mut self.painter, self.laid_out_for, self.app.background())
    }
}
