//! Read aloud. Whatever is being said stops as soon as the screen has other words.

use tictactoe_text::Language;

use crate::kit::without_name_marks;
use crate::model::Model;

#[derive(Default)]
pub struct Narrator {
    /// The screen's words, once they have been handed to the voice.
    said: Option<String>,
}

impl Narrator {
    /// For the button.
    pub fn read(&mut self, words: Option<String>, model: &mut Model) {
        self.say(words, true, model);
    }

    /// Call it once a frame. With `reads_all`, new words are spoken unasked.
    pub fn follow(&mut self, words: impl FnOnce(&Model) -> Option<String>, reads_all: bool, model: &mut Model) {
        if reads_all || self.said.is_some() {
            let words = words(model).filter(|_| model.can_read_aloud());
            if words != self.said {
                self.say(words.filter(|_| reads_all), false, model);
            }
        }
    }

    fn say(&mut self, words: Option<String>, asked_for: bool, model: &mut Model) {
        match &words {
            Some(words) => model.voice.say(&without_name_marks(words), Language::in_use(), asked_for),
            None => model.voice.stop(),
        }
        self.said = words;
    }
}
