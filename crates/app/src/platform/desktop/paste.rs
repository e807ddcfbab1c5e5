//! Reads the clipboard for the Paste button.
//!
//! Only eframe holds the connection that Wayland's clipboard needs, so the request goes through it.
//! It answers with an event, or says nothing when the clipboard has no text.

use egui::{Context, Event, RawInput, ViewportCommand};

/// eframe takes a request after one frame, reads the clipboard after the next, and hands it to the third.
const FRAMES_TO_ANSWER: u64 = 2;

#[derive(Default)]
pub struct Paste {
    asked_in_frame: Option<u64>,
    text: Option<String>,
}

impl Paste {
    pub fn request(&mut self, ctx: &Context) {
        if self.asked_in_frame.is_none() {
            self.asked_in_frame = Some(ctx.cumulative_frame_nr());
            ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
    }

    /// Takes the answer out of a frame's input, so that the screens do not also see it as a key press.
    pub fn collect(&mut self, ctx: &Context, input: &mut RawInput) {
        let Some(asked) = self.asked_in_frame else { return };
        let answer = input.events.extract_if(.., |event| matches!(event, Event::Paste(_))).last();
        self.text = match answer {
            Some(Event::Paste(text)) => Some(text),
            _ if ctx.cumulative_frame_nr() >= asked + FRAMES_TO_ANSWER => Some(String::new()),
            _ => return ctx.request_repaint(),
        };
        self.asked_in_frame = None;
    }

    pub fn take(&mut self) -> Option<String> {
        self.text.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the screens can take in each of four frames, when the first asks and the third has these events.
    fn taken(answer: &[Event]) -> [Option<String>; 4] {
        let (ctx, mut paste) = (Context::default(), Paste::default());
        std::array::from_fn(|frame| {
            let mut input =
                RawInput { events: if frame == 2 { answer.to_vec() } else { vec![] }, ..Default::default() };
            paste.collect(&ctx, &mut input);
            assert_eq!(input.events, []);
            let mut output = ctx.run_ui(input, |ui| {
                if frame == 0 {
                    paste.request(ui.ctx());
                }
            });
            output.textures_delta.clear();
            paste.take()
        })
    }

    #[test]
    fn the_clipboard_arrives_once() {
        assert_eq!(taken(&[Event::Paste("classic b2".into())]), [None, None, Some("classic b2".into()), None]);
    }

    #[test]
    fn silence_means_an_empty_clipboard() {
        assert_eq!(taken(&[]), [None, None, Some(String::new()), None]);
    }

    #[test]
    fn a_paste_by_key_is_left_for_the_screens() {
        let mut input = RawInput { events: vec![Event::Paste("b2".into())], ..Default::default() };
        Paste::default().collect(&Context::default(), &mut input);
        assert_eq!(input.events, [Event::Paste("b2".into())]);
    }
}
