use tictactoe_core::save::Saved;
use tictactoe_core::task::{Reply, Task};

use super::page::Page;
use super::store::Store;
use crate::platform::synth;
use crate::ui::{Host, Sound};

/// The browser resamples to its device's rate.
const SAMPLE_RATE: u32 = 24_000;

pub struct WebHost {
    page: Page,
    store: Store,
    /// The page hands over replies to the latest task only.
    job: u64,
}

impl WebHost {
    pub fn new(page: Page, store: Store) -> Self {
        Self { page, store, job: 0 }
    }
}

impl Host for WebHost {
    fn think(&mut self, job: u64, task: Task) {
        self.job = job;
        self.page.think(&serde_json::to_string(&task).expect("a task is plain data"));
    }

    fn stop_thinking(&mut self) {
        self.page.stop_thinking();
    }

    fn next_reply(&mut self) -> Option<(u64, Reply)> {
        let reply = serde_json::from_str(&self.page.next_reply()?).expect("the worker runs this same build");
        Some((self.job, reply))
    }

    fn save(&mut self, saved: Saved) {
        self.store.save(&saved);
        self.page.set_saving(self.store.unsaved_because().is_none());
    }

    fn unsaved_because(&self) -> Option<String> {
        self.store.unsaved_because().map(|cause| cause.to_string())
    }

    fn take_notice(&mut self) -> Option<String> {
        self.store.take_notice().or_else(|| self.page.take_notice())
    }

    fn request_paste(&mut self) {
        self.page.request_paste();
    }

    fn take_pasted(&mut self) -> Option<String> {
        self.page.take_pasted()
    }

    fn page_address(&self) -> Option<String> {
        Some(self.page.address())
    }

    fn play(&mut self, sound: Sound) {
        self.page.play(synth::samples(sound, SAMPLE_RATE), SAMPLE_RATE);
    }

    fn now(&self) -> i64 {
        (js_sys::Date::now() / 1000.0) as i64
    }

    fn date(&self, moment: i64) -> String {
        self.page.date(moment as f64)
    }

    fn seed(&mut self) -> u64 {
        (js_sys::Math::random() * (1_u64 << f64::MANTISSA_DIGITS) as f64) as u64
    }
}
